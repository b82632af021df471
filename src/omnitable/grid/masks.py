"""Sets of a map's squares as bit masks, with bit `y * width + x` for each."""

from functools import lru_cache

from omnitable.grid.geometry import Geometry
from omnitable.grid.squares import Square
from omnitable.grid.tiles import Rows, Tile


def of_signs(rows: Rows, signs: str) -> list[int]:
    """A mask for each row.

    >>> of_signs(("#..", ".##"), "#")
    [1, 6]
    """
    digits = str.maketrans({tile.value: "1" if tile in signs else "0" for tile in Tile})
    return [int(row.translate(digits)[::-1], 2) for row in rows]


def from_rows(rows: list[int], width: int) -> int:
    while len(rows) > 1:  # in pairs, or each row would copy all those before it
        pairs = zip(rows[::2], [*rows[1::2], 0], strict=False)
        rows, width = [low | high << width for low, high in pairs], 2 * width
    return rows[0]


def grown(geometry: Geometry, mask: int, width: int, height: int) -> int:
    """These squares and all their neighbours."""
    found = mask
    for shift, squares in _shifts(geometry, width, height).items():
        found |= (mask & squares) << shift if shift > 0 else (mask & squares) >> -shift
    return found


@lru_cache(maxsize=8)
def _shifts(geometry: Geometry, width: int, height: int) -> dict[int, int]:
    """How many bits away a neighbour can be, and the squares that have one there."""
    columns, rows = geometry.period[:2]
    found: dict[int, int] = {}
    for first in (Square(x, y) for x in range(columns) for y in range(rows)):
        for dx, dy in ((x - first.x, y - first.y) for x, y in geometry.neighbours(first)):
            row = sum(1 << x for x in range(first.x, width, columns) if 0 <= x + dx < width)
            alike = [row * (y % rows == first.y and 0 <= y + dy < height) for y in range(height)]
            found[dx + dy * width] = found.get(dx + dy * width, 0) | from_rows(alike, width)
    return found
