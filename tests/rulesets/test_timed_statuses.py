"""A status that the GM gives for some rounds ends when it says, and takes nothing for good."""

import pytest
from rulesets.legends.scene import scene
from rulesets.ute.skirmish import skirmish
from support.fifth import fight
from support.firefight import firefight
from support.range import on_range

from omnitable.rulesets import GAMES, ruleset

STAGES = {
    "action-points": firefight,
    "legends": scene,
    "polyhedron": on_range,
    "supplement": fight,
    "ute": skirmish,
}
ONGOING = {
    "action-points": ("burning", "dying"),
    "polyhedron": ("burning", "bleeding", "decaying"),
    "ute": ("burning",),
}
GIVEN = [
    (game, id)
    for game in GAMES
    for id, status in ruleset(game).statuses.items()
    if status.by_gm and id != "dead"
]


def play_until(stage, round):
    """To the start of that round."""
    while stage.fight.round < round:
        stage.play(f"{stage.fight.rules.active(stage.fight)[0].id}: end")
    return stage


def staged(game):
    stage = STAGES[game]()
    health = stage.fight.rules.bars[-1].key
    return stage.play(f"gm: set a {health} 200", f"gm: set b {health} 200"), health


@pytest.mark.parametrize("who", ["a", "b"], ids=["acting", "waiting"])
@pytest.mark.parametrize(("game", "status"), GIVEN)
def test_it_ends_when_it_says(game, status, who):
    stage, health = staged(game)
    held = stage.fight.creatures[who].holding
    stage.play(f"gm: status {who} {status} rounds=3")
    assert status in stage.statuses(who)
    assert status in play_until(stage, 2).statuses(who)
    assert status not in play_until(stage, 5).statuses(who)
    me = stage.fight.creatures[who]
    assert stage.fight.rules.conscious(me) and me.holding == held
    if status not in ONGOING.get(game, ()):
        assert stage[who][health] == 200


@pytest.mark.parametrize("rounds", [1, 2])
@pytest.mark.parametrize("who", ["a", "b"], ids=["acting", "waiting"])
@pytest.mark.parametrize("game", ONGOING)
def test_fire_burns_once_for_each_round(game, who, rounds):
    stage, _ = staged(game)
    play_until(stage.play(f"gm: status {who} burning rounds={rounds}"), 5)
    assert sum("from burning" in line for line in stage.log) == rounds


@pytest.mark.parametrize("game", STAGES)
def test_death_has_no_duration(game):
    STAGES[game]().refuses("gm: status b dead rounds=1", "does not wear off")


@pytest.mark.parametrize(
    ("game", "status"),
    [(game, "dying") for game in STAGES if game != "legends"] + [("legends", "incapacitated")],
)
def test_rounds_run_out_with_the_fight(game, status):
    stage = STAGES[game]().play(f"gm: status b {status} rounds=9", "gm: end-combat")
    assert stage.statuses("b") <= {"prone"}


def test_one_who_is_knocked_out_and_then_shot_down_does_not_wake():
    stage = firefight(b={"vitals": 60}).play("gm: status b unconscious rounds=1", "gm: damage b 61")
    assert {"unconscious", "dying"} <= stage.play("a: end dice=1").statuses("b")
    stage = fight().play("gm: status b stable rounds=1", "gm: set b hp 0", "a: end dice=12")
    assert {"unconscious", "dying"} <= stage.statuses("b")


def test_the_dying_who_are_stable_for_a_round_are_then_dying_again():
    stage = fight().play("gm: status b dying", "gm: status b stable rounds=1")
    assert "stable" in stage.statuses("b")
    assert "dying" in stage.play("a: end").statuses("b")


def test_a_level_of_exhaustion_for_a_round_leaves_the_earlier_ones():
    stage = fight().play("gm: status b exhaustion", "gm: status b exhaustion rounds=1")
    assert play_until(stage, 2).fight.creatures["b"].effects["exhaustion"].amount == 1
