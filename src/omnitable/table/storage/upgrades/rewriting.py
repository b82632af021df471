"""Changes to stored JSON, for the steps of an upgrade.

A document that cannot be read is left as it is: its campaign is then listed as damaged, and does
not keep the others from opening.
"""

import json
import re
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from typing import Any

Change = Callable[[Any], object]  # changes the document in place

DAMAGE = (AttributeError, LookupError, TypeError, ValueError)  # what such a document raises
OPENS_A_FIGHT = """lines LIKE '["the start of %'"""  # a condition on `steps`

_DIGEST = re.compile(r'(?<=")[0-9a-f]{24}(?=\\*")')


def rewrite(
    db: sqlite3.Connection, table: str, column: str, change: Change, where: str = "1"
) -> None:
    """Change the JSON in one column. The names and the condition are never a sender's words."""
    for (row,) in db.execute(f"SELECT rowid FROM {table} WHERE {where}").fetchall():
        [text] = db.execute(f"SELECT {column} FROM {table} WHERE rowid = ?", (row,)).fetchone()
        if (changed := _changed(text, change)) != text:
            db.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (changed, row))


def rewrite_parts(db: sqlite3.Connection, change: Change) -> None:
    """Change sheets, maps and scenes: `change` is given each part, and picks out its own kind.

    A part is named by its digest, so whatever names a changed one is changed too.
    """
    parts: dict[str, str] = dict(db.execute("SELECT digest, part FROM parts"))

    @cache
    def new_digest(old: str) -> str:
        if old not in parts or (text := _changed(renamed(parts[old]), change)) == parts[old]:
            return old
        new = sha256(text.encode()).hexdigest()[:24]
        db.execute("INSERT OR IGNORE INTO parts VALUES (?, ?)", (new, text))
        return new

    def renamed(text: str) -> str:
        return _DIGEST.sub(lambda found: new_digest(found[0]), text)

    outdated = parts.keys() - set(map(new_digest, parts))
    db.executemany("DELETE FROM parts WHERE digest = ?", ((each,) for each in outdated))
    if outdated:
        db.create_function("renamed", 1, renamed)
        db.execute("UPDATE steps SET fight = renamed(fight)")
        db.execute("UPDATE shelves SET document = renamed(document)")


def _changed(text: str, change: Change) -> str:
    with suppress(*DAMAGE):
        change(document := json.loads(text))
        if document != json.loads(text):
            return json.dumps(document)
    return text
