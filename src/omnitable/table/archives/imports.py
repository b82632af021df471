"""An exported campaign comes in whole or not at all, and changes nothing that is here."""

import json
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from secrets import token_hex

from pydantic import ValidationError

from omnitable.engine.errors import Unusable
from omnitable.engine.text.problems import first_problem
from omnitable.rulesets import GameMissing
from omnitable.table.archives.archive_check import digest_of, inspect_campaign
from omnitable.table.archives.archive_reader import unpack
from omnitable.table.archives.exports import ID, OWN, SHARED
from omnitable.table.prep.homebrew import Homebrew, homebrew_of
from omnitable.table.storage.rows import Row, Rows
from omnitable.table.storage.store import Record, Store

_BY_DIGEST = ("parts", "pictures")  # so one that is here already is the same


def prepare_import(archive: Path, scratch: Path) -> Store:
    """The slow half, which leaves the table alone: a store with only this campaign in it."""
    unpack(archive, database := scratch / "import.sqlite")
    with ExitStack() as on_failure:
        try:
            staged = on_failure.enter_context(closing(Store(str(database))))  # which upgrades it
            inspect_campaign(staged)
        except GameMissing as error:
            raise GameMissing(f"The campaign in it needs a game that is missing. {error}") from None
        except Exception as error:  # what a stranger's rows can raise has no end
            cause = first_problem(error) if isinstance(error, ValidationError) else str(error)
            raise Unusable(f"The campaign in it is damaged ({cause[:200]}).") from error
        on_failure.pop_all()
    return staged


def finish_import(staged: Store, store: Store) -> Record:
    """A campaign or a character that is here already comes in as a copy, which stands alone."""
    with closing(staged), staged.transaction() as source, store.transaction() as db:
        [record] = staged.records()
        here = "SELECT id FROM campaigns UNION SELECT id FROM characters"
        taken = {*store.read(here)} & {*staged.read(here)}
        fresh = {id.rpartition("-")[2]: token_hex(6) for (id,) in taken}
        renamed = _renamer(staged, fresh)
        theirs, ours = Rows(source), Rows(db)
        for table, column in OWN.items():
            for row in theirs.of(table, column, record.id):
                ours.add(table, _renamed_row(row, renamed))
        for table, column in (SHARED | {"pictures": "id"}).items():
            for row in (_renamed_row(each, renamed) for each in theirs.of(table)):
                query = f"SELECT 1 FROM {table} WHERE {column} = ?"
                if table not in _BY_DIGEST or not store.read(query, row[column]):
                    ours.add(table, row)
        _add_packs(homebrew_of(staged), homebrew_of(store))
        for sound in staged.sounds:
            store.sounds.keep(sound)
        arrived = store.record(id := fresh.get(record.id, record.id))
        assert arrived
        if id != record.id:
            arrived = replace(arrived, name=f"{arrived.name[:73]} (copy)")
            query = "UPDATE campaigns SET record = ? WHERE id = ?"
            db.execute(query, (json.dumps(asdict(arrived)), id))
    return arrived


def _add_packs(brought: Homebrew, here: Homebrew) -> None:
    """A pack that is here already stays as the GM has it. A new one yields to those here."""
    ours = here.all()
    for kept in reversed(brought.all()):
        if not any(kept.id == each.id or kept.pack == each.pack for each in ours):
            place = min([kept.place, *(each.place - 1 for each in ours)])
            ours.append(here.save(kept._replace(place=place)))


def _renamer(staged: Store, fresh: dict[str, str]) -> Callable[[str], str]:
    """A sheet holds its character's id, so a new id gives it a new digest, and so on upward."""

    @cache
    def new_id(id: str) -> str:
        return digest_of(renamed(staged.part(id))) if staged.has_part(id) else fresh.get(id, id)

    def renamed(text: str) -> str:
        return ID.sub(lambda found: new_id(found[0]), text) if fresh else text

    try:
        for (digest,) in staged.read("SELECT digest FROM parts"):
            new_id(digest)
    except RecursionError:
        raise Unusable("The campaign in it is nested too deeply.") from None
    return renamed


def _renamed_row(row: Row, renamed: Callable[[str], str]) -> Row:
    return {name: renamed(each) if isinstance(each, str) else each for name, each in row.items()}
