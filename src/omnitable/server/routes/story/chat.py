"""The routes of chat, pings and the ruler."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from omnitable.engine.commands.arguments import SQUARE
from omnitable.engine.content.models import Name
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Shown
from omnitable.grid import Square
from omnitable.server.http.access import NO_WATCHERS, TheScene
from omnitable.server.live.changes import TheViewer
from omnitable.server.live.subscriptions import Viewer, feed
from omnitable.table.story.posts import transcripts as post_transcripts
from omnitable.table.story.posts.post import Post
from omnitable.table.story.posts.stored import Posts

router = APIRouter(prefix="/campaigns/{id}")

LATEST_MESSAGES = 100


class ChatView(Shown):
    messages: list[Post]  # the latest, oldest first


class MapPointer(BaseModel, extra="forbid"):
    square: Name
    start: Name | None = None  # of a line to it


class Ping(Shown):
    by: str
    square: str
    start: str | None
    length: str | None


class Measure(Shown):
    length: str = Field(examples=["12 m"])


@feed("chat", with_play=False)
def chat_view(viewer: Viewer) -> ChatView:
    return ChatView(messages=posts_of(viewer).latest(viewer.seat, LATEST_MESSAGES))


@router.get("/chat")
async def read_chat(viewer: TheViewer) -> ChatView:
    """The latest messages that this key may read."""
    return chat_view(viewer)


@router.get("/chat/transcript", response_class=PlainTextResponse)
async def copy_chat(
    viewer: TheViewer, format: Literal["text", "markdown"] = "text"
) -> PlainTextResponse:
    """All that was said aloud."""
    write = post_transcripts.as_markdown if format == "markdown" else post_transcripts.as_text
    posts = (each.post for each in posts_of(viewer).after(None, 0))
    return PlainTextResponse("".join(write(post) for post in posts if post.aside is None))


@router.post("/pings", dependencies=NO_WATCHERS)
async def ping(pointing: MapPointer, viewer: TheViewer, fight: TheScene) -> Ping:
    """Point at a square, or along a line, on every screen that shows this scene."""
    square = _square(fight, pointing.square)
    start = None if pointing.start is None else _square(fight, pointing.start)
    mark = Ping(
        by=viewer.seat.name if viewer.seat else "GM",
        square=str(square),
        start=str(start) if start else None,
        length=_length(fight, start, square) if start else None,
    )
    viewer.screens.signal(viewer.campaign, "ping", mark, fight.id)
    return mark


@router.get("/measure")
async def measure(
    fight: TheScene, start: Annotated[Name, Query()], end: Annotated[Name, Query()]
) -> Measure:
    """How far apart two squares are, as a range is counted: through walls, in the game's unit."""
    return Measure(length=_length(fight, _square(fight, start), _square(fight, end)))


def posts_of(viewer: Viewer) -> Posts:
    return Posts(viewer.host.store, viewer.campaign.record.id)


def _length(fight: AnyFight, start: Square, end: Square) -> str:
    return fight.rules.length(fight.geometry.distance(start, end))


def _square(fight: AnyFight, name: str) -> Square:
    if fight.board is None:
        raise Refused("This fight has no map.")
    square: Square = SQUARE.read(fight, None, name)
    if square not in fight.board:
        raise Refused(f"{square} is off the map.")
    return square
