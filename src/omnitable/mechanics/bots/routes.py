"""How far it is from one square to others, for a bot that opens doors and goes round locks."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import repeat

from msgspec import Struct
from msgspec.structs import replace

from omnitable.engine.map.locks import known_locks, with_doors_open
from omnitable.engine.map.space import filled
from omnitable.engine.state.fight import AnyFight
from omnitable.grid import Board, Square
from omnitable.grid.by_square import BySquare

FAR = 10_000

Squares = frozenset[Square]
Field = Mapping[Square, int]  # the steps from each square to one goal

NOWHERE: Squares = frozenset()


class Ways(Struct, frozen=True):
    """The map as a team would cross it. Creatures move, so they are left out."""

    board: Board
    locks: Squares = NOWHERE
    objects: Squares = NOWHERE

    def fields(self, goals: Iterable[Square], size: int) -> list[Field]:
        return [_field(self, goal, size) for goal in goals] or [{}]

    def steps(self, goals: Iterable[Square], size: int, squares: list[Square]) -> list[int]:
        """From each of those squares to the nearest goal, or `FAR`."""
        columns = [map(field.get, squares, repeat(FAR)) for field in self.fields(goals, size)]
        return [*map(min, repeat(FAR), *columns)]

    def steps_from(self, goals: Iterable[Square], size: int) -> Field:
        """As `steps`, for goals that stay the same long enough for it to be worth keeping."""
        return _to_the_nearest(self, frozenset(goals), size)

    def region(self, at: Square) -> Squares:
        """All that can be walked to from a square."""
        for region in (regions := _regions(self)):
            if at in region:
                return region
        regions.append(frozenset({at, *self.opened().reach(at, 1, self.objects - {at}).cost}))
        return regions[-1]

    def opened(self) -> Board:
        return with_doors_open(self.board, self.locks)

    def unlocked(self, door: Square | None = None) -> "Ways":
        """As it would be without that door's lock, or without any."""
        return replace(self, locks=self.locks - self.board.same_door(door) if door else NOWHERE)


def ways_of(fight: AnyFight, team: str) -> Ways:
    """The party takes a door to be unlocked until it learns otherwise."""
    assert fight.board
    if not (fight.objects or fight.locks):
        return Ways(fight.board)
    locks = fight.locks & known_locks(fight) if team == fight.scene.party else fight.locks
    shut = frozenset([door for door in locks if fight.board.doors.get(door) is False])
    return Ways(fight.board, shut, filled(fight))


@lru_cache(maxsize=32)
def _regions(ways: Ways) -> list[Squares]:
    return []


@lru_cache(maxsize=256)
def _to_the_nearest(ways: Ways, goals: Squares, size: int) -> Field:
    fields = ways.fields(goals, size)
    return BySquare(lambda square: min([field.get(square, FAR) for field in fields]))


@lru_cache(maxsize=512)
def _field(ways: Ways, goal: Square, size: int) -> Field:
    opened = ways.opened()
    near = (goal, *opened.around(goal, radius=size))
    start = next((each for each in near if opened.fits(each, size)), goal)
    return opened.reach(start, size, ways.objects - {start}).cost
