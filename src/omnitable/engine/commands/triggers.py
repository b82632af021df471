"""Triggers go off inside the command that sets them off, at the table and in the simulator."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import NamedTuple

from omnitable.engine.combat.goals import has_held_out, judge
from omnitable.engine.combat.secrecy import is_sighted
from omnitable.engine.commands.command import Command, settle_after, understand
from omnitable.engine.commands.groups import Group
from omnitable.engine.commands.lines import Line, parse_line
from omnitable.engine.commands.verbs import Plan
from omnitable.engine.errors import AlreadySo, Refused
from omnitable.engine.log.narration import SOMEONE
from omnitable.engine.map.space import in_the_way
from omnitable.engine.map.trigger_areas import entered
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import people
from omnitable.engine.state.events import (
    LEAPS,
    Event,
    Moved,
    Note,
    ObjectDestroyed,
    ObjectEvent,
    ObjectFailed,
    ObjectUsed,
    SceneLine,
    TriggerCalled,
    TriggerFired,
)
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature
from omnitable.engine.state.objects import SceneObject
from omnitable.engine.state.triggers import WHO, Trigger
from omnitable.engine.text.names import loosely

DEEPEST = 10  # triggers, each set off by the one before
MOST_LINES_AT_ONCE = 200  # of all that one command sets off
SCENE_VERBS = ("go", "cut", "bench", "bring")  # only a campaign can carry these out

_WHEN = {ObjectUsed: "used", ObjectFailed: "failed", ObjectDestroyed: "destroyed"}
_IN_WORDS = ("narrate", "pin")  # verbs whose `$who` is a name, and not an id

Holding = Callable[[Line], AbstractContextManager[object]]


class _Due(NamedTuple):
    trigger: str
    who: AnyCreature | None
    called: bool = False  # by `gm: trigger`, so it need not be armed


class Watch:
    """Follows a play's events, and plays the lines of each trigger that they set off."""

    def __init__(
        self,
        play: AnyPlay,
        events: Sequence[Event],
        *,
        since: AnyFight | None = None,
        holding: Holding = lambda line: nullcontext(),
        one_fight: bool = False,
    ) -> None:
        """`since` is the scene as it was before those events. With none, it starts from now.

        `holding` takes up a line's own dice. With `one_fight`, nothing follows the fight's end.
        """
        self._play, self._events, self._read = play, events, 0 if since else len(events)
        self._holding, self._one_fight = holding, one_fight
        self._round, self._standing = _round(since or play.fight), _standing(since or play.fight)
        self._winner = _winner(since or play.fight)
        self.next_command()

    @property
    def has_fired(self) -> bool:
        """In this command."""
        return self._lines_left < MOST_LINES_AT_ONCE

    def next_command(self) -> None:
        self._lines_left, self._stopped = MOST_LINES_AT_ONCE, False

    def fire(self) -> bool:
        """Whatever has been set off since it last looked, and what that sets off in turn."""
        waiting, fired = deque((each, 1) for each in self._set_off()), False
        while waiting and not self._stopped:
            due, depth = waiting.popleft()
            trigger = self._play.fight.triggers[due.trigger]
            if not (trigger.armed or due.called):
                continue
            if depth > DEEPEST:
                self._stop(trigger, f"triggers have set each other off {DEEPEST} deep")
            elif len(trigger.lines) > self._lines_left:
                self._stop(trigger, f"one command may set off {MOST_LINES_AT_ONCE} lines at most")
            else:
                fired, self._lines_left = True, self._lines_left - len(trigger.lines)
                waiting += ((each, depth + 1) for each in self._play_lines(trigger, due.who))
        return fired

    def settle(self) -> bool:
        """As `fire`, once a command is over. The fight is left ready for the next."""
        fired = False
        while self.fire():
            fired = True
            settle_after(self._play)
        return fired

    def _play_lines(self, trigger: Trigger, who: AnyCreature | None) -> Iterator[_Due]:
        play = self._play
        if trigger.when == "round" and has_held_out(play.fight):
            judge(play)  # it comes too late to take that victory away
        set_armed(play.fight, trigger, trigger.armed and trigger.repeat)
        text = "{name} sets off “{trigger}”." if who else "“{trigger}” goes off."
        facts = {"trigger": trigger.title, "name": who and who.name, "for_gm": True}
        play.emit(TriggerFired(text, facts, "trigger"))
        for place in range(len(trigger.lines)):
            line = play.fight.triggers[trigger.id].lines[place]  # an arrival may have changed it
            if self._one_fight and play.fight.exploring:
                return
            self._play_line(line, who)
            yield from self._set_off()

    def _play_line(self, text: str, who: AnyCreature | None) -> None:
        play = self._play
        try:
            line = filled_in(play.fight, text, who)
            if loosely(line.verb) in SCENE_VERBS:
                play.emit(SceneLine(line=line, text=text))
                return
            command = understand(play.fight, line)
            _require_arrived(play.fight, text, command)
            declared = command.declare(play.fight)
        except AlreadySo:
            return
        except Refused as refused:
            play.emit(skipped(text, refused))
            return
        with self._holding(line):
            command.follow_through(play, *declared)

    def _stop(self, trigger: Trigger, why: str) -> None:
        self._stopped = True
        text = "“{trigger}” and any after it do not go off, since {why}."
        self._play.note(text, "trigger", trigger=trigger.title, why=why, for_gm=True)

    def _set_off(self) -> list[_Due]:
        """Each once, however often one creature's move crosses its area."""
        fight = self._play.fight
        events, self._read = self._events[self._read :], len(self._events)
        due = [each for event in events for each in _set_off_by(fight, event)]
        standing, round = _standing(fight), _round(fight)
        for id in self._standing:
            if (
                id not in standing
                and (fallen := fight.creatures.get(id))
                and _is_down(fight, fallen)
            ):
                meant = all(each.creature.id != id for each in fight.late)  # and not one to come
                due += _waiting_for(fight, "down", (fallen.team, *[id] * meant), fallen)
        for begun in range(self._round + 1, round + 1):
            rounds = (each for each in fight.triggers.values() if each.when == "round")
            due += (_Due(each.id, None) for each in rounds if _is_due_in(each, begun))
        if (winner := _winner(fight)) and winner != self._winner:
            due += _waiting_for(fight, "won", (winner,), None)
        self._standing, self._round, self._winner = standing, round, winner
        return list(dict.fromkeys(due))


