"""The book's entries. Each says what it does in words made from its own numbers."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeVar

from pydantic import BeforeValidator, Field

from omnitable.engine.content.models import Count, Id, Item, Model, Name
from omnitable.engine.log.facts import signed
from omnitable.engine.text.names import as_title, counted, listed
from omnitable.rulesets.polyhedron.book.elements import Perk
from omnitable.rulesets.polyhedron.book.words import (
    ABILITIES,
    WEAPON_GROUPS,
    Ability,
    ArmorGroup,
    Proficiency,
    SkillId,
    Source,
)
from omnitable.rulesets.polyhedron.options import Options

TOP_LEVEL = 20
NUMERALS = ("", "I", "II", "III", "IV")

T = TypeVar("T")
Level = Annotated[int, Field(ge=1, le=TOP_LEVEL)]
ByLevel = Annotated[tuple[Count, ...], Field(min_length=TOP_LEVEL, max_length=TOP_LEVEL)]


def _named(tables: object) -> object:
    if not isinstance(tables, dict) or not all(isinstance(t, dict) for t in tables.values()):
        return tables
    return {
        id: {"id": id, "name": as_title(id), "origin": "book", **table}
        for id, table in tables.items()
    }


Entries = Annotated[dict[str, T], BeforeValidator(_named)]


class Progress(Model):
    """The parts of the level table that every class shares, and the other bare tables."""

    proficiency: ByLevel
    exploits: tuple[Level, ...]
    increases: tuple[Level, ...]
    theme_ranks: tuple[Level, ...]
    budget: Count
    point_costs: dict[int, Count]
    difficulties: dict[str, Count]


class Boost(Model):
    """A bonus for the player to place: on one `of` these abilities, or on any without one."""

    by: Count
    of: tuple[Ability, ...] = ()
    choose: Count = 1

    def __str__(self) -> str:
        if self.of:
            return f"+{self.by} {listed([ABILITIES[each] for each in self.of], 'or')}"
        return f"+{self.by} to {'any ability' if self.choose == 1 else 'two other abilities'}"


class Heritage(Item):
    """A species, or one of a species' options."""

    scores: dict[Ability, Annotated[int, Field(ge=-20, le=20)]] = {}
    boost: Boost | None = None
    traits: Entries[Perk] = {}

    def adjustments(self) -> str:
        if len(self.scores) == len(ABILITIES):
            return f"{signed(self.scores['str'])} to every ability"
        fixed = [f"{signed(by)} {ABILITIES[ability]}" for ability, by in self.scores.items()]
        return ", ".join([*fixed, str(self.boost)] if self.boost else fixed)

    def rules_text(self) -> str:
        lines = [f"{self.adjustments()}."] if self.adjustments() else []
        return "\n".join(lines + [each.in_full for each in self.traits.values()])


class Species(Heritage):
    speed: Count = 6
    options: Entries[Heritage] = {}
    names: Annotated[tuple[Name, ...], Field(min_length=1)]

    def rules_text(self) -> str:
        options = [f"{each.name}. {each.rules_text()}" for each in self.options.values()]
        return "\n".join([f"Speed {self.speed}. {super().rules_text()}", *options])


class Feature(Perk):
    level: Level
    replaces: Id | None = None


class Voucher(Model):
    """One free mod, of this price or less."""

    worth: Count
    buys: Name = "mod"

    def __str__(self) -> str:
        return f"one {self.buys} of up to {self.worth:,} cr"


class Kit(Model):
    weapons: tuple[Annotated[tuple[Id, ...], Field(min_length=1)], ...]  # one of each
    armor: Id
    gear: tuple[Name, ...] = ()
    vouchers: tuple[Voucher, ...]
    credits: Count


