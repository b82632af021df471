"""A map, a handout or a portrait looks as it does in any viewer, however it was saved."""

from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image, ImageCms
from PIL.PngImagePlugin import PngInfo

from omnitable.engine.errors import Unusable
from omnitable.files.pictures.pixels import MOST_METADATA
from omnitable.files.pictures.portraits import portrait_from
from omnitable.files.pictures.resizing import drawn


def as_map(data):
    return drawn(data).webp


def as_portrait(data):
    return b64decode(portrait_from(f"data:image/png;base64,{b64encode(data).decode()}")[23:])


@pytest.fixture(params=[as_map, as_portrait])
def shown(request):
    """The colour that is kept of a picture of one colour."""

    def shown(mode, colour, format="PNG", **options):
        Image.new(mode, (32, 32), colour).save(saved := BytesIO(), format, **options)
        kept = Image.open(BytesIO(request.param(saved.getvalue())))
        return pytest.approx(kept.convert("RGBA").getpixel((16, 16)), abs=4)

    return shown


def red_for_blue():
    """sRGB's profile, with its red and blue primaries swapped."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")


def test_sixteen_bit_grey_stays_grey(shown):
    assert shown("I;16", 0x4040) == (64, 64, 64, 255)
    assert shown("I;16", 0x4040, transparency=0x4040).expected[3] == 0


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_a_colour_profile_is_applied(shown, format):
    assert shown("RGB", (200, 90, 30), format, icc_profile=red_for_blue()) == (30, 90, 200, 255)


def test_a_colour_profile_leaves_transparency(shown):
    assert shown("RGBA", (200, 90, 30, 128), icc_profile=red_for_blue()) == (30, 90, 200, 128)


def test_a_profile_of_no_use_is_passed_over(shown):
    assert shown("RGB", (200, 90, 30), icc_profile=b"spoilt") == (200, 90, 30, 255)
    assert shown("L", 64, icc_profile=red_for_blue()) == (64, 64, 64, 255)


def test_other_modes_keep_their_colours(shown):
    assert shown("CMYK", (255, 0, 0, 0), "JPEG") == (0, 255, 255, 255)
    assert shown("LA", (64, 128)) == (64, 64, 64, 128)
    assert shown("1", 1) == (255, 255, 255, 255)


def with_metadata(length):
    (notes := PngInfo()).add_itxt("XML:com.adobe.xmp", "x" * length, zip=True)
    return notes


def test_a_paint_programs_history_is_no_damage(shown):
    assert shown("RGB", (200, 90, 30), pnginfo=with_metadata(3_000_000)) == (200, 90, 30, 255)


def test_metadata_past_the_limit_is_named(shown):
    with pytest.raises(Unusable, match="64,000,000 bytes of metadata at most"):
        shown("RGB", "red", pnginfo=with_metadata(MOST_METADATA + 1000))
