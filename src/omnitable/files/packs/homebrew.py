"""A homebrew pack: a small header, then tables in the bundled content's own format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

import tomli_w
from pydantic import ConfigDict, Field

from omnitable.engine.content.models import Model, Name, Prose
from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.names import hint, loosely
from omnitable.files.documents import Document, at_place, validated
from omnitable.files.packs.catalogue import (
    AnyCatalogue,
    Entry,
    Fault,
    bundled_catalogue,
    models_of,
    with_entries,
)
from omnitable.rulesets import ruleset

FORMAT = 1
MOST_ENTRIES = 2000


class Header(Model):
    model_config = ConfigDict(extra="allow")

    format: Annotated[int, Field(ge=1)] = FORMAT
    rules: Name
    name: Annotated[Name, Field(min_length=1)]
    about: Prose = ""


class HomebrewPack(NamedTuple):
    rules: AnyRuleset
    name: str
    about: str
    entries: tuple[Entry, ...]  # as they were written, good or bad
    strays: Mapping[str, Any] = MappingProxyType(
        {}
    )  # whatever else the file held, so that nothing is lost
    problems: tuple[str, ...] = ()  # of those strays

    def as_document(self) -> Document:
        about = {"about": self.about} if self.about else {}
        header = {"format": FORMAT, "rules": self.rules.id, "name": self.name, **about}
        document: Document = header | plain(dict(self.strays))
        for entry in self.entries:
            if not isinstance(document.get(entry.kind), dict):
                document[entry.kind] = {}
            document[entry.kind][entry.key] = entry.table
        return document

    def with_entries(self, entries: Sequence[Entry]) -> "HomebrewPack":
        merged = {(each.kind, each.id): each for each in (*self.entries, *entries)}
        return self._replace(entries=tuple(merged.values()))

    def as_toml(self) -> str:
        return tomli_w.dumps(self.as_document())


def read_pack(document: object) -> HomebrewPack:
    """Only a bad header is refused. Entries are checked when they are laid over a catalogue."""
    header = validated(Header, document)
    if header.format > FORMAT:
        raise Unusable(f"format: This pack is of format {header.format}. Upgrade Omnitable first.")
    with at_place("rules"):
        rules = ruleset(header.rules)
    kinds = {loosely(kind): kind for kind in models_of(rules)}
    entries: dict[tuple[str, str], Entry] = {}
    strays: Document = {}
    problems = []
    for section, tables in plain(header.model_extra or {}).items():
        kind = kinds.get(loosely(section))
        if kind is None or not isinstance(tables, dict):
            strays[section] = tables
            likely = hint(section, [*kinds.values(), *Header.model_fields])
            cause = f"Give each entry a table, as in [{kind}.my-own]."
            problems.append(f"{section}: {cause if kind else f'This is not a key here.{likely}'}")
            continue
        for key, table in tables.items():
            entry = Entry(kind, key, table, header.name)
            if cause := unfit(entry, entries.get((kind, entry.id))):
                strays.setdefault(section, {})[key] = table
                problems.append(f"{entry.place}: {cause}")
            else:
                entries[kind, entry.id] = entry
    if len(entries) + len(problems) > MOST_ENTRIES:
        raise Unusable(f"A pack may have {MOST_ENTRIES:,} entries at most.")
    return HomebrewPack(
        rules, header.name, header.about, tuple(entries.values()), strays, tuple(problems)
    )


def unfit(entry: Entry, namesake: Entry | None) -> str:
    if not isinstance(entry.table, dict):
        return f"Give it a table of its own, under [{entry.kind}.my-own]."
    if not 0 < len(entry.id) <= 80:
        return "A name needs a letter or a digit, and has 80 characters at most."
    return f'It has the same name as "{namesake.key}".' if namesake else ""


def plain(value: Any) -> Any:
    """Without what only one of JSON and TOML can hold: a null is left out, and a date is text."""
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value if each is not None]
    if isinstance(value, float) and not abs(value) < float("inf"):
        return str(value)
    return value if isinstance(value, str | int | float) else str(value)


@dataclass(frozen=True)
class LayeredPacks:
    """A game's bundled content under some packs."""

    catalogue: AnyCatalogue
    entries: tuple[Entry, ...]  # that could be used, the earliest first
    faults: tuple[Fault, ...]

    def problem_of(self, entry: Entry) -> str:
        return next((fault.cause for fault in self.faults if fault.entry is entry), "")


def lay_over(rules: AnyRuleset, packs: Sequence[HomebrewPack]) -> LayeredPacks:
    """A later pack wins over an earlier one, and any pack over the bundled content."""
    entries = [entry for pack in packs for entry in pack.entries]
    catalogue, faults = with_entries(rules, bundled_catalogue(rules), entries)
    bad = {id(fault.entry) for fault in faults}
    return LayeredPacks(
        catalogue, tuple(each for each in entries if id(each) not in bad), tuple(faults)
    )
