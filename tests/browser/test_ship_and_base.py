"""A GM and two phones play from an empty campaign to a ship, a base, and back to each."""

import re

from browser.screen import PHONE, Screen
from playwright.sync_api import expect

SHIP, BASE, DANA = "The Kestrel", "Relay Station", "Dana Okafor"
STATION = f'''
name = "{BASE}"
briefing = "Nobody answers the door."
rules = "polyhedron"
start = "exploring"
fog = true
entry = ["A1", "A3"]

map.grid = """
.....#......
.....+......
.....#......
.....#####.#
.....#......
"""

combatants.guard = {{ name = "Guard", team = "mercs", at = "G5", hp = 60, credits = 120 }}
'''


def test_an_evening_of_talk_exploring_and_a_fight(screen, table, new_page):
    gm = screen
    sam, kim = invite(gm, new_page, "Sam", "Kim")
    pick_a_character(sam, DANA)
    build_a_character(kim, "Vega")
    add_the_scenes(gm)

    go_to(gm, SHIP)
    expect(sam.stage).to_contain_text("The drive hums.")
    say(sam, "Who owns that station?")
    kim.tab("Story")
    expect(kim.page.get_by_text("Who owns that station?").first).to_be_visible()
    assert BASE not in kim.page.content()

    go_to(gm, BASE)
    for phone in (sam, kim):
        phone.tab("Actions")
    walk(sam, "E2")
    with sam.command():
        sam.button("Open or shut the door at F2").tap()
    walk(sam, "K3")
    expect(sam.creature("guard")).to_have_count(0)
    walk(sam, "K5")
    expect(gm.log).to_contain_text(f"{DANA} sees Guard, and stops.")
    expect(kim.creature("guard")).to_be_visible()

    with gm.command():
        gm.button("Start a fight").click()
    expect(kim.cue).not_to_contain_text("Exploring")
    while (active := gm.view()["active"][0]) in ("vega", "guard"):  # initiative falls as it will
        gm.type(f"{active}: end")
    sam.action("M-3 Predator").tap()
    sam.creature("guard").tap()
    with sam.command():
        sam.button("Confirm").tap()
    expect(gm.log).to_contain_text("M-3 Predator")
    gm.creature("guard").click()
    with gm.command():
        gm.button("Surrender").click()
    with gm.command():
        gm.button("End the fight").click()
    expect(sam.outcome).to_contain_text("have surrendered")

    table.kill()
    expect(sam.cue).to_contain_text("Offline")
    table.start()
    kim.page.reload()
    expect(sam.cue).to_contain_text("Exploring")
    share_the_loot(sam, kim)
    as_left = the_base(gm)
    assert as_left["door"] == "/"
    assert "surrendered" in as_left["guard"]["statuses"]

    go_to(gm, SHIP)
    kim.tab("Actions")
    expect(kim.stage).to_contain_text("The drive hums.")
    go_to(gm, BASE)
    assert the_base(gm) == as_left
    sam.tab("Actions")
    walk(sam, "K5")
    expect(sam.creature("guard")).to_have_accessible_name(re.compile("Surrendered$"))


def invite(gm, new_page, *names):
    gm.page.goto(gm.table.link)
    gm.button("New campaign").click()
    gm.page.get_by_label("Name of the campaign").fill("Tuesday nights")
    gm.page.get_by_role("radio", name="Polyhedron").check()
    gm.button("Start the campaign").click()
    gm.button("Invite the players").click()
    phones = []
    for name in names:
        gm.page.get_by_label("Player’s name").fill(name)
        gm.button("Add a seat").click()
        phones.append(Screen(new_page(**PHONE), gm.table))
        phones[-1].page.goto(gm.link_for(name))
    gm.button("Close").click()
    return phones


def build_a_character(phone, name):
    phone.button("Build a character").tap()
    phone.page.get_by_role("textbox", name="Name").fill(name)
    phone.page.keyboard.press("Enter")
    phone.button("Finish it for me").tap()
    phone.button("Ready to fight").tap()
    phone.tab("Party")
    expect(member(phone, name)).to_be_visible()


def pick_a_character(phone, name):
    phone.button("Pick a character").tap()
    phone.dialog.get_by_role("listitem", name=name).get_by_role("button").tap()
    expect(phone.dialog).to_have_count(0)
    phone.tab("Party")
    expect(member(phone, name)).to_be_visible()


def add_the_scenes(gm):
    gm.button("Add a scene").click()
    gm.page.get_by_label("Name of the scene").fill(SHIP)
    gm.page.get_by_label("A few words").fill("The drive hums.")
    gm.button("Add the scene").click()
    expect(gm.dialog).to_have_count(0)
    gm.button("Add a scene").click()
    gm.choose_file(STATION)
    expect(gm.page.get_by_role("listitem", name=BASE)).to_contain_text("Not entered")


def go_to(gm, scene):
    gm.page.get_by_role("button", name=re.compile("^(First|Next) scene$")).first.click()
    gm.dialog.get_by_role("listitem", name=scene).get_by_role("button", name="Go there").click()
    expect(gm.dialog).to_have_count(0)
    expect(gm.page.locator("main > header")).to_contain_text(scene)


def say(phone, words):
    phone.tab("Story")
    phone.page.get_by_role("textbox", name="Message").fill(words)
    phone.button("Send the message").tap()


def walk(phone, square):
    with phone.command():
        phone.tap_square(square)


def member(screen, name):
    return screen.page.get_by_role("region", name="The party").get_by_role("listitem", name=name)


def share_the_loot(finder, other):
    finder.tab("Party")
    finder.button("Loot the fallen").tap()
    finder.dialog.get_by_role("button", name="Take all to the stash").tap()
    other.tab("Party")
    other.page.get_by_role("navigation", name="The party’s pages").get_by_text("Stash").tap()
    other.page.get_by_role("spinbutton", name="Credits").fill("45")
    other.button("Take").tap()
    expect(other.page.get_by_role("region", name="The stash")).to_contain_text("Credits 75")


def the_base(gm):
    view = gm.view()
    explored = [row.replace(".", "-") for row in view["map"]["fog"]]
    guard = {key: view["combatants"]["guard"][key] for key in ("at", "statuses", "values")}
    return {"door": view["map"]["rows"][1][5], "explored": explored, "guard": guard}
