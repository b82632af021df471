"""The application: its routes, the gate before them, and the built client."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.staticfiles import StaticFiles
from httpx2 import AsyncBaseTransport
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from omnitable.files.documents import LARGEST_FILE
from omnitable.server.backups import backing_up
from omnitable.server.discord.relay import Relay
from omnitable.server.http.bodies import plain_body
from omnitable.server.http.errors import EXPECTED, Reason, say_why
from omnitable.server.http.middleware import RequestChecks
from omnitable.server.live import socket
from omnitable.server.routes import (
    archives,
    campaigns,
    downtime,
    forecasts,
    progress,
    scenes,
    simulations,
    sounds,
)
from omnitable.server.routes.party import characters, portraits, seat_cookie, seats
from omnitable.server.routes.prep import compendium, encounters, games, homebrew, maps, trials
from omnitable.server.routes.story import chat, discord, posting, reading, recaps, standing_answers
from omnitable.table.play.host import Host

CLIENT = Path(__file__).parent / "client"
LARGEST_REQUEST = 2 * LARGEST_FILE  # unless a route gives its own `max_body_size`
# Windows' registry may say otherwise, and a browser then refuses the file.
_CLIENT_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}

_ROUTES = (
    *(discord, progress),
    *(games, encounters, trials, maps, homebrew, characters, compendium),
    *(campaigns, scenes, sounds, portraits, seats, seat_cookie, standing_answers),
    *(chat, reading, posting, recaps, downtime, archives, forecasts, simulations, socket),
)


def create_app(
    host: Host, public_url: str | None = None, discord_transport: AsyncBaseTransport | None = None
) -> FastAPI:
    """`public_url` is the address of a proxy or a tunnel that leads here.

    Requests to Discord go through `discord_transport`, if there is one, in place of the network.
    """
    app = FastAPI(
        title="Omnitable",
        openapi_url="/api/openapi.json",
        docs_url=None,  # these pages would fetch their scripts from the internet
        redoc_url=None,
        dependencies=[Depends(plain_body)],
        responses={"4XX": {"model": Reason}},
        lifespan=_running,
        exception_handlers=dict.fromkeys(EXPECTED, say_why),
    )
    app.state.host, app.state.screens = host, socket.Subscriptions()
    app.state.simulations = simulations.Simulations()
    app.state.public_url, app.state.progress = public_url, {}
    app.state.discord = Relay(host, app.state.screens, discord_transport)

    @app.get("/api/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    for routes in _ROUTES:
        app.include_router(routes.router, prefix="/api", dependencies=[homebrew.WITH_PACKS])
    for ending, kind in _CLIENT_TYPES.items():
        mimetypes.add_type(kind, ending)
    if CLIENT.is_dir():
        app.mount("/", StaticFiles(directory=CLIENT, html=True))
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_REQUEST)
    app.add_middleware(RequestChecks, public_url=public_url)
    return app


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    async with backing_up(app), app.state.discord.running(), app.state.simulations.running():
        yield
