"""The routes of loot and levels."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from omnitable.engine.content.models import LARGEST, Name
from omnitable.engine.text.log_entries import Choice, Shown, as_choices
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.server.http.access import GM_ONLY, TheCampaign
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.server.live.subscriptions import Viewer, feed
from omnitable.server.routes.story.called_checks import Creatures
from omnitable.table.characters.loot import Loot
from omnitable.table.party.party_views import PartyView, party_view
from omnitable.table.party.rewards import Rewards
from omnitable.table.typed_text import Caption
from omnitable.table.view_models.creatures import Card
from omnitable.table.views.creatures import card

MOST_THINGS = 20

router = APIRouter(prefix="/campaigns/{id}")

Amount = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]


class Amounts(Repeatable):
    """A number below 0 takes away."""

    credits: Amount = 0
    supplies: Annotated[dict[Name, Amount], Field(max_length=MOST_THINGS)] = {}
    weapons: Annotated[list[Name], Field(max_length=MOST_THINGS)] = []
    belongings: Annotated[list[Caption], Field(max_length=MOST_THINGS)] = []
    taken: Annotated[list[Name], Field(max_length=MOST_THINGS)] = []  # belongings
    dropped: Annotated[list[Name], Field(max_length=MOST_THINGS)] = []  # weapons, by id

    def loot(self) -> Loot:
        belongings = [each for each in self.belongings if each]
        return Loot(self.credits, self.supplies, self.weapons, belongings, self.taken, self.dropped)


class Gift(Amounts):
    """What each of `who` gets. A number below 0 takes away."""

    who: Creatures


class Grant(Repeatable):
    who: Creatures
    about: Caption = ""  # what they may pick, where the book does not say


class Stock(Shown):
    supplies: list[Choice]
    weapons: list[Card]


@feed("party")
def party_feed(viewer: Viewer) -> PartyView:
    host, screens, campaign, seat = viewer
    return party_view(host.store, campaign, seat, screens.views.creatures(campaign, seat))


@router.get("/party")
async def view_party(viewer: TheViewer) -> PartyView:
    """Each member wherever they are, the stash, and the fallen who can be looted."""
    return party_feed(viewer)


@router.get("/loot", dependencies=GM_ONLY)
async def list_loot(campaign: TheCampaign) -> Stock:
    """What this game has to give, besides credits and belongings."""
    rules = campaign.rules
    return Stock(
        supplies=as_choices(rules.stock),
        weapons=[card(each) for each in catalogue_of(rules).weapons.values()],
    )


@router.post("/loot", dependencies=GM_ONLY)
async def give_loot(gift: Gift, viewer: TheViewer) -> PartyView:
    """It is one step, which `gm: undo` takes back."""
    once(viewer, gift, lambda: _rewards(viewer).give(gift.who, gift.loot()))
    return party_feed(viewer)


@router.post("/levels", dependencies=GM_ONLY)
async def grant_level(grant: Grant, viewer: TheViewer) -> PartyView:
    """Advance them, and ask their players to pick what is new."""
    once(viewer, grant, lambda: _rewards(viewer).advance(grant.who, grant.about))
    return party_feed(viewer)


def _rewards(viewer: Viewer) -> Rewards:
    return Rewards(viewer.host.store, viewer.campaign)
