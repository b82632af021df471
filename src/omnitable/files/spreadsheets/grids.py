"""One sheet as rows of cells, whichever kind of file it came from."""

import csv
import io
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from omnitable.engine.errors import Unusable

HEADER_WITHIN = 30  # rows
MOST_COLUMNS = 500

# A spreadsheet parts its cells with semicolons where the comma is for decimals.
_DECIMAL_MARKS = {",": ".", ";": ",", "\t": "", "|": ""}
_END = "\x03"


class Number(str):
    """A workbook's number. Unlike typed text, its point can only be a decimal point."""


class Unreadable(str):
    """A workbook's cell that holds no usable value. The text says why."""


class Grid(NamedTuple):
    rows: Sequence[Sequence[str]]
    decimal_mark: str = ""  # none where the file does not show it
    is_csv: bool = False


def tidied(cell: str) -> str:
    return unicodedata.normalize("NFC", cell).replace("\xa0", " ").replace("\u200b", "").strip()


def read_csv(text: str, fit: Callable[[Grid], tuple[int, ...]]) -> Grid:
    """Its delimiter is the one with which its first rows `fit` best."""
    text = text.removeprefix("\ufeff")
    delimiter = max(
        _DECIMAL_MARKS, key=lambda mark: fit(Grid([*islice(_records(text, mark), HEADER_WITHIN)]))
    )
    records = list(_records(text, delimiter))
    if records.pop() != [_END]:
        raise Unusable(f"Row {len(records) + 1} opens a quotation mark and never closes it.")
    return Grid(records, _DECIMAL_MARKS[delimiter], is_csv=True)


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    lines = io.StringIO(f"{text}\n{_END}", newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        yield from ([tidied(cell) for cell in record] for record in reader)
    except csv.Error as error:
        raise Unusable(f"Line {reader.line_num} cannot be read as CSV: {error}.") from None


def letters(column: int) -> str:
    """
    >>> letters(0), letters(26)
    ('A', 'AA')
    """
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)
