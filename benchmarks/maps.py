"""Drawn maps: sight on a cave of free walls, and pan and zoom on a picture of 21 megapixels.

Sight is all that one square can see, by casting shadows and by tracing a line to each square.
Frames are timed in Chromium without a GPU, on the same map with its picture and without it.
A Universal VTT file, given with --map, serves for both in place of the maps that are made here.
"""

import json
from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from math import cos, pi, sin
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time

import httpx2
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.room import serving
from omnitable.files.maps.uvtt import read_uvtt
from omnitable.grid import Board, Square
from scripts.chromium import launch

FIGHTS = 20  # squares that are looked from
DEVICES = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "phone": {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True},
}

# One gesture a frame, as a hand would make them: in and out with the wheel, then a drag.
GESTURES = """async (svg) => {
  const { x, y, width, height } = svg.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, view: window };
  const times = [];
  for (let n = 0; n < 240; n++) {
    if (n === 120) svg.dispatchEvent(new MouseEvent("mousedown", at));
    const sway = { clientX: at.clientX + 150 * Math.sin(n / 10) };
    const deltaY = n < 40 || n >= 80 ? -20 : 20;
    const wheel = new WheelEvent("wheel", { ...at, deltaY });
    svg.dispatchEvent(n < 120 ? wheel : new MouseEvent("mousemove", { ...at, ...sway }));
    times.push(await new Promise(requestAnimationFrame));
  }
  svg.dispatchEvent(new MouseEvent("mouseup", at));
  return times.slice(1).map((time, n) => time - times[n]);
}"""
PIXELS = """async (image) => {
  await image.decode();
  const { width, height } = await createImageBitmap(image);
  return `${width} x ${height}`;
}"""


def drawn_map(width: int, height: int, pixels: int) -> bytes:
    """Twenty ragged pillars of 18 sides each, over a picture with `pixels` to a square."""
    rng, walls, image = Random(1), [], ""
    for _ in range(20):
        x, y = rng.uniform(0, width), rng.uniform(0, height)
        turns = [(n * pi / 9, rng.uniform(2, 4)) for n in range(18)]
        ring = [{"x": x + far * cos(turn), "y": y + far * sin(turn)} for turn, far in turns]
        walls.append([*ring, ring[0]])
    if pixels:
        noise = Image.merge("RGB", [Image.effect_noise((width * 8, height * 8), 40) for _ in "rgb"])
        noise.resize((width * pixels, height * pixels)).save(saved := BytesIO(), "WEBP", method=0)
        image = b64encode(saved.getvalue()).decode()
    size = {"map_size": {"x": width, "y": height}}
    return json.dumps({"resolution": size, "line_of_sight": walls, "image": image}).encode()


def run(games: Sequence[str], looks: int, map_file: Path | None = None) -> None:
    own = map_file and map_file.read_bytes()
    _sight(read_uvtt(own or drawn_map(65, 39, 0)).board, looks)
    _frames(own or drawn_map(48, 27, 128))


def _floor(board: Board) -> list[Square]:
    everywhere = (Square(x, y) for x in range(board.width) for y in range(board.height))
    return [square for square in everywhere if board.fits(square)]


def _sight(board: Board, looks: int) -> None:
    floor, shadows, rays = _floor(board), [], []
    for eye in Random(1).sample(floor, looks):
        start = process_time()
        lit = board.visible_from(eye)
        shadows.append((middle := process_time()) - start)
        traced = {square for square in floor if board.in_sight(eye, square)}
        rays.append(process_time() - middle)
        assert traced == set(board.squares_in(lit)).intersection(floor)
    fast, slow = 1000 * median(shadows), 1000 * median(rays)
    print(f"sight: {fast:.1f} ms by shadows, {slow:.0f} ms by lines, {slow / fast:.0f} x")


def _frames(file: bytes) -> None:
    with serving() as (address, key, *_), sync_playwright() as playwright:
        headers = {"Authorization": f"Bearer {key}"}
        api = httpx2.Client(base_url=f"http://{address}/api", headers=headers, timeout=120)
        start = perf_counter()
        map = api.post("/maps", content=file).raise_for_status().json()
        print(f"import: {perf_counter() - start:.1f} s")
        places = Random(1).sample(_floor(read_uvtt(file).board), 30)
        combatants = {
            f"c-{n}": {"template": "varren", "team": "ab"[n % 2], "at": str(at)}
            for n, at in enumerate(places)
        }
        browser = launch(playwright)
        for device, options in DEVICES.items():
            for picture in (map.get("picture"), None):
                ground = map | {"picture": picture}
                encounter = {"rules": "action-points", "map": ground, "combatants": combatants}
                id = api.post("/campaigns", json=encounter).raise_for_status().json()["id"]
                with browser.new_context(**options) as context:
                    page = context.new_page()
                    page.goto(f"http://{address}/#key={key}")
                    page.goto(f"http://{address}/#campaign={id}")
                    print(f"{device:7}", _timed(page, bool(picture)))


def _timed(page: Page, pictured: bool) -> str:
    what = "no picture"
    if pictured:
        what = page.locator("[data-picture]").evaluate(PIXELS)
    frames = page.get_by_role("group", name="Map", exact=True).evaluate(GESTURES)
    slow = quantiles(frames, n=20)[-1]
    return f"{what:12} a frame: median {median(frames):.1f} ms, 95th percentile {slow:.1f} ms"
