"""A move is logged with its true distance, and a reaction to it where that happened."""

from random import Random

import pytest
from support import fifth
from support.firefight import corridor, firefight

from omnitable.files.encounters.finding import open_encounter
from omnitable.grid import Square
from omnitable.rulesets import GAMES
from omnitable.table.play.campaign import Campaign
from omnitable.table.storage.store import Store


def outline(stage):
    """Moves by their ends, and attacks by who made them."""
    return [
        (entry.path[0], entry.path[-1]) if entry.kind == "move" else entry.who
        for entry in stage.campaign.log()
        if entry.kind in ("move", "attack")
    ]


def past_a_guard(start):
    """The only way is along row 1, and `b` at C2 reaches B1, C1 and D1."""
    return fifth.on_map(start, "C2", "A4", grid=".......\n##.####\n#######\n.......")


def test_an_opportunity_attack_comes_between_the_two_parts_of_a_move():
    stage = past_a_guard("A1").play("a: move F1", "b: react")
    assert outline(stage) == [("A1", "D1"), "b", ("D1", "F1")]
    moves = [entry.text for entry in stage.campaign.log() if entry.kind == "move"]
    assert moves == ["A moves 15 ft to D1.", "A moves 10 ft to F1."]


def test_an_attack_on_the_first_step_comes_before_the_move():
    assert outline(past_a_guard("D1").play("a: move F1", "b: react")) == ["b", ("D1", "F1")]


def test_a_move_that_nobody_reacts_to_is_one_entry():
    assert outline(past_a_guard("A1").play("a: move F1", "b: pass")) == [("A1", "F1")]


def test_readied_fire_comes_at_the_step_that_drew_it():
    stage = firefight(map=corridor(sides="########...#"), order=["b", "a", "c"])
    stage.play("b: ready", "b: end", "a: move E2", "b: pass", "b: pass", "b: react")
    assert outline(stage) == [("A2", "C2"), "b", ("C2", "E2")]


@pytest.mark.parametrize("game", GAMES)
def test_the_gms_move_is_logged_with_its_distance(game):
    encounter = open_encounter(f"{game}/demo")
    campaign = Campaign.start(Store(), encounter, Random(1))
    fight = campaign.fight
    me, taken = next(iter(fight.creatures.values())), {c.at for c in fight.creatures.values()}
    five_on = (Square(me.at.x + 5, me.at.y + dy) for dy in (0, 1, -1, 2))
    square = next(each for each in five_on if fight.board.fits(each) and each not in taken)
    campaign.play(f"gm: move {me.id} {square}")
    distance = {"supplement": "25 ft", "polyhedron": "5 spaces"}.get(game, "5 m")
    assert campaign.log()[-1].text == f"{me.name} is moved by the GM {distance} to {square}."
