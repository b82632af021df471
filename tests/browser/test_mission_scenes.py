"""A mission's scenes, squad and handouts in the editor, and a trial of it."""

import tomllib

from browser.editor import Editor
from playwright.sync_api import expect
from support.furnished import png

from omnitable.rulesets import ruleset


def test_an_encounter_grows_into_a_mission_and_is_tried(shared_table, screen):
    page, editor = screen.page, Editor(screen)
    strip = page.get_by_role("navigation", name="Scenes")

    def scene_menu(choice):
        screen.button("Move, copy or delete the scene").click()
        screen.button(choice).click()

    page.emulate_media(reduced_motion="reduce")
    page.goto(screen.table.link)
    editor.new(ruleset("supplement").name, "Dock")
    editor.place("Reyes", "B2")
    screen.button("Add a scene").click()
    page.get_by_label("Name of the new scene").fill("Ambush")
    screen.button("With a backdrop").click()
    expect(page.get_by_label("Name of the scene")).to_have_value("Ambush")

    screen.button("Mission").click()
    page.get_by_label("Add to the squad").select_option(label="Kesh")
    screen.button("Edit the sheet of Kesh").click()
    screen.button("Name and token").click()
    screen.dialog.get_by_role("textbox", name="Name").fill("Wrex")
    screen.button("Done").click()
    page.get_by_role("listitem", name="Wrex").wait_for()
    page.get_by_label("Title of a new handout").fill("The log")
    screen.button("Add a handout").click()
    with page.expect_file_chooser() as chooser:
        screen.button("Choose a picture").click()
    chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": png("red")})
    screen.button("No picture").wait_for()
    assert screen.barriers() == []

    strip.get_by_text("Dock").click()
    editor.tab("Triggers")
    screen.button("Add a trigger").click()
    editor.drag("E7")
    editor.do("Show a handout")
    editor.do("Send the party to a scene")
    strip.get_by_text("Ambush").click()
    page.get_by_label("Name of the scene").fill("The lab")
    scene_menu("Delete the scene")
    expect(page.get_by_text("“Trigger 1” in Dock will not work until")).to_be_visible()
    expect(strip.get_by_role("img", name="Not ready")).to_be_visible()
    screen.button("Undo").click()

    scene_menu("Move earlier")
    screen.button("Try it").click()
    expect(screen.creature("kesh")).to_contain_text("Wrex")
    screen.button("Back to the editor").click()
    screen.button("Undo").click()
    editor.saved()
    page.reload()
    expect(page.get_by_label("Name of the scene")).to_have_value("The lab")

    file = tomllib.loads(editor.export("TOML").read_text("utf-8"))
    assert (list(file["scenes"]), list(file["squad"])) == (["dock", "the-lab"], ["reyes", "kesh"])
    assert file["scenes"]["dock"]["entry"] == ["B2"]
    assert file["scenes"]["dock"]["triggers"][0]["do"] == ["gm: show the-log", "gm: go the-lab"]
    assert file["handouts"]["the-log"]["picture"]["data"]
