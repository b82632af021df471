"""Playing on a map of hexagons."""

import re

import pytest
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")

MECH = '\n[combatants.mech]\ntemplate = "ymir-mech"\nteam = "mercs"\nat = "I1"\n'
EVERY_CELL = [f"{column}{row}" for row in "123" for column in "ABCDEFGHIJ"]


def covered(screen, path):
    """The cells whose middles lie in a path of the drawing."""
    inside = path.evaluate(
        """(path, points) => points.map(([x, y]) =>
            path.isPointInFill(new DOMPoint(x, y).matrixTransform(path.getScreenCTM().inverse()))
        )""",
        [list(screen.square(name)) for name in EVERY_CELL],
    )
    return {name for name, is_in in zip(EVERY_CELL, inside, strict=True) if is_in}


@pytest.mark.parametrize(
    ("shape", "body", "blast", "dropped"),
    [
        ("hex", "I1 J1 I2", "D2 C2 E2 D1 E1 D3 E3", "D2"),
        ("hex-columns", "I1 I2 J1", "D2 D1 D3 C2 C3 E2 E3", "D1"),
    ],
)
def test_a_phone_takes_a_turn_on_hexagons(screen, shape, body, blast, dropped):
    screen.page.emulate_media(reduced_motion="reduce")
    screen.open(YARD.replace("[map]", f'[map]\nshape = "{shape}"') + MECH)
    assert covered(screen, screen.creature("mech").locator(".body")) == set(body.split())
    screen.button("Blast").first.click()
    screen.page.mouse.move(*screen.square("D2"))
    assert covered(screen, screen.stage.locator("[data-preview=area]")) == set(blast.split())
    screen.page.keyboard.press("Escape")
    mouse = screen.page.mouse
    mouse.move(*screen.square("J1"))  # not the cell that it is at
    mouse.down()
    mouse.move(*screen.square("E2"), steps=2)
    mouse.up()
    expect(screen.creature("mech")).to_have_accessible_name(re.compile(f"at {dropped}"))
    screen.button("Undo").click()
    expect(screen.creature("mech")).to_have_accessible_name(re.compile("at I1"))

    phone = screen.seat("Sam", "vega")
    phone.action("Hustle").tap()
    phone.tap_square("C3")
    expect(phone.actions.get_by_text("C3", exact=True)).to_be_visible()
    phone.tap_square("C3")
    expect(phone.creature("vega")).to_have_accessible_name(re.compile("at C3"))
    expect(phone.gauge("AP")).to_contain_text("14/20")  # two steps on either kind

    phone.action("Fire Old Rifle").tap()
    phone.actions.get_by_role("button", name="Merc").tap()
    phone.button("Confirm").tap()
    expect(phone.gauge("Ammo")).to_contain_text("5/6")
    phone.tap_and_confirm("End turn")
    expect(phone.cue).not_to_have_text("Your turn")

    screen.tab("GM")
    screen.page.get_by_label("Look of the map").select_option("Cave")
    expect(phone.stage.locator(".floor").first).to_have_attribute("data-look", "Cave")
