"""The story: a campaign's posts and its log as one stream, in the order in which they happened."""

from collections.abc import Iterator
from typing import NamedTuple

from omnitable.engine.log.facts import Facts
from omnitable.engine.text.log_entries import Entry
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Seat
from omnitable.table.storage.store import Store
from omnitable.table.story.post import Post
from omnitable.table.story.posts import Placed, Posts

_AT_A_TIME = 50


class Position(NamedTuple):
    """A point in one reader's story, which can be stored and never moves.

    It counts what is secret too, so no player is sent one.
    """

    entry: int = 0  # the last before it, as `Store.entries` counts for this reader
    post: int = 0  # likewise


START = Position()


class Told(NamedTuple):
    """A post or an entry of the log."""

    what: Post | Entry
    position: Position  # just after it
    facts: Facts | None = None  # of an entry, as many as its reader was told
    scene: str | None = None  # of an entry that belongs to a step
    step: int | None = None  # likewise

    @property
    def is_talk(self) -> bool:
        what = self.what
        return what.has_words if isinstance(what, Post) else what.kind == "narration"

    @property
    def is_roll(self) -> bool:
        """Dice, or anything else that the game did. A post can be both this and talk."""
        return self.what.has_dice if isinstance(self.what, Post) else not self.is_talk


def onlooker(campaign: Campaign, id: str) -> Seat:
    """A watching seat that nobody sits at. What it has been told is kept under this id."""
    return Seat(campaign.record.id, "", (), id, watcher=True)


class Story:
    """As a seat, or the GM, may read it at this moment. A command that waits is not in it yet."""

    def __init__(self, store: Store, campaign: Campaign, reader: Seat | None) -> None:
        self._reader, self._posts = reader, Posts(store, campaign.record.id)
        self._log = campaign.log_for(reader)
        self.end = Position(self._log.last_stored, self._posts.last_number())

    def after(self, position: Position = START) -> Iterator[Told]:
        """Oldest first, and read only as far as it is used. An entry that is undone says so."""
        posts = self._posts_after(position.post)
        waiting = next(posts, None)
        for row, entry in self._log.after(position.entry):
            while waiting and waiting.follows < row.number:
                yield _told(waiting)
                position, waiting = Position(waiting.follows, waiting.number), next(posts, None)
            yield Told(entry, Position(row.number, position.post), row.facts, row.scene, row.step)
        while waiting:
            yield _told(waiting)
            waiting = next(posts, None)

    def _posts_after(self, number: int) -> Iterator[Placed]:
        while some := self._posts.after(self._reader, number, _AT_A_TIME):
            yield from some
            number = some[-1].number


def _told(placed: Placed) -> Told:
    return Told(placed.post, Position(placed.follows, placed.number))
