"""The routes of seats."""

from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field, StringConstraints

from omnitable.engine.content.models import Name
from omnitable.engine.state.fight import MOST_CREATURES
from omnitable.engine.text.log_entries import Shown
from omnitable.server.http.access import GM_ONLY, Caller, TheCampaign, TheHost
from omnitable.server.http.addresses import is_loopback, link, players_addresses
from omnitable.server.live.socket import TheSubscriptions
from omnitable.server.live.subscriptions import Viewer, feed
from omnitable.table.play.host import Unknown
from omnitable.table.play.seating import Keys, Seating
from omnitable.table.scenes.party import everyone
from omnitable.table.seats import Seat

router = APIRouter()
SEATS = "/campaigns/{id}/seats"

SeatName = Annotated[Name, StringConstraints(strip_whitespace=True, min_length=1)]
Combatants = Annotated[list[Name], Field(max_length=MOST_CREATURES)]


class NewSeat(BaseModel, extra="forbid"):
    name: SeatName
    combatants: Combatants = []
    watcher: bool = False


class SeatChange(BaseModel, extra="forbid"):
    name: SeatName | None = None
    combatants: Combatants | None = None  # on the table
    away: Combatants | None = None  # members of the party who are elsewhere, or sitting out


class Link(Shown):
    address: str
    url: str
    code: str  # the link as a QR code, in a `data:` address


class Invitation(Shown):
    id: str
    key: str
    links: list[Link]  # one for each of the table's addresses, the likeliest first
    reachable: bool  # false if they work only on this computer


class SeatView(Shown):
    id: str
    name: str
    watcher: bool
    combatants: list[str]
    away: list[str]  # the members whom it plays in other scenes, or who are sitting out
    characters: list[str]
    connected: bool


class SeatsView(Shown):
    seats: list[SeatView]
    mine: str | None


class SeatHolder(Shown):
    campaign: str
    rules: str
    id: str
    name: str
    watcher: bool


class Identity(Shown):
    seat: SeatHolder | None  # none for the GM


async def _seating(host: TheHost, campaign: TheCampaign) -> Seating:
    return Seating(host.store, campaign)


TheSeating = Annotated[Seating, Depends(_seating)]


async def _named_seat(seat: str, seating: TheSeating) -> Seat:
    if found := seating.find(seat):
        return found
    raise Unknown("There is no such seat. It may have been removed.")


NamedSeat = Annotated[Seat, Depends(_named_seat)]


@feed("seats")
def seats_view(viewer: Viewer) -> SeatsView:
    """A player is told who plays only the creatures that they can see."""
    host, screens, campaign, me = viewer
    present = {screen.present for screen in screens.watching[campaign.record.id]}
    seen, scene = screens.views.creatures(campaign, me), campaign.scene_for(me)
    away = {
        id: each
        for id, each in everyone(campaign.state).items()
        if each.place.id != scene.id and not (me and each.creature.hidden)
    }

    def here(seat: Seat) -> Seat:
        return seat if campaign.scene_for(seat) is scene else seat.at(scene)

    seats = [
        SeatView(
            id=seat.id,
            name=seat.name,
            watcher=seat.watcher,
            combatants=[id for id in here(seat).combatants if id in seen],
            away=[id for id, (at, each) in away.items() if each.id in seat.at(at).combatants],
            characters=list(seat.characters) if me is None or me.id == seat.id else [],
            connected=seat.id in present,
        )
        for seat in Seating(host.store, campaign).all()
    ]
    return SeatsView(seats=seats, mine=me.id if me else None)


@router.get("/me")
async def identify(seat: Caller, host: TheHost) -> Identity:
    """Whose key this is."""
    if seat is None:
        return Identity(seat=None)
    rules = host.campaign(seat.campaign, even_deleted=True).rules.id
    return Identity(seat=SeatHolder(**seat._asdict(), rules=rules))


@router.get(SEATS)
async def list_seats(
    campaign: TheCampaign, seat: Caller, host: TheHost, screens: TheSubscriptions
) -> SeatsView:
    """Who sits here, whom they play, and whether they are connected."""
    return seats_view(Viewer(host, screens, campaign, seat))


@router.post(SEATS, dependencies=GM_ONLY)
async def add_seat(
    new: NewSeat, campaign: TheCampaign, host: TheHost, screens: TheSubscriptions, request: Request
) -> Invitation:
    """Make a key that commands only these combatants."""
    seat = Seating(host.store, campaign).add(new.name, new.combatants, new.watcher)
    screens.changed(campaign)
    return await invite(seat, host, request)


@router.post("/campaigns/{id}/party-seats", dependencies=GM_ONLY)
async def seat_party(campaign: TheCampaign, seating: TheSeating, screens: TheSubscriptions) -> None:
    """Make a seat for each member of the party whom nobody plays."""
    seating.seat_party()
    screens.changed(campaign)


@router.patch(f"{SEATS}/{{seat}}", dependencies=GM_ONLY)
async def change_seat(
    change: SeatChange,
    seat: NamedSeat,
    campaign: TheCampaign,
    seating: TheSeating,
    screens: TheSubscriptions,
) -> None:
    """Rename it, or give it other combatants. Any seat that had them loses them."""
    seat = seat._replace(name=change.name or seat.name)
    if change.combatants is None and change.away is None:
        seating.save(seat)
    else:
        seating.assign(seat, change.combatants, change.away)
    screens.changed(campaign)


@router.delete(f"{SEATS}/{{seat}}", dependencies=GM_ONLY)
async def remove_seat(
    seat: NamedSeat, campaign: TheCampaign, seating: TheSeating, screens: TheSubscriptions
) -> None:
    """Its key opens nothing more. Its characters stay in the party and the roster."""
    seating.remove(seat)
    screens.changed(campaign)


@router.get(f"{SEATS}/{{seat}}/link", dependencies=GM_ONLY)
async def invite(seat: NamedSeat, host: TheHost, request: Request) -> Invitation:
    """Its key, and the links that carry it."""
    key, links = Keys(host.store).of(seat), []
    addresses = players_addresses(request.app.state) or [str(request.base_url)]
    for address in addresses:
        url = link(address, key)
        code = segno.make_qr(url).svg_data_uri(light="white", omitsize=True)
        links.append(Link(address=address, url=url, code=code))
    return Invitation(id=seat.id, key=key, links=links, reachable=not is_loopback(addresses[0]))


@router.post(f"{SEATS}/{{seat}}/link", dependencies=GM_ONLY)
async def renew_link(
    seat: NamedSeat,
    campaign: TheCampaign,
    host: TheHost,
    screens: TheSubscriptions,
    request: Request,
) -> Invitation:
    """The old key opens nothing more, and the seat keeps all that it had."""
    Keys(host.store).revoke(seat)
    screens.changed(campaign)
    return await invite(seat, host, request)
