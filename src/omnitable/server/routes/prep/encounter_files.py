"""Reading an encounter or a mission that someone sends, with the pictures inside it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from starlette.concurrency import run_in_threadpool

from omnitable.files.documents import Document, at_place
from omnitable.files.encounters.large_files import parse_encounter
from omnitable.files.encounters.missions import is_mission
from omnitable.files.encounters.pictures import pictures_in
from omnitable.files.encounters.sharing import from_another_table, with_pictures_out
from omnitable.server.workers import FILES
from omnitable.table.storage.pictures import Pictures
from omnitable.table.storage.store import Store


class Arrived(NamedTuple):
    tables: Document
    pictures: list[bytes]  # those that it names by id, and that this table has yet to keep

    def keep_pictures(self, store: Store) -> None:
        with self.in_use(store):
            pass

    @contextmanager
    def in_use(self, store: Store) -> Iterator[Document]:
        """Its pictures are kept only if the block succeeds. It is a transaction: do not await."""
        with store.transaction():
            for webp in self.pictures:
                Pictures(store).keep(webp)
            yield self.tables


async def from_tables(document: Document, store: Store) -> Arrived:
    if not _holds_pictures(document):
        return Arrived(document, [])
    return Arrived(*await FILES.do(with_pictures_out, document, Pictures(store).among(document)))


async def from_file(name: str, text: str, store: Store) -> Arrived:
    document = await run_in_threadpool(parse_encounter, name, text)
    with at_place(name):
        if not is_mission(document):
            return await from_tables(document, store)
        if not _holds_pictures(document):
            return Arrived(*await run_in_threadpool(from_another_table, document))
        return Arrived(*await FILES.do(from_another_table, document))


def _holds_pictures(document: Document) -> bool:
    return any(each.data for each in pictures_in(document).values())
