"""Posts, entries of the log and turns, as messages."""

from collections.abc import Iterable, Iterator, Sequence

from omnitable.engine.text.log_entries import Entry
from omnitable.table.discord import markup
from omnitable.table.discord.markup import SMALL, Line, Span, in_messages, line, written
from omnitable.table.discord.outbox import Draft, Message
from omnitable.table.discord.turns import Turn
from omnitable.table.story.posts.post import Post
from omnitable.table.views.transcript import in_a_line, in_a_sentence

GAME = "Omnitable"  # a person's name always has a part in brackets, so nobody can take this one
NARRATOR = "Narrator"

_DIE = "\N{GAME DIE}"
_HEADINGS = {"fight": "### ", "round": "### "}


def of_post(post: Post, with_words: bool = True) -> list[Draft]:
    lines = _words(post) if with_words else []
    for roll in post.all_rolls:
        lines += [line(f"{_DIE} {roll.text}", start=SMALL), *_working(roll)]
    return [Draft(_author(post), written(each), post=post.id) for each in in_messages(lines)]


def of_entries(entries: Sequence[Entry], step: int | None) -> list[Draft]:
    """Those of one step, which are all narration or none."""
    author = NARRATOR if entries[0].kind == "narration" else GAME
    messages = in_messages(each for entry in entries for each in _entry(entry))
    return [Draft(author, written(m), written(m, struck=True), step=step) for m in messages]


def of_turns(turns: Sequence[Turn], player: str, user: str | None) -> Draft:
    """Those of one seat."""
    whom = f"<@{user}>" if user else written([line(player)])
    creature = written([line(turns[0].creature, "**")])
    if turns[0].asked:
        return Draft(GAME, f"{whom}, the table is waiting for {creature} to answer.", mention=user)
    others = f", with {len(turns) - 1} more" if turns[1:] else ""
    return Draft(GAME, f"{whom}, it is {creature}’s turn{others}.", mention=user)


def of_test(campaign: str) -> Draft:
    return Draft(GAME, f"This channel follows {written([line(campaign, '**')])}.")


def with_name_inside(message: Message) -> Message:
    """Discord has rules for names that it does not publish."""
    name = written([line(message.author, "**")])
    return message._replace(author="At the table", content=f"{name}\n{message.content}")


def _author(post: Post) -> str:
    if post.voice == "narrator" and not post.speaker:
        return NARRATOR
    role = (post.by if post.seat else "GM") if post.speaker else "out of character"
    role = f"({markup.as_author(role)[: markup.LONGEST_NAME // 2]})"
    return f"{markup.as_author(post.name)[: markup.LONGEST_NAME - len(role) - 1]} {role}".strip()


def _words(post: Post) -> list[Line]:
    text = "".join(
        each if isinstance(each, str) else f"{_DIE}{each.total}" for each in post.parts()
    )
    marks = ["*"] * (post.voice == "emote")
    lines = (markup.from_markdown if post.markdown else markup.from_plain)(text, *marks)
    if post.voice == "emote" and lines:
        lines[0] = lines[0]._replace(spans=[Span(f"{post.name} ", ("*",)), *lines[0].spans])
    return lines


def _entry(entry: Entry) -> Iterable[Line]:
    if entry.kind == "narration":
        return markup.from_plain(entry.text)
    text = in_a_sentence(entry.model_copy(update={"undone": False}))
    marks = ["**"] * (entry.kind == "turn")
    return [line(text, *marks, start=_HEADINGS.get(entry.kind, "")), *_working(entry)]


def _working(entry: Entry) -> Iterator[Line]:
    return (line(in_a_line(step), start=SMALL) for step in entry.working)
