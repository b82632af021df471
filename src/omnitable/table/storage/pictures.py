"""The table's pictures. Each is kept once, under its digest, which is how documents name it."""

from base64 import b64encode
from hashlib import sha256

from omnitable.files.documents import LARGEST_FILE, Document
from omnitable.files.encounters.pictures import Picture, pictures_in, with_pictures
from omnitable.files.encounters.sharing import with_pictures_out
from omnitable.files.pictures.resizing import LARGEST_FIRST, no_larger
from omnitable.table.storage.store import Store

_REST_OF_A_FILE = 100_000  # bytes, for the layout that TOML or JSON adds


class Pictures:
    def __init__(self, store: Store) -> None:
        self._store = store.main or store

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

    def named_in(self, document: Document) -> dict[str, bytes]:
        """By id, those of an encounter or a mission that this table has."""
        kept = {each.id: self.get(each.id) for each in pictures_in(document).values()}
        return {id: webp for id, webp in kept.items() if webp}

    def packed(self, encounter: Document) -> Document:
        """With its pictures inside it, at the largest size that a file has room for."""
        room = LARGEST_FILE - _REST_OF_A_FILE - 2 * len(str(encounter))
        kept = self.named_in(encounter)
        for size in LARGEST_FIRST:
            data = {id: b64encode(no_larger(webp, size)).decode() for id, webp in kept.items()}
            if sum(map(len, data.values())) <= room:
                return _holding(encounter, data)
        return encounter

    def unpacked(self, encounter: Document) -> Document:
        """Keeps the pictures that an encounter or a mission holds, and leaves only their ids."""
        bare, brought = with_pictures_out(encounter, self.among(encounter))
        for webp in brought:
            self.keep(webp)
        return bare

    def among(self, document: Document) -> set[str]:
        """The ids in it of pictures that this table has."""
        return {each.id for each in pictures_in(document).values() if each.id in self}


def _holding(encounter: Document, data: dict[str, str]) -> Document:
    """Each only where it is first named, since a dozen creatures may share one portrait."""
    left = data.copy()
    return with_pictures(
        encounter, lambda _, each: Picture(id=each.id, data=left.pop(each.id, None))
    )
