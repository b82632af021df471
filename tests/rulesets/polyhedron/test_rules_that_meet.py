"""Where one of the book's rules meets another, or one of fifth edition's."""

import pytest
from support.fifth import asked
from support.range import NEXT_ROUND, lane, on_range

from omnitable.table.views.previews import preview

ROLLER = {"theme": "kineticist", "exploits": ["defensive-roll"]}
ADEPT = {"class": "adept", "powers": {"throw": 1}}
PISTOLS = {"weapons": ["m-3-predator", "m-6-carnifex"]}


def offered(stage, line):
    stage.campaign.play(line)
    return asked(stage) == "a"


def throwing(*steps, **effect):
    return {"powers": {"throw": {"effect": {"steps": list(steps), **effect}}}}


@pytest.mark.parametrize(
    ("fail", "evades"),
    [
        ({"damage": "1d6"}, True),
        ({"status": "burning", "amount": 5}, True),
        ({"status": "prone"}, False),
        ({"push": 2}, False),
    ],
)
def test_defensive_roll_follows_only_a_save_against_damage(fail, evades):
    stage = on_range(ROLLER, **throwing({"save": "biotic", "fail": [fail]})).play("a: end")
    assert offered(stage, "b: use throw a dice=20") == evades


@pytest.mark.parametrize(
    ("line", "evades"),
    [
        ("gm: check a acrobatics dc=13 dice=8", True),
        ("gm: check a acrobatics dc=13 dice=7", False),
        ("gm: save a combat dc=13 dice=13", True),
    ],
)
def test_defensive_roll_follows_a_check_or_save_that_the_gm_calls(line, evades):
    assert offered(on_range(ROLLER), line) == evades


@pytest.mark.parametrize(
    ("status", "evades"),
    [({"status": "burning", "amount": 1}, True), ({"status": "slowed"}, False)],
)
def test_defensive_roll_follows_the_save_that_ends_ongoing_damage(status, evades):
    stage = on_range(ROLLER, order=["b", "a"], **throwing(status | {"ends": "biotic"}))
    assert offered(stage.play("b: use throw a", "b: end"), "a: end dice=20") == evades


def test_counter_biotics_needs_a_free_hand():
    two_guns = on_range(ADEPT | PISTOLS | {"exploits": ["dual-wielding"]}).play("a: end")
    assert not offered(two_guns, "b: use warp a")
    gun_and_grip = on_range(ADEPT).play("a: grapple d dice=20,1", "a: end")
    assert not offered(gun_and_grip, "b: use warp a")
    assert offered(on_range(ADEPT | PISTOLS).play("a: end"), "b: use warp a")


def test_counter_biotics_answers_a_zone_that_opens_on_the_adept():
    zone = throwing({"zone": 1, "rounds": 2, "do": [{"damage": "3"}]}, target="space")
    stage = on_range(ADEPT, **zone, **lane("", b="E1")).play("a: end")
    assert stage.play("b: use throw B1", "a: react dice=5")["a"]["hp"] == 14


def test_a_second_door_or_weapon_in_a_turn_takes_the_action():
    stage = on_range(PISTOLS, **lane(".+")).play("a: door B1")
    assert stage.play("a: swap m-6-carnifex")["a"]["action"] == 0
    stage.refuses("a: door B1", "no free action left")


def test_a_gun_that_was_dropped_must_be_picked_up():
    soldier = {"class": "soldier", "powers": {"concussive-shot": 1}}
    stage = on_range(soldier, order=["b", "a"]).play("gm: damage a 22", "gm: heal a 9", "b: end")
    stage.refuses("a: use concussive-shot b", "has dropped")
    assert stage.offer("a", "Pick up").cost == "Free action"
    assert stage.play("a: attack b dice=2,2")["a"]["free"] == 0


