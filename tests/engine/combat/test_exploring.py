"""Walking with no fight on: alone, as a party, under fog and under the GM's hold."""

import pytest
from support.games import GAMES, three_in

from omnitable.engine.errors import Refused
from omnitable.grid import Square, Tile
from omnitable.table.seats import Seat
from omnitable.table.views.campaign import campaign_view

every_game = pytest.mark.parametrize("rules", GAMES)

# A corridor, and a side room at E3 to G4 that is seen only through its mouth at F2.
CORRIDOR = """
...............
#####.#########
####...########
####...########
###############
...............
"""
HALL = "........\n" * 4
DOORS = "...#....\n...+....\n...#....\n"
FRIEND = {"team": "squad", "life": 60}


def exploring(rules="action-points", grid=CORRIDOR, a="A1", b="A6", c="B6", **more):
    a, b, c = ({"at": each} if isinstance(each, str) else each for each in (a, b, c))
    return three_in(rules, start="exploring", map={"grid": grid}, a=a, b=b, c=c, **more)


def fogged(rules="action-points", **more):
    return exploring(rules, **more).play("gm: fog on")


def seat_of(stage, *ids):
    return Seat(stage.campaign.record.id, "Sam", ids, "seat")


def charted(stage, square):
    return stage.fight.known.chart[Square.parse(square)] is not Tile.UNSEEN


@every_game
def test_a_walk_and_a_door_cost_nothing(rules):
    stage = exploring(rules, DOORS, b="H1", c="H3")
    before = stage["a"].copy()
    stage.play("a: move C2", "a: door D2", "a: move G2", "a: move C2", "a: door D2")
    assert (stage.at("a"), stage["a"]) == ("C2", before)
    stage.refuses("a: move G2", "no way through").refuses("b: door D2", "out of")


@every_game
def test_one_who_is_prone_gets_up_to_walk(rules):
    stage = exploring(rules).play("gm: status a prone", "a: move C1")
    assert stage.at("a") == "C1"
    assert "prone" not in stage.statuses("a")


@every_game
@pytest.mark.parametrize(
    ("status", "because"),
    [({"forbids": ["move"]}, "is stuck"), ({"modify": [{"what": "speed", "by": -99}]}, "no speed")],
)
def test_a_status_keeps_one_from_walking(rules, status, because):
    stage = exploring(rules, statuses={"stuck": {"name": "Stuck", **status}})
    stage.play("gm: status a stuck").refuses("a: move C1", because)
    stage.play("gm: clear a stuck", "a: move C1")


@every_game
def test_the_fallen_do_not_walk_and_do_not_bar_the_way(rules):
    stage = exploring(rules, b="C1").refuses("a: move D1", "no way through")
    stage.play("gm: damage b 500", "a: move D1").refuses("b: move A1", "is down")


def test_one_who_is_grappled_stays_where_it_is():
    stage = exploring("polyhedron").play("gm: status a grappled").refuses("a: move C1", "grappled")
    assert stage.offer("a", "Move").closed == "A is grappled, and cannot move."


def test_one_who_has_fled_does_not_walk():
    stage = three_in("ute").play("a: flee", "gm: end-combat")
    stage.refuses("a: move 3", "has fled")


def test_a_large_creature_needs_room_all_the_way():
    stage = exploring(grid="..#..\n.....\n..#..\n", a={"at": "A1", "size": 2}, b="E3", c="D3")
    stage.refuses("a: move D1", "no way through").play("a: move A2")


@every_game
def test_by_description_a_walk_is_any_distance(rules):
    stage = three_in(rules, start="exploring").play("a: move 40")
    assert stage.log[-1] == f"A walks {stage.fight.rules.length(40)}."


def test_a_move_to_a_shut_door_leads_up_to_it():
    stage = exploring(grid=DOORS, a="A2", b="H1", c="H3").play("a: move D2", "a: door D2")
    assert stage.at("a")[0] == "C"


@every_game
def test_the_offers_list_the_doors_in_reach_and_no_squares(rules):
    stage = exploring(rules, DOORS, a="C2", b="H1", c="H3")
    move = stage.offer("a", "Move")
    assert (move.anywhere, move.targets, move.closed) == (True, [], None)
    assert stage.offer("a", "Door").targets == ["D2"]
    assert "Door" not in [offer.label for offer in stage.view.offers["b"]]


def test_ground_seen_on_the_way_stays_explored():
    assert not charted(fogged().play("gm: move a O1"), "F4")
    assert charted(fogged().play("a: move O1"), "F4")


@every_game
def test_a_walk_stops_where_an_enemy_comes_into_view(rules):
    stage = fogged(rules, b="F4").play("a: move O1")
    board, lurker = stage.fight.board, Square.parse("F4")
    first = next(x for x in range(15) if board.in_sight(Square(x, 0), lurker))
    assert 0 < first <= 5
    assert stage.fight.creatures["a"].at == Square(first, 0)
    assert stage.campaign.log(secrets=False)[-1].text == "A sees B, and stops."
    assert stage.play("a: move O1").at("a") == "O1"  # now that it knows, it may go on


