"""The GM's list of scenes: adding, changing and removing them, and their backdrops."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from support.furnished import bearer, png
from support.saves import played, started
from support.seats import seat

from omnitable.table.views import scenes as scene_views

SHIP = {"rules": "polyhedron", "name": "The Ship", "start": "exploring"}
YARD = {
    "rules": "polyhedron",
    "name": "Yard",
    "start": "exploring",
    "map": {"grid": "....\n...."},
    "combatants": {
        "vega": {"team": "squad", "at": "A1", "hp": 10},
        "kai": {"team": "squad", "at": "A2", "hp": 10},
        "guard": {"team": "mercs", "at": "D1", "hp": 10},
    },
}
VAULT = {
    "rules": "polyhedron",
    "name": "Vault",
    "entry": ["A1"],
    "map": {"grid": "..#.\n..#."},
    "combatants": {"chief": {"team": "mercs", "at": "D1", "hp": 10}},
}


@pytest.fixture
def url(gm):
    return started(gm, encounter=YARD)


def add(gm, url, encounter, **query):
    answer = gm.post(f"{url}/scenes", json=encounter, params=query)
    assert answer.status_code == 200, answer.text
    return answer.json()["id"]


def listed(gm, url):
    return {each["id"]: each for each in gm.get(f"{url}/scenes").json()["scenes"]}


def people(gm, url):
    return {id: [one["value"] for one in each["party"]] for id, each in listed(gm, url).items()}


def picture(gm, colour="navy"):
    return gm.post("/api/pictures", content=png(colour)).json()["id"]


def test_the_list_says_who_is_where_and_what_awaits_them(gm, url):
    add(gm, url, SHIP)
    add(gm, url, VAULT)
    played(gm, url, "gm: go the-ship who=kai")
    assert people(gm, url) == {"yard": ["vega"], "the-ship": ["kai"], "vault": []}
    assert gm.get(f"{url}/scenes").json()["on_table"] == "the-ship"
    keys = ("has_map", "entered", "fighting", "others")
    assert [[each[key] for key in keys] for each in listed(gm, url).values()] == [
        [True, True, False, 1],
        [False, True, False, 0],
        [True, False, True, 1],
    ]
    sketch = gm.get(f"{url}/scenes/vault/sketch").json()
    assert sketch["combatants"] == {"chief": {"team": "mercs", "at": "D1"}}
    [row] = gm.get("/api/campaigns").json()
    assert (row["fight"], row["exploring"], row["party"]) == ("The Ship", True, ["Vega", "Kai"])


def test_a_command_neither_reads_the_other_scenes_nor_changes_the_list(gm, url, monkeypatch):
    for _ in range(3):
        add(gm, url, SHIP)
    played(gm, url, "gm: start-combat")
    before, read, summary = listed(gm, url), [], scene_views._summary
    monkeypatch.setattr(scene_views, "_summary", lambda at: read.append(at.id) or summary(at))
    played(gm, url, "gm: damage guard 1")
    assert listed(gm, url) == before
    assert read == ["yard"]


def test_a_request_that_is_sent_twice_adds_one_scene(gm, url):
    assert [add(gm, url, SHIP, request=id) for id in "aab"] == [*["the-ship"] * 2, "the-ship-2"]
    for _ in range(2):
        assert gm.delete(f"{url}/scenes/the-ship", params={"request": "c"}).status_code == 200
    assert list(listed(gm, url)) == ["yard", "the-ship-2"]


def test_going_straight_in_is_one_step_and_takes_the_fog_along(gm, url):
    played(gm, url, "gm: fog on")
    add(gm, url, VAULT, go=True, who=["kai"])
    assert people(gm, url) == {"yard": ["vega"], "vault": ["kai"]}
    view = gm.get(url).json()
    assert (view["phase"], view["gm"]["secrets"]["fog"]) == ("fighting", True)
    assert gm.post(f"{url}/scenes", json=SHIP, params={"go": True}).status_code == 409
    played(gm, url, "gm: undo")
    assert people(gm, url) == {"yard": ["vega", "kai"]}


@pytest.mark.parametrize("scene", ["yard", "the-ship"])
def test_a_change_touches_only_what_it_names_and_is_one_step(gm, url, scene):
    add(gm, url, SHIP)
    was = listed(gm, url)[scene]
    gm.patch(f"{url}/scenes/{scene}", json={"briefing": "It is cold."})
    for _ in range(2):
        gm.patch(f"{url}/scenes/{scene}", json={"name": "{Home}"})
    assert listed(gm, url)[scene] == was | {"name": "{Home}", "briefing": "It is cold."}
    played(gm, url, "gm: undo")
    assert listed(gm, url)[scene] == was | {"briefing": "It is cold."}


@pytest.mark.parametrize(
    ("scene", "change", "status"),
    [("yard", {"name": " "}, 422), ("yard", {"backdrop": "0" * 64}, 404), ("moon", {}, 404)],
)
def test_a_bad_change_is_refused(gm, url, scene, change, status):
    assert gm.patch(f"{url}/scenes/{scene}", json=change).status_code == status


def test_only_a_scene_with_nobody_in_it_is_removed_and_undo_brings_it_back(gm, url):
    refusal = gm.delete(f"{url}/scenes/yard").json()["reason"]
    assert refusal == "Vega and Kai are in Yard. Send them elsewhere first."
    add(gm, url, SHIP, go=True)
    played(gm, url, "gm: cut yard", "gm: damage guard 3")
    gm.delete(f"{url}/scenes/yard")
    assert (gm.get(url).json()["scene"], list(listed(gm, url))) == ("the-ship", ["the-ship"])
    played(gm, url, "gm: undo")
    assert gm.get(url).json()["combatants"]["guard"]["values"]["hp"] == 7


def test_the_last_scene_can_go_and_leaves_a_campaign_with_none(gm):
    url = started(gm, encounter=SHIP)
    seat = bearer(gm.post(f"{url}/seats", json={"name": "Sam"}).json()["key"])
    gm.delete(f"{url}/scenes/the-ship")
    assert gm.get(url).json()["scene"] is None
    assert gm.get(url, headers=seat).json()["scene"] is None
    assert add(gm, url, YARD, go=True) == "yard"
    assert people(gm, url) == {"yard": ["vega", "kai"]}


def test_a_seat_has_nothing_of_a_scene_or_its_backdrop_until_it_enters(gm, url):
    id = picture(gm)
    seat = bearer(
        gm.post(f"{url}/seats", json={"name": "Sam", "combatants": ["kai"]}).json()["key"]
    )
    add(gm, url, SHIP | {"backdrop": {"id": id}})
    gm.patch(f"{url}/scenes/the-ship", json={"name": "The Ship of Fools"})
    for line in ("gm: cut the-ship", "gm: cut yard"):
        played(gm, url, line)
        assert gm.get(f"/api/pictures/{id}", headers=seat).status_code == 404
    assert "Fools" not in gm.get(url, headers=seat).text
    played(gm, url, "gm: go the-ship")
    assert gm.get(url, headers=seat).json()["fight"]["backdrop"] == id
    assert gm.get(f"/api/pictures/{id}", headers=seat).status_code == 200


def test_the_library_keeps_how_a_scene_opens_and_its_file_holds_its_backdrop(gm):
    own = {"start": "exploring", "entry": ["B2", "A1:A2"], "party": "crew"}
    encounter = VAULT | own | {"backdrop": {"id": picture(gm)}}
    id = gm.post("/api/library", json=encounter).json()["id"]
    tables = gm.get(f"/api/library/{id}/encounter").json()
    assert {key: tables[key] for key in (*own, "backdrop")} == own | {
        "backdrop": encounter["backdrop"]
    }
    file = json.loads(gm.get(f"/api/library/{id}/file", params={"format": "json"}).json()["text"])
    # As at another table, which does not know the picture.
    scene = {"start": "exploring", "backdrop": file["backdrop"] | {"id": "0" * 64}}
    text = json.dumps({"rules": "polyhedron", "scenes": {"deck": scene}})
    mission = gm.post("/api/encounter-files", json={"name": "m.json", "text": text}).json()
    shown = gm.get(started(gm, encounter=mission)).json()["fight"]["backdrop"]
    assert gm.get(f"/api/pictures/{shown}").status_code == 200


def test_a_scene_to_explore_needs_nobody_and_its_enemies_never_become_the_party(gm):
    for combatants in ({}, {"chief": {"team": "mercs", "hp": 10}}):
        id = gm.post("/api/library", json=SHIP | {"combatants": combatants}).json()["id"]
        view = gm.get(started(gm, encounter=gm.get(f"/api/library/{id}/encounter").json())).json()
        assert view["phase"] == "exploring"
        assert not any(team["party"] for team in view["teams"])


def test_an_exported_campaign_keeps_a_backdrop_and_the_way_back_to_a_removed_scene(gm, url):
    id = picture(gm)
    add(gm, url, SHIP | {"backdrop": {"id": id}}, go=True)
    gm.delete(f"{url}/scenes/yard")
    archive = gm.get(f"{url}/archive").content
    assert f"pictures/{id}.webp" in ZipFile(BytesIO(archive)).namelist()
    copy = f"/api/campaigns/{gm.post('/api/archives', content=archive).json()['id']}"
    assert people(gm, copy) == {"the-ship": ["vega", "kai"]}
    played(gm, copy, "gm: undo")
    assert list(listed(gm, copy)) == ["yard", "the-ship"]


def test_players_never_learn_what_a_scene_was_called_before_they_entered(gm, url):
    sam = seat(gm, url, "Sam", "vega")
    id = add(gm, url, VAULT | {"name": "Traitor’s lair"})
    gm.patch(f"{url}/scenes/{id}", json={"name": "Warehouse"})
    played(gm, url, f"gm: go {id}")
    assert gm.get(url).json()["scene"] == id
    for answer in map(sam.get, (url, f"{url}/party")):
        assert answer.json()["scene"] == "warehouse"
        assert "traitor" not in answer.text.lower()


def test_a_seat_keeps_an_enemy_that_it_plays_when_the_scene_is_renamed(gm, url):
    sam = seat(gm, url, "Sam", "guard")
    gm.patch(f"{url}/scenes/yard", json={"name": "Scrapyard"})
    assert sam.send("guard: move C1").status_code == 200
