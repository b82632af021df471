"""Format 1 was a chain of fights. Each becomes a scene, as it was when the party went on.

Those who stayed behind dying had left the party. They lie there, and are of it again only once the
table turns to their scene.
"""

import json
import sqlite3
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from omnitable.engine.combat.arrivals import unused
from omnitable.engine.text.names import as_id
from omnitable.table.storage.upgrades.rewriting import DAMAGE, OPENS_A_FIGHT

Json = dict[str, Any]


class _Opening(NamedTuple):
    """What the step that began a fight settles for its scene."""

    id: str
    entry: list[list[int]]


def step(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE steps ADD COLUMN scene TEXT NOT NULL DEFAULT ''")
    for id, record in db.execute("SELECT id, record FROM campaigns").fetchall():
        campaign = _Campaign(db, id)
        query = f"""SELECT number, back, {OPENS_A_FIGHT} FROM steps
                    WHERE campaign = ? ORDER BY number"""
        for number, back, opens in db.execute(query, (id,)).fetchall():
            with suppress(*DAMAGE):
                campaign.convert_step(number, back, opens)
        with suppress(*DAMAGE):
            campaign.convert_record(json.loads(record))


class _Campaign:
    def __init__(self, db: sqlite3.Connection, id: str) -> None:
        self._db, self._id = db, id
        self._openings: dict[int, _Opening] = {}  # that of each step's fight
        self._taken: set[str] = set()  # by undone fights too, whose entries are still in the log
        self._stragglers: dict[str, Json] = {}  # by digest, the scenes with such a one in them
        self._part = lru_cache(256)(self._read_part)
        self._with_entry = lru_cache(4)(self._add_entry)

    def convert_step(self, number: int, back: int | None, opens: bool) -> None:
        if back and not opens:  # first, so that a damaged step spoils only itself
            self._openings[number] = self._openings[back]
        fight, before = self._saved(number), self._state_before(back)
        if opens or not back:
            id = unused(as_id(self._part(fight["scene"])["name"]) or "scene", self._taken)
            entry = [each["at"] for each in self._party(fight) if each["at"]]
            self._taken.add(id)
            self._openings[number] = _Opening(id, entry)
        opening, party = self._openings[number], self._party(fight)
        sheets = (self._part(each["sheet"])["id"] for each in fight["creatures"])
        scenes = dict(zip(*self._part(before["scenes"]), strict=True)) if "scenes" in before else {}
        for digest in filter(self._stragglers.get, list(scenes.values())):
            scenes |= self._left(self._stragglers[digest], party)  # the GM may have brought one in
        if opens and "fight" in before:
            scenes |= self._left(before["fight"], party)
        scenes[opening.id] = None
        played = {*before["played"], *(id for id in sheets if id.startswith("character-"))}
        state = {
            "fight": self._as_scene(fight, opening),
            "scenes": self._keep([list(scenes), list(scenes.values())]),
            "peopled": [],
            "followed": opening.id,
            "bench": [],
            "party_order": [],
            "played": sorted(played),
        }
        self._db.execute(
            "UPDATE steps SET fight = ?, scene = ? WHERE campaign = ? AND number = ?",
            (json.dumps(state), opening.id, self._id, number),
        )

    def convert_record(self, record: Json) -> None:
        """An open pause, and the called checks, belong to the fight that was being played."""
        opening = self._openings[record["step"]]
        self._db.execute(
            """UPDATE shelves SET document = json_set(document, '$.scene', ?)
               WHERE kind = 'calls' AND campaign = ? AND json_valid(document)""",
            (opening.id, self._id),
        )
        if pause := record["pause"]:
            pause["fight"] = self._as_scene(pause["fight"], opening)
            query = "UPDATE campaigns SET record = ? WHERE id = ?"
            self._db.execute(query, (json.dumps(record), self._id))

    def _state_before(self, back: int | None) -> Json:
        """That of the latest earlier step which could be read."""
        while back:
            with suppress(*DAMAGE):
                if "scenes" in (state := self._saved(back)):
                    return state
            query = "SELECT back FROM steps WHERE campaign = ? AND number = ? AND back < number"
            [back] = self._db.execute(query, (self._id, back)).fetchone() or [None]
        return {"played": []}

    def _as_scene(self, fight: Json, opening: _Opening) -> Json:
        scene = self._with_entry(fight["scene"], json.dumps(opening.entry))
        kept = {key: value for key, value in fight.items() if key != "ended"}
        return {"id": opening.id} | kept | {"scene": scene, "exploring": fight["ended"]}

    def _left(self, left: Json, party: list[Json]) -> dict[str, str]:
        """A scene off the table, without those who are in the party now, or their summons."""
        went_on = set(map(self._identity, party))
        gone = [
            each
            for each in self._party(left)
            if "dead" not in each["effects"]
            and (self._identity(each) in went_on or "summoned" in each["effects"])
        ]
        creatures = [each for each in left["creatures"] if each not in gone]
        left = left | {"creatures": creatures, "order": [], "turn": None}
        digest = self._keep(left)
        if any("dead" not in each["effects"] for each in self._party(left)):
            self._stragglers[digest] = left
        return {left["id"]: digest}

    def _identity(self, creature: Json) -> tuple[str, str]:
        """Not its id, which may have been taken in the next fight."""
        sheet = self._part(creature["sheet"])["id"]
        return sheet, "" if sheet.startswith("character-") else creature["name"]

    def _party(self, fight: Json) -> list[Json]:
        party = self._part(fight["scene"])["party"]
        return [each for each in fight["creatures"] if each["team"] == party]

    def _add_entry(self, scene: str, entry: str) -> str:
        return self._keep(self._part(scene) | {"entry": json.loads(entry)})

    def _saved(self, number: int) -> Json:
        query = "SELECT fight FROM steps WHERE campaign = ? AND number = ?"
        return dict(json.loads(self._db.execute(query, (self._id, number)).fetchone()[0]))

    def _read_part(self, digest: str) -> Any:
        [part] = self._db.execute("SELECT part FROM parts WHERE digest = ?", (digest,)).fetchone()
        return json.loads(part)

    def _keep(self, part: object) -> str:
        text = json.dumps(part)
        digest = sha256(text.encode()).hexdigest()[:24]
        self._db.execute("INSERT OR IGNORE INTO parts VALUES (?, ?)", (digest, text))
        return digest
