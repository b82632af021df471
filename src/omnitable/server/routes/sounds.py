"""The routes of the sound that loops in a scene."""

import asyncio
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from omnitable.files.sounds import LARGEST_SOUND, MEDIA_TYPES
from omnitable.server.http.access import GM_ONLY
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.server.live.subscriptions import Viewer
from omnitable.server.routes.scenes import RequestId, scene_named
from omnitable.table.errors import Unknown
from omnitable.table.scenes.editing import change_sound
from omnitable.table.typed_text import Caption
from omnitable.table.views.scenes import ScenesView, scenes_view

router = APIRouter(prefix="/campaigns/{id}")

_BYTES = {"schema": {"type": "string", "format": "binary"}}
_A_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": _BYTES}}}
_A_SOUND: dict[int | str, dict[str, Any]] = {
    200: {"content": dict.fromkeys(MEDIA_TYPES.values(), _BYTES)}
}


@router.put(
    "/scenes/{scene}/sound",
    dependencies=GM_ONLY,
    max_body_size=LARGEST_SOUND,
    openapi_extra=_A_FILE,
)
async def set_sound(
    scene: str,
    upload: Request,
    viewer: TheViewer,
    name: Annotated[Caption, Query(description="Only the GM is told it.")] = "",
    request: RequestId = "",
) -> ScenesView:
    """Loop an MP3, M4A, Ogg, FLAC or WAV in it. It is one step, which `gm: undo` takes back."""
    scene_named(viewer.campaign, scene)
    sound = await asyncio.to_thread(viewer.host.store.sounds.keep, await upload.body())
    return _change(viewer, request, scene, sound, name or "A sound")


@router.delete("/scenes/{scene}/sound", dependencies=GM_ONLY)
async def remove_sound(scene: str, viewer: TheViewer, request: RequestId = "") -> ScenesView:
    """It is one step, which `gm: undo` takes back."""
    return _change(viewer, request, scene, "", "")


@router.get("/sounds/{sound}", response_class=Response, responses=_A_SOUND)
async def get_sound(sound: str, viewer: TheViewer) -> Response:
    """A seat may have only that of the scene which it is in."""
    host, _, campaign, seat = viewer
    allowed = seat is None or sound == campaign.scene_for(seat).scene.sound
    kept = await asyncio.to_thread(host.store.sounds.get, sound) if allowed else None
    if kept is None:
        raise Unknown("This table has no such sound.")
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return Response(kept.data, headers=headers, media_type=MEDIA_TYPES[kept.ending])


def _change(viewer: Viewer, request: str, id: str, sound: str, name: str) -> ScenesView:
    campaign = viewer.campaign

    def change() -> None:
        now = scene_named(campaign, id).scene
        if (now.sound, now.sound_name) != (sound, name):
            changing = partial(change_sound, id=id, sound=sound, name=name)
            campaign.intervene("changing a scene’s sound", changing)

    once(viewer, Repeatable(id=request), change)
    return scenes_view(campaign)
