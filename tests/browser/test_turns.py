"""Taking a turn: with a mouse, a keyboard or a finger, and with or without a map."""

import re

import pytest
from browser.screen import Screen
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")


def test_a_move_and_an_attack_are_two_clicks_each_and_hovering_shows_what_they_meet(screen):
    screen.open(YARD)
    screen.action("Hustle").click()
    screen.page.mouse.move(*screen.square("C2"))
    expect(screen.tip).to_have_text("C2 6 AP")
    expect(screen.stage.locator("[data-preview=path]")).to_be_attached()
    screen.page.mouse.move(*screen.square("J1"))
    expect(screen.tip).to_contain_text("27 AP")  # 9 m, and Vega has only 20
    screen.page.mouse.click(*screen.square("C2"))
    expect(screen.creature("vega")).to_have_accessible_name(re.compile("at C2"))
    expect(screen.gauge("AP")).to_contain_text("14/20")

    screen.action("Fire Old Rifle").click()
    expect(screen.creature("merc")).to_have_attribute("data-target", "legal")
    screen.creature("merc").hover()
    expect(screen.tip).to_contain_text(re.compile(r"Defence\s+18.*Moderate cover\s+\+8"))
    expect(screen.stage.locator("[data-preview=line]")).to_be_attached()
    screen.creature("merc").click()
    expect(screen.log).to_contain_text(re.compile(r"Merc with Old Rifle.*against 18"))
    expect(screen.gauge("AP")).to_contain_text("11/20")
    expect(screen.gauge("Ammo")).to_contain_text("5/6")


def test_a_closed_action_says_why_and_backing_out_spends_nothing(screen):
    screen.open(YARD)
    screen.action("Reload").hover()
    expect(screen.action("Reload")).to_be_disabled()
    expect(screen.tip).to_contain_text("Old Rifle is full.")

    before = screen.view()
    screen.action("Fire Old Rifle").click()
    screen.creature("merc").hover()
    expect(screen.tip).to_contain_text("3 AP")
    screen.button("Cancel").click()
    expect(screen.stage.locator("[data-target]")).to_have_count(0)
    assert screen.view() == before


def test_a_reaction_is_a_question_that_outlives_the_server(screen, table):
    screen.open(YARD)
    screen.type("vega: ready shots=1", "vega: end", "merc: move H3")
    expect(screen.question).to_contain_text("Does Vega react?")

    table.kill()
    table.start()
    screen.page.reload()
    screen.question.get_by_role("button", name="Fire at Merc").click()
    expect(screen.log).to_contain_text(re.compile("Vega .* Merc with Old Rifle.*Merc .* to H3"))


def test_dice_rolled_by_hand_are_asked_for_and_shown_in_the_working(screen):
    screen.open(YARD)
    screen.tab("GM")
    with screen.command():
        screen.page.get_by_role("switch", name="Ask for dice rolled by hand").click()
    screen.action("Fire Old Rifle").click()
    screen.creature("merc").click()
    for dice, faces in {"1d20": ["17"], "2d6": ["3", "5"]}.items():
        expect(screen.question).to_contain_text(dice)
        for number, face in enumerate(faces, 1):
            screen.question.get_by_label(f"Die {number}").fill(face)
        screen.button("Use these dice").click()

    entry = screen.log.get_by_role("listitem").filter(has_text="for 8 (19 against 18)")
    entry.locator("summary").press("Enter")
    expect(entry.get_by_role("img", name=re.compile(r"^d\d"))).to_contain_text(
        ["d20: 17", "d6: 3", "d6: 5"]
    )
    for line in ("Perception +2", "Moderate cover +8", "Shields 5 → 0", "Vitals 40 → 37"):
        expect(entry).to_contain_text(line)


def test_the_keyboard_alone_moves_and_attacks(screen):
    screen.open(YARD)
    keyboard = screen.page.keyboard

    def tab_to(button):
        for _ in range(60):
            if button.evaluate("button => button === document.activeElement"):
                return
            keyboard.press("Tab")
        raise AssertionError("Tab never reaches it.")

    tab_to(screen.action("Hustle"))
    with screen.command():
        for key in ("Enter", "ArrowRight", "ArrowRight", "Enter"):
            keyboard.press(key)
    expect(screen.creature("vega")).to_have_accessible_name(re.compile("at C2"))

    expect(screen.action("Fire Old Rifle")).to_be_focused()
    keyboard.press("Enter")
    expect(screen.creature("merc")).to_be_focused()
    with screen.command():
        keyboard.press("Enter")
    expect(screen.gauge("Ammo")).to_contain_text("5/6")
    keyboard.press("Control+z")
    expect(screen.gauge("Ammo")).to_contain_text("6/6")


def test_on_a_phone_one_tap_previews_and_a_second_confirms(browser, table):
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as phone:
        screen = Screen(phone.new_page(), table)
        screen.open(YARD)
        screen.action("Fire Old Rifle").tap()
        screen.creature("merc").tap()
        expect(screen.button("Confirm")).to_be_visible()
        expect(screen.gauge("AP")).to_contain_text("20/20")
        screen.creature("merc").tap()
        expect(screen.gauge("AP")).to_contain_text("17/20")
        assert not screen.scrolls()


def test_with_no_map_range_and_cover_are_chosen_for_the_attack(screen):
    screen.open(re.sub(r'\[map\].*?""".*?"""|at = "\w+"', "", YARD, flags=re.DOTALL))
    expect(screen.stage.get_by_role("group", name="Roster")).to_be_visible()
    screen.action("Fire Old Rifle").click()
    screen.actions.get_by_label("Range").fill("30")
    screen.actions.get_by_label("Cover").select_option(label="Superior cover")
    screen.creature("merc").click()
    expect(screen.log).to_contain_text("against 22")

    merc, blank = screen.creature("merc"), screen.actions.get_by_label
    expect(merc).to_contain_text("30 m · Superior cover")
    screen.action("Hustle").click()
    blank("Distance").fill("2")
    blank("Direction").select_option(label="Away from Merc")
    screen.button("Confirm").click()
    expect(merc).to_contain_text("32 m")

    screen.action("Fire Old Rifle").click()
    merc.hover()
    expect(blank("Range")).to_have_attribute("placeholder", "32")
    expect(blank("Cover").locator(":checked")).to_have_text("Superior cover")
    with screen.command():
        merc.click()
    expect(merc).to_contain_text("32 m")  # the 30 of the last shot was not sent again

    screen.tab("GM")
    screen.button("Distance and cover").click()
    merc.click()
    blank("Range").fill("7")
    screen.button("Confirm").click()
    expect(merc).to_contain_text("7 m")


def test_shots_are_drawn_unless_motion_is_reduced(screen):
    screen.open(YARD)
    shots = screen.stage.locator("[data-shot]")
    screen.type("vega: attack merc shots=2")
    expect(shots).to_have_count(2)

    screen.page.emulate_media(reduced_motion="reduce")
    screen.type("vega: attack merc", "vega: move C2")
    expect(shots).to_have_count(0)
    assert screen.page.evaluate("document.getAnimations().length") == 0
