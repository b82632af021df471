"""Weapons, as data."""

import re
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, PlainValidator

from omnitable.dice import DieCode
from omnitable.engine.content import models
from omnitable.engine.content.models import AsText, Count, Loose, OneOrMore
from omnitable.engine.text.names import as_title, listed
from omnitable.rulesets.legends.skills import Code, die_code

Kind = Literal["pistol", "smg", "shotgun", "assault-rifle", "sniper-rifle", "melee", "brawling"]
Guns = Annotated[tuple[Annotated[Kind, Loose], ...], OneOrMore]
Ailment = Literal["bleeding", "poisoned"]

QUICK_KINDS = ("pistol", "smg", "shotgun")
# House, for a weapon that gives no range of its own.
POINT_BLANK = 3  # metres
RANGE_BANDS = (POINT_BLANK, 15, 30, 100)  # in metres, for a shot at an object or a spot
_USUAL_RANGES = {"pistol": 30, "smg": 25, "shotgun": 12, "assault-rifle": 80, "sniper-rifle": 500}


def kind_name(kind: str) -> str:
    return "SMG" if kind == "smg" else as_title(kind).lower()


class Damage(NamedTuple):
    """A set die code, or one that is added to Strength.

    >>> str(Damage.parse("str + 3")), str(Damage.parse("4d+1"))
    ('STR+3', '4D+1')
    """

    code: DieCode
    strength: bool = False

    @classmethod
    def parse(cls, value: object) -> "Damage":
        text = str(value).strip().replace("−", "-").replace("–", "-")
        found = re.fullmatch(r"str(?:ength)?\s*(?:\+(.+)|(-\s*[0-9]+))?", text, re.IGNORECASE)
        if not found:
            return cls(die_code(text))
        return cls(die_code(found[1] or f"0D{found[2] or ''}"), strength=True)

    def __str__(self) -> str:
        dice, pips = self.code.dice, self.code.pips
        if not self.strength:
            return str(self.code)
        return "STR" + f"+{dice}D" * bool(dice) + f"{pips:+}" * bool(pips)


class Weapon(models.Weapon):
    kind: Annotated[Kind, Loose]
    damage: Annotated[Damage, PlainValidator(Damage.parse), AsText] = Field(
        description="A die code such as 4D+1, or STR+1D to add Strength."
    )
    unaimed_damage: Code | None = Field(
        None, description="Used in its place when the shot is not aimed."
    )
    range: Count | None = Field(None, description="The effective range, in metres.")
    inflicts: Annotated[tuple[Annotated[Ailment, Loose], ...], OneOrMore] = Field(
        (), description="On whoever it wounds."
    )

    @cached_property
    def is_gun(self) -> bool:
        return self.kind in _USUAL_RANGES

    @cached_property
    def overheated(self) -> str:
        """The key of a mark on its holder, as is `sink_full`."""
        return f"{self.id}.overheated"

    @cached_property
    def sink_full(self) -> str:
        return f"{self.id}.heat-sink-full"

    @cached_property
    def reach(self) -> int:
        return self.range or _USUAL_RANGES.get(self.kind, 1)

    def rules_text(self) -> str:
        kind = kind_name(self.kind)
        text = f"{kind[0].upper()}{kind[1:]}: {self.damage} damage"
        if self.kind == "brawling":
            text += " plus Brawling"
        if self.unaimed_damage:
            text += f" ({self.unaimed_damage} unaimed)"
        if self.reach > 1:
            text += f", effective to {self.reach} m"
        if self.inflicts:
            text += f". Whoever it wounds is {listed(self.inflicts)}"
        return f"{text}."


UNARMED = Weapon(
    id="unarmed", name="bare hands", origin="book", kind="brawling", damage=Damage.parse("STR")
)
