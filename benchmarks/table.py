"""Seven screens and a 65 x 39 cave under fog: how soon a command reaches them all, and its bytes.

A real table runs in a process of its own, and saves to disk. The GM, five players and a television
each hold a WebSocket, and ask for what that version's browser does. The time runs from sending a
command until it is answered and the last screen has its view, so it leaves out the network and the
browser's drawing. A phone's bytes are those of every topic, before compression, and of the answer
to a command of its own. Only commands that every screen is shown are counted.

The targets are medians: 50 ms and 20 kB among 30 creatures, 100 ms for a walk of up to 30 squares
while exploring, which the release cannot do, and 500 ms among 200 creatures in UTE.
A Universal VTT file, given with --map, takes the place of the generated cave.
"""

import asyncio
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import NamedTuple

from benchmarks.history import RELEASE, as_of, today
from benchmarks.room import Room, Screen, Server, serving
from omnitable.files.encounters.finding import bundled_encounters
from omnitable.files.maps.map_table import table_of
from omnitable.files.maps.uvtt import open_uvtt
from omnitable.grid import Board, Square
from omnitable.rulesets import ruleset

FIGHTS = 60  # here, commands in each game
WALKS, CROWD = 20, 200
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
    plan = table_of(board).model_dump(exclude={"picture"}, exclude_defaults=True)
    return demo | {"map": plan, "fog": True, "combatants": combatants, "order": [], "goal": {}}


def crowd(game: str, creatures: int, side: int, rng: Random) -> dict:
    """A hall with pillars and cover, and everyone within 20 squares of its middle."""
    demo = bundled_encounters(ruleset(game))["demo"]
    party, everyone = demo.get("party", "squad"), demo["combatants"].values()
    squad = cycle(each for each in everyone if each["team"] == party)
    enemy = cycle(each for each in everyone if each["team"] != party)
    rows = [rng.choices(".#2", [90, 7, 3], k=side) for _ in range(side)]
    middle = range(side // 2 - 20, side // 2 + 20, 2)
    places = rng.sample([Square(x, y) for x in middle for y in middle], creatures)
    for x, y in places:
        rows[y][x : x + 2] = rows[y + 1][x : x + 2] = ".."
    combatants = {
        f"c-{n}": next(squad if n < PLAYERS else enemy) | {"at": str(at)}
        for n, at in enumerate(places)
    }
    plan = {"grid": "\n".join(map("".join, rows))}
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


class Taken(NamedTuple):
    seconds: float
    cpu_seconds: float  # the table's
    to_a_phone: int  # bytes, to the one that was sent most


async def fight(server: Server, document: dict, commands: int) -> list[Taken]:
    rng = Random(1)
    async with Room.opened(server, document, PLAYERS) as room:
        gm, taken = room.screens["gm"], []
        for _ in range(commands):
            if (view := gm.view())["over"]:
                break
            who = view["question"]["who"] if view["question"] else rng.choice(view["active"])
            sender = room.screens.get(who, gm)
            await sender.look_at(who)
            taken.append(await _timed(server, room, random_line(sender.view(), who, rng), sender))
        return [each for each in taken if each]


async def explore(server: Server, document: dict, board: Board) -> list[Taken]:
    """The enemies have fallen, so that none stops a walk. Each is to new ground, if it can be."""
    rng = Random(1)
    async with Room.opened(server, document | {"start": "exploring"}, PLAYERS) as room:
        gm, scout, taken = room.screens["gm"], room.screens["c-0"], []
        for n in range(PLAYERS, CREATURES):
            await room.play(f"gm: damage c-{n} 1000", gm)
        for _ in range(WALKS):
            view = scout.view()
            steps = board.reach(Square.parse(view["combatants"]["c-0"]["at"])).cost
            fog = view["map"]["fog"]
            known = [at for at, cost in steps.items() if 0 < cost <= 30 and fog[at.y][at.x] != "?"]
            square = rng.choice(known[-20:])
            taken.append(await _timed(server, room, f"c-0: move {square}", scout))
        return [each for each in taken if each]


async def _timed(server: Server, room: Room, line: str, sender: Screen) -> Taken | None:
    phones = [room.screens[f"c-{n}"] for n in range(PLAYERS)]
    cpu, received = server.cpu_seconds(), [each.received for each in phones]
    if seconds := await room.play(line, sender):
        most = max(each.received - before for each, before in zip(phones, received, strict=True))
        return Taken(seconds, server.cpu_seconds() - cpu, most)
    return None


def report(what: str, server: Server, taken: list[Taken]) -> None:
    seconds, cpu, sizes = zip(*taken, strict=True)
    print(
        f"{what:26} {server.version:8} median {1000 * median(seconds):4.0f} ms, "
        f"9 in 10 within {1000 * quantiles(seconds, n=10, method='inclusive')[-1]:4.0f} ms, "
        f"CPU {1000 * mean(cpu):4.0f} ms on average, "
        f"{median(sizes) / 1000:5.1f} kB to a phone, of {len(taken)}",
        flush=True,
    )


def run(games: Sequence[str], commands: int, map_file: Path | None = None) -> None:
    board = open_uvtt(map_file).board if map_file else cave(Random(1))
    with as_of(RELEASE) as release, serving(release, RELEASE) as old, serving(today()) as new:
        for game in games:
            document = encounter(game, board, Random(1))
            for server in (old, new):
                report(game, server, asyncio.run(fight(server, document, commands)))
            report(f"{game}, a walk", new, asyncio.run(explore(new, document, board)))
        if "ute" in games:
            document = crowd("ute", CROWD, 63, Random(1))
            document["order"] = [document["combatants"][f"c-{n}"]["team"] for n in (PLAYERS, 0)]
            for server, count in ((old, 4), (new, 20)):
                taken = asyncio.run(fight(server, document, count))
                report(f"ute, {CROWD} creatures", server, taken)
