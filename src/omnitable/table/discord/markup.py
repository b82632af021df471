"""Text in Discord's own markup, cut into messages.

Every mark in a message is one that we wrote. People's Markdown is read and written out again with
all else escaped, so nobody can mention anyone, or write the small print in which dice are shown.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from markdown_it import MarkdownIt, rules_inline
from markdown_it.token import Token

from omnitable.engine.text.printable import on_one_line, printable

LONGEST_MESSAGE = 1700  # of Discord's 2,000, which leaves room for an author's name
LONGEST_NAME = 80
SMALL = "-# "

# The rules by which the page draws a post.
_MARKDOWN = MarkdownIt("zero", {"maxNesting": 40}).enable(
    [
        *("blockquote", "fence", "heading", "hr", "list"),
        *("autolink", "backticks", "emphasis", "escape", "link", "newline", "strikethrough"),
    ]
)
_LINK_START = re.compile(r"\[[^][`\\<]*]\(")
_MARKS = {"strong": "**", "em": "*", "s": "~~"}
_CODE, _STRIKE = "`", "~~"
_NOTHING = "\N{ZERO WIDTH SPACE}"
_SPECIAL = re.compile(r"[\\*_~|`<>#\[\]]|^\s*[-+]|^\s*\d+\.(?= )")
_OUR_MARKS = re.compile(r"\\(.)|-#|[*~`<>#]")
_ADDRESS = re.compile(r"(https?://[\w.~:/?#!$&+,;=%-]+[\w/#=&%-])", re.ASCII)
_NOT_IN_A_NAME = re.compile(r"(?<=disc)(?=ord)|(?<=cl)(?=yde)", re.IGNORECASE)


def _plain_link(state: rules_inline.StateInline, silent: bool) -> bool:
    """A link whose words hold brackets or code stays as typed, since a row of those is slow."""
    return bool(_LINK_START.match(state.src, state.pos)) and rules_inline.link(state, silent)


_MARKDOWN.inline.ruler.at("link", _plain_link)


class Span(NamedTuple):
    text: str
    marks: tuple[str, ...] = ()


class Line(NamedTuple):
    spans: Sequence[Span] = ()
    start: str = ""  # the marks of a quotation, a list or small print


def line(text: str, *marks: str, start: str = "") -> Line:
    return Line([Span(on_one_line(text), marks)], start)


def escaped(text: str) -> str:
    r"""
    >>> print(escaped("-# **20** [here](there)"))
    \-\# \*\*20\*\* \[here\](there)
    """
    plain = _SPECIAL.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    return plain.replace("@", f"@{_NOTHING}")


def unmarked(message: str) -> str:
    r"""For a preview.

    >>> unmarked("<@12>, it is **Vega\\_2**’s turn.\n-# 1d20")
    '@12, it is Vega_2’s turn. 1d20'
    """
    return on_one_line(_OUR_MARKS.sub(r"\1", message))


def as_author(name: str) -> str:
    """Without what Discord refuses in a name.

    >>> as_author("@Clyde #2: Discordant")
    'Cl·yde 2 Disc·ordant'
    """
    name = on_one_line(re.sub("[@#:`]", "", name))
    return _NOT_IN_A_NAME.sub("·", name)[:LONGEST_NAME]


def from_markdown(text: str, *marks: str) -> list[Line]:
    """Paragraphs, quotations, lists, emphasis and code. A link shows where it leads."""
    lines: list[Line] = []
    quoted, lists, bullet = 0, 0, ""
    for token in _MARKDOWN.parse(printable(text)):
        if token.level == 0 and token.nesting >= 0 and lines:
            lines.append(Line())
        quoted += token.nesting * (token.tag == "blockquote")
        lists += token.nesting * (token.tag in ("ul", "ol"))
        if token.type == "heading_open":
            marks = (*marks, _MARKS["strong"])
        elif token.type == "heading_close":
            marks = marks[:-1]
        elif token.type == "list_item_open":
            bullet = f"{token.info}. " if token.info else "- "
        for spans in _rows(token, marks):
            indent = "  " * (min(lists, 5) - bool(bullet))
            lines.append(Line(spans, f"{'> ' * bool(quoted)}{indent}{bullet}"))
            bullet = ""
    return lines


def from_plain(text: str, *marks: str) -> list[Line]:
    return [line(each, *marks) for each in text.splitlines()]


def _rows(block: Token, outer: tuple[str, ...]) -> Iterator[list[Span]]:
    if block.type == "fence":
        yield from ([Span(row, (_CODE,))] for row in block.content.splitlines())
    elif block.type == "hr":
        yield [Span("⸻")]
    elif block.children:
        spans: list[Span] = []
        marks, link = list(outer), ""
        for token in block.children:
            if token.tag == "br":
                yield spans
                spans = []
            elif token.tag in _MARKS:
                marks = [*marks, _MARKS[token.tag]] if token.nesting > 0 else marks[:-1]
            elif token.type == "link_open":
                link = "" if token.markup == "autolink" else f" ({token.attrs['href']})"
            elif text := link if token.type == "link_close" else token.content:
                code = [_CODE] * (token.tag == "code")
                spans.append(Span(text, (*dict.fromkeys(marks), *code)))
        yield spans


def in_messages(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Cut between lines if it can be, and else between words. Each fits even when struck out."""
    message: list[Line] = []
    room = LONGEST_MESSAGE
    for each in (part for whole in lines for part in _fitting(whole)):
        if (size := _size(each)) > room:
            yield message
            message, room = [], LONGEST_MESSAGE
        if message or _written(each.spans).strip():
            message.append(each)
            room -= size
    if message:
        yield message


