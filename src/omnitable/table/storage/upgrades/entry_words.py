"""Format 2 keeps each entry's words beside its packed facts, so that the log can be searched."""

import json
import sqlite3
from contextlib import suppress

from omnitable.engine.text.searching import searchable
from omnitable.table.storage.texts import Texts
from omnitable.table.storage.upgrades.rewriting import DAMAGE

_COLUMNS = """
ALTER TABLE entries ADD words TEXT NOT NULL DEFAULT '';
ALTER TABLE entries ADD told_words TEXT;
ALTER TABLE entries ADD narration INTEGER NOT NULL DEFAULT 0;
CREATE INDEX narration ON entries (campaign, number) WHERE narration;
CREATE INDEX narration_told ON entries (campaign, told_number) WHERE narration
"""


def step(db: sqlite3.Connection) -> None:
    for statement in _COLUMNS.split(";"):
        db.execute(statement)
    texts = Texts(db)

    def words(text: int | None) -> str | None:
        return searchable(json.loads(texts.get(text))["entry"]["text"]) if text else None

    for row, entry, told in db.execute("SELECT rowid, entry, told FROM entries").fetchall():
        with suppress(*DAMAGE):
            query = "UPDATE entries SET words = ?, told_words = ? WHERE rowid = ?"
            db.execute(query, (words(entry), words(told), row))
