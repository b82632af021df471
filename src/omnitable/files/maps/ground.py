"""The cells that lie over a drawn map, whatever their shape."""

from itertools import count

from omnitable.engine.errors import Unusable
from omnitable.grid import Board, Shape, Square, Tile
from omnitable.grid.drawing import MAX_SIDE
from omnitable.grid.geometry import GEOMETRIES


def bare_ground(width: int, height: int, shape: Shape) -> Board:
    """The fewest columns and rows that reach across a drawing of that many squares.

    A cell whose centre is past its edge is a wall, or it would lead round the drawing's own.

    >>> bare_ground(3, 2, "hex").rows
    ('...', '...')
    """
    geometry = GEOMETRIES[shape]

    def reach(axis: int, *squares: Square) -> float:
        return max(corner[axis] for each in squares for corner in geometry.outline(each))

    columns = 1 + next(x for x in count() if reach(0, Square(x, 0), Square(x, 1)) >= width)
    rows = 1 + next(y for y in count() if reach(1, Square(0, y), Square(1, y)) >= height)
    if max(columns, rows) > MAX_SIDE:
        raise Unusable(
            f"It takes {columns} x {rows} cells of that shape. A map is at most {MAX_SIDE} x"
            f" {MAX_SIDE}."
        )

    def sign(column: int, row: int) -> str:
        if column < columns - 1 and row < rows - 1:
            return Tile.FLOOR
        x, y = geometry.middle(Square(column, row))
        return Tile.FLOOR if x <= width and y <= height else Tile.WALL

    signs = ("".join(sign(x, y) for x in range(columns)) for y in range(rows))
    return Board(tuple(signs), shape=shape)
