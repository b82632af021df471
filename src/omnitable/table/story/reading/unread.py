"""How far each seat, and the GM, has read the story. It is kept here, so every device knows."""

from contextlib import suppress

from omnitable.engine.text.log_entries import Shown
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store, StoreError
from omnitable.table.story.reading.pages import Pages, Place
from omnitable.table.story.stream import Position

READ_MARKS = "story-read"  # the kind of their documents
_FEW_POSTS = 20  # a newcomer is shown this many from the first, and otherwise starts at the end


class Unread(Shown):
    read: Place  # the last entry and the last post that have been read, each by itself
    posts: int  # by others, since then
    first_post: Place | None  # of those


class ReadMark:
    def __init__(self, store: Store, campaign: str, pages: Pages) -> None:
        self._store, self._pages, self._story = store, pages, pages.story
        self._marks = Documents(store, READ_MARKS, campaign)
        self._id = reader.id if (reader := pages.story.reader) else "gm"

    def unread(self) -> Unread:
        read, story = self._read(), self._story
        count, first = story.posts.by_others_after(story.reader, read.post)
        place = self._pages.place
        at = Position(story.posts.follows(story.reader, first), first) if first else None
        return Unread(read=place(read), posts=count, first_post=place(at) if at else None)

    def advance(self, place: Place) -> None:
        """It never goes back, so a device that is behind cannot undo another's reading."""
        read = self._read()
        if (further := Position(*map(max, read, self._pages.counted(place)))) != read:
            self._keep(further)

    def _read(self) -> Position:
        if self._story.reader and self._story.reader.borrowed:
            return self._story.end  # the GM neither reads for a seat, nor learns how far it has
        if kept := self._marks.get(self._id):
            return Position(int(kept["entry"]), int(kept["post"]))
        end = self._story.end
        start = end if self._pages.place(end).post > _FEW_POSTS else Position(end.entry)
        self._keep(start)
        return start

    def _keep(self, read: Position) -> None:
        """A full disk must not stop anyone from reading."""
        with suppress(StoreError), self._store.unsynced_transaction():
            self._marks.put(self._id, read._asdict())
