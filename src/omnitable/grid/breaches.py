"""Gaps made in the drawn walls of a map."""

from collections.abc import Iterator
from fractions import Fraction

from omnitable.grid.barriers import UNIT, Barriers, Run, Segment, joined, segments
from omnitable.grid.squares import Square

Box = tuple[int, int, int, int]  # left, top, right and bottom


def breached(barriers: Barriers, first: Square, last: Square) -> Barriers:
    """Without the walls and windows inside a block of squares. Those along its edge stay.

    A door is never cut, since a chart knows it by its whole line. One in the block is opened.

    >>> breached(Barriers(walls=((100, 0, 100, 300),)), Square(0, 1), Square(1, 1)).walls
    ((100, 0, 100, 100), (100, 200, 100, 300))
    """
    box = first.x * UNIT, first.y * UNIT, (last.x + 1) * UNIT, (last.y + 1) * UNIT
    walls, windows = (
        tuple(part for run in runs for part in _cut(run, box))
        for runs in (barriers.walls, barriers.windows)
    )
    doors = [run for run in barriers.doors if _cut(run, box) != [run]]
    cut = barriers._replace(walls=walls, windows=windows)
    return cut.swung(doors) if doors else cut


def _cut(run: Run, box: Box) -> list[Run]:
    whole = list(segments(run))
    left = [part for segment in whole for part in _outside(segment, box)]
    return [run] if left == whole else list(joined(left))


def _outside(segment: Segment, box: Box) -> Iterator[Segment]:
    x1, y1, x2, y2 = segment
    enters, leaves = Fraction(0), Fraction(1)
    for start, end, low, high in ((x1, x2, box[0], box[2]), (y1, y2, box[1], box[3])):
        if start != end:
            near, far = sorted(Fraction(edge - start, end - start) for edge in (low, high))
            enters, leaves = max(enters, near), min(leaves, far)
        elif not low < start < high:
            leaves = Fraction(0)
    if enters >= leaves:
        yield segment
        return
    a, b = ((round(x1 + (x2 - x1) * t), round(y1 + (y2 - y1) * t)) for t in (enters, leaves))
    if a != (x1, y1):
        yield x1, y1, *a
    if b != (x2, y2):
        yield *b, x2, y2
