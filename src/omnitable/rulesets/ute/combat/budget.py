"""What a character can spend: movement, one main action, one bonus action and one reaction."""

from omnitable.engine.commands.verbs import Cost
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import Effect
from omnitable.engine.state.modifiers import Sum, multiply
from omnitable.engine.state.statuses import factors, forbidding, is_changed, total
from omnitable.rulesets.ute.sheets import Creature, Fight
from omnitable.rulesets.ute.statuses import ACTED, WALKED, has_status, worded
from omnitable.rulesets.ute.vocabulary import VOCABULARY

ACTIONS = {"main": "Main action", "bonus": "Bonus action", "reaction": "Reaction"}
COSTS = {unit: Cost(1, unit) for unit in ACTIONS}
MAIN, BONUS, REACTION = COSTS.values()

_NOTHING = Effect()
_RENEWED = dict.fromkeys(ACTIONS, 1)


def metres(amount: int) -> Cost:
    return Cost(amount, "m")


def held_by(fight: Fight, me: Creature) -> str | None:
    """What leaves it no speed at all, in words that follow "is"."""
    if status := forbidding(fight, me, "move"):
        return worded(status)
    found = factors(fight, me, "speed", _gait(me))
    return next((each.source for each in found if not each.factor), None)


def speed(fight: Fight, me: Creature) -> int:
    """All that it may move this turn."""
    if forbidding(fight, me, "move"):
        return 0
    if not is_changed(fight, me, "speed"):
        return me.sheet.speed
    base = Sum("Speed", me.sheet.speed + total(fight, me, "speed", _gait(me)))
    return multiply(base, factors(fight, me, "speed", _gait(me))).total


def _gait(me: Creature) -> tuple[str, ...]:
    return () if me.sheet.flies else ("grounded",)


def require_speed(fight: Fight, me: Creature) -> None:
    if not speed(fight, me):
        raise Refused(f"{me.name} is {held_by(fight, me) or 'too slow'}, and has no movement.")


def walked(me: Creature) -> int:
    return me.effects.get(WALKED, _NOTHING).amount


def spend_movement(fight: Fight, me: Creature, amount: int) -> None:
    me.effects[WALKED] = Effect(amount=walked(me) + amount)
    count_movement(fight, me)


def count_movement(fight: Fight, me: Creature) -> None:
    """Work out what is left afresh, since any status may have changed its speed."""
    most = me.maxima["movement"] = speed(fight, me)
    me.values["movement"] = max(0, most - walked(me)) if most else 0


def keep_movement_as_set(fight: Fight, me: Creature) -> None:
    """If the GM has set what is left, count as spent whatever makes that true."""
    most, left = me.maxima["movement"], me.values["movement"]
    if left != max(0, most - walked(me)):
        me.effects[WALKED] = Effect(amount=most - left)
    count_movement(fight, me)


def renew(fight: Fight, me: Creature) -> None:
    me.effects.pop(WALKED, None)
    me.effects.pop(ACTED, None)
    me.values |= _RENEWED
    me.maxima |= _RENEWED
    count_movement(fight, me)


def require_free_to(fight: Fight, me: Creature, deed: str) -> None:
    if status := forbidding(fight, me, deed):
        raise Refused(f"{me.name} is {worded(status)}, and cannot {VOCABULARY.deeds[deed]}.")


def can_attack(fight: Fight, me: Creature) -> bool:
    deeds = ("attack", "action", "all-but-running")
    return fight.rules.conscious(me) and not any(forbidding(fight, me, each) for each in deeds)


def require_able(fight: Fight, me: Creature, cost: Cost, running: bool) -> None:
    if has_status(fight, me):
        require_free_to(fight, me, "action")
        if not running:
            require_free_to(fight, me, "all-but-running")
        if cost == REACTION:
            require_free_to(fight, me, "reaction")
    if cost.unit in ACTIONS:
        if not me.values[cost.unit]:
            raise Refused(f"{me.name} has used this round’s {ACTIONS[cost.unit].lower()}.")
    elif cost.amount > me.values["movement"]:
        raise Refused(f"That is {cost.amount} m, and {me.name} has {me.values['movement']} m left.")


def spend(fight: Fight, me: Creature, cost: Cost) -> None:
    me.effects[ACTED] = _NOTHING
    if cost.unit in ACTIONS:
        me.values[cost.unit] -= 1
    else:
        spend_movement(fight, me, cost.amount)
