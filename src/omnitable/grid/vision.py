"""Every square in sight of one, found by casting shadows in place of tracing each ray.

The rays of `lines` start and end on three levels of each row. Between two levels lies a band, and
light is followed outward band by band, as the ranges of slopes that nothing has yet stopped. So the
work grows with the walls that are lit, and not with the ground. Sets of squares are bit masks.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from math import ceil, floor, inf

from omnitable.grid.barriers import UNIT
from omnitable.grid.blocking import MapBlockers
from omnitable.grid.layouts import WALL, Layout
from omnitable.grid.squares import Square
from omnitable.grid.tiles import STOPS_EFFECT, STOPS_SIGHT, Rows
from omnitable.grid.tracing import INSET, SCALE, Point, centre, corners

Piece = tuple[float, float, float, float, float, float, int]
"""The part of a segment in one band: its least and greatest x, its two ends, and its owner."""

Light = list[float]
"""The slopes at which each lit range starts and ends, in order."""

_MIDDLE = SCALE // 2
_LEVELS = (INSET, _MIDDLE, SCALE - INSET)
# A ray may graze a solid square, and may not graze a barrier. These are far too small to change any
# other answer, and far too large for rounding to matter.
_SHRUNK, _WIDER = 1e-6, 1e-12


class Scenery:
    """A map as light finds it or, for `shots`, as they do."""

    def __init__(self, rows: Rows, partitions: MapBlockers | None, shots: bool) -> None:
        self._rows, self._partitions = rows, partitions
        self._width, self._height = len(rows[0]), len(rows)
        self._passes = (partitions.open if shots else partitions.clear) if partitions else ()
        self.solid, solids = _solids(rows, STOPS_EFFECT if shots else STOPS_SIGHT)
        self._bands = [solids, _barriers(partitions.layout)] if partitions else [solids]
        self._standing: dict[int, list[Piece]] = {}

    def visible(self, squares: Iterable[Square]) -> int:
        """What is seen from those that are not themselves solid, and the solids that border it."""
        found = 0
        for square in squares:
            if self._rows[square.y][square.x] not in STOPS_SIGHT:
                found |= self.seen_from(square)
        return found | grown(found, self._width, self._height) & self.solid

    def exposed(self, squares: Iterable[Square]) -> int:
        """What is joined to any of them by a ray, and all that is solid."""
        found = self.solid
        for square in squares:
            found |= self.seen_from(square)
        return found

    def seen_from(self, square: Square) -> int:
        """The squares that are joined to it by a ray, and that are not themselves `solid`."""
        middle = centre(square)
        eyes = self._partitions.corners(square) if self._partitions else corners(square)
        found = 0
        for eye in {middle, *eyes}:
            lit = [[0] * self._height for _ in range(9)]
            self._shine(eye, lit, to_corners=eye == middle)
            for point, rows in enumerate(lit):
                if any(rows):
                    found |= self._mask(rows) & self._usable[point]
        return found

    def _shine(self, eye: Point, lit: list[list[int]], to_corners: bool) -> None:
        x, y = eye
        start = y // SCALE * 3 + _LEVELS.index(y % SCALE)

        def mark(level: int, left: float, right: float) -> None:
            row, third = divmod(level, 3)
            for across in (1,) if third == 1 else (0, 2):
                first = max(0, ceil((left - _LEVELS[across]) / SCALE))
                last = min(self._width - 1, floor((right - _LEVELS[across]) / SCALE))
                if first <= last:
                    lit[third * 3 + across][row] |= (2 << last) - (1 << first)

        if to_corners or start % 3 == 1:
            mark(start, *self._along_level(x, y, start))
        edge = self._width * SCALE
        for step, stop in ((1, self._height * 3), (-1, -1)):
            light, near = [-float(edge), float(edge)], 0
            for level in range(start + step, stop, step):
                far = abs(_height_of(level) - y)
                low, high = light[0], light[-1]
                left = x + low * (far if low < 0 else near)
                right = x + high * (far if high > 0 else near)
                if right < 0 or left > edge:
                    break
                _shade(light, self._pieces(level - (step > 0)), eye, left, right)
                if not light:
                    break
                if to_corners or level % 3 == 1:
                    for n in range(0, len(light), 2):
                        mark(level, x + light[n] * far, x + light[n + 1] * far)
                near = far

    def _along_level(self, x: int, y: int, level: int) -> tuple[float, float]:
        """How far light goes to the left and to the right, where it has no slope."""
        pieces = [*self._pieces(level - 1), *self._pieces(level)]
        met = [at for piece in pieces for at, down in (piece[2:4], piece[4:6]) if down == y]
        left = max([at for at in met if at <= x], default=-1)
        right = min([at for at in met if at >= x], default=self._width * SCALE)
        return left + _SHRUNK / 2, right - _SHRUNK / 2

    def _pieces(self, band: int) -> list[Piece]:
        if (pieces := self._standing.get(band)) is None:
            everything = (each for bands in self._bands for each in bands.get(band, ()))
            pieces = [each for each in everything if each[-1] not in self._passes]
            self._standing[band] = pieces
        return pieces

    @cached_property
    def _usable(self) -> list[int]:
        """For each of a square's nine points, the squares where a ray may end on it."""
        cut_off = [[0] * self._height for _ in range(9)]
        if partitions := self._partitions:
            for x, y in partitions.layout.by_square:
                if 0 <= x < self._width and 0 <= y < self._height:
                    for point, corner in zip(
                        (0, 2, 6, 8), partitions.corners(Square(x, y)), strict=True
                    ):
                        cut_off[point][y] |= (corner[0] % SCALE == _MIDDLE) << x
        return [~(self.solid | self._mask(rows)) for rows in cut_off]

    def _mask(self, rows: list[int]) -> int:
        return sum(row << y * self._width for y, row in enumerate(rows) if row)


