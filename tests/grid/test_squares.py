import math
from itertools import product

import pytest
from grid.maps import at, names

from omnitable.grid import SQUARES, MapError, Square, Tile

away, distance = SQUARES.away, SQUARES.distance
footprint, straight = SQUARES.footprint, SQUARES.straight


@pytest.mark.parametrize(
    ("name", "x", "y"),
    [("A1", 0, 0), ("B12", 1, 11), ("Z3", 25, 2), ("AA1", 26, 0), ("SF500", 499, 499)],
)
def test_names(name, x, y):
    assert str(Square(x, y)) == f"{Square(x, y)}" == name
    assert at(name) == at(f" {name.lower()}\n") == (x, y)


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("12b", "did you mean B12"),
        ("c0", "did you mean C1"),
        ("", "such as B12"),
        ("B", "such as B12"),
        ("3,4", "such as B12"),
        ("B-1", "such as B12"),
        ("É1", "such as B12"),
        pytest.param("A" + "9" * 5000, "such as B12", id="very long"),
    ],
)
def test_bad_names(name, hint):
    with pytest.raises(MapError, match=hint):
        at(name)


def test_a_square_above_the_map_has_no_name():
    assert str(Square(2, -1)) == "(2, -1)"


def test_tiles():
    assert {tile.value: tile.cover for tile in Tile if tile.cover} == {"1": 1, "2": 2, "3": 3}
    assert {tile.value for tile in Tile if tile.walkable} == set(".~s/")


def test_distance_is_between_the_nearest_squares():
    a = Square(0, 0)
    for x, y, a_size, b_size in product(range(-5, 6), range(-5, 6), (1, 2, 3), (1, 2, 3)):
        b = Square(x, y)
        pairs = product(footprint(a, a_size), footprint(b, b_size))
        nearest = min(max(abs(p.x - q.x), abs(p.y - q.y)) for p, q in pairs)
        assert distance(a, b, a_size, b_size) == nearest


def test_straight():
    assert names(straight(at("D2"), at("A2"))) == "C2 B2 A2"
    assert names(straight(at("A1"), at("A3"))) == "A2 A3"
    assert names(straight(at("A3"), at("C1"))) == "B2 C1"
    assert straight(at("A1"), at("A1")) == ()
    assert straight(at("A1"), at("C2")) is None


def test_away_is_the_nearest_direction_by_angle():
    for x, y in product(range(-15, 16), repeat=2):
        angle = round(math.atan2(y, x) / (math.pi / 4)) * math.pi / 4
        nearest = (round(math.cos(angle)), round(math.sin(angle))) if x or y else (0, 0)
        assert away(Square(0, 0), Square(x, y)) == nearest


def test_away_goes_by_the_centres_of_large_creatures():
    assert away(at("A1"), at("B4"), a_size=3) == (0, 1)
    assert away(at("D2"), at("A1"), b_size=3) == (-1, 0)
    assert away(at("A1"), at("C3"), a_size=2) == (1, 1)
