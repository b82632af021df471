"""Homebrew skills. Each is rolled as a check of one of its game's own abilities."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, ClassVar

from pydantic import Field, field_validator

from omnitable.engine.content.models import Bonus, Id, Item, or_homebrew
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.names import as_id, hint

# For the sheet of a game whose book has no skills.
SkillBonuses = Annotated[
    dict[Id, Bonus],
    or_homebrew("skills", "a skill"),
    Field(description="Added to checks of each homebrew skill, on top of its ability."),
]


class Skill(Item):
    abilities: ClassVar[Mapping[str, str]]

    ability: Id

    @field_validator("ability")
    @classmethod
    def _is_the_games_own(cls, word: str) -> str:
        known = {as_id(name): id for id, name in cls.abilities.items()}
        known |= {id: id for id in cls.abilities}
        if word not in known:
            raise ValueError(f'"{word}" is not one of this game’s abilities.{hint(word, known)}')
        return known[word]

    def rules_text(self) -> str:
        return f"Rolled with {self.abilities[self.ability]}."


@cache
def skill_model(rules: AnyRuleset) -> type[Skill]:
    class HomebrewSkill(Skill):
        abilities = rules.abilities

        ability: Id = Field(
            description="What a check of this skill is rolled with.",
            json_schema_extra={"enum": [*rules.abilities], "labels": {**rules.abilities}},
        )

    return HomebrewSkill


def skill_ids(fight: AnyFight) -> dict[str, str]:
    """The id of each of its homebrew skills, under the words that a line may name it by."""
    skills = fight.scene.skills
    return {as_id(each.name): id for id, each in skills.items()} | {id: id for id in skills}


def skill_names(fight: AnyFight) -> dict[str, str]:
    return {id: each.name for id, each in fight.scene.skills.items()}
