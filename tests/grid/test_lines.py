from random import Random

import pytest
from grid.maps import at, draw, mirrored, names, random_board, random_creatures, turned
from msgspec.structs import astuple

from omnitable.grid import Board, Line, Square, Tile


def shot(rows, question=Board.line):
    """The line from the a's to the b's in a drawing."""
    rows = rows.split()
    a, b = (
        [Square(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == mark]
        for mark in "ab"
    )
    board = draw(" ".join(rows).replace("a", ".").replace("b", "."))
    return question(board, a[0], b[0], a[-1].x - a[0].x + 1, b[-1].x - b[0].x + 1)


def test_open_ground():
    assert shot("a.~/. ....b") == Line(4, True, True, True, 0, 0)


@pytest.mark.parametrize(
    ("rows", "sight", "effect", "pierce"),
    [
        ("a.3.b", True, True, True),
        ("a.#.b", False, False, True),
        ("a.+.b", False, False, True),
        ("a.g.b", True, False, True),
        ("a.s.b", False, True, True),
        ("a.##b", False, False, False),
        ("a#.+b", False, False, False),
        ("ag#.b", False, False, False),
        ("a#g.b", False, False, False),
        ("ag.gb", True, False, False),
        ("agg.b", True, False, True),
        ("a.g.. ..g.. ..g.. ..g.. ..g.. ..g.. ..g.. ..g.b", True, False, True),
        # Exactly through a corner.
        ("a# .b", True, True, True),
        ("a# #b", False, False, True),
        ("a# gb", True, False, True),
        ("a# 3b", True, True, True),
        ("a... ..#. .#.. ...b", False, False, True),
        ("a... ..s. .#.. ...b", False, True, True),
        # The centre line is stopped, but one corner shows.
        ("a.... ...#b", True, True, True),
        # Large creatures see and shoot from any of their squares.
        ("aa.#.b aa....", True, True, True),
        ("aa.#.b aa.#..", False, False, True),
        ("aaa#.. aaa#.. aaa..b", True, True, True),
    ],
)
def test_what_stops_a_line(rows, sight, effect, pierce):
    line = shot(rows)
    assert (line.sight, line.effect, line.pierce) == (sight, effect, pierce)


@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (0, 1), (1, 1)])
def test_one_wall_directly_between_always_blocks(dx, dy):
    empty = draw(("." * 30 + " ") * 30)
    for wall in range(1, 29):
        board = empty.changed({Square(wall * dx, wall * dy): Tile.WALL})
        for far in range(wall + 1, 30):
            line = board.line(Square(0, 0), Square(far * dx, far * dy))
            assert (line.sight, line.effect, line.pierce) == (False, False, True)


def test_smoke_hides_whoever_is_in_it_except_from_a_neighbour():
    board = draw("ss.. ss..")
    assert not board.line(at("B1"), at("D1")).sight
    assert not board.line(at("D1"), at("B1")).sight
    assert board.line(at("B1"), at("C1")).sight
    assert board.line(at("A1"), at("B2")).sight
    assert not board.line(at("A1"), at("D1"), a_size=2).sight
    assert draw("s... s...").line(at("A1"), at("D1"), a_size=2).sight


def test_a_door_can_itself_be_seen_and_shot():
    assert draw("..+").line(at("A1"), at("C1")) == Line(2, True, True, True, 0, 0)


@pytest.mark.parametrize(
    ("rows", "cover", "cover_at", "behind"),
    [
        ("a..1b", 1, "D1", 0),
        ("a3..b", 0, None, 3),
        ("a.3.b", 0, None, 0),
        ("a..b3", 0, None, 0),
        ("a2b", 2, "B1", 2),
        ("a1.3b", 3, "D1", 1),
        ("...33 a...b ...33", 0, None, 0),
        # The line crosses both B1 and B2, and the better counts.
        ("a3. .1b", 3, "B1", 3),
        # Exactly through a corner.
        ("a.. ..2 ..b", 0, None, 0),
        ("a.. ..3 .2b", 2, "B3", 0),
        ("a.. ..# .1b", 1, "B3", 0),
        ("a1. 3.. ..b", 0, None, 1),
        ("a... ..3b", 3, "C2", 0),
        ("a.3. ...b", 0, None, 0),
        ("a.1. .3.b", 1, "C1", 1),
        # A wall alongside, and a shooter who leans round one.
        ("##### a...b #####", 0, None, 0),
        ("a# .b", 0, None, 0),
        ("a#.. .... ...b", 0, None, 3),
        ("a+.. .... ...b", 0, None, 3),
        ("ag... ....b", 0, None, 0),
        ("a.... ..... ....b ...#.", 0, None, 0),
        # From A1's upper right corner, only the target's lower left is hidden.
        ("a... .... .... ..#b", 1, "C4", 0),
        # From A1's lower left corner, the two upper corners are hidden.
        ("a#... ....b", 2, "B1", 3),
        # Only the upper right corner shows, and then none.
        ("a.... ...#b", 3, "D2", 0),
        ("a.#.b", 3, "C1", 0),
        # The line from the centre of a large creature runs between two rows.
        ("aa..2bb aa...bb", 0, None, 0),
        ("aa..2bb aa..3bb", 2, "E1", 0),
        ("....bbb a..2bbb ....bbb", 2, "D2", 0),
        ("aaa.... aaa1..b aaa....", 0, None, 1),
        ("aa..#b aa....", 3, "E1", 0),
        ("a..#bb ....bb", 2, "D1", 0),
    ],
)
def test_cover(rows, cover, cover_at, behind):
    line = shot(rows)
    assert (line.cover, line.behind) == (cover, behind)
    assert shot(rows, Board.cover_at) == (cover_at and at(cover_at))


