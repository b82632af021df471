"""The GM prepares a scene while a player goes on in another, and then the party splits."""

import re

from playwright.sync_api import expect

MISSION = '''
name = "Cold Storage"
rules = "action-points"

[squad]
vega = { name = "Vega", vitals = 80 }
liara = { name = "Liara", vitals = 60 }

[scenes.ship]
name = "The ship"
start = "exploring"
entry = ["A1", "A2"]
map.grid = """
......
......
......
"""

[scenes.lab]
name = "The lab"
start = "exploring"
entry = ["A1", "A2"]
combatants.guard = { name = "Guard", team = "mercs", at = "G2", vitals = 40 }
map.grid = """
....#...
....+...
....#...
"""
'''


def test_the_gm_prepares_a_scene_unseen_and_sends_one_of_the_party_there(screen, shared_table):
    screen.open(MISSION)
    phone, table = screen.seat("Sam", "vega"), screen.page.url
    screen.page.goto(f"{table}&scene=lab")
    banner = screen.page.get_by_role("region", name="Only you see this")
    expect(banner).to_be_visible()
    screen.type("gm: hide guard")
    expect(screen.button("Undo")).to_have_attribute("title", re.compile("Guard.*The lab"))
    assert "lab" not in phone.page.locator("main").inner_text().lower()

    screen.type("gm: go lab who=liara")
    expect(screen.page).to_have_url(table)
    expect(screen.creature("liara")).to_be_visible()
    expect(phone.page.get_by_role("region", name="The table is elsewhere")).to_be_visible()
    expect(phone.creature("liara")).to_have_count(0)
    expect(phone.log).to_contain_text("Liara leaves.")

    screen.page.goto(f"{table}&scene=ship")
    expect(screen.button("Turn the table here")).to_be_visible()
    screen.button("Turn the table here").click()
    expect(phone.page.get_by_role("region", name="The table is elsewhere")).to_have_count(0)
    expect(screen.page).to_have_url(table)
