"""`omnitable backup`, `restore`, `export` and `import`."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryFile

from omnitable.engine.errors import Unusable
from omnitable.engine.text.names import as_id
from omnitable.engine.text.printable import printable
from omnitable.files.documents import at_place
from omnitable.table.archives.exports import archive_name, export_campaign
from omnitable.table.storage.backups import back_up, backups_of, copy_database
from omnitable.table.storage.data_folder import (
    database_in,
    open_folder,
    restore,
    scratch_folder,
    usual_folder,
)
from omnitable.table.storage.database import examined, reading
from omnitable.table.storage.sounds import Sounds
from omnitable.table.storage.store import StoreError


def make_backup(data: Path | None, file: Path | None) -> None:
    database = _saved_in(data)
    if file:
        copy_database(database, _unused(file), with_sounds=True)
    print(f"Backed up to {file or back_up(database, 'by-hand')}")


def restore_backup(data: Path | None, backup: Path | None) -> None:
    folder = data or usual_folder()
    backups = backups_of(database_in(folder))
    if backup is None:
        print(f"The backups in {folder}, the newest first:" if backups else f"{folder} has none.")
        for each in backups:
            print(f"  {each.path.name:50}{each.made.astimezone():%a %d %b %Y, %H:%M}")
        print("To go back to one, stop the table and run this again with its name.")
        return
    backup = next((each.path for each in backups if each.path.name == str(backup)), backup)
    kept = restore(folder, backup)
    print(f"Restored {backup}" + (f"\nWhat it replaced is kept as {kept}" if kept else ""))


def export_to_file(data: Path | None, wanted: str | None, file: Path | None) -> None:
    with reading(database := _saved_in(data)) as db:
        records = [json.loads(text) for (text,) in db.execute("SELECT record FROM campaigns")]
        names = {each["id"]: each["name"] for each in records if not each["deleted"]}
        id = _chosen(names, wanted)
        file = _unused(file or Path(archive_name(names[id])))
        try:
            with TemporaryFile() as draft:
                export_campaign(db, Sounds(database.parent), id, draft)
                draft.seek(0)
                with file.open("wb") as target:
                    shutil.copyfileobj(draft, target)
        except OSError as error:
            if file.exists():
                file.unlink()
            raise Unusable(f"{file} cannot be written: {error.strerror}.") from None
    print(printable(f"Exported “{names[id]}” to {file}"))


def import_from_file(data: Path | None, file: Path) -> None:
    from omnitable.table.archives.imports import adding, ids_in, prepare_import

    with closing(open_folder(data or usual_folder())) as store, scratch_folder(store) as scratch:
        with at_place(str(file)):
            staged = prepare_import(file, Path(scratch), ids_in(store))
        try:
            list(adding(staged, store))
        except StoreError as error:
            raise Unusable(str(error)) from None
    print(printable(f"Imported “{staged.record.name}”. Its players need new links."))


def _saved_in(data: Path | None) -> Path:
    database = database_in(data or usual_folder())
    if not (database.is_file() and examined(database)):
        raise Unusable(f"Nothing is saved in {database.parent}. Name the folder with --data.")
    return database


def _unused(file: Path) -> Path:
    if file.exists():
        raise Unusable(f"{file} is there already. Give the name of a new file.")
    return file


def _chosen(names: dict[str, str], wanted: str | None) -> str:
    found = [id for id, name in names.items() if not wanted or as_id(wanted) in (id, as_id(name))]
    if len(found) == 1:
        return found[0]
    if not names:
        raise Unusable("There is no campaign to export.")
    listed = "".join(f"\n  {id}  {names[id]}" for id in found or names)
    lead = "Say which campaign" if found else f'No campaign is called "{wanted}". Name one'
    raise Unusable(f"{lead}, by its name or its id:{listed}")
