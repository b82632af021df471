"""Hexagons: worked by hand, against shapely, and the same when turned, mirrored or transposed."""

import math
from itertools import product
from random import Random

import pytest
from grid.maps import at, names, places, random_board, random_creatures, squares
from shapely import LineString, Point, Polygon

from omnitable.grid import GEOMETRIES, Barriers, Board, Square, Tile
from omnitable.grid.breaches import breached

ROWS, COLUMNS = GEOMETRIES["hex"], GEOMETRIES["hex-columns"]
both_kinds = pytest.mark.parametrize("geometry", [ROWS, COLUMNS], ids=lambda each: each.shape)
RADIUS = 5  # of the ground that is turned
MIDDLE = Square(RADIUS + 1, RADIUS + 1)


def draw(rows, shape="hex"):
    return Board.parse("\n".join(rows.split()), shape)


def in_order(cells):
    return names(sorted(cells, key=lambda each: (each.y, each.x)))


@pytest.mark.parametrize(
    ("geometry", "first", "size", "filled"),
    [
        (ROWS, "B1", 2, "B1 C1 B2"),
        (ROWS, "B2", 2, "B2 C2 C3"),
        (ROWS, "B1", 3, "B1 C1 A2 B2 C2 B3 C3"),
        (COLUMNS, "A2", 2, "A2 B2 A3"),
        (COLUMNS, "B2", 2, "B2 B3 C3"),
        (COLUMNS, "B1", 3, "B1 A2 B2 C2 A3 B3 C3"),
    ],
)
def test_large_creatures(geometry, first, size, filled):
    assert in_order(geometry.footprint(at(first), size)) == filled


@both_kinds
def test_each_size_adds_a_ring(geometry):
    assert [len(geometry.footprint(at("J10"), size)) for size in range(1, 6)] == [1, 3, 7, 12, 19]


@both_kinds
def test_distance_is_the_fewest_steps_between_the_nearest_cells(geometry):
    board = Board(("." * 19,) * 19, shape=geometry.shape)
    for a, a_size, b_size in product([at("I9"), at("J10")], (1, 2, 3, 4), (1, 2, 3)):
        walks = [board.reach(each).cost for each in geometry.footprint(a, a_size)]
        for b in places(board, b_size)[::3]:
            nearest = min(walk[each] for walk in walks for each in geometry.footprint(b, b_size))
            assert geometry.distance(a, b, a_size, b_size) == nearest


def test_straight_lines_run_in_six_directions():
    assert names(ROWS.straight(at("A1"), at("C5"))) == "A2 B3 B4 C5"
    assert ROWS.straight(at("B1"), at("B3")) is None
    assert names(COLUMNS.straight(at("B1"), at("B3"))) == "B2 B3"


def test_a_push_between_two_directions_goes_clockwise():
    assert ROWS.away(at("B1"), at("B3")) == ROWS.compass["south-west"]
    assert COLUMNS.away(at("A2"), at("C2")) == COLUMNS.compass["south-east"]


@both_kinds
def test_the_compass_runs_clockwise_and_is_true(geometry):
    x, y = geometry.middle(MIDDLE)
    for n, (name, way) in enumerate(geometry.compass.items()):
        to_x, to_y = geometry.middle(geometry.step(MIDDLE, way))
        bearing = math.radians(60 * n + 30 * (geometry is ROWS))
        assert (to_x - x, y - to_y) == pytest.approx((math.sin(bearing), math.cos(bearing)))
        said = ["north" in name, "south" in name, "east" in name, "west" in name]
        assert said == [to_y < y, to_y > y, to_x > x, to_x < x]


def test_a_cone_is_60_degrees_wide():
    assert in_order(ROWS.blast(at("A3"), 1, at("B3"), 3)) == "B2 C2 B3 C3 D3 B4 C4"
    assert in_order(ROWS.blast(at("C1"), 1, at("C3"), 2)) == "B2 C2 B3 C3 D3"


