import time
from multiprocessing import active_children

from fastapi.testclient import TestClient
from support.firefight import FIREFIGHT

from omnitable.server.app import create_app
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store

AMBUSH = {
    "rules": "action-points",
    "combatants": {
        "okoro": {"template": "okoro", "team": "squad"},
        "bait": {"team": "foes", "vitals": 1},
    },
    "triggers": [{"when": {"round": 1}, "do": ["gm: add brute"]}],
}
PACK = 'name = "Mine"\nrules = "action-points"\n[enemies.brute]\nvitals = 1'


def finished(gm, path, question):
    view = gm.post(f"/api/simulations{path}", json=question).raise_for_status().json()
    while view["state"] == "running":
        time.sleep(0.02)
        view = gm.get(f"/api/simulations/{view['id']}").json()
    assert view["state"] == "done", view["reason"]
    return view


def test_a_run_stops_by_itself_plays_on_and_takes_homebrew_as_it_now_is(gm):
    pack = gm.post("/api/pack-files", json={"name": "mine.toml", "text": PACK}).json()["id"]
    easy = finished(gm, "", {"encounter": AMBUSH, "fights": "auto"})
    assert (easy["played"], easy["why_stopped"]) == (100, "More would hardly change the verdict.")
    more = finished(gm, f"/{easy['id']}/more", {"fights": 110})
    assert (more["played"], more["seed"], more["why_stopped"]) == (110, easy["seed"], None)
    assert gm.post(f"/api/simulations/{more['id']}/more", json={"fights": 5}).status_code == 409

    campaign = gm.post("/api/campaigns", json=AMBUSH).json()["id"]
    for id in ("brute", "newcomer"):
        entry = {"id": id, "table": {"name": id.title(), "vitals": 90_000}}
        gm.post(f"/api/packs/{pack}/entries/enemies", json=entry).raise_for_status()
    for subject in ({"encounter": AMBUSH}, {"campaign": campaign, "vary": "newcomer.count=1"}):
        assert finished(gm, "", subject | {"fights": 1})["reports"][0]["chance"] == 0


def test_prepared_workers_go_with_the_table():
    others = set(active_children())
    app = create_app(Host(Store(), "gm-key"))
    with TestClient(app, headers={"Authorization": "Bearer gm-key"}) as gm:
        assert gm.post("/api/simulations/workers", json={"rules": "chess"}).status_code == 422
        assert set(active_children()) <= others
        gm.post("/api/simulations/workers", json={"rules": FIREFIGHT["rules"]}).raise_for_status()
        assert (ours := set(active_children()) - others)
    assert not any(each.is_alive() for each in ours)
