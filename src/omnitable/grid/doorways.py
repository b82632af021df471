"""Doors. One among the barriers fills no square, so the squares on its two sides name it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, dist

from omnitable.grid.barriers import UNIT, Run, segments
from omnitable.grid.blocking import Blocker, MapBlockers
from omnitable.grid.geometry.base import Geometry
from omnitable.grid.layouts import WALL, WINDOW, Layout
from omnitable.grid.squares import Square
from omnitable.grid.tiles import Rows, Tile

SWUNG: dict[str, Tile] = {Tile.DOOR: Tile.OPEN_DOOR, Tile.OPEN_DOOR: Tile.DOOR}
_REACH = 1.5 * UNIT  # from a creature's centre to the far edge of the next square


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
            for at, to in product(own, near):
                owners = steps.get((at, to), set())
                if number in owners and owners.isdisjoint((WALL, WINDOW)):
                    yield to


@lru_cache(maxsize=16)
def _names(layout: Layout, width: int, height: int) -> dict[Square, int]:
    """The number of the door that each square names. Every door has one before any has two."""

    def free(squares: list[Square]) -> list[Square]:
        return [s for s in squares if 0 <= s.x < width and 0 <= s.y < height and s not in names]

    names: dict[Square, int] = {}
    geometry = layout.geometry
    sides = [list(_sides(geometry, door)) for door in layout.doors]
    for number, squares in enumerate(sides):
        nearby = [geometry.step(each, way) for each in squares[:2] for way in geometry.sides]
        names |= dict.fromkeys(free(squares + nearby)[:1], number)
    for number, squares in enumerate(sides):
        names |= dict.fromkeys(free(squares), number)
    return names


def _at_hand(partitions: MapBlockers, number: int, square: Square) -> bool:
    """Whether some of a door is in or next to a square, with no other barrier in between."""
    geometry, layout, passes = partitions.geometry, partitions.layout, partitions.open | {number}
    here, (across, down) = geometry.centre(square), geometry.stretch
    others = Blocker([each for owner, each in layout.near(square, radius=1) if owner not in passes])
    points = _along(layout.doors[number], 0.5)
    return any(
        geometry.length(x - here[0], y - here[1]) < _REACH
        and not others.stops(here, (round(x / 10) * 10, round(y / 10) * 10))
        for x, y in ((x * UNIT * across, y * UNIT * down) for x, y, _, _ in points)
    )


def _sides(geometry: Geometry, door: Run) -> Iterator[Square]:
    for x, y, dx, dy in _along(door, 0.6):
        for side in (0.45, -0.45):
            yield geometry.under(x + dy * side, y - dx * side)


def _along(door: Run, spacing: float) -> Iterator[tuple[float, float, float, float]]:
    """Points spread evenly over a door, in squares, each with the way that the door runs."""
    for segment in segments(door):
        x1, y1, x2, y2 = (number / UNIT for number in segment)
        length = dist((x1, y1), (x2, y2))
        count, dx, dy = ceil(length / spacing), (x2 - x1) / length, (y2 - y1) / length
        for n in range(count):
            way = (n + 0.5) * length / count
            yield x1 + dx * way, y1 + dy * way, dx, dy
