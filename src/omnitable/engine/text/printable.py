"""People's words, made safe to print."""

import re

# Control characters but for the tab and the line feed, and the marks that reverse what follows.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    r"""Without anything that a terminal would obey.

    >>> printable("Go\r\nleft\x1b[2J")
    'Go\nleft[2J'
    """
    return _UNPRINTABLE.sub("", text)


def on_one_line(text: str) -> str:
    return " ".join(printable(text).split())
