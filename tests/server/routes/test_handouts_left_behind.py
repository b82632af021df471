"""A handout that is held up comes down when its readers go to another scene."""

import pytest
from support.handouts import new_handout
from support.saves import played, started
from support.seats import seat

EXIT = {"when": {"down": "kai"}, "do": ["gm: show letter", "gm: go vault"]}
MISSION = {
    "rules": "polyhedron",
    "name": "Errand",
    "squad": {id: {"hp": 10} for id in ("vega", "kai")},
    "handouts": {"letter": {"text": "Run."}},
    "scenes": {
        "yard": {"start": "exploring", "triggers": [EXIT]},
        "vault": {"start": "exploring"},
    },
}


@pytest.fixture
def url(gm):
    return started(gm, encounter=MISSION)


def showing(gm, url, *lines):
    played(gm, url, *lines)
    return [each["showing"] for each in gm.get(f"{url}/handouts").json()["handouts"]]


def test_it_comes_down_once_the_party_goes_on_and_undo_holds_it_up_again(gm, url):
    assert showing(gm, url, "gm: show letter", "gm: cut vault", "gm: cut yard") == ["held-up"]
    assert showing(gm, url, "gm: go vault") == ["given"]
    assert showing(gm, url, "gm: undo") == ["held-up"]
    assert showing(gm, url, "gm: redo") == ["given"]


def test_it_stays_up_for_those_who_stay(gm, url):
    for name in ("vega", "kai"):
        own = seat(gm, url, name, name).eyes.partition(".")[2]
        path, _ = new_handout(gm, url, name, "red")
        gm.patch(path, json={"to": [own], "showing": "held-up"}).raise_for_status()
    assert showing(gm, url, "gm: go vault who=kai") == ["held-up", "given"]


def test_one_that_is_shown_on_the_way_out_stays_up(gm, url):
    assert showing(gm, url, "gm: trigger trigger-1 fire") == ["held-up"]
    assert gm.get(url).json()["scene"] == "vault"
