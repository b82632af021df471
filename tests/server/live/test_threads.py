"""While one table's heavy work is held up, the others go on, and nothing is lost or doubled."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from support.firefight import FIREFIGHT

from omnitable.grid import board

PATIENCE = 20  # seconds, after which a test has hung


class HeldSight:
    """Stands in for a huge map: what is in sight is not known until the test says so."""

    def __init__(self, gm, monkeypatch, threads):
        self._gm, self._threads = gm, threads
        self.asked, self.known = Event(), Event()
        visible = board.Board.visible_from

        def slowly(*given):
            self.asked.set()
            assert self.known.wait(PATIENCE)
            return visible(*given)

        monkeypatch.setattr(board.Board, "visible_from", slowly)

    def post(self, url, body):
        sent = self._threads.submit(self._gm.post, url, json=body)
        assert self.asked.wait(PATIENCE)
        return sent


@pytest.fixture
def sight(gm, monkeypatch):
    with ThreadPoolExecutor(3) as threads:
        held = HeldSight(gm, monkeypatch, threads)
        yield held
        held.known.set()


def log_of(gm, url):
    return [entry["text"] for entry in gm.get(url).json()["log"]]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("{url}/commands", {"text": "gm: fog on"}),
        ("/api/campaigns", FIREFIGHT | {"fog": True}),
        ("{url}/scenes?go=true", FIREFIGHT | {"name": "Next", "fog": True}),
        ("{url}/fights", FIREFIGHT | {"name": "Next", "fog": True}),
    ],
)
def test_another_table_plays_meanwhile(gm, url, sight, route, body):
    other = f"/api/campaigns/{gm.post('/api/campaigns', json=FIREFIGHT).json()['id']}"
    gm.post(f"{url}/commands", json={"text": "gm: end-combat"}).raise_for_status()
    slow = sight.post(route.format(url=url), body)
    played = gm.post(f"{other}/commands", json={"text": "a: move B2"}).json()
    assert (played["combatants"]["a"]["at"], slow.done()) == ("B2", False)
    sight.known.set()
    assert slow.result().status_code == 200


def test_a_command_that_is_sent_again_meanwhile_is_played_once(gm, url, sight):
    sent = [sight.post(f"{url}/commands", {"text": "gm: fog on", "id": "one"}) for _ in range(2)]
    sight.known.set()
    assert [each.result().status_code for each in sent] == [200, 200]
    assert log_of(gm, url).count("The fog of war comes down.") == 1


def test_what_changes_at_the_same_table_meanwhile_is_kept(gm, url, sight):
    slow = sight.post(f"{url}/commands", {"text": "gm: fog on"})
    gm.patch(url, json={"name": "Renamed"}).raise_for_status()
    scene = gm.get(f"{url}/scenes").json()["scenes"][0]["id"]
    gm.patch(f"{url}/scenes/{scene}", json={"name": "The hold"}).raise_for_status()
    sight.known.set()
    view = slow.result().json()
    assert (view["name"], view["fight"]["name"]) == ("Renamed", "The hold")
    assert view["map"]["fog"]


def test_a_screen_that_waits_for_its_view_still_hears_the_table(gm, url, sight, monkeypatch):
    monkeypatch.setattr("omnitable.server.live.socket.SECONDS_BETWEEN_BEATS", 0.01)
    slow = sight.post(f"{url}/commands", {"text": "gm: fog on"})
    with gm.websocket_connect(f"{url}/live") as socket:
        socket.send_text("gm-key")
        assert (socket.receive_json()["topic"], slow.done()) == ("beat", False)
        sight.known.set()
