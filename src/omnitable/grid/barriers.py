"""Walls, windows and doors that run freely among the squares, as a drawn map has them."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import dist
from typing import NamedTuple

from omnitable.grid.squares import MapError

UNIT = 100  # Points are whole hundredths of a square, so that no test of them is rounded.

MOST_SEGMENTS = 20_000
MOST_DOORS = 1_000
MOST_LENGTH = 50_000  # squares, of all segments together

Run = tuple[int, ...]
"""The x and y of each point of an unbroken line."""

Segment = tuple[int, int, int, int]


class Barriers(NamedTuple):
    """All of them stop movement and shots, and all but windows stop sight, until one is opened."""

    walls: tuple[Run, ...] = ()
    windows: tuple[Run, ...] = ()
    doors: tuple[Run, ...] = ()
    open_doors: tuple[Run, ...] = ()

    def swung(self, doors: Iterable[Run]) -> "Barriers":
        """With each of these doors opened if it is shut, and shut if it is open."""
        now_open = {*self.open_doors} ^ {*doors}
        shut = {*self.doors, *self.open_doors} - now_open
        return self._replace(doors=tuple(sorted(shut)), open_doors=tuple(sorted(now_open)))

    def check(self) -> None:
        runs = [run for kind in self for run in kind]
        if (count := sum(len(run) // 2 - 1 for run in runs)) > MOST_SEGMENTS:
            raise MapError(f"The walls have {count:,} segments. The limit is {MOST_SEGMENTS:,}.")
        if (count := len(self.doors) + len(self.open_doors)) > MOST_DOORS:
            raise MapError(f"The map has {count:,} doors. The limit is {MOST_DOORS:,}.")
        length = sum(dist(each[:2], each[2:]) for run in runs for each in segments(run)) / UNIT
        if length > MOST_LENGTH:
            raise MapError(
                f"The walls are {length:,.0f} squares long in all. The limit is {MOST_LENGTH:,}."
            )


NO_BARRIERS = Barriers()


def run_from(numbers: Iterable[float]) -> Run:
    """
    >>> run_from([0, 2, 3.504, 2])
    (0, 200, 350, 200)
    """
    return tuple(round(number * UNIT) for number in numbers)


def in_squares(runs: Iterable[Run]) -> list[list[float]]:
    return [[number / UNIT for number in run] for run in runs]


def segments(run: Run) -> Iterator[Segment]:
    """Its straight pieces, but for any that has no length."""
    for (x1, y1), (x2, y2) in pairwise(zip(run[::2], run[1::2], strict=True)):
        if (x1, y1) != (x2, y2):
            yield x1, y1, x2, y2


def joined(pieces: Iterable[Segment]) -> Iterator[Run]:
    """Each segment goes on the run before it, if it starts where that ends."""
    run: list[int] = []
    for piece in pieces:
        if run and tuple(run[-2:]) != piece[:2]:
            yield tuple(run)
            run = []
        run += piece[2:] if run else piece
    if run:
        yield tuple(run)


def touch(a: Segment, b: Segment) -> bool:
    """Whether two segments have a point in common, if only an end.

    >>> touch((0, 0, 4, 4), (2, 2, 9, 0)), touch((0, 0, 4, 4), (5, 5, 9, 9))
    (True, False)
    """
    (ax, ay, bx, by), (cx, cy, dx, dy) = a, b
    run, rise = bx - ax, by - ay
    c_side, d_side = run * (cy - ay) - rise * (cx - ax), run * (dy - ay) - rise * (dx - ax)
    if c_side * d_side > 0:
        return False
    if c_side == d_side:  # both are on one line, or else the first has no length and meets nothing
        low, high = sorted([(ax, ay), (bx, by)])
        return low != high and min((cx, cy), (dx, dy)) <= high and max((cx, cy), (dx, dy)) >= low
    run, rise = dx - cx, dy - cy
    return (run * (ay - cy) - rise * (ax - cx)) * (run * (by - cy) - rise * (bx - cx)) <= 0


def how_far(ray: Segment, met: Segment) -> float:
    """The share of a ray that lies before a segment that it touches."""
    (ax, ay, bx, by), (cx, cy, dx, dy) = ray, met
    if across := (bx - ax) * (dy - cy) - (by - ay) * (dx - cx):
        return ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / across
    return min(dist((ax, ay), (cx, cy)), dist((ax, ay), (dx, dy))) / dist((ax, ay), (bx, by))


def squares_touched(segment: Segment) -> Iterator[tuple[int, int]]:
    """Every square that has a point of it, if only on an edge or at a corner.

    >>> list(squares_touched((50, 50, 100, 60)))
    [(0, 0), (1, 0)]
    """
    (x1, y1), (x2, y2) = sorted([segment[:2], segment[2:]])
    for column in range((x1 - 1) // UNIT, x2 // UNIT + 1):
        # Heights are kept as multiples of 1 / run.
        if run := x2 - x1:
            ends = max(x1, column * UNIT), min(x2, (column + 1) * UNIT)
            top, bottom = sorted(y1 * run + (x - x1) * (y2 - y1) for x in ends)
        else:
            top, bottom, run = y1, y2, 1
        for row in range((top - 1) // (run * UNIT), bottom // (run * UNIT) + 1):
            yield column, row
