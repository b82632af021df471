from support.firefight import NEXT_ROUND, firefight

from omnitable.files.encounters.finding import open_encounter

RAPID = {"rifle": {"versus": "rapid-fire"}}
SHIELDED = {"shields": 20, "shield_rate": 5, "shield_delay": 1}
MEDIC_FIRST = ["c", "b", "a"]


def test_a_multiplier_below_one_carries_over_and_the_next_shot_starts_afresh():
    stage = firefight(weapons=RAPID, b={"armour": 2}).play("a: attack b shots=2 dice=9,5,5,9,5,5")
    assert (stage["b"]["armour"], stage["b"]["vitals"]) == (0, 60 - 3 - 10)


def test_a_graze_is_rounded_once():
    stage = firefight(weapons=RAPID, b={"shields": 20}).play("a: attack b dice=8,3,4")
    assert stage["b"]["shields"] == 15  # 7 × 0.5 × 1.5 is 5.25


def test_shields_recharge_after_their_delay():
    stage = firefight(b=SHIELDED).play("gm: damage b 8", "a: end")
    assert stage["b"]["shields"] == 12
    assert stage.play(*NEXT_ROUND[1:], "a: end")["b"]["shields"] == 17
    assert stage.play(*NEXT_ROUND[1:], "a: end")["b"]["shields"] == 20


def test_new_damage_restarts_the_delay():
    stage = firefight(b=SHIELDED).play("gm: damage b 8", *NEXT_ROUND, "gm: damage b 1", "a: end")
    assert stage["b"]["shields"] == 11


def test_the_dying_still_recharge():
    stage = firefight(b={"shields": "0/20", "shield_rate": 5, "vitals": "0/60"}).play(
        "a: end dice=3"
    )
    assert (stage["b"]["shields"], stage["b"]["vitals"]) == (5, -3)


def test_a_barrier_switches_the_shield_off_until_it_falls():
    stage = firefight(b={"shields": "10/20", "shield_rate": 5, "barrier": 10})
    stage.play("gm: damage b 4", "a: end")
    assert (stage["b"]["shields"], stage["b"]["barrier"]) == (10, 6)
    stage.play("gm: damage b 6", "gm: damage b 3")
    assert (stage["b"]["shields"], stage["b"]["barrier"], stage["b"]["vitals"]) == (7, 0, 60)


def test_wounded_is_below_half_and_only_a_flag():
    stage = firefight().play("gm: damage a 40")
    assert stage.statuses("a") == set()
    stage.play("gm: damage a 1", "a: attack b dice=9,1,1")
    assert (stage.statuses("a"), stage["b"]["vitals"]) == ({"wounded"}, 58)


def test_at_zero_a_creature_falls_and_its_turn_passes():
    stage = firefight().play("gm: damage b 60", "a: end dice=1")
    assert (stage.statuses("b"), stage.view.active) == ({"unconscious", "dying", "prone"}, ["c"])
    stage.refuses("b: stand", "is down")


def test_an_odd_maximum_of_75_dies_at_minus_38():
    stage = firefight(b={"vitals": "-37/75"})
    assert "dying" in stage.statuses("b")
    assert stage.play("gm: damage b 1").statuses("b") == {"dead"}


def test_a_creature_with_no_vitals_is_destroyed_with_its_last_bar():
    stage = firefight(b={"vitals": None, "shields": 5, "armour": 5}).play("gm: damage b 9")
    assert stage.statuses("b") == set()
    assert stage.play("gm: damage b 5").statuses("b") == {"dead"}


def test_the_stable_heal_up_to_one_and_wake_prone():
    stage = firefight(b={"vitals": "-10/60", "statuses": "stable"}).play("a: end dice=4")
    assert stage["b"]["vitals"] == -6
    stage.play("c: end dice=1,20,2,20")
    assert (stage["b"]["vitals"], stage["b"]["ap"]) == (1, 20)
    assert stage.statuses("b") == {"prone", "wounded"}


def test_only_damage_to_vitals_restarts_the_bleeding():
    stage = firefight(b={"vitals": "-10/60", "shields": 5, "statuses": "stable"})
    assert "stable" in stage.play("gm: damage b 5").statuses("b")
    assert stage.play("gm: damage b 1").statuses("b") == {"unconscious", "dying", "prone"}


def test_failed_first_aid_costs_only_the_ap_and_success_stops_at_one():
    stage = firefight(order=MEDIC_FIRST, b={"vitals": "-5/60"}).play("c: first-aid b dice=14")
    assert (stage["b"]["vitals"], stage["c"]["ap"]) == (-5, 10)
    assert stage.play("c: first-aid b dice=15")["b"]["vitals"] == 1


def test_medicine_needs_a_living_neighbour_and_a_dose():
    stage = firefight(order=MEDIC_FIRST).refuses("c: medigel a", "reach")
    stage.refuses("c: first-aid b", "not dying")
    stage.play("gm: damage b 90").refuses("c: medigel b", "is dead")
    firefight().refuses("a: medigel a", "no Medi-Gel")


def test_a_rest_restores_vitals_and_shields_but_armour_needs_repair():
    stage = firefight(a={"vitals": "9/80", "shields": "0/20", "armour": "3/10"})
    stage.refuses("gm: rest", "ends the fight").play("gm: end-combat", "gm: rest")
    assert (stage["a"]["vitals"], stage["a"]["shields"], stage["a"]["armour"]) == (80, 20, 3)
    assert stage.play("gm: repair")["a"]["armour"] == 10


def test_a_resupply_fills_magazines_and_clips():
    stage = firefight().play("a: reload", "a: attack b dice=2", "gm: end-combat", "gm: resupply")
    assert (stage["a"]["rifle.ammo"], stage["a"]["clips"]) == (6, 3)


def test_the_log_names_the_patient_even_if_first_aid_fails():
    stage = firefight(b={"at": "B2", "vitals": "-5/60"}).play("a: first-aid b dice=2")
    assert stage.log[-2].startswith("A tends to B")


def test_one_who_is_woken_after_a_fight_starts_the_next_on_its_feet():
    stage = firefight(c={"team": "squad"}).play("gm: damage a 85", "gm: end-combat", "gm: rest")
    stage.campaign.next_fight(open_encounter("action-points/demo"))
    assert stage.statuses("a") == set()
