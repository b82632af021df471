"""The routes of maps and pictures."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from hashlib import sha256
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from omnitable.engine.combat.secrecy import under_fog
from omnitable.files.maps.map_table import MapTable, PictureTable, table_of
from omnitable.files.maps.uvtt import import_uvtt
from omnitable.files.pictures.fog_parts import Part, WholePicture
from omnitable.files.pictures.resizing import LARGEST_UPLOAD, Size, drawn
from omnitable.grid import Backdrop, Shape
from omnitable.server.http.access import GM_ONLY, Caller, TheHost, TheScene
from omnitable.server.http.uploads import uploaded
from omnitable.server.live.socket import TheSubscriptions
from omnitable.server.routes.party.portraits import has_seen
from omnitable.server.routes.progress import FOLLOWED
from omnitable.server.workers import FILES
from omnitable.table.characters.store import CharacterStore
from omnitable.table.play.handouts import Handouts
from omnitable.table.play.host import Host, Unknown
from omnitable.table.seats import Seat
from omnitable.table.storage.pictures import Pictures
from omnitable.table.storage.store import Store
from omnitable.table.views.fog import picture_parts

router = APIRouter()

_BYTES = {"schema": {"type": "string", "format": "binary"}}
# The body is read by hand, so that a stranger is turned away before any of it is.
_A_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": _BYTES}}}
_UPLOAD: dict[str, Any] = {
    "dependencies": [*GM_ONLY, FOLLOWED],
    "max_body_size": LARGEST_UPLOAD,
    "openapi_extra": _A_FILE,
}
_WEBP: dict[int | str, dict[str, Any]] = {200: {"content": {"image/webp": _BYTES}}}
_NO_SUCH_PICTURE = "This table has no such picture."

# One at a time, for the sake of memory, and not in a worker, where play would wait for an upload.
_resizer, _cutter = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
_smaller = lru_cache(maxsize=8)(drawn)


class KeptPicture(BaseModel):
    id: str
    width: int  # in pixels
    height: int


@router.post("/maps", **_UPLOAD, response_model_exclude_none=True)
async def import_map(
    request: Request,
    response: Response,
    host: TheHost,
    furniture: Literal["walls", "cover"] = "walls",
    shape: Shape = "square",
) -> MapTable:
    """Read a Universal VTT file and keep its picture. The answer is an encounter's `map`.

    Its `Furniture` header counts the outlines that could be cover.
    """
    async with uploaded(request, host.store) as file:
        read = await FILES.do(import_uvtt, file, furniture == "cover", shape)
    board, picture, (width, height), count = read
    response.headers["Furniture"] = str(count)
    table = table_of(board)
    if picture is None:
        return table
    id = Pictures(host.store).keep(picture)
    return table.model_copy(update={"picture": PictureTable(id=id, width=width, height=height)})


@router.post("/pictures", **_UPLOAD)
async def upload_picture(request: Request, host: TheHost) -> KeptPicture:
    """Keep a PNG, JPEG or WebP."""
    async with uploaded(request, host.store) as file:
        webp, width, height = await FILES.do(drawn, file)
    return KeptPicture(id=Pictures(host.store).keep(webp), width=width, height=height)


@router.get("/pictures/{picture}", response_class=Response, responses=_WEBP)
async def get_picture(
    picture: str, host: TheHost, seat: Caller, screens: TheSubscriptions, size: Size = "medium"
) -> Response:
    """A seat may have its handouts, its scene's backdrop, and its map's picture if not in fog.

    It may also have the portraits that it is shown.
    """
    if seat and not (picture in _shown_to(seat, host) or has_seen(host, screens, seat, picture)):
        raise Unknown(_NO_SUCH_PICTURE)
    webp = _kept(host.store, picture)
    if size != "large":
        webp = (await asyncio.wrap_future(_resizer.submit(_smaller, webp, size))).webp
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return Response(webp, headers=headers, media_type="image/webp")


@router.get(
    "/campaigns/{id}/picture/{column}/{row}",
    response_class=Response,
    responses=_WEBP | {204: {"description": "Nothing explored lies there."}},
)
async def get_picture_part(
    scene: TheScene,
    host: TheHost,
    request: Request,
    column: int,
    row: int,
    size: Size = "medium",
) -> Response:
    """One of the `picture_parts` of a map under fog, with only what is now explored of it."""
    board, part = scene.board, picture_parts(scene).get((column, row))
    if not (board and board.picture and part):
        return Response(status_code=204)
    # Other screens may be waiting for the same work, so one that leaves must not cancel it.
    webp = await asyncio.shield(asyncio.wrap_future(_part(host.store, board.picture, part, size)))
    headers = {"ETag": f'"{sha256(webp).hexdigest()[:24]}"', "Cache-Control": "private, no-cache"}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(webp, headers=headers, media_type="image/webp")


def _shown_to(seat: Seat, host: Host) -> set[str]:
    fight = host.campaign(seat.campaign).scene_for(seat)
    shown = {each.picture for each in Handouts(host.store, seat.campaign).seen_by(seat)}
    if fight.board and fight.board.picture and not under_fog(fight):
        shown.add(fight.board.picture.id)
    if fight.known.entered and fight.scene.backdrop:
        shown.add(fight.scene.backdrop)
    return shown


def _kept(store: Store, id: str) -> bytes:
    if (webp := Pictures(store).get(id) or CharacterStore(store).portrait(id)) is None:
        raise Unknown(_NO_SUCH_PICTURE)
    return webp


@lru_cache(maxsize=128)
def _part(store: Store, place: Backdrop, part: Part, size: Size) -> Future[bytes]:
    return _cutter.submit(_whole(store, place.id).part, place, part, size)


@lru_cache(maxsize=2)
def _whole(store: Store, id: str) -> WholePicture:
    return WholePicture(_kept(store, id))