def written(lines: Iterable[Line], struck: bool = False) -> str:
    """
    >>> written([line("Hit", "**"), line("1d20 (9)", start=SMALL)], struck=True)
    '~~**Hit**~~\\n-# ~~1d20 (9)~~'
    """
    around = _STRIKE * struck
    bodies = ((each.start, _written(each.spans).strip()) for each in lines)
    return "\n".join(body and f"{start}{around}{body}{around}" for start, body in bodies).strip()


def _written(spans: Iterable[Span]) -> str:
    text, last = "", ""
    for marks, alike in groupby(spans, lambda each: each.marks):
        piece = _span(Span("".join(each.text for each in alike), marks))
        run_together = last[-1:] == piece[:1] and piece[:1] in "*~`"
        text, last = f"{text}{_NOTHING * run_together}{piece}", piece
    return text


def _span(span: Span) -> str:
    """Its marks are closed within it, so that a message can end after any span."""
    if not (words := span.text.strip()):
        return span.text
    before, _, after = span.text.partition(words)
    if _CODE in span.marks:  # no escape works in there
        words = words.replace(_CODE, "\N{MODIFIER LETTER GRAVE ACCENT}")
        words = words.replace("@", f"@{_NOTHING}")
    else:
        parts = enumerate(_ADDRESS.split(words))
        words = "".join(f"<{part}>" if n % 2 else escaped(part) for n, part in parts)
    return "".join([before, *span.marks, words, *reversed(span.marks), after])


def _size(each: Line) -> int:
    """In UTF-16 units, the strictest way in which characters are counted."""
    return len(f"{written([each], struck=True)}\n".encode("utf-16-le")) // 2


def _fitting(whole: Line) -> Iterator[Line]:
    if _size(whole) <= LONGEST_MESSAGE:
        yield whole
        return
    text = "".join(span.text for span in whole.spans)
    cut = _near_the_middle(text)
    for start, end in ((0, cut), (cut, len(text))):
        yield from _fitting(whole._replace(spans=list(_slice(whole.spans, start, end))))


def _near_the_middle(text: str) -> int:
    """After a sentence, or else a word."""
    middle = len(text) // 2
    for ending in (r"[.!?…][\"”’]? ", " "):
        cuts = (found.end() for found in re.finditer(ending, text))
        cut = min(cuts, key=lambda each: abs(each - middle), default=0)
        if abs(cut - middle) < middle / 2:
            return cut
    return middle


def _slice(spans: Iterable[Span], start: int, end: int) -> Iterator[Span]:
    for span in spans:
        if text := span.text[max(start, 0) : max(end, 0)]:
            yield span._replace(text=text)
        start, end = start - len(span.text), end - len(span.text)