@both_kinds
def test_the_cells_that_a_line_crosses(geometry):
    rng, everywhere = Random(1), [Square(x, y) for x in range(-1, 8) for y in range(-1, 8)]

    def outline(cell):
        x, y = geometry.centre(cell)
        pointed = [(0, -60), (50, -30), (50, 30), (0, 60), (-50, 30), (-50, -30)]
        return Polygon([(x + a, y + b) if geometry is ROWS else (x + b, y + a) for a, b in pointed])

    def some_point():
        cell, size = Square(rng.randint(1, 4), rng.randint(1, 4)), rng.choice([1, 1, 2, 3])
        return rng.choice([geometry.centre(cell, size)] * 6 + [*geometry.corners(cell, size)])

    outlines, edges = {cell: outline(cell) for cell in everywhere}, 0
    for _ in range(150):
        if (start := some_point()) == (end := some_point()):
            continue
        line, crossings = LineString([start, end]), list(geometry.trace(start, end))
        inside = [cell for cell, each in outlines.items() if line.relate_pattern(each, "T********")]
        inside.sort(key=lambda cell: line.intersection(outlines[cell]).distance(Point(start)))
        assert [each[:2] for each in crossings if each[:2] == each[2:]] == inside
        along = {c for c, each in outlines.items() if line.relate_pattern(each, "F1*******")}
        pairs = [each for each in crossings if each[:2] != each[2:]]
        assert {side for each in pairs for side in (each[:2], each[2:])} == along
        edges += len(pairs)
    assert edges > 10


def test_a_line_along_an_edge_is_stopped_only_by_both_its_sides():
    assert draw(".... .#.. ....").line(at("C1"), at("C3")).effect
    assert not draw(".... .##. ....").line(at("C1"), at("C3")).effect
    assert draw(".... .2.. ....").line(at("C1"), at("C3")).cover == 0
    assert draw(".... .23. ....").line(at("C1"), at("C3")).cover == 2


@pytest.mark.parametrize(
    ("rows", "a", "b"), [("... ### ...", "A1", "A3"), (".. .. ## ..", "B2", "B4")]
)
def test_nothing_slips_round_a_wall_at_the_ragged_edge(rows, a, b):
    board = draw(rows)
    assert not board.line(at(a), at(b)).sight
    assert at(b) not in board.squares_in(board.visible_from(at(a)))


def test_nothing_slips_round_a_drawn_wall_at_the_ragged_edge():
    board = draw("... ... ...").redrawn(barriers=Barriers(walls=((0, 140, 350, 140),)))
    assert not board.line(at("A1"), at("A3")).sight
    assert board.route(at("A1"), at("A3")) is None


def test_the_ragged_edge_gives_no_cover():
    board = draw("... ... ... ... ...")
    assert {board.line(a, b).cover for a, b in product(places(board), repeat=2)} == {0}


def test_a_line_of_fire_comes_back_from_the_ragged_edge():
    assert names(draw("... ... ... ... ...").ray(at("A1"), at("A3"))) == "A3 A5"


def test_a_radius_of_one_is_the_six_neighbours():
    assert set(draw(".... .... ....").burst(at("B2"), 1)) == squares("B2 A2 C2 B1 C1 B3 C3")


def test_a_drawn_door_is_named_and_used_from_both_sides():
    wall = Barriers(walls=((200, 0, 200, 29), (200, 87, 200, 150)), doors=((200, 29, 200, 87),))
    board = draw("....").redrawn(barriers=wall)
    assert set(board.doors) == squares("B1 C1")
    assert board.doors_in_reach(at("B1")) and not board.doors_in_reach(at("A1"))
    assert not board.can_step(at("B1"), at("C1"))
    assert board.swung(at("B1")).can_step(at("B1"), at("C1"))


def random_ground(rng, geometry):
    """Clutter within a hexagon, in a margin of floor, so that it can be turned."""

    def sign(cell):
        cluttered = geometry.distance(MIDDLE, cell) <= RADIUS and rng.random() < 0.25
        return rng.choice("###123~gs+") if cluttered else "."

    span = range(2 * RADIUS + 3)
    return Board(
        tuple("".join(sign(Square(x, y)) for x in span) for y in span), shape=geometry.shape
    )


