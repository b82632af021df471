"""What a seat's key is sent over HTTP and its socket, when there are secrets."""

from support.seats import seat
from support.sockets import next_on


def say(gm, url, *lines):
    for line in lines:
        assert gm.post(f"{url}/commands", json={"text": line}).status_code == 200


def test_a_players_socket_is_silent_while_something_hidden_happens(gm, url):
    say(gm, url, "gm: hide c")
    with seat(gm, url, "Sam", "a").connected() as socket:
        before = next_on(socket)
        say(gm, url, "gm: damage c 5", "gm: move c K1", "gm: undo", "a: prone")
        after = next_on(socket)
    assert after["version"] == before["version"] + 1
    assert [entry["text"] for entry in after["log"][len(before["log"]) :]] == ["A drops prone."]


def test_the_gm_sees_through_a_seats_eyes_just_what_it_sees(gm, url):
    sam = seat(gm, url, "Sam", "a")
    say(gm, url, "gm: hide c", "gm: fog on", "gm: numbers none")
    borrowed = gm.get(url, headers={"Omnitable-Eyes": sam.eyes}).json()
    assert borrowed == sam.get(url).json()
    assert (list(borrowed["combatants"]), borrowed["combatants"]["b"]["values"]) == (["a", "b"], {})


def test_a_seat_that_plays_a_hidden_creature_does_not_share_it(gm, url):
    sam, spy = seat(gm, url, "Sam", "a"), seat(gm, url, "Spy", "c")
    say(gm, url, "gm: hide c")
    assert ["c" in each.get(url).json()["combatants"] for each in (spy, sam)] == [True, False]


def test_odds_are_withheld_from_a_player_while_enemy_numbers_are(gm, url):
    sam, asked = seat(gm, url, "Sam", "a"), {"lines": ["a: attack b"]}
    assert sam.post(f"{url}/odds", json=asked).json()["reason"] is None
    say(gm, url, "gm: numbers bars")
    assert "secret" in sam.post(f"{url}/odds", json=asked).json()["reason"]
    assert gm.post(f"{url}/odds", json=asked).json()["reason"] is None
