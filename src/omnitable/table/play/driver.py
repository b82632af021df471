"""Plays one command for people, and pauses when it needs a reaction or dice rolled by hand.

A pause is the command, its answers so far and the faces that the table has rolled. To resume, the
command is run again on a copy with one more answer, which also works after a restart.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from random import Random
from typing import Any, NamedTuple

from omnitable.dice import Dice, DiceError, Faces, Roll, random_draw
from omnitable.engine.combat.engaging import engage_the_attacked
from omnitable.engine.combat.secrecy import lies_in_wait, sighted, survey
from omnitable.engine.commands.command import Command, settle_after, speaker, understand
from omnitable.engine.commands.lines import Line, parse_line, read_faces
from omnitable.engine.commands.triggers import Watch
from omnitable.engine.commands.verbs import Cost
from omnitable.engine.errors import Refused
from omnitable.engine.log.narration import sentence
from omnitable.engine.play import Play, Reaction
from omnitable.engine.state.events import Event, Note
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature
from omnitable.engine.text.log_entries import Choice
from omnitable.engine.text.names import counted, hint, loosely
from omnitable.table.secrecy.ambushes import finish_step
from omnitable.table.secrecy.blocked_moves import plan_as_known
from omnitable.table.secrecy.player_log import trigger_for
from omnitable.table.secrecy.player_view import ANSWERS as ANSWERS
from omnitable.table.secrecy.player_view import as_the_party_sees
from omnitable.table.view_models import QuestionView


@dataclass(frozen=True, slots=True)
class Attempt:
    line: str
    by_hand: bool = False
    bots: Sequence[str] = ()  # creatures that are asked nothing
    answers: Sequence[str] = ()
    rolled: Sequence[int] = ()
    called_for: str | None = None  # what for, if it is a roll that the GM has called


class Result(NamedTuple):
    fight: AnyFight  # part of the way through, if there is a question
    events: list[Event]
    command: Command
    cost: Cost
    attempt: Attempt
    question: QuestionView | None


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
        return Result(self.fight, self._events, command, plan.cost, attempt, question)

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
            reactions = _at_the_seen(self.fight, who, trigger, reactions)
        if self._unattended or who.id in self._passing:
            return False
        if not reactions or who.aside or lies_in_wait(self.fight, who):
            return False
        if who.id in self._attempt.bots:
            with self._holding(Line(who.id, "react")):
                return self.react_as_a_bot(who, reactions)
        answers = [Choice(value=f"{who.id}: react {r.name}", label=r.label) for r in reactions]
        answers.append(Choice(value=f"{who.id}: pass", label="Pass"))
        answers.append(Choice(value=f"{who.id}: pass all", label="Pass for this whole action"))
        why = trigger_for(self.fight, who, trigger) if ours else sentence(trigger)
        text = f"{why} Does {who.name} react?"
        answer = self._answer(QuestionView(who=who.id, text=text, answers=answers), "react")
        if answer.verb == "pass":
            if answer.words:
                self._passing.add(who.id)
            return False
        command = _chosen(reactions, " ".join(answer.words))
        if ours and answer.keys:  # so that a mistake is not answered with a secret name
            command.verb.read_keys(as_the_party_sees(self.fight, [who.id]), who, answer.keys)
        stated = command.verb.read_keys(self.fight, who, answer.keys)
        with self._holding(answer):
            Command(who, command.verb, {**command.arguments, **stated}).perform(self)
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
        question = QuestionView(
            who=who.id,
            text=f"{who.name} rolls {count}d{sides} ({purpose}).",
            answers=[
                Choice(value=f"{who.id}: pass", label="Roll it for me"),
                Choice(value=f"{who.id}: pass all", label="Roll the rest for me"),
            ],
            count=count,
            sides=sides,
        )
        answer = self._answer(question, "dice")
        if answer.verb == "pass":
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


def _at_the_seen(
    fight: AnyFight, who: AnyCreature, trigger: Note, reactions: Sequence[Reaction]
) -> list[Reaction]:
    """The party reacts to what it sees or is done to it, and at nobody whom it cannot see."""
    seen = sighted(fight) | {who.id}

    def in_sight(facts: Mapping[str, object]) -> list[bool]:
        return [each.id in seen for each in facts.values() if isinstance(each, Creature)]

    if not any(in_sight(trigger.facts) or [True]):
        return []
    return [each for each in reactions if all(in_sight(each.command.arguments))]


def waiting_for(question: QuestionView) -> str:
    verb = "dice F,F" if question.count else "react"
    who = question.who
    return f'The table is waiting. {question.text} Say "{who}: {verb}" or "{who}: pass".'


def _chosen(reactions: Sequence[Reaction], name: str) -> Command:
    for reaction in reactions:
        if not name or loosely(name) in (loosely(reaction.name), loosely(reaction.label)):
            return reaction.command
    names = [each.name for each in reactions]
    raise Refused(f'"{name}" is not a reaction on offer.{hint(name, names)}')
