"""Declared actions, and what they cost every roll."""

from functools import lru_cache

from omnitable.engine.commands.verbs import Cost, Doing, Plan, verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.text.names import counted
from omnitable.rulesets.legends.sheets import Creature, Fight
from omnitable.rulesets.legends.statuses import ACTED

MOST_ACTIONS = 20
EXTRA_ACTION = -3
ACTION = Cost(1, "action")


def actions(count: int) -> Cost:
    return Cost(count, "action")


def penalty_for(declared: int) -> int:
    return EXTRA_ACTION * (declared - 1) if declared > 1 else 0


def action_penalties(me: Creature) -> list[Modifier]:
    return _penalties(me.maxima["actions"])


@lru_cache(maxsize=MOST_ACTIONS)
def _penalties(declared: int) -> list[Modifier]:
    penalty = penalty_for(declared)
    return [Modifier("Several actions", penalty)] if penalty else []


@verb
def declare(fight: Fight, me: Creature, n: int) -> Doing:
    """Say how many actions you will take. Each after the first is −3 to all of them."""
    if ACTED in me.effects:
        raise Refused(f"{me.name} has already acted. Actions are declared before the first.")
    if "quick-draw" in me.effects:
        raise Refused(f"{me.name} declared its attacks with its Quick Draw.")
    if not 1 <= n <= MOST_ACTIONS:
        raise Refused(f"Declare from 1 to {MOST_ACTIONS} actions.")
    play = yield Plan()
    me.fill("actions", n)
    text = "{who} declares {n:action}" + (", at {penalty:+}." if n > 1 else ".")
    play.note(text, who=me, n=n, penalty=penalty_for(n), vaguely="{who} declares its actions.")


def require_actions(me: Creature, count: int) -> None:
    left = me.values["actions"]
    if count <= left:
        return
    if ACTED not in me.effects:
        raise Refused(f"That takes {counted(count, 'action')}. Declare {count} or more first.")
    if left:
        raise Refused(f"That takes {count} actions, and {me.name} has {left} left.")
    raise Refused(f"{me.name} has taken every action that it declared.")
