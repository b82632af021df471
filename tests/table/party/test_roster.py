import tomllib
from base64 import b64decode, b64encode
from io import BytesIO
from random import Random

import pytest
from PIL import Image
from support.characters import ILARA, VEGA, Held
from support.firefight import FIREFIGHT

from omnitable.rulesets import GAMES, ruleset
from omnitable.table.characters.store import MOST_REVISIONS
from omnitable.table.party.roster import Roster
from omnitable.table.storage.store import Store


def picture(size, format="PNG"):
    Image.new("1" if format == "PNG" else "RGB", size).save(data := BytesIO(), format)
    return f"data:image/png;base64,{b64encode(data.getvalue()).decode()}"


def test_edits_and_their_undoing_outlive_a_restart(tmp_path):
    store = Store(path := str(tmp_path / "table.sqlite"))
    roster = Roster(store, Random(0))
    id = roster.create(ruleset("action-points")).id
    for name in ("Ash", "Kaidan"):
        roster.edit(id, "name", name)
    store.close()

    roster = Roster(store := Store(path), Random(0))
    assert roster.get(id).character.name == "Kaidan"
    roster.undo(id)
    assert roster.get(id).character.name == "Ash"
    store.close()


def test_an_edit_after_an_undo_leaves_nothing_to_redo(gm):
    vega = Held(gm)
    assert vega.do("undo").status_code == 409
    vega.edit("fitness", 17)
    vega.edit("fitness", 18)
    vega.do("undo")
    vega.do("undo")
    vega.do("redo")
    assert vega.figure("Fitness")["value"] == "17"
    vega.edit("notes", "Likes eggs.")
    assert vega.do("redo").status_code == 409


def test_only_the_oldest_revisions_are_forgotten():
    roster = Roster(Store(), Random(0))
    id = roster.create(ruleset("action-points")).id
    for number in range(MOST_REVISIONS + 5):
        roster.edit(id, "notes", str(number))
    for _ in range(MOST_REVISIONS):
        roster.undo(id)
    assert (roster.get(id).character.notes, roster.get(id).can_undo) == ("4", False)


def test_a_refused_edit_changes_nothing(gm):
    vega = Held(gm)
    before = vega.view()
    assert vega.edit("fitness", "lots").status_code == 409
    assert vega.edit("notes", "x" * 20_001).status_code == 409
    assert vega.view() == before


def test_a_copy_stands_alone_and_a_deletion_can_be_taken_back(gm):
    vega = Held(gm)
    copy = vega.do("copies").json()
    gm.patch(vega.url, json={"deleted": True})
    assert gm.get(vega.url).status_code == 404
    assert gm.get(f"/api/characters/{copy['id']}").json()["name"] == "James Vega (copy)"
    gm.patch(vega.url, json={"deleted": False})
    assert vega.view()["name"] == "James Vega"


@pytest.mark.parametrize("format", ["toml", "json"])
@pytest.mark.parametrize("game", GAMES)
def test_an_exported_file_comes_back_as_the_same_sheet(gm, game, format):
    new = {"rules": game, "random_level": 9 if ruleset(game).creator else None}
    url = f"/api/characters/{gm.post('/api/characters', json=new).json()['id']}"
    gm.post(f"{url}/edits", json={"key": "notes", "value": 'Two lines,\n"quoted" ☃'})
    file = gm.get(f"{url}/file", params={"format": format}).json()
    again = f"/api/characters/{gm.post('/api/character-files', json=file).json()['id']}"
    before, after = (gm.get(each, params={"step": "details"}).json() for each in (url, again))
    for key in ("name", "notes", "sections", "todo", "problems"):
        assert before[key] == after[key]


def test_an_export_holds_the_choices_and_nothing_derived(gm):
    file = Held(gm).export()
    assert (file["name"], tomllib.loads(file["text"])) == ("james-vega.toml", VEGA)


def test_a_file_that_cannot_be_read_adds_nobody(gm):
    answer = gm.post(
        "/api/character-files", json={"name": "x.toml", "text": 'rules = "ute"\nbdy=1'}
    )
    assert (answer.status_code, 'Did you mean "body"?' in answer.json()["reason"]) == (422, True)
    assert gm.get("/api/characters").json()["characters"] == []


def test_a_portrait_is_redrawn_small_and_travels_in_the_file(gm):
    vega = Held(gm)
    portrait = vega.edit("portrait", picture((900, 1400), "JPEG")).json()["portrait"]
    drawn = Image.open(BytesIO(b64decode(portrait.partition(",")[2])))
    assert (drawn.format, drawn.size) == ("WEBP", (384, 384))
    assert tomllib.loads(vega.export()["text"])["portrait"] == portrait
    assert vega.do("undo").json()["portrait"] == ""


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        (f"data:image/svg+xml;base64,{b64encode(b'<svg/>').decode()}", "must be a PNG"),
        ("portrait.png", "must be a PNG"),
        (picture((400, 400), "JPEG")[:900], "must be a PNG"),
        (picture((5001, 5000)), "25,000,000 pixels"),
    ],
    ids=["vector", "path", "cut short", "huge"],
)
def test_a_portrait_must_be_a_picture(gm, address, reason):
    file = {"name": "v.toml", "text": f'rules = "ute"\nportrait = "{address}"'}
    for answer in (Held(gm).edit("portrait", address), gm.post("/api/character-files", json=file)):
        assert (answer.status_code, reason in answer.json()["reason"]) == (422, True)


def test_a_roll_is_the_figures_own(gm):
    vega = Held(gm)
    rolling = {"figure": "weapons.m-8-avenger", "label": "Accuracy"}
    (roll,) = gm.post(f"{vega.url}/rolls", json=rolling).json()["working"]
    assert (roll["notation"], roll["total"]) == ("1d20+2", roll["dice"][0]["face"] + 2)
    vega.edit("weapons", "m-8-avenger")
    assert gm.post(f"{vega.url}/rolls", json=rolling).status_code == 409


def test_a_pick_says_what_it_would_change_and_saves_nothing(gm):
    ilara = Held(gm, ILARA)
    assert (
        "Persuasion +3 → +5"
        in Held(gm, ILARA | {"skills": []}).pick("skills", "persuasion")["changes"]
    )
    assert ilara.pick("exploits", "heavy-hitter")["closed"]
    assert not ilara.view()["can_undo"]


def test_choices_that_a_new_class_forbids_are_listed_and_come_back_on_undo(gm):
    ilara = Held(gm, ILARA | {"powers": {"warp": 1}})
    assert any("Drops" in each for each in ilara.pick("class", "soldier")["changes"])
    assert any("Warp" in each for each in ilara.edit("class", "soldier").json()["dropped"])
    ilara.do("undo")
    assert tomllib.loads(ilara.export()["text"])["powers"] == {"warp": 1}


def test_finishing_leaves_nothing_to_choose(gm):
    ilara = Held(gm, ILARA | {"level": 7})
    assert ilara.view()["todo"]
    view = ilara.do("finish").json()
    assert (view["todo"], view["problems"], view["level"]["value"]) == ([], [], "7")
    assert Held(gm).do("finish").status_code == 409


def test_a_players_key_opens_no_character(gm):
    url = f"/api/campaigns/{gm.post('/api/campaigns', json=FIREFIGHT).json()['id']}"
    key = gm.post(f"{url}/seats", json={"name": "Sam", "combatants": ["a"]}).json()["key"]
    vega, headers = Held(gm), {"Authorization": f"Bearer {key}"}
    assert gm.get(vega.url, headers=headers).status_code == 403
    assert gm.put(f"{url}/characters/{vega.id}", headers=headers).status_code == 403
