"""Small JSON documents of one kind, which belong to one campaign or to the whole table."""

import json
from typing import Any

from omnitable.table.storage.store import Store

Json = dict[str, Any]


class Documents:
    """
    >>> notes = Documents(Store(), "notes", campaign="c1")
    >>> notes.put("plan", {"text": "Go left."})
    >>> notes.all()
    {'plan': {'text': 'Go left.'}}
    """

    def __init__(self, store: Store, kind: str, campaign: str = "") -> None:
        self._store, self._place = store, (kind, campaign)

    def all(self) -> dict[str, Json]:
        """By id, in the order in which they were first put here."""
        query = "SELECT id, document FROM shelves WHERE kind = ? AND campaign = ? ORDER BY rowid"
        return {id: json.loads(text) for id, text in self._store.read(query, *self._place)}

    def get(self, id: str) -> Json | None:
        query = "SELECT document FROM shelves WHERE kind = ? AND campaign = ? AND id = ?"
        rows = self._store.read(query, *self._place, id)
        return json.loads(rows[0][0]) if rows else None

    def put(self, id: str, document: Json) -> None:
        with self._store.transaction() as db:
            db.execute(
                """INSERT INTO shelves VALUES (?, ?, ?, ?)
                   ON CONFLICT (kind, campaign, id) DO UPDATE SET document = excluded.document""",
                (*self._place, id, json.dumps(document)),
            )

    def remove(self, id: str) -> None:
        with self._store.transaction() as db:
            query = "DELETE FROM shelves WHERE kind = ? AND campaign = ? AND id = ?"
            db.execute(query, (*self._place, id))
