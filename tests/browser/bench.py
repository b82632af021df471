class Bench:
    """The page on which a character is made."""

    def __init__(self, screen):
        self.page, self.button = screen.page, screen.button
        self.link = screen.table.link
        self.choices = self.page.get_by_role("region", name="Choices")
        self.sheet = self.page.get_by_role("article", name="Character sheet")

    def create(self, game, button="Create"):
        self.page.goto(self.link)
        self.page.get_by_role("link", name="Characters").click()
        first = self.page.get_by_role("heading", name="Make your first character")
        first.or_(self.page.locator("main .cards > li")).first.wait_for()
        if not first.is_visible():  # on a table that tests share
            self.button("New character").click()
        self.page.get_by_role("listitem", name=game).get_by_role("button", name=button).click()
        self.choices.wait_for()

    def saved(self):
        self.page.wait_for_selector("main[aria-busy=false]")

    def step(self, name):
        self.page.get_by_role("navigation", name="Steps").get_by_text(name, exact=True).click()
        self.saved()

    def option(self, name):
        return self.choices.get_by_label(name, exact=True).last

    def pick(self, *names):
        for name in names:
            self.option(name).click()
            self.saved()

    def type(self, label, text):
        self.option(label).fill(text)
        self.option(label).press("Enter")
        self.saved()

    def figure(self, key):
        return self.sheet.locator(f"[data-figure='{key}']")

    def menu(self, item):
        self.page.get_by_role("button", name="More for").click()
        self.page.locator(":popover-open").get_by_role("button", name=item).click()
