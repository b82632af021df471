"""What barriers stop: rays and steps.

Whatever touches a barrier is stopped by it, so nothing slips through where two of them meet.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from omnitable.grid import tracing
from omnitable.grid.barriers import UNIT, Barriers, Segment, how_far, touch
from omnitable.grid.layouts import WINDOW, Owned, Step, layout_of
from omnitable.grid.squares import Square
from omnitable.grid.tracing import INSET, SCALE, Point, centre

_FINER = UNIT // SCALE


class Blocker:
    """A few segments that stop one kind of ray. Points are in the tenths of `tracing`."""

    def __init__(self, segments: list[Segment]) -> None:
        self._segments = segments

    def stops(self, start: Point, end: Point) -> bool:
        ray, segments = _finer(start, end), self._segments
        for place, segment in enumerate(segments):
            if touch(ray, segment):
                # What stops one ray is likely to stop the next.
                segments[0], segments[place] = segment, segments[0]
                return True
        return False

    def met(self, start: Point, end: Point) -> list[Point]:
        """Each place where a ray meets a barrier, nearest first."""
        ray, (x, y), (to_x, to_y) = _finer(start, end), start, end
        shares = sorted([how_far(ray, each) for each in self._segments if touch(ray, each)])
        places = [(round(x + (to_x - x) * each), round(y + (to_y - y) * each)) for each in shares]
        return list(dict.fromkeys(places))


class Blockers(NamedTuple):
    """The barriers that matter to the lines of one question."""

    sight: Blocker
    effect: Blocker
    corners: Callable[..., tuple[Point, ...]]


class MapBlockers:
    """All of a map's barriers, with its doors as they stand."""

    def __init__(self, barriers: Barriers) -> None:
        now_open = set(barriers.open_doors)
        doors = tuple(sorted({*barriers.doors, *now_open}))
        self.layout = layout_of(barriers.walls, barriers.windows, doors)
        self.open = frozenset(number for number, door in enumerate(doors) if door in now_open)
        self.clear = self.open | {WINDOW}  # whose segments can be seen through
        self._corners: dict[tuple[Square, int], tuple[Point, ...]] = {}

    def barred(self) -> Iterator[Step]:
        steps = self.layout.across_steps.items()
        return (step for step, owners in steps if not owners <= self.open)

    def bar(self, step: Step, windows: bool = True) -> bool:
        passes = self.open if windows else self.clear
        return not passes.issuperset(self.layout.across_steps.get(step, ()))

    def corners(self, at: Square, size: int = 1) -> tuple[Point, ...]:
        """A creature's corners. Its centre stands in for one that is beyond a barrier."""
        if size == 1 and at not in self.layout.by_square:
            return tracing.corners(at)
        if (at, size) not in self._corners:
            middle, near = centre(at, size), self.layout.within(*at, at.x + size, at.y + size)
            stops = Blocker([segment for owner, segment in near if owner not in self.open]).stops
            corners = tracing.corners(at, size)
            self._corners[at, size] = tuple(middle if stops(middle, c) else c for c in corners)
        return self._corners[at, size]

    def around(self, at: Square, radius: int) -> Blockers | None:
        """Those within some steps of a square, or None if there are none."""
        x, y = at
        block = max(0, x - radius), y - radius, x + radius + 1, y + radius + 1
        return self._screens(self.layout.within(*block))

    def between(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> Blockers | None:
        """Those that some ray between two creatures might touch, or None if there are none."""
        size = max(a_size, b_size)
        (x, y), (to_x, to_y) = (a, b) if a.y <= b.y else (b, a)
        run, rise = to_x - x, to_y - y
        left, right = min(x, to_x), max(x, to_x) + size
        # No ray leaves the ground that the larger of them would sweep in sliding to the other.
        spans = []
        for row in range(rise + size):
            if rise:
                first, last = max(0, row - size) * run, min(rise, row + 1) * run
                first, last = (first, last) if run > 0 else (last, first)
                left, right = x + first // rise, x - -last // rise + size
            spans.append((y + row, left, right))
        near = self.layout.along(spans)
        return self._screens(_in_the_lane(near, x, y, run, rise, size)) if near else None

    def _screens(self, near: Iterable[Owned]) -> Blockers | None:
        standing = [each for each in near if each[0] not in self.open]
        if not standing:
            return None
        sight = Blocker([segment for owner, segment in standing if owner != WINDOW])
        return Blockers(sight, Blocker([segment for _, segment in standing]), self.corners)


def _in_the_lane(near: set[Owned], x: int, y: int, run: int, rise: int, size: int) -> list[Owned]:
    """Without those that lie wholly to one side of a sliding creature's corners."""
    half = size * UNIT // 2
    x, y, half = x * UNIT + half, y * UNIT + half, half - INSET * _FINER
    wide, middle = half * (abs(run) + abs(rise)), run * y - rise * x
    left, right = x + min(0, run) * UNIT - half, x + max(0, run) * UNIT + half
    top, bottom = y - half, y + rise * UNIT + half
    kept = []
    for owned in near:
        x1, y1, x2, y2 = owned[1]
        one, other = run * y1 - rise * x1 - middle, run * y2 - rise * x2 - middle
        aside = one > wide < other or one < -wide > other
        if not (aside or x1 < left > x2 or x1 > right < x2 or y1 < top > y2 or y1 > bottom < y2):
            kept.append(owned)
    return kept


def _finer(start: Point, end: Point) -> Segment:
    return start[0] * _FINER, start[1] * _FINER, end[0] * _FINER, end[1] * _FINER
