"""Takes the manual's pictures at a real table, and saves them in docs/.

Usage: python -m scripts.screenshot [FILE ...]
"""

import io
import json
import re
import sys
import tempfile
from functools import partial
from itertools import accumulate
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, sync_playwright

from omnitable.files.encounters.finding import bundled_encounter
from scripts.chromium import launch
from tests.browser.bench import Bench
from tests.browser.editor import Editor
from tests.browser.screen import LAPTOP, Screen
from tests.browser.server import Table

DOCS = Path(__file__).resolve().parent.parent / "docs"
GAP = 48
OPENING = [
    "engineer: move P2",
    "engineer: end",
    "vanguard: move R9",
    "vanguard: end",
    "trooper-3: move K7",
    "trooper-3: end",
    "trooper-2: move N9",
    "trooper-2: attack ilara dice=19,6",
    "trooper-2: end",
    "ilara: attack trooper-2 dice=16,5,4",
    "ilara: end",
    "okoro: attack trooper-3 dice=17,5,6",
]


def fight(screen: Screen) -> Image.Image:
    play_the_opening(screen)
    screen.button("Do not ask again").click()
    screen.log.locator("summary").last.locator(".opener").click()
    screen.action("Fire M-8 Avenger").click()
    screen.creature("trooper-1").hover()
    screen.tip.get_by_text("Exact").wait_for()
    return take(screen.page)


def phones(screen: Screen) -> Image.Image:
    play_the_opening(screen)
    phone = screen.seat("Sam", "okoro")
    phone.cue.get_by_text("Your turn").wait_for()
    turn = take(phone.page)

    phone.action("Fire M-8 Avenger").tap()
    phone.creature("trooper-3").tap()
    phone.actions.get_by_text("Exact").wait_for()
    shot = take(phone.page)

    phone.button("Cancel").tap()
    screen.type("okoro: ready shots=1", "okoro: end", "tavrus: end", "nael: end", "trooper-1: peek")
    phone.question.wait_for()
    return side_by_side(turn, shot, take(phone.page))


def exploring(screen: Screen) -> Image.Image:
    enter_the_camp(screen)
    screen.say(
        "/narrate Supper is still on the tables. Somewhere east of you, a lift is **coming up**."
    )
    screen.log.get_by_text("coming up").first.wait_for()
    return take(screen.page)


def stage(screen: Screen) -> Image.Image:
    phone = enter_the_camp(screen)
    television = screen.television()
    screen.type("gm: go bridge")
    if screen.view()["phase"] == "exploring":
        screen.type("gm: start-combat")
    screen.type("gm: check ilara alertness dc=12 dice=17")
    screen.say("/narrate The ice groans. On the far side of the bridge, something stands up.")
    television.page.get_by_text("The ice groans").first.wait_for()
    wall, hand = take(television.page), take(phone.page)
    wall.thumbnail((wall.width, hand.height))
    return side_by_side(wall, hand)


def enter_the_camp(screen: Screen) -> Screen:
    """Gives the phone of one of the party."""
    screen.open(json.dumps(bundled_encounter("polyhedron", "mission")), "mission.json")
    phone = screen.seat("Sam", "ilara")
    screen.type("ilara: move H7", "ilara: move K7", "gorrak: move K6", "dana: move H8")
    phone.tab("Story")
    phone.say("/ic *Nobody* leaves a meal like this. I listen at the east door [[1d20+3]].")
    screen.log.get_by_text("leaves a meal").first.wait_for()
    return phone


def simulator(screen: Screen) -> Image.Image:
    screen.page.goto(screen.table.link)
    card = screen.page.locator("[data-encounter='action-points/demo']")
    card.get_by_role("button", name="How hard").click()
    screen.dialog.get_by_text(re.compile(r"Played \d+ fights")).wait_for()
    return take(screen.dialog)


def editor(screen: Screen) -> Image.Image:
    screen.page.goto(screen.table.link)
    card = screen.page.locator("[data-encounter='ute/demo']")
    card.get_by_role("button", name="Edit a copy").click()
    editing = Editor(screen)
    editing.difficulty.locator("[aria-busy=false]").wait_for()
    screen.page.get_by_role("region", name="Raiders").get_by_role("button", name="Scout").click()
    screen.page.mouse.move(0, 0)
    editing.saved()
    return take(screen.page)


def builder(screen: Screen) -> Image.Image:
    bench = Bench(screen)
    bench.create("Polyhedron")
    bench.type("Name", "Vessa T'Rel")
    bench.pick("Asari")
    bench.step("Class")
    bench.pick("Adept")
    screen.button("Finish it for me").click()
    bench.saved()
    return take(screen.page)


def play_the_opening(screen: Screen) -> None:
    demo = bundled_encounter("action-points", "demo")
    first = [line.partition(":")[0] for line in OPENING]
    order = list(dict.fromkeys([*first, *demo["combatants"]]))
    screen.open(json.dumps({**demo, "order": order}), "demo.json")
    screen.type(*OPENING)


def take(subject: Page | Locator) -> Image.Image:
    return Image.open(io.BytesIO(subject.screenshot())).convert("RGB")


def side_by_side(*pictures: Image.Image) -> Image.Image:
    *lefts, width = accumulate((each.width + GAP for each in pictures), initial=0)
    row = Image.new("RGB", (width - GAP, pictures[0].height), "white")
    for left, picture in zip(lefts, pictures, strict=True):
        row.paste(picture, (left, 0))
    return row


def save(picture: Image.Image, path: Path) -> None:
    """With a palette, which makes the file a quarter of the size."""
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)


def new_page(browser: Browser, **device: object) -> Page:
    page = browser.new_page(**device, device_scale_factor=1.5, reduced_motion="reduce")
    page.set_default_timeout(90_000)  # for the bots' fights
    return page


PICTURES = {
    "screenshot.png": fight,
    "screenshot-mission.png": exploring,
    "screenshot-stage.png": stage,
    "screenshot-phones.png": phones,
    "screenshot-simulator.png": simulator,
    "screenshot-editor.png": editor,
    "screenshot-builder.png": builder,
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        table = Table(Path(folder))
        table.start()
        try:
            device = partial(new_page, launch(playwright))
            for name in sys.argv[1:] or PICTURES:
                save(PICTURES[name](Screen(device(**LAPTOP), table, device)), DOCS / name)
        finally:
            table.kill()


if __name__ == "__main__":
    main()
