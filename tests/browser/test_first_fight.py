"""The steps of docs/first-fight.md, as a newcomer takes them."""

import re
from pathlib import Path

from playwright.sync_api import expect

GUIDE = (Path(__file__).parents[2] / "docs/first-fight.md").read_text("utf-8")


def test_each_button_that_the_guide_names_is_there_and_does_what_it_says(screen, page):
    unmet = set(re.findall(r"\*\*(.+?)\*\*", GUIDE))

    def named(label):
        unmet.remove(label)
        return label

    page.emulate_media(reduced_motion="reduce")
    screen.start("action-points/demo", named("Play on the map"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Docking Bay 94")
    while (who := screen.view()["active"][0]) != "okoro":  # initiative is the dice's to decide
        screen.type(f"{who}: end")
    screen.type("gm: move trooper-1 H6")
    with screen.command():
        screen.button(named("Let the bot play the enemies")).click()

    screen.action("Fire M-8 Avenger").click()
    screen.creature("trooper-1").hover()
    expect(screen.tip).to_contain_text("Exact")
    with screen.command():
        screen.creature("trooper-1").click()
    shot = page.get_by_role("region", name=named("Story")).locator("details").last
    shot.locator(".opener").click()
    expect(shot).to_have_attribute("open", "")

    screen.action(named("Hustle")).click()
    with screen.command():
        page.mouse.click(*screen.square("D6"))
    assert screen.view()["combatants"]["okoro"]["at"] == "D6"

    screen.button(named("Suggest")).click()
    expect(screen.button(named("Play it"))).to_be_visible()
    page.keyboard.press("Escape")
    expect(screen.action(named("End turn"))).to_be_visible()
    expect(screen.button(named("How hard is this fight?"))).to_be_visible()
    with screen.command():
        screen.button(named("Undo")).click()
    assert screen.view()["combatants"]["okoro"]["at"] == "E6"
    assert not unmet
