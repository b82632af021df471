"""Whole rows of any table, with their long texts written out, for moving them elsewhere."""

import sqlite3
from collections.abc import Iterator
from functools import cache
from typing import Any

from omnitable.table.storage.texts import Texts

Row = dict[str, Any]


class Rows:
    """The names of tables and columns are never a sender's words."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db, self._texts = db, Texts(db)
        self.columns = cache(self._columns)

    def of(self, table: str, column: str = "1", value: object = 1) -> Iterator[Row]:
        """Oldest first, or by their keys in a table that keeps no such order."""
        columns = self.columns(table)
        order = "id" if table == "requests" else "rowid"
        query = f"SELECT * FROM {table} WHERE {column} = ? ORDER BY {order}"
        for values in self._db.execute(query, (value,)):
            yield {
                name: self._texts.get(each) if kind == "LONG" and each is not None else each
                for (name, kind), each in zip(columns.items(), values, strict=True)
            }

    def add(self, table: str, row: Row) -> None:
        owner = row.get("campaign") or ""
        values = [
            self._texts.put(row[name], owner)
            if kind == "LONG" and row[name] is not None
            else row[name]
            for name, kind in self.columns(table).items()
        ]
        self._db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)

    def _columns(self, table: str) -> dict[str, str]:
        """Each one's type in SQL, or LONG if it refers to `texts`. A missing table has none."""
        query = """SELECT name, iif("table" = 'texts', 'LONG', type) FROM pragma_table_info(?1)
                   LEFT JOIN pragma_foreign_key_list(?1) ON "from" = name ORDER BY cid"""
        return dict(self._db.execute(query, (table,)))
