"""The routes by which a player picks a ready-made character."""

from fastapi import APIRouter

from omnitable.engine.content.models import Name
from omnitable.server.http.access import NO_WATCHERS, Caller, TheCampaign, TheRoster
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.table.party.own_characters import require_entry, require_room_for_one
from omnitable.table.party.ready_made import ReadyMade, picked, ready_made
from omnitable.table.party.rewards import Rewards
from omnitable.table.play.seating import Seating

router = APIRouter(prefix="/campaigns/{id}/ready-made", dependencies=NO_WATCHERS)


class ReadyMadePick(Repeatable):
    character: Name  # its id in the list


@router.get("")
async def list_ready_made(campaign: TheCampaign, seat: Caller) -> list[ReadyMade]:
    """The game's own squad."""
    return ready_made(campaign, seat)


@router.post("")
async def pick_ready_made(pick: ReadyMadePick, roster: TheRoster, viewer: TheViewer) -> None:
    """A copy goes into the roster, for this key's seat to keep, and joins the party."""
    host, _, campaign, seat = viewer

    def join() -> None:
        saved = roster.add(picked(campaign, seat, pick.character))
        if seat:
            require_room_for_one(roster, seat)
            require_entry(roster, campaign, seat, saved)
            keeping = seat._replace(characters=(*seat.characters, saved.id))
            Seating(host.store, campaign).save(keeping)
        Rewards(host.store, campaign).bring_in(saved)

    once(viewer, pick, join)
