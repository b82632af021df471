"""Reading an encounter's file, or a mission's, which its pictures can make far larger."""

import re
from collections.abc import Callable
from pathlib import Path
from secrets import token_hex

from omnitable.engine.errors import Unusable
from omnitable.files.documents import (
    LARGEST_FILE,
    Document,
    at_place,
    decode,
    parse_document,
    read_bytes,
)
from omnitable.files.encounters.missions import is_mission
from omnitable.files.encounters.pictures import Picture, with_pictures

LARGEST_MISSION = 20_000_000  # bytes, of which all but its pictures must fit in any other file

_TOO_LARGE = (
    f"A file may have {LARGEST_FILE:,} bytes at most, "
    f"or {LARGEST_MISSION:,} if it is a mission and the rest is its pictures."
)
_BASE64 = re.compile(r"""(?<=["'])[A-Za-z0-9+/=]{1000,}+(?=["'])""")


def read_encounter(path: Path) -> Document:
    """Or a mission."""
    data = read_bytes(path, LARGEST_MISSION)
    with at_place(str(path)):
        if len(data) > LARGEST_MISSION:
            raise Unusable(_TOO_LARGE)
        text = decode(data, LARGEST_MISSION)
    return parse_encounter(str(path), text)


def parse_encounter(name: str, text: str) -> Document:
    """Or a mission. A TOML parser would take seconds over large pictures, so it never sees them."""
    if len(text) <= LARGEST_FILE:
        return parse_document(name, text)
    aside = SetAside()
    if len(text) > LARGEST_MISSION or len(rest := _BASE64.sub(aside.take, text)) > LARGEST_FILE:
        raise Unusable(f"{name}: {_TOO_LARGE}")
    document = parse_document(name, rest)
    with at_place(name):
        document = with_pictures(document, aside.put_in_picture)
        if not is_mission(document) or aside.left:
            raise Unusable(_TOO_LARGE)
    return document


class SetAside:
    """Long texts, each with a short mark that stands in for it."""

    def __init__(self) -> None:
        self._prefix = token_hex(16)  # which no file can hold already
        self.left: dict[str, str] = {}

    def mark(self, key: str) -> str:
        return f"{self._prefix}-{key}"

    def take(self, found: re.Match[str]) -> str:
        self.left[mark := self.mark(str(len(self.left)))] = found[0]
        return mark

    def put_in_picture(self, place: str, picture: Picture) -> Picture:
        return Picture(id=picture.id, data=self.left.pop(picture.data or "", picture.data))

    def filled(self, text: str, by_key: Callable[[str], str]) -> str:
        return re.sub(f"{self._prefix}-([0-9a-f]+)", lambda found: by_key(found[1]), text)
