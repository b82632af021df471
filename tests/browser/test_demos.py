"""Whole fights, played with the mouse alone."""

import re

import pytest
from browser import mouse
from browser.bench import Bench
from playwright.sync_api import expect

from omnitable.rulesets import GAMES


@pytest.fixture(autouse=True)
def _without_motion(page):
    """A token that is still walking is not yet where it will be clicked."""
    page.emulate_media(reduced_motion="reduce")


def wound_the_enemies(screen):
    """One hit then fells each, which saves rounds of the same clicks."""
    for id, each in screen.view()["combatants"].items():
        for bar in each["bars"] if each["team"] != "squad" and not each["down"] else ():
            line = f"gm: set {id} {bar['key']} {int(bar is each['bars'][-1])}"
            screen.ask("/commands", {"text": line})
    version = str(screen.view()["version"])
    expect(screen.page.get_by_role("main")).to_have_attribute("data-version", version)


def test_a_campaign_outlives_its_server_and_goes_on_to_a_second_fight(screen, table):
    screen.start("action-points/demo")
    before = mouse.play(screen, until=lambda view: view["round"] == 2)

    table.kill()
    expect(screen.page.get_by_role("status")).to_have_text("Reconnecting…")
    table.start()
    expect(screen.page.get_by_role("status")).to_have_text("Live")
    assert screen.view() == before

    mouse.play(screen)
    expect(screen.outcome).to_contain_text("Victory")
    with screen.command():
        screen.button("End the fight").click()
    survivors = {
        id: each["values"]
        for id, each in screen.view()["combatants"].items()
        if each["team"] == "squad" and not each["down"]
    }
    screen.button("Next scene").click()
    shuttle = screen.dialog.get_by_role("article", name="The Last Shuttle")
    shuttle.get_by_role("button", name="Play on the map").click()

    expect(screen.page.get_by_role("heading", level=1)).to_have_text("The Last Shuttle")
    expect(screen.creature("ymir")).to_be_visible()
    party = screen.view()["combatants"]
    assert survivors
    for id, values in survivors.items():
        expect(screen.creature(id)).to_be_visible()
        for kept in ("vitals", "armour", "clips", "medigel"):
            assert party[id]["values"][kept] == values[kept]


def test_a_character_from_the_builder_reacts_uses_a_power_and_sees_the_demo_out(screen, page):
    bench = Bench(screen)
    bench.create("Polyhedron")
    bench.type("Name", "Liara")
    for step, pick in (("Species", "Asari"), ("Class", "Adept")):
        bench.step(step)
        bench.pick(pick)
    bench.button("Finish it for me").click()
    expect(bench.button("Ready to fight")).to_be_visible()
    page.goto(screen.table.link)
    page.locator("[data-encounter='polyhedron/demo']").get_by_text("Play on the map").click()
    screen.dialog.get_by_role("checkbox", name="Liara").check()
    screen.button("Start").click()
    screen.stage.wait_for()
    screen.type("gm: set liara hp 200", "gm: move liara B13")

    def turn_of(wanted):
        return lambda view: not view["question"] and wanted(view["combatants"][view["active"][0]])

    (enemy,) = mouse.play(screen, until=turn_of(lambda each: each["team"] != "squad"))["active"]
    screen.type(f"gm: set {enemy} hp 40", "gm: move liara B13", f"gm: move {enemy} C13")
    screen.type(f"{enemy}: move E13")
    with screen.command():
        screen.question.get_by_role("button", name="Attack").click()
    expect(screen.log).to_contain_text("Liara reacts: opportunity attack.")

    screen.type(f"{enemy}: end")
    mouse.play(screen, until=turn_of(lambda each: each["name"] == "Liara"))
    enemy = next(
        id
        for id, each in screen.view()["combatants"].items()
        if each["team"] != "squad" and not each["down"]
    )
    screen.type("gm: move liara B2", f"gm: move {enemy} E2")
    # Which powers she has is the builder's choice.
    power = next(o for o in screen.view()["offers"]["liara"] if o["group"] == "power")
    with screen.command():
        screen.action(power["label"]).click()
        if power["takes"] == "square":
            page.mouse.click(*screen.square("E2"))
        elif power["takes"] == "creature":
            screen.creature(enemy if enemy in power["targets"] else "liara").click()
    expect(screen.log).to_contain_text(re.sub(" I+$", "", power["label"]))

    mouse.play(screen, until=lambda view: not view["question"])
    wound_the_enemies(screen)
    mouse.play(screen)
    expect(screen.outcome).to_contain_text("Victory for Squad")


@pytest.mark.parametrize("game", sorted(set(GAMES) - {"action-points", "polyhedron"}))
def test_each_other_demo_is_played_to_its_end(shared_table, screen, game):
    screen.start(f"{game}/demo")
    mouse.play(screen, until=lambda view: view["round"] == 2 and not view["question"])
    wound_the_enemies(screen)
    mouse.play(screen)
    expect(screen.outcome).to_contain_text("Victory for")
