"""Using a power. What each one does is in its data."""

from omnitable.engine.arguments import UNSTATED, Described
from omnitable.engine.errors import Refused
from omnitable.engine.events import Harm
from omnitable.engine.modifiers import Sum
from omnitable.engine.names import counted
from omnitable.engine.space import on_map, raise_smoke, standing_on
from omnitable.engine.state import Effect, Until
from omnitable.engine.verbs import Doing, Plan, verb
from omnitable.grid import Square
from omnitable.mechanics.blasts import said_to_be_caught
from omnitable.mechanics.powers import deliver, line_to_other, tell_of_use
from omnitable.mechanics.pushes import push_back
from omnitable.mechanics.targeting import (
    cover_from_blast,
    line_to_blast,
    require_range,
    usual_distance,
)
from omnitable.rulesets.action_points import firearms, hands
from omnitable.rulesets.action_points.afflictions import afflict
from omnitable.rulesets.action_points.cover import through_smoke
from omnitable.rulesets.action_points.health import conscious, layers, restore
from omnitable.rulesets.action_points.power_cards import Power
from omnitable.rulesets.action_points.sheets import Creature, Fight, Play
from omnitable.rulesets.action_points.strikes import (
    Strike,
    killed_meanwhile,
    ranged_defence,
    require_clear_shot,
)


@verb
def use(
    fight: Fight,
    me: Creature,
    power: Power,
    target: Creature | Square | None = None,
    *,
    also: str = "",
    stated: Described = UNSTATED,
) -> Doing:
    """Use a power. Most need a free hand, cannot be aimed, and score no headshots."""
    if reason := why_unavailable(me, power):
        raise Refused(reason)
    return deliver(
        fight, me, power, target, also, stated, blast=_blast, support=_support, attack=_bolt
    )


def why_unavailable(me: Creature, power: Power) -> str | None:
    if power.kind == "passive":
        return f"{power.name} is passive: it is always on."
    if power.kind != "firearm" and hands.hands_full(me):
        return f"{me.name} needs a free hand for {power.name}."
    if power.uses and not me.values[power.uses_left]:
        return f"{me.name} has no {power.name} left."
    if (cooling := me.effects.get(power.cooling)) and cooling.until:
        return f"{power.name} is ready again in {counted(cooling.until.turns, 'turn')}."
    return None


def _spend(me: Creature, power: Power) -> None:
    if power.uses:
        me.values[power.uses_left] -= 1
    if power.cooldown:
        me.effects[power.cooling] = Effect(Until(me.id, "start", power.cooldown))


def _support(
    fight: Fight, me: Creature, power: Power, target: Creature, stated: Described
) -> Doing:
    if target is not me:
        line = line_to_other(fight, me, target, power.reach, stated)
        require_clear_shot(me, target.name, through_smoke(fight, line, target)._replace(behind=0))
        require_range(power.name, power.reach, line)
    play = yield Plan(hands.ap(power.ap))
    _spend(me, power)
    tell_of_use(play, me, power, target)
    if "dead" in target.effects:  # to readied fire, as the power was declared
        return
    if power.barrier:
        full = target.maxima["barrier"] = max(target.maxima["barrier"], power.barrier)
        restore(play, target, power.name, "barrier", Sum("Full strength", full))
    if power.shields:
        restore(play, target, power.name, "shields", Sum(power.name, power.shields))


def _bolt(fight: Fight, me: Creature, power: Power, target: Creature, stated: Described) -> Doing:
    gun = hands.gun_in_hand(me) if power.kind == "firearm" else None
    if gun:
        usual = usual_distance(power.reach)
        line = firearms.line_of_fire(fight, me, gun, target, stated, usual)
        hands.require_rounds(me, gun, 1)
        strike = firearms.shot(me, gun, target, line.cover)._replace(
            means=power.name, damage=power.damage, versus=power.versus
        )
    else:
        line = line_to_other(fight, me, target, power.reach, stated)
        require_clear_shot(me, target.name, through_smoke(fight, line, target))
        strike = strike_with(me, power, target, line.cover)
    require_range(power.name, power.reach, line)
    play = yield Plan(hands.ap(power.ap), target, line, forecast=strike.forecast)
    _spend(me, power)
    if gun:
        me.values[gun.ammo] -= 1
    if killed_meanwhile(play, me, target):
        return
    if _land(play, me, power, target, strike) and gun:
        firearms.apply_ammo(play, me, target)


def _blast(
    fight: Fight,
    me: Creature,
    power: Power,
    target: Creature | Square,
    also: str,
    stated: Described,
) -> Doing:
    area: tuple[Square, ...] = ()
    if isinstance(target, Square):
        line, board = line_to_blast(fight, me, target, stated), on_map(fight)
        area = board.burst(target, power.radius)
        caught = [
            (each, cover_from_blast(board, target, each)) for each in standing_on(fight, area)
        ]
    else:
        line = line_to_other(fight, me, target, power.reach, stated)
        caught = [(each, line.cover) for each in said_to_be_caught(fight, target, also)]
    require_clear_shot(me, target, through_smoke(fight, line, target))
    require_range(power.name, power.reach, line)
    play = yield Plan(hands.ap(power.ap), area=area)
    _spend(me, power)
    play.note("{who} uses {power} at {place}.", who=me, power=power, place=target)
    for each, cover in caught if power.harmful else ():
        if "dead" not in each.effects:
            _land(play, me, power, each, strike_with(me, power, each, cover))
    if power.smoke and area:
        raise_smoke(fight, area, power.smoke)


def strike_with(me: Creature, power: Power, target: Creature, cover: int) -> Strike:
    accuracy = [me.sheet.modifier(power.ability)]
    return Strike(power.name, accuracy, ranged_defence(target, cover), power.damage, power.versus)


def guards_against(power: Power, target: Creature) -> list[str]:
    """The bars that stop all of a biotic power but its damage."""
    guards = [bar for bar in layers(target) if bar in ("shields", "armour")]
    return guards if power.school == "biotic" else []


def _land(play: Play, me: Creature, power: Power, target: Creature, strike: Strike) -> bool:
    """True if it connects."""
    guards = guards_against(power, target)
    done = strike.land(play, me, target, strike.roll(play, me))
    if done is None:
        return False
    if not guards:
        _side_effects(play, me, power, target, done)
    elif power.inflicts or power.push or power.drain:
        text = "{power} has no further effect through {who}’s {guards}."
        play.note(text, who=target, power=power, guards=guards)
    return True


def _side_effects(play: Play, me: Creature, power: Power, target: Creature, done: Harm) -> None:
    if power.push and push_back(play, me, target, power.push):
        target.effects.pop("peeking", None)
    afflict(play, me, target, power.inflicts)
    if power.drain:
        _drain(play, me, power, done)


def _drain(play: Play, me: Creature, power: Power, done: Harm) -> None:
    taken = sum(before - after for bar, before, after in done.changes if bar == "vitals")
    if taken > 1 and conscious(me) and me.values["vitals"] < me.maxima["vitals"]:
        restore(play, me, power.name, "vitals", Sum("Half of the vitals taken", taken // 2))
