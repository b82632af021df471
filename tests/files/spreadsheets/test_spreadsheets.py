import re
from pathlib import Path

import pytest

from omnitable.engine.errors import Unusable
from omnitable.files.packs.catalogue import Entry, bundled_catalogue, with_entries
from omnitable.files.packs.homebrew import HomebrewPack
from omnitable.files.spreadsheets.importing import outcomes_of
from omnitable.files.spreadsheets.keys import IMPORTED
from omnitable.files.spreadsheets.reading import read_spreadsheet
from omnitable.files.spreadsheets.template import template
from omnitable.rulesets import GAMES, ruleset

CLEAN = (
    'name,group,damage,range,load,price,properties\nÉpée Gun,pistols,1d8,"5,15",1.5,2000,quick\n'
)
GUN = {
    **{"name": "Épée Gun", "group": "pistols", "damage": "1d8", "range": [5, 15]},
    **{"load": 1.5, "price": 2000, "properties": ["quick"]},
}


def read(text, game="polyhedron", kind="weapons"):
    sheet = read_spreadsheet(ruleset(game), kind, text.encode()).sheet
    if sheet.problem:
        raise Unusable(sheet.problem)
    return sheet.rows, [*(each.remark for each in sheet.columns if each.remark), *sheet.remarks]


def made(game, kind, rows):
    rules, entries = ruleset(game), [Entry(kind, row.name, row.table) for row in rows]
    catalogue, faults = with_entries(rules, bundled_catalogue(rules), entries)
    assert faults == [] and [row.problem for row in rows] == [""] * len(rows)
    return [getattr(catalogue, kind)[entry.id] for entry in entries]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("É", "E\u0301"),
        CLEAN.replace("name,group", " NAME , Group").replace("pistols", "Pistol\u00a0"),
        CLEAN.replace("1.5,2000", '"1.5", "2,000"').replace("price", "Price (credits)"),
        "Our guns, by name,,\n,,\n\n" + CLEAN.replace("\n", ",,\n,,,\n\n"),
        CLEAN + CLEAN.partition("\n")[0],
        "sep=;\nName;Group;Damage;Range;Load;Price;Properties\n"
        "Épée Gun;Pistols;1d8;5/15;1,5;2.000;Quick",
        "Price\tName\tGroup\tDamage\tRange\tLoad\tProperties\tAmmo\n"
        "2 000,00\tÉpée Gun\tpistols\t1d8\t5 – 15\t1,5\tquick\t-",
    ],
)
def test_a_file_as_people_save_it_gives_the_same_weapon(text):
    rows, remarks = read(text)
    assert ([row.table for row in rows], remarks) == ([GUN], [])


def test_enemies_have_printed_names_bars_flags_and_nested_keys():
    text = "Name,HP,STR,Scores dex,Stealth,Synthetic,Weapons\n"
    text += 'Rogue,55 / 80,14,8,−1,x,"M-8 Avenger; m-3-predator"'
    [rogue] = made("polyhedron", "enemies", read(text, kind="enemies")[0])
    assert (rogue.hp, rogue.scores.str, rogue.scores.dex) == ((55, 80), 14, 8)
    assert (rogue.skills, rogue.synthetic) == ({"stealth": -1}, True)
    assert [each.id for each in rogue.weapons] == ["m-8-avenger", "m-3-predator"]


def test_a_plain_key_keeps_its_heading_from_a_nested_one():
    [row] = read("Name,Barrier,Skills barrier\nA,8,3", "legends", "enemies")[0]
    assert row.table == {"name": "A", "barrier": 8, "skills": {"barrier": 3}}


def test_each_bad_row_is_named_as_the_spreadsheet_numbers_it():
    text = "Guns\nName,Kg,Damage,Colour,Dammage\n"
    text += '"Two\nlines",1,1\n\n,2\nB,1,5,red,,1d6\nC,"1,500"\nD\nE,1,1\ne,2,1'
    rows, remarks = read(text, "supplement")
    outcomes = outcomes_of(HomebrewPack(ruleset("supplement"), "P", "", ()), [], "weapons", rows)
    assert [(each.row.number, each.problem) for each in outcomes] == [
        (3, ""),
        (5, "It needs a name, of 80 characters at most."),
        (6, '"1d6" is past the last column. Quote any cell that holds a comma.'),
        (7, 'Kg: "1,500" could be thousands or decimals. Write 1500 or 1.5.'),
        (8, "It has a name and nothing else."),
        (9, ""),
        (10, 'Row 9, "E", has the same name.'),
    ]
    assert remarks == [
        'The column "Colour" is not known, and is left out.',
        'The column "Dammage" is not known, and is left out. Did you mean "damage"?',
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", 'a column called "Name"'),
        ("Gun,1d6\nOther,1d8", 'a column called "Name"'),
        ("Name,Load", "no row under the header"),
        ('Name,About\nA,"6 inch\nB,fine', "Row 2 opens a quotation mark"),
        ("Name,Load\n" + "".join(f"G{n},1\n" for n in range(2001)), "2,000 rows at most"),
        ("Name" + ",x" * 500, "500 columns at most"),
    ],
    ids=["empty", "no header", "no rows", "open quote", "too long", "too wide"],
)
def test_a_file_that_cannot_be_read_says_why(text, message):
    with pytest.raises(Unusable, match=message):
        read(text)


def test_two_columns_with_one_heading_must_agree():
    rows, _ = read("Name,Load,LOAD\nA,1,2\nB,1,1\nC,,3")
    assert '"Load" and "LOAD" are the same' in rows[0].problem
    assert [row.table.get("load") for row in rows] == [None, 1, 3]


@pytest.mark.parametrize("kind", IMPORTED)
@pytest.mark.parametrize("game", GAMES)
def test_the_template_reads_back_as_the_entries_that_it_shows(game, kind):
    rows, remarks = read(template(ruleset(game), kind), game, kind)
    assert (len(rows), remarks) == (2, [])
    bundled = getattr(bundled_catalogue(ruleset(game)), kind).values()
    for copy, original in zip(made(game, kind, rows), bundled, strict=False):
        own = {"id", "name", "origin"}
        assert copy.model_dump(exclude=own) == original.model_dump(exclude=own)


def test_the_example_in_the_manual_imports():
    page = (Path(__file__).parents[3] / "docs/spreadsheets.md").read_text("utf-8")
    rows, remarks = read(re.findall(r"(?s)```csv\n(.*?)```", page)[0], "action-points", "enemies")
    assert [each.vitals.most for each in made("action-points", "enemies", rows)] == [40, 80]
    assert remarks == []
