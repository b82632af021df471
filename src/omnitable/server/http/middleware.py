"""What every request and socket passes before it meets a route."""

from fastapi.security.utils import get_authorization_scheme_param
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from omnitable.server.http.errors import EXPECTED, refusal
from omnitable.server.http.origin_check import objection
from omnitable.server.http.rate_limits import RateLimits
from omnitable.table.play.host import UnknownKey
from omnitable.table.secrecy.player_view import Forbidden

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
        "media-src 'self' blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class RequestChecks:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app, self._public_url, self._rates = app, public_url, RateLimits()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(HTTPConnection(scope), receive, send)
        elif scope["type"] == "websocket":
            await self._socket(HTTPConnection(scope), receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, caller: HTTPConnection, receive: Receive, send: Send) -> None:
        scope, send = caller.scope, _with_headers(send)
        _, key = get_authorization_scheme_param(caller.headers.get("Authorization"))
        try:
            if why := self._objection(caller):
                raise Forbidden(why)
            stranger = self._try_key(caller, key)
            # A route reads its body before it asks for the key, and no stranger's is worth reading.
            if stranger and scope["method"] not in ("GET", "HEAD"):
                raise stranger
        except EXPECTED as error:
            await refusal(error)(scope, receive, send)
        else:
            await self._app(scope, receive, _stating_limit(scope, receive, send))

    async def _socket(self, caller: HTTPConnection, receive: Receive, send: Send) -> None:
        key: str | None = None

        async def counted() -> Message:
            nonlocal key
            message = await receive()
            if message["type"] == "websocket.receive":
                try:
                    if key is None:
                        self._try_key(caller, key := message.get("text") or "")
                    else:
                        self._rates.count(_address(caller), key)
                except HTTPException as error:
                    await send({"type": "websocket.close", "code": 4429, "reason": error.detail})
                    return {"type": "websocket.disconnect", "code": 4429}
            return message

        if self._objection(caller):
            await WebSocketClose()(caller.scope, receive, send)  # which is 403, before a handshake
        else:
            await self._app(caller.scope, counted, send)

    def _objection(self, caller: HTTPConnection) -> str | None:
        headers = caller.headers
        return objection(headers.get("Host", ""), headers.get("Origin"), self._public_url)

    def _try_key(self, caller: HTTPConnection, key: str) -> UnknownKey | None:
        self._rates.count(_address(caller), key)
        try:
            caller.app.state.host.opened_by(key).seat_for(key)
        except UnknownKey as stranger:
            self._rates.tried(_address(caller), key, right=False)
            return stranger
        self._rates.tried(_address(caller), key, right=True)
        return None


def _address(caller: HTTPConnection) -> str:
    return caller.client.host if caller.client else ""


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return sending


def _stating_limit(scope: Scope, receive: Receive, send: Send) -> Send:
    """Starlette's own answer to a body past the limit does not say what the limit is."""
    replaced = False

    async def sending(message: Message) -> None:
        nonlocal replaced
        if message.get("status") == 413 and MAX_BODY_SIZE_SCOPE_KEY in scope:
            replaced, most = True, scope[MAX_BODY_SIZE_SCOPE_KEY] / 1e6
            error = HTTPException(413, f"That is too large: the limit here is {most:.3g} MB.")
            await refusal(error)(scope, receive, send)
        elif not replaced:
            await send(message)

    return sending
