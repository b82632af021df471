"""Initiative, and what happens as a turn starts."""

from itertools import takewhile

from omnitable.engine.commands.verbs import Doing, Plan, verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.events import Note
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.engine.state.order import still_to_act
from omnitable.mechanics.effects.moments import start_turn
from omnitable.mechanics.initiative import OneAtATime, roll_for_order
from omnitable.rulesets.action_points.combat.afflictions import ap_changes
from omnitable.rulesets.action_points.combat.health import (
    D20,
    bleed_or_mend,
    conscious,
    recharge_shields,
)
from omnitable.rulesets.action_points.sheets import Creature, Fight, Play
from omnitable.rulesets.action_points.statuses import ACTED


def roll_initiative(play: Play) -> list[str]:
    def roll(me: Creature, purpose: str) -> Sum:
        return play.check(me, purpose, D20, me.sheet.initiative())

    return [me.id for me in roll_for_order(play, roll)]


def take_its_course(play: Play, me: Creature) -> None:
    """What befalls it as a turn starts: its statuses, its shields and its wounds."""
    start_turn(play, me)
    if "dead" not in me.effects:
        recharge_shields(play, me)
        bleed_or_mend(play, me)


def begin_turn(play: Play, me: Creature) -> None:
    take_its_course(play, me)
    losses = ap_changes(play.fight, me)
    if conscious(me):
        budget = add_up("AP", [Modifier("A full turn", me.sheet.ap), *losses])
        me.values["ap"], me.maxima["ap"] = max(0, budget.total), me.sheet.ap
        if losses:
            facts = {"who": me, "ap": me.values["ap"], "vaguely": "{who}’s AP are not as usual."}
            play.emit(Note("{who} has {ap} AP this turn.", facts, working=[budget]))


def tied_allies(fight: Fight, me: Creature) -> list[Creature]:
    """Those next in the order with its team and initiative. A roll-off with an enemy stands."""
    score = me.values.get("initiative")

    def tied(each: Creature) -> bool:
        return score is not None and (each.team, each.values.get("initiative")) == (me.team, score)

    later = (fight.creatures[id] for id in still_to_act(fight))
    return list(takewhile(tied, filter(conscious, later)))


@verb
def defer(fight: Fight, me: Creature, target: Creature) -> Doing:
    """Let an ally with the same initiative go first."""
    if target not in tied_allies(fight, me):
        raise Refused(f"{target.name} is not an ally tied with {me.name} and next in the order.")
    if ACTED in me.effects:
        raise Refused(f"{me.name} has already begun to act.")
    play = yield Plan()
    play.note("{who} lets {target} go first.", who=me, target=target)
    assert isinstance(fight.rules, OneAtATime)
    fight.rules.trade_places(play, me, target)
