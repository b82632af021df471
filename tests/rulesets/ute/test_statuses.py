import pytest
from rulesets.ute.skirmish import NEXT_ROUND, SQUAD_ENDS, active, middle_row, skirmish

STRAINS = [("exhausted", "body", 1), ("braindead", "mind", 4), ("despair", "will", 2)]
PASSING = ["blinded", "dampened", "immobilised", "incapacitated", "lifted", "panic", "prone"]


def suffering(status, **changes):
    return skirmish(**changes).play(f"gm: status a {status}")


def test_blinded_hinders_attacks_and_checks_that_need_sight():
    stage = suffering("blinded").play("a: use overload b dice=20,6", "a: check body sight dice=9,3")
    assert (stage["b"]["health"], stage.log[-1]) == (20, "A rolls 4 for Body.")
    assert stage.play("a: check body dice=9").log[-1] == "A rolls 10 for Body."


@pytest.mark.parametrize(("status", "attribute", "score"), STRAINS)
def test_a_strain_hinders_checks_and_saves_of_its_attribute_alone(status, attribute, score):
    stage = suffering(status).play(f"a: check {attribute} dice=9,3")
    assert stage.log[-1] == f"A rolls {3 + score} for {attribute.title()}."
    stage.play(f"a: check {attribute} save dice=3,9")
    assert stage.log[-1] == f"A rolls {3 + score} for {attribute.title()} save."
    for other in {"body", "mind", "will"} - {attribute}:
        stage.refuses(f"a: check {other} dice=9,3", "Left over")


def test_braindead_hinders_a_tech_attack_but_not_its_damage():
    assert suffering("braindead").play("a: use overload b dice=20,7,1,1")["b"]["health"] == 14


def test_exhausted_hinders_a_shove_but_not_a_weapon():
    stage = suffering("exhausted", b={"at": "B2"})
    stage.play("a: shove b dice=20,2,5", "a: attack b dice=11,4")
    assert (stage.at("b"), stage["b"]["health"]) == ("B2", 16)


@pytest.mark.parametrize("status", ["exhausted", "braindead", "despair"])
def test_the_same_strain_twice_is_eight_hours_unconscious(status):
    stage = suffering(status).play(f"gm: status a {status}", "gm: end-combat", "gm: wait 479")
    assert (stage.statuses("a"), stage["a"]["health"]) == ({status, "unconscious"}, 10)
    assert stage.play("gm: wait 1").statuses("a") == {status}


def test_different_strains_knock_nobody_out():
    stage = suffering("exhausted").play("gm: status a braindead", "gm: status a despair")
    assert active(stage) == ["a", "c"]


def test_burning_is_combat_damage_through_defences_and_does_not_stack():
    stage = skirmish(b={"armour": 10}).play("gm: status b burning", "gm: status b burning")
    assert stage.play("a: end", "c: end dice=3")["b"]["armour"] == 4


def test_a_team_burns_in_the_order_of_the_encounter():
    stage = suffering("burning").play("gm: status c burning", *SQUAD_ENDS, "b: end dice=1,4")
    assert (stage["a"]["health"], stage["c"]["health"]) == (9, 6)


def test_burning_can_fell_and_then_stops():
    stage = suffering("burning", a={"health": 2}).play(*SQUAD_ENDS, "b: end dice=2", "c: end")
    assert "dying" in stage.statuses("a")
    stage.refuses("b: end dice=2", "Left over")


@pytest.mark.parametrize("who", ["a", "b"])
def test_burning_for_one_round_burns_once(who):
    stage = skirmish(a={"health": 20}).play(f"gm: status {who} burning rounds=1")
    stage.play(*NEXT_ROUND, *NEXT_ROUND, *NEXT_ROUND)
    assert sum("from burning" in line for line in stage.log) == 1


def test_dampened_stops_every_talent_but_the_passive():
    stage = suffering("dampened", a={"powers": ["overload", "tech-armour"]})
    stage.refuses("a: use overload b", "dampened").play("gm: damage a 8 type=tech", "a: attack b")
    assert stage["a"]["health"] == 6


def test_the_dying_can_do_nothing():
    stage = suffering("dying").refuses("a: speak Help", "is down")
    assert (stage["a"]["health"], active(stage)) == (0, ["c"])


def test_immobilised_has_no_speed_even_with_sprint_but_can_shoot():
    stage = suffering("immobilised").play("a: sprint").refuses("a: move B2", "Immobilised")
    assert stage["a"]["movement"] == 0
    assert stage.play(*NEXT_ROUND, "a: attack b dice=11,4")["b"]["health"] == 16


def test_movement_already_spent_stays_spent_when_a_status_lifts():
    stage = skirmish().play("a: move C2", "gm: status a immobilised", "gm: clear a immobilised")
    assert stage["a"]["movement"] == 4


