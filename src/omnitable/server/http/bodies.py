"""What no JSON body may hold, whichever route it is for."""

from fastapi import Request
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from omnitable.files.documents import require_plain

_QUICKLY_CHECKED = 50_000  # bytes


async def plain_body(request: HTTPConnection) -> None:
    # A route with no declared body reads its own, and only after it has checked the key.
    if isinstance(request, Request) and request.scope["route"].body_field:
        try:
            body = await request.json()
        except (ValueError, RecursionError):
            return  # the route says what it wanted instead
        if len(await request.body()) > _QUICKLY_CHECKED:
            await run_in_threadpool(require_plain, body)
        else:
            require_plain(body)
