"""Every square in sight of one, found by casting shadows in place of tracing each ray.

The rays of `lines` start and end on a few levels of each row. Between two levels lies a band, and
light is followed outward band by band, as the ranges of slopes that nothing has yet stopped. So the
work grows with the walls that are lit, and not with the ground. Sets of squares are bit masks.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from math import ceil, inf
from typing import NamedTuple

from omnitable.grid import masks
from omnitable.grid.blocking import MapBlockers
from omnitable.grid.drawing import MAX_SIDE
from omnitable.grid.geometry.base import SHRUNK, Geometry, Point, Stroke
from omnitable.grid.layouts import WALL, Layout
from omnitable.grid.squares import Square
from omnitable.grid.tiles import STOPS_EFFECT, STOPS_SIGHT, Rows

Piece = tuple[float, float, float, float, float, float, int]
"""The part of a segment in one band: its least and greatest x, its two ends, and its owner."""

Light = list[float]
"""The slopes at which each lit range starts and ends, in order."""

_WIDER = 1e-12  # than it is, a shadow is cast: a ray may not graze a barrier
_CENTRE = 0
_BITS = [1 << column for column in range(MAX_SIDE + 1)]


class _Targets(NamedTuple):
    """The same point of some squares in one row. They are evenly spaced along one level."""

    point: int  # the centre, or else which corner, from 1
    row: int
    first: int  # the x that it has, or would have, in column A
    columns: int


class Scenery:
    """A map as light finds it or, for `shots`, as they do."""

    def __init__(
        self, geometry: Geometry, rows: Rows, partitions: MapBlockers | None, shots: bool
    ) -> None:
        self._geometry, self._rows, self._partitions = geometry, rows, partitions
        self._width, self._height = len(rows[0]), len(rows)
        self._passes = (partitions.open if shots else partitions.clear) if partitions else ()
        signs = STOPS_EFFECT if shots else STOPS_SIGHT
        self._solid_rows = masks.of_signs(rows, signs)
        self._solid = masks.from_rows(self._solid_rows, self._width)
        self._levels = _levels(geometry, self._height)
        self._bands = [_solids(geometry, rows, signs)]
        if partitions:
            self._bands.append(_barriers(partitions.layout, self._height))
        self._standing: dict[int, list[Piece]] = {}
        self._pitch = geometry.period.width // geometry.period.columns
        self._edge = (self._width + 1) * self._pitch

    def visible(self, squares: Iterable[Square]) -> int:
        """What is seen from those that are not themselves solid, and the solids that border it."""
        found = self._seen_from(s for s in squares if self._rows[s.y][s.x] not in STOPS_SIGHT)
        return found | masks.grown(self._geometry, found, self._width, self._height) & self._solid

    def exposed(self, squares: Iterable[Square]) -> int:
        """What is joined to any of them by a ray, and all that is solid."""
        return self._seen_from(squares) | self._solid

    def _seen_from(self, squares: Iterable[Square]) -> int:
        """The squares that are joined to any of them by a ray, and are not themselves solid."""
        lit = [0] * self._height
        for square in squares:
            middle = self._geometry.centre(square)
            self._shine(middle, lit, self._targets)
            for eye in set((self._partitions or self._geometry).corners(square)) - {middle}:
                self._shine(eye, lit, self._centres)
        return masks.from_rows(lit, self._width)

    def _shine(self, eye: Point, lit: list[int], targets: list[list[_Targets]]) -> None:
        (x, y), levels, edge = eye, self._levels, self._edge
        start = bisect_left(levels, y)
        self._mark(lit, targets[start], 0, 1, self._along_level(x, y, start))
        for step, stop in ((1, len(levels)), (-1, -1)):
            light, near = [-float(edge), float(edge)], 0
            for level in range(start + step, stop, step):
                far = abs(levels[level] - y)
                low, high = light[0], light[-1]
                left = x + low * (far if low < 0 else near)
                right = x + high * (far if high > 0 else near)
                if right < 0 or left > edge:
                    break
                _shade(light, self._pieces(level - (step > 0)), eye, left, right)
                if not light:
                    break
                self._mark(lit, targets[level], x, far, light)
                near = far

    def _mark(
        self, lit: list[int], targets: list[_Targets], x: int, far: int, light: Light
    ) -> None:
        """Light the targets on a level that is so far above or below the eye."""
        pitch, bit = self._pitch, _BITS.__getitem__
        for _, row, first_x, columns in targets:
            if dark := columns & ~lit[row]:
                # A slope meets the level at column `straight + slope * spread`.
                straight, spread, end = (x - first_x) / pitch, far / pitch, dark.bit_length()
                first = bisect_left(light, (-0.5 - straight) / spread)
                last = bisect_left(light, (end - 0.5 - straight) / spread)
                edges = [ceil(straight + slope * spread) for slope in light[first:last]]
                edges = [0] * (first % 2) + edges + [end] * (last % 2)
                lit[row] |= dark & sum(map(bit, edges[1::2])) - sum(map(bit, edges[::2]))

    def _along_level(self, x: int, y: int, level: int) -> Light:
        """How far light goes to the left and to the right, where it has no slope."""
        pieces = [*self._pieces(level - 1), *self._pieces(level)]
        met = [at for piece in pieces for at, down in (piece[2:4], piece[4:6]) if down == y]
        left = max([at for at in met if at <= x], default=-1)
        right = min([at for at in met if at >= x], default=self._edge)
        return [left + SHRUNK / 2, right - SHRUNK / 2]

    def _pieces(self, band: int) -> list[Piece]:
        if (pieces := self._standing.get(band)) is None:
            everything = (each for bands in self._bands for each in bands.get(band, ()))
            pieces = [each for each in everything if each[-1] not in self._passes]
            self._standing[band] = pieces
        return pieces

    @cached_property
    def _targets(self) -> list[list[_Targets]]:
        """On each level, where a ray may end: not in a solid, nor on a corner beyond a barrier."""
        cut_off: dict[tuple[int, int], int] = {}
        if partitions := self._partitions:
            for x, y in partitions.layout.by_square:
                if 0 <= x < self._width and 0 <= y < self._height:
                    middle = self._geometry.centre(Square(x, y))
                    for point, corner in enumerate(partitions.corners(Square(x, y)), 1):
                        if corner == middle:
                            cut_off[point, y] = cut_off.get((point, y), 0) | 1 << x
        solid = self._solid_rows
        return [
            [
                _Targets(point, row, first, columns & ~(solid[row] | cut_off.get((point, row), 0)))
                for point, row, first, columns in level
            ]
            for level in _all_targets(self._geometry, self._width, self._height)
        ]

    @cached_property
    def _centres(self) -> list[list[_Targets]]:
        return [[each for each in level if each.point == _CENTRE] for level in self._targets]


def _shade(light: Light, pieces: list[Piece], eye: Point, left: float, right: float) -> None:
    """Take out the shadows of those between `left` and `right`. This is most of sight's work."""
    x, y = eye
    start, end = inf, -inf  # neighbours' shadows often join, and are then taken out as one
    for least, most, x1, y1, x2, y2, _ in pieces:
        if most < left or least > right:
            continue
        low = (x1 - x) / abs(y1 - y) if y1 != y else inf if x1 > x else -inf
        high = (x2 - x) / abs(y2 - y) if y2 != y else inf if x2 > x else -inf
        if low > high:
            low, high = high, low
        if low == inf or high == -inf:
            continue  # it lies level with the eye, and off to one side
        if low > end or high < start:
            if start <= end:
                _take_out(light, start, end)
            start, end = low, high
        else:
            start, end = low if low < start else start, high if high > end else end
    if start <= end:
        _take_out(light, start, end)


