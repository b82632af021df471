"""Every route and the socket, with every kind of key. A new route fails until it is listed here."""

import re
from contextlib import closing

import pytest
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient
from starlette.routing import Mount, WebSocketRoute
from starlette.websockets import WebSocketDisconnect
from support.furnished import Furnished, bearer
from support.saves import started

from omnitable.server.app import create_app
from omnitable.server.live.subscriptions import FEEDS
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store

STRANGERS = {"no key", "a wrong key", "a revoked key", "a removed seat"}
GM = {"the GM"}
KEEPER = GM | {"the player"}  # whose creature or character it is
PLAYERS = KEEPER | {"a fellow player"}
SEATED = PLAYERS | {"a watcher"}
ANY_PLAYER = PLAYERS | {"another campaign’s"}
ANY_KEY = SEATED | ANY_PLAYER
ANYONE = ANY_KEY | STRANGERS

# Who may use each route, and a request that would get as far as the check. ~ is one campaign.
ROUTES = {
    "GET /openapi.json": ANYONE,
    "GET /health": ANYONE,
    "GET /kept-key": ANYONE,
    "PUT /kept-key": ANY_KEY,
    "GET /me": ANY_KEY,
    "GET /compendium": ANY_KEY,
    "GET /compendium/{rules}": ANY_KEY,
    "GET /pictures/{picture}": ANY_KEY,
    "GET /characters": ANY_PLAYER,
    "POST /characters": ANY_PLAYER,
    "GET /memberships": PLAYERS,
    "GET /characters/{id}": KEEPER,
    "GET /characters/{id}/version": KEEPER,
    "PATCH /characters/{id}": KEEPER,
    "POST /characters/{id}/edits": KEEPER,
    "POST /characters/{id}/rolls": KEEPER,
    "POST /characters/{id}/{action}": KEEPER,
    "GET /characters/{id}/file": KEEPER,
    "PUT ~/characters/{character}": KEEPER,
    "POST ~/commands": KEEPER,
    "POST ~/calls/{call}/rolls": KEEPER,
    "POST ~/odds": KEEPER,
    "PATCH ~/answers/{who}": KEEPER,
    "POST ~/portraits": KEEPER,
    "POST ~/previews": KEEPER,
    "POST ~/chat": PLAYERS,
    "PATCH ~/chat/{post}": PLAYERS,
    "POST ~/pings": PLAYERS,
    "PUT ~/notes/{note}": PLAYERS,
    "GET ~": SEATED,
    "SOCKET ~/live": SEATED,
    "GET ~/checks": SEATED,
    "GET ~/completions": SEATED,
    "GET ~/log": SEATED,
    "GET ~/seats": SEATED,
    "GET ~/story": SEATED,
    "GET ~/story/items": SEATED,
    "GET ~/story/search": SEATED,
    "PUT ~/story/read": SEATED,
    "GET ~/chat": SEATED,
    "GET ~/chat/transcript": SEATED,
    "GET ~/measure": SEATED,
    "GET ~/calls": SEATED,
    "GET ~/answers": SEATED,
    "GET ~/awaited": SEATED,
    "GET ~/party": SEATED,
    "GET ~/notes": SEATED,
    "GET ~/handouts": SEATED,
    "GET ~/picture/{column}/{row}": SEATED,
    "GET ~/sounds/{sound}": SEATED,
    "GET ~/discord": SEATED,
    "PUT ~/discord/users/{seat}": GM,  # and that seat
    "PATCH ~/discord": GM,
    "PUT ~/discord/webhook": GM,
    "DELETE ~/discord/webhook": GM,
    "POST ~/discord/tests": GM,
    "POST ~/discord/retries": GM,
    "DELETE ~/discord/outbox": GM,
    "GET /games": GM,
    "GET /missing-games": GM,
    "GET /encounters/{rules}/{name}": GM,
    "POST /encounter-files": GM,
    "GET /library": GM,
    "POST /library": GM,
    "POST /library/files": GM,
    "POST /library/scenes": GM,
    "POST /library/map-review": GM,
    "POST /trials": GM,
    "DELETE /trials/{trial}": GM,
    "GET /library/{id}": GM,
    "PUT /library/{id}": GM,
    "PATCH /library/{id}": GM,
    "POST /library/{id}/copies": GM,
    "GET /library/{id}/encounter": GM,
    "GET /library/{id}/file": GM,
    "GET /library/{id}/palette": GM,
    "POST /library/{id}/sheets": GM,
    "POST /maps": GM,
    "POST /pictures": GM,
    "GET /packs": GM,
    "POST /packs": GM,
    "POST /pack-files": GM,
    "GET /pack-schemas/{rules}": GM,
    "GET /packs/{id}": GM,
    "PATCH /packs/{id}": GM,
    "GET /packs/{id}/file": GM,
    "GET /packs/{id}/forms/{kind}": GM,
    "POST /packs/{id}/previews/{kind}": GM,
    "POST /packs/{id}/entries/{kind}": GM,
    "DELETE /packs/{id}/entries/{kind}/{entry}": GM,
    "GET /packs/{id}/rows/{kind}": GM,
    "POST /packs/{id}/rows/{kind}": GM,
    "POST /character-files": GM,
    "POST /characters/{id}/copies": GM,
    "GET /campaigns": GM,
    "POST /campaigns": GM,
    "POST /archives": GM,
    "GET /progress/{name}": GM,
    "GET ~/archive": GM,
    "PATCH ~": GM,
    "DELETE ~": GM,
    "POST ~/fights": GM,
    "GET ~/scenes": GM,
    "POST ~/scenes": GM,
    "PATCH ~/scenes/{scene}": GM,
    "DELETE ~/scenes/{scene}": GM,
    "GET ~/scenes/{scene}/sketch": GM,
    "PUT ~/scenes/{scene}/sound": GM,
    "DELETE ~/scenes/{scene}/sound": GM,
    "GET ~/suggestion": GM,
    "POST ~/seats": GM,
    "POST ~/party-seats": GM,
    "PATCH ~/seats/{seat}": GM,
    "DELETE ~/seats/{seat}": GM,
    "GET ~/seats/{seat}/link": GM,
    "POST ~/seats/{seat}/link": GM,
    "POST ~/calls": GM,
    "DELETE ~/calls/{call}": GM,
    "GET ~/loot": GM,
    "GET ~/recap": GM,
    "POST ~/recap": GM,
    "POST ~/loot": GM,
    "POST ~/levels": GM,
    "POST ~/stash": GM,
    "POST ~/transfers": PLAYERS,
    "POST ~/looting": PLAYERS,
    "GET ~/ready-made": PLAYERS,
    "POST ~/ready-made": PLAYERS,
    "POST ~/handouts": GM,
    "PATCH ~/handouts/{handout}": GM,
    "DELETE ~/handouts/{handout}": GM,
    "POST /simulations": GM,
    "POST /simulations/workers": GM,
    "POST /simulations/{id}/more": GM,
    "GET /simulations/{id}": GM,
    "DELETE /simulations/{id}": GM,
    "GET /simulations/{id}/csv": GM,
    "GET /simulations/{id}/replay": GM,
}


