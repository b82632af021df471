"""What a player needs is in sight on a phone, with no scrolling."""

import json

import pytest
from playwright.sync_api import expect

from omnitable.files.encounters.finding import bundled_encounter

pytestmark = pytest.mark.usefixtures("shared_table")


def start(screen, game, *first):
    demo = bundled_encounter(game, "demo")
    order = list(dict.fromkeys([*first, *demo["combatants"]]))
    screen.open(json.dumps({**demo, "order": order}), "demo.json")


def test_supplies_on_a_turn_and_the_way_to_pass_a_reaction(screen):
    start(screen, "action-points", "okoro", "trooper-1")
    phone = screen.seat("Sam", "okoro")
    expect(phone.gauge("Medi-Gel")).to_be_in_viewport(ratio=1)

    phone.page.set_viewport_size({"width": 360, "height": 640})
    screen.type("okoro: ready shots=1", "okoro: end", "trooper-1: peek")
    expect(phone.button("Pass")).to_be_in_viewport(ratio=1)
    expect(phone.stage.locator(".latest")).to_have_css("clip-path", "none")


def test_the_log_while_waiting_and_the_map_when_there_is_a_fight_again(screen):
    start(screen, "legends", "castis")
    phone = screen.seat("Sam", "reyes")
    expect(phone.action("Quick Draw")).to_be_in_viewport()
    expect(phone.log.get_by_role("listitem").last).to_be_in_viewport()
    screen.type("castis: end")
    expect(phone.action("Declare actions")).to_be_in_viewport(ratio=1)

    screen.type("gm: end-combat")
    expect(phone.cue).to_contain_text("Exploring")
    expect(phone.creature("reyes")).to_be_visible()
    phone.tab("Party")
    expect(phone.creature("reyes")).to_be_hidden()
    screen.button("Down time").click()
    with screen.command():
        screen.dialog.get_by_role("button", name="Confirm").click()
    screen.type("gm: undo", "gm: undo")
    expect(phone.creature("reyes")).to_be_visible()


def test_the_choices_that_a_rest_and_a_level_bring(screen):
    start(screen, "polyhedron")
    phone = screen.seat("Sam", "dana")
    screen.type("gm: set dana hp 10", "gm: end-combat")
    expect(phone.action("Spend a Hit Die")).to_be_hidden()
    screen.outcome.get_by_role("button", name="Short rest").click()
    expect(phone.action("Spend a Hit Die")).to_be_in_viewport()

    screen.outcome.get_by_role("button", name="Level up").click()
    screen.button("Grant it").click()
    phone.page.get_by_role("link", name="Pick what is new").tap()
    increase = phone.page.get_by_role("radiogroup", name="Level 4 increase").first
    expect(increase).to_be_in_viewport(ratio=1)
