"""A round of Legends by post, as the stand-in for Discord receives it."""

import re
import time
from contextlib import contextmanager

import pytest
from browser.discord_table import DiscordTable
from browser.screen import LAPTOP, PHONE
from playwright.sync_api import expect
from support.discord import ADDRESS, TOKEN

SAM, KIM = "111111111111111111", "222222222222222222"

DOCK = """
name = "Dock Nine"
rules = "legends"
order = ["reyes", "merc", "lurker", "siara"]
map.grid = "........\\n........\\n........"
weapons.gun = { name = "Pistol", kind = "pistol", damage = "2D", range = 30 }

[combatants]
reyes = { name = "Reyes", team = "squad", at = "A1", hp = 30, weapons = ["gun"] }
siara = { name = "Siara", team = "squad", at = "A3", hp = 30, weapons = ["gun"] }
merc = { name = "Merc", team = "mercs", at = "F1", hp = 30, weapons = ["gun"] }
lurker = { name = "Lurker", team = "mercs", at = "H3", hp = 30, hidden = true }
"""


@pytest.fixture
def table(tmp_path):
    table = DiscordTable(tmp_path)
    table.start()
    yield table
    table.kill()
    print(table.output())


def until(table, holds):
    deadline = time.monotonic() + 30
    while not holds(channel := table.channel.read()):
        assert time.monotonic() < deadline, channel
        time.sleep(0.05)
    return channel


def called(table, user):
    """The channel's messages, once the last of them has notified this user."""
    return until(table, lambda it: it["messages"][-1]["notified"] == [user])["messages"]


@contextmanager
def visit(gm, link, device=LAPTOP):
    """A player comes, while the other is away, and leaves again."""
    player = gm.follow(link, device)
    yield player
    player.page.context.close()


def post(screen, words):
    screen.say(words)
    expect(screen.box).to_have_value("")
    expect(screen.page.get_by_text("Sending")).to_have_count(0)


def open_discord(gm):
    gm.button("Players").click()
    gm.dialog.get_by_role("button", name="Discord").click()
    return gm.page.get_by_role("dialog", name="Discord")


def close_dialogs(gm):
    for name in ("Discord", "Players"):
        gm.page.get_by_role("dialog", name=name).get_by_role("button", name="Close").last.click()


def test_a_round_by_post_reaches_discord_in_order_and_with_no_secret(screen, table):
    gm = screen
    gm.open(DOCK)
    sams, kims = (
        gm.ask("/seats", {"name": name, "combatants": [who]})["links"][0]["url"]
        for name, who in (("Sam", "reyes"), ("Kim", "siara"))
    )
    dialog = open_discord(gm)
    dialog.get_by_label("Webhook address").fill(ADDRESS)
    gm.button("Connect").click()
    gm.button("Send a test").click()
    expect(dialog.get_by_role("status")).to_contain_text("Last sent")
    dialog.get_by_label("Discord user ID of Sam").fill(SAM)
    gm.page.keyboard.press("Enter")
    expect(dialog.get_by_label("Saved")).to_be_visible()
    assert (gm.barriers(), TOKEN in gm.page.content()) == ([], False)
    close_dialogs(gm)

    with visit(gm, kims, PHONE) as kim:
        kim.tab("Sheet")
        kim.button("Standing answers").tap()
        (rolling := kim.page.get_by_role("switch", name="Roll for me")).tap()
        expect(rolling).to_be_checked()
        kim.button("Close").tap()
        kim.page.get_by_role("link", name="Campaign home").tap()
        kim.button("Discord").tap()
        kim.page.get_by_label("Discord user ID of Kim").fill(KIM)
        kim.page.keyboard.press("Enter")
        expect(kim.page.get_by_label("Saved")).to_be_visible()

    with visit(gm, sams) as sam:
        sam.page.get_by_label("Who speaks").select_option(label="As Reyes")
        post(sam, "**Contact!** Get down, @everyone.")
        post(sam, "/w gm I pocket the datapad.")
        sam.type("attack merc dice=5,5,2,3", "end")
    until(table, lambda it: "Merc’s turn" in str(it["messages"]))

    # Discord holds the table to a rate limit, and it is killed while messages wait.
    table.channel.limited.touch()
    gm.ask("", {"by_hand": True}, "PATCH")
    gm.page.get_by_label("Who speaks").select_option(label="As Merc")
    gm.page.get_by_label("Who reads it").select_option(label="To everyone")
    post(gm, "Catch!")
    until(table, lambda it: 429 in it["statuses"])
    # Siara's save would wait for Kim's dice, but for her standing answer.
    gm.type("gm: blast A3 4 radius=0 save=dodge difficulty=99", "merc: end")
    gm.type("lurker: move H2", "lurker: end")
    table.kill()
    assert len(table.channel.read()["messages"]) == 4
    table.channel.limited.unlink()
    table.start()

    called(table, KIM)
    with visit(gm, kims) as kim:
        kim.page.get_by_label("Who speaks").select_option(label="As Siara")
        post(kim, "/me shakes off the dust.")
        kim.type("attack merc dice=5,5,2,3", "end")
    messages = called(table, SAM)

    # The dice of each shot are typed: 5 and 5 against a defence of 6, and then 2 and 3 for damage.
    assert [(each["author"], each["content"].partition("\n")[0]) for each in messages] == [
        ("Omnitable", "This channel follows **Dock Nine**."),
        ("Reyes (Sam)", "**Contact!** Get down, @\N{ZERO WIDTH SPACE}everyone."),
        ("Omnitable", "Reyes hits Merc with Pistol for 5 (10 against 6). (1 action)"),
        ("Omnitable", "**Merc’s turn.**"),
        ("Merc (GM)", "Catch!"),
        ("Omnitable", "A blast goes off at A3. (GM)"),
        ("Omnitable", "**Siara’s turn.**"),
        ("Omnitable", f"<@{KIM}>, it is **Siara**’s turn."),
        ("Siara (Kim)", "*Siara shakes off the dust.*"),
        ("Omnitable", "Siara hits Merc with Pistol for 5 (10 against 6). (1 action)"),
        ("Omnitable", "### Round 2."),
        ("Omnitable", f"<@{SAM}>, it is **Reyes**’s turn."),
    ]
    assert [user for each in messages for user in each["notified"]] == [KIM, SAM]
    assert "Siara takes 4 damage" in messages[5]["content"]
    assert not re.search("lurker|datapad", str(messages), re.IGNORECASE)

    table.channel.deleted.touch()
    post(gm, "Is anyone there?")
    expect(gm.page.get_by_role("alert")).to_contain_text("The webhook has been deleted")
    dialog = open_discord(gm)
    expect(dialog.get_by_role("list", name="Waiting")).to_contain_text("Is anyone there?")
    assert gm.barriers() == []
    assert TOKEN not in table.output()
