"""Breaking points, flight and rallying, in every game."""

from random import Random

import pytest
from support.games import GAMES, three_in

from omnitable.analysis.bots import suggestion
from omnitable.engine.commands.command import carry_out
from omnitable.engine.commands.random_play import random_command
from omnitable.engine.errors import Unusable
from omnitable.engine.play import SeededPlay
from omnitable.table.secrecy.player_view import as_the_party_sees

pytestmark = pytest.mark.parametrize("rules", GAMES)

YARD = "\n".join(["#" * 24, *["#" + "." * 22 + "#"] * 2, "#" + "." * 22 + "+", "#" * 24])
CELL = YARD.replace("+", "#")
HALF = {"health": 50}


def on(grid, shape="square", **b):
    places = {"a": {"at": "B2"}, "b": {"at": "F3"} | b, "c": {"at": "H2"}}
    return {"map": {"grid": grid, "shape": shape}, **places}


def leave_with(stage, who, health):
    """Out of 100."""
    bar = stage.fight.rules.bars[-1].key
    return stage.play(f"gm: set {who} {bar}.max 100", f"gm: set {who} {bar} {health}")


def statuses(stage, who):
    return stage.view.combatants[who].statuses


def let_run(stage, who, rounds=8):
    """The bot plays it, and the others pass. Gives its lines."""
    lines = []
    while stage.view.round <= rounds and not stage.fight.creatures[who].aside:
        me = stage.fight.rules.active(stage.fight)[0]
        lines += [str(suggestion(stage.fight, me))] * (me.id == who)
        stage.play(lines[-1] if me.id == who else f"{me.id}: end")
    return lines


def test_a_creature_breaks_at_its_share_of_health_and_not_above(rules):
    stage = leave_with(three_in(rules, b={"morale": HALF | {"then": "surrender"}}), "b", 51)
    assert "surrendered" not in statuses(stage, "b")
    assert "surrendered" in statuses(leave_with(stage, "b", 50), "b")
    assert not stage.view.over


def test_one_undo_takes_back_the_wound_and_the_flight(rules):
    stage = leave_with(three_in(rules, b={"morale": HALF}), "b", 50).play("gm: undo")
    assert (stage.fight.fleeing, len(stage.fight.breaking_points)) == ({}, 1)


def test_a_team_breaks_at_its_share_and_the_fight_is_won(rules):
    stage = three_in(rules).play("gm: team-morale mercs down=51 then=surrender", "gm: damage b 500")
    assert not stage.view.over
    stage.play("gm: team-morale mercs down=50 then=surrender")
    assert stage.fight.outcome == ("surrendered", "squad")


def test_a_team_breaks_when_its_leader_falls_and_for_nobody_else(rules):
    morale = {"mercs": {"leader": "c"}}
    assert not three_in(rules, morale=morale).play("gm: damage b 500").fight.fleeing
    stage = three_in(rules, morale=morale).play("gm: damage c 500")
    assert (stage.view.gm.fleeing, stage.view.over) == (["b"], False)
    assert stage.play("gm: get-away mercs").fight.outcome == ("fled", "squad")
    assert stage.fight.known.outcome == ("fled", "squad")


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_the_bot_runs_for_the_door_opens_it_and_gets_away(rules, shape):
    stage = three_in(rules, **on(YARD, shape)).play("gm: rout b", "gm: status b prone")
    stage.play("a: end").refuses("b: get-away", "prone" if rules == "legends" else "get up first")
    lines = let_run(stage, "b")
    assert ("b: door X4" in lines, lines[-1]) == (True, "b: get-away")
    assert (statuses(stage, "b")[0], stage.view.combatants["b"].at) == ("fled", None)
    assert stage.play("gm: engage b").view.combatants["b"].at == "X4"


def test_with_no_map_it_moves_away_and_is_gone_in_one_turn(rules):
    stage = three_in(rules).play("gm: rout b")
    lines = let_run(stage, "b", rounds=1)
    assert ("away=a" in lines[0], lines[-1]) == (True, "b: get-away")
    assert stage.view.active == ["c"]
    stage.play("c: end").refuses("a: attack b", "has fled").refuses("b: surrender", "has fled")


