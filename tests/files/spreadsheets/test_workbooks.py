import io
from datetime import date
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from odf import table
from support.workbooks import ods, ods_cell, ods_row, saved, xlsx, xlsx_book

from omnitable.engine.errors import Unusable
from omnitable.files.spreadsheets.reading import read_spreadsheet
from omnitable.rulesets import ruleset

GUNS = [["Name", "Damage", "Weight"], ["Carbine", "1d8", 1.234]]
both = pytest.mark.parametrize("write", [xlsx, ods])


def changed(data, change):
    """The workbook, with `change(name, bytes)` in place of each part."""
    file = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return file.getvalue()


@both
def test_the_sheet_that_fits_is_read_unless_another_is_picked(imported, write):
    data = write(Notes=[["Read me"]], Guns=GUNS, Blank=[], Old=[["Name", "Dmg"], [101, 4]])
    result = imported(data)
    assert result["weapons"] == {"carbine": {"name": "Carbine", "damage": "1d8", "kg": 1.234}}
    assert result["remarks"] == ['The sheet "Guns" is read, and not "Notes" or "Old".']
    picked = imported(data, "supplement", "weapons", "--sheet", "old")
    assert picked["weapons"] == {"101": {"name": "101", "damage": "4"}}
    assert (
        'Did you mean "Guns"' in imported(data, "supplement", "weapons", "--sheet", "Gunns")["err"]
    )


@both
def test_a_range_that_became_a_date_is_refused_by_the_rows_own_number(imported, write):
    rows = [[None], [None, "Name", "Damage", "Range"], [None, "A", "1d6", date(2026, 10, 30)]]
    [problem] = imported(write(Guns=rows))["problems"]
    assert problem.startswith('Row 3, "A": Range: The spreadsheet has made a date')


def test_a_cell_with_an_error_or_no_result_is_not_taken_for_an_empty_one(imported):
    result = imported(xlsx(Guns=[*GUNS, ["B", "1d6", "#DIV/0!"], ["C", "1d6", "=1+1"]]))
    assert "an error, #DIV/0!" in result["problems"][0] and "=1+1" in result["problems"][1]
    data = ods(Guns=[*GUNS, ["B", "1d6", ods_cell("#DIV/0!", stringvalue="")]])
    mark = b'xmlns:c="urn:calcext" c:value-type="error" office:string-value=""'
    data = changed(data, lambda _, part: part.replace(b'office:string-value=""', mark))
    assert "an error, #DIV/0!" in imported(data)["problems"][0]


def test_a_merged_cell_holds_for_each_of_its_rows(imported):
    book = xlsx_book(Guns=[*GUNS, ["Rifle", None, 2]])
    book["Guns"].merge_cells("B2:B3")
    tall = ["Carbine", ods_cell("1d8", numberrowsspanned=2), 1]
    for data in (saved(book), ods(Guns=[GUNS[0], tall, ["Rifle", table.CoveredTableCell(), 2]])):
        assert imported(data)["weapons"]["rifle"] == {"name": "Rifle", "damage": "1d8", "kg": 2}


def test_one_far_off_cell_is_named_and_no_room_is_made_for_it(imported):
    book = xlsx_book(Guns=GUNS, Stray=GUNS)
    book["Stray"]["XFD1048576"] = "x"
    assert imported(saved(book))["status"] == 0
    far = imported(saved(book), "supplement", "weapons", "--sheet", "Stray")
    assert "Stray: The cell XFD1048576 is too far out" in far["err"]
    gap = ods_row([None], numberrowsrepeated=999_997)
    data = ods(Guns=[*GUNS, gap, [ods_cell(None, numbercolumnsrepeated=25), "x"]])
    assert "Guns: The cell Z1000000 is too far out" in imported(data)["err"]


@both
def test_the_limits_hold_for_what_is_unpacked(imported, write):
    rows = [["Name", "Damage"], *([f"G{n}", "1d6"] for n in range(2001))]
    assert "2,000 rows at most" in imported(write(Guns=rows))["err"]
    padded = changed(write(Guns=GUNS), lambda name, part: part + b" " * 4_000_000)
    assert "10,000,000 bytes at most when it is unpacked" in imported(padded)["err"]


def test_a_text_counts_in_each_cell_that_repeats_it(imported):
    long = "x" * 30_000
    repeated = ods(Guns=[*GUNS, ods_row([long], numberrowsrepeated=1000)])
    for data in (repeated, xlsx(Guns=[*GUNS, *[[long]] * 100])):
        assert "2,000,000 characters at most" in imported(data)["err"]


def test_another_kind_of_file_says_how_to_save_it(imported):
    for data in (b"\xd0\xcf\x11\xe0" + bytes(600), xlsx(Guns=GUNS)[:900]):
        assert "Save it as .xlsx, .ods or CSV." in imported(data)["err"]


@both
def test_a_spoilt_workbook_is_read_or_refused(write):
    whole, rng, refused = write(Guns=GUNS), Random(1), 0

    def spoil(name, part):
        at = rng.randrange(len(part))
        scrap = rng.choice([b"", b"9", b"999999999", b"-", b"<", b"Z"])
        return part[:at] + scrap + part[at + 1 :] if rng.random() < 0.3 else part

    for _ in range(150):
        try:
            read_spreadsheet(ruleset("supplement"), "weapons", changed(whole, spoil))
        except Unusable:
            refused += 1
    assert 0 < refused < 150
