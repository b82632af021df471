"""Drones act on their owner's bonus action, and turrets fire as their owner's turn ends."""

from contextlib import suppress
from functools import partial

from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described, close_with
from omnitable.engine.map.space import Route, steps_between, walk
from omnitable.grid import Line, Square
from omnitable.rulesets.ute.combat import budget
from omnitable.rulesets.ute.combat.hands import in_hand
from omnitable.rulesets.ute.combat.health import conscious
from omnitable.rulesets.ute.combat.reactions import once_answered
from omnitable.rulesets.ute.combat.strikes import Strike, line_of_fire, require_present
from omnitable.rulesets.ute.combat.terrain import travel, way_to
from omnitable.rulesets.ute.combat.truces import break_truce, holds_fire
from omnitable.rulesets.ute.powers.deployment import deployed_by
from omnitable.rulesets.ute.sheets import Creature, Fight, Play

_STAYS = Route((), 0)


@special_verb(deeds=["power"])
def drone(
    fight: Fight, me: Creature, target: Creature | Square, *, stated: Described = UNSTATED
) -> Doing:
    """Send your drone to a square, or at an enemy, which it closes on and attacks."""
    device = next(iter(deployed_by(fight, me, automatic=False)), None)
    if device is None:
        raise Refused(f"{me.name} has no drone deployed.")
    budget.require_free_to(fight, device, "action")
    if isinstance(target, Square):
        return _send(fight, device, target)
    return _set_on(fight, me, device, target, stated)


def _send(fight: Fight, device: Creature, square: Square) -> Doing:
    speed = budget.speed(fight, device)
    route = walk(fight, device, square, speed)
    if route.length > speed:
        raise Refused(f"That is {route.length} m, and {device.name} moves {speed} m.")
    play = yield Plan(budget.BONUS, area=route.path)
    travel(play, device, route)


def _set_on(
    fight: Fight, me: Creature, device: Creature, target: Creature, stated: Described
) -> Doing:
    weapon, speed, route = in_hand(device), budget.speed(fight, device), _STAYS
    require_present(target)
    budget.require_free_to(fight, device, "attack")
    there = device.copy()
    if steps_between(fight, device, target) > weapon.reach:
        path = way_to(fight, device, target, weapon.reach, speed)
        route, there.at = Route(path, len(path)), path[-1]
    mover = device if target is device else there
    line = line_of_fire(fight, mover, target, stated, 1, weapon.reach + speed)
    strike = Strike.by_weapon(fight, device, target, line.cover > 0)
    play = yield Plan(
        budget.BONUS, target, area=route.path, forecast=strike.forecast, origin=device
    )
    close_with(fight, device, target, weapon.reach)
    if route.length:
        travel(play, device, route)
    break_truce(play, me)
    again = partial(_line, fight, device, target, weapon.reach)
    if once_answered(play, device, [target], line, again):
        strike.land(play)


def fire_turrets(play: Play, owner: Creature, named: Creature | None) -> None:
    """With no map, a turret shoots only an enemy that is named as being in range."""
    fight = play.fight
    turrets = deployed_by(fight, owner, automatic=True)
    for turret in turrets if turrets and not holds_fire(fight, owner.team) else ():
        if budget.can_attack(fight, turret) and (found := _mark(fight, turret, named)):
            target, line = found
            again = partial(_line, fight, turret, target, in_hand(turret).reach)
            if once_answered(play, turret, [target], line, again):
                Strike.by_weapon(fight, turret, target, line.cover > 0).land(play)


def _mark(fight: Fight, turret: Creature, named: Creature | None) -> tuple[Creature, Line] | None:
    """The nearest enemy. Among equals it is the one named, or else the first in the encounter."""
    weapon = in_hand(turret)
    seen = [c for c in fight.creatures.values() if fight.board and not is_secret(fight, c)]
    candidates = [named, *seen] if named and named.id in fight.creatures else seen
    for target in sorted(candidates, key=lambda each: steps_between(fight, turret, each)):
        if target.team != turret.team and conscious(target) and not target.aside:
            with suppress(Refused):
                return target, _line(fight, turret, target, weapon.reach)
    return None


def _line(fight: Fight, device: Creature, target: Creature, reach: int) -> Line:
    return line_of_fire(fight, device, target, UNSTATED, 1, reach)
