"""The triggers and the handouts of an encounter. A line that could never work fails the load."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Annotated, Any, NamedTuple, Self, get_args

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from omnitable.engine.combat.arrivals import new_creature, unused
from omnitable.engine.commands.arguments import CREATURE, OBJECT, TEAM
from omnitable.engine.commands.command import Command, understand
from omnitable.engine.commands.groups import SEVERAL
from omnitable.engine.commands.lines import GM, LONGEST_LINE, Line, parse_line
from omnitable.engine.commands.triggers import SCENE_VERBS, filled_in
from omnitable.engine.content.models import Model, Name, Prose
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.gm.painting import MOST_PAINTED, Block
from omnitable.engine.map.space import on_map
from omnitable.engine.play import SeededPlay
from omnitable.engine.state.aside import require_creature
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.triggers import (
    MOST_HANDOUTS,
    MOST_LINES,
    WHO,
    SceneHandout,
    Trigger,
    When,
)
from omnitable.engine.text.names import as_id, as_typed, hint, listed, loosely
from omnitable.files.documents import Document, at_place, by_id, validated
from omnitable.files.maps.map_table import PictureId
from omnitable.grid import Square

LARGEST_AREA = MOST_PAINTED  # in squares

_BRINGING_IN = ("add", "standin", "bystander", "object")  # other lines may name what these make
_BY_NOBODY = ("round", "won")
_ALWAYS_ALIKE = ("narrate", "give", "damage", "status")  # a refusal of these is for good
_SOMEONE = "whoever-set-it-off"

Blocks = Annotated[
    tuple[Name, ...],
    Field(min_length=1, max_length=LARGEST_AREA),
    BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value),
]
Lines = Annotated[
    tuple[Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_LINE)], ...],
    Field(min_length=1, max_length=MOST_LINES),
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
]


class WhenTable(Model):
    round: Annotated[int, Field(ge=1, le=1000)] | None = None
    enters: Blocks | None = None
    used: Name | None = None
    failed: Name | None = None
    destroyed: Name | None = None
    down: Name | None = None
    won: Name | None = None

    @property
    def stated(self) -> list[When]:
        return [key for key in get_args(When) if getattr(self, key) is not None]

    @model_validator(mode="after")
    def _just_one(self) -> Self:
        if len(self.stated) != 1:
            raise ValueError(f"Give one of {listed(get_args(When), 'or')}.")
        return self


class TriggerTable(Model):
    name: Name = ""
    when: WhenTable
    do: Lines
    repeat: bool = False


class HandoutPicture(Model):
    id: PictureId
    data: str | None = None  # the picture itself in base64, in a file that goes to another table


class HandoutTable(Model):
    title: Name = ""
    text: Prose = ""
    picture: (
        Annotated[
            HandoutPicture,
            BeforeValidator(lambda value: {"id": value} if isinstance(value, str) else value),
        ]
        | None
    ) = None


def handouts_of(tables: Mapping[str, Document]) -> dict[str, SceneHandout]:
    if len(tables) > MOST_HANDOUTS:
        raise Unusable(f"handouts: A file holds {MOST_HANDOUTS} at most.")
    handouts = {}
    for id, (key, document) in by_id(tables, "handouts").items():
        table = validated(HandoutTable, document, f"handouts.{key}")
        picture = table.picture.id if table.picture else ""
        handouts[id] = SceneHandout(id, table.title or as_typed(key), table.text, picture)
    return handouts


def trigger_ids(names: Sequence[str]) -> list[str]:
    """
    >>> trigger_ids(["Alarm", "", "Alarm"])
    ['alarm', 'trigger-2', 'alarm-2']
    """
    ids: list[str] = []
    for number, name in enumerate(names, 1):
        ids.append(unused(as_id(name) or f"trigger-{number}", ids))
    return ids


def as_written(id: str, table: TriggerTable) -> Trigger:
    """Nothing in it has been looked up, which is enough for `read_back`."""
    when = table.when.stated[0]
    about = as_id(getattr(table.when, when)) if when not in ("round", "enters") else ""
    if blocks := table.when.enters:
        about = listed((each.upper().replace(":", "–").replace("-", "–") for each in blocks), "or")
    round = table.when.round or 0
    return Trigger(id, table.name, when, table.do, about, round, repeat=table.repeat)


def triggers_of(
    fight: AnyFight,
    documents: Sequence[Document],
    visitors: Mapping[str, str],
    scenes: Mapping[str, str],
) -> dict[str, Trigger]:
    """`visitors` and `scenes` are the names, by id, of the party and of its mission's scenes."""
    places = [_place(number, each) for number, each in enumerate(documents, 1)]
    tables = []
    for place, document in zip(places, documents, strict=True):
        with at_place(place):
            tables.append(validated(TriggerTable, document))
    triggers = {}
    for place, found in zip(places, tried(fight, tables, visitors, scenes), strict=True):
        if isinstance(found, Fault):
            raise Unusable(f"{place}: {found.place}: {found.reason}")
        triggers[found.id] = found
    return triggers


class Fault(NamedTuple):
    place: str  # within its trigger: a key of `when`, or a line
    reason: str
    line: int | None = None  # counted from 0


def tried(
    fight: AnyFight,
    tables: Sequence[TriggerTable],
    visitors: Mapping[str, str],
    scenes: Mapping[str, str],
) -> Iterator[Trigger | Fault]:
    """Each trigger with all that it names looked up, or else the first thing wrong with it."""
    ids = trigger_ids([each.name for each in tables])
    trial = fight.copy()
    trial.triggers = dict(zip(ids, map(as_written, ids, tables), strict=True))
    someone = _fill(trial, visitors)
    for id, table in zip(ids, tables, strict=True):
        place, number = f"when.{table.when.stated[0]}", None
        try:
            trigger = _looked_up(trial, trial.triggers[id], table.when)
            for count, text in enumerate(trigger.lines):
                place, number = f'"{text[:80]}"', count
                _check(trial, text, None if trigger.when in _BY_NOBODY else someone, scenes)
        except (ValueError, Refused) as error:
            yield Fault(place, str(error), number)
        else:
            yield trigger


