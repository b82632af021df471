"""What the GM sees when the disk fills while the bot plays."""

import psutil
import pytest
from browser.yard import YARD
from playwright.sync_api import expect


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="It limits another process.")
def test_the_gm_is_told_why_the_bot_has_paused_and_resumes_it(screen, table):
    screen.open(YARD.replace("vitals = ", "vitals = 99"))
    screen.button("Bot").click()
    for team in ("Squad", "Mercs"):
        screen.page.get_by_role("switch", name=f"All of {team}").click()
    expect(screen.page.get_by_role("button", name="Merc", pressed=True)).to_be_visible()
    screen.page.keyboard.press("Escape")
    while len(screen.view()["gm"]["bots"]) < 2:
        with screen.command():
            pass

    server = psutil.Process(table._process.pid)
    usual = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (1000, usual[1]))
    notice = screen.page.get_by_role("alert")
    expect(notice).to_contain_text("The bot has paused")
    expect(notice).to_contain_text("may be full")

    server.rlimit(psutil.RLIMIT_FSIZE, usual)
    before = screen.view()["log"][-1]["number"]
    screen.button("Resume the bot").first.click()
    expect(notice).to_be_hidden()
    while screen.view()["log"][-1]["number"] == before:
        with screen.command():
            pass
