"""The routes that write a post, and change its words."""

from functools import cache
from typing import Literal

from fastapi import APIRouter

from omnitable.engine.content.models import Name
from omnitable.engine.errors import Refused
from omnitable.server.http.access import NO_WATCHERS, NamedScene
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.server.live.subscriptions import Viewer
from omnitable.table.play.host import Unknown
from omnitable.table.play.seating import Seating
from omnitable.table.secrecy.player_view import Forbidden
from omnitable.table.story.posts.slash_commands import GM_ALONE, Sender, Understood, understand
from omnitable.table.story.posts.stray_commands import refuse_a_command
from omnitable.table.story.posts.voices import candidates
from omnitable.table.story.posts.writing import Chat
from omnitable.table.typed_text import Speech

router = APIRouter(prefix="/campaigns/{id}/chat", dependencies=NO_WATCHERS)


class NewMessage(Repeatable):
    text: Speech
    to: Name = ""  # everyone, or "gm", or from the GM a seat's id
    voice: Literal["ooc", "narrator"] = "ooc"  # unless there is a speaker
    speaker: Name = ""  # the id of a creature to speak as
    careful: bool = False  # refuse words that look like a command


class PostEdit(Repeatable):
    text: Speech
    edits: int  # the post's own, as it was found


@router.post("")
async def say(said: NewMessage, viewer: TheViewer, scene: NamedScene) -> None:
    """Say something or `/roll` dice, aloud or aside, as with `/w NAME` and `/gmroll`."""
    host, _, campaign, seat = viewer

    def speak() -> None:
        voices = cache(lambda: candidates(campaign, seat, scene))
        sender = Sender(seat, Seating(host.store, campaign).all(), campaign.scene_for, voices)
        chosen = _chosen(said, _aside(viewer, said.to), sender)
        if said.careful:
            refuse_a_command(said.text, campaign.scene_for(seat, scene), seat)
        chat_of(viewer).say(seat, understand(chosen, sender), host.dice(campaign))

    once(viewer, said, speak, "chat")


@router.patch("/{post}")
async def edit_post(post: str, edit: PostEdit, viewer: TheViewer) -> None:
    """Change the words of your own post. Its rolls, its voice and its readers stay as they are."""

    def change() -> None:
        chat_of(viewer).edit(viewer.seat, post, edit.text, edit.edits)

    once(viewer, edit, change, "chat")


def chat_of(viewer: Viewer) -> Chat:
    return Chat(viewer.host.store, viewer.campaign.record.id)


def _chosen(said: NewMessage, aside: str | None, sender: Sender) -> Understood:
    if sender.seat and said.voice == "narrator":
        raise Forbidden("Only the GM narrates.")
    if not said.speaker:
        return Understood(said.text, aside, said.voice)
    for who in sender.candidates():
        if who.creature.id == said.speaker:
            return Understood(said.text, aside, "ic", who)
    if sender.seat:
        raise Forbidden("You can speak only as a creature of your own.")
    raise Refused("That creature is not in the scene. Choose another voice.")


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
