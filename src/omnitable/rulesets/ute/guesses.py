"""What a bot expects of an attack or a talent, in points of damage."""

from omnitable.dice import Dice
from omnitable.dice.odds import chance_of, mean
from omnitable.engine.modifiers import Sum
from omnitable.engine.space import pushed, steps_between
from omnitable.mechanics.tactics import A_STATUS, focus, points_left
from omnitable.rulesets.ute.casting import Cast
from omnitable.rulesets.ute.hands import in_hand
from omnitable.rulesets.ute.health import conscious, harm
from omnitable.rulesets.ute.pushes import behind
from omnitable.rulesets.ute.rolls import D20Roll, attribute_bonus, save_difficulty, saving_throw
from omnitable.rulesets.ute.sheets import Creature, Fight
from omnitable.rulesets.ute.statuses import STRAINS
from omnitable.rulesets.ute.strikes import Strike
from omnitable.rulesets.ute.uses import is_emergency

_SHOTS_OF_A_DEVICE = 2.0  # the hits that it may land before it is shot or left behind
_LANDS = 0.8  # of a weapon's damage: some attacks miss, and some count double
_EDGE = 0.25  # what advantage adds to the chance of a hit, or disadvantage takes away


def worth_of_strike(fight: Fight, strike: Strike) -> float:
    hits = _chance(strike.attack_roll(), strike.least_to_hit(fight.options))
    return hits * _damage(fight, strike.target, strike.damage, 0, strike.type)


def worth_of_cast(fight: Fight, cast: Cast) -> float:
    me, talent = cast.me, cast.talent
    if talent.deploys:
        worth = _SHOTS_OF_A_DEVICE * mean(talent.deploys.damage)
    else:
        known = (each for each in cast.targets if conscious(each) and not each.hidden)
        worth = sum(_on_one(fight, cast, each) for each in known)
    if is_emergency(me, talent):
        return 0 if STRAINS[talent.attribute] in me.effects else worth - A_STATUS
    return worth


def _on_one(fight: Fight, cast: Cast, target: Creature) -> float:
    me, talent = cast.me, cast.talent
    bonus = sum(each.amount for each in attribute_bonus(me, talent.attribute))
    if talent.restores and talent.amount:
        missing = target.maxima[talent.restores] - target.values[talent.restores]
        return min(missing, mean(talent.amount) + bonus)
    worth = _damage(fight, target, talent.damage, bonus, talent.damage_type) + talent.push
    if talent.collision and fight.board and not pushed(fight, me, target, talent.push):
        worth += _collision(fight, me, target, talent.collision)
    for status in talent.inflicts:
        adds = status not in target.effects or status in STRAINS.values()
        if adds and status not in target.sheet.immune:
            worth += _hindrance(fight, target, status, talent.turns)
    if talent.attack:
        strike = cast.strike(target)
        worth *= _chance(strike.attack_roll(), strike.least_to_hit(fight.options))
    elif talent.save and not (talent.reflex and target.team == me.team):
        difficulty = save_difficulty(me, talent.attribute).total
        worth *= 1 - _chance(saving_throw(target, talent.save), difficulty)
    return -2 * worth if target.team == me.team else worth


def _collision(fight: Fight, me: Creature, target: Creature, dice: Dice) -> float:
    worth, other = _damage(fight, target, dice, 0, "combat"), behind(fight, me, target)
    if not isinstance(other, str) and conscious(other) and not other.hidden:
        worth += _damage(fight, other, dice, 0, "combat") * (-2 if other.team == me.team else 1)
    return worth


def _hindrance(fight: Fight, target: Creature, status: str, turns: int) -> float:
    """The harm that a status keeps it from doing, or lets others do to it."""
    weapon = in_hand(target)
    threat = _LANDS * mean(weapon.damage) * turns
    others = [c for c in fight.creatures.values() if c.team != target.team and conscious(c)]
    stranded = all(steps_between(target, each) > weapon.reach for each in others)
    match status:
        case "incapacitated" | "panic":
            return threat
        case "blinded":
            return 2 * _EDGE * threat
        case "immobilised":
            return threat * stranded
        case "lifted":
            # Those who have yet to act get two attacks before it lands.
            fire = sum([mean(in_hand(c).damage) * (turns + c.values["main"]) for c in others])
            exposed = _EDGE * min(fire, points_left(fight, target))
            return exposed + threat * (stranded and not target.sheet.flies)
        case "dampened":
            return A_STATUS * any(target.values.get(each.uses_left) for each in target.sheet.powers)
    return A_STATUS


def _chance(roll: D20Roll, least: int) -> float:
    return chance_of(roll.dice, least - sum([each.amount for each in roll.modifiers]))


def _damage(fight: Fight, target: Creature, dice: Dice | None, bonus: int, type: str) -> float:
    """An average hit, tried on a copy, so that each defence counts as the rules have it."""
    if dice is None:
        return 0
    average = Sum("Damage", round(mean(dice) + bonus))
    points = harm(fight.options, target.copy(), average, type).points
    return points / 2 if "deployed" in target.effects else focus(fight, target, points)
