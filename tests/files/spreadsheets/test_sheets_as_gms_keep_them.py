"""Headings, cells, units and names, through `content import`."""

import tomllib
from pathlib import Path

import pytest
from support.workbooks import as_file

from omnitable.files.packs.homebrew import lay_over, read_pack
from omnitable.files.spreadsheets.keys import IMPORTED, vocabulary
from omnitable.rulesets import GAMES, ruleset

GUARD = {"hp": 11, "ac": 12, "speed": 30, "scores": {"str": 14}}
# For each file in sheets/: its entries by name, and a word of each remark.
RIGHT = {
    "weapons-name-heading": ({"Carbine": {"damage": "1d8"}}, []),
    "weapons-other-headings": ({"Carbine": {"damage": "1d8", "kg": 3}}, []),
    "weapons-two-types": ({"Carbine": {"damage": "1d8", "type": "fire"}}, ['"Type" is left out']),
    "weapons-cells": (
        {
            "Carbine": {"damage": "1d8", "type": "fire", "range": [50, 150]},
            "Rifle": {"damage": "1d10", "range": [50, 150]},
            "Baton": {"damage": "1d6"},
            "Shiv": {"damage": "1d4"},
        },
        ['"light"', '"finesse"'],
    ),
    "enemies-cells": (
        {
            **dict.fromkeys(("Guard", "Scout", "Brute"), GUARD),
            "Drone": {"hp": 11, "ac": 12, "scores": {"str": 10}},
            "Captain": GUARD | {"ac": 18},
        },
        ['"fly"'],
    ),
    "weapons-like-names": (
        {
            "M-3 Predator (modded)": {"damage": "3d6"},
            "Stinger +1": {"damage": "1d6+1"},
            "Stinger -1": {"damage": "1d6-1"},
            "तीर": {"damage": "1d4"},
            "तार": {"damage": "1d6"},
        },
        [],
    ),
    "enemies-like-names": (
        {"Husk (elite)": {"hp": 50}, "Merc (rifle)": {"hp": 20}, "Merc (shotgun)": {"hp": 25}},
        [],
    ),
    "enemies-units": ({"Dock Brute": {"hp": 11, "speed": 6}}, []),
}
SHEETS = Path(__file__).parent / "samples"


def by_name(tables):
    return {t["name"]: {k: v for k, v in t.items() if k != "name"} for t in tables.values()}


def one_row(imported, game, kind, cells):
    """A row that the game accepts, with these cells added or changed."""
    usual = {
        ("supplement", "weapons"): {"Damage": "1d8"},
        ("polyhedron", "weapons"): {"Damage": "1d8", "Range": "5/15"},
        ("ute", "weapons"): {"Damage": "1d8", "Kind": "pistol"},
        ("legends", "weapons"): {"Damage": "4D", "Kind": "pistol"},
        ("action-points", "weapons"): {
            "Damage": "2d6",
            "Kind": "smg",
            "AP": 3,
            "Ammo": 9,
            "Reload": 4,
        },
    }.get((game, kind), {"HP": 11})
    row = {"Name": "Thing"} | usual | cells
    text = "\n".join(
        ",".join(f'"{c}"' for c in part if c is not None)
        for part in zip(*((k, v) for k, v in row.items() if v is not None), strict=True)
    )
    return imported(text, game, kind)


@pytest.mark.parametrize("format", ["csv", "xlsx", "ods"])
@pytest.mark.parametrize("file", sorted(SHEETS.iterdir()), ids=lambda file: file.stem)
def test_each_sample_gives_its_right_result(imported, file, format):
    game, kind = "polyhedron" if "units" in file.stem else "supplement", file.stem.split("-")[0]
    result = imported(as_file(file.read_text("utf-8"), format), game, kind)
    entries, remarks = RIGHT[file.stem]
    assert (result["status"], by_name(result[kind])) == (0, entries)
    assert all(word in said for word, said in zip(remarks, result["remarks"], strict=True))
    assert not result[kind].keys() & getattr(lay_over(ruleset(game), []).catalogue, kind).keys()


