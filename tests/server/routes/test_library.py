"""The GM's own encounters: saved, reviewed, tailored, exported and played."""

import io
import json
import tomllib

import pytest
from fastapi.testclient import TestClient
from PIL import Image

from omnitable.files.encounters.finding import bundled_encounters, open_encounter
from omnitable.files.encounters.missions import set_up
from omnitable.rulesets import GAMES, ruleset
from omnitable.server.app import create_app
from omnitable.table.play.host import Host
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store

AMBUSH = {
    "name": "Ambush",
    "rules": "ute",
    "map": {"grid": "....#\n.1...\n....."},
    "combatants": {
        "reyes": {"template": "reyes", "team": "squad", "at": "A1"},
        "varren": {"template": "varren", "team": "wild-dogs", "at": "D3", "hidden": True},
    },
}


class Open:
    """An encounter in the editor."""

    def __init__(self, gm, document=AMBUSH):
        added = gm.post("/api/library", json=document)
        assert added.status_code == 200, added.text
        self.gm, self.url = gm, f"/api/library/{added.json()['id']}"
        opened = gm.get(self.url).json()
        self.draft, self.revision, self.review = (
            opened[key] for key in ("draft", "revision", "review")
        )
        self.pieces = self.draft["pieces"]

    def put(self, **more):
        return self.gm.put(self.url, json={"draft": self.draft, "revision": self.revision, **more})

    def save(self):
        saved = self.put().raise_for_status().json()
        self.revision, self.review = saved["revision"], saved["review"]
        return self.review["problems"]

    def get(self, part):
        return self.gm.get(f"{self.url}/{part}").raise_for_status().json()

    def recruit(self, name, team, at):
        found = next(r for r in self.get("palette")["recruits"] if r["likeness"]["name"] == name)
        self.pieces.append({"id": found["id"], "team": team, "at": at, "sheet": found["sheet"]})

    def tailor(self, piece, **asked):
        return self.gm.post(f"{self.url}/sheets", json={"piece": piece, **asked})

    def exported(self, folder, format):
        file = self.get(f"file?format={format}")
        (path := folder / file["name"]).write_text(file["text"], encoding="utf-8")
        return path


def essentials(setup):
    fight = setup.fight
    creatures = {
        id: (each.name, each.team, each.at, each.hidden, each.sheet)
        for id, each in fight.creatures.items()
    }
    scene = fight.scene.name, fight.scene.briefing, fight.scene.party, fight.scene.goal
    return creatures, scene, fight.board and fight.board.rows, fight.options, setup[1:]


@pytest.mark.parametrize("game", GAMES)
def test_each_bundled_encounter_is_the_same_fight_after_the_editor(gm, game, tmp_path):
    for document in bundled_encounters(ruleset(game)).values():
        editor = Open(gm, document)
        assert editor.save() == []
        for format in ("toml", "json"):
            again = open_encounter(str(editor.exported(tmp_path, format)))
            assert essentials(again) == essentials(set_up(document))


def test_the_exported_file_is_as_one_would_write_it(gm):
    editor = Open(gm)
    editor.draft |= {"rounds": 4, "evac": ["C1:D2"], "fog": True, "order": ["Wild Dogs"]}
    editor.save()
    file = editor.get("file")
    assert file["name"] == "ambush.toml"
    assert '"""\n....#\n.1...\n.....' in file["text"]
    assert tomllib.loads(file["text"]) == AMBUSH | {
        "party": "squad",
        "order": ["wild-dogs"],
        "fog": True,
        "goal": {"evac": ["C1:D2"], "rounds": 4},
    }


def test_by_description_the_map_is_kept_but_not_played(gm):
    editor = Open(gm)
    editor.draft |= {"by_description": True, "evac": ["A3"], "fog": True}
    editor.save()
    played = editor.get("encounter")
    assert not {"map", "goal", "fog"} & played.keys()
    assert played["combatants"]["reyes"] == {"team": "squad", "template": "reyes"}
    assert gm.get(editor.url).json()["draft"]["map"]["grid"].startswith("....#")


def test_a_blank_is_saved_and_says_what_it_lacks(gm):
    editor = Open(gm, {"rules": "legends", "combatants": {}})
    assert editor.save() == ["Add at least one character to Squad.", "Add at least one enemy."]
    refused = gm.get(f"{editor.url}/encounter")
    assert refused.status_code == 409
    assert "“Untitled encounter” is not ready to play. Add" in refused.json()["reason"]


