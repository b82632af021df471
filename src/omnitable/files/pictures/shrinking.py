"""Decoding a large picture with libvips, which holds only a few rows of it at a time.

It also lets other threads run meanwhile, which Pillow does not while it decodes WebP.
"""

from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pyvips
from PIL import Image

from omnitable.files.pictures.interlacing import deinterlaced
from omnitable.files.pictures.pixels import Encoded, as_file
from omnitable.files.progress import reported

_MODES = {1: "L", 2: "LA", 3: "RGB", 4: "RGBA"}
_ROWS = 16  # at a time
_KEPT = ("icc_profile", "exif", "xmp", "XML:com.adobe.xmp")

pyvips.cache_set_max(0)  # or it would hold on to the last pictures


def shrunk(picture: Image.Image, data: Encoded, width: int, height: int) -> Image.Image:
    """As `eight_bit` and `resize` would make it. Only the header of `picture` has been read."""
    with ThreadPoolExecutor(1) as thread:  # libvips keeps a thread's buffers until it ends
        return thread.submit(copy_context().run, _shrunk, picture, data, width, height).result()


def _shrunk(picture: Image.Image, data: Encoded, width: int, height: int) -> Image.Image:
    try:
        if picture.info.get("interlace") and min(picture.size) >= 8:
            with deinterlaced(partial(as_file, data)) as image:
                small = _for_pillow(_resized(image, width, height))
        else:
            small = _for_pillow(_resized(_loaded(picture, data, width, height), width, height))
    except pyvips.Error as error:
        raise OSError(error.message) from None
    small.info = {key: picture.info[key] for key in _KEPT if key in picture.info}
    return small


def spent_as_webp(picture: Image.Image, quality: int) -> bytes:
    """It closes the picture first, since compressing transparency takes five times its memory."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        picture.save(path := Path(scratch, "pixels.tif"))
        picture.close()
        image = pyvips.Image.tiffload(str(path), access="sequential")
        webp = bytes(image.webpsave_buffer(Q=quality, effort=1, keep="none"))
        del image  # Windows deletes no file that is open
    return webp


def _loaded(picture: Image.Image, data: Encoded, width: int, height: int) -> pyvips.Image:
    """By the loader of its own format and no other. A JPEG or a WebP can be decoded small."""
    if isinstance(data, Path):
        source = pyvips.Source.new_from_file(str(data))
    else:
        source = pyvips.Source.new_from_memory(data)
    scale = max(width / picture.width, height / picture.height)
    if picture.format == "WEBP":
        return pyvips.Image.webpload_source(source, access="sequential", scale=scale)
    if picture.format == "PNG":
        load, options = pyvips.Image.pngload_source, {}
    else:
        shrink = next(each for each in (8, 4, 2, 1) if each * scale <= 1)
        load, options = pyvips.Image.jpegload_source, {"shrink": shrink}
    return load(source, access="sequential", fail_on="truncated", unlimited=True, **options)


def _resized(image: pyvips.Image, width: int, height: int) -> pyvips.Image:
    if image.format == "ushort":
        image = image.msb().copy(interpretation="srgb" if image.bands > 2 else "b-w")
    if (image.width, image.height) == (width, height):
        return image
    across, down = width / image.width, height / image.height
    if not image.hasalpha():
        return image.resize(across, vscale=down, kernel="cubic")
    # The colour of what is transparent must not bleed into what is not.
    weighted = image.premultiply().rint().cast("uchar")
    return weighted.resize(across, vscale=down, kernel="cubic").unpremultiply().cast("uchar")


def _for_pillow(image: pyvips.Image) -> Image.Image:
    mode = "CMYK" if image.interpretation == "cmyk" else _MODES[image.bands]
    whole, rows = Image.new(mode, (image.width, image.height)), pyvips.Region.new(image)
    tops = range(0, image.height, _ROWS)
    for top in reported("Resizing the picture", tops, len(tops)):
        size = image.width, min(_ROWS, image.height - top)
        whole.paste(Image.frombytes(mode, size, bytes(rows.fetch(0, top, *size))), (0, top))
    return whole
