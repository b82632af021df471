"""More Actions, and inspiration."""

from omnitable.engine.errors import Refused
from omnitable.engine.state import Effect
from omnitable.engine.verbs import Cost, Doing, Plan, special_verb, verb
from omnitable.mechanics.fifth import budget
from omnitable.rulesets.supplement.sheets import Creature, Fight, Play

FULL_TURN = Cost(1, "full-turn")

# A larger part of the turn is traded down once the smaller is spent.
TRADES = {"free": ("free", "bonus", "action"), "bonus": ("bonus", "action")}


def require_whole_turn(fight: Fight, me: Creature) -> None:
    budget.require(fight, me, budget.ACTION)
    if not fight.ended and (me.values["moved"] or not (me.values["bonus"] and me.values["free"])):
        raise Refused(f"A full-turn action must be the first thing in {me.name}’s turn.")


def spend_whole_turn(fight: Fight, me: Creature) -> None:
    if not fight.ended:
        # A Dash in reverse: counting its speed as moved would invite opportunity attacks.
        me.values |= budget.SPENT | {"reaction": 0, "dashes": -1}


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


@special_verb(off_turn=True, after=True)
def inspiration(fight: Fight, me: Creature) -> Doing:
    """Spend inspiration, for advantage on your next attack roll, check or save."""
    require_inspiration(me)
    play = yield Plan()
    spend_inspiration(play, me)
    me.effects["inspired"] = Effect()


@special_verb(after=True)
def inspire(fight: Fight, who: Creature) -> Doing:
    """Give a creature inspiration."""
    if not fight.rules.takes_turns(who):
        raise Refused(f"{who.name} is {'an object' if who.sheet.object else 'dead'}.")
    if _brimming(fight, who):
        raise Refused(f"{who.name} has inspiration already, and can hold only one.")
    play = yield Plan()
    gain_inspiration(play, who)


def require_inspiration(me: Creature) -> None:
    if not me.values["inspiration"]:
        raise Refused(f"{me.name} has no inspiration.")
    if "inspired" in me.effects:
        raise Refused(f"{me.name} has already spent inspiration on its next roll.")


def spend_inspiration(play: Play, me: Creature) -> None:
    me.values["inspiration"] -= 1
    play.note("{who} spends inspiration.", "status", who=me)


def gain_inspiration(play: Play, who: Creature) -> None:
    if not _brimming(play.fight, who) and play.fight.rules.takes_turns(who):
        who.values["inspiration"] += 1
        play.note("{who} gains inspiration.", "status", who=who)


def _brimming(fight: Fight, who: Creature) -> bool:
    return fight.options.inspiration == "one" and who.values["inspiration"] > 0
