"""The GM's last word, the command box and the log."""

import re

import pytest
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")


def test_every_override_is_on_the_sheet_and_is_logged_as_the_gms(screen):
    screen.open(YARD)
    merc, sheet = screen.creature("merc"), screen.sheet
    merc.click()

    def override(button, **fields):
        for label, value in fields.items():
            field = sheet.get_by_label(label.replace("_", " "), exact=True)
            (field.select_option if label in ("Status", "Value") else field.fill)(value)
        with screen.command():
            sheet.get_by_role("button", name=button, exact=True).click()

    override("Damage", Points_or_dice="15")
    expect(merc).to_have_accessible_name("Merc, at H2, Shields 0 of 5, Vitals 30 of 40")
    override("Heal", Points_or_dice="4")
    override("Set", Value="shields", New_value="3")
    override("Add", Status="prone")
    expect(merc).to_have_accessible_name("Merc, at H2, Shields 3 of 5, Vitals 34 of 40, Prone")
    override("Clear Prone")
    override("Modify", Modifier="-2", Reason='Sun in his "eyes" # <b>')
    expect(merc).to_have_accessible_name(re.compile("34 of 40, Next roll −2$"))
    expect(sheet).to_contain_text('Sun in his "eyes" # <b>')
    override("Hide")
    override("Reveal")
    screen.button("Move").click()
    screen.page.mouse.click(*screen.square("J3"))
    expect(merc).to_have_accessible_name(re.compile("at J3"))
    merc.click()
    override("Remove")
    expect(merc).to_have_count(0)

    screen.tab("Story")
    for words in ("15 damage", "regains 4", "shields to 3", "next roll", "J3", "taken out"):
        entry = screen.log.get_by_role("listitem").filter(has_text=words)
        expect(entry.get_by_text("GM", exact=True)).to_be_visible()


def test_the_gm_drags_tokens_adds_creatures_changes_rulings_and_takes_it_back(screen):
    screen.open(YARD)
    mouse, vega = screen.page.mouse, screen.creature("vega")
    vega.hover()
    mouse.down()
    mouse.move(*screen.square("E3"), steps=3)
    mouse.up()
    expect(vega).to_have_accessible_name(re.compile("at E3"))
    screen.button("Undo").click()
    expect(vega).to_have_accessible_name(re.compile("at A2"))
    screen.button("Redo").click()
    expect(vega).to_have_accessible_name(re.compile("at E3"))

    screen.tab("GM")
    screen.button("Rulings").click()
    with screen.command():
        screen.dialog.get_by_role("combobox").first.select_option(index=1)
    screen.button("Close").click()
    ruling = screen.view()["gm"]["options"][0]
    assert ruling["value"] == ruling["choices"][1]["value"]

    screen.button("Add a creature").click()
    screen.dialog.get_by_role("searchbox").fill("varren")
    expect(screen.dialog.get_by_role("listitem").first).to_contain_text("house")
    screen.button("Add Varren").click()
    mouse.click(*screen.square("J1"))
    expect(screen.stage.get_by_role("button", name="Varren, at J1")).to_be_visible()


def test_the_command_box_completes_rolls_and_keeps_a_refused_line(screen, problems):
    screen.open(YARD)
    box = screen.box
    screen.button("Command mode").click()
    box.fill("vega: pro")
    expect(screen.page.get_by_role("listbox").get_by_role("option").first).to_contain_text("prone")
    box.press("Tab")
    box.press("Enter")
    expect(screen.log).to_contain_text("Vega drops prone")

    screen.type("roll 2d6+1 dice=3,4")
    expect(screen.log.get_by_role("listitem").last).to_contain_text(re.compile(r"2d6\+1.*8"))

    with screen.page.expect_console_message():
        box.fill("vega: move B2")
        box.press("Enter")
    expect(screen.page.get_by_role("alert")).to_contain_text("prone")
    expect(box).to_have_value("vega: move B2")
    assert "409" in problems.pop()


def test_the_log_is_copied_as_plain_text_or_markdown(screen):
    screen.page.context.grant_permissions(["clipboard-read"])
    screen.open(YARD)
    screen.type("vega: attack merc dice=17,3,5")
    screen.button("Export the story").click()

    def copied(format):
        screen.button(format).click()
        expect(screen.button(format)).to_have_attribute("aria-pressed", "true")
        screen.button("Copy").click()
        return screen.page.evaluate("navigator.clipboard.readText()")

    plain, markdown = copied("Plain text"), copied("Markdown")
    assert "Vega hits Merc with Old Rifle for 8" in plain
    assert "Vega hits Merc with Old Rifle for 8" in markdown
    assert markdown != plain
