"""Things change hands, and nothing is made or lost."""

import pytest

from omnitable.rulesets import ruleset
from omnitable.rulesets.polyhedron.book.loading import book
from omnitable.table.characters.store import CharacterStore

PISTOLS = {"legends": "carnifex"}


def pistol(night):
    return PISTOLS.get(night.game, "m-6-carnifex")


def stash(night):
    held = night.gm.get("/party")["stash"]
    supplies = {each["key"]: each["now"] for each in held["supplies"]}
    return held["credits"], supplies, [each["key"] for each in held["weapons"]], held["belongings"]


def weapons(night, id):
    return {each["id"]: each for each in night.creature(id)["weapons"]}


def foes(night):
    return [id for id, each in night.gm.get()["combatants"].items() if each["team"] != "squad"]


def character(night, caller):
    """Its ready-made creature joins the roster by a level."""
    id = night.a if caller is night.sam else night.b
    night.gm.post("/levels", who=[id])
    return caller.member(id)["advance"]["character"]


@pytest.fixture
def any_camp(any_night):
    any_night.gm.play("gm: end-combat")
    return any_night


@pytest.fixture
def camp(night):
    night.gm.play("gm: end-combat")
    return night


@pytest.mark.parametrize("in_roster", [False, True])
def test_things_go_from_the_stash_to_one_then_another_and_undo_walks_them_back(any_camp, in_roster):
    night, a, b = any_camp, any_camp.a, any_camp.b
    if in_roster:
        character(night, night.sam), character(night, night.kim)
    supplies = dict.fromkeys(ruleset(night.game).stock, 2)

    def holdings(id):
        member, creature = night.gm.member(id), night.creature(id)
        names = sorted(each["name"].removesuffix(" 2") for each in creature["weapons"])
        stock = [creature["values"][key] for key in supplies]
        return member["credits"], stock, names, member["belongings"]

    def richer(had):
        return had[0] + 50, [n + 2 for n in had[1]], sorted([*had[2], name]), ["Keycard"]

    had_a, had_b = holdings(a), holdings(b)
    things = {"credits": 50, "supplies": supplies, "belongings": ["Keycard"]}
    [found] = night.gm.post("/stash", weapons=[pistol(night)], **things)["stash"]["weapons"]
    name, things["weapons"] = found["name"], [found["key"]]
    night.sam.post("/transfers", taker=a, things=things)
    assert (stash(night), holdings(a)) == ((0, {}, [], []), richer(had_a))
    night.sam.post("/transfers", giver=a, taker=b, things=things)
    night.restart()
    assert (holdings(a), holdings(b)) == (had_a, richer(had_b))
    [said] = [text for text in night.kim.said() if " gives 50 credits, " in text]
    assert said.endswith(f"{name} and Keycard to {night.creature(b)['name']}.")
    night.gm.play("gm: undo", "gm: undo")
    assert (holdings(a), holdings(b)) == (had_a, had_b)
    assert stash(night) == (50, supplies, [pistol(night)], ["Keycard"])
    assert {each["standing"] for each in night.gm.get("/api/memberships")} <= {"current"}


def test_the_second_to_take_the_last_one_is_refused_and_a_retry_is_applied_once(camp):
    camp.gm.post("/stash", credits=30, weapons=["m-98-widow"], belongings=["Keycard"])
    for _ in range(2):
        camp.sam.post("/transfers", id="1", taker=camp.a, things={"credits": 20})
    camp.sam.post("/transfers", taker=camp.a, things={"weapons": ["m-98-widow"]})
    late = {"belongings": ["Keycard"], "weapons": ["m-98-widow"]}
    assert camp.kim.refused("/transfers", taker=camp.b, things=late) == (
        "The stash no longer has that weapon."
    )
    assert camp.kim.refused("/transfers", taker=camp.b, things={"credits": 20}) == (
        "The stash has only 10 credits now."
    )
    assert stash(camp) == (10, {}, [], ["Keycard"])
    assert (camp.gm.member(camp.a)["credits"], camp.gm.member(camp.b)["credits"]) == (20, 0)


def test_who_may_move_things_and_when(night):
    a, b, coin = night.a, night.b, {"credits": 1}
    night.gm.post("/stash", credits=10)
    night.gm.post("/transfers", taker=a, things={"credits": 5})
    assert "once the fight has ended" in night.sam.refused("/transfers", giver=a, things=coin)
    night.gm.play("gm: end-combat")
    night.kim.refused("/transfers", 403, giver=a, taker=b, things=coin)
    night.kim.refused("/transfers", 403, taker=a, things=coin)
    night.sam.refused("/transfers", 422, giver=a, things={"credits": -1})
    night.sam.refused("/transfers", giver=a, taker=a, things=coin)
    night.gm.play(f"gm: bench {b}")
    assert "is not here" in night.sam.refused("/transfers", giver=a, taker=b, things=coin)
    assert "is sitting out" in night.kim.refused("/transfers", taker=b, things=coin)
    assert stash(night)[0] == night.gm.member(a)["credits"] == 5


