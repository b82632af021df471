"""A map's picture in parts, each showing only the squares that have been explored."""

from collections.abc import Iterator
from functools import cached_property
from math import atan2, ceil, floor, isclose, sqrt
from statistics import fmean
from typing import NamedTuple

from PIL import Image, ImageDraw

from omnitable.files.pictures.pixels import in_srgb, opened
from omnitable.files.pictures.resizing import Size, as_webp, decoded, scale_for
from omnitable.grid import Backdrop, Board, Shape, Square, Tile
from omnitable.grid.geometry import GEOMETRIES

# A step then fetches a few small parts, and a whole map takes few enough requests.
_PARTS = 48
# Compression has smeared each pixel of the kept picture about this far over its neighbours.
_SMEAR = 4

_Span = tuple[float, float]


class Part(NamedTuple):
    """A rectangle of the drawing, cut to the edges of the map and of its picture."""

    left: float
    top: float
    right: float
    bottom: float
    dark: tuple[tuple[int, int], ...]  # the unexplored squares in it and next to it
    shape: Shape


def explored_parts(chart: Board, picture: Backdrop) -> dict[tuple[int, int], Part]:
    """Those with any explored square, by their column and row among the parts."""
    side = ceil(sqrt(chart.width * chart.height / _PARTS))
    columns, rows = _reaches(chart, 0, chart.width), _reaches(chart, 1, chart.height)
    across = list(_bands(columns, side, picture.left, picture.width))
    found = {}
    for down in _bands(rows, side, picture.top, picture.height):
        for band in across:
            own = (chart.rows[y][band.own[0] : band.own[-1] + 1] for y in down.own)
            if any(each.strip(Tile.UNSEEN) for each in own):
                dark = tuple((x, y) for y in down.near for x in band.near if _is_dark(chart, x, y))
                box = band.low, down.low, band.high, down.high
                found[band.number, down.number] = Part(*box, dark, chart.shape)
    return found


class _Band(NamedTuple):
    """A column or a row of parts, with the map's columns or rows that reach into it, or near."""

    number: int
    low: float
    high: float
    own: list[int]
    near: list[int]


def _reaches(chart: Board, axis: int, count: int) -> dict[int, _Span]:
    """Where each column or row begins and ends on the drawing, with one more off each edge."""
    found = {}
    for n in range(-1, count + 1):
        squares = (Square(other, n) if axis else Square(n, other) for other in (0, 1))
        ends = [corner[axis] for each in squares for corner in chart.geometry.outline(each)]
        found[n] = min(ends), max(ends)
    return found


def _bands(reaches: dict[int, _Span], side: int, start: float, length: float) -> Iterator[_Band]:
    count = max(reaches)
    edge = reaches[count - 1][1]

    def between(low: float, high: float) -> list[int]:
        return [n for n, (first, last) in reaches.items() if first < high and last > low]

    for number, first in enumerate(range(0, ceil(edge), side)):
        low, high = max(first, start), min(first + side, edge, start + length)
        if low < high:
            own = [n for n in between(low, high) if 0 <= n < count]
            yield _Band(number, low, high, own, between(max(0, low - 1), min(edge, high + 1)))


def _is_dark(chart: Board, x: int, y: int) -> bool:
    """A notch in the map's edge is explored once all the squares round it are."""
    if 0 <= x < chart.width and 0 <= y < chart.height:
        return chart.rows[y][x] == Tile.UNSEEN
    around = chart.geometry.neighbours(Square(x, y))
    signs = [chart[at] for at in around if 0 <= at.x < chart.width and 0 <= at.y < chart.height]
    return not signs or Tile.UNSEEN in signs


def _pixels_round(corners: list[tuple[float, float]], margin: int) -> list[tuple[int, int]]:
    """The corner pixels, in order, of a square's outline grown by a margin on every side."""
    across, down = (fmean(each) for each in zip(*corners, strict=True))

    def outward(at: float, middle: float) -> list[int]:
        both = [floor(at) - margin, ceil(at) - 1 + margin]
        return both if isclose(at, middle, abs_tol=1e-6) else [both[at > middle]]

    grown = [(x, y) for a, b in corners for x in outward(a, across) for y in outward(b, down)]
    return sorted(grown, key=lambda at: atan2(at[1] + 0.5 - down, at[0] + 0.5 - across))


class WholePicture:
    """Decoded when its first part is wanted. It then takes four bytes a pixel."""

    def __init__(self, webp: bytes) -> None:
        self._webp = webp

    @cached_property
    def _pixels(self) -> Image.Image:
        with opened(self._webp, "picture", ("WebP",)) as picture:
            return in_srgb(decoded(picture, self._webp, *picture.size))

    def part(self, place: Backdrop, part: Part, size: Size) -> bytes:
        """What is unexplored is wiped first, so that scaling and compression never see it."""
        whole = self._pixels
        across, down = whole.width / place.width, whole.height / place.height

        def pixel(x: float, y: float) -> tuple[float, float]:
            return (
                min(whole.width, max(0, (x - place.left) * across)),
                min(whole.height, max(0, (y - place.top) * down)),
            )

        (left, top), (right, bottom) = pixel(part.left, part.top), pixel(part.right, part.bottom)
        x0, y0 = floor(left), floor(top)
        cut = whole.crop((x0, y0, ceil(right), ceil(bottom))).convert("RGBA")
        smear = min(_SMEAR, ceil(min(across, down) / 5))
        wiper, outline = ImageDraw.Draw(cut), GEOMETRIES[part.shape].outline
        for square in part.dark:
            corners = [
                ((x - place.left) * across - x0, (y - place.top) * down - y0)
                for x, y in outline(Square(*square))
            ]
            wiper.polygon(_pixels_round(corners, smear), fill=(0, 0, 0, 0))
        scale = scale_for(whole, size)
        width, height = (max(1, round(each * scale)) for each in (right - left, bottom - top))
        box = left - x0, top - y0, right - x0, bottom - y0
        return as_webp(cut.resize((width, height), box=box))
