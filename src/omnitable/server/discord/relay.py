"""Keeps each campaign's outbox filled, and sends it in order. No request ever waits for this."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

import httpx2

from omnitable.engine.errors import Unusable
from omnitable.server.discord.requests import LONGEST_WAIT, Answer, send
from omnitable.server.live.subscriptions import Subscriptions
from omnitable.table.discord.channels import Channels
from omnitable.table.discord.following import Follower
from omnitable.table.discord.outbox import Message, Outbox
from omnitable.table.discord.webhooks import Webhook
from omnitable.table.discord.wording import with_name_inside
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.host import Host, Unknown
from omnitable.table.storage.store import StoreError

TOPIC = "discord"  # in which screens hear how the sending goes
FIRST_BACK_OFF = 1.0  # seconds, and then twice as long each time
LONGEST_BACK_OFF = 5 * 60
SECONDS_TO_FINISH = 3  # for a message that is on its way when the table stops

_EVERY_WEBHOOK = ""


class Relay:
    def __init__(
        self, host: Host, screens: Subscriptions, transport: httpx2.AsyncBaseTransport | None
    ) -> None:
        screens.followers.append(self._follow)
        self._host, self._screens, self._transport = host, screens, transport
        self._channels = Channels(host.store)
        self._senders: dict[str, asyncio.Task[None]] = {}
        self._woken = defaultdict[str, asyncio.Event](asyncio.Event)
        self._limited = defaultdict[str, float](float)  # by webhook, until when
        self._stopping = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """It starts with whatever was left waiting, whether or not anyone opens the campaign."""
        self._stopping = False
        for id in self._channels.campaigns():
            if webhook := (channel := self._channels.of(id)).webhook:
                self._limit(webhook.id, min(channel.not_before - time.time(), LONGEST_WAIT))
                asyncio.get_running_loop().call_soon(self._catch_up, id)
        yield
        self._stopping = True
        for woken in self._woken.values():
            woken.set()
        if senders := set(self._senders.values()):
            await asyncio.wait(senders, timeout=SECONDS_TO_FINISH)
            for each in senders:
                each.cancel()
        if self._transport:
            await self._transport.aclose()

    def _follow(self, campaign: Campaign) -> None:
        """It has changed. The work is put off until the request that changed it is answered."""
        asyncio.get_running_loop().call_soon(self._catch_up, campaign.record.id)

    def try_now(self, campaign: Campaign) -> None:
        """Cuts a back-off short, and never a rate limit."""
        self._woken[campaign.record.id].set()

    def _catch_up(self, id: str) -> None:
        with suppress(StoreError):  # the story keeps it all until the disk has room
            if campaign := self._connected(id):
                if id not in self._senders or self._senders[id].done():
                    self._senders[id] = asyncio.create_task(self._send_all(id))
                Follower(self._host.store, campaign).catch_up()
                self._screens.show(campaign, TOPIC)

    def _connected(self, id: str) -> Campaign | None:
        """Not if it is deleted, or cannot be opened."""
        if not self._stopping and self._channels.of(id).webhook:
            with suppress(Unknown, Unusable):
                return self._host.campaign(id)
        return None

    async def _send_all(self, id: str) -> None:
        outbox, back_off = Outbox(self._host.store, id), FIRST_BACK_OFF
        while campaign := self._connected(id):
            channel, waiting = self._channels.of(id), outbox.first(1)
            if not (webhook := channel.webhook) or channel.halt or not waiting:
                return
            free = max(self._limited[webhook.id], self._limited[_EVERY_WEBHOOK])
            if free > time.monotonic():
                await self._sleep(id, free - time.monotonic())
                continue
            answer = await self._send(webhook, waiting[0])
            await self._keep(id, webhook, waiting[0], answer)
            if answer.kind == "failed":
                self._screens.show(campaign, TOPIC)
                await self._sleep(id, back_off)
                back_off = min(2 * back_off, LONGEST_BACK_OFF)
            else:
                back_off = FIRST_BACK_OFF
                self._catch_up(id)
                await asyncio.sleep(0)

    async def _send(self, webhook: Webhook, message: Message) -> Answer:
        self._transport = self._transport or await asyncio.to_thread(httpx2.AsyncHTTPTransport)
        answer = await send(self._transport, webhook, message)
        if answer.kind == "bad name":
            await asyncio.sleep(answer.wait)
            answer = await send(self._transport, webhook, with_name_inside(message))
        self._limit(_EVERY_WEBHOOK if answer.everywhere else webhook.id, answer.wait)
        return answer

    async def _keep(self, id: str, webhook: Webhook, message: Message, answer: Answer) -> None:
        """While the disk is full, nothing more is sent, or it would be this message again."""
        while True:
            with suppress(StoreError), self._host.store.unsynced_transaction():
                self._record(id, webhook, message, answer)
                break
            if self._stopping:
                break
            await self._sleep(id, FIRST_BACK_OFF)

    def _record(self, id: str, webhook: Webhook, message: Message, answer: Answer) -> None:
        outbox = Outbox(self._host.store, id)
        with self._channels.changing(id) as channel:
            if channel.webhook != webhook:  # the GM has changed it meanwhile
                return
            channel.halt = answer.halt
            channel.failing = answer.reason if answer.kind == "failed" else ""
            channel.not_before = time.time() + answer.wait if answer.kind == "limited" else 0
            if answer.kind == "taken":
                outbox.done(message, answer.message_id)
                channel.last_sent = datetime.now(UTC).isoformat(timespec="seconds")
            elif answer.kind in ("refused", "bad name"):
                outbox.done(message, message.discord_id)
                channel.refusal = f"{answer.reason} It was from {message.author}."

    def _limit(self, webhook: str, seconds: float) -> None:
        self._limited[webhook] = max(self._limited[webhook], time.monotonic() + seconds)

    async def _sleep(self, id: str, seconds: float) -> None:
        if not self._stopping:
            self._woken[id].clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken[id].wait(), seconds)
