"""A player walks into a trap that only the GM can see, and the GM works the triggers by hand."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")

HALL = '''
name = "The Hall"
rules = "supplement"
start = "exploring"

map.grid = """
..........
..........
......1...
..........
"""

combatants.vega = { name = "Vega", team = "squad", at = "A2", hp = 40 }
combatants.merc = { name = "Merc", team = "mercs", at = "J2", hp = 40 }
objects.tank = { name = "Fuel tank", at = "H2", health = 8 }
handouts.memo = { title = "A memo", text = "The code is <b>4471</b>.\\nBurn this." }

[[triggers]]
name = "Tripwire"
when = { enters = "C1:C4" }
do = ["gm: narrate A wire snaps against $who’s shin, and the wall spits fire.", "gm: damage $who 6"]

[[triggers]]
when = { destroyed = "tank" }
do = ["gm: blast H2 8 radius=2", "gm: show memo"]
'''


def test_a_trap_goes_off_for_all_to_see_and_the_gm_works_the_rest(screen):
    screen.open(HALL)
    sam, television = screen.seat("Sam", "vega"), screen.television()
    screen.tab("GM")
    wire = screen.page.get_by_role("article", name="Tripwire")
    expect(wire).to_contain_text("When someone enters C1–C4, narrate “A wire snaps")
    expect(screen.stage.locator("[data-trigger]")).to_have_count(1)
    expect(sam.stage.locator("[data-trigger]")).to_have_count(0)

    screen.ask("/commands", {"text": "vega: move F2"})
    for each in (sam, television):
        expect(each.page.get_by_role("figure", name="Narration")).to_contain_text("Vega’s shin")
    expect(wire.get_by_role("switch", name="Armed")).not_to_be_checked()
    assert screen.view()["combatants"]["vega"]["at"] == "C2"

    screen.page.get_by_role("article", name="Trigger 2").get_by_role("button", name="Fire").click()
    expect(sam.dialog).to_contain_text("The code is <b>4471</b>.")
    screen.type("gm: undo", "gm: undo")
    expect(sam.dialog.or_(sam.page.get_by_role("figure", name="Narration"))).to_have_count(0)

    with screen.command():
        wire.get_by_role("button", name="Fire").click()
        screen.stage.locator("[data-creature='merc']").click()
    expect(television.log).to_contain_text("Merc takes 6 damage")
    screen.tab("GM")
    screen.page.get_by_role("textbox", name="Narration").fill('Bay #3 = "dark"')
    screen.button("Narrate").click()
    expect(television.log).to_contain_text('Bay #3 = "dark"')
