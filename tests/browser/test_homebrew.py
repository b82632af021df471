import re
import tomllib

from playwright.sync_api import expect
from support.workbooks import xlsx

DUEL = """
rules = "action-points"
[combatants]
a = { template = "Slag Brute", team = "them" }
b = { team = "squad", vitals = 10 }
"""
SPITTER = """
rules = "action-points"
order = ["a", "b"]
[combatants]
a = { team = "them", vitals = 10, fitness = 0, powers = ["Acid Spit"] }
b = { team = "squad", vitals = 30 }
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


def test_a_status_and_a_power_that_gives_it_are_made_and_a_bot_uses_them(screen, page):
    card = named(page, "article", "Preview")
    new_pack(screen, "action-points")
    screen.button("Statuses").click()
    screen.button("New status").click()
    named(page, "textbox", "Name").fill("Corroding")
    screen.button("Add to Modifiers").click()
    named(page, "combobox", "Changes").select_option(label="Its defence")
    page.get_by_label("By", exact=True).fill("-2")
    named(page, "combobox", "Add to Forbids").select_option(label="Move")
    named(page, "combobox", "Add to Each turn").select_option(label="Damage")
    named(page, "textbox", "Damage").fill("1d4")
    expect(card).to_contain_text("It cannot move. −2 to its defence. As its turn starts: 1d4")
    expect(named(page, "combobox", "Add to this status")).not_to_contain_text("by hand")
    screen.button("Save").click()

    screen.button("Powers").click()
    screen.button("New power").click()
    named(page, "textbox", "Name").fill("Acid Spit")
    named(page, "textbox", "Range").fill("9")
    expect(card).to_contain_text("within 9 m")
    screen.button("Steps").click()
    expect(named(page, "combobox", "Kind")).to_be_hidden()
    expect(named(page, "textbox", "Range")).to_have_value("9")
    screen.button("Remove Steps 1").click()
    named(page, "combobox", "Add to Steps").select_option(label="Status")
    named(page, "combobox", "Status").select_option(label="Corroding")
    expect(card).to_contain_text("It cannot move.")
    screen.button("Save").click()
    expect(named(page, "list", "Entries")).to_contain_text("Acid Spit")

    screen.open(SPITTER)
    screen.button(re.compile("Let the bot play the enemies")).click()
    expect(page.get_by_text("B is corroding").first).to_be_visible()
    assert "corroding" in screen.view()["combatants"]["b"]["statuses"]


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
