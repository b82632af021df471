"""How much of the barriers is known to someone who has seen only some squares."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise, product
from typing import NamedTuple

from omnitable.grid.barriers import UNIT, Segment, touch
from omnitable.grid.layouts import DIRECTIONS, Layout, Owned

_HALF = UNIT // 2


class _Piece(NamedTuple):
    """The part of a segment that lies in one quarter of a square."""

    segment: int  # its place in the layout
    number: int  # along the segment
    ends: Segment


def clipped(layout: Layout, seen: Callable[[int, int], bool]) -> Iterator[Owned]:
    """The stretches that lie in those squares, or that fence them in from half a square outside."""
    pieces = _pieces_of(layout)
    known = {piece for at in pieces.nearby if seen(*at) for piece in pieces.known_from(*at)}
    in_order = enumerate(sorted(known))
    for _, group in groupby(in_order, lambda each: (each[1].segment, each[1].number - each[0])):
        stretch = [piece for _, piece in group]
        owner, _ = layout.segments[stretch[0].segment]
        yield owner, (*stretch[0].ends[:2], *stretch[-1].ends[2:])


class _Pieces:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._known: dict[tuple[int, int], list[_Piece]] = {}
        self._inside: dict[tuple[int, int], list[_Piece]] = {}
        self._on_edge: dict[tuple[int, int], list[_Piece]] = {}
        for place, (_, segment) in enumerate(layout.segments):
            for number, ends in enumerate(_cut(segment)):
                middle = ends[0] + ends[2], ends[1] + ends[3]  # doubled
                xs, ys = ({(n - 1) // (2 * UNIT), n // (2 * UNIT)} for n in middle)
                squares = [*product(xs, ys)]
                filed = self._inside if len(squares) == 1 else self._on_edge
                for square in squares:
                    filed.setdefault(square, []).append(_Piece(place, number, ends))
        around = ((x + dx, y + dy) for x, y in self._inside for dx, dy in DIRECTIONS)
        self.nearby = {*self._inside, *self._on_edge, *around}

    def known_from(self, x: int, y: int) -> list[_Piece]:
        if (x, y) not in self._known:
            own = [*self._inside.get((x, y), ()), *self._on_edge.get((x, y), ())]
            self._known[x, y] = [*own, *self._fencing(x, y)]
        return self._known[x, y]

    def _fencing(self, x: int, y: int) -> Iterator[_Piece]:
        """A square is on the side of a wall that its centre is, so the wall may be in the next."""
        layout, eye_x, eye_y = self._layout, x * UNIT + _HALF, y * UNIT + _HALF
        shut_off = [way for way in DIRECTIONS if (x, y, *way) in layout.across_steps]
        near = layout.within(max(0, x - 1), y - 1, x + 2, y + 2) if shut_off else ()
        for dx, dy in shut_off:
            for piece in self._inside.get((x + dx, y + dy), ()):
                (x1, y1, x2, y2), (_, whole) = piece.ends, layout.segments[piece.segment]
                if max(abs(x1 + x2 - 2 * eye_x), abs(y1 + y2 - 2 * eye_y)) > 2 * UNIT:
                    continue
                # Not its very ends, where a wall behind the one in front would meet it.
                rays = (
                    (eye_x, eye_y, round(x1 + (x2 - x1) * share), round(y1 + (y2 - y1) * share))
                    for share in (0.2, 0.8)
                )
                others = [other for _, other in near if other != whole]
                if any(not any(touch(ray, other) for other in others) for ray in rays):
                    yield piece


_pieces_of = lru_cache(maxsize=8)(_Pieces)


def _cut(segment: Segment) -> list[Segment]:
    """At every line of the grid, and halfway between them.

    >>> _cut((80, 0, 160, 0))
    [(80, 0, 100, 0), (100, 0, 150, 0), (150, 0, 160, 0)]
    """
    x1, y1, x2, y2 = segment
    shares = {0.0, 1.0}
    for start, end in ((x1, x2), (y1, y2)):
        lines = range((min(start, end) // _HALF + 1) * _HALF, max(start, end), _HALF)
        shares |= {(line - start) / (end - start) for line in lines}
    points = [
        (round(x1 + (x2 - x1) * each), round(y1 + (y2 - y1) * each)) for each in sorted(shares)
    ]
    return [(*start, *end) for start, end in pairwise(points) if start != end]
