"""What a square can hold, and what each thing stops."""

from enum import StrEnum


class Tile(StrEnum):
    """A kind of square. Its value is the sign that draws it."""

    FLOOR = "."
    WALL = "#"
    LOW_COVER = "1"
    MID_COVER = "2"
    HIGH_COVER = "3"
    DIFFICULT = "~"
    GLASS = "g"
    SMOKE = "s"
    DOOR = "+"
    OPEN_DOOR = "/"
    UNSEEN = "?"  # only on a chart. It cannot be entered, and stops nothing else.

    @property
    def cover(self) -> int:
        """1 to 3 for a cover square, and 0 for anything else."""
        return COVER.get(self, 0)

    @property
    def walkable(self) -> bool:
        return self not in NO_ENTRY


Rows = tuple[str, ...]
"""A map as one string of signs for each row."""

COVER: dict[str, int] = {Tile.LOW_COVER: 1, Tile.MID_COVER: 2, Tile.HIGH_COVER: 3}

# Sets of tiles are strings of their signs, the quickest thing to test a row's signs against.
WALLS = Tile.DOOR + Tile.WALL
SHELTER = COVER | dict.fromkeys(WALLS, 3)  # the cover that one can be tucked behind
STOPS_SIGHT = Tile.SMOKE + WALLS
STOPS_EFFECT = Tile.GLASS + WALLS
OBSTACLES = "".join(COVER) + STOPS_EFFECT  # From the slightest to the most solid.
NO_ENTRY = OBSTACLES + Tile.UNSEEN
