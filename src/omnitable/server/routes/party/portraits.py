"""Setting a creature's portrait, and which portraits a seat may fetch."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from omnitable.engine.content.models import Name
from omnitable.engine.errors import Unusable
from omnitable.files.documents import LARGEST_FILE
from omnitable.files.pictures.portraits import portrait_from
from omnitable.server.http.access import NamedScene, TryKey
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.server.live.subscriptions import Subscriptions
from omnitable.server.live.threads import in_thread
from omnitable.table.characters.store import CharacterStore
from omnitable.table.party.giving_portraits import PortraitGiver
from omnitable.table.party.party_views import party_view
from omnitable.table.play.host import Host
from omnitable.table.scenes.party import places
from omnitable.table.seats import Seat
from omnitable.table.story.posts.stored import Posts

router = APIRouter()


class NewPortrait(Repeatable):
    who: Name  # the creature's id
    picture: Annotated[str, Field(max_length=LARGEST_FILE)]  # a `data:` address, or "" for none
    whole_kind: bool = False  # for the GM: all of its kind in the scene


@router.post("/campaigns/{id}/portraits", status_code=204)
async def set_portrait(
    asked: NewPortrait, viewer: TheViewer, named: NamedScene, try_key: TryKey
) -> None:
    """The GM's is a step that `gm: undo` takes back, unless it is for a player's own choice."""
    await draw_portrait(asked.picture)
    host, screens, campaign, seat = viewer = viewer._replace(seat=try_key())
    scene = campaign.scene_for(seat, named)
    giver = PortraitGiver(host, campaign, seat)
    with showing_portrait(host, screens, campaign.portraits.characters(scene).get(asked.who, "")):
        once(viewer, asked, lambda: giver.give(scene, asked.who, asked.picture, asked.whole_kind))


async def draw_portrait(address: str) -> None:
    """Ahead of the change that uses it, which also says what is wrong with it."""
    with suppress(Unusable):
        await in_thread("portraits", portrait_from, address)


@contextmanager
def showing_portrait(host: Host, screens: Subscriptions, character: str) -> Iterator[None]:
    """If the character's portrait changes meanwhile, it is shown wherever the character plays."""
    roster = CharacterStore(host.store)
    before = roster.portrait_id(character)
    yield
    if roster.portrait_id(character) == before:
        return
    for id in (id for id in screens.views.campaigns if host.holding(id) is host):
        campaign = host.campaign(id, even_deleted=True)
        scenes = campaign.fight, *places(campaign.state)
        if any(character in campaign.portraits.characters(each).values() for each in scenes):
            campaign.amend()
            screens.changed(campaign)


def has_seen(host: Host, screens: Subscriptions, seat: Seat, portrait: str) -> bool:
    """Whether it is on a creature in the seat's view, in its list of the party, or on a post."""
    campaign = host.campaign(seat.campaign)
    seen = screens.views.creatures(campaign, seat)
    if any(each.portrait == portrait for each in seen.values()):
        return True
    members = party_view(host.store, campaign, seat, seen).members
    if any(each.creature and each.creature.portrait == portrait for each in members):
        return True
    return Posts(host.store, seat.campaign).show_portrait(seat, portrait)
