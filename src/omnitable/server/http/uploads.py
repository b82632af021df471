"""A large body goes to disk as it arrives, so that the server never holds it."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from fastapi import Request

from omnitable.table.storage.data_folder import scratch_folder
from omnitable.table.storage.store import Store, StoreError


@asynccontextmanager
async def uploaded(request: Request, store: Store) -> AsyncIterator[Path]:
    """The body as a file, alone in a folder that goes when the block ends."""
    with scratch_space(), scratch_folder(store) as scratch:
        with (path := Path(scratch, "upload")).open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
        yield path


@contextmanager
def scratch_space() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"The temporary folder cannot be used: {error.strerror}.") from None
