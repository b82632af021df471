"""Who is asking, and which campaign they may open."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import Depends, Query
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from omnitable.engine.state.fight import AnyFight
from omnitable.table.party.roster import Roster
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.host import Host, Unknown
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import Forbidden

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _host(connection: HTTPConnection) -> Host:
    """The table's own, unless the request is about a trial."""
    host: Host = connection.app.state.host
    if not host.trials:
        return host
    _, key = get_authorization_scheme_param(connection.headers.get("Authorization"))
    if key and not host.is_gm(key):
        return host.opened_by(key)
    named = (
        connection.headers.get("Omnitable-Eyes", "").partition(".")[0],
        connection.path_params.get("id"),
        connection.query_params.get("campaign"),
        connection.query_params.get("character"),
    )
    return host.holding(next(filter(None, named), ""))


TheHost = Annotated[Host, Depends(_host)]


async def _roster(host: TheHost) -> Roster:
    return Roster(host.store, host.dice())


TheRoster = Annotated[Roster, Depends(_roster)]


async def _try_key(
    host: TheHost, bearer: _Bearer, connection: HTTPConnection
) -> Callable[[], Seat | None]:
    eyes = connection.headers.get("Omnitable-Eyes", "")
    return partial(host.seat_for, bearer.credentials if bearer else "", eyes)


# Call it after a wait, in which the GM may have revoked the key or given its creatures to another.
TryKey = Annotated[Callable[[], Seat | None], Depends(_try_key)]


async def _seat(try_key: TryKey) -> Seat | None:
    return try_key()


Caller = Annotated[Seat | None, Depends(_seat)]


async def _gm_only(seat: Caller) -> None:
    if seat:
        raise Forbidden("Only the GM can do that.")


GM_ONLY = [Depends(_gm_only)]


async def _no_watcher(seat: Caller) -> None:
    if seat and seat.watcher:
        raise Forbidden("This seat only watches.")


NO_WATCHERS = [Depends(_no_watcher)]


def open_campaign(id: str, host: Host, seat: Seat | None) -> Campaign:
    if seat and seat.campaign != id:
        raise Forbidden("That key is for another campaign.")
    return host.campaign(id)


async def _campaign(id: str, host: TheHost, seat: Caller) -> Campaign:
    return open_campaign(id, host, seat)


TheCampaign = Annotated[Campaign, Depends(_campaign)]


async def _named_scene(
    campaign: TheCampaign,
    seat: Caller,
    scene: Annotated[str | None, Query(description="For the GM: one off the table.")] = None,
) -> str | None:
    if scene and seat:
        raise Forbidden("Only the GM can choose a scene to look at.")
    if scene and scene not in campaign.state.scenes:
        raise Unknown("There is no such scene. Adding it may have been undone.")
    return scene or None


NamedScene = Annotated[str | None, Depends(_named_scene)]


async def _scene(campaign: TheCampaign, seat: Caller, named: NamedScene) -> AnyFight:
    return campaign.scene_for(seat, named)


TheScene = Annotated[AnyFight, Depends(_scene)]  # the one that the caller sees, secrets and all
