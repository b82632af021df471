"""Doors. One among the barriers fills no square, so the squares on its two sides name it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, dist, floor

from omnitable.grid.barriers import UNIT, Run, segments
from omnitable.grid.blocking import Blocker, MapBlockers
from omnitable.grid.layouts import WALL, WINDOW, Layout
from omnitable.grid.squares import Square
from omnitable.grid.tiles import Rows, Tile
from omnitable.grid.tracing import SCALE, centre

SWUNG: dict[str, Tile] = {Tile.DOOR: Tile.OPEN_DOOR, Tile.OPEN_DOOR: Tile.DOOR}
_NEIGHBOURS = ((0, -1), (-1, 0), (1, 0), (0, 1))
_REACH = 1.5 * SCALE  # from a creature's centre to the far edge of the next square


class Doorways:
    """A map's doors, of both kinds, as they stand."""

    def __init__(self, rows: Rows, partitions: MapBlockers | None) -> None:
        self._rows, self._partitions = rows, partitions
        self._numbers = _names(partitions.layout, len(rows[0]), len(rows)) if partitions else {}
        now_open = partitions.open if partitions else ()
        self.open = {square: number in now_open for square, number in self._numbers.items()}
        for y, row in enumerate(rows):
            if Tile.DOOR in row or Tile.OPEN_DOOR in row:
                signs = ((x, sign) for x, sign in enumerate(row) if sign in SWUNG)
                self.open |= {Square(x, y): sign == Tile.OPEN_DOOR for x, sign in signs}

    def named_by(self, square: Square) -> Run:
        assert self._partitions
        return self._partitions.layout.doors[self._numbers[square]]

    def naming(self, door: Square) -> frozenset[Square]:
        drawn = {at: n for at, n in self._numbers.items() if self._rows[at.y][at.x] not in SWUNG}
        return frozenset({door, *(at for at, n in drawn.items() if n == drawn.get(door))})

    def at_hand(self, own: Sequence[Square], near: Sequence[Square]) -> list[Square]:
        """Those of a creature's squares, and of some near it, that name a door in its reach."""
        assert self._partitions
        return [
            square
            for square in (*own, *near)
            if square in self._numbers and self._rows[square.y][square.x] not in SWUNG
            if any(_at_hand(self._partitions, self._numbers[square], each) for each in own)
        ]

    def behind(
        self, door: Square, own: Sequence[Square], near: Sequence[Square]
    ) -> Iterator[Square]:
        """Those of a creature's neighbouring squares that a door keeps it from, if it is shut."""
        if self._rows[door.y][door.x] == Tile.DOOR:
            yield door
        elif self._partitions and not self.open[door]:
            steps, number = self._partitions.layout.across_steps, self._numbers[door]
            for (x, y), to in product(own, near):
                owners = steps.get((x, y, to.x - x, to.y - y), set())
                if number in owners and owners.isdisjoint((WALL, WINDOW)):
                    yield to


@lru_cache(maxsize=16)
def _names(layout: Layout, width: int, height: int) -> dict[Square, int]:
    """The number of the door that each square names. Every door has one before any has two."""

    def free(squares: list[Square]) -> list[Square]:
        return [s for s in squares if 0 <= s.x < width and 0 <= s.y < height and s not in names]

    names: dict[Square, int] = {}
    sides = [list(_sides(door)) for door in layout.doors]
    for number, squares in enumerate(sides):
        nearby = [Square(x + dx, y + dy) for x, y in squares[:2] for dx, dy in _NEIGHBOURS]
        names |= dict.fromkeys(free(squares + nearby)[:1], number)
    for number, squares in enumerate(sides):
        names |= dict.fromkeys(free(squares), number)
    return names


def _at_hand(partitions: MapBlockers, number: int, square: Square) -> bool:
    """Whether some of a door is in or next to a square, with no other barrier in between."""
    layout, passes, here = partitions.layout, partitions.open | {number}, centre(square)
    near = layout.within(max(0, square.x - 1), square.y - 1, square.x + 2, square.y + 2)
    others = Blocker([segment for owner, segment in near if owner not in passes])
    handles = ((x * SCALE, y * SCALE) for x, y, _, _ in _along(layout.doors[number], 0.5))
    return any(
        max(abs(x - here[0]), abs(y - here[1])) < _REACH
        and not others.stops(here, (round(x), round(y)))
        for x, y in handles
    )


def _sides(door: Run) -> Iterator[Square]:
    for x, y, dx, dy in _along(door, 0.6):
        for side in (0.45, -0.45):
            yield Square(floor(x + dy * side), floor(y - dx * side))


def _along(door: Run, spacing: float) -> Iterator[tuple[float, float, float, float]]:
    """Points spread evenly over a door, in squares, each with the way that the door runs."""
    for segment in segments(door):
        x1, y1, x2, y2 = (number / UNIT for number in segment)
        length = dist((x1, y1), (x2, y2))
        count, dx, dy = ceil(length / spacing), (x2 - x1) / length, (y2 - y1) / length
        for n in range(count):
            way = (n + 0.5) * length / count
            yield x1 + dx * way, y1 + dy * way, dx, dy
