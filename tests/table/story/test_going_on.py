"""Nobody is lost, or raised from the dead, on the way to the next fight without the GM's word."""

import pytest


def wipe_out(night):
    party = [each["id"] for each in night.gm.get("/party")["members"]]
    night.gm.play(*(f"gm: status {id} dead" for id in party), "gm: end-combat")
    return party


def test_with_nobody_left_the_gm_says_who_goes_on(any_night):
    night = any_night
    party = wipe_out(night)
    assert night.gm.get("/party")["nobody_left"]
    assert night.gm.refused("/fights", **night.demo).startswith("Nobody is left")
    night.gm.post("/fights?fill=true", **night.demo)
    assert [each["id"] for each in night.gm.get("/party")["members"]] == party
    assert not [line for line in night.gm.said() if "stays behind" in line]


def test_characters_of_the_roster_go_on_in_place_of_the_dead(begin):
    night = begin("polyhedron")
    wipe_out(night)
    id = night.gm.post("/api/characters", rules="polyhedron", random_level=2)["id"]
    night.gm.post(f"/api/characters/{id}/edits", key="name", value="Nyx")
    night.gm.post(f"/fights?party={id}", **night.demo)
    assert [each["id"] for each in night.gm.get("/party")["members"]] == ["nyx"]
    assert "Dana Okafor stays behind (dead)." in night.gm.said()


def test_survivors_are_not_replaced(night):
    night.gm.play("gm: end-combat")
    assert "are left" in night.gm.refused("/fights?fill=true", **night.demo)


@pytest.mark.parametrize(("game", "left"), [("ute", ["Kaius"]), ("action-points", [])])
def test_the_gm_is_told_whom_the_next_fight_would_leave_to_die(begin, game, left):
    night = begin(game)
    night.gm.play("gm: damage kaius 99" if left else "gm: set okoro vitals -1", "gm: end-combat")
    assert night.gm.get("/party")["dying"] == left
    assert night.sam.get("/party")["dying"] == []


def offers(night):
    return {each["label"]: each for each in night.gm.get()["gm"]["offers"]}


@pytest.mark.parametrize("game", ["polyhedron", "supplement"])
def test_a_rest_asks_first_while_someone_is_dying(begin, game):
    night = begin(game)
    night.gm.play("gm: end-combat", f"gm: set {night.a} hp 0")
    name, now = night.creature(night.a)["name"], offers(night)
    assert now["Short rest"]["closed"] == f"{name} might die. Stabilise or heal them first."
    assert now["Long rest"]["closed"] == now["Short rest"]["closed"]
    assert (now["Rest anyway"]["closed"], len(now["Rest anyway"]["blanks"])) == (None, 1)
    assert "death saves" in now["Rest anyway"]["help"]
    night.gm.play(now["Rest anyway"]["head"])
    assert offers(night)["Short rest"]["closed"] is None
    assert "Rest anyway" not in offers(night)


def test_letting_time_pass_says_who_would_die(begin):
    night = begin("ute")
    night.gm.play("gm: damage kaius 99", "gm: end-combat", "gm: wait 3")
    [minutes] = offers(night)["Let time pass"]["blanks"]
    assert (minutes["label"], minutes["default"]) == ("Minutes (Kaius dies in 7)", "1")
