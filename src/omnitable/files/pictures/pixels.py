"""Opening a picture, and bringing its pixels to what a browser would show of them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import IO
from warnings import catch_warnings

from PIL import Image, ImageCms, PngImagePlugin, UnidentifiedImageError

from omnitable.engine.errors import Unusable

MOST_PIXELS = 120_000_000
MOST_METADATA = 64_000_000  # bytes, unpacked

# Pillow's own are lower, and would warn of an honest map or refuse a paint program's history.
Image.MAX_IMAGE_PIXELS = MOST_PIXELS
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = MOST_METADATA

Encoded = bytes | Path  # a large picture is read from its file as it is decoded

_SRGB = ImageCms.createProfile("sRGB")


def as_file(data: Encoded) -> IO[bytes]:
    return data.open("rb") if isinstance(data, Path) else BytesIO(data)


@contextmanager
def opened(
    data: Encoded, what: str, formats: tuple[str, ...], most_pixels: int = MOST_PIXELS
) -> Iterator[Image.Image]:
    """Pixels are decoded only when they are used, so a fault inside the block is explained too."""
    try:
        with as_file(data) as file:
            with catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
                picture = Image.open(file, formats=[each.upper() for each in formats])
            if picture.width * picture.height > most_pixels:
                raise Image.DecompressionBombError
            yield picture
    except Image.DecompressionBombError:
        raise Unusable(
            f"A {what} may have {most_pixels:,} pixels at most. Export it at a lower resolution."
        ) from None
    except UnidentifiedImageError:
        kinds = " or ".join(", ".join(formats).rsplit(", ", 1))
        raise Unusable(f"A {what} must be a {kinds}.") from None
    except (OSError, ValueError, SyntaxError) as error:
        if "MAX_TEXT" in str(error):
            raise Unusable(
                f"A {what} may have {MOST_METADATA:,} bytes of metadata at most. Export it without."
            ) from None
        raise Unusable(f"The {what} is damaged or cut short. Export it again.") from None


def eight_bit(picture: Image.Image) -> Image.Image:
    """In a mode that can be resized smoothly, and still in its own colour space."""
    if picture.mode == "I;16":  # converting alone would clip all but the darkest greys to white
        picture = picture.point(lambda grey: grey / 257 + 0.5).convert("L")
        if "transparency" in picture.info:
            picture.info["transparency"] = round(picture.info["transparency"] / 257)
    if picture.mode == "CMYK":
        return picture
    mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    mode += "A" * picture.has_transparency_data
    return picture if picture.mode == mode else picture.convert(mode)


def in_srgb(picture: Image.Image) -> Image.Image:
    """An `eight_bit` picture as RGB or RGBA, in the colours that its profile means."""
    alpha = picture.getchannel("A") if picture.mode.endswith("A") else None
    if profile := picture.info.get("icc_profile"):
        # A browser, too, shows a picture as it is if its profile is of no use.
        with suppress(ImageCms.PyCMSError):
            opaque = picture.convert(picture.mode.removesuffix("A"))
            converted = ImageCms.profileToProfile(opaque, BytesIO(profile), _SRGB, outputMode="RGB")
            assert converted
            if alpha:
                converted.putalpha(alpha)
            return converted
    mode = "RGBA" if alpha else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)
