"""A card shows how hard its encounter is only while that is still true."""

import pytest
from server.routes.test_library import AMBUSH, Open

from omnitable.files.encounters.finding import bundled_encounters
from omnitable.rulesets import GAMES, ruleset
from omnitable.server.routes.prep import encounters

FIGURES = {"wins": 0.97, "rounds": 3.0, "fights": 60}
PACK = """
name = "Mine"
rules = "action-points"
[weapons.zapper]
kind = "heavy-pistol"
damage = "1d8"
ap = 2
magazine = 8
reload = 3
[enemies.brute]
vitals = 77
weapons = ["zapper"]
[enemies.bystander]
vitals = 5
[statuses.jinxed]
rounds = 1
[statuses.unused]
rounds = 1
"""
BRAWL = {
    "rules": "action-points",
    "combatants": {
        "okoro": {"template": "okoro", "team": "squad"},
        "brute": {"template": "brute", "team": "foes", "statuses": ["jinxed"]},
    },
}


def card(gm):
    return gm.get("/api/library").json()[0]["sketch"]["difficulty"]


@pytest.fixture
def write(gm):
    pack = gm.post("/api/pack-files", json={"name": "mine.toml", "text": PACK}).json()["id"]

    def write(kind, id, /, **table):
        entry = {"id": id, "table": {"name": id.title(), **table}}
        gm.post(f"/api/packs/{pack}/entries/{kind}", json=entry).raise_for_status()

    return write


@pytest.mark.parametrize(
    ("kind", "id", "table", "shown"),
    [
        ("enemies", "brute", {"vitals": 900, "weapons": ["zapper"]}, None),
        ("weapons", "zapper", {"kind": "melee", "damage": 90}, None),
        ("statuses", "jinxed", {"rounds": 9}, None),
        ("statuses", "unused", {"rounds": 9}, FIGURES),
        ("enemies", "bystander", {"vitals": 900}, FIGURES),
    ],
)
def test_it_goes_when_homebrew_that_it_uses_changes(gm, write, kind, id, table, shown):
    editor = Open(gm, BRAWL)
    editor.put(difficulty=FIGURES)
    assert card(gm) == FIGURES
    write(kind, id, **table)
    assert card(gm) == shown
    assert ("wins = 0.97" in editor.get("file")["text"]) == bool(shown)
    assert gm.post(f"{editor.url}/copies").json()["sketch"]["difficulty"] == shown


def test_an_editor_that_was_open_cannot_bring_it_back(gm, write):
    editor = Open(gm, BRAWL)
    question = {"encounter": editor.get("encounter"), "fights": 1}
    played = gm.post("/api/simulations", json=question).json()
    gm.delete(f"/api/simulations/{played['id']}")
    measured = FIGURES | {"fingerprint": played["fingerprint"]}
    editor.draft["name"] = "A new name changes nothing"
    editor.put(difficulty=measured)
    assert card(gm) == FIGURES
    write("enemies", "brute", vitals=900)
    editor.put(difficulty=measured).raise_for_status()
    assert card(gm) is gm.get(editor.url).json()["difficulty"] is None


@pytest.mark.parametrize("game", GAMES)
def test_it_goes_when_a_character_changes(gm, game):
    character = gm.post("/api/characters", json={"rules": game}).json()["id"]
    edits = f"/api/characters/{character}/edits"
    gm.post(edits, json={"key": "name", "value": "Shepard"})
    editor = Open(gm, bundled_encounters(ruleset(game))["demo"])
    editor.recruit("Shepard", editor.draft["party"], editor.pieces.pop(0)["at"])
    editor.put(difficulty=FIGURES)
    assert card(gm) == FIGURES
    key = "level" if game == "polyhedron" else "size"
    gm.post(edits, json={"key": key, "value": "2"}).raise_for_status()
    assert card(gm) is None


def test_a_bundled_one_goes_when_homebrew_replaces_its_enemy(gm, write):
    route = "/api/encounters/action-points/demo"
    assert "difficulty" in gm.get(route).json()
    write("enemies", "eclipse-trooper", vitals=900)
    assert "difficulty" not in gm.get(route).json()


def test_the_download_has_the_byte_order_mark(gm):
    job = gm.post("/api/simulations", json={"encounter": AMBUSH, "fights": 1}).json()["id"]
    gm.delete(f"/api/simulations/{job}")
    assert gm.get(f"/api/simulations/{job}/csv").content.startswith(b"\xef\xbb\xbfvalue,")


def test_a_slow_listing_lets_others_in(gm, monkeypatch):
    summary, answered = encounters._summary, []
    gm.post("/api/library", json=AMBUSH)

    def summarise(*given):
        answered.append(gm.get("/api/health").status_code)
        return summary(*given)

    monkeypatch.setattr(encounters, "_summary", summarise)
    assert len(gm.get("/api/library").json()) == 1
    assert answered == [200]