def test_nobody_gets_away_from_the_middle_or_from_beside_an_enemy(rules):
    stage = three_in(rules, **on("\n".join(["." * 9] * 5))).play("a: end")
    stage.refuses("b: get-away", "not fleeing").play("gm: rout b")
    stage.refuses("b: get-away", "must reach").play("gm: move b A2")
    stage.refuses("b: get-away", "get clear of").play("gm: move b A4", "b: get-away")


def test_with_no_way_out_it_surrenders(rules):
    assert "surrendered" in statuses(three_in(rules, **on(CELL)).play("gm: rout b"), "b")
    stage = three_in(rules, **on(YARD)).play("gm: rout b", "gm: lock X4")
    assert let_run(stage, "b") == ["b: surrender"]


def test_one_who_has_run_for_ten_rounds_gives_up(rules):
    stage = three_in(rules, **on(YARD)).play("gm: rout b", "a: end")
    stage.fight.round = 12
    assert str(suggestion(stage.fight, stage.fight.creatures["b"])) == "b: surrender"


def test_one_who_is_rallied_does_not_break_again(rules):
    stage = leave_with(three_in(rules, b={"morale": HALF}), "b", 40)
    assert statuses(stage, "b")[0] == "fleeing"
    assert "fleeing" not in statuses(leave_with(stage.play("gm: engage b"), "b", 30), "b")


def test_a_breaking_point_can_be_taken_away(rules):
    stage = three_in(rules, b={"morale": HALF}).play("gm: morale b off")
    stage.refuses("gm: morale b off", "has no").refuses("gm: morale b health=100", "1 to 99")
    assert not leave_with(stage, "b", 10).fight.fleeing


def test_a_surrender_is_a_defeat_and_a_flight_is_not(rules):
    stage = three_in(rules, goal={"defeat": ["b"]}).play("gm: rout b", "gm: get-away b")
    assert not stage.view.over
    stage.play("gm: clear b fled", "gm: team-morale mercs leader=c then=surrender")
    assert stage.play("gm: damage c 500").fight.outcome == ("defeated", "squad")


def test_the_end_of_the_fight_lets_enemies_get_away_and_brings_the_party_back(rules):
    stage = three_in(rules, **on(YARD)).play("gm: rout mercs", "gm: end-combat")
    assert (stage.fight.outcome, statuses(stage, "c")) == (("fled", "squad"), ["fled"])
    stage = three_in(rules, **on(YARD)).play("gm: rout a", "gm: get-away a", "gm: end-combat")
    assert (statuses(stage, "a"), stage.view.combatants["a"].at) == ([], "B2")


def test_a_third_sides_flight_is_not_how_the_party_lost(rules):
    stage = three_in(rules, c={"team": "geth"}).play("gm: rout c", "gm: get-away c")
    assert stage.play("gm: damage a 900").fight.outcome == ("standing", "mercs")


def test_the_party_knows_of_no_breaking_point_and_of_no_hidden_runner(rules):
    stage = three_in(rules, b={"morale": HALF}).play("gm: hide c", "gm: rout c")
    seen = as_the_party_sees(stage.fight)
    assert (seen.breaking_points, seen.fleeing) == ((), {})
    assert "fled" in statuses(stage.play("a: end", "b: end"), "c")  # it slips away in its turn


def test_one_who_is_taken_out_leaves_no_breaking_point_behind(rules):
    stage = three_in(rules, b={"morale": HALF}, morale={"mercs": {"leader": "b"}})
    assert stage.play("gm: remove b").fight.breaking_points == ()


@pytest.mark.parametrize(
    ("morale", "problem"),
    [
        ({"merks": {"down": 50}}, 'no team "merks"'),
        ({"mercs": {"leader": "z"}}, 'morale.mercs.leader: There is no combatant "z"'),
        ({"mercs": {"then": "flee"}}, "Give a percentage"),
    ],
)
def test_a_file_is_told_what_is_wrong(rules, morale, problem):
    with pytest.raises(Unusable, match=problem):
        three_in(rules, morale=morale)


def test_no_command_reaches_one_who_has_fled(rules):
    fight = three_in(rules, **on(YARD)).play("gm: rout b", "gm: get-away b").fight
    before, rng = fight.creatures["b"].values.copy(), Random(1)
    for _ in range(40):
        carry_out(SeededPlay(fight, rng), random_command(fight, rng))
    assert fight.creatures["b"].values == before
