from itertools import pairwise, product
from random import Random

import pytest
from grid.maps import at, draw, names, places, random_board, squares

from omnitable.grid import SQUARES, Board, MapError, Square, Tile
from omnitable.grid.paths import Floor, ReachCache


def test_fits():
    board = draw(".~1 s/. ...")
    assert names(places(board)) == "A1 B1 A2 B2 C2 A3 B3 C3"
    assert names(places(board, 2)) == "A1 A2 B2"
    assert places(board, 3) == places(board, 10**9) == []


@pytest.mark.parametrize(
    ("rows", "size", "allowed"),
    [
        (".. ..", 1, True),
        (".# ..", 1, True),
        (".# #.", 1, False),
        (".1 g.", 1, False),
        (".. .+", 1, False),
        ("..# ... ...", 2, True),
        ("..# ... #..", 2, False),
        ("... ... ..#", 2, False),
    ],
)
def test_a_diagonal_step(rows, size, allowed):
    assert draw(rows).can_step(at("A1"), at("B2"), size) is allowed


def test_a_step_is_one_square():
    board = draw("...")
    assert [board.can_step(at("A1"), at(to)) for to in ("A1", "B1", "C1")] == [False, True, False]


def test_any_difficult_square_slows_a_large_creature():
    board = draw("... ..~")
    assert [board.step_cost(at(to), 2) for to in ("A1", "B1")] == [1, 2]


def test_reach_by_hand():
    board = draw(".~.. .#~.")
    costs = {"A1": 0, "A2": 1, "B1": 2, "C1": 3, "C2": 4, "D1": 4, "D2": 4}
    for limit in (None, 0, 1, 2, 3, 4):
        found = {str(to): cost for to, cost in board.reach(at("A1"), limit=limit).cost.items()}
        assert found == {to: cost for to, cost in costs.items() if limit is None or cost <= limit}


def test_no_path_beyond_the_limit():
    reach = draw(".~.").reach(at("A1"), limit=1)
    assert reach.path(at("A1")) == ()
    with pytest.raises(MapError, match="B1 is out of reach from A1"):
        reach.path(at("B1"))


def test_a_shared_reach_cannot_be_changed():
    with pytest.raises(TypeError):
        draw("..").reach(at("A1")).cost[at("B1")] = 0


@pytest.mark.parametrize(
    ("rows", "start", "to", "path"),
    [
        ("..... ..... .....", "A2", "E2", "B2 C2 D2 E2"),
        ("....... ....... .......", "A1", "G3", "B1 C2 D2 E2 F3 G3"),
        ("..... ..~.. ..#..", "A2", "E2", "B2 C1 D2 E2"),
        # Between two walls it keeps to its lane, and does not swerve back to the direct line.
        (".#...#. .......", "A1", "G1", "B2 C2 D2 E2 F2 G1"),
    ],
)
def test_the_straightest_of_the_cheapest_paths(rows, start, to, path):
    assert names(draw(rows).route(at(start), at(to))) == path


def test_enemies_block_like_walls():
    board = draw("... ... ...")
    assert names(board.route(at("A1"), at("C1"), blocked=squares("B1 B2"))) == "A2 B3 C2 C1"
    assert board.route(at("A1"), at("C1"), blocked=squares("C1")) is None
    assert board.route(at("A1"), at("B2"), blocked=squares("B1 A2")) is None
    assert board.route(at("A1"), at("B2"), size=2, blocked=squares("C3")) is None


def test_a_creature_can_leave_a_square_that_it_could_not_enter():
    board = draw("+.. ##. ...")
    assert names(board.route(at("A1"), at("A3"))) == "B1 C2 B3 A3"


def test_a_large_creature_needs_a_wide_gap():
    narrow, wide = draw("..#.. ..... ..#.."), draw("..#.. ..... .....")
    assert narrow.route(at("A1"), at("D1"), size=2) is None
    assert names(wide.route(at("A1"), at("D1"), size=2)) == "B2 C2 D1"


def test_routes_on_the_largest_map():
    board, start, to = Board(("." * 500,) * 500), Square(250, 250), Square(255, 252)
    assert len(board.route(start, to)) == 5
    assert board.route(start, to, blocked=frozenset(board.around(to))) is None


