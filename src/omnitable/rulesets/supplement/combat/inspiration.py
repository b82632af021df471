"""Inspiration: gaining it, and spending it on a turn or off it."""

from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import Effect
from omnitable.rulesets.supplement.sheets import Creature, Fight, Play


@special_verb(off_turn=True, exploring=True, while_down=True)
def inspiration(fight: Fight, me: Creature) -> Doing:
    """Spend inspiration, for advantage on your next attack roll, check or save."""
    if "dead" in me.effects:
        raise Refused(f"{me.name} is dead.")
    require_inspiration(me)
    play = yield Plan()
    spend_inspiration(play, me)
    me.effects["inspired"] = Effect()


@special_verb(exploring=True)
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
