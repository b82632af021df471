"""Getting in, keeping campaigns, and the fit of the page."""

from browser.yard import YARD
from playwright.sync_api import expect

from omnitable.rulesets import GAMES


def test_only_the_link_lets_a_browser_in_and_the_key_leaves_the_address(page, table):
    page.goto(table.origin)
    expect(page.get_by_role("heading")).to_have_text("You need the table's link")
    page.goto(table.link)
    expect(page.get_by_role("heading", name="Start a fight")).to_be_visible()
    assert table.key not in page.url


def test_a_campaign_is_renamed_deleted_brought_back_and_continued(screen):
    page = screen.page
    screen.open(YARD)
    screen.type("vega: prone")
    page.get_by_role("link", name="Campaign home").click()
    page.get_by_role("link", name="All campaigns").click()

    screen.button("Rename The Yard").click()
    screen.dialog.get_by_label("Name").fill("<i>Tuesdays</i>")
    screen.button("Save").click()
    campaign = page.get_by_role("link", name="<i>Tuesdays</i>")
    screen.button("Delete <i>Tuesdays</i>").click()
    expect(campaign).to_have_count(0)
    screen.button("Undo").click()
    campaign.click()
    expect(screen.log).to_contain_text("Vega drops prone")


def test_a_bad_encounter_file_is_named_with_its_fault(shared_table, screen, problems):
    screen.page.goto(screen.table.link)
    with screen.page.expect_console_message():
        screen.choose_file(YARD.replace("perception", "preception"))
    expect(screen.page.get_by_role("alert")).to_contain_text("preception")
    assert "status of 4" in problems.pop()


def test_each_game_fits_a_laptop_with_the_map_largest_and_every_action_in_sight(
    shared_table, screen
):
    for game in GAMES:
        screen.start(f"{game}/demo")
        assert not screen.scrolls()
        map = screen.stage.get_by_role("group", name="Map").bounding_box()
        assert map["width"] * map["height"] > 0.45 * 1366 * 768
        for action in screen.actions.locator("[data-group] button").all():
            expect(action).to_be_in_viewport(ratio=0.99)


def test_the_map_pans_and_zooms(shared_table, screen):
    screen.page.emulate_media(reduced_motion="reduce")
    screen.open(YARD)
    mouse, (x, y) = screen.page.mouse, screen.square("E1")

    def side():
        return screen.square("F1")[0] - screen.square("E1")[0]

    whole = side()
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 50, y + 30, steps=2)
    mouse.up()
    assert [round(n) for n in screen.square("E1")] == [round(x + 50), round(y + 30)]
    screen.button("Zoom in").click()
    assert side() > whole
    screen.button("Show the whole map").click()
    assert screen.square("E1") == (x, y)
