"""The routes of checks that the GM calls for."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from omnitable.engine.content.models import Name
from omnitable.engine.roles import Called
from omnitable.engine.state.fight import MOST_CREATURES
from omnitable.engine.text.log_entries import Shown
from omnitable.server.http.access import GM_ONLY, NO_WATCHERS
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.server.live.subscriptions import Viewer, feed
from omnitable.server.routes.story.posting import chat_of
from omnitable.table.story.called_checks import CalledChecks, CallView, DiceWanted, rolled_in_secret
from omnitable.table.story.posts.slash_commands import GM_ALONE
from omnitable.table.typed_text import Caption

MOST_FACES = 200

router = APIRouter(prefix="/campaigns/{id}/calls")

Creatures = Annotated[list[Name], Field(min_length=1, max_length=MOST_CREATURES)]


class NewCall(Repeatable):
    """The line `gm: VERB WHO TERMS`, for each of `who` to roll."""

    verb: Called = "check"
    who: Creatures
    terms: Annotated[str, Field(max_length=200, examples=["perception dc=15"])]
    about: Caption = ""
    secret: bool = False  # rolled at once, and told to the GM alone, in the chat


class CalledRoll(BaseModel, extra="forbid"):
    who: Name
    faces: Annotated[list[int], Field(max_length=MOST_FACES)] | None = None  # rolled by hand


class Progress(Shown):
    wanted: DiceWanted | None  # the next dice to add to `faces`; none once the roll is made


class CallsView(Shown):
    calls: list[CallView]


@feed("calls")
def calls_view(viewer: Viewer) -> CallsView:
    return CallsView(calls=_calls(viewer).seen_by(viewer.seat))


@router.get("")
async def list_calls(viewer: TheViewer) -> CallsView:
    """The checks that this key's creatures have been asked for."""
    return calls_view(viewer)


@router.post("", dependencies=GM_ONLY)
async def call_for_check(new: NewCall, viewer: TheViewer) -> CallsView:
    def ask() -> None:
        _calls(viewer).call(new.verb, new.who, new.terms, new.about)

    def roll_unseen() -> None:
        fight, dice = viewer.campaign.settled, viewer.host.dice(viewer.campaign)
        for entry in rolled_in_secret(fight, new.verb, new.who, new.terms, dice):
            chat_of(viewer).post(None, new.about, GM_ALONE, entry)

    once(viewer, new, roll_unseen if new.secret else ask, "view", "calls", "awaited", "chat")
    return calls_view(viewer)


@router.post("/{call}/rolls", dependencies=NO_WATCHERS)
async def answer_call(call: str, roll: CalledRoll, viewer: TheViewer) -> Progress:
    """Roll for one of your creatures, or as the GM for anyone. Each rolls once."""
    host, screens, campaign, seat = viewer
    with host.store.transaction():
        wanted = _calls(viewer).roll(call, roll.who, seat, roll.faces, host.dice(campaign))
    screens.changed(campaign)
    return Progress(wanted=wanted)


@router.delete("/{call}", dependencies=GM_ONLY)
async def close_call(call: str, viewer: TheViewer) -> None:
    with viewer.host.store.transaction():
        _calls(viewer).close(call)
    viewer.screens.changed(viewer.campaign)


def _calls(viewer: Viewer) -> CalledChecks:
    return CalledChecks(viewer.host.store, viewer.campaign)