def moved(board, change):
    """The board with each cell's way from the middle changed, and where that puts a creature."""
    geometry, (middle_q, middle_r) = board.geometry, board.geometry.on_axes(MIDDLE)

    def cell(square):
        q, r = geometry.on_axes(square)
        return geometry.step(MIDDLE, change(q - middle_q, r - middle_r))

    def creature(first, size=1):
        filled = {cell(each) for each in geometry.footprint(first, size)}
        return next(each for each in filled if set(geometry.footprint(each, size)) == filled)

    near = [MIDDLE, *board.around(MIDDLE, radius=RADIUS)]
    return board.changed({cell(each): board[each] for each in near}), creature


# Each with the sizes that it leaves lying as they must: a triangle points only one way.
CHANGES = {
    "turned by 60": (lambda q, r: (-r, q + r), (1, 1, 3)),
    "turned by 120": (lambda q, r: (-q - r, q), (1, 2, 2, 3)),
    "mirrored along an edge": (lambda q, r: (r, q), (1, 2, 3)),
    "mirrored across an edge": (lambda q, r: (q + r, -r), (1, 1, 3)),
}


def answers(board, a, a_size, b, b_size, place=lambda cell, size=1: cell):
    """All that must not change, with its cells where `place` puts them."""
    geometry, near = board.geometry, {MIDDLE, *board.around(MIDDLE, radius=RADIUS)}
    aim = b if b_size == 1 and geometry.distance(a, b, a_size) else None
    areas = [board.squares_in(board.visible_from(a, a_size)), board.around(a, a_size, 2)]
    if aim:
        areas += [board.burst(aim, 2), geometry.blast(a, a_size, aim, 3)]
        # A shot between two obstacles that are alike has to strike one of them.
        areas += [[each for each in board.ray(a, aim, a_size) if board[each].walkable]]
    cells = [{place(each) for each in area if each in near} for area in areas]
    return board.line(a, b, a_size, b_size), cells


@both_kinds
@pytest.mark.parametrize("how", CHANGES)
def test_turning_or_mirroring_changes_nothing(geometry, how):
    rng, (change, sizes), covers = Random(how), CHANGES[how], set()
    for _ in range(8):
        board = random_ground(rng, geometry)
        after, place = moved(board, change)
        room = {
            size: [
                s for s in places(board, size) if geometry.distance(MIDDLE, s) + size <= RADIUS + 1
            ]
            for size in set(sizes)
        }
        for _ in range(6):
            a_size, b_size = rng.choices([size for size in sizes if room[size]], k=2)
            a, b = rng.choice(room[a_size]), rng.choice(room[b_size])
            before = answers(board, a, a_size, b, b_size, place)
            assert answers(after, place(a, a_size), a_size, place(b, b_size), b_size) == before
            covers.add(before[0].cover)
    assert covers == {0, 1, 2, 3}


def with_barriers(rng, board):
    def runs(most):
        sides = (board.width, board.height) * 2
        return tuple(tuple(rng.randint(0, side * 90) for side in sides) for _ in range(most))

    return board.redrawn(barriers=Barriers(runs(rng.randint(0, 3)), runs(1), runs(1)))


def random_hexagons(rng, geometry, barriers):
    board = Board(random_board(rng).rows, shape=geometry.shape)
    return with_barriers(rng, board) if barriers else board


@pytest.mark.parametrize("barriers", [False, True])
def test_the_two_kinds_agree(barriers):
    rng, seen = Random(3), []

    def swapped(cell):
        return Square(cell.y, cell.x)

    for _ in range(40):
        board = random_hexagons(rng, ROWS, barriers)
        lines = (tuple((y1, x1, y2, x2) for x1, y1, x2, y2 in runs) for runs in board.barriers)
        rows = tuple("".join(column) for column in zip(*board.rows, strict=True))
        other = Board(rows, Barriers(*lines), shape="hex-columns")

        def place(first, size):
            filled = set(map(swapped, ROWS.footprint(first, size)))
            return next(each for each in filled if set(COLUMNS.footprint(each, size)) == filled)

        for (a, a_size), (b, b_size) in random_creatures(rng, board, 4):
            other_a, other_b = place(a, a_size), place(b, b_size)
            line = board.line(a, b, a_size, b_size)
            assert other.line(other_a, other_b, a_size, b_size) == line
            lit = board.squares_in(board.visible_from(a, a_size))
            assert set(other.squares_in(other.visible_from(other_a, a_size))) == {
                *map(swapped, lit)
            }
            assert set(other.burst(swapped(b), 2)) == set(map(swapped, board.burst(b, 2)))
            costs = {place(cell, a_size): n for cell, n in board.reach(a, a_size).cost.items()}
            assert other.reach(other_a, a_size).cost == costs
            seen.append(line.sight)
    assert 0.2 < sum(seen) / len(seen) < 0.9


