"""Each way of saying no, as a status and a reason."""

import json

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from pydantic_core import ErrorDetails
from starlette.exceptions import HTTPException

from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.text.problems import in_words
from omnitable.files.documents import TOO_DEEP
from omnitable.table.play.host import Unknown, UnknownKey
from omnitable.table.secrecy.player_view import Forbidden
from omnitable.table.storage.store import StoreError

_STATUSES: dict[type[Exception], int] = {
    UnknownKey: 401,
    Forbidden: 403,
    Unknown: 404,
    Refused: 409,
    Unusable: 422,
    StoreError: 507,
}
EXPECTED: tuple[type[Exception], ...] = (*_STATUSES, HTTPException, RequestValidationError)


class Reason(BaseModel):
    """Why a request was refused, in words for the person who made it."""

    reason: str


async def say_why(request: Request, error: Exception) -> Response:
    return refusal(error)


def refusal(error: Exception) -> Response:
    headers: dict[str, str] = {}
    if isinstance(error.__cause__, RecursionError):  # FastAPI's, on reading a body
        status, reason = 422, TOO_DEEP
    elif isinstance(error, HTTPException):
        status, reason = error.status_code, error.detail
        headers.update(error.headers or {})
    elif isinstance(error, RequestValidationError):
        status, reason = 422, _in_words(error.errors()[0])
    else:
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        reason = str(error)
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(json.dumps({"reason": reason}), status, headers, "application/json")


def _in_words(problem: ErrorDetails) -> str:
    place = problem["loc"][1:] or problem["loc"]  # the first says body or query
    if problem["type"] == "json_invalid":
        return f"The body is not valid JSON, at character {place[0]}."
    return in_words({**problem, "loc": place})
