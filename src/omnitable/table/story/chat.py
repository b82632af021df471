"""What is said at the table, aloud or aside, and the dice rolled there. Undo does not touch it."""

from datetime import UTC, datetime
from random import Random
from secrets import token_hex

from omnitable.dice import DiceError
from omnitable.engine.commands.lines import FreeRoll, parse_line
from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Entry
from omnitable.table.play.free_rolls import free_roll
from omnitable.table.seats import Seat
from omnitable.table.storage.store import Store
from omnitable.table.story.chat_commands import GM_ALONE, Understood
from omnitable.table.story.post import Post
from omnitable.table.story.posts import Posts


class Chat:
    def __init__(self, store: Store, campaign: str) -> None:
        self._posts = Posts(store, campaign)

    def say(self, seat: Seat | None, post: Understood, rng: Random) -> None:
        roll = None if post.dice is None else _rolled(post.dice, _name(seat), rng)
        if seat and post.aside == GM_ALONE:  # its roller is not to read the result
            self.post(seat, f"A blind roll: {post.dice}".strip(), seat.id)
        self.post(seat, post.text, post.aside, roll)

    def post(
        self, seat: Seat | None, text: str, aside: str | None, roll: Entry | None = None
    ) -> None:
        message = Post(
            id=token_hex(4),
            at=datetime.now(UTC).isoformat(timespec="seconds"),
            by=_name(seat),
            seat=seat.id if seat else None,
            aside=aside,
            text=text,
            roll=roll,
        )
        self._posts.add(message)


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
