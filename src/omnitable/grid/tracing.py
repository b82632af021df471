"""What a straight line meets. All ray tracing is here.

Points are whole numbers of tenths of a square, so nothing is rounded and every answer is the
same when the map is turned or mirrored.
"""

from collections.abc import Iterator
from functools import lru_cache

from omnitable.grid.squares import Square
from omnitable.grid.tiles import Rows

SCALE = 10
INSET = 1

Point = tuple[int, int]

Crossing = tuple[int, int, int, int]
"""The x and y of the square on each side of a line.

Where the line goes through a square's inside, that square is on both sides. Where it goes exactly
through a corner or along an edge, they are the two squares that it passes between. So one test
serves for both: a line is stopped where there is an obstacle on each side.
"""


@lru_cache(maxsize=4096)
def centre(at: Square, size: int = 1) -> Point:
    half = size * SCALE // 2
    return at.x * SCALE + half, at.y * SCALE + half


@lru_cache(maxsize=4096)
def corners(at: Square, size: int = 1) -> tuple[Point, ...]:
    """A creature's corners, set in a little so that a wall beside it does not touch them."""
    left, top = at.x * SCALE + INSET, at.y * SCALE + INSET
    span = size * SCALE - 2 * INSET
    return (left, top), (left + span, top), (left, top + span), (left + span, top + span)


def trace(start: Point, end: Point) -> Iterator[Crossing]:
    """Everything that a segment crosses, in order, from the square it starts in to its last.

    >>> list(trace((5, 5), (15, 15)))
    [(0, 0, 0, 0), (1, 0, 0, 1), (1, 1, 1, 1)]
    """
    x, step_x, run, ahead_x = _axis(start[0], end[0])
    y, step_y, rise, ahead_y = _axis(start[1], end[1])
    # A segment that lies on a grid line has a different square on each side all the way.
    edge_x = int(not run and start[0] % SCALE == 0)
    edge_y = int(not rise and start[1] % SCALE == 0)
    yield x - edge_x, y - edge_y, x, y
    while ahead_x < run or ahead_y < rise:
        # Which grid line comes first: ahead_x / run against ahead_y / rise, without dividing.
        lead = ahead_x * rise - ahead_y * run
        if lead == 0:
            yield x + step_x, y, x, y + step_y
        if lead <= 0:
            x += step_x
            ahead_x += SCALE
        if lead >= 0:
            y += step_y
            ahead_y += SCALE
        yield x - edge_x, y - edge_y, x, y


def _axis(start: int, end: int) -> tuple[int, int, int, int]:
    """Along one axis: the first square, the direction, the length, and how far to a grid line."""
    if end >= start:
        return start // SCALE, 1, end - start, SCALE - start % SCALE
    return (start - 1) // SCALE, -1, start - end, (start - 1) % SCALE + 1


def obstacles(rows: Rows, start: Point, end: Point, signs: str) -> list[tuple[int, Crossing]]:
    """Where a segment is stopped by any of `signs`, and how many squares along it each place is.

    The squares that its ends are in do not count, so a door does not hide itself.
    """
    left, top = start[0] // SCALE, start[1] // SCALE
    found, squeezes = [], 0
    for x, y, other_x, other_y, along in _course(start, end, left, top):
        if rows[top + y][left + x] in signs and rows[top + other_y][left + other_x] in signs:
            squeezes += x != other_x or y != other_y
            found.append((along + squeezes, (left + x, top + y, left + other_x, top + other_y)))
    return found


def is_clear(rows: Rows, start: Point, end: Point, signs: str) -> bool:
    if end < start:  # it is the same both ways, so only one is traced
        start, end = end, start
    left, top = start[0] // SCALE, start[1] // SCALE
    for x, y, other_x, other_y, _ in _course(start, end, left, top):
        if rows[top + y][left + x] in signs and rows[top + other_y][left + other_x] in signs:
            return False
    return True


_Course = list[tuple[int, int, int, int, int]]  # each crossing, and the squares entered so far


def _course(start: Point, end: Point, left: int, top: int) -> _Course:
    """What a segment crosses depends only on its shape, so a short one is traced once."""
    x, y = left * SCALE, top * SCALE
    run, rise = end[0] - x, end[1] - y
    find = _known_course if abs(run) + abs(rise) < _LONGEST_KEPT else _new_course
    return find(start[0] - x, start[1] - y, run, rise)


def _new_course(start_x: int, start_y: int, end_x: int, end_y: int) -> _Course:
    ends = (0, 0), (end_x // SCALE, end_y // SCALE)
    course, along = [], 0
    for crossing in trace((start_x, start_y), (end_x, end_y)):
        along += crossing[:2] == crossing[2:]
        if crossing[:2] not in ends:
            course.append(_shared((*crossing, along)))
    return course


_LONGEST_KEPT = 45 * SCALE
_known_course = lru_cache(maxsize=65_536)(_new_course)
_shared = lru_cache(maxsize=16_384)(lambda step: step)  # most steps are on many courses


def sides(crossing: Crossing) -> tuple[Square, Square]:
    x, y, other_x, other_y = crossing
    return Square(x, y), Square(other_x, other_y)
