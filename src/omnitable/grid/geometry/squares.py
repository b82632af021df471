"""Square cells, with eight neighbours each."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from math import floor

from omnitable.grid.barriers import UNIT, Segment, squares_touched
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
from omnitable.grid.tiles import Rows

_HALF, _INSET = UNIT // 2, UNIT // 10
_COMPASS = {
    **{"north": (0, -1), "north-east": (1, -1), "east": (1, 0), "south-east": (1, 1)},
    **{"south": (0, 1), "south-west": (-1, 1), "west": (-1, 0), "north-west": (-1, -1)},
}


class Squares(Geometry):
    """A diagonal is one step, and a large creature is a block.

    >>> grid, a1 = Squares(), Square.parse("A1")
    >>> [str(square) for square in grid.footprint(a1, 2)]
    ['A1', 'B1', 'A2', 'B2']
    >>> grid.distance(a1, Square.parse("E3"), a_size=2), grid.away(a1, Square.parse("D2"))
    (3, (1, 0))
    >>> list(grid.trace((50, 50), (150, 150)))
    [(0, 0, 0, 0), (1, 0, 0, 1), (1, 1, 1, 1)]
    """

    shape = "square"
    compass = _COMPASS
    directions = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
    sides = ((0, -1), (-1, 0), (1, 0), (0, 1))
    cover = (0, 1, 2, 3, 3)
    period = Period(1, 1, UNIT, UNIT)
    overhang = 0
    mirrors = True
    _outline = ((-_HALF, -_HALF), (_HALF, -_HALF), (_HALF, _HALF), (-_HALF, _HALF))

    def on_axes(self, square: Square) -> Direction:
        return square

    def step(self, square: Square, way: Direction, times: int = 1) -> Square:
        return Square(square[0] + way[0] * times, square[1] + way[1] * times)

    def body(self, size: int) -> tuple[Direction, ...]:
        return tuple((dx, dy) for dy in range(size) for dx in range(size))

    def distance(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> int:
        dx, dy = b.x - a.x, b.y - a.y
        if a_size == b_size == 1:  # nearly always, and in the hottest loops
            dx, dy = dx if dx > 0 else -dx, dy if dy > 0 else -dy
            return dx if dx > dy else dy
        return max(0, dx - a_size + 1, dy - a_size + 1, 1 - dx - b_size, 1 - dy - b_size)

    def away(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> Direction:
        dx, dy = 2 * (b.x - a.x) + b_size - a_size, 2 * (b.y - a.y) + b_size - a_size
        # A direction is within 22.5 degrees of an axis when minor / major < sqrt(2) - 1.
        spread = (abs(dx) + abs(dy)) ** 2
        return (0 if spread < 2 * dy * dy else _sign(dx), 0 if spread < 2 * dx * dx else _sign(dy))

    def direct(self, a: Square, b: Square) -> list[Square]:
        steps, dx, dy = self.distance(a, b), b.x - a.x, b.y - a.y
        shares = [n / steps for n in range(1, steps + 1)]
        return [Square(a.x + round(dx * each), a.y + round(dy * each)) for each in shares]

    def blast(self, at: Square, size: int, toward: Square, length: int) -> list[Square]:
        """A block of `length` by `length` that touches the creature."""

        def first(direction: int, mine: int, aimed: int) -> int:
            """Along one axis: clear of the user, or else centred on the aim and still touching."""
            if direction and not mine <= aimed < mine + size:
                return mine + size if direction > 0 else mine - length
            return max(mine - length, min(mine + size, aimed - (length - 1) // 2))

        corner = Square(*map(first, self.away(at, toward, size), at, toward))
        return list(self.footprint(corner, length))

    def _centre(self, at: Square, size: int = 1) -> Point:
        return at.x * UNIT + size * _HALF, at.y * UNIT + size * _HALF

    def _corners(self, at: Square, size: int = 1) -> tuple[Point, ...]:
        left, top, span = at.x * UNIT + _INSET, at.y * UNIT + _INSET, size * UNIT - 2 * _INSET
        return (left, top), (left + span, top), (left, top + span), (left + span, top + span)

    def dot(self, a: Point, b: Point) -> int:
        return a[0] * b[0] + a[1] * b[1]

    def length(self, across: float, down: float) -> float:
        return max(abs(across), abs(down))

    def square_at(self, x: float, y: float) -> Square:
        return Square(floor(x / UNIT), floor(y / UNIT))

    def squares_at(self, x: float, y: float) -> list[Square]:
        if x % UNIT and y % UNIT:
            return [self.square_at(x, y)]
        xs, ys = ({floor(n / UNIT), -floor(-n / UNIT) - 1} for n in (x, y))
        return [Square(*each) for each in product(xs, ys)]

    def trace(self, start: Point, end: Point) -> Iterator[Crossing]:
        x, step_x, run, ahead_x = _axis(start[0], end[0])
        y, step_y, rise, ahead_y = _axis(start[1], end[1])
        # A segment that lies on a grid line has a different square on each side all the way.
        edge_x = int(not run and start[0] % UNIT == 0)
        edge_y = int(not rise and start[1] % UNIT == 0)
        yield x - edge_x, y - edge_y, x, y
        while ahead_x < run or ahead_y < rise:
            # Which grid line comes first: ahead_x / run against ahead_y / rise, without dividing.
            lead = ahead_x * rise - ahead_y * run
            if lead == 0:
                yield x + step_x, y, x, y + step_y
            if lead <= 0:
                x += step_x
                ahead_x += UNIT
            if lead >= 0:
                y += step_y
                ahead_y += UNIT
            yield x - edge_x, y - edge_y, x, y

    def touched(self, segment: Segment) -> Iterable[tuple[int, int]]:
        return squares_touched(segment)

    def cuts(self, segment: Segment) -> set[float]:
        x1, y1, x2, y2 = segment
        shares: set[float] = set()
        for start, end in ((x1, x2), (y1, y2)):
            lines = range((min(start, end) // _HALF + 1) * _HALF, max(start, end), _HALF)
            shares |= {(line - start) / (end - start) for line in lines}
        return shares

    def bordered(self, rows: Rows) -> Rows:
        return rows

    def solids(self, rows: Rows, signs: str) -> Iterator[Stroke]:
        """The outline of each run of them in a row."""
        for y, row in enumerate(rows):
            top, bottom = y * UNIT + SHRUNK, (y + 1) * UNIT - SHRUNK
            for run in re.finditer(f"[{re.escape(signs)}]+", row):
                left, right = run.start() * UNIT + SHRUNK, run.end() * UNIT - SHRUNK
                yield from ((left, top, right, top), (left, bottom, right, bottom))
                yield from ((left, top, left, bottom), (right, top, right, bottom))
                # Nothing slips between this run and one in the row above, even at a corner.
                for x, inward in ((run.start(), 1), (run.end(), -1)) if y else ():
                    for column, way in ((x - 1, -SHRUNK), (x, SHRUNK)):
                        if 0 <= column < len(row) and rows[y - 1][column] in signs:
                            yield x * UNIT + inward * SHRUNK, top, x * UNIT + way, top - 2 * SHRUNK


def _axis(start: int, end: int) -> tuple[int, int, int, int]:
    """Along one axis: the first square, the direction, the length, and how far to a grid line."""
    if end >= start:
        return start // UNIT, 1, end - start, UNIT - start % UNIT
    return (start - 1) // UNIT, -1, start - end, (start - 1) % UNIT + 1


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
