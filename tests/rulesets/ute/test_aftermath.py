import pytest
from rulesets.ute.skirmish import skirmish
from support.stage import Stage

from omnitable.files.encounters.finding import bundled_encounter
from omnitable.files.encounters.missions import set_up

FALLEN = {"unconscious", "dying", "injured"}


def afterwards(**changes):
    """C has fallen, far from A, and the fight has ended."""
    return skirmish(c={"at": "P3"}, **changes).play("gm: damage c 10", "gm: end-combat")


@pytest.mark.parametrize("line", ["a: medigel c", "a: revive c", "a: stabilise c", "gm: rest"])
def test_the_fallen_must_wait_for_the_end_of_the_fight(line):
    skirmish().play("gm: damage c 10").refuses(line, "until the GM ends the fight")


def test_a_table_can_allow_revival_in_combat():
    stage = skirmish(options={"revival": "in-combat"}).play(
        "gm: damage c 10", "a: medigel c dice=2"
    )
    assert (stage["c"]["health"], stage["a"]["bonus"], stage.view.active) == (2, 0, ["a", "c"])


def test_revive_needs_no_reach_gives_the_gels_roll_and_leaves_injured():
    stage = afterwards(a={"level": 2}).play("a: revive c dice=2,1")
    assert (stage["c"]["health"], stage["a"]["medigel"], stage.statuses("c")) == (3, 0, {"injured"})


def test_revive_needs_medigel_which_may_come_from_the_fallen():
    afterwards(a={"medigel": 0}).refuses("a: revive c", "no Medi-Gel")
    stage = skirmish().play("gm: damage a 10", "gm: end-combat", "c: revive a dice=1")
    assert (stage["a"]["health"], stage["a"]["medigel"]) == (1, 0)


def test_revive_wakes_one_who_was_knocked_out_above_zero():
    stage = skirmish().play(*["gm: status c despair"] * 2, "gm: end-combat", "a: revive c")
    assert stage.statuses("c") == {"despair"}


def test_the_stabilised_stay_unconscious_outlive_the_clock_and_can_be_revived():
    stage = afterwards().play("a: stabilise c dice=6", "gm: wait 30")
    assert (stage["c"]["health"], stage.statuses("c")) == (0, {"unconscious", "injured"})
    assert stage.play("a: revive c").statuses("c") == {"injured"}


def test_the_ten_minutes_start_when_the_fight_ends():
    stage = skirmish().play("gm: damage c 10", *["gm: end-turn"] * 30, "gm: end-combat")
    assert stage.play("gm: wait 9").statuses("c") == FALLEN
    assert "dead" in stage.play("gm: wait 1").statuses("c")
    stage.refuses("a: revive c", "is dead")


@pytest.mark.parametrize(
    ("option", "left"), [("one-minute", 9), ("five-minutes", 5), ("no-time", 10)]
)
def test_a_failed_stabilise_costs_time_and_can_be_tried_again(option, left):
    stage = afterwards(options={"failed_stabilise": option}).play("a: stabilise c dice=5")
    assert f"Dying: {left} min" in [each.label for each in stage.view.combatants["c"].badges]
    assert "dying" not in stage.play("a: stabilise c dice=6").statuses("c")


def test_the_abandoned_die_once_nobody_is_left_to_treat():
    stage = afterwards().play("gm: damage b 20", "a: abandon b")
    assert stage.statuses("b") == FALLEN | {"abandoned"}
    stage.play("a: abandon c")
    assert "dead" in stage.statuses("b") & stage.statuses("c")


@pytest.mark.parametrize("treatment", ["a: revive c dice=1", "a: stabilise c dice=6"])
def test_the_abandoned_die_though_the_last_patient_is_treated_after_them(treatment):
    stage = afterwards().play("gm: damage b 20", "a: abandon b", treatment)
    assert "dead" in stage.statuses("b") - stage.statuses("c")


def worn_out():
    a = {"mind": 0, "health": "3/10", "shields": "0/5", "barrier": "1/4", "armour": "0/5"}
    stage = skirmish(a=a).play("a: use overload b", "gm: status a injured", "gm: status a blinded")
    return stage.play("gm: set a mind 2", "gm: end-combat")


def test_a_short_rest_restores_talents_shields_and_barrier():
    stage = worn_out().play("gm: rest short")
    keys = ("overload.uses", "shields", "barrier", "armour", "health")
    assert [stage["a"][key] for key in keys] == [2, 5, 4, 0, 3]
    assert stage.statuses("a") == {"injured", "braindead"}


def test_a_rest_brings_back_the_emergency_use():
    stage = skirmish(a={"mind": 0}).play("a: use overload b", "gm: end-combat")
    assert stage.view.combatants["a"].powers[0].gauge.note == ""
    stage.play("gm: rest")
    assert stage.view.combatants["a"].powers[0].gauge.note == "one more inflicts Braindead"


def test_a_long_rest_restores_everything():
    stage = worn_out().play("gm: rest long")
    assert (stage["a"]["armour"], stage["a"]["health"], stage.statuses("a")) == (5, 10, set())


def test_a_long_rest_wakes_the_stabilised_but_is_too_late_for_the_dying():
    stage = afterwards().play("a: stabilise c dice=6", "gm: rest long")
    assert (stage["c"]["health"], stage.statuses("c")) == (10, set())
    assert "dead" in afterwards().play("gm: rest long").statuses("c")


def test_the_button_for_a_rest_is_closed_while_one_of_the_party_is_dying():
    def closed(stage):
        return next(each.closed for each in stage.view.gm.offers if each.label == "Short rest")

    assert "C would die" in closed(stage := afterwards())
    assert closed(stage.play("a: revive c")) is None


def test_a_doctor_removes_injured():
    assert worn_out().play("gm: treat a").statuses("a") == {"blinded", "braindead"}


def test_resupply_refills_the_gels():
    assert afterwards().play("a: revive c", "gm: resupply")["a"]["medigel"] == 1


def test_the_squad_goes_on_to_the_next_fight_without_its_dying():
    stage = Stage(bundled_encounter("ute", "demo"), order=["squad"])
    stage.play("senna: use combat-drone", "gm: damage reyes 7", "gm: damage kaius 99")
    stage.play("gm: flee squad", "gm: end-combat")
    stage.campaign.next_fight(set_up(bundled_encounter("ute", "three-way-deal")))
    assert [each.id for each in stage.fight.team("squad")] == ["reyes", "senna", "thessaly"]
    assert [line for line in stage.log if "behind" in line] == ["Kaius stays behind (dying)."]
    assert (stage["reyes"]["armour"], stage["senna"]["combat-drone.uses"]) == (3, 3)
    assert (stage.at("reyes"), stage.statuses("reyes")) == ("J11", set())


def test_the_incapacitated_cannot_treat_the_fallen_but_their_medi_gel_can():
    stage = skirmish().play("gm: status a incapacitated", "gm: damage b 20", "gm: end-combat")
    stage.refuses("a: stabilise b", "Incapacitated").refuses("a: revive b", "Incapacitated")
    stage.play("c: revive b dice=2")
    assert (stage["b"]["health"], stage["a"]["medigel"]) == (2, 0)