def _take_out(light: Light, low: float, high: float) -> None:
    low, high = low - _WIDER * (1 + abs(low)), high + _WIDER * (1 + abs(high))
    first, last = bisect_left(light, low), bisect_right(light, high)
    if first != last or first % 2:  # an odd place is within a lit range
        light[first:last] = [low] * (first % 2) + [high] * (last % 2)


def _points(geometry: Geometry, height: int) -> Iterator[tuple[Square, int, Point]]:
    """The centre and corners of the squares in each row, as far as the grid starts to repeat."""
    for y in range(height):
        for x in range(geometry.period.columns):
            square = Square(x, y)
            for number, point in enumerate((geometry.centre(square), *geometry.corners(square))):
                yield square, number, point


@lru_cache(maxsize=8)
def _levels(geometry: Geometry, height: int) -> list[int]:
    return sorted({y for _, _, (_, y) in _points(geometry, height)})


@lru_cache(maxsize=8)
def _all_targets(geometry: Geometry, width: int, height: int) -> list[list[_Targets]]:
    every, pitch = geometry.period.columns, geometry.period.width // geometry.period.columns
    alike = [sum(1 << x for x in range(first, width, every)) for first in range(every)]
    found: dict[int, list[_Targets]] = {y: [] for y in _levels(geometry, height)}
    for (column, row), number, (x, y) in _points(geometry, height):
        found[y].append(_Targets(number, row, x - column * pitch, alike[column]))
    return list(found.values())


@lru_cache(maxsize=8)
def _solids(geometry: Geometry, rows: Rows, signs: str) -> dict[int, list[Piece]]:
    owned = ((WALL, each) for each in geometry.solids(rows, signs))
    return _in_bands(owned, _levels(geometry, len(rows)))


@lru_cache(maxsize=8)
def _barriers(layout: Layout, height: int) -> dict[int, list[Piece]]:
    return _in_bands(layout.segments, _levels(layout.geometry, height))


def _in_bands(owned: Iterable[tuple[int, Stroke]], levels: list[int]) -> dict[int, list[Piece]]:
    """Each band is known by the level at its top."""
    bands: dict[int, list[Piece]] = {}
    for owner, segment in owned:
        for band, x1, y1, x2, y2 in _cut(segment, levels):
            bands.setdefault(band, []).append((min(x1, x2), max(x1, x2), x1, y1, x2, y2, owner))
    return bands


def _cut(segment: Stroke, levels: list[int]) -> Iterator[tuple[int, float, float, float, float]]:
    x1, y1, x2, y2 = segment
    if y1 > y2:
        x1, y1, x2, y2 = x2, y2, x1, y1
    last = min(bisect_right(levels, y2), len(levels) - 1)
    for band in range(max(0, bisect_left(levels, y1) - 1), last):
        if y1 == y2:
            yield band, x1, y1, x2, y2
        else:
            top, bottom = max(y1, levels[band]), min(y2, levels[band + 1])
            lean = (x2 - x1) / (y2 - y1)
            yield band, x1 + (top - y1) * lean, top, x1 + (bottom - y1) * lean, bottom
