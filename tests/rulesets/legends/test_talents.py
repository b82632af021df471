import pytest
from rulesets.legends.scene import HIT, NEXT_ROUND, against, forecast, on_map, scene, walled

SKILLED = {"skills": {"telekinesis": 5, "electronics": 5, "throwing": 2, "barrier": 3}}


def gifted(*powers, **more):
    return SKILLED | {"powers": list(powers)} | more


def test_a_talent_cools_down_for_two_rounds_even_if_it_misses():
    stage = scene(a=gifted("throw")).play("a: declare 2", "a: use throw b dice=2,2")
    for _ in range(3):
        stage.refuses("a: use throw b", "cooling down").play(*NEXT_ROUND)
    stage.play("a: use throw b")


def test_barrier_makes_its_roll_a_pool_that_is_lost_first():
    stage = scene(a=gifted("barrier", barrier=4)).play("a: use barrier dice=4,3", *NEXT_ROUND)
    assert (stage["a"]["barrier"], forecast(stage, "a: attack b")[0]) == (14, 4 - 3)
    stage.play("gm: damage a 9")
    assert (stage["a"]["barrier"], stage.statuses("a")) == (5, {"biotic-barrier"})
    stage.play("gm: damage a 2")
    assert (stage["a"]["barrier"], forecast(stage, "a: attack b")[0]) == (3, 4)
    assert stage.fight.creatures["a"].maxima["barrier"] == 4


@pytest.mark.parametrize(
    "line", ["a: drop-barrier", "gm: status a incapacitated", "gm: end-combat"]
)
def test_a_biotic_barrier_ends_without_taking_the_kinetic_one(line):
    stage = scene(a=gifted("barrier", barrier=4)).play("a: use barrier dice=4,3", line)
    assert stage["a"]["barrier"] == 4


def test_a_new_barrier_replaces_the_old():
    stage = scene(a=gifted("barrier")).play("a: use barrier dice=4,3", *NEXT_ROUND * 3)
    assert stage.play("a: use barrier dice=4,3")["a"]["barrier"] == 7


def test_adrenaline_burst_clears_other_cool_downs_on_a_stamina_roll_of_20():
    def burst(faces):
        stage = scene(a=gifted("throw", "adrenaline-burst", skills={"stamina": 10}))
        stage.play("a: use throw b dice=2,2", *NEXT_ROUND)
        return stage.play(f"a: use adrenaline-burst dice={faces}", *NEXT_ROUND)

    burst("5,4").refuses("a: use throw b", "cooling")
    stage = burst("5,5").play("a: use throw b dice=2,2", *NEXT_ROUND * 4)
    stage.refuses("a: use adrenaline-burst", "cooling").play(*NEXT_ROUND, "a: use adrenaline-burst")


def test_assassination_takes_two_rounds_and_ignores_armor_but_not_barrier_or_dr():
    stage = scene(
        a=gifted("assassination", weapons=["sniper"]), b={"barrier": 4, "armor": 9, "dr": 1}
    )
    stage.play("a: declare 2", "a: use assassination b")
    stage.refuses("a: use assassination b", "two rounds").play(*NEXT_ROUND)
    stage.play(f"a: use assassination b dice={HIT},3,3,3,3,3", *NEXT_ROUND * 3)
    assert (stage["b"]["barrier"], stage["b"]["hp"]) == (0, 30)
    stage.refuses("a: use assassination b", "cooling").play(*NEXT_ROUND, "a: use assassination b")


def test_a_lined_up_shot_is_for_one_target_in_the_next_round():
    stage = scene(a=gifted("assassination", weapons=["sniper"]))
    stage.play("a: use assassination b", *NEXT_ROUND)
    stage.refuses("a: use assassination c dice=3", "Left over").play(*NEXT_ROUND)
    stage.refuses("a: use assassination b dice=3", "Left over")
    scene(a=gifted("assassination")).refuses("a: use assassination b", "needs a sniper rifle")


def test_throw_hurts_pushes_and_fells():
    stage = on_map(a=gifted("throw")).play("a: use throw b dice=4,4,2,2,2")
    assert (stage["b"]["hp"], stage.at("b"), stage.statuses("b")) == (34, "K2", {"prone"})
    scene(a=gifted("throw")).refuses("a: use throw b range=31", "range of 30 m")


def test_lift_takes_away_cover_dodge_and_movement_for_a_round():
    stage = on_map("......2.......", a=gifted("lift")).play(
        "a: declare 2", "a: use lift b dice=5,6"
    )
    assert against(stage, "a: attack b") == 7
    stage.play("a: end").refuses("b: move I2", "lifted").play("b: end", "c: end")
    assert against(stage, "a: attack b") == 18


def test_warp_takes_away_armor_for_two_rounds():
    stage = scene(a=gifted("warp"), b={"armor": 5}).play("a: use warp b dice=4,4,2,2,2,2")
    assert stage.play(*NEXT_ROUND, "gm: damage b 6")["b"]["hp"] == 40 - 8 - 6
    assert stage.play(*NEXT_ROUND, "gm: damage b 6")["b"]["hp"] == 25


@pytest.mark.parametrize(("barrier", "left"), [(20, 8), (5, 0)])
def test_overload_hurts_only_the_barrier(barrier, left):
    stage = scene(a=gifted("overload"), b={"barrier": barrier, "armor": 3})
    stage.play("a: use overload b dice=2,3,2,2,2,2,2,2")
    assert (stage["b"]["barrier"], stage["b"]["hp"]) == (left, 40)