def test_every_piece_at_fault_is_named_at_once(gm):
    editor = Open(gm)
    editor.pieces[0]["at"] = "B2"
    editor.recruit("Senna", "Squad", "D3")
    editor.recruit("Kaius", "Squad", "Z9")
    editor.pieces.append({"id": "lost", "team": "Squad", "at": "A3", "sheet": {"template": "xx"}})
    on_cover, doubled, outside, unknown = editor.save()
    assert on_cover.endswith("There is no room to stand at B2.")
    assert doubled.endswith("D3 is taken by Varren.")
    assert outside.endswith("There is no room to stand at Z9.")
    assert unknown.startswith('lost: There is no template "xx".')


def test_the_review_lists_the_squares_that_a_thin_wall_cuts(gm):
    walls = [[2.5, 0, 2.5, 2], [1, 0, 1, 3]]  # through the middle of column C, and along an edge
    assert Open(gm, AMBUSH | {"map": AMBUSH["map"] | {"walls": walls}}).review["cut"] == [
        "C1",
        "C2",
    ]


def test_a_stale_tab_cannot_overwrite_and_a_repeated_save_is_harmless(gm):
    editor = Open(gm)
    editor.draft["name"] = "First"
    assert [editor.put().json()["revision"] for _ in range(2)] == [2, 2]
    editor.draft["name"] = "Second"
    assert editor.put().status_code == 409
    assert gm.get(editor.url).json()["draft"]["name"] == "First"


def test_the_library_lists_copies_deletes_and_restores(gm):
    editor = Open(gm)
    measured = {"wins": 0.5, "rounds": 3.0, "fights": 60}
    editor.put(difficulty=measured)
    gm.post(f"{editor.url}/copies")
    gm.patch(editor.url, json={"deleted": True})
    Documents(gm.app.state.host.store, "encounters").put("damaged", {"draft": 7})

    copy, original = gm.get("/api/library").json()
    assert (copy["name"], copy["deleted"], original["deleted"]) == ("Ambush (copy)", False, True)
    assert copy["teams"] == {"Squad": 1, "Wild Dogs": 1}
    assert copy["sketch"]["difficulty"] == measured
    assert gm.get(editor.url).status_code == 404
    gm.patch(editor.url, json={"deleted": False})
    assert gm.get(editor.url).json()["draft"] == editor.draft


@pytest.mark.parametrize(
    "spoil",
    [{"rules": "chess"}, {"map": {"grid": "..\n.?"}}, {"map": {"grid": ""}}, {"evac": ["?"]}],
)
def test_a_draft_that_the_editor_could_not_draw_is_refused_whole(gm, spoil):
    editor = Open(gm)
    assert editor.put(draft=editor.draft | spoil).status_code == 422
    assert gm.get(editor.url).json()["draft"] == editor.draft


def test_a_file_as_people_type_it_opens_tidy(gm):
    text = (
        '\ufeffName = "Ambush"\r\nRules = "UTE"\r\n[Map]\r\ngrid = """\r\n'
        '  . . . . #\r\n  . 1 . . .\r\n  . . . . .\r\n"""\r\n[Combatants]\r\n'
        'Reyes = { template = "reyes", Team = "Squad", At = " a1" }\r\n'
        'Varren = { template = "varren", team = "Wild Dogs", at = "d3", Hidden = true }\r\n'
    )
    added = gm.post("/api/library/files", json={"name": "a.toml", "text": text}).json()
    assert gm.get(f"/api/library/{added['id']}").json()["draft"] == Open(gm).draft


def test_a_file_with_a_faulty_creature_opens_to_be_mended_and_a_broken_one_is_named(gm):
    def bring(document):
        return gm.post("/api/library/files", json={"name": "a.json", "text": json.dumps(document)})

    faulty = bring(AMBUSH | {"combatants": {"a": {"team": "squad", "at": "A1", "bodi": 3}}})
    problem = gm.get(f"/api/library/{faulty.json()['id']}").json()["review"]["problems"][0]
    assert 'Did you mean "body"?' in problem
    assert bring(AMBUSH | {"mpa": {}}).json()["reason"].startswith('a.json: "mpa" is not a key')


@pytest.mark.parametrize("game", GAMES)
def test_every_recruit_has_a_form_and_an_edit_changes_nothing_else(gm, game):
    editor = Open(gm, {"rules": game, "combatants": {}})
    recruits = editor.get("palette")["recruits"]
    for kind in ("squad", "enemy"):
        recruit = next(each for each in recruits if each["kind"] == kind)
        piece = {"id": recruit["id"], "team": "Squad", "sheet": recruit["sheet"]}
        renamed = editor.tailor(piece, key="name", value="Boss").json()
        assert renamed["sheet"] == recruit["sheet"] | {"name": "Boss"}
        for step in renamed["steps"]:
            assert editor.tailor(piece, step=step).json()["fields"], step


