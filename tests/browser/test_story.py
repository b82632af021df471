"""Reading back through a long story while play goes on, and coming back to it."""

import pytest
from browser.screen import LAPTOP
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")


def roll(screen, *dice):
    for sides in dice:
        screen.ask("/commands", {"text": f"roll 1d{sides}"})


def item(screen, words):
    return screen.log.locator("[data-key]").filter(has_text=words)


def test_the_story_keeps_its_place_and_scrolls_back_to_its_start(screen):
    screen.open(YARD)
    expect(item(screen, "begins")).to_be_visible()
    roll(screen, *range(2, 262))
    expect(item(screen, "1d261")).to_be_in_viewport()

    being_read = item(screen, "1d100:")
    being_read.scroll_into_view_if_needed()
    expect(screen.button("Latest")).to_be_visible()
    place = being_read.bounding_box()["y"]
    roll(screen, 500)
    expect(screen.button("1 new")).to_be_visible()
    assert being_read.bounding_box()["y"] == place

    item(screen, "1d22:").scroll_into_view_if_needed()
    expect(item(screen, "").first).to_contain_text("begins")
    expect(item(screen, "1d22:")).to_be_in_viewport()
    expect(item(screen, "")).to_have_count(240)

    screen.button("1 new").click()
    expect(item(screen, "1d500")).to_be_in_viewport()


def test_someone_comes_back_on_another_device_to_what_they_have_not_read(screen):
    screen.open(YARD)
    link = screen.ask("/seats", {"name": "Sam", "combatants": ["vega"]})["links"][0]["url"]
    screen.ask("/chat", {"text": "The *beacon* is dark."})
    phone = screen.follow(link)
    expect(phone.button("Story 1 new")).to_be_visible()
    with phone.page.expect_response(lambda answer: answer.url.endswith("/story/read")):
        phone.tab("Story")
    phone.page.close()

    screen.ask("/chat", {"text": "Three days pass."})
    screen.ask("/chat", {"text": "The beacon is a trap.", "to": "gm"})
    roll(screen, *range(2, 72))
    screen.ask("/chat", {"text": "Your move."})
    sam = screen.follow(link, LAPTOP)
    marker = sam.log.get_by_role("listitem").get_by_text("72 new")
    expect(marker).to_be_in_viewport()
    expect(marker.locator("+ li")).to_contain_text("Three days pass.")

    sam.button("Search the story").click()
    sam.page.get_by_label("Words to find").fill("BEACON")
    results = sam.page.get_by_role("list", name="Results").get_by_role("button")
    expect(results).to_contain_text(["The beacon is dark."])
    expect(results).to_have_count(1)
    assert sam.barriers() == []
    results.click()
    expect(sam.log.locator("[data-found]")).to_contain_text("The beacon is dark.")

    sam.button("Talk").click()
    sam.page.reload()
    expect(item(sam, "")).to_contain_text(["is dark.", "Three days pass.", "Your move."])
    expect(item(sam, "")).to_have_count(3)
