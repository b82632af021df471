"""Seven screens, 30 creatures and a 65 x 39 cave under fog: how soon a command reaches them all.

A real table runs in a process of its own, and saves to disk. The GM, five players and a television
each hold a WebSocket. The time runs from sending a command until the last screen has its view, so
it leaves out the network and the browser's drawing. The target is a median of 100 ms.
A Universal VTT file, given with --map, takes the place of the generated cave.
"""

import asyncio
import json
import os
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from secrets import token_urlsafe
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import httpx2
import psutil
from websockets.asyncio.client import ClientConnection, connect

from omnitable.files.encounters.finding import bundled_encounters
from omnitable.files.maps.map_table import table_of
from omnitable.files.maps.uvtt import open_uvtt
from omnitable.grid import Board, Square
from omnitable.rulesets import ruleset

FIGHTS = 2
COMMANDS = 100  # in each
WIDTH, HEIGHT, PLAYERS, CREATURES = 65, 39, 5, 30
WEIGHTS = {"start": 1, "attack": 4, "power": 2, "move": 4, "other": 0.2, "end": 2}


def cave(rng: Random) -> Board:
    """Noise, smoothed until it has chambers and passages."""
    inside = [(x, y) for x in range(1, WIDTH - 1) for y in range(1, HEIGHT - 1)]
    floor = {square for square in inside if rng.random() < 0.55}
    for _ in range(4):
        around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        floor = {
            (x, y) for x, y in inside if sum((x + dx, y + dy) in floor for dx, dy in around) >= 5
        }
    rows = ("".join("#."[(x, y) in floor] for x in range(WIDTH)) for y in range(HEIGHT))
    return Board(tuple(rows))


def encounter(game: str, board: Board, rng: Random) -> dict:
    """The demo's people, many times over: half of the enemy near the squad, and half anywhere."""
    demo = bundled_encounters(ruleset(game))["demo"]
    party = demo.get("party", "squad")
    squad = cycle(each for each in demo["combatants"].values() if each["team"] == party)
    enemy = cycle(each for each in demo["combatants"].values() if each["team"] != party)
    squares = [Square(x, y) for x in range(board.width) for y in range(board.height)]
    roomy = [each for each in squares if each.x % 2 == each.y % 2 == 0 and board.fits(each, 2)]
    walks = max((board.reach(each).cost for each in rng.sample(roomy, 10)), key=len)
    roomy = sorted((each for each in roomy if each in walks), key=walks.get)
    places = [*roomy[:PLAYERS], *rng.sample(roomy[PLAYERS:50], 12), *rng.sample(roomy[50:], 13)]
    combatants = {
        f"c-{n}": next(squad if n < PLAYERS else enemy) | {"at": str(at)}
        for n, at in enumerate(places[:CREATURES])
    }
    plan = table_of(board).model_dump(exclude={"picture"})
    return demo | {"map": plan, "fog": True, "combatants": combatants, "order": [], "goal": {}}


def random_line(view: dict, who: str, rng: Random) -> str:
    """One of the lines that the buttons would make."""
    if question := view["question"]:
        return rng.choice(question["answers"])["value"]
    offers = [each for each in view["offers"][who] if not each["closed"]]
    [offer] = rng.choices(offers, [WEIGHTS[each["group"]] for each in offers])
    filled = (each for each in offer["blanks"] if each["default"])
    blanks = [each["template"].format(each["default"]) for each in filled]
    return " ".join([offer["head"], rng.choice(offer["targets"] or [""]), *blanks])


class Server(NamedTuple):
    address: str
    key: str
    process: psutil.Process

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])


@contextmanager
def serving() -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port, key = free.getsockname()[1], token_urlsafe()
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "omnitable", "serve", "--no-browser"]
        command += ["--port", str(port), "--data", folder]
        environment = os.environ | {"OMNITABLE_GM_KEY": key}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as table:
            try:
                table.stdout.readline()  # it listens before it prints
                yield Server(f"127.0.0.1:{port}", key, psutil.Process(table.pid))
            finally:
                table.terminate()


