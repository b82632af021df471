"""Locked doors, and which of them the party knows to be locked."""

from functools import lru_cache

from omnitable.engine.errors import Refused
from omnitable.engine.map.space import on_map
from omnitable.engine.state.fight import AnyFight
from omnitable.grid import Board, Square


def doorway(fight: AnyFight, door: Square) -> frozenset[Square]:
    """Every square that names this door. One that is drawn as a line has several."""
    board = on_map(fight, door)
    if door not in board.doors:
        raise Refused(f"There is no door at {door}.")
    return board.same_door(door)


def is_locked(fight: AnyFight, door: Square) -> bool:
    """A lock holds only while its door is there, and shut."""
    return door in fight.locks and fight.board is not None and fight.board.doors.get(door) is False


def lock(fight: AnyFight, door: Square) -> None:
    """Shut it first."""
    fight.locks |= doorway(fight, door)


def unlock(fight: AnyFight, door: Square) -> None:
    fight.locks -= on_map(fight).same_door(door)


def learn_of_lock(fight: AnyFight, door: Square) -> None:
    """The party has found out whether it is locked."""
    squares, known = on_map(fight).same_door(door), fight.known.locks
    fight.known = fight.known._replace(locks=known - squares | squares & fight.locks)


def known_locks(fight: AnyFight) -> frozenset[Square]:
    """Those that the party has tried, and those whose object it has seen."""
    board, known = fight.board, fight.known
    if board is None or fight.secrecy.fog:
        return known.locks
    doors = (each.door for each in fight.objects.values() if each.door and not each.hidden)
    return known.locks.union(*map(board.same_door, doors)) & fight.locks


@lru_cache(maxsize=64)
def with_doors_open(board: Board, locks: frozenset[Square]) -> Board:
    """All but those that are locked."""
    opened = board.opened()
    for door in sorted(locks):
        if opened.doors.get(door):
            opened = opened.swung(door)
    return opened
