"""The ray tracer against shapely."""

from itertools import product
from random import Random

import pytest
from grid.maps import places, random_board
from shapely import LineString, Point, box, unary_union

from omnitable.grid import SQUARES, Square, Tile

INSIDES_MEET = "T********"


def trace(start, end):
    """These tests count in tenths of a square."""
    return SQUARES.trace(*((10 * x, 10 * y) for x, y in (start, end)))


def outline(x, y):
    return box(10 * x, 10 * y, 10 * x + 10, 10 * y + 10)


def crossed(start, end, width, height):
    """The squares whose insides a segment crosses, in order."""
    segment = LineString([start, end])
    found = [
        square
        for square in product(range(width), range(height))
        if segment.relate_pattern(outline(*square), INSIDES_MEET)
    ]
    return sorted(found, key=lambda s: segment.intersection(outline(*s)).distance(Point(start)))


@pytest.mark.parametrize("seed", range(5))
def test_the_squares_that_a_segment_crosses(seed):
    rng = Random(seed)
    for _ in range(100):
        # Centres, inset corners and grid lines: the points that make exact ties.
        start, end = (
            tuple(10 * rng.randint(1, 6) + rng.choice([0, 1, 5, 5, 9]) for _ in "xy") for _ in "ab"
        )
        if start == end:
            continue
        crossings = list(trace(start, end))
        assert [c[:2] for c in crossings if c[:2] == c[2:]] == crossed(start, end, 8, 8)
        segment = LineString([start, end])
        for c in crossings:
            assert c[:2] == c[2:] or all(segment.touches(outline(*s)) for s in (c[:2], c[2:]))


def test_a_segment_along_a_grid_line_has_a_square_on_each_side():
    assert list(trace((30, 10), (10, 10))) == [(2, 0, 2, 1), (1, 0, 1, 1)]


@pytest.mark.parametrize("seed", range(3))
def test_a_ray_runs_on_to_the_edge(seed):
    rng = Random(seed)
    board = random_board(rng, ".")
    for _ in range(40):
        a, b = rng.sample(places(board), 2)
        start = (10 * a.x + 5, 10 * a.y + 5)
        end = (start[0] + 200 * (b.x - a.x), start[1] + 200 * (b.y - a.y))
        assert list(board.ray(a, b)) == crossed(start, end, board.width, board.height)[1:]


def points(square):
    offsets = [(5, 5), *product((1, 9), repeat=2)]
    return [(10 * square.x + dx, 10 * square.y + dy) for dx, dy in offsets]


@pytest.mark.parametrize("seed", range(10))
def test_effect_and_cover_among_walls(seed):
    rng = Random(seed)
    board = random_board(rng, "#")
    everywhere = product(range(board.width), range(board.height))
    walls = [square for square in everywhere if board[Square(*square)] is Tile.WALL]
    # Where two walls meet at a corner, a speck plugs the gap.
    plugs = [
        Point(10 * max(x, other_x), 10 * other_y).buffer(0.001)
        for (x, y), (other_x, other_y) in product(walls, repeat=2)
        if abs(x - other_x) == 1 and other_y == y + 1
    ]
    solid = unary_union([outline(*wall) for wall in walls] + plugs)

    def clear(start, end):
        return not LineString([start, end]).relate_pattern(solid, INSIDES_MEET)

    for _ in range(40):
        a, b = rng.sample(places(board), 2)
        here, there, line = points(a), points(b), board.line(a, b)
        rays = [(here[0], end) for end in there] + [(there[0], end) for end in here]
        assert line.effect == line.sight == any(clear(*ray) for ray in rays)
        hidden = min(sum(not clear(eye, corner) for corner in there[1:]) for eye in here)
        assert line.cover == min(hidden, 3)


@pytest.mark.parametrize("seed", range(3))
def test_sight_alone_agrees_with_the_whole_line(seed):
    rng = Random(seed)
    board = random_board(rng, ".......#+gs2")
    for _ in range(200):
        sizes = rng.choice([1, 1, 2]), rng.choice([1, 1, 2])
        a, b = (
            Square(rng.randint(0, board.width - size), rng.randint(0, board.height - size))
            for size in sizes
        )
        assert board.in_sight(a, b, *sizes) == board.line(a, b, *sizes).sight
