"""Commands that arrive twice, late, or at the same moment."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from support.seats import seat

SHOT = "a: attack b dice=9,3,4"  # 7 damage
TEAM = {
    "rules": "ute",
    "order": ["squad", "mercs"],
    "map": {"grid": "......\n......"},
    "combatants": {
        "a": {"team": "squad", "at": "A1"},
        "b": {"team": "squad", "at": "A2"},
        "c": {"team": "mercs", "at": "F1"},
    },
}


def seen(view, who):
    """As a screen sends it, with no question open."""
    me = view["combatants"][who]
    where = {"fight": view["fight"]["name"], "round": view["round"], "at": me["at"]}
    return {"who": who, **where, "values": me["values"], "question": None, "entry": None}


def vitals(gm, url):
    return gm.get(url).json()["combatants"]["b"]["values"]["vitals"]


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(answer.status_code for answer in pool.map(lambda send: send(), requests))


@pytest.fixture
def team(gm):
    return f"/api/campaigns/{gm.post('/api/campaigns', json=TEAM).json()['id']}"


def test_retries_that_overtake_each_other_are_played_once(gm, url):
    sam = seat(gm, url, "Sam", "a")
    before = seen(sam.get(url).json(), "a")
    assert at_once(*[lambda: sam.send(SHOT, id="x", seen=before)] * 5) == [200] * 5
    assert vitals(gm, url) == 53


def test_each_seat_counts_its_own_ids(gm, url):
    gm.post(f"{url}/commands", json={"text": SHOT, "id": 1})
    seat(gm, url, "Sam", "a").send(SHOT, id=1)
    assert vitals(gm, url) == 46


def test_a_shot_that_the_gm_has_taken_for_an_absent_player_is_not_taken_again(gm, url):
    sam = seat(gm, url, "Sam", "a")
    before = seen(sam.get(url).json(), "a")
    gm.post(f"{url}/commands", json={"text": SHOT})
    late = sam.send(SHOT, id="x", seen=before)
    assert (late.status_code, vitals(gm, url)) == (409, 53)
    assert "moved on" in late.json()["reason"]


def test_an_end_of_turn_that_arrives_a_round_late_does_not_end_the_new_turn(gm, url):
    sam = seat(gm, url, "Sam", "a")
    before = seen(sam.get(url).json(), "a")
    for text in ("a: end", "b: end", "c: end dice=20,10,1"):
        gm.post(f"{url}/commands", json={"text": text})
    assert sam.send("a: end", seen=before).status_code == 409
    assert gm.get(url).json()["active"] == ["a"]


@pytest.mark.parametrize(("square", "statuses"), [("B2", [200, 200]), ("B1", [200, 409])])
def test_team_mates_move_at_once_unless_to_one_square(gm, team, square, statuses):
    sam, kim = seat(gm, team, "Sam", "a"), seat(gm, team, "Kim", "b")
    view = sam.get(team).json()
    assert statuses == at_once(
        lambda: sam.send("a: move B1", seen=seen(view, "a")),
        lambda: kim.send(f"b: move {square}", seen=seen(view, "b")),
    )
    squares = [each["at"] for each in gm.get(team).json()["combatants"].values()]
    assert (squares.count("B1"), len(set(squares))) == (1, 3)
