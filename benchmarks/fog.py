"""Exploring a picture of 21 megapixels under fog, as an emulated phone that plays one scout.

The GM moves the scout up to six squares a step toward the nearest unexplored ground, with every
door open. Each step is timed from sending the line until the phone holds every part of the picture
that changed, and frames are timed all the while, in Chromium without a GPU.
"""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import httpx2
from playwright.sync_api import Page, sync_playwright

from benchmarks.maps import DEVICES, GESTURES, drawn_map
from benchmarks.room import serving
from omnitable.files.maps.map_table import table_of
from omnitable.files.maps.uvtt import read_uvtt
from omnitable.grid import Board, Square
from scripts.chromium import launch

FIGHTS = 40  # steps
STRIDE = 6

RECORD = """() => {
  performance.setResourceTimingBufferSize(10000);
  window.frames_ = [];
  const tick = (time) => (frames_.push(time), requestAnimationFrame(tick));
  requestAnimationFrame(tick);
  window.parts = () =>
    performance.getEntriesByType("resource").filter(({ name }) => name.includes("/picture/"));
}"""


def run(games: Sequence[str], steps: int, map_file: Path | None = None) -> None:
    file = map_file.read_bytes() if map_file else drawn_map(48, 27, 128)
    board = read_uvtt(file).board.opened()
    with serving() as (address, key, server, _), sync_playwright() as playwright:
        headers = {"Authorization": f"Bearer {key}"}
        api = httpx2.Client(base_url=f"http://{address}/api", headers=headers, timeout=120)
        picture = api.post("/maps", content=file).raise_for_status().json()["picture"]
        whole = len(api.get(f"/pictures/{picture['id']}").content)
        print(f"the whole picture, at a phone's size: {whole / 1000:.0f} kB")
        walk = _walk(board, steps)
        encounter = {
            "rules": "action-points",
            "fog": True,
            "map": table_of(board).model_dump() | {"picture": picture},
            "combatants": {"scout": {"template": "varren", "team": "squad", "at": str(walk[0])}},
        }
        url = f"/campaigns/{api.post('/campaigns', json=encounter).raise_for_status().json()['id']}"
        seat = api.post(f"{url}/seats", json={"name": "Phone", "combatants": ["scout"]}).json()
        page = launch(playwright).new_page(**DEVICES["phone"])
        page.add_init_script(f"({RECORD})()")
        known: set[str] = set()

        def fetched(start: float) -> tuple[float, int, int]:
            view = api.get(url, headers={"Authorization": f"Bearer {seat['key']}"}).json()
            versions = {each["version"] for each in view["map"]["picture_parts"]}
            new = len(versions - known)
            known.update(versions)
            page.wait_for_function("n => parts().length >= n", arg=len(known))
            took = perf_counter() - start
            return took, new, page.evaluate("parts().reduce((n, it) => n + it.encodedBodySize, 0)")

        start = perf_counter()
        page.goto(f"http://{address}/#key={seat['key']}&campaign={url.rpartition('/')[2]}")
        took, count, sent = first = fetched(start)
        print(f"opening the page: {took:.1f} s, {count} parts, {sent / 1000:.0f} kB")
        page.evaluate("frames_.length = 0")
        totals = [first]
        for square in walk[1:]:
            start, line = perf_counter(), f"gm: move scout {square}"
            api.post(f"{url}/commands", json={"text": line}).raise_for_status()
            totals.append(fetched(start))
            page.wait_for_timeout(300)  # while the token glides
        _report(totals, page)
        print(f"the server holds {server.memory_info().rss / 1e6:.0f} MB")


def _walk(board: Board, steps: int) -> list[Square]:
    """From the floor nearest the middle, until all that can be walked to has been seen."""
    middle = Square(board.width // 2, board.height // 2)
    walk, seen = [next(filter(board.fits, board.around(middle, radius=20)))], 0
    while len(walk) <= steps:
        seen |= board.visible_from(walk[-1])
        costs = board.reach(walk[-1]).cost
        if not (unseen := sorted(costs.keys() - set(board.squares_in(seen)))):
            break
        walk.append(board.route(walk[-1], min(unseen, key=costs.get))[:STRIDE][-1])
    return walk


def _report(totals: list[tuple[float, int, int]], page: Page) -> None:
    times, counts, sent = zip(*totals, strict=True)
    sizes = [(after - before) / 1000 for before, after in pairwise(sent)]
    print(f"{len(sizes)} steps, {sent[-1] / 1000:.0f} kB in all")
    for what, values in (
        ("parts", counts[1:]),
        ("kB", sizes),
        ("ms", [1000 * n for n in times[1:]]),
    ):
        print(f"a step: median {median(values):.0f} {what}, most {max(values):.0f}")
    walking = [after - before for before, after in pairwise(page.evaluate("frames_"))]
    zooming = page.get_by_role("group", name="Map", exact=True).evaluate(GESTURES)
    for what, frames in (("exploring", walking), ("panning and zooming", zooming)):
        slow = quantiles(frames, n=20)[-1]
        print(
            f"a frame while {what}: median {median(frames):.1f} ms, 95th percentile {slow:.1f} ms"
        )
