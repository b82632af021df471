"""What must be known of a sheet before calamine reads it.

calamine makes room for every cell up to the furthest one, copies a shared text into each cell that
has it, and gives a cell with an error as an empty one.
"""

import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring, iterparse

from omnitable.files.documents import LARGEST_FILE
from omnitable.files.spreadsheets.grids import MOST_COLUMNS, letters

MOST_CELLS = 1_100_000  # up to the furthest one: the most rows and columns, and a title above

Place = tuple[int, int]  # row and column, from 0


@dataclass
class Survey:
    height: int = 0
    width: int = 0
    characters: int = 0
    problem: str = ""
    errors: dict[Place, str] = field(default_factory=dict)
    merged: list[tuple[Place, int]] = field(default_factory=list)  # a top cell and its rows

    def note(self, row: int, column: int, characters: int) -> None:
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
        self.characters += characters
        if self.problem:
            return
        if self.width > MOST_COLUMNS or self.height * self.width > MOST_CELLS:
            self.problem = (
                f"The cell {letters(column)}{row + 1} is too far out. A sheet may have "
                f"{MOST_COLUMNS} columns, and {MOST_CELLS:,} cells up to its furthest one."
            )
        elif self.characters > LARGEST_FILE:
            self.problem = f"A sheet’s cells may hold {LARGEST_FILE:,} characters at most."


def survey_xlsx(parts: Mapping[str, bytes]) -> dict[str, Survey]:
    """By the sheet's name."""
    shared = [len(_text(each)) for each in _each(parts.get("xl/sharedstrings.xml", b"<a/>"), "si")]
    links = {
        link.attrib["Id"]: link.attrib["Target"].lower()
        for link in fromstring(parts["xl/_rels/workbook.xml.rels"])
    }
    by_part: dict[str, Survey] = {}
    surveys = {}
    for sheet in _each(parts["xl/workbook.xml"], "sheet"):
        part = "xl/" + links[_attributes(sheet)["id"]].lstrip("/").removeprefix("xl/")
        if part not in by_part:
            by_part[part] = _xlsx_sheet(parts[part], shared)
        surveys[sheet.attrib["name"]] = by_part[part]
    return surveys


def _xlsx_sheet(xml: bytes, shared: list[int]) -> Survey:
    survey, row = Survey(), -1
    for element in _each(xml, "row", "mergeCell"):
        if _name(element.tag) == "mergeCell":
            first, _, last = element.attrib["ref"].partition(":")
            survey.merged.append((_place(first), _place(last or first)[0] - _place(first)[0] + 1))
            continue
        row, column = int(element.get("r", row + 2)) - 1, -1
        for cell in element:
            row, column = _place(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            inside = {_name(each.tag): _text(each) for each in cell}
            value, kind = inside.get("v") or inside.get("is", ""), cell.get("t")
            if kind == "e":
                survey.errors[row, column] = value
            elif "f" in inside and not value and kind != "str":
                survey.errors[row, column] = f"={inside['f']}"
            if inside:
                survey.note(
                    row, column, shared[int(value)] if kind == "s" and value else len(value)
                )
    return survey


def survey_ods(parts: Mapping[str, bytes]) -> dict[str, Survey]:
    surveys, survey, row = {}, Survey(), 0
    for element in _each(parts["content.xml"], "table-row", "table"):
        if _name(element.tag) == "table":
            name = _attributes(element)["name"]
            if name in surveys:
                raise ValueError(name)
            surveys[name], survey, row = survey, Survey(), 0
            continue
        rows, column = _count(element, "number-rows-repeated"), 0
        for cell in element:
            columns, stated = _count(cell, "number-columns-repeated"), _attributes(cell)
            if any(key.endswith(("value", "value-type", "formula")) for key in stated):
                spaces = sum(_count(s, "c") for s in cell.iter() if _name(s.tag) == "s")
                size = max(len(_text(cell)) + spaces, len(stated.get("string-value", "")))
                survey.note(row + rows - 1, column + columns - 1, size * rows * columns)
                if stated.get("value-type") == "error" or "error" in cell.attrib.values():
                    survey.errors[row, column] = _text(cell)
                if (spanned := _count(cell, "number-rows-spanned")) > 1:
                    survey.merged.append(((row, column), spanned))
            column += columns
        row += rows
    return surveys


def _each(xml: bytes, *names: str) -> Iterator[Element]:
    for _, element in iterparse(io.BytesIO(xml)):
        if _name(element.tag) in names:
            yield element
            element.clear()


def _name(qualified: str) -> str:
    return qualified.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_name(key): value for key, value in element.attrib.items()}


def _count(element: Element, name: str) -> int:
    return max(int(_attributes(element).get(name, 1)), 1)


def _text(element: Element) -> str:
    return "".join(element.itertext())


def _place(reference: str) -> Place:
    """
    >>> _place("AA3")
    (2, 26)
    """
    found = re.fullmatch(r"([A-Z]{1,3})([1-9][0-9]{0,6})", reference.upper())
    if not found:
        raise ValueError(reference)
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1
