"""With no fight on, a player rolls from the sheet, and the GM lets time pass."""

import json

import pytest
from playwright.sync_api import expect

from omnitable.files.encounters.finding import bundled_encounter

pytestmark = pytest.mark.usefixtures("shared_table")


def test_a_check_from_the_sheet_and_a_round_that_passes(screen):
    demo = bundled_encounter("polyhedron", "demo")
    screen.open(json.dumps({**demo, "start": "exploring"}), "demo.json")
    phone = screen.seat("Sam", "dana")
    phone.page.get_by_role("button", name="Sheet", exact=True).tap()
    checks = phone.page.get_by_role("region", name="Roll a check")
    checks.get_by_role("button", name="Xenology").tap()
    expect(checks.get_by_role("status")).to_contain_text("Xenology")
    expect(checks.get_by_role("status")).to_be_in_viewport()
    expect(screen.log).to_contain_text("Xenology")

    screen.type("gm: label dana Tipsy rounds=1")
    expect(phone.page.get_by_role("article", name="Sheet")).to_contain_text("for 1 more round")
    screen.page.get_by_role("button", name="GM", exact=True).click()
    screen.button("Let a round pass").click()
    expect(phone.page.get_by_role("article", name="Sheet")).not_to_contain_text("Tipsy")
