"""A spare copy of a seat's key, for a browser that has lost what the page stored.

Safari clears a page's storage after seven days without a visit, but keeps a cookie that the server
has set. The cookie opens no route: the table's own page asks for the key in it, and sends that.
"""

from fastapi import APIRouter, Request, Response
from fastapi.security.utils import get_authorization_scheme_param

from omnitable.engine.text.log_entries import Shown
from omnitable.server.http.access import TheHost

SECONDS_KEPT = 400 * 24 * 60 * 60  # the most that browsers allow; each visit starts it again

router = APIRouter(prefix="/kept-key")


class KeptKey(Shown):
    key: str | None


@router.put("")
async def keep_key(request: Request, response: Response, host: TheHost) -> None:
    """Have this browser keep a seat's key. The GM's is not kept: the table prints it."""
    _, key = get_authorization_scheme_param(request.headers.get("Authorization"))
    if host.seat_for(key) and not host.is_trial:
        response.set_cookie(
            _name(request),
            key,
            max_age=SECONDS_KEPT,
            path=request.url.path,
            secure=request.headers.get("Origin", "").startswith("https:"),
            httponly=True,
            samesite="strict",
        )


@router.get("")
async def recall_key(request: Request, response: Response) -> KeptKey:
    """The key that this browser has kept, if any. It may since have been revoked."""
    response.headers["Cache-Control"] = "no-store"
    return KeptKey(key=request.cookies.get(_name(request)))


def _name(request: Request) -> str:
    """Cookies do not tell ports apart, and one computer may run two tables."""
    return f"omnitable-seat-{request.scope['server'][1]}"
