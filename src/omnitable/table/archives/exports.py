"""One campaign as one file: a zip of its rows, as JSON Lines, and of its pictures and sounds."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from omnitable.engine.text.names import as_id
from omnitable.files.packs.homebrew import read_pack
from omnitable.files.progress import report, reported
from omnitable.rulesets import can_load
from omnitable.table.storage.database import format_of
from omnitable.table.storage.rows import Row, Rows
from omnitable.table.storage.sounds import Sounds

MANIFEST = "omnitable.json"
# Whatever one document says of another, it says by an id of this shape.
ID = re.compile(r"[0-9a-f]{12,}")

# The tables whose rows belong to one campaign, and the column that says which.
OWN = {
    "campaigns": "id",
    "steps": "campaign",
    "entries": "campaign",
    "posts": "campaign",
    "requests": "campaign",
    "shelves": "campaign",
}
# The tables that campaigns share, and the column by which a row is named.
SHARED = {"parts": "digest", "characters": "id", "revisions": "character"}

_LONGEST = {"steps": "Packing its history", "entries": "Packing its log"}


def archive_name(campaign_name: str) -> str:
    """
    >>> archive_name("../Tuesday nights")
    'tuesday-nights.omnitable'
    """
    return f"{as_id(campaign_name) or 'campaign'}.omnitable"


def export_campaign(db: sqlite3.Connection, sounds: Sounds, id: str, file: IO[bytes]) -> None:
    """With the parts, characters, pictures and sounds that it names, and its packs, but no key."""
    rows, named = Rows(db), set[str]()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        archive.writestr(MANIFEST, json.dumps({"format": format_of(db)}))
        for table, column in OWN.items():
            packs = _packs_in_use(rows, id) if table == "shelves" else ()
            own: Iterable[Row] = chain(rows.of(table, column, id), packs)
            if table in _LONGEST:
                [(total,)] = db.execute(f"SELECT count(*) FROM {table} WHERE campaign = ?", (id,))
                own = reported(_LONGEST[table], own, total)
            _write(archive, table, _noting(own, named))
        report("Packing its scenes, pictures and sounds")
        for table, found in _shared_rows(rows, named).items():
            _write(archive, table, found)
        for (picture,) in db.execute("SELECT id FROM pictures ORDER BY id").fetchall():
            if picture in named:
                [row] = rows.of("pictures", "id", picture)
                archive.writestr(f"pictures/{picture}.webp", row["picture"], ZIP_STORED)
        for digest in sounds.ids():
            if digest in named and (sound := sounds.get(digest)):
                archive.writestr(f"sounds/{digest}.{sound.ending}", sound.data, ZIP_STORED)


def _packs_in_use(rows: Rows, id: str) -> Iterator[Row]:
    """A fight holds what it uses, but a character's choices only name it."""
    [campaign] = rows.of("campaigns", "id", id)
    game = json.loads(campaign["record"])["rules"]
    for row in rows.of("shelves", "kind", "packs"):
        with suppress(KeyError, TypeError, ValueError):  # a damaged pack is not in use
            kept = json.loads(row["document"])
            if kept["enabled"] and not kept["deleted"] and kept["pack"]["rules"] == game:
                if can_load(game):
                    read_pack(kept["pack"])
                yield row


def _shared_rows(rows: Rows, named: set[str]) -> dict[str, list[Row]]:
    """A scene names sheets, a sheet its character, and a character its portrait."""
    found: dict[str, list[Row]] = {table: [] for table in SHARED}
    followed: set[str] = set()
    while waiting := sorted(named - followed):
        followed.update(waiting)
        for id in waiting:
            for table, column in SHARED.items():
                name = id if table == "parts" else f"character-{id}"
                found[table] += _noting(rows.of(table, column, name), named)
    return found


def _noting(found: Iterable[Row], named: set[str]) -> Iterator[Row]:
    for row in found:
        for value in row.values():
            if isinstance(value, str):
                named.update(ID.findall(value))
        yield row


def _write(archive: ZipFile, table: str, found: Iterable[Row]) -> None:
    with archive.open(f"{table}.jsonl", "w") as member:
        for row in found:
            member.write(f"{json.dumps(row)}\n".encode())
