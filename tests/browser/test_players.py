"""Players on their phones, and the GM's hold on their seats."""

import re
import shutil

import pytest
from browser.proxy import Proxy
from browser.screen import PHONE
from browser.yard import YARD
from playwright.sync_api import expect


def shots_left(screen):
    return screen.view()["combatants"]["vega"]["values"]["old-rifle.ammo"]


def shoot(phone):
    phone.action("Fire Old Rifle").tap()
    phone.actions.get_by_role("button", name="Merc").tap()
    phone.button("Confirm").tap()


@pytest.fixture
def phone(shared_table, screen):
    """Sam's, who plays Vega in the yard."""
    screen.open(YARD)
    return screen.seat("Sam", "vega")


def test_the_gm_hands_out_seats_and_takes_them_back(shared_table, screen):
    screen.open(YARD)
    screen.button("Players").click()
    screen.button("Seat the party").click()
    card = screen.card("Vega")
    expect(card).to_contain_text("Not connected")
    expect(screen.dialog).to_contain_text("omnitable --lan")
    phone = screen.follow(screen.link_for("Vega"))
    expect(card).to_contain_text("Connected")
    expect(phone.cue).to_have_text("Your turn")
    assert "key" not in phone.page.url
    assert screen.barriers() == phone.barriers() == []

    card.get_by_role("button", name="Take back Vega").click()
    expect(phone.button("Build a character")).to_be_visible()
    card.get_by_label("Give a creature").select_option(label="Vega")
    expect(phone.action("Hustle")).to_be_visible()

    old = screen.link_for("Vega")
    for _ in ("ask", "confirm"):
        card.get_by_role("button", name="New link").click()
    expect(phone.page.get_by_role("heading", name="This link no longer works")).to_be_visible()
    expect(card.get_by_label("Link", exact=True)).not_to_have_value(old)
    phone.page.goto(screen.link_for("Vega"))
    expect(phone.cue).to_have_text("Your turn")

    card.get_by_role("link", name="Look through this seat’s eyes").click()
    expect(screen.cue).to_have_text("Your turn")
    expect(screen.button("Undo")).to_have_count(0)
    screen.page.get_by_role("link", name="Back to the GM’s view").click()
    expect(screen.cue).to_contain_text("Waiting for Vega")
    assert old.partition("#key=")[2] not in shared_table.output()


def test_a_whole_turn_and_a_reaction_by_touch(screen, phone):
    def gap():
        return phone.square("C2")[0] - phone.square("B2")[0]

    fingers = phone.page.context.new_cdp_session(phone.page)

    def drag(*moments):
        for kind, points in zip(
            ("touchStart", "touchMove", "touchEnd"), (*moments, []), strict=True
        ):
            touches = [{"x": x, "y": 250, "id": id} for id, x in enumerate(points)]
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        phone.page.evaluate("new Promise(requestAnimationFrame)")

    expect(phone.cue).to_have_text("Your turn")
    side = gap()
    drag([160, 220], [145, 235])
    assert gap() == pytest.approx(side * 90 / 60, rel=0.02)
    left = phone.square("C2")[0]
    drag([200], [280])
    assert phone.square("C2")[0] == pytest.approx(left + 80, abs=2)

    phone.action("Hustle").tap()
    phone.page.touchscreen.tap(*phone.square("C2"))
    expect(phone.actions.get_by_text("C2", exact=True)).to_be_visible()
    assert screen.view()["combatants"]["vega"]["at"] == "A2"
    phone.page.touchscreen.tap(*phone.square("C2"))
    expect(phone.creature("vega")).to_have_accessible_name(re.compile("at C2"))

    shoot(phone)
    expect(phone.gauge("Ammo")).to_contain_text("5/6")
    phone.tap_and_confirm("Ready fire")
    phone.tap_and_confirm("End turn")
    expect(phone.cue).to_contain_text("Merc to act")

    phone.tab("Sheet")
    screen.type("merc: move H3")
    expect(phone.cue).to_have_text("Your reaction")
    phone.question.get_by_role("button", name="Fire at Merc").tap()
    expect(screen.creature("merc")).to_have_accessible_name(re.compile("at H3"))
    assert shots_left(screen) < 5
    assert not phone.scrolls()


