"""The routes of a campaign's Discord channel. None of them gives the webhook's address back."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.text.log_entries import Shown
from omnitable.server.discord.relay import TOPIC, Relay
from omnitable.server.http.access import GM_ONLY, NO_WATCHERS
from omnitable.server.live.changes import TheViewer
from omnitable.server.live.subscriptions import Viewer, feed
from omnitable.table.discord.channels import GM, Channels, Halt, Topic
from omnitable.table.discord.following import Follower
from omnitable.table.discord.markup import unmarked
from omnitable.table.discord.outbox import MOST_WAITING, Outbox
from omnitable.table.discord.webhooks import SNOWFLAKE, read_address
from omnitable.table.play.host import Unknown
from omnitable.table.play.seating import Seating
from omnitable.table.secrecy.player_view import Forbidden

router = APIRouter(prefix="/campaigns/{id}/discord")

WAITING_SHOWN = 20

_HALTS: dict[Halt, str] = {
    "gone": "The webhook has been deleted in Discord. Make a new one, and paste its address.",
    "no channel": "Discord does not know that channel or thread.",
    "forbidden": "The webhook may not write in that channel or thread.",
    "locked": "The thread is locked.",
    "forum": "That channel is a forum. Add ?thread_id= and the id of a post to the address.",
    "restored": "The table was restored from a backup, so nothing is sent until you resume.",
}


class NewWebhook(BaseModel, extra="forbid"):
    address: Annotated[str, Field(max_length=500)]


class DiscordUser(BaseModel, extra="forbid"):
    user: Annotated[str, Field(max_length=100)]  # none, to be mentioned no more


class WaitingMessage(Shown):
    author: str
    text: str  # its start
    change: bool  # to one that Discord has


class ChannelView(Shown):
    """For the GM alone."""

    webhook: str  # the last digits of its id, which is no secret
    topics: list[Topic]
    halted: str  # why nothing is sent until the GM acts
    gone: bool  # and only a new address will help
    failing: str  # why the first message is being tried again
    refusal: str
    last_sent: str
    waiting: int
    full: bool
    first_waiting: list[WaitingMessage]


class DiscordView(Shown):
    mentions: bool  # whether turns are announced
    users: dict[str, str]  # by seat, and under "gm". A player is sent only their own
    channel: ChannelView | None


async def _relay(request: Request) -> Relay:
    relay: Relay = request.app.state.discord
    return relay


TheRelay = Annotated[Relay, Depends(_relay)]


async def _follower(viewer: TheViewer) -> Follower:
    return Follower(viewer.host.store, viewer.campaign)


TheFollower = Annotated[Follower, Depends(_follower)]


@feed(TOPIC, with_play=False)
def discord_view(viewer: Viewer) -> DiscordView:
    host, _, campaign, seat = viewer
    id = campaign.record.id
    channel, outbox = Channels(host.store).of(id), Outbox(host.store, id)
    view = DiscordView(
        mentions=channel.webhook is not None and "turns" in channel.topics,
        users={key: user for key, user in channel.users.items() if not seat or key == seat.id},
        channel=None,
    )
    if channel.webhook and not seat:
        view.channel = ChannelView(
            webhook=channel.webhook.id[-4:],
            topics=list(channel.topics),
            halted=_HALTS[channel.halt] if channel.halt else "",
            gone=channel.halt == "gone",
            failing=channel.failing,
            refusal=channel.refusal,
            last_sent=channel.last_sent,
            waiting=(waiting := len(outbox)),
            full=waiting >= MOST_WAITING,
            first_waiting=[
                WaitingMessage(
                    author=each.author,
                    text=unmarked(each.content)[:200],
                    change=bool(each.discord_id),
                )
                for each in outbox.first(WAITING_SHOWN)
            ],
        )
    return view


@router.get("")
async def read_discord(viewer: TheViewer) -> DiscordView:
    """For the GM, what goes to the channel and what waits. For a player, their own user id."""
    return discord_view(viewer)


@router.put("/webhook", dependencies=GM_ONLY)
async def connect(
    new: NewWebhook, viewer: TheViewer, follower: TheFollower, relay: TheRelay
) -> DiscordView:
    """Send the story to this webhook from now on."""
    if viewer.host.is_trial:
        raise Refused("A trial is not sent to Discord.")
    follower.connect(read_address(new.address))
    return _changed(viewer, relay)


@router.delete("/webhook", dependencies=GM_ONLY)
async def disconnect(viewer: TheViewer, follower: TheFollower, relay: TheRelay) -> DiscordView:
    """Forget the address, and all that waits."""
    follower.disconnect()
    return _changed(viewer, relay)


@router.patch("", dependencies=GM_ONLY)
async def choose_topics(
    choices: dict[Topic, bool], viewer: TheViewer, follower: TheFollower, relay: TheRelay
) -> DiscordView:
    """Choose what goes to the channel from now on."""
    follower.choose(choices)
    return _changed(viewer, relay)


@router.post("/tests", dependencies=GM_ONLY)
async def send_test(viewer: TheViewer, follower: TheFollower, relay: TheRelay) -> DiscordView:
    """Put a test message in the outbox."""
    follower.test()
    return _changed(viewer, relay)


@router.post("/retries", dependencies=GM_ONLY)
async def try_again(viewer: TheViewer, follower: TheFollower, relay: TheRelay) -> DiscordView:
    """Go on sending, after a halt or without waiting for the next try."""
    follower.resume()
    return _changed(viewer, relay)


@router.delete("/outbox", dependencies=GM_ONLY)
async def discard_outbox(viewer: TheViewer, follower: TheFollower, relay: TheRelay) -> DiscordView:
    """What waits is never sent. The story keeps it."""
    follower.discard()
    return _changed(viewer, relay)


@router.put("/users/{seat}", dependencies=NO_WATCHERS)
async def name_user(seat: str, named: DiscordUser, viewer: TheViewer) -> DiscordView:
    """Whom to mention for a seat, or for `gm`. A player sets only their own."""
    host, screens, campaign, caller = viewer
    if caller and caller.id != seat:
        raise Forbidden("That is not your seat.")
    if seat != GM and not Seating(host.store, campaign).find(seat):
        raise Unknown("There is no such seat. It may have been removed.")
    user = named.user.strip()
    if user and not re.fullmatch(SNOWFLAKE, user):
        raise Unusable("A Discord user ID is a number of 17 to 20 digits, and not a user’s name.")
    with Channels(host.store).changing(campaign.record.id) as channel:
        channel.users = {id: each for id, each in (channel.users | {seat: user}).items() if each}
    screens.changed(campaign, TOPIC)
    return discord_view(viewer)


def _changed(viewer: Viewer, relay: Relay) -> DiscordView:
    relay.try_now(viewer.campaign)
    viewer.screens.changed(viewer.campaign, TOPIC)
    return discord_view(viewer)
