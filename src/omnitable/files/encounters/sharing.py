"""A mission's file, which goes from one table to another with its pictures inside it."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping, Set
from hashlib import sha256
from typing import Any, Literal

from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.text.names import as_id, loosely
from omnitable.files.documents import (
    LARGEST_FILE,
    Document,
    at_place,
)
from omnitable.files.encounters.drafts import as_text
from omnitable.files.encounters.large_files import LARGEST_MISSION, SetAside
from omnitable.files.encounters.pictures import Picture, pictures_in, with_pictures
from omnitable.files.pictures.resizing import LARGEST_FIRST, drawn, measured, no_larger

MOST_PICTURES = 100
MOST_PIXELS = 500_000_000  # in all of them

_ROSTER_ID = re.compile("character-[0-9a-f]{12}")


def mission_text(
    mission: Document, pictures: Mapping[str, bytes], format: Literal["toml", "json"]
) -> str:
    """With each picture in it once, at the largest size that it has room for."""
    _require_few(pictures)
    aside, waiting = SetAside(), set(pictures)

    def marked(place: str, picture: Picture) -> Picture:
        if picture.id not in pictures:
            raise Refused(f"{place}: This table has no such picture. Choose it again.")
        first = picture.id in waiting
        waiting.discard(picture.id)
        return Picture(id=picture.id, data=aside.mark(picture.id) if first else None)

    text = as_text(with_pictures(without_roster_ids(mission), marked), format)
    if len(text.encode()) > LARGEST_FILE:
        raise Refused(f"Without its pictures, a mission’s file has {LARGEST_FILE:,} bytes at most.")
    for size in LARGEST_FIRST:
        sized = {id: no_larger(webp, size) for id, webp in pictures.items()}
        data = {id: b64encode(webp).decode() for id, webp in sized.items()}
        fits = len(text.encode()) + sum(map(len, data.values())) <= LARGEST_MISSION
        if fits and _pixels(sized) <= MOST_PIXELS:
            return aside.filled(text, data.__getitem__)
    raise Refused(f"Its pictures do not fit in a file of {LARGEST_MISSION:,} bytes.")


def from_another_table(mission: Document) -> tuple[Document, list[bytes]]:
    """It can name nothing of this table's. Gives the pictures that it brings too, to be kept."""
    named = pictures_in(mission)
    _require_few({each.id: None for each in named.values()})
    brought: dict[str, tuple[str, bytes]] = {}
    for place, picture in named.items():
        if picture.data and picture.id not in brought:
            with at_place(f"{place}.data"):
                brought[picture.id] = place, _decoded(picture.data)
                measured(brought[picture.id][1])
    for place, picture in named.items():
        if picture.id not in brought:
            raise Unusable(
                f"{place}: A mission’s file must hold its pictures, and this one has no `data`. "
                "Export the mission again, or take the picture out."
            )
    if _pixels({id: data for id, (_, data) in brought.items()}) > MOST_PIXELS:
        raise Unusable(f"A mission’s pictures may have {MOST_PIXELS:,} pixels in all, at most.")
    mission = without_roster_ids(with_pictures(mission, lambda _, each: Picture(id=each.id)))
    _require_no_roster_id(mission)
    kept = {}
    for id, (place, data) in brought.items():
        with at_place(f"{place}.data"):
            kept[id] = drawn(data).webp
    ids = {id: sha256(webp).hexdigest() for id, webp in kept.items()}
    return with_pictures(mission, lambda _, each: Picture(id=ids[each.id])), list(kept.values())


def with_pictures_out(document: Document, here: Set[str]) -> tuple[Document, list[bytes]]:
    """With only their ids left in it. Gives those too that are not here already, to be kept."""
    kept: dict[str, bytes] = {}
    for place, picture in pictures_in(document).items():
        if picture.data and picture.id not in here:
            with at_place(f"{place}.data"):
                kept[picture.id] = drawn(b64decode(picture.data)).webp
    ids = {id: sha256(webp).hexdigest() for id, webp in kept.items()}
    bare = with_pictures(document, lambda _, each: Picture(id=ids.get(each.id, each.id)))
    return bare, list(kept.values())


def without_roster_ids(tree: Any) -> Any:
    """Each character keeps its choices, and is no longer the one in a table's roster."""
    if not isinstance(tree, dict):
        return tree
    return {
        key: without_roster_ids(each)
        for key, each in tree.items()
        if not (loosely(key) == "id" and _is_roster_id(each))
    }


def _is_roster_id(text: object) -> bool:
    return isinstance(text, str) and bool(_ROSTER_ID.fullmatch(as_id(text[:200])))


def _require_no_roster_id(tree: object, *place: str) -> None:
    """A key or a name can become a sheet's id too."""
    if _is_roster_id(tree):
        raise Unusable(f"{'.'.join(place)}: That is a roster’s id. Choose another name.")
    if isinstance(tree, dict):
        for key, each in tree.items():
            _require_no_roster_id(key, *place, key)
            _require_no_roster_id(each, *place, key)


def _require_few(pictures: Mapping[str, object]) -> None:
    if len(pictures) > MOST_PICTURES:
        raise Unusable(f"A mission’s file holds {MOST_PICTURES} pictures at most.")


def _decoded(data: str) -> bytes:
    try:
        return b64decode(data)
    except ValueError:
        raise Unusable("It is not base64. The file may have been cut short.") from None


def _pixels(pictures: Mapping[str, bytes]) -> int:
    return sum(width * height for width, height in map(measured, pictures.values()))
