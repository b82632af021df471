"""The routes by which things change hands."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from omnitable.engine.content.models import Count, Name
from omnitable.engine.state.fight import MOST_CREATURES
from omnitable.server.http.access import GM_ONLY, NO_WATCHERS
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.server.live.subscriptions import Viewer
from omnitable.server.routes.party.rewards import Amounts, party_feed
from omnitable.table.party.party_views import PartyView
from omnitable.table.party.transfers import Transfers
from omnitable.table.scenes.stash import MOST_IN_STASH, Wanted

router = APIRouter(prefix="/campaigns/{id}", dependencies=NO_WATCHERS)

Key = Annotated[str, Field(max_length=100)]


class Things(BaseModel, extra="forbid"):
    """Weapons are named by the `key` that the party's view gives them."""

    credits: Count = 0
    supplies: Annotated[dict[Name, Count], Field(max_length=MOST_IN_STASH)] = {}
    weapons: Annotated[list[Key], Field(max_length=MOST_IN_STASH)] = []
    belongings: Annotated[list[Name], Field(max_length=MOST_IN_STASH)] = []

    def wanted(self) -> Wanted:
        return Wanted(self.credits, self.supplies, tuple(self.weapons), tuple(self.belongings))


class Transfer(Repeatable):
    """The giver and the taker are members of the party. One that is left out is the stash."""

    giver: Key | None = None
    taker: Key | None = None
    things: Things


class Looting(Repeatable):
    bodies: Annotated[list[Key], Field(min_length=1, max_length=MOST_CREATURES)]
    taker: Key | None = None  # left out, it goes to the stash
    things: Things | None = None  # left out, all that is left


@router.post("/transfers")
async def move_things(move: Transfer, viewer: TheViewer) -> PartyView:
    """All of it moves, or none. It is one step, which `gm: undo` takes back."""
    wanted = move.things.wanted()
    once(viewer, move, lambda: _transfers(viewer).move(viewer.seat, move.giver, move.taker, wanted))
    return party_feed(viewer)


@router.post("/looting")
async def loot_bodies(asked: Looting, viewer: TheViewer) -> PartyView:
    """Take what the fallen carried."""
    seat, wanted = viewer.seat, asked.things.wanted() if asked.things else None
    once(viewer, asked, lambda: _transfers(viewer).loot(seat, asked.bodies, asked.taker, wanted))
    return party_feed(viewer)


@router.post("/stash", dependencies=GM_ONLY)
async def stock_stash(amounts: Amounts, viewer: TheViewer) -> PartyView:
    """Add to the stash, or take from it."""
    once(viewer, amounts, lambda: _transfers(viewer).stock(amounts.loot()))
    return party_feed(viewer)


def _transfers(viewer: Viewer) -> Transfers:
    return Transfers(viewer.host.store, viewer.campaign)
