"""The routes of the library: the GM's own encounters, and what the editor asks about them."""

import asyncio
from collections import Counter
from datetime import datetime
from time import monotonic
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends
from pydantic import BaseModel, Field

from omnitable.engine.content.models import Name, Prose
from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import as_id
from omnitable.files.documents import Document, at_place, parse_document
from omnitable.files.encounters.draft_review import DraftReview, catalogue_for, options_for, review
from omnitable.files.encounters.drafts import Draft, Piece, as_document, as_text
from omnitable.files.encounters.sheet_overrides import SheetForm, SheetOverrides
from omnitable.rulesets import ruleset
from omnitable.server.http.access import GM_ONLY, TheHost, TheRoster
from omnitable.server.routes.games import File
from omnitable.table.prep.difficulties import Measured
from omnitable.table.prep.editor_choices import EditorChoices, palette
from omnitable.table.prep.library import Library, Prepared

_SECONDS_UNBROKEN, _SECONDS_BETWEEN = 0.02, 0.005  # of listing, and for others to use the table

router = APIRouter(prefix="/library", dependencies=GM_ONLY)


async def _library(host: TheHost) -> Library:
    return Library(host.store)


TheLibrary = Annotated[Library, Depends(_library)]


class EncounterSummary(Shown):
    id: str
    name: str
    rules: str
    game: str
    briefing: str
    teams: dict[str, int]  # how many each has
    sketch: Document  # its map, backdrop and difficulty, and each combatant's team and square
    changed: datetime
    deleted: bool


class Reviewed(Shown):
    revision: int
    review: DraftReview


class Opened(Reviewed):
    draft: Draft
    difficulty: Measured | None


class Revision(BaseModel, extra="forbid"):
    draft: Draft
    revision: Annotated[int, Field(description="The one that was edited.")]
    difficulty: Measured | None = None


class Deletion(BaseModel, extra="forbid"):
    deleted: bool


class Fitting(BaseModel, extra="forbid"):
    piece: Piece
    step: Name = ""
    key: Annotated[str, Field(max_length=200)] | None = None
    value: Prose = ""


@router.get("")
async def list_encounters(library: TheLibrary) -> list[EncounterSummary]:
    """Deleted ones too, the latest changed first."""
    summaries, since = [], monotonic()
    for each in library.all():
        summaries.append(_summary(library, each))  # the first time, this sets its fight up
        if monotonic() - since >= _SECONDS_UNBROKEN:
            await asyncio.sleep(_SECONDS_BETWEEN)
            since = monotonic()
    return summaries


@router.post("")
async def add_encounter(
    encounter: Annotated[Document, Body(description="An encounter file’s tables.")],
    library: TheLibrary,
) -> EncounterSummary:
    """It need not be playable yet."""
    return _summary(library, library.add(encounter))


@router.post("/files")
async def import_encounter(file: File, library: TheLibrary) -> EncounterSummary:
    """Add the text of a TOML or JSON file."""
    document = parse_document(file.name, file.text)
    with at_place(file.name):
        return _summary(library, library.add(document))


@router.get("/{id}")
async def open_draft(id: str, library: TheLibrary) -> Opened:
    kept = library.get(id)
    found = review(kept.draft)
    return Opened(
        revision=kept.revision, review=found, draft=kept.draft, difficulty=library.measured(kept)
    )


@router.put("/{id}")
async def save_draft(id: str, sent: Revision, library: TheLibrary) -> Reviewed:
    """409 if it has been changed since that revision."""
    kept = library.save(id, sent.draft, sent.revision, sent.difficulty)
    return Reviewed(revision=kept.revision, review=review(kept.draft))


@router.patch("/{id}")
async def set_encounter_deleted(
    id: str, shelving: Deletion, library: TheLibrary
) -> EncounterSummary:
    """Put it aside, or bring it back. Nothing is erased."""
    return _summary(library, library.set_deleted(id, shelving.deleted))


@router.post("/{id}/copies")
async def duplicate_encounter(id: str, library: TheLibrary) -> EncounterSummary:
    return _summary(library, library.duplicate(id))


@router.get("/{id}/encounter")
async def playable_encounter(id: str, library: TheLibrary) -> Document:
    """The tables that start a campaign, a next fight or a simulation. 409 if it is unfinished."""
    kept = library.get(id)
    if problems := review(kept.draft).problems:
        raise Refused(f"“{kept.draft.title}” is not ready to play. {problems[0]}")
    return as_document(kept.draft)


@router.get("/{id}/file")
async def export_encounter(
    id: str, library: TheLibrary, format: Literal["toml", "json"] = "toml"
) -> File:
    kept = library.get(id)
    name = f"{as_id(kept.draft.title)[:70] or 'encounter'}.{format}"
    return File.model_construct(name=name, text=as_text(library.exported(kept), format))


@router.get("/{id}/palette")
async def get_palette(id: str, library: TheLibrary, roster: TheRoster) -> EditorChoices:
    return palette(library.get(id).draft, roster.all())


@router.post("/{id}/sheets")
async def override_sheet(id: str, fitting: Fitting, library: TheLibrary) -> SheetForm:
    """A step of a piece's form, after an edit if `key` is given. Nothing is saved."""
    draft = library.get(id).draft
    tailor = SheetOverrides(
        ruleset(draft.rules), catalogue_for(draft), fitting.piece, options_for(draft)
    )
    if fitting.key is not None:
        tailor.edit(fitting.key, fitting.value)
    return tailor.form(fitting.step)


def _summary(library: Library, kept: Prepared) -> EncounterSummary:
    draft = kept.draft
    party_first = sorted(draft.pieces, key=lambda piece: piece.team != draft.party)
    return EncounterSummary(
        id=kept.id,
        name=draft.title,
        rules=draft.rules,
        game=ruleset(draft.rules).name,
        briefing=draft.briefing,
        teams=Counter(piece.team for piece in party_first),
        sketch={
            "map": draft.map_in_use,
            "party": draft.party,
            "backdrop": draft.backdrop and {"id": draft.backdrop},
            "difficulty": library.difficulty(kept),
            "combatants": {each.id: {"team": each.team, "at": each.at} for each in party_first},
        },
        changed=kept.changed,
        deleted=kept.deleted,
    )
