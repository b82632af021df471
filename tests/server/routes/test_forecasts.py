import time

import pytest
from support.firefight import FIREFIGHT
from support.sockets import next_on

from omnitable.engine.commands.command import understand
from omnitable.engine.commands.lines import parse_line
from omnitable.server.routes import forecasts


def test_odds_change_nothing(gm, url):
    before = gm.get(url).json()
    odds = gm.post(f"{url}/odds", json={"lines": ["a: aim b", "a: attack b"]}).json()
    assert (odds["exact"], odds["targets"][0]["hit"]) == (True, 0.8)
    assert "turn" in gm.post(f"{url}/odds", json={"lines": ["b: attack a"]}).json()["reason"]
    assert gm.get(url).json() == before


def test_a_suggestion_can_be_played(gm, url):
    line = gm.get(f"{url}/suggestion?who=a").json()["line"]
    assert gm.post(f"{url}/commands", json={"text": line}).status_code == 200


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("a: attack b shots=3", "Fire Rifle at B (shots: 3)"),
        ("a: aim b head", "Aim: B (at the head)"),
        ("a: move C2", "Hustle to C2"),
    ],
)
def test_a_suggestion_is_worded_as_the_buttons_are(gm, url, monkeypatch, line, words):
    monkeypatch.setattr(
        forecasts, "suggestion", lambda fight, me: understand(fight, parse_line(line))
    )
    assert gm.get(f"{url}/suggestion?who=a").json()["words"] == words


def test_the_bot_plays_its_team_and_undo_pauses_it(gm, url):
    gm.patch(url, json={"bots": ["squad"], "bot_pace": 0})
    with gm.websocket_connect(f"{url}/live") as socket:
        socket.send_text("gm-key")
        while next_on(socket)["active"] == ["a"]:
            pass
        view = gm.post(f"{url}/commands", json={"text": "gm: undo"}).json()
    assert (view["active"], view["gm"]["bots"], view["gm"]["bots_paused"]) == (["a"], ["a"], True)


def test_a_simulation_runs_to_its_report_or_is_cancelled(gm, url):
    campaign = url.rpartition("/")[2]
    long = gm.post("/api/simulations", json={"campaign": campaign, "fights": 100_000}).json()
    short = gm.post("/api/simulations", json={"encounter": FIREFIGHT, "fights": 4}).json()
    assert gm.delete(f"/api/simulations/{long['id']}").json()["state"] == "cancelled"
    while (view := gm.get(f"/api/simulations/{short['id']}").json())["state"] == "running":
        time.sleep(0.1)
    assert (view["state"], view["reports"][0]["fights"]) == ("done", 4)
    assert gm.get(f"/api/simulations/{short['id']}/replay?number=0").json()[0]["round"] == 1


def test_a_next_fight_is_simulated_with_the_party_as_it_is(gm, url):
    gm.post(f"{url}/commands", json={"text": "gm: set a vitals 1"})
    question = {"campaign": url.rpartition("/")[2], "encounter": FIREFIGHT, "fights": 2}
    at = "/api/simulations/" + gm.post("/api/simulations", json=question).json()["id"]
    while gm.get(at).json()["state"] == "running":
        time.sleep(0.1)
    opening = gm.get(f"{at}/replay?number=0").json()[0]
    assert opening["combatants"]["a"]["values"]["vitals"] == 1


def test_a_scene_of_a_campaign_or_of_a_mission_is_named(gm):
    hero, foe = (FIREFIGHT["combatants"][id] for id in "ab")
    squad = {"a": {key: each for key, each in hero.items() if key not in ("team", "at")}}
    scenes = {"dock": {"start": "exploring"}, "lab": {"combatants": {"b": foe}}}
    mission = {key: FIREFIGHT[key] for key in ("rules", "weapons")} | {"squad": squad}
    mission["scenes"] = scenes
    campaign = gm.post("/api/campaigns", json=mission).json()["id"]
    for subject in ({"campaign": campaign}, {"encounter": mission}):
        started = gm.post("/api/simulations", json=subject | {"scene": "lab", "fights": 1}).json()
        gm.delete(f"/api/simulations/{started['id']}")
        assert (started["name"], [each["id"] for each in started["teams"]]) == (
            "Lab",
            ["squad", "mercs"],
        )
        for scene, why in (("dock", "has no enemy"), ("attic", "There is no scene")):
            assert why in gm.post("/api/simulations", json=subject | {"scene": scene}).text


def test_a_suggestion_to_use_an_object_has_the_words_of_its_button(gm):
    lever = {"objects": {"lever": {"at": "A1", "action": "Pull"}}, "goal": {"use": ["lever"]}}
    campaign = gm.post("/api/campaigns", json=FIREFIGHT | lever).json()["id"]
    idea = gm.get(f"/api/campaigns/{campaign}/suggestion?who=a").json()
    assert idea == {"line": "a: interact lever", "words": "Pull: Lever"}
