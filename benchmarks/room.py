"""A real table in a process of its own, and screens that ask of it what its own browser does."""

import asyncio
import json
import os
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from secrets import token_urlsafe
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import httpx2
import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.history import RELEASE, Environment
from omnitable.server.live.patches import patched

QUIET = 0.02  # seconds in which the table does no work, before a command is taken to be over


class Server(NamedTuple):
    address: str
    key: str
    process: psutil.Process
    version: str

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    async def until_quiet(self) -> None:
        before = None
        while before != (before := self.cpu_seconds()) or self.process.status() == "running":
            await asyncio.sleep(QUIET)


@contextmanager
def serving(environment: Environment | None = None, version: str = "today") -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port, key = free.getsockname()[1], token_urlsafe()
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "omnitable", "serve", "--no-browser"]
        command += ["--port", str(port), "--data", folder]
        settings = {"OMNITABLE_GM_KEY": key, "OMNITABLE_DICE_SEED": "1"}
        environment = (environment or os.environ) | settings
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as table:
            try:
                table.stdout.readline()  # it listens before it prints
                yield Server(f"127.0.0.1:{port}", key, psutil.Process(table.pid), version)
            finally:
                table.terminate()


def bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}


class Screen:
    """It reads its views only when asked, so that no time of its own is counted as the table's."""

    def __init__(self, key: str, live: ClientConnection) -> None:
        self.headers = bearer(key)
        self.arrived = 0.0  # when the latest view did
        self.received = 0  # bytes
        self._live, self._unread, self._view = live, [], {}
        self._heard = asyncio.Event()

    async def listen(self) -> None:
        while True:
            text = await self._live.recv(decode=False)
            self.received += len(text)
            if text.startswith(b'{"topic":"view"'):
                self._unread.append(text)
                self.arrived = perf_counter()
                self._heard.set()

    async def next_view(self) -> None:
        self._heard.clear()
        await self._heard.wait()

    def view(self) -> dict:
        while self._unread:
            message = json.loads(self._unread.pop(0))
            self._view = message.get("data") or patched(self._view, message["patch"])
        return self._view

    async def look_at(self, who: str) -> None:
        if "offers_left_out" in self.view():
            await self._live.send(json.dumps({"offers_of": who}))
            while who in self.view()["offers_left_out"]:
                await self.next_view()


class Room:
    """One campaign, and everyone who is looking at it."""

    def __init__(self, server: Server, stack: AsyncExitStack) -> None:
        self.screens: dict[str, Screen] = {}
        self._server, self._stack, self._path = server, stack, "/api/campaigns"
        self._client = httpx2.AsyncClient(
            base_url=f"http://{server.address}",
            headers=bearer(server.key),
            trust_env=False,
            timeout=120,
        )
        stack.push_async_callback(self._client.aclose)

    @classmethod
    @asynccontextmanager
    async def opened(cls, server: Server, document: dict, players: int) -> AsyncIterator["Room"]:
        async with AsyncExitStack() as stack:
            room = cls(server, stack)
            room._path += "/" + (await room._post("", document))["id"]
            seats = {f"c-{n}": {"combatants": [f"c-{n}"]} for n in range(players)}
            await room._sit("gm", server.key)
            for name, seat in (seats | {"television": {"watcher": True}}).items():
                await room._sit(name, (await room._post("/seats", seat | {"name": name}))["key"])
            await server.until_quiet()
            yield room

    async def play(self, line: str, sender: Screen) -> float | None:
        """Seconds until the last screen had it, or none if it was refused or a secret from some."""
        query = "" if self._server.version == RELEASE else "?answer=version"
        body, sent = {"text": line, "id": token_urlsafe()}, perf_counter()
        path = f"{self._path}/commands{query}"
        answer = await self._client.post(path, json=body, headers=sender.headers)
        answered = perf_counter()
        sender.received += len(answer.content)
        if not answer.is_success:
            return None
        while self.screens["gm"].arrived < sent:
            await self.screens["gm"].next_view()
        await self._server.until_quiet()
        for each in self.screens.values():
            if each.arrived < sent:  # it is either slow, or has nothing new to be shown
                latest = (await self._client.get(self._path, headers=each.headers)).json()
                while each.view()["version"] < latest["version"]:
                    await each.next_view()
        arrivals = [each.arrived for each in self.screens.values()]
        return max(answered, *arrivals) - sent if min(arrivals) > sent else None

    async def _post(self, path: str, body: dict) -> dict:
        return (await self._client.post(self._path + path, json=body)).raise_for_status().json()

    async def _sit(self, name: str, key: str) -> None:
        query = "" if self._server.version == RELEASE else "?without=chat&patches=true&offers=asked"
        url = f"ws://{self._server.address}{self._path}/live{query}"
        opening = connect(url, proxy=None, max_size=None, ping_interval=None)
        live = await self._stack.enter_async_context(opening)
        await live.send(key)
        screen = self.screens[name] = Screen(key, live)
        self._stack.callback(asyncio.create_task(screen.listen()).cancel)
        await screen.next_view()