def kicked(*lines):
    kicker = {"class": "adept", "exploits": ["biotic-kick"]}
    stage = on_range(kicker, **lane("", b="B1")).play(*lines, "a: end")
    return stage.play("b: move F1", "a: react dice=15,1")


def test_an_opportunity_attack_that_pushes_stops_the_move_where_it_leaves_it():
    stage = kicked()
    assert (stage.at("b"), stage["b"]["moved"]) == ("D1", 0)


def test_an_opportunity_attack_that_floors_the_mover_stops_it():
    stage = kicked("a: use biotic-kick")
    assert stage.at("b") == "B1" and "prone" in stage.statuses("b")
    assert stage.play("b: stand", "b: move E1").at("b") == "E1"


def test_turian_reach_is_for_grapples_and_shoves_too():
    turian = {"species": "turian", "exploits": ["turian-reach"]}
    stage = on_range(turian, **lane("", b="C1")).refuses("a: grapple b", "reach")
    stage.play("a: use turian-reach", "a: grapple b dice=20,1", "gm: damage b 1")
    assert "grappled" in stage.statuses("b")


@pytest.mark.parametrize(
    ("at", "centre", "dice", "hp"),
    [("B1", "C1", "2,15", 60 - 3), ("C1", "B1", "2,15", 60)],
)
def test_in_a_burst_a_prone_target_is_near_or_far_by_where_it_lies(at, centre, dice, hp):
    burst = throwing({"attack": "ac", "dice": "0"}, burst=1)
    stage = on_range(ADEPT, **burst, **lane("", b=at)).play("gm: status b prone")
    stage.play("gm: status b incapacitated", f"a: use throw {centre} dice={dice}")
    assert stage["b"]["hp"] == hp


def test_exhaustion_that_halves_hit_points_halves_the_bloodied_value():
    stage = on_range(b={"shields": 2}).play(*["gm: status b exhaustion"] * 4)
    assert stage["b"]["hp"] == 30 and "bloodied" not in stage.statuses("b")
    assert stage.play("gm: damage b 17")["b"]["hp"] == 15
    assert stage.log[-1] == "B is bloodied."


@pytest.mark.parametrize(("exploit", "hp"), [("bullrush", 60 - 4), ("full-assault-2", 60)])
def test_bullrush_adds_4_to_its_own_attack_alone(exploit, hp):
    krogan = {"species": "krogan", "class": "vanguard", "level": 14, "exploits": ["bullrush"]}
    stage = on_range(krogan).play("a: dash", f"a: use {exploit} b weapon=unarmed dice=2")
    assert stage["b"]["hp"] == hp


def test_a_short_stun_does_not_cut_a_long_one_short():
    stage = on_range({"exploits": ["heavy-hitter"]}).play("gm: status b stunned rounds=2")
    stage.play("a: attack b weapon=unarmed-strike dice=15,15,1", NEXT_ROUND)
    assert "stunned" in stage.statuses("b")


def test_a_long_stun_takes_the_place_of_a_short_one():
    stage = on_range({"exploits": ["heavy-hitter"]}).play("gm: status b stunned rounds=1")
    stage.play("a: attack b weapon=unarmed-strike dice=15,15,1", "a: end", "b: end")
    assert "stunned" in stage.statuses("b")


def test_a_flashbang_that_leaves_out_the_marker_is_at_minus_2_and_draws_return_fire():
    stage = on_range({"class": "soldier", "level": 2}, b={"weapons": ["flashbang-grenade"]})
    stage.play("a: attack b dice=15,1", "a: end")
    assert offered(stage, "b: attack c dice=9,1,20,20")
    assert "B rolls 9 for the throw against 10 and fails." in stage.play("a: pass").log


@pytest.mark.parametrize(("target", "answered"), [("c", True), ("a", False)])
def test_a_shove_that_leaves_out_the_marker_draws_return_fire(target, answered):
    stage = on_range({"class": "soldier", "level": 2}).play("a: attack b dice=15,1", "a: end")
    assert offered(stage, f"b: shove {target}") == answered


