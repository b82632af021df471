"""What some AP spent on shooting would do, which is how a bot compares its ways of firing."""

from typing import Literal

from omnitable.dice.odds import mean
from omnitable.rulesets.action_points.combat import hands
from omnitable.rulesets.action_points.combat.health import layers
from omnitable.rulesets.action_points.combat.strikes import HEADSHOT, Strike
from omnitable.rulesets.action_points.sheets import Creature
from omnitable.rulesets.action_points.statuses import STATUSES
from omnitable.rulesets.action_points.weapons import Weapon

_AIM = STATUSES["aiming"].modify[0].added(0)


def shots_for(me: Creature, gun: Weapon, ap: int) -> int:
    return max(0, min(me.values[gun.ammo], ap // gun.ap))


def hits(strike: Strike, bonus: int = 0, wider: int = 0) -> float:
    """What one shot comes to, in plain hits. `wider` more natural rolls are headshots."""
    least = max(strike.threshold - wider, strike.needs() - bonus + 1)
    return strike.chance(bonus) + (HEADSHOT.factor - 1) * max(0, 21 - least) / 20


def each_hit(strike: Strike, target: Creature) -> float:
    bars = layers(target)
    factor: float = getattr(strike.versus, bars[0]) if bars else 1
    return factor * mean(strike.damage) if strike.damage else 0


def aiming(
    me: Creature, gun: Weapon, target: Creature, strike: Strike, ap: int
) -> tuple[float, Literal["body", "head"] | None]:
    """The most hits that the gun in hand can make, and the aim that it should take for them."""
    hasty = shots_for(me, gun, ap) * hits(strike)
    shots = shots_for(me, gun, ap - hands.AIM_AP)
    if not shots or hands.hands_full(me) or hands.aim_on(me, target):
        return hasty, None
    body = shots * hits(strike, _AIM)
    # One more headshot in twenty is worth two hits, so it wins once +3 can add no more than that.
    if strike.needs() <= _AIM and (head := shots * hits(strike, wider=1)) > max(body, hasty):
        return head, "head"
    return (body, "body") if body > hasty else (hasty, None)


def steady_fire(me: Creature, gun: Weapon, target: Creature, strike: Strike, ap: int) -> float:
    """The damage of the gun in hand, after an aim if that pays."""
    return aiming(me, gun, target, strike, ap)[0] * each_hit(strike, target)
