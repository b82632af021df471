"""What is typed is kept, through a gift, a gap in the signal, a second writer and a closed tab."""

import pytest
from browser.bench import Bench
from browser.editor import Editor
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")


def open_dana(screen):
    """Sam's phone in the builder, and the address of that page."""
    screen.start("polyhedron/demo", "By description")
    phone = screen.seat("Sam", "dana")
    screen.type("gm: end-combat")
    screen.ask("/levels", {"who": ["dana"]})
    phone.page.get_by_role("link", name="Pick what is new").first.click()
    Bench(phone).choices.wait_for()
    return phone, phone.page.url


def status(page):
    return page.locator("header").get_by_role("status")


def test_an_edit_made_offline_outlives_a_gift_and_a_closed_tab(screen):
    phone, address = open_dana(screen)
    bench, device = Bench(phone), phone.page.context
    bench.step("Equipment")
    device.set_offline(True)
    screen.ask("/loot", {"who": ["dana"], "credits": 100, "belongings": ["A keycard"]})
    bench.option("Belongings").fill("A photograph")
    expect(status(phone.page)).to_have_text("Offline: not saved yet")
    bench.option("Belongings").fill("A photograph, A hat")
    phone.page.close()

    device.set_offline(False)
    page = device.new_page()
    page.goto(address)
    belongings = page.locator("[data-figure=belongings]").first
    expect(belongings).to_contain_text("A keycard, A photograph, A hat")
    expect(status(page)).to_have_text("Saved")
    expect(page.locator("[data-figure=credits]").first).to_contain_text("1,000")


def test_the_gm_and_a_player_write_in_one_characters_notes(screen):
    phone, address = open_dana(screen)
    screen.page.goto(address)
    benches = Bench(screen), Bench(phone)
    for bench in benches:
        bench.step("Notes")
    gms, players = (bench.option("Notes") for bench in benches)
    gms.fill("Born on Omega.")
    expect(players).to_have_value("Born on Omega.")

    phone.page.context.set_offline(True)
    players.fill("Born poor on Omega.")
    gms.fill("Born on Omega. Wanted by C-Sec.")
    expect(status(screen.page)).to_have_text("Saved")
    phone.page.context.set_offline(False)
    for notes in (gms, players):
        expect(notes).to_have_value("Born poor on Omega. Wanted by C-Sec.")


def test_a_half_written_note_outlives_a_closed_tab(screen):
    screen.start("action-points/demo", "By description")
    address, device = screen.page.url, screen.page.context

    def open_notes(page):
        page.get_by_role("navigation", name="Panels").get_by_text("Party").click()
        page.get_by_role("region", name="Party").get_by_role("button", name="Notes").click()

    open_notes(screen.page)
    screen.button("New note").click()
    screen.page.get_by_label("The note").fill("The code is 4471")
    screen.page.close()
    page = device.new_page()
    page.goto(address)
    open_notes(page)
    expect(page.get_by_label("The note")).to_have_value("The code is 4471")


def test_the_next_fight_asks_before_it_leaves_the_dying_and_when_nobody_is_left(screen):
    screen.start("ute/demo", "By description")
    screen.type("gm: damage kaius 99")
    screen.type(*(f"gm: status {id} dead" for id in ("reyes", "senna", "thessaly")))
    screen.type("gm: end-combat")
    screen.button("Next scene").click()
    expect(screen.dialog).to_contain_text("Kaius is dying, and would be left behind.")
    screen.button("Leave them behind").click()
    screen.dialog.get_by_role("button", name="By description").first.click()
    asking = screen.page.get_by_role("dialog", name="Who goes?")
    expect(asking).to_contain_text("Nobody is left of the party.")
    asking.get_by_role("button", name="Start with the ready-made squad").click()
    expect(screen.dialog).to_have_count(0)
    assert not screen.view()["fight"]["ended"]


def test_a_seats_name_that_was_being_typed_is_saved_after_a_reload(screen):
    screen.start("action-points/demo", "By description")
    screen.ask("/seats", {"name": "Sam"})
    screen.button("Players").click()
    screen.card("Sam").get_by_label("Name").fill("Samara")
    screen.page.reload()
    screen.button("Players").click()
    expect(screen.card("Samara")).to_be_visible()


def test_the_names_of_a_campaign_a_team_and_a_new_pack_outlive_a_reload(screen):
    page = screen.page
    screen.open(YARD.replace("The Yard", "The Old Yard"))
    page.get_by_role("link", name="Campaign home").click()
    page.get_by_role("link", name="All campaigns").click()
    screen.button("Rename The Old Yard").click()
    screen.dialog.get_by_label("Name").fill("Thursdays")
    page.reload()
    expect(screen.dialog.get_by_label("Name")).to_have_value("Thursdays")
    screen.button("Save").click()
    expect(page.get_by_role("link", name="Thursdays")).to_be_visible()

    editor = Editor(screen)
    editor.new("Action Points", "Typed teams")
    editor.saved()
    editor.tab("Creatures")
    page.get_by_label("Name of team 2").fill("C-Sec")
    page.reload()
    editor.tab("Creatures")
    expect(page.get_by_role("region", name="C-Sec")).to_be_visible()
    editor.saved()

    page.goto(f"{screen.table.link}&homebrew=")
    page.get_by_label("Game", exact=True).select_option("ute")
    page.get_by_label("Pack name").fill("Half typ")
    page.reload()
    expect(page.get_by_label("Pack name")).to_have_value("Half typ")
    expect(page.get_by_label("Game", exact=True)).to_have_value("ute")
