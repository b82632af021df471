"""All that a game comes with, as entries to browse and search."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from omnitable.engine.content.forms import Section
from omnitable.engine.content.models import Item, Options, Origin, Sheet
from omnitable.engine.glossary import glossary_of, keywords_in
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.log_entries import Shown
from omnitable.files.model_keys import keys_of, label
from omnitable.files.packs.catalogue import AnyCatalogue, catalogue_of
from omnitable.files.packs.rulings import Reading, alternatives, bundled_rulings
from omnitable.files.sheets.sections import sheet_sections


class Article(Shown):
    link: str  # "weapons/m-8-avenger"
    name: str
    origin: Origin
    pack: str  # the homebrew pack that it came from, if any
    automation: Literal["full", "partial", "manual"]
    group: str  # what its shelf can be filtered by: a kind of weapon, a school of powers
    about: str
    rules: str
    sections: list[Section]


class Shelf(Shown):
    kind: str
    label: str
    articles: list[Article]


class Compendium(Shown):
    id: str
    name: str
    shelves: list[Shelf]


def compendium(
    rules: AnyRuleset, enemies: bool = True, options: Options | None = None
) -> Compendium:
    return _compendium(rules, catalogue_of(rules), enemies, options or rules.options_model())


@lru_cache(maxsize=16)
def _compendium(
    rules: AnyRuleset, catalogue: AnyCatalogue, enemies: bool, options: Options
) -> Compendium:
    kinds: dict[str, Iterable[Item]] = {
        "weapons": catalogue.weapons.values(),
        "powers": catalogue.powers.values(),
        "keywords": keywords_in([*catalogue.weapons.values(), *catalogue.powers.values()]),
        "skills": catalogue.skills.values(),
        **rules.reference(),
        "enemies": catalogue.enemies.values() if enemies else (),
        "squad": catalogue.squad.values(),
        "statuses": catalogue.statuses.values(),
        "rulings": bundled_rulings(rules),
    }
    shelves = [
        Shelf(
            kind=kind, label=label(kind), articles=[article(rules, kind, i, options) for i in items]
        )
        for kind, items in kinds.items()
    ]
    return Compendium(id=rules.id, name=rules.name, shelves=[s for s in shelves if s.articles])


def article(rules: AnyRuleset, kind: str, item: Item, options: Options | None = None) -> Article:
    options = options or rules.options_model()
    text = (
        alternatives(rules, item, options)
        if isinstance(item, Reading)
        else item.rules_under(options)
    )
    sections = (
        sheet_sections(rules, item, options)
        if isinstance(item, Sheet)
        else [glossary_of([item], catalogue_of(rules).statuses)]
    )
    return Article(
        link=f"{kind}/{item.id}",
        name=item.name,
        origin=item.origin,
        pack=item.pack,
        automation=item.automation,
        group="" if isinstance(item, Sheet) else label(_group(item)),
        about=item.about,
        rules=text,
        sections=[each for each in sections if each.figures],
    )


def _group(item: Item) -> str:
    """The first key of its own that holds one word out of a few."""
    if isinstance(item, Reading):
        return item.topic
    own = (key for key in keys_of(type(item)) if key.name not in Item.model_fields)
    return next((str(getattr(item, key.name) or "") for key in own if key.shape == "word"), "")