def body_for(route, ours):
    """Where the check is made on what the body says. Any other route is sent an empty table."""
    return {
        "POST /characters": {"rules": "polyhedron"},
        "POST ~/portraits": {"who": ours.hero, "picture": ""},
        "POST ~/commands": {"text": f"{ours.hero}: end"},
        "PUT ~/discord/users/{seat}": {"user": ""},
        "POST ~/previews": {"text": f"{ours.hero}: end"},
        "POST ~/odds": {"lines": [f"{ours.hero}: attack guard"]},
        "POST ~/calls/{call}/rolls": {"who": ours.hero},
    }.get(route, {})


def routes_of(app):
    for each in iter_route_contexts(app.routes):
        if isinstance(each.original_route, Mount):
            assert each.path == "", "Only the client’s own files are served without a key."
            continue
        path = each.path.removeprefix("/api").replace("/campaigns/{id}", "~")
        is_socket = isinstance(each.original_route, WebSocketRoute)
        for method in ["SOCKET"] if is_socket else sorted(each.methods - {"HEAD"}):
            yield f"{method} {path}"


class Walk:
    def __init__(self, client):
        self.client, self.ours = client, Furnished(client)
        url, other = self.ours.url, started(client, encounter=self.ours.encounter)
        fellow, revoked, removed, self.spare = (self._seat(url) for _ in range(4))
        self.keys = {
            "no key": "",
            "a wrong key": "gm-key2",
            "a revoked key": revoked["key"],
            "a removed seat": removed["key"],
            "another campaign’s": self._seat(other)["key"],
            "a watcher": self.ours.watcher["key"],
            "a fellow player": fellow["key"],
            "the player": self.ours.player["key"],
            "the GM": "gm-key",
        }
        for key in (revoked["key"], removed["key"]):
            assert client.get(url, headers=bearer(key)).status_code == 200
        client.post(f"{url}/seats/{revoked['id']}/link")
        client.delete(f"{url}/seats/{removed['id']}")
        client.headers.pop("Authorization")

    def status(self, route, who, eyes=""):
        method, path = self._filled(route)
        if method == "SOCKET":
            return self._socket(f"{path}?eyes={eyes}", self.keys[who])
        headers = (bearer(self.keys[who]) if self.keys[who] else {}) | {"Omnitable-Eyes": eyes}
        body, query = body_for(route, self.ours), {"campaign": self.ours.id}
        answer = self.client.request(method, path, json=body, params=query, headers=headers)
        return answer.status_code

    @property
    def changes(self):
        return self.client.app.state.host.store.read("SELECT total_changes()")

    def _seat(self, url):
        return self.client.post(f"{url}/seats", json={"name": "Sam"}).json()

    def _filled(self, route):
        method, path = route.replace("~", "/campaigns/{id}").replace(" ", " /api").split()
        names = self.ours.in_place_of(path, dict.fromkeys(re.findall(r"{(\w+)}", path), "redo"))
        return method, path.format_map(names | {"who": self.ours.hero, "seat": self.spare["id"]})

    def _socket(self, path, key):
        """Once in, it says what a screen never would. Nothing that is said there is obeyed."""
        with self.client.websocket_connect(path) as socket:
            socket.send_text(key)
            for topic in FEEDS:
                socket.send_json({"topic": topic, "data": {"text": "gm: undo"}})
            socket.send_text("gm-key")
            socket.send_bytes(b"gm: undo")
            try:
                heard = dict(socket.receive_json().values() for _ in FEEDS)
            except WebSocketDisconnect as closed:
                return closed.code - 4000
        assert heard.keys() == FEEDS.keys()
        assert ("lurker" in str(heard)) == (key == "gm-key")
        return 200


@pytest.fixture
def walk():
    host = Host(Store(), "gm-key")
    with closing(host.store), TestClient(create_app(host), headers=bearer("gm-key")) as client:
        yield Walk(client)


def test_every_route_lets_in_those_whom_it_is_for_and_no_others(walk):
    routes = list(routes_of(walk.client.app))
    assert set(routes) ^ set(ROUTES) == set(), "Say in ROUTES who may use each route."

    assert walk.status("SOCKET ~/live", "the player") == 200  # how far it has read is now kept
    before, wrong = walk.changes, {}
    for route in routes:
        for who in ANYONE - ROUTES[route]:
            # Only the GM may borrow a seat's eyes, so asking for them must gain nothing.
            status = walk.status(route, who, eyes=f"{walk.ours.id}.{walk.ours.player['id']}")
            if status != (401 if who in STRANGERS else 403):
                wrong[route, who] = status
    assert walk.status("SOCKET ~/live", "the player") == 200
    assert (wrong, walk.changes) == ({}, before)

    for route in sorted(routes, key=lambda route: (route == "DELETE ~", "DELETE" in route)):
        for who in ROUTES[route]:
            if (status := walk.status(route, who)) in (401, 403):
                wrong[route, who] = status
    assert wrong == {}
