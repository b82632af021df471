"""A player hacks a lock, opens a crate and shoots a tank, and the GM reads their own notes."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")

LAB = '''
name = "The Lab"
rules = "supplement"
start = "exploring"
order = ["vega", "merc"]
note = "The merc is bluffing, and runs if the tank goes up."
pins = [{ at = "B4", text = "A draught comes from here." }]

map.grid = """
....#.....
....+.....
....#.....
....#..1..
"""

weapons.gun = { name = "Gun", damage = "1d2+9", type = "piercing", range = [50, 150] }
combatants.vega = { name = "Vega", team = "squad", at = "A1", hp = 40, weapons = ["gun"] }
combatants.merc = { name = "Merc", team = "mercs", at = "J2", hp = 40, note = "Wants out." }

objects.vault = { name = "Lab door", door = "E2", action = "Hack", check = "decryption dc=1" }
objects.crate = { at = "C4", action = "Open", loot = { credits = 500 }, note = "Under a tarp." }
objects.tank = { name = "Fuel tank", at = "H2", health = 8 }
objects.mine = { at = "G4", hidden = true }
'''


def thing(screen, id):
    return screen.stage.locator(f"[data-object='{id}']")


def test_objects_are_used_from_a_phone_and_kept_by_the_gm(screen):
    screen.open(LAB)
    sam = screen.seat("Sam", "vega")
    expect(screen.page.get_by_role("note")).to_contain_text("The merc is bluffing")
    expect(thing(screen, "mine")).to_be_visible()
    expect(thing(sam, "crate")).to_be_visible()
    expect(thing(sam, "mine").or_(sam.page.get_by_role("note"))).to_have_count(0)

    thing(sam, "crate").tap()
    expect(sam.dialog).to_contain_text("Vega walks up to it.")
    sam.button("Open").tap()
    expect(screen.log).to_contain_text("The party’s stash gains 500 credits.")
    expect(thing(sam, "crate")).to_have_accessible_name("Crate, used")

    thing(sam, "vault").tap()
    expect(sam.dialog).to_contain_text("rolls Decryption")
    sam.button("Hack").tap()
    expect(screen.log).to_contain_text("Vega unlocks Lab door.")
    with sam.command():
        sam.button("Open or shut the door at E2").tap()

    screen.button("Pin at B4").click()
    expect(screen.dialog).to_contain_text("A draught comes from here.")
    thing(screen, "crate").click()
    expect(screen.dialog).to_contain_text("Under a tarp.")
    assert screen.barriers() == []
    screen.button("Reset").click()
    expect(thing(sam, "crate")).to_have_accessible_name("Crate")

    screen.tab("GM")
    screen.button("Add an object").click()
    screen.dialog.get_by_label("Name").fill("Alarm switch")
    screen.dialog.get_by_label("Check").select_option("athletics")
    screen.button("Choose its square").click()
    with screen.command():
        screen.page.mouse.click(*screen.square("F4"))
    assert screen.view()["objects"]["alarm-switch"]["check"] == "athletics dc=12"

    screen.tab("Story")
    screen.type("gm: move vega F2", "gm: start-combat")
    sam.action("Gun").first.tap()
    sam.page.get_by_role("group", name="Targets").get_by_text("Fuel tank").tap()
    expect(sam.page.get_by_role("group", name="Odds")).to_contain_text("%")
    sam.button("Confirm").tap()
    expect(screen.log).to_contain_text("Fuel tank with Gun")
