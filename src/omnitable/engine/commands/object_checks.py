"""An object's check, which is the game's own `gm: check`, with its difficulty kept secret."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from omnitable.dice import Dice, Roll
from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.commands.lines import GM, Line, parse_line
from omnitable.engine.commands.verbs import Doing, Verb, go_ahead
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay, Play, Reaction, SeededPlay
from omnitable.engine.state.events import Checked, Event, Note
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Modifier, Sum


def declare_check(fight: AnyFight, me: AnyCreature, check: str) -> Doing:
    verb, arguments = _read(fight, me, check)
    return verb.call(fight, None, arguments)


def passes(play: AnyPlay, me: AnyCreature, declared: Doing) -> bool | None:
    """Roll it. None if it had no difficulty."""
    watching = _Watching(play, me)
    go_ahead(declared, watching)
    return watching.passed


def skill_of(fight: AnyFight, check: str) -> str:
    """Try a check out on a nobody, and give the word for what it rolls."""
    trial, rules = fight.copy(), fight.rules
    keys = {"id": "someone", "name": "Someone", rules.bars[-1].key: 1}
    me = new_creature(rules, "someone", "Someone", "", rules.sheet_model.model_validate(keys))
    trial.creatures = {me.id: me}
    verb, arguments = _read(trial, me, check)
    next(declared := verb.call(trial, None, arguments))
    if passes(SeededPlay(trial, Random(0)), me, declared) is None:
        raise Refused(f"It has no difficulty, so it could never fail. Use: {_usage(verb)}")
    rolled = [
        arguments[name]
        for name, each in verb.parameters.items()
        if each.positional and name in arguments
    ][1:2]
    return "".join(str(getattr(each, "id", each)) for each in rolled if not isinstance(each, int))


def _usage(verb: Verb) -> str:
    return " ".join(each.usage for each in [*verb.parameters.values()][1:])


def _read(fight: AnyFight, me: AnyCreature, check: str) -> tuple[Verb, dict[str, Any]]:
    rules = fight.rules
    verb = next((each for each in rules.gm_verbs if each.name == rules.roles.check), None)
    if verb is None:
        raise Refused(f"{rules.name} has no checks.")
    line = parse_line(f"{GM}: {verb.name} {check}")
    assert isinstance(line, Line)
    if line.faces:
        raise Refused("Whoever uses the object rolls the dice, so leave out dice=.")
    return verb, verb.read(fight, None, replace(line, words=(me.id, *line.words)))


class _Watching(Play[Any, Any]):
    """Passes everything on to another play, and notes how one creature's check came out."""

    def __init__(self, play: AnyPlay, roller: AnyCreature) -> None:
        super().__init__(play.fight)
        self._play, self._roller = play, roller
        self.passed: bool | None = None

    def emit(self, event: Event) -> None:
        if isinstance(event, Checked) and event.who is self._roller and self.passed is None:
            self.passed, event.secret = event.passed, True
        self._play.emit(event)

    def roll(self, who: AnyCreature, purpose: str, dice: Dice) -> Roll:
        return self._play.roll(who, purpose, dice)

    def check(
        self,
        who: AnyCreature,
        purpose: str,
        dice: Dice,
        modifiers: Sequence[Modifier],
        band: Callable[[Sum], Hashable] | None = None,
    ) -> Sum:
        return self._play.check(who, purpose, dice, modifiers, band)

    def react(self, who: AnyCreature, trigger: Note, reactions: Sequence[Reaction]) -> bool:
        return self._play.react(who, trigger, reactions)

    def cut_short(self) -> None:
        self._play.cut_short()
