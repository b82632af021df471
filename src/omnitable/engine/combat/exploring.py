"""Walks with no fight on. They go a square at a time, and whatever is met on the way stops them."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from omnitable.engine.combat.secrecy import chart, glance, glimpse, sighted
from omnitable.engine.combat.time_passing import walk_on
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import (
    Route,
    barred,
    in_the_way,
    object_in_the_way,
    on_map,
    squares_of,
    standing_on,
)
from omnitable.engine.map.trigger_areas import entered
from omnitable.engine.map.walks import Walk
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import has_fled, is_object, on_no_side
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square


def why_stuck(fight: AnyFight, me: AnyCreature) -> str | None:
    """What keeps it from walking. Lying prone does not, since it has time to get up."""
    rules = fight.rules
    if not rules.conscious(me):
        return f"{me.name} is down, and cannot move."
    if has_fled(me) or rules.roles.fled in me.effects or (fight.board and not me.at):
        return f"{me.name} has fled, and is not here."
    for id, status in fight.scene.forbidding.get("move", {}).items():
        if id in me.effects and id != rules.roles.prone:
            return f"{me.name} is {status.name.lower()}, and cannot move."
    return None if rules.has_speed(fight, me) else f"{me.name} has no speed, and cannot move."


def require_unstuck(fight: AnyFight, me: AnyCreature) -> None:
    if reason := why_stuck(fight, me):
        raise Refused(reason)


def as_planned_by(fight: AnyFight, walkers: Sequence[AnyCreature]) -> AnyFight:
    """A copy to find ways in. If the party's went round one unseen, that would give them away."""
    plan = fight.copy()
    if all(each.team == fight.scene.party for each in walkers):
        seen = sighted(fight).union(each.id for each in walkers)
        plan.creatures = {id: each for id, each in plan.creatures.items() if id in seen}
    return plan


def walk_together(play: AnyPlay, routes: Mapping[AnyCreature, Route]) -> None:
    """Each takes a step in turn, until all have arrived or one of them has cause to stop."""
    fight = play.fight
    for me in routes:
        _get_up(play, me)
    walks = {me: Walk(play, me, "walks", route) for me, route in routes.items()}
    chart(fight, _take_steps(play, routes, walks))
    _make_room(fight, walks)
    for me, walk in walks.items():
        if squares := len(walk.path) - 1 if walk.path else routes[me].length:
            fight.rules.displaced(play, me, squares)
            walk_on(play, me, squares)


def _get_up(play: AnyPlay, me: AnyCreature) -> None:
    fight = play.fight
    if (prone := fight.rules.roles.prone) in me.effects:
        fight.rules.clear(play, me, fight.scene.statuses[prone])
        play.note("{who} gets up.", who=me)


def _take_steps(
    play: AnyPlay, routes: Mapping[AnyCreature, Route], walks: Mapping[AnyCreature, Walk]
) -> int:
    """Gives a mask of the ground that the party saw on the way."""
    fight = play.fight
    at_first, caught, ground = sighted(fight), set(), 0
    for squares in zip_longest(*(route.path for route in routes.values())):
        for me, square in zip(routes, squares, strict=True):
            if square is None:
                continue
            if _is_stopped_short(play, me, square, last=square == routes[me].path[-1]):
                return ground
            walks[me].step(square)
            seen, in_sight = _look_round(fight, me)
            ground |= in_sight
            if _stops_at_the_sight(play, me, [each for each in seen if each.id not in at_first]):
                return ground
            if fight.triggers and any(entered(fight, me, walks[me].path[-2:])):
                caught.add(me)
            if me in caught and not in_the_way(fight, me, square):
                return ground
    return ground


def _is_stopped_short(play: AnyPlay, me: AnyCreature, square: Square, last: bool) -> bool:
    """The party plans by what it knows, so its way may lead into a wall, or someone unseen."""
    fight, squares = play.fight, squares_of(play.fight, me, square)
    assert me.at
    passable = fight.rules.ground(on_map(fight), me).can_step(me.at, square, me.sheet.size)
    if not passable or object_in_the_way(fight, me, square):
        play.note("{who} finds the way shut.", who=me)
        return True
    for other in standing_on(fight, squares):
        if is_object(other):
            continue
        if other.team != me.team and (last or not barred(fight, me).isdisjoint(squares)):
            other.hidden = False
            play.note("{who} finds {target} in the way.", who=me, target=other)
            return True
    return False


def _look_round(fight: AnyFight, me: AnyCreature) -> tuple[list[AnyCreature], int]:
    if me.team == fight.scene.party:
        return glance(fight, me)
    glimpse(fight, me)
    return [], 0


def _stops_at_the_sight(play: AnyPlay, me: AnyCreature, newly_seen: list[AnyCreature]) -> bool:
    fight = play.fight
    foes = [each for each in newly_seen if _threatens(fight, each)]
    if not foes or (me.at and in_the_way(fight, me, me.at)):  # nobody stops on a friend's square
        return False
    play.note("{who} sees {foes}, and stops.", who=me, foes=foes)
    return True


def _threatens(fight: AnyFight, other: AnyCreature) -> bool:
    return other.team != fight.scene.party and fight.rules.stands(other) and not on_no_side(other)


def _make_room(fight: AnyFight, walks: Mapping[AnyCreature, Walk]) -> None:
    """Those who were stopped as they passed a friend fall back along their way."""
    while crowded := [
        walk for me, walk in walks.items() if walk.path[1:] and in_the_way(fight, me, walk.path[-1])
    ]:
        crowded[-1].step_back()
