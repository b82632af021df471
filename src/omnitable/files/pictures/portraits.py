"""A creature's picture. Whatever is sent is drawn afresh, so only its pixels are kept."""

from base64 import b64decode, b64encode
from functools import lru_cache
from io import BytesIO

from PIL import ImageOps

from omnitable.engine.errors import Unusable
from omnitable.files.pictures.pixels import eight_bit, in_srgb, opened
from omnitable.files.pictures.resizing import decoded

SIDE = 384
MOST_PIXELS = 25_000_000

_FORMATS = ("PNG", "JPEG", "WebP", "GIF")
_PREFIX = "data:image/webp;base64,"


@lru_cache(maxsize=2)  # so that a server can have it drawn in a thread first
def portrait_from(address: str) -> str:
    """A small square picture, from and as a `data:` address."""
    try:
        data = b64decode(address.partition(",")[2])
    except ValueError:
        raise Unusable("A portrait must be a PNG, JPEG, WebP or GIF, as a data: address.") from None
    with opened(data, "portrait", _FORMATS, MOST_PIXELS) as picture:
        if (scale := 2 * SIDE / min(picture.size)) < 1 and picture.format != "GIF":
            picture = decoded(picture, data, *(round(side * scale) for side in picture.size))
        upright = eight_bit(ImageOps.exif_transpose(picture))
        # Faces are nearer the top of a picture than the bottom.
        square = in_srgb(ImageOps.fit(upright, (SIDE, SIDE), centering=(0.5, 0.25)))
    square.save(drawn := BytesIO(), "WEBP", quality=85)
    return as_address(drawn.getvalue())


def as_address(webp: bytes) -> str:
    return _PREFIX + b64encode(webp).decode()


def webp_in(address: str) -> bytes | None:
    """None for any text that `as_address` did not make."""
    return b64decode(address.removeprefix(_PREFIX)) if address.startswith(_PREFIX) else None
