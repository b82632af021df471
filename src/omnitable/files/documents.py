"""From a file to its text, and from TOML or JSON text to tables."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.text.names import as_id
from omnitable.engine.text.problems import first_problem

LARGEST_FILE = 2_000_000  # bytes
DEEPEST_NESTING = 40

TOO_DEEP = f"It is nested too deeply: the limit is {DEEPEST_NESTING} levels."
_DOTTED = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+)++([=\]])?"""
)
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")
_SLIPS = {
    "^```": "Take out the lines of backticks around it.",
    r"[=:\[,]\s*[“„]": 'Use straight quotation marks ("), and not curly ones.',
    r"\xa0": "The line has a no-break space. Type its spaces again.",
    r"\r.": "Save it with Windows or Unix line ends.",
}

Document = dict[str, Any]
M = TypeVar("M", bound=BaseModel)


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    """Just enough of a file that is too large to tell that it is."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise Unusable(f"{path}: {error.strerror}.") from None


def read_text(path: Path) -> str:
    data = read_bytes(path)
    with at_place(str(path)):
        return decode(data)


def require_small(data: bytes, largest: int = LARGEST_FILE) -> None:
    if len(data) > largest:
        raise Unusable(f"A file may have {largest:,} bytes at most.")


def decode(data: bytes, largest: int = LARGEST_FILE) -> str:
    require_small(data, largest)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unusable(f"Line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def parse_document(name: str, text: str) -> Document:
    """A name that ends in .json is JSON, and any other is TOML."""
    text = text.removeprefix("\ufeff")  # a browser may hand over a file with its mark still on
    kind, parse = ("JSON", _json) if name.lower().endswith(".json") else ("TOML", _toml)
    with at_place(name):
        if not text.strip():
            raise Unusable("The file is empty.")
        try:
            document = parse(text)
        except RecursionError:
            raise Unusable(TOO_DEEP) from None
        except ValueError as error:
            raise Unusable(f"It is not valid {kind}. {error}{_likely_cause(text, error)}") from None
        if not isinstance(document, dict):
            raise Unusable("It must hold one table of keys, in braces.")
        require_plain(document)
    return document


def require_plain(value: object, *place: object) -> None:
    """Refuses what a parser lets through, but could not be saved, sent or counted with."""
    if isinstance(value, dict | list):
        if len(place) >= DEEPEST_NESTING:
            raise Unusable(TOO_DEEP)
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(key, str):
                require_plain(key, *place)
            require_plain(each, *place, key)
    elif isinstance(value, str) and _HALF_A_CHARACTER.search(value):
        raise Unusable(f"{_dotted(place)}The text holds half of a character.")
    elif isinstance(value, int | float) and not abs(value) < 2**63:
        raise Unusable(f"{_dotted(place)}That is too large, or is not a number.")


def validated(model: type[M], table: object, *place: str) -> M:
    try:
        return model.model_validate(table)
    except ValidationError as error:
        raise Unusable(first_problem(error, *place)) from None


def by_id(tables: Mapping[str, Document], section: str) -> dict[str, tuple[str, Document]]:
    """Each table of a section under its id, with its key as it was written."""
    found: dict[str, tuple[str, Document]] = {}
    for key, table in tables.items():
        id = as_id(key)
        if not id:
            raise Unusable(f'{section}: "{key}" needs a letter or a digit in it.')
        if id in found:
            raise Unusable(f'{section}: "{found[id][0]}" and "{key}" are the same name.')
        found[id] = key, table
    return found


@contextmanager
def at_place(place: str) -> Iterator[None]:
    """Put a file's or a key's name before any problem found inside."""
    try:
        yield
    except (ValueError, Refused) as error:
        raise Unusable(f"{place}: {error}" if place else str(error)) from None


def _json(text: str) -> object:
    return json.loads(text, object_pairs_hook=_no_repeats, parse_float=_number)


def _toml(text: str) -> object:
    """tomllib takes time and memory by the square of the number of dots in a key."""
    for run in _DOTTED.finditer(text):
        # With no = or ] after it, it may be a row of a map.
        if run[0].count(".") > (DEEPEST_NESTING if run[1] else 1000):
            raise RecursionError
    return tomllib.loads(text, parse_float=_number)


def _number(text: str) -> float:
    """Programs that export a whole number often write it as 2.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _likely_cause(text: str, error: ValueError) -> str:
    """What a word processor or a chat leaves in a line, and the eye does not catch."""
    place = re.search(r"line (\d+)", str(error))
    line = text.split("\n")[int(place[1]) - 1] if place else ""
    return next((f". {cause}" for mark, cause in _SLIPS.items() if re.search(mark, line)), "")


def _dotted(place: tuple[object, ...]) -> str:
    return f"{'.'.join(map(str, place))}: " if place else ""


def _no_repeats(pairs: list[tuple[str, Any]]) -> Document:
    table: Document = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f'"{key}" is given twice.')
        table[key] = value
    return table
