"""A combatant's sheet, and the rulings that a table can change."""

from functools import cached_property
from typing import Annotated, Literal, cast, get_args

from pydantic import Field

from omnitable.engine import play
from omnitable.engine.content import models
from omnitable.engine.content.models import EMPTY, Bonus, Count, Loose, Points, SignedPoints, ruling
from omnitable.engine.skills import Skill, SkillBonuses
from omnitable.engine.state import fight
from omnitable.engine.state.modifiers import Modifier
from omnitable.rulesets.action_points.powers.cards import Power
from omnitable.rulesets.action_points.weapons import Ability, Threshold, Weapon

Score = Annotated[int, Field(ge=0, le=1000)]


class Sheet(models.Sheet):
    fitness: Score = 10
    dexterity: Score = 10
    perception: Score = 10
    intelligence: Score = 10
    willpower: Score = 10
    medical: Bonus = Field(0, description="Added to first aid.")
    skills: SkillBonuses = {}
    initiative_bonus: Bonus = 0
    critical: Threshold = Field(20, description="The least natural roll that is a headshot.")
    ap: Annotated[int, Field(ge=0, le=1000)] = Field(20, description="Action points in a turn.")
    shields: Points = EMPTY
    barrier: Points = EMPTY
    armour: Points = EMPTY
    vitals: SignedPoints = Field(EMPTY, description="The last bar, under the other three.")
    shield_rate: Count = Field(0, description="Shields regained in a turn.")
    shield_delay: Count = Field(0, description="Turns to wait after a hit.")
    clips: Count = Field(3, title="Thermal clips")
    medigel: Count = Field(0, title="Medi-Gel")
    weapons: tuple[Weapon, ...] = ()
    powers: tuple[Power, ...] = ()

    def modifier(self, ability: Ability) -> Modifier:
        return self._modifiers[ability]

    @cached_property
    def _modifiers(self) -> dict[str, Modifier]:
        scores = {each: getattr(self, each) for each in get_args(Ability)}
        return {id: Modifier(id.capitalize(), (score - 10) // 2) for id, score in scores.items()}

    def skilled(self, skill: Skill) -> list[Modifier]:
        points = self.skills.get(skill.id, 0)
        ability = self.modifier(cast(Ability, skill.ability))
        return [ability, Modifier(skill.name, points)] if points else [ability]

    def accuracy(self, weapon: Weapon) -> list[Modifier]:
        ability = self.modifier("perception" if weapon.is_gun else "dexterity")
        return [ability, Modifier("Precision", weapon.precision)] if weapon.precision else [ability]

    def initiative(self) -> list[Modifier]:
        bonus = [Modifier("Initiative bonus", self.initiative_bonus)]
        return [self.modifier("dexterity"), *(bonus if self.initiative_bonus else ())]


class Options(models.Options):
    volley: Annotated[Literal["per-shot", "per-volley"], Loose] = ruling(
        "Accuracy rolls in a volley",
        {"per-shot": "One for each shot", "per-volley": "One for the whole volley"},
    )
    heavy_melee: Annotated[Literal["target", "attacker"], Loose] = ruling(
        "Who loses 5 AP to a heavy melee attack",
        {"target": "The target", "attacker": "The attacker"},
    )
    dashes: Annotated[Literal["any", "one"], Loose] = ruling(
        "Dashes in a turn", {"any": "As many as AP allow", "one": "Only one"}
    )


Creature = fight.Creature[Sheet]
Fight = fight.Fight[Sheet, Options]
Play = play.Play[Sheet, Options]
