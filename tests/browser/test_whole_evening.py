"""A whole evening, from an empty table to its second fight: a GM, and two players on phones."""

import re

from browser.editor import Editor
from playwright.sync_api import expect
from support.uvtt import two_rooms

from omnitable.rulesets import ruleset

DANA, ILARA = "Dana Okafor", "Ilara"
GUNS = {DANA: "M-8 Avenger", ILARA: "M-3 Predator"}
SEEN, LURKER = "Pyjak", "Pyjak 2"


def test_a_whole_evening(screen, table):
    gm = screen
    brew_an_enemy(gm)
    build_the_encounter(gm)
    dana, ilara = seat_the_players(gm)

    # The ambush is sprung, and Dana shoots, while Ilara's phone has no signal.
    assert on_the_map(dana) == on_the_map(ilara) == {DANA, ILARA, SEEN}
    ilara.page.context.set_offline(True)
    expect(ilara.cue).to_contain_text("Offline")
    spring(gm)
    expect(token(dana, LURKER)).to_be_visible()
    end_turns_until(gm, DANA)
    shoot(gm, dana, DANA, SEEN)
    dana.tap_and_confirm("End turn")
    end_turns_until(gm, ILARA)
    expect(gm.cue).to_contain_text("Ilara is away")
    end_turn(gm)
    assert LURKER not in on_the_map(ilara)

    ilara.page.context.set_offline(False)
    expect(token(ilara, LURKER)).to_be_visible()
    end_turns_until(gm, ILARA)
    shoot(gm, ilara, ILARA, LURKER)
    for each in (gm, dana, ilara):
        expect(each.outcome).to_contain_text("Victory")

    gm.outcome.get_by_role("button", name="End").click()
    gm.tab("Party")
    gm.outcome.get_by_role("button", name="Level up").click()
    gm.button("Grant it").click()
    for phone in (dana, ilara):
        phone.page.get_by_role("link", name="Pick what is new").tap()
        phone.button("Finish it for me").tap()
        phone.button("Ready to fight").tap()
        expect(phone.cue).to_contain_text("Exploring")

    # One phone stays open through the restart, and the other opens the table's bare address.
    table.kill()
    expect(dana.cue).to_contain_text("Offline")
    table.start()
    ilara.page.goto(table.origin)
    for phone, name in ((dana, DANA), (ilara, ILARA)):
        expect(phone.cue).to_contain_text("Exploring")
        phone.tab("Party")
        member = phone.page.get_by_role("listitem", name=name).first
        expect(member).to_contain_text("Level 4")

    gm.button("Next scene").click()
    gm.dialog.get_by_role("article", name="Monkey Business").get_by_role(
        "button", name="Play"
    ).first.click()
    spring(gm)
    for phone, name, target in ((dana, DANA, SEEN), (ilara, ILARA, LURKER)):
        end_turns_until(gm, name)
        shoot(gm, phone, name, target)
    for each in (gm, dana, ilara):
        expect(each.outcome).to_contain_text("Victory")


def brew_an_enemy(gm):
    gm.page.goto(f"{gm.table.link}&homebrew")
    gm.page.get_by_role("combobox", name="Game").select_option("polyhedron")
    gm.page.get_by_role("textbox", name="Pack name").fill("Pests")
    gm.button("Create pack").click()
    gm.button("New enemy").click()
    for label, value in {"Name": "Pyjak", "Hit points": "1", "AC": "5"}.items():
        gm.page.get_by_role("textbox", name=label, exact=True).fill(value)
    gm.button("Save").click()
    expect(gm.page.get_by_role("list", name="Entries")).to_contain_text("Pyjak")


def build_the_encounter(gm):
    gm.page.goto(f"{gm.table.origin}/#home")
    editor = Editor(gm)
    editor.new(ruleset("polyhedron").name, "Monkey Business")
    editor.import_map({"name": "rooms.dd2vtt", "mimeType": "text/plain", "buffer": two_rooms()})
    editor.place(DANA, "A1")
    editor.place(ILARA, "A4")
    editor.place("Pyjak", "D1", "D4")
    editor.hide()
    editor.play()


def seat_the_players(gm):
    gm.button("Players").click()
    gm.button("Seat the party").click()
    phones = [gm.follow(gm.link_for(name)) for name in (DANA, ILARA)]
    gm.button("Close").click()
    for phone in phones:
        expect(phone.stage.locator("[data-picture]")).to_be_attached()
    gm.tab("GM")
    gm.page.get_by_role("switch", name="Ask for dice rolled by hand").click()
    return phones


def token(screen, name):
    return screen.stage.get_by_role("button", name=re.compile(f"^{name},"))


def on_the_map(screen):
    tokens = screen.stage.locator("[data-creature]").all()
    return {each.get_attribute("aria-label").partition(",")[0] for each in tokens}


def spring(gm):
    gm.tab("GM")
    gm.button(f"Spring {LURKER}").click()
    expect(gm.actions.get_by_role("heading", level=2)).to_have_text(LURKER)


def end_turn(gm):
    with gm.command():
        gm.action("End turn").click()


def end_turns_until(gm, name):
    """Initiative falls as it will."""
    for _ in range(5):
        view = gm.view()
        expect(gm.page.get_by_role("main")).to_have_attribute("data-version", str(view["version"]))
        if view["combatants"][view["active"][0]]["name"] == name:
            return
        end_turn(gm)
    raise AssertionError(f"{name} never has a turn.")


def shoot(gm, phone, name, target):
    """Each die comes up one short of its most, which hits and fells a pyjak."""
    expect(phone.cue).to_have_text("Your turn")
    phone.action(GUNS[name]).tap()
    token(phone, target).tap()
    with phone.command():
        phone.button("Confirm").tap()
    while question := gm.view()["question"]:
        expect(phone.cue).to_have_text("Your roll" if question["count"] else "Your reaction")
        for die in phone.question.get_by_role("spinbutton").all():
            die.fill(str(question["sides"] - 1))
        # A pick made at random for the new level may offer a reaction.
        with phone.command():
            phone.question.get_by_role("button").first.tap()
