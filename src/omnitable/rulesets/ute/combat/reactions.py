"""Talents that answer an enemy's attack or approach. A reaction sets off no other."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from omnitable.engine.commands.command import Command
from omnitable.engine.commands.verbs import Doing, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.play import Reaction, ReactionKind
from omnitable.engine.state.events import Note
from omnitable.mechanics.effects.casting import prepare, takes_enemy
from omnitable.mechanics.effects.kinds import Heal
from omnitable.mechanics.effects.rules import powers_of
from omnitable.rulesets.ute.combat.budget import can_attack
from omnitable.rulesets.ute.combat.health import conscious
from omnitable.rulesets.ute.combat.truces import break_truce
from omnitable.rulesets.ute.powers.cards import Talent
from omnitable.rulesets.ute.powers.uses import is_emergency
from omnitable.rulesets.ute.sheets import Creature, Fight, Play

T = TypeVar("T")


@special_verb(off_turn=True)
def respond(
    fight: Fight, me: Creature, power: Talent, enemy: Creature, *, stated: Described = UNSTATED
) -> Doing:
    """Use a talent as a reaction."""
    aim = enemy if takes_enemy(fight, power.form) else None
    cast = prepare(powers_of(fight).use_of(fight, me, power), aim, stated)
    play = yield cast.plan
    if power.form.is_hostile:
        break_truce(play, me)
    cast.perform(play)


def once_answered(
    play: Play, attacker: Creature, targets: Sequence[Creature], attack: T, afresh: Callable[[], T]
) -> T | None:
    """Let the targets react, and give the attack as it then stands, if it can still be made."""
    text = "{target} is under attack." if attacker.hidden else "{who} attacks {target}."
    for target in targets:
        if not _offer(play, target, "attacked", attacker, text):
            continue
        if attacker.id not in play.fight.creatures or not can_attack(play.fight, attacker):
            play.cut_short()
            return None
        try:
            attack = afresh()
        except Refused:
            play.note("{who}’s attack comes to nothing.", who=attacker)
            play.cut_short()
            return None
    return attack


def after_move(play: Play, mover: Creature) -> None:
    for watcher in tuple(play.fight.creatures.values()):
        if watcher.team != mover.team and conscious(mover) and not mover.hidden:
            _offer(play, watcher, "approached", mover, "{who} has moved near {target}.")


def reacting_talents(me: Creature) -> Iterator[ReactionKind]:
    for talent in me.sheet.powers:
        if talent.trigger:
            yield from (_kind_of(talent, emergency) for emergency in (False, True))


def _kind_of(talent: Talent, emergency: bool) -> ReactionKind:
    if emergency:
        return ReactionKind(f"{talent.id}-emergency", f"{talent.name} (emergency)", drastic=True)
    return ReactionKind(talent.id, talent.name)


def _of_use(me: Creature, talent: Talent) -> bool:
    """Nobody is stopped to be asked about restoring a bar that is full."""
    bars = [step.bar or "health" for step in talent.steps if isinstance(step, Heal)]
    only_restores = bars and len(bars) == len(talent.steps) and not talent.form.is_hostile
    return not only_restores or any(me.values[bar] < me.maxima[bar] for bar in bars)


def _offer(play: Play, me: Creature, trigger: str, enemy: Creature, text: str) -> bool:
    reactions = []
    able = conscious(me) and (me.values["reaction"] or play.fight.exploring)
    for talent in me.sheet.powers if able else ():
        if talent.trigger == trigger and me.team != enemy.team and _of_use(me, talent):
            command = Command(me, respond, {"power": talent, "enemy": enemy})
            if not (command.refusal(play.fight) or (enemy.hidden and talent.form.is_hostile)):
                kind = _kind_of(talent, is_emergency(me, talent))
                reactions.append(Reaction(talent.id, kind.name, command, kind))
    return bool(reactions) and play.react(me, Note(text, {"who": enemy, "target": me}), reactions)
