"""A GM's own maps: importing them, and playing on them."""

import re
import tomllib

import pytest
from axe_playwright_python.sync_playwright import Axe
from browser.editor import Editor
from playwright.sync_api import expect
from support.uvtt import picture, points, two_rooms

from omnitable.rulesets import ruleset


@pytest.fixture
def editor(shared_table, screen):
    screen.page.emulate_media(reduced_motion="reduce")
    screen.page.goto(screen.table.link)
    editor = Editor(screen)
    editor.new(ruleset("action-points").name, "Our own")
    editor.tab("Map")
    return editor


def file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def choose(screen, name, data):
    with screen.page.expect_file_chooser() as chooser:
        screen.button("Import a map").click()
    chooser.value.set_files(file(name, data))


def test_an_imported_map_is_drawn_and_a_phone_opens_its_door(editor, screen):
    editor.import_map(file("rooms.dd2vtt", two_rooms()))
    document = editor.export("TOML").read_text("utf-8").partition("[combatants")[0]
    screen.open(
        'order = ["a", "b"]\n'
        'combatants.a = {template = "eclipse-trooper", team = "squad", at = "D2"}\n'
        'combatants.b = {template = "varren", team = "pack", at = "H2"}\n' + document
    )
    phone = screen.seat("Sam", "a")
    shown = phone.stage.locator("[data-picture]")
    expect(shown).to_have_attribute("width", "320")  # 8 squares of 40
    shown.evaluate("image => image.decode()")
    expect(phone.stage.locator(".leaf").last).to_have_attribute("d", "M160 40 160 80")

    phone.action("Door").tap()
    with phone.command():
        phone.page.touchscreen.tap(*phone.square("E2"))
        phone.button("Confirm").tap()
    expect(screen.stage.locator(".threshold").last).to_have_attribute("d", "M160 40 160 80")
    expect(screen.log).to_contain_text("opens the door at E2")


def test_a_grid_is_fitted_to_a_plain_picture(editor, screen, problems):
    choose(screen, "notes.dd2vtt", b'{"resolution": 1}')
    expect(screen.page.get_by_role("alert")).to_contain_text("notes.dd2vtt: It is not a usable")
    problems.clear()  # the refusal

    choose(screen, "Docks 16x8.png", picture(800, 400))
    size = screen.dialog.get_by_role("status")
    expect(size).to_have_text("16 × 8 squares.")
    across = screen.dialog.get_by_label("Squares across")
    for key in ("End", "Backspace", "Backspace", "2", "0"):
        across.press(key)
    expect(size).to_have_text("20 × 10 squares.")
    across.fill("501")
    expect(screen.button("Use this grid")).to_be_disabled()

    # Three squares of 80 pixels, from 180, 80: the grid begins a quarter of a square in.
    drawing = screen.dialog.get_by_role("img", name="The picture under the grid")
    scale, left, top = drawing.evaluate("svg => [...'aef'].map(key => svg.getScreenCTM()[key])")
    screen.page.mouse.move(left + 180 * scale, top + 80 * scale)
    screen.page.mouse.down()
    screen.page.mouse.move(left + 420 * scale, top + 320 * scale)
    screen.page.mouse.up()
    expect(size).to_have_text("10 × 5 squares.")
    found = Axe().run(screen.page, context="dialog").response["violations"]
    assert not [each["id"] for each in found if each["impact"] in ("serious", "critical")]
    screen.button("Use this grid").click()

    editor.map.locator("[data-picture]").wait_for()
    map = tomllib.loads(editor.export("TOML").read_text("utf-8"))["map"]
    assert map["grid"].split() == ["." * 10] * 5
    placed = [map["picture"].get(key, 0) for key in ("left", "top", "width", "height")]
    assert placed == pytest.approx([-0.25, 0, 10, 5], abs=0.05)


def lines(editor):
    map = tomllib.loads(editor.export("TOML").read_text("utf-8"))["map"]
    return {kind: map[kind] for kind in ("walls", "windows", "doors") if kind in map}


def test_a_window_becomes_a_door_and_the_eraser_takes_one_stretch(editor, screen):
    portals = [{"bounds": points(6, 2, 6, 3), "closed": False}]
    rooms = two_rooms(line_of_sight=[points(6, 1, 6, 5), points(2, 4, 6, 4)], portals=portals)
    editor.import_map(file("rooms.dd2vtt", rooms))
    expect(screen.page.get_by_text("The map has 0 doors and 1 window.")).to_be_visible()
    editor.paint("Door or window", "D2")
    editor.paint("Erase lines", "B3", "B4")
    walls = [[4, 0, 4, 1], [4, 2, 4, 4], [0, 3, 1, 3], [2, 3, 4, 3]]
    assert lines(editor) == {"walls": walls, "doors": [[4, 1, 4, 2]]}
    editor.paint("Door or window", "E2")
    assert lines(editor) == {"walls": walls, "windows": [[4, 1, 4, 2]]}

    # What is drawn on a wall is seen to cut it, and is undone in one step.
    (x, y), (next_x, _) = screen.square("C3"), screen.square("D3")
    drawn, side = editor.map.locator(".walls"), next_x - x
    screen.button("Thin door").click()
    screen.page.mouse.move(x + side / 2, y + side / 2)
    screen.page.mouse.down()
    screen.page.mouse.move(next_x + side / 2, y + side / 2)
    screen.page.mouse.up()
    expect(drawn).to_have_attribute("d", re.compile("M80 120 120 120$"))
    screen.page.keyboard.press("Control+z")
    assert lines(editor) == {"walls": walls, "windows": [[4, 1, 4, 2]]}


def test_backspace_in_a_drop_down_and_home_in_a_conflict_lose_nothing(editor, screen, problems):
    editor.place("Varren", "C3")
    editor.selected.get_by_role("combobox").first.press("Backspace")
    expect(editor.selected.get_by_label("Square")).to_have_value("C3")
    editor.saved()

    address, other = screen.page.url, screen.page.context.new_page()
    other.goto(address)
    with other.expect_response(lambda answer: answer.request.method == "PUT"):
        other.get_by_role("textbox", name="Name of the encounter").fill("Theirs")
    other.close()
    editor.name.fill("Mine")
    screen.button("Keep this one").wait_for()
    editor.home()
    expect(screen.page.get_by_role("alert")).to_contain_text("Mine is not saved")
    screen.page.go_back()
    expect(editor.name).to_have_value("Mine")
    screen.button("Keep this one").click()
    editor.saved()
    problems[:] = [each for each in problems if "409" not in each]


def test_a_phone_under_fog_is_sent_the_picture_as_it_explores(editor, screen):
    editor.import_map(file("rooms.dd2vtt", two_rooms()))
    document = editor.export("TOML").read_text("utf-8").partition("[combatants")[0]
    screen.open(
        'fog = true\ncombatants.a = {template = "eclipse-trooper", team = "squad", at = "D2"}\n'
        'combatants.b = {template = "varren", team = "pack", at = "H2"}\n' + document
    )
    phone = screen.seat("Sam", "a")
    parts = phone.stage.locator("[data-picture-part]")
    expect(parts).to_have_count(16)  # on so small a map, one for each square
    first = phone.stage.locator('[data-picture-part][x="0"][y="0"]')
    address = first.get_attribute("href")
    screen.type("gm: move a F2")
    expect(parts).to_have_count(32)
    expect(first).to_have_attribute("href", address)
    expect(phone.stage.locator("[data-picture]")).to_have_count(0)
