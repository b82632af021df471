"""The routes of homebrew packs."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends
from fastapi.responses import PlainTextResponse
from pydantic import Base64Bytes, BaseModel, Field, StringConstraints
from starlette.concurrency import run_in_threadpool

from omnitable.engine.content.active_packs import using_packs
from omnitable.engine.content.models import Name, Prose
from omnitable.files.documents import LARGEST_FILE, Document, at_place, parse_document
from omnitable.files.encounters.mission_drafts import written
from omnitable.files.packs.homebrew import read_pack
from omnitable.files.schemas.pack import pack_schema
from omnitable.files.spreadsheets.columns import Choice
from omnitable.files.spreadsheets.grids import MOST_COLUMNS
from omnitable.files.spreadsheets.reading import read_spreadsheet
from omnitable.files.spreadsheets.template import template
from omnitable.rulesets import ruleset
from omnitable.server.http.access import GM_ONLY, TheHost
from omnitable.server.live.socket import TheSubscriptions
from omnitable.server.live.threads import in_thread, with_heavy_work
from omnitable.table.prep.homebrew import Homebrew, homebrew_of
from omnitable.table.prep.library import Library
from omnitable.table.prep.pack_editor import PackEditor, summaries
from omnitable.table.prep.pack_views import EntryForm, PackSummary, PackView, RowsView, Trial

router = APIRouter(dependencies=GM_ONLY)

_QUEUE = "packs"

PackName = Annotated[Name, StringConstraints(min_length=1)]
Imported = Literal["weapons", "enemies"]


class NewPack(BaseModel, extra="forbid"):
    rules: Name
    name: PackName


class PackChange(BaseModel, extra="forbid"):
    name: PackName | None = None
    about: Prose | None = None
    enabled: bool | None = None
    deleted: bool | None = None


class PackFile(BaseModel, extra="forbid"):
    name: Annotated[str, Field(max_length=255)]
    text: Annotated[str, Field(max_length=LARGEST_FILE)]


class ColumnChoice(BaseModel, extra="forbid"):
    place: Annotated[int, Field(ge=0, lt=MOST_COLUMNS)]
    key: Name = Field(description="Empty leaves the column out.")
    unit: Name = ""


class SheetFile(BaseModel, extra="forbid"):
    name: Annotated[str, Field(max_length=255)]
    data: Base64Bytes | None = Field(None, description="A CSV, .xlsx or .ods file, in base64.")
    text: Annotated[str, Field(max_length=LARGEST_FILE, description="Or else CSV text.")] = ""
    sheet: Annotated[str, Field(max_length=255)] | None = None
    columns: Annotated[list[ColumnChoice], Field(max_length=MOST_COLUMNS)] = []
    replace_others: bool = Field(
        True, description="Whether a row replaces a bundled entry that has its very name."
    )


class EntryDraft(BaseModel, extra="forbid"):
    id: Name | None = None
    table: Document


async def _homebrew(host: TheHost) -> Homebrew:
    return homebrew_of(host.store)


TheHomebrew = Annotated[Homebrew, Depends(_homebrew)]


async def _with_packs(homebrew: TheHomebrew) -> AsyncIterator[None]:
    """Every request works with the GM's packs over the bundled content."""
    with using_packs(homebrew.catalogue):
        yield


WITH_PACKS = Depends(_with_packs)


async def _then_tell_screens(host: TheHost, screens: TheSubscriptions) -> AsyncIterator[None]:
    """The GM's view lists what the packs hold, and a screen takes only a newer version."""
    yield
    for id in screens.views.campaigns:
        campaign = host.holding(id).campaign(id, even_deleted=True)
        campaign.amend()
        screens.changed(campaign)


CHANGES_PACKS = [Depends(_then_tell_screens, scope="function")]


async def _editor(id: str, homebrew: TheHomebrew) -> PackEditor:
    return PackEditor(homebrew, id)


TheEditor = Annotated[PackEditor, Depends(_editor)]


@router.get("/packs")
async def list_packs(homebrew: TheHomebrew) -> list[PackSummary]:
    """Deleted ones too. A later pack wins over an earlier one."""
    return await in_thread(_QUEUE, summaries, homebrew)


@router.post("/packs")
async def create_pack(new: NewPack, homebrew: TheHomebrew) -> PackView:
    return await _view(homebrew, homebrew.add(read_pack(new.model_dump())).id)


