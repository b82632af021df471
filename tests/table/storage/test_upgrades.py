"""One list of steps upgrades whatever was stored in format 1, by whichever way it comes in."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.saves import every_row, table_in
from support.seats import seat

from omnitable.table.storage import database
from omnitable.table.storage.backups import backups_of
from omnitable.table.storage.upgrades import UPGRADES
from omnitable.table.storage.upgrades.rewriting import rewrite, rewrite_parts

FILES = Path(__file__).parent / "format-1"


@pytest.fixture
def shouting(monkeypatch):
    """One more step to format 2, which puts campaigns' and sheets' names in capitals."""

    def shout(document):
        if "templates" not in document:
            document["name"] = document["name"].upper()

    def step(db):
        rewrite(db, "campaigns", "record", shout)
        rewrite_parts(db, shout)

    monkeypatch.setattr(database, "UPGRADES", [UPGRADES[0], [step, *UPGRADES[1]]])


def zoes_sheets(folder):
    with table_in(folder) as gm:
        [id] = [each["id"] for each in gm.get("/api/campaigns").json() if each["name"] == "ZOË"]
        exported = gm.get(f"/api/campaigns/{id}/archive").content
        assert gm.post("/api/archives", content=exported).status_code == 200
        store = gm.app.state.host.store
        return {
            json.loads(store.part(each["sheet"]))["name"]
            for (number,) in store.read("SELECT number FROM steps WHERE campaign = ?", id)
            for each in store.step(id, number).state["fight"]["creatures"]
        }


@pytest.mark.parametrize("way", ["folder", "restore", "import"])
def test_the_steps_run_on_every_way_in(way, shouting, omnitable, tmp_path):
    if way == "folder":
        shutil.copy(FILES / "campaigns.sqlite", tmp_path)
    else:
        file = FILES / ("zoe.omnitable" if way == "import" else "campaigns.sqlite")
        assert omnitable(way, file, "--data", tmp_path).status == 0
    names = zoes_sheets(tmp_path)
    assert names
    assert all(name.isupper() for name in names)


def test_the_save_is_backed_up_once_as_it_was(tmp_path):
    path = Path(shutil.copy(FILES / "campaigns.sqlite", tmp_path))
    before = every_row(path)
    for _ in range(2):
        with table_in(tmp_path):
            pass
    [backup] = [each.path for each in backups_of(path) if each.reason == "before-upgrade"]
    assert (database.examined(backup), every_row(backup), database.examined(path)) == (1, before, 2)


def test_a_damaged_campaign_does_not_keep_the_others_from_upgrading(tmp_path):
    path = shutil.copy(FILES / "campaigns.sqlite", tmp_path)
    with closing(sqlite3.connect(path)) as db, db:
        records = map(json.loads, (text for (text,) in db.execute("SELECT record FROM campaigns")))
        [id] = [each["id"] for each in records if each["name"] == "ute"]
        db.execute("UPDATE steps SET fight = '{' WHERE campaign = ?", (id,))
    with table_in(tmp_path) as gm:
        listed = gm.get("/api/campaigns").json()
    assert [each["name"] for each in listed if "damaged" in each["fight"]] == ["ute"]


def test_a_door_that_was_drawn_on_a_wall_opens(tmp_path):
    """Saved under fog, with a wall between columns C and D, a door on it in row 2, and A at C2."""
    with table_in(tmp_path) as gm:
        archive = (FILES / "door-on-a-wall.omnitable").read_bytes()
        url = f"/api/campaigns/{gm.post('/api/archives', content=archive).json()['id']}"
        player = seat(gm, url, "Sam", "a")
        assert player.get(url).json()["map"]["plan"]["walls"] == [[3, 0, 3, 1], [3, 2, 3, 3]]
        for line in ("a: door D2", "a: move E2"):
            player.post(f"{url}/commands", json={"text": line}).raise_for_status()
        assert player.get(url).json()["combatants"]["a"]["at"] == "E2"


def test_an_upgraded_save_gives_back_the_room_that_it_no_longer_needs(tmp_path):
    path = Path(shutil.copy(FILES / "campaigns.sqlite", tmp_path))
    before = path.stat().st_size
    with table_in(tmp_path):
        assert sum(each.stat().st_size for each in tmp_path.glob("*.sqlite*")) < before / 2
