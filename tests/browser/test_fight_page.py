"""The order, whispers and called checks on the fight's page, and how it fits a screen."""

import pytest
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")

CUT_SHORT = """(labels) => labels
    .filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => each.textContent)"""


def test_the_gm_reorders_by_dragging_or_by_keyboard_and_adjusts_ammunition(screen):
    screen.open(YARD)
    places = screen.page.get_by_role("list", name="Turn order").get_by_role("listitem")
    with screen.command():
        places.last.drag_to(places.first, target_position={"x": 2, "y": 10})
    assert (screen.view()["order"], screen.view()["active"]) == (["merc", "vega"], ["vega"])

    screen.button("Change the order").press("Enter")
    screen.button("Move Vega earlier").press("Enter")
    expect(screen.button("Move Vega earlier")).to_be_focused()
    assert screen.barriers() == []
    with screen.command():
        screen.button("Use this order").press("Enter")
    assert screen.view()["order"] == ["vega", "merc"]

    screen.tab("Sheet")
    screen.sheet.get_by_label("Value", exact=True).select_option(label="Old Rifle: Ammo (6)")
    screen.sheet.get_by_label("New value").fill("-2")
    screen.button("Adjust").click()
    expect(screen.gauge("Ammo")).to_contain_text("4/6")


def test_an_answer_goes_to_the_whisperer_and_an_unknown_command_stays_in_the_box(screen, problems):
    screen.open(YARD)
    phone = screen.seat("Sam", "vega")
    for each in (screen, phone):
        each.tab("Story")
    theirs = screen.box
    theirs.fill("/wisper vega It is a trap")
    theirs.press("Enter")
    expect(screen.page.get_by_role("alert")).to_contain_text('Did you mean "/whisper"?')
    expect(theirs).to_have_value("/wisper vega It is a trap")
    assert "409" in problems.pop()

    theirs.fill("/w vega It is a trap")
    theirs.press("Enter")
    expect(phone.page.get_by_label("Who reads it")).to_have_value("gm")
    phone.say("I know")
    seat = screen.ask("/seats")["seats"][0]["id"]
    expect(screen.page.get_by_label("Who reads it")).to_have_value(seat)
    assert [each["aside"] for each in screen.ask("/chat")["messages"]] == [seat, seat]


def test_checks_leave_a_phone_its_map_and_reach_its_builder(screen):
    screen.open(YARD)
    phone = screen.seat("Sam", "vega")
    for terms in ("perception", "fitness", "medical"):
        screen.ask("/calls", {"who": ["vega"], "terms": terms})
    expect(phone.page.get_by_text("1 of 3")).to_be_visible()
    assert phone.page.get_by_label("Map", exact=True).bounding_box()["height"] > 140

    phone.tab("Party")
    phone.button("Build a character").tap()
    asked = phone.page.get_by_role("complementary", name="From the GM")
    asked.get_by_role("button", name="Roll", exact=True).tap()
    expect(asked.get_by_role("group", name="Vega").get_by_role("status")).to_be_visible()
    assert not phone.scrolls()


def test_a_phone_comes_back_when_its_campaign_is_restored(screen):
    screen.open(YARD.replace("The Yard", "The Lost Yard"))
    phone = screen.seat("Sam", "vega")
    screen.page.goto(screen.table.link + "&home")
    row = screen.page.get_by_role("region", name="Campaigns").get_by_role("listitem").first
    row.get_by_role("button", name="Delete").click()
    expect(phone.page.get_by_text("It may have been deleted")).to_be_visible()
    screen.button("Undo").click()
    expect(phone.cue).to_have_text("Your turn")


@pytest.mark.parametrize(("game", "busiest"), [("polyhedron", "dana"), ("supplement", "varro")])
def test_a_small_laptop_reads_every_action_and_reaches_the_command_box(screen, game, busiest):
    screen.page.set_viewport_size({"width": 1280, "height": 720})
    screen.start(f"{game}/demo")
    [first] = screen.view()["active"]
    screen.type(f"gm: order {busiest}", *[f"{first}: end"] * (first != busiest))
    assert screen.actions.locator("[data-group] strong").evaluate_all(CUT_SHORT) == []

    screen.page.set_viewport_size({"width": 1024, "height": 720})
    screen.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert screen.actions.locator("[data-group] strong").evaluate_all(CUT_SHORT) == []
    offers = screen.view()["offers"][screen.actions.get_attribute("data-actor")]
    screen.action(max(offers, key=lambda offer: len(offer["blanks"]))["label"]).first.click(
        force=True
    )
    screen.actions.get_by_role("button", name="Cancel").wait_for()
    screen.box.click(timeout=2000)  # fails if anything lies over it
