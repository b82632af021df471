"""The routes that export and import a campaign."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from omnitable.engine.errors import Refused
from omnitable.rulesets import GameMissing
from omnitable.server.http.access import GM_ONLY, TheHost
from omnitable.table.archives.archive_reader import LARGEST_ARCHIVE
from omnitable.table.archives.exports import export_campaign
from omnitable.table.archives.imports import finish_import, prepare_import
from omnitable.table.storage.data_folder import scratch_folder
from omnitable.table.storage.store import Store, StoreError
from omnitable.table.view_models import CampaignSummary
from omnitable.table.views.campaign import summary

router = APIRouter(dependencies=GM_ONLY)

_ZIP: dict[str, Any] = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}


@router.get("/campaigns/{id}/archive", response_class=StreamingResponse, responses={200: _ZIP})
async def export_archive(id: str, host: TheHost) -> StreamingResponse:
    """The campaign as one file: its history, characters, pictures, sounds and seats, but no key."""
    if host.is_trial:
        raise Refused("A trial is not kept, so it cannot be exported.")
    with suppress(GameMissing):  # an export copies rows, and needs no rules
        host.campaign(id)
    with _scratch_space():
        file = await asyncio.to_thread(_exported, host.store, id)
    return StreamingResponse(_in_chunks(file), media_type="application/octet-stream")


@router.post("/archives", max_body_size=LARGEST_ARCHIVE, openapi_extra={"requestBody": _ZIP})
async def import_archive(request: Request, host: TheHost) -> CampaignSummary:
    """Add an exported campaign. Nothing here is replaced: one that is here comes in as a copy."""
    with _scratch_space(), scratch_folder(host.store) as scratch:
        with (archive := Path(scratch, "archive")).open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
        staged = await asyncio.to_thread(prepare_import, archive, Path(scratch))
        record = finish_import(staged, host.store)
    return summary(record, host.campaign(record.id, even_deleted=True))


def _exported(store: Store, id: str) -> IO[bytes]:
    file = TemporaryFile()  # noqa: SIM115 (it is closed once it has been sent)
    with store.as_it_stands() as db:
        export_campaign(db, store.sounds, id, file)
    file.seek(0)
    return file


def _in_chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        yield from iter(partial(file.read, 2**20), b"")


@contextmanager
def _scratch_space() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"The temporary folder cannot be used: {error.strerror}.") from None
