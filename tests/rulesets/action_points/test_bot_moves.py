"""Two guns, blind fire, head aims and lying down: the bot uses each only where it pays.

The guns do a set 8 and 4, so a shot is worth that for a hit, half for a graze and triple on a 20.
"""

import pytest
from support.bot_turns import mean_damage, up_to_its_shot
from support.firefight import corridor, firefight

GUNS = {"rifle": {"damage": 8}, "pistol": {"damage": 4}}
SHAPES = ["square", "hex", "hex-columns"]


def duel(a, b=None, **changes):
    b = {"vitals": 500, **(b or {})}
    return firefight(weapons=GUNS, a=a, b=b, **changes).play("gm: remove c")


def with_two_guns(perception, **changes):
    return duel({"perception": perception, "ap": 6, "weapons": ["rifle", "pistol"]}, **changes)


@pytest.mark.parametrize("map", [*(corridor() | {"shape": each} for each in SHAPES), None])
def test_a_good_shot_fires_two_guns_at_one_in_the_open(map):
    stage = with_two_guns(20, map=map)
    assert up_to_its_shot(stage) == ["dual b ap=6"]


def test_two_guns_pay_at_plus_five_and_not_at_plus_nothing():
    good, poor = with_two_guns(20), with_two_guns(10)
    assert mean_damage(good, "a: attack b shots=2") == pytest.approx(16 * 17.5 / 20)
    assert mean_damage(good, "a: dual b ap=6") == pytest.approx(28 * 11.5 / 20)
    assert mean_damage(poor, "a: attack b shots=2") == pytest.approx(16 * 12.5 / 20)
    assert mean_damage(poor, "a: dual b ap=6") == pytest.approx(28 * 6.5 / 20)
    assert up_to_its_shot(poor) == ["attack b shots=2"]


def test_two_guns_spend_no_more_than_should_finish_the_target():
    # 20 AP would do 80 × 0.575 = 46, so 11 vitals take 5 of them.
    stage = duel({"perception": 20, "weapons": ["rifle", "pistol"]}, {"vitals": 11}, map=None)
    assert up_to_its_shot(stage) == ["dual b ap=5"]


def behind_cover(ap, shape="square"):
    return duel({"perception": 10, "ap": ap}, map=corridor(".2..........") | {"shape": shape})


@pytest.mark.parametrize("shape", SHAPES[:2])
def test_it_fires_blind_when_a_peek_would_cost_half_of_its_shots(shape):
    stage = behind_cover(6, shape)
    assert mean_damage(stage, "a: blind b shots=2") == pytest.approx(16 * 9.5 / 20)
    assert mean_damage(stage, "a: peek", "a: attack b") == pytest.approx(8 * 12.5 / 20)
    assert up_to_its_shot(stage) == ["blind b shots=2"]


def test_it_peeks_when_that_costs_no_shot():
    assert up_to_its_shot(behind_cover(8)) == ["peek", "attack b shots=2"]


def in_a_passage(row, **c):
    """A has cover and AP for one shot, which is too little to peek or to move."""
    places = {"a": {"ap": 1}, "b": {"vitals": 500}, "c": c}
    return firefight(map=corridor(row, "#" * 12), weapons={"rifle": {"ap": 1}}, **places)


def test_it_does_not_fire_blind_through_a_friend():
    assert up_to_its_shot(in_a_passage(".2..........", team="squad", at="J2")) == [
        "blind b shots=1"
    ]
    stage = in_a_passage(".2..........", team="squad", at="E2")
    assert not up_to_its_shot(stage)[-1].startswith("blind")


def test_one_whom_it_has_not_seen_does_not_change_its_blind_shot():
    stage = in_a_passage(".2..........", at="E2", hidden=True)
    assert up_to_its_shot(stage) == ["blind b shots=1"]


def test_it_fires_blind_through_smoke_only_at_one_whom_a_friend_can_see():
    watched = in_a_passage("...s........", team="squad", at="J2")
    assert up_to_its_shot(watched) == ["blind b shots=1"]
    assert not up_to_its_shot(in_a_passage("...s........", at="J2"))[-1].startswith("blind")


@pytest.mark.parametrize(("perception", "aim"), [(28, "aim b head=yes"), (14, "aim b")])
def test_it_aims_at_the_head_only_when_it_can_hardly_miss(perception, aim):
    # At +9, +3 turns one graze into a hit; at +2 it adds three hits. The head adds two.
    guns = {"rifle": {"damage": 8, "ap": 8}}
    stage = firefight(map=None, weapons=guns, a={"perception": perception}, c={"vitals": 500})
    assert up_to_its_shot(stage)[0] == aim


def after_its_volley(**changes):
    stage = duel({"ap": 8}, **changes).play("a: attack b shots=2")
    return stage, up_to_its_shot(stage)


@pytest.mark.parametrize("map", [corridor(), None])
def test_it_lies_down_with_spare_ap_and_fires_from_there(map):
    stage, rest = after_its_volley(map=map)
    assert rest == ["prone", "end"]
    stage.play("a: end")
    assert mean_damage(stage, "b: attack a", to="a") == pytest.approx(4 * 9.5 / 20)  # from 12.5
    assert up_to_its_shot(stage.play("b: end dice=20,1")) == ["attack b shots=2"]


def test_it_keeps_to_its_feet_when_it_has_somewhere_to_go():
    assert "prone" not in after_its_volley(goal={"evac": ["L1"]})[1]
    walled = duel({"statuses": ["prone"]}, map=corridor("...#........", "...#........"))
    assert up_to_its_shot(walled)[0] == "stand"
