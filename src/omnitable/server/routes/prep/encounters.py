"""The routes of the library: the GM's own encounters and missions, and what the editor asks."""

from collections import Counter
from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, Query
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from omnitable.engine.content.models import Name, Prose
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import as_id
from omnitable.files.documents import Document, at_place
from omnitable.files.encounters.draft_review import (
    DraftReview,
    MapReview,
    catalogue_for,
    options_for,
    review_map,
)
from omnitable.files.encounters.drafts import Draft, Piece, as_text
from omnitable.files.encounters.mission_drafts import (
    AnyDraft,
    MissionDraft,
    as_mission,
    drafted,
    tidied_whole,
    with_scenes_of,
    with_usual_squad,
)
from omnitable.files.encounters.mission_review import MissionReview, playable, reviewed
from omnitable.files.encounters.sharing import mission_text
from omnitable.files.encounters.sheet_overrides import SheetForm, SheetOverrides
from omnitable.files.maps.map_table import MapTable
from omnitable.rulesets import ruleset
from omnitable.server.http.access import GM_ONLY, TheHost, TheRoster
from omnitable.server.live.threads import PREPARING, in_thread, turn_in
from omnitable.server.routes.prep.encounter_files import Arrived, from_file, from_tables
from omnitable.server.routes.prep.games import LARGEST_FILE_BODY, File
from omnitable.server.routes.progress import FOLLOWED
from omnitable.table.play.host import Host
from omnitable.table.prep.difficulties import Measured
from omnitable.table.prep.editor_choices import EditorChoices, palette
from omnitable.table.prep.library import Library, Prepared
from omnitable.table.storage.pictures import Pictures

router = APIRouter(prefix="/library", dependencies=GM_ONLY)


async def _library(host: TheHost) -> Library:
    return Library(host.store)


TheLibrary = Annotated[Library, Depends(_library)]
FirstScene = Annotated[
    str | None, Query(description="Of a mission: start there. The others need not be finished.")
]


class EncounterSummary(Shown):
    id: str
    name: str
    rules: str
    game: str
    briefing: str
    scenes: list[str] | None  # their names, if it is a mission
    teams: dict[str, int]  # how many each has
    sketch: Document  # its map, backdrop and difficulty, and each combatant's team and square
    changed: datetime
    deleted: bool


class Reviewed(Shown):
    revision: int
    review: DraftReview | MissionReview


class Opened(Reviewed):
    draft: AnyDraft
    difficulty: Measured | None


class Revision(BaseModel, extra="forbid"):
    draft: AnyDraft
    revision: Annotated[int, Field(description="The one that was edited.")]
    difficulty: Measured | None = None


class Addition(BaseModel, extra="forbid"):
    draft: AnyDraft
    encounter: Annotated[
        Document | str, Field(description="A file’s tables, or the id of one in the library.")
    ]


class ProposedMap(BaseModel, extra="forbid"):
    map: MapTable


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
    # The first time, a summary sets its fight up.
    return await run_in_threadpool(lambda: [_summary(library, each) for each in library.all()])


@router.post("")
async def add_encounter(
    encounter: Annotated[Document, Body(description="An encounter’s or a mission’s tables.")],
    library: TheLibrary,
    host: TheHost,
    squad: Annotated[
        bool, Query(description="Make it a mission, with a ready-made squad.")
    ] = False,
) -> EncounterSummary:
    """It need not be playable yet."""
    if squad:
        return _summary(
            library, library.add_draft(with_usual_squad(as_mission(drafted(encounter))))
        )
    return await _added(await from_tables(encounter, host.store), library, host)


@router.post("/files", dependencies=[FOLLOWED], max_body_size=LARGEST_FILE_BODY)
async def import_encounter(file: File, library: TheLibrary, host: TheHost) -> EncounterSummary:
    """Add the text of a TOML or JSON file."""
    arrived = await from_file(file.name, file.text, host.store)
    with at_place(file.name):
        return await _added(arrived, library, host)


