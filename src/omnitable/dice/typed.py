"""A roll as someone types it in chat: perhaps with a command before it, and a note after it."""

import re
from difflib import get_close_matches

from omnitable.dice.expression import Dice, within_limits
from omnitable.dice.limits import DiceError, quoted
from omnitable.dice.notation import read_before_words, rolled_twice

_ALOUD = re.compile(r"\s*[/!](?:r|roll)(?![a-ce-z])", re.IGNORECASE)
_ASIDE = re.compile(r"\s*/(?:gm?r|gmroll|br|blindroll|sr|selfroll)\b", re.IGNORECASE)
_INLINE = re.compile(r"\s*\[\[(.*)\]\]")
_BEFORE_HASH = re.compile(r"(?:\[[^][]*\]|[^#])*")
_TWICE = re.compile(
    r"^(?:with|at) (advantage|disadvantage)\b|\b(?:with|at) (advantage|disadvantage)$"
    r"|(?<= )(adv|dis)$",
    re.IGNORECASE,
)
# What would change the total if it were understood, and so cannot pass for a note.
_MORE_DICE = re.compile(
    r"""\b[0-9]*d[0-9%]+ | [+*×÷] | (?<!\w)[-−–/]\ ?[0-9] | ^[a-z]+[-−–][0-9]+$
      | \b(?:adv|dis|disadv|(?:dis)?advantage)\b
      | \b(?:plus|minus|times|x|k[hl]?|d[hl]|r[or]|mi|ma)\ ?[0-9]
      | \b(?:keep|drop)\w*\ (?:the\ )?(?:high|low|best|worst|[0-9])
      | ^(?:re-?roll\w*|explod\w+|twice|doubled?|hal(?:f|ved)|min|max)(?:$|\ (?:on\ )?[0-9])""",
    re.IGNORECASE | re.VERBOSE,
)
_SLIP = re.compile(
    r"""(?! (?:a|i|d[co]|(?:dc|ac)[0-9]+)$ )
      (?: [a-z] | [kd][a-z] | [hl]k | [a-z]{1,4}[0-9]+ | .*[<>=].*
        | ad[a-z]? | avd? | dav | advv | dsi | dis[as] | dadv )""",
    re.VERBOSE,
)


def parse_typed(text: str, *, alone: bool = False) -> tuple[Dice, str]:
    """The dice and the note. `alone` says that nobody else will see the roll.

    >>> parse_typed("/r 1d20adv+5 Perception")
    (Dice('1d20+5 adv'), 'Perception')
    """
    if aside := _ASIDE.match(text):
        if not alone:
            raise DiceError(f"Everyone would see this roll. Type {aside[0].strip()} in the chat.")
        text = text[aside.end() :]
    elif aloud := _ALOUD.match(text):
        text = text[aloud.end() :]
    if inline := _INLINE.match(text):
        text = inline[1] + text[inline.end() :]
    roll = _BEFORE_HASH.findall(text)[0]
    tree, words = read_before_words(roll.strip())
    words = " ".join(words.split())
    if twice := _TWICE.search(words):
        tree = rolled_twice(tree, twice[1] or twice[2] or twice[3])
        words = words[: twice.start()] + words[twice.end() :]
    if _is_notation(words):
        raise DiceError(
            f"{quoted(words.strip())} looks like part of the roll, and cannot be read as one. "
            "Write it as in '4d6kh3', 'd20 adv' or '2d6[fire]+1d4[cold]', or put # before a note."
        )
    note = " ".join(f"{words} {text[len(roll) + 1 :]}".split())
    if not note.replace("\u200d", "").isprintable():
        raise DiceError("The note holds a character that cannot be shown.")
    return within_limits(tree, roll), note


def _is_notation(words: str) -> bool:
    """Whether they are more likely a mistyped part of the roll than a note."""
    first = "".join(words.lower().split()[:1])
    return bool(
        _MORE_DICE.search(words)
        or _SLIP.fullmatch(first)
        or first[:1].isnumeric()
        or get_close_matches(first[:20], ("advantage", "disadvantage"), cutoff=0.8)
    )
