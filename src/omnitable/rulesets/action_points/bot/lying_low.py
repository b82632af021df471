"""When a bot fights lying down: it is +3 dodge and no worse a shot, but standing up costs 4 AP."""

from omnitable.rulesets.action_points.combat.strikes import Strike
from omnitable.rulesets.action_points.sheets import Creature, Fight

_FAIR_SHOT = 0.35  # with a smaller chance, it would rather be free to find a better square


def may_lie_low(fight: Fight, me: Creature) -> bool:
    """Whether neither a goal nor a dying friend is likely to need it elsewhere."""
    goal = fight.scene.goal
    if fight.objects or goal.has_objectives or goal.evac:
        return False
    for each in fight.creatures.values():
        if "dying" in each.effects and each.team == me.team:
            return False
    return True


def is_fair(strike: Strike) -> bool:
    return strike.chance() >= _FAIR_SHOT
