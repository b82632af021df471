"""Format 1 kept weapons, squares and rounds as text. `format-1/marks/made_by.py` has each fight."""

from pathlib import Path

import pytest
from support.saves import played, table_in

FILES = Path(__file__).parent / "format-1" / "marks"


@pytest.fixture
def gm(tmp_path):
    with table_in(tmp_path) as gm:
        yield gm


def opened(gm, name):
    answer = gm.post("/api/archives", content=(FILES / f"{name}.omnitable").read_bytes())
    answer.raise_for_status()
    [campaign] = gm.get("/api/campaigns").json()
    return f"/api/campaigns/{campaign['id']}"


def after(gm, url, *lines):
    played(gm, url, *lines)
    return gm.get(url).json()["combatants"]


def refusal(gm, url, text):
    return gm.post(f"{url}/commands", json={"text": text}).text


def test_a_perk_follows_the_last_attack_with_its_weapon_at_its_target(gm):
    now = after(gm, opened(gm, "last-attack"), "a: use burst dice=19,3")
    assert [now[id]["values"]["hp"] for id in "bc"] == [40, 37]


def test_both_weapons_are_still_set_up(gm):
    url = opened(gm, "set-up")
    for gun in ("m-92-mantis", "m-98-widow"):
        assert "already set up" in refusal(gm, url, f"a: set-up weapon={gun}")


def test_a_square_moved_still_counts_in_its_round_and_not_in_the_next(gm):
    url = opened(gm, "set-up")
    assert "set-up" not in after(gm, url, "a: move C2")["a"]["statuses"]
    played(gm, url, "gm: undo", *(f"{id}: end" for id in "adbc"))
    assert "set-up" in after(gm, url, "a: move C2")["a"]["statuses"]


def test_one_who_fled_comes_back_where_it_left(gm):
    assert after(gm, opened(gm, "fled"), "gm: clear a fled")["a"]["at"] == "A3"


def test_a_dropped_weapon_lies_where_it_fell(gm):
    url = opened(gm, "dropped")
    assert "lies at B2" in refusal(gm, url, "a: swap kessler")
    assert "disarmed" not in after(gm, url, "gm: move a C2", "a: swap kessler")["a"]["statuses"]


def test_a_quick_draw_is_made_with_the_gun_that_was_named(gm):
    played(gm, url := opened(gm, "poised"), *(f"{id}: end" for id in "adbc"))
    assert "every attack is made with Kessler" in refusal(gm, url, "a: attack b weapon=python")
