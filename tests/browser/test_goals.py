"""A goal's checklist on each screen, and the GM's hand on the waves and the verdict."""

import pytest
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")

RAID = f"""{YARD}
[combatants.boss]
name = "Warlord"
team = "pirates"
at = "J1"
vitals = 20
arrives = 3

[objects.console]
name = "Reactor console"
action = "Hack"
at = "A1"

[goal]
text = "Shut the reactor down."
use = ["console"]
defeat = ["boss"]
"""


def test_a_wave_starts_the_fight_again_and_the_gm_has_the_last_word(screen):
    screen.open(RAID)
    phone = screen.seat("Ana", "vega")
    goal = phone.page.get_by_role("region", name="The goal")
    expect(goal.get_by_role("listitem")).to_have_text(["Hack Reactor console"])
    ghost = screen.stage.get_by_role("img", name="Warlord, to arrive at J1: round 3")
    expect(ghost).to_be_visible()

    screen.type("gm: damage merc 500")
    expect(phone.outcome).to_contain_text("Victory")
    assert "Warlord" not in phone.page.content()
    with screen.command():
        screen.button("Bring them now").click()
    expect(goal).to_contain_text("Defeat Warlord")
    expect(phone.outcome).to_be_hidden()
    expect(ghost).to_be_hidden()

    screen.tab("GM")
    screen.button("Declare a winner").click()
    with screen.command():
        screen.button("Victory for Pirates").click()
    expect(phone.outcome).to_contain_text("on the GM’s word")
