"""Defences, shields, marks, load, saves, Recover and rests."""

from random import Random

import pytest
from support.depot import ENCOUNTER, NEXT_ROUND, armed, depot, gifted, yard

from omnitable.files.encounters.beginning import begin
from omnitable.files.encounters.missions import set_up
from omnitable.table.characters.next_fight import with_party


def test_a_defence_that_is_left_out_is_10_and_its_ability():
    scores = {"dex": 14, "str": 8, "int": 17}
    stage = depot(b={"scores": scores, "ac": None, "kc": None, "lc": None})
    sheet = {each.label: each.value for each in stage.view.combatants["b"].sheet}
    assert (sheet["AC"], sheet["KC"], sheet["LC"]) == ("12", "9", "13")


@pytest.mark.parametrize(
    ("type", "hp"), [("physical", 37), ("fire", 34), ("cold", 34), ("electricity", 34)]
)
def test_shields_stop_physical_damage_alone(type, hp):
    assert depot(b={"shields": 3}).play(f"gm: damage b 6 type={type}")["b"]["hp"] == hp


def test_shields_never_heal():
    assert depot(b={"shields": 5}).play("gm: damage b 2")["b"]["hp"] == 40


@pytest.mark.parametrize(("hp", "bloodied"), [("21/41", False), ("20/41", True), ("20/40", True)])
def test_bloodied_is_half_rounded_down(hp, bloodied):
    assert ("bloodied" in depot(b={"hp": hp}).statuses("b")) is bloodied


def test_shields_come_back_with_the_hit_points():
    stage = depot(b={"hp": "20/40", "shields": 3}).play("gm: heal b 10", "gm: damage b 4")
    assert (stage["b"]["hp"], stage.statuses("b")) == (29, set())


def test_shields_come_before_resistance_and_vulnerability():
    assert depot(b={"shields": 3, "resist": "physical"}).play("gm: damage b 8")["b"]["hp"] == 38
    assert depot(b={"shields": 3, "vulnerable": "physical"}).play("gm: damage b 8")["b"]["hp"] == 30


def test_the_weakened_deal_half_before_shields():
    stage = depot(b={"shields": 2}).play("gm: status a weakened", "a: attack b dice=6,7")
    assert stage["b"]["hp"] == 38


def test_ongoing_damage_passes_shields_as_the_turn_starts():
    stage = depot(b={"shields": 5}).play("gm: status b bleeding")
    assert stage["b"]["hp"] == 40
    assert stage.play("a: end")["b"]["hp"] == 35


def test_a_stat_block_dies_and_a_character_makes_death_saves():
    stage = depot(b={"death_saves": True}).play("gm: damage b 40", "gm: damage d 40")
    assert {"unconscious", "dying"} <= stage.statuses("b")
    assert stage.statuses("d") == {"dead"}


def test_a_save_adds_its_own_bonus_and_no_ability():
    stage = depot(a={"saves": {"tech": 2}})
    assert "succeeds" in stage.play("gm: save a tech dc=12 dice=10").log[-1]
    assert "fails" in stage.play("gm: save a combat dc=12 dice=11").log[-1]


def test_a_skill_is_its_stated_bonus_or_else_its_ability():
    stage = depot(a={"skills": {"stealth": 7}})
    assert "rolls 17" in stage.play("a: check stealth dice=10").log[-1]
    assert "rolls 12" in stage.play("a: check xenology dice=10").log[-1]


def marked_by_a_decoy(**changes):
    return gifted("decoy", **changes).play("a: use decoy", "a: end dice=1")


def test_a_mark_is_minus_2_on_attacks_that_leave_out_the_marker():
    assert marked_by_a_decoy().play("b: attack a dice=9")["a"]["hp"] == 40
    assert marked_by_a_decoy().play("b: attack decoy dice=9,3")["decoy"]["hp"] == 1


def test_a_burst_that_catches_the_marker_has_no_penalty():
    stage = marked_by_a_decoy(b={"weapons": ["m-100-grenade-launcher"]})
    assert stage.play("b: attack a also=decoy dice=8,2,1,1")["a"]["hp"] == 38


def test_a_mark_ends_when_the_marker_falls():
    assert marked_by_a_decoy().play("gm: damage decoy 4").statuses("b") == set()


@pytest.mark.parametrize(("load", "movement"), [(3, 6), (3.5, 4)])
def test_over_its_load_it_loses_2_speed(load, movement):
    stage = depot(a={"load": load, "capacity": 3})
    assert stage.view.combatants["a"].values["movement"] == movement


def test_throwing_a_grenade_lightens_the_load():
    stage = armed("grenade", a={"load": 3.5, "capacity": 3})
    assert stage.statuses("a") == {"encumbered"}
    assert stage.play("a: attack b dice=6,2").statuses("a") == set()


def test_recover_is_an_action_and_a_hit_die():
    stage = depot(a={"hp": "10/40", "hit_die": 10}).play("a: recover dice=9")
    assert (stage["a"]["hp"], stage["a"]["action"]) == (21, 0)
    stage.play(*NEXT_ROUND).refuses("a: recover", "no Hit Dice")


@pytest.mark.parametrize(("sign", "lowest"), [("1", 8), ("2", 8), ("3", 11)])
def test_cover_on_the_map_adds_to_ac(sign, lowest):
    assert depot(map=yard(E5=sign)).play(f"a: attack b dice={lowest - 1}")["b"]["hp"] == 40
    assert depot(map=yard(E5=sign)).play(f"a: attack b dice={lowest},1")["b"]["hp"] == 37


def test_a_blade_is_at_hand_for_an_opportunity_attack():
    stage = armed("m-3-predator", "omni-blade", map=yard(), b={"at": "C5"})
    assert stage.play("a: end", "b: move E5", "a: react dice=6,12")["b"]["hp"] == 26


def worn_out():
    kit = {"weapons": ["arc-projector", "grenade"], "hp": "9/40", "attacks": 2}
    stage = gifted("barrier", a=kit).play("a: use barrier dice=1", "a: attack b dice=1")
    return stage.play("a: attack b weapon=grenade dice=6,2", "gm: end-combat")


def supplies(values):
    return [values[key] for key in ("hp", "barrier.charge", "arc-projector.ammo", "grenade.ammo")]


def test_wounds_and_spent_uses_go_into_the_next_fight():
    fight, _ = begin(with_party(set_up(ENCOUNTER), worn_out().fight), Random(1))
    assert supplies(fight.creatures["a"].values) == [9, 0, 1, 0]
    assert fight.rules.statuses_of(fight, fight.creatures["a"]) == ["bloodied"]


def test_a_short_rest_recharges_and_reloads_and_a_long_one_restocks():
    assert supplies(worn_out().play("gm: rest short")["a"]) == [9, 1, 2, 0]
    assert supplies(worn_out().play("gm: rest long")["a"]) == [40, 1, 2, 1]
