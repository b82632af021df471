"""Files of format 1, which every later version must open. They are never made again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.furnished import bearer
from support.saves import played, table_in, vitals

FILES = Path(__file__).parent / "format-1"


@pytest.fixture(scope="module")
def gm(tmp_path_factory):
    shutil.copy(FILES / "campaigns.sqlite", folder := tmp_path_factory.mktemp("old"))
    with table_in(folder) as gm:
        yield gm


def url_of(gm, name):
    [id] = [each["id"] for each in gm.get("/api/campaigns").json() if each["name"] == name]
    return f"/api/campaigns/{id}"


def assert_zoes_campaign_is_whole(gm):
    url = url_of(gm, "Zoë")
    guard = gm.get(url).json()["combatants"]["guard"]
    assert (guard["at"], guard["values"]["hp"], guard["statuses"]) == ("D5", 21, ["prone"])
    assert "rolls 2d6: 7" in gm.get(f"{url}/log").text
    assert gm.get(f"{url}/chat").json()["messages"][0]["text"] == "Zoë"
    assert gm.get(f"{url}/notes").json()["notes"][0]["text"] == "Zoë"
    assert gm.get(f"{url}/calls").json()["calls"][0]["label"] == "Insight check"
    assert gm.get(f"{url}/party").json()["members"][0]["belongings"] == ["Zoë"]
    picture = gm.get(f"{url}/handouts").json()["handouts"][0]["picture"]
    assert gm.get(f"/api/pictures/{picture}").headers["Content-Type"] == "image/webp"

    seat = gm.get(f"{url}/seats").json()["seats"][0]
    player = bearer(gm.get(f"{url}/seats/{seat['id']}/link").json()["key"])
    assert "lurker" not in gm.get(url, headers=player).text
    assert "Hand Cannon" in gm.get(f"/api/characters/{seat['characters'][0]}", headers=player).text

    played(gm, url, "gm: undo", "gm: undo", "gm: undo")
    assert gm.get(url).json()["combatants"]["guard"]["values"]["hp"] == 30


def test_a_saved_campaign(gm):
    assert_zoes_campaign_is_whole(gm)


def test_an_exported_campaign(omnitable, tmp_path):
    assert omnitable("import", FILES / "zoe.omnitable", "--data", tmp_path).status == 0
    with table_in(tmp_path) as gm:
        assert_zoes_campaign_is_whole(gm)


def test_a_saved_encounter(gm):
    [saved] = gm.get("/api/library").json()
    encounter = gm.get(f"/api/library/{saved['id']}/encounter").json()
    assert encounter["map"]["walls"] == [[4, 0, 4, 2.5]]


def test_a_command_that_was_waiting_for_dice(gm):
    played(gm, url := url_of(gm, "Waiting for dice"), "a: dice 3,4")
    assert vitals(gm, url) == 60 - 7


@pytest.mark.parametrize("game", ["action-points", "legends", "ute", "polyhedron", "supplement"])
def test_a_fight_of_each_game_plays_on(gm, game):
    view = gm.get(url := url_of(gm, game)).json()
    assert next(iter(view["combatants"].values()))["name"] == "Veteran"
    played(gm, url, f"{view['active'][0]}: end")
    assert gm.get(url).json()["version"] == view["version"] + 1


def test_a_character(omnitable):
    run = omnitable("character", "show", FILES / "ilara.toml", "--json")
    sheet = json.loads(run.out)
    assert (run.status, sheet["name"], sheet["proficiency"]) == (0, "Ilara", 2)
    assert (sheet["scores"]["str"], sheet["weapons"]["m-3-predator"]["damage"]) == (8, "1d8+2")


def test_chat_goes_before_the_log_unless_it_was_said_after_the_last_command(tmp_path):
    shutil.copy(FILES / "campaigns.sqlite", tmp_path)
    with closing(sqlite3.connect(tmp_path / "campaigns.sqlite")) as db, db:
        [(id, text)] = db.execute("SELECT campaign, document FROM shelves WHERE kind = 'chat'")
        db.execute("DELETE FROM shelves WHERE kind = 'chat'")
        for number, day in enumerate((25, 27), 1):  # it was last played on the 26th
            said = {"id": str(day), "text": f"Day {day}", "at": f"2026-12-{day}T09:00:00+00:00"}
            row = id, f"{number:09}", json.dumps(json.loads(text) | said)
            db.execute("INSERT INTO shelves VALUES ('chat', ?, ?, ?)", row)
    with table_in(tmp_path) as gm:
        story = f"{url_of(gm, 'Zoë')}/story"
        first, *log, last = gm.get(story).text.splitlines()
        [roll] = gm.get(f"{story}/search?text=rolls 2d6: 7").json()["found"]
    assert (first, last) == ("The GM: Day 25", "The GM: Day 27")
    assert roll["excerpt"] in log
