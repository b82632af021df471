"""Reading back through a long log while play goes on."""

import pytest
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")


def test_the_log_keeps_its_place_and_scrolls_back_to_its_start(screen):
    screen.open(YARD)

    def roll(sides):
        screen.ask("/commands", {"text": f"roll 1d{sides}"})

    for sides in range(2, 232):
        roll(sides)
    entries = screen.log.get_by_role("listitem")
    expect(entries.filter(has_text="1d231")).to_be_in_viewport()

    being_read = entries.filter(has_text="1d100:")
    being_read.scroll_into_view_if_needed()
    expect(screen.button("Latest")).to_be_visible()
    place = being_read.bounding_box()["y"]
    roll(500)
    expect(screen.button("1 new")).to_be_visible()
    assert being_read.bounding_box()["y"] == place

    entries.filter(has_text="1d32:").scroll_into_view_if_needed()
    expect(entries.first).to_contain_text("begins")
    expect(entries.filter(has_text="1d32:")).to_be_in_viewport()

    screen.button("1 new").click()
    expect(entries.filter(has_text="1d500")).to_be_in_viewport()
