import pytest
from support.fifth import fight, on_map

from omnitable.engine.errors import Refused
from omnitable.grid import Square
from omnitable.mechanics.effects.areas import blast, burst


def corners(area):
    return str(min(area.squares)), str(max(area.squares)), len(area.squares)


def test_a_burst_is_a_square_that_walls_cut_and_cover_counts_from_its_centre():
    state = on_map("A1", "E2", "C3", ".....\n...2.\n.....\n#####\n.....").fight
    area = burst(state, state.creatures["a"], Square.parse("C2"), 3, 10)
    assert corners(area) == ("A1", "E3", 15)
    assert [(who.id, line.cover) for who, line in area.caught] == [("a", 0), ("b", 2), ("c", 0)]


@pytest.mark.parametrize(
    ("toward", "expected"),
    [
        ("G4", ("E3", "G5", 9)),
        ("E5", ("E5", "G7", 9)),
        ("D1", ("C1", "E3", 9)),
        ("A3", ("A2", "C4", 9)),
    ],
)
def test_a_blast_is_a_block_that_touches_its_user(toward, expected):
    state = on_map("D4", "P1").fight
    assert corners(blast(state, state.creatures["a"], Square.parse(toward), 3)) == expected


def test_with_no_map_an_area_catches_those_who_are_named():
    state = fight().fight
    a, b, c = state.creatures.values()
    assert [who for who, _ in burst(state, a, c, 1, 10, also="b").caught] == [b, c]
    with pytest.raises(Refused, match="no map"):
        burst(state, a, Square(1, 1), 1, 10)
