"""The GM gives enemies breaking points, in the editor and at the table."""

import re

import pytest
from browser.editor import Editor
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")


def test_a_merc_breaks_is_rallied_and_gets_away(screen):
    editor = Editor(screen)
    editor.open(YARD.encode())
    mercs = screen.page.get_by_role("region", name="Mercs")
    mercs.get_by_label("Team’s morale").select_option("Surrenders")
    mercs.get_by_role("button", name="Merc", exact=True).click()
    editor.selected.get_by_label("Morale").select_option("Flees")
    editor.selected.get_by_label("At % health").fill("25")
    editor.saved()
    editor.play()
    phone = screen.seat("Ana", "vega")

    screen.tab("GM")
    morale = screen.page.get_by_role("region", name="Morale")
    expect(morale).to_contain_text("Flees at 25% health")
    with screen.command():
        screen.button("Remove the breaking point of Mercs").click()
    screen.button("Change the breaking point of Merc").click()
    screen.dialog.get_by_label("At % health").fill("50")
    assert screen.barriers() == []
    with screen.command():
        screen.dialog.get_by_role("button", name="Set").click()

    screen.type("gm: damage merc 25")
    fleeing = screen.page.get_by_role("region", name="Fleeing")
    expect(phone.creature("merc")).to_have_accessible_name(re.compile("Fleeing"))
    screen.type("gm: undo")
    expect(fleeing).to_be_hidden()
    screen.type("gm: redo")
    with screen.command():
        fleeing.get_by_role("button", name="Rally").click()
    screen.type("gm: rout merc")
    fleeing.get_by_role("button", name="Let it get away").click()
    expect(phone.outcome).to_contain_text("have fled")