def test_an_edited_sheet_keeps_its_template_and_reaches_the_fight(gm):
    editor = Open(gm)
    varren = editor.pieces[1]
    varren["sheet"] = editor.tailor(varren, key="shields", value="17").json()["sheet"]
    assert varren["sheet"] == {"template": "varren", "shields": 17}
    assert editor.tailor(varren, key="shields", value="lots").status_code == 409
    editor.save()
    assert set_up(editor.get("encounter")).fight.creatures["varren"].values["shields"] == 17


@pytest.mark.parametrize("game", GAMES)
def test_a_character_follows_the_roster_into_the_campaign_and_outlives_it(gm, game):
    character = gm.post("/api/characters", json={"rules": game}).json()["id"]

    def call(name):
        gm.post(f"/api/characters/{character}/edits", json={"key": "name", "value": name})

    call("Shepard")
    editor = Open(gm, bundled_encounters(ruleset(game))["demo"])
    editor.recruit("Shepard", editor.draft["party"], editor.pieces.pop(0)["at"])
    assert editor.save() == []
    call("Commander")
    campaign = gm.post("/api/campaigns", json=editor.get("encounter")).json()["id"]
    assert (
        gm.get(f"/api/campaigns/{campaign}").json()["combatants"]["shepard"]["name"] == "Commander"
    )
    (membership,) = gm.get(f"/api/memberships?campaign={campaign}").json()
    assert membership["standing"] == "current"

    editor.save()
    gm.patch(f"/api/characters/{character}", json={"deleted": True})
    assert set_up(editor.get("encounter")).fight.creatures["shepard"].name == "Commander"


def test_a_character_who_has_changed_name_is_not_in_the_next_fight_twice(gm):
    character = gm.post("/api/characters", json={"rules": "ute"}).json()["id"]
    campaign = gm.post(f"/api/campaigns?party={character}", json=AMBUSH).json()["id"]
    gm.post(f"/api/characters/{character}/edits", json={"key": "name", "value": "Shepard"})
    editor = Open(gm)
    editor.recruit("Shepard", "Squad", "A3")
    editor.save()
    gm.post(f"/api/campaigns/{campaign}/commands", json={"text": "gm: end-combat"})
    view = gm.post(f"/api/campaigns/{campaign}/fights", json=editor.get("encounter")).json()
    assert [each["team"] for each in view["combatants"].values()] == ["squad", "wild-dogs"]


def test_more_hit_points_for_a_built_character_are_no_wound(gm):
    gm.post("/api/characters", json={"rules": "polyhedron", "random_level": 1})
    editor = Open(gm, {"rules": "polyhedron", "combatants": {}})
    piece = {"id": "a", "team": "Squad", "sheet": editor.get("palette")["recruits"][0]["sheet"]}
    assert editor.tailor(piece, key="hp", value="90").json()["sheet"]["hp"] == "90/90"


def test_homebrew_travels_inside_the_file(gm, tmp_path):
    pack = 'name = "Mine"\nrules = "ute"\n[enemies.alpha-varren]\ntemplate = "varren"\narmour = 9\n'
    gm.post("/api/pack-files", json={"name": "mine.toml", "text": pack}).raise_for_status()
    editor = Open(gm)
    editor.recruit("Alpha Varren", "Wild Dogs", "E3")
    assert editor.save() == []
    for format in ("toml", "json"):
        alone = open_encounter(str(editor.exported(tmp_path, format)))
        assert alone.fight.creatures["alpha-varren"].values["armour"] == 9


def test_a_maps_picture_travels_to_another_table(gm):
    Image.new("RGB", (50, 30), "red").save(png := io.BytesIO(), "PNG")
    id = gm.post("/api/pictures", content=png.getvalue()).json()["id"]
    picture = {"id": id, "width": 5, "height": 3}
    file = Open(gm, AMBUSH | {"map": AMBUSH["map"] | {"picture": picture}}).get("file")

    other = TestClient(create_app(Host(Store(), "gm-key")), str(gm.base_url), headers=gm.headers)
    added = other.post("/api/library/files", json=file).json()
    there = other.get(f"/api/library/{added['id']}/encounter").json()["map"]["picture"]
    assert there == picture | {"id": there["id"]}
    assert Image.open(io.BytesIO(other.get(f"/api/pictures/{there['id']}").content)).size == (
        50,
        30,
    )


def test_a_files_own_enemies_are_offered_and_kept(gm):
    editor = Open(gm, AMBUSH | {"enemies": {"pup": {"template": "varren", "name": "Pup"}}})
    editor.recruit("Pup", "Wild Dogs", "E3")
    assert editor.save() == []
    assert set_up(editor.get("encounter")).fight.creatures["pup"].name == "Pup"
