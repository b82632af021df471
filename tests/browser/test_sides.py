"""The GM starts a fight in a scene that was being explored, and says who takes part."""

import re

import pytest
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")

WATCHED_YARD = f"""start = "exploring"
{YARD}
[combatants.lookout]
name = "Lookout"
team = "mercs"
at = "J1"
vitals = 20
hidden = true
"""


def test_an_ambush_ends_in_surrender(screen):
    screen.open(WATCHED_YARD)
    phone = screen.seat("Ana", "vega")

    screen.stage.get_by_role("button", name="Bystander").click()
    screen.actions.get_by_label("Name").fill("Dock worker")
    with screen.command():
        screen.page.mouse.click(*screen.square("C3"))
    expect(phone.creature("dock-worker")).to_have_accessible_name(re.compile("Neutral$"))

    screen.button("Start a fight").click()
    expect(screen.dialog.get_by_label("Lookout")).to_be_checked()
    screen.dialog.get_by_role("button", name="Mercs").click()
    with screen.command():
        screen.button("Start").click()
    assert screen.view()["order"] == ["vega", "merc"]
    expect(screen.creature("lookout")).to_have_accessible_name(re.compile("Left out"))

    phone.tab("Sheet")
    phone.button("Surrender").tap()
    phone.button("Give up").tap()
    expect(screen.outcome).to_contain_text("Defeat")
    screen.creature("vega").click()
    with screen.command():
        screen.button("Engage").click()

    screen.creature("merc").click()
    with screen.command():
        screen.button("Surrender").click()
    expect(phone.outcome).to_contain_text("have surrendered")
    with screen.command():
        screen.button("End the fight").click()
    expect(screen.creature("merc")).to_have_accessible_name(re.compile("Surrendered$"))
    assert "Lookout" not in phone.page.content()