def grown(mask: int, width: int, height: int) -> int:
    """These squares and all their neighbours."""
    everywhere = (1 << width * height) - 1
    first = everywhere // ((1 << width) - 1)  # column
    mask |= (mask & ~first) >> 1 | (mask << 1) & ~first & everywhere
    return (mask | mask >> width | mask << width) & everywhere


def _shade(light: Light, pieces: list[Piece], eye: Point, left: float, right: float) -> None:
    """Take out the shadows of those between `left` and `right`. This is most of sight's work."""
    x, y = eye
    for least, most, x1, y1, x2, y2, _ in pieces:
        if most < left or least > right:
            continue
        low = (x1 - x) / abs(y1 - y) if y1 != y else inf if x1 > x else -inf
        high = (x2 - x) / abs(y2 - y) if y2 != y else inf if x2 > x else -inf
        if low > high:
            low, high = high, low
        if low == inf or high == -inf:
            continue  # it lies level with the eye, and off to one side
        low, high = low - _WIDER * (1 + abs(low)), high + _WIDER * (1 + abs(high))
        first, last = bisect_left(light, low), bisect_right(light, high)
        if first != last or first % 2:  # an odd place is within a lit range
            light[first:last] = [low] * (first % 2) + [high] * (last % 2)


def _height_of(level: int) -> int:
    return level // 3 * SCALE + _LEVELS[level % 3]


@lru_cache(maxsize=8)
def _solids(rows: Rows, signs: str) -> tuple[int, dict[int, list[Piece]]]:
    """The squares with these signs, and the outline of each run of them in a row."""
    mask, outlines = 0, []
    for y, row in enumerate(rows):
        top, bottom = y * SCALE + _SHRUNK, (y + 1) * SCALE - _SHRUNK
        for run in re.finditer(f"[{re.escape(signs)}]+", row):
            mask |= ((1 << run.end()) - (1 << run.start())) << y * len(row)
            left, right = run.start() * SCALE + _SHRUNK, run.end() * SCALE - _SHRUNK
            outlines += [(left, top, right, top), (left, bottom, right, bottom)]
            outlines += [(left, top, left, bottom), (right, top, right, bottom)]
            # Nothing slips between this run and one in the row above, even at a corner.
            for x, inward in ((run.start(), 1), (run.end(), -1)) if y else ():
                end = x * SCALE + inward * _SHRUNK, top
                for column, way in ((x - 1, -_SHRUNK), (x, _SHRUNK)):
                    if 0 <= column < len(row) and rows[y - 1][column] in signs:
                        outlines.append((*end, x * SCALE + way, top - 2 * _SHRUNK))
    return mask, _in_bands([(WALL, each) for each in outlines])


@lru_cache(maxsize=8)
def _barriers(layout: Layout) -> dict[int, list[Piece]]:
    finer = UNIT // SCALE
    return _in_bands(
        [
            (owner, (x1 / finer, y1 / finer, x2 / finer, y2 / finer))
            for owner, (x1, y1, x2, y2) in layout.segments
        ]
    )


def _in_bands(owned: list[tuple[int, tuple[float, float, float, float]]]) -> dict[int, list[Piece]]:
    """Each band is known by the level at its top."""
    bands: dict[int, list[Piece]] = {}
    for owner, segment in owned:
        for band, x1, y1, x2, y2 in _cut(*segment):
            bands.setdefault(band, []).append((min(x1, x2), max(x1, x2), x1, y1, x2, y2, owner))
    return bands


def _cut(
    x1: float, y1: float, x2: float, y2: float
) -> Iterator[tuple[int, float, float, float, float]]:
    if y1 > y2:
        x1, y1, x2, y2 = x2, y2, x1, y1
    first = int(y1 // SCALE) * 3 + bisect_left(_LEVELS, y1 % SCALE) - 1
    last = int(y2 // SCALE) * 3 + bisect_right(_LEVELS, y2 % SCALE) - 1
    for band in range(first, last + 1):
        if y1 == y2:
            yield band, x1, y1, x2, y2
        else:
            top, bottom = max(y1, _height_of(band)), min(y2, _height_of(band + 1))
            lean = (x2 - x1) / (y2 - y1)
            yield band, x1 + (top - y1) * lean, top, x1 + (bottom - y1) * lean, bottom
