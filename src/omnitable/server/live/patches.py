"""How a topic's data differs from what a screen was last sent. `docs/http.md` has the format.

A patch is made from those two alone, so it can tell nothing that they do not. It is not a JSON
Patch, which cannot keep the order of keys, and takes an operation for each item that leaves a list.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

Patch = dict[str, Any]
Piece = list[int] | Patch  # of a list: the start and the end of a run of old items, or one item

_NAMING_FIELDS = ("number", "id", "head")


def patch_between(old: object, new: object) -> Patch:
    """For two that differ. Models are left in it, so that only what is sent is turned into JSON.

    >>> patch_between({"at": "A1", "log": [1, 2, 3, 4]}, {"at": "B2", "log": [2, 3, 4, 5]})
    {'fields': {'at': {'to': 'B2'}, 'log': {'items': [[1, 4], {'to': 5}]}}}
    """
    if isinstance(old, BaseModel) and type(old) is type(new):
        return _of_fields(vars(old), vars(new))
    if isinstance(old, dict) and isinstance(new, dict):
        return _of_fields(old, new)
    if isinstance(old, list | tuple) and isinstance(new, list | tuple):
        return _of_items(old, new)
    return {"to": new}


def _of_fields(old: Mapping[str, object], new: Mapping[str, object]) -> Patch:
    fields = {
        key: patch_between(old[key], value) if key in old else {"to": value}
        for key, value in new.items()
        if key not in old or _differ(old[key], value)
    }
    return {"fields": fields} if list(old) == list(new) else {"fields": fields, "keys": list(new)}


def _of_items(old: Sequence[object], new: Sequence[object]) -> Patch:
    places = {_name(item, place): place for place, item in enumerate(old)}
    pieces: list[Piece] = []
    for place, item in enumerate(new):
        was = places.get(_name(item, place))
        if was is None:
            pieces.append({"to": item})
        elif _differ(old[was], item):
            pieces.append({"was": was, **patch_between(old[was], item)})
        elif pieces and isinstance(run := pieces[-1], list) and run[1] == was:
            run[1] += 1
        else:
            pieces.append([was, was + 1])
    jumbled = 2 * len(pieces) > len(new) and all(isinstance(each, str | int) for each in new)
    return {"to": new} if jumbled else {"items": pieces}


def _name(item: object, place: int) -> Hashable:
    """By which an item is found again, when others have come or gone before it."""
    if isinstance(item, BaseModel):
        fields = vars(item)
        for field in _NAMING_FIELDS:
            if isinstance(name := fields.get(field), str | int):
                return name
        return place
    try:
        hash(item)
    except TypeError:
        return place
    return item


def _differ(old: object, new: object) -> bool:
    if isinstance(old, dict) and isinstance(new, dict) and list(old) != list(new):
        return True
    return old is not new and old != new


def patched(old: Any, patch: Patch) -> Any:
    """What a screen does with one, once both are JSON.

    >>> patched({"log": [1, 2, 3]}, {"fields": {"log": {"items": [[1, 3], {"to": 4}]}}})
    {'log': [2, 3, 4]}
    """
    if "to" in patch:
        return patch["to"]
    if (fields := patch.get("fields")) is not None:
        return {
            key: patched(old.get(key), fields[key]) if key in fields else old[key]
            for key in patch.get("keys", old)
        }
    items = []
    for piece in patch["items"]:
        if isinstance(piece, list):
            items += old[slice(*piece)]
        else:
            items.append(patched(old[piece["was"]] if "was" in piece else None, piece))
    return items
