"""What is said at the table, aloud or aside, and the dice rolled there. Undo does not touch it."""

from datetime import UTC, datetime
from random import Random
from secrets import token_hex

from omnitable.dice import DiceError
from omnitable.engine.commands.lines import FreeRoll, parse_line
from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Entry, Shown
from omnitable.table.play.free_rolls import free_roll
from omnitable.table.seats import Seat
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store
from omnitable.table.story.chat_commands import GM_ALONE, Post

LATEST_MESSAGES = 100


class Message(Shown):
    id: str
    at: str  # when, in ISO 8601
    by: str
    seat: str | None  # its sender's; none for the GM
    aside: str | None  # the seat that shares it with the GM, or "gm"; none if it is said aloud
    text: str
    roll: Entry | None = None


class Chat:
    def __init__(self, store: Store, campaign: str) -> None:
        self._store, self._campaign = store, campaign

    def heard_by(self, seat: Seat | None, latest: int | None = LATEST_MESSAGES) -> list[Message]:
        """Oldest first."""
        rows = self._store.read(
            """SELECT document FROM shelves WHERE kind = 'chat' AND campaign = ?1
               AND (?2 IS NULL OR coalesce(json_extract(document, '$.aside'), ?2) = ?2)
               ORDER BY id DESC LIMIT ?3""",
            *(self._campaign, seat and seat.id, latest or -1),
        )
        return [Message.model_validate_json(document) for (document,) in reversed(rows)]

    def say(self, seat: Seat | None, post: Post, rng: Random) -> None:
        roll = None if post.dice is None else _rolled(post.dice, _name(seat), rng)
        if seat and post.aside == GM_ALONE:  # its roller is not to read the result
            self.post(seat, f"A blind roll: {post.dice}".strip(), seat.id)
        self.post(seat, post.text, post.aside, roll)

    def post(
        self, seat: Seat | None, text: str, aside: str | None, roll: Entry | None = None
    ) -> None:
        message = Message(
            id=token_hex(4),  # a player could count the gaps in a series
            at=datetime.now(UTC).isoformat(timespec="seconds"),
            by=_name(seat),
            seat=seat.id if seat else None,
            aside=aside,
            text=text,
            roll=roll,
        )
        query = "SELECT max(id) FROM shelves WHERE kind = 'chat' AND campaign = ?"
        number = int(self._store.read(query, self._campaign)[0][0] or 0) + 1
        Documents(self._store, "chat", self._campaign).put(f"{number:09}", message.model_dump())

    def said_aloud(self) -> list[Entry]:
        """As entries of a log, to be written out like one."""
        entries = []
        for message in self.heard_by(None, latest=None):
            if message.aside is None:
                entries += [Entry(text=f"{message.by}: {message.text}")] * bool(message.text)
                entries += [message.roll] if message.roll else []
        return entries


def _rolled(dice: str, roller: str, rng: Random) -> Entry:
    line = parse_line(f"roll {dice}")
    if not isinstance(line, FreeRoll) or not line.notation:
        raise Refused("Say what to roll, as in /roll 2d6+1.")
    try:
        return free_roll(line.notation, line.faces, rng, roller)
    except DiceError as error:
        raise Refused(str(error)) from None


def _name(seat: Seat | None) -> str:
    return seat.name if seat else "The GM"
