from itertools import product
from random import Random

import pytest

from omnitable.grid import Board, Square
from omnitable.grid.lines import has_sight, line, traced_line
from omnitable.grid.patches import Body, patch_between
from omnitable.grid.tiles import Tile
from omnitable.grid.tracing import Ground


@pytest.mark.parametrize("shape", ["square", "hex", "hex-columns"])
def test_bits_give_the_same_lines_as_tracing_each_ray(shape):
    rng, compared = Random(shape), 0
    signs = [*"#####123", Tile.DOOR, Tile.GLASS, Tile.SMOKE, Tile.SMOKE]
    for floor in (12, 25, 50, 100):
        rows = tuple("".join(rng.choices(signs + ["."] * floor, k=16)) for _ in range(14))
        board = Board(rows, shape=shape)
        ground, squares = Ground(board.geometry, rows), [*product(range(16), range(14))]
        for _ in range(150):
            a, b = (Body(Square(*rng.choice(squares)), rng.choice([1, 1, 1, 2, 3])) for _ in "ab")
            fill = (*board.geometry.footprint(*a), *board.geometry.footprint(*b))
            if all(each in board for each in fill) and patch_between(ground, a, b):
                traced, compared = traced_line(ground, None, a, b), compared + 1
                assert line(ground, None, a, b) == traced, (rows, a, b)
                assert has_sight(ground, None, a, b) == traced.sight, (rows, a, b)
    assert compared > 100
