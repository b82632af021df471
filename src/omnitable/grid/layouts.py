"""Where a map's barriers are, filed by square, so that each question meets only a few of them."""

from functools import cached_property, lru_cache

from omnitable.grid.barriers import MOST_SEGMENTS, Run, Segment, segments, touch
from omnitable.grid.geometry.base import Geometry
from omnitable.grid.squares import Square

WALL, WINDOW = -1, -2  # Whom a segment belongs to, unless it is a door's number.

Runs = tuple[Run, ...]
Owned = tuple[int, Segment]  # in the points of the geometry

Step = tuple[Square, Square]  # from a square to its neighbour


class Layout:
    """It is the same whichever doors are open, so using a door files nothing afresh."""

    def __init__(self, geometry: Geometry, walls: Runs, windows: Runs, doors: Runs) -> None:
        self.geometry, self.doors = geometry, doors
        owned = [*((WALL, run) for run in walls), *((WINDOW, run) for run in windows)]
        owned += enumerate(doors)
        self.segments = [
            (owner, geometry.as_points(each)) for owner, run in owned for each in segments(run)
        ]

    @cached_property
    def by_square(self) -> dict[tuple[int, int], list[Owned]]:
        filed: dict[tuple[int, int], list[Owned]] = {}
        for owned in self.segments:
            for square in _squares_touched(self.geometry, owned[1]):
                filed.setdefault(square, []).append(owned)
        return filed

    @cached_property
    def across_steps(self) -> dict[Step, set[int]]:
        """Whose segments lie across the way from one square's centre to the next."""
        found: dict[Step, set[int]] = {}
        for owner, segment in self.segments:
            for step in _steps_across(self.geometry, segment):
                found.setdefault(step, set()).add(owner)
        return found

    @cached_property
    def _in_rows(self) -> dict[int, int]:
        """Bit 0 is the column left of the map, which a ragged edge reaches into."""
        masks: dict[int, int] = {}
        for x, y in self.by_square:
            if x >= -1:
                masks[y] = masks.get(y, 0) | 1 << x + 1
        return masks

    def near(self, at: Square, size: int = 1, radius: int = 0) -> set[Owned]:
        """All that touch a creature's squares or those some steps from it, and perhaps more."""
        (x, y), far = at, radius + self.geometry.overhang * size
        return self.along(
            [(row, x - far, x + size + far) for row in range(y - far, y + size + far)]
        )

    def along(self, spans: list[tuple[int, int, int]]) -> set[Owned]:
        """All that touch these parts of rows: each is a y, its first x and one past its last."""
        in_rows, filed = self._in_rows, self.by_square
        found: set[Owned] = set()
        for y, left, right in spans:
            columns = in_rows.get(y, 0) & (2 << right) - (1 << max(0, left + 1))
            while columns:
                x = columns.bit_length() - 1
                columns ^= 1 << x
                found.update(filed[x - 1, y])
        return found


layout_of = lru_cache(maxsize=16)(Layout)


# A chart gains a few segments at a time, so what is known of each is kept for its next layout.
@lru_cache(maxsize=MOST_SEGMENTS)
def _squares_touched(geometry: Geometry, segment: Segment) -> tuple[tuple[int, int], ...]:
    return tuple(geometry.touched(segment))


@lru_cache(maxsize=MOST_SEGMENTS)
def _steps_across(geometry: Geometry, segment: Segment) -> tuple[Step, ...]:
    found = set()
    for x, y in _squares_touched(geometry, segment):
        for line, step in _steps_from(geometry, x, y):
            if touch(line, segment):
                found |= {step, (step[1], step[0])}
    return tuple(found)


@lru_cache(maxsize=64)  # segments that follow one another share their squares
def _steps_from(geometry: Geometry, x: int, y: int) -> list[tuple[Segment, Step]]:
    here, centre = Square(x, y), geometry.centre
    return [(centre(here) + centre(to), (here, to)) for to in geometry.neighbours(here)]
