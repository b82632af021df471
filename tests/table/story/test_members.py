"""The party's members keep their seats, wounds and rewards wherever they are."""

import json

import pytest

from omnitable.rulesets import GAMES


def add_scene(night, name, **more):
    return night.gm.post("/scenes", rules=night.game, name=name, start="exploring", **more)["id"]


def seats(night):
    return [(each["combatants"], each["away"]) for each in night.gm.get("/seats")["seats"]]


def pick(caller, number=0):
    free = [each for each in caller.get("/ready-made") if not each["taken"]]
    caller.post("/ready-made", character=free[number]["id"])
    return next(each["id"] for each in caller.get("/party")["members"][::-1] if each["mine"])


@pytest.fixture(params=GAMES)
def empty(request, begin):
    night = begin(request.param)
    started = night.gm.post("/api/campaigns", rules=night.game, name="Tuesdays")
    night.url = f"/api/campaigns/{started['id']}"
    night.sam, night.kim = night.seat("Sam"), night.seat("Kim")
    return night


def test_the_benched_are_rewarded_and_come_back_as_they_were_on_their_own_seat(any_night):
    night, a, b = any_night, any_night.a, any_night.b
    night.gm.play("gm: end-combat", f"gm: damage {a} 3", f"gm: bench {a}")
    before = night.sam.member(a)
    assert (before["where"], before["mine"]) == ("bench", True)
    night.gm.ask("PATCH", f"/seats/{night.sam.seat}", combatants=[b])
    night.gm.post("/loot", who=[a], credits=40)
    assert night.sam.said()[-1] == f"{before['creature']['name']} gets 40 credits."
    night.gm.post("/levels", who=[a])
    night.gm.play("gm: undo")
    night.gm.post("/party-seats")
    assert seats(night)[:2] == [([b], [a]), ([], [])]
    assert [away for _, away in seats(night)].count([a]) == 1
    night.restart()
    night.gm.play(f"gm: bring {a}")
    assert night.creature(a)["bars"] == before["creature"]["bars"]
    assert night.sam.member(a)["credits"] == before["credits"] + 40
    assert sorted(seats(night)[0][0]) == sorted([a, b])


def test_one_who_is_away_can_be_given_to_another_seat(night):
    night.gm.play(f"gm: bench {night.a}")
    night.gm.ask("PATCH", f"/seats/{night.kim.seat}", away=[night.a])
    assert seats(night) == [([], []), ([night.b], [night.a])]


def test_the_benched_do_not_come_in_a_second_time(night):
    night.gm.play("gm: end-combat", f"gm: bench {night.a}")
    reason = night.gm.refused("/commands", text=f"gm: add {night.a} team=squad")
    assert reason.endswith(f"is in the party already. Say gm: bring {night.a}.")
    night.next_fight()
    assert night.a not in night.gm.get()["combatants"]


def test_a_member_keeps_their_seat_where_an_enemy_has_their_id(night):
    a = night.a
    foe = {"template": "varren", "team": "beasts"}
    den = add_scene(night, "Den", combatants={a: foe})
    night.gm.play("gm: end-combat", f"gm: go {den}")
    night.gm.post("/loot", who=[f"{a}-2"], credits=5)
    assert seats(night)[0] == ([f"{a}-2"], [])


def test_a_player_is_not_told_where_the_others_have_gone(any_night):
    night, a, b = any_night, any_night.a, any_night.b
    vault = add_scene(night, "Secret vault")
    night.gm.play("gm: end-combat", f"gm: go {vault} who={b}")
    night.gm.post("/stash", credits=9)
    night.sam.post("/transfers", taker=a, things={"credits": 4})
    night.kim.post("/transfers", taker=b, things={"credits": 5})
    assert night.sam.said()[-1].endswith(" takes 4 credits from the stash.")
    assert night.sam.get("/party")["elsewhere"] == [night.gm.member(b)["creature"]["name"]]
    assert night.gm.member(a)["scene"] == night.demo["name"]
    assert "vault" not in json.dumps([night.sam.get(each) for each in ("", "/party", "/seats")])


def test_players_pick_characters_before_there_is_a_scene_and_a_newcomer_joins_the_party(empty):
    night = empty
    a = pick(night.sam)
    [taken] = [each for each in night.kim.get("/ready-made") if each["taken"]]
    assert "Pick another" in night.kim.refused("/ready-made", character=taken["id"])
    hall = add_scene(night, "Hall", entry=["H1"], map={"grid": "........\n........"})
    night.gm.play(f"gm: go {hall}", f"gm: move {a} A1", f"gm: cut {add_scene(night, 'Vault')}")
    b = pick(night.kim)
    assert night.gm.get()["combatants"] == {}
    view = night.kim.get()
    assert view["scene"] == hall and view["combatants"][b]["at"] in ("A2", "B1", "B2")


def test_joining_again_neither_doubles_nor_heals_one_who_sits_out(empty):
    night = empty
    a = pick(night.sam)
    [own] = night.sam.get("/api/memberships")
    url = f"/characters/{own['character']['id']}"
    night.gm.play(f"gm: damage {a} 3", f"gm: bench {a}")
    hurt = night.sam.member(a)["creature"]["bars"]
    night.sam.refused(f"/api{url}/edits", 403, key="credits", value="9000")
    night.sam.post(f"/api{url}/edits", key="name", value="Nyx")
    night.sam.ask("PUT", url)
    [member] = night.gm.get("/party")["members"]
    assert (member["where"], member["creature"]["name"]) == ("bench", "Nyx")
    assert member["creature"]["bars"] == hurt
    assert "Ask the GM" in night.sam.refused("/ready-made", character=night.b)
    assert len(night.gm.get("/api/characters")["characters"]) == 1


def test_a_dead_characters_player_takes_another_who_can_take_their_gear(empty):
    night = empty
    a = pick(night.sam)
    night.gm.post("/loot", who=[a], belongings=["Dog tags"])
    night.gm.play(f"gm: status {a} dead")
    b = pick(night.sam)
    night.sam.post("/looting", bodies=[a], taker=b)
    assert [night.sam.member(id)["belongings"] for id in (a, b)] == [[], ["Dog tags"]]
    assert [each["name"] for each in night.gm.get("/seats")["seats"]] == ["Sam", "Kim"]
