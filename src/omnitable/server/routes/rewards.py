"""The routes of loot and levels."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from omnitable.engine.content.models import LARGEST, Name
from omnitable.engine.text.log_entries import Choice, Shown
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.server.http.access import GM_ONLY, TheCampaign
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.server.live.subscriptions import Viewer, feed
from omnitable.server.routes.called_checks import Creatures
from omnitable.table.characters.loot import Loot
from omnitable.table.party.party_views import PartyView, party_view
from omnitable.table.party.rewards import Rewards
from omnitable.table.typed_text import Caption
from omnitable.table.view_models import Card
from omnitable.table.views.creatures import card

MOST_THINGS = 20

router = APIRouter(prefix="/campaigns/{id}")

Amount = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]


class Gift(Repeatable):
    """What each of `who` gets. A number below 0 takes away."""

    who: Creatures
    credits: Amount = 0
    supplies: Annotated[dict[Name, Amount], Field(max_length=MOST_THINGS)] = {}
    weapons: Annotated[list[Name], Field(max_length=MOST_THINGS)] = []
    belongings: Annotated[list[Caption], Field(max_length=MOST_THINGS)] = []
    taken: Annotated[list[Name], Field(max_length=MOST_THINGS)] = []  # belongings
    dropped: Annotated[list[Name], Field(max_length=MOST_THINGS)] = []  # weapons, by id


class Grant(Repeatable):
    who: Creatures
    about: Caption = ""  # what they may pick, where the book does not say


class Stock(Shown):
    supplies: list[Choice]
    weapons: list[Card]


@feed("party")
def _party(viewer: Viewer) -> PartyView:
    host, screens, campaign, seat = viewer
    return party_view(host.store, campaign, seat, screens.creatures(campaign, seat))


@router.get("/party")
async def view_party(viewer: TheViewer) -> PartyView:
    """Each member's level, credits and belongings."""
    return _party(viewer)


@router.get("/loot", dependencies=GM_ONLY)
async def list_loot(campaign: TheCampaign) -> Stock:
    """What this game has to give, besides credits and belongings."""
    rules = campaign.rules
    return Stock(
        supplies=[Choice(value=key, label=name) for key, name in rules.stock.items()],
        weapons=[card(each) for each in catalogue_of(rules).weapons.values()],
    )


@router.post("/loot", dependencies=GM_ONLY)
async def give_loot(gift: Gift, viewer: TheViewer) -> PartyView:
    """It is one step, which `gm: undo` takes back."""
    belongings = [each for each in gift.belongings if each]
    loot = Loot(gift.credits, gift.supplies, gift.weapons, belongings, gift.taken, gift.dropped)
    once(viewer, gift, lambda: _rewards(viewer).give(gift.who, loot))
    return _party(viewer)


@router.post("/levels", dependencies=GM_ONLY)
async def grant_level(grant: Grant, viewer: TheViewer) -> PartyView:
    """Advance them, and ask their players to pick what is new."""
    once(viewer, grant, lambda: _rewards(viewer).advance(grant.who, grant.about))
    return _party(viewer)


def _rewards(viewer: Viewer) -> Rewards:
    return Rewards(viewer.host.store, viewer.campaign)
