"""Work that takes a while says so."""

from browser.yard import YARD
from playwright.sync_api import expect

PACKING = {"doing": "Packing its log", "percent": 40}


def test_a_slow_command_and_a_slow_export_show_that_they_are_under_way(screen):
    page, held = screen.page, []
    screen.open(YARD)
    page.route("**/commands?*", lambda route: held.append(route))
    screen.box.fill("/do vega: prone")
    screen.box.press("Enter")
    expect(page.get_by_role("progressbar", name="The table is working on it")).to_be_visible()
    expect(page.get_by_role("status", name="Waiting to be sent")).to_have_count(0)
    held.pop().continue_()
    expect(page.get_by_role("progressbar", name="The table is working on it")).to_have_count(0)
    assert not held

    page.get_by_role("link", name="Campaign home").click()
    page.get_by_role("link", name="All campaigns").click()
    page.route("**/archive", lambda route: held.append(route))
    page.route("**/api/progress/*", lambda route: route.fulfill(json=PACKING))
    screen.button("Export The Yard").click()
    bar = page.get_by_role("progressbar", name="Exporting The Yard")
    expect(bar).to_have_attribute("aria-valuenow", "40")
    expect(page.get_by_text("Packing its log")).to_be_visible()
    with page.expect_download():
        held.pop().continue_()
    expect(bar).to_have_count(0)
