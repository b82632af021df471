"""A mission or an encounter that is open in the editor, as the client would hold it."""

import tomllib

from fastapi.testclient import TestClient

from omnitable.server.app import create_app
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store

COLD_STORAGE = tomllib.loads("""
name = "Cold Storage"
rules = "polyhedron"
briefing = "Find the doctor."
squad.vega = { name = "Commander Vega", hp = 30 }
squad.tali = { hp = 20 }
enemies.chief = { name = "The chief", hp = 12 }
handouts.log = { title = "The doctor’s log", text = "Day 3: {cold}." }

[scenes.dock]
name = "The dock"
start = "exploring"
entry = ["A1:A2"]
map.grid = "....\\n...."
triggers = [{ name = "Lift", when = { enters = "D1" }, do = ["gm: show log", "gm: go lab"] }]

[scenes.lab]
name = "The lab"
order = ["Commander Vega", "boss", "tali"]
combatants.boss = { template = "chief", team = "mercs" }
triggers = [{ name = "Man down", when = { down = "tali" }, do = ["gm: narrate She falls."] }]
""")


def another_table(gm):
    return TestClient(create_app(Host(Store(), "gm-key")), str(gm.base_url), headers=gm.headers)


class OpenMission:
    def __init__(self, gm, document=COLD_STORAGE, **query):
        added = gm.post("/api/library", json=document, params=query)
        assert added.status_code == 200, added.text
        self.gm, self.id = gm, added.json()["id"]
        self.url = f"/api/library/{self.id}"
        opened = gm.get(self.url).json()
        self.draft, self.revision = opened["draft"], opened["revision"]

    def scene(self, id):
        return next(each["draft"] for each in self.draft["scenes"] if each["id"] == id)

    def put(self):
        return self.gm.put(self.url, json={"draft": self.draft, "revision": self.revision})

    def save(self):
        """Gives the problems of each scene that has any."""
        saved = self.put().raise_for_status().json()
        self.revision = saved["revision"]
        scenes = saved["review"]["scenes"].items()
        return {id: each["problems"] for id, each in scenes if each["problems"]}

    def add(self, encounter):
        asked = {"draft": self.draft, "encounter": encounter}
        if (answer := self.gm.post("/api/library/scenes", json=asked)).is_success:
            self.draft = answer.json()
        return answer

    def get(self, part, **query):
        return self.gm.get(f"{self.url}/{part}", params=query).raise_for_status().json()
