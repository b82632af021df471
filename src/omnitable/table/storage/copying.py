"""Copying a campaign's history from another database, a few rows at a time.

Nothing reads those rows until the campaign's own row is there. While it is not, a note says which
they are, so that a failure, or the next start after a crash, can take them out again.
"""

import sqlite3
from collections.abc import Iterator
from itertools import islice

from omnitable.table.storage.documents import Documents
from omnitable.table.storage.rows import Rows
from omnitable.table.storage.store import Store

HISTORY = ("steps", "entries", "posts", "requests", "shelves")  # each with a column `campaign`

_UNFINISHED = "unfinished-copies"
_ROWS_AT_A_TIME = 100


class Copy:
    """Long texts are copied as they are packed, under ids that are moved past all those here."""

    def __init__(self, source: sqlite3.Connection, store: Store, campaign: str) -> None:
        self._source, self._store, self._campaign = source, store, campaign
        self._columns, self._moved_by = Rows(source).columns, 0

    def rounds(self) -> int:
        """About how many times `history` yields."""
        counts = (f"(SELECT count(*) FROM {table})" for table in ("texts", *HISTORY))
        [(rows,)] = self._source.execute(f"SELECT {' + '.join(counts)}")
        return int(rows) // _ROWS_AT_A_TIME

    def history(self) -> Iterator[None]:
        """Wherever it yields, the transaction may end, and others may write before the next."""
        [(self._moved_by,)] = self._store.read("SELECT ifnull(max(id), 0) FROM texts")
        [(last,)] = self._source.execute("SELECT max(id) FROM texts")
        texts = [self._moved_by + 1, self._moved_by + last]
        Documents(self._store, _UNFINISHED).put(self._campaign, {"texts": texts})
        # With the last one there, any text that play adds meanwhile comes after them all.
        yield from self._rows("texts", "id = ?", last)
        yield from self._rows("texts", "id < ?", last)
        for table in HISTORY:
            yield from self._rows(table, "campaign = ?", self._campaign)

    def finish(self) -> None:
        """All that others can see or come to rely on, which must be one transaction."""
        for table in ("campaigns", "characters", "revisions", "parts"):
            list(self._rows(table, "?", True))
        Documents(self._store, _UNFINISHED).remove(self._campaign)

    def _rows(self, table: str, condition: str, value: object) -> Iterator[None]:
        columns = self._columns(table)
        moved = {name for name, kind in columns.items() if kind == "LONG"}
        moved |= {"id", "base"} if table == "texts" else set()
        values = (f"{name} + {self._moved_by}" if name in moved else name for name in columns)
        order = "id" if table == "requests" else "rowid"
        query = f"SELECT {', '.join(values)} FROM {table} WHERE {condition} ORDER BY {order}"
        rows = self._source.execute(query, (value,))
        # Parts are named by digest, so one that is here already is the same.
        insert = f"INSERT {'OR IGNORE' * (table == 'parts')} INTO {table}"
        while some := list(islice(rows, _ROWS_AT_A_TIME)):
            with self._store.transaction() as db:
                db.executemany(f"{insert} VALUES ({', '.join('?' * len(columns))})", some)
            yield


def clear_unfinished_copies(store: Store) -> None:
    notes = Documents(store, _UNFINISHED)
    for campaign, note in notes.all().items():
        with store.transaction() as db:
            for table in HISTORY:
                db.execute(f"DELETE FROM {table} WHERE campaign = ?", (campaign,))
            db.execute("DELETE FROM texts WHERE id BETWEEN ? AND ?", note["texts"])
            notes.remove(campaign)