@both_kinds
@pytest.mark.parametrize("barriers", [False, True])
def test_a_path_costs_the_same_both_ways(geometry, barriers):
    rng, found = Random(4), 0
    for _ in range(40):
        board = random_hexagons(rng, geometry, barriers)
        for (a, size), _ in random_creatures(rng, board, 3):
            b = rng.choice(places(board, size))
            if board.step_cost(a, size) == board.step_cost(b, size):
                cost = board.reach(a, size).cost.get(b)
                assert board.reach(b, size).cost.get(a) == cost
                path = board.route(a, b, size)
                assert cost == (
                    None if path is None else sum(board.step_cost(s, size) for s in path)
                )
                for here, there in zip((a, *(path or ())), path or (), strict=False):
                    assert there in geometry.neighbours(here) and not board.parted(here, there)
                    assert all(board[each].walkable for each in geometry.footprint(there, size))
                found += bool(path)
    assert found > 20


@both_kinds
@pytest.mark.parametrize("barriers", [False, True])
def test_shadows_agree_with_tracing_every_ray(geometry, barriers):
    rng, seen = Random(7), []
    for _ in range(30):
        board = random_hexagons(rng, geometry, barriers)
        for (eye, size), _ in random_creatures(rng, board, 2):
            lit = set(board.squares_in(board.visible_from(eye, size)))
            for cell in board.around(eye, size, 20):
                if board[cell] not in (Tile.WALL, Tile.DOOR, Tile.SMOKE):
                    seen.append(board.in_sight(eye, cell, size))
                    assert (cell in lit) == seen[-1], (board, eye, size, cell)
                    assert board.line(eye, cell, size).sight == seen[-1]
    assert min(seen.count(True), seen.count(False)) > 100


@both_kinds
def test_no_barrier_that_stops_a_ray_is_overlooked(geometry):
    rng, stopped = Random(9), 0
    for _ in range(60):
        board = random_hexagons(rng, geometry, barriers=True)
        every = board.partitions.around(Square(0, 0), 30)
        for (a, a_size), (b, b_size) in random_creatures(rng, board, 4):
            some = board.partitions.between(a, b, a_size, b_size)
            starts, ends = (
                [at for each in geometry.footprint(*body) for at in geometry.corners(each)]
                for body in ((a, a_size), (b, b_size))
            )
            for start, end in zip(starts, rng.choices(ends, k=len(starts)), strict=True):
                stopped += (stops := every.effect.stops(start, end))
                assert bool(some and some.effect.stops(start, end)) == stops
    assert stopped > 100


@both_kinds
def test_a_chart_has_the_walls_round_what_was_seen_and_none_beyond(geometry):
    near, far = (300, 0, 300, 700), (450, 100, 550, 100)
    board = Board(("." * 7,) * 5, Barriers(walls=(near, far)), shape=geometry.shape)
    chart = board.charted(None, board.visible_from(at("A2")))
    assert chart.shape == geometry.shape
    assert (chart[at("B5")], chart[at("E2")]) == (Tile.FLOOR, Tile.UNSEEN)
    assert {x for run in chart.barriers.walls for x in run[::2]} == {300}
    assert sum(abs(y2 - y1) for _, y1, _, y2 in chart.barriers.walls) > 400


def test_a_breach_leaves_the_walls_round_its_edge():
    inside, edge = (200, 29, 200, 87), (100, 29, 100, 87)
    after = breached(ROWS, Barriers(walls=(inside, edge)), squares("B1 C1"))
    assert after.walls == (edge,)