def test_what_does_not_fit_stays_where_it_was(camp):
    camp.gm.post("/loot", who=[camp.a], credits=999_999)
    camp.gm.post("/stash", credits=2)
    reason = camp.sam.refused("/transfers", taker=camp.a, things={"credits": 2})
    assert reason.endswith("can hold 1,000,000 credits at most.")
    camp.sam.refused("/transfers", giver=camp.a, things={"credits": 999_999})
    assert stash(camp)[0] == 2


@pytest.mark.parametrize("in_roster", [False, True])
def test_each_copy_of_a_gun_keeps_its_own_ammunition(camp, in_roster):
    a, gun = camp.a, "m-8-avenger"
    if in_roster:
        character(camp, camp.sam)
    camp.gm.post("/loot", who=[a], weapons=[gun])
    camp.gm.play(f"gm: set {a} {gun}.ammo 1", f"gm: set {a} {gun}-2.ammo 3")

    def rounds(id):
        return [each["gauge"]["now"] for key, each in weapons(camp, id).items() if gun in key]

    camp.sam.post("/transfers", giver=a, things={"weapons": [gun]})
    camp.restart()
    camp.kim.post("/transfers", taker=camp.b, things={"weapons": [gun]})
    assert (rounds(a), rounds(camp.b)) == ([3], [1])


def test_the_builder_makes_no_gear_for_one_who_is_in_the_party(begin):
    night = begin("action-points")
    id = night.sam.post("/api/characters", rules=night.game)["id"]
    url = f"/api/characters/{id}"
    night.sam.post(f"{url}/edits", key="weapons", value="omni-blade")  # which it had
    night.sam.ask("PUT", f"/characters/{id}")
    for key, value in (("weapons", "m-98-widow"), ("clips", "99"), ("credits", "99")):
        night.sam.refused(f"{url}/edits", 403, key=key, value=value)
    assert "would change its gear" in night.sam.refused(f"{url}/undo")
    night.sam.post(f"{url}/edits", key="in-hand", value="m-23-katana")
    night.sam.post(f"{url}/undo")


def test_a_weapon_that_no_catalogue_lists_keeps_its_figures_on_a_character(any_camp):
    night, a, b = any_camp, any_camp.a, any_camp.b
    id = character(night, night.kim)
    foe = foes(night)[0]
    damage = "9D" if night.game == "legends" else "7d4"
    night.gm.play(f"gm: arm {foe} {pistol(night)} damage={damage}", f"gm: damage {foe} 900")
    odd = weapons(night, foe)[pistol(night)]
    night.sam.post("/looting", bodies=[foe], things={"weapons": [pistol(night)]})
    night.kim.post("/transfers", taker=b, things={"weapons": [pistol(night)]})
    night.restart()
    night.gm.post("/levels", who=[b])  # which builds the sheet afresh
    found = weapons(night, b)[f"{pistol(night)}-found"]
    assert (found["name"], found["text"]) == (f"{odd['name']} (found)", odd["text"])
    assert damage in found["text"] and damage in str(night.kim.get(f"/api/characters/{id}"))
    night.kim.post("/transfers", giver=b, taker=a, things={"weapons": [found["id"]]})
    assert weapons(night, a)[found["id"]]["text"] == odd["text"]


class Shopper:
    """A Polyhedron character, and its purse in the builder."""

    def __init__(self, night, caller):
        self.caller, self.id = caller, character(night, caller)

    def edit(self, key, value):
        self.caller.post(f"/api/characters/{self.id}/edits", key=key, value=value)

    @property
    def choices(self):
        return self._saved().choices

    @property
    def purse(self):
        return self._saved().rules.creator.credits(self.choices)

    def _saved(self):
        return CharacterStore(self.caller.night.store).find(self.id).character


@pytest.fixture
def shop(begin):
    night = begin("polyhedron")
    night.gm.play("gm: end-combat")
    return night, Shopper(night, night.sam), Shopper(night, night.kim)


def test_a_weapon_takes_its_mods_along_and_the_kit_pays_for_no_second_one(shop):
    night, dana, other = shop
    gun, purses = "m-8-avenger", (dana.purse, other.purse)
    [mod] = dana.choices["mods"][gun]
    night.sam.post("/transfers", giver=night.a, taker=night.b, things={"weapons": [gun]})
    assert (dana.choices.get("mods", {}).get(gun), other.choices["mods"][gun]) == (None, [mod])
    assert (dana.purse, other.purse) == purses
    night.gm.post("/loot", who=[night.a], credits=5000)
    dana.edit("mods.m-3-predator", mod)
    assert dana.purse == purses[0] + 5000 - book().weapon_mods[mod].price


