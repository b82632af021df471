"""The GM's commands, and the log, meet each game's own rules."""

import pytest
from rulesets.legends import scene as legends
from rulesets.ute.skirmish import middle_row, skirmish
from support.fifth import fight, on_map
from support.firefight import corridor, firefight
from support.range import on_range


def test_a_token_that_is_moved_stops_peeking():
    stage = firefight(map=corridor(".2..........")).play("a: peek", "gm: move a A2")
    assert stage.statuses("a") == {"peeking"}
    assert stage.play("gm: move a E2").statuses("a") == set()


def test_it_leaves_the_cover_that_it_had_taken():
    ute = skirmish(map=middle_row(".2")).play("a: take-cover", "gm: move a H1")
    behind = legends.on_map().play("gm: status a half-cover", "gm: move a C1")
    assert ute.statuses("a") == behind.statuses("a") == set()


def test_it_is_parted_from_a_grappler_and_from_its_set_up():
    held = on_map("A1", "B1").play("a: grapple b dice=20,1", "gm: move b H1")
    steady = on_map("A1", "H1", gun={"properties": ["stabilizing"]}).play("a: set-up")
    assert held.statuses("b") == steady.play("gm: move a C1").statuses("a") == set()


def test_a_throw_that_a_wall_stops_leaves_a_creature_in_its_cover():
    stage = legends.on_map("........#.....", a={"powers": ["throw"], "biotics": "5D"})
    stage.play("gm: status b quarter-cover", "a: use throw b dice=5,5,5,5,5,2,2,2")
    assert (stage.at("b"), stage.statuses("b")) == ("H2", {"prone", "quarter-cover"})


def test_a_modifier_goes_on_initiative_in_action_points():
    stage = firefight().play("gm: modifier c 5", "a: end", "b: end", "c: end dice=1,10,7")
    assert (stage.fight.order, stage["c"]["initiative"]) == (("c", "b", "a"), 12)
    assert "one-off" not in stage.fight.creatures["c"].effects


def test_and_in_legends():
    stage = legends.scene().play("gm: modifier c 5", "gm: initiative dice=2,2,3,3,2,3")
    assert (stage.fight.order, stage["c"]["initiative"]) == (("c", "b", "a"), 10)


def test_burning_while_down_is_not_told_as_no_damage():
    stage = on_range().play("gm: status a dying", "gm: status a burning", "b: end", "c: end")
    assert (
        "A takes damage from burning, already at 0 hit points." in stage.play("d: end dice=12").log
    )


@pytest.mark.parametrize(
    ("stage", "hit", "bar"),
    [
        (fight, "dice=20,1,1,1,1", "hit points"),
        (legends.scene, "dice=5,5,5,2,2,2,2", "hit points"),
        (skirmish, "dice=15,2", "health"),
    ],
)
def test_nor_is_any_harm_at_0(stage, hit, bar):
    stage = stage().play("gm: damage b 40", "gm: damage b 2")
    assert f"B takes damage from the GM, already at 0 {bar}." in stage.log
    stage.play("gm: heal b 1", "gm: damage b 1", f"a: attack b {hit}")
    told = next(line for line in stage.log if line.startswith("A hits B"))
    assert f"already at 0 {bar}" in told and "no damage" not in told


def verdicts(stage):
    return [each.text for each in stage.campaign.log(secrets=False) if "Victory" in each.text]


@pytest.mark.parametrize("lurker", [None, {"team": "raiders", "at": "P3", "hidden": True}])
def test_the_players_are_told_of_a_flight_whoever_else_lies_in_wait(lurker):
    stage = skirmish(d=lurker).play("a: end", "c: end", "b: move E1", "b: flee")
    assert verdicts(stage) == ["Victory for Squad: the last of the others have fled."]


def test_but_not_of_the_flight_of_one_whom_they_never_saw():
    stage = skirmish(d={"team": "geth", "at": "P3", "hidden": True})
    stage.play("gm: flee geth", "gm: damage b 20")
    assert verdicts(stage) == ["Victory for Squad: no other side is standing."]


def test_a_fight_is_on_again_when_one_who_fled_comes_back():
    stage = skirmish().play("gm: flee raiders", "gm: clear b fled")
    assert (stage.fight.outcome, stage.log[-1]) == (None, "The fight is on again.")


def test_the_working_says_how_many_wild_dice_in_words():
    stage = legends.on_map().play("roll 4Dw2+1")
    assert stage.campaign.log()[-1].working[0].notation == "4D+1 with 2 Wild Dice"
