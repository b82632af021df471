"""What was saved for a game that is no longer installed says so, and loses nothing."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from starlette.websockets import WebSocketDisconnect
from support.saves import every_row, started, table_in

from omnitable import rulesets
from omnitable.files import games
from omnitable.files.encounters.finding import bundled_encounter
from omnitable.table.storage.backups import back_up
from omnitable.table.storage.database import upgrade

PACK = 'rules = "{}"\nname = "Ours"\n'


@contextmanager
def uninstalled(*ids):
    with pytest.MonkeyPatch.context() as patch:
        left = tuple(each for each in rulesets.GAMES if each not in ids)
        for module in (rulesets, games):
            patch.setattr(module, "GAMES", left)
        yield


def made(gm, route, body):
    answer = gm.post(f"/api/{route}", json=body)
    assert answer.status_code == 200, answer.text
    return answer.json()


def add_pack(gm, game):
    return made(gm, "pack-files", {"name": "ours.toml", "text": PACK.format(game)})


def members(archive):
    with ZipFile(BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


@pytest.fixture
def saved(tmp_path):
    """A campaign, a character, a pack and an encounter of UTE, by address."""
    demo = bundled_encounter("ute", "demo")
    with table_in(tmp_path) as gm:
        add_pack(gm, "ute")
        return [
            started(gm, encounter=demo),
            f"/api/characters/{made(gm, 'characters', {'rules': 'ute'})['id']}",
            f"/api/library/{made(gm, 'library', demo)['id']}",
        ]


def test_each_thing_says_that_its_game_is_missing(saved, tmp_path):
    with uninstalled("ute"), table_in(tmp_path) as gm:
        for url in saved:
            answer = gm.get(url)
            assert answer.status_code == 422
            assert 'no game "ute" installed' in answer.json()["reason"]
        assert [each["fight"] for each in gm.get("/api/campaigns").json()] == [
            "Its game is not installed"
        ]
        assert 'no game "ute" installed' in gm.get("/api/packs").text.replace('\\"', '"')
        text = (
            'The game "ute" is not installed. Nothing is lost: 1 campaign, 1 character, '
            "1 encounter and 1 pack will open once it is back."
        )
        assert gm.get("/api/missing-games").json() == [{"id": "ute", "text": text}]
        assert gm.get("/api/characters").json()["missing"] == [{"id": "ute", "text": text}]
        with gm.websocket_connect(f"{saved[0]}/live") as socket:
            socket.send_text(gm.headers["Authorization"].split()[1])
            with pytest.raises(WebSocketDisconnect) as closed:
                socket.receive_text()
        assert closed.value.code == 4424


def test_the_other_games_go_on_and_nothing_is_lost(saved, tmp_path):
    database = tmp_path / "campaigns.sqlite"
    before = every_row(database)
    with uninstalled("ute"), table_in(tmp_path) as gm:
        started(gm, "a: attack b dice=9,3,4")
        add_pack(gm, "legends")
        ours = made(gm, "characters", {"rules": "legends"})["id"]
        assert [each["id"] for each in gm.get("/api/characters").json()["characters"]] == [ours]
        for route in ("games", "library", "memberships", "compendium"):
            assert gm.get(f"/api/{route}").status_code == 200
        backup = back_up(database, "by-hand")
    assert set(before) <= set(every_row(database)) & set(every_row(backup))
    with table_in(tmp_path) as gm:
        assert [gm.get(url).status_code for url in saved] == [200, 200, 200]
        assert gm.get("/api/missing-games").json() == []


def test_its_campaign_can_be_renamed_and_put_aside(saved, tmp_path):
    url = saved[0]
    with uninstalled("ute"), table_in(tmp_path) as gm:
        assert gm.patch(url, json={"name": "Later"}).json()["name"] == "Later"
        assert gm.patch(url, json={"by_hand": True}).status_code == 422
        assert gm.delete(url).json()["deleted"]
    with table_in(tmp_path) as gm:
        assert gm.get(url).status_code == 404
        assert gm.patch(url, json={"deleted": False}).json()["name"] == "Later"
        assert gm.get(url).status_code == 200


def test_an_export_is_whole_and_an_import_names_the_game(saved, tmp_path):
    with table_in(tmp_path) as gm:
        whole = gm.get(f"{saved[0]}/archive").content
    assert b"Ours" in members(whole)["shelves.jsonl"]
    with uninstalled("ute"), table_in(tmp_path) as gm:
        assert members(gm.get(f"{saved[0]}/archive").content) == members(whole)
        reason = gm.post("/api/archives", content=whole).json()["reason"]
    assert 'no game "ute" installed' in reason
    assert "damaged" not in reason


def test_an_upgrade_needs_no_game(tmp_path):
    def upgraded(old, name):
        with closing(sqlite3.connect(shutil.copy(old, tmp_path / name))) as db:
            upgrade(db)
        return every_row(tmp_path / name)

    olds = sorted((Path(__file__).parents[1] / "table/storage/format-1").rglob("*.sqlite"))
    assert olds
    for old in olds:
        with uninstalled(*rulesets.GAMES):
            without = upgraded(old, "without")
        assert without == upgraded(old, "with")
