"""Each campaign's channel: its webhook, what the GM has chosen for it, and how far it has got."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pydantic import BaseModel

from omnitable.table.discord.webhooks import Webhook
from omnitable.table.storage.store import Store
from omnitable.table.story.stream import START, Position

Topic = Literal["posts", "rolls", "turns"]
Halt = Literal["gone", "no channel", "forbidden", "locked", "forum", "restored"]

GM = "gm"  # in place of a seat's id


class Channel(BaseModel, hide_input_in_errors=True):
    webhook: Webhook | None = None
    # Those that are chosen, each with the point in the story at which it was.
    topics: dict[Topic, Position] = {"posts": START, "rolls": START, "turns": START}
    users: dict[str, str] = {}  # Discord's id for the person in each seat

    position: Position | None = None  # up to which the story is in the outbox; none after a restore
    edits: int = 0  # likewise, the last change to a post
    announced: list[str] = []  # the turns that are going on, and need no second mention

    halt: Halt | None = None  # why nothing is sent until the GM acts
    failing: str = ""  # why the first message is being tried again
    not_before: float = 0  # the end of a rate limit, in seconds since 1970
    refusal: str = ""  # of the last message that Discord would not take
    last_sent: str = ""  # when, in ISO 8601


class Channels:
    def __init__(self, store: Store) -> None:
        self._store = store

    def campaigns(self) -> list[str]:
        return [id for (id,) in self._store.read("SELECT campaign FROM discord_channels")]

    def of(self, campaign: str) -> Channel:
        rows = self._store.read("SELECT channel FROM discord_channels WHERE campaign = ?", campaign)
        return Channel.model_validate_json(rows[0][0]) if rows else Channel()

    @contextmanager
    def changing(self, campaign: str) -> Iterator[Channel]:
        """In one transaction with whatever else is written meanwhile."""
        with self._store.transaction() as db:
            channel = self.of(campaign)
            before = channel.model_dump_json()
            yield channel
            if (after := channel.model_dump_json()) != before:
                db.execute("REPLACE INTO discord_channels VALUES (?, ?)", (campaign, after))