def _place(number: int, document: Document) -> str:
    name = next((value for key, value in document.items() if loosely(key) == "name"), "")
    return f"triggers: trigger-{number}" + (f" ({str(name)[:80]})" if name else "")


def _fill(trial: AnyFight, visitors: Mapping[str, str]) -> AnyCreature:
    """Put in everyone whom a line could come to name. Gives one to stand for `$who`."""
    rules = trial.rules
    sheet = rules.sheet_model.model_validate({"id": "a", "name": "A", rules.bars[-1].key: 1})
    trial.creatures |= {each.creature.id: each.creature.copy() for each in trial.late}
    for id, name in {**visitors, _SOMEONE: WHO}.items():
        trial.creatures.setdefault(id, new_creature(rules, id, name, trial.scene.party, sheet))
    board, trial.board, trial.exploring = trial.board, None, True  # where they stand is no matter
    for text in (line for each in trial.triggers.values() for line in each.lines):
        with suppress(Refused):
            line = parse_line(text)
            if isinstance(line, Line) and loosely(line.verb) in _BRINGING_IN:
                command = understand(trial, line)
                given = {k: v for k, v in command.arguments.items() if not isinstance(v, Square)}
                Command(None, command.verb, given).perform(SeededPlay(trial, Random(0)))
    trial.board = board
    return trial.creatures[_SOMEONE]


def _looked_up(trial: AnyFight, trigger: Trigger, when: WhenTable) -> Trigger:
    if when.enters:
        return trigger._replace(squares=_area(trial, when.enters))
    if when.round:
        return trigger
    if when.down is not None:
        return trigger._replace(about=_creature_or_team(trial, when.down))
    if when.won is not None:
        return trigger._replace(about=str(TEAM.read(trial, None, when.won)))
    thing = OBJECT.read(trial, None, getattr(when, trigger.when))
    if trigger.when == "failed" and not thing.check:
        raise Unusable(f"{thing.name} has no check, so nobody can fail at it.")
    if trigger.when == "destroyed" and not thing.health:
        raise Unusable(f"{thing.name} has no health, so it cannot be destroyed.")
    return trigger._replace(about=thing.id)


def _area(fight: AnyFight, names: Sequence[str]) -> frozenset[Square]:
    """With no map there is none."""
    squares: list[Square] = []
    for name in names:
        block = Block.parse(re.sub("[–-]", ":", name))
        if fight.board:
            on_map(fight, block.last)
            squares += block.squares()
        if len(squares) > LARGEST_AREA:
            raise Unusable(f"An area has {LARGEST_AREA:,} squares at most.")
    return frozenset(squares)


def _creature_or_team(trial: AnyFight, name: str) -> str:
    try:
        creature = CREATURE.read(trial, None, name)
    except Refused as refused:
        with suppress(Refused):
            return str(TEAM.read(trial, None, name))
        raise _plainly(refused) from None
    require_creature(creature)
    return str(creature.id)


def _check(trial: AnyFight, text: str, who: AnyCreature | None, scenes: Mapping[str, str]) -> None:
    line = parse_line(text)
    if not isinstance(line, Line) or line.who.lower() != GM:
        raise Unusable('A trigger plays the GM’s commands, which begin with "gm:".')
    if line.verb in ("undo", "redo"):
        raise Unusable(f"A trigger cannot {line.verb}.")
    if WHO in text and not who:
        raise Unusable(f"Nobody sets off the start of a round or a victory, so there is no {WHO}.")
    line = filled_in(trial, text, who)
    try:
        if loosely(line.verb) in SCENE_VERBS:
            _check_scene_line(trial, line, scenes)
        else:
            _check_command(trial, understand(trial, line))
    except Refused as refused:
        raise _plainly(refused) from None


def _check_command(trial: AnyFight, command: Command) -> None:
    for square in _squares_named(command.arguments) if trial.board else ():
        on_map(trial, square)
    if command.verb.name in _ALWAYS_ALIKE or command.arguments.get("action") == "fire":
        command.plan(trial)


def _squares_named(arguments: Mapping[str, Any]) -> Iterator[Square]:
    for each in arguments.values():
        if isinstance(each, Square | Block):
            yield each.last if isinstance(each, Block) else each


def _check_scene_line(trial: AnyFight, line: Line, scenes: Mapping[str, str]) -> None:
    verb, name = loosely(line.verb), " ".join(line.words)
    if stray := line.keys.keys() - ({"who"} if verb == "go" else set()):
        raise Unusable(f"{verb} has no {min(stray)}=.")
    if not name:
        raise Unusable(f"{verb} needs {'SCENE' if verb in ('go', 'cut') else 'WHO'}.")
    if verb in ("go", "cut") and loosely(name) not in map(loosely, (*scenes, *scenes.values())):
        others = hint(name, scenes) if scenes else " Only a mission has other scenes."
        raise Unusable(f'There is no scene "{name[:80]}".{others}')
    if who := line.keys.get("who") or {"bench": name, "bring": line.words[0]}.get(verb):
        SEVERAL.read(trial, None, who)


def _plainly(refused: Refused) -> Unusable:
    return Unusable(str(refused).replace(_SOMEONE, WHO))
