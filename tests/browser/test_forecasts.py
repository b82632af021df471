"""Odds, bots and the simulator. Vega needs a 16 to hit the merc, and aiming gives +3."""

import csv
import json
import re

import pytest
from browser.screen import Screen
from browser.server import Table
from browser.yard import YARD
from playwright.sync_api import expect

SLOW = {"timeout": 60_000}  # workers start slowly on a busy machine


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """One table serves them all, since each starts a campaign of its own."""
    table = Table(tmp_path_factory.mktemp("forecasts"))
    table.start()
    yield table
    table.kill()
    print(table.output())


@pytest.fixture
def yard(screen):
    screen.open(YARD)
    return screen


def figure(within, key):
    return within.locator(f"[data-odds={key}]")


def test_pointing_shows_the_odds_and_two_choices_can_be_compared(yard):
    yard.action("Fire Old Rifle").click()
    yard.creature("merc").hover()
    expect(figure(yard.tip, "hit")).to_have_text("25%")
    expect(yard.tip).to_contain_text("Exact")

    yard.page.keyboard.press("o")
    a, b = (yard.page.get_by_role("region", name=f"Choice {letter}") for letter in "AB")
    a.get_by_label("Shots").fill("3")
    expect(figure(a, "hit")).to_have_text("58%")  # 1 - 0.75³
    expect(a.locator("[aria-label=rect] rect").first).to_be_visible()

    yard.button("Compare another choice").click()
    b.get_by_label("Less").click()
    b.get_by_role("button", name="Step before").click()
    expect(figure(b, "hit")).to_have_text("64%")  # 1 - 0.6²
    expect(b.locator(".best", has=figure(yard.page, "hit"))).to_be_visible()

    b.get_by_label("Shots").fill("6")  # 22 AP with the aim
    expect(b.locator(".reason")).to_contain_text("AP")
    assert yard.view()["combatants"]["vega"]["values"]["ap"] == 20


def test_slow_odds_hold_up_nothing_and_stale_ones_are_dropped(yard):
    held = []
    yard.page.route("**/odds", lambda route: held.append(route))
    yard.action("Fire Old Rifle").click()
    with yard.page.expect_request("**/odds"):
        yard.creature("merc").hover()
    expect(yard.tip).to_contain_text("Moderate cover")

    # The pointer stays on the merc, while the number of shots passes 2 and rests at 3.
    for shots, cost in (("2", "6 AP"), ("3", "9 AP")):
        yard.actions.get_by_label("Shots").fill(shots)
        expect(yard.tip).to_contain_text(cost)
        yard.page.wait_for_timeout(200)
    assert len(held) == 1
    with yard.page.expect_request("**/odds") as second:
        held[0].continue_()
    assert second.value.post_data_json == {"lines": ["vega: attack merc shots=3"]}
    expect(figure(yard.tip, "hit")).to_have_text("…")
    with yard.command():
        yard.creature("merc").click()
    held[1].continue_()


def test_a_finger_gets_the_odds_with_no_map(browser, table):
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as phone:
        screen = Screen(phone.new_page(), table)
        screen.open(re.sub(r'(?s)\[map\].*?""".*?"""|at = "\w+"', "", YARD))
        screen.action("Fire Old Rifle").tap()
        screen.creature("merc").tap()
        expect(figure(screen.actions, "hit")).to_have_text("65%")  # an 8, with no cover
        screen.button("Odds").tap()
        expect(figure(screen.dialog, "hit")).to_have_text("65%")


def test_the_bot_suggests_and_plays_a_team_until_undo_pauses_it(screen):
    screen.open(re.sub(r"vitals = \d+", "vitals = 500", YARD))  # so that nobody falls
    screen.button("Suggest").click()
    with screen.command():
        screen.button("Play it").click()
    assert screen.view()["combatants"]["vega"]["values"]["ap"] < 20
    screen.button("Bot").click()
    with screen.command():
        screen.button("Fast").click()
    screen.page.keyboard.press("Escape")

    with screen.command():
        screen.button("Let the bot play the enemies").click()
    expect(screen.creature("merc").locator("[data-bot]")).to_be_visible()
    expect(screen.creature("vega").locator("[data-bot]")).to_have_count(0)
    screen.action("End turn").click()
    expect(screen.log).to_contain_text("Round 2", **SLOW)

    screen.button("Undo").click()
    expect(screen.actions.get_by_role("button", name="Resume the bot")).to_be_visible()
    screen.button("Bot").click()
    screen.page.get_by_role("switch", name="All of Mercs").click()
    expect(screen.page.locator("[data-bot]")).to_have_count(0)
    assert screen.view()["active"] == ["merc"]


