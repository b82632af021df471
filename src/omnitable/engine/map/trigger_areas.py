"""Which triggers a way across the map sets off. A plan never asks, so no preview gives one away."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from omnitable.engine.map.space import squares_of
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.triggers import Trigger
from omnitable.grid import Square


def entered(
    fight: AnyFight, me: AnyCreature, path: Sequence[Square]
) -> Iterator[tuple[int, Trigger]]:
    """Each armed area that it steps into, and with which step. `path` begins with its start."""
    areas = [each for each in fight.triggers.values() if each.armed and each.squares]
    if not areas or me.team != fight.scene.party:
        return
    places = (squares_of(fight, me, square) for square in path)
    for steps, (here, there) in enumerate(pairwise(places), 1):
        for each in areas:
            if each.squares.isdisjoint(here) and not each.squares.isdisjoint(there):
                yield steps, each
