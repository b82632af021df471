"""A campaign from nothing: inviting a player, making scenes, and sending the party about."""

from browser.screen import PHONE, Screen
from playwright.sync_api import expect
from support.furnished import png


def scene(screen, name):
    return screen.page.get_by_role("region", name="Scenes").get_by_role("listitem", name=name)


def go_home(screen):
    screen.page.get_by_role("link", name="Campaign home").click()


def test_a_campaign_starts_empty_and_its_party_is_sent_from_scene_to_scene(
    shared_table, screen, new_page
):
    gm, page = screen, screen.page
    page.goto(shared_table.link)
    gm.button("New campaign").click()
    page.get_by_label("Name of the campaign").fill("Tuesday nights")
    page.get_by_role("radio", name="Action Points").check()
    gm.button("Start the campaign").click()
    gm.button("Invite the players").click()
    page.get_by_label("Player’s name").fill("Sam")
    gm.button("Add a seat").click()
    phone = Screen(new_page(**PHONE), shared_table)
    phone.page.goto(gm.link_for("Sam"))
    gm.button("Close").click()
    expect(phone.button("Build a character")).to_be_visible()

    gm.button("Add a scene").click()
    page.get_by_label("Name of the scene").fill("The Kestrel")
    page.get_by_label("A few words").fill("The drive hums.")
    with page.expect_file_chooser() as chooser:
        gm.button("Choose a backdrop").click()
    chooser.value.set_files({"name": "deck.png", "mimeType": "image/png", "buffer": png("teal")})
    gm.button("No picture").wait_for()
    gm.button("Add the scene").dblclick()
    expect(scene(gm, "The Kestrel")).to_contain_text("Not entered")
    assert not gm.barriers()
    expect(phone.page.locator("body")).not_to_contain_text("Kestrel")

    gm.button("First scene").click()
    gm.dialog.get_by_role("button", name="Play on the map").first.click()
    phone.tab("Actions")
    gm.type("gm: end-combat")
    go_home(gm)
    scene(gm, "The Kestrel").get_by_role("button", name="Send").click()
    for box in gm.dialog.get_by_role("checkbox").all()[1:]:
        box.uncheck()
    gm.button("Go there").click()
    expect(phone.stage).to_contain_text("The drive hums.")
    expect(phone.stage.locator("[data-backdrop]")).to_be_visible()
    assert [len(each["party"]) for each in gm.ask("/scenes")["scenes"]] == [1, 3]

    for backdrops in (0, 1):
        with gm.command():
            gm.stage.get_by_role("button", name="Cut to").click()
        expect(gm.stage.locator("[data-backdrop]")).to_have_count(backdrops)

    go_home(phone)
    go_home(gm)
    gm.button("Change The Kestrel").click()
    page.get_by_label("Name of the scene").fill("The Osprey")
    gm.button("Save").click()
    expect(phone.page.get_by_role("heading", name="The Osprey")).to_be_visible()
    gm.button("Undo").click()
    expect(phone.page.get_by_role("heading", name="The Kestrel")).to_be_visible()
    phone.page.get_by_role("link", name="Back to the table").click()
    phone.stage.wait_for(state="attached")
