"""The parts of the page, and what a person does with them."""

import json
import re
import urllib.request
from contextlib import contextmanager

from playwright.sync_api import TimeoutError, expect

from omnitable.grid import Square
from omnitable.grid.geometry import GEOMETRIES

from .axe import serious

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}


class Screen:
    def __init__(self, page, table, new_page=None):
        self.page, self.table, self._new_page = page, table, new_page
        self.cue = page.locator("[data-cue]")
        self.stage = page.get_by_role("region", name="The fight")
        self.actions = page.get_by_role("region", name="Actions")
        self.log = page.get_by_role("region", name=re.compile("^(Story|Log)$"))
        self.outcome = page.get_by_role("region", name="Outcome")
        self.sheet = page.get_by_role("article", name="Sheet")
        self.question = page.get_by_role("form", name="Question")
        self.box = page.get_by_role("group", name="Write").get_by_role("textbox")
        self.dialog = page.get_by_role("dialog")
        self.tip = page.get_by_role("tooltip")

    def start(self, encounter, button="Play on the map"):
        """Start a bundled encounter from the home page."""
        self.page.goto(self.table.link)
        card = self.page.locator(f"[data-encounter='{encounter}']")
        card.get_by_role("button", name=button).click()
        # It asks who goes if another test has left a character at a shared table.
        ready_made = self.button("Start with the ready-made squad")
        self.stage.or_(ready_made).wait_for()
        if ready_made.is_visible():
            ready_made.click()
        self.stage.wait_for()

    def open(self, text, name="ours.toml"):
        """Start an encounter of our own from the home page."""
        self.page.goto(self.table.link)
        self.choose_file(text, name)
        self.stage.wait_for()

    def choose_file(self, text, name="ours.toml"):
        with self.page.expect_file_chooser() as chooser:
            self.button("Open a file").click()
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        chooser.value.set_files(file)

    def view(self):
        """The campaign as the table has it."""
        return self.ask("")

    def ask(self, path, body=None, method=None):
        """One of the routes of the GM's open campaign, which is posted to if there is a body."""
        campaign = self.page.url.partition("#campaign=")[2].partition("&")[0]
        request = urllib.request.Request(
            f"{self.table.origin}/api/campaigns/{campaign}{path}",
            None if body is None else json.dumps(body).encode(),
            {"Authorization": f"Bearer {self.table.key}", "Content-Type": "application/json"},
            method=method,
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.load(answer)

    def seat(self, name, *combatants, device=PHONE):
        """A player's phone, in a new seat at the GM's open campaign."""
        invitation = self.ask("/seats", {"name": name, "combatants": combatants})
        return self.follow(invitation["links"][0]["url"], device)

    def television(self):
        invitation = self.ask("/seats", {"name": "Television", "watcher": True})
        return self.follow(invitation["links"][0]["url"], TELEVISION)

    def card(self, seat):
        """A seat, in the GM's open list of players."""
        return self.dialog.get_by_role("listitem", name=seat)

    def link_for(self, seat):
        expect(self.card(seat).get_by_role("img", name="QR code")).to_be_visible()
        return self.card(seat).get_by_label("Link", exact=True).input_value()

    def follow(self, link, device=PHONE):
        """Another device, which has opened a seat's link."""
        other = Screen(self._new_page(**device), self.table)
        other.page.goto(link)
        other.stage.wait_for(state="attached")
        return other

    @contextmanager
    def command(self):
        """Wait, on leaving, until the page shows the result of a command."""
        before = self.page.evaluate("document.querySelector('main').dataset.version")
        yield
        done = f"main[aria-busy=false]:not([data-version='{before}'])"
        try:
            self.page.wait_for_function("done => !!document.querySelector(done)", arg=done)
        except TimeoutError:
            said = self.page.get_by_role("alert").all_inner_texts()
            raise AssertionError(f"No command was played. The page says {said}.") from None

    def type(self, *lines):
        for line in lines:
            with self.command():
                self.box.fill(f"/do {line}")
                self.box.press("Enter")
            expect(self.box).to_have_value("")

    def say(self, words):
        self.box.fill(words)
        self.button("Send the message").press("Enter")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tab(self, name):
        self.page.get_by_role("navigation", name="Panels").get_by_text(name).click()

    def action(self, label):
        name = self.page.get_by_text(label, exact=True)
        return self.actions.locator("[data-group] button").filter(has=name)

    def tap_and_confirm(self, label):
        """By touch, an action that takes no target."""
        with self.command():
            self.action(label).tap()
            self.button("Confirm").tap()

    def gauge(self, label):
        return self.actions.locator(f"[data-gauge='{label}']")

    def barriers(self):
        """What an accessibility check finds that is serious."""
        return serious(self.page)

    def scrolls(self):
        return self.page.locator("html").evaluate(
            "page => page.scrollHeight > innerHeight || page.scrollWidth > innerWidth"
        )

    def creature(self, id):
        """Its token, or its card in the roster."""
        return self.stage.locator(f"[data-creature='{id}']")

    def tap_square(self, name):
        """Once the map has stopped moving."""
        still = "() => !document.getAnimations().some(each => each.playState == 'running')"
        self.page.wait_for_function(still)
        self.page.touchscreen.tap(*self.square(name))

    def square(self, name):
        """Where the middle of a square is on the screen."""
        left, top, side, shape = self.page.evaluate(
            """() => {
                const floor = document.querySelector("[aria-label=Map] .floor");
                const { a, e, f } = floor.getScreenCTM();
                return [e, f, a * 40, floor.dataset.shape];
            }"""
        )
        x, y = GEOMETRIES[shape].middle(Square.parse(name))
        return left + x * side, top + y * side
