"""Die codes, skills and difficulties."""

import re
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from pydantic import ConfigDict, PlainValidator

from omnitable.dice import DieCode
from omnitable.engine.content.models import AsText, Bonus, Id, Model
from omnitable.engine.skills import Skill as HomebrewSkill
from omnitable.engine.text.names import as_title

MOST_DICE = 100
MOST_PIPS = 1000

DIFFICULTIES = {
    "very-easy": 5,
    "easy": 10,
    "moderate": 15,
    "difficult": 20,
    "very-difficult": 25,
    "heroic": 30,
}


def die_code(value: object) -> DieCode:
    """A plain number is so many pips and no dice."""
    text = str(value).strip()
    code = DieCode.parse(f"0D+{text}" if re.fullmatch("[0-9]+", text) else text)
    if code.dice > MOST_DICE or abs(code.pips) > MOST_PIPS:
        raise ValueError(f"A die code has {MOST_DICE} dice and {MOST_PIPS:,} pips at most.")
    return code


Code = Annotated[DieCode, PlainValidator(die_code), AsText]


def plus(code: DieCode, more: DieCode) -> DieCode:
    """Pips stay pips: they never turn into dice."""
    return DieCode(code.dice + more.dice, code.pips + more.pips)


class Skills(Model):
    """Points that are added to the attribute's roll. A kind of gun is added on top of Ranged."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[Id, Bonus]  # in homebrew skills

    ranged: Bonus = 0
    dodge: Bonus = 0
    melee: Bonus = 0
    brawling: Bonus = 0
    stamina: Bonus = 0
    search: Bonus = 0
    first_aid: Bonus = 0
    medicine: Bonus = 0
    barrier: Bonus = 0
    pistol: Bonus = 0
    smg: Bonus = 0
    shotgun: Bonus = 0
    assault_rifle: Bonus = 0
    sniper_rifle: Bonus = 0
    throwing: Bonus = 0
    athletics: Bonus = 0
    stealth: Bonus = 0
    persuasion: Bonus = 0
    electronics: Bonus = 0
    piloting: Bonus = 0
    science: Bonus = 0
    telekinesis: Bonus = 0


_KEYS = frozenset(Skills.model_fields)


class Skill(NamedTuple):
    """Something to roll. An attribute is a skill in which nobody has points."""

    id: str
    name: str
    attribute: str
    key: str | None  # in `Skills`

    def points(self, skills: Skills) -> int:
        if self.key in _KEYS:
            return int(getattr(skills, self.key))
        return int((skills.model_extra or {}).get(self.id, 0))


_GOVERNED = {
    "dexterity": ("ranged", "dodge", "throwing", "stealth"),
    "strength": ("melee", "brawling", "stamina", "athletics"),
    "perception": ("search", "persuasion"),
    "technical": ("first-aid", "medicine", "electronics"),
    "mechanical": ("piloting",),
    "knowledge": ("science",),
    "biotics": ("barrier", "telekinesis"),
}
ATTRIBUTES = tuple(_GOVERNED)
SKILLS = {
    id: Skill(id, as_title(id), attribute, None if id == attribute else id.replace("-", "_"))
    for attribute, governed in _GOVERNED.items()
    for id in (attribute, *governed)
}


def with_homebrew(homebrew: Mapping[str, HomebrewSkill]) -> dict[str, Skill]:
    return SKILLS | {id: Skill(id, each.name, each.ability, id) for id, each in homebrew.items()}
