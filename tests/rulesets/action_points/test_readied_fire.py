import pytest
from support.firefight import NEXT_ROUND, corridor, firefight

READY = ("a: ready shots=2", "a: end")


def test_it_resolves_before_the_action_that_it_interrupts():
    stage = firefight(b={"vitals": "5/60"}).play(*READY)
    stage.play("b: attack a dice=15,8", "a: react dice=15,4,4")
    assert (stage["a"]["vitals"], stage["b"]["pistol.ammo"], stage.view.active) == (80, 8, ["c"])


def test_a_survivor_goes_on_with_its_action():
    stage = firefight().play(*READY, "b: attack a dice=15,8", "a: react dice=15,4,4,2")
    assert (stage["a"]["vitals"], stage["b"]["vitals"], stage["a"]["rifle.ammo"]) == (72, 52, 4)
    assert "readied" not in stage.statuses("a")


def test_it_is_offered_after_each_step():
    stage = firefight(b={"vitals": "5/60"}).play(*READY)
    stage.play("b: dash E2", "a: pass", "a: pass", "a: react dice=15,4,4")
    assert stage.at("b") == "F2"


def test_it_waits_for_a_runner_to_show_itself():
    wall = {"grid": ".........###\n....#....###\n....#......."}
    stage = firefight(map=wall, b={"at": "F3"}).play(*READY)
    stage.campaign.play("b: dash F1")
    assert stage.view.question.text == "B steps to F1. Does A react?"


def test_it_keeps_the_aim_on_the_aimed_target():
    stage = firefight().play("a: aim b", "a: ready", "a: end", "b: prone", "a: react dice=6,4,4")
    assert stage["b"]["vitals"] == 52


def test_the_readier_chooses_the_target():
    stage = firefight().play(*READY, "b: prone", "a: react c dice=15,4,4,2")
    assert (stage["b"]["vitals"], stage["c"]["vitals"]) == (60, 52)


def test_it_can_be_called_by_hand_and_then_the_shooter_stays_put():
    stage = firefight().play("a: ready", "a: fire b dice=15,4,4")
    assert stage.refuses("a: move B2", "cannot move")["b"]["vitals"] == 52


def test_unused_shots_cost_their_ap_and_no_ammo():
    stage = firefight().play("a: ready shots=2", *NEXT_ROUND)
    assert stage.refuses("a: fire b", "no shots readied")["a"]["rifle.ammo"] == 6


def test_readying_from_cover_needs_a_peek_unless_an_enemy_is_in_the_open():
    behind_cover = corridor(".2..........")
    firefight(map=behind_cover).refuses("a: ready", "must peek")
    assert firefight(map=behind_cover, c={"at": "A1"}).play("a: ready")["a"]["ap"] == 17
    unseen = corridor(".2..#.......", "....#.......")
    assert firefight(map=unseen).play("a: ready")["a"]["ap"] == 17


def test_one_who_has_ducked_is_not_asked():
    stage = firefight(map=corridor(".2..........")).play("a: peek", "a: ready", "a: duck", "a: end")
    stage.campaign.play("b: prone")
    assert stage.view.question is None


def test_rivals_are_asked_in_initiative_order():
    stage = firefight(order=["c", "b", "a"]).play("c: ready", "c: end", "b: ready", "b: end")
    stage.campaign.play("a: prone")
    assert stage.view.question.who == "c"
    stage.campaign.play("c: pass")
    assert stage.view.question.who == "b"


def test_it_can_wait_until_a_peek_has_halved_the_cover():
    def behind_sandbags():
        return firefight(map=corridor("......2.....")).play("a: ready", "a: end", "b: prone")

    # 15 + 2 misses 10 + 3 + 8, and grazes 10 + 3 + 4.
    assert behind_sandbags().play("b: peek", "a: react dice=15")["b"]["vitals"] == 60
    assert behind_sandbags().play("b: peek", "a: pass", "a: react dice=15,4,4")["b"]["vitals"] == 56


def test_with_no_map_the_answers_offer_each_cover():
    stage = firefight(map=None).play("a: ready", "a: end")
    stage.campaign.play("b: prone")
    answers = {each.label: each.value for each in stage.view.question.answers}
    stage.campaign.play(answers["Fire at B in moderate cover"] + " dice=16,4,4")
    assert stage["b"]["vitals"] == 56  # 16 + 2 grazes 10 + 8


def test_an_action_that_costs_no_ap_still_draws_it_and_still_ends_an_aim():
    stage = firefight(weapons={"pistol": {"reload": 0}}).play(*READY, "b: aim a")
    stage.play("b: reload", "a: react dice=15,4,4,2")
    assert (stage["b"]["vitals"], stage.statuses("b")) == (52, set())


def test_firing_it_at_someone_else_ends_the_aim():
    ready = ("a: aim b", "a: ready")
    assert "aiming" not in firefight().play(*ready, "a: fire c dice=1").statuses("a")
    assert "aiming" in firefight().play(*ready, "a: fire b dice=1").statuses("a")


def test_the_shooter_stays_peeked_out_after_firing():
    stage = firefight(map=corridor(".2..........")).play("a: peek", "a: ready", "a: fire b dice=1")
    stage.refuses("a: duck", "cannot move after firing")


def test_with_no_map_ducking_gives_up_the_shots():
    stage = firefight(map=None, **{id: {"at": None} for id in "abc"})
    stage.play("a: peek", "a: ready", "a: duck", "a: end").refuses("a: fire b", "no shots readied")


@pytest.mark.parametrize("use", ["shield-boost d", "frag-grenade D1"])
def test_a_power_passes_over_one_that_it_has_just_destroyed(use):
    drone = {"team": "squad", "at": "D1", "shields": "1/20"}
    stage = firefight(a={"powers": [use.split()[0]]}, d=drone, order=["b", "a", "c", "d"])
    stage.play("b: ready", "b: end", f"a: use {use}", "b: react d dice=19,8")
    assert stage.statuses("d") == {"dead"}
    assert stage.log[-2] == "D is destroyed."
