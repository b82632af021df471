import pytest
from starlette.websockets import WebSocketDisconnect
from support.firefight import FIREFIGHT
from support.sockets import next_on
from support.stage import merged

from omnitable.server.app import LARGEST_REQUEST
from omnitable.table.play.host import Host


def key(text):
    return {"Authorization": f"Bearer {text}"}


@pytest.fixture
def player(gm, url):
    return key(gm.post(f"{url}/seats", json={"name": "Sam", "combatants": ["a"]}).json()["key"])


def test_only_health_needs_no_key(gm, url):
    for path, methods in gm.get("/api/openapi.json").json()["paths"].items():
        for method in methods:
            answer = gm.request(method, path, headers=key("wrong"))
            if (method, path) == ("get", "/api/kept-key"):  # only what the browser itself has kept
                assert answer.json() == {"key": None}
            else:
                assert answer.status_code == (200 if path == "/api/health" else 401), path


def test_a_command_is_answered_with_the_view_and_applied_once(gm, url):
    for _ in range(2):
        answer = gm.post(f"{url}/commands", json={"text": "a: attack b dice=9,3,4", "id": "1"})
        assert answer.json()["combatants"]["b"]["values"]["vitals"] == 53
    assert gm.get(url).json() == answer.json()


def test_a_refusal_is_409_with_its_reason(gm, url):
    answer = gm.post(f"{url}/commands", json={"text": "b: prone", "id": "1"})
    assert (answer.status_code, answer.json()) == (409, {"reason": "It is not B’s turn, but A’s."})


def test_a_player_commands_only_their_own(gm, url, player):
    def send(text):
        return gm.post(f"{url}/commands", json={"text": text}, headers=player).status_code

    assert [send(text) for text in ("b: end", "gm: undo", "gm: heal a 1", "a: end")] == [
        403,
        403,
        403,
        200,
    ]
    assert gm.get(url, headers=player).json()["gm"] is None


def test_a_players_key_opens_one_campaign_and_none_of_the_gms_routes(gm, url, player):
    other = gm.post("/api/campaigns", json=FIREFIGHT).json()["id"]
    assert gm.get(f"/api/campaigns/{other}", headers=player).status_code == 403
    assert gm.post("/api/campaigns", json=FIREFIGHT, headers=player).status_code == 403
    assert gm.post(f"{url}/seats", json={"name": "Me"}, headers=player).status_code == 403
    assert gm.delete(url, headers=player).status_code == 403


def test_views_are_pushed(gm, url):
    with gm.websocket_connect(f"{url}/live") as socket:
        socket.send_text("gm-key")
        assert next_on(socket)["active"] == ["a"]
        gm.post(f"{url}/commands", json={"text": "a: end"})
        assert next_on(socket)["active"] == ["b"]


def test_a_socket_with_a_wrong_key_is_closed(gm, url):
    with (
        gm.websocket_connect(f"{url}/live") as socket,
        pytest.raises(WebSocketDisconnect) as closed,
    ):
        socket.send_text("wrong")
        socket.receive_json()
    assert closed.value.code == 4401


def test_a_deleted_campaign_can_be_brought_back(gm, url):
    gm.patch(url, json={"name": "Tuesdays"})
    gm.delete(url)
    assert gm.get(url).status_code == 404
    gm.patch(url, json={"deleted": False})
    assert gm.get(url).json()["name"] == "Tuesdays"


def test_a_bad_encounter_names_its_fault_and_makes_no_campaign(gm):
    answer = gm.post("/api/campaigns", json=merged(FIREFIGHT, {"combatants": {"b": {"vitlas": 1}}}))
    assert answer.status_code == 422
    assert "combatants.b" in answer.json()["reason"]
    assert gm.get("/api/campaigns").json() == []


def test_an_oversized_request_is_refused(gm):
    assert gm.post("/api/campaigns", content=b" " * (LARGEST_REQUEST + 1)).status_code == 413


def test_every_listed_encounter_starts_without_its_map(gm):
    for game in gm.get("/api/games").json():
        for encounter in game["encounters"] + game["missions"]:
            document = gm.get(f"/api/encounters/{encounter['id']}?map=false").json()
            id = gm.post("/api/campaigns", json=document).json()["id"]
            assert gm.get(f"/api/campaigns/{id}").json()["map"] is None


def test_the_gms_key_outlives_a_restart(tmp_path, monkeypatch):
    monkeypatch.delenv("OMNITABLE_GM_KEY", raising=False)
    first = Host.in_folder(tmp_path)
    first.store.close()
    again = Host.in_folder(tmp_path)
    again.store.close()
    assert len(first.gm_key) >= 32
    assert again.gm_key == first.gm_key


def test_a_damaged_campaign_is_named_and_hides_no_other(gm, url):
    store = gm.app.state.host.store
    store._db.execute("UPDATE steps SET state = '{}'")
    gm.app.state.host = Host(store, "gm-key")
    gm.post("/api/campaigns", json=FIREFIGHT)
    assert [each["round"] for each in gm.get("/api/campaigns").json()] == [1, 0]
    assert "damaged" in gm.get(url).json()["reason"]
