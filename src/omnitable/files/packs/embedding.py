"""Finds the homebrew that a document uses, so that the document can do without the packs."""

import re
from collections.abc import Iterable, Iterator

from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.names import as_id, loosely
from omnitable.files.characters import Character, key_in, overlaid
from omnitable.files.documents import Document
from omnitable.files.packs.catalogue import SHEETS, Entry, bundled_entries
from omnitable.files.packs.homebrew import LayeredPacks

Address = tuple[str, str]  # a kind and an id

_OWN_WORDS = ("name", "about", "belongings")
_IN_A_LINE = re.compile(r'["“]([^"”:]*)["”]|([^\s=,:"“”]+)')  # the words of a trigger's line


def self_contained(encounter: Document, rules: AnyRuleset, homebrew: LayeredPacks) -> Document:
    """The encounter's own entries stay as they are, and so does a name that nothing has."""
    encounter = dict(encounter)
    for entry in used_by(encounter, rules, homebrew):
        if entry.kind in SHEETS and key_in(encounter, "scenes"):
            entry = entry._replace(kind="enemies")  # a mission's `squad` is its party
        entry = entry._replace(
            table=overlaid(entry.table, {"origin": "homebrew", "pack": entry.pack})
        )
        kind, id = entry.kind, entry.id
        section = key_in(encounter, kind) or kind
        tables = encounter.get(section, {})
        if not isinstance(tables, dict):
            continue
        key = next((key for key in tables if as_id(key) == id), None)
        if key is None:
            encounter[section] = tables | {entry.key: entry.table}
        elif isinstance(tables[key], dict):
            own = _in_place_of(entry, Entry(kind, key, tables[key]))
            encounter[section] = tables | {key: own.table}
    return encounter


def used_by_character(character: Character, homebrew: LayeredPacks) -> Document:
    """By kind and id. A player can export it, so a name that they type fetches nobody's sheet."""
    choices = {
        key: value for key, value in character.choices.items() if loosely(key) not in _OWN_WORDS
    }
    tables: Document = {}
    for entry in used_by(choices, character.rules, homebrew):
        if entry.kind not in SHEETS or key_in(choices, "template"):
            table = overlaid(entry.table, {"origin": "homebrew", "pack": entry.pack})
            tables.setdefault(entry.kind, {})[entry.key] = table
    return tables


def used_by(document: object, rules: AnyRuleset, homebrew: LayeredPacks) -> list[Entry]:
    """With those that they use in their turn. It may find one too many, but never too few."""
    theirs: dict[Address, Entry] = {}
    for entry in homebrew.entries:
        theirs[entry.kind, entry.id] = _in_place_of(theirs.get((entry.kind, entry.id)), entry)
    needed = _needed(document, rules, theirs) if theirs else set()
    return [entry for address, entry in theirs.items() if address in needed]


def lacking(entries: Iterable[Entry], rules: AnyRuleset, homebrew: LayeredPacks) -> list[Entry]:
    """Those whose ids are neither bundled nor among this homebrew."""
    held = {(each.kind, each.id) for each in (*bundled_entries(rules), *homebrew.entries)}
    return [entry for entry in entries if (entry.kind, entry.id) not in held]


def _in_place_of(old: Entry | None, new: Entry) -> Entry:
    """A sheet may be based on the one that it replaces, and a file cannot hold them both."""
    if old is None or new.template != new.id:
        return new
    changes = {key: value for key, value in new.table.items() if loosely(key) != "template"}
    return new._replace(table=overlaid(old.table, changes))


def _needed(document: object, rules: AnyRuleset, theirs: dict[Address, Entry]) -> set[Address]:
    """Follows every word that could name an entry: a bundled enemy may carry a replaced gun."""
    named: dict[str, list[tuple[Address, Document]]] = {}
    for entry in (*bundled_entries(rules), *theirs.values()):
        names = (entry.table.get(key_in(entry.table, key) or "") for key in ("name", "aliases"))
        for name in _words([entry.key, *names]):
            named.setdefault(name, []).append(((entry.kind, entry.id), entry.table))
    needed, waiting = set(), list(_words(document))
    while waiting:
        for address, table in named.pop(waiting.pop(), ()):
            needed.add(address)
            waiting += _words(table)
    return needed


def _words(tree: object) -> Iterator[str]:
    if isinstance(tree, str) and tree.lstrip()[:2].lower() == "gm" and ":" in tree:
        yield from _words([quoted or bare for quoted, bare in _IN_A_LINE.findall(tree)])
    elif isinstance(tree, str) and len(tree) <= 200:
        yield from (loosely(tree), loosely(as_id(tree)))
    elif isinstance(tree, dict | list):
        for each in (*tree, *tree.values()) if isinstance(tree, dict) else tree:
            yield from _words(each)
