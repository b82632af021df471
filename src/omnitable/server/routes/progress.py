"""How far a long request has come. Its sender names it in a `Progress` header, and asks here."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request

from omnitable.engine.text.log_entries import Shown
from omnitable.files.progress import Stage, reporting_to
from omnitable.server.http.access import GM_ONLY

router = APIRouter(dependencies=GM_ONLY)


class WorkStage(Shown):
    doing: str
    percent: int | None  # of this stage, if that is known


async def _followed(
    request: Request, progress: Annotated[str, Header(max_length=100)] = ""
) -> AsyncIterator[None]:
    latest: dict[str, Stage] = {}
    request.app.state.progress[progress] = latest
    try:
        with reporting_to(partial(latest.__setitem__, "stage")):
            yield
    finally:
        request.app.state.progress.pop(progress, None)


FOLLOWED = Depends(_followed)


@router.get("/progress/{name}")
async def read_progress(name: str, request: Request) -> WorkStage | None:
    """Of the request whose `Progress` header has this name, or null if there is none now."""
    stage = request.app.state.progress.get(name, {}).get("stage")
    return stage and WorkStage(doing=stage.doing, percent=stage.percent)
