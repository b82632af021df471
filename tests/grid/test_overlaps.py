"""A door or a window cuts what lies under it."""

from random import Random

import pytest
from support.uvtt import points, two_rooms

from omnitable.engine.errors import Unusable
from omnitable.files.maps.map_table import MapTable, board_of, table_of
from omnitable.files.maps.uvtt import read_uvtt
from omnitable.grid import Square

WALL, GAP = [3, 0, 3, 3], [3, 1, 3, 2]
CUT = [[3, 0, 3, 1], [3, 2, 3, 3]]


def board(**lines):
    return board_of(MapTable(grid=["." * 6] * 3, **lines))


def played(**lines):
    return table_of(board(**lines)).model_dump(exclude={"grid"}, exclude_defaults=True)


@pytest.mark.parametrize("kind", ["doors", "open_doors", "windows"])
def test_an_opening_cuts_the_wall_under_it(kind):
    assert played(walls=[WALL], **{kind: [GAP]}) == {"walls": CUT, kind: [GAP]}
    assert played(walls=[GAP], **{kind: [WALL]}) == {kind: [WALL]}


def test_it_cuts_every_wall_under_it_however_they_were_drawn():
    walls = [[3, 3, 3, 1.5, 3, 0], [3, 1.2, 3, 1.21], [3, 1, 3, 2]]
    assert played(walls=walls, doors=[GAP])["walls"] == [[3, 3, 3, 2], [3, 1, 3, 0]]
    slanting = played(walls=[[0, 0, 3, 1]], doors=[[1, 0.33, 2, 0.67]])
    assert slanting["walls"] == [[0, 0, 1, 0.33], [2, 0.67, 3, 1]]


def test_a_wall_that_meets_it_or_stands_apart_is_left():
    walls = [[0, 1.5, 3, 1.5], [0, 1, 6, 1], [3.3, 0, 3.3, 3], *CUT]
    assert played(walls=walls, doors=[GAP])["walls"] == walls


def test_a_door_just_beside_its_wall_cuts_it_and_leaves_no_gap():
    lines = {"walls": [WALL], "doors": [[3.1, 1, 3.1, 2]]}
    assert played(**lines)["walls"] == [[3, 0, 3, 1, 3.1, 1], [3.1, 2, 3, 2, 3, 3]]
    shut, c2, d2 = board(**lines), Square(2, 1), Square(3, 1)
    assert not shut.can_step(c2, d2)
    assert shut.swung(d2).can_step(c2, d2)


def test_duplicates_merge():
    assert played(walls=[WALL, [3, 3, 3, 0]]) == {"walls": [WALL]}
    assert played(doors=[GAP, [3, 2, 3, 1], [3, 1.2, 3, 1.8]]) == {"doors": [GAP]}
    assert played(doors=[GAP], open_doors=[[3, 2, 3, 1]]) == {"open_doors": [[3, 2, 3, 1]]}
    nearly = played(doors=[GAP, [3, 1.05, 3, 2.03]])
    assert nearly == {"doors": [GAP], "walls": [[3, 2, 3, 2.03]]}


def test_each_leaf_of_a_double_door_is_kept():
    assert played(doors=[[3, 0, 3, 1], GAP]) == {"doors": [[3, 0, 3, 1], GAP]}


def test_a_door_on_a_window_is_a_door():
    assert played(windows=[GAP], doors=[GAP]) == {"doors": [GAP]}
    assert played(walls=[WALL], windows=[WALL], doors=[GAP]) == {"windows": CUT, "doors": [GAP]}


def test_an_imported_portal_cuts_its_wall():
    file = two_rooms(line_of_sight=[points(6, 1, 6, 5)])
    assert read_uvtt(file).board is read_uvtt(two_rooms()).board


def test_saving_a_map_again_changes_nothing():
    rng = Random(1)

    def along_a_wall(lean):
        xs = sorted(rng.sample(range(0, 600, 7), 2))
        return [n for x in xs for n in (x / 100, x / 100 * lean + rng.choice([0, 0, 0.04]))]

    for _ in range(300):
        lean = rng.choice([0, 0.37, 1])
        kinds = ("walls", "windows", "doors")
        once = board(**{kind: [along_a_wall(lean) for _ in range(2)] for kind in kinds})
        assert board_of(table_of(once)) is once


def test_a_heap_of_lines_is_refused():
    walls = [[n % 40 / 100, n // 40 / 100, n % 40 / 100, 0.9] for n in range(1000)]
    scribble = [n for i in range(600) for n in (i % 25 / 50, i // 25 / 50)]
    with pytest.raises(Unusable, match="on top of one another"):
        board(walls=walls, windows=[scribble])