def test_a_grapple_ends_a_cloak():
    stage = on_range().play("gm: status a cloaked", "a: grapple b dice=1,20")
    assert not stage.statuses("a")


def test_a_flashbang_sets_off_a_readied_attack():
    stage = on_range(b={"weapons": ["flashbang-grenade"]}).play("a: ready", "a: end")
    assert offered(stage, "b: attack c dice=15,20,20")


@pytest.mark.parametrize("unseen", ["hiding", "cloaked"])
def test_eye_for_an_eye_sees_the_attacker_whom_the_shot_has_given_away(unseen):
    stage = on_range({"exploits": ["eye-for-an-eye"]}, a={"hp": 1})
    stage.play("a: end", f"gm: status b {unseen}", "b: attack a dice=19,19,1", "a: react dice=9,5")
    assert stage["b"]["hp"] == 60 - (5 + 3)


def test_a_shot_at_a_square_is_at_whoever_stands_there():
    stage = on_range(**lane("", b="E1")).refuses("a: attack D1", "Nobody is at D1")
    assert stage.play("a: attack E1 dice=9,5")["b"]["hp"] == 60 - (5 + 3)


def expert(weapon, *exploits, **more):
    soldier = {"class": "soldier", "level": 3, "weapons": [weapon], "exploits": list(exploits)}
    return soldier | more


def test_a_jammed_shotgun_makes_no_area_blast():
    stage = on_range(expert("m-23-katana", "area-blast-expert")).play("a: attack b dice=1")
    stage.refuses("a: use area-blast-expert d", "jammed")


def test_area_blast_marks_all_of_a_large_creature_that_it_catches():
    places = {"b": {"at": "B3"}, "c": {"at": "B1", "size": "large"}, "d": {"at": "F4"}}
    shooter = expert("m-23-katana", "area-blast-expert")
    ground = {"shape": "hex", "grid": "......\n" * 4}
    stage = on_range(shooter, map=ground, combatants=places | {"a": {"at": "B4"}})
    stage.play("a: attack b dice=2")
    assert preview(stage.fight, "a: use area-blast-expert").area == ["B1", "C1", "B2"]


VANGUARD = {"class": "vanguard", "weapon_groups": ["sniper-rifles"]}


@pytest.mark.parametrize(
    ("sniper", "first", "price"),
    [
        (expert("m-97-viper", "headshot-expert"), "a: attack b dice=2", "Bonus action"),
        (expert("m-97-viper", "headshot-expert", **VANGUARD), "a: dash", "Bonus action"),
        (expert("m-97-viper", "headshot-expert", "shoot-first"), "gm: surprise squad", "Free"),
    ],
    ids=["rapid-fire", "full-assault", "shoot-first"],
)
def test_an_attack_beyond_the_attack_action_can_be_a_headshot(sniper, first, price):
    stage = on_range(sniper, order=["d", "b", "a", "c"]).play("d: end", "b: end", first)
    assert stage.offer("a", "Headshot Expert").cost == price
    assert stage.play("a: use headshot-expert b dice=9,9,4,5")["b"]["hp"] == 60 - (4 + 5 + 3)
    assert stage.offer("a", "Headshot Expert").closed


def test_an_object_takes_no_headshot():
    tank = {"tank": {"at": "C1", "health": 9}}
    stage = on_range(expert("m-97-viper", "headshot-expert"), objects=tank)
    stage.refuses("a: use headshot-expert tank", "An object has no head.")


def test_dead_eye_takes_the_place_of_a_regular_attack_alone():
    stage = on_range(expert("m-5-phalanx", "dead-eye")).play("a: use dead-eye b")
    stage.refuses("a: use dead-eye b", "no attack left")


