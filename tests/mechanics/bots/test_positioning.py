"""A bot's quick guesses about squares, and the moves that it does and does not make."""

import pytest
from support.stage import Stage

from omnitable.analysis.bots import suggestion
from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.files.encounters.finding import open_encounter
from omnitable.grid import Board, Square
from omnitable.mechanics.bots import positioning
from omnitable.mechanics.bots.bursts import best_burst
from omnitable.mechanics.bots.prospects import (
    HIDDEN,
    Preferences,
    cover_from,
    shot_from,
    shots_at_best,
)
from omnitable.rulesets import GAMES

# No two obstacles meet at a corner, which is the one kind of cover that a bot overlooks.
YARD = """
    .........
    ..1...#..
    ......#..
    ...3.....
    .......2.
"""
FLOOR = ["." * 12] * 5
RIFLE = Preferences(2, 4, 9, stops=(0.2, 0.4, 0.8))


def pairs(board):
    cells = (Square(x, y) for y in range(board.height) for x in range(board.width))
    floor = [*filter(board.fits, cells)]
    return [(a, b) for a in floor for b in floor if a != b]


@pytest.mark.parametrize("shape", ["square", "hex", "hex-columns"])
def test_its_guesses_at_cover_and_shots_agree_with_the_line_of_fire(shape):
    board, levels = Board.parse(YARD, shape), set()
    for square, enemy in pairs(board):
        line, guess = board.line(square, enemy), cover_from(board, (enemy, 1), 1)[square]
        levels.add(guess)
        assert guess == (line.behind if line.sight else HIDDEN)
        if line.sight:
            hope = shots_at_best(board, (enemy, 1), 1, RIFLE)[square]
            assert hope >= shot_from(board, square, 1, (enemy, 1), RIFLE)
    assert levels == {0, 1, 2, 3, HIDDEN}


def staged(game, user, enemy, grid=FLOOR, **places):
    """Those whose ids start with "a" are the squad, and the first of them acts first."""
    combatants = {
        id: {"template": user, "team": "squad", "at": at}
        if id.startswith("a")
        else {"template": enemy, "team": "mercs", "at": at}
        for id, at in places.items()
    }
    encounter = {"rules": game, "order": list(places), "map": {"grid": "\n".join(grid)}}
    return Stage(encounter | {"combatants": combatants})


def idea(stage):
    return str(suggestion(stage.fight, stage.fight.creatures["a"]))


@pytest.mark.parametrize(
    ("places", "aim", "caught"),
    [
        ({"b": "H1", "c": "L5"}, "H1", 1),
        ({"b": "H1", "c": "K5", "d": "L5"}, "K5", 2),
        ({"b": "H1", "c": "K5", "d": "L5", "a2": "K4"}, "H1", 1),
        ({"b": "H1", "a2": "H2"}, "H1", 0),
    ],
    ids=["alone", "a pair", "a pair beside a friend", "only beside a friend"],
)
def test_a_burst_goes_where_it_catches_most_enemies_and_no_friend(places, aim, caught):
    fight = staged("supplement", "reyes", "blue-suns-trooper", a="A3", **places).fight
    me, target = fight.creatures["a"], fight.creatures["b"]
    assert best_burst(fight, me, target, radius=1, longest=12) == (Square.parse(aim), caught)


@pytest.mark.parametrize("game", ["polyhedron", "supplement"])
def test_it_does_not_walk_out_of_an_enemys_reach(game):
    stage = staged(game, "blue-suns-trooper", "blue-suns-trooper", a="C3", b="D3")
    assert "move" not in idea(stage)


@pytest.mark.parametrize(("at", "helps"), [("B3", True), ("B1", False)])
def test_under_fire_it_stabilises_only_a_friend_beside_it(at, helps):
    stage = staged("polyhedron", "gorrak", "blue-suns-trooper", a="A4", a2=at, b="F4")
    stage.play("gm: set a2 hp 0", "gm: set a2 death_failures 2")
    assert (idea(stage) == "a: stabilise a2") == helps
    assert "move B2" not in idea(stage)


@pytest.mark.parametrize(("round", "ducks"), [(1, True), (4, False)])
def test_early_in_a_fight_of_legends_it_ducks_back_once_it_has_fired(round, ducks):
    grid = ["............", "..#.........", "..#.........", "..#.........", "............"]
    stage = staged("legends", "reyes", "blue-suns-trooper", grid, a="B1", b="L1")
    stage.fight.round, stage.fight.creatures["a"].values["actions"] = round, 0
    assert idea(stage) == ("a: move B2" if ducks else "a: end")


def test_it_keeps_points_for_a_shot_at_an_enemy_in_cover():
    rifle = {"kind": "assault-rifle", "damage": "2d6", "ap": 3, "magazine": 6, "reload": 4}
    armed = {"vitals": 80, "weapons": ["rifle"]}
    stage = Stage(
        {
            "rules": "action-points",
            "order": ["a", "b"],
            "map": {"grid": "..........\n......2...\n.........."},
            "weapons": {"rifle": rifle | {"name": "Rifle"}},
            "combatants": {
                "a": armed | {"team": "squad", "at": "A2", "perception": 14},
                "b": armed | {"team": "mercs", "at": "H2"},
            },
        }
    )
    while not (command := idea(stage)).startswith("a: attack b"):
        assert command != "a: end"
        stage.play(command)


@pytest.mark.parametrize(("round", "moves"), [(1, True), (4, False), (5, True)])
@pytest.mark.parametrize("game", ["polyhedron", "supplement"])
def test_later_in_a_fight_one_who_has_a_shot_weighs_a_move_every_other_round(game, round, moves):
    grid = ["............", "............", "......3.....", "............", "............"]
    stage = staged(game, "blue-suns-trooper", "blue-suns-trooper", grid, a="D3", b="H3")
    stage.fight.round = round
    assert idea(stage).startswith("a: move") == moves


@pytest.mark.parametrize("game", ["action-points", "polyhedron", "supplement"])
def test_one_who_has_no_shot_moves_in_any_round(game):
    grid = ["............", "...#........", "...#........", "...#........", "............"]
    gunner = "blue-suns-sniper" if game == "action-points" else "blue-suns-trooper"
    stage = staged(game, gunner, gunner, grid, a="C3", a2="E1", b="H3")
    stage.fight.round = 4
    assert idea(stage).startswith(("a: move", "a: dash"))


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_of_square_that_is_recalled_is_what_would_be_worked_out(game, monkeypatch):
    asked = []

    def doubted(cached):
        def choose(*question):
            asked.append(question)
            afresh = cached.__wrapped__(*question)
            assert cached(*question) == afresh
            return afresh

        return choose

    for name in ("_worth_of_staying", "_with_a_shot", "_nearer", "_safer"):
        monkeypatch.setattr(positioning, name, doubted(getattr(positioning, name)))
    for seed in "aab":
        list(play_out(start_bot_fight(open_encounter(f"{game}/demo"), seed)))
    assert len(asked) > len(set(asked)) > 0
