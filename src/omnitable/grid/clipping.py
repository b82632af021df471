"""How much of the barriers is known to someone who has seen only some squares."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from omnitable.grid.barriers import UNIT, Segment, touch
from omnitable.grid.geometry.base import Geometry
from omnitable.grid.layouts import Layout, Owned
from omnitable.grid.squares import Square


class _Piece(NamedTuple):
    """The part of a segment that lies in one square, and goes about half way across it at most."""

    segment: int  # its place in the layout
    number: int  # along the segment
    ends: Segment


def clipped(layout: Layout, seen: Callable[[int, int], bool]) -> Iterator[Owned]:
    """The stretches that lie in those squares, or that fence them in from half a square outside."""
    pieces = _filed(layout)
    known = {piece for at in pieces.nearby if seen(*at) for piece in pieces.known_from(at)}
    in_order = enumerate(sorted(known))
    for _, group in groupby(in_order, lambda each: (each[1].segment, each[1].number - each[0])):
        stretch = [piece for _, piece in group]
        owner, _ = layout.segments[stretch[0].segment]
        yield owner, layout.geometry.as_drawn((*stretch[0].ends[:2], *stretch[-1].ends[2:]))


class _Pieces:
    def __init__(self, layout: Layout) -> None:
        self._layout, geometry = layout, layout.geometry
        self._known: dict[Square, list[_Piece]] = {}
        self._inside: dict[Square, list[_Piece]] = {}
        self._on_edge: dict[Square, list[_Piece]] = {}
        for place, (_, segment) in enumerate(layout.segments):
            for number, (ends, squares) in enumerate(pieces_of(geometry, segment)):
                filed = self._inside if len(squares) == 1 else self._on_edge
                for square in squares:
                    filed.setdefault(square, []).append(_Piece(place, number, ends))
        around = (each for square in self._inside for each in geometry.neighbours(square))
        self.nearby = {*self._inside, *self._on_edge, *around}

    def known_from(self, at: Square) -> list[_Piece]:
        if at not in self._known:
            own = [*self._inside.get(at, ()), *self._on_edge.get(at, ())]
            self._known[at] = [*own, *self._fencing(at)]
        return self._known[at]

    def _fencing(self, at: Square) -> Iterator[_Piece]:
        """A square is on the side of a wall that its centre is, so the wall may be in the next."""
        layout, geometry = self._layout, self._layout.geometry
        eye_x, eye_y = geometry.centre(at)
        shut_off = [to for to in geometry.neighbours(at) if (at, to) in layout.across_steps]
        near = layout.near(at, radius=1) if shut_off else ()
        for neighbour in shut_off:
            for piece in self._inside.get(neighbour, ()):
                (x1, y1, x2, y2), (_, whole) = piece.ends, layout.segments[piece.segment]
                if geometry.length((x1 + x2) / 2 - eye_x, (y1 + y2) / 2 - eye_y) > UNIT:
                    continue
                # Not its very ends, where a wall behind the one in front would meet it.
                rays = (
                    (eye_x, eye_y, round(x1 + (x2 - x1) * share), round(y1 + (y2 - y1) * share))
                    for share in (0.2, 0.8)
                )
                others = [other for _, other in near if other != whole]
                if any(not any(touch(ray, other) for other in others) for ray in rays):
                    yield piece


_filed = lru_cache(maxsize=8)(_Pieces)


def pieces_of(geometry: Geometry, segment: Segment) -> Iterator[tuple[Segment, list[Square]]]:
    """A segment cut at every edge and in between. Each piece is in one square, or between two."""
    x1, y1, x2, y2 = segment
    shares = sorted({0.0, 1.0, *geometry.cuts(segment)})
    points = [(round(x1 + (x2 - x1) * each), round(y1 + (y2 - y1) * each)) for each in shares]
    for (x, y), (to_x, to_y) in pairwise(points):
        if (x, y) != (to_x, to_y):
            yield (x, y, to_x, to_y), geometry.squares_at((x + to_x) / 2, (y + to_y) / 2)