def test_what_is_sold_cannot_also_be_given_and_undo_takes_a_sale_back(shop):
    night, dana, other = shop
    gun, purses = "m-8-avenger", (dana.purse, other.purse)
    mods = dana.choices["mods"]
    night.sam.post("/transfers", giver=night.a, taker=night.b, things={"weapons": [gun]})
    other.edit("sell", gun)
    other.edit("name", "Nyx")
    assert other.purse > purses[1]
    night.kim.refused("/transfers", giver=night.b, things={"weapons": [gun]})
    night.gm.play("gm: undo")
    assert (dana.purse, other.purse) == purses
    assert (dana.choices["mods"], other.choices["name"]) == (mods, "Nyx")
    dana.edit("buy", "m-3-predator")
    night.sam.refused("/transfers", giver=night.a, things={"credits": purses[0]})


def test_the_fallen_are_looted_once_and_found_so_later(any_night):
    night = any_night
    foes = {
        id: each for id, each in night.gm.get()["combatants"].items() if each["team"] != "squad"
    }
    armed, other = [id for id, each in foes.items() if each["weapons"]][:2]
    night.gm.post("/loot", who=[armed], credits=75, belongings=["Datapad"])
    night.gm.play(f"gm: damage {armed} 900")
    assert "once the fight has ended" in night.sam.refused("/looting", bodies=[armed])
    night.gm.play("gm: end-combat")
    [body] = night.sam.get("/party")["bodies"]
    assert night.sam.refused("/looting", bodies=[other]) == "There is no such body here."
    night.sam.post("/looting", bodies=[armed], taker=night.a, things={"belongings": ["Datapad"]})
    night.kim.post("/looting", bodies=[armed])
    assert night.sam.refused("/looting", bodies=[armed]) == "There is nothing left to take."
    keys = [each["key"] for each in body["goods"]["weapons"]]
    assert keys and stash(night)[::2] == (75, keys)
    assert night.gm.member(night.a)["belongings"] == ["Datapad"]
    scene = night.gm.get()["scene"]
    ship = night.gm.post("/scenes", rules=night.game, name="Ship", start="exploring")["id"]
    night.gm.play(f"gm: go {ship}", f"gm: go {scene}")
    assert night.sam.get("/party")["bodies"] == [body | {"goods": None}]


@pytest.mark.parametrize("game", ["action-points", "legends", "supplement", "ute"])
def test_claws_stay_on_their_owner(begin, game):
    night = begin(game)
    night.gm.play("gm: end-combat", "gm: add varren team=beasts", "gm: damage beasts 900")
    [body] = night.sam.get("/party")["bodies"]
    assert weapons(night, body["id"]) and not (body["goods"] or {}).get("weapons")


def test_a_hidden_body_and_an_enemys_numbers_stay_secret(camp):
    seen, hidden = foes(camp)[:2]
    camp.gm.play("gm: numbers none", f"gm: hide {hidden}", f"gm: damage {seen},{hidden} 900")
    [body] = camp.sam.get("/party")["bodies"]
    assert body["id"] == seen and {each["text"] for each in body["goods"]["weapons"]} == {""}
    assert camp.sam.refused("/looting", bodies=[hidden]) == camp.sam.refused(
        "/looting", bodies=["nobody"]
    )


def test_one_who_has_surrendered_can_be_disarmed_and_a_bystander_cannot(any_night):
    night = any_night
    foe = next(id for id in foes(night) if weapons(night, id))
    night.gm.play(f"gm: surrender {foe}", "gm: end-combat", "gm: bystander Clerk")
    assert [each["id"] for each in night.sam.get("/party")["bodies"]] == [foe]
    night.sam.post("/looting", bodies=[foe], taker=night.a)
    night.gm.play(f"gm: engage {foe}")
    assert not weapons(night, foe)


@pytest.mark.parametrize(
    ("game", "status"), [("polyhedron", "jammed"), ("legends", "heat-sink-full")]
)
def test_a_gun_comes_out_of_the_stash_in_the_state_that_it_went_in(begin, game, status):
    night = begin(game)
    a, b, gun = night.a, night.b, next(iter(weapons(night, night.a)))
    night.gm.play("gm: end-combat", f"gm: status {a} {status}")
    assert status in night.creature(a)["statuses"]
    had = weapons(night, b)
    night.sam.post("/transfers", giver=a, things={"weapons": [gun]})
    night.restart()
    night.kim.post("/transfers", taker=b, things={"weapons": [gun]})
    assert status not in night.creature(a)["statuses"]
    [taken] = weapons(night, b).keys() - had.keys()
    if game == "legends":  # where it shows only for the gun in hand
        night.kim.play(f"{b}: swap {taken}")
    assert status in night.creature(b)["statuses"]


def test_the_gm_alone_is_told_what_a_newcomer_brings(camp):
    lee = camp.seat("Lee")
    id = lee.post("/api/characters", rules=camp.game)["id"]
    lee.post(f"/api/characters/{id}/edits", key="credits", value="90000")
    lee.ask("PUT", f"/characters/{id}")
    assert " brings 90,000 credits, " in camp.gm.said()[-1]
    assert not any("90,000" in text for text in camp.sam.said())
