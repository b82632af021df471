"""`a` has no bonus to its powers, except +2 to those rolled with Dexterity or Perception."""

import pytest
from support.firefight import NEXT_ROUND, corridor, firefight


def with_power(power, a=(), **changes):
    return firefight(a={"powers": [power], **dict(a)}, **changes)


def test_barrier_refreshes_and_does_not_stack():
    stage = with_power("barrier", a={"barrier": "12/30"}).play("a: use barrier")
    assert (stage["a"]["barrier"], stage["a"]["ap"]) == (30, 12)


def test_the_log_names_who_gave_a_boost():
    friend = {"team": "squad", "at": "B2", "shields": "0/20"}
    stage = with_power("shield-boost", c=friend).play("a: use shield-boost c")
    assert stage.log[-2].startswith("A uses Shield Boost on C")


def test_a_cooldown_counts_the_users_turns():
    stage = with_power("lift").play("a: use lift b dice=2", *NEXT_ROUND)
    stage.refuses("a: use lift b", "ready again in 1 turn").play(*NEXT_ROUND, "a: use lift b")


@pytest.mark.parametrize(("bar", "left"), [("shields", 30), ("barrier", 45), ("armour", 45)])
def test_overload_is_strong_on_shields_alone(bar, left):
    assert (
        with_power("overload", b={bar: 50}).play("a: use overload b dice=11,2,2,2,2")["b"][bar]
        == left
    )


def test_a_power_is_not_aimed_and_scores_no_headshot():
    stage = with_power("overload").play("a: aim b", "a: use overload b dice=9", *NEXT_ROUND)
    assert stage.play("a: use overload b dice=20,2,2,2,2")["b"]["vitals"] == 50


def test_a_power_needs_a_free_hand_and_a_peek():
    stage = with_power("overload", a={"weapons": ["pistol", "rifle"]}).play("a: dual b ap=2 dice=2")
    stage.refuses("a: use overload b", "free hand")
    with_power("overload", map=corridor(".2..........")).refuses("a: use overload b", "must peek")


def test_concussive_shot_is_aimed_scores_headshots_and_needs_no_free_hand():
    stage = with_power("concussive-shot").play(
        "a: aim b head", "a: use concussive-shot b dice=19,1,1,1"
    )
    assert (stage["b"]["vitals"], stage["a"]["rifle.ammo"]) == (51, 5)
    assert stage.statuses("b") == {"prone"}
    with_power("concussive-shot", a={"statuses": "hand-occupied"}).play("a: use concussive-shot b")


def test_reave_feeds_on_vitals():
    stage = with_power("reave", a={"vitals": "50/80"}, b={"barrier": 6})
    stage.play("a: use reave b dice=11,2,2,2,2")
    assert (stage["b"]["vitals"], stage["a"]["vitals"]) == (50, 55)


def test_throw_pushes_as_far_as_there_is_room_and_knocks_down():
    stage = with_power("throw", map=corridor("..........#.")).play("a: use throw b dice=11,2,2,2")
    assert (stage.at("b"), stage.statuses("b"), stage["b"]["vitals"]) == ("J2", {"prone"}, 54)


@pytest.mark.parametrize("bar", ["shields", "armour"])
def test_shields_and_armour_stop_a_biotic_effect_and_halve_its_damage(bar):
    stage = with_power("throw", b={bar: 3}).play("a: use throw b dice=11,2,2,2")
    assert (stage.at("b"), stage.statuses("b"), stage["b"][bar]) == ("H2", set(), 0)


def test_the_lifted_lose_their_cover_and_one_turns_movement():
    stage = with_power("lift", map=corridor("......1....."))
    stage.play("a: use lift b dice=15", "a: attack b dice=9,4,4", "a: end")
    assert stage.refuses("b: move I2", "lifted")["b"]["vitals"] == 52
    assert stage.play("b: end").statuses("b") == set()


def test_incinerate_burns_once_more():
    stage = with_power("incinerate", b={"armour": 30})
    stage.play("a: use incinerate b dice=11,2,2,2", "a: end dice=4", "b: end")
    assert (stage["b"]["armour"], stage.statuses("b")) == (30 - 12 - 8, set())


def test_cryo_ammo_is_passive_and_slows():
    stage = with_power("cryo-ammo").refuses("a: use cryo-ammo b", "passive")
    assert stage.play("a: attack b dice=9,1,1", "a: end")["b"]["ap"] == 18


def test_shield_boost_reaches_an_ally():
    stage = with_power("shield-boost", b={"team": "squad", "shields": "5/40"})
    assert stage.play("a: use shield-boost b")["b"]["shields"] == 25


def test_a_grenade_gets_round_cover_and_runs_out():
    stage = with_power("frag-grenade", map=corridor("......3....."))
    stage.play("a: use frag-grenade I2 dice=9,2,2,2,2,2,2")
    assert (stage["b"]["vitals"], stage["c"]["vitals"]) == (50, 60)
    stage.refuses("a: use frag-grenade L2", "past a range of 9 m").play("a: use frag-grenade E1")
    stage.play(*NEXT_ROUND).refuses("a: use frag-grenade I2", "no Frag Grenade left")


def test_with_no_map_a_grenade_catches_whoever_is_named():
    nowhere = {"at": None}
    stage = with_power("frag-grenade", nowhere, b=nowhere, c=nowhere, map=None)
    stage.play("a: use frag-grenade c also=b dice=15,2,2,2,2,2,15,1,1,1,1,1")
    assert (stage["b"]["vitals"], stage["c"]["vitals"]) == (50, 55)
    with_power("frag-grenade").refuses("a: use frag-grenade b also=c", "with no map")


def test_smoke_blocks_sight_until_it_clears():
    stage = with_power("smoke-grenade").play("a: use smoke-grenade E2", *NEXT_ROUND, *NEXT_ROUND)
    stage.refuses("a: attack b", "cannot see").play(*NEXT_ROUND, "a: attack b")


def test_with_no_map_a_short_power_is_in_range_unless_the_line_says_otherwise():
    patch = {"school": "tech", "kind": "ally", "ap": 2, "range": 1, "shields": 5}
    stage = with_power("patch", powers={"patch": patch}, b={"shields": "0/20"}, map=None)
    stage.refuses("a: use patch b range=2", "past a range of 1 m").play("a: use patch b")
    assert stage["b"]["shields"] == 5


def test_on_a_map_a_blast_cannot_state_its_range():
    with_power("frag-grenade").refuses("a: use frag-grenade H2 range=1", "On a map")


def test_with_no_map_being_thrown_ends_a_peek():
    stage = with_power("throw", map=None).play("gm: status b peeking")
    assert stage.play("a: use throw b dice=15,1,1,1").statuses("b") == {"prone"}


def test_falling_does_not_end_a_cooldown():
    stage = with_power("barrier").play("a: use barrier", "gm: damage a 110", "gm: heal a 5")
    stage.play("b: end", "c: end dice=20,10,1").refuses("a: use barrier", "ready again in 2 turns")


def test_cryo_ammo_chills_with_a_concussive_shot_too():
    stage = firefight(a={"powers": ["cryo-ammo", "concussive-shot"]})
    assert stage.play("a: use concussive-shot b dice=15").statuses("b") == {"prone", "chilled"}