S, P, U, L, A = "supplement", "polyhedron", "ute", "legends", "action-points"
WEAPONS = [
    (S, {"Damage": None, "damageDice": "2d6", "weight_lb": 11}, {"damage": "2d6", "kg": 4.99}),
    (S, {"Weight": "1/4 lb."}, {"kg": 0.11}),
    (S, {"Weight": "2.5E+00", "Range": "1,200 ft"}, {"kg": 2.5, "range": [1200, 1200]}),
    (S, {"Properties": "Ammunition (80/240 ft.), Heat 1d4"}, {"range": [80, 240], "heat": None}),
    (S, {"Weight (kg)": "500 g"}, {"kg": 0.5}),
    (S, {"Range (m)": "30/90"}, {"range": [100, 295]}),
    (S, {"Range in meters": "15"}, {"range": [50, 50]}),
    (S, {"Normal Range": "80'", "Range (long)": 320}, {"range": [80, 320]}),
    (S, {"Range (short/long)": "1,000/2,000"}, {"range": [1000, 2000]}),
    (S, {"Range": "Melee (10 ft.)"}, {"range": [10, 10]}),
    (S, {"Damage": "7 (2d6) Cold damage"}, {"damage": "2d6", "type": "cold"}),
    (S, {"Damage": "1d6 + Str S"}, {"damage": "1d6", "ability": "str", "type": "slashing"}),
    (S, {"Damage": "1d8 cold + 1d4 fire"}, {"damage": "1d8+(1d4)[fire]", "type": "cold"}),
    (S, {"Damage": "fire", "Damage Die": "d10"}, {"damage": "d10"}),
    (S, {"Properties": "Ammunition (range 80/320), Heat 4"}, {"range": [80, 320], "heat": 4}),
    (S, {"Traits": "Reload (6 shots), Very Heavy"}, {"properties": ["reload", "very-heavy"]}),
    (P, {"Range": "50/150 ft.", "Cost": "1,200 cr"}, {"range": [10, 30], "price": 1200}),
    (P, {"Range": "Melee"}, {"group": "melee", "range": None}),
    (P, {"Type": "SMG", "Dmg type": "Shock"}, {"group": "submachine-guns", "type": "electricity"}),
    (P, {"Properties": "Q, RF, Two-Handed"}, {"properties": ["Q", "RF"]}),
    (U, {"Kind": None, "Type": "Heavy Pistol", "Range (ft)": 30}, {"kind": "pistol", "range": 9}),
    (U, {"Type": "Tech", "Range": "20/60"}, {"type": "tech", "range": 20}),
    (
        L,
        {"Damage": "STR+1D stun", "Kind": None, "Range": "Melee"},
        {"damage": "STR+1D", "kind": "melee"},
    ),
    (L, {"Range": "100 yd"}, {"range": 91}),
    (A, {"Kind": "Handgun", "Damage": "2d6+3 fire"}, {"kind": "heavy-pistol", "versus": "fire"}),
    (A, {"Versus armour": "150%", "Vs. nothing": 1}, {"versus": {"armour": 1.5}}),
]
ENEMIES = [
    (
        S,
        {"Speed": "40 ft., fly 60 ft. (hover)", "AC": "15 (natural armor)"},
        {"speed": 40, "ac": 15},
    ),
    (S, {"Speed (m)": 9, "Size": "Large beast"}, {"speed": 30, "size": "large"}),
    (S, {"Speed (fly)": 60, "STR (mod)": 2}, {"speed": None, "scores": None}),
    (S, {"Speed": "20 ft. fly 60 ft.", "AC": "14 with armor"}, {"speed": 20, "ac": 14}),
    (S, {"Hit Dice": "3d10+6"}, {"hit_dice": 3, "hit_die": 10}),
    (
        S,
        {"Damage Immunities": "Poison", "Condition Immunities": "prone; bored"},
        {"immune": ["poison", "prone"]},
    ),
    (
        S,
        {"Skills": "Perception +4", "Saving Throws": "Dex +5"},
        {"skills": ["perception"], "saves": ["dex"]},
    ),
    (
        P,
        {"Speed": "9 m", "Skills": "Stealth +6, Arcana +1"},
        {"speed": 6, "skills": {"stealth": 6}},
    ),
    (P, {"Resistances": "fire and necrotic", "Armour Class": 14}, {"resist": ["fire"], "ac": 14}),
    (U, {"Speed": "6 squares", "Armor": 5}, {"health": 11, "speed": 6, "armour": 5}),
    (U, {"Movement": "25 ft/round"}, {"speed": 8}),
    (L, {"DEX": "3D+1", "Armour": 2}, {"dexterity": "3D+1", "armor": 2}),
    (
        A,
        {"Weapon 1": "M-3 Predator", "Weapon 2": "M-8 Avenger"},
        {"vitals": 11, "weapons": ["M-3 Predator", "M-8 Avenger"]},
    ),
]


@pytest.mark.parametrize(
    ("kind", "game", "cells", "keys"),
    [*(("weapons", *each) for each in WEAPONS), *(("enemies", *each) for each in ENEMIES)],
)
def test_headings_and_cells_in_every_game(imported, kind, game, cells, keys):
    result = one_row(imported, game, kind, cells)
    assert result["problems"] == []
    assert {key: result[kind]["thing"].get(key) for key in keys} == keys


