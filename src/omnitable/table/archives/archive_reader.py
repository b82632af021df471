"""An archive from anywhere, unpacked into a database of its own. No name in it becomes a path."""

import io
import json
import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from hashlib import sha256
from pathlib import Path
from types import NoneType
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from omnitable.engine.errors import Unusable
from omnitable.files.pictures.resizing import drawn
from omnitable.files.progress import report
from omnitable.files.sounds import LARGEST_SOUND
from omnitable.table.archives.exports import MANIFEST, OWN, SHARED
from omnitable.table.storage.database import require_known, upgrade
from omnitable.table.storage.rows import Rows
from omnitable.table.storage.sounds import SOUND_FILE, Sounds

LARGEST_ARCHIVE = 1_000_000_000  # bytes, packed or unpacked
LONGEST_ROW = 4_000_000  # bytes
MOST_ROWS = 1_000_000
LARGEST_PICTURE = 30_000_000  # bytes

_PICTURE = re.compile(r"pictures/([0-9a-f]{64})\.webp")
_TYPES = {"TEXT": str, "LONG": str, "INTEGER": int}
_NOT_OURS = "It is not a campaign that Omnitable exported, or it is damaged or cut short."


class _Sparing(io.BufferedReader):
    """A zip's index is read in one go, and a false one could fill the memory."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > LONGEST_ROW:
            raise BadZipFile
        return super().read(size)


def unpack(path: Path, database: Path) -> None:
    """The database is left in the archive's own format."""
    report("Unpacking it")
    try:
        file = _Sparing(io.FileIO(path))
    except OSError as error:
        raise Unusable(f"{error.strerror}.") from None
    try:
        with file, ZipFile(file) as archive, closing(sqlite3.connect(database)) as db, db:
            _require_modest(archive.infolist())
            upgrade(db, to=_format(archive))
            rows, room = Rows(db), MOST_ROWS
            for table in OWN | SHARED:
                room -= _unpack_rows(archive, table, rows, room)
            db.executemany("INSERT INTO pictures VALUES (?, ?)", _pictures(archive))
            _unpack_sounds(archive, Sounds(database.parent))
    except Unusable:
        raise
    except (
        *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
        *(LookupError, TypeError, ValueError, OverflowError, sqlite3.IntegrityError),
    ):
        raise Unusable(_NOT_OURS) from None


def _require_modest(members: list[ZipInfo]) -> None:
    """zipfile never unpacks more than a member declares, by these two methods."""
    if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
        raise BadZipFile
    if sum(each.file_size for each in members) > LARGEST_ARCHIVE:
        raise Unusable(f"A campaign may unpack to {LARGEST_ARCHIVE:,} bytes at most.")


def _format(archive: ZipFile) -> int:
    with archive.open(MANIFEST) as manifest:
        found = json.loads(manifest.read(1000))["format"]
    if type(found) is not int or found < 1:
        raise BadZipFile
    require_known(found, "It")
    return found


def _unpack_rows(archive: ZipFile, table: str, rows: Rows, room: int) -> int:
    columns = rows.columns(table).items()
    if not columns:  # the table came with a later format
        return 0
    count = 0
    with io.BufferedReader(archive.open(f"{table}.jsonl")) as member:  # type: ignore[type-var]
        for count, line in enumerate(iter(partial(member.readline, LONGEST_ROW + 1), b""), 1):
            if len(line) > LONGEST_ROW or count > room:
                raise Unusable(
                    f"A campaign may have {MOST_ROWS:,} rows of {LONGEST_ROW:,} bytes at most."
                )
            row = json.loads(line)
            if any(type(row[name]) not in (_TYPES[kind], NoneType) for name, kind in columns):
                raise BadZipFile
            rows.add(table, {name: row[name] for name, _ in columns})
    return count


def _unpack_sounds(archive: ZipFile, sounds: Sounds) -> None:
    for member in archive.infolist():
        if name := SOUND_FILE.fullmatch(member.filename.removeprefix("sounds/")):
            if member.file_size > LARGEST_SOUND:
                raise Unusable(f"A sound in it may have {LARGEST_SOUND:,} bytes at most.")
            data = _whole(archive, member)
            if sha256(data).hexdigest() != name[1]:
                raise BadZipFile
            sounds.keep(data)


def _whole(archive: ZipFile, member: ZipInfo) -> bytes:
    with archive.open(member) as file:
        return b"".join(iter(partial(file.read, 2**16), b""))


def _pictures(archive: ZipFile) -> Iterator[tuple[str, bytes]]:
    for member in archive.infolist():
        if name := _PICTURE.fullmatch(member.filename):
            if member.file_size > LARGEST_PICTURE:
                raise Unusable(f"A picture in it may have {LARGEST_PICTURE:,} bytes at most.")
            webp = _whole(archive, member)
            # Campaigns share pictures by digest, so a false one could turn up in another.
            if sha256(webp).hexdigest() != name[1] or drawn(webp).webp != webp:
                raise BadZipFile
            yield name[1], webp
