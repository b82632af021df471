from playwright.sync_api import expect


def test_entries_are_searched_filtered_and_read(screen, page):
    page.goto(screen.table.link)
    page.get_by_role("link", name="Compendium").click()
    page.get_by_label("Game").select_option("polyhedron")
    kinds = page.get_by_role("navigation", name="Kinds")
    entries = page.get_by_role("region", name="Entries").get_by_role("link")
    kinds.get_by_text("Weapons").click()
    page.get_by_label("Type").select_option("Sniper rifles")
    expect(entries.filter(has_text="Mantis")).to_have_count(1)
    expect(entries.filter(has_text="Predator")).to_have_count(0)

    kinds.get_by_text("Statuses").click()
    page.get_by_label("Origin").select_option("srd")
    expect(entries.filter(has_text="Prone").first).to_be_visible()
    expect(entries.filter(has_text="Bloodied")).to_have_count(0)

    page.get_by_label("Origin").select_option("")
    page.get_by_role("searchbox").fill("sneak limit")
    page.get_by_role("button", name="from elsewhere").click()
    page.get_by_role("searchbox").fill("recharge")
    expect(entries.and_(page.locator("[href$=recharging]"))).to_have_count(1)
    page.get_by_role("searchbox").fill("sneak limit")
    entries.filter(has_text="Rulings").click()
    page.reload()
    expect(page.get_by_role("article", name="Sneak Attack")).to_contain_text("(the default)")


def test_an_enemy_opens_with_its_numbers_on_a_phone(screen, page):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(f"{screen.table.link}&compendium=action-points")
    page.get_by_role("searchbox").fill("eclipse vanguard")
    page.get_by_role("link", name="Eclipse Vanguard").click()
    expect(screen.dialog.locator("[data-figure=barrier]")).to_contain_text("30")
    screen.dialog.get_by_role("link", name="Throw").click()
    expect(page.get_by_role("dialog", name="Throw")).to_contain_text("3d6 damage")


def test_a_name_in_the_log_opens_its_entry_without_leaving_the_fight(screen, page):
    screen.start("action-points/demo")
    screen.type("gm: status okoro burning")
    screen.log.get_by_role("link", name="Burning").first.click()
    expect(screen.dialog).to_contain_text("1d10 fire damage")
    assert "#campaign=" in page.url
    screen.dialog.get_by_role("link", name="Open the compendium").click()
    expect(page.get_by_role("article", name="Burning")).to_contain_text("house")
