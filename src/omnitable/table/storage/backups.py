"""Dated copies of the database. Each is checked before it counts as one.

A clock can be wrong, so they are put in order by a number, and told apart by their contents.
"""

import filecmp
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from omnitable.engine.errors import Unusable
from omnitable.table.storage.database import (
    Damaged,
    cause_of,
    examined,
    log_of,
    reading,
    sync_fully,
)
from omnitable.table.storage.sounds import Sounds

LATEST_KEPT = 5
DAYS_KEPT = 10

Reason = Literal["automatic", "by-hand", "before-upgrade"]

_STAMP = "%Y-%m-%dT%H%M%SZ"
_NAME = re.compile(r"(\d{4}-\d\d-\d\dT\d{6}Z)-(?:(\d+)-)?([a-z-]+)\.sqlite")


class Backup(NamedTuple):
    number: int  # 0 for one of format 1
    made: datetime
    reason: str
    path: Path


def backups_of(database: Path) -> list[Backup]:
    """The newest first."""
    names = ((_NAME.fullmatch(path.name), path) for path in _folder(database).glob("*.sqlite"))
    found = (
        Backup(int(name[2] or 0), datetime.fromisoformat(name[1]), name[3], path)
        for name, path in names
        if name
    )
    return sorted(found, reverse=True)


def back_up(database: Path, reason: Reason, now: datetime | None = None) -> Path:
    path = dated_path(database, f"{reason}.sqlite", now)
    copy_database(database, path)
    return path


def back_up_if_changed(database: Path, now: datetime | None = None) -> Path | None:
    """Old automatic backups go only once a new one has proved whole. Others never go."""
    if _is_blank(database):
        return None
    for cut_short in _folder(database).glob("*-automatic.sqlite.partial*"):
        cut_short.unlink()
    path = back_up(database, "automatic", now)
    automatic = [each for each in backups_of(database) if each.reason == "automatic"]
    if automatic[1:] and filecmp.cmp(path, automatic[1].path, shallow=False):
        path.unlink()
        return None
    last_of_each_day = {each.made.date(): each for each in reversed(automatic)}
    kept = {*automatic[:LATEST_KEPT], *sorted(last_of_each_day.values())[-DAYS_KEPT:]}
    for each in automatic:
        if each not in kept:
            each.path.unlink(missing_ok=True)
    return path


def copy_database(source: Path, target: Path, with_sounds: bool = False) -> None:
    """The copy is one file, of one moment, and has its name only once it is whole and on disk.

    One that is to leave the data folder needs the sounds inside it.
    """
    draft = target.with_name(f"{target.name}.partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with reading(source) as db:
            _copy(db, draft, target, Sounds(source.parent) if with_sounds else None)
        try:
            examined(draft)
        except Damaged:
            raise Damaged(source) from None
        draft.replace(target)
    except OSError as error:
        raise Unusable(f"{target} cannot be written: {error.strerror}.") from None
    finally:
        for litter in (draft, log_of(draft)):
            if litter.exists():
                litter.unlink()


def restore_sounds(backup: Path, copy: Path) -> None:
    """Put a backup's sounds beside a copy of it: from inside it, or from its own data folder."""
    sounds = Sounds(copy.parent)
    if backup.absolute().parent.name == _folder(copy).name:
        for sound in Sounds(backup.absolute().parent.parent):
            sounds.keep(sound)
    try:
        with closing(sqlite3.connect(copy)) as db:
            if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'sounds'").fetchone():
                for (sound,) in db.execute("SELECT sound FROM sounds"):
                    sounds.keep(sound)
                db.executescript("DROP TABLE sounds; VACUUM")
    except sqlite3.Error as error:
        raise Unusable(f"{copy} cannot be written. {cause_of(error) or error}") from None


def dated_path(database: Path, ending: str, now: datetime | None = None) -> Path:
    """A name among the backups that nothing has yet."""
    folder, now = _folder(database), now or datetime.now(UTC)
    try:
        folder.mkdir(exist_ok=True, mode=0o700)
    except OSError as error:
        raise Unusable(f"{folder} cannot be made: {error.strerror}.") from None
    number = max((each.number for each in backups_of(database)), default=0) + 1
    while (path := folder / f"{now:{_STAMP}}-{number}-{ending}").exists():
        number += 1
    return path


def _copy(db: sqlite3.Connection, draft: Path, target: Path, sounds: Sounds | None) -> None:
    try:
        with closing(sqlite3.connect(draft)) as copy:
            sync_fully(copy)
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if sounds and sounds.ids():
                with copy:
                    copy.execute("CREATE TABLE sounds (sound BLOB NOT NULL)")
                    copy.executemany("INSERT INTO sounds VALUES (?)", zip(sounds))
    except sqlite3.OperationalError as error:
        raise Unusable(f"{target} cannot be written. {cause_of(error) or error}") from None


def _is_blank(database: Path) -> bool:
    with reading(database) as db:
        tables = ("campaigns", "characters", "shelves")
        return not any(db.execute(f"SELECT 1 FROM {each} LIMIT 1").fetchone() for each in tables)


def _folder(database: Path) -> Path:
    return database.parent / "backups"
