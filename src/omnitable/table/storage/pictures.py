"""The table's pictures. Each is kept once, under its digest, which is how documents name it."""

from base64 import b64decode, b64encode
from hashlib import sha256
from typing import TypeVar

from omnitable.engine.content.models import Model
from omnitable.files.characters import key_in
from omnitable.files.documents import LARGEST_FILE, Document, at_place, validated
from omnitable.files.encounters.setup import BackdropTable
from omnitable.files.maps.map_table import MapTable, PictureTable
from omnitable.files.pictures.resizing import Size, drawn
from omnitable.table.storage.store import Store

M = TypeVar("M", bound=Model)

_ON_THE_MAP = "map.picture"
_SIZES: tuple[Size, ...] = ("large", "medium", "small")
_REST_OF_A_FILE = 100_000  # bytes, for the layout that TOML or JSON adds


class Pictures:
    def __init__(self, store: Store) -> None:
        self._store = store

    def __contains__(self, id: str) -> bool:
        return bool(self._store.read("SELECT 1 FROM pictures WHERE id = ?", id))

    def get(self, id: str) -> bytes | None:
        rows = self._store.read("SELECT picture FROM pictures WHERE id = ?", id)
        return bytes(rows[0][0]) if rows else None

    def keep(self, webp: bytes) -> str:
        id = sha256(webp).hexdigest()
        with self._store.transaction() as db:
            db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?)", (id, webp))
        return id

    def packed(self, encounter: Document) -> Document:
        """With its pictures inside it, at the largest size that a file has room for."""
        room = LARGEST_FILE - _REST_OF_A_FILE - 2 * len(str(encounter))
        kept = {place: self.get(each.id) for place, each in _pictures_in(encounter).items()}
        for size in _SIZES:
            data = {place: _encoded(webp, size) for place, webp in kept.items() if webp}
            if sum(map(len, data.values())) <= room:
                for place, text in data.items():
                    encounter = _with_picture(encounter, place, data=text)
                break
        return encounter

    def unpacked(self, encounter: Document) -> Document:
        """Keeps the pictures that an encounter or a mission holds, and leaves only their ids."""
        for place, picture in _pictures_in(encounter).items():
            if picture.data:
                with at_place(f"{place}.data"):
                    known = picture.id in self
                    id = picture.id if known else self.keep(drawn(b64decode(picture.data)).webp)
                encounter = _with_picture(encounter, place, id=id, data=None)
        if (key := key_in(encounter, "scenes")) and isinstance(encounter[key], dict):
            scenes = {id: self._unpacked_scene(id, each) for id, each in encounter[key].items()}
            return encounter | {key: scenes}
        return encounter

    def _unpacked_scene(self, id: str, scene: object) -> object:
        with at_place(f"scenes.{id}"):
            return self.unpacked(scene) if isinstance(scene, dict) else scene


def _encoded(webp: bytes, size: Size) -> str:
    return b64encode(webp if size == "large" else drawn(webp, size).webp).decode()


def _pictures_in(encounter: Document) -> dict[str, PictureTable | BackdropTable]:
    """By their places in it."""
    found: dict[str, PictureTable | BackdropTable] = {}
    if (map := _table(encounter, "map", MapTable)) and map.picture:
        found[_ON_THE_MAP] = map.picture
    if backdrop := _table(encounter, "backdrop", BackdropTable):
        found["backdrop"] = backdrop
    return found


def _with_picture(encounter: Document, place: str, **changes: str | None) -> Document:
    name = place.partition(".")[0]
    table: Model = _pictures_in(encounter)[place].model_copy(update=changes)
    if place == _ON_THE_MAP and (map := _table(encounter, name, MapTable)):
        table = map.model_copy(update={"picture": table})
    return encounter | {key_in(encounter, name) or name: table.model_dump(exclude_defaults=True)}


def _table(encounter: Document, name: str, model: type[M]) -> M | None:
    key = key_in(encounter, name)
    return validated(model, encounter[key], key) if key and encounter[key] else None
