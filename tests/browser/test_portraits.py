"""A phone's photograph becomes a portrait, and powers are drawn as they land."""

import pytest
from browser.axe import serious
from PIL import Image
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")

DOCK = '''
name = "The Dock"
rules = "supplement"
start = "exploring"

map.grid = """
........
........
........
"""

combatants.vega = { name = "Vega", team = "squad", at = "A2", hp = 40 }
combatants.m1 = { name = "Merc", team = "mercs", at = "F2", hp = 40, shields = 3 }
combatants.m2 = { name = "Merc", team = "mercs", at = "H2", hp = 40 }
'''

MIDDLE = """async (image) => {
  const loaded = Object.assign(new Image(), { src: image.getAttribute("href") });
  await loaded.decode();
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(loaded, 0, 0, 9, 9);
  return [...pen.getImageData(4, 4, 1, 1).data].slice(0, 3);
}"""


def photograph(path):
    """Stored on its side, as a phone does. Upright, it is red above and blue below."""
    picture, exif = Image.new("RGB", (900, 300), "red"), Image.Exif()
    picture.paste("blue", (450, 0, 900, 300))
    exif[0x0112] = 6
    picture.save(path, exif=exif)
    return path


def test_a_photograph_is_cropped_for_a_whole_kind_and_fire_lands_on_them_once(screen, tmp_path):
    screen.open(DOCK)
    sam, page = screen.seat("Sam", "vega"), screen.page
    screen.creature("m1").click()
    screen.tab("Sheet")
    screen.button("Change the portrait").click()
    screen.dialog.locator("[type=file]").set_input_files(photograph(tmp_path / "merc.jpg"))
    expect(page.get_by_role("application", name="Crop")).to_be_focused()
    for _ in range(30):
        page.keyboard.press("ArrowUp")
    screen.dialog.get_by_role("switch", name="All 2 of its kind").click()
    assert serious(page) == []
    screen.button("Use this portrait").click()
    middle = sam.creature("m2").locator("image").evaluate(MIDDLE)
    assert middle == pytest.approx([0, 0, 255], abs=20)

    sam.page.emulate_media(reduced_motion="reduce")
    marks = sam.stage.locator("[data-impact]")
    screen.ask("/commands", {"text": "gm: damage m1 9 type=fire"})
    expect(marks.first).to_have_css("opacity", "1")
    assert marks.evaluate_all("all => all.map(each => each.dataset.impact)") == ["fire", "shield"]
    expect(marks).to_have_count(0)
    for line in ("gm: undo", "gm: redo", "gm: undo", "gm: undo"):
        screen.ask("/commands", {"text": line})
    expect(sam.stage.locator("image")).to_have_count(0)
    assert marks.count() == 0
