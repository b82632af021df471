"""Attacking a creature, and aiming at one."""

from msgspec.structs import replace

from omnitable.engine.commands.verbs import Doing, Plan, attack_verb, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import USUAL_RANGE
from omnitable.engine.state.aside import is_object
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Modifier
from omnitable.grid import Line, Square
from omnitable.rulesets.legends.combat import hands
from omnitable.rulesets.legends.combat.actions import ACTION
from omnitable.rulesets.legends.combat.cover import line_of_attack
from omnitable.rulesets.legends.combat.defense import defense
from omnitable.rulesets.legends.combat.objects import break_object, object_at
from omnitable.rulesets.legends.combat.strikes import Strike, weapon_strike
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.weapons import Weapon

CALLED = 12  # added to the defense
_CALLED = {part: Modifier(f"{part.capitalize()} shot", CALLED) for part in ("head", "arm", "leg")}


def strike_at(
    fight: Fight,
    me: Creature,
    target: Creature,
    weapon: Weapon,
    line: Line,
    aimed: bool,
    part: str | None = None,
    acted: bool | None = None,
) -> Strike:
    called = [_CALLED[part]] if part else []
    against = defense(fight, me, target, line, weapon, *called, acted=acted)
    strike = weapon_strike(fight, me, weapon, against, line.distance, aimed)
    if part is None:
        return strike
    remark = f"{strike.remark} {part} shot".lstrip()
    return replace(strike, head=part == "head", remark=remark)


@attack_verb
def attack(
    fight: Fight,
    me: Creature,
    target: Creature | Square,
    *,
    weapon: Weapon | None = None,
    head: bool = False,
    arm: bool = False,
    leg: bool = False,
    stated: Described = UNSTATED,
) -> Doing:
    """Shoot or strike. The roll must beat the target's Defense Value: a tie misses."""
    used = hands.wielded(me, weapon)
    part = called_part(head, arm, leg)
    if isinstance(target, Square):
        if part:
            raise Refused(f"An object has no {part}.")
        return break_object(fight, me, used, object_at(fight, me, target, stated))
    return _attack_creature(fight, me, target, used, part, stated)


def _attack_creature(
    fight: Fight,
    me: Creature,
    target: Creature,
    weapon: Weapon,
    part: str | None,
    stated: Described,
) -> Doing:
    line = line_of_attack(fight, me, target, stated, USUAL_RANGE if weapon.is_gun else 1)
    aimed = hands.aiming_at(me, target.id)
    require_in_reach(me, target, weapon, line)
    if part and not weapon.is_gun:
        raise Refused(f"Only a shot can be called at the {part}.")
    require_aim(target, part, aimed)
    strike = strike_at(fight, me, target, weapon, line, aimed, part)
    play = yield Plan(ACTION, target, line, forecast=strike.forecast)
    if strike.land(play, me, target):
        cripple(play, target, part)


def called_part(head: bool, arm: bool, leg: bool) -> str | None:
    if head + arm + leg > 1:
        raise Refused("A shot is at the head, an arm or a leg, and not more than one.")
    return "head" if head else "arm" if arm else "leg" if leg else None


def require_in_reach(me: Creature, target: Creature, weapon: Weapon, line: Line) -> None:
    if not weapon.is_gun and line.distance > weapon.reach:
        raise Refused(f"{target.name} is out of {me.name}’s reach.")


def require_aim(target: Creature, part: str | None, aimed: bool) -> None:
    if part and is_object(target):
        raise Refused(f"An object has no {part}.")
    if part in ("arm", "leg") and not aimed:
        raise Refused(f"A shot at the {part} needs an action to aim at {target.name} first.")


def cripple(play: Play, target: Creature, part: str | None) -> None:
    if part == "arm":
        hands.disarm(play, target)
    elif part == "leg":
        target.effects["prone"] = Effect()
        play.note("{who} falls.", "status", who=target)


@special_verb(on_objects=True)
def aim(
    fight: Fight, me: Creature, target: Creature | Square, *, stated: Described = UNSTATED
) -> Doing:
    """Aim until your turn ends: for a sniper rifle's full damage, or to shoot an arm or a leg."""
    hands.gun_in_hand(me)
    if isinstance(target, Square):
        thing = object_at(fight, me, target, stated)
        play = yield Plan(ACTION, area=[target])
        hands.take_aim(play, me, thing.name)
    else:
        play = yield Plan(ACTION, target, line_of_attack(fight, me, target, stated))
        hands.take_aim(play, me, target)
