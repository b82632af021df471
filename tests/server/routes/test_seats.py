"""Seats: who commands whom, and how long a key lasts."""

import io
from contextlib import closing, contextmanager
from urllib.parse import unquote

import pytest
import segno
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect
from support.firefight import FIREFIGHT
from support.seats import Player, seat
from support.sockets import next_on
from support.stage import merged

from omnitable.server.app import create_app
from omnitable.table.play.host import Host


def listed(gm, url):
    return {each["name"]: each for each in gm.get(f"{url}/seats").json()["seats"]}


def test_a_link_carries_a_long_key_where_no_server_logs_it(gm, url):
    first, second = (gm.post(f"{url}/seats", json={"name": name}).json() for name in "AB")
    assert len(first["key"]) >= 32
    assert first["key"] != second["key"]
    assert [link["url"] for link in first["links"]] == [f"http://testserver/#key={first['key']}"]
    assert gm.get(f"{url}/seats/{first['id']}/link").json() == first
    assert first["key"] not in gm.get(f"{url}/seats").text + gm.get(f"{url}/log").text


def test_the_code_is_of_the_link(gm, url):
    link = gm.post(f"{url}/seats", json={"name": "Sam"}).json()["links"][0]
    drawn = io.BytesIO()
    segno.make_qr(link["url"]).save(drawn, "svg")
    modules = drawn.getvalue().decode().rpartition(' d="')[2].partition('"')[0]
    assert len(modules) > 1000
    assert modules in unquote(link["code"])


def test_reassigning_takes_a_creature_from_the_seat_that_had_it(gm, url):
    sam, kim = seat(gm, url, "Sam", "a"), seat(gm, url, "Kim")
    gm.patch(kim.place, json={"combatants": ["a"]})
    assert [each["combatants"] for each in listed(gm, url).values()] == [[], ["a"]]
    assert sam.send("a: prone").status_code == 403
    assert kim.send("a: prone").status_code == 200


def test_a_seat_for_nobody_known_is_refused_and_not_made(gm, url):
    assert gm.post(f"{url}/seats", json={"name": "Sam", "combatants": ["zed"]}).status_code == 409
    assert gm.post(f"{url}/seats", json={"name": "  "}).status_code == 422
    assert listed(gm, url) == {}


def test_seating_the_party_twice_makes_one_seat_each(gm, url):
    for _ in range(2):
        gm.post(f"{url}/party-seats")
    assert [each["combatants"] for each in gm.get(f"{url}/seats").json()["seats"]] == [["a"]]


@pytest.mark.parametrize(("method", "path"), [("POST", "/link"), ("DELETE", "")])
def test_a_revoked_key_opens_nothing_and_its_open_screen_is_cut_off(gm, url, method, path):
    sam = seat(gm, url, "Sam", "a")
    with sam.connected() as socket:
        next_on(socket, "seats")
        gm.request(method, sam.place + path)
        with pytest.raises(WebSocketDisconnect) as closed:
            next_on(socket)
    assert closed.value.code == 4401
    assert sam.send("a: prone").status_code == 401


def test_a_new_link_keeps_the_creatures_and_the_characters(gm, url):
    old = seat(gm, url, "Sam", "a")
    made = old.post("/api/characters", json={"rules": "action-points"}).json()["id"]
    new = Player(gm, url, gm.post(f"{old.place}/link").json())
    assert new.send("a: prone").status_code == 200
    assert new.get(f"/api/characters/{made}").status_code == 200


def test_the_gm_sees_who_is_connected_and_borrowed_eyes_do_not_count(gm, url):
    sam = seat(gm, url, "Sam", "a")
    with gm.websocket_connect(f"{url}/live") as screen:
        screen.send_text("gm-key")

        def connected():
            return next_on(screen, "seats")["seats"][0]["connected"]

        assert not connected()
        with sam.connected():
            assert connected()
        assert not connected()
    with gm.websocket_connect(f"{url}/live?eyes={sam.eyes}") as borrowed:
        borrowed.send_text("gm-key")
        assert not next_on(borrowed, "seats")["seats"][0]["connected"]


def test_only_the_gm_can_borrow_a_seats_eyes(gm, url):
    sam, kim = seat(gm, url, "Sam", "a"), seat(gm, url, "Kim")
    eyes = {"Omnitable-Eyes": sam.eyes}
    assert gm.get(url, headers=eyes).json() == sam.get(url).json() != kim.get(url).json()
    assert gm.get(url, headers=eyes | kim.headers).json() == kim.get(url).json()


def test_a_watcher_sees_the_fight_and_can_do_nothing(gm, url):
    television = seat(gm, url, "Television", watcher=True)
    assert television.get(url).json()["active"] == ["a"]
    assert {television.send(line).status_code for line in ("a: end", "roll 1d6")} == {403}
    assert gm.patch(television.place, json={"combatants": ["a"]}).status_code == 409


def test_a_seat_follows_its_creature_and_not_its_id_into_the_next_fight(gm, url):
    sam, kim = seat(gm, url, "Sam", "a"), seat(gm, url, "Kim", "b")
    gm.post(f"{url}/commands", json={"text": "gm: end-combat"})
    swapped = {"a": {"team": "mercs", "name": "Stranger"}, "c": {"team": "squad"}}
    later = merged(FIREFIGHT, {"name": "Later", "party": "squad", "combatants": swapped})
    combatants = gm.post(f"{url}/fights", json=later).json()["combatants"]
    (mine,) = listed(gm, url)["Sam"]["combatants"]
    assert (combatants[mine]["name"], combatants["a"]["name"]) == ("A", "Stranger")
    assert {sam.send("a: end").status_code, kim.send("b: end").status_code} == {403}


def test_a_key_and_what_it_has_sent_outlive_a_restart(tmp_path):
    @contextmanager
    def running():
        host = Host.in_folder(tmp_path)
        headers = {"Authorization": f"Bearer {host.gm_key}"}
        with closing(host.store), TestClient(create_app(host), headers=headers) as gm:
            yield gm

    with running() as gm:
        url = f"/api/campaigns/{gm.post('/api/campaigns', json=FIREFIGHT).json()['id']}"
        invitation = gm.post(f"{url}/seats", json={"name": "Sam", "combatants": ["a"]}).json()
        Player(gm, url, invitation).send("a: attack b dice=9,3,4", id="1")
    with running() as gm:
        sam = Player(gm, url, invitation)
        assert sam.send("a: attack b dice=9,3,4", id="1").status_code == 200
        assert gm.get(url).json()["combatants"]["b"]["values"]["vitals"] == 60 - 7
