"""What a character's choices give it: perks, scores, training and powers.

A build takes the choices as they stand, legal or not. `questions` judges them.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from omnitable.engine.content.options import options_from
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.elements import DiceChange, Grant, Perk
from omnitable.rulesets.polyhedron.book.entries import Armor, Heritage
from omnitable.rulesets.polyhedron.book.loading import NO_ARMOR, ROLL_TWICE, book, bundled_book
from omnitable.rulesets.polyhedron.book.words import ABILITIES, Selector, Tag
from omnitable.rulesets.polyhedron.characters.choices import (
    ARMOR,
    EVOLVED,
    Choices,
    Rank,
    put,
    rank_number,
)
from omnitable.rulesets.polyhedron.options import Options
from omnitable.rulesets.polyhedron.perks.held import NO_TAGS, Held, Tags

AVERAGE = 10
WEAPONS_TRAINING = "weapons-training"
OVERRIDE = "GM’s override"
SPECIES_KEYS = {"skill": "species_skills", "talent": "species_talent", "power": "species_power"}
ARMOR_TAGS: dict[str, Tag] = {
    "light": "light-armor",
    "medium": "medium-armor",
    "heavy": "heavy-armor",
}


class Gift(NamedTuple):
    """A proficiency, a talent or a power, and where it came from."""

    id: str
    source: str
    key: str = ""  # of the choice that picked it


class FreeRank(NamedTuple):
    rank: int
    source: str


def reached(levels: Sequence[int], level: int) -> int:
    return sum(each <= level for each in levels)


def rank_cost(rank: int) -> int:
    """Each rank costs its number, and needs those before it.

    >>> [rank_cost(rank) for rank in (1, 2, 3, 4)]
    [1, 3, 6, 10]
    """
    return rank * (rank + 1) // 2


def top_rank(power: str) -> int:
    """Homebrew may have no evolution to take."""
    return EVOLVED if catalogue.powers()[power].evolutions else EVOLVED - 1


class Build:
    def __init__(self, choices: Choices) -> None:
        self.choices = choices = _with_spare_groups_placed(choices)
        self.level = choices.level
        self.options = options_from(Options, choices.options)
        self.species = book().species.get(choices.species or "")
        self.class_ = book().classes.get(choices.class_ or "")
        self.theme = book().themes.get(choices.theme or "")
        self.armor: Armor = book().armors.get(choices.armor or "", NO_ARMOR)
        self.heritages: list[Heritage] = [self.species] if self.species else []
        if self.species and (option := self.species.options.get(str(choices.human_option))):
            self.heritages.append(option)
        self.traits = [trait for each in self.heritages for trait in each.traits.values()]
        self.features = self.class_.features_at(self.level) if self.class_ else []
        self.exploits = [book().exploits[id] for id in dict.fromkeys(choices.exploits)]

    def changed(self, changes: dict[str, Any]) -> "Build":
        table = self.choices.table()
        for key, value in changes.items():
            put(table, key, value)
        return Build(Choices.read(table))

    def total(self, key: str, label: str, terms: Sequence[Modifier]) -> Sum:
        """A figure. An override does not hide the rules' terms: it is one more of them."""
        total = add_up(label, terms)
        if key not in self.choices.overrides:
            return total
        wanted = self.choices.overrides[key]
        return Sum(label, wanted, [*total.terms, Modifier(OVERRIDE, wanted - total.total)])

    # Abilities

    @cached_property
    def base_scores(self) -> dict[str, int]:
        unset = min(book().progress.point_costs) if self.choices.method == "point-buy" else AVERAGE
        return {ability: self.choices.scores.get(ability, unset) for ability in ABILITIES}

    @cached_property
    def born_terms(self) -> dict[str, list[Modifier]]:
        """Each score before any Ability Increase."""
        method = "Bought" if self.choices.method == "point-buy" else "Rolled"
        terms = {id: [Modifier(method, score)] for id, score in self.base_scores.items()}
        for heritage in self.heritages:
            name = self.heritages[0].name
            for ability, by in heritage.scores.items():
                terms[ability].append(Modifier(name, by))
            if boost := heritage.boost:
                for chosen in dict.fromkeys(self.choices.boosts[: boost.choose]):
                    terms[chosen].append(Modifier(f"{name}, by choice", boost.by))
        return terms

    @cached_property
    def score_sums(self) -> dict[str, Sum]:
        terms = {ability: list(born) for ability, born in self.born_terms.items()}
        for level, pair in zip(book().progress.increases, self.choices.increases, strict=False):
            for ability in pair[:2] if level <= self.level else ():
                terms[ability].append(Modifier(f"Ability Increase, level {level}", 1))
        return {id: self.total(id, name, terms[id]) for id, name in ABILITIES.items()}

    @cached_property
    def scores(self) -> dict[str, int]:
        return {ability: each.total for ability, each in self.score_sums.items()}

    @cached_property
    def proficiency(self) -> Sum:
        bonus = Modifier(f"Level {self.level}", book().progress.proficiency[self.level - 1])
        return self.total("proficiency", "Proficiency", [bonus])

    # Perks

    @cached_property
    def armor_tags(self) -> Tags:
        if self.armor is NO_ARMOR:
            return NO_TAGS
        return frozenset({"armored", ARMOR_TAGS[self.armor.group]})

    @cached_property
    def armor_mods(self) -> list[Perk]:
        mods = book().armor_mods
        fitted = dict.fromkeys(self.choices.mods.get(ARMOR, ()) if self.armor_tags else ())
        more = self.for_equipment("mod-strength", ARMOR)
        return [mods[id].strengthened(more) for id in fitted if id in mods]

    @cached_property
    def hindrances(self) -> list[Perk]:
        trained = not self.class_ or self.armor.group in self.class_.armor
        return [] if trained else [_untrained_armor()]

    @cached_property
    def held(self) -> Held:
        perks = (*self.traits, *self.features, *self.exploits, *self.armor_mods, *self.hindrances)
        return Held(perks, self.scores, self.proficiency.total, self.armor_tags)

    def for_equipment(self, what: Selector, kind: str) -> int:
        """What the exploits that were taken for this kind of equipment add."""
        perks = [each for each in self.exploits if kind in self.answers(each)]
        return Held(perks, {}, 0).total(what)

    def answers(self, perk: Perk) -> list[str]:
        return self.choices.exploit_choices.get(perk.id, [])

    # Grants

    def grants(self) -> Iterator[tuple[Perk, Grant, str]]:
        """Each, with the key that holds the player's answer if it needs one."""
        for perk in (*self.traits, *self.exploits):
            for grant in perk.grant:
                if not grant.choose:
                    yield perk, grant, ""
                elif perk.id in book().exploits:
                    yield perk, grant, f"exploit_choices.{perk.id}"
                else:
                    yield perk, grant, SPECIES_KEYS[grant.what]

    def answered(self, key: str) -> list[str]:
        name, _, exploit = key.partition(".")
        value = getattr(self.choices, name)
        if exploit:
            value = value.get(exploit)
        return [value] if isinstance(value, str) else value or []

    def gifts(self, *kinds: str) -> list[Gift]:
        return [
            Gift(id, perk.name, key)
            for perk, grant, key in self.grants()
            if grant.what in kinds
            for id in (self.answered(key) if key else grant.of)
        ]

    @cached_property
    def training(self) -> list[Gift]:
        """Every proficiency in a skill or a weapon, as often as it is given."""
        gifts = []
        if self.class_:
            gifts += [Gift(id, self.class_.name) for id in self.class_.trained]
        if self.theme:
            gifts.append(Gift(self.theme.proficiency, self.theme.name))
        source = self.class_.name if self.class_ else "Class"
        for key in ("skills", "weapon_groups"):
            gifts += [Gift(id, source, key) for id in dict.fromkeys(self.answered(key))]
        return gifts + self.gifts("skill", "weapon")

    @cached_property
    def trained(self) -> dict[str, str]:
        """Each proficiency, and the first thing that gave it."""
        return {gift.id: gift.source for gift in reversed(self.training)}

    @cached_property
    def talents(self) -> list[str]:
        ids = [*(gift.id for gift in self.gifts("talent")), *self.choices.talents]
        return [id for id in dict.fromkeys(ids) if id != ROLL_TWICE and id in book().talents]

    # Powers

    @cached_property
    def free_ranks(self) -> dict[str, FreeRank]:
        free = {gift.id: FreeRank(1, gift.source) for gift in reversed(self.gifts("power"))}
        for gift in self.gifts("theme")[:1]:
            if theme := book().themes.get(gift.id):
                rank = self.held.total("second-theme-rank")
                free[theme.power] = FreeRank(rank, f"Diverse Theme: {theme.name}")
        if self.theme:
            rank = reached(book().progress.theme_ranks, self.level)
            free[self.theme.power] = FreeRank(rank, f"{self.theme.name} theme")
        return {id: each._replace(rank=min(each.rank, top_rank(id))) for id, each in free.items()}

    def free_rank(self, power: str) -> int:
        return self.free_ranks[power].rank if power in self.free_ranks else 0

    @cached_property
    def ranks(self) -> dict[str, Rank]:
        """Each power that it holds. A bare 4 is an evolution that is yet to be chosen."""
        ranks: dict[str, Rank] = {id: free.rank for id, free in self.free_ranks.items()}
        for id, rank in self.choices.powers.items():
            if rank_number(rank) >= self.free_rank(id):
                evolved = rank in catalogue.powers()[id].evolutions
                ranks[id] = rank if evolved else min(rank_number(rank), top_rank(id))
        return ranks

    def points_for(self, power: str, rank: Rank) -> int:
        return max(0, rank_cost(rank_number(rank)) - rank_cost(self.free_rank(power)))

    @cached_property
    def points_spent(self) -> int:
        return sum(self.points_for(id, rank) for id, rank in self.choices.powers.items())

    @cached_property
    def points_earned(self) -> Sum:
        terms = self.held.terms("rank-points")
        if self.class_:
            gained = sum(self.class_.rank_points[: self.level])
            terms.insert(0, Modifier(f"{self.class_.name} to level {self.level}", gained))
        return self.total("rank-points", "Rank points", terms)


