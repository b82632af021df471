"""The table's sounds. Each is kept once, under its digest, which is how a scene names it.

They are files beside the database, so that its dated backups do not each hold a copy. None is ever
changed or deleted, so an undo or a restored backup finds what it names.
"""

import os
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from omnitable.engine.errors import Unusable
from omnitable.files.sounds import MEDIA_TYPES, ending_for

SOUND_FILE = re.compile(rf"([0-9a-f]{{64}})\.({'|'.join(MEDIA_TYPES)})")


class Sound(NamedTuple):
    ending: str
    data: bytes


class Sounds:
    def __init__(self, data_folder: Path | None) -> None:
        """A table with no data folder has its sounds in memory."""
        self._folder = data_folder and data_folder / "sounds"
        self._in_memory: dict[str, Sound] = {}

    def __iter__(self) -> Iterator[bytes]:
        return (sound.data for id in self.ids() if (sound := self.get(id)))

    def ids(self) -> list[str]:
        return sorted([*self._in_memory, *self._files()])

    def get(self, id: str) -> Sound | None:
        if not (path := self._files().get(id)):
            return self._in_memory.get(id)
        try:
            return Sound(path.suffix[1:], path.read_bytes())
        except OSError as error:
            raise Unusable(f"A sound cannot be read: {error.strerror}.") from None

    def keep(self, data: bytes) -> str:
        """Gives its id, once it is on disk."""
        id, sound = sha256(data).hexdigest(), Sound(ending_for(data), data)
        if self._folder is None:
            self._in_memory[id] = sound
        elif self.get(id) != sound:
            try:
                _write_whole(self._folder / f"{id}.{sound.ending}", data)
            except OSError as error:
                raise Unusable(f"The sound cannot be saved: {error.strerror}.") from None
        return id

    def _files(self) -> dict[str, Path]:
        """Looked up by listing them, so that no id ever becomes a path."""
        paths = self._folder.glob("*") if self._folder else ()
        return {path.stem: path for path in paths if SOUND_FILE.fullmatch(path.name)}


def _write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(exist_ok=True, mode=0o700)
    with TemporaryDirectory(dir=path.parent) as scratch:
        with (draft := Path(scratch, "sound")).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
