"""A campaign of each game, saved in format 1 in the middle of a fight, with many effects in force.

The expected values are what the version that saved them showed, and did when it played on.
`format-1/games/made_by.py` has the lines that were played.
"""

import json
import lzma
from pathlib import Path

import pytest
from support.format_1 import SameFaces, changes, log_of, papers_of, state_of
from support.furnished import bearer
from support.saves import played, table_in

from omnitable.table.play import host

FILES = Path(__file__).parent / "format-1" / "games"
DEVICES = (
    "combat-drone-drone",
    "sentry-turret-turret",
)  # summoned, so no members of the party

each_game = pytest.mark.parametrize(
    "game", ["action-points", "legends", "ute", "polyhedron", "supplement"]
)


@pytest.fixture
def then(game):
    return json.loads((FILES / f"{game}.json").read_text("utf-8"))


@pytest.fixture
def gm(tmp_path, monkeypatch):
    monkeypatch.setattr(host, "Random", SameFaces)
    database = lzma.decompress((FILES / "campaigns.sqlite.xz").read_bytes())
    (tmp_path / "campaigns.sqlite").write_bytes(database)
    with table_in(tmp_path) as gm:
        yield gm


def assert_shows(client, url, then, key=None):
    def get(route=""):
        return client.get(url + route, headers=key and bearer(key))

    view = get().json()
    assert changes(state_of(view), then["state"]) == {}
    assert log_of(view) == then["log"]
    assert get("/log").text.splitlines() == then["transcript"]
    papers = papers_of(get)
    party = [each for each in then["party"] if each[0] not in DEVICES]
    assert papers == {name: then[name] for name in papers} | {"party": party}


def assert_plays_on(gm, url, state, steps):
    gm.patch(url, json={"by_hand": False}).raise_for_status()
    for line, changed in steps:
        answer = gm.post(f"{url}/commands", json={"text": line})
        assert answer.status_code == 200, (line, answer.text)
        state |= changed
        now = state_of(answer.json())
        here = {key: value for key, value in state.items() if _is_here(key, state["creatures"])}
        assert {key: now.get(key) for key in here} == here, f"Round {state['round']}, {line}"


def _is_here(key, creatures):
    return " " not in key or key.partition(" ")[0] in creatures


@each_game
def test_it_opens_whole_for_the_gm_and_for_a_seat_with_its_old_key(gm, then):
    url = then["url"]
    assert_shows(gm, url, then["gm"])
    assert_shows(gm, url, then["seat"], then["key"])
    assert "lurker" not in gm.get(url, headers=bearer(then["key"])).text.lower()
    seats = gm.get(f"{url}/seats").json()["seats"]
    assert [(each["name"], each["combatants"]) for each in seats] == [
        ("Zoë", ["hero"]),
        ("Television", []),
    ]
    assert "heirloom" in [each["id"] for each in gm.get(f"{url}/loot").json()["weapons"]]
    character = gm.get(f"/api/characters/{seats[0]['characters'][0]}", headers=bearer(then["key"]))
    assert "Heirloom" in character.text


@each_game
def test_its_question_is_answered_and_each_effect_acts_and_ends_as_it_did(gm, then):
    assert_plays_on(gm, then["url"], then["gm"]["state"], then["played on"])


@each_game
def test_its_export_opens_whole_and_plays_on(game, then, tmp_path, monkeypatch):
    monkeypatch.setattr(host, "Random", SameFaces)
    with table_in(tmp_path) as gm:
        answer = gm.post("/api/archives", content=(FILES / f"{game}.omnitable").read_bytes())
        assert answer.status_code == 200, answer.text
        assert_shows(gm, url := then["url"], then["gm"])
        seat = gm.get(f"{url}/seats").json()["seats"][0]["id"]
        assert_shows(gm, url, then["seat"], gm.get(f"{url}/seats/{seat}/link").json()["key"])
        assert_plays_on(gm, url, then["gm"]["state"], then["played on"][:5])


@each_game
def test_it_is_undone_to_its_start_and_redone(gm, then):
    def now():
        return state_of(gm.get(url).json()), papers_of(lambda route: gm.get(url + route))["party"]

    def repeat(verb):
        while gm.post(f"{url}/commands", json={"text": f"gm: {verb}"}).json()["gm"][f"can_{verb}"]:
            pass

    played(gm, url := then["url"], "gm: undo")  # the command that had asked
    before = now()
    assert before[0]["asked"] is None

    repeat("undo")
    state, [(_, level, credits, belongings), *_] = now()
    _, level_then, credits_then, _ = then["gm"]["party"][0]
    assert (level, credits, belongings) == (level_then and level_then - 1, credits_then - 250, [])
    assert not any(value for key, value in state.items() if key.endswith("-target statuses"))
    assert "Heirloom" not in str(gm.get(url).json()["combatants"]["hero"]["weapons"])

    repeat("redo")
    assert now() == before


@each_game
def test_its_called_check_can_be_rolled(gm, then):
    played(gm, url := then["url"], "gm: undo")
    gm.patch(url, json={"by_hand": False}).raise_for_status()
    [call] = gm.get(f"{url}/calls").json()["calls"]
    rolls, player = f"{url}/calls/{call['id']}/rolls", bearer(then["key"])
    assert gm.post(rolls, json={"who": "hero"}, headers=player).status_code == 200
    last = gm.get(url, headers=player).json()["log"][-1]
    assert (last["kind"], last["who"]) == ("check", "hero")