class Screen:
    def __init__(self, key: str, live: ClientConnection) -> None:
        self.headers = bearer(key)
        self.arrived = 0.0
        self._live, self._text = live, ""

    async def next_view(self) -> None:
        while not (text := await self._live.recv()).startswith('{"topic":"view"'):
            pass
        self._text, self.arrived = text, perf_counter()

    def view(self) -> dict:
        return json.loads(self._text)["data"]


def bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}


class Room:
    """One campaign, and everyone who is looking at it."""

    def __init__(self, server: Server, stack: AsyncExitStack) -> None:
        self.screens: dict[str, Screen] = {}
        self._server, self._stack, self._path = server, stack, "/api/campaigns"
        self._client = httpx2.AsyncClient(
            base_url=f"http://{server.address}",
            headers=bearer(server.key),
            trust_env=False,
            timeout=60,
        )
        stack.push_async_callback(self._client.aclose)

    async def open(self, document: dict) -> None:
        self._path += "/" + (await self._post("", document))["id"]
        seats = {f"c-{n}": {"combatants": [f"c-{n}"]} for n in range(PLAYERS)}
        await self._sit("gm", self._server.key)
        for name, seat in (seats | {"television": {"watcher": True}}).items():
            await self._sit(name, (await self._post("/seats", seat | {"name": name}))["key"])

    async def time(self, line: str, sender: Screen) -> float | None:
        """Seconds until the last screen had it, or none if it was a secret from some."""
        screens, path = self.screens.values(), self._path
        waits = {asyncio.create_task(each.next_view()): each for each in screens}
        sent = perf_counter()
        await self._client.post(f"{path}/commands", json={"text": line}, headers=sender.headers)
        _, late = await asyncio.wait(waits, timeout=0.3)
        for wait in late:  # it is either slow, or has nothing new to be shown
            answer = await self._client.get(path, headers=waits[wait].headers)
            if answer.json() == waits[wait].view():
                wait.cancel()
        await asyncio.wait(waits)
        arrivals = [each.arrived for each in screens]
        return max(arrivals) - sent if min(arrivals) > sent else None

    async def _post(self, path: str, body: dict) -> dict:
        return (await self._client.post(self._path + path, json=body)).raise_for_status().json()

    async def _sit(self, name: str, key: str) -> None:
        url = f"ws://{self._server.address}{self._path}/live"
        live = await self._stack.enter_async_context(connect(url, proxy=None, max_size=None))
        await live.send(key)
        self.screens[name] = Screen(key, live)
        await self.screens[name].next_view()


async def fight(server: Server, document: dict, rng: Random) -> list[tuple[float, float]]:
    """For each command that every screen was shown: how long that took, and the table's CPU."""
    async with AsyncExitStack() as stack:
        await (room := Room(server, stack)).open(document)
        gm, taken = room.screens["gm"], []
        for _ in range(COMMANDS):
            if (view := gm.view())["over"]:
                break
            who = view["question"]["who"] if view["question"] else view["active"][0]
            sender, before = room.screens.get(who, gm), server.cpu_seconds()
            if seconds := await room.time(random_line(sender.view(), who, rng), sender):
                taken.append((seconds, server.cpu_seconds() - before))
        return taken


def run(games: Sequence[str], fights: int, map_file: Path | None = None) -> None:
    board = open_uvtt(map_file).board if map_file else cave(Random(1))
    with serving() as server:
        for game in games:
            rng, taken = Random(1), []
            for _ in range(fights):
                taken += asyncio.run(fight(server, encounter(game, board, rng), rng))
            waits, work = ([1000 * each for each in column] for column in zip(*taken, strict=True))
            print(
                f"{game:14} median {median(waits):4.0f} ms, "
                f"9 in 10 within {quantiles(waits, n=10)[-1]:4.0f} ms, of {len(waits)} commands; "
                f"the table's CPU: median {median(work):3.0f} ms"
            )
