"""Weapons, and which abilities each adds to its rolls."""

from collections.abc import Container, Iterable, Mapping
from functools import cache, cached_property
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from omnitable.engine.content import models
from omnitable.engine.content.models import Count, Item, Loose, Name, Notation, OneOrMore
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.text.names import as_id, as_title, counted
from omnitable.mechanics.effects.idle_keys import idle_paths
from omnitable.mechanics.effects.step import Card, Radius, Small, Steps, every_step, in_words_of
from omnitable.mechanics.fifth.sheets import modifier_of
from omnitable.rulesets.polyhedron.book import words
from omnitable.rulesets.polyhedron.book.elements import Perk
from omnitable.rulesets.polyhedron.book.glossary import KEYWORDS
from omnitable.rulesets.polyhedron.options import Options
from omnitable.rulesets.polyhedron.vocabulary import VOCABULARY

ABILITIES: dict[str, str] = {str(id): name for id, name in words.ABILITIES.items()}
DamageType = Annotated[Literal["physical", "fire", "cold", "electricity"], Loose]
Spaces = Annotated[int, Field(ge=0, le=500)]
Load = Annotated[float, Field(ge=0, le=1000)]

_ABBREVIATIONS = {"q": "quick", "rf": "rapid-fire", "co": "consumable", "s": "scatter"}
Property = Annotated[
    Literal["great", "quick", "rapid-fire", "finesse", "thrown", "consumable", "scatter"],
    BeforeValidator(lambda word: _ABBREVIATIONS.get(as_id(str(word)), as_id(str(word)))),
]


class Weapon(models.Weapon):
    group: Annotated[words.WeaponGroup, Loose] = Field(
        "pistols", description="Decides who is proficient with it."
    )
    damage: Notation | None = Field(None, description="With none, it makes no attack roll.")
    synthetic: Notation | None = Field(
        None, title="Against synthetics", description="Its damage dice, if they differ."
    )
    type: DamageType = Field("physical", title="Damage type")
    range: tuple[Spaces, Spaces] | None = Field(
        None, description="Short and long, in spaces. None for touch or a blast."
    )
    burst: Radius = Field(0, description="Spaces that it covers around where it lands.")
    blast: Radius = Field(
        0,
        description="The side of a block next to the user, or on hexagons a cone’s length.",
    )
    ammo: Small = Field(0, description="Shots when full. 0 is without limit.")
    properties: Annotated[tuple[Property, ...], OneOrMore] = ()
    hit: Annotated[Steps, in_words_of(VOCABULARY)] = Field(
        (), title="On a hit", description="What else happens to the target."
    )
    load: Load = Field(0, description="What it counts for against carrying capacity.")
    price: Count = Field(0, description="In credits.")
    aliases: tuple[Name, ...] = Field((), title="Other names")
    mods: tuple[Perk, ...] = ()

    @model_validator(mode="after")
    def _can_be_used(self) -> Self:
        if not (self.damage or self.hit):
            raise ValueError('A weapon needs "damage", or steps under "hit".')
        if not (self.range or self.blast or self.group == "melee"):
            raise ValueError('A weapon that is not melee needs "range = [short, long]" or "blast".')
        if self.range and self.range[0] > self.range[1]:
            raise ValueError("The short range comes first.")
        return self

    @property
    def steps(self) -> Steps:
        return self.hit

    def statuses_named(self) -> list[str]:
        return [id for step in every_step(self.hit) for id in step.statuses_named()]

    @cached_property
    def is_area(self) -> bool:
        return bool(self.burst or self.blast)

    @cached_property
    def longest(self) -> int:
        return self.blast or (self.range[1] if self.range else 1)

    @property
    def shots(self) -> int:
        """How many it has when full, or 0 for no limit."""
        return self.ammo or int("consumable" in self.properties)

    @property
    def mod_ids(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.mods)

    @cached_property
    def is_firearm(self) -> bool:
        return self.group not in ("melee", "grenades")

    @cached_property
    def ammo_left(self) -> str:
        return f"{self.id}.ammo"

    def idle_keys(self) -> list[str]:
        return list(idle_paths("hit", self.hit))

    @cached_property
    def jam(self) -> str:
        return f"{self.id}.jammed"

    def glossary(self) -> Iterable[Item]:
        numbered = {"burst": self.burst, "blast": self.blast, "shots": self.ammo}
        return [KEYWORDS[id] for id in (*self.properties, *filter(numbered.get, numbered))]

    def rules_text(self) -> str:
        return self.rules_under(Options())

    def rules_under(self, options: Options) -> str:
        heavy = " + Per" * (options.heavy_weapons == "perception")
        adds = {"melee": " + Str", "grenades": "", "heavy-weapons": heavy}.get(self.group, " + Per")
        parts = [as_title(self.group).capitalize()]
        if self.damage:
            against = f", or {self.synthetic} to a synthetic" if self.synthetic else ""
            parts.append(f"{self.damage}{adds} {self.type} damage{against}")
        reach = ["touch"] * (self.group == "melee")
        reach += [f"{self.range[0]}/{self.range[1]} spaces"] if self.range else []
        reach += [f"blast {self.blast}"] if self.blast else []
        parts.append(" or ".join(reach).capitalize() + f", burst {self.burst}" * bool(self.burst))
        properties = [as_title(each) for each in self.properties]
        parts.append(", ".join(properties + [counted(self.ammo, "shot")] * bool(self.ammo)))
        if self.hit:
            then = Card(VOCABULARY).clauses(self.hit)
            parts.append(f"{'On a hit' if self.damage else 'Each creature'}: {then}")
        parts.append(f"Load {self.load:g}" + f", {self.price:,} credits" * bool(self.price))
        return ". ".join(filter(None, parts)) + "."


def ability(scores: Mapping[str, int], *choices: str) -> Modifier:
    """The modifier of the best of those abilities."""
    best = choices[0]
    for other in choices[1:]:
        best = other if scores[other] > scores[best] else best
    return _modifier(best, scores[best])


@cache
def _modifier(ability: str, score: int) -> Modifier:
    return Modifier(ABILITIES[ability], modifier_of(score))


def attack_ability(weapon: Weapon, scores: Mapping[str, int]) -> Modifier:
    usual, other = ("str", "dex") if weapon.group == "melee" else ("dex", "str")
    either = "finesse" in weapon.properties or "great" in weapon.properties
    return ability(scores, usual, other) if either else ability(scores, usual)


def save_dc(weapon: Weapon, scores: Mapping[str, int], proficiency: int) -> int:
    return 8 + proficiency + attack_ability(weapon, scores).amount


def trained_with(weapon: Weapon, trained: Container[str]) -> bool:
    return weapon.group in trained or ("thrown" in weapon.properties and "thrown" in trained)


def attack_terms(weapon: Weapon, scores: Mapping[str, int], proficiency: int) -> list[Modifier]:
    """`proficiency` is 0 for one who is not trained with it."""
    terms = [attack_ability(weapon, scores)]
    return [*terms, Modifier("Proficiency", proficiency)] if proficiency else terms


def damage_terms(
    weapon: Weapon, scores: Mapping[str, int], heavy_adds_perception: bool = False
) -> list[Modifier]:
    if weapon.group == "melee":
        return [attack_ability(weapon, scores)]
    if weapon.is_firearm and (weapon.group != "heavy-weapons" or heavy_adds_perception):
        return [ability(scores, "per")]
    return []
