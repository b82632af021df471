"""The routes of chat, pings and the ruler."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from omnitable.engine.commands.arguments import SQUARE
from omnitable.engine.content.models import Name
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Entry, Shown
from omnitable.grid import Square, distance
from omnitable.server.http.access import NO_WATCHERS, TheScene
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.server.live.subscriptions import Viewer, feed
from omnitable.table.play.host import Unknown
from omnitable.table.play.seating import Seating
from omnitable.table.secrecy.player_view import Forbidden
from omnitable.table.story.chat import Chat
from omnitable.table.story.chat_commands import GM_ALONE, understand
from omnitable.table.story.post import Post
from omnitable.table.story.posts import Posts
from omnitable.table.typed_text import Speech
from omnitable.table.views import transcript

router = APIRouter(prefix="/campaigns/{id}")

LATEST_MESSAGES = 100


class NewMessage(Repeatable):
    text: Speech
    to: Name = ""  # everyone, or "gm", or from the GM a seat's id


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


@router.post("/chat", dependencies=NO_WATCHERS)
async def say(said: NewMessage, viewer: TheViewer) -> None:
    """Say something or `/roll` dice, aloud or aside, as with `/w NAME` and `/gmroll`."""
    host, _, campaign, seat = viewer
    aside = _aside(viewer, said.to)

    def speak() -> None:
        seats = Seating(host.store, campaign).all()
        post = understand(said.text, seat, aside, seats, campaign.scene_for)
        chat_of(viewer).say(seat, post, host.dice(campaign))

    once(viewer, said, speak, "chat")


@router.get("/chat/transcript", response_class=PlainTextResponse)
async def copy_chat(
    viewer: TheViewer, format: Literal["text", "markdown"] = "text"
) -> PlainTextResponse:
    """All that was said aloud."""
    write = transcript.as_markdown if format == "markdown" else transcript.as_text
    entries = []
    for _, _, post in posts_of(viewer).after(None, 0):
        if post.aside is None:
            entries += [Entry(text=f"{post.by}: {post.text}")] * bool(post.text)
            entries += [post.roll] if post.roll else []
    return PlainTextResponse(write(entries))


@router.post("/pings", dependencies=NO_WATCHERS)
async def ping(pointing: MapPointer, viewer: TheViewer, fight: TheScene) -> Ping:
    """Point at a square, or along a line, on every screen that shows this scene."""
    square = _square(fight, pointing.square)
    start = None if pointing.start is None else _square(fight, pointing.start)
    mark = Ping(
        by=viewer.seat.name if viewer.seat else "GM",
        square=str(square),
        start=str(start) if start else None,
        length=fight.rules.length(distance(start, square)) if start else None,
    )
    viewer.screens.signal(viewer.campaign, "ping", mark, fight.id)
    return mark


@router.get("/measure")
async def measure(
    fight: TheScene, start: Annotated[Name, Query()], end: Annotated[Name, Query()]
) -> Measure:
    """How far apart two squares are, as a range is counted: through walls, in the game's unit."""
    return Measure(length=fight.rules.length(distance(_square(fight, start), _square(fight, end))))


def chat_of(viewer: Viewer) -> Chat:
    return Chat(viewer.host.store, viewer.campaign.record.id)


def posts_of(viewer: Viewer) -> Posts:
    return Posts(viewer.host.store, viewer.campaign.record.id)


def _aside(viewer: Viewer, to: str) -> str | None:
    host, _, campaign, seat = viewer
    if not to:
        return None
    if to == GM_ALONE:
        return seat.id if seat else GM_ALONE
    if seat:
        raise Forbidden("A player speaks to everyone, or to the GM.")
    if not Seating(host.store, campaign).find(to):
        raise Unknown("There is no such seat. It may have been removed.")
    return to


def _square(fight: AnyFight, name: str) -> Square:
    if fight.board is None:
        raise Refused("This fight has no map.")
    square: Square = SQUARE.read(fight, None, name)
    if square not in fight.board:
        raise Refused(f"{square} is off the map.")
    return square