@pytest.mark.parametrize("line", ["move B2", "attack b", "use overload b", "speak Hi", "take-aim"])
def test_incapacitated_can_only_end_its_turn(line):
    stage = suffering("incapacitated").refuses(f"a: {line}", "Incapacitated")
    assert active(stage.play("a: end")) == ["c"]


def test_injured_loses_bonuses_on_every_roll():
    stage = suffering("injured").play("a: use overload b dice=11,2,2", "a: check will save dice=9")
    assert (stage["b"]["health"], stage.log[-1]) == (16, "A rolls 9 for Will save.")


def test_injured_keeps_penalties_and_weapon_training():
    stage = suffering("injured", a={"body": -2, "training": 2}).play("a: attack b dice=9,4")
    assert stage["b"]["health"] == 16
    assert stage.play("a: check body dice=9").log[-1] == "A rolls 7 for Body."


def test_the_lifted_cannot_walk_but_can_attack():
    stage = suffering("lifted").refuses("a: move B2", "Lifted").play("a: attack b dice=11,4")
    assert (stage["a"]["movement"], stage["b"]["health"]) == (0, 16)


def test_a_flyer_moves_while_lifted():
    assert suffering("lifted", a={"flies": True}).play("a: move G1").at("a") == "G1"


@pytest.mark.parametrize(
    "lines", [("a: take-cover", "gm: status a lifted"), ("gm: status a lifted", "a: take-cover")]
)
def test_the_lifted_have_no_cover_and_are_attacked_with_advantage(lines):
    stage = skirmish(map=middle_row(".1")).play(*lines, *SQUAD_ENDS, "b: attack a dice=2,11,4")
    assert stage["a"]["health"] == 6


@pytest.mark.parametrize(
    "line", ["attack b", "use overload b", "take-aim", "dodge", "vent", "medigel", "speak No"]
)
def test_panic_forbids(line):
    suffering("panic").refuses(f"a: {line}", "Panic")


def test_panic_allows_moving_sprinting_and_taking_cover():
    stage = suffering("panic", map=middle_row("..........1"))
    assert stage.play("a: sprint", "a: move J2", "a: take-cover").statuses("a") >= {"in-cover"}


def test_in_panic_one_stands_with_movement_alone():
    stage = suffering("panic").play("gm: status a prone").refuses("a: stand main", "Panic")
    assert stage.play("a: stand").statuses("a") == {"panic"}


def test_prone_halves_the_total_and_rounds_down():
    stage = suffering("prone", a={"speed": 7})
    assert stage["a"]["movement"] == 3
    assert stage.play("a: sprint")["a"]["movement"] == 6


def test_prone_changes_no_attack_roll():
    stage = suffering("prone").play("gm: status b prone", "a: attack b dice=11,4")
    assert stage["b"]["health"] == 16


def test_standing_with_movement_takes_all_of_it():
    stage = suffering("prone").play("a: stand")
    assert (stage["a"]["movement"], stage["a"]["main"], stage.statuses("a")) == (0, 1, set())
    assert stage.play("a: sprint")["a"]["movement"] == 6


def test_after_crawling_standing_takes_the_main_action():
    stage = suffering("prone").play("a: move B2").refuses("a: stand", "stand main")
    assert (stage.play("a: stand main")["a"]["movement"], stage["a"]["main"]) == (5, 0)


def test_with_no_speed_standing_takes_the_main_action():
    stage = suffering("prone").play("gm: status a immobilised").refuses("a: stand", "Immobilised")
    assert stage.play("a: stand main").statuses("a") == {"immobilised"}


@pytest.mark.parametrize("status", [*PASSING, "exhausted", "braindead", "despair", "injured"])
def test_a_status_can_have_a_duration(status):
    stage = skirmish().play(f"gm: status b {status} rounds=2", *NEXT_ROUND, *SQUAD_ENDS)
    assert stage.statuses("b") == {status}
    assert stage.play("b: end").statuses("b") == set()


@pytest.mark.parametrize("durations", [("rounds=2", "rounds=1"), ("rounds=1", "rounds=2")])
def test_a_repeat_keeps_the_longer_duration(durations):
    stage = skirmish().play(*(f"gm: status b blinded {each}" for each in durations), *NEXT_ROUND)
    assert stage.statuses("b") == {"blinded"}
    assert stage.play(*NEXT_ROUND).statuses("b") == set()


def test_durations_counted_by_different_people_are_compared():
    stage = skirmish(a={"powers": ["pull"]}).play("a: use pull b dice=1")
    assert stage.play("gm: status b lifted rounds=1", *NEXT_ROUND).statuses("b") == {"lifted"}


@pytest.mark.parametrize("status", [*PASSING, "burning", "exhausted", "injured", "dying"])
def test_the_immune_do_not_gain_a_status(status):
    stage = suffering(status, a={"immune": [status]}).play(f"gm: status a {status}")
    assert stage.statuses("a") == set()


def test_a_mech_falls_without_dying():
    stage = skirmish(b={"immune": ["dying", "injured"]}).play("gm: damage b 20")
    assert stage.statuses("b") == {"unconscious"}
