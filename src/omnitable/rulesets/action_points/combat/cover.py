"""Being against cover, from which one can peek or fire blind, and being in smoke."""

from functools import lru_cache

from msgspec.structs import replace

from omnitable.engine.map.space import squares_of
from omnitable.grid import Board, Line, Square, Tile
from omnitable.grid.tiles import SHELTER
from omnitable.rulesets.action_points.sheets import Creature, Fight

PEEK_AP = 2


def in_cover(fight: Fight, me: Creature) -> bool:
    """With no map, the player's word is taken."""
    if not (fight.board and me.at):
        return True
    return _is_sheltered(fight.board, me.at, me.sheet.size)


@lru_cache(maxsize=4096)
def _is_sheltered(board: Board, at: Square, size: int) -> bool:
    beside = (board[square] for square in board.around(at, size))
    return any(tile in SHELTER for tile in beside) or board.by_a_barrier(at, size)


def in_smoke(fight: Fight, target: Creature | Square) -> bool:
    board = fight.board
    squares = [target] if isinstance(target, Square) else squares_of(fight, target)
    return board is not None and all(board[each] is Tile.SMOKE for each in squares)


def through_smoke(fight: Fight, line: Line, target: Creature | Square) -> Line:
    """The map lets a neighbour be seen in smoke, and this game does not."""
    unseen = line.sight and line.distance == 1 and in_smoke(fight, target)
    return replace(line, sight=False) if unseen else line
