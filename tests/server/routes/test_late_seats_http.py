"""What counts as sent to a seat, by every route that gives the log."""

import pytest
from support.seats import seat
from support.sockets import next_on

WOUND = "C takes 1 damage from the GM."


def say(gm, url, *lines):
    for line in lines:
        assert gm.post(f"{url}/commands", json={"text": line}).status_code == 200


def all_it_reads(player, url):
    with player.connected() as socket:
        pushed = str(next_on(socket))
    pages = (
        "",
        "/log",
        "/log?format=markdown",
        "/story",
        "/story/items",
        "/story/search?text=damage",
    )
    return [pushed, *(player.get(url + page).text for page in pages)]


@pytest.mark.parametrize("kind", [{}, {"watcher": True}])
def test_a_seat_that_had_not_connected_is_not_told(gm, url, kind):
    sam = seat(gm, url, "Sam", **kind)
    say(gm, url, "gm: damage c 1")
    for route in ("/seats", "/party"):  # neither holds the log
        sam.get(url + route).raise_for_status()
    say(gm, url, "gm: hide c")
    assert [WOUND in each for each in all_it_reads(sam, url)] == [False] * 7


def test_the_gm_looking_through_its_eyes_sends_a_seat_nothing(gm, url):
    sam = seat(gm, url, "Sam", "a")
    eyes = {"Omnitable-Eyes": sam.eyes}
    say(gm, url, "gm: damage c 1")
    assert WOUND in gm.get(url, headers=eyes).text
    say(gm, url, "gm: hide c")
    assert WOUND not in gm.get(url, headers=eyes).text + sam.get(url).text


def test_a_new_link_keeps_what_the_seat_was_sent(gm, url):
    sam = seat(gm, url, "Sam", "a")
    say(gm, url, "gm: damage c 1")
    before = sam.get(url).json()["log"]
    say(gm, url, "gm: hide c")
    key = gm.post(f"{sam.place}/link").json()["key"]
    assert gm.get(url, headers={"Authorization": f"Bearer {key}"}).json()["log"] == before


@pytest.mark.parametrize("was_read", [True, False])
def test_the_gms_copy_has_a_secret_only_if_a_seat_has_read_it(gm, url, was_read):
    sam = seat(gm, url, "Sam", "a")
    say(gm, url, "gm: damage c 1")
    (sam if was_read else gm).get(f"{url}/log")
    say(gm, url, "gm: hide c")
    assert (WOUND in gm.get(f"{url}/log").text) == was_read


def test_an_export_keeps_what_each_seat_was_sent(gm, url):
    sam, _ = seat(gm, url, "Sam", "a"), seat(gm, url, "Kim")
    say(gm, url, "gm: damage c 1")
    sam.get(url)
    say(gm, url, "gm: hide c")
    copy = gm.post("/api/archives", content=gm.get(f"{url}/archive").content).json()["id"]
    read = []
    for each in gm.get(f"/api/campaigns/{copy}/seats").json()["seats"]:
        key = gm.get(f"/api/campaigns/{copy}/seats/{each['id']}/link").json()["key"]
        read.append(gm.get(f"/api/campaigns/{copy}", headers={"Authorization": f"Bearer {key}"}))
    assert [WOUND in each.text for each in read] == [True, False]


def test_the_whole_log_can_be_read_a_page_at_a_time(gm, url):
    say(gm, url, *["roll d6"] * 210)
    for reader in (gm, seat(gm, url, "Sam", "a")):
        latest = reader.get(url).json()["log"]
        earlier = reader.get(f"{url}/story/items?before={latest[0]['number']}").json()
        earlier = [each["entry"] for each in earlier["items"]]
        assert [entry["number"] for entry in earlier + latest] == list(range(1, 214))


def test_a_seat_that_is_far_behind_is_judged_alike(gm, url, monkeypatch):
    monkeypatch.setattr("omnitable.table.secrecy.seat_logs._QUICKLY_JUDGED", 3)
    monkeypatch.setattr("omnitable.server.live.long_logs._AT_A_TIME", 4)
    sam = seat(gm, url, "Sam", "a")
    say(gm, url, "gm: damage c 1", "gm: damage b 1", *["roll d6"] * 10, "gm: hide c")
    assert sam.get(url).json()["log"][-1]["number"] == 14  # three open the fight, and one is B's
    copied = sam.get(f"{url}/log").text
    assert (WOUND in copied, "B takes 1 damage" in copied) == (False, True)
    assert copied == gm.get(f"{url}/log").text
