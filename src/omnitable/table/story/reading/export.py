"""The story as plain text or Markdown, without what is undone."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from omnitable.engine.text.log_entries import Entry
from omnitable.table.story.posts import transcripts as post_transcripts
from omnitable.table.story.posts.post import Post
from omnitable.table.story.posts.slash_commands import GM_ALONE
from omnitable.table.story.stream import Told
from omnitable.table.views import transcript

Format = Literal["text", "markdown"]


def written(story: Iterable[Told], format: Format, seats: Mapping[str, str]) -> Iterator[str]:
    """Each post and each entry in turn. `seats` are the names of those who can be whispered to."""
    for told in story:
        what = told.what
        if isinstance(what, Post):
            yield _post(what, format, seats)
        elif not what.undone:
            yield entry_as(what, format)


def entry_as(entry: Entry, format: Format) -> str:
    if format == "text":
        return "\n" * (entry.kind == "round") + transcript.as_text([entry])
    return "\n" * (entry.kind in transcript.HEADINGS) + transcript.as_markdown([entry])


def _post(post: Post, format: Format, seats: Mapping[str, str]) -> str:
    write = post_transcripts.as_text if format == "text" else post_transcripts.as_markdown
    if post.aside in (None, GM_ALONE):
        return write(post, "GM only" if post.aside else "")
    reader = "the GM" if post.seat else seats.get(post.aside or "", "a former seat")
    return write(post, f"whispered to {reader}")
