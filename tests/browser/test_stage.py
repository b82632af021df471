"""Sound and the television, on screens that nobody touches once they are set up."""

from browser.yard import YARD
from playwright.sync_api import expect
from support.sounds import wav

COUNT_NOTES = """
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
"""
SPEECH = "\n\n".join(f"Verse {n} of the **long** night." for n in range(1, 7))


def switch_on(screen, name):
    screen.button("Sound").click()
    screen.page.get_by_role("switch", name=name).click()
    screen.page.keyboard.press("Escape")


def test_a_television_plays_the_scene_and_a_phone_chimes(shared_table, screen, page):
    screen.open(YARD)
    phone, television = screen.seat("Sam", "vega"), screen.television()
    loop = television.page.locator("audio")

    def run(*lines):
        for text in lines:
            screen.ask("/commands", {"text": text})

    screen.button("Sound").click()
    with page.expect_file_chooser() as chooser:
        screen.button("Add a sound").click()
    chooser.value.set_files({"name": "Rain.wav", "mimeType": "audio/wav", "buffer": wav()})
    expect(page.get_by_role("group", name="The scene’s sound")).to_contain_text("Rain")
    expect(loop).to_have_count(0)
    switch_on(television, "Play the scene’s sound")
    expect(loop).to_have_js_property("duration", 1)
    for paused in (False, True):
        expect(loop).to_have_js_property("paused", paused)
        page.get_by_role("switch", name="Pause for everyone").click()
    expect(loop).to_have_js_property("paused", False)
    screen.button("Remove the sound").click()
    expect(loop).to_have_js_property("paused", True)

    # It is Vega's turn already, so a reload must be silent. A chime has two notes.
    switch_on(phone, "Chime for my turn")
    phone.page.add_init_script(COUNT_NOTES)
    phone.page.reload()
    phone.cue.get_by_text("Your turn").tap()
    run("vega: attack merc dice=17,3,5", "vega: end")
    expect(phone.cue).to_contain_text("Merc to act")
    assert phone.page.evaluate("notes") == 0
    run("merc: end", "gm: damage vega 7")
    expect(phone.stage).to_contain_text("Vega takes 7 damage")
    assert phone.page.evaluate("notes") == 2

    # 17 and 2 for Perception, against 10 and 8 for cover.
    roll = television.page.get_by_role("region", name="The last roll")
    expect(roll).to_contain_text("19 Hit")
    expect(roll.get_by_role("img", name="d20: 17")).to_be_visible()
    expect(television.page.get_by_role("region", name="Acting")).to_contain_text("Vega")

    television.page.emulate_media(reduced_motion="reduce")
    television.page.clock.install()
    screen.ask("/chat", {"text": SPEECH, "voice": "narrator"})
    caption = television.page.get_by_role("figure", name="Narration")
    first, last = (caption.get_by_text(f"Verse {n} of the long night.") for n in (1, 6))
    expect(first).to_be_in_viewport()
    expect(last).not_to_be_in_viewport()
    run("gm: narrate Dawn comes.")
    television.page.clock.fast_forward(9000)
    expect(last).to_be_in_viewport()
    television.page.clock.fast_forward(9000)
    expect(caption).to_have_text("Dawn comes.")
