"""A character file: a game's name and a player's choices. Everything else is derived."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import tomli_w
from pydantic import ConfigDict, StringConstraints

from omnitable.engine.content.forms import Choices
from omnitable.engine.content.models import Model, Name, Options
from omnitable.engine.content.options import changed_options, options_from
from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.names import loosely
from omnitable.files.documents import Document, at_place, parse_document, read_text, validated
from omnitable.rulesets import ruleset

LONGEST_NOTES = 20_000
OPTIONS = "options"  # the key, among its choices, of the rulings that its sheet follows


class _OwnKeys(Model):
    """The keys that mean the same in every game. All the others are the game's to read."""

    model_config = ConfigDict(extra="allow")

    rules: Name = ""
    notes: Annotated[str, StringConstraints(max_length=LONGEST_NOTES)] = ""
    portrait: str = ""
    homebrew: dict[str, dict[str, Document]] = {}  # by kind and id, as in a pack


class Character(NamedTuple):
    rules: AnyRuleset
    choices: Choices
    notes: str = ""
    portrait: str = ""  # a `data:` address, so that the file stands alone

    @property
    def name(self) -> str:
        key = key_in(self.choices, "name")
        return (str(self.choices[key]).strip() if key else "") or "Unnamed"

    def as_document(self, homebrew: Document | None = None) -> Document:
        extras = {"notes": self.notes, "portrait": self.portrait, "homebrew": homebrew}
        kept = {key: value for key, value in extras.items() if value}
        return {"rules": self.rules.id, **without_blanks(self.choices), **kept}

    def as_toml(self, homebrew: Document | None = None) -> str:
        return tomli_w.dumps(self.as_document(homebrew))

    def as_json(self, homebrew: Document | None = None) -> str:
        return json.dumps(self.as_document(homebrew), indent=2, ensure_ascii=False) + "\n"


def read_character(document: object, rules: AnyRuleset | None = None) -> Character:
    """Inside an encounter, whose `rules` are given, a character need not name its game."""
    keys = validated(_OwnKeys, without_blanks(document))
    if key_in(keys.model_extra or {}, "character"):
        raise Unusable('"character" is not a key here. Put the character’s own keys at the top.')
    with at_place("rules"):
        game = ruleset(keys.rules) if keys.rules else rules
        if game is None:
            raise Unusable("This key is needed, and is missing.")
        if rules and game is not rules:
            raise Unusable(f"This is a character for {game.name}, and the game is {rules.name}.")
    return Character(game, dict(keys.model_extra or {}), keys.notes, keys.portrait)


def homebrew_in(document: object) -> dict[str, dict[str, Document]]:
    """The entries that a character's file carries, so as to do without their packs."""
    if not (isinstance(document, dict) and key_in(document, "homebrew")):
        return {}
    return validated(_OwnKeys, without_blanks(document)).homebrew


def fighting_keys(rules: AnyRuleset, table: Document) -> Document:
    """A combatant's table, with its `character`, if it has one, turned into a sheet's keys."""
    key = key_in(table, "character")
    if key is None:
        return table
    changes = {name: value for name, value in table.items() if name != key}
    with at_place("character"):
        if isinstance(table[key], str):
            raise Unusable(
                f'"{table[key][:80]}" names a file, which only the command line opens. '
                "Give the character’s table here, or import it and add it to the party."
            )
        choices = read_character(table[key], rules).choices
        if rules.creator:
            return rules.creator.combatant(choices, changes)
        options_of(rules, choices)  # a misspelt one is named, though the fight has its own
        return overlaid(without_options(choices), changes)


def options_of(rules: AnyRuleset, choices: Choices) -> Options:
    options: Options = options_from(
        rules.options_model, choices.get(key_in(choices, OPTIONS) or "", {})
    )
    return options


def without_options(choices: Choices) -> Choices:
    return {key: each for key, each in choices.items() if loosely(key) != OPTIONS}


def under_options(choices: Choices, options: Options) -> Choices:
    """With a campaign's or an encounter's options in place of its own."""
    changed = changed_options(options)
    return without_options(choices) | ({OPTIONS: changed} if changed else {})


def combatant_under(table: Document, options: Options) -> Document:
    """A combatant's table, whose `character`, if it has one, follows those options."""
    key = key_in(table, "character")
    if key is None or not isinstance(table[key], dict):
        return table
    return table | {key: under_options(table[key], options)}


def with_character_files(document: Document, folder: Path) -> Document:
    """An encounter, with each character file that it names read in. For the command line alone."""
    document = dict(document)
    for section in ("combatants", "squad", "enemies"):
        key = key_in(document, section)
        if key and isinstance(document[key], dict):
            document[key] = {
                id: _read_in(table, folder, f"{key}.{id}") for id, table in document[key].items()
            }
    return document


def overlaid(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Document:
    """
    >>> overlaid({"HP": 9, "skills": {"dodge": 1, "melee": 2}}, {"hp": 4, "skills": {"dodge": 3}})
    {'hp': 4, 'skills': {'melee': 2, 'dodge': 3}}
    """
    table = dict(base)
    for key, value in changes.items():
        old = table.pop(key_in(table, key) or key, None)
        both_tables = isinstance(old, dict) and isinstance(value, dict)
        table[key] = overlaid(old, value) if both_tables else value
    return table


def key_in(table: Mapping[str, Any], wanted: str) -> str | None:
    """The key as the file has spelt it."""
    return next((key for key in table if loosely(key) == loosely(wanted)), None)


def _read_in(table: object, folder: Path, place: str) -> object:
    if not isinstance(table, dict):
        return table
    key = key_in(table, "character")
    if key is None or not isinstance(table[key], str):
        return table
    path = folder / table[key].replace("\\", "/")
    with at_place(f"{place}.{key}"):
        return table | {key: parse_document(str(path), read_text(path))}


def without_blanks(value: Any) -> Any:
    """A `null` is a key left out, which is all that TOML can say."""
    if isinstance(value, dict):
        return {key: without_blanks(each) for key, each in value.items() if each is not None}
    return [without_blanks(each) for each in value] if isinstance(value, list | tuple) else value