@pytest.mark.parametrize(
    ("game", "kind", "cells", "cause"),
    [
        (P, "enemies", {"Speed (furlongs)": 30}, '"furlongs" is not a known unit of length'),
        (P, "enemies", {"Speed": "30 mph"}, '"mph" is not a known unit'),
        (P, "enemies", {"Speed": "30 (mph)"}, '"mph" is not a known unit'),
        (P, "enemies", {"Speed": "30 (furlongs)"}, '"furlongs" is not a known unit'),
        (S, "weapons", {"Weight": "3 ft"}, '"ft" is not a known unit of weight'),
        (P, "weapons", {"Load": "3 kg"}, '"3 kg" is not a plain number'),
        (S, "weapons", {"Damage": "2-12"}, "two numbers"),
        (S, "weapons", {"Damage": "1d8/1d10"}, "divide by a whole number"),
        (S, "weapons", {"Damage": "1d8 fire + 2"}, "does not belong"),
        (S, "enemies", {"STR": "+2"}, "looks like a modifier"),
        (S, "enemies", {"HP": "2d8+2"}, "is not a number"),
        (S, "enemies", {"HP": "1O"}, "is not a plain number"),
        (S, "enemies", {"AC": "#REF!"}, "holds an error"),
    ],
)
def test_a_cell_that_cannot_be_trusted_refuses_its_row(imported, game, kind, cells, cause):
    result = one_row(imported, game, kind, cells)
    assert (result["status"], result[kind]) == (2, {})
    assert cause in result["problems"][0] and 'Row 2, "Thing"' in result["err"]


def test_sections_give_their_kind_and_totals_are_left_out(imported):
    text = "#,Gun,Dmg\n,Shotguns,\n1,Boomer,2d6\n,Pistols,Dmg\n2,Total Recall,1d6\n,TOTAL:,9\n"
    result = imported(text, U)
    assert {id: each["kind"] for id, each in result["weapons"].items()} == {
        "boomer": "shotgun",
        "total-recall": "pistol",
    }
    assert result["status"] == 0 and 'Row 6, "TOTAL:", sums up' in result["remarks"][-1]


def test_rows_under_a_second_header_are_not_read_by_the_first(imported):
    result = imported("Name,Damage,Heat\nA,1d6,3\n\nName,Weight,Damage\nB,2,4")
    assert list(result["weapons"]) == ["a"] and "another header" in result["problems"][0]


def test_a_column_can_be_given_its_key(imported):
    choices = ("--column", "Waffe=name", "--column", "B=damage", "--column", "Masse (lb)=kg")
    result = imported("Waffe,Schaden,Masse (lb)\nKarabiner,1d8,10", S, "weapons", *choices)
    assert by_name(result["weapons"]) == {"Karabiner": {"damage": "1d8", "kg": 4.54}}


def test_only_its_very_name_replaces_a_bundled_entry_and_that_is_said(imported):
    text = "Name,HP,Based on\nHusk?,1,\nBoss,,Husk (elite)\nHusk (elite),50,\nhusk,2,"
    result = imported(text, S, "enemies")
    assert list(result["enemies"]) == ["husk-2", "boss", "husk-elite", "husk"]
    assert result["remarks"] == ['Row 5, "husk": It replaces the bundled Husk.']
    pack = read_pack({key: result[key] for key in ("rules", "name", "enemies")})
    assert lay_over(pack.rules, [pack]).catalogue.enemies["boss"].hp.most == 50
    assert "husk" not in imported(text, S, "enemies", "--keep-bundled")["enemies"]


def test_the_printed_pack_is_used_by_the_names_in_the_sheet(omnitable, imported, tmp_path):
    sheet = SHEETS / "weapons-like-names.csv"
    run = omnitable("content", "import", sheet, "--rules", S, "--kind", "weapons")
    (file := tmp_path / "guns.toml").write_text(run.out, "utf-8")
    text = 'Name,HP,Weapons\nA,5,"M-3 Predator (modded), तार, Stinger -1, M-3 Predator"'
    enemies = imported(text, S, "enemies", "--pack", file)["enemies"]
    pack = read_pack(tomllib.loads(run.out) | {"enemies": enemies})
    carried = lay_over(pack.rules, [pack]).catalogue.enemies["a"].weapons
    assert [str(each.damage) for each in carried[:3]] == ["3d6", "1d6", "1d6-1"]
    assert carried[3].id == "m-3-predator"


@pytest.mark.parametrize("kind", IMPORTED)
@pytest.mark.parametrize("game", GAMES)
def test_a_games_words_name_keys_that_it_has(game, kind):
    known = vocabulary(ruleset(game), kind)
    words = known.words
    named = [*words.headings, *words.melee, *words.after_damage, *words.scores, *words.harms]
    named += [*words.sides, *words.sides.values(), words.sections or "name"]
    assert set(named) <= known.targets.keys()
    assert all(known.targets[key].unit for key in words.units)
