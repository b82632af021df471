"""What a bot expects of damage and of the book's statuses, in points of damage."""

from omnitable.dice.odds import mean
from omnitable.engine.map.space import steps_between
from omnitable.mechanics.bots.basics import A_STATUS, points_left, sharp_focus
from omnitable.rulesets.ute.combat.hands import in_hand
from omnitable.rulesets.ute.combat.health import conscious, would_lose
from omnitable.rulesets.ute.sheets import Creature, Fight
from omnitable.rulesets.ute.statuses import is_device

OF_POSITION = frozenset(["immobilised", "lifted"])  # what they hinder depends on who is near
_LANDS = 0.8  # of a weapon's damage: some attacks miss, and some count double
_EDGE = 0.25  # what advantage adds to the chance of a hit, or disadvantage takes away


def worth_of_damage(fight: Fight, target: Creature, amount: float, type: str) -> float:
    """An average hit, with each defence counted as the rules have it."""
    if not (amount and conscious(target)):
        return 0
    return worth_of_points(fight, target, would_lose(fight.options, target, round(amount), type))


def worth_of_points(fight: Fight, target: Creature, points: float) -> float:
    return points / 2 if is_device(target) else sharp_focus(fight, target, points)


def hindrance(fight: Fight, target: Creature, status: str, turns: int) -> float:
    """The harm that a status keeps it from doing, or lets others do to it."""
    threat = _LANDS * mean(in_hand(target).damage) * turns
    match status:
        case "incapacitated" | "panic":
            return threat
        case "blinded":
            return 2 * _EDGE * threat
        case "immobilised":
            return threat * _stranded(fight, target, _enemies(fight, target))
        case "lifted":
            # Those who have yet to act get two attacks before it lands.
            others = _enemies(fight, target)
            fire = sum([mean(in_hand(c).damage) * (turns + c.values["main"]) for c in others])
            exposed = _EDGE * min(fire, points_left(fight, target))
            return exposed + threat * (not target.sheet.flies and _stranded(fight, target, others))
        case "dampened":
            return A_STATUS * any(target.values.get(each.uses_left) for each in target.sheet.powers)
    return A_STATUS


def _enemies(fight: Fight, me: Creature) -> list[Creature]:
    return [
        each
        for each in fight.creatures.values()
        if each.team != me.team and conscious(each) and not each.aside
    ]


def _stranded(fight: Fight, me: Creature, enemies: list[Creature]) -> bool:
    reach = in_hand(me).reach
    return all(steps_between(fight, me, each) > reach for each in enemies)
