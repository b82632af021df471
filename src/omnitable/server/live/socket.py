"""The WebSocket that keeps a screen up to date. Each message is `{topic, data}`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError
from starlette.requests import HTTPConnection

from omnitable.engine.errors import Unusable
from omnitable.rulesets import GameMissing
from omnitable.server.http.access import TheHost, open_campaign
from omnitable.server.live.subscriptions import Subscription, Viewer, Wishes, message
from omnitable.server.live.subscriptions import Subscriptions as Subscriptions
from omnitable.table.play.host import Unknown, UnknownKey
from omnitable.table.secrecy.player_view import Forbidden

SECONDS_TO_GIVE_KEY = 10
SECONDS_BETWEEN_BEATS = 5  # a browser cannot see pings, so silence is how it finds a dead line
_CLOSE_CODES: dict[type[Exception], int] = {
    TimeoutError: 4408,
    UnknownKey: 4401,
    Forbidden: 4403,
    Unknown: 4404,
    Unusable: 4422,
    GameMissing: 4424,
}

router = APIRouter()


class _Asking(BaseModel):
    offers_of: str


async def _screens(connection: HTTPConnection) -> Subscriptions:
    screens: Subscriptions = connection.app.state.screens
    return screens


TheSubscriptions = Annotated[Subscriptions, Depends(_screens)]


@router.websocket("/campaigns/{id}/live")
async def live(
    socket: WebSocket,
    id: str,
    host: TheHost,
    screens: TheSubscriptions,
    eyes: str = "",
    scene: str = "",
    without: str = "",
    patches: bool = False,
    offers: Literal["all", "asked"] = "all",
) -> None:
    """The key is the first message, since a browser can put it in no header and URLs get logged."""
    await socket.accept()

    def viewer() -> Viewer:
        seat = host.seat_for(hello.get("text") or "", eyes)
        return Viewer(host, screens, open_campaign(id, host, seat), seat)

    with suppress(WebSocketDisconnect):
        try:
            hello = await asyncio.wait_for(socket.receive(), SECONDS_TO_GIVE_KEY)
            if hello["type"] != "websocket.disconnect":
                wishes = Wishes(scene or None, without.split(","), patches, offers == "all")
                await _push(socket, viewer, not eyes, wishes)
        except tuple(_CLOSE_CODES) as error:
            await socket.close(_CLOSE_CODES[type(error)])


async def _push(
    socket: WebSocket, viewer: Callable[[], Viewer], in_person: bool, wishes: Wishes
) -> None:
    """The key is tried again before each message, so one that is revoked hears nothing more."""
    _, screens, campaign, seat = viewer()
    screen = Subscription(seat.id if seat and in_person else None, wishes)
    gone = asyncio.create_task(_listen(socket, screen))
    gone.add_done_callback(lambda _: screen.woken.set())
    screens.watching[campaign.record.id].add(screen)
    screens.changed(campaign, "seats")
    beating = asyncio.create_task(_beat(socket, screen))
    try:
        while not gone.done():
            screen.woken.clear()
            if "view" in screen.stale:
                await screens.views.soon(campaign, viewer().seat, screen.scene, screen.offers_of)
            news = list(screen.news(viewer()))
            while news:  # so that no screen holds on to a large message while it waits
                await socket.send_text(news.pop(0))
            await screen.woken.wait()
    finally:
        screens.watching[campaign.record.id].discard(screen)
        screens.changed(campaign, "seats")
        gone.cancel()
        beating.cancel()


async def _beat(socket: WebSocket, screen: Subscription) -> None:
    """Apart from the news, so that a view which takes long does not look like a lost connection."""
    with suppress(WebSocketDisconnect, RuntimeError):  # the second, if it has just been closed
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_BEATS)
            await socket.send_text(message("beat"))
            screen.woken.set()  # so that its key is tried again


async def _listen(socket: WebSocket, screen: Subscription) -> None:
    """Until it is gone."""
    while (heard := await socket.receive())["type"] != "websocket.disconnect":
        with suppress(ValidationError):
            screen.look_at(_Asking.model_validate_json(heard.get("text") or "").offers_of)
