import pytest

from omnitable.cli.sketches import sketch
from omnitable.grid import Barriers, Board


@pytest.mark.parametrize(
    ("shape", "wall", "lines"),
    [
        ("square", (100, 0, 100, 100), ["  1 .|. 2", "  2 # . ."]),
        ("hex", (100, 30, 100, 85), ["  1 .|. 2", "  2  # . ."]),
        ("hex-columns", (30, 100, 85, 100), ["  1 _   2", "      .", "  2 #   .", "      ."]),
    ],
)
def test_each_shape_is_laid_out_as_it_lies(shape, wall, lines):
    board = Board(("..2", "#.."), Barriers(walls=(wall,)), shape=shape)
    assert sketch(board, {}).plain.splitlines() == ["    A B C", *lines]
