"""Reinforcements, in every game. `a` of the squad acts first, then the mercs `b` and `c`."""

from random import Random

import pytest
from support.games import GAMES, encounter_in, three_in

from omnitable.engine.errors import Unusable
from omnitable.engine.state.order import rest_of_round
from omnitable.files.encounters.beginning import begin
from omnitable.files.encounters.missions import set_up
from omnitable.table.characters.next_fight import with_party

every_game = pytest.mark.parametrize("game", GAMES)
LATE = {"team": "mercs", "life": 60, "weapons": ["gun"], "arrives": 2}
ROUND = ("a: end", "b: end", "c: end")
BOTH_DOWN = "gm: damage b,c 900"


def on_a_map(game, grid="......\n......\n......", **late):
    placed = {"a": {"at": "A1"}, "b": {"at": "F1"}, "c": {"at": "F3"}}
    return three_in(game, map={"grid": grid}, **placed, **late)


def rest_of_the_round(stage):
    """Ends turns until the round is over, and gives whose they were."""
    round, acted = stage.fight.round, []
    while stage.fight.round == round:
        acted.append(stage.view.active[0])
        stage.play(f"{acted[-1]}: end")
    return acted


@every_game
def test_one_is_absent_until_its_round_and_then_everyone_has_one_turn(game):
    stage = three_in(game, d=LATE)
    stage.refuses("a: attack d", "no creature").refuses("gm: damage d 1", "no creature")
    assert "d" not in stage.play(*ROUND[:2]).view.combatants
    assert sorted(rest_of_the_round(stage.play("c: end"))) == ["a", "b", "c", "d"]
    assert stage.log.count("Arriving: D.") == 1


@every_game
def test_undo_sends_a_wave_back_unhurt(game):
    stage = three_in(game, d=LATE).play(*ROUND, "gm: damage d 9", "gm: undo", "gm: undo")
    assert "d" not in stage.view.combatants
    assert stage.play("c: end")["d"][GAMES[game]["words"]["life"]] == 60


@pytest.mark.parametrize("seed", range(3))
@every_game
def test_one_who_is_called_acts_in_this_round_wherever_initiative_puts_it(game, seed):
    stage = three_in(game, seed=seed, order=None, d=LATE | {"arrives": "called", "team": "geth"})
    stage.play(f"{stage.view.active[0]}: end")
    active, to_come = stage.view.active, rest_of_round(stage.fight)
    stage.play("gm: arrive geth")
    assert stage.view.active == active
    assert {*rest_of_round(stage.fight)} - {*to_come} <= {"d", "geth"}
    acted = rest_of_the_round(stage)
    assert "d" in acted
    assert len(acted) == len({*acted}) == 3
    assert sorted(rest_of_the_round(stage)) == ["a", "b", "c", "d"]


@every_game
def test_those_of_round_one_come_as_the_fight_starts(game):
    stage = three_in(game, start="exploring", d=LATE | {"arrives": 1})
    assert "d" not in stage.view.combatants
    assert rest_of_the_round(stage.play("gm: start-combat")) == ["a", "b", "c", "d"]


@every_game
def test_a_fight_can_start_against_nobody_but_a_wave(game):
    stage = three_in(game, start="exploring", b={"arrives": 2}, c={"arrives": 2})
    assert not stage.play("gm: start-combat").view.over
    assert sorted(rest_of_the_round(stage.play("a: end"))) == ["a", "b", "c"]


@every_game
def test_the_fight_is_not_won_while_a_wave_is_due(game):
    stage = three_in(game, d=LATE | {"arrives": 3}).play(BOTH_DOWN)
    assert (stage.view.over, stage.view.gm.seems_won) == (False, True)
    stage.play("a: end", "a: end")
    assert (stage.fight.round, stage.fight.known.outcome) == (3, None)
    assert stage.play("gm: damage d 900").view.winner == "squad"


@every_game
def test_one_who_waits_to_be_called_holds_up_no_victory_and_starts_the_fight_again(game):
    stage = three_in(game, d=LATE | {"arrives": "called"}).play(BOTH_DOWN)
    assert stage.view.winner == "squad"
    assert not stage.play("gm: arrive d").view.over
    stage.refuses("gm: arrive d", "here already").refuses("gm: arrive zed", "waiting to arrive")


def test_a_fallen_party_loses_at_once_unless_help_is_due():
    assert three_in("ute", d=LATE).play("gm: damage a 900").view.winner == "mercs"
    stage = three_in("ute", d=LATE | {"team": "squad"}).play("gm: damage a 900")
    assert stage.play("b: end", "c: end").view.active == ["d"]


@every_game
def test_a_wave_whose_fight_is_ended_waits_to_be_called(game):
    stage = three_in(game, d=LATE).play("gm: end-combat", "gm: start-combat")
    rest_of_the_round(stage)
    assert [(each.round, each.members[0].id) for each in stage.view.gm.waves] == [(None, "d")]
    stage.play("gm: end-combat", "gm: arrive mercs")
    assert (stage.view.phase, "d" in stage.view.combatants) == ("exploring", True)


