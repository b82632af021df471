"""When a bot fires two guns at once: at −6, two shots beat one only on an easy target."""

from math import ceil

from omnitable.engine.commands.command import Command
from omnitable.engine.map.space import line_between
from omnitable.mechanics.bots.basics import do, points_left
from omnitable.rulesets.action_points.bot.firepower import each_hit, hits, shots_for, steady_fire
from omnitable.rulesets.action_points.combat.firearms import TWO_GUNS, dual, shot
from omnitable.rulesets.action_points.combat.strikes import Strike
from omnitable.rulesets.action_points.sheets import Creature, Fight
from omnitable.rulesets.action_points.weapons import Weapon

_HOPELESS = 12  # if the gun in hand needs this on the d20, −6 takes away most of its hits


def two_guns(
    fight: Fight, me: Creature, gun: Weapon, target: Creature, strike: Strike
) -> Command | None:
    """`strike` is that of the gun in hand, alone."""
    pair = me.sheet.weapons[:2]
    if len(pair) < 2 or not (pair[0].is_gun and pair[1].is_gun):
        return None
    if (strike.needs() >= _HOPELESS and "two-guns" not in me.effects) or gun not in pair:
        return None
    ap, cover = me.values["ap"], line_between(fight, me, target).cover
    both = 0.0
    for each in pair:
        wild = shot(fight, me, each, target, cover, TWO_GUNS)
        both += shots_for(me, each, ap) * hits(wild) * each_hit(wild, target)
    alone, left = steady_fire(me, gun, target, strike, ap), points_left(fight, target)
    if both <= alone:
        return None
    # No more than should finish it, and enough for a shot from each.
    enough = max(ceil(ap * left / both), pair[0].ap, pair[1].ap)
    return do(me, dual, target=target, ap=min(ap, enough))
