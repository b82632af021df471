import pytest
from rulesets.ute.skirmish import NEXT_ROUND, RAIDERS_FIRST, SQUAD_ENDS, active, skirmish

THIRD_TEAM = {"team": "geth", "at": "P3"}


def test_the_worked_fight_from_coin_to_fallen_raider():
    raider = {"shields": 10, "health": 10}
    grid = {"grid": "..#.....\n........\n........"}
    stage = skirmish(order=None, b=raider, map=grid).play("gm: flip tails dice=2")
    stage.play("c: move B1", "c: take-cover", "a: use overload b dice=9,2,2")
    assert (stage["b"]["shields"], stage["b"]["health"]) == (0, 7)
    assert "(13 against 10)" in stage.log[-1]  # the book's 15 is a slip
    stage.play("c: attack b dice=12,7")
    assert stage.view.over
    assert stage.statuses("b") == {"unconscious", "dying", "injured"}


@pytest.mark.parametrize(
    ("call", "face", "first"),
    [
        ("heads", 1, "squad"),
        ("heads", 2, "raiders"),
        ("tails", 1, "raiders"),
        ("tails", 2, "squad"),
    ],
)
def test_the_players_go_first_if_they_call_the_coin(call, face, first):
    stage = skirmish(order=None).play(f"gm: flip {call} dice={face}")
    assert (stage.view.order[0], stage.fight.turn, stage.view.round) == (first, first, 1)


def test_with_no_order_given_a_coin_is_flipped_and_either_side_can_win():
    stages = [skirmish(order=None, seed=seed) for seed in range(12)]
    assert {stage.fight.turn for stage in stages} == {"squad", "raiders"}
    assert "Squad calls heads" in stages[0].log[1]


def test_three_teams_roll_and_the_tied_roll_again():
    stage = skirmish(order=None, d=THIRD_TEAM).play("gm: flip dice=7,7,15,3,9")
    assert stage.view.order == ["geth", "raiders", "squad"]


def test_a_round_is_every_team_and_the_order_holds():
    stage = skirmish(d=THIRD_TEAM).play(*NEXT_ROUND)
    assert (active(stage), stage.view.round) == (["d"], 1)
    assert (active(stage.play("d: end")), stage.view.round) == (["a", "c"], 2)


def test_an_ambush_puts_a_team_first_until_someone_acts():
    stage = skirmish().play("gm: ambush raiders")
    assert (stage.view.order, active(stage)) == (RAIDERS_FIRST, ["b"])
    stage.play("b: move F2").refuses("gm: ambush squad", "once anyone has acted")
    stage.refuses("gm: flip", "once anyone has acted")


def test_an_ambush_does_not_make_the_first_team_burn_twice():
    stage = skirmish(a={"statuses": ["burning"]})
    burnt = stage["a"]["health"]
    assert burnt < 10
    assert stage.play("gm: ambush raiders", "b: end")["a"]["health"] == burnt
    assert stage.play(*SQUAD_ENDS, "b: end dice=2")["a"]["health"] == burnt - 2


def test_the_ambushed_start_their_turn_like_any_other():
    guarded = {"barrier": "0/3", "powers": ["reflex-barrier"]}
    stage = skirmish(a=guarded, b={"mind": 1, "powers": ["incinerate"]})
    stage.play("gm: ambush raiders", "b: use incinerate a dice=15,2", "a: react dice=1")
    assert (stage["a"]["reaction"], stage["a"]["health"]) == (0, 10)
    stage.play("b: end dice=4", "a: take-aim")
    assert (stage["a"]["reaction"], stage["a"]["health"]) == (1, 6)


@pytest.mark.parametrize("place", range(4))
def test_a_round_of_a_status_is_one_turn_however_often_the_order_changes(place):
    lines = ["gm: ambush raiders", "gm: ambush squad", "gm: ambush raiders"]
    lines.insert(place, "gm: status a blinded rounds=1")
    stage = skirmish().play(*lines, "b: end")
    assert stage.statuses("a") == {"blinded"}
    assert stage.play(*NEXT_ROUND).statuses("a") == set()


def test_allies_interleave_and_the_turn_passes_when_all_have_ended():
    stage = skirmish().play("a: move B2", "c: move B1", "a: move C2", "c: end")
    stage.refuses("b: dodge", "not B’s turn").refuses("c: dodge", "not C’s turn")
    stage.refuses("c: end", "already ended")
    assert active(stage) == ["a"]
    assert active(stage.play("a: end")) == ["b"]


def test_the_unconscious_need_not_end_but_may():
    stage = skirmish().play("gm: damage c 10", "c: end", "a: end")
    assert active(stage) == ["b"]


def test_the_gm_can_end_a_whole_turn():
    assert active(skirmish().play("gm: end-turn")) == ["b"]


def test_each_kind_of_action_is_once_a_turn_and_none_is_traded():
    stage = skirmish().play("a: speak Now!")
    stage.refuses("a: medigel", "bonus action").play("a: dodge").refuses("a: sprint", "main action")
    stage.play(*NEXT_ROUND, "a: medigel", "a: sprint")
    assert (stage["a"]["main"], stage["a"]["bonus"], stage["a"]["reaction"]) == (0, 0, 1)


