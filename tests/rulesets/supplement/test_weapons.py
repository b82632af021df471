import pytest
from support.fifth import NEXT_ROUND, fight, on_map

from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.rulesets import ruleset

MISS = "a: attack b dice=2"


def having(*properties, **keys):
    return {"properties": list(properties), **keys}


def test_plain_reload_takes_either_action_and_no_clip():
    stage = fight(having("reload", shots=1)).play(MISS, *NEXT_ROUND).refuses("a: attack b", "empty")
    stage.play("a: reload bonus", MISS, *NEXT_ROUND, "a: reload")
    assert [stage["a"][key] for key in ("gun.ammo", "clips", "action")] == [1, 3, 0]


def test_long_reload_fills_only_with_an_action():
    stage = fight(having("long-reload", shots=3), a={"attacks": 3}).play(MISS, MISS, MISS)
    stage.refuses("a: reload", "no action left").play(*NEXT_ROUND, "a: reload")
    assert stage["a"]["gun.ammo"] == 3


def test_destructive_uses_what_is_left_of_proficiency():
    stage = fight(having("destructive"), a={"armor_penalty": 1})
    assert stage.play("a: attack b dice=11,3,4")["b"]["hp"] == 29


def test_half_on_a_miss_meets_the_threshold_and_needs_no_proficiency():
    gun = having("destructive")
    assert fight(gun, b={"threshold": 7}).play("a: attack b dice=2,4,4")["b"]["hp"] == 40
    assert fight(gun, a={"untrained": ["gun"]}).play("a: attack b dice=2,4,4")["b"]["hp"] == 35


def test_heat_falls_only_after_a_turn_without_firing():
    stage = fight({"heat": 5}, a={"attacks": 2}).play(MISS, MISS, *NEXT_ROUND)
    assert stage["a"]["gun.heat"] == 2
    stage.play("a: attack b weapon=unarmed dice=2", "a: end")
    assert stage["a"]["gun.heat"] == 1


def test_a_stowed_weapon_cools():
    stage = fight({"heat": 5}, a={"weapons": ["gun", "m-3-predator"]})
    assert stage.play(MISS, "a: swap m-3-predator", *NEXT_ROUND, "a: end")["a"]["gun.heat"] == 0


def test_an_attack_on_anothers_turn_heats_and_does_not_stop_cooling():
    stage = fight({"heat": 5}).play("a: ready", "a: end", "a: fire b dice=2", "b: end", "c: end")
    assert stage["a"]["gun.heat"] == 1
    assert stage.play("a: end")["a"]["gun.heat"] == 0


def test_long_reload_heats_by_2_may_pass_the_limit_and_needs_an_action():
    stage = fight(having("long-reload", heat=3, shots=1), a={"attacks": 3}).play(MISS, MISS)
    assert (stage["a"]["gun.heat"], "gun.ammo" in stage["a"]) == (4, False)
    stage.refuses("a: attack b", "overheated").refuses("a: reload bonus", "takes an action")
    stage.play(*NEXT_ROUND, "a: reload", *NEXT_ROUND, MISS)
    assert (stage["a"]["gun.heat"], stage["a"]["clips"]) == (2, 2)


def test_no_clip_no_reload():
    fight(having("reload", heat=2), a={"clips": 0}).play(MISS).refuses("a: reload", "no thermal")
    fight({"heat": 2}).play(MISS).refuses("a: reload", "cannot be reloaded")


def test_setting_the_heat_by_hand_locks_and_unlocks():
    stage = fight({"heat": 2}).play("gm: set a gun.heat 2")
    assert stage.statuses("a") == {"overheated"}
    assert stage.play("gm: set a gun.heat 0").statuses("a") == set()


def test_a_set_up_survives_5_feet_in_each_round():
    stage = on_map("A1", "P1", gun=having("stabilizing")).play("a: set-up", "a: move B1")
    stage.play(*NEXT_ROUND, "a: move C1")
    assert stage.statuses("a") == {"set-up"}
    stage.play("a: move D1").refuses("a: attack b", "must be set up")


def test_one_may_walk_first_and_set_up_after():
    stage = on_map("A1", "H1", gun=having("stabilizing"), a={"attacks": 2})
    assert stage.play("a: move E1", "a: set-up", "a: attack b dice=9,3,4")["b"]["hp"] == 30


