"""Play with no map."""

import pytest
from rulesets.ute.skirmish import NEXT_ROUND, RAIDERS_FIRST, skirmish


def described(**changes):
    return skirmish(map=None, **changes)


def test_a_shot_is_from_five_metres_unless_stated():
    stage = described(a={"weapons": ["shotgun"]}).refuses("a: attack b", "5 m away")
    stage.refuses("c: attack b range=7", "range of 6 m")
    stage.play("a: attack b range=3 dice=11,1,2", "c: attack b dice=11,4")
    assert stage["b"]["health"] == 13


def test_a_short_weapons_offer_starts_in_range():
    offer = described(a={"weapons": ["shotgun"]}).offer("a", "Fire Shotgun")
    assert offer.targets == ["b"]
    assert [(each.template, each.default) for each in offer.blanks] == [
        ("range={}", "3"),
        ("cover={}", ""),
    ]


def test_melee_shoves_gels_and_talents_are_in_reach():
    stage = described(a={"weapons": ["blade"], "powers": ["cryo-blast"]}, c={"health": "1/10"})
    stage.play("a: attack b dice=11,2", "a: medigel c dice=2", "c: shove b dice=9,1", *NEXT_ROUND)
    assert (stage.play("a: use cryo-blast b dice=7,1")["b"]["health"], stage["c"]["health"]) == (
        13,
        3,
    )


def test_a_distance_stands_for_a_square():
    assert described().play("a: move 4").refuses("a: move 3", "2 m left")["a"]["movement"] == 2


@pytest.mark.parametrize(
    ("action", "stated", "health"),
    [
        ("take-cover", "", 20),
        ("take-cover", "cover=0", 16),
        ("vent", "cover=2", 20),
        ("vent", "", 16),
    ],
)
def test_cover_is_as_stated_or_else_as_taken(action, stated, health):
    stage = described(order=RAIDERS_FIRST).play(f"b: {action}", "b: end")
    stage.play(f"a: attack b {stated} dice={'12' if health == 20 else '12,4'}")
    assert stage["b"]["health"] == health


def test_fleeing_takes_all_movement():
    stage = described().play("a: move 1").refuses("a: flee", "5 m left")
    assert stage.play("c: flee").statuses("c") == {"fled"}


def test_a_throw_can_be_said_to_end_against_someone():
    stage = described(a={"powers": ["throw"]}).play("a: use throw b into=c dice=9,3")
    assert (stage["b"]["health"], stage["c"]["health"]) == (17, 7)


def test_one_who_is_thrown_into_a_wall_has_not_moved_and_keeps_its_cover():
    stage = described(a={"powers": ["throw"]}).play("gm: status b in-cover")
    stage.play("a: use throw b into=wall dice=11,3")
    assert (stage["b"]["health"], stage.statuses("b")) == (17, {"in-cover"})


def test_a_throw_ends_against_neither_its_user_nor_one_who_is_gone():
    stage = described(a={"powers": ["throw"]}).refuses("a: use throw b into=a", "its user")
    stage.play("c: flee").refuses("a: use throw b into=c", "has fled")


def test_a_blast_catches_all_who_are_named_and_they_save_in_the_encounters_order():
    stage = described(a={"powers": ["flashbang"]}, d={"team": "raiders"})
    stage.refuses("a: use flashbang b also=c,nobody", "no creature")
    stage.play('a: use flashbang d also="b, c" dice=20,1,1')
    assert [stage.statuses(id) for id in "cbd"] == [set(), {"blinded"}, {"blinded"}]


def test_a_drone_reaches_what_is_within_its_move():
    stage = described(a={"powers": ["combat-drone"]}).play("a: use combat-drone")
    stage.refuses("a: drone b range=4", "range of 3 m").play("a: drone b range=3 dice=10,2")
    assert stage["b"]["health"] == 18


def test_a_turret_shoots_whoever_is_said_to_be_in_range():
    stage = described(a={"powers": ["sentry-turret"]}).play("a: use sentry-turret", *NEXT_ROUND)
    assert stage.play("a: end turret=b dice=10,2")["b"]["health"] == 18
