"""What a bot expects of an attack or a talent, in points of damage."""

from omnitable.dice import Dice
from omnitable.dice.odds import chance_of, mean
from omnitable.engine.modifiers import Sum
from omnitable.mechanics.tactics import A_STATUS, focus
from omnitable.rulesets.ute.casting import Cast
from omnitable.rulesets.ute.health import conscious, harm
from omnitable.rulesets.ute.rolls import D20Roll, attribute_bonus, save_difficulty, saving_throw
from omnitable.rulesets.ute.sheets import Creature, Fight
from omnitable.rulesets.ute.statuses import STRAINS
from omnitable.rulesets.ute.strikes import Strike
from omnitable.rulesets.ute.uses import is_emergency

_SHOTS_OF_A_DEVICE = 2.0  # the hits that it may land before it is shot or left behind
_SEVERE = ("incapacitated", "panic")  # each costs its holder a whole turn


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
    for status in talent.inflicts:
        adds = status not in target.effects or status in STRAINS.values()
        if adds and status not in target.sheet.immune:
            worth += A_STATUS * (2.5 if status in _SEVERE else 1)
    if talent.attack:
        strike = cast.strike(target)
        worth *= _chance(strike.attack_roll(), strike.least_to_hit(fight.options))
    elif talent.save and not (talent.reflex and target.team == me.team):
        difficulty = save_difficulty(me, talent.attribute).total
        worth *= 1 - _chance(saving_throw(target, talent.save), difficulty)
    return -2 * worth if target.team == me.team else worth


def _chance(roll: D20Roll, least: int) -> float:
    return chance_of(roll.dice, least - sum([each.amount for each in roll.modifiers]))


def _damage(fight: Fight, target: Creature, dice: Dice | None, bonus: int, type: str) -> float:
    """An average hit, tried on a copy, so that each defence counts as the rules have it."""
    if dice is None:
        return 0
    average = Sum("Damage", round(mean(dice) + bonus))
    points = harm(fight.options, target.copy(), average, type).points
    return points / 2 if "deployed" in target.effects else focus(fight, target, points)
