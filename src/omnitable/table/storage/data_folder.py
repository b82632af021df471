"""The data folder. One program at a time may change it, and one that cannot start leaves it be."""

import os
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from secrets import token_urlsafe
from tempfile import TemporaryDirectory

from platformdirs import user_data_path

from omnitable.engine.errors import Unusable
from omnitable.table.storage.backups import (
    back_up,
    backups_of,
    copy_database,
    dated_path,
    restore_sounds,
)
from omnitable.table.storage.copying import clear_unfinished_copies
from omnitable.table.storage.database import Damaged, cause_of, examined, log_of, newest_format
from omnitable.table.storage.store import Store, StoreError

_SCRATCH = "importing-"


def usual_folder() -> Path:
    return user_data_path("omnitable", appauthor=False)


def database_in(folder: Path) -> Path:
    return folder / "campaigns.sqlite"


def open_folder(folder: Path) -> Store:
    """The folder stays locked until the store is closed."""
    database = database_in(folder)
    with ExitStack() as on_failure:
        lock = on_failure.enter_context(closing(_lock(folder)))
        _require_writable(database)
        try:
            found = examined(database) if database.exists() else 0
        except Damaged as error:
            raise Unusable(f"{error} {_way_back(folder)}") from None
        if not found and backups_of(database):
            raise Unusable(f"{database} is missing or empty. {_way_back(folder)}")
        if 0 < found < newest_format():
            back_up(database, "before-upgrade")
        store = Store(str(database), lock)
        on_failure.pop_all()
    with suppress(StoreError):  # with a full disk, that waits for next time
        clear_unfinished_copies(store)
    for left_by_a_kill in folder.glob(f"{_SCRATCH}*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    return store


def scratch_folder(store: Store) -> TemporaryDirectory[str]:
    """Room for an upload. It is in the locked folder, so the next start can safely clear it."""
    return TemporaryDirectory(prefix=_SCRATCH, dir=store.path and store.path.parent)


def gm_key(folder: Path) -> str:
    """It is kept beside the campaigns, so that open tabs outlive a restart."""
    if key := os.environ.get("OMNITABLE_GM_KEY"):
        return key
    path = folder / "gm-key"
    try:
        if not (path.exists() and path.read_bytes().strip()):
            path.touch(mode=0o600)
            path.write_text(token_urlsafe(24))
        return path.read_text("utf-8-sig", errors="replace").strip()
    except OSError as error:
        raise Unusable(f"{path} cannot be used: {error.strerror}.") from None


def restore(folder: Path, backup: Path) -> Path | None:
    """Put a backup in the database's place. Gives the place where the old one is kept."""
    if not backup.is_file():
        raise Unusable(f"There is no backup called {backup}.")
    if not examined(backup):
        raise Unusable(f"{backup} is empty.")
    database = database_in(folder)
    with closing(_lock(folder)):
        copy_database(backup, restored := folder / "restored.sqlite")
        restore_sounds(backup, restored)
        _halt_discord(restored)
        kept = dated_path(database, "before-restore.sqlite") if database.exists() else None
        # Moved and not copied, since a damaged one must be kept too. Its log is part of it.
        if log_of(database).exists():
            log_of(database).rename(log_of(kept or dated_path(database, "stray")))
        if kept:
            database.rename(kept)
        restored.rename(database)
    return kept


def _halt_discord(database: Path) -> None:
    """The channels have long had what a backup's outboxes hold, and the rest of its story."""
    with closing(sqlite3.connect(database)) as db, db:
        if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'discord_channels'").fetchone():
            db.execute("DELETE FROM discord_messages WHERE true")
            db.execute(
                """UPDATE discord_channels SET channel = json_set(
                       channel, '$.position', NULL,
                       '$.halt', ifnull(json_extract(channel, '$.halt'), 'restored'))"""
            )


def _lock(folder: Path) -> sqlite3.Connection:
    """SQLite's lock on an empty file. The system lets go of it however the program ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise Unusable(f"The data folder {folder} cannot be used: {error.strerror}.") from None
    try:
        lock = sqlite3.connect(folder / "lock", timeout=0, check_same_thread=False)
        lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Unusable(
                f"Omnitable is already running on {folder}. Stop that table first, "
                "or choose another folder with --data."
            ) from None
        cause = cause_of(error) or error
        raise Unusable(f"The data folder {folder} cannot be used. {cause}") from None
    return lock


def _require_writable(database: Path) -> None:
    """SQLite would open it to read, and leave a log beside it that cannot be written either."""
    try:
        if database.exists():
            database.open("r+b").close()
    except OSError as error:
        cause = f"{error.strerror}. Check its permissions."
        raise Unusable(f"{database} cannot be written to: {cause}") from None


def _way_back(folder: Path) -> str:
    afresh = "To start afresh, choose another folder with --data."
    # What a restore replaced may be the very file that was damaged.
    backups = [each for each in backups_of(database_in(folder)) if each.reason != "before-restore"]
    if not backups:
        return f"It has no backup. {afresh}"
    data = "" if folder == usual_folder() else f' --data "{folder}"'
    command = f"omnitable restore {backups[0].path.name}{data}"
    return f"{afresh} To go back to the latest backup, run: {command}"
