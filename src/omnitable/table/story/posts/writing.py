"""Making a post and rolling its dice, and changing its words afterwards."""

from datetime import UTC, datetime
from random import Random
from secrets import token_hex

from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Entry
from omnitable.engine.text.printable import on_one_line
from omnitable.table.play.host import Unknown
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import Forbidden
from omnitable.table.storage.store import Store
from omnitable.table.story.posts.dice import moved_to, rolled, rolled_within
from omnitable.table.story.posts.post import Post
from omnitable.table.story.posts.slash_commands import GM_ALONE, Understood
from omnitable.table.story.posts.stored import Posts


class Chat:
    def __init__(self, store: Store, campaign: str) -> None:
        self._posts = Posts(store, campaign)

    def say(self, seat: Seat | None, said: Understood, rng: Random) -> None:
        post = _new(seat, said.text, said.aside)
        post.markdown, post.voice = True, said.voice
        post.speaker = said.who.speaker(to_players=said.aside != GM_ALONE) if said.who else None
        roller = post.speaker.name if post.speaker else post.by
        post.roll = None if said.dice is None else rolled(said.dice, roller, rng)
        post.rolls = rolled_within(post.text, roller, rng)
        if seat and said.aside == GM_ALONE:  # its roller is not to read the result
            self.post(seat, on_one_line(f"A blind roll: {said.dice}"), seat.id)
        self._posts.add(post)

    def post(
        self, seat: Seat | None, text: str, aside: str | None, roll: Entry | None = None
    ) -> None:
        """Plain words, in the sender's own voice."""
        self._posts.add(_new(seat, text, aside, roll))

    def edit(self, seat: Seat | None, id: str, text: str, edits: int) -> None:
        """`edits` is the post's own count, as it was when its author began this edit."""
        post = self._posts.get(seat, id)
        if post is None:
            raise Unknown("There is no such post.")
        if post.seat != (seat.id if seat else None) or (seat and seat.borrowed):
            raise Forbidden("Only its author can edit a post.")
        if text == post.text:
            return
        if edits != post.edits:
            raise Refused("This post has been edited on another screen since you began.")
        rolls = moved_to(text, post)
        if not (text or post.roll):
            raise Refused("A post cannot be left empty.")
        changes = {"text": text, "rolls": rolls, "edits": edits + 1, "edited": _now()}
        self._posts.replace(post.model_copy(update=changes))


def _new(seat: Seat | None, text: str, aside: str | None, roll: Entry | None = None) -> Post:
    by, sender = (seat.name, seat.id) if seat else ("The GM", None)
    return Post(id=token_hex(4), at=_now(), by=by, seat=sender, aside=aside, text=text, roll=roll)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
