"""Saving against a talent. Some saves take a reaction, and a reaction answers only an enemy."""

from omnitable.engine.commands import Command
from omnitable.engine.events import Note
from omnitable.engine.play import Reaction
from omnitable.engine.state import Effect
from omnitable.engine.verbs import Doing, Plan, special_verb
from omnitable.rulesets.ute.budget import REACTION
from omnitable.rulesets.ute.rolls import attempt, save_difficulty, saving_throw
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.talents import Talent

_CLEAR = "dived-clear"  # how a reaction tells the talent that it has worked


def saves(play: Play, me: Creature, talent: Talent, user: Creature) -> bool:
    if not talent.reflex:
        return _roll(play, me, talent, user)
    command = Command(me, dive, {"power": talent, "user": user})
    if me.team != user.team and not command.refusal(play.fight):
        trigger = Note("{talent} is about to catch {who}.", {"talent": talent, "who": me})
        play.react(me, trigger, [Reaction("dive", "Dive clear, with a save", command)])
    return me.effects.pop(_CLEAR, None) is not None


@special_verb(off_turn=True)
def dive(fight: Fight, me: Creature, power: Talent, user: Creature) -> Doing:
    """Spend your reaction on a save."""
    play = yield Plan(REACTION)
    if _roll(play, me, power, user):
        me.effects[_CLEAR] = Effect()


def _roll(play: Play, me: Creature, talent: Talent, user: Creature) -> bool:
    if talent.save is None:
        return False
    difficulty = save_difficulty(user, talent.attribute)
    return attempt(play, me, saving_throw(me, talent.save), difficulty, user)
