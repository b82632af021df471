"""A screen is sent patches, and the GM's only the offers that it looks at."""

import re

from playwright.sync_api import expect

TEAM = """
rules = "ute"
order = ["squad", "mercs"]
map.grid = "......\\n......\\n......"
combatants.ash = { team = "squad", at = "A1" }
combatants.bo = { team = "squad", at = "A2" }
combatants.merc = { team = "mercs", at = "F1" }
"""


def test_a_screen_keeps_up_through_late_offers_and_lost_patches(shared_table, screen):
    asked, losing = [], []

    def connect(socket):
        table = socket.connect_to_server()

        def to_the_table(text):
            if text == '{"offers_of":"bo"}' and not asked:
                asked.append(lambda: table.send(text))
            else:
                table.send(text)

        def to_the_page(text):
            if losing and text.startswith('{"topic":"view","after"'):
                losing.pop()
            else:
                socket.send(text)

        socket.on_message(to_the_table)
        table.on_message(to_the_page)

    screen.page.route_web_socket("**/live?*", connect)
    screen.open(TEAM)
    expect(screen.action("Sprint")).to_be_visible()

    # Until Bo's offers come, none of Ash's is left under the pointer.
    screen.actions.get_by_role("button", name="Bo", exact=True).click()
    expect(screen.actions).to_have_attribute("data-actor", "bo")
    expect(screen.action("Sprint")).to_have_count(0)
    asked[0]()
    with screen.command():
        screen.action("Sprint").click()
    expect(screen.log).to_contain_text("Bo sprints")

    # The view of its own command is lost, so it is fetched.
    losing.append(True)
    screen.type("gm: move merc F2")
    expect(screen.creature("merc")).to_have_accessible_name(re.compile("at F2"))

    # The next patch shows that one was missed, so the screen starts afresh.
    screen.type("gm: move merc F3")
    screen.ask("/commands", {"text": "gm: move ash B1"})
    expect(screen.creature("ash")).to_have_accessible_name(re.compile("at B1"))
    expect(screen.creature("merc")).to_have_accessible_name(re.compile("at F3"))
    expect(screen.actions).to_have_attribute("data-actor", "bo")
    expect(screen.action("End turn")).to_be_visible()
