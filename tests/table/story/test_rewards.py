"""Rests, loot and levels, from one fight to the next."""

import pytest
from support.firefight import FIREFIGHT

from omnitable.table.storage.store import Store, StoreError

# None of them is carried by the first of the demo's party.
WEAPONS = {"legends": "carnifex", "polyhedron": "m-96-mattock"}
PURSES = {"polyhedron": 900}  # what the soldier's kit leaves Dana


def weapon_of(night):
    return WEAPONS.get(night.game, "m-6-carnifex")


def carried(night, id):
    return [each["id"] for each in night.creature(id)["weapons"]]


def sheet(caller, character):
    sections = caller.get(f"/api/characters/{character}")["sections"]
    return {each["key"]: each for section in sections for each in section["figures"]}


def grant(night, **more):
    """Advance Sam's creature, and give the id of its character."""
    night.gm.post("/levels", who=[night.a], **more)
    return night.sam.member(night.a)["advance"]["character"]


@pytest.mark.parametrize(
    ("game", "bar", "rest", "healed"),
    [
        ("action-points", "vitals", "gm: rest", 90),
        ("legends", "hp", "gm: rest awake=1 asleep=2", 25),  # 1 an hour, and 2 an hour asleep
        ("ute", "health", "gm: rest long", 20),
        ("polyhedron", "hp", "gm: rest long", 25),
        ("supplement", "hp", "gm: rest long", 32),
    ],
)
def test_a_rest_reaches_the_next_fight(begin, game, bar, rest, healed):
    night = begin(game)
    night.gm.play(
        "gm: end-combat", f"gm: set {night.a} {bar} {20 if game == 'legends' else 9}", rest
    )
    night.next_fight()
    assert night.sam.get()["combatants"][night.a]["values"][bar] == healed


@pytest.mark.parametrize("in_the_roster", [False, True])
def test_loot_reaches_the_sheet_and_the_next_fight(any_night, in_the_roster):
    night, weapon = any_night, weapon_of(any_night)
    night.gm.play("gm: end-combat")
    character = in_the_roster and grant(night)
    had = carried(night, night.a)
    gift = {"id": "1", "credits": 1250, "weapons": [weapon], "belongings": ["A keycard"]}
    night.gm.post("/loot", who=[night.a], **gift)
    night.restart()
    night.gm.post("/loot", who=[night.a], **gift)
    night.next_fight()
    member, credits = night.sam.member(night.a), PURSES.get(night.game, 0) + 1250
    assert (member["credits"], member["belongings"]) == (credits, ["A keycard"])
    assert carried(night, night.a) == [*had, weapon]
    assert night.sam.get("/seats")["seats"][0]["combatants"] == [night.a]
    if character:
        figures = sheet(night.sam, character)
        assert figures["credits"]["value"] == f"{credits:,}"
        assert figures["belongings"]["text"] == "A keycard"
        assert any(key.endswith(weapon) for key in figures)


@pytest.mark.parametrize(
    ("game", "supply", "had"),
    [
        ("action-points", "clips", 4),
        ("action-points", "medigel", 1),
        ("legends", "medigel", 1),
        ("ute", "omnigel", 1),
        ("supplement", "clips", 4),
    ],
)
def test_supplies_reach_the_next_fight(begin, game, supply, had):
    night = begin(game)
    assert supply in [each["value"] for each in night.gm.get("/loot")["supplies"]]
    night.gm.play("gm: end-combat")
    night.gm.post("/loot", who=[night.a], supplies={supply: 2}, credits=5)
    night.next_fight()
    assert night.creature(night.a)["values"][supply] == had + 2


def test_a_second_copy_of_a_weapon_has_its_own_ammunition(night):
    night.gm.post("/loot", who=[night.a], weapons=["M-8 Avenger"])
    assert night.creature(night.a)["values"]["m-8-avenger-2.ammo"] == 18


