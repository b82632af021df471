"""Whatever the GM does with one player's handout, the others are sent what they were before."""

from fastapi.testclient import TestClient
from support.firefight import FIREFIGHT
from support.handouts import new_handout
from support.seats import seat

from omnitable.server.app import create_app
from omnitable.server.live.subscriptions import Subscription, Viewer
from omnitable.table.play.host import Host
from omnitable.table.play.seating import Seating
from omnitable.table.storage.store import Store

READABLE = ("", "/handouts", "/log", "/story/items", "/chat", "/notes", "/seats", "/party")


def test_the_others_and_the_television_are_sent_nothing_of_it():
    host = Host(Store(), "gm-key")
    with TestClient(create_app(host), headers={"Authorization": "Bearer gm-key"}) as gm:
        id = gm.post("/api/campaigns", json=FIREFIGHT).json()["id"]
        url, campaign = f"/api/campaigns/{id}", host.campaign(id)
        sam = seat(gm, url, "Sam", "a")
        others = [seat(gm, url, "Kim"), seat(gm, url, "TV", watcher=True)]
        _, *their_seats = seats = Seating(host.store, campaign).all()
        plan, _ = new_handout(gm, url, "Plan", "blue")
        gm.patch(plan, json={"showing": "held-up"})
        sockets = {each: Subscription(None) for each in their_seats}

        def pushed():
            viewer = Viewer(host, gm.app.state.screens, campaign, None)
            for socket in sockets.values():
                socket.stale.add("handouts")
            return [m for s, each in sockets.items() for m in each.news(viewer._replace(seat=s))]

        def read(picture):
            routes = [*(url + each for each in READABLE), picture, f"{picture}?size=large"]
            return [each.get(route).content for each in others for route in routes]

        assert any("Plan" in each for each in pushed())
        before = read(f"/api/pictures/{'0' * 64}")
        letter, picture = new_handout(gm, url, "Letter", "red")
        for change in (
            {"to": [seats[0].id], "showing": "given"},
            {"showing": "held-up", "title": "The traitor’s letter"},
        ):
            assert gm.patch(letter, json=change).is_success
            assert sam.get(picture).is_success
            assert (pushed(), read(picture)) == ([], before)
        gm.delete(letter)
        gm.patch(letter, json={"deleted": False})
        assert (pushed(), read(picture)) == ([], before)
