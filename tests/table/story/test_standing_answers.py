"""Answers left beforehand. Sam plays `a`, who has readied a shot, and it is now `b`'s turn."""

import pytest
from support.firefight import FIREFIGHT
from support.stage import merged

SQUAD = merged(
    FIREFIGHT,
    {
        "order": ["a", "b", "c", "d"],
        "combatants": {"d": {"team": "squad", "at": "A3", "vitals": 50, "weapons": ["pistol"]}},
    },
)
SAID = "A’s standing answer: Readied fire, always."


@pytest.fixture
def night(begin):
    night = begin("action-points", SQUAD)
    night.gm.play("a: ready", "a: end")
    return night


def leave(caller, who="a", status=200, **change):
    return caller.ask("PATCH", f"/answers/{who}", status, **change)


def always(caller, who="a"):
    return leave(caller, who, reactions={"readied-fire": "always"})


def left(caller, who="a"):
    [found] = (each for each in caller.get("/answers")["creatures"] if each["who"] == who)
    return {each["kind"]: each["answer"] for each in found["reactions"]}


def asked(night):
    question = night.gm.get()["question"]
    return question and (question["who"], "dice" if question["count"] else "reaction")


def test_always_fires_at_whoever_sets_it_off_and_not_at_the_other_choices(night):
    always(night.sam)
    night.gm.play("b: end", "c: move H3")
    assert asked(night) is None
    said = night.sam.said()
    assert said[said.index(SAID) + 1] == "A opens fire on C."


def test_never_passes_and_says_so_once_for_a_whole_walk(night):
    leave(night.sam, reactions={"readied-fire": "never"})
    night.gm.play("b: move E2")
    assert (asked(night), night.creature("b")["at"]) == (None, "E2")
    assert night.sam.said().count("A’s standing answer: Readied fire, never.") == 1
    assert "readied" in night.creature("a")["statuses"]


def test_a_reaction_follows_the_default_until_it_has_an_answer_of_its_own(night):
    leave(night.sam, other="never")
    assert left(night.sam) == {"readied-fire": "never"}
    leave(night.sam, reactions={"readied-fire": "ask"})
    night.gm.play("b: move G2")
    assert asked(night) == ("a", "reaction")
    leave(night.sam, reactions={"readied-fire": None})
    assert (asked(night), night.creature("b")["at"]) == (None, "G2")


def test_one_left_while_its_question_waits_answers_it_once(night):
    night.gm.play("b: move G2")
    [offered] = night.sam.get()["question"]["reactions"]
    assert (offered["kind"], offered["first"]["label"]) == ("readied-fire", "Fire at B")
    always(night.sam)
    always(night.sam)
    assert asked(night) is None
    assert night.sam.said().count("A opens fire on B.") == 1


def test_changing_it_does_not_rewrite_a_command_that_is_part_of_the_way_through(night):
    night.gm.play("b: end", "c: end", "d: ready", "d: end dice=20,15,10,1", "a: ready", "a: end")
    always(night.sam)
    night.gm.play("b: move G2")
    assert asked(night) == ("d", "reaction")
    assert (SAID in night.sam.said(), SAID in night.kim.said()) == (True, False)
    leave(night.sam, reactions={"readied-fire": "never"})
    night.restart()
    night.kim.play("d: pass all")
    assert {SAID, "A opens fire on B."} <= {*night.sam.said()}


def test_it_outlasts_undo_a_restart_a_new_scene_and_an_export(night):
    always(night.sam)
    night.gm.play("gm: undo", "gm: undo", "gm: end-combat")
    night.gm.post("/fights", **merged(SQUAD, {"name": "Another"}))
    night.restart()
    assert left(night.sam) == {"readied-fire": "always"}
    gm = {"Authorization": "Bearer gm-key"}
    archive = night.client.get(f"{night.url}/archive", headers=gm).content
    copy = night.client.post("/api/archives", content=archive, headers=gm).json()
    night.url = f"/api/campaigns/{copy['id']}"
    assert left(night.gm) == {"readied-fire": "always"}


def test_it_stays_with_a_ready_made_member_who_is_given_something(night):
    always(night.sam)
    night.gm.play("gm: end-combat", "gm: give a credits=50")
    assert left(night.sam) == {"readied-fire": "always"}


def test_dice_by_hand_do_not_stall_a_standing_reaction(night):
    night.gm.ask("PATCH", "", by_hand=True)
    always(night.sam)
    night.gm.play("b: move G2")
    assert asked(night) is None
    assert "A opens fire on B." in night.sam.said()


def test_the_table_rolls_for_one_who_is_away_but_not_for_their_own_command(night):
    night.gm.ask("PATCH", "", by_hand=True)
    night.gm.play("b: end", "c: end", "d: end")
    assert asked(night) == ("a", "dice")  # initiative, for the next round
    leave(night.sam, roll_for_me=True)
    assert asked(night) == ("b", "dice")
    night.gm.play("b: pass all")
    while (active := night.gm.get()["active"]) != ["a"]:
        night.gm.play(f"{active[0]}: end")
    night.sam.play("a: attack b")
    assert asked(night) == ("a", "dice")


def test_the_gms_general_answer_is_for_those_whom_nobody_plays(night):
    leave(night.gm, "gm", other="never")
    assert (left(night.gm, "b"), left(night.gm)) == (
        {"readied-fire": "never"},
        {"readied-fire": "ask"},
    )


def test_other_players_cannot_tell_a_standing_answer_from_one_given_at_the_time(begin):
    def seen(standing):
        night = begin("action-points", SQUAD)
        watcher = night.seat("Screen", watcher=True)
        night.gm.play("a: ready", "a: end", "b: ready", "a: pass", "b: end")
        if standing:
            leave(night.sam, other="never")
            leave(night.gm, "b", other="never")
        night.gm.play("c: move H3", *["a: pass all"] * (not standing), "c: end")
        night.gm.play("d: move B3", *["b: pass all"] * (not standing))
        assert asked(night) is None
        assert not any("B’s standing" in each for each in night.sam.said())
        assert "standing" not in night.gm.get("/log")  # which is for passing on to the players
        assert any("B’s standing" in each for each in night.gm.said()) == standing
        return [(each.get()["log"], each.get("/answers")) for each in (night.kim, watcher)]

    assert seen(standing=True) == seen(standing=False)


def test_a_hidden_enemy_sets_off_no_standing_answer(night):
    always(night.sam)
    night.gm.play("gm: prowl on", "gm: hide b")
    before = night.sam.get()["log"]
    night.gm.play("b: move G2")
    assert night.sam.get()["log"] == before


def test_a_player_answers_only_for_their_own_and_is_not_told_who_exists(night):
    night.gm.play("gm: hide c")
    refusals = [leave(night.sam, who, 403, other="never") for who in ("d", "c", "nobody", "gm")]
    assert all(each == refusals[0] for each in refusals)
    assert "readied-fire" in leave(night.sam, status=409, reactions={"readied": "never"})["reason"]
