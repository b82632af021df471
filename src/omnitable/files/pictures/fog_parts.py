"""A map's picture in parts, each showing only the squares that have been explored."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil, floor, sqrt
from typing import NamedTuple

from PIL import Image

from omnitable.files.pictures.pixels import eight_bit, in_srgb, opened
from omnitable.files.pictures.resizing import Size, as_webp, scale_for
from omnitable.grid import Backdrop, Board, Tile

# A step then fetches a few small parts, and a whole map takes few enough requests.
_PARTS = 48
# Compression has smeared each pixel of the kept picture about this far over its neighbours.
_SMEAR = 4


class Part(NamedTuple):
    """A block of squares, cut to the edges of the map and of its picture."""

    left: float
    top: float
    right: float
    bottom: float
    dark: tuple[tuple[int, int], ...]  # the unexplored squares in it and next to it


def explored_parts(chart: Board, picture: Backdrop) -> dict[tuple[int, int], Part]:
    """Those with any explored square, by their column and row among the parts."""
    side = ceil(sqrt(chart.width * chart.height / _PARTS))
    columns = list(_spans(chart.width, side, picture.left, picture.width))
    found = {}
    for row, top, bottom in _spans(chart.height, side, picture.top, picture.height):
        for column, left, right in columns:
            own = chart.rows[floor(top) : ceil(bottom)]
            if any(each[floor(left) : ceil(right)].strip(Tile.UNSEEN) for each in own):
                xs, ys = _with_rim(left, right, chart.width), _with_rim(top, bottom, chart.height)
                dark = tuple((x, y) for y in ys for x in xs if chart.rows[y][x] == Tile.UNSEEN)
                found[column, row] = Part(left, top, right, bottom, dark)
    return found


def _spans(
    squares: int, side: int, start: float, length: float
) -> Iterator[tuple[int, float, float]]:
    for number, first in enumerate(range(0, squares, side)):
        low, high = max(first, start), min(first + side, squares, start + length)
        if low < high:
            yield number, low, high


def _with_rim(low: float, high: float, squares: int) -> range:
    return range(max(0, floor(low) - 1), min(squares, ceil(high) + 1))


class WholePicture:
    """Decoded when its first part is wanted. It then takes four bytes a pixel."""

    def __init__(self, webp: bytes) -> None:
        self._webp = webp

    @cached_property
    def _pixels(self) -> Image.Image:
        with opened(self._webp, "picture", ("WebP",)) as picture:
            picture.load()
            return in_srgb(eight_bit(picture)).copy()  # a copy does not hold on to the decoder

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
        for x, y in part.dark:
            (x1, y1), (x2, y2) = pixel(x, y), pixel(x + 1, y + 1)
            if x1 < x2 and y1 < y2:
                start = floor(x1) - x0 - smear, floor(y1) - y0 - smear
                cut.paste((0, 0, 0, 0), (*start, ceil(x2) - x0 + smear, ceil(y2) - y0 + smear))
        scale = scale_for(whole, size)
        width, height = (max(1, round(each * scale)) for each in (right - left, bottom - top))
        box = left - x0, top - y0, right - x0, bottom - y0
        return as_webp(cut.resize((width, height), box=box))
