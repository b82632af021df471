"""A format 1 entry has no facts, so a new seat is not sent one that names a secret creature."""

import json
from pathlib import Path

import pytest
from support.furnished import bearer
from support.saves import played, table_in
from support.seats import seat

from omnitable.rulesets import GAMES

FILES = Path(__file__).parent / "format-1" / "games"


@pytest.mark.parametrize("game", GAMES)
def test_a_new_seat_reads_the_old_log_but_for_what_is_secret_now(game, tmp_path):
    with table_in(tmp_path) as gm:
        archive = (FILES / f"{game}.omnitable").read_bytes()
        url = f"/api/campaigns/{gm.post('/api/archives', content=archive).json()['id']}"
        old = gm.get(f"{url}/seats").json()["seats"][0]["id"]
        old_key = bearer(gm.get(f"{url}/seats/{old}/link").json()["key"])
        played(gm, url, "gm: undo", "gm: fog off", "gm: numbers all")
        view = gm.get(url, headers=old_key).json()
        assert seat(gm, url, "First").get(url).json()["log"] == view["log"]

        party = next(team["id"] for team in view["teams"] if team["party"])
        foes = {
            id: each["name"] for id, each in view["combatants"].items() if each["team"] != party
        }
        id = next(entry["target"] for entry in view["log"] if entry["target"] in foes)
        played(gm, url, f"gm: hide {id}")
        log = seat(gm, url, "Second").get(url).json()["log"]
        assert foes[id] not in json.dumps(log, ensure_ascii=False)
        assert any(entry["who"] == "hero" for entry in log)
        assert gm.get(url, headers=old_key).json()["log"][: len(view["log"])] == view["log"]

        played(gm, url, "gm: numbers none")
        log = seat(gm, url, "Third").get(url).json()["log"]
        assert not any(
            entry["working"] for entry in log if {entry["who"], entry["target"]} & {*foes}
        )