def test_the_budget_shows_all_four_parts():
    budget = skirmish().play("a: move C2", "a: dodge").view.combatants["a"].budget
    assert [(each.label, each.now, each.most) for each in budget] == [
        ("Move", 4, 6),
        ("Main", 0, 1),
        ("Bonus", 1, 1),
        ("Reaction", 1, 1),
    ]


def test_a_fallen_team_is_skipped_and_the_rest_fight_on():
    stage = skirmish(d=THIRD_TEAM).play("gm: damage b 20", *SQUAD_ENDS)
    assert (active(stage), stage.view.over) == (["d"], False)


def test_a_team_knocked_out_above_zero_has_lost():
    stage = skirmish().play("gm: status b despair", "gm: status b despair")
    assert (stage.view.over, stage["b"]["health"]) == (True, 20)


def test_removing_the_whole_active_team_passes_the_turn_once():
    stage = skirmish(d=THIRD_TEAM).play(*SQUAD_ENDS, "gm: remove b")
    assert (active(stage), stage.view.order, stage.view.round) == (["d"], ["squad", "geth"], 1)


def test_a_new_team_goes_last_and_the_turn_stays():
    stage = skirmish().play("a: end", "gm: add varren team=beasts")
    assert (stage.view.order, active(stage)) == (["squad", "raiders", "beasts"], ["c"])


def test_a_wholly_hidden_team_is_not_named_to_players():
    stage = skirmish(order=None, b={"hidden": True}).play("gm: ambush raiders")
    assert not [each for each in stage.campaign.log(secrets=False) if "Raiders" in each.text]


def test_fleeing_takes_the_edge_of_the_map_and_a_metre():
    stage = skirmish(order=RAIDERS_FIRST).refuses("b: flee", "edge of the map")
    stage.play("b: move K1").refuses("b: flee", "0 m left")
    stage.play("b: end", *SQUAD_ENDS, "b: flee")
    assert stage.view.fight.outcome == "Victory for Squad: the last of the others have fled."
    stage.refuses("a: attack b", "has fled").refuses("gm: move b C2", "has left the map")


def test_the_fight_goes_on_while_one_of_a_team_stays():
    stage = skirmish().play("c: flee")
    assert (active(stage), stage.view.over, stage.view.combatants["c"].at) == (["a"], False, None)
    assert stage.play("gm: clear c fled").at("c") == "A1"


def test_one_who_fled_stays_away_whatever_the_gm_does_to_its_health():
    stage = skirmish().play("c: flee", "gm: status c dead", "gm: set c health 5")
    assert active(stage) == ["a"]


def test_those_who_fled_cannot_treat_those_they_left():
    stage = skirmish().play("gm: damage c 10", "gm: flee squad", "gm: end-combat")
    assert stage.view.fight.party_won is False
    stage.refuses("a: revive c", "still in the area")


def test_a_truce_needs_every_side():
    stage = skirmish().play("a: truce", *SQUAD_ENDS)
    assert (stage.view.over, stage.offer("b", "Accept truce").closed) == (False, None)
    assert stage.play("b: truce").view.fight.outcome == "The fight ends in a truce."


def test_an_attack_withdraws_the_offer_of_a_truce():
    stage = skirmish().play("a: truce", "c: attack b dice=2", *SQUAD_ENDS, "b: truce")
    assert not stage.view.over


def test_a_shot_as_a_reaction_breaks_a_truce():
    stage = skirmish(a={"powers": ["snap-shot"]}).play("a: truce", *SQUAD_ENDS, "b: truce")
    assert not stage.play("b: move C2", "a: react dice=2").view.over


def test_a_shove_withdraws_the_offer_of_a_truce():
    stage = skirmish(b={"at": "B2"}).play("c: truce", "a: shove b dice=2,15", *SQUAD_ENDS)
    assert not stage.play("b: truce").view.over


def test_a_turret_holds_its_fire_only_while_its_own_side_offers_a_truce():
    def deployed():
        stage = skirmish(a={"powers": ["sentry-turret"]}, b={"at": "D2"})
        return stage.play("a: use sentry-turret B2")

    deployed().play("c: truce").refuses("a: end dice=15,3", "Left over")
    stage = deployed().play("a: end dice=2", "c: end", "b: truce", "b: end", "a: end dice=15,3")
    assert stage["b"]["health"] == 17


def test_a_truce_can_be_made_once_the_side_that_held_out_has_gone():
    stage = skirmish(d=THIRD_TEAM).play("a: truce").refuses("c: truce", "already offered")
    stage.play(*SQUAD_ENDS, "b: truce", "b: end", "d: flee", "a: truce")
    assert stage.view.fight.outcome == "The fight ends in a truce."


def test_the_gm_can_call_a_truce():
    stage = skirmish().play("a: attack b dice=2", "gm: truce")
    assert (stage.view.fight.ended, stage["a"]["rifle.heat"]) == (True, 2)
