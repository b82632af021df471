"""The kinds of argument that a verb can take, and how each is read from what was typed."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from omnitable.engine.content.active_packs import recruits
from omnitable.engine.content.models import LARGEST, Power, Sheet, Weapon
from omnitable.engine.errors import Refused
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature
from omnitable.engine.state.objects import SceneObject
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import hint, loosely
from omnitable.grid import MapError, Square

Known = Callable[[AnyFight, Any], Mapping[str, Any]]


@dataclass(frozen=True, slots=True)
class Named:
    """One of the things that `known` lists, by its id or its printed name."""

    noun: str
    known: Known

    def read(self, fight: AnyFight, me: AnyCreature | None, text: str) -> Any:
        known = self.known(fight, me)
        if text.lower() in known:
            return known[text.lower()]
        typed = loosely(text)
        found = [id for id in known if loosely(id) == typed] or [
            id
            for id, each in known.items()
            if typed in map(loosely, (getattr(each, "name", id), *getattr(each, "aliases", ())))
        ]
        if len(found) > 1:
            raise Refused(f'"{text}" could be {" or ".join(found)}.')
        if not found:
            raise Refused(f'There is no {self.noun} "{text}" here.{hint(text, known)}')
        return known[found[0]]


@dataclass(frozen=True, slots=True)
class Plain:
    """A number, a square or free text."""

    noun: str
    convert: Callable[[str], Any]

    def read(self, fight: AnyFight, me: AnyCreature | None, text: str) -> Any:
        return self.convert(text)

    def known(self, fight: AnyFight, me: AnyCreature | None) -> Mapping[str, Any]:
        return {}


def whole_number(text: str) -> int:
    plain = text.replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[+-]?[0-9]+", plain):
        raise Refused(f'"{text}" is not a whole number.')
    if abs(int(plain)) > LARGEST:
        raise Refused(f"A number may be {LARGEST:,} at most.")
    return int(plain)


def _square(text: str) -> Square:
    try:
        return Square.parse(text)
    except MapError as error:
        raise Refused(str(error)) from None


def _yes_or_no(text: str) -> bool:
    if text.lower() not in ("yes", "no", "true", "false"):
        raise Refused(f'"{text}" is not yes or no.')
    return text.lower() in ("yes", "true")


def _cover_levels(fight: AnyFight, me: AnyCreature | None) -> dict[str, int]:
    names = {name.split()[0].lower(): level for level, name in enumerate(fight.rules.covers, 1)}
    levels = {str(level): level for level in range(len(fight.rules.covers) + 1)}
    return levels | {"none": 0} | names


Kind = Named | Plain
NUMBER = Plain("number", whole_number)
TEXT = Plain("text", str)
FLAG = Plain("flag", _yes_or_no)
SQUARE = Plain("square", _square)
COVER = Named("cover", _cover_levels)
CREATURE = Named("creature", lambda fight, me: fight.creatures)
OBJECT = Named("object", lambda fight, me: fight.objects)
_CREATURE_OR_OBJECT = Named("creature", lambda fight, me: {**people(fight), **fight.objects})
STATUS = Named("status", lambda fight, me: fight.scene.statuses)
TEAM = Named("team", lambda fight, me: {each.team: each.team for each in fight.creatures.values()})

_KINDS: dict[type, Kind] = {
    bool: FLAG,
    int: NUMBER,
    str: TEXT,
    Square: SQUARE,
    Creature: CREATURE,
    Weapon: Named("weapon", lambda fight, me: {each.id: each for each in fight.rules.weapons(me)}),
    Power: Named("power", lambda fight, me: {each.id: each for each in me.sheet.powers}),
    Sheet: Named("template", lambda fight, me: recruits(fight)),
    Status: STATUS,
    SceneObject: OBJECT,
}


def kinds_of(annotation: Any) -> tuple[Kind, ...]:
    """The kinds that a parameter accepts, in the order they are tried."""
    origin = get_origin(annotation)
    if origin in (Union, UnionType):
        members = [each for each in get_args(annotation) if each is not NoneType]
        kinds = (kind for each in members for kind in kinds_of(each))
        # `typing` may hand back an equal union in another order, and a creature "c2" is no square.
        found = tuple(sorted(kinds, key=lambda kind: isinstance(kind, Plain)))
        return (_CREATURE_OR_OBJECT,) if {*found} == {CREATURE, OBJECT} else found
    if origin is Annotated:  # a game's own kind: `Annotated[str, Named("skill", ...)]`
        return tuple(get_args(annotation)[1:])
    if origin is Literal:
        words = {word: word for word in get_args(annotation)}
        return (Named("choice", lambda fight, me: words),)
    return (next(kind for base, kind in _KINDS.items() if issubclass(origin or annotation, base)),)
