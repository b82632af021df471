"""Hexagonal cells, in rows with a point at the top or in columns with a flat top.

Their two axes are 60 degrees apart: one along the rows or columns, and one to the lower right.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import pairwise, product
from math import floor, hypot, sqrt
from typing import TypeVar

from omnitable.grid.barriers import UNIT, Segment
from omnitable.grid.geometry.base import (
    SHRUNK,
    Crossing,
    Direction,
    Geometry,
    Period,
    Point,
    Stroke,
)
from omnitable.grid.squares import Square
from omnitable.grid.tiles import Rows, Tile

# One row is 86.6 hundredths below the last. Calling that 90 puts every corner on a whole number,
# and stretching a map changes nothing about which lines cross.
_PITCH = 90
_STRETCH = _PITCH / (UNIT * sqrt(3) / 2)
_OUTLINE = ((0, -60), (50, -30), (50, 30), (0, 60), (-50, 30), (-50, -30))
_WAYS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
_ON_THE_EDGE = 1.5  # a wall drawn along an edge misses it by less, since its ends are rounded
_A1 = Square(0, 0)

T = TypeVar("T")


class _Hexagons(Geometry):
    """All that the two kinds share. One is the other with across and down swapped."""

    directions = sides = _WAYS
    cover = (0, 1, 1, 2, 3, 3, 3)
    overhang = 1

    def __init__(self) -> None:
        super().__init__()
        self._body, self._spans = cache(self._new_body), cache(self._new_spans)
        x, y = self.centre(_A1)
        ends = (self.centre(self.step(_A1, way)) for way in _WAYS)
        self._strides = dict(zip(_WAYS, ((to_x - x, to_y - y) for to_x, to_y in ends), strict=True))

    @abstractmethod
    def _own_centre(self, square: Square) -> Point: ...

    def body(self, size: int) -> tuple[Direction, ...]:
        return self._body(size)

    def _new_body(self, size: int) -> tuple[Direction, ...]:
        """One cell or three, and a ring round those for each two sizes more."""
        cells = {(0, 0)} if size % 2 else {(0, 0), (1, 0), (0, 1)}
        for _ in range((size - 1) // 2):
            cells |= {(q + dq, r + dr) for q, r in cells for dq, dr in _WAYS}
        in_order = sorted(cells, key=lambda way: self._own_centre(self.step(_A1, way))[::-1])
        first_q, first_r = in_order[0]
        return tuple((q - first_q, r - first_r) for q, r in in_order)

    def _new_spans(self, size: int) -> list[tuple[int, int]]:
        """How far a body reaches each way, along the two axes and the third that they make."""
        axes = zip(*((q, r, q + r) for q, r in self.body(size)), strict=True)
        return [(min(each), max(each)) for each in axes]

    def distance(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> int:
        (q, r), (to_q, to_r) = self.on_axes(a), self.on_axes(b)
        dq, dr = to_q - q, to_r - r
        if a_size == b_size == 1:
            return (abs(dq) + abs(dr) + abs(dq + dr)) >> 1
        axes = zip((dq, dr, dq + dr), self._spans(a_size), self._spans(b_size), strict=True)
        return max(0, *(max(d + its[0] - mine[1], mine[0] - d - its[1]) for d, mine, its in axes))

    def away(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> Direction:
        """Of two that are as near, it is the clockwise one."""
        x, y = line = _minus(self.centre(b, b_size), self.centre(a, a_size))

        def nearness(way: Direction) -> tuple[int, int]:
            stride = self._strides[way]
            return self.dot(line, stride), x * stride[1] - y * stride[0]

        return max(_WAYS, key=nearness) if x or y else (0, 0)

    def direct(self, a: Square, b: Square) -> list[Square]:
        path = [a]
        while path[-1] != b:
            path.append(self.step(path[-1], self.away(path[-1], b)))
        return path[1:]

    def blast(self, at: Square, size: int, toward: Square, length: int) -> list[Square]:
        """A cone: the cells whose centres are within 30 degrees of the aim."""
        origin, span = self.centre(at, size), range(-length - size, length + size + 1)
        aim = _minus(self.centre(toward), origin)

        def is_caught(square: Square) -> bool:
            line = _minus(self._own_centre(square), origin)
            along = self.dot(line, aim)
            return along > 0 and 4 * along**2 >= 3 * self.dot(line, line) * self.dot(aim, aim)

        near = (Square(at.x + dx, at.y + dy) for dy, dx in product(span, span))
        return [s for s in near if 0 < self.distance(at, s, size) <= length and is_caught(s)]

    def _centre(self, at: Square, size: int = 1) -> Point:
        if size == 1:
            return self._own_centre(at)
        return _mean([self._own_centre(each) for each in self.footprint(at, size)])

    def _corners(self, at: Square, size: int = 1) -> tuple[Point, ...]:
        """Those of a large creature are where it reaches furthest toward each of the six."""
        centres, found = [self._own_centre(each) for each in self.footprint(at, size)], []
        for corner in self._outline:
            furthest = max(self.dot(each, corner) for each in centres)
            outer = [each for each in centres if self.dot(each, corner) == furthest]
            # Half way between two cells, it runs along their edge, which is half as long.
            (x, y), tenths = _mean(outer), 8 if len(outer) % 2 else 4
            found.append((x + corner[0] * tenths // 10, y + corner[1] * tenths // 10))
        return tuple(found)

    def length(self, across: float, down: float) -> float:
        return hypot(across / self.stretch[0], down / self.stretch[1])

    def square_at(self, x: float, y: float) -> Square:
        columns, rows, width, height = self.period
        rough = Square(floor(x / width * columns), floor(y / height * rows))
        return min(self._gaps(x, y, rough))[1]

    def squares_at(self, x: float, y: float) -> list[Square]:
        gaps = self._gaps(x, y, self.square_at(x, y))
        return [square for gap, square in gaps if gap - gaps[0][0] < 2 * _ON_THE_EDGE]

    def _gaps(self, x: float, y: float, near: Square) -> list[tuple[float, Square]]:
        """A cell and its neighbours, each with the distance from a point to its centre."""
        centres = ((each, self._own_centre(each)) for each in (near, *self.neighbours(near)))
        return [(self.length(at_x - x, at_y - y), each) for each, (at_x, at_y) in centres]

    def trace(self, start: Point, end: Point) -> Iterator[Crossing]:
        return ((*cells[0], *cells[-1]) for _, cells in self._walk(start, end))

    def _walk(self, start: Point, end: Point) -> Iterator[tuple[float, list[Square]]]:
        """Each cell, or two that the line runs between, and the share of it that comes before.

        A point is in the cell whose centre is nearest, so a line leaves a cell where it is as near
        to a neighbour's.
        """
        line, dot = _minus(end, start), self.dot

        def first_of(cells: Iterable[Square]) -> list[Square]:
            offsets = {each: _minus(self._own_centre(each), start) for each in cells}
            return _least({each: (dot(at, at), -dot(at, line)) for each, at in offsets.items()})

        onward = [(way, by, dot(by, line)) for way, by in self._strides.items()]
        onward = [each for each in onward if each[2] > 0]
        half = dot(self._strides[_WAYS[0]], self._strides[_WAYS[0]]) // 2
        share, cells = 0.0, first_of(self.squares_at(*start))
        while share < 1:
            yield share, cells
            here = _minus(self._own_centre(cells[0]), start)
            exits = {way: ((dot(here, by) + half) / rate, -rate) for way, by, rate in onward}
            if not exits:
                return
            ways = _least(exits)
            share, cells = exits[ways[0]][0], [self.step(cells[0], way) for way in ways]

    def touched(self, segment: Segment) -> Iterable[tuple[int, int]]:
        return {each for _, cells in self._walk(segment[:2], segment[2:]) for each in cells}

    def cuts(self, segment: Segment) -> set[float]:
        shares = [*(share for share, _ in self._walk(segment[:2], segment[2:])), 1.0]
        return {*shares, *((before + after) / 2 for before, after in pairwise(shares))}

    def solids(self, rows: Rows, signs: str) -> Iterator[Stroke]:
        """The long diagonals of each, and a line to each neighbour, to close their edge."""
        signed, width, height = self.bordered(rows), len(rows[0]), len(rows)
        solid = {
            Square(x, y)
            for y in range(-1, height + 1)
            for x in range(-1, width + 1)
            if signed[y][x] in signs
        }
        inside = 1 - SHRUNK / UNIT
        for square in solid:
            joined = [each for each in self.neighbours(square) if each in solid]
            if len(joined) < len(_WAYS):
                x, y = self._own_centre(square)
                for dx, dy in self._outline[:3]:
                    yield x - dx * inside, y - dy * inside, x + dx * inside, y + dy * inside
                yield from ((x, y, *self._own_centre(each)) for each in joined if each > square)


class HexRows(_Hexagons):
    """Rows 2, 4, 6… lie half a cell to the right.

    >>> sorted(str(each) for each in HexRows().neighbours(Square.parse("B2")))
    ['A2', 'B1', 'B3', 'C1', 'C2', 'C3']
    """

    shape = "hex"
    compass = {
        **{"north-east": (1, -1), "east": (1, 0), "south-east": (0, 1)},
        **{"south-west": (-1, 1), "west": (-1, 0), "north-west": (0, -1)},
    }
    period = Period(1, 2, UNIT, 2 * _PITCH)
    stretch = 1, _STRETCH
    _outline = _OUTLINE

    def on_axes(self, square: Square) -> Direction:
        return square[0] - (square[1] >> 1), square[1]

    def step(self, square: Square, way: Direction, times: int = 1) -> Square:
        (x, y), to_y = square, square[1] + way[1] * times
        return Square(x + way[0] * times + (to_y >> 1) - (y >> 1), to_y)

    def _own_centre(self, square: Square) -> Point:
        return square[0] * UNIT + 50 + square[1] % 2 * 50, square[1] * _PITCH + 60

    def dot(self, a: Point, b: Point) -> int:
        return 27 * a[0] * b[0] + 25 * a[1] * b[1]

    def bordered(self, rows: Rows) -> Rows:
        """The half cell at the end of a row is like the cell beside it, so a wall shuts it too."""
        return (*(row + row[-1] + row[0] for row in rows), Tile.FLOOR * (len(rows[0]) + 2))


class HexColumns(_Hexagons):
    """Columns B, D, F… lie half a cell down.

    >>> sorted(str(each) for each in HexColumns().neighbours(Square.parse("B2")))
    ['A2', 'A3', 'B1', 'B3', 'C2', 'C3']
    """

    shape = "hex-columns"
    compass = {
        **{"north": (-1, 0), "north-east": (-1, 1), "south-east": (0, 1)},
        **{"south": (1, 0), "south-west": (1, -1), "north-west": (0, -1)},
    }
    period = Period(2, 1, 2 * _PITCH, UNIT)
    stretch = _STRETCH, 1
    _outline = tuple((y, x) for x, y in _OUTLINE)

    def on_axes(self, square: Square) -> Direction:
        return square[1] - (square[0] >> 1), square[0]

    def step(self, square: Square, way: Direction, times: int = 1) -> Square:
        (x, y), to_x = square, square[0] + way[1] * times
        return Square(to_x, y + way[0] * times + (to_x >> 1) - (x >> 1))

    def _own_centre(self, square: Square) -> Point:
        return square[0] * _PITCH + 60, square[1] * UNIT + 50 + square[0] % 2 * 50

    def dot(self, a: Point, b: Point) -> int:
        return 25 * a[0] * b[0] + 27 * a[1] * b[1]

    def bordered(self, rows: Rows) -> Rows:
        """The half cell at the end of a column is like the cell beside it."""
        return tuple(row + Tile.FLOOR for row in (*rows, rows[-1], rows[0]))


def _minus(a: Point, b: Point) -> Point:
    return a[0] - b[0], a[1] - b[1]


def _mean(points: list[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return sum(xs) // len(points), sum(ys) // len(points)


def _least(scores: Mapping[T, tuple[float, float]]) -> list[T]:
    least = min(scores.values())
    return [each for each, score in scores.items() if score == least]
