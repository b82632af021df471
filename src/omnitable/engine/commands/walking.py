"""`move` and `door` with no fight on. They are the same in every game, and stand in for its own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated

from omnitable.engine.combat.exploring import as_planned_by, require_unstuck, walk_together
from omnitable.engine.combat.secrecy import objects_known
from omnitable.engine.commands.arguments import Named
from omnitable.engine.commands.doors import swinging
from omnitable.engine.commands.getting_away import get_away
from omnitable.engine.commands.interacting import interact
from omnitable.engine.commands.surrender import surrender
from omnitable.engine.commands.verbs import FREE, Doing, Plan, Verb, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import (
    Destination,
    Route,
    barred,
    has_room,
    on_map,
    walk,
    within_reach,
)
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.objects import SceneObject
from omnitable.grid import Square, Tile

# The party may set out for one that has gone since it last looked.
Remembered = Annotated[
    SceneObject, Named("object", lambda fight, me: {**objects_known(fight), **fight.objects})
]


@special_verb(exploring=True)
def move(fight: AnyFight, me: AnyCreature, square: Destination) -> Doing:
    """Walk any distance, or up to a shut door. Under fog, you stop when an enemy comes in view."""
    require_unstuck(fight, me)
    plan = as_planned_by(fight, [me])
    route = _way_to(plan, plan.creatures[me.id], square)
    play = yield Plan(path=route.path)
    walk_together(play, {me: route})


@special_verb(exploring=True, deeds=["action"])
def door(fight: AnyFight, me: AnyCreature, square: Square) -> Doing:
    """Open or shut a door next to you."""
    return swinging(fight, me, square, FREE)


@special_verb(exploring=True)
def approach(fight: AnyFight, me: AnyCreature, object: Remembered) -> Doing:
    """Walk up to an object, by the shortest way."""
    require_unstuck(fight, me)
    on_map(fight)
    plan, size = as_planned_by(fight, [me]), me.sheet.size
    object = fight.objects.get(object.id, object)  # under fog, where the party last saw it
    assert me.at and object.square
    if within_reach(fight, object, me.at, size):
        raise Refused(f"{me.name} is already next to {object.name}.")
    beside = partial(within_reach, plan, object, size=size)
    if not (route := _up_to(plan, plan.creatures[me.id], object.square, beside)):
        raise Refused(f"{me.name} has no way through to {object.name}.")
    play = yield Plan(path=route.path)
    walk_together(play, {me: route})


WALKING = move, door, approach


def verbs_of(rules: AnyRuleset) -> tuple[Verb, ...]:
    """A creature's: the game's own, and those that every game has."""
    return (*rules.verbs, interact, surrender, get_away)


def creature_verbs(fight: AnyFight) -> Sequence[Verb]:
    """What a creature's line may say now."""
    if not fight.exploring:
        return verbs_of(fight.rules)
    replaced = {verb.name for verb in WALKING}
    return [*WALKING, *(verb for verb in verbs_of(fight.rules) if verb.name not in replaced)]


def _way_to(fight: AnyFight, me: AnyCreature, to: Destination) -> Route:
    if isinstance(to, Square) and fight.board and on_map(fight, to)[to] is Tile.UNSEEN:
        raise Refused(f"{to} has not been explored. Go to the edge of the fog, and look.")
    try:
        return walk(fight, me, to, limit=1)
    except Refused:
        if isinstance(to, Square) and (route := _up_to_door(fight, me, to)):
            return route
        raise


def _up_to_door(fight: AnyFight, me: AnyCreature, door: Square) -> Route | None:
    """The shortest walk that brings a shut door within reach."""
    board, size = fight.board, me.sheet.size
    if not (board and me.at) or board.doors.get(door, True):
        return None
    return _up_to(fight, me, door, lambda square: door in board.doors_in_reach(square, size))


def _up_to(
    fight: AnyFight, me: AnyCreature, goal: Square, beside: Callable[[Square], bool]
) -> Route | None:
    board, size = on_map(fight), me.sheet.size
    assert me.at
    reach = fight.rules.ground(board, me).reach(me.at, size, barred(fight, me))
    near = [
        square
        for square in (goal, *board.around(goal, radius=size + 1))
        if square in reach.cost and has_room(fight, me, square) and beside(square)
    ]
    if not near or me.at in near:
        return None
    end = min(near, key=reach.cost.__getitem__)
    return Route(reach.path(end), reach.cost[end])
