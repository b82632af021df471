"""The database's numbered format, and what its failures mean to a person."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from urllib.parse import urlsplit

from omnitable.engine.errors import Unusable
from omnitable.table.storage.upgrades import UPGRADES

_FULL = "The disk is full. Free some space, and try again."
_READ_ONLY = "The file or its folder cannot be written to. Check its permissions."
_DAMAGED = "The database is damaged. “omnitable restore” lists its backups."
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "The disk failed. It may be full, or unplugged.",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_BUSY: "Another program is using the database. Close it, and try again.",
}


class Damaged(Unusable):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is damaged, and has been left as it is.")


def newest_format() -> int:
    return len(UPGRADES)


def format_of(db: sqlite3.Connection) -> int:
    """0 for a database with nothing in it yet."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def require_known(format: int, what: object) -> None:
    if format > newest_format():
        raise Unusable(
            f"{what} was saved by a newer Omnitable (format {format}; this one reads up to "
            f"{newest_format()}), and has been left as it is. Upgrade Omnitable to open it."
        )


def upgrade(db: sqlite3.Connection, to: int | None = None) -> None:
    """One transaction for all the steps, so that a failure leaves the format as it was."""
    found, wanted = format_of(db), to or newest_format()
    if found < wanted:
        with db:
            db.execute("BEGIN")
            for step in chain.from_iterable(UPGRADES[found:wanted]):
                step(db)
                assert db.in_transaction, f"{step.__module__} has committed half an upgrade"
            db.execute(f"PRAGMA user_version = {wanted}")


def compact(db: sqlite3.Connection) -> None:
    """Give back the room that an upgrade has freed. With a full disk, that waits for next time."""
    query = "SELECT * FROM pragma_freelist_count, pragma_page_count"
    [(free, pages)] = db.execute(query).fetchall()
    if free > pages / 4:
        with suppress(sqlite3.OperationalError):
            db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")


def sync_fully(db: sqlite3.Connection) -> None:
    """A commit waits for the disk. On macOS, a plain sync stops at the drive's own cache."""
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")


def cause_of(error: sqlite3.Error) -> str | None:
    """None if the fault is in the query, and not in the disk or the file."""
    return _CAUSES.get(_code(error))


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One moment of a database, even while a table is using it. No byte of it changes."""
    # With no write-ahead log beside it, a read-only connection would make one.
    mode = "mode=ro" if log_of(path).exists() else "mode=ro&immutable=1"
    try:
        with closing(sqlite3.connect(f"{_uri_of(path)}?{mode}", uri=True)) as db:
            db.execute("BEGIN")
            yield db
    except sqlite3.Error as error:
        if cause_of(error) == _DAMAGED:
            raise Damaged(path) from None
        raise Unusable(f"{path} cannot be read ({error}).") from None


def examined(path: Path) -> int:
    """The format of a database that is whole, ours and not too new."""
    with reading(path) as db:
        found = format_of(db)
        require_known(found, path)
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged(path)
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    if (found or tables) and not (found > 0 and "campaigns" in tables):
        raise Unusable(f"{path} is not Omnitable’s database, and has been left as it is.")
    return found


def log_of(path: Path) -> Path:
    """The write-ahead log, which holds a database's latest changes."""
    return path.with_name(f"{path.name}-wal")


def _uri_of(path: Path) -> str:
    """SQLite takes no host in a URI, so that of a Windows share goes in the path."""
    _, host, rest, *_ = urlsplit(path.absolute().as_uri())
    return f"file:////{host}{rest}" if host else f"file://{rest}"


def _code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF  # the rest of it is detail