def test_the_cache_of_searches_is_bounded():
    cache, floor = ReachCache(squares=250), Floor(SQUARES, ("." * 10,) * 10, 1)
    first = cache.reach(floor, at("A1"), frozenset(), None)
    assert cache.reach(floor, at("A1"), frozenset(), None) is first
    for start in ("B1", "C1"):
        cache.reach(floor, at(start), frozenset(), None)
    assert cache.reach(floor, at("A1"), frozenset(), None) is not first


def naive_step(board, a, b, size, blocked):
    """The cost of a step, or None, straight from the rules."""

    def free(place):
        return all(
            square in board and board[square].walkable and square not in blocked
            for square in board.geometry.footprint(place, size)
        )

    if max(abs(a.x - b.x), abs(a.y - b.y)) != 1 or not free(b):
        return None
    if a.x != b.x and a.y != b.y and not free(Square(a.x, b.y)) and not free(Square(b.x, a.y)):
        return None
    return (
        2
        if Tile.DIFFICULT in [board[square] for square in board.geometry.footprint(b, size)]
        else 1
    )


def naive_costs(board, start, size, blocked):
    costs, waiting = {start: 0}, [start]
    while waiting:
        a = waiting.pop(0)
        for dx, dy in product((-1, 0, 1), repeat=2):
            b = Square(a.x + dx, a.y + dy)
            step = naive_step(board, a, b, size, blocked)
            if step and (b not in costs or costs[a] + step < costs[b]):
                costs[b] = costs[a] + step
                waiting.append(b)
    return costs


def walkers(seed, signs):
    rng = Random(seed)
    for size in [1, 1, 2, 3] * 4:
        board = random_board(rng, signs)
        if room := places(board, size):
            yield rng, board, size, room


@pytest.mark.parametrize("seed", range(10))
def test_reach_and_route_agree_with_a_naive_search(seed):
    for rng, board, size, room in walkers(seed, "##1g~~~"):
        start, limit = rng.choice(room), rng.randint(0, 6)
        blocked = frozenset(rng.choices(places(board), k=rng.randint(0, 5)))
        costs = naive_costs(board, start, size, blocked)
        reach, limited = board.reach(start, size, blocked), board.reach(start, size, blocked, limit)
        assert reach.cost == costs
        assert limited.cost == {to: cost for to, cost in costs.items() if cost <= limit}
        for to in room:
            assert board.can_step(start, to, size) == bool(naive_step(board, start, to, size, ()))
            route = board.route(start, to, size, blocked)
            if to not in costs:
                assert route is None
                continue
            walk = (start, *route)
            assert walk[-1] == to
            assert route == reach.path(to)
            assert to not in limited.cost or route == limited.path(to)
            steps = [naive_step(board, a, b, size, blocked) for a, b in pairwise(walk)]
            assert sum(steps) == costs[to]


@pytest.mark.parametrize("seed", range(10))
def test_a_path_costs_the_same_both_ways(seed):
    for rng, board, size, room in walkers(seed, "##~"):
        a = rng.choice(room)
        for b in room:
            there, back = board.reach(a, size).cost.get(b), board.reach(b, size).cost.get(a)
            assert (there is None) == (back is None)
            if there is not None:
                # Only the square that a walk ends on is paid for, so the ends are set aside.
                assert there - board.step_cost(b, size) == back - board.step_cost(a, size)


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_way_is_what_a_search_round_everyone_would_find(shape):
    rng, diverted = Random(shape), 0
    for _ in range(60):
        board, size = Board(random_board(rng, "#~").rows, shape=shape), rng.choice([1, 1, 2])
        if len(floor := places(board, size)) < 6:
            continue
        start, *others = rng.sample(floor, 4)
        blocked = frozenset(others)
        free, reach = board.reach(start, size, limit=5), board.reach(start, size, blocked, 5)
        for to in floor:
            way = board.way(start, to, size, blocked, 5)
            assert bool(way) == (to in reach.cost)
            if way:
                assert (way.path, way.cost) == (reach.path(to), reach.cost[to])
                diverted += way.path != free.path(to)
    assert diverted > 50
