"""Between fights, with a GM's laptop and players' phones."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect


def region(screen, name):
    return screen.page.get_by_role("region", name=name, exact=True)


def party_page(screen, name):
    screen.tab("Party")
    region(screen, "Party").get_by_role("button", name=name).click()


def press(where, name):
    where.get_by_role("button", name=name, exact=True).click()


@pytest.mark.usefixtures("shared_table")
def test_a_check_then_loot_then_a_level(screen):
    screen.start("polyhedron/demo")
    phone = screen.seat("Sam", "dana")
    screen.type("gm: end-combat")

    screen.tab("Party")
    press(region(screen, "For the players"), "Call a check")
    screen.dialog.get_by_label("What for").fill("<b>A noise</b>")
    press(screen.dialog, "Ask them to roll")
    asked, asking = region(phone, "Alertness check"), region(screen, "Alertness check")
    expect(asked).to_contain_text("<b>A noise</b>")
    assert phone.barriers() == []
    press(asked, "Type the dice")
    phone.dialog.get_by_label("Die 1").fill("8")
    press(phone.dialog, "Use these dice")
    expect(asked).to_contain_text("13 · Success")  # Perception +3 and proficiency +2, at DC 13
    press(asking, "Roll for them all")
    expect(asking.get_by_role("button", name="Roll")).to_have_count(0)
    press(asking, "Close")
    expect(asked).to_be_hidden()

    press(region(screen, "Party"), "Give loot")
    screen.dialog.get_by_label("Credits").fill("250")
    screen.dialog.get_by_label("Anything else").fill("A keycard")
    assert screen.barriers() == []
    press(screen.dialog, "Give")
    phone.tab("Party")
    dana = region(phone, "The party").get_by_role("listitem", name="Dana Okafor")
    expect(dana).to_contain_text("1,150")
    expect(dana).to_contain_text("A keycard")

    press(region(screen, "Party"), "Level up")
    screen.dialog.get_by_label("A word to the players").fill("Well held")
    press(screen.dialog, "Grant it")
    level = region(phone, "Dana Okafor reaches level 4")
    level.get_by_role("link", name="Pick what is new").click()
    expect(phone.page.locator("footer")).to_contain_text("From the GM Well held")
    press(phone.page, "Finish it for me")
    press(phone.page, "Ready to fight")
    phone.tab("Party")
    expect(dana).to_contain_text("Level 4")
    expect(level).to_be_hidden()


def test_chat_and_notes_outlive_a_lost_network_and_a_restart(screen, table):
    screen.start("ute/demo")
    phone = screen.seat("Sam", "reyes")
    party_page(screen, "Notes")
    press(screen.page, "New note")
    screen.page.get_by_label("The note").fill("Clues")
    press(screen.page, "Save")
    party_page(phone, "Notes")
    for each, clue in ((phone, "A red door"), (screen, "A blue key")):
        press(each.page, "Edit")
        each.page.get_by_label("The note").fill(f"Clues\n{clue}")
    press(screen.page, "Save")
    expect(phone.page.get_by_text("Saving keeps both")).to_be_visible()

    table.kill()
    press(phone.page, "Save")
    phone.tab("Story")
    message = phone.page.get_by_label("Message", exact=True)
    phone.say("<i>Still here</i>")
    message.fill("Half a thou")
    expect(phone.page.get_by_text("Sending")).to_be_visible()
    table.start()
    expect(screen.page.get_by_role("article", name="Clues")).to_contain_text(
        "A blue key A red door"
    )
    phone.page.reload()
    phone.tab("Story")
    expect(message).to_have_value("Half a thou")

    screen.tab("Story")
    screen.page.get_by_label("Who reads it").select_option("gm")
    screen.page.get_by_label("Message", exact=True).fill("/roll 1d20 dice=17")
    press(screen.page, "Send the message")
    expect(screen.log.get_by_role("article")).to_have_count(2)
    expect(screen.log).to_contain_text("The GM rolls 1d20: 17.")
    expect(phone.log.get_by_role("article")).to_contain_text(["<i>Still here</i>"])
    assert screen.barriers() == []


@pytest.mark.usefixtures("shared_table")
def test_a_handout_a_ping_and_the_ruler(screen):
    screen.start("supplement/demo")
    phone = screen.seat("Sam", "reyes")
    file = io.BytesIO()
    Image.new("RGB", (64, 48), "red").save(file, "PNG")
    party_page(screen, "Handouts")
    with screen.page.expect_file_chooser() as chooser:
        press(screen.page, "Add a picture")
    chooser.value.set_files(
        {"name": "Plan.png", "mimeType": "image/png", "buffer": file.getvalue()}
    )
    press(screen.page.get_by_role("group", name="For"), "Sam")
    press(screen.page, "Show now")
    expect(screen.page.get_by_text("It is shown only to Sam.")).to_be_visible()
    expect(phone.dialog.get_by_alt_text("Plan")).to_have_js_property("naturalWidth", 64)
    press(screen.page, "Stop showing it")
    expect(phone.dialog).to_be_hidden()

    press(screen.page, "Measure")
    screen.page.mouse.click(*screen.square("B2"))
    screen.page.mouse.click(*screen.square("F4"))
    expect(screen.stage.locator("[data-mark=F4]")).to_have_text("20 ft")
    press(screen.page, "Show everyone")
    expect(phone.stage.locator("[data-mark=F4]")).to_have_text("GM · 20 ft")
    press(phone.page, "Show the whole map")  # or its middle may lie under the buttons
    press(phone.page, "Ping a square")
    phone.stage.locator("[data-pointing]").tap()
    expect(screen.stage.locator("[data-mark]").filter(has_text="Sam")).to_have_count(1)

    phone.tab("Party")
    phone.button("Build a character").tap()
    phone.page.get_by_role("region", name="Choices").wait_for()
    press(screen.page, "Show now")
    expect(phone.dialog.get_by_alt_text("Plan")).to_have_js_property("naturalWidth", 64)
