"""Missions in the editor: opened, given scenes, reviewed and played."""

import tomllib

import pytest
from support.library import COLD_STORAGE, OpenMission

from omnitable.files.encounters.finding import bundled_encounter, bundled_missions
from omnitable.files.encounters.missions import set_up
from omnitable.files.snapshots import Snapshots
from omnitable.rulesets import GAMES, ruleset

BUNDLED = [each for game in GAMES for each in bundled_missions(ruleset(game)).values()]


def as_played(mission):
    """Every scene, whole. A trigger's lines may be spelt another way."""
    setup = set_up(mission)
    scenes = []
    for each in (setup, *setup.later):
        fight = each.fight
        triggers = [t._replace(lines=len(t.lines)) for t in fight.triggers.values()]
        fight.triggers = {}
        saved = Snapshots(fight.rules, {}.__getitem__).dump(fight)
        scenes.append((saved, triggers, each.order, each.statuses))
    return setup.title, scenes


@pytest.mark.parametrize("mission", [COLD_STORAGE, *BUNDLED], ids=lambda each: each["name"])
def test_a_mission_is_the_same_after_the_editor(gm, mission):
    editor = OpenMission(gm, mission)
    assert editor.save() == {}
    assert as_played(tomllib.loads(editor.get("file")["text"])) == as_played(mission)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_mission_has_a_squad_and_can_be_played_at_once(gm, game):
    blank = {"rules": game, "start": "exploring", "map": {"grid": "....\n...."}}
    editor = OpenMission(gm, blank, squad=True)
    assert editor.save() == {}
    assert len(set_up(editor.get("encounter")).fight.team("squad")) == 4
    [card] = gm.get("/api/library").json()
    assert (card["name"], card["scenes"]) == ("Untitled mission", ["Opening"])


@pytest.mark.parametrize("game", GAMES)
def test_a_second_scene_makes_an_encounters_characters_the_squad(gm, game):
    demo = bundled_encounter(game, "demo")
    editor = OpenMission(gm, demo)
    editor.add(demo).raise_for_status()
    assert editor.save() == {}

    before, mission = set_up(demo).fight, set_up(editor.get("encounter"))
    places = {id: (each.team, each.at, each.sheet) for id, each in before.creatures.items()}
    assert {id: (e.team, e.at, e.sheet) for id, e in mission.fight.creatures.items()} == places
    [second] = mission.later
    assert second.fight.id == f"{mission.fight.id}-2"
    assert not second.fight.team(before.scene.party)


def test_a_copy_brings_its_own_templates_and_a_clash_is_refused(gm):
    editor = OpenMission(gm)
    kennel = {
        "rules": "polyhedron",
        "name": "Kennel",
        "squad": {"pup": {"hp": 3}},
        "combatants": {"a": {"template": "pup", "team": "dogs"}},
        "party": "squad",
        "entry": ["A1"],
    }
    editor.add(OpenMission(gm, kennel).id).raise_for_status()
    assert editor.save() == {}
    played = editor.get("encounter")
    assert (list(played["squad"]), list(played["enemies"])) == (["vega", "tali"], ["chief", "pup"])

    clash = editor.add(kennel | {"enemies": {"Chief": {"hp": 99}}})
    assert clash.json()["reason"] == 'enemies: The mission has a different "Chief" already.'
    assert "This mission is for Polyhedron" in editor.add({"rules": "ute"}).json()["reason"]


def test_the_triggers_of_a_copied_mission_lead_to_its_own_scenes(gm):
    editor = OpenMission(gm)
    editor.add(COLD_STORAGE).raise_for_status()
    assert editor.save() == {}
    scenes = editor.get("encounter")["scenes"]
    assert list(scenes) == ["dock", "lab", "dock-2", "lab-2"]
    last_lines = [scenes[id]["triggers"][0]["do"][-1] for id in ("dock", "dock-2")]
    assert last_lines == ["gm: go lab", "gm: go lab-2"]


