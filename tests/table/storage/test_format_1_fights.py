"""A format 1 campaign's fights become scenes. `format-1/fights/made_by.py` has what was played."""

from pathlib import Path

import pytest
from support.furnished import bearer
from support.saves import played, table_in
from support.seats import seat

FILES = Path(__file__).parent / "format-1" / "fights"


@pytest.fixture
def gm(tmp_path):
    with table_in(tmp_path) as gm:
        yield gm


def opened(gm, name="several"):
    answer = gm.post("/api/archives", content=(FILES / f"{name}.omnitable").read_bytes())
    return f"/api/campaigns/{answer.raise_for_status().json()['id']}"


def after(gm, url, *lines):
    """The scene on the table, and where each in it stands."""
    played(gm, url, *lines)
    view = gm.get(url).json()
    return view["scene"], {id: each["at"] for id, each in view["combatants"].items()}


def party(gm, url):
    state = gm.app.state.host.campaign(url.rpartition("/")[2]).state
    return [(fight.id, each.id) for fight, each in state.party()]


def test_the_party_goes_back_to_a_fight_and_finds_it_as_it_was_left(gm):
    url = opened(gm)
    assert after(gm, url) == ("dock-2", {"ann": "E1", "mech": "A2"})
    assert after(gm, url, "gm: go lab") == ("lab", {"ann": "D1", "chief": "F2"})
    assert gm.get(url).json()["combatants"]["chief"]["values"]["health"] == 40 - 7

    places = {"ann": "A1", "bo": "A2", "cy": "A3", "guard": "F1", "lurker": "F3"}
    assert after(gm, url, "gm: go dock") == ("dock", places)
    view = gm.get(url).json()
    assert (view["phase"], view["combatants"]["ann"]["values"]["health"]) == ("exploring", 40 - 5)
    for id, status in {"bo": "dying", "cy": "dead", "guard": "dead"}.items():
        assert status in view["combatants"][id]["statuses"]


def test_one_left_dying_is_of_the_party_again_only_once_it_comes_back(gm):
    url = opened(gm)
    assert party(gm, url) == [("dock-2", "ann")]
    played(gm, url, "gm: go dock", "gm: go lab")
    assert party(gm, url) == [("lab", "ann"), ("lab", "bo")]


def test_a_squad_that_was_fielded_afresh_is_not_also_dying_where_it_fell(gm):
    played(gm, url := opened(gm, "again"), "gm: end-combat", "gm: go dock")
    assert [id for _, id in party(gm, url)] == ["ann", "bo", "cy-2"]


def test_a_fight_that_was_undone_is_no_scene_until_it_is_redone(gm):
    url = opened(gm)
    for undone in ("roof", "vault"):
        assert "no scene" in gm.post(f"{url}/commands", json={"text": f"gm: go {undone}"}).text
    places = {"ann": "C1", "bo": "C2", "turret": "A1"}
    assert after(gm, url, "gm: redo", "gm: redo") == ("vault", places)
    view = gm.get(url).json()
    assert (view["phase"], view["combatants"]["turret"]["values"]["health"]) == ("fighting", 31)
    played(gm, url, "gm: end-combat", "gm: go dock")  # the vault had a Bo of its own
    assert party(gm, url) == [("dock", "ann"), ("dock", "bo")]


def test_undo_and_redo_cross_the_start_of_each_fight(gm):
    url = opened(gm)
    assert after(gm, url, "gm: undo", "gm: undo") == ("lab", {"ann": "D1", "chief": "F2"})
    scene, places = after(gm, url, *["gm: undo"] * 3)
    assert (scene, places["ann"], places["bo"]) == ("dock", "C1", "A2")
    assert after(gm, url, *["gm: redo"] * 5) == ("dock-2", {"ann": "E1", "mech": "A2"})


def test_an_old_seat_and_a_new_one_read_of_every_fight_and_of_no_secret(gm):
    url = opened(gm)
    [sam] = gm.get(f"{url}/seats").json()["seats"]
    key = bearer(gm.get(f"{url}/seats/{sam['id']}/link").json()["key"])
    newcomer = seat(gm, url, "Kim")
    played(gm, url, "gm: go dock")
    for answer in (gm.get(url, headers=key), newcomer.get(url)):
        log = [each["text"] for each in answer.json()["log"]]
        assert {"Ann moves 2 m to C1.", "Guard dies.", "Lab begins."} <= {*log}
        assert "lurker" not in answer.text.lower()
