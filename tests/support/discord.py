"""A stand-in for Discord's webhook routes, written from its documentation, with its limits.

It is an HTTP transport, so whatever is sent to it goes no further, whichever host it names.
"""

import json
import re
import time

import httpx2

WEBHOOK, TOKEN = "223704706495545344", "sEcReT-t0ken_" * 5
ADDRESS = f"https://discord.com/api/webhooks/{WEBHOOK}/{TOKEN}"

_ROUTE = re.compile(r"/api/v10/webhooks/(\d+)/([^/]+)(?:/messages/(\d+))?")


def error(status, code, message, **more):
    return httpx2.Response(status, json={"code": code, "message": message, **more})


def rate_limited(seconds, everywhere=False):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    return httpx2.Response(429, json=body, headers={"Retry-After": str(int(seconds) + 1)})


class Discord(httpx2.AsyncBaseTransport):
    """Each webhook may make `limit` requests in a `window` of seconds."""

    def __init__(self, limit=1000, window=2.0):
        self.webhooks = {WEBHOOK: TOKEN}
        self.messages = []  # the channel, each with those whom it notified
        self.requests = []  # each with its time and the status of its answer
        self.next_answers = []  # given in place of the usual ones: a response, an error or a wait
        self._limit, self._window, self._buckets = limit, window, {}

    @property
    def contents(self):
        return [each["content"] for each in self.messages]

    @property
    def statuses(self):
        return [status for _, _, status in self.requests]

    async def handle_async_request(self, request):
        arrived, answer = time.monotonic(), self.next_answers and self.next_answers.pop(0)
        if callable(answer):
            answer = await answer()
        if isinstance(answer, Exception):
            self.requests.append((request, arrived, None))
            raise answer
        response = answer or self._answer(request)
        self.requests.append((request, arrived, response.status_code))
        return response

    def _answer(self, request):
        route = _ROUTE.fullmatch(request.url.path)
        if (request.url.scheme, request.url.netloc) != ("https", b"discord.com") or not route:
            return error(404, 0, "404: Not Found")
        if not re.match(r"DiscordBot \(\S+, \S+\)", request.headers.get("User-Agent", "")):
            return httpx2.Response(403, text="error code: 1010")
        webhook, token, id = route.groups()
        if webhook not in self.webhooks:
            return error(404, 10015, "Unknown Webhook")
        if token != self.webhooks[webhook]:
            return error(401, 50027, "Invalid Webhook Token")
        now = time.monotonic()
        used, reset = self._buckets.get(webhook, (0, 0))
        used, reset = (used + 1, reset) if now < reset else (1, now + self._window)
        self._buckets[webhook] = used, reset
        if used > self._limit:
            response = rate_limited(reset - now)
        else:
            response = self._change(request, webhook, id) if id else self._post(request, webhook)
        response.headers["X-RateLimit-Limit"] = str(self._limit)
        response.headers["X-RateLimit-Remaining"] = str(max(0, self._limit - used))
        response.headers["X-RateLimit-Reset-After"] = f"{reset - now + 0.0005:.3f}"
        return response

    def _post(self, request, webhook):
        if refusal := _refusal(request):
            return refusal
        body = json.loads(request.content)
        message = {
            "id": str(10**18 + len(self.requests)),
            "webhook_id": webhook,
            "thread": request.url.params.get("thread_id"),
            "author": body.get("username", "Captain Hook"),
            "content": body["content"],
            "notified": _mentioned(body),
        }
        self.messages.append(message)
        waits = request.url.params.get("wait") in ("true", "True", "1")
        return httpx2.Response(200, json=message) if waits else httpx2.Response(204)

    def _change(self, request, webhook, id):
        place = id, webhook, request.url.params.get("thread_id")
        found = (m for m in self.messages if (m["id"], m["webhook_id"], m["thread"]) == place)
        if not (message := next(found, None)):
            return error(404, 10008, "Unknown Message")
        if request.method == "DELETE":
            self.messages.remove(message)
            return httpx2.Response(204)
        if refusal := _refusal(request):
            return refusal
        body = json.loads(request.content)
        message.update(content=body["content"], notified=_mentioned(body))
        return httpx2.Response(200, json=message)


def _refusal(request):
    if request.headers.get("Content-Type") != "application/json":
        return error(400, 50035, "Invalid Form Body")
    body = json.loads(request.content)
    if not body.get("content", "").strip():
        return error(400, 50006, "Cannot send an empty message")
    name, allowed = body.get("username", "Captain Hook"), body.get("allowed_mentions", {})
    wrong = {
        "content": len(body["content"]) > 2000,
        "username": not 1 <= len(name.strip()) <= 80
        or re.search("clyde|discord|[@#:]|```|^(everyone|here)$", name, re.IGNORECASE),
        "allowed_mentions": "users" in allowed.get("parse", ()) and "users" in allowed,
        "flags": body.get("flags", 0) & ~(1 << 2 | 1 << 12),
    }
    errors = {key: {"_errors": [{"code": "INVALID"}]} for key, fault in wrong.items() if fault}
    return error(400, 50035, "Invalid Form Body", errors=errors) if errors else None


def _mentioned(body):
    """With no word on it, a webhook's message mentions every user whom it names."""
    allowed, content = body.get("allowed_mentions", {"parse": ["users"]}), body["content"]
    kinds = allowed.get("parse", ())
    users = re.findall(r"<@!?(\d+)>", content)
    return [
        *(each for each in users if "users" in kinds or each in allowed.get("users", ())),
        *(re.findall(r"<@(&\d+)>", content) if "roles" in kinds else ()),
        *(re.findall("@(everyone|here)", content) if "everyone" in kinds else ()),
    ]