def test_no_wave_comes_once_the_goal_is_met():
    stage = three_in("polyhedron", d=LATE, goal={"rounds": 1}).play(*ROUND)
    assert (stage.view.winner, "d" in stage.view.combatants) == ("squad", False)


@every_game
def test_those_whose_square_is_taken_come_in_beside_it(game):
    stage = on_a_map(game, "......\n######\n......", d=LATE | {"at": "A1"}, e=LATE | {"at": "A1"})
    assert (stage.play(*ROUND).at("d"), stage.at("e")) == ("B1", "C1")


def test_one_comes_in_beside_a_square_that_has_been_walled_up():
    stage = on_a_map("ute", "......\n######\n......", d=LATE | {"at": "E1"})
    assert stage.play("gm: paint E1 wall", *ROUND).at("d") == "D1"


def test_with_no_room_the_round_still_starts_and_the_gm_is_told():
    stage = on_a_map("ute", ".#....\n##....\n......", d=LATE | {"at": "A1"}).play(*ROUND)
    assert (stage.fight.round, stage.view.gm.waves[0].round) == (2, None)
    assert "D cannot arrive, and waits to be called. There is no room for D near A1." in stage.log


def test_they_come_with_their_statuses_and_may_be_neutral_or_hidden():
    doctor = {"neutral": True, "arrives": 2}
    stage = three_in("polyhedron", d=LATE | {"statuses": ["prone"], "hidden": True}, e=doctor)
    stage.play(*ROUND)
    assert (stage.statuses("d"), stage.view.combatants["d"].hidden) == ({"prone"}, True)
    assert (stage.view.combatants["e"].aside, "e" in stage.view.order) == ("neutral", False)


def test_namesakes_are_numbered_as_they_come():
    late = LATE | {"name": "Merc"}
    husk = LATE | {"name": "Husk"}
    stage = three_in("ute", b={"name": "Merc"}, d=late | {"arrives": 3}, e=late, f=husk, g=husk)
    everyone = stage.play(*ROUND).view.combatants
    assert [everyone[id].name for id in "befg"] == ["Merc", "Merc 2", "Husk 1", "Husk 2"]


def test_the_goal_and_the_note_follow_one_whose_id_was_taken_meanwhile():
    stage = three_in("ute", d=LATE | {"note": "The boss."}, goal={"defeat": ["d"]})
    assert not stage.play("gm: stand-in D", "gm: damage d 900").view.over
    assert stage.view.gm.notes.creatures == {}
    assert stage.play("gm: arrive d").view.gm.notes.creatures == {"d-2": "The boss."}
    assert stage.play("gm: damage d-2 900").fight.outcome == ("defeated", "squad")


def test_triggers_follow_one_whose_id_was_taken_meanwhile():
    triggers = [
        {"when": {"round": 2}, "do": ["gm: arrive d", "gm: damage c,d 7", "gm: narrate d"]},
        {"when": {"down": "d"}, "do": ["gm: victory squad"]},
    ]
    stage = three_in("polyhedron", d=LATE | {"arrives": "called"}, triggers=triggers)
    assert not stage.play("gm: stand-in D", "gm: damage d 900", *ROUND).view.over
    assert (stage["c"]["hp"], stage["d-2"]["hp"], "d" in stage.log) == (53, 53, True)
    assert stage.play("gm: damage d-2 900").view.winner == "squad"


def test_a_party_that_goes_on_to_an_encounter_meets_its_wave():
    encounter = {"combatants": {"a": LATE | {"team": "squad", "arrives": None}, "d": LATE}}
    setup = set_up(encounter_in("ute", encounter))
    fight, _ = begin(with_party(setup, three_in("ute").fight), Random(1))
    assert ([each.creature.id for each in fight.late], fight.outcome) == (["d"], None)


@pytest.mark.parametrize("arrives", [0, 101, "soon", True, 2.5])
def test_a_round_that_makes_no_sense_fails_the_load(arrives):
    with pytest.raises(Unusable, match=r"combatants\.d\.arrives.*1 to 100, or \"called\""):
        three_in("ute", d=LATE | {"arrives": arrives})


def test_one_needs_ground_to_come_in_on():
    with pytest.raises(Unusable, match=r"combatants\.d\.at: There is no room"):
        on_a_map("ute", ".#....\n......\n......", d=LATE | {"at": "B1"})


def test_a_triggers_line_for_a_late_arrival_spares_whoever_has_taken_its_id():
    lines = ["gm: damage d 7", "gm: damage $who 2", "gm: damage mercs 1", "gm: arrive d"]
    trigger = {"when": {"down": "c"}, "do": [*lines, "gm: blast d 5"]}
    stage = three_in("polyhedron", d=LATE | {"arrives": "called"}, triggers=[trigger])
    stage.play("gm: stand-in D health=30", "gm: trigger trigger-1 fire d")
    assert (stage["d"]["hp"], stage["d-2"]["hp"]) == (30 - 2 - 1, 60 - 5)
    assert "A trigger’s line is skipped: “gm: damage d 7”. D has not arrived." in stage.log
