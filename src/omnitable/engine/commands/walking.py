"""`move` and `door` with no fight on. They are the same in every game, and stand in for its own."""

from collections.abc import Sequence

from omnitable.engine.combat.exploring import require_unstuck, walk_together
from omnitable.engine.commands.doors import swinging
from omnitable.engine.commands.verbs import FREE, Doing, Plan, Verb, special_verb
from omnitable.engine.map.space import Destination, walk
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square


@special_verb(exploring=True)
def move(fight: AnyFight, me: AnyCreature, square: Destination) -> Doing:
    """Walk any distance. Under fog, the walk stops where an enemy comes into view."""
    require_unstuck(fight, me)
    route = walk(fight, me, square, limit=1)
    play = yield Plan(path=route.path)
    walk_together(play, {me: route})


@special_verb(exploring=True, deeds=["action"])
def door(fight: AnyFight, me: AnyCreature, square: Square) -> Doing:
    """Open or shut a door next to you."""
    return swinging(fight, me, square, FREE)


WALKING = move, door


def creature_verbs(fight: AnyFight) -> Sequence[Verb]:
    """What a creature's line may say now."""
    if not fight.exploring:
        return fight.rules.verbs
    replaced = {verb.name for verb in WALKING}
    return [*WALKING, *(verb for verb in fight.rules.verbs if verb.name not in replaced)]
