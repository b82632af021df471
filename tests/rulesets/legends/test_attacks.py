import pytest
from rulesets.legends.scene import HIT, NEXT_ROUND, against, forecast, on_map, scene

SNIPER = {"weapons": ["sniper"]}
KNIFE = {"weapons": ["knife"]}


def test_a_roll_must_be_higher_than_the_defense_value():
    assert scene().play("a: attack b dice=2,3,3")["b"]["hp"] == 40
    assert scene().play(f"a: attack b dice={HIT},2,2,2,2")["b"]["hp"] == 31


def test_pips_count_in_the_roll_and_in_the_defense_value():
    stage = scene(a={"dexterity": "3D+1"}, b={"dexterity": "2D+2"})
    stage.play(f"a: attack b dice={HIT},1,1,1,1")
    assert stage.log[-1] == "A hits B with Gun for 5 (14 against 13)."


def test_the_books_damage_example_comes_to_24():
    assert scene().play(f"a: attack b dice={HIT},6,3,4,2,6,2")["b"]["hp"] == 16


def test_only_the_first_die_is_wild():
    assert scene().play(f"a: attack b dice={HIT},2,6,6,6")["b"]["hp"] == 19
    assert scene().play("a: attack b dice=6,1,1,1,2,2,2,2").statuses("a") == set()


def test_each_extra_action_is_3_off_every_roll_and_nothing_off_damage():
    stage = scene().play("a: declare 3", "a: attack b dice=5,5,4", "a: attack b dice=5,5,5,2,2,2,2")
    assert stage["b"]["hp"] == 31
    assert forecast(stage, "a: attack c") == (4 - 6, 12)
    gauge = stage.view.combatants["a"].budget[0]
    assert (gauge.now, gauge.most, gauge.note) == (1, 3, "−6 to every roll")


def test_actions_are_declared_first_and_last_one_turn():
    stage = scene().play("a: declare 4", "a: declare 2", "a: attack b dice=2,2,2")
    stage.refuses("a: declare 3", "already acted").play("a: attack b dice=2,2,2")
    stage.refuses("a: attack b", "every action").play(*NEXT_ROUND)
    assert forecast(stage, "a: attack b") == (4, 12)
    stage.refuses("a: declare 0", "from 1 to")


@pytest.mark.parametrize(
    ("metres", "holding", "defense"), [(4, "gun", 12), (3, "gun", 9), (3, "knife", 15)]
)
def test_point_blank_meets_brawling_or_melee_by_what_the_target_holds(metres, holding, defense):
    assert against(scene(b={"weapons": [holding]}), f"a: attack b range={metres}") == defense


def test_range_makes_a_creature_no_harder_to_hit():
    assert against(scene(a={"weapons": ["rifle"]}), "a: attack b range=150") == 12


def test_damage_is_full_at_effective_range_and_nothing_beyond_it():
    assert scene().play(f"a: attack b range=30 dice={HIT},2,2,2,2")["b"]["hp"] == 31
    stage = scene().refuses(f"a: attack b range=31 dice={HIT},2,2,2,2", "Left over")
    assert "beyond effective range" in stage.play(f"a: attack b range=31 dice={HIT}").log[-1]
    assert stage["b"]["hp"] == 40


def test_a_specialization_adds_to_ranged_with_its_own_kind_of_gun():
    skills = {"pistol": 2, "smg": 5}
    assert forecast(scene(a={"skills": skills}), "a: attack b")[0] == 6


def test_the_books_sniper_aims_and_fires_at_minus_3_for_full_damage():
    stage = scene(a=SNIPER).play("a: declare 2", "a: aim b", "a: attack b dice=4,4,4,2,2,2,2,2")
    assert stage.log[-1] == "A hits B with Sniper for 10 (13 against 12)."


def test_the_books_sniper_takes_two_targets_at_minus_9():
    stage = scene(a=SNIPER).play("a: declare 4", "a: aim b")
    assert forecast(stage, "a: attack b")[0] == 4 - 9
    stage.play("a: attack b dice=2,2,2", "a: aim c")
    assert forecast(stage, "a: attack c")[0] == 4 - 9


def test_the_books_sniper_fires_twice_on_one_aim_at_minus_6():
    shot = "a: attack b dice=5,5,5,2,2,2,2,2"
    assert scene(a=SNIPER).play("a: declare 3", "a: aim b", shot, shot)["b"]["hp"] == 20


def test_an_aim_serves_one_target_and_one_round():
    stage = scene(a=SNIPER).play("a: declare 2", "a: aim b", "a: attack c dice=4,4,4,2,2,2")
    assert stage["c"]["hp"] == 34
    stage.play(*NEXT_ROUND, f"a: attack b dice={HIT},2,2,2")
    assert stage["b"]["hp"] == 34


def test_an_aim_is_lost_with_a_swap():
    stage = scene().play("a: declare 3", "a: aim b", "a: swap spare")
    stage.refuses("a: attack b leg", "needs an action to aim")


