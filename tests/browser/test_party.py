"""Players pick characters on their phones, loot the fallen and share the stash."""

from playwright.sync_api import expect

AMBUSH = """
rules = "action-points"
name = "Ambush"
start = "exploring"
combatants.merc = { template = "eclipse-trooper", team = "mercs", credits = 120 }
"""


def member(screen, name):
    return screen.page.get_by_role("region", name="The party").get_by_role("listitem", name=name)


def page(screen, name):
    screen.page.get_by_role("navigation", name="The party’s pages").get_by_text(name).click()


def test_a_player_picks_a_character_loots_shares_and_sits_out(shared_table, screen):
    screen.open(AMBUSH)
    phone = screen.seat("Sam")
    phone.button("Pick a character").tap()
    first = phone.dialog.get_by_role("listitem").first
    name = first.get_attribute("aria-label")
    first.get_by_role("button").tap()
    expect(phone.dialog).to_have_count(0)
    screen.type("gm: damage merc 900")

    phone.tab("Party")
    phone.button("Loot the fallen").tap()
    phone.button("Take M-4 Shuriken").tap()
    expect(phone.button("Take M-4 Shuriken")).to_have_count(0)
    assert phone.barriers() == []
    phone.dialog.get_by_role("button", name="Take all to the stash").tap()
    expect(member(phone, name)).to_contain_text("M-4 Shuriken")

    page(phone, "Stash")
    phone.page.get_by_role("spinbutton", name="Credits").fill("45")
    phone.button("Take").tap()
    stash = phone.page.get_by_role("region", name="The stash")
    expect(stash).to_contain_text("Credits 75")
    page(phone, "Members")
    phone.button("Give things").tap()
    phone.dialog.get_by_role("checkbox", name="M-4 Shuriken").check()
    phone.button("Give").tap()
    expect(member(phone, name)).not_to_contain_text("M-4 Shuriken")

    screen.tab("Party")
    screen.button("Sit out").click()
    expect(member(phone, name)).to_contain_text("Sitting out")
    member(phone, name).get_by_role("button", name=name).tap()
    expect(phone.dialog.get_by_role("article", name="Sheet")).to_contain_text("Avenger")
    screen.button("Bring here").click()
    expect(member(screen, name)).to_contain_text("45")
    expect(member(screen, name)).not_to_contain_text("Sitting out")
