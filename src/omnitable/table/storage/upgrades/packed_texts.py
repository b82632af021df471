"""Format 1 kept every step, entry and part whole. Format 2 keeps what is new in each."""

import sqlite3

from omnitable.table.storage.texts import Texts

# For each table, its new columns, and what fills them from the old.
_TABLES = {
    "steps": (
        """(campaign TEXT NOT NULL REFERENCES campaigns, number INTEGER NOT NULL, back INTEGER,
            lines TEXT NOT NULL, state INTEGER NOT NULL REFERENCES texts, undone INTEGER NOT NULL,
            scene TEXT NOT NULL, PRIMARY KEY (campaign, number))""",
        "campaign, number, back, lines, packed(fight, campaign), undone, scene",
    ),
    "entries": (
        """(campaign TEXT NOT NULL REFERENCES campaigns, number INTEGER NOT NULL, step INTEGER,
            entry INTEGER NOT NULL REFERENCES texts, told_number INTEGER,
            told INTEGER REFERENCES texts, PRIMARY KEY (campaign, number))""",
        "campaign, number, step, packed(entry, campaign), told_number, packed(told, campaign)",
    ),
    "parts": (
        "(digest TEXT PRIMARY KEY, part INTEGER NOT NULL REFERENCES texts)",
        "digest, packed(part, '')",
    ),
    "requests": (
        """(campaign TEXT NOT NULL REFERENCES campaigns, id TEXT NOT NULL,
            PRIMARY KEY (campaign, id)) WITHOUT ROWID""",
        "campaign, id",
    ),
}


def step(db: sqlite3.Connection) -> None:
    db.execute("CREATE TABLE texts (id INTEGER PRIMARY KEY, base INTEGER, packed BLOB NOT NULL)")
    texts = Texts(db)
    db.create_function(
        "packed", 2, lambda text, owner: None if text is None else texts.put(str(text), owner)
    )
    for table, (columns, values) in _TABLES.items():
        db.execute(f"ALTER TABLE {table} RENAME TO old")
        db.execute(f"CREATE TABLE {table} {columns}")
        db.execute(f"INSERT INTO {table} SELECT {values} FROM old ORDER BY rowid")
        db.execute("DROP TABLE old")
    db.execute("CREATE UNIQUE INDEX told ON entries (campaign, told_number)")
    db.create_function("packed", 2, None)
