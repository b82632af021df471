"""Nothing sent to the server makes it read or write a path of the sender's choosing."""

import json

import pytest
from fastapi.testclient import TestClient
from support.characters import VEGA
from support.firefight import FIREFIGHT
from support.saves import played
from support.stage import merged

from omnitable.server import app

MAP = {"resolution": {"map_size": {"x": 12, "y": 3}, "pixels_per_grid": 10}}


@pytest.mark.parametrize("names", ["a map", "a character"])
def test_no_route_follows_the_paths_in_an_encounter(gm, url, omnitable, tmp_path, names):
    (named := tmp_path / "named.json").write_text(json.dumps(MAP if names == "a map" else VEGA))
    changes = {
        "a map": {"map": {"grid": None, "File": str(named)}},
        "a character": {"combatants": {"b": {"Character": str(named)}}},
    }
    encounter = merged(FIREFIGHT, changes[names])
    (tmp_path / "bay.json").write_text(text := json.dumps(encounter))
    assert omnitable("play", tmp_path / "bay.json").status == 0

    played(gm, url, "gm: end-combat")
    file = {"name": str(tmp_path / "bay.json")[-80:], "text": text}
    for path, body in {
        "/api/campaigns": encounter,
        f"{url}/fights": encounter,
        "/api/simulations": {"encounter": encounter},
        "/api/encounter-files": file,
        "/api/library": encounter,
        "/api/library/files": file,
    }.items():
        answer = gm.post(path, json=body)
        if path.startswith("/api/library") and answer.is_success:  # it keeps unfinished ones
            answer = gm.get(f"/api/library/{answer.json()['id']}/encounter")
        assert answer.is_client_error and "command line" in answer.json()["reason"], path


@pytest.mark.parametrize("way", ["/%2e%2e/", "/..%2f", "/..%5c", "/api/encounters/ute/..%2f"])
def test_no_address_leads_out_of_the_clients_folder(gm, tmp_path, monkeypatch, way):
    (client := tmp_path / "client").mkdir()
    (client / "index.html").write_text("Ours")
    (tmp_path / "gm-key").write_text("Secret")
    monkeypatch.setattr(app, "CLIENT", client)
    browser = TestClient(app.create_app(gm.app.state.host), headers=gm.headers)
    assert browser.get("/").text == "Ours"
    assert browser.get(f"{way}gm-key").status_code == 404
