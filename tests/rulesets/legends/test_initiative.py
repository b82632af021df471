import pytest
from rulesets.legends.scene import NEXT_ROUND, against, forecast, scene

SURPRISED = {"statuses": ["surprised"]}
LAST = ["b", "c", "a"]


def rolled(faces, **changes):
    return scene(order=None, **changes).play(f"gm: initiative dice={faces}")


def drawn(words="", **changes):
    """A announces a Quick Draw, and then rolls 7 against B's 10 and C's 8."""
    stage = scene(order=None, **changes).play(f"a: quick-draw {words}")
    return stage.play("gm: initiative dice=3,4,5,5,4,4")


def order(stage):
    return "".join(stage.fight.order)


def finish_round(stage):
    number = stage.fight.round
    while stage.fight.round == number:
        stage.play(f"{stage.fight.turn}: end")
    return stage


def test_the_highest_perception_roll_goes_first_and_keeps_its_spot():
    stage = rolled("2,2,6,1,3,4,4")
    assert [stage[id]["initiative"] for id in "abc"] == [4, 10, 8]
    assert (order(stage), stage.fight.turn) == ("bca", "b")
    assert order(finish_round(stage.play("gm: damage b 35", "gm: set a perception 9D"))) == "bca"


def test_combat_reflexes_add_six_to_initiative():
    assert rolled("2,2,3,3,2,3", c={"powers": ["combat-reflexes"]})["c"]["initiative"] == 11


def test_wounds_come_off_initiative():
    assert order(rolled("5,5,4,4,2,3", a={"hp": "10/28"})) == "bca"


@pytest.mark.parametrize(
    ("winner", "loser", "faces"),
    [
        ({"powers": ["combat-reflexes"]}, {"perception": "2D+1"}, "4,5,2,2"),
        ({"perception": "2D+1"}, {"skills": {"search": 9}}, "3,3,3,2"),
        ({"skills": {"search": 1}}, {"skills": {"dodge": 9}}, "3,3,3,3"),
        ({"skills": {"dodge": 6}}, {"initiative_edge": True}, "3,3,3,3"),
        ({"initiative_edge": True}, {}, "3,3,3,3"),
        ({}, {}, "3,3,3,3,2,2,2,2,2,2,2,3"),
    ],
    ids=["talent", "perception", "search", "dodge", "equipment", "rolling again"],
)
def test_each_tie_break_outranks_the_next(winner, loser, faces):
    assert order(rolled(f"1,1,{faces}", b=loser, c=winner)) == "cba"


def test_a_tie_ends_even_with_no_dice_to_roll():
    blind = {"perception": "0D"}
    assert order(scene(order=None, b=blind, c=blind)) == "abc"


def test_initiative_is_not_rolled_again_in_the_middle_of_a_round():
    scene().play("a: attack b dice=2,2,2").refuses("gm: initiative", "has begun")


def test_a_newcomer_rolls_for_its_spot_and_takes_nobodys_turn():
    stage = rolled("5,5,2,2,1,1").play("gm: add husk dice=5")
    assert (stage.fight.order, stage.fight.turn) == (("a", "husk", "b", "c"), "a")
    assert finish_round(stage).fight.order == ("a", "husk", "b", "c")
    assert scene().play("gm: add husk").fight.order == ("a", "b", "c", "husk")


def test_a_quick_draw_buys_initiative_with_skill_for_one_round():
    stage = drawn("spare bonus=2")
    assert (order(stage), stage.fight.turn) == ("bac", "b")
    stage.play("b: end")
    assert forecast(stage, "a: attack b")[0] == 4 - 6
    assert stage.play("a: attack b dice=5,5,5,2,2,2")["b"]["hp"] == 34  # the draw was no action
    assert order(finish_round(stage)) == "bca"
    assert forecast(stage.play("b: end", "c: end"), "a: attack b")[0] == 4


def test_a_quick_draw_that_only_ties_goes_by_the_tie_breaks():
    assert order(drawn()) == "bca"  # Dodge is 9 to 12
    assert order(drawn(a={"skills": {"search": 1}})) == "bac"


def test_a_quick_draw_counts_for_the_first_round_until_anyone_has_acted():
    stage = rolled("3,4,5,5,4,4").play("a: quick-draw bonus=2")
    assert (order(stage), stage.statuses("a")) == ("bac", {"quick-draw"})
    assert order(finish_round(stage)) == "bca"


def test_a_quick_draw_may_open_any_later_round():
    assert order(finish_round(rolled("3,4,5,5,4,4")).play("a: quick-draw bonus=2")) == "bac"


def test_a_quick_draw_announced_in_a_round_is_for_the_next():
    stage = rolled("3,4,5,5,4,4").play("b: end", "a: quick-draw bonus=3", "c: end")
    assert forecast(stage, "a: attack b")[0] == 4
    assert (order(stage.play("a: end")), stage.statuses("a")) == ("bac", {"quick-draw"})


def test_with_a_given_order_each_point_is_one_place():
    stage = scene(order=LAST).play("a: quick-draw bonus=2")
    assert (order(stage), stage.fight.turn) == ("abc", "a")
    assert order(finish_round(stage)) == "bca"


