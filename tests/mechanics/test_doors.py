"""Doors among free walls, in every game."""

from random import Random

import pytest
from support.firefight import corridor, firefight
from support.stage import Stage

from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.files.encounters.finding import bundled_encounter
from omnitable.files.encounters.missions import set_up
from omnitable.rulesets import GAMES
from omnitable.table.play.campaign import Campaign
from omnitable.table.storage.store import Store

TWO_ROOMS = {
    "grid": ["." * 8] * 4,
    "walls": [[4.1, 0, 4.1, 1], [4.1, 2, 4.1, 4]],
    "doors": [[4.1, 1, 4.1, 2]],
}


def two_rooms(game, a="D2"):
    """One from each side of the demo, with the door between them."""
    everyone = list(bundled_encounter(game, "demo")["combatants"].values())
    ours = everyone[0]
    theirs = next(each for each in everyone if each["team"] != ours["team"])
    combatants = {"a": ours | {"at": a, "team": "a"}, "b": theirs | {"at": "H2", "team": "b"}}
    return {"rules": game, "map": TWO_ROOMS, "order": ["a", "b"], "combatants": combatants}


@pytest.mark.parametrize("game", GAMES)
def test_a_door_opens_from_beside_it_and_lets_a_creature_through(game):
    Stage(two_rooms(game, "B2")).refuses("a: door D2", "reach").refuses("a: door A1", "no door")
    stage = Stage(two_rooms(game)).refuses("a: move E2", "no way through")
    assert stage.offer("a", "Door").targets == ["D2", "E2"]
    assert not stage.offer("a", "Door").closed
    stage.play(*["a: declare 2"] * (game == "legends"), "a: door E2", "a: move E2")
    assert stage.view.map.plan.open_doors == TWO_ROOMS["doors"]
    assert any("opens the door at E2" in line for line in stage.log)
    stage.play("gm: door D2")
    assert stage.view.map.plan.doors == TWO_ROOMS["doors"]
    assert stage.log[-1] == "The door at D2 shuts."


@pytest.mark.parametrize("game", GAMES)
def test_bots_open_a_door_to_find_each_other(game):
    play = start_bot_fight(set_up(two_rooms(game, "A4")), "1")
    verbs = [command.verb.name for command in play_out(play)]
    assert verbs.count("door") == 1
    assert play.fight.outcome.winner


def test_a_door_cannot_be_shut_on_someone():
    stage = firefight(map=corridor() | {"open_doors": [[0, 1, 1, 2]]})
    stage.refuses("gm: door A2", "Someone is in the doorway")


def test_a_door_stops_shots_and_blind_fire_until_it_is_opened():
    stage = firefight(map=corridor(sides="1" + "." * 11) | {"doors": [[4, 0, 4, 3]]})
    stage.refuses("a: attack b", "cannot see").play("a: blind H2")
    assert "attack" not in [entry.kind for entry in stage.view.log]
    stage.play("gm: door D2", "a: attack b dice=9,3,4")
    assert stage["b"]["vitals"] == 53


def test_a_free_wall_is_something_to_peek_round():
    firefight().refuses("a: peek", "not against any cover")
    firefight(map=corridor() | {"walls": [[1, 0, 1, 1.5]]}).play("a: peek")


def test_a_saved_campaign_keeps_its_walls_doors_and_picture():
    picture = {"id": "0" * 64, "left": -0.25, "width": 8.5, "height": 4}
    document = two_rooms("ute") | {"map": TWO_ROOMS | {"picture": picture}}
    campaign = Campaign.start(store := Store(), set_up(document), Random(1))
    campaign.play("gm: door D2")
    board = Campaign(store, campaign.record, Random(1)).fight.board
    assert board.barriers.walls == ((410, 0, 410, 100), (410, 200, 410, 400))
    assert board.barriers.open_doors == ((410, 100, 410, 200),)
    assert board.picture == ("0" * 64, -0.25, 0, 8.5, 4)


@pytest.mark.parametrize("game", GAMES)
def test_bots_search_the_rooms_that_they_can_reach(game):
    """A wall parts the middle of the map, its edges are outside, and the door is off the grid."""
    walls = [[1, 1, 9, 1, 9, 9, 1, 9, 1, 1], [5, 1, 5, 1.5], [5, 2.5, 5, 9]]
    document = two_rooms(game, "B5")
    document["map"] = {"grid": ["." * 10] * 10, "walls": walls, "doors": [[5, 1.5, 5, 2.5]]}
    document["combatants"]["b"]["at"] = "H5"
    play = start_bot_fight(set_up(document), "1")
    rounds = [play.fight.round for command in play_out(play) if command.verb.name == "door"]
    assert rounds[0] <= 4
    assert play.fight.outcome.winner
