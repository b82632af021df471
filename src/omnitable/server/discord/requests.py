"""One request to a webhook, and what Discord's answer means."""

import asyncio
import re
from contextlib import aclosing, suppress
from importlib.metadata import version
from typing import Any, Literal, NamedTuple

import httpx2

from omnitable.table.discord.channels import Halt
from omnitable.table.discord.outbox import Message
from omnitable.table.discord.webhooks import SNOWFLAKE, Webhook

SECONDS_TO_ANSWER = 20
LONGEST_WAIT = 24 * 60 * 60

_API = "https://discord.com/api/v10"
_USER_AGENT = f"DiscordBot (omnitable, {version('omnitable')})"
_SUPPRESS_EMBEDS = 1 << 2
# By Discord's error code: faults of the channel, which every message would meet.
_HALTS: dict[int | None, Halt] = {
    10003: "no channel",
    10015: "gone",
    50001: "forbidden",
    50013: "forbidden",
    50027: "gone",
    160005: "locked",
    220001: "forum",
}


class Answer(NamedTuple):
    """Its reason is always in our own words, since Discord's or an error's may hold the address."""

    kind: Literal["taken", "limited", "failed", "bad name", "refused", "halted"]
    reason: str = ""
    halt: Halt | None = None
    message_id: str | None = None
    wait: float = 0  # seconds until this webhook may be used again
    everywhere: bool = False  # the wait is for every webhook


async def send(transport: httpx2.AsyncBaseTransport, webhook: Webhook, message: Message) -> Answer:
    """Straight to the transport: a client would log the address, and could follow a redirect."""
    request = _request(webhook, message)
    try:
        async with (
            asyncio.timeout(SECONDS_TO_ANSWER),
            aclosing(await transport.handle_async_request(request)) as response,
        ):
            await response.aread()
    except Exception:  # of any kind, since one that is logged may hold the address
        return Answer("failed", "Discord cannot be reached.")
    return _answer(response, message)


def _request(webhook: Webhook, message: Message) -> httpx2.Request:
    url = f"{_API}/webhooks/{webhook.id}/{webhook.token}"
    query = {"thread_id": webhook.thread} if webhook.thread else {}
    body: dict[str, Any] | None = {
        "content": message.content,
        # An edit needs this too, or Discord would look for mentions afresh.
        "allowed_mentions": {"users": [message.mention]} if message.mention else {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
        **({} if message.discord_id else {"username": message.author}),
    }
    if message.discord_id is None:
        method, query["wait"] = "POST", "true"  # or one that is not saved would seem to be
    else:
        url += f"/messages/{message.discord_id}"
        method, body = ("PATCH", body) if message.content else ("DELETE", None)
    return httpx2.Request(method, url, params=query, json=body, headers={"User-Agent": _USER_AGENT})


def _answer(response: httpx2.Response, message: Message) -> Answer:
    status, headers, body = response.status_code, response.headers, _json(response)
    code = body.get("code") if isinstance(body.get("code"), int) else None
    spent = headers.get("X-RateLimit-Remaining") == "0"
    wait = _seconds(headers.get("X-RateLimit-Reset-After")) if spent else 0
    if response.is_success:
        id = str(body.get("id"))
        return Answer("taken", message_id=id if re.fullmatch(SNOWFLAKE, id) else None, wait=wait)
    if status == 429:
        wait = _seconds(body.get("retry_after")) or _seconds(headers.get("Retry-After")) or wait
        if wait:
            return Answer("limited", wait=wait, everywhere=body.get("global") is True)
    if code in _HALTS or status == 401 or (status == 404 and not message.discord_id):
        return Answer("halted", halt=_HALTS.get(code, "gone"), wait=wait)
    if status == 404:  # someone has deleted the message in Discord, and it stays deleted
        return Answer("taken", message_id=message.discord_id, wait=wait)
    # With no code, it is not Discord's word on the message, but that of something in between.
    if response.is_client_error and status != 429 and code is not None:
        named = isinstance(errors := body.get("errors"), dict) and "username" in errors
        reason = f"Discord refused it, with error {code}."
        return Answer("bad name" if named else "refused", reason, wait=wait)
    return Answer("failed", f"Discord answered with status {status}.", wait=wait)


def _json(response: httpx2.Response) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(body := response.json(), dict):
            return body
    return {}


def _seconds(given: Any) -> float:
    """
    >>> _seconds("1.5"), _seconds("soon"), _seconds("nan"), _seconds(-1), _seconds("inf")
    (1.5, 0, 0, 0, 86400)
    """
    try:
        return min(max(0, float(given)), LONGEST_WAIT)
    except (TypeError, ValueError):
        return 0
