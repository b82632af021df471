"""One press has one effect, and a command waits for the network or is dropped."""

import time

import pytest
from browser.bench import Bench
from browser.screen import Screen
from browser.yard import YARD
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("shared_table")


def double_click(screen, locator, changed=None):
    """The second click lands once the page has changed, but is dated just after the first."""
    locator.scroll_into_view_if_needed()
    box, now = locator.bounding_box(), time.time()
    place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    devtools = screen.page.context.new_cdp_session(screen.page)

    def click(count):
        for type in ("mousePressed", "mouseReleased"):
            event = {"type": type, "clickCount": count, "timestamp": now + 0.15 * (count - 1)}
            devtools.send("Input.dispatchMouseEvent", place | event)

    if changed:
        click(1)
        changed()
    else:
        with screen.command():
            click(1)
    click(2)


def test_a_double_click_has_one_effect_and_a_stepper_counts_both(screen):
    screen.open(YARD)
    screen.action("Fire Old Rifle").click()
    screen.button("More").dblclick()
    expect(screen.actions.get_by_label("Shots")).to_have_value("3")
    screen.button("Cancel").click()

    double_click(screen, screen.action("End turn"))
    screen.type("roll 1")
    assert (screen.view()["round"], screen.view()["active"]) == (1, ["merc"])

    screen.type("gm: undo")
    screen.creature("merc").click()
    double_click(screen, screen.button("Remove"))
    screen.type("roll 1")
    assert list(screen.view()["combatants"]) == ["vega"]

    screen.page.get_by_role("button", name="Players").dblclick()
    held = []
    screen.page.route("**/seats", lambda route: held.append(route))
    for _ in range(2):  # two slow presses, while the table has not answered
        screen.button("Add a television").click()
    screen.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    [route] = held
    route.continue_()
    expect(screen.dialog.get_by_role("listitem", name="Television")).to_have_count(1)


def test_take_it_back_and_create_pack_are_pressed_once(screen):
    page, bench, posted = screen.page, Bench(screen), []
    bench.create("Polyhedron")
    for step, pick in (("Class", "Adept"), ("Skills", "Xenology"), ("Class", "Soldier")):
        bench.step(step)
        bench.pick(pick)
    page.on("request", lambda sent: sent.method != "GET" and posted.append(sent.url))
    adept = expect(bench.option("Adept"))
    double_click(screen, screen.button("Take it back"), adept.to_be_checked)
    bench.saved()
    adept.to_be_checked()
    assert ["/undo?" in url for url in posted] == [True]

    page.goto(f"{screen.table.link}&homebrew=")
    page.get_by_label("Pack name").fill("Pressed twice")
    held = []
    page.route("**/api/packs", lambda route: held.append(route))
    screen.button("Create pack").dblclick()
    screen.button("Create pack").click()  # and once more, while the table has not answered
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    [route] = held
    with page.expect_response("**/api/packs"):
        route.continue_()


def test_a_queued_command_outlives_its_tab_and_a_cancelled_one_is_dropped(screen):
    screen.open(YARD)
    phone = screen.seat("Sam", "vega")
    context, link = phone.page.context, phone.page.url

    def shoot_offline():
        context.set_offline(True)
        phone.action("Fire Old Rifle").tap()
        phone.creature("merc").tap()
        phone.creature("merc").tap()
        expect(phone.cue).to_contain_text("Old Rifle, Merc")

    shoot_offline()
    phone.button("Cancel").tap()
    expect(phone.cue).to_have_text("Offline. Your seat is kept.")
    context.set_offline(False)
    phone.page.reload()
    expect(phone.cue).to_have_text("Your turn")
    expect(phone.gauge("Ammo")).to_contain_text("6/6")

    shoot_offline()
    phone.page.close()
    context.set_offline(False)
    phone = Screen(context.new_page(), screen.table)
    phone.page.goto(link)
    expect(phone.gauge("Ammo")).to_contain_text("5/6")
    phone.page.reload()
    expect(phone.cue).to_have_text("Your turn")
    assert screen.view()["combatants"]["vega"]["values"]["old-rifle.ammo"] == 5


def test_a_double_tap_puts_away_one_result(screen):
    screen.open(YARD)
    phone = screen.seat("Sam", "vega")
    for terms in ("perception", "fitness"):
        screen.ask("/calls", {"who": ["vega"], "terms": terms})
    for each in screen.ask("/calls")["calls"]:
        screen.ask(f"/calls/{each['id']}/rolls", {"who": "vega"})
    expect(phone.page.get_by_role("group", name="Vega").get_by_role("status")).to_be_visible()
    phone.button("Next check. This is 1 of 2").wait_for()
    box, now = phone.button("Close").bounding_box(), time.time()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools = phone.page.context.new_cdp_session(phone.page)
    for at in (now, now + 0.2):
        for type, points in (("touchStart", [finger]), ("touchEnd", [])):
            event = {"type": type, "touchPoints": points, "timestamp": at}
            devtools.send("Input.dispatchTouchEvent", event)
        expect(phone.page.get_by_text("1 of 2")).to_be_hidden()
    phone.tab("Story")
    expect(phone.button("Close")).to_be_visible()
