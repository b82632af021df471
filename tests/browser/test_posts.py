"""Writing a post, and giving commands in the same box."""

import pytest
from browser.yard import YARD
from playwright.sync_api import expect

POST = """**Down!** I fire [[2d6+1 dice=3,4]], not [2d6+1 = 13].

- <b>raw</b> ![picture](https://example.com/a.png)
- [bad](javascript:alert(1)) [tucked](https://example.com "[[1d1]]")"""


@pytest.mark.usefixtures("shared_table")
def test_a_post_is_written_in_character_rolled_and_edited(screen, problems):
    screen.open(YARD)
    phone = screen.seat("Sam", "vega")
    for each in (screen, phone):
        each.tab("Story")
    phone.page.get_by_label("Who speaks").select_option(label="As Vega")
    phone.box.fill("One")
    phone.box.press("Enter")
    expect(phone.box).to_have_value("One\n")
    phone.say(POST)

    post = screen.page.get_by_role("article").filter(has_text="Down!")
    expect(post.locator("strong")).to_have_text("Down!")
    expect(post).to_contain_text("<b>raw</b> !picture")
    expect(post.locator("img")).to_have_count(0)
    expect(post.get_by_role("link")).to_have_text(["picture", "tucked"])
    expect(post.get_by_role("button")).to_have_text(["2d6+1 = 8", "1d1 = 1"])
    post.get_by_role("button", name="Vega rolls 2d6+1: 8.").click()
    expect(post).to_contain_text("Rolled by hand")

    phone.button("Edit this post").tap()
    phone.page.get_by_label("Your post").fill(POST.replace("I fire", "I shoot"))
    phone.button("Save").press("Enter")
    expect(post).to_contain_text("I shoot")
    expect(post).to_contain_text("edited")

    screen.box.fill("x" * 10_001)
    screen.box.press("Enter")
    expect(screen.page.get_by_role("alert")).to_contain_text("Cut 1,")
    expect(screen.page.get_by_text("10,001 / 10,000")).to_be_visible()

    screen.box.fill("gm: hide merc")
    screen.box.press("Enter")
    expect(screen.page.get_by_role("alert")).to_contain_text("looks like a command")
    expect(screen.box).to_have_value("gm: hide merc")
    assert "409" in problems.pop()
    screen.type("prone")
    assert "prone" in screen.view()["combatants"]["vega"]["statuses"]
    screen.box.press("ArrowUp")
    expect(screen.box).to_have_value("/do prone")
    assert len(screen.ask("/chat")["messages"]) == 1
    screen.ask("/chat", {"text": "It **rains**.", "voice": "narrator"})
    expect(screen.page.get_by_role("figure", name="Narration").locator("strong")).to_have_text(
        "rains"
    )
    stars = "*" * 4990
    screen.ask("/chat", {"text": f"{stars}Deep{stars}"})
    expect(screen.log.get_by_role("article").last).to_contain_text("Deep")
    screen.box.fill("/")
    expect(screen.page.get_by_role("listbox")).to_contain_text("/narrate")
    assert screen.barriers() == []
