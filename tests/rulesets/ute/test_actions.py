import pytest
from rulesets.ute.skirmish import NEXT_ROUND, RAIDERS_FIRST, SQUAD_ENDS, middle_row, skirmish


def test_movement_is_split_round_an_action_and_a_diagonal_is_a_metre():
    stage = skirmish().play("a: move C1", "a: attack b dice=2")
    stage.refuses("a: move H1", "That is 5 m, and A has 4 m left").play("a: move G1")
    assert stage["a"]["movement"] == 0


def test_sprint_adds_six_for_one_turn_whatever_the_speed():
    stage = skirmish(a={"speed": 8}).play("a: sprint")
    assert stage["a"]["movement"] == 14
    assert stage.play(*NEXT_ROUND)["a"]["movement"] == 8


def test_the_gm_can_set_what_movement_is_left():
    assert skirmish().play("gm: set a movement 9", "a: move C2")["a"]["movement"] == 7


@pytest.mark.parametrize("kind", ["pistol", "smg", "assault-rifle", "sniper-rifle"])
def test_take_aim_doubles_range_for_this_turn(kind):
    stage = skirmish(weapons={"rifle": {"kind": kind}}, b={"at": "M2"})
    stage.refuses("a: attack b", "range of 6 m").play("a: take-aim", "a: attack b dice=11,4")
    assert stage["b"]["health"] == 16
    stage.play(*NEXT_ROUND).refuses("a: attack b", "range of 6 m")


def test_take_aim_extends_neither_a_shotgun_nor_a_talent():
    stage = skirmish(a={"weapons": ["shotgun"]}, b={"at": "H2"}).play("a: take-aim")
    stage.refuses("a: attack b", "range of 3 m").refuses("a: use overload b", "range of 6 m")


@pytest.mark.parametrize("earlier", ["a: move B2", "a: speak Hm", "a: vent"])
def test_take_aim_must_come_first(earlier):
    skirmish().play(earlier).refuses("a: take-aim", "must come first")


def test_take_aim_needs_speed_and_leaves_none_even_with_sprint():
    stage = skirmish().play("gm: status c immobilised").refuses("c: take-aim", "Immobilised")
    assert stage.play("a: take-aim", "a: sprint")["a"]["movement"] == 0


def test_heat_counts_down_hit_or_miss_and_stays_with_the_weapon():
    stage = skirmish().play("a: attack b dice=2", *NEXT_ROUND, "a: attack b dice=11,1", *NEXT_ROUND)
    stage.refuses("a: attack b", "Vent it").play("a: equip shotgun", *NEXT_ROUND, "a: vent")
    assert (stage["a"]["rifle.heat"], stage["a"]["shotgun.heat"]) == (0, 2)
    assert stage.play("gm: end-combat")["a"]["rifle.heat"] == 2


def test_a_weapon_can_be_vented_early_for_the_main_action():
    stage = skirmish().play("a: attack b dice=2", *NEXT_ROUND, "a: vent")
    assert (stage["a"]["rifle.heat"], stage["a"]["main"]) == (2, 0)


def test_only_the_equipped_weapon_attacks():
    stage = skirmish(b={"at": "C2"}).refuses("a: attack b weapon=shotgun", "Equip it")
    stage.play("a: equip shotgun").refuses("a: attack b", "main action")
    assert stage.play(*NEXT_ROUND, "a: attack b weapon=shotgun dice=11,3,4")["b"]["health"] == 13


def test_melee_reaches_one_metre_and_has_no_heat():
    stage = skirmish(a={"weapons": ["blade"]}).refuses("a: attack b", "range of 1 m")
    stage.refuses("a: vent", "no heat").play("a: move D2", "a: attack b dice=11,6")
    assert stage["b"]["health"] == 14


def test_a_weapon_adds_training_and_any_bonus_but_no_attribute():
    stage = skirmish(a={"training": 2, "attack_bonus": 1}).play("a: attack b dice=7")
    assert stage.play(*NEXT_ROUND, "a: attack b dice=8,5")["b"]["health"] == 15


def test_the_target_number_is_the_targets_own():
    stage = skirmish(b={"target_number": 12}).play("a: attack b dice=12", "c: attack b dice=13,1")
    assert stage["b"]["health"] == 19


def test_a_table_can_let_ten_hit():
    assert skirmish(options={"tie": "hit"}).play("a: attack b dice=10,3")["b"]["health"] == 17


def test_a_natural_twenty_rolls_the_dice_twice_but_adds_the_attribute_once():
    stage = skirmish().play("a: use overload b dice=20,1,1,2,2", "c: attack b dice=20,3,4")
    assert stage["b"]["health"] == 20 - (6 + 4) - 7


@pytest.mark.parametrize(
    ("sign", "why"), [("#", "cannot see"), ("s", "cannot see"), ("g", "solid")]
)
def test_a_shot_needs_a_clear_line(sign, why):
    skirmish(map={"grid": f"..{sign}...\n" * 3}).refuses("a: attack b", why)


@pytest.mark.parametrize("word", ["dodge", "block"])
def test_dodging_lasts_until_the_next_turn_starts(word):
    stage = skirmish().play(f"a: {word}", *SQUAD_ENDS, "b: attack a dice=19,10", "b: end")
    assert (stage["a"]["health"], stage.statuses("a")) == (10, set())


