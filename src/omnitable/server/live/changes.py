"""A change asked for by a screen, which may ask again if it never heard the answer."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel, Field

from omnitable.server.http.access import Caller, TheCampaign, TheHost
from omnitable.server.live.socket import TheSubscriptions
from omnitable.server.live.subscriptions import Viewer
from omnitable.table.seats import Seat


class Repeatable(BaseModel, extra="forbid"):
    id: Annotated[str, Field(max_length=200)] = ""  # the same one again is not applied again


async def _viewer(
    host: TheHost, screens: TheSubscriptions, campaign: TheCampaign, seat: Caller
) -> Viewer:
    return Viewer(host, screens, campaign, seat)


TheViewer = Annotated[Viewer, Depends(_viewer)]


def request_name(seat: Seat | None, id: str | int | None) -> str | None:
    """Each seat has ids of its own, since two programs may both count from 1."""
    return None if id in (None, "") else f"{seat.id if seat else 'gm'} {id}"


def once(viewer: Viewer, asked: Repeatable, change: Callable[[], object], *topics: str) -> None:
    """Make the change in one transaction, unless it has been made, and show it in these topics."""
    host, screens, campaign, seat = viewer
    request = request_name(seat, asked.id)
    if request and host.store.answered(campaign.record.id, request):
        return
    with host.store.transaction() as db:
        change()
        if request:
            db.execute("INSERT INTO requests VALUES (?, ?)", (campaign.record.id, request))
    screens.changed(campaign, *topics)
