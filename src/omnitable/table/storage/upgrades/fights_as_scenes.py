"""Format 1 was a chain of fights. Each becomes a scene, as it was when the party went on."""

import json
import sqlite3
from contextlib import suppress
from hashlib import sha256
from typing import Any

from omnitable.engine.combat.arrivals import unused
from omnitable.engine.text.names import as_id

Json = dict[str, Any]

_STEPS = """CREATE TABLE steps (
    campaign TEXT NOT NULL REFERENCES campaigns, number INTEGER NOT NULL,
    back INTEGER, lines TEXT NOT NULL, state TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0,
    scene TEXT NOT NULL, PRIMARY KEY (campaign, number))"""
_DAMAGE = (AttributeError, LookupError, TypeError, ValueError)


def step(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE steps RENAME TO fights")
    db.execute(_STEPS)
    for campaign, record in db.execute("SELECT id, record FROM campaigns").fetchall():
        _convert_steps(db, campaign)
        with suppress(*_DAMAGE):  # as in `rewriting`
            _follow_record(db, campaign, json.loads(record))
    db.execute("DROP TABLE fights")


def _convert_steps(db: sqlite3.Connection, campaign: str) -> None:
    ids: dict[int, str] = {}  # by the step at which each fight opened
    earlier: dict[int, Json] = {}
    query = """SELECT number, back, lines, fight, undone, opening FROM fights
               WHERE campaign = ? ORDER BY number"""
    for number, back, lines, text, undone, opening in db.execute(query, (campaign,)):
        with suppress(*_DAMAGE):
            fight = json.loads(text)
            if opening not in ids:
                name = _part(db, fight["scene"])["name"]
                earlier[opening] = _left_behind(db, campaign, back) if back else {}
                ids[opening] = unused(as_id(name) or "scene", ids.values())
            text = json.dumps(_state(fight, ids[opening], earlier[opening]))
        row = campaign, number, back, lines, text, undone, ids.get(opening, "")
        db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def _state(fight: Json, id: str, earlier: Json) -> Json:
    others = {"peopled": [], "followed": id, "bench": [], "party_order": []}
    return {"fight": _as_scene(fight, id), "scenes": earlier | {id: None}, **others}


def _as_scene(fight: Json, id: str) -> Json:
    ended = fight.pop("ended")
    return fight | {"id": id, "exploring": ended}


def _left_behind(db: sqlite3.Connection, campaign: str, back: int) -> Json:
    """The scenes before the one that has just opened. The last loses those who went on."""
    query = "SELECT state FROM steps WHERE campaign = ? AND number = ?"
    state = json.loads(db.execute(query, (campaign, back)).fetchone()[0])
    fight = state["fight"]
    party = _part(db, fight["scene"])["party"]
    dead = [each for each in fight["creatures"] if "dead" in each["effects"]]
    fight["creatures"] = [e for e in fight["creatures"] if e["team"] != party or e in dead]
    fight["order"] = []
    part = json.dumps(fight)
    digest = sha256(part.encode()).hexdigest()[:24]
    db.execute("INSERT OR IGNORE INTO parts VALUES (?, ?)", (digest, part))
    return dict(state["scenes"] | {fight["id"]: digest})


def _follow_record(db: sqlite3.Connection, campaign: str, record: Json) -> None:
    """An open pause, and the called checks, belong to the fight that was being played."""
    query = "SELECT scene FROM steps WHERE campaign = ? AND number = ?"
    [id] = db.execute(query, (campaign, record["step"])).fetchone()
    db.execute(
        """UPDATE shelves SET document = json_set(document, '$.scene', ?)
           WHERE kind = 'calls' AND campaign = ? AND json_valid(document)""",
        (id, campaign),
    )
    if pause := record["pause"]:
        pause["fight"] = _as_scene(pause["fight"], id)
        db.execute("UPDATE campaigns SET record = ? WHERE id = ?", (json.dumps(record), campaign))


def _part(db: sqlite3.Connection, digest: str) -> Json:
    return dict(
        json.loads(db.execute("SELECT part FROM parts WHERE digest = ?", (digest,)).fetchone()[0])
    )
