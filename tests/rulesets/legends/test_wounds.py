import pytest
from rulesets.legends.scene import HIT, NEXT_ROUND, against, forecast, on_map, scene

SHOT = f"a: attack b dice={HIT},4,4,4,4"  # 17 damage
GUARDED = {"barrier": 5, "armor": 2, "dr": 3}


def patient(hp, **changes):
    return scene(c={"team": "squad", "hp": hp}, **changes)


def healed(stage, line):
    before = stage["c"]["hp"]
    return stage.play(line)["c"]["hp"] - before


def test_the_barrier_is_used_up_and_armor_and_dr_are_not():
    stage = scene(b=GUARDED).play(SHOT)
    assert (stage["b"]["barrier"], stage["b"]["hp"]) == (0, 33)
    assert stage.play(*NEXT_ROUND, SHOT)["b"]["hp"] == 21


@pytest.mark.parametrize(("soak", "left"), [("barrier-first", 3), ("armor-first", 8)])
def test_the_order_of_soaking_is_the_tables_choice(soak, left):
    stage = scene(b=GUARDED | {"barrier": 20}, options={"soak": soak}).play(SHOT)
    assert (stage["b"]["barrier"], stage["b"]["hp"]) == (left, 40)


def test_damage_and_hit_points_stop_at_0():
    assert scene(b={"armor": 30}).play(SHOT)["b"]["hp"] == 40
    assert scene(b=GUARDED).play("gm: damage b 500")["b"]["hp"] == 0
    weak = scene(weapons={"gun": {"damage": "1D-4"}}).play(f"a: attack b dice={HIT},2")
    assert weak["b"]["hp"] == 40


@pytest.mark.parametrize(
    ("hp", "status", "penalty"),
    [
        (150, None, 0),
        (149, "moderately-wounded", 3),
        (100, "moderately-wounded", 3),
        (99, "severely-wounded", 6),
        (50, "severely-wounded", 6),
        (49, "gravely-wounded", 9),
        (1, "gravely-wounded", 9),
    ],
)
def test_wound_levels_go_by_the_exact_fraction(hp, status, penalty):
    stage = scene(a={"hp": f"{hp}/200"})
    assert stage.statuses("a") == {status} - {None}
    assert forecast(stage, "a: attack b")[0] == 4 - penalty


def test_the_incapacitated_take_no_actions_and_lose_their_turns():
    stage = scene().play("gm: damage b 40").refuses("b: check search", "is down").play("a: end")
    assert (stage.statuses("b"), stage.fight.turn) == ({"incapacitated"}, "c")


def test_a_wound_counts_at_once_and_on_top_of_declared_actions():
    stage = scene().play("a: declare 2", "a: attack b dice=2,2,2", "gm: damage a 22")
    assert forecast(stage, "a: attack b")[0] == 4 - 3 - 9
    assert "(−2 against 12)" in stage.play("a: attack b dice=2,2,2").log[-1]


def test_wounds_leave_damage_and_defense_alone_unless_the_table_says():
    hurt = {"a": {"hp": "20/28"}, "b": {"hp": "25/40"}}
    assert scene(**hurt).play("a: attack b dice=4,4,4,2,2,2,2")["b"]["hp"] == 16
    stage = scene(**hurt, options={"wounded_damage": "lowered", "wounded_defense": "lowered"})
    assert against(stage, "a: attack b") == 9
    assert stage.play("a: attack b dice=4,4,4,2,2,2,2")["b"]["hp"] == 19


def test_only_the_gm_kills():
    stage = scene().play("gm: status b dead").refuses("a: heal b medigel", "dead")
    assert (stage["b"]["hp"], stage.statuses("b")) == (0, {"dead"})
    assert stage.play("gm: set b hp 40", "a: end").fight.turn == "b"


def test_medi_gel_heals_6_for_an_action_and_a_charge():
    stage = patient("20/40").play("a: heal c medigel")
    assert (stage["c"]["hp"], stage["a"]["medigel"], stage["a"]["actions"]) == (26, 2, 0)
    assert patient("38/40").play("a: heal c medigel")["c"]["hp"] == 40
    patient("20/40", a={"medigel": 0}).refuses("a: heal c medigel", "no Medi-Gel")


@pytest.mark.parametrize(
    ("total", "first_aid", "medicine"),
    [
        *[(9, 0, 5), (10, 5, 8), (14, 5, 8), (15, 8, 10), (19, 8, 10), (20, 10, 12)],
        *[(24, 10, 12), (25, 12, 16), (29, 12, 16), (30, 16, 16)],
    ],
)
def test_the_whole_healing_table(total, first_aid, medicine):
    medic = {"skills": {"first_aid": total - 4, "medicine": total - 4}}
    assert healed(patient("50/100", a=medic), "a: heal c first-aid dice=2,2") == first_aid
    assert healed(patient("50/100", a=medic), "a: heal c medicine dice=2,2") == medicine


def test_medi_gel_adds_to_the_roll_and_works_when_that_fails():
    assert healed(patient("20/40"), "a: heal c medigel first-aid dice=5,6") == 14
    assert healed(patient("20/40"), "a: heal c medigel first-aid dice=1,2") == 6


def test_the_medics_own_wounds_and_actions_count():
    stage = scene(a={"hp": "20/28"}).play("a: declare 2", "a: heal first-aid dice=6,5,1")
    assert stage["a"]["hp"] == 20 + 5  # 12 + 4 − 3 − 3


