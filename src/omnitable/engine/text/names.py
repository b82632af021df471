"""Names as people type them: any letter case, and the printed name in place of the id."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache


def as_id(name: str) -> str:
    """The id that goes with a printed name.

    >>> as_id(" M-8 Avenger (rifle) ")
    'm-8-avenger'
    """
    plain = re.sub(r"\([^()]*\)|['’]", "", unicodedata.normalize("NFKC", name).lower())
    return "-".join(re.findall(r"\w+", plain))


def loosely(name: str) -> str:
    """What is left of a name when its spacing, case and accents are set aside.

    >>> loosely("Medi-Gel") == loosely("medigel")
    True
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


@lru_cache(maxsize=1024)
def as_title(id: str) -> str:
    """
    >>> as_title("blue-suns")
    'Blue Suns'
    """
    return " ".join(word.capitalize() for word in re.split(r"[-_]", id))


def as_typed(name: str) -> str:
    """A name as it is printed. One that was typed as an id gets capitals.

    >>> as_typed("C-Sec"), as_typed("blue-suns")
    ('C-Sec', 'Blue Suns')
    """
    return as_title(name) if name == as_id(name) else " ".join(name.split())


def listed(words: Iterable[str], last: str = "and") -> str:
    """
    >>> listed(["red", "green", "blue"], "or")
    'red, green or blue'
    """
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "shot"), counted(3, "shot")
    ('1 shot', '3 shots')
    """
    return f"{number} {noun}{'' if number == 1 else 's'}"


def hint(typed: str, known: Iterable[str]) -> str:
    """A sentence, with a space before it, that gives the likely meaning or else the choices.

    >>> hint("vitlas", ["vitals", "shields"])
    ' Did you mean "vitals"?'
    """
    choices = list(known)
    if close := get_close_matches(typed[:80].lower(), choices, n=1):
        return f' Did you mean "{close[0]}"?'
    return f" Choose from {listed(choices, 'or')}." if 0 < len(choices) <= 30 else ""
