"""Whom the table is waiting for."""

import pytest
from support.firefight import FIREFIGHT
from support.stage import merged

from omnitable.table.story.awaited import awaited_in_the_open

D = {"team": "squad", "at": "A3", "vitals": 50, "weapons": ["pistol"]}
SQUAD = merged(FIREFIGHT, {"order": ["a", "b", "c", "d"], "combatants": {"d": D}})


@pytest.fixture
def night(begin):
    return begin("action-points", SQUAD)


def waits(caller):
    return [
        (each["player"], each["who"], each["why"]) for each in caller.get("/awaited")["awaited"]
    ]


def since(night):
    return night.gm.get("/awaited")["awaited"][0]["since"]


def in_the_open(night):
    campaign = night.client.app.state.host.campaign(night.url.rpartition("/")[2])
    return [each.player for each in awaited_in_the_open(night.store, campaign)]


def test_a_turn_a_reaction_dice_and_a_check_are_each_awaited_of_their_player(night):
    assert waits(night.gm) == waits(night.sam) == [("Sam", "a", "turn")]
    assert (waits(night.kim), in_the_open(night)) == ([], ["Sam"])
    night.sam.play("a: ready", "a: end")
    assert (waits(night.gm), waits(night.sam)) == ([("The GM", "b", "turn")], [])
    night.gm.ask("PATCH", "", by_hand=True)
    night.gm.post("/calls", who=["d"], terms="perception dc=15")
    night.gm.play("b: move G2")
    assert waits(night.gm) == [("Sam", "a", "reaction"), ("Kim", "d", "check")]
    night.sam.play("a: react")
    assert (waits(night.sam), waits(night.kim)) == ([("Sam", "a", "dice")], [("Kim", "d", "check")])
    assert night.gm.get("/api/campaigns")[0]["awaited"] == night.gm.get("/awaited")["awaited"]


def test_it_is_the_active_who_are_awaited_in_every_game_and_nobody_once_it_is_over(any_night):
    assert [who for _, who, _ in waits(any_night.gm)] == any_night.gm.get()["active"] != []
    any_night.gm.play("gm: end-combat")
    assert waits(any_night.gm) == []


def test_the_wait_runs_from_the_start_of_the_turn_whatever_else_happens(night):
    began = since(night)
    night.sam.play("a: move B2", "roll 1d6")
    night.restart()
    assert since(night) == began
    assert night.sam.get("/awaited")["awaited"][0]["since"] is None
    night.sam.play("a: end")
    assert since(night) > began


def test_the_turn_of_a_hidden_creature_is_told_only_to_its_player_and_the_gm(night):
    spy = night.seat("Spy", "b")
    night.gm.play("gm: prowl on", "gm: hide b", "a: end")
    assert waits(night.gm) == waits(spy) == [("Spy", "b", "turn")]
    assert (waits(night.sam), in_the_open(night)) == ([], [])
