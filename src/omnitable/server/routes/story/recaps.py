"""The routes of the GM's recap."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from omnitable.engine.errors import Refused
from omnitable.server.http.access import GM_ONLY
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.server.routes.story.posting import chat_of
from omnitable.table.story.posts.slash_commands import Understood
from omnitable.table.story.recaps import Recap, Recaps
from omnitable.table.typed_text import Speech

router = APIRouter(prefix="/campaigns/{id}/recap", dependencies=GM_ONLY)

_Evening = Annotated[int | None, Query(ge=1, description="An evening, counted from 1.")]


class SharedRecap(Repeatable):
    text: Speech
    through: Annotated[int, Field(ge=0)] = 0  # as the recap gave it; the next one starts after it


@router.get("")
async def make_recap(
    viewer: TheViewer,
    first: _Evening = None,
    last: _Evening = None,
    split: Annotated[bool, Query(description="With what only part of the party saw.")] = False,
) -> Recap:
    """Scenes, fights, who fell, loot and levels, as far as the players know them."""
    recaps = Recaps(viewer.host.store, viewer.campaign.for_a_long_read())
    return await run_in_threadpool(recaps.of, first, last, split)


@router.post("")
async def share_recap(shared: SharedRecap, viewer: TheViewer) -> None:
    """Post it to the story, as the narrator."""
    host, _, campaign, _ = viewer

    def share() -> None:
        if not shared.text:
            raise Refused("There is nothing to share.")
        chat_of(viewer).say(None, Understood(shared.text, None, "narrator"), host.dice(campaign))
        Recaps(host.store, campaign).note_shared(shared.through)

    once(viewer, shared, share, "chat")