def test_a_simulation_is_stopped_charted_exported_replayed_swept_and_tuned(yard):
    page = yard.page
    page.evaluate("localStorage.setItem('omnitable-fights', 5000)")
    yard.button("How hard is this fight?").click()
    yard.button("Stop").click()
    expect(yard.dialog).to_contain_text("Stopped", **SLOW)

    yard.dialog.get_by_role("combobox", name="Fights").select_option("20")
    expect(yard.dialog).to_contain_text("Played 20 fights.", **SLOW)
    verdict = page.get_by_role("region", name="Verdict")
    expect(verdict).to_contain_text("Bots are not players")
    rounds = page.get_by_role("region", name="Rounds")
    expect(rounds.locator("[aria-label=rect] rect").first).to_be_visible()

    report = json.loads(saved(yard, "JSON"))["reports"][0]
    expect(verdict.locator(".chance")).to_have_text(f"{5 * report['wins']['squad']}%")
    sheet = saved(yard, "CSV")
    assert sheet.startswith("\ufeffvalue,")
    rows = csv.DictReader(sheet.splitlines())
    assert [(row["creature"], row["fights"]) for row in rows] == [("Vega", "20"), ("Merc", "20")]

    yard.button("A typical fight").click()
    replay = page.get_by_role("dialog", name="A typical fight")
    merc, place = replay.locator("[data-creature=merc]"), replay.get_by_role("slider")
    expect(place).not_to_have_value("0", **SLOW)  # it plays by itself
    place.press("End")
    expect(replay.get_by_role("list", name="Log")).to_contain_text("Merc with Old Rifle")
    place.press("Home")
    expect(merc).to_have_accessible_name("Merc, at H2, Shields 5 of 5, Vitals 40 of 40")
    replay.get_by_label("Step forward").click()
    expect(place).to_have_value("1")
    page.keyboard.press("Escape")

    yard.button("Sweep").click()
    page.get_by_label("What to vary").select_option(label="Merc: vitals")
    page.get_by_label("Values").fill("1, 9")
    yard.button("Run the sweep").click()
    expect(yard.dialog).to_contain_text("Played 40 fights.", **SLOW)
    expect(yard.dialog.locator("[aria-label=dot] circle")).to_have_count(2)

    yard.button("Tune").click()
    page.get_by_role("spinbutton", name="Chance of a win").fill("99")
    yard.button("Find the number").click()
    # With no mercs the squad always wins, and 100% is as near as 20 fights can come.
    expect(yard.dialog.locator(".tuned")).to_contain_text("Number of Merc: 0.", **SLOW)


PUSHOVER = """
rules = "action-points"
combatants.okoro = { template = "okoro", team = "squad" }
combatants.target = { team = "mercs", vitals = 1 }
"""


def test_a_simulation_stops_once_it_is_clear_and_plays_on_if_asked(screen):
    screen.open(PUSHOVER)
    screen.button("How hard is this fight?").click()
    status = screen.dialog.get_by_role("status")
    expect(status).to_have_text("Played 100 fights. More would hardly change the verdict.", **SLOW)
    expect(screen.dialog).to_contain_text("95% to 100%")
    screen.button("Play on to 200").click()
    expect(status).to_have_text("Played 200 fights.", **SLOW)


def saved(screen, button):
    with screen.page.expect_download() as download:
        screen.button(button).click()
    return download.value.path().read_text(encoding="utf-8")


RAID = """
name = "Raid"
rules = "polyhedron"
weapons.gun = { group = "pistols", damage = "1d6", range = [10, 35] }
squad.vega = { hp = 30, weapons = ["gun"] }
scenes.dock = { start = "exploring" }

[scenes.lab]
entry = ["A2"]
map.grid = "...#......\\n...+......\\n...#......"
combatants.guard = { team = "mercs", at = "I1", hp = 20, weapons = ["gun"], neutral = true }
combatants.backup = { team = "mercs", at = "J3", hp = 20, weapons = ["gun"], arrives = 2 }
objects.hatch = { door = "D2" }
objects.console = { at = "J2", check = "alertness dc=18" }
goal.use = ["console"]
triggers = [{ name = "Alarm", when = { used = "hatch" }, do = ["gm: engage guard"] }]
"""


def test_a_prepared_scene_is_tried_from_the_list_and_replayed_with_its_objects(screen):
    page = screen.page
    screen.open(RAID)
    page.evaluate("localStorage.setItem('omnitable-fights', 20)")
    page.get_by_role("link", name="Campaign home").click()
    screen.button("How hard is Lab?").click()
    expect(screen.dialog).to_contain_text("Played 20 fights.", **SLOW)
    expect(screen.dialog).to_contain_text("Lab, with the party as it is now")
    expect(page.get_by_role("region", name="How it ends")).to_contain_text("the goal’s objects")
    expect(page.get_by_role("region", name="Triggers that go off")).to_contain_text("100% Alarm")
    assert not screen.barriers()

    screen.button("A typical fight").click()
    replay = page.get_by_role("dialog", name="A typical fight")
    expect(replay.locator("[data-object=console]")).to_be_visible(**SLOW)
    replay.get_by_role("slider").press("Home")
    expect(replay.locator("[data-creature=backup]")).to_have_count(0)
    replay.get_by_role("slider").press("End")
    expect(replay.locator("[data-creature=backup]")).to_be_visible()
