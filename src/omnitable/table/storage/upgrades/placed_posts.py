"""Format 1 kept chat apart from the log. Format 2 gives each post its place among the entries.

Entries had no times, and a campaign only that of its last command. What was said since then goes
after the log, and all else before it, so that the fight in hand still reads without a break.
"""

import json
import sqlite3
from contextlib import suppress

from omnitable.table.storage.upgrades.rewriting import DAMAGE

_TABLE = """
CREATE TABLE posts (
    campaign TEXT NOT NULL REFERENCES campaigns, number INTEGER NOT NULL, id TEXT NOT NULL,
    follows INTEGER NOT NULL, follows_told INTEGER NOT NULL, aside TEXT, change INTEGER NOT NULL,
    post TEXT NOT NULL, PRIMARY KEY (campaign, number));
CREATE INDEX post_ids ON posts (campaign, id);
CREATE INDEX asides ON posts (campaign, number, aside) WHERE aside IS NOT NULL;
CREATE INDEX post_changes ON posts (campaign, change);
CREATE INDEX post_places ON posts (campaign, follows, number);
CREATE INDEX post_places_told ON posts (campaign, follows_told, number)
"""
_TO_THE_SECOND = len("2026-01-01T00:00:00")


def step(db: sqlite3.Connection) -> None:
    for statement in _TABLE.split(";"):
        db.execute(statement)
    for campaign, record in db.execute("SELECT id, record FROM campaigns").fetchall():
        played = ""
        with suppress(*DAMAGE):
            played = json.loads(record)["played"][:_TO_THE_SECOND]
        _place_chat(db, campaign, played)


def _place_chat(db: sqlite3.Connection, campaign: str, played: str) -> None:
    ends = "SELECT ifnull(max(number), 0), ifnull(max(told_number), 0) FROM entries"
    end = db.execute(f"{ends} WHERE campaign = ?", (campaign,)).fetchone()
    chat = "FROM shelves WHERE kind = 'chat' AND campaign = ?"
    rows = db.execute(f"SELECT document {chat} ORDER BY id", (campaign,)).fetchall()
    place = 0, 0
    for number, (document,) in enumerate(rows, 1):
        id, aside = "", "gm"  # one that cannot be read may have been a whisper
        with suppress(*DAMAGE):
            said = json.loads(document)
            place = end if said["at"] >= played else place
            id, aside = str(said["id"]), said["aside"] and str(said["aside"])
        row = campaign, number, id, *place, aside, number, document
        db.execute("INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
    db.execute(f"DELETE {chat}", (campaign,))