@router.post("/pack-files", dependencies=CHANGES_PACKS)
async def import_pack(file: PackFile, homebrew: TheHomebrew) -> PackView:
    """Add the text of a TOML or JSON file. An entry that cannot be used is kept, to be mended."""
    document = await in_thread(_QUEUE, parse_document, file.name, file.text)
    with at_place(file.name):
        pack = await in_thread(_QUEUE, read_pack, document)
    kept = await with_heavy_work(_QUEUE, partial(homebrew.add, pack))
    return await _view(homebrew, kept.id)


@router.get("/pack-schemas/{rules}")
async def get_pack_schema(rules: str) -> Document:
    """The JSON Schema of a pack for this game."""
    return pack_schema(ruleset(rules))


@router.get("/packs/{id}")
async def view_pack(editor: TheEditor) -> PackView:
    return await in_thread(_QUEUE, editor.view)


@router.patch("/packs/{id}", dependencies=CHANGES_PACKS)
async def amend_pack(id: str, change: PackChange, homebrew: TheHomebrew) -> PackView:
    """Rename it, switch it on or off, or delete or restore it. Nothing is erased."""
    changes = change.model_dump(exclude_none=True)
    await with_heavy_work(_QUEUE, partial(homebrew.amend, id, **changes))
    return await _view(homebrew, id)


@router.get("/packs/{id}/file", response_class=PlainTextResponse)
async def export_pack(editor: TheEditor) -> PlainTextResponse:
    return PlainTextResponse(await in_thread(_QUEUE, editor.pack.as_toml))


@router.get("/packs/{id}/forms/{kind}")
async def get_form(kind: str, editor: TheEditor) -> EntryForm:
    return await in_thread(_QUEUE, editor.bench, kind)


@router.post("/packs/{id}/previews/{kind}")
async def preview_entry(kind: str, draft: EntryDraft, editor: TheEditor) -> Trial:
    """Its card, or its problem. Nothing changes."""
    return await in_thread(_QUEUE, editor.try_entry, kind, draft.id, draft.table)


@router.post("/packs/{id}/entries/{kind}", dependencies=CHANGES_PACKS)
async def save_entry(id: str, kind: str, draft: EntryDraft, homebrew: TheHomebrew) -> PackView:
    """With an `id` it takes that entry's place, and with none it gets one from its name."""
    await with_heavy_work(
        _QUEUE, lambda: PackEditor(homebrew, id).save_entry(kind, draft.id, draft.table)
    )
    return await _view(homebrew, id)


@router.delete("/packs/{id}/entries/{kind}/{entry}", dependencies=CHANGES_PACKS)
async def remove_entry(
    id: str, kind: str, entry: str, host: TheHost, homebrew: TheHomebrew, anyway: bool = False
) -> PackView:
    """Without `anyway`, it is refused if entries or encounters need it, and they are named."""
    needing = None if anyway else await in_thread(_QUEUE, _encounters, Library(host.store))
    await with_heavy_work(
        _QUEUE, lambda: PackEditor(homebrew, id).remove_entry(kind, entry, needing)
    )
    return await _view(homebrew, id)


@router.get("/packs/{id}/rows/{kind}", response_class=PlainTextResponse)
async def get_csv_template(kind: Imported, editor: TheEditor) -> PlainTextResponse:
    return PlainTextResponse(template(editor.rules, kind), media_type="text/csv")


@router.post("/packs/{id}/rows/{kind}", dependencies=CHANGES_PACKS)
async def import_rows(
    id: str, kind: Imported, file: SheetFile, homebrew: TheHomebrew, save: bool = False
) -> RowsView:
    """What each row of a spreadsheet comes to. With `save`, the good ones join the pack."""
    before = PackEditor(homebrew, id)
    data = file.text.encode() if file.data is None else file.data
    chosen = {each.place: Choice(each.key, each.unit) for each in file.columns}
    catalogue = await in_thread(_QUEUE, before.catalogue)
    with at_place(file.name), using_packs(lambda game: catalogue):
        read = await run_in_threadpool(
            read_spreadsheet, before.rules, kind, data, file.sheet, chosen
        )
    # The pack may have changed meanwhile.
    return await with_heavy_work(
        _QUEUE, lambda: PackEditor(homebrew, id).import_rows(kind, read, save, file.replace_others)
    )


async def _view(homebrew: Homebrew, id: str) -> PackView:
    return await in_thread(_QUEUE, PackEditor(homebrew, id).view)


def _encounters(library: Library) -> list[Document]:
    return [written(each.draft) for each in library.all() if not each.deleted]
