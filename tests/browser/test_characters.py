import re
import tomllib

import pytest
from browser.bench import Bench
from PIL import Image
from playwright.sync_api import expect


@pytest.fixture
def bench(screen):
    return Bench(screen)


def test_a_character_is_built_on_a_phone_levelled_exported_and_imported(bench, page, tmp_path):
    page.set_viewport_size({"width": 390, "height": 844})
    bench.create("Polyhedron")
    bench.type("Name", "Liara")
    bench.pick("Asari")
    bench.button("Next: Class").click()
    expect(bench.option("Adept")).to_contain_text("Hit points 1 → 11")
    bench.pick("Adept")
    bench.step("Theme")
    bench.choices.get_by_role("searchbox").fill("savant")
    bench.pick("Savant")
    bench.step("Abilities")
    for name, score in (("Dexterity", 14), ("Constitution", 13), ("Charisma", 15)):
        bench.choices.get_by_role("spinbutton", name=name).fill(str(score))
        page.keyboard.press("Enter")
    bench.step("Exploits")
    expect(bench.option("Heavy Hitter")).to_be_disabled()
    expect(bench.option("Heavy Hitter")).to_contain_text("you have 8")
    for _ in range(4):
        bench.button("Raise Level").click()
    bench.button("Finish it for me").click()
    expect(bench.button("Ready to fight")).to_be_visible()

    bench.button("Sheet").click()
    expect(bench.sheet).to_contain_text("Level 5 asari adept")
    expect(bench.figure("proficiency")).to_contain_text("+3")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    sheet, first = bench.sheet.inner_text(), page.url
    with page.expect_download() as download:
        bench.menu("Export as TOML")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    choices = tomllib.loads(file.read_text("utf-8"))
    assert (choices["level"], choices["theme"], choices["scores"]["cha"]) == (5, "savant", 15)

    bench.menu("Delete")
    with page.expect_file_chooser() as chooser:
        bench.button("Import").click()
    chooser.value.set_files(file)
    bench.button("Sheet").click()
    assert (bench.sheet.inner_text(), page.url != first) == (sheet, True)


def test_a_built_character_joins_the_demo_and_brings_in_a_new_level(bench, screen, page):
    bench.create("Polyhedron", "Random")
    bench.type("Name", "Jack")
    character = page.url
    screen.page.goto(screen.table.link)
    page.locator("[data-encounter='polyhedron/demo']").get_by_text("Play on the map").click()
    screen.dialog.get_by_role("checkbox", name="Jack").check()
    screen.button("Start").click()
    expect(screen.creature("jack")).to_be_visible()
    screen.type("gm: end-combat", "gm: set jack hp 5")
    before = screen.view()["combatants"]["jack"]["bars"][-1]["most"]

    page.goto(character)
    bench.button("Raise Level").click()
    bench.saved()
    most = int(re.findall(r"\d+", bench.figure("hp").inner_text())[0])
    bench.button("Join a fight").click()
    bench.button("Use the new sheet").click()
    expect(screen.log).to_contain_text("Jack has a new sheet.")
    assert most > before
    assert screen.view()["combatants"]["jack"]["values"]["hp"] == 5 + most - before


def test_a_figure_opens_to_its_sources_is_overridden_and_prints(bench, page):
    bench.create("Polyhedron")
    bench.pick("Krogan")
    bench.step("Class")
    bench.pick("Soldier")
    bench.figure("hp").get_by_role("button").click()
    sources = page.get_by_role("group", name="Sources of Hit points")
    expect(sources).to_contain_text(re.compile(r"Soldier.*\+20"))
    sources.get_by_text("GM's override").click()
    sources.get_by_role("spinbutton").fill("77")
    page.keyboard.press("Enter")
    expect(bench.figure("hp").get_by_role("button").first).to_have_text(re.compile(r"GM\s*77"))

    page.emulate_media(media="print")
    expect(bench.sheet).to_be_hidden()
    for words in ("77*", "* Set by the GM.", "Regeneration", "Still to choose"):
        expect(page.locator("[data-printout]")).to_contain_text(words, use_inner_text=False)
    expect(page.locator("[data-printout]")).to_be_visible()


def test_dropped_choices_are_listed_and_can_be_taken_back(bench, page):
    bench.create("Polyhedron")
    bench.step("Class")
    bench.option("Adept").press("Enter")
    bench.step("Skills")
    bench.pick("Xenology")
    bench.step("Class")
    bench.option("Adept").press("ArrowDown")
    expect(bench.option("Engineer")).to_be_focused()
    bench.pick("Soldier")
    expect(page.get_by_role("alert")).to_contain_text("Xenology")
    bench.button("Take it back").click()
    expect(bench.option("Adept")).to_be_checked()


def test_a_sheet_is_edited_rolled_and_added_to_a_running_fight(
    bench, screen, page, problems, tmp_path
):
    screen.start("action-points/demo")
    fight = page.url
    bench.create("Action Points")
    bench.type("Name", "<b>Vega</b>")
    bench.pick("Tavrus")
    bench.step("Figures")
    for _ in range(2):
        bench.button("Raise Perception").click()
    bench.type("Critical", "99")
    expect(page.get_by_role("alert")).to_contain_text("must be 20 or less")
    expect(bench.option("Critical")).to_have_value("20")
    problems.remove(next(each for each in problems if "409" in each))
    bench.step("Weapons")
    bench.pick("M-3 Predator")
    bench.figure("weapons.m-3-predator").get_by_role("button").click()
    roll = page.get_by_role("status", name="Roll")
    expect(roll).to_contain_text("1d20+5")
    expect(roll.get_by_role("img", name="d20")).to_be_visible()

    bench.step("Notes")
    Image.new("RGB", (3000, 2000), "teal").save(portrait := tmp_path / "vega.jpg")
    bench.choices.locator("[type=file]").set_input_files(portrait)
    page.get_by_role("button", name="Use this portrait").click()
    expect(bench.sheet.locator("img")).to_be_visible()
    bench.option("Notes").fill("Likes eggs.")
    expect(bench.sheet).to_contain_text("Likes eggs.")
    page.reload()
    expect(bench.sheet).to_contain_text(re.compile("<b>Vega</b>.*Likes eggs.", re.DOTALL))

    page.goto(fight)
    screen.tab("GM")
    screen.button("Characters").click()
    screen.button("Add to the party").click()
    expect(screen.dialog).to_contain_text("In the party")
    assert screen.view()["combatants"]["b-vega-b"]["values"]["m-3-predator.ammo"] == 12
