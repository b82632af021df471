"""The editor on hexagons: painting them, fitting them to a picture, and changing to them."""

import tomllib

import pytest
from browser.editor import Editor
from playwright.sync_api import expect
from support.hex_pictures import PrintedHexagons
from support.uvtt import two_rooms

from omnitable.grid import Square
from omnitable.grid.geometry import GEOMETRIES
from omnitable.rulesets import ruleset


@pytest.fixture
def editor(shared_table, screen):
    screen.page.emulate_media(reduced_motion="reduce")
    screen.page.goto(screen.table.link)
    screen.button("New encounter").click()
    screen.dialog.get_by_label("Shape of the cells").select_option("hex")
    screen.dialog.get_by_role("button", name=ruleset("action-points").name, exact=True).click()
    return Editor(screen)


def file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def exported(editor):
    return tomllib.loads(editor.export("TOML").read_text("utf-8"))


def test_hexagons_are_painted_and_keep_their_ground_as_the_map_grows(editor, screen):
    editor.place("Varren", "C2")
    editor.drop("Alarm", "F6")  # F5:G5, E6:G6 and F7:G7
    editor.drag("F5", "F6")  # half a cell to the right, and a row down
    screen.button("Thin wall").click()
    editor.map.focus()
    screen.page.mouse.move(0, 0)
    # From the upper left corner of A1, over its top, and down the edge that it shares with B1.
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Enter"):
        screen.page.keyboard.press(key)
    editor.tab("Map")
    screen.button("Add two rows at the top").click()
    screen.button("Add a column at the left").click()

    document = exported(editor)
    assert (document["map"]["shape"], document["combatants"]["varren"]["at"]) == ("hex", "D4")
    assert document["map"]["walls"] == [pytest.approx([2, 2.02, 2, 2.6], abs=0.011)]
    assert document["triggers"][0]["when"]["enters"] == ["G8:H8", "G9:I9", "G10:H10"]


def test_other_cells_are_announced_cover_the_same_ground_and_are_undone(editor, screen):
    editor.tab("Map")
    shape = screen.page.get_by_label("Shape of the cells")
    shape.select_option("square")  # nothing is on it, so nothing is asked
    editor.import_map(file("rooms.dd2vtt", two_rooms()))
    editor.place("Varren", "D4")
    editor.drop("Locked door", "E2")
    before = exported(editor)
    editor.tab("Map")

    shape.select_option("hex")
    expect(screen.dialog).to_contain_text("8 × 4 squares become 8 × 5 hexagons")
    expect(screen.dialog).to_contain_text(
        "Varren goes from D4 to C4"
    )  # on its own side of the wall
    expect(screen.dialog).to_contain_text("Locked door goes from E2 to D2")
    expect(screen.dialog).to_contain_text("Nobody can stand on 2 cells: D2, D4")
    assert screen.barriers() == []
    screen.button("Change the map").click()
    after = exported(editor)["map"]
    assert after == before["map"] | {"shape": "hex", "grid": after["grid"]}

    shape.select_option("square")
    expect(screen.dialog).to_contain_text("8 × 5 hexagons become 8 × 4 squares")
    screen.button("Cancel").click()
    expect(shape).to_have_value("hex")
    screen.button("Undo").click()
    assert exported(editor) == before


def test_hexagons_are_fitted_to_stretched_ones_whose_first_row_is_offset(editor, screen):
    printed = PrintedHexagons(14, 10, side=60, stretch=1.04)
    editor.tab("Map")
    with screen.page.expect_file_chooser() as chooser:
        screen.button("Import a map").click()
    chooser.value.set_files(file("Dunes.png", printed.png()))
    drawing = screen.dialog.get_by_role("img", name="The picture under the grid")
    scale, left, top = drawing.evaluate("svg => [...'aef'].map(key => svg.getScreenCTM()[key])")

    def on_screen(column, row, across=0, down=0):
        x, y = printed.centre(column, row)
        return left + (x + across) * scale, top + (y + down) * scale

    mouse = screen.page.mouse
    mouse.move(*on_screen(1, 1, -30, -printed.radius))
    mouse.down()
    mouse.move(*on_screen(4, 3, 0, printed.radius))
    mouse.up()
    mouse.click(*on_screen(0, 0))
    mouse.click(*on_screen(13, 9))
    expect(screen.dialog.get_by_label("Rows apart")).to_have_value("9")
    screen.button("Use this grid").click()

    map = exported(editor)["map"]
    picture, (width, height) = map["picture"], printed.size
    # The margin holds the centre of a cell before each offset row, and that of the first is A1.
    for name, cell in {"B1": (0, 0), "A2": (0, 1), "O1": (13, 0), "N10": (13, 9)}.items():
        x, y = printed.centre(*cell)
        across = picture.get("left", 0) + x / width * picture["width"]
        down = picture.get("top", 0) + y / height * picture["height"]
        middle = GEOMETRIES[map["shape"]].middle(Square.parse(name))
        assert (across, down) == pytest.approx(middle, abs=0.05)
    assert map["grid"].split() == ["." * 15] * 10
