"""The routes of notes and handouts."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from omnitable.engine.text.log_entries import Shown
from omnitable.files.maps.map_table import PictureId
from omnitable.server.http.access import GM_ONLY, NO_WATCHERS
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.server.live.subscriptions import Viewer, feed
from omnitable.table.play.handouts import Handout, Handouts, Showing
from omnitable.table.play.seating import MOST_SEATS, Seating
from omnitable.table.story.notes import Note, Notes
from omnitable.table.typed_text import Caption, Page

router = APIRouter(prefix="/campaigns/{id}")


class NoteEdit(Repeatable):
    base: Page = ""  # the note as its writer found it
    text: Page
    secret: bool | None = None


class NewHandout(Repeatable):
    title: Caption = ""
    picture: PictureId


class HandoutChange(BaseModel, extra="forbid"):
    title: Caption | None = None
    showing: Showing | None = None
    to: Annotated[list[str], Field(max_length=MOST_SEATS)] | None = None  # null is every seat
    deleted: Literal[False] | None = None  # brings back the last to be deleted


class NotesView(Shown):
    notes: list[Note]


class HandoutsView(Shown):
    handouts: list[Handout]


@feed("notes", with_play=False)
def notes_view(viewer: Viewer) -> NotesView:
    return NotesView(notes=_notes(viewer).seen_by(viewer.seat))


@feed("handouts")
def handouts_view(viewer: Viewer) -> HandoutsView:
    return HandoutsView(handouts=_handouts(viewer).seen_by(viewer.seat))


@router.get("/notes")
async def list_notes(viewer: TheViewer) -> NotesView:
    return notes_view(viewer)


@router.put("/notes/{note}", dependencies=NO_WATCHERS)
async def write_note(
    note: Annotated[str, Path(pattern="^[a-z0-9-]{1,80}$")], writing: NoteEdit, viewer: TheViewer
) -> NotesView:
    """Make or change a note, keeping what others wrote since `base`. One left empty is deleted."""

    def write() -> None:
        _notes(viewer).write(viewer.seat, note, writing.base, writing.text, writing.secret)

    once(viewer, writing, write, "notes")
    return notes_view(viewer)


@router.get("/handouts")
async def list_handouts(viewer: TheViewer) -> HandoutsView:
    return handouts_view(viewer)


@router.post("/handouts", dependencies=GM_ONLY)
async def add_handout(new: NewHandout, viewer: TheViewer) -> HandoutsView:
    """Make a handout of a picture that has been uploaded. It starts hidden."""
    once(viewer, new, lambda: _handouts(viewer).add(new.title, new.picture), "handouts")
    return handouts_view(viewer)


@router.patch("/handouts/{handout}", dependencies=GM_ONLY)
async def change_handout(handout: str, change: HandoutChange, viewer: TheViewer) -> None:
    """Rename it, hide it, say which seats it is for, give it to them, or hold it up."""
    with viewer.host.store.transaction():
        if change.deleted is False:
            _handouts(viewer).restore(handout)
        if "to" in change.model_fields_set:
            _handouts(viewer).address(
                handout, change.to, Seating(viewer.host.store, viewer.campaign).all()
            )
        _handouts(viewer).change(handout, change.title, change.showing)
    viewer.screens.changed(viewer.campaign, "handouts")


@router.delete("/handouts/{handout}", dependencies=GM_ONLY)
async def remove_handout(handout: str, viewer: TheViewer) -> None:
    with viewer.host.store.transaction():
        _handouts(viewer).remove(handout)
    viewer.screens.changed(viewer.campaign, "handouts")


def _notes(viewer: Viewer) -> Notes:
    return Notes(viewer.host.store, viewer.campaign.record.id)


def _handouts(viewer: Viewer) -> Handouts:
    return Handouts(viewer.host.store, viewer.campaign.record.id)
