"""Pictures of maps and handouts, brought down to sizes that any browser can decode."""

import re
from io import BytesIO
from math import sqrt
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image, ImageOps

from omnitable.files.pictures.pixels import Encoded, eight_bit, in_srgb, opened
from omnitable.files.progress import report

LARGEST_UPLOAD = 100_000_000  # bytes, of a picture or of a map file that holds one

Size = Literal["small", "medium", "large"]
LARGEST_FIRST: tuple[Size, ...] = ("large", "medium", "small")

# The pixels and the longest side of each. Safari on a phone draws no more than 4096 x 4096.
_BOUNDS: dict[Size, tuple[int, int]] = {
    "small": (512**2, 1024),
    "medium": (2048**2, 4096),
    "large": (4096**2, 8192),
}
_QUALITY = 85
_FORMATS = ("PNG", "JPEG", "WebP")
_SIGNATURES = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)


class Drawn(NamedTuple):
    webp: bytes
    width: int
    height: int


def is_picture(data: bytes) -> bool:
    """Whether it sets out to be one, even if it is damaged or too large."""
    return bool(_SIGNATURES.match(data))


def measured(data: bytes) -> tuple[int, int]:
    """Its width and height in pixels, without decoding it."""
    with opened(data, "picture", _FORMATS) as picture:
        return picture.size


def drawn(data: Encoded, size: Size = "large") -> Drawn:
    """A picture as WebP, upright and without a camera's notes. One that is so already is kept."""
    with opened(data, "picture", _FORMATS) as picture:
        return _redrawn(picture, data, scale_for(picture, size))


def no_larger(kept: bytes, size: Size) -> bytes:
    """Of a picture that has been drawn already."""
    return kept if size == "large" else drawn(kept, size).webp


def scale_for(picture: Image.Image, size: Size) -> float:
    pixels, side = _BOUNDS[size]
    return min(1, sqrt(pixels / (picture.width * picture.height)), side / max(picture.size))


def decoded(picture: Image.Image, data: Encoded, width: int, height: int) -> Image.Image:
    """A picture that has just been `opened`, at this size, in little memory."""
    from omnitable.files.pictures.shrinking import shrunk  # most commands never need libvips

    return shrunk(picture, data, width, height)


def as_webp(picture: Image.Image) -> bytes:
    picture.save(saved := BytesIO(), "WEBP", quality=_QUALITY, method=1)
    return saved.getvalue()


def _redrawn(picture: Image.Image, data: Encoded, scale: float) -> Drawn:
    if scale == 1 and picture.format == "WEBP" and picture.info.keys().isdisjoint(("exif", "xmp")):
        picture.load()
        return Drawn(data.read_bytes() if isinstance(data, Path) else data, *picture.size)
    width, height = (max(1, int(length * scale)) for length in picture.size)
    picture = decoded(picture, data, width, height) if scale < 1 else eight_bit(picture)
    report("Compressing the picture")
    ImageOps.exif_transpose(picture, in_place=True)
    picture = in_srgb(picture)
    width, height = picture.size
    if scale < 1 and picture.mode == "RGBA":
        from omnitable.files.pictures.shrinking import spent_as_webp

        return Drawn(spent_as_webp(picture, _QUALITY), width, height)
    return Drawn(as_webp(picture), width, height)