def test_being_pushed_counts_as_moving():
    stage = on_map("C1", "E1", gun=having("stabilizing")).play("a: set-up", "a: move D1", "a: end")
    assert stage.play("b: shove a dice=19,2").statuses("a") == set()


def test_a_stabilizing_melee_weapon_needs_speed():
    stage = fight(having("stabilizing", range=None), a={"attacks": 2}).play("a: set-up")
    stage.play("gm: status a grappled").refuses("a: attack b", "speed of 0")


@pytest.mark.parametrize("size", ["small", "tiny"])
def test_the_small_must_set_up_a_very_heavy_weapon(size):
    stage = fight(having("very-heavy"), a={"size": size, "attacks": 2})
    stage.refuses("a: attack b", "set up").play("a: set-up", "a: attack b dice=18,8")
    assert stage["b"]["hp"] == 40


def test_the_large_are_not_hindered():
    stage = fight(having("very-heavy"), a={"size": "large"})
    assert stage.play("a: attack b dice=9,3,4")["b"]["hp"] == 30


def test_very_heavy_and_stabilizing_takes_the_small_two_consecutive_actions():
    def begun():
        stage = fight(having("very-heavy", "stabilizing"), a={"size": "small", "attacks": 3})
        return stage.play("a: set-up").refuses("a: set-up", "no action").play(*NEXT_ROUND)

    assert "set-up" in begun().play("a: set-up").statuses("a")
    assert "set-up" not in begun().play("a: dodge", *NEXT_ROUND, "a: set-up").statuses("a")
    assert "set-up" not in begun().play(*NEXT_ROUND, "a: set-up").statuses("a")


def huddle(**changes):
    gun = {"explosive": 10} | changes.pop("gun", {})
    return on_map("A1", "E1", "E3", gun=gun, **changes)


def test_an_explosion_reaches_its_radius_exactly_and_spares_nobody():
    stage = huddle(c={"at": "F3"}).play("a: attack C1 dice=10,3,4")
    assert [stage[id]["hp"] for id in "abc"] == [20, 30, 40]


def test_one_20_is_critical_for_all_and_one_1_inspires_once():
    stage = huddle().play("a: attack E2 dice=20,1,1,1,1")
    assert [stage[id]["hp"] for id in "bc"] == [33, 33]
    stage = huddle(options={"inspiration": "any"}).play("a: attack E2 dice=1")
    assert stage["a"]["inspiration"] == 1


def test_a_destructive_explosion_does_half_to_those_it_misses():
    stage = huddle(gun=having("destructive")).play("a: attack E2 dice=9,3,3")
    assert [stage[id]["hp"] for id in "bc"] == [35, 29]


def test_an_explosive_takes_advantage_from_its_wielder_and_none_from_a_target():
    stage = huddle(a={"statuses": ["blinded"]}, b={"statuses": ["restrained"]})
    assert stage.play("a: attack E2 dice=19,2")["b"]["hp"] == 40


def test_a_shot_at_empty_ground_is_still_rolled_and_spent():
    stage = huddle(gun={"shots": 2}).play("a: attack K6 dice=1")
    assert (stage["a"]["gun.ammo"], stage["a"]["inspiration"]) == (1, 1)


def test_with_no_map_the_others_in_a_blast_are_named():
    stage = fight({"explosive": 5}).play("a: attack b also=c dice=9,3,4")
    assert [stage[id]["hp"] for id in "bc"] == [30, 30]
    fight().refuses("a: attack b also=c", "not explosive")


def test_an_explosion_wears_down_and_destroys_cover():
    grid = "......1.\n.....g..\n......3."
    stage = on_map("A1", "A3", "B3", grid, gun={"explosive": 5}, a={"attacks": 2})
    stage.play("a: attack F1 dice=10,3,3")  # 15 meets the low cover's AC, and 9 is not its 12
    assert stage.fight.board.rows[:2] == ("......1.", "........")
    stage.play("a: attack G2 dice=13,1,1")  # 18 misses the high cover
    assert stage.fight.board.rows[::2] == ("......~.", "......3.")


def test_a_square_names_whoever_stands_on_it():
    stage = on_map("A1", "E1").refuses("a: attack D1", "not explosive")
    assert stage.play("a: attack E1 dice=9,3,4")["b"]["hp"] == 30