def test_any_success_stops_bleeding():
    stage = patient("30/40").play("gm: status c bleeding", "a: heal c medigel first-aid dice=2,3")
    assert stage.statuses("c") == {"bleeding"}
    assert stage.play(*NEXT_ROUND, "a: heal c first-aid dice=3,3").statuses("c") == set()


@pytest.mark.parametrize(
    ("skill", "cure", "status", "needs"),
    [
        ("first-aid", "disease", "diseased", 15),
        ("first-aid", "poison", "poisoned", 20),
        ("medicine", "disease", "diseased", 10),
        ("medicine", "poison", "poisoned", 15),
    ],
)
def test_a_cure_takes_the_place_of_hit_points(skill, cure, status, needs):
    stage = patient("30/40", a={"skills": {skill.replace("-", "_"): needs - 5}})
    line = f"a: heal c {skill} cure={cure} dice=2,"
    assert stage.play(f"gm: status c {status}", line + "2").statuses("c") == {status}
    stage.play(*NEXT_ROUND, line + "3")
    assert (stage["c"]["hp"], stage.statuses("c")) == (30, set())


def test_the_cap_is_half_rounded_up_and_outlasts_the_fight():
    stage = patient("10/41").play("a: declare 3", *["a: heal c medigel"] * 3)
    assert (stage["c"]["hp"], stage.statuses("c")) == (21, {"moderately-wounded"})
    assert healed(stage.play("gm: end-combat"), "a: heal c first-aid dice=3,3") == 0


def test_the_severely_wounded_are_not_capped():
    assert patient("10/40").play("a: heal c medigel first-aid dice=5,6")["c"]["hp"] == 24


def test_the_incapacitated_can_be_brought_round_and_take_their_turn():
    stage = patient("0/40").play("a: heal c medigel", "a: end", "b: end")
    assert (stage["c"]["hp"], stage.fight.turn) == (6, "c")


def test_healing_needs_a_way_and_a_patient_in_reach():
    patient("20/40").refuses("a: heal c", "Say how").refuses("a: heal c first-aid medicine", "both")
    on_map().refuses("a: heal b medigel", "reach")


def test_the_books_day_of_rest_heals_30_up_to_the_maximum():
    day = ("gm: end-combat", "gm: rest a awake=14 asleep=8")
    assert scene(a={"hp": "8/28"}).play(*day)["a"]["hp"] == 28
    assert scene(a={"hp": "30/100"}).play(*day)["a"]["hp"] == 60


def test_there_is_no_down_time_in_a_fight():
    scene().refuses("gm: rest a asleep=8", "until the fight is over")


def test_grave_wounds_heal_in_whole_blocks_of_four_hours_until_medicine():
    stage = patient("0/100").play("gm: end-combat")
    assert healed(stage, "gm: rest c awake=7 asleep=11") == 1 + 4
    stage.play("gm: heal c 30", "a: heal c medigel first-aid dice=3,3")
    assert healed(stage, "gm: rest c awake=4") == 1
    assert healed(stage.play("a: heal c medicine dice=1,1"), "gm: rest awake=4") == 4


def test_the_rate_is_set_by_the_state_at_the_end_of_the_fight():
    stage = patient("9/40").play("a: heal c medigel", "gm: end-combat")
    assert healed(stage, "gm: rest c awake=3") == 3


def test_the_gm_restocks_medi_gel():
    stage = scene().play("a: heal medigel", "gm: end-combat", "gm: resupply")
    assert stage["a"]["medigel"] == 3


@pytest.mark.parametrize(
    ("name", "number"),
    [
        *[("very easy", 5), ("easy", 10), ("moderate", 15), ("difficult", 20)],
        *[("Very Difficult", 25), ("heroic", 30), ("17", 17)],
    ],
)
def test_a_skill_roll_meets_a_named_difficulty(name, number):
    assert forecast(scene(), f"a: check first aid {name}") == (4, number)


def test_a_skill_roll_succeeds_on_a_tie_and_explodes():
    stage = scene().play("a: check knowledge easy dice=6,3,1")
    assert stage.log[-1] == "A rolls 10 for Knowledge against 10 and succeeds."
    stage.refuses("a: check search", "every action").play("a: check search free")


def test_a_roll_out_of_turn_is_no_action():
    stage = scene(b={"hp": "20/40"}).play("b: check dodge moderate bonus=2 dice=5,5")
    assert stage.log[-1] == "B rolls 15 for Dodge against 15 and succeeds."
    assert stage["b"]["actions"] == 1


def test_the_gm_can_bring_the_incapacitated_round_but_not_clear_a_wound():
    stage = scene().play(
        "gm: damage b 40", "gm: clear b incapacitated", "gm: clear c incapacitated"
    )
    assert (stage["b"]["hp"], stage["c"]["hp"]) == (1, 40)
    stage.refuses("gm: clear b gravely-wounded", "follows from")


def gravely_hurt_after_the_fight():
    return scene(a={"hp": "6/28", "medigel": 3}).play("gm: end-combat")


def test_medicine_lifts_the_cap_once_the_fight_is_over():
    stage = gravely_hurt_after_the_fight().play("a: heal medigel", "a: heal medigel")
    assert stage["a"]["hp"] == 14
    assert stage.play("a: heal medicine dice=2,2")["a"]["hp"] == 14 + 5
    assert stage.play("a: heal medigel")["a"]["hp"] == 14 + 5 + 6


def test_rest_passes_the_cap_slowly():
    assert gravely_hurt_after_the_fight().play("gm: rest asleep=20")["a"]["hp"] == 6 + 5 * 2
