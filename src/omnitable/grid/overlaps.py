"""Lines that are drawn on top of one another: a door or a window cuts what lies under it."""

from collections.abc import Iterable
from itertools import product
from math import dist

from omnitable.grid.barriers import Barriers, Run, Segment, joined, segments, squares_touched
from omnitable.grid.squares import MapError

# In hundredths of a square.
_ASIDE = 15  # how far to one side a line may lie and still be under an opening
_ROUNDING = 1.5  # a line that overlaps an opening by less only meets its end
_SLIVER = 25  # what is left of an opening is wall if it is shorter

_MOST_PAIRS = 500_000
_MOST_PASSES = 5

_Point = tuple[int, int]


def without_overlaps(drawn: Barriers) -> Barriers:
    """Doors cut windows, both cut walls, and a longer opening cuts a shorter one of its kind.

    >>> cut = without_overlaps(Barriers(walls=((0, 0, 300, 0),), doors=((100, 0, 200, 0),)))
    >>> cut.walls
    ((0, 0, 100, 0), (200, 0, 300, 0))
    """
    # A piece that joins a wall to one opening may lie under another, so it may take a few passes.
    for _ in range(_MOST_PASSES):
        if (cut := _cut(drawn)) == drawn:
            break
        drawn = cut
    return drawn


def _cut(drawn: Barriers) -> Barriers:
    openings = _Openings()
    doors = openings.place([*drawn.open_doors, *drawn.doors])
    windows = openings.place(drawn.windows)
    walls = [part for run in _distinct(drawn.walls) for part in openings.cut(run)]
    now_open = set(drawn.open_doors)
    return Barriers(
        tuple(_distinct(walls + openings.slivers)),
        tuple(part for parts in windows.values() for part in parts),
        tuple(sorted(part for run in doors.keys() - now_open for part in doors[run])),
        tuple(sorted(part for run in doors.keys() & now_open for part in doors[run])),
    )


class _Openings:
    """Those placed so far, filed by square."""

    def __init__(self) -> None:
        self.slivers: list[Run] = []
        self._near: dict[tuple[int, int], list[Segment]] = {}
        self._pairs = 0

    def place(self, runs: Iterable[Run]) -> dict[Run, list[Run]]:
        """What is left of each, in the order given."""
        left: dict[Run, list[Run]] = {run: [] for run in _distinct(runs)}
        for run in sorted(left, key=_length, reverse=True):
            for part in self.cut(run):
                if part != run and _length(part) < _SLIVER:
                    self.slivers.append(part)
                else:
                    left[run].append(part)
                    self._file(part)
        return left

    def cut(self, run: Run) -> list[Run]:
        if not self._near:
            return [run]
        whole = list(segments(run))
        pieces = [piece for segment in whole for piece in self._left_of(segment)]
        return [run] if pieces == whole else list(joined(pieces))

    def _left_of(self, segment: Segment) -> list[Segment]:
        near = {each for at in squares_touched(segment) for each in self._near.get(at, ())}
        pieces = [segment]
        for opening in sorted(near):
            self._pairs += len(pieces)
            pieces = [part for piece in pieces for part in _outside(piece, opening)]
        if self._pairs > _MOST_PAIRS:
            raise MapError("Too many walls, windows and doors are drawn on top of one another.")
        return pieces

    def _file(self, run: Run) -> None:
        for segment in segments(run):
            x1, y1, x2, y2 = segment
            shifts = product((-_ASIDE, _ASIDE), repeat=2)
            edges = ((x1 + dx, y1 + dy, x2 + dx, y2 + dy) for dx, dy in shifts)
            for square in {square for edge in edges for square in squares_touched(edge)}:
                self._near.setdefault(square, []).append(segment)


def _outside(line: Segment, opening: Segment) -> list[Segment]:
    """The parts of a line that are not under an opening, joined to its ends to leave no gap."""
    (x, y, to_x, to_y), length = opening, dist(opening[:2], opening[2:])
    dx, dy = (to_x - x) / length, (to_y - y) / length
    start, end = line[:2], line[2:]
    # Each end of the line, as how far along the opening it is and how far to one side.
    (along, aside), (to_along, to_aside) = (
        ((at_x - x) * dx + (at_y - y) * dy, (at_y - y) * dx - (at_x - x) * dy)
        for at_x, at_y in (start, end)
    )
    run, rise = to_along - along, to_aside - aside
    beyond = max(along, to_along) < _ROUNDING or min(along, to_along) > length - _ROUNDING
    if beyond or abs(rise) > abs(run) / 2:
        return [line]
    (enters, first), (leaves, last) = sorted(
        [(-along / run, (x, y)), ((length - along) / run, (to_x, to_y))]
    )
    if any(abs(aside + rise * share) > _ASIDE for share in (max(0, enters), min(1, leaves))):
        return [line]

    def at(share: float) -> _Point:
        at_x, at_y = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
        return at_x, at_y

    slack = _ROUNDING / abs(run)
    before = (*start, *at(max(0, enters)), *first) if enters > -slack else ()
    after = (*last, *at(min(1, leaves)), *end) if leaves < 1 + slack else ()
    return [*segments(before), *segments(after)]


def _distinct(runs: Iterable[Run]) -> list[Run]:
    """The first of any that are the same, whichever end they were drawn from."""
    found: dict[Run, Run] = {}
    for run in runs:
        backwards = tuple(n for point in zip(run[-2::-2], run[::-2], strict=True) for n in point)
        found.setdefault(min(run, backwards), run)
    return list(found.values())


def _length(run: Run) -> float:
    return sum(dist(each[:2], each[2:]) for each in segments(run))
