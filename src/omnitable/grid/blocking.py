"""What barriers stop: rays and steps.

Whatever touches a barrier is stopped by it, so nothing slips through where two of them meet.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from omnitable.grid.barriers import UNIT, Barriers, Segment, how_far, touch
from omnitable.grid.geometry.base import Geometry, Point
from omnitable.grid.layouts import WINDOW, Owned, Step, layout_of
from omnitable.grid.squares import Square

_SAME_PLACE = UNIT // 10  # where a ray meets two barriers within this, it has met one


class Blocker:
    """A few segments that stop one kind of ray."""

    def __init__(self, segments: list[Segment]) -> None:
        self._segments = segments

    def stops(self, start: Point, end: Point) -> bool:
        ray, segments = start + end, self._segments
        for place, segment in enumerate(segments):
            if touch(ray, segment):
                # What stops one ray is likely to stop the next.
                segments[0], segments[place] = segment, segments[0]
                return True
        return False

    def met(self, start: Point, end: Point) -> list[Point]:
        """Each place where a ray meets a barrier, nearest first."""
        ray = start + end
        x, y, to_x, to_y = (each / _SAME_PLACE for each in ray)
        shares = sorted([how_far(ray, each) for each in self._segments if touch(ray, each)])
        places = [(round(x + (to_x - x) * each), round(y + (to_y - y) * each)) for each in shares]
        return [(x * _SAME_PLACE, y * _SAME_PLACE) for x, y in dict.fromkeys(places)]


class Blockers(NamedTuple):
    """The barriers that matter to the lines of one question."""

    sight: Blocker
    effect: Blocker
    corners: Callable[..., tuple[Point, ...]]


class MapBlockers:
    """All of a map's barriers, with its doors as they stand."""

    def __init__(self, geometry: Geometry, barriers: Barriers) -> None:
        self.geometry = geometry
        now_open = set(barriers.open_doors)
        doors = tuple(sorted({*barriers.doors, *now_open}))
        self.layout = layout_of(geometry, barriers.walls, barriers.windows, doors)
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
            return self.geometry.corners(at)
        if (at, size) not in self._corners:
            middle, near = self.geometry.centre(at, size), self.layout.near(at, size)
            stops = Blocker([segment for owner, segment in near if owner not in self.open]).stops
            corners = self.geometry.corners(at, size)
            self._corners[at, size] = tuple(middle if stops(middle, c) else c for c in corners)
        return self._corners[at, size]

    def around(self, at: Square, radius: int) -> Blockers | None:
        """Those within some steps of a square, or None if there are none."""
        return self._screens(self.layout.near(at, radius=radius))

    def between(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> Blockers | None:
        """Those that some ray between two creatures might touch, or None if there are none."""
        geometry, largest = self.geometry, max(a_size, b_size)
        (x, y), (to_x, to_y) = (a, b) if a.y <= b.y else (b, a)
        run, rise, more = to_x - x, to_y - y, geometry.overhang * largest
        x, y, size = x - more, y - more, largest + 2 * more
        left, right = min(x, x + run), max(x, x + run) + size
        # No ray leaves the ground that the larger of them would sweep in sliding to the other.
        spans = []
        for row in range(rise + size):
            if rise:
                first, last = max(0, row - size) * run, min(rise, row + 1) * run
                first, last = (first, last) if run > 0 else (last, first)
                left, right = x + first // rise, x - -last // rise + size
            spans.append((y + row, left, right))
        if not (near := self.layout.along(spans)):
            return None
        ends = geometry.centre(a, a_size) + geometry.centre(b, b_size)
        return self._screens(_in_the_lane(near, ends, _radius(geometry, largest)))

    def _screens(self, near: Iterable[Owned]) -> Blockers | None:
        standing = [each for each in near if each[0] not in self.open]
        if not standing:
            return None
        sight = Blocker([segment for owner, segment in standing if owner != WINDOW])
        return Blockers(sight, Blocker([segment for _, segment in standing]), self.corners)


@cache
def _radius(geometry: Geometry, size: int) -> int:
    """How far across or down from a creature's centre a ray of its can start."""
    (x, y), own = geometry.centre(Square(0, 0), size), geometry.footprint(Square(0, 0), size)
    return max(max(abs(a - x), abs(b - y)) for each in own for a, b in geometry.corners(each))


def _in_the_lane(near: set[Owned], middle_line: Segment, half: int) -> list[Owned]:
    """Without those that lie wholly to one side of a box that slides along a line."""
    x, y, to_x, to_y = middle_line
    run, rise = to_x - x, to_y - y
    wide, middle = half * (abs(run) + abs(rise)), run * y - rise * x
    left, right = min(x, to_x) - half, max(x, to_x) + half
    top, bottom = min(y, to_y) - half, max(y, to_y) + half
    kept = []
    for owned in near:
        x1, y1, x2, y2 = owned[1]
        one, other = run * y1 - rise * x1 - middle, run * y2 - rise * x2 - middle
        aside = one > wide < other or one < -wide > other
        if not (aside or x1 < left > x2 or x1 > right < x2 or y1 < top > y2 or y1 > bottom < y2):
            kept.append(owned)
    return kept
