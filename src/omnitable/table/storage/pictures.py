"""The table's pictures. Each is kept once, under its digest, which is how documents name it."""

from base64 import b64decode, b64encode
from hashlib import sha256

from omnitable.files.characters import key_in
from omnitable.files.documents import LARGEST_FILE, Document, at_place, validated
from omnitable.files.maps.map_table import MapTable
from omnitable.files.pictures.resizing import Size, drawn
from omnitable.table.storage.store import Store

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
        """With its map's picture inside it, at the largest size that a file has room for."""
        key, map = _map_of(encounter)
        if not (map and map.picture and (webp := self.get(map.picture.id))):
            return encounter
        room = LARGEST_FILE - _REST_OF_A_FILE - 2 * len(str(encounter))
        for size in _SIZES:
            data = b64encode(webp if size == "large" else drawn(webp, size).webp).decode()
            if len(data) <= room:
                return encounter | {key: _with_picture(map, data=data)}
        return encounter

    def unpacked(self, encounter: Document) -> Document:
        """Keeps the picture that an encounter file holds, and leaves only its id in the map."""
        key, map = _map_of(encounter)
        if not (map and map.picture and map.picture.data):
            return encounter
        if (id := map.picture.id) not in self:
            with at_place("map.picture.data"):
                id = self.keep(drawn(b64decode(map.picture.data)).webp)
        return encounter | {key: _with_picture(map, id=id, data=None)}


def _map_of(encounter: Document) -> tuple[str, MapTable | None]:
    key = key_in(encounter, "map") or "map"
    return key, validated(MapTable, encounter[key], key) if encounter.get(key) else None


def _with_picture(map: MapTable, **changes: str | None) -> Document:
    assert map.picture
    changed = map.model_copy(update={"picture": map.picture.model_copy(update=changes)})
    return changed.model_dump(exclude_defaults=True)