def test_sabotage_overheats_the_gun_in_hand_for_two_of_its_turns():
    stage = scene(a=gifted("sabotage")).play("a: use sabotage b dice=4,4", "a: end")
    for _ in range(2):
        stage.refuses("b: attack a", "overheated").play("b: end", "c: end", "a: end")
    stage.play("b: attack a")


def test_shield_boost_restores_a_barrier_on_a_roll_of_10():
    def boost(faces):
        stage = scene(a=gifted("shield-boost"), c={"team": "squad", "barrier": "2/12"})
        return stage.play(f"a: use shield-boost c dice={faces}")["c"]["barrier"]

    assert [boost("2,2"), boost("2,3,2,2,2"), boost("2,3,5,5,5")] == [2, 8, 12]


def test_carnage_is_a_shotgun_shot_with_2d_more_that_can_overheat():
    stage = scene(a=gifted("carnage", weapons=["scattergun"]))
    stage.play("a: use carnage b dice=1,4,4,2,2,2,2,2,2")
    assert (stage["b"]["hp"], stage.statuses("a")) == (30, {"overheated"})


def test_marksman_is_a_pistol_shot_at_plus_6():
    assert forecast(scene(a=gifted("marksman")), "a: use marksman b") == (10, 12)


def test_acid_spit_ignores_armor_and_poisons():
    stage = scene(a=gifted("acid-spit"), b={"armor": 9}).play(
        f"a: use acid-spit b dice={HIT},2,2,2"
    )
    assert stage.play("a: end")["b"]["hp"] == 40 - 6 - 2


def test_a_passive_talent_is_not_used():
    scene(a=gifted("combat-reflexes")).refuses("a: use combat-reflexes", "always on")


def test_a_grenade_hurts_all_near_it_less_their_cover_and_blows_that_away():
    stage = on_map("......2.......", a=gifted("grenade"), c={"at": "F1"})
    stage.play("a: use grenade F2 dice=3,3,3,3,3,3,3,3")
    assert (stage["b"]["hp"], stage["c"]["hp"], stage["a"]["hp"]) == (31, 25, 28)
    assert stage.fight.board.rows[1] == "......~......."


def test_a_grenade_must_beat_the_ranges_difficulty_and_have_a_way_there():
    assert on_map(a=gifted("grenade")).play("a: use grenade b dice=3,3,2")["b"]["hp"] == 40
    stage = walled("#").play("gm: add reyes B2 team=squad", *NEXT_ROUND)
    stage.refuses("reyes: use grenade b", "cannot land")


def test_a_grenade_by_description_catches_those_named_and_spends_itself_on_full_cover():
    stage = scene(a=gifted("grenade"), b={"statuses": ["full-cover"]})
    stage.play("a: use grenade b also=c dice=3,3,3,5,5,5,5,5")
    assert (stage["b"]["hp"], stage.statuses("b"), stage["c"]["hp"]) == (40, set(), 15)


def test_the_lifted_have_no_cover_from_a_blast():
    blast = "a: use grenade F2 dice=5,5,5,2,2,2,2,2"
    stage = on_map("......2.......", a=gifted("grenade"))
    assert stage.play(blast)["b"]["hp"] == 40 - (10 - 6)
    assert stage.play("gm: undo", "gm: status b lifted", blast)["b"]["hp"] == 40 - 10


def test_talents_pass_over_the_dead():
    stage = scene(a=gifted("shield-boost", "grenade")).play("gm: status c dead")
    stage.refuses("a: use shield-boost c", "C is dead")
    stage.play("a: use grenade b also=c dice=5,5,5,2,2,2,2,2")
    assert [line for line in stage.log if "from Grenade" in line] == [
        "B takes 10 damage from Grenade."
    ]


def test_with_no_map_a_short_talent_is_in_range_and_so_at_point_blank():
    jolt = {"school": "tech", "kind": "target", "range": 1, "damage": "2D"}
    assert against(scene(powers={"jolt": jolt}, a=gifted("jolt")), "a: use jolt b") == 9


def test_the_lifted_cannot_get_up():
    scene(a={"statuses": ["prone", "lifted"]}).refuses("a: stand", "is lifted")


def test_only_a_talent_that_fires_a_gun_takes_a_called_shot():
    scene(a=gifted("throw")).refuses("a: use throw b head", "fires no gun")


def test_a_shot_that_is_lined_up_on_a_leg_floors_its_target():
    stage = scene(a={"weapons": ["sniper"], "powers": ["assassination"]})
    stage.play("a: use assassination b leg", *NEXT_ROUND, "gm: modifier a 30")
    assert "prone" in stage.play("a: use assassination b dice=5,5,5,2,1,1,1,1").statuses("b")


@pytest.mark.parametrize("power", ["marksman", "acid-spit"])
def test_the_surprised_do_not_dodge_a_talent_that_is_a_first_action(power):
    stage = scene(a=gifted(power), b={"dexterity": "9D", "statuses": ["surprised"]})
    damage = "2,2,2,2" if power == "marksman" else "3,3,3"
    assert stage.play(f"a: use {power} b dice={HIT},{damage}")["b"]["hp"] == 31
