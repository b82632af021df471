"""What a turn holds: movement, an action, a bonus action and a free one; and the reaction."""

from omnitable.engine.commands.verbs import Cost
from omnitable.engine.content.display import Gauge
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect, Until
from omnitable.engine.state.order import still_to_act
from omnitable.engine.state.statuses import forbidding
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.senses import incapacitated, speed
from omnitable.mechanics.initiative import turn_has_begun

ACTION = Cost(1, "action")
BONUS = Cost(1, "bonus")
REACTION = Cost(1, "reaction")
FREE_ACTION = Cost(1, "free")  # the one thing a turn that is drawn, stowed or opened
ATTACK = Cost(1, "attack")  # one of the Attack action's attacks; the first spends the action
MOVEMENT = "movement"  # the unit of a cost in feet or spaces

NAMES = {
    "action": "Action",
    "bonus": "Bonus action",
    "reaction": "Reaction",
    "free": "Free action",
    "attack": "Attack",
}
FRESH = {"action": 1, "bonus": 1, "free": 1, "reaction": 1}
SPENT = {"action": 0, "bonus": 0, "free": 0, "attacks_left": 0}
UNMOVED = {"moved": 0, "dashes": 0, "attacks_made": 0}


def movement_left(fight: AnyFight, me: AnyCreature) -> int:
    if fight.turn != me.id or "surprised" in me.effects:
        return 0
    return max(0, speed(fight, me) * (1 + me.values["dashes"]) - me.values["moved"])


def action_cost(fight: AnyFight, me: AnyCreature, action: str) -> Cost:
    quick = me.values["bonus"] and action in rules_of(fight).quick_actions(fight, me)
    return BONUS if quick else ACTION


def paid_with(fight: AnyFight, me: AnyCreature, cost: Cost) -> str | None:
    """The value that a cost would be taken from, if there is any left."""
    values = me.values
    if cost.unit == "attack":
        return "attacks_left" if values["attacks_left"] else "action" if values["action"] else None
    for key in rules_of(fight).pays_for(cost.unit):
        if values[key]:
            return key
    return None


def can_pay(fight: AnyFight, me: AnyCreature, cost: Cost) -> bool:
    return _why_not(fight, me, cost) is None


def require(fight: AnyFight, me: AnyCreature, cost: Cost) -> None:
    if reason := _why_not(fight, me, cost):
        raise Refused(reason)


def spend(fight: AnyFight, me: AnyCreature, cost: Cost) -> None:
    if fight.exploring or not cost.amount:
        return
    if cost.unit == MOVEMENT:
        me.values["moved"] += cost.amount
    elif key := paid_with(fight, me, cost):
        me.values[key] -= 1
        if cost.unit == "attack":
            me.values["attacks_made"] += 1
            if key == "action":
                me.values["attacks_left"] = me.sheet.attacks - 1


def commit(me: AnyCreature) -> None:
    """Spend the whole turn, and the reaction."""
    me.values |= SPENT | {"reaction": 0}
    me.effects["committed"] = Effect(Until(me.id, "start"))


def yet_to_act(fight: AnyFight, who: AnyCreature) -> bool:
    """In the first round: its turn is still to come, or has come and nothing of it is spent."""
    order, values = fight.order, who.values
    if fight.round != 1 or fight.turn not in order:
        return False
    if turn_has_begun(fight, who):
        return bool(values["action"] and values["bonus"]) and not values["moved"]
    return who.id in still_to_act(fight)


def price_for(fight: AnyFight, me: AnyCreature, cost: Cost) -> str:
    """What a button says it costs, which is dearer if another part of the turn must pay."""
    if fight.exploring or cost.unit not in NAMES:
        return "Free" if fight.exploring else fight.rules.price(cost)
    key = paid_with(fight, me, cost) or cost.unit
    if cost.unit == "attack":
        return "Attack" if me.sheet.attacks > 1 else "Action"
    return NAMES[key]


def gauges(fight: AnyFight, me: AnyCreature) -> list[Gauge]:
    if fight.turn != me.id:
        return []
    rules, values = rules_of(fight), me.values
    most = speed(fight, me) * (1 + values["dashes"])
    shown = [Gauge(label=rules.unit.capitalize(), now=movement_left(fight, me), most=most)]
    shown += [
        Gauge(label=key.capitalize(), now=values[key], most=max(1, values[key]), key=key)
        for key in ("action", "bonus", "reaction")
    ]
    if left := values["attacks_left"]:
        most = max(left, me.sheet.attacks)
        shown.append(Gauge(label="Attacks", now=left, most=most))
    return shown


def _why_unable(fight: AnyFight, me: AnyCreature) -> str | None:
    condition = incapacitated(fight, me)
    return f"{me.name} is {condition.name.lower()}, and cannot act." if condition else None


def _why_not(fight: AnyFight, me: AnyCreature, cost: Cost) -> str | None:
    if not cost.amount:
        return None
    if fight.exploring:
        return None if cost.unit == MOVEMENT else _why_unable(fight, me)
    if "surprised" in me.effects:
        return f"{me.name} is surprised, and can do nothing until its first turn is over."
    if cost.unit == MOVEMENT:
        left, price = movement_left(fight, me), fight.rules.price(cost)
        return f"That takes {price}, and {me.name} has {left} left." if cost.amount > left else None
    if me.effects and (reason := _why_unable(fight, me)):
        return reason
    if me.effects and (status := forbidding(fight, me, cost.unit)):
        return f"{me.name} is {status.name.lower()}, and has no {NAMES[cost.unit].lower()}."
    if paid_with(fight, me, cost) is None:
        if cost.unit == "attack" and me.values["attacks_made"]:
            return f"{me.name} has no attack left this turn."
        part = "action" if cost.unit == "attack" else NAMES[cost.unit].lower()
        return f"{me.name} has no {part} left."
    return None
