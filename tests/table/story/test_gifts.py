"""A gift and its undo change one thing, and the rest of a character stays its player's."""

import json
from pathlib import Path

import pytest

WEAPONS = {"legends": "carnifex", "polyhedron": "m-96-mattock"}
PURSES = {"polyhedron": 900}  # what the soldier's kit leaves Dana


class Page:
    """Sam's character, which joins the roster by a level."""

    def __init__(self, night):
        night.gm.play("gm: end-combat")
        night.gm.post("/levels", who=[night.a])
        self.night, self.id = night, night.sam.member(night.a)["advance"]["character"]
        self.url = f"/api/characters/{self.id}"

    def edit(self, key, value, **more):
        return self.night.sam.post(f"{self.url}/edits", key=key, value=value, **more)

    def bring(self):
        self.night.sam.ask("PUT", f"/characters/{self.id}")

    @property
    def file(self):
        return file_of(self.night, self.id)

    @property
    def credits(self):
        return credits_of(self.night, self.id)


def file_of(night, id):
    return json.loads(night.gm.get(f"/api/characters/{id}/file?format=json")["text"])


def credits_of(night, id):
    sections = night.gm.get(f"/api/characters/{id}")["sections"]
    found = [f["value"] for each in sections for f in each["figures"] if f["key"] == "credits"]
    return int(found[0].replace(",", "").replace("−", "-")) if found else 0


def played(night):
    return [seat["combatants"] for seat in night.gm.get("/seats")["seats"]]


def test_undo_and_redo_of_loot_keep_what_the_player_has_written_since(any_night):
    night, page = any_night, Page(any_night)
    weapon, purse = WEAPONS.get(night.game, "m-6-carnifex"), PURSES.get(night.game, 0)
    had = page.file["weapons"]
    night.gm.post("/loot", who=[night.a], credits=40, weapons=[weapon], belongings=["A key"])
    page.edit("name", "Nyx")
    page.edit("belongings", "A key, A photograph")

    def state():
        file = page.file
        return file["name"], file["belongings"], file["weapons"], page.credits

    night.gm.play("gm: undo")
    assert state() == ("Nyx", ["A photograph"], had, purse)
    page.edit("name", "Nyx Vale")
    night.restart()
    night.gm.play("gm: redo")
    assert state() == ("Nyx Vale", ["A key", "A photograph"], [*had, weapon], purse + 40)


def test_undoing_a_first_level_keeps_a_character_that_its_player_has_worked_on(any_night):
    night, page = any_night, Page(any_night)
    page.edit("name", "Nyx")
    night.gm.play("gm: undo")
    assert night.sam.get(page.url)["name"] == "Nyx"
    night.sam.refused(f"{page.url}/edits", 403, key="credits", value="9000")
    night.gm.post("/loot", who=[night.a], credits=7)
    [kept] = night.gm.get("/api/characters")["characters"]
    assert (kept["name"], page.credits) == ("Nyx", PURSES.get(night.game, 0) + 7)
    page.bring()
    assert night.creature(night.a)["name"] == "Nyx"


def test_an_edit_on_its_way_outlasts_the_undo_that_puts_its_character_aside(night):
    page = Page(night)
    night.gm.play("gm: undo")
    assert page.edit("notes", "Owes Wrex a drink.")["notes"] == "Owes Wrex a drink."


def test_the_picks_that_a_level_paid_for_go_with_it_and_return_with_it(begin):
    night = begin("polyhedron")
    page = Page(night)
    page.edit("increases.0.0", "str")
    page.edit("increases.0.1", "dex")
    night.sam.post(f"{page.url}/finish")
    page.edit("name", "Nyx")
    picked = page.file
    night.gm.play("gm: undo")
    assert (page.file["level"], page.file["name"], page.file.get("increases")) == (3, "Nyx", None)
    page.edit("belongings", "A photograph")
    night.gm.play("gm: redo")
    assert page.file == picked | {"belongings": ["A photograph"]}
    assert night.sam.member("dana")["advance"]


def test_a_gift_that_was_sold_is_paid_back_when_it_is_undone(begin):
    night = begin("polyhedron")
    page = Page(night)
    night.gm.post("/loot", who=["dana"], weapons=["m-96-mattock"])
    page.edit("sell", "m-96-mattock")
    sold = page.file
    assert page.credits > 900
    night.gm.play("gm: undo")
    assert page.credits == 900
    night.gm.play("gm: redo")
    assert page.file == sold


def test_a_weapon_that_was_taken_comes_back_as_it_was(any_night):
    night, page = any_night, Page(any_night)
    page.edit("belongings", "A photograph")
    before = page.file
    night.gm.post("/loot", who=[night.a], dropped=before["weapons"][:1])
    night.gm.play("gm: undo")
    assert page.file == before


