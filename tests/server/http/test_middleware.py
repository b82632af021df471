"""Other web sites cannot drive a local table, and nobody can flood it."""

import pytest
from fastapi.testclient import TestClient
from starlette.exceptions import HTTPException
from starlette.websockets import WebSocketDisconnect
from support.furnished import bearer
from support.saves import vitals

from omnitable.server.app import create_app
from omnitable.server.http import rate_limits

PUBLIC = "https://table.example.org"
HURT = {"text": "gm: damage b 1"}


@pytest.mark.parametrize(
    "host", ["127.0.0.1:2183", "localhost:2183", "[::1]:80", "192.168.1.20:2183", "Anns-PC.local"]
)
def test_its_own_page_is_answered_under_any_local_name(gm, url, host):
    headers = {"Host": host, "Origin": f"http://{host.lower()}"}
    assert gm.post(f"{url}/commands", json=HURT, headers=headers).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Host": "127.0.0.1:2183", "Origin": "http://127.0.0.1:8000"},
        {"Host": "rebound.example:2183", "Origin": "http://rebound.example:2183"},
        {"Host": "127.0.0.1.rebound.example"},
        {"Host": "rebound.example", "X-Forwarded-Host": "localhost"},
    ],
    ids=str,
)
def test_another_site_is_refused_even_with_the_key(gm, url, headers):
    answer = gm.post(f"{url}/commands", json=HURT, headers=headers)
    assert answer.status_code == 403
    assert "--public-url" in answer.json()["reason"]
    assert gm.get("/", headers=headers).status_code == 403
    with pytest.raises(WebSocketDisconnect), gm.websocket_connect(f"{url}/live", headers=headers):
        pass
    assert vitals(gm, url) == 60


@pytest.mark.parametrize("host", ["table.example.org", "127.0.0.1:2183"])
def test_a_named_proxy_is_answered_whether_or_not_it_keeps_the_host(gm, url, host):
    proxied = TestClient(create_app(gm.app.state.host, PUBLIC), headers=bearer("gm-key"))
    assert proxied.get(url, headers={"Host": host, "Origin": PUBLIC}).status_code == 200
    assert proxied.get(url, headers={"Host": host, "Origin": f"{PUBLIC}.ru"}).status_code == 403


@pytest.mark.parametrize("path", ["/", "/api/health", "/api/nothing"])
def test_every_answer_keeps_out_foreign_scripts_and_frames(gm, path):
    headers = gm.get(path).headers
    policy = dict(each.split(" ", 1) for each in headers["Content-Security-Policy"].split("; "))
    assert policy.get("script-src", policy["default-src"]) == "'self'"
    assert policy["frame-ancestors"] == "'none'"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Access-Control-Allow-Origin" not in headers


def test_a_key_past_its_rate_is_told_to_wait_and_others_play_on(gm, url, monkeypatch):
    player = bearer(gm.post(f"{url}/seats", json={"name": "Sam"}).json()["key"])
    monkeypatch.setattr(rate_limits, "MOST_REQUESTS", 5)
    answers = [gm.get(url, headers=player) for _ in range(6)]
    assert [each.status_code for each in answers] == [200] * 5 + [429]
    assert 0 < int(answers[-1].headers["Retry-After"]) <= 61
    assert gm.get(url).status_code == 200


def test_a_socket_that_floods_is_closed(gm, url, monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_REQUESTS", 5)
    with gm.websocket_connect(f"{url}/live") as socket:
        for _ in range(6):
            socket.send_text("gm-key")
        while (message := socket.receive())["type"] != "websocket.close":
            pass
    assert message["code"] == 4429


def test_a_guesser_is_shut_out_but_those_at_the_table_are_not(gm, url):
    unused = gm.post(f"{url}/seats", json={"name": "Sam"}).json()["key"]
    statuses = [gm.get(url, headers=bearer(f"guess-{n}")).status_code for n in range(61)]
    assert statuses == [401] * 60 + [429]
    assert gm.get(url, headers=bearer(unused)).status_code == 429
    assert gm.get(url).status_code == 200


def test_counts_start_again_after_a_minute():
    now = 0
    counts = rate_limits.RateLimits(lambda: now)
    for _ in range(12_000):
        counts.count("phone", "key")
    with pytest.raises(HTTPException, match="12,000 requests a minute"):
        counts.count("phone", "key")
    now = 60
    counts.count("phone", "key")
