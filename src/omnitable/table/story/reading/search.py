"""Searching the story. Whatever is found is judged by the words that its reader is sent."""

import re
from collections.abc import Iterator
from operator import attrgetter

from omnitable.engine.text.log_entries import Entry, Shown
from omnitable.engine.text.searching import searchable
from omnitable.table.story.posts.post import Post
from omnitable.table.story.posts.transcripts import words_of
from omnitable.table.story.reading.pages import Pages, Place
from omnitable.table.story.stream import Position, Show, Story, Told

MOST_FOUND = 30
_ENTRIES_AT_A_TIME = 100
_POSTS_AT_A_TIME = 100
_EXCERPT, _LEAD_IN = 160, 40  # characters
_EMPHASIS = re.compile(r"[*`]|~~")


class Found(Shown):
    place: Place
    by: str | None  # of a post
    at: str | None
    aside: bool
    undone: bool
    excerpt: str


class FoundPage(Shown):
    found: list[Found]  # newest first
    earlier: bool  # whether there is more before them


class Search:
    """It goes back from `before` a stretch at a time, so that play can go on in between."""

    def __init__(self, words: str, show: Show, before: Position) -> None:
        self._words, self._show, self._before = searchable(words).split(), show, before
        self._found: list[Found] = []

    @property
    def done(self) -> bool:
        return not self._words or self._before == Position() or len(self._found) > MOST_FOUND

    @property
    def result(self) -> FoundPage:
        return FoundPage(found=self._found[:MOST_FOUND], earlier=len(self._found) > MOST_FOUND)

    def go_on(self, pages: Pages) -> None:
        stretch = sorted(self._stretch(pages.story), key=attrgetter("position"), reverse=True)
        for told in stretch:
            text = searchable(_searched(told.what))
            if told.is_in(self._show) and all(word in text for word in self._words):
                self._found.append(self._shown(told, pages.place(told.position)))

    def _stretch(self, story: Story) -> Iterator[Told]:
        """All that might match in the next stretch back, which it then leaves behind."""
        end = self._before
        start = Position(max(0, end.entry - _ENTRIES_AT_A_TIME))
        posts = story.posts.between(story.reader, start, end, _POSTS_AT_A_TIME)
        if len(posts) == _POSTS_AT_A_TIME:
            start = Told.of_post(posts[-1]).position
        self._before = start
        yield from map(Told.of_post, posts)
        first, last = start.entry + bool(start.post), end.entry - (not end.post)
        for row, entry in story.log.perhaps_holding(self._words, max(1, first), last):
            yield Told.of_entry(row, entry)

    def _shown(self, told: Told, place: Place) -> Found:
        what = told.what
        post = what if isinstance(what, Post) else None
        return Found(
            place=place,
            by=post.name if post else None,
            at=post.at if post else None,
            aside=bool(post and post.aside),
            undone=isinstance(what, Entry) and what.undone,
            excerpt=_excerpt(_said(what), self._words),
        )


def _said(what: Post | Entry) -> str:
    if isinstance(what, Entry):
        return what.text
    words = _EMPHASIS.sub("", words_of(what)) if what.markdown else words_of(what)
    return " ".join([words, *(roll.text for roll in what.all_rolls)])


def _searched(what: Post | Entry) -> str:
    return f"{what.name} {what.by} {_said(what)}" if isinstance(what, Post) else what.text


def _excerpt(text: str, words: list[str]) -> str:
    """
    >>> _excerpt("Far " * 100 + "the Reapers wait.", ["reaper"])
    '… Far Far Far Far Far Far Far Far Far the Reapers wait.'
    """
    parts = text.split()
    at = next((n for n, part in enumerate(parts) if any(w in searchable(part) for w in words)), 0)
    lead_in = " ".join(parts[:at])
    if len(lead_in) > _LEAD_IN:
        lead_in = f"… {lead_in[-_LEAD_IN - 1 :].partition(' ')[2]}"
    rest = " ".join(filter(None, [lead_in, *parts[at:]]))
    return rest if len(rest) <= _EXCERPT else f"{rest[:_EXCERPT].rstrip()}…"
