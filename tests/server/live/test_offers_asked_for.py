"""The GM's screen can ask to be sent only the offers of the creature that it is looking at."""

import pytest
from support.seats import seat
from support.sockets import next_on

TEAM = {
    "rules": "ute",
    "order": ["squad", "mercs"],
    "map": {"grid": "......\n......\n......"},
    "combatants": {
        "x": {"team": "mercs", "at": "F1"},
        "a": {"team": "squad", "at": "A1"},
        "b": {"team": "squad", "at": "A2"},
        "c": {"team": "squad", "at": "A3"},
    },
}


@pytest.fixture
def url(gm):
    return f"/api/campaigns/{gm.post('/api/campaigns', json=TEAM).json()['id']}"


def in_full(view):
    return {id: each for id, each in view["offers"].items() if id not in view["offers_left_out"]}


def test_it_has_the_first_creatures_and_from_then_on_those_that_it_names(gm, url):
    with gm.websocket_connect(f"{url}/live?offers=asked") as screen:
        screen.send_text("gm-key")
        assert list(in_full(next_on(screen))) == ["a"]
        for nonsense in ("hello", "[]", '{"offers_of": 3}', '{"offers_of": "nobody"}'):
            screen.send_text(nonsense)
        screen.send_json({"offers_of": "c"})
        assert list(in_full(next_on(screen))) == ["a", "c"]
        gm.post(f"{url}/commands?answer=version", json={"text": "c: move B3"})
        view = next_on(screen)
    whole = gm.get(url).json()
    assert (view["offers"]["b"], whole["offers_left_out"]) == ([], [])
    assert list(view["offers"]) == list(whole["offers"])
    assert in_full(view) == {id: whole["offers"][id] for id in "ac"}


def test_a_program_beside_it_is_still_sent_everyones(gm, url):
    with gm.websocket_connect(f"{url}/live?offers=asked") as screen:
        screen.send_text("gm-key")
        next_on(screen)
        with gm.websocket_connect(f"{url}/live") as program:
            program.send_text("gm-key")
            program.send_json({"offers_of": "c"})
            next_on(program)
            gm.post(f"{url}/commands?answer=version", json={"text": "c: move B3"})
            offers = next_on(program)["offers"]
    assert all(offers[id] for id in "abc")


def test_while_exploring_the_party_comes_first_and_anyone_can_be_walked(gm):
    id = gm.post("/api/campaigns", json=TEAM | {"start": "exploring", "order": []}).json()["id"]
    with gm.websocket_connect(f"/api/campaigns/{id}/live?offers=asked") as screen:
        screen.send_text("gm-key")
        view = next_on(screen)
    assert list(in_full(view)) == ["a"]
    assert [each["head"] for each in view["offers"]["x"]] == ["x: move"]


def test_a_seat_has_all_of_its_own_and_cannot_ask_for_anothers(gm, url):
    sam = seat(gm, url, "Sam", "a", "b")
    with gm.websocket_connect(f"{url}/live?offers=asked") as phone:
        phone.send_text(sam.key)
        phone.send_json({"offers_of": "c"})
        next_on(phone)
        sam.send("a: move B1")
        view = next_on(phone)
    assert (list(view["offers"]), view["offers_left_out"]) == (["a", "b"], [])
