"""One campaign's messages, on disk. Each has what it should say, and what Discord has of it.

It waits for as long as those differ. So an edit or an undo needs no message of its own, and may
come at any moment, even while the message is on its way.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from omnitable.table.storage.store import Store

MOST_WAITING = 1000
LATEST_KEPT = 500  # of those that have gone, so that they can still be edited or struck out

_WAITING = """
SELECT number, author, content, mention, discord_id FROM (
    SELECT m.*, CASE WHEN NOT ifnull(steps.undone, 0) THEN text
                     WHEN discord_id IS NULL THEN '' ELSE struck END AS content
    FROM discord_messages m LEFT JOIN steps ON steps.campaign = ?1 AND steps.number = m.step
    WHERE m.campaign = ?1)
WHERE content != sent AND (content != '' OR discord_id IS NOT NULL)
"""


class Draft(NamedTuple):
    author: str
    text: str
    struck: str = ""  # what it says while its step is undone
    post: str | None = None
    step: int | None = None
    mention: str | None = None  # the one user whom it may notify


class Message(NamedTuple):
    number: int
    author: str
    content: str  # none if it is to be deleted
    mention: str | None
    discord_id: str | None  # once Discord has it, so that this is a change


class Outbox:
    def __init__(self, store: Store, campaign: str) -> None:
        self._store, self._campaign = store, campaign

    def __len__(self) -> int:
        return int(self._store.read(f"SELECT count(*) FROM ({_WAITING})", self._campaign)[0][0])

    def first(self, most: int) -> list[Message]:
        rows = self._store.read(f"{_WAITING} ORDER BY number LIMIT ?2", self._campaign, most)
        return [Message(*row) for row in rows]

    def add(self, drafts: Iterable[Draft]) -> None:
        for draft in drafts:
            self._write(
                f"""INSERT INTO discord_messages (campaign, {", ".join(Draft._fields)})
                    VALUES (?1, ?, ?, ?, ?, ?, ?)""",
                *draft,
            )

    def rewrite(self, post: str, drafts: Sequence[Draft]) -> None:
        """If it is still kept. A post that has grown may need more messages, which go last."""
        query = "SELECT number FROM discord_messages WHERE campaign = ? AND post = ? ORDER BY 1"
        numbers = [number for (number,) in self._store.read(query, self._campaign, post)]
        if numbers:
            texts = (each.text for each in drafts[: len(numbers)])
            for number, text in zip_longest(numbers, texts, fillvalue=""):
                self._update("text = ?2", "number = ?3", text, number)
            self.add(drafts[len(numbers) :])

    def mention_only(self, users: Collection[str]) -> None:
        """What still waits no longer notifies the others, whose turn has passed."""
        query = "SELECT number, mention FROM discord_messages WHERE campaign = ? AND mention != ''"
        for number, user in self._store.read(query, self._campaign):
            if user not in users:
                self._update("mention = NULL", "number = ?2", number)

    def done(self, message: Message, discord_id: str | None) -> None:
        """Discord has it, or never will."""
        values = message.content, discord_id, message.number
        self._update("sent = ?2, discord_id = ?3", "number = ?4", *values)
        self._forget_old()

    def discard(self) -> None:
        for message in self.first(len(self)):
            self._update("sent = ?2", "number = ?3", message.content, message.number)
        self._forget_old()

    def forget_sent(self) -> None:
        """For a new webhook, which cannot change the messages of the old."""
        self._write("DELETE FROM discord_messages WHERE campaign = ?1 AND sent != ''")

    def clear(self) -> None:
        self._write("DELETE FROM discord_messages WHERE campaign = ?1")

    def _forget_old(self) -> None:
        """A post goes whole, or an edit would put its start in the place of its end."""
        old = f"""SELECT number, post FROM discord_messages WHERE campaign = ?1
                  AND number NOT IN (SELECT number FROM ({_WAITING}))
                  ORDER BY number DESC LIMIT -1 OFFSET {LATEST_KEPT}"""
        for number, post in self._store.read(old, self._campaign):
            self._update("post = NULL", "post = ?2", post)
            self._write("DELETE FROM discord_messages WHERE campaign = ?1 AND number = ?2", number)

    def _update(self, what: str, where: str, *values: object) -> None:
        self._write(f"UPDATE discord_messages SET {what} WHERE campaign = ?1 AND {where}", *values)

    def _write(self, statement: str, *values: object) -> None:
        with self._store.transaction() as db:
            db.execute(statement, (self._campaign, *values))
