"""More Actions: the free action, the full-turn action, and trading one down for another."""

from omnitable.engine.commands.verbs import Cost, Doing, Plan, verb
from omnitable.engine.errors import Refused
from omnitable.mechanics.fifth import budget
from omnitable.rulesets.supplement.sheets import Creature, Fight

FULL_TURN = Cost(1, "full-turn")

# A larger part of the turn is traded down once the smaller is spent.
TRADES = {"free": ("free", "bonus", "action"), "bonus": ("bonus", "action")}


def require_whole_turn(fight: Fight, me: Creature) -> None:
    budget.require(fight, me, budget.ACTION)
    if not fight.exploring and (
        me.values["moved"] or not (me.values["bonus"] and me.values["free"])
    ):
        raise Refused(f"A full-turn action must be the first thing in {me.name}’s turn.")


def spend_whole_turn(fight: Fight, me: Creature) -> None:
    if not fight.exploring:
        budget.commit(me)


@verb
def full_turn(fight: Fight, me: Creature, task: str = "") -> Doing:
    """Give the whole turn to one task, with no other action or movement until your next."""
    play = yield Plan(FULL_TURN)
    play.note("{who} takes a full-turn action{task}.", who=me, task=task and f": {task[:80]}")


@verb
def free_action(fight: Fight, me: Creature, task: str = "") -> Doing:
    """Spend the round's free action on something small."""
    play = yield Plan(budget.FREE_ACTION)
    play.note("{who} takes a free action{task}.", who=me, task=task and f": {task[:80]}")