def test_dodging_helps_saves_but_not_checks():
    stage = skirmish(order=RAIDERS_FIRST, a={"powers": ["pull"]}).play("b: dodge", "b: end")
    stage.play("a: use pull b dice=2,12").refuses("b: check body dice=2,12", "Left over")
    assert stage.statuses("b") == {"dodging"}


def test_advantage_does_not_stack_and_any_disadvantage_cancels_it():
    stage = skirmish(a={"powers": ["adrenaline-rush"]}, c={"statuses": ["blinded"]})
    stage.play("gm: status b lifted", "a: use adrenaline-rush", "a: attack b dice=2,11,3")
    assert stage.play("c: attack b dice=11,4")["b"]["health"] == 13


def behind_cover(**changes):
    stage = skirmish(order=RAIDERS_FIRST, map=middle_row(".....1"), **changes)
    return stage.play("b: take-cover")


def test_cover_is_minus_two_from_any_side_until_the_next_turn():
    stage = behind_cover().play("b: end", "a: attack b dice=12", "c: attack b dice=13,4")
    assert stage["b"]["health"] == 16
    assert stage.play(*SQUAD_ENDS).statuses("b") == set()


def test_cover_counts_against_a_talents_attack():
    assert behind_cover().play("b: end", "a: use overload b dice=8")["b"]["health"] == 20


def test_moving_ends_cover():
    assert behind_cover().play("b: move D2", "b: end", "a: attack b dice=11,4")["b"]["health"] == 16


def test_the_gm_may_waive_cover():
    assert behind_cover().play("b: end", "a: attack b flanking dice=11,4")["b"]["health"] == 16


def test_an_obstacle_is_no_help_to_one_who_has_not_taken_cover():
    assert skirmish(map=middle_row("...3")).play("a: attack b dice=11,4")["b"]["health"] == 16


@pytest.mark.parametrize("sign", "123#+g")
def test_anything_solid_is_an_obstacle(sign):
    assert skirmish(map=middle_row(f".{sign}")).play("c: take-cover").statuses("c") == {"in-cover"}


@pytest.mark.parametrize("signs", [".~", ".s", "..#"])
def test_nothing_else_is(signs):
    skirmish(map=middle_row(signs)).refuses("a: take-cover", "no obstacle")


@pytest.mark.parametrize(("faces", "square"), [("10,10", "C2"), ("9,10", "B2")])
def test_a_shove_must_be_higher(faces, square):
    assert skirmish(b={"at": "B2"}).play(f"a: shove b dice={faces}").at("b") == square


def test_a_shove_goes_directly_away_and_not_through_anything():
    stage = skirmish(b={"at": "B2"}, map=middle_row("..#")).play("a: shove b dice=20,1")
    assert (stage.at("b"), stage["b"]["health"]) == ("B2", 20)
    assert stage.play("c: shove b dice=20,1").at("b") == "C3"


def test_a_shove_needs_an_opponent_within_a_metre():
    skirmish().refuses("a: shove b", "reach").refuses("a: shove c", "not an opponent")


def test_a_door_takes_the_bonus_action():
    stage = skirmish(map=middle_row("..+")).refuses("a: door C2", "reach")
    stage.play("a: move B2", "a: door C2", "a: move C2").refuses("a: speak Hi", "bonus action")
    assert stage.at("a") == "C2"


def test_speech_and_objects_go_in_the_log_as_they_were_typed():
    stage = skirmish().play('a: speak "Drop {it}!"', "c: use-object the red button")
    assert stage.log[-2:] == ["A says, “Drop {it}!”", "C uses the red button."]


def test_medigel_heals_a_d2_for_each_level_of_its_user():
    stage = skirmish(a={"level": 3}, c={"health": "2/10"}).play("a: medigel c dice=2,1,2")
    assert (stage["c"]["health"], stage["a"]["medigel"], stage["a"]["bonus"]) == (7, 0, 0)
    stage.play(*NEXT_ROUND).refuses("a: medigel c", "no Medi-Gel")


def test_medigel_needs_reach():
    skirmish(c={"at": "C1"}).refuses("a: medigel c", "reach")


def test_omnigel_repairs_armour_up_to_its_maximum():
    stage = skirmish(a={"level": 2, "omnigel": 2, "armour": "2/5"})
    stage.refuses("a: repair c", "no armour").play("a: repair a dice=2,2")
    assert (stage["a"]["armour"], stage["a"]["omnigel"]) == (5, 1)


@pytest.mark.parametrize(("face", "result"), [(8, "succeeds"), (7, "fails")])
def test_a_check_succeeds_on_its_difficulty_and_costs_nothing(face, result):
    stage = skirmish(order=RAIDERS_FIRST).play(f"a: check mind difficulty=12 dice={face}")
    assert stage.log[-1] == f"A rolls {face + 4} for Mind against 12 and {result}."
    assert (stage["a"]["main"], stage["a"]["bonus"]) == (1, 1)


def test_the_gm_can_call_for_a_save_from_anyone():
    stage = skirmish().play("a: dodge", "gm: check a will save difficulty=12 dice=3,10")
    assert stage.log[-1] == "A rolls 12 for Will save against 12 and succeeds."


def test_the_log_says_why_a_ten_misses():
    log = skirmish().play("a: attack b dice=10", "c: attack b dice=9").log
    assert ["a tie is not enough" in line for line in log[-2:]] == [True, False]
