"""Giving up, which a creature can do in any game."""

from omnitable.engine.combat.engaging import give_up, why_no_surrender
from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature, AnyFight


@special_verb(off_turn=True, exploring=True)
def surrender(fight: AnyFight, me: AnyCreature) -> Doing:
    """Give up, at any time. You take no more turns until the GM engages you."""
    if reason := why_no_surrender(fight, me):
        raise Refused(reason)
    play = yield Plan()
    give_up(play, [me])