@pytest.mark.parametrize(
    ("damage", "faces", "total"),
    [("3D", "6,6,6,1", 19), ("4D+1", "6,6,6,1,6,2,3", 31), ("5D", "1,6,6,6,1,4", 24)],
)
def test_a_head_shot_makes_half_the_dice_wild_rounded_down(damage, faces, total):
    stage = scene(weapons={"gun": {"damage": damage}})
    assert against(stage, "a: attack b head") == 24
    assert stage.play(f"a: attack b head dice=6,6,6,3,{faces}")["b"]["hp"] == 40 - total


def test_a_leg_shot_fells_and_the_target_has_to_get_up():
    stage = scene().refuses("a: attack b leg", "aim").play("a: declare 2", "a: aim b")
    assert forecast(stage, "a: attack b leg cover=1") == (1, 27)
    stage.play("a: attack b leg dice=6,6,6,6,1,2,2,2,2", "a: end")
    assert (stage["b"]["hp"], stage.statuses("b")) == (31, {"prone"})
    stage.refuses("b: move 2", "is prone").play("b: stand", "b: move 2")
    stage.refuses("b: attack a", "every action")


def test_an_arm_shot_disarms_even_if_armor_stops_it_all():
    stage = scene(b={"armor": 20}).play("a: declare 2", "a: aim b")
    stage.play("a: attack b arm dice=6,6,6,6,1,2,2,2,2", "a: end")
    assert (stage["b"]["hp"], stage.statuses("b")) == (40, {"disarmed"})
    stage.refuses("b: attack a", "disarmed").refuses("b: attack a weapon=gun", "not in B’s hand")
    assert stage.play("b: swap gun").statuses("b") == set()


def test_a_dropped_weapon_stays_where_it_fell():
    stage = on_map().play("a: declare 2", "a: aim b", "a: attack b arm dice=6,6,6,6,1,1,1,1,1")
    stage.play("a: end", "b: move J2").refuses("b: swap gun", "lies at H2")
    stage.play("b: move I2", "b: swap gun")


def test_a_limb_shot_can_incapacitate_but_does_not_kill():
    stage = scene(b={"hp": "2/40"}).play("a: declare 2", "a: aim b")
    stage.play("a: attack b leg dice=6,6,6,6,1,5,5,5,5")
    assert (stage["b"]["hp"], stage.statuses("b")) == (0, {"incapacitated", "prone"})


def test_a_limb_shot_does_nothing_beyond_effective_range():
    stage = scene().play("a: declare 2", "a: aim b", "a: attack b leg range=31 dice=6,6,6,6,1")
    assert stage.statuses("b") == set()


def test_one_aim_serves_a_snipers_damage_and_its_limb_shot():
    stage = scene(a=SNIPER).play("a: declare 2", "a: aim b")
    stage.refuses("a: attack b head leg", "not more than one")
    assert stage.play("a: attack b arm dice=6,6,6,6,1,2,2,2,2,2")["b"]["hp"] == 30


def test_melee_rolls_melee_to_hit_and_strength_for_damage():
    stage = scene(a=KNIFE, b=KNIFE)
    assert forecast(stage, "a: attack b") == (6, 15)
    stage.refuses("a: attack b range=2", "out of A’s reach").refuses("a: attack b head", "shot")
    assert stage.play("a: attack b dice=5,5,6,4,2")["b"]["hp"] == 40 - (6 + 4 + 2 + 3)


def test_a_melee_weapon_can_add_dice_to_strength():
    stage = scene(a=KNIFE | {"strength": "2D+2"}, weapons={"knife": {"damage": "STR+1D+2"}})
    assert stage.play("a: attack b dice=5,5,2,2,2")["b"]["hp"] == 30


def test_brawling_rolls_brawling_to_hit_and_again_for_damage():
    assert scene().play("a: attack b weapon=unarmed dice=4,4,3,3")["b"]["hp"] == 32
    assert scene(a={"weapons": []}).play("a: attack b dice=4,4,3,3")["b"]["hp"] == 32


def test_melee_on_a_map_needs_a_neighbour():
    on_map(a=KNIFE).refuses("a: attack b", "out of A’s reach")
    assert on_map(a=KNIFE | {"at": "G1"}).play("a: attack b dice=5,5,4,4")["b"]["hp"] == 29


def test_a_bite_that_wounds_bleeds_2_a_round_through_armor():
    stage = scene(a={"weapons": ["fangs"]}, b={"armor": 3}).play("a: attack b dice=4,4,2,2")
    assert stage["b"]["hp"] == 40 - (4 + 1 + 2 - 3)
    assert stage.play("a: end")["b"]["hp"] == 34
    unhurt = scene(a={"weapons": ["fangs"]}, b={"barrier": 9}).play("a: attack b dice=4,4,2,2")
    assert unhurt.statuses("b") == set()


def test_the_gms_modifier_goes_on_the_next_roll():
    stage = scene().play("gm: modifier a 1", "a: attack b dice=2,3,3,2,2,2,2")
    assert stage["b"]["hp"] == 31


def test_the_log_says_why_a_tie_missed():
    assert "a tie is not enough" in str(scene().play("a: attack b dice=2,3,3").log)


def test_the_disarmed_get_back_the_weapon_that_they_dropped():
    stage = scene().play("a: swap spare", "gm: status a disarmed", "gm: clear a disarmed")
    assert stage.fight.creatures["a"].holding == "spare"
