"""Backs the database up when the table starts, while it runs and when it stops."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from fastapi import FastAPI

from omnitable.engine.errors import Unusable
from omnitable.table.storage.backups import back_up_if_changed
from omnitable.table.storage.store import Store

SECONDS_BETWEEN = 30 * 60


@asynccontextmanager
async def backing_up(app: FastAPI) -> AsyncIterator[None]:
    store, stopping = app.state.host.store, asyncio.Event()
    task = store.path and asyncio.create_task(_from_time_to_time(store, store.path, stopping))
    yield
    stopping.set()
    if task:
        await task


async def _from_time_to_time(store: Store, database: Path, stopping: asyncio.Event) -> None:
    backed_up = None  # so that a table which is left running copies nothing
    while True:
        last, changes = stopping.is_set(), store.changes
        if changes != backed_up and await _back_up(database):
            backed_up = changes
        if last:
            return
        with suppress(TimeoutError):
            await asyncio.wait_for(stopping.wait(), SECONDS_BETWEEN)


async def _back_up(database: Path) -> bool:
    try:
        # On a thread and a connection of its own, so that play goes on meanwhile.
        await asyncio.to_thread(back_up_if_changed, database)
    except (Unusable, OSError) as error:
        logging.getLogger(__name__).warning("No backup was made. %s", error)
        return False
    return True
