"""What iPhones and televisions lack or do differently, simulated in Chromium."""

import re

import pytest
from browser.screen import PHONE, TELEVISION, Screen
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")

# The build lowers most syntax for Safari 16. These it does not, or only while it has that target.
NOT_IN_SAFARI_16 = {
    "js": r"\(\?<[=!]|\.(?:groupBy|withResolvers|canParse|fromAsync)\(|AbortSignal\.any\(",
    "css": r"\dr?lh\b|@media[^{]*[<>]|&|light-dark\(|\(from |@starting-style|:popover-open",
}


def test_the_client_uses_nothing_that_safari_16_lacks(page, table):
    waiting, read = {""}, set()
    while waiting:
        read.add(name := waiting.pop())
        text = page.request.get(f"{table.origin}/{name}").text()
        waiting |= set(re.findall(r"assets/[\w-]+\.(?:js|css)", text)) - read
        if lacking := NOT_IN_SAFARI_16.get(name.rpartition(".")[2]):
            assert re.findall(rf".{{0,40}}(?:{lacking}).{{0,20}}", text) == [], name
    assert {name.rpartition(".")[2] for name in read} == {"", "js", "css"}


def test_a_seat_outlives_the_clearing_of_a_pages_storage_but_not_a_new_link(screen, problems):
    def after_a_week_away():
        phone.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        phone.page.goto(screen.table.origin)

    screen.open(YARD)
    phone = screen.seat("Sam", "vega")
    expect(phone.cue).to_have_text("Your turn")
    after_a_week_away()
    expect(phone.cue).to_have_text("Your turn")
    assert phone.page.evaluate("document.cookie") == ""

    [seat] = screen.ask("/seats")["seats"]
    screen.ask(f"/seats/{seat['id']}/link", {})
    after_a_week_away()
    expect(phone.page.get_by_text("This link no longer works")).to_be_visible()
    problems[:] = [each for each in problems if "401" not in each]


def test_on_a_phone_no_file_is_greyed_out_and_no_field_zooms_the_page(screen, new_page):
    screen.open(YARD)
    phone = Screen(new_page(**PHONE), screen.table)
    phone.page.add_init_script("delete URLSearchParams.prototype.size")  # as in Safari 16
    phone.page.goto(f"{screen.table.link}&{screen.page.url.partition('#')[2]}")
    phone.stage.wait_for()
    assert phone.page.url == screen.page.url

    phone.page.add_style_tag(content="main select#small { font-size: 12px }")
    size = """main => {
        const small = Object.assign(document.createElement("select"), { id: "small" });
        return getComputedStyle(main.appendChild(small)).fontSize;
    }"""
    assert phone.page.locator("main").evaluate(size) == "16px"

    phone.page.goto(f"{screen.table.origin}/#home")
    with phone.page.expect_file_chooser() as chooser:
        phone.button("Open a file").tap()
    assert chooser.value.element.get_attribute("accept") is None


def test_with_no_wake_lock_as_over_plain_http_a_television_plays_a_live_video(screen, new_page):
    screen.open(YARD)
    invitation = screen.ask("/seats", {"name": "Television", "watcher": True})
    page = new_page(**TELEVISION)
    page.add_init_script("delete Navigator.prototype.wakeLock")
    page.goto(invitation["links"][0]["url"])
    # These are the conditions on which Chromium and Firefox keep the screen on.
    expect(video := page.locator("video")).to_be_in_viewport(ratio=1)
    expect(video).to_have_js_property("paused", False)
    expect(video).to_have_js_property("videoWidth", 2)
    assert video.evaluate("video => video.srcObject.active")