class Class(Item):
    icon: Id
    hp: Count
    hit_die: Count
    saves: dict[Source, Count]
    armor: tuple[ArmorGroup, ...]
    trained: tuple[Proficiency, ...]
    weapon_choices: Count = 0
    skill_choices: Count
    skills: tuple[SkillId, ...]
    rank_points: ByLevel
    powers: tuple[Id, ...]
    priorities: tuple[Ability, ...]
    kit: Kit
    features: Entries[Feature] = {}

    def features_at(self, level: int) -> list[Feature]:
        gained = [each for each in self.features.values() if each.level <= level]
        replaced = {each.replaces for each in gained}
        return [each for each in gained if each.id not in replaced]

    def gains(self, level: int, progress: Progress) -> Iterator[str]:
        """One row of its table."""
        if level == 1 or progress.proficiency[level - 1] > progress.proficiency[level - 2]:
            yield f"proficiency +{progress.proficiency[level - 1]}"
        yield counted(self.rank_points[level - 1], "rank point")
        if level in progress.exploits:
            yield "an exploit"
        if level in progress.increases:
            yield "an Ability Increase"
        if level in progress.theme_ranks:
            yield f"theme power {NUMERALS[progress.theme_ranks.index(level) + 1]}"
        yield from (each.name for each in self.features.values() if each.level == level)

    def hp_a_level(self, ruling: str) -> int:
        """Before Constitution."""
        return self.hit_die // 2 + 1 if ruling == "hit-dice" else 1

    def rules_text(self) -> str:
        return self.rules_under(Options())

    def rules_under(self, options: Options) -> str:
        later = self.hp_a_level(options.hit_points)
        saves = listed(f"+{bonus} {source.capitalize()}" for source, bonus in self.saves.items())
        weapons = [as_title(each).lower() for each in self.trained if each in WEAPON_GROUPS]
        weapons += [f"{self.weapon_choices} of your choice"] * bool(self.weapon_choices)
        skills = [as_title(each) for each in self.trained if each not in (*WEAPON_GROUPS, "thrown")]
        skills.append(f"{self.skill_choices} of {listed(map(as_title, self.skills))}")
        return "\n".join(
            [
                f"Hit points {self.hp} + Con, and {later} + Con for each later level. "
                f"Hit Die d{self.hit_die}. Saves {saves}.",
                f"Armor: {listed(self.armor)}.",
                f"Weapons: {listed(weapons)}.",
                f"Skills: {'; '.join(skills)}.",
            ]
        )


class Theme(Item):
    proficiency: Proficiency
    power: Id

    def rules_text(self) -> str:
        return f"Proficiency: {as_title(self.proficiency)}. Power: {as_title(self.power)}."


class Skill(Item):
    ability: Ability

    def rules_text(self) -> str:
        return f"Rolled with {ABILITIES[self.ability]}."


class Talent(Item):
    roll: Annotated[int, Field(ge=1, le=100)]
    same_as: Id | None = None  # the table lists one talent twice
    helps: tuple[SkillId, ...] = ()

    def rules_text(self) -> str:
        helps = f" It may give advantage on {listed(map(as_title, self.helps), 'or')}."
        return f"{self.roll} on d%.{helps if self.helps else ''}"


class Needs(Model):
    level: Level = 1
    species: Id | None = None
    scores: dict[Ability, Count] = {}
    trained: Proficiency | None = None
    talent: Id | None = None
    power: Source | None = None
    exploit: Id | None = None
    either: tuple["Needs", ...] = ()

    def __str__(self) -> str:
        parts = [
            self.species and as_title(self.species),
            self.exploit and as_title(self.exploit),
            self.level > 1 and f"level {self.level}",
            self.trained and f"proficiency in {as_title(self.trained)}",
            self.talent and f"the {as_title(self.talent)} talent",
            self.power and f"a {self.power.capitalize()} power",
            *(f"{ability.capitalize()} {least}" for ability, least in self.scores.items()),
            " or ".join(map(str, self.either)),
        ]
        return ", ".join(part for part in parts if isinstance(part, str) and part)


class Exploit(Perk):
    type: Literal[
        "armor", "biotic", "combat", "firearm", "power-recharge", "racial", "skill", "tech", "theme"
    ]
    needs: Needs = Needs()
    repeats: bool = False

    def rules_text(self) -> str:
        needs = f"Needs {self.needs}." if str(self.needs) else ""
        return f"{super().rules_text()} {needs}".strip()


class Armor(Item):
    group: ArmorGroup
    ac: Count
    dex: Count | None = Field(
        None, title="Most Dexterity", description="The most that it adds to AC."
    )
    shields: Count = 0
    penalty: Count = Field(0, title="Speed penalty", description="In spaces.")
    load: float = Field(0, description="What it counts for against carrying capacity.")
    price: Count = Field(0, description="In credits.")

    def rules_text(self) -> str:
        dex = "" if self.group == "heavy" else " + Dex" + f" (up to {self.dex})" * bool(self.dex)
        speed = f", speed −{self.penalty}" * bool(self.penalty)
        return (
            f"{self.group.capitalize()}: AC {self.ac}{dex}, shields {self.shields}{speed}. "
            f"Load {self.load:g}, {self.price:,} credits."
        )


class Mod(Perk):
    price: Count
    firearms_only: bool = Field(False, description="A weapon mod that fits no other weapon.")

    def rules_text(self) -> str:
        parts = [super().rules_text(), "For firearms." * self.firearms_only]
        return " ".join([*filter(None, parts), f"{self.price:,} credits."])