@router.post("/scenes")
async def add_scenes_to_draft(asked: Addition, library: TheLibrary) -> MissionDraft:
    """The draft with more scenes, which makes it a mission. Nothing is saved."""
    other = asked.encounter
    more = library.get(other).draft if isinstance(other, str) else drafted(other)
    return with_scenes_of(tidied_whole(asked.draft), more)


@router.post("/map-review")
async def review_a_map(asked: ProposedMap) -> MapReview:
    """The squares that its thin walls cut, and those that name its doors. Nothing is saved."""
    return await in_thread(PREPARING, review_map, asked.map)


@router.get("/{id}")
async def open_draft(id: str, library: TheLibrary) -> Opened:
    kept = library.get(id)
    found = await in_thread(PREPARING, reviewed, kept.draft)
    return Opened(
        revision=kept.revision, review=found, draft=kept.draft, difficulty=library.measured(kept)
    )


@router.put("/{id}")
async def save_draft(id: str, sent: Revision, library: TheLibrary) -> Reviewed:
    """409 if it has been changed since that revision."""
    async with turn_in(PREPARING):
        # Checking a large map takes long only the first time.
        await run_in_threadpool(tidied_whole, sent.draft)
        kept = library.save(id, sent.draft, sent.revision, sent.difficulty)
        return Reviewed(
            revision=kept.revision, review=await run_in_threadpool(reviewed, kept.draft)
        )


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
async def playable_encounter(id: str, library: TheLibrary, scene: FirstScene = None) -> Document:
    """The tables that start a campaign, a next fight or a simulation. 409 if it is unfinished."""
    return await in_thread(PREPARING, playable, library.get(id).draft, scene)


@router.get("/{id}/file")
async def export_encounter(
    id: str, library: TheLibrary, host: TheHost, format: Literal["toml", "json"] = "toml"
) -> File:
    kept, pictures = library.get(id), Pictures(host.store)
    name, document = (
        f"{as_id(kept.draft.title)[:70] or 'encounter'}.{format}",
        library.exported(kept),
    )
    if isinstance(kept.draft, Draft):
        text = await run_in_threadpool(lambda: as_text(pictures.packed(document), format))
    else:
        text = await run_in_threadpool(mission_text, document, pictures.named_in(document), format)
    return File(name=name, text=text)


@router.get("/{id}/palette")
async def get_palette(id: str, library: TheLibrary, roster: TheRoster) -> EditorChoices:
    return palette(_any_scene(library.get(id)), roster.all())


@router.post("/{id}/sheets")
async def override_sheet(id: str, fitting: Fitting, library: TheLibrary) -> SheetForm:
    """A step of a piece's form, after an edit if `key` is given. Nothing is saved."""
    draft = _any_scene(library.get(id))
    tailor = SheetOverrides(
        ruleset(draft.rules), catalogue_for(draft), fitting.piece, options_for(draft)
    )
    if fitting.key is not None:
        tailor.edit(fitting.key, fitting.value)
    return tailor.form(fitting.step)


async def _added(arrived: Arrived, library: Library, host: Host) -> EncounterSummary:
    draft = await in_thread(PREPARING, drafted, arrived.tables)
    with arrived.in_use(host.store):
        return _summary(library, library.add_draft(draft))


def _any_scene(kept: Prepared) -> Draft:
    """Of a mission, the first with a map. All of them can use the same creatures."""
    if isinstance(mission := kept.draft, Draft):
        return mission
    scenes = [each.draft for each in mission.scenes]
    return mission.with_content(next((each for each in scenes if each.map_in_use), scenes[0]))


def _summary(library: Library, kept: Prepared) -> EncounterSummary:
    whole, draft = kept.draft, _any_scene(kept)
    party_first = sorted(draft.pieces, key=lambda piece: piece.team != draft.party)
    return EncounterSummary(
        id=kept.id,
        name=whole.title,
        rules=draft.rules,
        game=ruleset(draft.rules).name,
        briefing=whole.briefing,
        scenes=None if isinstance(whole, Draft) else [each.name for each in whole.scenes],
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
