"""Neutrals, surrender and engaging, in every game."""

from random import Random

import pytest
from support.games import GAMES, three_in

from omnitable.analysis.bots import BotPlay
from omnitable.analysis.simulator.tally import Tally
from omnitable.engine.state.events import Attacked, Damaged
from omnitable.mechanics.effects.guesses import weighed
from omnitable.table.secrecy.player_view import as_the_party_sees

pytestmark = pytest.mark.parametrize("rules", GAMES)

CLERK = {"name": "A clerk", "neutral": True}
CORRIDOR = {"map": {"grid": "." * 12}, "a": {"at": "A1"}, "b": {"at": "F1"}, "c": {"at": "H1"}}


def who_acts_until_round_2(stage):
    acted = []
    while stage.view.round == 1:
        acted.append(stage.view.active[0])
        stage.play(f"{acted[-1]}: end")
    return acted


def test_a_neutral_has_ten_health_and_no_turn_and_can_be_hurt(rules):
    stage = three_in(rules, n=CLERK)
    bar = stage.fight.rules.bars[-1].key
    assert (stage["n"][bar], stage.view.combatants["n"].statuses) == (10, ["neutral"])
    assert who_acts_until_round_2(stage) == ["a", "b", "c"]
    assert "n" not in stage.view.offers
    stage.refuses("n: attack a", "until the GM engages").play("gm: damage n 4")
    assert (stage["n"][bar], stage.view.combatants["n"].aside) == (6, "neutral")
    assert stage.play("gm: damage mercs 500").view.winner == "squad"


def test_a_neutral_keeps_its_team_to_itself_until_it_is_engaged(rules):
    stage = three_in(rules, n=CLERK | {"team": "squad"}, m=CLERK)
    assert [each.id for each in stage.fight.team("squad")] == ["a"]
    assert as_the_party_sees(stage.fight).creatures["n"].team == "bystanders"
    stage.play("gm: engage n,m").refuses("gm: engage n", "is not neutral")
    assert [stage.view.combatants[id].team for id in "nm"] == ["squad", "mercs"]


def test_one_who_is_engaged_fights_last_in_this_round(rules):
    stage = three_in(rules, n=CLERK).play("a: end", "gm: engage n team=C-Sec")
    assert who_acts_until_round_2(stage) == ["b", "c", "n"]
    assert stage.view.teams[-1].name == "C-Sec"


def test_a_surrender_passes_the_turn_on_once(rules):
    stage = three_in(rules).play("a: end", "b: surrender")
    assert (stage.view.round, stage.view.active, stage.view.over) == (1, ["c"], False)
    stage.refuses("b: surrender", "already surrendered").play("gm: engage b")
    assert sorted(who_acts_until_round_2(stage)) == ["b", "c"]


def test_a_surrender_out_of_turn_leaves_the_turn_alone(rules):
    stage = three_in(rules).play("b: surrender")
    assert who_acts_until_round_2(stage) == ["a", "c"]


def test_the_last_surrender_wins_until_someone_fights_again(rules):
    stage = three_in(rules).play("gm: damage b 500", "gm: surrender mercs")
    assert "have surrendered" in stage.view.fight.outcome
    assert stage.fight.known.outcome == ("surrendered", "squad")
    assert not stage.play("gm: clear c surrendered").view.over
    assert stage.play("a: surrender").view.winner == "mercs"
    assert stage.play("c: surrender").view.winner is None
    assert stage.play("gm: engage a").view.active == ["a"]


def test_a_prisoner_stays_one_and_has_no_part_in_the_next_verdict(rules):
    stage = three_in(rules).play("b: surrender", "gm: end-combat", "gm: start-combat")
    assert stage.view.combatants["b"].statuses == ["surrendered"]
    assert sorted(who_acts_until_round_2(stage)) == ["a", "c"]
    assert "no other side" in stage.play("gm: damage c 500").view.fight.outcome


def test_what_is_timed_runs_out_for_one_who_takes_no_turns(rules):
    stage = three_in(rules, n=CLERK).play("gm: label n Shaken rounds=1")
    assert stage.fight.creatures["n"].labels
    who_acts_until_round_2(stage)
    assert not stage.fight.creatures["n"].labels


def test_those_on_no_side_can_be_walked_past_and_do_not_react(rules):
    stage = three_in(rules, **CORRIDOR | {"b": {"at": "B1"}})
    assert "D1" not in next(e for e in stage.view.offers["a"] if e.takes == "square").targets
    stage.play("b: surrender").campaign.play("a: move D1")
    assert (stage.at("a"), stage.view.question) == ("D1", None)


@pytest.mark.parametrize("on_a_map", [True, False])
def test_no_bot_aims_at_a_neutral(rules, on_a_map):
    stage = three_in(rules, **CORRIDOR if on_a_map else {}, n=CLERK | {"at": "C1"})
    play, tally = BotPlay(stage.fight.copy(), Random(1)), Tally()
    tally.play(play, 0)
    hurt = {each.target.id for each in play.events if isinstance(each, Attacked | Damaged)}
    assert "a" in hurt and "n" not in hurt
    assert list(tally.report(stage.fight).wins) == ["squad", "mercs"]


def test_the_gm_makes_up_a_bystander(rules):
    stage = three_in(rules, **CORRIDOR).play(
        'gm: bystander "Dock worker" D1', "gm: bystander Avina"
    )
    worker = stage.view.combatants["dock-worker"]
    assert (worker.name, worker.at, worker.aside) == ("Dock worker", "D1", "neutral")
    assert (stage.at("avina"), worker.bars[-1].now) == ("B1", 10)
    assert who_acts_until_round_2(stage) == ["a", "b", "c"]
    assert "avina" in three_in(rules).play("gm: bystander Avina").view.combatants


def test_a_bot_would_sooner_not_catch_a_neutral_in_a_blast(rules):
    armed = CORRIDOR | {"a": {"at": "A1", "powers": ["bomb"]}, "c": {"at": "L1"}}

    def worth(affects, clerk_at):
        blast = {"target": "space", "range": 10, "burst": 1, "affects": affects}
        powers = {"bomb": {"effect": blast | {"steps": [{"damage": "4d6"}]}}}
        fight = three_in(rules, **armed, n=CLERK | {"at": clerk_at}, powers=powers).fight
        me, foe = fight.creatures["a"], fight.creatures["b"]
        [(gain, _)] = weighed(fight, me, me.sheet.powers[0], [foe])
        return gain

    assert worth("creatures", "G1") <= 0 < worth("creatures", "J1") == worth("enemies", "G1")


def test_under_fog_the_players_hear_of_the_surrender_as_the_fight_ends(rules):
    stage = three_in(rules, fog=True, **CORRIDOR).play("gm: surrender mercs")
    assert as_the_party_sees(stage.fight).outcome is None
    stage.play("gm: end-combat")
    assert as_the_party_sees(stage.fight).outcome == ("surrendered", "squad")
