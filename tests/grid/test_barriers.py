import pickle
from random import Random

import pytest
from grid.maps import at, draw, names, places, random_board, random_creatures, with_random_barriers
from msgspec.structs import astuple
from shapely import LineString, box

from omnitable.grid import Barriers, Board, MapError, Square
from omnitable.grid.barriers import run_from, squares_touched, touch
from omnitable.grid.blocking import MapBlockers


def field(width=6, height=5, **kinds):
    barriers = Barriers(**{kind: tuple(map(run_from, runs)) for kind, runs in kinds.items()})
    return Board(("." * width,) * height, barriers)


DOWN = [[3, 0, 3, 5]]  # between columns C and D
JAMBS, DOORWAY = [[3, 0, 3, 2], [3, 3, 3, 5]], [[3, 2, 3, 3]]


@pytest.mark.parametrize(
    ("kind", "sight", "effect"),
    [("walls", 0, 0), ("windows", 1, 0), ("doors", 0, 0), ("open_doors", 1, 1)],
)
def test_what_each_kind_stops(kind, sight, effect):
    board = field(**{kind: DOWN})
    for a, b in (("A3", "F2"), ("C3", "D3")):
        line = board.line(at(a), at(b))
        assert (line.sight, line.effect, line.pierce) == (sight, effect, True)
    assert board.can_step(at("C3"), at("D3")) == board.can_step(at("D2"), at("C3")) == effect
    assert (board.route(at("A1"), at("F1")) is not None) == effect
    assert (at("D3") in board.burst(at("C3"), 1)) == effect


def test_a_piercing_shot_passes_one_barrier_and_not_two():
    board = field(walls=[*DOWN, [4.2, 0, 4.2, 5]])
    assert not board.line(at("A3"), at("F3")).pierce
    assert names(board.ray(at("A3"), at("B3"))) == "B3 C3"
    assert names(board.ray(at("A3"), at("B3"), pierces=1)) == "B3 C3 D3"


def test_a_wall_off_the_grid_puts_a_square_on_the_side_of_its_centre():
    board = field(walls=[[3.3, 0, 3.3, 5]])  # two corners of each D square poke out to the west
    assert not board.in_sight(at("A3"), at("D3"))
    assert board.line(at("F3"), at("D3")).cover == 0
    assert board.can_step(at("D3"), at("E3"))
    assert not board.can_step(at("D3"), at("C3"))


def test_nobody_stands_where_a_wall_runs_through_them():
    assert not field(walls=[[0, 0, 5, 5]]).fits(at("C3"))
    assert [field(walls=DOWN).fits(at(name), 2) for name in ("B1", "C1", "D1")] == [1, 0, 1]


def test_nothing_slips_through_where_two_walls_meet():
    board = field(walls=[[0, 5, 2, 3], [2, 3, 5, 0]])  # B3 to C4 goes exactly through the joint
    assert not board.in_sight(at("B3"), at("C4"))
    assert board.route(at("B3"), at("C4")) is None


def test_a_doorway_is_too_narrow_for_a_large_creature():
    board = field(walls=JAMBS)
    assert names(board.route(at("C1"), at("D1"))) == "C2 C3 D3 D2 D1"
    assert board.route(at("A2"), at("E2"), size=2) is None


def test_a_door_set_between_two_rows_can_be_walked_through():
    board = field(walls=[[3, 0, 3, 1.5], [3, 2.5, 3, 5]], open_doors=[[3, 1.5, 3, 2.5]])
    assert names(board.route(at("C2"), at("D3"))) == "D3"


def test_a_wall_that_hides_part_of_a_target_is_cover():
    board = field(walls=[[3, 0, 3, 2.5]])  # it hides the upper half of D3 from due west
    line = board.line(at("A3"), at("D3"))
    assert (line.effect, line.cover, line.behind) == (True, 2, 0)
    assert board.line(at("D3"), at("A3")).behind == 3
    assert board.line(at("A5"), at("D5")).cover == 0


def test_standing_against_a_barrier():
    board = field(walls=[[1, 0, 1, 5]], windows=[[5, 0, 5, 5]])
    assert [board.by_a_barrier(at(name)) for name in ("B3", "C3", "E3")] == [True, False, False]
    assert board.by_a_barrier(at("E3"), windows=True)


def test_a_door_is_named_by_the_squares_on_its_two_sides():
    shut = field(walls=JAMBS, doors=DOORWAY)
    assert shut.doors == {at("C3"): False, at("D3"): False}
    assert shut.swung(at("D3")) is shut.opened() is field(walls=JAMBS, open_doors=DOORWAY)
    assert shut.opened().swung(at("C3")) is shut
    in_reach = [square for square in places(shut) if shut.doors_in_reach(square)]
    assert names(in_reach) == "C2 D2 C3 D3 C4 D4"


def test_a_door_is_out_of_reach_through_a_wall():
    board = field(walls=[*JAMBS, [0, 2, 3, 2]], doors=DOORWAY)
    assert not board.doors_in_reach(at("C2"))


def test_each_of_a_closets_four_doors_has_a_name():
    board = field(doors=[[2, 2, 3, 2], [3, 2, 3, 3], [3, 3, 2, 3], [2, 3, 2, 2]])
    assert len({board.swung(square) for square in board.doors}) == 4


