"""The story as a screen is sent it: a page at a time, numbered as its reader counts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from omnitable.engine.text.log_entries import Entry, Shown
from omnitable.table.story.posts.post import Post
from omnitable.table.story.stream import Position, Show, Story, Told

PAGE = 60
_LEAD_IN = 10  # what a page shows before the place at which it is opened


class Place(NamedTuple):
    """A position in numbers that count only what this reader may read, so that no gap shows."""

    entry: int
    post: int


class Item(Shown):
    """An entry or a post. Items are in order of `place`."""

    place: Place
    talk: bool
    rolls: bool
    entry: Entry | None = None
    post: Post | None = None


class StoryPage(Shown):
    items: list[Item]  # oldest first
    earlier: bool  # whether there is more before them
    later: bool


class Pages:
    def __init__(self, story: Story) -> None:
        self.story = story
        self._withheld = story.posts.withheld_from(story.reader)

    def place(self, position: Position) -> Place:
        return Place(self.story.log.own(position.entry), self._own_post(position.post))

    def position(self, place: Place) -> Position:
        """One beyond the reader's last entry or post is taken as that last one."""
        counted = self.counted(place)
        if counted.post:
            return Position(self.story.posts.follows(self.story.reader, counted.post), counted.post)
        return counted

    def counted(self, place: Place) -> Position:
        """The stored numbers of that entry and that post, each by itself."""
        story = self.story
        entry, post = map(min, place, self.place(story.end))
        posts = range(story.end.post + 1)
        return Position(story.log.stored(entry), bisect_left(posts, post, key=self._own_post))

    def item(self, told: Told) -> Item:
        what = told.what
        return Item(
            place=self.place(told.position),
            talk=told.is_talk,
            rolls=told.is_roll,
            entry=what if isinstance(what, Entry) else None,
            post=what if isinstance(what, Post) else None,
        )

    def before(self, position: Position | None, show: Show) -> StoryPage:
        items, more = self._take(self.story.before(position, show))
        return StoryPage(items=items[::-1], earlier=more, later=position is not None)

    def after(self, position: Position, show: Show) -> StoryPage:
        items, more = self._take(self.story.after(position, show))
        return StoryPage(items=items, earlier=True, later=more)

    def around(self, position: Position, show: Show) -> StoryPage:
        """From a little before it. Near the end it is the last page, so that it fills a screen."""
        lead_in = list(islice(self.story.before(position, show), _LEAD_IN + 1))
        earlier = len(lead_in) > _LEAD_IN
        page = self.after(lead_in[-1].position if earlier else Position(), show)
        if page.later:
            return page.model_copy(update={"earlier": earlier})
        return self.before(None, show)

    def _take(self, told: Iterator[Told]) -> tuple[list[Item], bool]:
        return [*map(self.item, islice(told, PAGE))], next(told, None) is not None

    def _own_post(self, number: int) -> int:
        return number - bisect_right(self._withheld, number)
