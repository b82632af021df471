"""A picture that is too large to keep looks the same, however it was saved."""

from io import BytesIO
from random import Random

import pytest
import pyvips
from PIL import ExifTags, Image, ImageCms

from omnitable.engine.errors import Unusable
from omnitable.files.pictures.resizing import decoded, drawn

WIDE = 2048, 16  # a small picture is at most 1024 wide


def saved(picture, format="PNG", **options):
    picture.save(file := BytesIO(), format, **options)
    return file.getvalue()


def halved(data):
    return Image.open(BytesIO(drawn(data, "small").webp)).convert("RGBA")


@pytest.mark.parametrize(
    ("mode", "colour", "format", "options", "seen"),
    [
        ("RGB", (200, 90, 30), "PNG", {}, (200, 90, 30, 255)),
        ("RGB", (200, 90, 30), "JPEG", {"progressive": True}, (200, 90, 30, 255)),
        ("RGBA", (200, 90, 30, 128), "PNG", {}, (200, 90, 30, 128)),
        ("RGBA", (200, 90, 30, 128), "WEBP", {"lossless": True}, (200, 90, 30, 128)),
        ("P", (200, 90, 30), "PNG", {"transparency": b"\x80"}, (200, 90, 30, 128)),
        ("I;16", 0x4040, "PNG", {}, (64, 64, 64, 255)),
        ("LA", (64, 128), "PNG", {}, (64, 64, 64, 128)),
        ("1", 1, "PNG", {}, (255, 255, 255, 255)),
        ("CMYK", (255, 0, 0, 0), "JPEG", {}, (0, 255, 255, 255)),
    ],
)
def test_it_keeps_its_colour(mode, colour, format, options, seen):
    kept = halved(saved(Image.new(mode, WIDE, colour), format, **options))
    assert kept.size == (1024, 8)
    assert kept.getpixel((500, 4)) == pytest.approx(seen, abs=4)


def test_it_is_turned_upright_and_its_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    photograph = Image.new("RGB", WIDE, (200, 90, 30))
    kept = halved(saved(photograph, "JPEG", exif=exif, icc_profile=swapped))
    assert kept.size == (8, 1024)
    assert kept.getpixel((4, 500)) == pytest.approx((30, 90, 200, 255), abs=4)


def test_what_is_transparent_lends_no_colour():
    stripes = Image.frombytes("RGBA", WIDE, bytes([255, 0, 0, 255, 0, 255, 0, 0]) * 1024 * 16)
    assert halved(saved(stripes)).getpixel((500, 4)) == pytest.approx((255, 0, 0, 128), abs=4)


def test_a_transparent_one_is_kept_with_no_metadata_so_that_it_is_not_drawn_again():
    kept = drawn(saved(Image.new("RGBA", WIDE, (200, 90, 30, 128))), "small").webp
    assert Image.open(BytesIO(kept)).info.keys().isdisjoint(("exif", "xmp", "icc_profile"))


def noise(width, height, bands):
    pixels = Random(1).randbytes(width * height * bands)
    return pyvips.Image.new_from_memory(pixels, width, height, bands, "uchar")


@pytest.mark.parametrize("size", [(8, 8), (13, 9), (301, 203)])
@pytest.mark.parametrize(
    ("bands", "options"),
    [(3, {}), (4, {}), (2, {}), (1, {"bitdepth": 1}), (3, {"palette": True, "bitdepth": 4})],
)
def test_an_interlaced_png_has_every_pixel_in_its_place(size, bands, options):
    data = noise(*size, bands).pngsave_buffer(interlace=True, **options)
    ours = decoded(Image.open(BytesIO(data)), data, *size)
    assert ours.tobytes() == Image.open(BytesIO(data)).convert(ours.mode).tobytes()


@pytest.mark.parametrize("kind", [".png", ".png[interlace]", ".jpg", ".webp"])
def test_one_that_is_cut_short_is_refused(kind):
    data = noise(*WIDE, 3).write_to_buffer(kind)
    with pytest.raises(Unusable, match="damaged or cut short"):
        drawn(data[: len(data) * 3 // 4], "small")