def test_piercing_ammo_costs_a_burst_2_damage_too():
    smg = expert("m-4-shuriken", "burst-fire-expert", mods={"m-4-shuriken": "piercing-ammo"})
    stage = on_range(smg).play("a: attack b dice=2")
    assert stage.play("a: use burst-fire-expert b cover=2 dice=9,4,9,3")["b"]["hp"] == 60 - 2 - 1


def quarian(*exploits):
    """A first-level engineer with 12 hit points, and +0 to Endurance."""
    character = {"class": "engineer", "species": "quarian", "exploits": list(exploits)}
    return {"character": character, "hp": None, "ac": None, "weapons": None}


@pytest.mark.parametrize(("face", "cured"), [(11, True), (10, False)])
def test_fortitude_helps_another_quarian_of_the_squad(face, cured):
    stage = on_range({"species": "quarian", "exploits": ["fortitude"]}, c=quarian())
    stage.play("gm: damage c 6", "a: end", "b: end", f"c: treat skill=endurance dice={face}")
    assert ("weakened" not in stage.statuses("c")) is cured


@pytest.mark.parametrize(("line", "status"), [("treat", "weakened"), ("stabilise", "dying")])
def test_turian_reach_is_for_first_aid_too(line, status):
    stage = on_range({"species": "turian", "exploits": ["turian-reach"]}, c=quarian())
    stage.play("gm: damage c 12").refuses(f"a: {line} c range=2", "reach")
    stage.play("a: use turian-reach", f"a: {line} c range=2 dice=8")
    assert status not in stage.statuses("c")


def test_biotic_aerobatics_has_a_check_for_every_4_spaces_of_a_long_fall():
    stage = on_range({"theme": "experiment", "exploits": ["biotic-aerobatics"]})
    assert stage.play("gm: fall a 100 dice=" + ",".join(["1"] * 25))["a"]["hp"] == 14


def test_a_warp_shot_is_countered_against_charisma_and_not_the_guns_dexterity():
    shooter = {"scores": {"dex": 20}, "powers": ["warp-shot"]}
    stage = on_range(ADEPT, b=shooter).play("a: end", "b: use warp-shot a", "a: react dice=8,10")
    assert stage.log[-1] == "Warp Shot is negated."  # 8 + 5 against 10 + 2


def test_a_second_pistol_can_return_fire_for_a_jammed_first():
    soldier = {"class": "soldier", "level": 2, "exploits": ["dual-wielding"]} | PISTOLS
    stage = on_range(soldier).play("a: attack b dice=1", "a: attack b bonus dice=9,1")
    assert [each.label for each in stage.view.offers["a"]].count("M-6 Carnifex") == 1
    assert not stage.offer("a", "Change hands").closed
    stage.play("a: end", "b: attack c dice=2", "a: react dice=9,12")
    assert stage["b"]["hp"] == 60 - (1 + 3) - (12 + 3)


@pytest.mark.parametrize("line", ["a: use concussive-shot b", "a: check str dc=10"])
def test_untrained_armor_hinders_whatever_uses_strength_or_dexterity(line):
    stage = on_range({"armor": "tactical-armor", "exploits": ["combat-adept"]})
    assert stage.play(f"{line} dice=19,2").campaign.log()[-1].working[0].total < 10


def test_full_assault_throws_a_second_grenade_of_the_kind_in_hand():
    stage = on_range({"class": "vanguard", "level": 14, "weapons": ["grenade", "grenade"]})
    stage.play("a: dash", *["a: use full-assault-2 b dice=15,15,1,1,1"] * 2)
    assert stage["b"]["hp"] == 60 - 3 - 3


def test_a_jammed_gun_cannot_be_readied():
    on_range().play("gm: status a jammed").refuses("a: ready", "is jammed")


def test_dead_eye_can_be_a_readied_attack():
    stage = on_range({"exploits": ["dead-eye"]}).play("a: ready", "a: end")
    stage.play("b: attack c dice=2", "a: react dead-eye dice=6")
    assert (stage["b"]["hp"], stage["a"]["reaction"]) == (60 - 6, 0)
