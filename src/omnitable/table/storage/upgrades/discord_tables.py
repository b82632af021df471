"""Format 2 keeps each campaign's Discord channel and its outbox. No export holds either."""

import sqlite3

_TABLES = """
CREATE TABLE discord_channels (campaign TEXT PRIMARY KEY, channel TEXT NOT NULL);
CREATE TABLE discord_messages (
    number INTEGER PRIMARY KEY AUTOINCREMENT, campaign TEXT NOT NULL, author TEXT NOT NULL,
    text TEXT NOT NULL, struck TEXT NOT NULL, post TEXT, step INTEGER, mention TEXT,
    sent TEXT NOT NULL DEFAULT '', discord_id TEXT);
CREATE INDEX discord_outboxes ON discord_messages (campaign)
"""


def step(db: sqlite3.Connection) -> None:
    for statement in _TABLES.split(";"):
        db.execute(statement)