def test_drawing_takes_the_free_action_and_then_the_bonus_action():
    stage = fight(a={"attacks": 4, "weapons": ["gun", "m-3-predator", "omni-blade"]})
    stage.play(f"{MISS} weapon=omni-blade", f"{MISS} weapon=m-3-predator", f"{MISS} weapon=gun")
    stage.refuses("a: attack b weapon=m-3-predator", "no free action")


def test_an_action_is_traded_down_and_never_up():
    stage = fight(having("reload", shots=1)).play("a: reload bonus", "a: reload bonus")
    stage.refuses("a: attack b", "no action left").refuses("a: reload bonus", "no bonus action")
    fight().play(*["a: free-action wave"] * 3).refuses("a: free-action", "no free action")


def test_a_full_turn_action_comes_first_and_leaves_nothing():
    fight().play("a: move 1").refuses("a: full-turn", "first thing")
    stage = fight().play("a: full-turn hack the door").refuses("a: move 1", "is committed")
    assert [stage["a"][key] for key in ("action", "bonus", "free", "reaction")] == [0] * 4
    assert stage.play(*NEXT_ROUND, "a: move 6").statuses("a") == set()


def test_a_full_turn_action_is_not_movement():
    fight().play("a: full-turn").refuses("b: opportunity-attack a", "not moving")


def test_one_whose_hammer_is_not_set_up_can_still_punch():
    stage = on_map("B1", "A1", b={"weapons": ["battle-hammer"]})
    stage.play("a: move F1", "b: react dice=11", "a: end")
    assert stage["a"]["hp"] == 27
    assert stage.offer("b", "Unarmed strike")


@pytest.mark.parametrize(
    "lines",
    [
        ("a: move 1", "b: opportunity-attack a dice=11"),
        ("gm: save b dex dc=30 source=a dice=20", "b: react dice=11"),
    ],
)
def test_it_can_punch_with_no_map_too(lines):
    assert fight(b={"weapons": ["battle-hammer"]}).play(*lines)["a"]["hp"] == 27


def test_so_can_one_whose_hammer_is_set_up_but_who_has_no_speed():
    stage = on_map("B1", "A1", b={"weapons": ["battle-hammer"]}).play("a: end", "b: set-up")
    stage.play("gm: status b grappled", "b: end", "c: end", "a: move F1", "b: react dice=11")
    assert stage["a"]["hp"] == 27


def test_the_hammer_in_hand_is_not_offered_as_a_swap():
    stage = fight(a={"weapons": ["battle-hammer"]})
    assert "Swap weapon" not in [each.label for each in stage.view.offers["a"]]


def test_setting_up_a_second_weapon_leaves_the_first_set_up():
    a = {"weapons": ["gun", "m-92-mantis"], "attacks": 2}
    stage = fight(having("stabilizing"), a=a).play("a: set-up", "a: set-up weapon=m-92-mantis")
    stage.play(*NEXT_ROUND, "a: attack b weapon=gun dice=9,1,1", "a: move 2")
    assert stage["b"]["hp"] == 35
    stage.refuses("a: attack b weapon=m-92-mantis", "must be set up")


def test_every_property_is_on_two_weapons():
    weapons = bundled_catalogue(ruleset("supplement")).weapons.values()
    for name in ("long-reload", "destructive", "stabilizing", "very-heavy", "heat", "explosive"):
        assert sum(name in each.properties or bool(getattr(each, name, 0)) for each in weapons) >= 2


def test_an_explosion_blows_a_door_open_and_spares_whoever_is_behind_it():
    stage = on_map("A1", "F1", "G1", "....+..", gun={"explosive": 10})
    stage.play("a: attack D1 dice=20,6,6,6,6")
    assert (stage.fight.board.rows, stage["b"]["hp"]) == ((".......",), 40)


def test_an_empty_gun_cannot_be_readied_but_one_that_is_about_to_cool_can():
    fight({"shots": 2}).play("gm: set a gun.ammo 0").refuses("a: ready", "is empty")
    stage = fight({"heat": 3}).play("gm: set a gun.heat 3").refuses("a: ready", "overheated")
    assert "readied" in stage.play("gm: set a gun.heat 1", "a: ready").statuses("a")


def test_the_dying_are_offered_their_inspiration():
    stage = fight().play("a: end", "gm: inspire a", "gm: status a dying")
    assert [each.label for each in stage.view.offers["a"]] == ["Spend inspiration"]
    assert "inspired" in stage.play("a: inspiration").statuses("a")
