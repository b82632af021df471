"""What no JSON body may hold, whichever route it is for."""

from fastapi import Request
from starlette.requests import HTTPConnection

from omnitable.files.documents import require_plain


async def plain_body(request: HTTPConnection) -> None:
    # A route with no declared body reads its own, and only after it has checked the key.
    if isinstance(request, Request) and request.scope["route"].body_field:
        try:
            body = await request.json()
        except (ValueError, RecursionError):
            return  # the route says what it wanted instead
        require_plain(body)
