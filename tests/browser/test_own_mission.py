"""A GM builds a mission without typing a command, and another group plays its file."""

from browser.editor import Editor
from browser.screen import LAPTOP, Screen
from playwright.sync_api import expect

from omnitable.rulesets import ruleset


def build(screen):
    page, editor = screen.page, Editor(screen)
    page.emulate_media(reduced_motion="reduce")
    page.goto(screen.table.link)
    screen.button("New mission").click()
    screen.dialog.get_by_role("button", name=ruleset("supplement").name, exact=True).click()
    page.get_by_role("textbox", name="Name of the mission").fill("Break-in")
    screen.button("Add a scene").click()
    screen.dialog.get_by_label("Name of the new scene").fill("The shuttle")
    screen.button("With a backdrop").click()
    expect(page.get_by_label("Name of the scene")).to_have_value("The shuttle")
    page.get_by_role("navigation", name="Scenes").get_by_role("listitem").first.click()

    editor.paint("Wall", "D1", "D14")
    editor.drop("Locked door", "D7")
    editor.object.get_by_label("DC").fill("1")
    editor.drop("Mine", "E7")
    editor.place("Husk", "K7")
    editor.drop("Second wave", "K10")

    editor.tab("Triggers")
    screen.button("Add a trigger").click()
    editor.drag("G1", "G14")
    editor.do("Start a fight").get_by_label("Taken by surprise").select_option(label="Enemies")
    editor.do("Bring a wave")
    screen.button("Add a trigger").click()
    editor.trigger.get_by_label("When").select_option(label="A side wins the fight")
    editor.do("End the fight")
    editor.do("Send the party to a scene")
    expect(editor.triggers).to_contain_text("end the fight, then send the party to The shuttle.")
    return editor.export("TOML").read_text("utf-8")


def test_a_lock_a_trap_and_a_wave_are_built_and_then_played_at_another_table(
    screen, table, new_page
):
    file = build(screen)
    screen.page.close()
    table.kill()
    table.data = table.data.with_name("another table")
    table.start()

    gm = Screen(new_page(**LAPTOP), table, new_page)
    gm.open(file)
    sam = gm.seat("Sam", "reyes")
    expect(sam.stage.locator("[data-object]")).to_have_count(1)
    expect(sam.creature("blue-suns-trooper")).to_have_count(0)

    sam.stage.locator("[data-object='locked-door']").tap()
    sam.button("Bypass").tap()
    expect(gm.log).to_contain_text("Reyes unlocks Locked door.")
    with sam.command():
        sam.button("Open or shut the door at D7").tap()
    with sam.command():
        sam.tap_square("F7")
    expect(gm.log).to_contain_text("A mine goes off!")
    assert gm.view()["combatants"]["reyes"]["at"] == "E7"

    with sam.command():
        sam.tap_square("G7")
    expect(sam.creature("blue-suns-trooper-2")).to_be_attached()
    expect(gm.log).to_contain_text("Taken by surprise: Enemies.")
    gm.type("gm: surrender enemies")
    expect(sam.page.get_by_text("The shuttle").first).to_be_visible()
