"""A tour of every page and main dialog, at each stop of which axe must find nothing serious."""

import io

import pytest
from browser.axe import serious
from browser.bench import Bench
from browser.editor import Editor
from browser.yard import YARD
from PIL import Image
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")


class Tour:
    """It goes on after a finding, so that one run lists them all."""

    def __init__(self):
        self.findings = []

    def stop(self, name, sight):
        """Once `sight` is on its page."""
        expect(sight.first).to_be_visible(timeout=60_000)
        self.findings += [f"{name}: {each}" for each in serious(sight.page)]

    def dialog(self, screen, button, sight="h2"):
        screen.page.get_by_role("button", name=button).first.click()
        self.stop(button, screen.dialog.locator(sight))
        screen.page.keyboard.press("Escape")
        expect(screen.dialog).to_have_count(0)

    def tabs(self, screen, navigation):
        tabs = screen.page.get_by_role("navigation", name=navigation).get_by_role("button")
        for tab in tabs.all():
            tab.click()
            self.stop(tab.inner_text(), tab)


def choose_a_picture(screen, button):
    Image.new("RGB", (200, 100), "grey").save(picture := io.BytesIO(), "PNG")
    with screen.page.expect_file_chooser() as chooser:
        screen.button(button).click()
    chooser.value.set_files(
        {"name": "Plan.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    )


@pytest.fixture
def tour(page):
    tour = Tour()
    yield tour
    assert not tour.findings, "\n".join(tour.findings)


def test_the_check_can_fail(page):
    page.set_content("<html lang=en><title>Page</title><button></button>")
    assert [each.partition(":")[0] for each in serious(page)] == ["button-name"]


def test_home_and_the_editor(tour, screen, page):
    page.goto(screen.table.origin)
    tour.stop("No key", page.get_by_role("heading"))
    screen.open(YARD)
    page.goto(screen.table.link)
    tour.dialog(screen, "New encounter")
    tour.dialog(screen, "Rename")
    page.locator("[data-encounter='ute/demo']").get_by_role("button", name="Edit a copy").click()
    editor = Editor(screen)
    page.get_by_role("region", name="Raiders").get_by_role("button", name="Varren").click()
    tour.dialog(screen, "Edit sheet", "input")
    tour.tabs(screen, "Panels")

    editor.tab("Map")
    choose_a_picture(screen, "Import a map")
    tour.stop("Fitting a grid", screen.dialog)
    page.keyboard.press("Escape")
    editor.home()
    tour.stop("Home", page.get_by_role("region", name="Your missions").get_by_role("article"))


def test_characters_and_the_compendium(tour, screen, page):
    bench = Bench(screen)
    bench.create("Polyhedron", "Random")
    tour.stop("The builder", bench.sheet)
    for step in ("Abilities", "Exploits"):
        bench.step(step)
        tour.stop(step, bench.choices)
    bench.sheet.get_by_role("link").first.click()
    tour.stop("A peek at an entry", screen.dialog.get_by_role("link", name="Open the compendium"))
    screen.button("Close").click()
    tour.dialog(screen, "Join a fight")
    page.get_by_role("link", name="All characters").click()
    tour.stop("The roster", page.get_by_role("button", name="More for"))
    page.goto(screen.table.link)
    page.locator("[data-encounter='polyhedron/demo']").get_by_role("button", name="Play on").click()
    tour.stop("Who goes?", screen.dialog)
    page.goto(f"{screen.table.link}&compendium=ute&entry=enemies/varren")
    tour.stop("The compendium", page.get_by_role("article", name="Varren"))


def test_homebrew(tour, screen, page):
    page.goto(screen.table.link)
    page.get_by_role("link", name="Homebrew").click()
    tour.stop("Packs", screen.button("Create pack"))
    screen.button("Create pack").click()
    tour.stop("A pack", screen.button("Import a spreadsheet"))
    for button in ("Import a spreadsheet", "About this pack"):
        tour.dialog(screen, button)
    screen.button("Copy or replace").click()
    tour.stop("Copying", copies := screen.dialog.get_by_role("link", name="Copy "))
    copies.first.click()
    tour.stop("An entry", page.get_by_role("article", name="Preview").get_by_role("heading"))


def test_the_gms_screen(tour, screen, page):
    screen.open(YARD)
    screen.type("vega: attack merc dice=17,3,5")
    tour.dialog(screen, "Export the story")
    screen.creature("merc").click()
    tour.tabs(screen, "Panels")
    screen.tab("GM")
    for button in ("Rulings", "Add a creature", "Characters"):
        tour.dialog(screen, button)
    screen.seat("Sam", "vega")
    tour.dialog(screen, "Players", "img")
    screen.button("Sound").click()
    tour.stop("Sound", screen.button("Add a sound"))
    page.keyboard.press("Escape")

    page.evaluate("localStorage.setItem('omnitable-fights', 20)")
    screen.button("How hard is this fight?").last.click()
    tour.stop("The simulator", screen.dialog.get_by_text("Played 20 fights."))
    screen.button("A typical fight").click()
    tour.stop("A replay", page.get_by_role("dialog", name="A typical fight").get_by_role("slider"))
    for left in (1, 0):
        screen.button("Close").first.click()
        expect(screen.dialog).to_have_count(left)

    screen.action("Fire Old Rifle").click()
    screen.creature("merc").hover()
    tour.stop("Aiming", screen.tip.locator("[data-odds=hit]"))
    page.keyboard.press("o")
    tour.stop("Odds", screen.dialog.locator("[aria-label=rect] rect"))
    screen.button("Close").click()

    screen.type("gm: end-combat")
    tour.dialog(screen, "Next scene", "article")
    screen.tab("Party")
    for button in ("Call a check", "Give loot", "Level up"):
        tour.dialog(screen, button)
    tour.tabs(screen, "The party’s pages")
    choose_a_picture(screen, "Add a picture")
    tour.stop("Handouts", screen.button("Look at Plan").locator("img"))
    tour.dialog(screen, "Look at Plan", "img")


def test_a_players_phone_and_the_television(tour, screen):
    screen.open(YARD)
    phone = screen.seat("Sam", "vega")
    phone.action("Fire Old Rifle").tap()
    phone.actions.get_by_role("button", name="Merc").tap()
    tour.stop("Confirming", phone.button("Confirm"))
    with phone.command():
        phone.button("Confirm").tap()
    screen.type("vega: ready shots=1", "vega: end", "merc: move H3")
    tour.stop("A reaction", phone.question)
    screen.type("vega: pass")
    tour.tabs(phone, "Panels")
    phone.button("Sound").tap()
    tour.stop("A player’s sound", phone.page.get_by_role("switch", name="Chime for my turn"))
    television = screen.television()
    screen.ask("/chat", {"text": "The *gate* gives way.", "voice": "narrator"})
    tour.stop("The television", television.page.get_by_role("figure", name="Narration"))

    newcomer = screen.seat("Alex")
    tour.stop("An empty seat", newcomer.button("Build a character"))
    newcomer.button("Build a character").tap()
    tour.stop("The builder on a phone", Bench(newcomer).choices)
