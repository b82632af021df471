"""From a file's bytes to the rows of one of its sheets."""

from collections.abc import Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import NamedTuple

from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.text.names import hint, listed
from omnitable.files.documents import decode, require_small
from omnitable.files.spreadsheets.columns import Choice
from omnitable.files.spreadsheets.grids import HEADER_WITHIN, Grid, read_csv
from omnitable.files.spreadsheets.headings import header_of
from omnitable.files.spreadsheets.keys import Vocabulary, vocabulary
from omnitable.files.spreadsheets.rows import Sheet, read_rows
from omnitable.files.spreadsheets.workbooks import Workbook, is_workbook


class Spreadsheet(NamedTuple):
    sheet: Sheet
    sheet_name: str = ""  # none for a CSV file
    sheet_names: tuple[str, ...] = ()


def read_spreadsheet(
    rules: AnyRuleset,
    kind: str,
    data: bytes,
    sheet_name: str | None = None,
    chosen: Mapping[int, Choice] = MappingProxyType({}),
) -> Spreadsheet:
    """Unless a workbook's sheet is named, it is the one whose header names the most keys."""
    words = vocabulary(rules, kind)
    require_small(data)
    if not is_workbook(data):
        if sheet_name:
            raise Unusable("Only a workbook has sheets to choose from.")
        grid = read_csv(decode(data), lambda grid: header_of(words, grid)[0])
        return Spreadsheet(read_rows(words, grid, chosen))
    book = Workbook(data)
    name = _called(sheet_name, book) if sheet_name else _likeliest(words, book)
    sheet = read_rows(words, book.grid(name), chosen)
    if not sheet_name and (others := [f'"{each}"' for each in book.names if each != name]):
        sheet.remarks.insert(0, f'The sheet "{name}" is read, and not {listed(others, "or")}.')
    return Spreadsheet(sheet, name, tuple(book.names))


def _called(name: str, book: Workbook) -> str:
    for each in book.names:
        if each.casefold().strip() == name.casefold().strip():
            return each
    raise Unusable(f'There is no sheet "{name[:80]}" with anything in it.{hint(name, book.names)}')


def _likeliest(words: Vocabulary, book: Workbook) -> str:
    def fit(name: str) -> tuple[bool, int]:
        grid = Grid([])
        with suppress(Unusable):  # it says why if it is chosen
            grid = book.grid(name, HEADER_WITHIN)
        return name not in book.hidden, header_of(words, grid)[0][0]

    return max(book.names, key=fit) if len(book.names) > 1 else book.names[0]
