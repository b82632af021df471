"""With no fight on, everyone moves at once, by tapping and dragging."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")

BASE = '''
name = "The Base"
briefing = "Nobody answers the door."
rules = "action-points"
start = "exploring"
fog = true
order = ["vega", "okoro", "merc"]

map.grid = """
.....#......
.....+......
.....#......
.....#####.#
.....#......
"""

combatants.vega = { name = "Vega", team = "squad", at = "A1", vitals = 80 }
combatants.okoro = { name = "Okoro", team = "squad", at = "A3", vitals = 80 }
combatants.merc = { name = "Merc", team = "mercs", at = "L5", vitals = 40 }
'''


def drag_by_finger(phone, start, end):
    touches = phone.page.context.new_cdp_session(phone.page)
    for kind, square in (("touchStart", start), ("touchMove", end), ("touchEnd", None)):
        points = [dict(zip("xy", phone.square(square), strict=True))] if square else []
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def places(screen):
    return {id: each["at"] for id, each in screen.view()["combatants"].items()}


def test_a_party_explores_a_base_and_walks_on_after_the_fight(screen):
    screen.open(BASE)
    sam, kim = screen.seat("Sam", "vega"), screen.seat("Kim", "okoro")
    expect(sam.cue).to_contain_text("Exploring")
    expect(screen.page.get_by_role("list", name="Turn order")).to_be_hidden()

    sam.tap_square("D1")
    drag_by_finger(kim, "A3", "C5")
    expect(screen.log).to_contain_text("Vega walks 3 m to D1.")
    expect(screen.log).to_contain_text("Okoro walks 2 m to C5.")

    screen.button("Hold").click()
    expect(sam.cue).to_have_text("The GM is holding all movement")
    expect(sam.action("Move")).to_have_attribute("aria-disabled", "true")
    with screen.command():
        screen.creature("vega").click()
        screen.page.mouse.click(*screen.square("E2"))
    screen.button("Release").click()
    expect(sam.cue).to_contain_text("Exploring")
    with sam.command():
        sam.button("Open or shut the door at F2").tap()

    screen.button("Move party").click()
    screen.page.mouse.click(*screen.square("G5"))
    expect(sam.creature("merc")).to_be_visible()
    expect(screen.log).to_contain_text("Vega sees Merc, and stops.")
    assert places(screen)["vega"] != "G5"

    screen.type("gm: start-combat", "gm: damage merc 200", "gm: end-combat")
    expect(sam.outcome).to_contain_text("Victory")
    with sam.command():
        sam.tap_square("H1")
    expect(sam.outcome).to_be_hidden()
    assert places(screen)["vega"] == "H1"
