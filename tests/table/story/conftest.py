import pytest
from fastapi.testclient import TestClient

from omnitable.rulesets import GAMES
from omnitable.server.app import create_app
from omnitable.server.live.subscriptions import Subscriptions
from omnitable.table.play.host import Host
from omnitable.table.play.seating import Keys, Seating
from omnitable.table.storage.store import Store


class Caller:
    """One key at the campaign. Each request must get the status that is expected of it."""

    def __init__(self, night, key, seat=None):
        self.night, self.key, self.seat = night, key, seat

    def ask(self, method, path, status=200, **body):
        url = path if path.startswith("/api") else self.night.url + path
        headers = {"Authorization": f"Bearer {self.key}"}
        answer = self.night.client.request(method, url, json=body or None, headers=headers)
        assert answer.status_code == status, answer.text
        return answer.json() if "json" in answer.headers["content-type"] else answer.text

    def get(self, path=""):
        return self.ask("GET", path)

    def post(self, path, **body):
        return self.ask("POST", path, **body)

    def refused(self, path, status=409, method="POST", **body):
        return self.ask(method, path, status, **body)["reason"]

    def play(self, *lines):
        for line in lines:
            self.post("/commands", text=line)

    def said(self):
        return [entry["text"] for entry in self.get()["log"]]

    def member(self, id):
        return next(each for each in self.get("/party")["members"] if each["id"] == id)


class Night:
    """A game's demo, with Sam and Kim playing the first two of its party, `a` and `b`."""

    def __init__(self, client):
        self.client, self.store, self.gm = client, Store(), Caller(self, "gm-key")
        self.restart()

    def restart(self):
        """Forget all but what is in the store."""
        state = self.client.app.state
        state.host, state.screens = Host(self.store, "gm-key"), Subscriptions()

    def begin(self, game, encounter=None):
        self.game, self.demo = game, self.gm.get(f"/api/encounters/{game}/demo")
        started = self.gm.post("/api/campaigns", **encounter or self.demo)
        self.url = f"/api/campaigns/{started['id']}"
        self.a, self.b, *_ = (each["id"] for each in self.gm.get("/party")["members"])
        self.sam, self.kim = self.seat("Sam", self.a), self.seat("Kim", self.b)
        return self

    def seat(self, name, *combatants, watcher=False):
        """Not by its route, which would also draw a QR code."""
        campaign = self.client.app.state.host.campaign(self.url.rpartition("/")[2])
        seat = Seating(self.store, campaign).add(name, combatants, watcher)
        return Caller(self, Keys(self.store).of(seat), seat.id)

    def next_fight(self):
        self.gm.post("/fights", **self.demo)

    def creature(self, id):
        return self.gm.get()["combatants"][id]


@pytest.fixture(scope="package")
def client():
    """One for many tests, since making its routes takes longer than most of them do."""
    with TestClient(create_app(Host(Store(), "gm-key"))) as client:
        yield client


@pytest.fixture
def begin(client):
    return Night(client).begin


@pytest.fixture
def night(begin):
    return begin("action-points")


@pytest.fixture(params=GAMES)
def any_night(request, begin):
    return begin(request.param)
