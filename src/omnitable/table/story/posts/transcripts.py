"""A post as plain text or Markdown, in which no line of its words can pass for someone else's."""

import re

from omnitable.engine.text.printable import on_one_line, printable
from omnitable.table.story.posts.post import Post
from omnitable.table.views import transcript

# Emphasis, lists and quotations cannot reach outside the quotation that holds them, so they stay.
_KEPT_OR_ESCAPED = re.compile(
    r"""(?P<kept> \\[!-/:-@\[-`{-~]
                | `[^`<\[\\]+`
                | \[[^][<`\\]+]\(https?://[^\s()<>`\\]+\) )
      | [\\`\[\]<|\#&@!] | ~(?=~~) | [-=](?=\s*$)""",
    re.VERBOSE,
)


def as_text(post: Post, remark: str = "") -> str:
    """Its first line follows the name, and each other has a bar before it. Its rolls come last."""
    first, *rest = words_of(post).splitlines() or [""]
    lines = [f"{_byline(post, remark)} {first}", *(f"  | {line}".rstrip() for line in rest)]
    return _with_rolls(post, remark, lines, transcript.as_text(post.all_rolls))


def as_markdown(post: Post, remark: str = "") -> str:
    """An item of a list. Words of several lines, or with markup, are a quotation within it."""
    words, byline = words_of(post), transcript.escaped(_byline(post, remark))
    safe = _kept_within if post.markdown else transcript.escaped
    lines = [safe(line) for line in words.splitlines()]
    if len(lines) == 1 and not (post.markdown and re.search(r"^(?:[-+*>]|\d+[.)])\s", words)):
        lines = [f"- {byline} {lines[0]}"]
    else:
        # Two spaces keep a line's break, as the screen does.
        lines = [f"- {byline}", *(f"  > {line}  " if line.strip() else "  >" for line in lines)]
    return _with_rolls(post, remark, lines, transcript.as_markdown(post.all_rolls))


def words_of(post: Post) -> str:
    """With each roll's total in its place. Anyone can type such a thing, so list its rolls too."""
    return printable(
        "".join(
            part if isinstance(part, str) else f"[{part.notation} = {part.total}]"
            for part in post.parts()
        )
    )


def _byline(post: Post, remark: str) -> str:
    marks = [post.by] * bool(post.speaker) + ["edited"] * bool(post.edits) + [remark] * bool(remark)
    name = on_one_line(f"{post.name} ({', '.join(marks)})" if marks else post.name)
    return f"* {name}" if post.voice == "emote" else f"{name}:"


def _with_rolls(post: Post, remark: str, lines: list[str], rolls: str) -> str:
    words = "".join(f"{line}\n" for line in lines) if post.text or remark else ""
    return words + (rolls if post.has_dice else "")


def _kept_within(line: str) -> str:
    return _KEPT_OR_ESCAPED.sub(lambda found: found["kept"] or f"\\{found[0]}", line)
