"""What a straight line meets among the squares of a map."""

from functools import lru_cache

from omnitable.grid.barriers import UNIT
from omnitable.grid.geometry.base import Crossing, Geometry, Point
from omnitable.grid.squares import Square
from omnitable.grid.tiles import Rows

_Course = list[tuple[int, int, int, int, int]]  # each crossing, and the squares entered so far

_LONGEST_KEPT = 45 * UNIT


class Ground:
    """A map's squares. Those that a line's ends are in do not stop it, so a door can be seen."""

    __slots__ = ("_bordered", "geometry", "height", "rows", "width")

    def __init__(self, geometry: Geometry, rows: Rows) -> None:
        self.geometry, self.rows = geometry, rows
        self.width, self.height = len(rows[0]), len(rows)
        self._bordered = geometry.bordered(rows)

    def obstacles(self, start: Point, end: Point, signs: str) -> list[tuple[int, Crossing]]:
        """Where a line is stopped by any of `signs`, and how many squares along it each is."""
        rows, (left, top, course) = self._bordered, self._course(start, end)
        found, squeezes = [], 0
        for x, y, other_x, other_y, along in course:
            if rows[top + y][left + x] in signs and rows[top + other_y][left + other_x] in signs:
                squeezes += x != other_x or y != other_y
                met = left + x, top + y, left + other_x, top + other_y
                if rows is not self.rows:  # it may be a half cell off the map's ragged edge
                    met = *self.nearest(*met[:2]), *self.nearest(*met[2:])
                found.append((along + squeezes, met))
        return found

    def is_clear(self, start: Point, end: Point, signs: str) -> bool:
        if end < start:  # it is the same both ways, so only one is traced
            start, end = end, start
        rows, (left, top, course) = self._bordered, self._course(start, end)
        for x, y, other_x, other_y, _ in course:
            if rows[top + y][left + x] in signs and rows[top + other_y][left + other_x] in signs:
                return False
        return True

    def nearest(self, x: int, y: int) -> Square:
        """That square, or the nearest to it if it is off the map."""
        return Square(min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1))

    def _course(self, start: Point, end: Point) -> tuple[int, int, _Course]:
        """What a line crosses is the same wherever the grid repeats, so a short one is kept."""
        geometry = self.geometry
        columns, rows, width, height = geometry.period
        (left, x), (top, y) = divmod(start[0], width), divmod(start[1], height)
        to_x, to_y = end[0] - left * width, end[1] - top * height
        find = _known_course if abs(to_x) + abs(to_y) < _LONGEST_KEPT else _new_course
        return left * columns, top * rows, find(geometry, x, y, to_x, to_y)


def _new_course(geometry: Geometry, x: int, y: int, to_x: int, to_y: int) -> _Course:
    ends = geometry.square_at(x, y), geometry.square_at(to_x, to_y)
    course, along = [], 0
    for crossing in geometry.trace((x, y), (to_x, to_y)):
        along += crossing[:2] == crossing[2:]
        if crossing[:2] not in ends:
            course.append(_shared((*crossing, along)))
    return course


_known_course = lru_cache(maxsize=65_536)(_new_course)
_shared = lru_cache(maxsize=16_384)(lambda step: step)  # most steps are on many courses


def sides(crossing: Crossing) -> tuple[Square, Square]:
    x, y, other_x, other_y = crossing
    return Square(x, y), Square(other_x, other_y)
