"""A combatant's sheet, and the rulings that a table can change."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from omnitable.dice import DieCode
from omnitable.engine import play
from omnitable.engine.content import models
from omnitable.engine.content.models import EMPTY, Count, Loose, Points, or_homebrew, ruling
from omnitable.engine.state import fight
from omnitable.engine.state.modifiers import Modifier
from omnitable.rulesets.legends.powers.cards import Power
from omnitable.rulesets.legends.skills import Code, Skill, Skills
from omnitable.rulesets.legends.weapons import POINT_BLANK, RANGE_BANDS, Weapon

AVERAGE = DieCode(2)


class Sheet(models.Sheet):
    dexterity: Code = Field(AVERAGE, description="A die code such as 3D+1, like every attribute.")
    strength: Code = AVERAGE
    perception: Code = AVERAGE
    technical: Code = AVERAGE
    mechanical: Code = AVERAGE
    knowledge: Code = AVERAGE
    biotics: Code = AVERAGE
    skills: Annotated[Skills, or_homebrew("skills", "a skill")] = Field(
        Skills(), description="Points added to the attribute’s roll. A kind of gun adds to Ranged."
    )
    hp: Points = Field(EMPTY, title="Hit points")
    barrier: Points = Field(EMPTY, description="A pool that is lost before hit points.")
    armor: Count = Field(0, description="Taken off every hit.")
    dr: Count = Field(0, title="Damage Resistance", description="Taken off every hit.")
    medigel: Count = Field(0, title="Medi-Gel")
    initiative_edge: bool = Field(
        False, description="Equipment or a situation that wins the last tie for initiative."
    )
    synthetic: bool = Field(False, description="For a talent that tells machines from the living.")
    weapons: tuple[Weapon, ...] = ()
    powers: tuple[Power, ...] = ()

    @cached_property
    def ranges(self) -> Sequence[int]:
        """In order, each distance past which one of its attacks changes."""
        throws = any(each.form.is_area for each in self.powers)
        bands = RANGE_BANDS if throws else [POINT_BLANK]
        return sorted({1, *bands, *(each.reach for each in self.weapons)})

    def dice(self, skill: Skill) -> DieCode:
        code: DieCode = getattr(self, skill.attribute)
        return code

    def figures(self, skill: Skill) -> tuple[DieCode, Sequence[Modifier]]:
        """The dice that it rolls, and any points that it adds."""
        if skill not in self._figures:
            points = skill.points(self.skills)
            self._figures[skill] = self.dice(skill), [Modifier(skill.name, points)] * bool(points)
        return self._figures[skill]

    @cached_property
    def _figures(self) -> dict[Skill, tuple[DieCode, Sequence[Modifier]]]:
        return {}

    def rating(self, skill: Skill) -> int:
        """Three for each die, with the pips and the skill's points."""
        return self.dice(skill).points + skill.points(self.skills)


class Options(models.Options):
    mishap: Annotated[Literal["resolves", "misses"], Loose] = ruling(
        "A shot that overheats the gun or fills its heat sink",
        {"resolves": "Can still hit", "misses": "Always misses"},
    )
    soak: Annotated[Literal["barrier-first", "armor-first"], Loose] = ruling(
        "What damage meets first",
        {"barrier-first": "The barrier", "armor-first": "Armor and DR"},
    )
    surprise: Annotated[Literal["object", "no-skill", "defense"], Loose] = ruling(
        "Hitting the surprised",
        {
            "object": "As hard as hitting an object",
            "no-skill": "Their Defense Value without its skill",
            "defense": "Their whole Defense Value",
        },
    )
    wounded_damage: Annotated[Literal["full", "lowered"], Loose] = ruling(
        "Damage rolled by the wounded", {"full": "In full", "lowered": "Less their wound penalty"}
    )
    wounded_defense: Annotated[Literal["full", "lowered"], Loose] = ruling(
        "Defense Values of the wounded", {"full": "In full", "lowered": "Less their wound penalty"}
    )


Creature = fight.Creature[Sheet]
Fight = fight.Fight[Sheet, Options]
Play = play.Play[Sheet, Options]
