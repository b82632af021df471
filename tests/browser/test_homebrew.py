import tomllib

from playwright.sync_api import expect
from support.workbooks import xlsx

DUEL = """
rules = "action-points"
[combatants]
a = { template = "Slag Brute", team = "them" }
b = { team = "squad", vitals = 10 }
"""


def named(page, role, name):
    return page.get_by_role(role, name=name, exact=True)


def new_pack(screen, game):
    screen.page.goto(f"{screen.table.link}&homebrew=")
    named(screen.page, "combobox", "Game").select_option(game)
    named(screen.page, "textbox", "Pack name").fill("Omega")
    screen.button("Create pack").click()


def exported(screen, button="Export"):
    with screen.page.expect_download() as download:
        screen.button(button).click()
    return download.value.path().read_bytes()


def test_an_enemy_is_made_with_a_weapon_from_a_spreadsheet_and_fights(screen, page):
    new_pack(screen, "action-points")
    screen.button("Weapons").click()
    screen.button("Import a spreadsheet").click()
    assert exported(screen, "Download a template").startswith("\ufeffName,".encode())
    rows = "Name;Kind;Damage;AP;Magazine;Reload\r\nSlag Thrower;Shotgun;3d6;5;4;6\r\nDud;Spoon;1"
    file = {"name": "guns.csv", "mimeType": "text/csv", "buffer": rows.encode("utf-8-sig")}
    screen.dialog.locator("[type=file]").set_input_files(file)
    expect(named(page, "list", "Rows")).to_contain_text('Row 3 Dud kind: "spoon"')
    screen.button("Import 1 weapon").click()

    screen.button("Enemies").click()
    screen.button("New enemy").click()
    named(page, "textbox", "Name").fill("Slag Brute")
    named(page, "combobox", "Add to Weapons").select_option(label="Slag Thrower")
    expect(named(page, "article", "Preview")).to_contain_text("Shotgun: 3d6")
    vitals = named(page, "textbox", "Vitals")
    vitals.fill("lots")
    screen.button("Save").click()
    expect(vitals).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text('"lots" is not a whole number')
    vitals.fill("77")
    page.reload()
    expect(vitals).to_have_value("77")
    screen.button("Save").click()
    expect(named(page, "list", "Entries")).to_contain_text("Vitals 77 · Slag Thrower")

    screen.open(DUEL)
    assert screen.view()["combatants"]["a"]["values"]["vitals"] == 77


def test_a_workbook_is_mapped_by_hand_and_an_old_draft_does_not_hide_it(screen, page):
    def bring(life):
        book = xlsx(
            Guns=[["Name", "Damage"], ["Slag", "3d6"]], Foes=[["Name", "Life"], ["Imp", life]]
        )
        screen.button("Import a spreadsheet").click()
        file = {"name": "b.xlsx", "mimeType": "application/zip", "buffer": book}
        screen.dialog.locator("[type=file]").set_input_files(file)
        named(page, "combobox", "Sheet").select_option("Foes")
        named(page, "combobox", "Key for Life").select_option(label="Hit points")
        expect(named(page, "list", "Rows")).to_contain_text(f"Hit points {life}")
        screen.button("Import 1 enemy").click()
        named(page, "list", "Entries").get_by_role("link", name=f"Imp Hit points {life}").click()

    new_pack(screen, "supplement")
    bring(7)
    hit_points = named(page, "textbox", "Hit points")
    hit_points.fill("99")
    page.go_back()
    bring(8)
    expect(page.get_by_role("note")).to_contain_text("has changed since you left a draft")
    expect(hit_points).to_have_value("8")
    screen.button("Use the draft").click()
    expect(hit_points).to_have_value("99")


def test_a_power_is_copied_given_a_step_and_shared(screen, page):
    new_pack(screen, "polyhedron")
    screen.button("Powers").click()
    screen.button("Copy or replace").click()
    named(page, "link", "Copy Warp").click()
    named(page, "textbox", "Name").first.fill("Rend")
    named(page, "combobox", "Add to Steps").select_option(label="Push")
    named(page, "group", "Steps 2").get_by_label("Push").fill("4")
    expect(named(page, "article", "Preview")).to_contain_text("4 spaces")
    screen.button("Save").click()
    expect(named(page, "list", "Entries")).to_contain_text("Rend")
    text = exported(screen)
    assert tomllib.loads(text.decode())["powers"]["rend"]["effect"]["steps"][1] == {"push": 4}

    named(page, "link", "All packs").click()
    file = {"name": "omega.toml", "mimeType": "text/plain", "buffer": text}
    page.locator("[type=file]").set_input_files(file)
    expect(named(page, "heading", "Omega 2")).to_be_visible()
    page.goto(f"{screen.table.origin}/#compendium=polyhedron&entry=powers/rend")
    expect(named(page, "article", "Rend")).to_contain_text("homebrew Omega 2")