def test_a_new_name_breaks_no_trigger(gm):
    editor = OpenMission(gm)
    editor.scene("lab")["name"] = "The freezer"
    editor.draft["handouts"][0]["title"] = "A diary"
    editor.draft["squad"][1]["sheet"]["name"] = "The engineer"
    assert editor.save() == {}


@pytest.mark.parametrize(
    ("part", "id", "scene"),
    [("scenes", "lab", "dock"), ("handouts", "log", "dock"), ("squad", "tali", "lab")],
)
def test_deleting_what_a_trigger_names_is_a_problem_of_that_scene(gm, part, id, scene):
    editor = OpenMission(gm)
    editor.draft[part] = [each for each in editor.draft[part] if each["id"] != id]
    [(where, [problem])] = editor.save().items()
    assert where == scene
    assert f'"{id}"' in problem
    assert gm.get(f"{editor.url}/encounter").status_code == 409


def test_one_scene_can_be_played_while_another_is_unfinished(gm):
    editor = OpenMission(gm)
    editor.scene("dock")["entry"] = ["Z9"]
    assert list(editor.save()) == ["dock"]
    setup = set_up(editor.get("encounter", scene="lab"))
    assert (list(setup.fight.creatures), setup.fight.scene.briefing) == (
        ["vega", "tali", "boss"],
        "",
    )
    refused = gm.get(f"{editor.url}/encounter", params={"scene": "dock"})
    assert refused.json()["reason"].startswith("“The dock” is not ready to play.")


def test_a_stale_tab_cannot_overwrite_and_a_spoilt_draft_changes_nothing(gm):
    editor = OpenMission(gm)
    editor.draft["scenes"].reverse()
    assert [editor.put().json()["revision"] for _ in range(2)] == [2, 2]
    kept = gm.get(editor.url).json()["draft"]
    editor.draft["name"] = "Second"
    assert editor.put().status_code == 409

    editor.revision, [first, _] = 2, kept["scenes"]
    other_game = {"id": "x", "draft": first["draft"] | {"rules": "ute"}}
    for spoil in (
        {"scenes": []},
        {"scenes": [first] * 2},
        {"scenes": [other_game]},
        {"content": {"name": {}}},
    ):
        editor.draft = kept | spoil
        assert editor.put().status_code == 422
    assert gm.get(editor.url).json()["draft"] == kept


def test_a_packs_entry_that_a_mission_needs_is_not_removed_unasked(gm):
    text = 'name = "Mine"\nrules = "polyhedron"\nenemies.brute = { hp = 40 }\n'
    pack = gm.post("/api/pack-files", json={"name": "mine.toml", "text": text}).json()["id"]
    scenes = {"pit": {"combatants": {"a": {"template": "brute", "team": "mercs"}}}}
    OpenMission(gm, COLD_STORAGE | {"scenes": scenes})
    refused = gm.delete(f"/api/packs/{pack}/entries/enemies/brute")
    assert "used by the mission Cold Storage" in refused.json()["reason"]


def test_a_map_keeps_its_shape_and_look_wherever_it_goes(gm):
    map = {"grid": "....\n....", "shape": "hex-columns", "look": "cave"}
    scene = {"rules": "ute", "start": "exploring", "map": map}
    editor = OpenMission(gm, scene, squad=True)
    editor.add(scene)
    assert editor.save() == {}
    copy = gm.post(f"{editor.url}/copies").json()
    read_back = gm.post("/api/library/files", json=editor.get("file")).json()
    tables = gm.get(f"/api/library/{read_back['id']}/encounter").json()
    campaign = gm.post("/api/campaigns", json=tables).json()["id"]
    scenes = f"/api/campaigns/{campaign}/scenes"

    maps = [copy["sketch"]["map"], *(each["map"] for each in tables["scenes"].values())]
    maps += [gm.get(f"{scenes}/{id}/sketch").json()["map"] for id in tables["scenes"]]
    assert [(each["shape"], each["look"]) for each in maps] == [("hex-columns", "cave")] * 5
