"""How far a power reaches and where a blast can land, in the games that count in metres."""

from omnitable.engine.arguments import UNSTATED, Described
from omnitable.engine.errors import Refused
from omnitable.engine.offers import Targets
from omnitable.engine.space import USUAL_RANGE, on_map
from omnitable.engine.state import AnyCreature, AnyFight
from omnitable.grid import Board, Line, Square

FURTHEST_OFFERED = 30  # metres; a further square can still be typed


def usual_distance(reach: int) -> int:
    """With no map, a power's target is in range unless the command says otherwise."""
    return min(USUAL_RANGE, reach)


def require_range(means: str, reach: int, line: Line) -> None:
    if line.distance > reach:
        raise Refused(f"{means} reaches {reach} m, and that is {line.distance} m away.")


def line_to_blast(fight: AnyFight, me: AnyCreature, centre: Square, stated: Described) -> Line:
    board = on_map(fight, centre)
    assert me.at
    if stated != UNSTATED:
        raise Refused("On a map, range and cover come from where things stand.")
    if not _can_land(board, centre):
        raise Refused(f"Nothing can land at {centre}.")
    return board.line(me.at, centre, me.sheet.size)


def cover_from_blast(board: Board, centre: Square, creature: AnyCreature) -> int:
    """Cover counts from where a blast lands, which is how it gets round a barricade."""
    assert creature.at
    return board.line(centre, creature.at, 1, creature.sheet.size).cover


def landing_places(board: Board, me: AnyCreature, reach: int) -> Targets:
    def find() -> list[Square]:
        assert me.at
        near = board.exposed(me.at, me.sheet.size, min(reach, FURTHEST_OFFERED))
        return [square for square in near if _can_land(board, square)]

    return Targets("target", "square", find, "There is nowhere for it to land.")


def _can_land(board: Board, square: Square) -> bool:
    return board[square].walkable or bool(board[square].cover)
