"""While one table's heavy work is held up, the others go on, and nothing is lost or doubled."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from support.firefight import FIREFIGHT
from support.seats import seat

from omnitable.grid import board
from omnitable.server.live import views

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

    def post(self, url, body, player=None):
        sent = self._threads.submit((player or self._gm).post, url, json=body)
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


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("DELETE", "", None, 401),
        ("POST", "/link", None, 401),
        ("PATCH", "", {"combatants": []}, 403),
    ],
)
def test_a_command_is_not_played_if_its_seat_loses_the_right_meanwhile(
    gm, url, sight, method, path, body, status
):
    sam = seat(gm, url, "Sam", "a")
    sight.known.set()
    gm.post(f"{url}/commands", json={"text": "gm: fog on"}).raise_for_status()
    sight.known.clear()
    sight.asked.clear()
    slow = sight.post(f"{url}/commands", {"text": "a: move B2"}, sam)
    gm.request(method, sam.place + path, json=body).raise_for_status()
    sight.known.set()
    assert (slow.result().status_code, gm.get(url).json()["combatants"]["a"]["at"]) == (
        status,
        "A2",
    )


def test_a_seat_that_is_removed_while_its_view_is_built_is_not_sent_it(gm, url, monkeypatch):
    sam, build = seat(gm, url, "Sam", "a"), views.with_offers

    def after_its_removal(*given):
        gm.delete(sam.place)
        gm.patch(url, json={"name": "Without Sam"}).raise_for_status()
        monkeypatch.setattr(views, "with_offers", build)
        return build(*given)

    monkeypatch.setattr(views, "with_offers", after_its_removal)
    answer = sam.get(url)
    assert (answer.status_code, "Without Sam" in answer.text) == (401, False)
