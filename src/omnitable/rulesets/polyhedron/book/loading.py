"""The book, read from `content/book` once, when it is first wanted."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Self

from pydantic import ValidationError, model_validator

from omnitable.engine.content.active_packs import active_catalogue, cache_by_packs, using_packs
from omnitable.engine.content.models import Item, Listing, Model
from omnitable.engine.errors import Unusable
from omnitable.engine.text.names import as_title, hint, listed
from omnitable.engine.text.problems import first_problem
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.elements import Perk
from omnitable.rulesets.polyhedron.book.entries import (
    TOP_LEVEL,
    Armor,
    Class,
    Entries,
    Exploit,
    Mod,
    Progress,
    Skill,
    Species,
    Talent,
    Theme,
)
from omnitable.rulesets.polyhedron.book.words import WEAPON_GROUPS
from omnitable.rulesets.polyhedron.options import Options

NO_ARMOR = Armor(id="no-armor", name="No Armor", origin="book", group="light", ac=10)
ROLL_TWICE = "roll-twice-and-take-both"


class Book(Model):
    progress: Progress
    species: Entries[Species]
    classes: Entries[Class]
    themes: Entries[Theme]
    skills: Entries[Skill]
    talents: Entries[Talent]
    exploits: Entries[Exploit]
    armors: Entries[Armor]
    weapon_mods: Entries[Mod]
    armor_mods: Entries[Mod]

    @model_validator(mode="after")
    def _every_name_is_known(self) -> Self:
        for entries in self.lists().values():
            for entry in entries.values():
                self.vouch(entry)
        return self

    def lists(self) -> dict[str, dict[str, Any]]:
        return {kind.replace("_", "-"): each for kind, each in self if isinstance(each, dict)}

    def vouch(self, item: Item) -> None:
        if (
            isinstance(item, Talent)
            and (old := listings()["talents"].tables.get(item.id))
            and item.roll != old["roll"]
        ):
            raise Unusable(f"roll: To replace this talent, keep its roll of {old['roll']}.")
        known: Mapping[str, Any] = {
            "species": self.species,
            "skill": self.skills,
            "talent": self.talents,
            "exploit": self.exploits,
            "armor": self.armors,
            "weapon": [*WEAPON_GROUPS, *catalogue.weapons()],
            "power": catalogue.powers(),
        }
        for entry, kind, id in _names(item):
            if id and id not in known[kind]:
                raise Unusable(f'{entry.name}: There is no {kind} "{id}".{hint(id, known[kind])}')

    def perks(self) -> Iterator[Perk]:
        """Every trait, feature, exploit and mod."""
        for entries in self.lists().values():
            for entry in entries.values():
                yield from _perks(entry)


def _perks(item: Item) -> Iterator[Perk]:
    if isinstance(item, Species):
        for heritage in (item, *item.options.values()):
            yield from heritage.traits.values()
    elif isinstance(item, Class):
        yield from item.features.values()
    elif isinstance(item, Perk):
        yield item


def _names(item: Item) -> Iterator[tuple[Item, str, str | None]]:
    for perk in _perks(item):
        yield from ((perk, grant.what, id) for grant in perk.grant for id in grant.of)
    if isinstance(item, Class):
        yield from ((item, "power", id) for id in item.powers)
        yield from ((item, "weapon", id) for ids in item.kit.weapons for id in ids)
        yield item, "armor", item.kit.armor
    elif isinstance(item, Theme):
        yield item, "power", item.power
    elif isinstance(item, Talent):
        yield item, "talent", item.same_as
    elif isinstance(item, Exploit):
        for needs in (item.needs, *item.needs.either):
            for kind in ("species", "talent", "exploit"):
                yield item, kind, getattr(needs, kind)


def book_tables() -> dict[str, Any]:
    folder = files("omnitable.rulesets.polyhedron") / "content" / "book"
    return {
        file.name.removesuffix(".toml"): tomllib.loads(file.read_text("utf-8"))
        for file in folder.iterdir()
    }


def read_book(tables: Mapping[str, Any]) -> Book:
    try:
        return Book.model_validate(tables)
    except ValidationError as error:
        raise Unusable(f"content/book: {first_problem(error)}") from None


@cache
def bundled_book() -> Book:
    with using_packs(lambda game: None):
        return read_book(book_tables())


@cache_by_packs(catalogue.GAME, size=8)
def book() -> Book:
    """With the homebrew that is switched on."""
    active, bundled = active_catalogue(catalogue.GAME), bundled_book()
    added = {**active.lists, "skills": active.skills}.items() if active else ()
    return bundled.model_copy(
        update={kind.replace("-", "_"): {**bundled.lists()[kind], **own} for kind, own in added}
    )


@cache
def listings() -> dict[str, Listing]:
    """Not the skills: a pack adds to those as it does in every game."""
    models: dict[str, type[Item]] = {
        **{"armors": Armor, "weapon-mods": Mod, "armor-mods": Mod, "exploits": Exploit},
        **{"themes": Theme, "species": Species, "classes": Class, "talents": Talent},
    }
    tables = book_tables()
    return {kind: Listing(model, tables[kind]) for kind, model in models.items()}


def kit_in_words(class_: Class) -> str:
    kit, weapons = class_.kit, catalogue.weapons()
    guns = [listed((weapons[id].name for id in ids), "or") for ids in kit.weapons]
    parts = [*guns, as_title(kit.armor), *kit.gear, *map(str, kit.vouchers)]
    return f"{'; '.join(parts)}; {kit.credits:,} credits."


@cache
def difficulties_in_words() -> str:
    ladder = book().progress.difficulties.items()
    return f"{', '.join(f'{name} {dc}' for name, dc in ladder).capitalize()}."


class _ClassInFull(Class):
    """With all that the compendium has room for."""

    def rules_under(self, options: Options) -> str:
        progress, powers = book().progress, catalogue.powers()
        return "\n".join(
            [
                super().rules_under(options),
                f"Powers: {listed(powers[id].name for id in self.powers)}.",
                f"Kit: {kit_in_words(self)}",
                *(each.in_full for each in self.features.values()),
                *(
                    f"Level {level}: {', '.join(self.gains(level, progress))}."
                    for level in range(1, TOP_LEVEL + 1)
                ),
            ]
        )


def reference() -> Mapping[str, Sequence[Item]]:
    """The book's lists, as `content list` and the compendium name them."""
    lists = {kind: list(entries.values()) for kind, entries in book().lists().items()}
    classes = [_ClassInFull.model_construct(**dict(each)) for each in lists["classes"]]
    return lists | {"classes": classes}