def _with_spare_groups_placed(choices: Choices) -> Choices:
    """Weapon groups beyond the class's choices are taken to be those of Weapons Training."""
    class_ = book().classes.get(choices.class_ or "")
    unanswered = WEAPONS_TRAINING not in choices.exploit_choices
    if not (class_ and unanswered and WEAPONS_TRAINING in choices.exploits):
        return choices
    groups, room = choices.weapon_groups, class_.weapon_choices
    if len(groups) <= room:
        return choices
    answers = choices.exploit_choices | {WEAPONS_TRAINING: groups[room:]}
    return choices.model_copy(update={"weapon_groups": groups[:room], "exploit_choices": answers})


def _untrained_armor() -> Perk:
    own = bundled_book().skills  # a homebrew skill follows the edge on its ability
    skills = [id for id, skill in own.items() if skill.ability in ("str", "dex")]
    changes = [
        {"on": "attack", "when": "weapon"},
        {"on": "attack", "when": "firearm", "unless": "weapon"},
        {"on": "attack", "when": "combat", "unless": "firearm"},
        *({"on": id} for id in ("str", "dex", *skills)),
    ]
    return Perk(
        id="untrained-armor",
        name="Untrained in this armor",
        origin="srd",
        about="Disadvantage on attacks and checks that use Strength or Dexterity.",
        dice=tuple(
            DiceChange.model_validate(each | {"change": "disadvantage"}) for each in changes
        ),
    )
