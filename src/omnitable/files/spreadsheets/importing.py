"""Works out which entry each row becomes, and what that does to a pack."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.content.models import Item, Sheet
from omnitable.engine.ruleset import AnyRuleset
from omnitable.files.documents import Document
from omnitable.files.packs.catalogue import Entry, items_of
from omnitable.files.packs.entry_ids import Namer, same_name
from omnitable.files.packs.homebrew import HomebrewPack, lay_over
from omnitable.files.spreadsheets.keys import Vocabulary, stem, vocabulary
from omnitable.files.spreadsheets.rows import Row


class Value(NamedTuple):
    label: str
    text: str
    typed: str  # the cell, where it says something else


class Outcome(NamedTuple):
    row: Row
    entry: Entry | None = None  # none if the row cannot be used
    problem: str = ""
    remarks: Sequence[str] = ()
    replaces_other: bool = False  # an entry outside the pack


def outcomes_of(
    pack: HomebrewPack,
    others: Sequence[HomebrewPack],
    kind: str,
    rows: Sequence[Row],
    replace_others: bool = True,
) -> list[Outcome]:
    """A row takes the place only of an entry with its very name."""
    namer, words = Namer(pack, others, kind), vocabulary(pack.rules, kind)
    held = {entry.id: entry.table for entry in pack.entries if entry.kind == kind}
    firsts: dict[str, Row] = {}
    ids, problems = {}, {row.number: row.problem for row in rows}
    for row in rows:
        if row.problem:
            continue
        first = firsts.setdefault(same_name(row.name), row)
        if first is row:
            ids[row.number] = namer.id_for(row.name, replace_others)
        else:
            problems[row.number] = f'Row {first.number}, "{first.name}", has the same name.'
    entries = {}
    for row in firsts.values():
        table = row.table | _beyond_cells(words, held.get(ids[row.number], {}))
        # By its id, the row that it is based on is made first.
        if (base := firsts.get(same_name(table.get("template", "")))) and base is not row:
            table["template"] = ids[base.number]
        entries[row.number] = Entry(kind, ids[row.number], table, pack.name)
    tried = lay_over(pack.rules, [*others, pack.with_entries(list(entries.values()))])
    items = items_of(pack.rules, tried.catalogue, kind)
    outcomes = []
    for row in rows:
        if problem := problems[row.number] or tried.problem_of(entries[row.number]):
            outcomes.append(Outcome(row, problem=problem))
        else:
            entry = entries[row.number]
            replaces = namer.replaced_by(entry.id)
            remarks = [*remarks_on(pack.rules, items[entry.id], replaces), *row.remarks]
            outcomes.append(
                Outcome(row, entry, "", remarks, bool(replaces) and entry.id not in held)
            )
    return outcomes


def remarks_on(rules: AnyRuleset, item: Item, replaces: str) -> list[str]:
    remarks = [f"It replaces {replaces}."] if replaces else []
    if isinstance(item, Sheet):
        maxima = new_creature(rules, item.id, item.name, "", item).maxima
        if not any(maxima.get(bar.key) for bar in rules.bars):
            remarks.append(f"It has no {rules.bars[-1].label.lower()} yet.")
    return remarks


def values_of(words: Vocabulary, outcome: Outcome) -> Iterator[Value]:
    """Everything that the row sets, but its name."""
    for path, value in _flat(outcome.row.table):
        if path == "name":
            continue
        target = words.targets[path]
        if isinstance(value, list):
            text = ("/" if target.key.shape == "pair" else ", ").join(map(str, value))
        else:
            text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        typed = outcome.row.typed.get(path, "").strip()
        differs = target.unit and stem(typed) != stem(text)
        text += f" {target.unit.name}" if target.unit else ""
        yield Value(target.label, text, typed if differs and stem(typed) != stem(text) else "")


def _flat(table: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from ((f"{key}.{inner}", each) for inner, each in value.items())
        else:
            yield key, value


def _beyond_cells(words: Vocabulary, table: Document) -> Document:
    """What was added in the form and no column can hold, such as steps, outlives a new import."""
    columns = {stem(path) for path in words.targets}
    return {key: value for key, value in table.items() if stem(key) not in columns}
