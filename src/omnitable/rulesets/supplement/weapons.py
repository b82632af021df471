"""Weapons and the rest of an inventory, as data."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from omnitable import dice
from omnitable.engine.content import models
from omnitable.engine.content.models import Count, Loose, Model, Name, Notation, OneOrMore, keywords
from omnitable.engine.text.names import as_title, counted
from omnitable.mechanics import damage_types

FEET = 5  # in a square
LONGEST_REACH = 10

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
DamageType = Literal[
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic",
    "piercing", "poison", "psychic", "radiant", "slashing", "thunder",
]  # fmt: skip
Property = Literal["reload", "long-reload", "destructive", "stabilizing", "very-heavy", "built-in"]
Feet = Annotated[int, Field(ge=0, le=100_000)]
Kilograms = Annotated[float, Field(ge=0, le=models.LARGEST)]
Range = Annotated[
    tuple[Feet, Feet], BeforeValidator(lambda feet: (feet, feet) if isinstance(feet, int) else feet)
]

ABILITIES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
DAMAGE_TYPES: tuple[str, ...] = get_args(DamageType)
_KEYWORDS = {
    **keywords(
        "book",
        {
            "Reload": "An action or a bonus action loads it. With heat, that changes its thermal "
            "clip.",
            "Long reload": "An action fills it, and a bonus action loads one shot. With heat, only "
            "an action changes its thermal clip.",
            "Heat": "Each attack adds 1, or 2 with long reload. At its number it locks until it is "
            "back to 0. It loses 1 as each of your turns ends without an attack from it, and a "
            "thermal clip clears it if it can be reloaded.",
            "Destructive": "Proficiency goes on its damage and not on its attack. A miss deals "
            "half, except on a natural 1.",
            "Stabilizing": "It must be set up, in place of one attack. That lasts until you move "
            "more than 5 ft in a round.",
            "Very heavy": "At medium size or less you attack with disadvantage. The small must "
            "also set it up.",
            "Explosive": "One attack roll and one damage roll go against everything in the "
            "radius, friends and objects included.",
        },
    ),
    **keywords("house", {"Built in": "It never needs drawing."}),
}


class Weapon(models.Weapon):
    damage: Notation = Field(description="Dice for each hit. The ability is added.")
    type: Annotated[DamageType, Loose] = Field("piercing", title="Damage type")
    range: Range = Field(
        (FEET, FEET), description="Short and long, in feet. For melee, give its reach twice."
    )
    ability: Annotated[Ability, Loose] = Field(
        "dex", description="Added to attack and damage rolls."
    )
    kg: Kilograms = Field(0, title="Weight, in kg")
    heat: Count = Field(0, description="The heat at which it locks. 0 is never.")
    shots: Count = Field(0, description="For a gun with a magazine in place of heat.")
    explosive: Annotated[int, Field(ge=0, le=200)] = Field(
        0, description="The blast’s radius, in feet."
    )
    properties: Annotated[tuple[Annotated[Property, Loose], ...], OneOrMore] = ()

    @model_validator(mode="after")
    def _ranges_rise(self) -> Self:
        if self.range[0] > self.range[1] or self.range[1] < FEET:
            raise ValueError("A range is [short, long] in feet, and long is 5 or more.")
        return self

    @cached_property
    def heat_now(self) -> str:
        """The key of its holder's value. So is `ammo_left`, and `locked` and `fired` are marks."""
        return f"{self.id}.heat"

    @cached_property
    def ammo_left(self) -> str:
        return f"{self.id}.ammo"

    @cached_property
    def locked(self) -> str:
        return f"{self.id}.locked"

    @cached_property
    def fired(self) -> str:
        return f"{self.id}.fired"

    @cached_property
    def melee(self) -> bool:
        return self.range[0] == self.range[1] <= LONGEST_REACH

    @cached_property
    def slow_to_load(self) -> bool:
        return "long-reload" in self.properties

    @cached_property
    def takes_clips(self) -> bool:
        return bool(self.heat) and (self.slow_to_load or "reload" in self.properties)

    @cached_property
    def magazine(self) -> int:
        """A weapon that takes thermal clips counts no shots."""
        return 0 if self.takes_clips else self.shots

    def idle_keys(self) -> list[str]:
        return ["shots"] if self.shots and self.takes_clips else []

    def glossary(self) -> Iterable[models.Item]:
        numbered = {"explosive": self.explosive, "heat": self.heat}
        return [_KEYWORDS[id] for id in (*filter(numbered.get, numbered), *self.properties)]

    def rules_text(self) -> str:
        return ". ".join(self._facts()) + "."

    def _facts(self) -> Iterator[str]:
        short, long = self.range
        where = f"reach {long} ft" if self.melee else f"range {short}/{long} ft"
        types = damage_types.in_words(self.damage, self.type, DAMAGE_TYPES)
        yield f"{self.damage} + {ABILITIES[self.ability]} {types} damage, {where}"
        if self.explosive:
            yield f"Explosive {self.explosive} ft"
        if self.heat:
            yield f"Heat {self.heat}"
        if self.magazine:
            yield counted(self.magazine, "shot")
        yield from (as_title(each).capitalize() for each in self.properties)
        if self.kg:
            yield f"{self.kg:g} kg"


UNARMED = Weapon(
    id="unarmed",
    name="Unarmed strike",
    origin="srd",
    damage=dice.parse("1"),
    type="bludgeoning",
    ability="str",
    properties=("built-in",),
)


class Gear(Model):
    """A line of the inventory."""

    name: Name
    kg: Kilograms = Field(0, title="Each, in kg")
    count: Count = 1
