"""A trial plays as any campaign does, and leaves nothing behind."""

import pytest
from support.furnished import bearer, png
from support.library import OpenMission
from support.saves import played, started

from omnitable.files.encounters.finding import bundled_encounter
from omnitable.rulesets import GAMES
from omnitable.table.prep.trials import MOST_TRIALS


def tried(editor, scene=None):
    answer = editor.gm.post("/api/trials", json={"encounter": editor.id, "scene": scene})
    return f"/api/campaigns/{answer.raise_for_status().json()['id']}"


@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_is_done_in_a_trial_is_written_to_the_tables_database(gm, game):
    ours, other = (gm.post("/api/characters", json={"rules": game}).json()["id"] for _ in "ab")
    editor = OpenMission(gm, bundled_encounter(game, "demo"))
    hero, ready_made = editor.draft["pieces"][:2]
    recruits = editor.get("palette")["recruits"]
    hero["sheet"] = next(each["sheet"] for each in recruits if each["sheet"].get("id") == ours)
    editor.put().raise_for_status()
    store, roster = gm.app.state.host.store, gm.get("/api/characters").json()
    before = store.changes

    url = tried(editor)
    played(gm, url, "gm: end-combat")
    gm.put(f"{url}/characters/{other}").raise_for_status()
    everyone = [
        id for id, each in gm.get(url).json()["combatants"].items() if each["team"] == "squad"
    ]
    assert {hero["id"], ready_made["id"]} < set(everyone)
    gm.post(f"{url}/loot", json={"who": everyone, "belongings": ["A hat"]}).raise_for_status()
    seat = gm.post(f"{url}/seats", json={"name": "Zoë", "combatants": [hero["id"]]}).json()
    gm.post(f"{url}/chat", json={"text": "Hello"}, headers=bearer(seat["key"])).raise_for_status()
    gm.post("/api/characters", json={"rules": game}, headers=bearer(seat["key"])).raise_for_status()

    assert store.changes == before
    assert (gm.get("/api/campaigns").json(), gm.get("/api/characters").json()) == ([], roster)


def test_it_starts_at_its_scene_and_its_triggers_lead_on(gm):
    editor = OpenMission(gm)
    editor.draft["handouts"][0]["picture"] = id = gm.post(
        "/api/pictures", content=png("red")
    ).json()["id"]
    editor.save()
    assert list(gm.get(tried(editor, "lab")).json()["combatants"]) == ["vega", "tali", "boss"]

    url = tried(editor, "dock")
    player = bearer(
        gm.post(f"{url}/seats", json={"name": "Zoë", "combatants": ["vega"]}).json()["key"]
    )
    assert gm.get(f"/api/pictures/{id}", headers=player).status_code == 404
    gm.post(f"{url}/commands", json={"text": "vega: move D1"}, headers=player).raise_for_status()
    assert gm.get(url, headers=player).json()["scene"] == "lab"
    assert gm.get(f"/api/pictures/{id}", headers=player).status_code == 200
    asked = {"campaign": url.rpartition("/")[2], "fights": 1}
    gm.delete(f"/api/simulations/{gm.post('/api/simulations', json=asked).json()['id']}")


def test_its_keys_and_those_of_real_campaigns_open_nothing_of_each_other(gm):
    trial, real = tried(OpenMission(gm)), started(gm)
    keys = {
        url: gm.post(f"{url}/seats", json={"name": "Zoë"}).json()["key"] for url in (trial, real)
    }
    assert gm.get(real, headers=bearer(keys[trial])).status_code == 403
    assert gm.get(trial, headers=bearer(keys[real])).status_code == 403
    assert "set-cookie" not in gm.put("/api/kept-key", headers=bearer(keys[trial])).headers
    assert gm.get(f"{trial}/archive").status_code == 409


def test_it_ends_when_it_is_thrown_away_or_is_the_oldest_of_too_many(gm):
    editor = OpenMission(gm)
    oldest, thrown, *others = (tried(editor) for _ in range(MOST_TRIALS + 1))
    for url in (thrown, others[0]):
        key = gm.post(f"{url}/seats", json={"name": "Zoë"}).json()["key"]
        gm.get(url, headers=bearer(key)).raise_for_status()
    for _ in range(2):
        assert gm.delete(thrown.replace("campaigns", "trials")).status_code == 204
    for url in (oldest, thrown):
        assert gm.get(url).json()["reason"] == "This trial is over, and nothing of it is kept."
    gm.post("/api/packs", json={"rules": "polyhedron", "name": "Mine"}).raise_for_status()
    assert gm.get(others[0]).status_code == 200