@pytest.mark.parametrize(
    ("rows", "a", "toward", "size", "crossed"),
    [
        ("..#..", "B1", "C1", 1, "C1 D1 E1"),
        ("... ... ...", "C3", "B2", 1, "B2 A1"),
        ("..... ..... .....", "A1", "C2", 1, "B1 B2 C2 D2 D3 E3"),
        (".#. ... ...", "A1", "B2", 1, "B2 C3"),
        (".#. 2.. ...", "A1", "B2", 1, "A2 B2 C3"),
        (".#. #.. ...", "A1", "B2", 1, "A2 B2 C3"),
        (".... .... .... ....", "A1", "C3", 2, "C3 D4"),
        ("...... ......", "A1", "F2", 2, "C2 D2 E2 F2"),
        ("...", "B1", "B1", 1, ""),
    ],
)
def test_ray(rows, a, toward, size, crossed):
    assert names(draw(rows).ray(at(a), at(toward), size)) == crossed


def test_burst():
    assert names(draw(".#.2s..").burst(at("C1"), 3)) == "C1 D1 E1 F1"
    assert names(draw(".g.+.").burst(at("C1"), 2)) == "C1 B1 D1"
    assert names(draw(".# #.").burst(at("A1"), 1)) == "A1"
    assert names(draw("...").burst(at("B1"), 0)) == "B1"


def duels(seed):
    rng = Random(seed)
    for _ in range(10):
        board = random_board(rng, "###123gs+")
        for (a, a_size), (b, b_size) in random_creatures(rng, board, 25):
            yield board, a, b, a_size, b_size


@pytest.mark.parametrize("seed", range(10))
def test_sight_and_effect_are_the_same_both_ways(seed):
    for board, a, b, a_size, b_size in duels(seed):
        there, back = board.line(a, b, a_size, b_size), board.line(b, a, b_size, a_size)
        assert astuple(there)[:4] == astuple(back)[:4]


@pytest.mark.parametrize("seed", range(10))
def test_cover_comes_from_a_wall_or_from_a_square_next_to_the_target(seed):
    for board, a, b, a_size, b_size in duels(seed):
        line = board.line(a, b, a_size, b_size)
        if not (line.sight or line.pierce):
            continue
        cover_at = board.cover_at(a, b, a_size, b_size)
        assert (line.cover == 0) == (cover_at is None)
        if cover_at and board[cover_at] not in (Tile.WALL, Tile.DOOR):
            assert board[cover_at].cover >= line.cover
            assert board.geometry.distance(cover_at, b, 1, b_size) == 1


@pytest.mark.parametrize("transform", [mirrored, turned])
@pytest.mark.parametrize("seed", range(10))
def test_turning_or_mirroring_the_map_changes_nothing(seed, transform):
    for board, a, b, a_size, b_size in duels(seed):
        other, move = transform(board)
        line = board.line(a, b, a_size, b_size)
        moved = other.line(move(a, a_size), move(b, b_size), a_size, b_size)
        assert moved == line
        ray, moved_ray = board.ray(a, b, a_size), other.ray(move(a, a_size), move(b), a_size)
        assert [other[square] for square in moved_ray] == [board[square] for square in ray]
        assert not set(ray) & set(board.geometry.footprint(a, a_size))
        assert set(other.burst(move(b), 2)) == set(map(move, board.burst(b, 2)))
