"""Preparing a fight: painting, placing, saving, and taking it to the table."""

import json
import tomllib

import pytest
from browser.editor import Editor
from browser.screen import PHONE, Screen
from playwright.sync_api import expect

from omnitable.files.encounters.finding import open_encounter
from omnitable.rulesets import ruleset

UTE = ruleset("ute").name


@pytest.fixture
def editor(screen):
    screen.page.emulate_media(reduced_motion="reduce")
    screen.page.goto(screen.table.link)
    return Editor(screen)


def small(editor, name):
    """A blank of 8 by 5 squares."""
    editor.new(UTE, name)
    editor.tab("Map")
    for side, squares in (("Width", "8"), ("Height", "5")):
        editor.page.get_by_label(side).fill(squares)
        editor.page.get_by_label(side).blur()
    editor.saved()


def exported(editor):
    return tomllib.loads(editor.export("TOML").read_text("utf-8"))


def test_every_brush_paints_and_each_stroke_is_one_undo(shared_table, editor, screen):
    small(editor, "Brushes")
    screen.button("Wall").click()
    screen.button("Outline of a rectangle").click()
    editor.drag("A1", "D4")
    screen.button("Filled rectangle").click()
    editor.paint("Difficult ground", "G1", "H2")
    screen.button("Freehand").click()
    editor.paint("Smoke", "E5", "H5")
    editor.paint("Closed door", "D2")
    editor.paint("Glass", "B4", "C4")
    editor.paint("Floor", "A1")
    editor.paint("Cover 3: Obstacle", "F3")
    editor.paint("Evac zone", "A5", "C5")
    editor.paint("Evac zone", "C5")
    editor.paint("Wall", "E1", "E4", "H4")
    screen.page.keyboard.press("Control+z")
    screen.button("Undo").click()
    screen.button("Redo").click()

    file = exported(editor)
    assert file["map"]["grid"].split() == [
        ".###..~~",
        "#..+..~~",
        "#..#.3..",
        "#gg#....",
        "....ssss",
    ]
    assert file["goal"] == {"evac": ["A5:B5"]}


def test_thin_walls_are_drawn_between_corners_and_rubbed_out(shared_table, editor, screen):
    small(editor, "Lines")
    mouse = screen.page.mouse

    def draw(brush, *squares):
        screen.button(brush).click()
        start, end = ((x - 5, y - 5) for x, y in map(screen.square, squares))  # to the top left
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        mouse.up()

    draw("Thin wall", "B1", "B4")
    draw("Thin wall", "E1", "E4")
    draw("Thin door", "B4", "B5")
    editor.paint("Erase lines", "D2", "F2")
    drawn = exported(editor)["map"]
    assert drawn["walls"] == [[1, 0, 1, 3], [4, 0, 4, 1], [4, 2, 4, 3]]
    assert drawn["doors"] == [[1, 3, 1, 4]]


def test_a_fight_is_prepared_measured_exported_and_played(editor, screen):
    page = screen.page
    small(editor, "<b>Kennels</b>")
    expect(editor.difficulty).to_contain_text("Add at least one character to Squad.")
    target = editor.map.bounding_box()
    x, y = screen.square("A2")
    editor.recruits.get_by_role("button", name="Reyes").drag_to(
        editor.map, target_position={"x": x - target["x"], "y": y - target["y"]}
    )
    editor.place("Varren", "G1", "G3", "G5")
    page.keyboard.press("Delete")
    editor.drag("G3", "H4")
    editor.hide()
    screen.button("Edit sheet").click()
    screen.dialog.get_by_role("spinbutton", name="Shields").fill("7")
    screen.dialog.get_by_role("spinbutton", name="Shields").blur()
    expect(screen.button("Back to the original")).to_be_visible()
    screen.dialog.get_by_role("button", name="Done").click()
    screen.button("Copy").click()
    editor.selected.get_by_label("Square").fill("b5")
    editor.selected.get_by_label("Square").blur()
    editor.selected.get_by_label("Team").select_option("Squad")
    editor.tab("Rules")
    page.get_by_role("switch", name="Holding out").click()
    expect(editor.difficulty).to_contain_text("In 60 fights between bots", timeout=60_000)

    editor.saved()
    page.reload()
    file = editor.export("JSON")
    shielded = {"template": "varren", "shields": 7, "hidden": True}
    assert json.loads(file.read_text("utf-8"))["combatants"] == {
        "reyes": {"template": "reyes", "team": "squad", "at": "A2"},
        "varren": {"template": "varren", "team": "enemies", "at": "G1"},
        "varren-2": shielded | {"team": "enemies", "at": "H4"},
        "varren-3": shielded | {"team": "squad", "at": "B5"},
    }
    assert open_encounter(str(file)).fight.scene.goal.rounds == 5
    editor.home()
    card = page.get_by_role("article", name="<b>Kennels</b>")
    expect(card).to_contain_text("Squad wins")
    card.get_by_role("button", name="Play", exact=True).click()
    screen.stage.wait_for()
    assert screen.view()["combatants"]["varren-2"]["values"]["shields"] == 7