def test_the_log_tells_who_got_what(night):
    night.gm.post(
        "/loot", who=[night.a], credits=1000, supplies={"clips": -1}, belongings=["{who}"]
    )
    assert night.kim.said()[-2:] == [
        "Okoro gets 1,000 credits and {who}.",
        "Okoro parts with Thermal clips × 1.",
    ]


@pytest.mark.parametrize(
    ("gift", "reason"),
    [
        ({}, "nothing to give"),
        ({"credits": -50}, "Tavrus cannot part with 50 credits, having 0."),
        ({"credits": 1_000_000}, "1,000,000 credits at most"),
        ({"supplies": {"vitals": 5}}, 'no supply "vitals"'),
    ],
)
def test_loot_that_one_cannot_take_goes_to_nobody(night, gift, reason):
    character = grant(night)
    night.gm.post("/loot", who=[night.a], credits=100)
    assert reason in night.gm.refused("/loot", who=[night.a, night.b], **gift)
    assert [night.gm.member(id)["credits"] for id in (night.a, night.b)] == [100, 0]
    assert sheet(night.gm, character)["credits"]["value"] == "100"


def test_loot_that_cannot_be_saved_is_in_neither_place(night, monkeypatch):
    character = grant(night)

    def fail(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "save", fail)
        night.gm.refused("/loot", 507, who=[night.a], credits=100, id="1")
    night.gm.post("/loot", who=[night.a], credits=100, id="1")
    assert sheet(night.gm, character)["credits"]["value"] == "100"


def test_undo_takes_loot_back_from_the_roster_too(any_night):
    night, purse = any_night, PURSES.get(any_night.game, 0)
    character = grant(night)
    night.gm.post("/loot", who=[night.a], credits=40)
    night.gm.post("/loot", who=[night.a], credits=2)
    for line, credits in (("gm: undo", purse + 40), ("gm: redo", purse + 42)):
        night.gm.play(line)
        assert night.sam.member(night.a)["credits"] == credits
        assert sheet(night.sam, character)["credits"]["value"] == str(credits)


def test_the_gm_grants_a_level_and_the_player_picks_what_is_new(begin):
    night = begin("polyhedron")
    night.gm.play("gm: end-combat", "gm: set dana hp 20")
    character = grant(night)
    assert night.kim.said()[-1] == "Dana Okafor reaches level 4."
    assert night.kim.member("dana")["advance"] is None
    assert any("Level 4 increase" in each for each in night.sam.member("dana")["advance"]["todo"])
    night.restart()
    for key, ability in (("increases.0.0", "str"), ("increases.0.1", "dex")):
        night.sam.post(f"/api/characters/{character}/edits", key=key, value=ability)
    night.sam.post(f"/api/characters/{character}/finish")
    night.sam.ask("PUT", f"/characters/{character}")
    night.next_fight()
    member, dana = night.sam.member("dana"), night.creature("dana")
    assert (member["level"], member["advance"]) == (4, None)
    assert sheet(night.sam, character)["str"]["value"].startswith("17")
    [hp] = dana["bars"]
    assert hp["most"] > 25
    assert hp["now"] == hp["most"] - 5  # the wound is kept


def test_picks_that_were_not_handed_in_go_along_to_a_prepared_scene(begin):
    night = begin("polyhedron")
    night.gm.play("gm: end-combat")
    character = grant(night)
    for key, ability in (("increases.0.0", "str"), ("increases.0.1", "dex")):
        night.sam.post(f"/api/characters/{character}/edits", key=key, value=ability)
    before = night.creature("dana")["sheet"]
    night.gm.post("/scenes", rules="polyhedron", name="Ship", start="exploring")
    assert night.creature("dana")["sheet"] == before
    night.gm.play("gm: go ship")
    assert night.creature("dana")["sheet"] != before


def test_a_level_in_ute_heals_by_one_more_die(begin):
    night = begin("ute")
    night.gm.play("gm: end-combat", "gm: set reyes health 5")
    grant(night)
    night.sam.play("reyes: medigel reyes dice=2,2,2")
    assert night.creature("reyes")["values"]["health"] == 11


