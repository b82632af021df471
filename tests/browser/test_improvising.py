"""The GM answers "I shoot the fuel line" from the map."""

import re

import pytest
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")


def test_the_gm_improvises_on_the_map(screen):
    screen.open(YARD)
    page, mouse, actions = screen.page, screen.page.mouse, screen.actions
    vega, merc = screen.creature("vega"), screen.creature("merc")

    screen.tab("GM")
    screen.button("Make up an enemy").click()
    screen.dialog.get_by_label("Name").fill("Fuel Mech")
    screen.dialog.get_by_label("Vitals").fill("30")
    screen.button("Choose its square").click()
    expect(actions).to_contain_text("Add Fuel Mech")
    with screen.command():
        mouse.click(*screen.square("I3"))
    mech = screen.creature("fuel-mech")

    screen.stage.get_by_role("button", name="Blast").click()
    actions.get_by_label("Dice").fill("12")
    mouse.move(*screen.square("I2"))
    expect(screen.tip).to_contain_text("Catches Merc and Fuel Mech")
    with screen.command():
        mouse.click(*screen.square("I2"))
    expect(mech).to_have_accessible_name(re.compile("Vitals 18 of 30"))

    vega.click(modifiers=["Shift"])
    merc.click()
    actions.get_by_label("Do", exact=True).select_option("Label")
    actions.get_by_label("Words").fill('Soaked in "fuel" #2')
    with screen.command():
        screen.button("Confirm").click()
    for each in (vega, merc):
        expect(each).to_have_accessible_name(re.compile('Soaked in "fuel" #2$'))
    merc.click()
    with screen.command():
        screen.button('Clear Soaked in "fuel" #2').click()

    screen.stage.get_by_role("button", name="Paint").click()
    mouse.click(*screen.square("E3"))
    with screen.command():
        mouse.click(*screen.square("D2"))
    view = screen.view()
    assert view["map"]["rows"] == ["..........", "...##.2...", "...##....."]
    assert view["combatants"]["merc"]["badges"] == []
    assert page.get_by_role("alert").count() == 0
