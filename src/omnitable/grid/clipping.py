"""How much of the barriers is known to someone who has seen only some squares."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from omnitable.grid.barriers import UNIT, Segment, touch
from omnitable.grid.geometry.base import Geometry
from omnitable.grid.layouts import Layout, Owned
from omnitable.grid.squares import Square


@lru_cache(maxsize=8)
def clipped(layout: Layout, width: int, height: int, mask: int) -> list[Owned]:
    """The stretches that lie in those squares, or that fence them in from half a square outside."""
    pieces, bits = _filed(layout), f"{mask:b}"[::-1].ljust(width * height, "0")
    on_map = (at for at in pieces.nearby if 0 <= at[0] < width and 0 <= at[1] < height)
    seen = [at for at in on_map if bits[at[1] * width + at[0]] == "1"]
    known = set[int]().union(*map(pieces.known_from, seen))
    firsts = sorted(number for number in known if number - 1 not in known)
    lasts = sorted(number for number in known if number + 1 not in known)
    ends, as_drawn = pieces.ends, layout.geometry.as_drawn
    return [
        (pieces.owned[first][0], as_drawn(ends[first][:2] + ends[last][2:]))
        for first, last in zip(firsts, lasts, strict=True)
    ]


class _Pieces:
    """Each lies in one square or on an edge. Those of a segment have numbers in an unbroken run."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.ends: dict[int, Segment] = {}
        self.owned: dict[int, Owned] = {}  # the whole of its segment
        self._known: dict[Square, list[int]] = {}
        self._inside: dict[Square, list[int]] = {}
        self._on_edge: dict[Square, list[int]] = {}
        for gaps, owned in enumerate(layout.segments):
            for ends, squares in pieces_of(layout.geometry, owned[1]):
                number = len(self.ends) + gaps
                self.ends[number], self.owned[number] = ends, owned
                filed = self._inside if len(squares) == 1 else self._on_edge
                for square in squares:
                    filed.setdefault(square, []).append(number)
        self._shut_off: dict[Square, list[Square]] = {}
        for here, there in layout.across_steps:
            if there in self._inside:
                self._shut_off.setdefault(here, []).append(there)
        self.nearby = [*{*self._inside, *self._on_edge, *self._shut_off}]

    def known_from(self, at: Square) -> list[int]:
        if (known := self._known.get(at)) is None:
            own = [*self._inside.get(at, ()), *self._on_edge.get(at, ())]
            known = self._known[at] = [*own, *self._fencing(at)]
        return known

    def _fencing(self, at: Square) -> Iterator[int]:
        """A square is on the side of a wall that its centre is, so the wall may be in the next."""
        if at not in self._shut_off:
            return
        geometry, near = self._layout.geometry, self._layout.near(at, radius=1)
        (eye_x, eye_y), length = geometry.centre(at), geometry.length
        for number in [each for there in self._shut_off[at] for each in self._inside[there]]:
            x1, y1, x2, y2 = self.ends[number]
            if length(x1 + x2 - 2 * eye_x, y1 + y2 - 2 * eye_y) > 2 * UNIT:
                continue
            whole = self.owned[number][1]
            # Not its very ends, where a wall behind the one in front would meet it.
            for share in (0.2, 0.8):
                ray = eye_x, eye_y, round(x1 + (x2 - x1) * share), round(y1 + (y2 - y1) * share)
                for _, other in near:
                    if other != whole and touch(ray, other):
                        break
                else:
                    yield number
                    break


_filed = lru_cache(maxsize=8)(_Pieces)


def pieces_of(geometry: Geometry, segment: Segment) -> Iterator[tuple[Segment, list[Square]]]:
    """A segment cut at every edge and in between. Each piece is in one square, or between two."""
    x1, y1, x2, y2 = segment
    shares = sorted({0.0, 1.0, *geometry.cuts(segment)})
    points = [(round(x1 + (x2 - x1) * each), round(y1 + (y2 - y1) * each)) for each in shares]
    for (x, y), (to_x, to_y) in pairwise(points):
        if (x, y) != (to_x, to_y):
            yield (x, y, to_x, to_y), geometry.squares_at((x + to_x) / 2, (y + to_y) / 2)
