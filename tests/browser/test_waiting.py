"""A player leaves a standing answer, the GM sees who is awaited, and then shares a recap."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.firefight import FIREFIGHT

pytestmark = pytest.mark.usefixtures("shared_table")


def test_a_standing_answer_the_awaited_and_a_recap(screen):
    screen.open(json.dumps({**FIREFIGHT, "name": "The corridor"}), "ours.json")
    phone, page = screen.seat("Sam", "a"), screen.page

    def play(*lines):
        for text in lines:
            screen.ask("/commands", {"text": text})

    expect(phone.page).to_have_title("Your turn · Omnitable")
    play("a: ready", "a: end", "b: move G2")
    expect(phone.page).to_have_title("Your reaction · Omnitable")
    page.goto(f"{page.url}&at=home")
    expect(page.get_by_role("list", name="Awaited")).to_contain_text("Waiting for Sam A’s reaction")

    phone.button("Always take the first").tap()
    expect(phone.page).to_have_title("The corridor · Omnitable")
    expect(page).to_have_title("Your turn · Omnitable")
    phone.tab("Sheet")
    phone.page.get_by_role("button", name="Standing answers").tap()
    fire = phone.dialog.get_by_role("group", name="Readied fire")
    expect(fire.get_by_role("button", pressed=True)).to_have_text("Always")
    fire.get_by_role("button", name="Never").tap()
    expect(fire.get_by_role("button", pressed=True)).to_have_text("Never")
    assert phone.barriers() == []

    play("gm: damage b 500", "gm: damage c 500")
    screen.button("Recap").click()
    recap = page.get_by_role("textbox", name="The recap")
    expect(recap).to_have_value(re.compile(r"Fell: B and C\."))
    recap.fill(words := f"{recap.input_value()}\n\nAnd then, silence.")
    page.reload()
    screen.button("Recap").click()
    expect(recap).to_have_value(words)
    assert screen.barriers() == []
    screen.button("Share").dblclick()
    expect(page.get_by_text("And then, silence.")).to_have_count(1)
