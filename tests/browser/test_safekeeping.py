"""Moving a campaign, and people's words in the page."""

import httpx2
from browser.yard import YARD
from playwright.sync_api import expect
from support.furnished import Furnished, bearer

MARKUP = '"><img src=x onerror=alert(1)><b id=planted>Zed</b>'


def import_campaign(screen, file):
    with screen.page.expect_file_chooser() as chooser:
        screen.button("Import a campaign").click()
    chooser.value.set_files(file)


def test_a_campaign_is_exported_imported_and_played_on(screen, problems, tmp_path):
    page = screen.page
    screen.open(YARD)
    screen.type("vega: prone")
    page.get_by_role("link", name="Campaign home").click()
    page.get_by_role("link", name="All campaigns").click()
    with page.expect_download() as download:
        screen.button("Export The Yard").click()
    assert download.value.suggested_filename == "The Yard.omnitable"
    download.value.save_as(file := tmp_path / "yard.omnitable")

    (half := tmp_path / "half.omnitable").write_bytes(file.read_bytes()[:500])
    import_campaign(screen, half)
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    assert "422" in problems.pop()

    import_campaign(screen, file)
    expect(page.get_by_text("Imported “The Yard (copy)”")).to_be_visible()
    page.get_by_role("link", name="The Yard (copy)").click()
    expect(screen.log).to_contain_text("drops prone")
    screen.type("vega: stand")


def test_a_name_a_note_and_a_chat_line_stay_text(screen, table):
    with httpx2.Client(base_url=table.origin, headers=bearer(table.key), trust_env=False) as gm:
        ours = Furnished(gm, MARKUP)
    page = screen.page

    def shows_it_as_text(where=page):
        expect(where.get_by_text(MARKUP).filter(visible=True).first).to_be_visible()
        assert page.locator("#planted, img[src=x]").count() == 0

    page.goto(table.link)
    shows_it_as_text()
    page.goto(f"{table.origin}/#character={ours.character}")
    shows_it_as_text()
    page.goto(f"{table.origin}/#campaign={ours.id}")
    screen.stage.wait_for()
    screen.tab("Story")
    shows_it_as_text(chat := page.get_by_role("region", name="Story", exact=True))
    expect(chat.get_by_role("article")).to_have_count(1)
    screen.tab("Party")
    shows_it_as_text(party := page.get_by_role("region", name="Party", exact=True))
    party.get_by_role("button", name="Notes").click()
    shows_it_as_text(party)
