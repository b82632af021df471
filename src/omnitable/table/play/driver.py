"""Plays one command for people, and pauses when it needs a reaction or dice rolled by hand.

A pause is the command, its answers so far and the faces that the table has rolled. To resume, the
command is run again on a copy with one more answer, which also works after a restart.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from random import Random
from typing import Any, NamedTuple

from omnitable.dice import Dice, DiceError, Faces, Roll, random_draw
from omnitable.engine.combat.engaging import engage_the_attacked
from omnitable.engine.combat.secrecy import lies_in_wait, survey
from omnitable.engine.commands.command import Command, settle_after, speaker, understand
from omnitable.engine.commands.lines import Line, parse_line, read_faces
from omnitable.engine.commands.triggers import Watch
from omnitable.engine.commands.verbs import Cost
from omnitable.engine.errors import Refused
from omnitable.engine.log.narration import sentence
from omnitable.engine.play import Play, Reaction, kind_of
from omnitable.engine.state.events import Event, Note
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.names import counted, listed
from omnitable.table.play.questions import (
    at_the_seen,
    chosen,
    question_of_dice,
    question_of_reacting,
    waiting_for,
)
from omnitable.table.secrecy.ambushes import finish_step
from omnitable.table.secrecy.blocked_moves import plan_as_known
from omnitable.table.secrecy.player_log import trigger_for
from omnitable.table.secrecy.player_view import ANSWERS as ANSWERS
from omnitable.table.secrecy.player_view import as_the_party_sees
from omnitable.table.view_models.actions import QuestionView


@dataclass(frozen=True, slots=True)
class Attempt:
    line: str
    by_hand: bool = False
    bots: Sequence[str] = ()  # creatures that are asked nothing
    answers: Sequence[str] = ()
    rolled: Sequence[int] = ()
    called_for: str | None = None  # what for, if it is a roll that the GM has called
    standing: Sequence[int] = ()  # the places of those answers that were left beforehand

    def answered(self, line: str, standing: bool = False) -> "Attempt":
        places = [*self.standing, *[len(self.answers)] * standing]
        return replace(self, answers=[*self.answers, line], standing=places)


class Result(NamedTuple):
    fight: AnyFight  # part of the way through, if there is a question
    events: list[Event]
    command: Command
    cost: Cost
    attempt: Attempt
    question: QuestionView | None
    reacted_unasked: Collection[str] = ()  # by a standing answer, so their players may be away


class _Paused(Exception):
    def __init__(self, question: QuestionView) -> None:
        self.question = question


def run(fight: AnyFight, attempt: Attempt, rng: Random) -> Result:
    """Play an attempt on a copy of the fight, as far as its answers go."""
    result = _TablePlay(fight.copy(), attempt, rng).play()
    if result.question and not attempt.answers and _as_line(attempt.line).faces:
        # Faces that would be left over must refuse this line, and not the answer that follows it.
        _TablePlay(fight.copy(), attempt, Random(0), unattended=True).play()
    return result


def run_unattended(fight: AnyFight, line: str, rng: Random) -> Result:
    """To its end, on a copy: the table rolls, and nobody reacts."""
    return _TablePlay(fight.copy(), Attempt(line), rng, unattended=True).play()


def _as_line(text: str) -> Line:
    line = parse_line(text)
    assert isinstance(line, Line)
    return line


@dataclass(slots=True)
class _Hand:
    """The faces typed with one line. Once that line has been accepted, they refuse nothing."""

    faces: Faces
    strict: bool


class _TablePlay(Play[Any, Any]):
    def __init__(
        self, fight: AnyFight, attempt: Attempt, rng: Random, unattended: bool = False
    ) -> None:
        super().__init__(fight)
        self._attempt = attempt
        self._unattended = unattended
        self._answers = [_as_line(each) for each in attempt.answers]
        self._rolled = list(attempt.rolled)
        self._places = count()
        self._random = random_draw(rng)
        self._hands: list[_Hand] = []
        self._asks_for_dice = attempt.by_hand and not unattended
        self._passing: set[str] = set()
        self._events: list[Event] = []
        self._reacted_unasked: set[str] = set()
        self._explained: set[tuple[str, str]] = set()

    def play(self) -> Result:
        line = _as_line(self._attempt.line)
        command, question = understand(self.fight, line), None
        me = command.me
        if me and lies_in_wait(self.fight, me) and me not in self.fight.rules.active(self.fight):
            _explain_refusal(self.fight, me, command)
        plan, deed = plan_as_known(self.fight, command)
        watch = None
        if self.fight.triggers:
            watch = Watch(self, self._events, holding=partial(self._holding, strict=False))
        try:
            with self._holding(line):
                deed.go(self)
                if watch:  # before the turn passes, or anyone is found to have won
                    watch.fire()
                engage_the_attacked(self, me, plan.target, self._events)
                settle_after(self)
                finish_step(self, watch)
        except _Paused as paused:
            question = paused.question
        except DiceError as error:
            raise Refused(str(error)) from None
        attempt = replace(self._attempt, rolled=self._rolled)
        unasked = self._reacted_unasked
        return Result(self.fight, self._events, command, plan.cost, attempt, question, unasked)

    def emit(self, event: Event) -> None:
        self._events.append(event)

    def cut_short(self) -> None:
        self._hands[-1].strict = False

    def roll(self, who: AnyCreature, purpose: str, dice: Dice) -> Roll:
        def draw(count: int, sides: int) -> list[int]:
            faces = self._typed(count, sides)
            if len(faces) < count and self._asks_for_dice and self._rolls_by_hand(who):
                order = ", Wild Die first" * any(pool.wild for pool in dice.tree.pools())
                whole = f", {dice.printed}" * (str(dice) != f"{count - len(faces)}d{sides}")
                asked = f"{purpose}{whole}{order}"
                faces += self._ask_for_dice(who, asked, count - len(faces), sides)
            return faces + [self._roll_one(sides) for _ in range(count - len(faces))]

        return dice.roll(draw)

    def react(self, who: AnyCreature, trigger: Note, reactions: Sequence[Reaction]) -> bool:
        ours = who.team == self.fight.scene.party
        if ours:
            reactions = at_the_seen(self.fight, who, trigger, reactions)
        if self._unattended or who.id in self._passing:
            return False
        if not reactions or who.aside or lies_in_wait(self.fight, who):
            return False
        if who.id in self._attempt.bots:
            with self._holding(Line(who.id, "react")):
                return self.react_as_a_bot(who, reactions)
        why = trigger_for(self.fight, who, trigger) if ours else sentence(trigger)
        question = question_of_reacting(who, why, reactions)
        answer = self._answer(question, "react")
        if answer.verb == "pass":
            self._say_if_standing(who, f"{listed(each.name for each in question.reactions)}, never")
            if answer.words:
                self._passing.add(who.id)
            return False
        reaction = chosen(reactions, " ".join(answer.words))
        command = reaction.command
        if self._say_if_standing(who, f"{kind_of(reaction).name}, always"):
            self._reacted_unasked.add(who.id)
        if ours and answer.keys:  # so that a mistake is not answered with a secret name
            command.verb.read_keys(as_the_party_sees(self.fight, [who.id]), who, answer.keys)
        stated = command.verb.read_keys(self.fight, who, answer.keys)
        with self._holding(answer):
            Command(who, command.verb, {**command.arguments, **stated}).perform(self)
        return True

    def _say_if_standing(self, who: AnyCreature, answer: str) -> bool:
        """Whether the last answer was a standing one. The log says so once in a command."""
        if len(self._attempt.answers) - len(self._answers) - 1 not in self._attempt.standing:
            return False
        if (who.id, answer) not in self._explained:
            self._explained.add((who.id, answer))
            self.note("{who}’s standing answer: {answer}.", "answer", who=who, answer=answer)
        return True

    def _rolls_by_hand(self, who: AnyCreature) -> bool:
        return who.id not in self._attempt.bots and not lies_in_wait(self.fight, who)

    @contextmanager
    def _holding(self, line: Line, strict: bool = True) -> Iterator[None]:
        hand = _Hand(Faces(line.faces), strict=strict and not self._answers)
        self._hands.append(hand)
        yield
        self._hands.pop()
        if hand.strict:
            hand.faces.finish()

    def _typed(self, count: int, sides: int) -> list[int]:
        hand = self._hands[-1]
        try:
            return hand.faces.take(count, sides)
        except DiceError:
            if hand.strict:
                raise
            hand.faces = Faces(())  # a reaction has changed which dice they were for
            return []

    def _roll_one(self, sides: int) -> int:
        place = next(self._places)
        if place == len(self._rolled):
            self._rolled += self._random(1, sides)
        return self._rolled[place]

    def _ask_for_dice(self, who: AnyCreature, purpose: str, count: int, sides: int) -> list[int]:
        answer = self._answer(question_of_dice(who, purpose, count, sides), "dice")
        if answer.verb == "pass":
            self._say_if_standing(who, "the table rolls")
            self._asks_for_dice = not answer.words
            return []
        faces = answer.faces or read_faces(" ".join(answer.words))
        if len(faces) != count:
            raise Refused(f"Give {counted(count, 'face')}, from 1 to {sides}.")
        return Faces(faces).take(count, sides)

    def _answer(self, question: QuestionView, verb: str) -> Line:
        survey(self.fight)  # the table stops here, and everyone has a look
        if not self._answers:
            raise _Paused(question)
        answer = self._answers.pop(0)
        who = speaker(self.fight, answer)
        if who is None or who.id != question.who or answer.verb not in (verb, "pass"):
            raise Refused(waiting_for(question))
        plain = [word.lower() for word in answer.words] in ([], ["all"])
        if answer.verb == "pass" and (answer.faces or answer.keys or not plain):
            raise Refused('Say "pass", or "pass all".')
        return answer


def _explain_refusal(fight: AnyFight, ambusher: AnyCreature, command: Command) -> None:
    """Its turn will not come by waiting, as the usual refusal would suggest."""
    if reason := command.refusal(fight):
        ways = f'Say "gm: spring {ambusher.id}", or "gm: prowl on".'
        raise Refused(f"{reason} The turn passes over one who lies in wait. {ways}")
