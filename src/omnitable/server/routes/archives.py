"""The routes that export and import a campaign."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from omnitable.engine.errors import Refused
from omnitable.rulesets import GameMissing
from omnitable.server.http.access import GM_ONLY, TheHost
from omnitable.server.http.uploads import scratch_space, uploaded
from omnitable.server.live.threads import give_way, turn_in
from omnitable.server.routes.progress import FOLLOWED
from omnitable.server.workers import ARCHIVES
from omnitable.table.archives.archive_reader import LARGEST_ARCHIVE
from omnitable.table.archives.exports import export_campaign
from omnitable.table.archives.imports import adding, ids_in, prepare_import
from omnitable.table.storage.store import Store
from omnitable.table.view_models.campaign import CampaignSummary
from omnitable.table.views.campaign import summary

router = APIRouter(dependencies=[*GM_ONLY, FOLLOWED])

_IMPORTING = "importing"  # one at a time, so that two of the same file get different ids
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
    with scratch_space():
        file = await asyncio.to_thread(_exported, host.store, id)
    length = {"Content-Length": str(file.tell())}
    return StreamingResponse(_in_chunks(file), 200, length, "application/octet-stream")


@router.post("/archives", max_body_size=LARGEST_ARCHIVE, openapi_extra={"requestBody": _ZIP})
async def import_archive(request: Request, host: TheHost) -> CampaignSummary:
    """Add an exported campaign. Nothing here is replaced: one that is here comes in as a copy."""
    async with uploaded(request, host.store) as archive, turn_in(_IMPORTING):
        staged = await ARCHIVES.do(prepare_import, archive, archive.parent, ids_in(host.store))
        with closing(adding(staged, host.store)) as rounds:
            for _ in rounds:
                await give_way()
    return summary(staged.record, host.campaign(staged.record.id, even_deleted=True))


def _exported(store: Store, id: str) -> IO[bytes]:
    file = TemporaryFile()  # noqa: SIM115 (it is closed once it has been sent)
    with store.as_it_stands() as db:
        export_campaign(db, store.sounds, id, file)
    return file


def _in_chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, 2**20), b"")
