"""An exported campaign comes in whole or not at all, and changes nothing that is here."""

import json
from collections.abc import Callable, Generator, Iterator, Set
from contextlib import ExitStack, closing, suppress
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from secrets import token_hex
from time import monotonic
from typing import NamedTuple

from pydantic import ValidationError

from omnitable.engine.errors import Unusable
from omnitable.engine.text.problems import first_problem
from omnitable.files.progress import reported
from omnitable.rulesets import GameMissing
from omnitable.table.archives.archive_check import digest_of, inspect_campaign
from omnitable.table.archives.archive_reader import unpack
from omnitable.table.archives.exports import ID, OWN, SHARED
from omnitable.table.prep.homebrew import Homebrew, homebrew_of
from omnitable.table.storage.copying import Copy, clear_unfinished_copies
from omnitable.table.storage.pictures import Pictures
from omnitable.table.storage.rows import Row, Rows
from omnitable.table.storage.store import Record, Store, StoreError

_SECONDS_AT_A_TIME = 0.02


class Staged(NamedTuple):
    """A database with only this campaign in it, checked and ready to be added."""

    database: Path
    record: Record


def ids_in(store: Store) -> set[str]:
    return {id for (id,) in store.read("SELECT id FROM campaigns UNION SELECT id FROM characters")}


def prepare_import(archive: Path, scratch: Path, taken: Set[str]) -> Staged:
    """The slow half, which leaves the table alone.

    A campaign or a character whose id is taken comes in as a copy, which stands alone.
    """
    unpack(archive, database := scratch / "import.sqlite")
    with closing(_checked(database)) as staged:
        if fresh := {id.rpartition("-")[2]: token_hex(6) for id in ids_in(staged) & taken}:
            return _as_a_copy(staged, fresh, scratch / "copy.sqlite")
        return Staged(database, *staged.records())


def adding(staged: Staged, store: Store) -> Generator[None, None, None]:
    """The other half, in short transactions. Play can go on wherever it yields.

    Nothing of it shows before the last. Only one import may be under way at a time.
    """
    clear_unfinished_copies(store)
    try:
        with closing(Store(str(staged.database))) as source, source.transaction() as db:
            copy = Copy(db, store, staged.record.id)
            yield from _in_short_transactions(_unseen_rows(copy, source, store), store)
            for sound in source.sounds:
                store.sounds.keep(sound)
                yield
            with store.transaction():
                copy.finish()
                _add_packs(homebrew_of(source), homebrew_of(store))
    except BaseException:
        with suppress(StoreError):  # the next start clears them
            clear_unfinished_copies(store)
        raise


def _checked(database: Path) -> Store:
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


def _as_a_copy(staged: Store, fresh: dict[str, str], database: Path) -> Staged:
    [record], renamed = staged.records(), _renamer(staged, fresh)
    tables = [*OWN, *SHARED, "pictures"]
    total = sum(staged.read(f"SELECT count(*) FROM {table}")[0][0] for table in tables)
    with closing(Store(str(database))) as copy, staged.transaction() as source:
        with copy.transaction() as db:
            theirs, ours = Rows(source), Rows(db)
            rows = ((table, row) for table in tables for row in theirs.of(table))
            for table, row in reported("Making a copy", rows, total):
                is_pack = table == "shelves" and not row["campaign"]
                ours.add(table, row if is_pack else _renamed_row(row, renamed))
            [arrived] = copy.records()
            if arrived.id != record.id:
                arrived = replace(arrived, name=f"{arrived.name[:73]} (copy)")
                db.execute("UPDATE campaigns SET record = ?", (json.dumps(asdict(arrived)),))
        return Staged(database, arrived)


def _unseen_rows(copy: Copy, source: Store, store: Store) -> Iterator[None]:
    """Pictures come last, since one that is kept stays: another campaign may come to name it."""
    yield from reported("Adding it to the table", copy.history(), copy.rounds())
    for (id,) in source.read("SELECT id FROM pictures"):
        if webp := Pictures(source).get(id):
            Pictures(store).keep(webp)
        yield


def _in_short_transactions(work: Iterator[None], store: Store) -> Iterator[None]:
    while True:
        until = monotonic() + _SECONDS_AT_A_TIME
        with store.unsynced_transaction():
            for _ in work:
                if monotonic() > until:
                    break
            else:
                return
        yield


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
        return ID.sub(lambda found: new_id(found[0]), text)

    try:
        for (digest,) in staged.read("SELECT digest FROM parts"):
            new_id(digest)
    except RecursionError:
        raise Unusable("The campaign in it is nested too deeply.") from None
    return renamed


def _renamed_row(row: Row, renamed: Callable[[str], str]) -> Row:
    return {name: renamed(each) if isinstance(each, str) else each for name, each in row.items()}
