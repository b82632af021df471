"""The grammar of a typed line: `WHO: VERB [TARGET] [word …] [key=value …]`."""

import json
import re
from dataclasses import dataclass, field

from omnitable.dice import DiceError, parse_faces
from omnitable.engine.errors import Refused

LONGEST_LINE = 2000
GM = "gm"

_QUOTED = r'"(?:[^"\\]|\\.)*"|“[^”]*”'
_BEFORE_COMMENT = re.compile(rf"(?:{_QUOTED}|[^#])*")
_PART = re.compile(
    rf"""(?:(?P<key>[\w.-]+)\s*=\s*)?
         (?P<value>{_QUOTED}|\d+(?:\s*,\s*\d+)+(?!\S)|[^\s=]+)
       | (?P<stray>\S)""",
    re.VERBOSE,
)
# Narration is prose, in which "=", quotation marks and "bay #3" mean nothing special.
_NARRATION = re.compile(r"\s*gm\s*:\s*narrate\s+(?P<words>.*)", re.IGNORECASE | re.DOTALL)
_COMMENT_AFTER_PROSE = re.compile(r"\s#(?:\s|$)")
_FREE_ROLL = re.compile(
    r"(?:gm\s*:\s*)?(?:[/!]?roll|[/!]r)\b(?!\s*:)(?P<dice>.*?)(?:\bdice\s*=(?P<faces>.*))?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Line:
    """A line taken apart. Its words have not yet been looked up."""

    who: str
    verb: str
    words: tuple[str, ...] = ()
    keys: dict[str, str] = field(default_factory=dict)
    faces: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class FreeRoll:
    """`roll 2d6+1`: dice for the log, outside the rules."""

    notation: str
    faces: tuple[int, ...] = ()


def without_comment(text: str) -> str:
    """
    >>> without_comment('vega: speak "We are #1"  # a boast')
    'vega: speak "We are #1"'
    >>> without_comment("gm: narrate Bay #3 is dark.  # read slowly")
    'gm: narrate Bay #3 is dark.'
    """
    bare: str = _BEFORE_COMMENT.findall(text)[0].strip()
    if (prose := _NARRATION.fullmatch(bare)) and not re.fullmatch(_QUOTED, prose["words"]):
        return _COMMENT_AFTER_PROSE.split(text)[0].strip()
    return bare


def parse_line(text: str) -> Line | FreeRoll:
    """
    >>> parse_line("Vega: Attack merc shots = 2 dice=15, 4")
    Line(who='Vega', verb='attack', words=('merc',), keys={'shots': '2'}, faces=(15, 4))
    """
    if len(text) > LONGEST_LINE:
        raise Refused(f"A line may have {LONGEST_LINE:,} characters at most.")
    text = without_comment(text)
    if roll := _FREE_ROLL.fullmatch(text):
        return FreeRoll(roll["dice"].strip(), read_faces(roll["faces"]))
    if prose := _NARRATION.fullmatch(text):
        return Line(GM, "narrate", (_unquoted(prose["words"]),))
    who, colon, rest = text.partition(":")
    words, keys = _parts(rest)
    if not (colon and who.strip() and words):
        raise Refused('A line is WHO: COMMAND, such as "gm: undo", or a roll, such as "roll 2d6".')
    faces = read_faces(keys.pop("dice", None))
    return Line(who.strip(), words[0].lower(), tuple(words[1:]), keys, faces)


def read_faces(text: str | None) -> tuple[int, ...]:
    try:
        return () if text is None else parse_faces(text)
    except DiceError as error:
        raise Refused(str(error)) from None


def quoted(text: str) -> str:
    return text if re.fullmatch(r"[\w.+-]+", text) else json.dumps(text, ensure_ascii=False)


def _parts(text: str) -> tuple[list[str], dict[str, str]]:
    words: list[str] = []
    keys: dict[str, str] = {}
    listing = ""  # the key whose value ends in a comma, as in "who=a, b"
    for part in _PART.finditer(text):
        if part["stray"]:
            raise Refused('An "=" needs a key before it and a value after it, as in shots=2.')
        value = _unquoted(part["value"])
        if part["key"] is None and listing:
            keys[key := listing] += value
        elif part["key"] is None:
            words.append(value)
            continue
        elif (key := part["key"].lower()) in keys:
            raise Refused(f"{key}= is given twice.")
        else:
            keys[key] = value
        listing = key if part["value"].endswith(",") else ""
    return words, keys


def _unquoted(value: str) -> str:
    if not re.fullmatch(_QUOTED, value):
        return value
    try:
        text = str(json.loads(value))
        text.encode()  # half of an escaped pair could never be saved
    except ValueError:
        return value[1:-1]
    return text
