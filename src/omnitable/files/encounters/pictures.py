"""The pictures that an encounter or a mission names: maps, backdrops, handouts and portraits."""

from collections.abc import Callable, Sequence

from omnitable.engine.content.models import Model
from omnitable.engine.text.names import loosely
from omnitable.files.documents import Document, validated
from omnitable.files.maps.map_table import PictureId

_IN_A_SCENE = (
    ("map", "picture"),
    ("backdrop",),
    ("handouts", "*", "picture"),
    ("combatants", "*", "portrait"),
)
_PATHS = (
    *_IN_A_SCENE,
    ("squad", "*", "portrait"),
    *(("scenes", "*", *path) for path in _IN_A_SCENE),
)


class Picture(Model):
    id: PictureId
    data: str | None = None  # the picture itself in base64, in a file that goes to another table


Change = Callable[[str, Picture], Picture]  # is given its place, such as "scenes.lab.backdrop"


def pictures_in(document: Document) -> dict[str, Picture]:
    """By their places in it."""
    found: dict[str, Picture] = {}
    with_pictures(document, found.setdefault)
    return found


def with_pictures(document: Document, change: Change) -> Document:
    for path in _PATHS:
        document = _changed_in(document, path, change, ())
    return document


def _changed_in(
    table: Document, path: Sequence[str], change: Change, place: tuple[str, ...]
) -> Document:
    """What is not the table that it should be is left for the file's reader to name."""
    changed = dict(table)
    for key, each in table.items():
        if path[0] not in ("*", loosely(key)) or not each:
            continue
        if not path[1:]:
            changed[key] = _picture(each, change, ".".join((*place, key)), path[0])
        elif isinstance(each, dict):
            changed[key] = _changed_in(each, path[1:], change, (*place, key))
    return changed


def _picture(stated: object, change: Change, place: str, kind: str) -> object:
    table = {"id": stated} if isinstance(stated, str) and kind == "picture" else stated
    if not isinstance(table, dict):
        return stated
    own = {key: each for key, each in table.items() if loosely(key) in Picture.model_fields}
    old = validated(Picture, own, place)
    if (new := change(place, old)) == old:
        return stated
    others = {key: each for key, each in table.items() if key not in own}
    return {"id": new.id, **others, **new.model_dump(exclude_none=True)}
