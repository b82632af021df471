"""The three things that a rule may do besides change the fight: roll, ask and emit.

Who answers is the driver's business. The table pauses for people, and `SeededPlay` never does.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from omnitable.dice import Dice, Roll, random_draw
from omnitable.engine.content.models import Power
from omnitable.engine.state.events import Event, Note
from omnitable.engine.state.fight import Creature, Fight, Opt, S
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.engine.text.log_entries import Kind

if TYPE_CHECKING:
    from omnitable.engine.commands.command import Command

ONE_OFF = "one-off"

T = TypeVar("T")


class ReactionKind(NamedTuple):
    """What stays the same from one offer to the next, whoever the target is."""

    id: str
    name: str
    always: str = ""  # which choice comes first, if there can be several: "always" takes that one
    drastic: bool = False  # an "always" that was given for reactions in general does not reach it


class Reaction(NamedTuple):
    name: str  # as in `react NAME`
    label: str
    command: Command
    kind: ReactionKind | None = None


def kind_of(reaction: Reaction) -> ReactionKind:
    """One that names no kind is known by the power that it uses, or else by its verb."""
    if reaction.kind:
        return reaction.kind
    for each in reaction.command.arguments.values():
        if isinstance(each, Power):
            return ReactionKind(each.id, each.name)
    verb = reaction.command.verb.name
    return ReactionKind(verb, verb.replace("-", " ").capitalize())


class Play(ABC, Generic[S, Opt]):
    def __init__(self, fight: Fight[S, Opt]) -> None:
        self.fight = fight

    @abstractmethod
    def roll(self, who: Creature[S], purpose: str, dice: Dice) -> Roll: ...

    @abstractmethod
    def react(self, who: Creature[S], trigger: Note, reactions: Sequence[Reaction]) -> bool:
        """Let `who` choose a reaction, and perform it. False if it passes."""

    @abstractmethod
    def emit(self, event: Event) -> None: ...

    def react_as_a_bot(self, who: Creature[S], reactions: Sequence[Reaction]) -> bool:
        if who.aside:
            return False
        reaction = self.fight.rules.choose_reaction(self.fight, who, reactions)
        if reaction:
            reaction.command.perform(self)
        return reaction is not None

    def cut_short(self) -> None:
        """The command has stopped before its rolls, so dice typed for it may go unused."""

    def check(
        self,
        who: Creature[S],
        purpose: str,
        dice: Dice,
        modifiers: Sequence[Modifier],
        band: Callable[[Sum], Hashable] | None = None,
    ) -> Sum:
        """Roll for an attack, a skill or a save. It uses up the GM's one-off modifier.

        `band` gives all that the rule will go on to use of the result, such as miss, hit or
        critical. The odds then try one roll from each band in place of every roll.
        """
        if ONE_OFF in who.effects:
            modifiers = [*modifiers, *one_off(who)]
            del who.effects[ONE_OFF]
        return add_up(purpose, modifiers, self.roll(who, purpose, dice))

    def together(self, rolls: Callable[[], T], band: Callable[[T], Hashable]) -> T:
        """Make several rolls, which change nothing. `band` is as in `check`: their sum, say."""
        return rolls()

    def each(self, steps: Sequence[Callable[[], object]]) -> None:
        """Take steps one after another, as with the shots of a volley.

        A step keeps nothing of its own for the next: all that it changes is in the fight. The odds
        can then merge the ways that lead to the same state.
        """
        for step in steps:
            step()

    def repeat(self, times: int, step: Callable[[], object]) -> None:
        self.each([step] * times)

    def note(self, template: str, kind: Kind = "note", **facts: object) -> None:
        self.emit(Note(template, facts, kind))


def one_off(who: Creature[Any]) -> list[Modifier]:
    effect = who.effects.get(ONE_OFF)
    return [Modifier(effect.about or "The GM", effect.amount)] if effect else []


class SeededPlay(Play[S, Opt]):
    """Rolls from a seed, reacts at random, and keeps the events."""

    def __init__(self, fight: Fight[S, Opt], rng: Random) -> None:
        super().__init__(fight)
        self.rng = rng
        self.events: list[Event] = []
        self._draw = random_draw(rng)

    def roll(self, who: Creature[S], purpose: str, dice: Dice) -> Roll:
        return dice.roll(self._draw)

    def react(self, who: Creature[S], trigger: Note, reactions: Sequence[Reaction]) -> bool:
        reaction = None if who.aside else self.rng.choice([None, *reactions])
        if reaction:
            reaction.command.perform(self)
        return reaction is not None

    def emit(self, event: Event) -> None:
        self.events.append(event)


AnyPlay = Play[Any, Any]
