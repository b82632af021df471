"""The address in a player's link."""

from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import psutil
import pytest
from fastapi.testclient import TestClient

from omnitable.server.app import create_app

NETWORKS = {
    "lo": (AF_INET, "127.0.0.1"),
    "docker0": (AF_INET, "172.17.0.1"),
    "vboxnet0": (AF_INET, "192.168.56.1"),
    "eth0": (AF_INET, "10.0.0.7"),
    "eth1": (AF_INET, "169.254.3.4"),
    "eth2": (AF_INET6, "fe80::1"),
    "unplugged": (AF_INET, "192.168.0.2"),
    "wlan0": (AF_INET, "192.168.1.20"),
}


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    addresses = {n: [SimpleNamespace(family=f, address=a)] for n, (f, a) in NETWORKS.items()}
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in NETWORKS}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)


def invite(gm, url, public_url=None, lan_port=None):
    app = create_app(gm.app.state.host, public_url)
    app.state.lan_port = lan_port
    client = TestClient(app, "http://127.0.0.1:8000", headers=gm.headers)
    invitation = client.post(f"{url}/seats", json={"name": "Sam"}).json()
    return [link["address"] for link in invitation["links"]], invitation["reachable"]


def test_without_lan_the_gm_is_told_that_no_phone_can_use_the_link(gm, url):
    assert invite(gm, url) == (["http://127.0.0.1:8000/"], False)


def test_on_a_lan_the_wifi_comes_first_and_virtual_adapters_last(gm, url):
    hosts = ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]
    assert invite(gm, url, lan_port=8000) == ([f"http://{each}:8000" for each in hosts], True)


def test_a_public_address_comes_before_the_lans(gm, url):
    addresses, reachable = invite(gm, url, "https://table.example", 8000)
    assert addresses[:2] == ["https://table.example", "http://192.168.1.20:8000"]
    assert reachable