@pytest.mark.parametrize("says_ready", [True, False])
def test_with_no_levels_the_player_changes_the_sheet_as_the_gm_says(night, says_ready):
    night.gm.play("gm: end-combat")
    character = grant(night, about="Ten more vitals")
    member = night.sam.member("okoro")
    assert (member["level"], member["advance"]["about"]) == (None, "Ten more vitals")
    edited = night.sam.post(f"/api/characters/{character}/edits", key="vitals", value="100")
    assert edited["granted"] == "Ten more vitals"
    if says_ready:
        night.sam.ask("PUT", f"/characters/{character}")
    night.next_fight()
    assert night.sam.member("okoro")["advance"] is None
    assert night.creature("okoro")["values"]["vitals"] == 100


def test_undoing_a_level_gives_back_the_ready_made_character(begin):
    night = begin("polyhedron")
    grant(night)

    def state():
        member, [kept] = night.sam.member("dana"), night.gm.get("/api/characters")["characters"]
        assert night.sam.get("/seats")["seats"][0]["combatants"] == ["dana"]
        return member["level"], bool(member["advance"]), kept["deleted"]

    night.gm.play("gm: undo")
    assert state() == (3, False, True)
    night.gm.play("gm: redo")
    assert state() == (4, True, False)


def test_a_sheet_with_a_one_off_weapon_takes_loot_and_says_why_it_cannot_advance(begin):
    combatants = FIREFIGHT["combatants"]
    pair = combatants | {"b": combatants["b"] | {"team": "squad"}}
    night = begin("action-points", FIREFIGHT | {"combatants": pair})
    night.gm.post("/loot", who=["a"], credits=7, weapons=["m-3-predator"])
    assert carried(night, "a") == ["rifle", "m-3-predator"]
    assert "Make a character" in night.gm.refused("/levels", who=["a"])


def test_a_belonging_can_be_taken_away(any_night):
    night = any_night
    night.gm.post("/loot", who=[night.a], belongings=["A key", "A map", "A key"])
    night.gm.post("/loot", who=[night.a], taken=["A key"])
    assert night.sam.member(night.a)["belongings"] == ["A map", "A key"]
    assert 'has no "A hat"' in night.gm.refused("/loot", who=[night.a], taken=["A hat"])


@pytest.mark.parametrize("in_the_roster", [False, True])
def test_the_weapon_in_hand_can_be_taken_away_for_no_pay(any_night, in_the_roster):
    night = any_night
    if in_the_roster:
        grant(night)
    first, *others = carried(night, night.a)
    night.gm.post("/loot", who=[night.a], dropped=[first])
    assert carried(night, night.a) == others
    assert night.creature(night.a)["weapons"][0]["in_hand"]
    assert night.sam.member(night.a)["credits"] == PURSES.get(night.game, 0)
    assert "carries no" in night.gm.refused("/loot", who=[night.a], dropped=[first])


def test_only_the_gm_gives(night):
    night.sam.refused("/loot", 403, who=[night.a], credits=1)
    night.sam.refused("/levels", 403, who=[night.a])


def test_an_imported_copy_keeps_its_rewards_and_undoes_them_by_itself(night):
    character = grant(night)
    night.gm.post("/loot", who=[night.a], credits=40)
    night.sam.post("/chat", text="Mine", to="gm")
    headers = {"Authorization": f"Bearer {night.gm.key}"}
    archive = night.client.get(f"{night.url}/archive", headers=headers).content
    copy = night.client.post("/api/archives", content=archive, headers=headers).json()
    night.url = f"/api/campaigns/{copy['id']}"
    assert [each["text"] for each in night.gm.get("/chat")["messages"]] == ["Mine"]
    twin = night.gm.member(night.a)["advance"]["character"]
    night.gm.play("gm: undo")
    assert "credits" not in sheet(night.gm, twin)
    assert sheet(night.gm, character)["credits"]["value"] == "40"
