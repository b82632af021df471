"""The story: a campaign's posts and its log as one stream, in the order in which they happened."""

from collections.abc import Iterable, Iterator
from heapq import merge
from operator import attrgetter
from typing import Literal, NamedTuple

from omnitable.engine.log.facts import Facts
from omnitable.engine.text.log_entries import Entry
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Seat
from omnitable.table.storage.store import Row, Store
from omnitable.table.story.posts.post import Post
from omnitable.table.story.posts.stored import Placed, Posts

Show = Literal["all", "talk", "rolls"]


class Position(NamedTuple):
    """Where something is in one reader's story. It can be stored, and never moves.

    It counts what is secret too, so no player is sent one.
    """

    entry: int = 0  # the entry, or the last before the post, as `Store.entries` counts for them
    post: int = 0  # 0 for an entry


START = Position()


class Told(NamedTuple):
    """A post or an entry of the log."""

    what: Post | Entry
    position: Position
    facts: Facts | None = None  # of an entry, as many as its reader was told
    scene: str | None = None  # of an entry that belongs to a step
    step: int | None = None  # likewise

    @classmethod
    def of_post(cls, placed: Placed) -> "Told":
        return cls(placed.post, Position(placed.follows, placed.number))

    @classmethod
    def of_entry(cls, row: Row, entry: Entry) -> "Told":
        return cls(entry, Position(row.number), row.facts, row.scene, row.step)

    @property
    def is_talk(self) -> bool:
        what = self.what
        return what.has_words if isinstance(what, Post) else what.kind == "narration"

    @property
    def is_roll(self) -> bool:
        """Dice, or anything else that the game did. A post can be both this and talk."""
        return self.what.has_dice if isinstance(self.what, Post) else not self.is_talk

    def is_in(self, show: Show) -> bool:
        return show == "all" or (self.is_talk if show == "talk" else self.is_roll)


def onlooker(campaign: Campaign, id: str) -> Seat:
    """A watching seat that nobody sits at. What it has been told is kept under this id."""
    return Seat(campaign.record.id, "", (), id, watcher=True)


class Story:
    """As a seat, or the GM, may read it until the campaign next changes.

    It is read only as far as it is used. A command that waits for an answer is not in it yet, and
    an entry that is undone says so.
    """

    def __init__(self, store: Store, campaign: Campaign, reader: Seat | None) -> None:
        self.reader, self.posts = reader, Posts(store, campaign.record.id)
        self.log = campaign.log_for(reader)
        self.end = Position(self.log.last_stored, self.posts.last_number())  # nothing is after it

    @property
    def past_the_end(self) -> Position:
        return Position(self.end.entry + 1)

    def after(self, position: Position = START, show: Show = "all") -> Iterator[Told]:
        """Oldest first."""
        first = self.log.own(position.entry) + 1
        entries = self.log.walk(first, self.log.last, narration=show == "talk")
        return _merged(entries, self.posts.walk(self.reader, position), show, back=False)

    def before(self, position: Position | None = None, show: Show = "all") -> Iterator[Told]:
        """Newest first, from the end if there is no position."""
        position = position or self.past_the_end
        last = self.log.own(position.entry if position.post else max(0, position.entry - 1))
        entries = self.log.walk(1, last, back=True, narration=show == "talk")
        return _merged(entries, self.posts.walk(self.reader, position, back=True), show, back=True)


def _merged(
    entries: Iterable[tuple[Row, Entry]], posts: Iterable[Placed], show: Show, back: bool
) -> Iterator[Told]:
    both = (Told.of_entry(*each) for each in entries), map(Told.of_post, posts)
    merged = merge(*both, key=attrgetter("position"), reverse=back)
    return (each for each in merged if each.is_in(show))
