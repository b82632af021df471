"""Weapons, as data, and what each kind of damage does to each bar."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from omnitable import dice
from omnitable.engine.content import models
from omnitable.engine.content.models import (
    Bonus,
    Count,
    Loose,
    Model,
    Notation,
    OneOrMore,
    keywords,
)
from omnitable.engine.text.names import as_id, as_title, counted, hint, listed

MELEE_AP = 6
MOST_SHOTS = 100

Factor = Annotated[float, Field(ge=0, le=100)]
Threshold = Annotated[int, Field(ge=2, le=20)]  # the least natural roll that is a headshot
Ability = Literal["fitness", "dexterity", "perception", "intelligence", "willpower"]
Kind = Literal["heavy-pistol", "smg", "assault-rifle", "shotgun", "sniper-rifle", "heavy", "melee"]
Property = Literal["piercing", "heavy-melee", "at-hand"]

_PROPERTIES = {
    **keywords(
        "book",
        {
            "Piercing": "It shoots through glass, a door or one square of wall, which then gives "
            "no cover. It still needs sight, or blind fire.",
            "Heavy melee": "For 10 AP it can strike a heavy blow, for double damage. The target "
            "then loses 5 AP instead of 3 or, if the table so rules, the attacker loses 5.",
        },
    ),
    **keywords("house", {"At hand": "It can be used without swapping to it."}),
}

# House numbers for what the book says each bar fears and resists.
DAMAGE_TYPES: dict[str, dict[str, float]] = {
    "physical": {},
    "rapid-fire": {"shields": 1.5, "barrier": 1.5, "armour": 0.5},
    "hard-hitting": {"shields": 0.5, "barrier": 0.5, "armour": 1.5},
    "tech": {"shields": 2, "barrier": 0.5, "armour": 0.5},
    "biotic": {"shields": 0.5, "barrier": 2, "armour": 0.5},
    "fire": {"barrier": 0.5, "armour": 2},
}


class Versus(Model):
    """What damage is multiplied by, according to the first bar that it meets."""

    shields: Factor = 1
    barrier: Factor = 1
    armour: Factor = 1
    vitals: Factor = 1

    def __str__(self) -> str:
        return ", ".join(f"×{factor:g} on {bar}" for bar, factor in self if factor != 1)


def _by_name(versus: object) -> object:
    if not isinstance(versus, str):
        return versus
    if as_id(versus) not in DAMAGE_TYPES:
        raise ValueError(f'"{versus}" is not a kind of damage.{hint(versus, DAMAGE_TYPES)}')
    return DAMAGE_TYPES[as_id(versus)]


EVEN = Versus()
VERSUS = {type: Versus(**factors) for type, factors in DAMAGE_TYPES.items()}
Multipliers = Annotated[
    Versus, BeforeValidator(_by_name), Field(json_schema_extra={"words": list(DAMAGE_TYPES)})
]


class Weapon(models.Weapon):
    kind: Annotated[Kind, Loose]
    damage: Notation = Field(description="Dice for each hit, such as 2d6+3.")
    ap: Annotated[int, Field(ge=1, le=1000)] = Field(MELEE_AP, description="For one shot or blow.")
    magazine: Annotated[int, Field(ge=0, le=1000)] = Field(0, description="Shots between reloads.")
    reload: Count = Field(0, description="What a reload costs, in AP.")
    precision: Bonus = Field(0, description="Added to the accuracy roll.")
    critical: Threshold = Field(20, description="The least natural roll that is a headshot.")
    versus: Multipliers = Field(
        EVEN, title="Damage multipliers", description="Against each bar: 1.5 is half as much again."
    )
    properties: Annotated[tuple[Annotated[Property, Loose], ...], OneOrMore] = ()

    @model_validator(mode="after")
    def _guns_are_complete(self) -> Self:
        if self.is_gun and (missing := {"ap", "magazine", "reload"} - self.model_fields_set):
            raise ValueError(f"A gun needs {listed(sorted(missing))}.")
        if self.is_gun and not self.magazine:
            raise ValueError("A gun’s magazine holds 1 shot or more.")
        return self

    @cached_property
    def is_gun(self) -> bool:
        return self.kind != "melee"

    @cached_property
    def ammo(self) -> str:
        """The key of the value that counts its rounds."""
        return f"{self.id}.ammo"

    def idle_keys(self) -> list[str]:
        if self.is_gun:
            return []
        return [key for key in ("magazine", "reload") if getattr(self, key)]

    def glossary(self) -> Iterable[models.Item]:
        return [_PROPERTIES[id] for id in self.properties]

    def rules_text(self) -> str:
        if self.is_gun:
            kind = "SMG" if self.kind == "smg" else as_title(self.kind).capitalize()
            parts = [
                f"{kind}: {self.damage} damage for {self.ap} AP a shot",
                f"{counted(self.magazine, 'shot')}, {self.reload} AP to reload",
                str(self.versus),
            ]
        else:
            parts = [f"Melee: {self.damage} + Fitness damage for {self.ap} AP"]
        if self.precision:
            parts.append(f"Precision {self.precision:+}")
        if self.critical < 20:
            parts.append(f"Headshot on {self.critical}–20")
        parts += [as_title(each).capitalize() for each in self.properties]
        return ". ".join(filter(None, parts)) + "."


def _always_there(id: str, name: str, damage: int) -> Weapon:
    return Weapon(
        id=id,
        name=name,
        origin="book",
        kind="melee",
        damage=dice.parse(str(damage)),
        properties=("at-hand",),
    )


UNARMED = _always_there("unarmed", "Unarmed strike", 0)
IMPROVISED = _always_there("improvised", "Improvised weapon", 10)
