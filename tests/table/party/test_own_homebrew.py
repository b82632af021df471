"""An exported character carries the homebrew that it uses, and opens without the packs."""

import tomllib
from pathlib import Path

import pytest

from omnitable.files.encounters.missions import set_up
from omnitable.rulesets import GAMES
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store

TERMINUS = (Path(__file__).parents[2] / "files/packs/format-1.toml").read_text("utf-8")


def with_entries(gm, game, **names):
    pack = f"/api/packs/{gm.post('/api/packs', json={'rules': game, 'name': 'Mine'}).json()['id']}"
    for kind, name in names.items():
        table = gm.get(f"{pack}/forms/{kind}").json()["blank"] | {"name": name}
        assert gm.post(f"{pack}/entries/{kind}", json={"table": table}).status_code == 200


def exported(gm, game, *edits):
    url = f"/api/characters/{gm.post('/api/characters', json={'rules': game}).json()['id']}"
    for key, value in edits:
        assert gm.post(f"{url}/edits", json={"key": key, "value": value}).status_code == 200
    return gm.get(f"{url}/file").json(), gm.get(url).json()["sections"]


def armed(gm, game):
    with_entries(gm, game, weapons="Zapper", powers="Unused", enemies="Secret Boss")
    arming = [("credits", "90000"), ("buy" if game == "polyhedron" else "weapons", "zapper")]
    return exported(gm, game, *arming, ("name", "Secret Boss"))


def at_another_table(gm, file):
    gm.app.state.host = Host(Store(), "gm-key")
    return gm.post("/api/character-files", json=file)


@pytest.mark.parametrize("game", GAMES)
def test_it_carries_what_it_uses_and_opens_at_another_table(gm, game):
    file, sheet = armed(gm, game)
    carried = tomllib.loads(file["text"])["homebrew"]
    assert {kind: list(tables) for kind, tables in carried.items()} == {"weapons": ["zapper"]}
    id = at_another_table(gm, file).json()["id"]
    assert gm.get(f"/api/characters/{id}").json()["sections"] == sheet
    gm.post("/api/character-files", json=file)
    assert [each["name"] for each in gm.get("/api/packs").json()] == ["With Secret Boss"]


@pytest.mark.parametrize("game", GAMES)
def test_it_opens_in_the_terminal_and_in_an_encounter(gm, game, omnitable, tmp_path):
    file, _ = armed(gm, game)
    (path := tmp_path / "own.toml").write_text(file["text"], "utf-8")
    assert "Zapper" in omnitable("character", "show", path).out
    combatant = {"team": "squad", "character": tomllib.loads(file["text"])}
    fight = set_up({"rules": game, "combatants": {"a": combatant}}).fight
    assert "Zapper" in [each.name for each in fight.creatures["a"].sheet.weapons]


def test_a_species_comes_along_and_nothing_at_the_other_table_is_replaced(gm):
    gm.post("/api/pack-files", json={"name": "t.toml", "text": TERMINUS})
    edits = [("species", "yahg"), ("credits", "9000"), ("buy", "m-8-avenger")]
    file, _ = exported(gm, "polyhedron", *edits)
    assert "m-8-avenger" in tomllib.loads(file["text"])["homebrew"]["weapons"]
    assert at_another_table(gm, file).json()["tagline"] == "Level 1 yahg"
    shelves = gm.get("/api/compendium/polyhedron").json()["shelves"]
    origins = {each["link"]: each["origin"] for shelf in shelves for each in shelf["articles"]}
    assert origins["weapons/m-8-avenger"] == "book"


@pytest.mark.parametrize(
    ("table", "place"), [("wepons.x", '"wepons" is not a key'), ("weapons.x", "homebrew.weapons.x")]
)
def test_a_bad_entry_is_named_and_nothing_comes_in(gm, table, place):
    text = f'rules = "ute"\n[homebrew.{table}]\ndamage = "lots"'
    refusal = gm.post("/api/character-files", json={"name": "a.toml", "text": text})
    assert place in refusal.json()["reason"]
    assert gm.get("/api/packs").json() == gm.get("/api/characters").json()["characters"] == []