@pytest.mark.parametrize(("attacks", "most"), [(1, 3), (2, 2), (3, 1), (4, 0)])
def test_3_points_of_skill_must_be_left_after_the_extra_attacks(attacks, most):
    stage = scene().refuses(f"a: quick-draw bonus={most + 1} attacks={attacks}", f"+{most} at most")
    if most:  # A's skill is 3D+4, which is 13
        stage.play(f"a: quick-draw bonus={most} attacks={attacks}")
        assert (forecast(stage, "a: attack b")[0], stage["a"]["actions"]) == (4 - 9, attacks)


def test_a_quick_draw_is_only_shots_from_a_pistol_smg_or_shotgun():
    for weapon in ("rifle", "sniper", "knife"):
        scene(a={"weapons": [weapon]}).refuses("a: quick-draw", "pistol, an SMG or a shotgun")
    stage = scene(a={"weapons": ["rifle", "scattergun"]}).play("a: quick-draw attacks=2")
    stage.refuses("a: heal medigel", "all shots").refuses("a: declare 3", "Quick Draw")
    stage.refuses("a: attack-object name=lock aim", "all shots")
    stage.refuses("a: attack b weapon=unarmed", "every attack").play("a: move 3")


def test_a_quick_draw_comes_to_nothing_if_the_gun_has_since_overheated():
    stage = scene().play("a: move 1", "a: quick-draw", "a: attack b dice=1,2,2,1", *NEXT_ROUND)
    assert stage.statuses("a") == {"overheated"}


def test_attackers_take_one_action_before_the_surprised_and_the_rest_in_their_own_spot():
    stage = scene(order=LAST, b=SURPRISED, c=SURPRISED).play("a: declare 2")
    assert forecast(stage, "a: attack b") == (1, 10)
    stage.play("a: attack b dice=2,2,2")
    assert (order(stage), stage.fight.turn) == ("bca", "b")
    stage.play("b: end", "c: end")
    assert forecast(stage, "a: attack b") == (1, 12)
    assert (order(stage.play("a: end")), stage.fight.round) == ("bca", 2)


def test_an_attacker_with_one_action_has_no_second_turn():
    stage = scene(order=LAST).play("gm: surprise mercs", "a: attack b dice=2,2,2", *NEXT_ROUND)
    assert (stage.fight.round, stage.fight.turn, stage.statuses("b")) == (2, "b", set())


def test_only_the_first_action_goes_undodged():
    stage = scene(b=SURPRISED).play("a: declare 2", "a: attack b dice=2,2,2")
    assert (stage.fight.turn, against(stage, "a: attack b")) == ("a", 12)


def test_a_surprise_in_mid_round_gives_each_attacker_one_first_action():
    stage = scene(order=["b", "a", "c"], c={"team": "squad", "weapons": ["gun"]})
    stage.play("b: end", "a: end", "gm: surprise mercs")
    assert against(stage, "c: attack b") == 10  # an object at 5 m
    stage.play("c: attack b dice=2,2", "c: end")
    assert (order(stage), against(stage, "a: attack b")) == ("abc", 10)  # only A is still owed one


def test_a_second_surprise_is_a_new_first_action():
    stage = scene(b=SURPRISED).play(*NEXT_ROUND, "gm: status b surprised")
    assert against(stage, "a: attack b") == 10


def test_an_attacker_does_not_go_ahead_of_the_surprised_twice():
    stage = scene(order=["b", "c", "a"]).play("b: end", "c: end", "gm: surprise mercs")
    stage.play("a: attack b dice=2,2,2", "a: end")
    assert (order(stage), stage.fight.turn) == ("bca", "b")


def test_the_surprised_are_hit_as_objects_with_cover():
    assert against(scene(b=SURPRISED), "a: attack b range=20 cover=2") == 15 + 6
    assert against(scene(b=SURPRISED), "a: attack b weapon=unarmed") == 5
    assert against(scene(a={"weapons": ["sniper"]}, b=SURPRISED), "a: attack b range=150") == 10


@pytest.mark.parametrize(("choice", "defense"), [("no-skill", 7), ("defense", 12)])
def test_a_table_can_choose_what_surprise_does_to_defense(choice, defense):
    assert against(scene(b=SURPRISED, options={"surprise": choice}), "a: attack b") == defense


def test_a_friend_of_the_surprised_does_not_jump_ahead():
    assert order(scene(order=LAST, b=SURPRISED)) == "abc"
    scene().refuses("gm: surprise geth", "Nobody of a team")


def test_a_hidden_creatures_quick_draw_is_not_told_to_the_players():
    stage = scene(c={"hidden": True})
    before = stage.campaign.log(secrets=False)
    assert order(stage.play("c: quick-draw")) == "acb"
    assert stage.campaign.log(secrets=False) == before


def test_a_creature_with_a_name_like_a_square_is_still_the_target():
    c2 = {"team": "mercs", "hp": 9, "dexterity": "1D"}
    assert (
        against(scene(combatants={"c2": c2}, a={"powers": ["marksman"]}), "a: use marksman c2") == 3
    )
