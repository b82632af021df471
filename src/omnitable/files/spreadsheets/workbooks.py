"""The sheets of an .xlsx or .ods file."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from omnitable.engine.errors import Unusable
from omnitable.files.documents import at_place
from omnitable.files.spreadsheets.grids import Grid, Number, Unreadable, tidied
from omnitable.files.spreadsheets.workbook_survey import MOST_CELLS, survey_ods, survey_xlsx

LARGEST_UNPACKED = 10_000_000  # bytes, without its pictures
MOST_SHEETS = 100

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Save it as .xlsx, .ods or CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


class Workbook:
    def __init__(self, data: bytes) -> None:
        if data.startswith(_OLD_EXCEL):
            raise Unusable(f"It has a password, or is of Excel’s old kind. {_SAVE_AS}")
        with _reading():
            parts = _unpacked(data)
            by_name = {name.lower(): part for name, part in parts.items()}
            is_ods = "content.xml" in by_name
            self._surveys = (survey_ods if is_ods else survey_xlsx)(by_name)
        if len(self._surveys) > MOST_SHEETS:
            raise Unusable(f"A workbook may have {MOST_SHEETS} sheets at most.")
        for name, survey in self._surveys.items():
            if is_ods and survey.problem:  # calamine reads all of its sheets at once
                raise Unusable(f"{name[:80]}: {survey.problem}")
        usable = [survey for survey in self._surveys.values() if not survey.problem]
        if sum(each.height * each.width for each in usable) > 3 * MOST_CELLS:
            raise Unusable(f"A workbook’s sheets may have {3 * MOST_CELLS:,} cells in all.")
        if sum(each.characters for each in usable) > LARGEST_UNPACKED:
            raise Unusable(f"A workbook’s cells may hold {LARGEST_UNPACKED:,} characters in all.")
        with _reading():
            self._book = CalamineWorkbook.from_filelike(_packed(parts))
            shown = {
                s.name: s.visible == SheetVisibleEnum.Visible for s in self._book.sheets_metadata
            }
            self.names = [name for name in shown if self._surveys[name].height]
        self.hidden = {name for name in self.names if not shown[name]}
        if not self.names:
            raise Unusable("The workbook is empty.")

    def grid(self, name: str, most_rows: int | None = None) -> Grid:
        survey = self._surveys[name]
        with at_place(name[:80]):
            if survey.problem:
                raise Unusable(survey.problem)
        with _reading():
            sheet = self._book.get_sheet_by_name(name)
            values = sheet.to_python(skip_empty_area=False, nrows=most_rows)
        height = min(survey.height, most_rows or survey.height)
        rows = [[*map(_cell, row), *[""] * (survey.width - len(row))] for row in values]
        rows += [[""] * survey.width for _ in range(height - len(rows))]
        for (row, column), error in survey.errors.items():
            if row < height:
                cause = "a formula with no saved result" if error[:1] == "=" else "an error"
                rows[row][column] = Unreadable(f"The cell holds {cause}, {error[:40]}.")
        merged = [(at, tall) for at, tall in survey.merged if at[1] < survey.width]
        if sum(min(tall, height) for _, tall in merged) > MOST_CELLS:
            raise Unusable("Its merged cells overlap.")
        for (top, column), tall in merged:
            for cells in rows[top + 1 : top + tall]:
                cells[column] = cells[column] or rows[top][column]
        return Grid(rows)


def _unpacked(data: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(data)) as archive:
        members = [
            each
            for each in archive.infolist()
            if each.filename.lower().endswith((".xml", ".rels", "mimetype"))
        ]
        if sum(each.file_size for each in members) > LARGEST_UNPACKED:
            raise Unusable(
                f"A workbook may come to {LARGEST_UNPACKED:,} bytes at most when it is unpacked. "
                "Save the one sheet in a file of its own."
            )
        return {each.filename: archive.open(each).read(each.file_size) for each in members}


def _packed(parts: dict[str, bytes]) -> io.BytesIO:
    """So that calamine reads only what was measured, whatever sizes the file claims."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    packed.seek(0)
    return packed


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Unusable:
        raise
    except (
        *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ParseError, CalamineError),
        *(LookupError, ValueError),
    ):
        raise Unusable(
            f"It is damaged, or is not a workbook that can be read. {_SAVE_AS}"
        ) from None


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return Number(f"{value:.12g}")
    if isinstance(value, str):
        return tidied(value)
    return Unreadable(
        f"The spreadsheet has made a date or a time of this cell, {value}. "
        "Format it as text, and type it again."
    )
