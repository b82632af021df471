"""What a large table does in `neighbours`. It uses only routes that the release has too.

Each row sets its table up, and gives the request that is measured.
"""

import json
from collections.abc import Callable, Iterator
from functools import cache, partial
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from httpx2 import Client, Response
from PIL import Image
from websockets.sync.client import connect

from benchmarks.table import crowd, random_line
from omnitable.grid import Square
from omnitable.grid.barriers import MOST_SEGMENTS

Request = Callable[[], Response]

EVENING, YEAR = 60, 15_000  # commands


def started(gm: Client, encounter: dict) -> str:
    made = gm.post("/api/campaigns", json=encounter).raise_for_status()
    return f"/api/campaigns/{made.json()['id']}"


def command(gm: Client, url: str, text: str) -> Request:
    return partial(gm.post, f"{url}/commands", json={"text": text})


def watched(gm: Client, url: str, text: str) -> Request:
    """A command as the GM's browser sends it, until that screen has its new view."""
    address = f"ws://{gm.base_url.netloc.decode()}{url}/live?patches=true&offers=asked"
    live = connect(address, proxy=None, max_size=None, ping_interval=None)
    live.send(gm.headers["Authorization"].removeprefix("Bearer "))

    def next_view() -> None:
        while not live.recv().startswith('{"topic":"view"'):
            pass

    def send() -> Response:
        with live:
            answer = gm.post(f"{url}/commands?answer=version", json={"text": text})
            if answer.is_success:
                next_view()
        return answer

    next_view()
    return send


def demo(gm: Client, game: str) -> dict:
    return gm.get(f"/api/encounters/{game}/demo").raise_for_status().json()


def hall(gm: Client, side: int, pillars: int) -> dict:
    """The demo's people in the middle of an open map, among pillars half a square wide."""
    encounter, middle = demo(gm, "polyhedron"), side // 2
    for n, each in enumerate(encounter["combatants"].values()):
        each["at"] = str(Square(middle + 2 * (n % 4), middle + 2 * (n // 4)))
    free = [(x, y) for x in range(side) for y in range(side) if abs(x - middle - 3) > 6]
    corners = (0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75), (0.25, 0.25)
    walls = [
        [number for across, down in corners for number in (x + across, y + down)]
        for x, y in Random(1).sample(free, pillars)
    ]
    return encounter | {"map": {"grid": "\n".join(["." * side] * side), "walls": walls}}


def fog(gm: Client, side: int, pillars: int) -> Request:
    return watched(gm, started(gm, hall(gm, side, pillars)), "gm: fog on")


def crowded(gm: Client) -> Request:
    encounter = crowd("ute", 200, 63, Random(1))
    for each in list(encounter["combatants"].values())[:100]:
        each["team"] = "squad"
    return watched(gm, started(gm, encounter), "gm: damage c-0 1")


@cache
def years_archive(gm: Client) -> bytes:
    """A short evening at random, whose steps and entries are then written many times over."""
    url, rng = started(gm, demo(gm, "polyhedron")), Random(1)
    for _ in range(EVENING):
        if (view := gm.get(url).json())["over"]:
            break
        who = view["question"]["who"] if view["question"] else view["active"][0]
        command(gm, url, random_line(view, who, rng))()
    with ZipFile(BytesIO(gm.get(f"{url}/archive").content)) as short:
        files = {name: short.read(name) for name in short.namelist()}
    [campaign], steps, entries = (
        [*map(json.loads, files[f"{table}.jsonl"].splitlines())]
        for table in ("campaigns", "steps", "entries")
    )
    record, times = json.loads(campaign["record"]), YEAR // len(steps)
    told = max(each["told_number"] or 0 for each in entries)
    version = record["version"]
    record |= {"version": version * times, "step": record["step"] + version * (times - 1)}
    tables = {
        "campaigns": [campaign | {"record": json.dumps(record)}],
        "steps": _repeated(steps, times, number=version, back=version),
        "entries": _repeated(entries, times, number=len(entries), step=version, told_number=told),
    }
    for table, rows in tables.items():
        files[f"{table}.jsonl"] = "".join(f"{json.dumps(row)}\n" for row in rows).encode()
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as long:
        for name, contents in files.items():
            long.writestr(name, contents)
    return file.getvalue()


def _repeated(rows: list[dict], times: int, **strides: int) -> Iterator[dict]:
    for n in range(times):
        for row in rows:
            yield row | {key: row[key] and row[key] + n * each for key, each in strides.items()}


def importing(gm: Client) -> Request:
    return partial(gm.post, "/api/archives", content=years_archive(gm))


def imported_year(gm: Client) -> str:
    here = (each for each in gm.get("/api/campaigns").json() if each["name"].endswith("(copy)"))
    return f"/api/campaigns/{(next(here, None) or importing(gm)().json())['id']}"


def log(gm: Client) -> Request:
    return partial(gm.get, f"{imported_year(gm)}/log?format=markdown")


@cache
def large_png() -> bytes:
    """Of 12,600 x 9,450 pixels, in colour and with transparency."""
    noise = Image.frombytes("RGB", (420, 315), Random(1).randbytes(420 * 315 * 3))
    noise.putalpha(Image.linear_gradient("L").resize(noise.size).point(lambda grey: grey + 128))
    large = noise.resize((12_600, 9_450), Image.Resampling.NEAREST)
    large.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def picture(gm: Client) -> Request:
    return partial(gm.post, "/api/pictures", content=large_png())


ROWS: dict[str, Callable[[Client], Request]] = {
    "picture": picture,  # first, so that its memory is not that of the others
    "fog": partial(fog, side=300, pillars=1500),
    "largest-fog": partial(fog, side=500, pillars=MOST_SEGMENTS // 4),
    "crowd": crowded,
    "import": importing,
    "log": log,
}
