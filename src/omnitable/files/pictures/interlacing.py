"""An interlaced PNG is seven pictures, one after another, and a decoder holds them all in memory.

Here each is read as a plain PNG of its own, and they are woven together a few rows at a time.
"""

import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil
from typing import IO

import pyvips

# For each pass: the column and row of its first pixel, and its steps across and down.
_PASSES = (
    *((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)),
    *((0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)),
)
_SAMPLES = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}  # in a pixel, by the header's type of colour
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PIECE = 2**16  # bytes
_LARGEST_PALETTE = 768  # bytes

Opener = Callable[[], IO[bytes]]


@contextmanager
def deinterlaced(open_file: Opener) -> Iterator[pyvips.Image]:
    """It must be at least 8 pixels each way, so that no pass is empty."""
    with open_file() as file:
        chunks = {kind: file.read(min(size, _LARGEST_PALETTE)) for kind, size in _chunks(file)}
    width, height, depth, colour = struct.unpack(">IIBB", chunks[b"IHDR"][:10])
    colours = b"".join(_chunk(kind, chunks[kind]) for kind in (b"PLTE", b"tRNS") if kind in chunks)
    woven, start = None, 0
    sources = []  # libvips reads from them until the block ends, and does not keep them alive
    for left, top, across, down in _PASSES:
        columns, rows = ceil((width - left) / across), ceil((height - top) / down)
        end = start + rows * (1 + ceil(columns * depth * _SAMPLES[colour] / 8))
        header = _chunk(b"IHDR", struct.pack(">IIBBxxx", columns, rows, depth, colour))
        sources.append(_source(_png(header + colours, _scanlines(open_file, start, end))))
        image = pyvips.Image.pngload_source(sources[-1], access="sequential", fail_on="truncated")
        woven, start = image if woven is None else _woven(woven, image, bool(left)), end
    assert woven is not None
    yield woven


def _woven(even: pyvips.Image, odd: pyvips.Image, sideways: bool) -> pyvips.Image:
    """Columns of each in turn, or else rows."""
    width = even.width + odd.width if sideways else even.width
    height = even.height if sideways else even.height + odd.height
    odd = odd.embed(0, 0, even.width, even.height)
    if sideways:
        both = even.bandjoin(odd).bandunfold(factor=2)
    else:
        stripes = pyvips.Image.new_from_memory(bytes(width) + b"\1" * width, width, 2, 1, "uchar")
        both = stripes.replicate(1, even.height).ifthenelse(odd.zoom(1, 2), even.zoom(1, 2))
    return both.crop(0, 0, width, height).copy(interpretation=even.interpretation)


def _source(pieces: Iterator[bytes]) -> pyvips.Source:
    waiting = bytearray()

    def read(most: int) -> bytes:
        if not waiting:
            waiting.extend(next(pieces, b""))
        piece = bytes(waiting[:most])
        del waiting[:most]
        return piece

    (source := pyvips.SourceCustom()).on_read(read)
    return source


def _png(header: bytes, scanlines: Iterator[bytes]) -> Iterator[bytes]:
    yield _SIGNATURE + header
    packer = zlib.compressobj(level=0)
    try:
        for piece in scanlines:
            yield _chunk(b"IDAT", packer.compress(piece))
    except zlib.error:
        return  # the decoder then says that it is cut short
    yield _chunk(b"IDAT", packer.flush()) + _chunk(b"IEND", b"")


def _scanlines(open_file: Opener, start: int, end: int) -> Iterator[bytes]:
    """Between these places in its unpacked data."""
    unpacker, at = zlib.decompressobj(), 0
    with open_file() as file:
        for size in (size for kind, size in _chunks(file) if kind == b"IDAT"):
            while packed := file.read(min(size, _PIECE)):
                size -= len(packed)
                while at < end and (piece := unpacker.decompress(packed, min(_PIECE, end - at))):
                    if at + len(piece) > start:
                        yield piece[max(0, start - at) :]
                    packed, at = unpacker.unconsumed_tail, at + len(piece)
                if at == end:
                    return


def _chunks(file: IO[bytes]) -> Iterator[tuple[bytes, int]]:
    """The kind and size of each, with the file at the start of its data."""
    file.seek(len(_SIGNATURE))
    while len(head := file.read(8)) == 8:
        size, kind = struct.unpack(">I4s", head)
        following = file.tell() + size + 4
        yield kind, size
        file.seek(following)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
