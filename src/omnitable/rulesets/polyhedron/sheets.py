"""A combatant's sheet."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, get_args

from pydantic import Field, model_validator

from omnitable.engine import play
from omnitable.engine.content import models
from omnitable.engine.content.models import (
    EMPTY,
    Bonus,
    Count,
    Id,
    Model,
    Notation,
    Points,
    Pool,
    or_homebrew,
)
from omnitable.engine.state import fight
from omnitable.engine.text.names import as_id, hint
from omnitable.mechanics.fifth import sheets as fifth
from omnitable.mechanics.fifth.sheets import Score
from omnitable.rulesets.polyhedron.book.elements import Perk
from omnitable.rulesets.polyhedron.book.words import SkillId
from omnitable.rulesets.polyhedron.mods import rearmed
from omnitable.rulesets.polyhedron.options import Options as Options
from omnitable.rulesets.polyhedron.perks.held import Held
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.weapons import Load, Weapon, trained_with


class Scores(Model):
    str: Score = Field(10, title="Strength")
    dex: Score = Field(10, title="Dexterity")
    con: Score = Field(10, title="Constitution")
    int: Score = Field(10, title="Intelligence")
    per: Score = Field(10, title="Perception")
    cha: Score = Field(10, title="Charisma")


class Saves(Model):
    biotic: Bonus = 0
    combat: Bonus = 0
    tech: Bonus = 0


class Sheet(fifth.Sheet):
    """A stat block, or what a character's choices come to."""

    level: Count = 1
    scores: Scores = Scores()
    ac: Bonus | None = Field(
        None, description="Against weapons. Left out, 10 + the Dexterity modifier."
    )
    kc: Bonus | None = Field(
        None, description="Against some powers. Left out, 10 + the Strength modifier."
    )
    lc: Bonus | None = Field(
        None, description="Against some powers. Left out, 10 + the Intelligence modifier."
    )
    shields: Count = 0
    speed: Count = Field(6, description="In spaces, before encumbrance.")
    load: Load = Field(0, description="All that it carries.")
    capacity: Load = Field(0, description="The load above which it is encumbered.")
    synthetic: bool = Field(
        False, description="A machine. Some weapons and powers treat it differently."
    )
    death_saves: bool = Field(False, description="Without them, it dies at 0 hit points.")
    saves: Saves = Saves()
    skills: Annotated[dict[Id, Bonus], or_homebrew("skills", "a skill", get_args(SkillId))] = Field(
        {}, description="The whole bonus of each."
    )
    trained: fifth.Words | None = Field(
        None,
        title="Weapon groups known",
        description="Left out, it is proficient with all that it carries.",
    )
    unarmed: Notation | None = Field(None, title="Unarmed damage", description="For claws or jaws.")
    weapons: tuple[Weapon, ...] = ()
    powers: tuple[Power, ...] = ()
    ranks: dict[Id, int | Id] = Field(
        {}, title="Power ranks", description="For each power: 1, 2, 3 or an evolution."
    )
    perks: tuple[Perk, ...] = Field((), description="Traits and features that change its rolls.")
    hp_by_hit_dice: Points = Field(
        EMPTY,
        title="Hit points by Hit Dice",
        description="In their place, under the other ruling on hit points.",
    )

    @model_validator(mode="before")
    @classmethod
    def _hold_powers_at_their_ranks(cls, table: Any) -> Any:
        if not isinstance(table, dict) or not isinstance(table.get("ranks", {}), dict):
            return table
        ranks = {as_id(id): rank for id, rank in table.get("ranks", {}).items()}
        powers = table.get("powers", ())
        if not isinstance(powers, list | tuple) or not all(isinstance(p, Power) for p in powers):
            return table
        known = [power.id for power in powers]
        for id in ranks.keys() - known if powers else ():
            raise ValueError(f'"{id}" has a rank, but is not among its powers.{hint(id, known)}')
        return table | {"powers": [p.at(ranks.get(p.id, p.rank or 1)) for p in powers]}

    @model_validator(mode="before")
    @classmethod
    def _keep_stated_hit_points(cls, table: Any) -> Any:
        """Hit points written over those of a finished sheet hold under either ruling."""
        finished = isinstance(table, dict) and isinstance(table.get("hp_by_hit_dice"), Pool)
        if finished and not isinstance(table.get("hp", EMPTY), Pool):
            return table | {"hp_by_hit_dice": EMPTY}
        return table

    @cached_property
    def abilities(self) -> dict[str, int]:
        return self.scores.__dict__

    @cached_property
    def held(self) -> Held:
        return Held(self.perks, self.abilities, self.proficiency)

    @cached_property
    def ranges(self) -> Sequence[int]:
        return sorted({1, 2}.union(*(each.range or () for each in self.weapons)))

    def rearmed(self, weapons: Sequence[Any]) -> Sequence[models.Weapon]:
        return rearmed(self.weapons, weapons, self.held)

    def knows(self, weapon: Weapon) -> bool:
        return self.trained is None or trained_with(weapon, self.trained)


Creature = fight.Creature[Sheet]
Fight = fight.Fight[Sheet, Options]
Play = play.Play[Sheet, Options]


def follow_the_ruling_on_hit_points(options: Options, who: Creature) -> None:
    """A sheet does not know the table's options, so it brings its hit points under both."""
    by_dice, as_written = who.sheet.hp_by_hit_dice, who.sheet.hp
    wanted, other = (
        (by_dice, as_written) if options.hit_points == "hit-dice" else (as_written, by_dice)
    )
    if by_dice.most and who.maxima["hp"] == other.most != wanted.most:
        as_it_came = who.values["hp"] == other.now
        who.values["hp"] = wanted.now if as_it_came else min(wanted.most, who.values["hp"])
        who.maxima["hp"] = wanted.most
