"""Turns the rows under a sheet's header into tables of keys."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from omnitable.engine.errors import Unusable
from omnitable.engine.text.names import loosely
from omnitable.files.documents import Document, at_place
from omnitable.files.model_keys import label
from omnitable.files.packs.homebrew import MOST_ENTRIES
from omnitable.files.spreadsheets.cells import CellReader, choice_among, is_empty
from omnitable.files.spreadsheets.columns import Choice, Column, columns_of
from omnitable.files.spreadsheets.grids import HEADER_WITHIN, MOST_COLUMNS, Grid, Unreadable
from omnitable.files.spreadsheets.headings import header_of, keys_named
from omnitable.files.spreadsheets.keys import ENDS, Vocabulary, stem

_TOTAL = re.compile(
    r"(?:grand |sub-? ?)?(?:totals?|sum|averages?|avg|mean)"
    r"(?: (?:weight|cost|price|hp|xp|of .*|\(.*\)))?[:.]?",
    re.IGNORECASE,
)
_SECTION = re.compile(r"(?i)[\w -]*(?:weapons|pistols|rifles|guns|smgs|grenades)|melee|ranged")


@dataclass
class Row:
    number: int  # as the spreadsheet counts them
    name: str
    table: Document = field(default_factory=dict)
    problem: str = ""
    remarks: list[str] = field(default_factory=list)
    typed: dict[str, str] = field(default_factory=dict)  # by path, the cell that gave a value


@dataclass
class Sheet:
    columns: list[Column]
    rows: list[Row] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # but for those on a column or an entry
    problem: str = ""  # why it gives no rows, until the GM chooses a key or another sheet


def read_rows(vocabulary: Vocabulary, grid: Grid, chosen: Mapping[int, Choice]) -> Sheet:
    """A bad row comes with its problem."""
    top = header_of(vocabulary, grid)[1]
    header = grid.rows[top] if grid.rows else []
    if any(header[MOST_COLUMNS:]):
        raise Unusable(f"A file may have {MOST_COLUMNS} columns at most.")
    header = header[:MOST_COLUMNS]
    body = {
        number: cells
        for number, cells in enumerate(grid.rows[top + 1 :], top + 2)
        if not all(map(is_empty, cells)) and _filled(cells) != _filled(header)
    }
    if len(body) > MOST_ENTRIES:
        raise Unusable(f"A file may have {MOST_ENTRIES:,} rows at most.")
    reader = CellReader(vocabulary, grid.decimal_mark)
    sheet = Sheet(columns_of(vocabulary, reader, header, list(body.values()), chosen))
    keys = {column.key for column in sheet.columns} - {""}
    if "name" not in keys or (len(keys) == 1 and _is_data(header, header)):
        sheet.problem = (
            f'None of the first {HEADER_WITHIN} rows is a header with a column called "Name".'
        )
    elif not body:
        sheet.problem = f"There is no row under the header, which is row {top + 1}."
    else:
        above = [n for n, cells in enumerate(grid.rows[:top], 1) if _is_data(cells, header)]
        sheet.remarks += [f"Row {n} is above the header, and is left out." for n in above]
        sheet.rows = list(_RowReader(vocabulary, reader, header, sheet).rows(body))
    return sheet


class _RowReader:
    def __init__(
        self, vocabulary: Vocabulary, reader: CellReader, header: Sequence[str], sheet: Sheet
    ) -> None:
        self._vocabulary, self._reader, self._header = vocabulary, reader, header
        self._columns = [column for column in sheet.columns if column.key]
        self._names = next(column.place for column in self._columns if column.key == "name")
        self._remarks = sheet.remarks
        self._section: Document = {}

    def rows(self, body: Mapping[int, Sequence[str]]) -> Iterator[Row]:
        other_header = 0
        for number, cells in body.items():
            name = "".join(cells[self._names : self._names + 1])
            name = "" if isinstance(name, Unreadable) or is_empty(name) else " ".join(name.split())
            first = next(cell for cell in cells if cell)
            if _TOTAL.fullmatch(name or first):
                self._remarks.append(f'Row {number}, "{first[:80]}", sums up, and is left out.')
            elif self._starts_section(number, cells):
                continue
            elif self._is_header(cells):
                other_header = number
                self._remarks.append(f"Row {number} is the header of another table.")
            else:
                row = Row(number, name[:80])
                try:
                    if other_header:
                        raise Unusable(
                            f"It is under another header, in row {other_header}. "
                            "Put that table on a sheet of its own."
                        )
                    self._fill(row, name, cells)
                except Unusable as error:
                    row.table, row.problem, row.remarks = {}, str(error), []
                yield row

    def _is_header(self, cells: Sequence[str]) -> bool:
        filled = [cell for cell in cells if cell]
        if any(cell[0].isdigit() for cell in filled):
            return False
        keys = keys_named(self._vocabulary, filled)
        return "name" in keys and len(keys) > 1 and 2 * len(keys) > len(filled)

    def _starts_section(self, number: int, cells: Sequence[str]) -> bool:
        """A row such as "Shotguns", alone or beside the same headings again."""
        own = {place: cell for place, cell in enumerate(cells) if cell}
        title = own.pop(min(own))
        if own and not {*_filled(cells)[1:]} <= {*_filled(self._header)}:
            return False
        target = self._vocabulary.targets.get(self._vocabulary.words.sections)
        word = target and target.choices.get(stem(title))
        if not (word or own or _SECTION.fullmatch(title[:80].rstrip(":"))):
            return False
        word = word or (target and choice_among(title[:80], target))
        self._section = {target.path: word} if target and word else {}
        gives = f", whose {target.label.lower()} is {word}" if target and word else ""
        self._remarks.append(f'Row {number}, "{title[:80]}", heads the rows under it{gives}.')
        return True

    def _fill(self, row: Row, name: str, cells: Sequence[str]) -> None:
        if stray := next(filter(None, cells[len(self._header) :]), ""):
            raise Unusable(
                f'"{stray[:60]}" is past the last column. Quote any cell that holds a comma.'
            )
        values: dict[str, Any] = {}
        implied: Document = {}
        givers: dict[str, Column] = {}
        for column in self._columns:
            cell = cells[column.place] if column.place < len(cells) else ""
            with at_place(column.title):
                reading = self._reader.read(cell, self._vocabulary.targets[column.key], column.unit)
            row.remarks += [f"{column.title}: {remark}" for remark in reading.remarks]
            for path, value in reading.values.items():
                giver = givers.setdefault(path, column)
                values[path] = self._joined(path, values.get(path), value, giver, column)
                row.typed[path] = f"{cell} {column.unit}" if cell[-1].isdigit() else cell
            implied |= reading.implied
        if not name or len(name) > 80 or not loosely(name):
            raise Unusable("It needs a name, of 80 characters at most.")
        for path in implied.keys() & values.keys():
            if implied[path] != values[path]:
                cause = f"Another cell says {_said(implied[path])}, which is left out."
                row.remarks.append(f"{givers[path].title}: {cause}")
        if values.keys() | implied.keys() <= {"name"}:
            raise Unusable(" ".join(["It has a name and nothing else.", *row.remarks]))
        values = {"name": name} | values | {"name": name}
        others = {k: v for k, v in (self._section | implied).items() if k not in values}
        row.table = self._nested(values | others)

    def _joined(self, path: str, old: Any, new: Any, first: Column, second: Column) -> Any:
        """What two columns with one key come to."""
        if old is None:
            return new
        if self._vocabulary.targets[path].key.shape == "words":
            return [*old, *new]
        if old == new:
            return new
        if path == "about":
            return f"{old}\n\n{new}"
        raise Unusable(
            f'The columns "{first.title}" and "{second.title}" are the same key, and differ here. '
            "Leave one of them out."
        )

    def _nested(self, values: Document) -> Document:
        table = {path: value for path, value in values.items() if "." not in path}
        for path, value in values.items():
            outer, _, inner = path.partition(".")
            if inner and self._vocabulary.targets[outer].key.shape == "pair":
                table[outer] = list(table.get(outer, [value, value]))
                table[outer][ENDS.index(inner)] = value
            elif inner and not isinstance(table.setdefault(outer, {}), dict):
                raise Unusable(f'Give "{label(outer)}" as a word or in full, not both.')
            elif inner:
                table[outer][inner] = value
        return table


def _filled(cells: Sequence[str]) -> list[tuple[int, str]]:
    return [(place, cell.casefold()) for place, cell in enumerate(cells) if cell]


def _is_data(cells: Sequence[str], header: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return any(cell[0].isdigit() for cell in filled[1:]) and 2 * len(filled) > len(header)


def _said(value: object) -> str:
    return "/".join(map(str, value)) if isinstance(value, list) else str(value)
