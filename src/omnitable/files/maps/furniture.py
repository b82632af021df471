"""The outlines of a drawn map's furniture, as squares of cover."""

from collections.abc import Iterable
from itertools import pairwise
from math import dist

from omnitable.grid import Board, Square, Tile

Point = tuple[float, float]
Outline = list[Point]

LARGEST = 5  # squares across. Some exporters list whole rooms among their objects.
_WIDEST_GAP = 0.1  # between the ends of an outline that is closed


def squares_filled(outline: Outline, board: Board) -> list[Square]:
    """Those whose middles it holds or, if it is too slim for that, the one at its own middle.

    None unless it is closed, and small enough to be furniture.

    >>> table = [(0, 0), (2, 0), (2, 1), (0, 1), (0, 0)]
    >>> [str(each) for each in squares_filled(table, Board.parse("..."))]
    ['A1', 'B1']
    """
    if len(outline) < 4 or dist(outline[0], outline[-1]) > _WIDEST_GAP:
        return []
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*outline, strict=True))
    if max(right - left, bottom - top) > LARGEST:
        return []
    geometry = board.geometry
    first, last, spare = geometry.under(left, top), geometry.under(right, bottom), geometry.overhang
    near = (
        Square(x, y)
        for y in range(first.y - spare, last.y + spare + 1)
        for x in range(first.x - spare, last.x + spare + 1)
    )
    inside = [each for each in near if _holds(outline, *geometry.middle(each))]
    squares = inside or [geometry.under((left + right) / 2, (top + bottom) / 2)]
    return [each for each in squares if 0 <= each.x < board.width and 0 <= each.y < board.height]


def with_cover(board: Board, furniture: Iterable[list[Square]]) -> Board:
    """Nobody can stand on cover, so the squares at a door are left clear."""
    squares = (each for squares in furniture for each in squares if each not in board.doors)
    return board.changed(dict.fromkeys(squares, Tile.MID_COVER))


def _holds(outline: Outline, x: float, y: float) -> bool:
    """A ray from a point inside crosses the outline an odd number of times."""
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]])
    )
    return crossings % 2 == 1
