"""What is particular to a game is drawn from what its ruleset describes."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")

DUEL = """
rules = "legends"
order = ["vega", "merc"]
weapons.rifle = { kind = "assault-rifle", damage = "3D", range = 50 }
combatants.vega = { team = "squad", dexterity = "3D", hp = 30, weapons = ["rifle"] }
combatants.merc = { team = "mercs", hp = 30 }
"""

TEAMS = """
rules = "ute"
order = ["squad", "raiders"]
map.grid = "......"
combatants.ash = { team = "squad", at = "A1" }
combatants.bo = { team = "squad", at = "C1" }
combatants.raider = { team = "raiders", at = "F1" }
"""

ADEPT = '''
rules = "polyhedron"
order = ["ilara", "loki"]
map.grid = """
..........
..........
..........
"""
combatants.ilara = { template = "ilara", team = "squad", at = "A2" }
combatants.loki = { template = "loki-mech", team = "mechs", at = "J2" }
'''


def test_declared_actions_show_their_penalty_and_the_wild_die_stands_out(screen):
    screen.open(DUEL)
    screen.action("Declare actions").click()
    screen.actions.get_by_role("spinbutton", name="Actions").fill("3")
    screen.button("Confirm").click()
    expect(screen.gauge("Actions")).to_contain_text(re.compile("3/3.*−6"))

    screen.type("vega: attack merc dice=6,2,3,4,2,1,1")  # the last three are damage
    screen.log.locator("summary").filter(has_text="9 against 6").press("Enter")  # 6+2+3+4−6, 2D
    expect(screen.log.get_by_role("img", name="Wild Die: 6")).to_be_visible()
    expect(screen.log.get_by_role("img", name="4, rolled again")).to_be_visible()


def test_team_mates_act_in_any_order_each_with_a_budget(screen):
    screen.open(TEAMS)
    screen.creature("bo").click()
    screen.action("Sprint").click()
    expect(screen.gauge("Main")).to_contain_text("0/1")
    screen.actions.get_by_role("group", name="Who acts").get_by_label("Ash").click()
    expect(screen.gauge("Main")).to_contain_text("1/1")

    current = screen.page.get_by_label("Turn order").locator("[aria-current=true]")
    for team in ("Squad", "Raiders"):
        with screen.command():
            screen.action("End turn").click()
        expect(current).to_contain_text(team)


def test_an_area_is_previewed_and_one_that_lasts_stays_on_the_map(screen):
    screen.open(ADEPT)
    screen.actions.get_by_role("button", name="Singularity").click()
    screen.page.mouse.move(*screen.square("F2"))
    expect(screen.stage.locator("[data-preview=area]")).to_be_visible()
    screen.page.mouse.click(*screen.square("F2"))

    zone = screen.stage.get_by_role("img", name="Singularity").bounding_box()
    (left, _), (right, _) = screen.square("E2"), screen.square("G2")
    side = (right - left) / 2
    assert left - side < zone["x"] < left < right < zone["x"] + zone["width"] < right + side