def test_the_gm_answers_for_a_player_who_is_away(screen, phone):
    phone.page.close()
    screen.type("vega: ready shots=1", "vega: end", "merc: move H3")
    expect(screen.cue).to_have_text("Sam is away. You can answer for them.")
    screen.question.get_by_role("button", name="Fire at Merc").click()
    expect(screen.log).to_contain_text(re.compile("Vega .* Merc with Old Rifle"))


def test_a_shot_whose_answer_is_lost_is_fired_once(screen, phone):
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json["id"])
        if len(sent) > 1:
            route.continue_()
        else:
            route.fetch()
            route.abort("internetdisconnected")

    phone.page.route("**/commands?*", lose_the_first_answer)
    with phone.command():
        shoot(phone)
    assert (len(sent), len(set(sent)), shots_left(screen)) == (2, 1, 5)


def test_offline_a_phone_says_so_keeps_what_was_typed_and_sends_its_move_later(screen, phone):
    phone.tab("Story")
    phone.box.fill("/do roll 2d")
    phone.tab("Actions")
    phone.page.context.set_offline(True)
    expect(phone.cue).to_have_text("Offline. Your seat is kept.")
    shoot(phone)
    expect(phone.cue).to_contain_text("Your move is sent when you are back")
    screen.type("gm: move merc H1")
    assert shots_left(screen) == 6

    phone.page.context.set_offline(False)
    expect(phone.gauge("Ammo")).to_contain_text("5/6")
    expect(phone.creature("merc")).to_have_accessible_name(re.compile("at H1"))
    phone.page.reload()
    expect(phone.cue).to_have_text("Your turn")
    phone.tab("Story")
    expect(phone.box).to_have_value("/do roll 2d")


def test_a_phone_that_wakes_with_a_dead_line_catches_up(screen, phone):
    lines = []

    def connect(socket):
        lines.append(line := {"dead": False})
        socket.connect_to_server().on_message(lambda text: line["dead"] or socket.send(text))

    phone.page.route_web_socket("**/live?*", connect)
    phone.page.clock.install()
    phone.page.reload()
    expect(phone.cue).to_have_text("Your turn")
    lines[-1]["dead"] = True
    screen.type("vega: end")
    expect(phone.cue).to_have_text("Your turn")
    phone.page.clock.fast_forward("10:00")
    expect(phone.cue).to_contain_text("Merc to act", timeout=10_000)


def test_a_television_follows_the_fight_and_has_no_commands(shared_table, screen):
    screen.open(YARD)
    television = screen.television()
    screen.type("gm: damage vega 30")
    expect(television.page.get_by_role("list", name="The party")).to_contain_text("50/80")
    expect(television.actions.or_(television.box)).to_have_count(0)
    assert television.barriers() == []


def test_a_player_builds_a_character_on_their_phone_through_a_gap_in_the_signal(
    shared_table, screen
):
    screen.start("polyhedron/demo")
    phone = screen.seat("Kim")
    phone.button("Build a character").tap()
    name = phone.page.get_by_role("textbox", name="Name")
    name.fill("Nyx")
    phone.page.context.set_offline(True)
    name.press("Enter")
    expect(phone.page.get_by_role("status")).to_have_text("Offline: not saved yet")
    phone.page.context.set_offline(False)
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Nyx")
    phone.button("Finish it for me").tap()
    phone.button("Ready to fight").tap()
    expect(screen.creature("nyx")).to_be_visible()
    phone.tab("Party")
    expect(phone.page.get_by_role("listitem", name="Nyx").first).to_contain_text("In the party")
    assert phone.barriers() == []


@pytest.mark.skipif(not shutil.which("openssl"), reason="It makes the proxy's certificate.")
def test_a_phone_plays_through_an_https_proxy_that_never_logs_its_key(screen, table, tmp_path):
    with Proxy(table, tmp_path) as proxy:
        table.kill()
        table.start(public_url=proxy.origin)
        screen.open(YARD)
        invitation = screen.ask("/seats", {"name": "Sam", "combatants": ["vega"]})
        link = invitation["links"][0]["url"]
        assert link == f"{proxy.origin}/#key={invitation['key']}"
        phone = screen.follow(link, PHONE | {"ignore_https_errors": True})
        shoot(phone)
        expect(screen.gauge("Ammo")).to_contain_text("5/6")
        screen.type("vega: end")
        expect(phone.cue).to_contain_text("Merc to act")
        phone.page.close()
    assert any("/live" in line for line in proxy.log)
    assert invitation["key"] not in "".join(proxy.log) + table.output()
