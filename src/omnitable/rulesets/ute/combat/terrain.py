"""Ways across the map, and the obstacles that give cover."""

from functools import lru_cache

from omnitable.engine.errors import Refused
from omnitable.engine.map.space import Route, has_room, on_map, reachable, squares_of, walk
from omnitable.engine.state.events import Moved
from omnitable.grid import Board, Square
from omnitable.rulesets.ute.sheets import Creature, Fight, Play


def travel(play: Play, me: Creature, route: Route) -> None:
    play.emit(Moved(me, "moves", [me.at, *route.path] if me.at else [], route.length))
    me.at = route.path[-1] if route.path else None
    me.effects.pop("in-cover", None)


def way_to(
    fight: Fight, me: Creature, target: Creature, reach: int, limit: int
) -> tuple[Square, ...]:
    """The shortest walk, of `limit` at most, that brings the target within `reach`."""
    board, sizes = on_map(fight), (me.sheet.size, target.sheet.size)
    assert target.at
    for square in reachable(fight, me, limit) if limit else ():
        near = board.geometry.distance(square, target.at, *sizes) <= reach and has_room(
            fight, me, square
        )
        if near and board.line(square, target.at, *sizes).effect:
            return walk(fight, me, square, limit).path
    raise Refused(f"{me.name} cannot get to {target.name} in {limit} m.")


@lru_cache(maxsize=4096)
def by_an_obstacle(board: Board, at: Square, size: int) -> bool:
    """Cover squares, walls, glass and closed doors all serve."""
    in_the_open = all(board[square].walkable for square in board.around(at, size))
    return not in_the_open or board.by_a_barrier(at, size, windows=True)


def at_the_edge(fight: Fight, me: Creature) -> bool:
    board = on_map(fight)
    columns, rows = (0, board.width - 1), (0, board.height - 1)
    return any(x in columns or y in rows for x, y in squares_of(fight, me))
