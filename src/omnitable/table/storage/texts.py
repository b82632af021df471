"""The database's long texts: steps, log entries and parts, each stored as what is new in it.

Zstandard is given an earlier text that began alike as its prefix, and so writes only the
difference. A column that refers to `texts` holds the id of one. No text is changed or deleted.
"""

import sqlite3
import sys
from typing import NamedTuple

from cachetools import LRUCache

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

LONGEST_CHAIN = 50  # of texts that each rest on the one before, so that any is quick to read

# A page of the log reads hundreds of short texts, which gain little from resting on many others.
_SHORT, _SHORT_CHAIN = 2000, 8
_ALIKE = 40  # characters, which reach past the id of a scene or a sheet, or the kind of an entry
_CACHED = 4_000_000  # bytes
_OPTIONS: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 6,
    zstd.CompressionParameter.checksum_flag: True,
}


class _Text(NamedTuple):
    utf8: bytes
    chain: int  # how many texts it takes to read it


class Texts:
    """
    >>> from omnitable.table.storage.database import upgrade
    >>> upgrade(db := sqlite3.connect(":memory:"))
    >>> Texts(db).get(Texts(db).put("Zoë"))
    'Zoë'
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._latest = LRUCache[tuple[str, str], int](1000)  # by owner and beginning
        self._cached = LRUCache[int, _Text](_CACHED, lambda text: len(text.utf8) + 200)

    def put(self, text: str, owner: str = "") -> int:
        """Gives its id. It rests only on texts of the same owner."""
        alike = owner, text[:_ALIKE]
        base, prefix = self._latest.get(alike), b""
        longest = _SHORT_CHAIN if len(text) < _SHORT else LONGEST_CHAIN
        if base and (earlier := self._read(base)).chain < longest:
            prefix = earlier.utf8
        packed = zstd.compress(text.encode(), options=_OPTIONS, zstd_dict=_as_prefix(prefix))
        row = base if prefix else None, packed
        id = self._db.execute("INSERT INTO texts VALUES (NULL, ?, ?)", row).lastrowid
        assert id
        self._latest[alike] = id
        return id

    def get(self, id: int) -> str:
        """Raises `ValueError` if it is damaged."""
        return self._read(id).utf8.decode()

    def forget(self) -> None:
        """After a rollback, since the same ids will be given to other texts."""
        self._latest.clear()
        self._cached.clear()

    def _read(self, id: int) -> _Text:
        chain: list[bytes] = []
        at: int | None = id
        while at is not None and at not in self._cached:
            row = self._db.execute("SELECT base, packed FROM texts WHERE id = ?", (at,)).fetchone()
            if row is None or len(chain) == LONGEST_CHAIN:
                raise ValueError(f"text {at} is missing")
            at = row[0]
            chain.append(row[1])
        text = _Text(b"", 0) if at is None else self._cached[at]
        try:
            for packed in reversed(chain):
                text = _Text(zstd.decompress(packed, _as_prefix(text.utf8)), text.chain + 1)
        except zstd.ZstdError as error:
            raise ValueError(f"text {id} is damaged") from error
        if chain and len(text.utf8) < _CACHED // 2:
            self._cached[id] = text
        return text


def _as_prefix(text: bytes) -> tuple[zstd.ZstdDict, int] | None:
    """Zstandard takes none of under eight bytes."""
    return zstd.ZstdDict(text, is_raw=True).as_prefix if len(text) >= 8 else None
