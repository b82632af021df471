"""The routes that read the story: its pages, its search, its export, and what is unread."""

import asyncio
from itertools import islice
from time import monotonic
from typing import Annotated, Self

from fastapi import APIRouter, Query
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from omnitable.engine.errors import Refused
from omnitable.server.http.access import TryKey
from omnitable.server.live.changes import TheViewer
from omnitable.server.live.subscriptions import SentInPart, Viewer, feed
from omnitable.table.play.seating import Seating
from omnitable.table.story.reading.export import Format, written
from omnitable.table.story.reading.pages import Item, Pages, Place, StoryPage
from omnitable.table.story.reading.search import FoundPage, Search
from omnitable.table.story.reading.unread import ReadMark, Unread
from omnitable.table.story.stream import START, Position, Show, Story, Told

router = APIRouter(prefix="/campaigns/{id}/story")

LONGEST_SEARCH = 200
_LATEST_POSTS = 20
_WRITTEN_AT_A_TIME = 100
_SECONDS_AT_A_TIME = 0.02

At = Annotated[
    str | None,
    Query(pattern=r"^[0-9]{1,9}(\.[0-9]{1,9})?$", description="An item’s place, as ENTRY.POST."),
]


class LatestPosts(SentInPart):
    items: list[Item]  # the latest to have been made or edited
    complete: bool = False  # whether these are all that have changed since the last message

    def since(self, sent: Self) -> Self:
        new = [each for each in self.items if each not in sent.items]
        return type(self)(items=new, complete=len(new) < _LATEST_POSTS)


class Reading(BaseModel, extra="forbid"):
    entry: Annotated[int, Field(ge=0)] = 0
    post: Annotated[int, Field(ge=0)] = 0


@feed("posts", with_play=False, along_with="chat")
def latest_posts(viewer: Viewer) -> LatestPosts:
    pages = _pages(viewer)
    latest = pages.story.posts.recently_changed(viewer.seat, _LATEST_POSTS)
    return LatestPosts(items=[pages.item(Told.of_post(each)) for each in latest])


@feed("unread", with_play=False, along_with="chat")
def unread(viewer: Viewer) -> Unread:
    return _mark(viewer).unread()


@router.get("", response_class=PlainTextResponse)
async def export_story(
    viewer: TheViewer, try_key: TryKey, format: Format = "text", show: Show = "all"
) -> PlainTextResponse:
    """All that this key may read of the posts and the log, in the order in which it happened."""
    seats = {each.id: each.name for each in Seating(viewer.host.store, viewer.campaign).all()}
    reader, parts, position = _Reader(viewer, try_key), list[str](), START
    while some := [*islice(reader.pages.story.after(position, show), _WRITTEN_AT_A_TIME)]:
        parts += written(some, format, seats)
        position = some[-1].position
        await reader.give_way()
    return PlainTextResponse("".join(parts).lstrip("\n"))


@router.get("/items")
async def read_story(
    viewer: TheViewer, show: Show = "all", before: At = None, after: At = None, around: At = None
) -> StoryPage:
    """A page of the story: the last, or the one before, after or around a place."""
    if sum(map(bool, (before, after, around))) > 1:
        raise Refused("Give only one of before, after and around.")
    pages = _pages(viewer)
    if after:
        return pages.after(_position(pages, after), show)
    if around:
        return pages.around(_position(pages, around), show)
    return pages.before(_position(pages, before) if before else None, show)


@router.get("/search")
async def search_story(
    viewer: TheViewer,
    try_key: TryKey,
    text: Annotated[str, Query(max_length=LONGEST_SEARCH)] = "",
    show: Show = "all",
    before: At = None,
) -> FoundPage:
    """The latest items that hold every word of the text, among those that this key may read."""
    reader = _Reader(viewer, try_key)
    end = _position(reader.pages, before) if before else reader.pages.story.past_the_end
    search = Search(text, show, end)
    while not search.done:
        search.go_on(reader.pages)
        await reader.give_way()
    return search.result


@router.put("/read")
async def mark_as_read(read: Reading, viewer: TheViewer) -> Unread:
    """Say how many entries and posts this key has read. The mark never goes back."""
    (mark := _mark(viewer)).advance(Place(read.entry, read.post))
    viewer.screens.show(viewer.campaign, "unread")
    return mark.unread()


class _Reader:
    """One who reads for so long that play must go on meanwhile."""

    def __init__(self, viewer: Viewer, try_key: TryKey) -> None:
        self._viewer, self._try_key, self.pages = viewer, try_key, _pages(viewer)
        self._since = monotonic()

    async def give_way(self) -> None:
        if monotonic() - self._since < _SECONDS_AT_A_TIME:
            return
        changes = self._viewer.host.store.changes
        await asyncio.sleep(_SECONDS_AT_A_TIME / 10)  # a request takes several turns of the loop
        self._since = monotonic()
        if changes != self._viewer.host.store.changes:
            self.pages = _pages(self._viewer._replace(seat=self._try_key()))


def _pages(viewer: Viewer) -> Pages:
    return Pages(Story(viewer.host.store, viewer.campaign, viewer.seat))


def _mark(viewer: Viewer) -> ReadMark:
    return ReadMark(viewer.host.store, viewer.campaign.record.id, _pages(viewer))


def _position(pages: Pages, place: str) -> Position:
    entry, _, post = place.partition(".")
    return pages.position(Place(int(entry), int(post or 0)))
