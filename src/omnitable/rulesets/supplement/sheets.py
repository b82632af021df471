"""A combatant's sheet, and the rulings that a table can change."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from omnitable.engine import play
from omnitable.engine.content import models
from omnitable.engine.content.models import (
    EMPTY,
    Count,
    Id,
    Loose,
    Model,
    OneOrMore,
    Points,
    or_homebrew,
    ruling,
)
from omnitable.engine.state import fight
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.text.names import as_id, hint
from omnitable.mechanics.fifth import sheets
from omnitable.mechanics.fifth.sheets import Score, modifier_of
from omnitable.rulesets.supplement.armor import Armor, armors, bundled_armors
from omnitable.rulesets.supplement.powers.cards import Power
from omnitable.rulesets.supplement.statuses import STATUSES
from omnitable.rulesets.supplement.weapons import (
    ABILITIES,
    DAMAGE_TYPES,
    FEET,
    Ability,
    DamageType,
    Gear,
    Kilograms,
    Weapon,
)

SKILLS = {
    "acrobatics": "dex",
    "animal-handling": "wis",
    "athletics": "str",
    "deception": "cha",
    "decryption": "int",
    "electronics": "int",
    "history": "int",
    "insight": "wis",
    "intimidation": "cha",
    "investigation": "int",
    "medicine": "wis",
    "nature": "int",
    "perception": "wis",
    "performance": "cha",
    "persuasion": "cha",
    "sleight-of-hand": "dex",
    "stealth": "dex",
    "survival": "wis",
}
REPLACED_SKILLS = {"arcana": "decryption", "religion": "electronics"}


def _renamed(skill: object) -> object:
    return REPLACED_SKILLS.get(as_id(skill), skill) if isinstance(skill, str) else skill


def _whole_armor(armor: object) -> object:
    """A sheet holds the numbers, so that a saved one does not change with the list of armors."""
    if isinstance(armor, dict) and isinstance(armor.get("name"), str):
        return {"id": armor["name"]} | armor
    if not isinstance(armor, str):
        return armor
    if as_id(armor) not in armors():
        raise ValueError(f'"{armor[:80]}" is not an armor.{hint(armor, armors())}')
    return armors()[as_id(armor)]


Skills = Annotated[
    tuple[Annotated[Id, BeforeValidator(_renamed)], ...],
    OneOrMore,
    or_homebrew("skills", "a skill", SKILLS),
]
Types = Annotated[tuple[Annotated[DamageType, Loose], ...], OneOrMore]
_SHRUGGED_OFF = (
    *DAMAGE_TYPES,
    *(id for id, s in STATUSES.items() if s.harmful and s.by_gm and id not in ("dying", "dead")),
)
Immunities = Annotated[
    tuple[Id, ...],
    OneOrMore,
    or_homebrew("statuses", "a damage type or a condition", _SHRUGGED_OFF),
]


class Scores(Model):
    str: Score = Field(10, title="Strength")
    dex: Score = Field(10, title="Dexterity")
    con: Score = Field(10, title="Constitution")
    int: Score = Field(10, title="Intelligence")
    wis: Score = Field(10, title="Wisdom")
    cha: Score = Field(10, title="Charisma")


class Sheet(sheets.Sheet):
    scores: Scores = Scores()
    speed: Count = Field(30, description="In feet, before encumbrance.")
    shields: Points = Field(EMPTY, title="Shield points")
    barrier: Points = Field(EMPTY, title="Barrier points")
    armor_points: Points = EMPTY
    armor: Annotated[Armor, BeforeValidator(_whole_armor)] = Field(
        Armor.model_validate(bundled_armors()["none"]),
        json_schema_extra={"words": list(bundled_armors())},
    )
    armor_penalty: Count | None = Field(None, description="Leave empty to use the armor’s own.")
    threshold: Count | None = Field(None, description="Leave empty to use the armor’s own.")
    ac: Count | None = Field(None, title="Fixed AC", description="Leave empty to work it out.")
    carried_kg: Kilograms | None = Field(
        None, title="Carried, in kg", description="Leave empty to add up what is carried."
    )
    clips: Count = Field(3, title="Thermal clips")
    inspiration: Count = 0
    object: bool = Field(False, title="Is an object", description="It takes no turns.")
    skills: Skills = Field((), description="Those that it is proficient in.")
    expertise: Skills = Field((), description="Skills that add its proficiency bonus twice.")
    saves: Annotated[tuple[Annotated[Ability, Loose], ...], OneOrMore] = Field(
        (), description="Those that it is proficient in."
    )
    untrained: sheets.Words = Field((), description="Weapons that it is not proficient with.")
    resist: Types = Field((), title="Resistances", description="Types of damage that it halves.")
    vulnerable: Types = Field(
        (), title="Vulnerabilities", description="Types of damage that it doubles."
    )
    immune: Immunities = Field(
        (), title="Immunities", description="To types of damage, or to conditions."
    )
    gear: tuple[Gear, ...] = Field(
        (),
        title="Inventory",
        max_length=200,
        json_schema_extra={"beside": ["carried_kg", "Encumbrance", "Next encumbrance step"]},
    )
    weapons: tuple[Weapon, ...] = ()
    powers: tuple[Power, ...] = ()

    @cached_property
    def ranges(self) -> Sequence[int]:
        return sorted({1, *(feet // FEET for each in self.weapons for feet in each.range)})

    def modifier(self, ability: str) -> Modifier:
        return self._modifiers[ability]

    @cached_property
    def _modifiers(self) -> dict[str, Modifier]:
        return {
            id: Modifier(name, modifier_of(getattr(self.scores, id)))
            for id, name in ABILITIES.items()
        }

    def inventory(self) -> list[tuple[str, float]]:
        kit: list[Weapon | Armor] = [*self.weapons, self.armor]
        lines = [(each.name, each.kg) for each in kit if each.kg]
        return lines + [
            (each.name if each.count == 1 else f"{each.name} × {each.count}", each.kg * each.count)
            for each in self.gear
        ]

    @cached_property
    def carried(self) -> float:
        """In kilograms."""
        if self.carried_kg is not None:
            return self.carried_kg
        return round(sum(kg for _, kg in self.inventory()), 6)

    @cached_property
    def damage_threshold(self) -> int:
        return self.armor.threshold if self.threshold is None else self.threshold


class Options(models.Options):
    encumbrance_step: Annotated[Literal["modifier", "score"], Loose] = ruling(
        "Kilograms in an encumbrance step",
        {"modifier": "Twice the Strength modifier", "score": "Twice the Strength score"},
    )
    overflow: Annotated[Literal["plain", "doubled"], Loose] = ruling(
        "Damage that breaks through vulnerable defense points",
        {"plain": "Is no longer doubled", "doubled": "Stays doubled"},
    )
    inspiration: Annotated[Literal["one", "any"], Loose] = ruling(
        "Inspiration that a creature can hold", {"one": "Only one", "any": "Any amount"}
    )


Creature = fight.Creature[Sheet]
Fight = fight.Fight[Sheet, Options]
Play = play.Play[Sheet, Options]
