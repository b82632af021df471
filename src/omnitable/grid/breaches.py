"""Gaps made in the drawn walls of a map."""

from collections.abc import Collection, Iterator
from itertools import groupby

from omnitable.grid.barriers import Barriers, Run, Segment, joined, segments
from omnitable.grid.clipping import pieces_of
from omnitable.grid.geometry import Geometry
from omnitable.grid.squares import Square


def breached(geometry: Geometry, barriers: Barriers, squares: Collection[Square]) -> Barriers:
    """Without the walls and windows inside some squares. Those along their outer edge stay.

    A door is never cut, since a chart knows it by its whole line. One among them is opened.

    >>> from omnitable.grid.geometry import SQUARES
    >>> breached(SQUARES, Barriers(walls=((100, 0, 100, 300),)), [Square(0, 1), Square(1, 1)]).walls
    ((100, 0, 100, 100), (100, 200, 100, 300))
    """
    gap = frozenset(squares)
    walls, windows = (
        tuple(part for run in runs for part in _cut(geometry, run, gap))
        for runs in (barriers.walls, barriers.windows)
    )
    doors = [run for run in barriers.doors if _cut(geometry, run, gap) != [run]]
    cut = barriers._replace(walls=walls, windows=windows)
    return cut.swung(doors) if doors else cut


def _cut(geometry: Geometry, run: Run, gap: frozenset[Square]) -> list[Run]:
    whole = list(segments(run))
    left = [part for segment in whole for part in _outside(geometry, segment, gap)]
    return [run] if left == whole else list(joined(left))


def _outside(geometry: Geometry, drawn: Segment, gap: frozenset[Square]) -> Iterator[Segment]:
    segment = geometry.as_points(drawn)
    if gap.isdisjoint(geometry.touched(segment)):
        yield drawn
        return
    for inside, pieces in groupby(pieces_of(geometry, segment), lambda each: gap >= {*each[1]}):
        if not inside:
            stretch = [ends for ends, _ in pieces]
            yield geometry.as_drawn((*stretch[0][:2], *stretch[-1][2:]))
