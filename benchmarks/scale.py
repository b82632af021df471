"""The usual size, then ten times the creatures, the squares or the tables, then all three.

A real table runs in a process of its own. Each campaign has its own map, under fog, and seven
screens on WebSockets, and they take turns to play random commands. A command's cost is the CPU time
that the server spent on it, screens included. The target for memory is 500 MB.
"""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from itertools import cycle
from random import Random
from typing import NamedTuple

import httpx2
from websockets.asyncio.client import connect

from benchmarks.room import bearer, serving
from benchmarks.table import PLAYERS, crowd, random_line

FIGHTS = 100  # here, commands at each size


class Size(NamedTuple):
    creatures: int
    side: int
    tables: int


SIZES = [Size(10, 63, 2), Size(100, 63, 2), Size(10, 200, 2), Size(10, 63, 20), Size(100, 200, 20)]


async def drain(socket) -> None:
    async for _ in socket:
        pass


async def play(game: str, size: Size, commands: int) -> str:
    rng = Random(1)
    async with AsyncExitStack() as stack:
        address, key, process, _ = server = stack.enter_context(serving())
        gm = httpx2.AsyncClient(
            base_url=f"http://{address}/api",
            headers=bearer(key),
            trust_env=False,
            timeout=300,
        )
        await stack.enter_async_context(gm)

        async def post(path: str, body: dict) -> dict:
            return (await gm.post(path, json=body)).raise_for_status().json()

        await gm.get("/games")  # which loads every game's content
        start, views, screens = server.cpu_seconds(), {}, []
        for _ in range(size.tables):
            document = crowd(game, size.creatures, size.side, rng)
            path = f"/campaigns/{(await post('/campaigns', document))['id']}"
            seats = [*({"combatants": [f"c-{n}"]} for n in range(PLAYERS)), {"watcher": True}]
            keys = [(await post(f"{path}/seats", each | {"name": "Sam"}))["key"] for each in seats]
            for each in (key, *keys):
                live = connect(f"ws://{address}/api{path}/live", proxy=None, max_size=None)
                await (socket := await stack.enter_async_context(live)).send(each)
                await socket.recv()
                screens.append(asyncio.create_task(drain(socket)))
            views[path] = (await gm.get(path)).json()

        ready, played, memory, turns = server.cpu_seconds(), 0, 0, cycle(views)
        while played < commands:
            view = views[path := next(turns)]
            line = "gm: undo" if view["over"] else random_line(view, view["active"][0], rng)
            answer = await gm.post(f"{path}/commands", json={"text": line})
            if answer.status_code != 409:
                views[path], played = answer.raise_for_status().json(), played + 1
            memory = max(memory, process.memory_info().rss)
        await gm.get("/health")
        assert not any(each.done() for each in screens), "A screen was cut off."
        return (
            f"{(ready - start) / size.tables:5.2f} s to set a table, "
            f"{(server.cpu_seconds() - ready) / commands * 1000:4.0f} ms a command, "
            f"{memory / 1e6:4.0f} MB"
        )


def run(games: Sequence[str], commands: int) -> None:
    for game in games:
        for size in SIZES:
            what = (
                f"{size.creatures:3} creatures, {size.side:3} squares wide, {size.tables:2} tables"
            )
            print(f"{game:14} {what}: {asyncio.run(play(game, size, commands))}", flush=True)
