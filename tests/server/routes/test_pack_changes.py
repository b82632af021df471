"""Importing a sheet into a pack that has entries, and deleting one that is in use."""

import tomllib
from base64 import b64encode

import pytest
from support.workbooks import xlsx

OMEGA = """
rules = "supplement"
name = "Omega"
weapons.slag = { name = "Slag Thrower", damage = "3d6" }
enemies.smelter = { name = "Smelter", hp = 30, weapons = ["Slag Thrower"] }
"""
FOUNDRY = """
rules = "supplement"
name = "The Foundry"
combatants.a = { template = "smelter", team = "them" }
combatants.b = { team = "squad", hp = 10 }
"""


@pytest.fixture
def pack(gm):
    made = gm.post("/api/pack-files", json={"name": "omega.toml", "text": OMEGA})
    return f"/api/packs/{made.json()['id']}"


def entries(gm, pack, kind):
    shelf = next(each for each in gm.get(pack).json()["shelves"] if each["kind"] == kind)
    return {each["id"]: each for each in shelf["entries"]}


def test_a_row_replaces_the_entry_that_has_its_name_now(gm, pack):
    file = {"name": "w.csv", "text": "Name,Damage\nslag thrower,1d4\nSlag,1d12"}
    for _ in range(2):
        gm.post(f"{pack}/rows/weapons?save=true", json=file)
    damages = {id: each["table"]["damage"] for id, each in entries(gm, pack, "weapons").items()}
    assert damages == {"slag": "1d4", "slag-2": "1d12"}


def test_a_new_import_keeps_what_no_cell_can_hold(gm, pack):
    gear = [{"name": "Ladle", "kg": 2}]
    table = {"name": "Smelter", "hp": 30, "ac": 12, "gear": gear}
    gm.post(f"{pack}/entries/enemies", json={"id": "smelter", "table": table})
    gm.post(f"{pack}/rows/enemies?save=true", json={"name": "e", "text": "Name,HP\nSmelter,9"})
    assert entries(gm, pack, "enemies")["smelter"]["table"] == {
        "name": "Smelter",
        "hp": 9,
        "gear": gear,
    }


def test_a_new_entry_with_a_like_name_replaces_nothing(gm, pack):
    gm.post(f"{pack}/entries/enemies", json={"table": {"name": "Husk (elite)", "hp": 50}})
    assert entries(gm, pack, "enemies")["husk-elite"]["replaces"] == ""


def test_the_preview_shows_columns_and_values_and_takes_the_gms_choices(gm, pack):
    book = xlsx(Guns=[["Name", "Damage"]], Foes=[["Monster", "Life", "Speed"], ["Imp", 7, 9]])
    file = {"name": "b.xlsx", "data": b64encode(book).decode(), "sheet": "Foes"}
    first = gm.post(f"{pack}/rows/enemies", json=file).json()
    assert first["sheets"] == ["Guns", "Foes"]
    assert [each["key"] for each in first["columns"]] == ["name", "", "speed"]
    columns = [{"place": 1, "key": "hp"}, {"place": 2, "key": "speed", "unit": "m"}]
    [row] = gm.post(f"{pack}/rows/enemies", json=file | {"columns": columns}).json()["rows"]
    assert row["values"] == [
        {"label": "Hit points", "text": "7", "typed": ""},
        {"label": "Speed", "text": "30 ft", "typed": "9 m"},
    ]


def test_deleting_says_what_uses_it_and_then_names_what_is_missing(gm, pack):
    assert gm.post("/api/library", json=tomllib.loads(FOUNDRY)).is_success
    refusal = gm.delete(f"{pack}/entries/weapons/slag")
    assert refusal.status_code == 409 and "slag" in entries(gm, pack, "weapons")
    assert "used by the enemy Smelter and the encounter The Foundry" in refusal.json()["reason"]
    assert gm.delete(f"{pack}/entries/weapons/slag?anyway=true").is_success
    missing = 'There is no weapon "Slag Thrower".'
    assert missing in entries(gm, pack, "enemies")["smelter"]["problem"]
    reason = gm.post("/api/campaigns", json=tomllib.loads(FOUNDRY)).json()["reason"]
    assert f'"Smelter" cannot be used until it is mended. weapons: {missing}' in reason


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"rules": "ute", "name": " "}, "name: It cannot be empty."),
        ({"rules": "ute"}, "name: This key is needed, and is missing."),
        ({"rules": "ute", "name": "A", "colour": 1}, "colour: This is not a key here."),
    ],
)
def test_a_request_is_refused_in_the_words_that_a_file_is(gm, body, reason):
    assert gm.post("/api/packs", json=body).json()["reason"] == reason
