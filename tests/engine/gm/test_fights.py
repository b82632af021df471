"""Starting a fight, in every game."""

from random import Random

import pytest
from support.games import GAMES, three_in

from omnitable.engine.errors import Refused
from omnitable.engine.play import SeededPlay
from omnitable.engine.ruleset import Ruleset
from omnitable.rulesets import ruleset
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import as_the_party_sees
from omnitable.table.storage.store import Store

every_game = pytest.mark.parametrize("rules", GAMES)


def exploring(rules, **changes):
    return three_in(rules, start="exploring", **changes)


@pytest.mark.parametrize("rules", ["action-points", "legends", "ute"])
def test_the_surprised_do_not_go_first_whatever_the_order(rules):
    stage = exploring(rules).play("gm: start-combat surprised=squad")
    assert stage.view.active[0] == "b"
    stage.play("b: end", "c: end")
    assert stage.view.round == (2 if rules == "action-points" else 1)


@pytest.mark.parametrize("rules", ["polyhedron", "supplement"])
def test_the_surprised_can_do_nothing_in_their_first_turn(rules):
    stage = exploring(rules).play("gm: start-combat surprised=squad")
    stage.refuses("a: attack b", "surprised").play("a: end")
    assert not stage.statuses("a") | stage.statuses("b")


def test_an_ambush_needs_no_coin():
    stage = exploring("ute", order=None).refuses("gm: start-combat surprised=squad dice=1", "")
    assert stage.play("gm: start-combat surprised=squad").view.order == ["mercs", "squad"]


def test_nobody_rolls_for_those_who_are_left_out():
    stage = exploring("supplement", order=None).play("gm: start-combat without=b dice=3,17")
    assert stage.view.order == ["c", "a"]


@every_game
def test_the_left_out_do_not_hold_up_victory_and_are_ordinary_afterwards(rules):
    stage = exploring(rules).play("gm: start-combat without=c", "a: end", "b: end")
    assert (stage.view.round, stage.view.combatants["c"].aside) == (2, "left-out")
    assert stage.play("gm: damage b 500").view.winner == "squad"
    assert stage.play("gm: end-combat").view.combatants["c"].aside is None


@every_game
@pytest.mark.parametrize("line", ["gm: engage c", "gm: damage c 1", "a: attack c", "gm: spring c"])
def test_the_left_out_join_in(rules, line):
    stage = exploring(rules).play("gm: start-combat without=c", line)
    assert stage.view.combatants["c"].aside is None
    assert any("c" in turn.members for turn in stage.view.turns)


@every_game
def test_players_learn_nothing_of_one_who_is_left_out_unseen(rules):
    stage = exploring(rules, c={"hidden": True, "name": "Lurker"})
    stage.play("gm: start-combat surprised=mercs without=c", "gm: engage c", "gm: surrender c")
    seat = Seat(stage.campaign.record.id, "Ana", ("a",))
    told = " ".join(each.text for each in stage.campaign.log_of(seat, None))
    assert "Taken by surprise: Mercs." in told and "Lurker" not in told
    assert "c" not in as_the_party_sees(stage.fight).creatures


@every_game
def test_a_fight_needs_someone_to_fight(rules):
    stage = exploring(rules).refuses("gm: start-combat without=squad,mercs", "Nobody here")
    stage.refuses("gm: start-combat surprised=mercs without=mercs", "Nobody of Mercs")
    stage.refuses("gm: start-combat surprised=geth", 'no team "geth"')
    stage.play("gm: damage mercs 500", "gm: remove b", "gm: remove c")
    stage.refuses("gm: start-combat", "nobody here to fight")


@every_game
def test_unseen_attackers_get_to_use_their_surprise(rules):
    stage = exploring(rules, b={"hidden": True}, c={"hidden": True}, order=None)
    stage.play("gm: start-combat surprised=squad")
    if stage.view.active == ["a"]:
        stage.play("a: end")
    assert stage.view.round == 1 and stage.view.active[0] in "bc"
    assert list(as_the_party_sees(stage.fight).creatures) == ["a"]


def test_with_no_rule_for_surprise_the_surprised_go_last():
    fight = exploring("ute").fight.copy()
    Ruleset.start_by_surprise(fight.rules, SeededPlay(fight, Random(1)), (), fight.team("squad"))
    assert fight.order == ("mercs", "squad")


def test_the_gm_is_told_who_is_far_off_or_unseen():
    stage = exploring(
        "action-points",
        map={"grid": "." * 30 + "\n" + ".#" + "." * 28},
        **{id: {"at": at} for id, at in (("a", "A2"), ("b", "AD1"), ("c", "C2"))},
        d={"team": "mercs", "at": "A1", "life": 5},
        n={"neutral": True, "at": "B1"},
    )
    found = [(each.id, each.remote) for each in stage.view.gm.opponents]
    assert found == [("d", False), ("c", True), ("b", True)]
    assert stage.view.gm.opponents[1].where == "2 m, out of sight"


def test_initiative_can_be_rolled_by_hand():
    stage = exploring("supplement", order=None)
    stage.campaign.amend(by_hand=True)
    for line in ("gm: start-combat surprised=mercs without=c", "a: dice 3", "b: dice 17"):
        stage.campaign.play(line)
    assert (stage.view.order, stage.statuses("b")) == (["b", "a"], {"surprised"})


def test_a_campaign_with_no_scene_has_nobody_to_fight():
    campaign = Campaign.start_empty(Store(), ruleset("legends"), "Ours", Random(1))
    with pytest.raises(Refused, match="Nobody here"):
        campaign.play("gm: start-combat")


@every_game
@pytest.mark.parametrize(("then", "stays_on"), [((), False), (("gm: prowl on",), True)])
def test_ambushers_prowl_only_for_the_fight_that_they_open(rules, then, stays_on):
    stage = exploring(rules, b={"hidden": True}, c={"hidden": True})
    assert not stage.play("gm: prowl off").fight.secrecy.prowling
    assert stage.play("gm: start-combat surprised=squad", *then).fight.secrecy.prowling
    assert stage.play("gm: end-combat").fight.secrecy.prowling == stays_on


@every_game
def test_a_side_that_starts_alone_wins_only_once_it_has_beaten_someone(rules):
    stage = exploring(rules).play("gm: surrender mercs", "gm: start-combat")
    assert stage.log[-1].startswith("Only one side is fighting.")
    stage.play("a: end")
    assert (stage.view.round, stage.view.over, stage.fight.known.outcome) == (2, False, None)
    stage.play("gm: engage b", "gm: damage b 500")
    assert stage.view.winner == stage.fight.known.outcome.winner == "squad"


@every_game
def test_players_are_told_of_no_victory_as_an_ambush_follows_an_earlier_fight(rules):
    stage = exploring(rules, c={"hidden": True})
    stage.play("gm: start-combat", "gm: damage b 500", "gm: end-combat", "gm: start-combat")
    assert stage.fight.known.outcome is None
    stage.play("gm: reveal c", "gm: damage c 500")
    assert stage.fight.known.outcome.winner == "squad"