def test_a_bundled_fight_is_changed_and_becomes_the_next_one(shared_table, editor, screen):
    page = screen.page
    page.locator("[data-encounter='ute/demo']").get_by_role("button", name="Edit a copy").click()
    editor.name.fill("The Yard Again")
    editor.tab("Map")
    page.get_by_role("switch", name="Play on a map").click()
    editor.recruits.get_by_role("button", name="Varren", exact=True).click()
    editor.home()

    screen.start("ute/demo")
    screen.type("gm: set reyes health 3", "gm: end-combat")
    page.get_by_role("button", name="Next scene").first.click()
    with screen.command():
        card = screen.dialog.get_by_role("article", name="The Yard Again")
        card.get_by_role("button", name="Play", exact=True).click()
    view = screen.view()
    assert (view["fight"]["name"], view["map"]) == ("The Yard Again", None)
    assert view["combatants"]["reyes"]["values"]["health"] == 3
    assert view["combatants"]["varren-2"]["team"] == "raiders"


def test_work_done_while_the_table_is_down_is_saved_when_it_is_back(editor, screen, table):
    small(editor, "Offline")
    table.kill()
    editor.paint("Wall", "A1", "C1")
    expect(screen.page.get_by_role("alert")).to_contain_text("Not saved.")
    editor.paint("Smoke", "D1")
    table.start()
    editor.saved()
    assert exported(editor)["map"]["grid"].startswith("###s....")


def test_two_tabs_do_not_overwrite_each_other(shared_table, editor, screen, problems):
    small(editor, "One")
    other = screen.page.context.new_page()
    other.goto(screen.page.url)
    with other.expect_response(lambda response: response.request.method == "PUT"):
        other.get_by_role("textbox", name="Name of the encounter").fill("Two")
    with screen.page.expect_console_message():
        editor.name.fill("Three")
    assert "status of 409" in problems.pop()
    screen.button("Open that version").click()
    expect(editor.name).to_have_value("Two")


def test_the_keyboard_alone_paints_and_places(shared_table, editor, screen):
    small(editor, "Keys")
    screen.button("Wall").press("Enter")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        editor.map.press(key)
    editor.recruits.get_by_role("button", name="Varren", exact=True).press("Enter")
    for key in ("Enter", "ArrowDown", "Enter"):  # the first is refused, being on the wall
        editor.map.press(key)
    file = exported(editor)
    assert file["map"]["grid"].startswith(".#......")
    assert [each["at"] for each in file["combatants"].values()] == ["B2"]


def test_home_and_the_editor_fit_a_phone_and_a_tap_places(shared_table, new_page, table):
    phone = Screen(new_page(**PHONE), table)
    editor, page = Editor(phone), phone.page
    page.goto(table.link)
    for link in ("Characters", "Homebrew", "Compendium"):
        expect(page.get_by_role("link", name=link)).to_be_in_viewport(ratio=0.99)
    editor.new(UTE, "By touch")
    editor.recruits.get_by_role("button", name="Reyes").tap()
    page.touchscreen.tap(*phone.square("C5"))
    editor.tab("Creatures")
    expect(editor.selected.get_by_label("Square")).to_have_value("C5")
    assert not phone.scrolls()