def test_a_chart_learns_what_is_seen_and_remembers_a_door_as_it_was():
    shut = field(12, 5, walls=[*JAMBS, [9, 0, 9, 5]], doors=DOORWAY)
    chart = shut.charted(None, shut.visible_from(at("A3")))
    assert chart.rows == ("...?????????",) * 5
    assert chart.barriers == field(walls=JAMBS, doors=DOORWAY).barriers
    assert shut.charted(chart, shut.visible_from(at("B1"))) is chart
    assert shut.opened().charted(chart, 1) is chart  # only A1 is in sight, far from the door
    assert shut.opened().charted(chart, shut.visible_from(at("A3"))).doors[at("C3")]
    assert not chart.fits(at("D3"))


def test_only_a_chart_has_unseen_squares():
    with pytest.raises(MapError, match=r"unknown sign '\?' at row 1, column 2"):
        draw(".?.")


def test_a_board_is_the_same_in_another_process():
    board = field(walls=JAMBS, doors=DOORWAY)
    assert pickle.loads(pickle.dumps(board)) is board


def test_touching_and_filing_agree_with_shapely():
    rng, answers = Random(3), set()
    for _ in range(600):
        a, b = ([rng.randrange(0, 400, 50) for _ in range(4)] for _ in "ab")
        if a[:2] != a[2:] and b[:2] != b[2:]:
            one, other = (LineString([each[:2], each[2:]]) for each in (a, b))
            answers.add(touch(a, b))
            assert touch(a, b) == one.intersects(other)
            near = [(x, y) for x in range(-1, 5) for y in range(-1, 5)]
            boxes = {(x, y): box(x * 100, y * 100, x * 100 + 100, y * 100 + 100) for x, y in near}
            assert set(squares_touched(a)) == {xy for xy in near if one.intersects(boxes[xy])}
    assert answers == {True, False}


def test_no_barrier_that_a_ray_touches_is_passed_over():
    rng, stopped = Random(4), 0
    for _ in range(60):
        board = with_random_barriers(rng, random_board(rng, "."))
        partitions = MapBlockers(board.geometry, board.barriers)
        every = partitions.around(Square(0, 0), 20)
        for (a, a_size), (b, b_size) in random_creatures(rng, board, 15 if every else 0):
            some = partitions.between(a, b, a_size, b_size)
            for start in (board.geometry.centre(a, a_size), *partitions.corners(a, a_size)):
                for end in partitions.corners(b, b_size):
                    stopped += (stops := every.effect.stops(start, end))
                    assert bool(some and some.effect.stops(start, end)) == stops
    assert stopped > 500


def turned(board):
    def turn(run):
        return tuple(n for x, y in (run[:2], run[2:]) for n in (board.height * 100 - y, x))

    rows = tuple("".join(column) for column in zip(*board.rows[::-1], strict=True))
    return Board(rows, Barriers(*(tuple(map(turn, runs)) for runs in board.barriers)))


def test_lines_and_walks_are_the_same_both_ways_and_on_a_turned_map():
    rng = Random(5)
    for _ in range(60):
        board = with_random_barriers(rng, random_board(rng))
        other = turned(board)
        for (a, size), (b, b_size) in random_creatures(rng, board, 6):
            a2, b2 = (Square(board.height - n - y, x) for (x, y), n in ((a, size), (b, b_size)))
            line, line2 = board.line(a, b, size, b_size), other.line(a2, b2, size, b_size)
            assert astuple(line)[:3] == astuple(board.line(b, a, b_size, size))[:3]
            assert (astuple(line)[:3], line.cover) == (astuple(line2)[:3], line2.cover)
            if size == b_size:
                there = board.route(a, b, size)
                assert (there is None) == (board.route(b, a, size) is None)
                assert board.reach(a, size).cost.get(b) == other.reach(a2, size).cost.get(b2)
                steps = zip((a, *(there or ())), there or (), strict=False)
                assert all(board.can_step(*step, size) for step in steps)


def test_a_chart_has_a_wall_in_the_next_square_but_nothing_behind_it():
    board = field(walls=[[3.2, 0, 3.2, 5], [3.2, 2.3, 6, 2.3], [3.4, 3, 3.4, 5]])
    chart = board.charted(None, board.visible_from(at("A3")))
    assert chart.rows == ("...???",) * 5
    assert chart.barriers == field(walls=[[3.2, 0, 3.2, 5]]).barriers


def test_a_chart_bars_the_steps_between_explored_squares_that_the_map_does():
    rng, compared = Random(1), 0
    for _ in range(40):
        board = with_random_barriers(rng, Board(("." * 9,) * 7))
        floor = places(board)
        chart = board.charted(None, board.visible_from(eye := rng.choice(floor)))
        assert set(board.behind_doors(eye)) <= set(chart.behind_doors(eye))
        for here in (each for each in floor if chart[each] != "?"):
            for there in (each for each in board.around(here) if chart[each] != "?"):
                compared += board.parted(here, there)
                assert chart.parted(here, there) == board.parted(here, there)
    assert compared > 100


def test_a_saved_chart_that_has_whole_walls_is_drawn_without_them():
    board = field(walls=[[0, 0, 6, 0], *DOWN])
    saved = Board(("...???",) * 5, board.barriers)
    assert board.explored_part(saved).barriers == field(walls=[[0, 0, 3, 0], *DOWN]).barriers
