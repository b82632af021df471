"""The encounter editor, and what a GM does in it."""

from playwright.sync_api import expect


class Editor:
    def __init__(self, screen):
        self.screen, self.page = screen, screen.page
        self.name = self.page.get_by_role("textbox", name="Name of the encounter")
        self.map = self.page.get_by_role("application", name="Map")
        self.recruits = self.page.get_by_role("region", name="Add creatures")
        self.selected = self.page.get_by_role("group", name="Selected creature")
        self.object = self.page.get_by_role("group", name="Selected object")
        self.trigger = self.page.get_by_role("group", name="Selected trigger")
        self.triggers = self.page.get_by_role("list", name="Triggers")
        self.difficulty = self.page.get_by_role("region", name="Difficulty")

    def new(self, game, name):
        """From the home page, for a game by its printed name."""
        self.screen.button("New encounter").click()
        self.screen.dialog.get_by_role("button", name=game, exact=True).click()
        self.name.fill(name)

    def open(self, text):
        """A file's text, by way of the home page."""
        self.page.goto(self.screen.table.link)
        self.screen.button("New encounter").click()
        with self.page.expect_file_chooser() as chooser:
            self.screen.button("Start from a file").click()
        chooser.value.set_files({"name": "ours.toml", "mimeType": "text/plain", "buffer": text})
        self.map.wait_for()

    def tab(self, name):
        self.screen.tab(name)

    def import_map(self, file):
        """A Universal VTT file, as a path or in Playwright's form."""
        self.tab("Map")
        with self.page.expect_response("**/api/library/*"):
            with self.page.expect_file_chooser() as chooser:
                self.screen.button("Import a map").click()
            chooser.value.set_files(file)
        self.map.locator("image").first.wait_for(state="attached")
        self.saved()

    def drag(self, *squares):
        mouse = self.page.mouse
        mouse.move(*self.screen.square(squares[0]))
        mouse.down()
        for square in squares[1:]:
            mouse.move(*self.screen.square(square))
        mouse.up()

    def paint(self, brush, *squares):
        self.screen.button(brush).click()
        self.drag(*squares)

    def place(self, creature, *squares):
        """It is left selected, on the last of the squares."""
        self.recruits.get_by_role("button", name=creature, exact=True).click()
        for square in squares:
            self.page.mouse.click(*self.screen.square(square))
            expect(self.selected.get_by_label("Square")).to_have_value(square)
        self.page.keyboard.press("Escape")

    def drop(self, piece, square=None):
        """A ready-made piece, or a pin."""
        self.tab("Objects")
        pieces = self.page.get_by_role("region", name="Add to the scene")
        pieces.get_by_role("button", name=piece, exact=True).click()
        if square:
            self.drag(square)

    def do(self, what):
        """Adds a line to the selected trigger, and gives its form."""
        self.trigger.get_by_label("Do", exact=True).select_option(label=what)
        return self.trigger.get_by_role("listitem", name=what).last

    def hide(self):
        self.selected.get_by_role("switch", name="Hidden").click()

    def saved(self):
        expect(self.page.get_by_role("banner").get_by_role("status")).to_have_text("Saved")

    def export(self, format):
        """The path of the downloaded file."""
        self.page.get_by_role("button", name="More for").click()
        with self.page.expect_download() as download:
            self.screen.button(f"Export as {format}").click()
        path = self.screen.table.data.parent / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def play(self):
        self.screen.button("Play").click()
        self.screen.stage.wait_for()

    def home(self):
        self.page.get_by_role("link", name="Home", exact=True).click()
