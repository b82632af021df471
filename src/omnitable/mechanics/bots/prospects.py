"""What each square offers a bot against one enemy: a shot, and a risk of being shot."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice

from msgspec import Struct

from omnitable.grid import Board, Square
from omnitable.grid.by_square import BySquare
from omnitable.grid.geometry.base import Geometry
from omnitable.grid.tiles import COVER, OBSTACLES, SHELTER

Mark = tuple[Square, int]  # where an enemy is thought to be, and its size

HIDDEN = 4  # as a level of cover


class Preferences(Struct, frozen=True):
    """What a bot wants of a square."""

    near: int  # its weapon is at its best from `near` to `far`
    far: int
    limit: int  # and of no use past this
    stops: tuple[float, float, float]  # the share of hits that each level of cover stops
    step: float = 0.0  # the share of this turn's attacks that each step uses up
    caution: float = 0.5  # how much its own cover counts beside a clear shot
    enemies: int = 4  # the nearest, whose lines of fire it weighs
    worth_moving: float = 0.15  # the least gain for which it does, in shares of a turn's fire
    further: int = 3  # squares past the nearest that would do, within which it looks for the best

    def shot_at(self, steps: int) -> float:
        """How good one is from that far, were there no cover."""
        if self.near <= steps <= self.far:
            return steps <= self.limit
        off = max(self.near - steps, steps - self.far)
        return 0 if steps > self.limit else max(0.3, 0.6 - off / 50)

    def past(self, cover: int) -> float:
        return 1 - self.stops[cover - 1] if cover else 1


def shot_from(board: Board, square: Square, size: int, enemy: Mark, taste: Preferences) -> float:
    """How good it is, from 0 to 1."""
    line = board.line(square, enemy[0], size, enemy[1])
    return taste.shot_at(line.distance) * taste.past(line.cover) if line.effect else 0


@lru_cache(maxsize=2048)
def shots_at_best(board: Board, enemy: Mark, size: int, taste: Preferences) -> BySquare[float]:
    """No less than `shot_from` each square, and far quicker, since it takes no note of walls."""
    distance, (at, its) = board.geometry.distance, enemy
    has_cover = size == its == 1 and shelters(board, 1)[at]

    def shot(square: Square) -> float:
        best = taste.shot_at(distance(square, at, size, its))
        if not (best and board.in_sight(square, at, size, its)):
            return 0
        return best * taste.past(_tucked(board, at, square, COVER)) if has_cover else best

    return BySquare(shot)


@lru_cache(maxsize=2048)
def cover_from(board: Board, enemy: Mark, size: int) -> BySquare[int]:
    """The level of cover that each square is behind, or `HIDDEN`."""
    (at, its), sheltered = enemy, shelters(board, size)
    needs_line = size > 1 or any(board.barriers)

    def level(square: Square) -> int:
        if not board.in_sight(square, at, size, its):
            return HIDDEN
        if not sheltered[square]:
            return 0
        if needs_line:
            return board.line(square, at, size, its).behind
        return _tucked(board, square, at, SHELTER)

    return BySquare(level)


def _tucked(board: Board, at: Square, toward: Square, levels: Mapping[str, int]) -> int:
    """The level of the best neighbour that a line from one square to another goes through."""
    (x, y), (to_x, to_y), best = at, toward, 0
    columns, rows, _, _ = board.geometry.period
    for dx, dy in _first_steps(board.geometry, x % columns, y % rows, to_x - x, to_y - y):
        if 0 <= x + dx < board.width and 0 <= y + dy < board.height:
            level = levels.get(board.rows[y + dy][x + dx], 0)
            best = level if level > best else best
    return best


@lru_cache(maxsize=8192)
def _first_steps(geometry: Geometry, x: int, y: int, dx: int, dy: int) -> list[tuple[int, int]]:
    """How far across and down the neighbours are that a line to there goes through."""
    start, end = Square(x, y), Square(x + dx, y + dy)
    crossed = islice(geometry.trace(geometry.centre(start), geometry.centre(end)), 4)
    through = (Square(*each[:2]) for each in crossed if each[:2] == each[2:])
    beside = (each for each in through if geometry.distance(start, each) == 1)
    return [(each.x - x, each.y - y) for each in beside]


@lru_cache(maxsize=64)
def shelters(board: Board, size: int) -> BySquare[bool]:
    """Whether there is anything next to a square that one could be behind."""
    rows = board.rows

    def has_any(square: Square) -> bool:
        around = _around(board.geometry, board.width, board.height, square, size)
        return any(rows[y][x] in OBSTACLES for x, y in around) or board.by_a_barrier(square, size)

    return BySquare(has_any)


@lru_cache(maxsize=4096)
def _around(geometry: Geometry, width: int, height: int, at: Square, size: int) -> list[Square]:
    """It serves every state of a map, as its doors open and its cover is shot away."""
    near = {each for own in geometry.footprint(at, size) for each in geometry.neighbours(own)}
    return [each for each in near if 0 <= each.x < width and 0 <= each.y < height]
