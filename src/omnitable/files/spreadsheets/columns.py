"""Gives each column of a sheet its key, or the reason why it has none."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from omnitable.engine.errors import Unusable
from omnitable.engine.text.names import hint
from omnitable.files.spreadsheets.cells import CellReader, is_empty
from omnitable.files.spreadsheets.grids import letters
from omnitable.files.spreadsheets.headings import Meaning, meanings, unit_in
from omnitable.files.spreadsheets.keys import Vocabulary

_SAMPLED = 50  # cells of a column


class Choice(NamedTuple):
    """The GM's own word on a column."""

    key: str  # none leaves it out
    unit: str = ""


class Column(NamedTuple):
    place: int
    heading: str
    key: str = ""
    unit: str = ""  # of the cells that name none
    example: str = ""
    remark: str = ""

    @property
    def title(self) -> str:
        return self.heading[:80] or f"Column {letters(self.place)}"


def columns_of(
    vocabulary: Vocabulary,
    reader: CellReader,
    header: Sequence[str],
    body: Sequence[Sequence[str]],
    chosen: Mapping[int, Choice],
) -> list[Column]:
    """Without those that have neither a heading nor a cell."""
    cells = {
        place: [row[place] for row in body if place < len(row) and not is_empty(row[place])]
        for place in range(len(header))
    }
    columns = {
        place: Column(place, heading, example="".join(cells[place][:1])[:80])
        for place, heading in enumerate(header)
        if heading or cells[place]
    }
    for place, (key, unit) in chosen.items():
        if place not in columns:
            raise Unusable(f"The sheet has no column {letters(place)}.")
        if key and key not in vocabulary.targets:
            raise Unusable(f'"{key[:80]}" is not a key here.{hint(key, vocabulary.targets)}')
        unit = key and (unit or unit_in(header[place], vocabulary.targets[key]))
        columns[place] = columns[place]._replace(key=key, unit=unit)
    offers = {
        place: _suited(vocabulary, reader, header[place], cells[place][:_SAMPLED])
        for place in columns
        if place not in chosen
    }
    holders = {c.key: (c, (-1, 0, 0)) for c in columns.values() if c.key}
    for meaning, place in sorted((m, place) for place, found in offers.items() for m in found):
        rival = holders.get(meaning.path)
        adds_up = vocabulary.targets[meaning.path].key.shape == "words" or meaning.path == "about"
        if not columns[place].key and (not rival or adds_up or rival[1] == meaning.rank):
            columns[place] = columns[place]._replace(key=meaning.path, unit=meaning.unit)
            holders.setdefault(meaning.path, (columns[place], meaning.rank))
    for place, found in offers.items():
        column = columns[place]
        if not column.key:
            first = place == min(columns) and len(holders) > 0 and "name" not in holders
            if first and not column.heading:
                remark = f"{column.title} has no heading, and is read as the names."
                columns[place] = column._replace(key="name", remark=remark)
            else:
                rival = holders[found[0].path] if found else None
                columns[place] = column._replace(
                    remark=_why_not(vocabulary, column, rival and rival[0])
                )
    return list(columns.values())


def _suited(
    vocabulary: Vocabulary, reader: CellReader, heading: str, cells: Sequence[str]
) -> Sequence[Meaning]:
    """A heading such as "Type" has several meanings, and its cells tell them apart."""
    found = meanings(vocabulary, heading)
    suited = {
        meaning: sum(reader.suits(cell, vocabulary.targets[meaning.path]) for cell in cells)
        for meaning in found
    }
    if likely := [meaning for meaning, count in suited.items() if 2 * count >= len(cells)]:
        return likely if cells else likely[:1]
    best = max(found, key=suited.__getitem__, default=None)
    if best and (suited[best] or len(cells) < 2 or vocabulary.targets[best.path].key.required):
        return [best]
    return []


def _why_not(vocabulary: Vocabulary, column: Column, rival: Column | None) -> str:
    if not column.heading:
        return f"{column.title} has no heading, and is left out."
    start = f'The column "{column.title}"'
    if rival:
        label = vocabulary.targets[rival.key].label
        return f'{start} is left out, since "{rival.title}" gives the key {label}.'
    if meanings(vocabulary, column.heading):
        return f'{start} is left out: this game has no place for "{column.example}" and the like.'
    close = get_close_matches(column.title.lower(), vocabulary.targets, n=1, cutoff=0.75)
    return f"{start} is not known, and is left out.{hint(column.title, close)}"