def set_armed(fight: AnyFight, trigger: Trigger, armed: bool) -> None:
    if armed != trigger.armed:
        fight.triggers = {**fight.triggers, trigger.id: trigger._replace(armed=armed)}


def skipped(line: str, why: Exception) -> Note:
    facts = {"line": line, "why": str(why), "for_gm": True}
    return Note("A trigger’s line is skipped: “{line}”. {why}", facts, "trigger")


def filled_in(fight: AnyFight, text: str, who: AnyCreature | None) -> Line:
    """`$who` is put in once the line has been taken apart, so that no name can change its shape."""
    line = parse_line(text)
    assert isinstance(line, Line)
    if WHO not in text:
        return line
    if who is None:
        raise Refused(f"Nobody set it off, so there is no {WHO}.")
    name = who.id
    if loosely(line.verb) in _IN_WORDS:
        who = fight.creatures.get(who.id, who)  # an earlier line may have renamed or hidden them
        name = who.name if is_sighted(fight, who) else SOMEONE
    words = tuple(each.replace(WHO, name) for each in line.words)
    return replace(line, words=words, keys={k: v.replace(WHO, name) for k, v in line.keys.items()})


def _require_arrived(fight: AnyFight, text: str, command: Command) -> None:
    """A late arrival's id means that one, even if another has taken the id meanwhile."""
    calls_them = any(isinstance(each, Group) and each.late for each in command.arguments.values())
    if not fight.late or calls_them:
        return
    reached: set[str] = set()
    for each in command.arguments.values():
        if isinstance(each, Group | Creature | SceneObject):
            reached.update(each.ids if isinstance(each, Group) else [each.id])
    spelled = {loosely(word) for word in re.split(r"[\s,=]", text) if word != WHO}
    for late in (each.creature for each in fight.late):
        if late.id in reached and loosely(late.id) in spelled:
            raise Refused(f"{late.name} has not arrived.")


def up_to_trigger(fight: AnyFight, command: Command, plan: Plan) -> Command | None:
    """A walk in a fight, if it has to stop sooner: on the first free square in an area."""
    me, name = command.me, command.verb.destination
    if not (me and me.at and name and plan.path) or fight.exploring:
        return None
    for steps, _ in entered(fight, me, [me.at, *plan.path]):
        for square in plan.path[steps - 1 : -1]:
            if not in_the_way(fight, me, square):
                return Command(me, command.verb, {**command.arguments, name: square})
        break
    return None


def _set_off_by(fight: AnyFight, event: Event) -> list[_Due]:
    if isinstance(event, Moved):
        path = [*event.path[:1], *event.path[-1:]] if event.gait == LEAPS else event.path
        return [_Due(each.id, event.who) for _, each in entered(fight, event.who, path)]
    if isinstance(event, ObjectEvent):
        return _waiting_for(fight, _WHEN[type(event)], (event.object,), event.by)
    if isinstance(event, TriggerCalled):
        return [_Due(event.trigger, event.by, called=True)]
    return []


def _waiting_for(
    fight: AnyFight, when: str, ids: Sequence[str], who: AnyCreature | None
) -> list[_Due]:
    triggers = fight.triggers.values()
    return [_Due(each.id, who) for each in triggers if each.when == when and each.about in ids]


def _is_due_in(trigger: Trigger, round: int) -> bool:
    return round >= trigger.round if trigger.repeat else round == trigger.round


def _round(fight: AnyFight) -> int:
    return 0 if fight.exploring else fight.round


def _winner(fight: AnyFight) -> str | None:
    return fight.outcome.winner if fight.outcome else None


def _standing(fight: AnyFight) -> dict[str, None]:
    """In the encounter's order."""
    return dict.fromkeys(id for id, each in people(fight).items() if not _is_down(fight, each))


def _is_down(fight: AnyFight, creature: AnyCreature) -> bool:
    return not (fight.rules.conscious(creature) or fight.rules.roles.fled in creature.effects)
