"""Objects and triggers in the editor, and how they follow what is moved, renamed or removed."""

import tomllib

import pytest
from browser.editor import Editor
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")

LAB = b'''
name = "Parts"
rules = "supplement"
entry = ["A1"]
goal.evac = ["H5"]
map.grid = """
........
........
........
........
........
"""
map.walls = [[4, 0, 4, 1]]
combatants.reyes = { template = "reyes", team = "squad", at = "A2" }
combatants.husk = { template = "husk", team = "mercs", at = "H1" }
triggers = [{ name = "Typed", when.round = 2, do = ["gm: add husk c5", "gm: modifier husk 2"] }]
'''


def test_a_scene_is_built_from_menus_and_everything_follows(screen):
    page, editor = screen.page, Editor(screen)
    page.emulate_media(reduced_motion="reduce")
    editor.open(LAB)

    editor.drop("Mine", "C3")
    editor.drag("C3", "C4")
    editor.drop("Mine", "E5")
    screen.button("Remove this object").click()
    expect(page.get_by_text("“Mine goes off 2” and “Mine is disarmed 2” went with")).to_be_visible()
    editor.drop("Pin", "B5")
    page.get_by_label("Your note").fill("A draught.")
    editor.drop("Fuel tank", "G3")
    editor.drop("Locked door", "E2")
    editor.object.get_by_label("Check").select_option(label="Athletics")
    editor.object.get_by_label("DC").fill("17")
    editor.saved()

    editor.tab("Triggers")
    screen.button("Add a trigger").click()
    editor.drag("F1", "F2")
    editor.do("Deal damage").get_by_label("Damage").fill("2d4")
    editor.do("Reveal something").get_by_label("What").select_option(label="Fuel tank")
    editor.do("Have someone surrender")
    expect(editor.triggers).to_contain_text("Have someone surrender: Fill in “Who”.")
    editor.trigger.get_by_label("Who").last.select_option(label="Husk")
    editor.do("Change the ground").get_by_label("Where").select_option(label="Choose on the map…")
    editor.drag("G4", "H5")
    editor.trigger.get_by_label("Name").fill("Tripwire")
    expect(editor.triggers).to_contain_text(
        "When someone enters F1–F2, deal 2d4 damage to them, reveal Fuel tank, "
        "have Husk surrender, then turn G4–H5 into floor."
    )
    assert screen.barriers() == []

    editor.tab("Rules")
    page.get_by_label("Using all of these").select_option(label="Fuel tank")
    editor.drag("G3")
    editor.object.get_by_label("Name").fill("Barrel")
    editor.drag("G3", "G2")
    editor.drag("H1")
    editor.selected.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("“Typed” and “Tripwire” will not work until")).to_be_visible()
    screen.button("Undo").click()

    editor.tab("Map")
    for edge in "column at the left", "column at the left", "row at the top":
        screen.button(f"Add a {edge}").click()
    screen.button("Take a column off the left").click()
    editor.saved()
    page.reload()
    file = tomllib.loads(editor.export("TOML").read_text("utf-8"))
    assert file["map"]["grid"].split()[1:3] == [".........", ".....+..."]
    assert file["map"]["walls"] == [[5, 1, 5, 2]]
    assert (file["entry"], file["goal"]) == (["B2"], {"evac": ["I6"], "use": ["barrel"]})
    assert file["pins"] == [{"at": "C6", "text": "A draught."}]
    assert [each["at"] for each in file["combatants"].values()] == ["B3", "I2"]
    mine, barrel, door = file["objects"].values()
    assert (mine["at"], barrel["at"], door["door"]) == ("D5", "H3", "F3")
    assert door["check"] == "athletics dc=17"
    typed, trodden, _, explodes, _, tripwire = file["triggers"]
    assert typed["do"][0] == "gm: add husk D6"
    assert trodden["when"] == {"enters": ["D5"]}
    assert trodden["do"][-1].startswith("gm: blast D5 ")
    assert explodes["when"] == {"destroyed": "barrel"}
    assert explodes["do"][-1].startswith("gm: blast H3 ")
    assert tripwire == {
        "name": "Tripwire",
        "when": {"enters": ["G2:G3"]},
        "do": [
            "gm: damage $who 2d4",
            "gm: reveal barrel",
            "gm: surrender husk",
            "gm: paint H5:I6 floor",
        ],
    }