@pytest.mark.parametrize(
    "line", ["gm: damage b 500", "gm: surrender b", "gm: hide b", "gm: fog off"]
)
def test_only_an_enemy_on_its_feet_and_newly_seen_stops_a_walk(line):
    assert fogged(b="F4").play(line, "a: move O1").at("a") == "O1"


def test_a_player_plans_on_the_map_as_the_party_last_saw_it():
    stage = fogged(grid="...+...\n.######\n.######\n.#.....\n", a="C1", b="C4", c="D4")
    stage.play("a: door D1", "a: move A4", "gm: door D1")
    stage.campaign.play("a: move G1", seat=seat_of(stage, "a"))
    assert (stage.at("a"), stage.log[-1]) == ("C1", "A finds the way shut.")
    for square in ("G4", "G3"):  # floor and wall alike
        with pytest.raises(Refused, match=f"^{square} has not been explored"):
            stage.campaign.play(f"a: move {square}", seat=seat_of(stage, "a"))


def test_an_enemy_who_bars_the_way_out_of_sight_is_met_on_the_way():
    stage = fogged(grid="......\n#####.\n#####.\n#####.\n......\n", b="F4", c="A5")
    assert stage.play("a: move E5").log[-1] == "A sees B, and stops."


@pytest.mark.parametrize("line", ["a: move O1", "gm: move-party O1"])
def test_a_walk_runs_into_one_who_is_hidden(line):
    stage = exploring(b={"at": "E1", "hidden": True}).play(line)
    assert (stage.at("a"), stage.log[-1]) == ("D1", "A finds B in the way.")
    assert not stage.fight.creatures["b"].hidden


@every_game
def test_the_party_moves_as_one_step(rules):
    stage = exploring(rules, HALL, b="A4", c="B4", d=FRIEND | {"at": "B1"}, e=FRIEND | {"at": "A2"})
    stage.play("gm: move-party G2")
    assert stage.at("d") == "G2"  # the nearest
    assert len({stage.at("a"), stage.at("e")} & {"F1", "F2", "F3"}) == 2
    stage.play("gm: undo")
    assert [stage.at(id) for id in "ade"] == ["A1", "B1", "A2"]


def test_the_whole_party_stops_when_one_sees_an_enemy():
    stage = fogged(b="F4", d=FRIEND | {"at": "B1"}, e=FRIEND | {"at": "C1"})
    lead = stage.play("e: move O1").fight.creatures["e"].at.x
    stage.play("gm: undo", "gm: move-party O1")
    a, d, e = (stage.fight.creatures[id].at.x for id in "ade")
    assert lead - 3 <= a < d < e == lead
    assert stage.log[-1] == "E sees B, and stops."


def test_those_who_cannot_follow_are_left_and_named():
    stage = exploring(grid=DOORS, b="H1", c="H3", d=FRIEND | {"at": "F2"})
    stage.play("gm: move-party C3")
    assert (stage.at("a"), stage.at("d"), stage.log[-1]) == ("C3", "F2", "D cannot follow.")
    stage.refuses("gm: move-party C3", "already at C3").refuses("gm: move-party D1", "no room")
    stage.play("gm: start-combat").refuses("gm: move-party A1", "A fight is on")


@every_game
def test_a_hold_binds_the_players_and_not_the_gm(rules):
    stage = exploring(rules, DOORS, a="C2", b="H1", c="H3").play("gm: hold on")
    seat = seat_of(stage, "a")
    for line in ("a: move A1", "a: door D2"):
        with pytest.raises(Refused, match="holding all movement"):
            stage.campaign.play(line, seat=seat)
    view = campaign_view(stage.campaign, seat)
    assert view.held
    assert [each.closed for each in view.offers["a"][:2]] == ["The GM is holding all movement."] * 2
    stage.refuses("gm: hold on", "already held").play("a: move B2", "gm: hold off")
    stage.campaign.play("a: move A1", seat=seat)
    assert stage.at("a") == "A1"


def test_a_fight_releases_the_hold():
    assert not exploring().play("gm: hold on", "gm: start-combat", "gm: end-combat").view.held


@every_game
def test_one_who_walks_through_the_partys_sight_is_seen_in_passing(rules):
    stage = fogged(rules, a="F4", b="A1")
    stage.play("b: move O1")
    told = stage.campaign.log(secrets=False)[-1]
    assert told.text == f"B passes by, and is last seen at {told.path[-1]}."
    assert "F1" in told.path and set(told.path) <= {"E1", "F1", "G1"}
    assert stage.fight.known.met == ("b",)
    assert stage.play("b: move L1").campaign.log(secrets=False)[-1] == told


def test_one_who_is_hidden_walks_past_unseen():
    stage = fogged(a="F4", b={"at": "A1", "hidden": True})
    before = stage.campaign.log(secrets=False)
    assert stage.play("b: move O1").campaign.log(secrets=False) == before
