"""`gm: order`, and initiative that the GM sets."""

from itertools import permutations

import pytest
from support.games import GAMES, three_in

from omnitable.table.seats import Seat
from omnitable.table.views.campaign import campaign_view

ONE_AT_A_TIME = [rules for rules in GAMES if rules != "ute"]


def three_sides(rules, **changes):
    """Each is a team named as it is, so that the same lines order every game."""
    teams = {id: {"team": f"team-{id}"} for id in "abc"}
    places = {id: f"team-{id}" if rules == "ute" else id for id in "abc"}
    return three_in(rules, order=list(places.values()), **(teams | changes)), places


def rest_of_round(stage):
    round, played = stage.fight.round, ""
    while stage.fight.round == round:
        (me,) = stage.view.active
        played += me
        stage.play(f"{me}: end")
    return played


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("acted", ["", "a", "ab"])
def test_whoever_is_acting_goes_on_and_everyone_has_one_turn(rules, acted):
    acting = "abc"[len(acted)]
    for order in map("".join, permutations("abc")):
        stage, places = three_sides(rules)
        stage.play(*(f"{id}: end" for id in acted))
        before = {id: stage[id].copy() for id in "abc"}
        stage.play(f"gm: order {','.join(places[id] for id in order)}")
        assert stage.view.order == [places[id] for id in order]
        assert [turn.done for turn in stage.view.turns] == [id in acted for id in order]
        assert {id: stage[id] for id in "abc"} == before
        waiting = "".join(id for id in order if id not in acted + acting)
        assert rest_of_round(stage) == acting + waiting
        if rules != "action-points":  # which rolls for each round
            assert rest_of_round(stage) == order


@pytest.mark.parametrize("rules", GAMES)
def test_a_changed_order_is_saved_and_undone(rules):
    stage, places = three_sides(rules)
    stage.play("a: end", f"gm: order {places['c']}", "b: end", "gm: undo")
    assert stage.view.order == [places[id] for id in "cab"]
    assert rest_of_round(stage) == "bc"


@pytest.mark.parametrize("rules", GAMES)
def test_removing_whoever_is_acting_in_a_changed_order_passes_the_turn_once(rules):
    stage, places = three_sides(rules)
    stage.play(f"gm: order {places['c']}, {places['b']}", "gm: remove a")
    assert rest_of_round(stage) == "cb"


def test_a_bad_order_is_refused():
    stage = three_in("supplement")
    stage.refuses("gm: order a,b,a", "twice").refuses("gm: order a,zed", 'no creature "zed"')
    stage.refuses("gm: order ,", "who goes first")
    stage.play("gm: end-combat").refuses("gm: order b,a", "No fight is on")
    three_in("ute").refuses("gm: order b,a", 'no team "b"')


@pytest.mark.parametrize("rules", ONE_AT_A_TIME)
def test_the_order_follows_initiative(rules):
    stage = three_in(rules).play("gm: set a initiative 12", "gm: set c initiative 20")
    assert (stage.view.order, stage.view.active) == (["c", "a", "b"], ["a"])
    stage.play("gm: set b initiative 15", "gm: adjust c initiative -6")
    assert stage.view.order == ["b", "c", "a"]
    assert rest_of_round(stage) == "abc"
    if rules != "action-points":
        assert rest_of_round(stage) == "bca"


def test_the_gms_order_stands_over_rolled_scores_in_legends():
    stage = three_in("legends", order=None)
    order = stage.view.order[::-1]
    rest_of_round(stage.play(f"gm: order {','.join(order)}"))
    assert stage.view.order == order


def test_a_surprise_in_legends_does_not_take_the_turn_from_whoever_is_acting():
    stage = three_in("legends", c={"team": "squad"}).play("gm: surprise mercs", "gm: order c,a,b")
    assert rest_of_round(stage) == "acb"


def test_teams_have_no_initiative():
    three_in("ute").refuses("gm: set a initiative 5", "gm: order")


@pytest.mark.parametrize("rules", GAMES)
def test_players_do_not_hear_of_a_hidden_creatures_new_place(rules):
    stage, places = three_sides(rules, c={"team": "team-c", "hidden": True})
    seat = Seat("", "Sam", ("a",))
    before = campaign_view(stage.campaign, seat)
    stage.play(f"gm: order {places['c']}")
    assert campaign_view(stage.campaign, seat) == before