def test_loot_does_not_bring_in_the_edits_that_a_fight_keeps_waiting(any_night):
    night, page = any_night, Page(any_night)
    night.next_fight()
    name = night.creature(night.a)["name"]
    page.edit("name", "Nyx")
    night.gm.post("/loot", who=[night.a], credits=5)
    assert night.creature(night.a)["name"] == name
    assert night.sam.member(night.a)["credits"] == page.credits == PURSES.get(night.game, 0) + 5


@pytest.mark.parametrize("gift", ["loot", "levels"])
def test_seats_keep_their_characters_through_undo_and_redo(any_night, gift):
    night = any_night
    party = [each["id"] for each in night.gm.get("/party")["members"]]
    night.gm.post(f"/{gift}", who=party, **({"credits": 100} if gift == "loot" else {}))
    for id in party[2:]:
        night.seat(id, id)
    everyone = [[id] for id in party]
    for line in ("gm: undo", "gm: redo", "gm: undo"):
        night.gm.play(line)
        assert played(night) == everyone
    night.gm.ask("PATCH", f"/seats/{night.kim.seat}", combatants=party[:2])
    night.gm.play("gm: redo")
    assert played(night) == [[], party[:2], *everyone[2:]]


def test_a_thrown_grenade_is_gone_until_the_throw_is_undone(begin):
    night = begin("polyhedron")
    night.gm.post("/loot", who=["dana"], weapons=["grenade", "grenade"])
    [character] = [each["id"] for each in night.gm.get("/api/characters")["characters"]]
    owned = file_of(night, character)["weapons"].count("grenade")
    while "dana" not in night.gm.get()["active"]:
        night.gm.play(f"{night.gm.get()['active'][0]}: end")
    night.sam.play(f"dana: attack {night.creature('dana')['at']} weapon=grenade")
    while question := night.gm.get()["question"]:
        night.gm.play(f"{question['who']}: pass")

    def counts():
        held = [w["id"] for w in night.creature("dana")["weapons"] if "grenade" in w["id"]]
        [membership] = night.sam.get("/api/memberships")
        assert (membership["standing"], credits_of(night, character)) == ("current", 900)
        return len(held), file_of(night, character)["weapons"].count("grenade")

    assert counts() == (owned - 1, owned - 1)
    assert night.creature("dana")["values"]["grenade.ammo"] == 1
    night.sam.refused(f"/api/characters/{character}/undo")
    night.gm.play("gm: undo")
    assert counts() == (owned, owned)
    night.gm.play("gm: redo", "gm: end-combat", "gm: rest long")
    assert counts() == (owned - 1, owned - 1)


def test_a_ready_made_character_joins_the_roster_without_what_it_has_thrown(begin):
    night = begin("polyhedron")
    who, grenade = next(
        (member["id"], weapon["id"])
        for member in night.gm.get("/party")["members"]
        for weapon in night.creature(member["id"])["weapons"]
        if "grenade" in weapon["id"]
    )
    had = len(night.creature(who)["weapons"])
    night.gm.play(f"gm: set {who} {grenade}.ammo 0")
    night.gm.post("/loot", who=[who], credits=1)
    assert len(night.creature(who)["weapons"]) == had - 1
    assert night.gm.get("/api/memberships")[0]["standing"] == "current"


@pytest.mark.parametrize(("game", "level"), [("polyhedron", 3), ("ute", 2)])
def test_rewards_of_format_1_undo_and_redo(begin, game, level):
    """The first member had a level, wrote in a photograph, and got loot. Then came a fine of 50
    credits and a level for the second member, which were both undone."""
    night, purse = begin(game), PURSES.get(game, 0)
    archive = (Path(__file__).parent / "format-1" / f"{game}.omnitable").read_bytes()
    headers = {"Authorization": f"Bearer {night.gm.key}"}
    id = night.client.post("/api/archives", content=archive, headers=headers).json()["id"]
    night.url, weapon = f"/api/campaigns/{id}", WEAPONS.get(game, "m-6-carnifex")
    first = night.gm.member(night.a)["advance"]["character"]
    night.gm.post(f"/api/characters/{first}/edits", key="name", value="Nyx")

    def state():
        file = file_of(night, first)
        assert file["name"] == "Nyx"
        has = weapon in file["weapons"]
        return file["level"], credits_of(night, first), has, sorted(file["belongings"])

    night.gm.play("gm: redo", "gm: redo")
    second = night.gm.member(night.b)["advance"]["character"]
    assert file_of(night, second)["level"] == level + 1
    assert state() == (level + 1, purse + 1200, True, ["A keycard", "A photograph"])
    night.gm.play("gm: undo", "gm: undo", "gm: undo")
    assert file_of(night, second)["level"] == level
    assert state() == (level + 1, purse, False, ["A photograph"])
    night.gm.play("gm: undo")
    assert state() == (level, purse, False, ["A photograph"])
    night.gm.play("gm: redo", "gm: redo")
    assert state() == (level + 1, purse + 1250, True, ["A keycard", "A photograph"])
    assert night.gm.member(night.a)["advance"]["about"] == "Well done"
