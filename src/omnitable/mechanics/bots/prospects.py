"""What each square offers a bot against one enemy: a shot, and a risk of being shot."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from omnitable.grid import Board, Square
from omnitable.grid.geometry.base import Geometry
from omnitable.grid.tiles import OBSTACLES

T = TypeVar("T")


class Preferences(NamedTuple):
    """What a bot wants of a square."""

    near: int  # its weapon is at its best from `near` to `far`
    far: int
    limit: int  # and of no use past this
    stops: tuple[float, float, float]  # the share of hits that each level of cover stops
    step: float = 0.0  # the share of this turn's attacks that each step uses up
    caution: float = 0.5  # how much its own cover counts beside a clear shot

    def shot_at(self, steps: int) -> float:
        """How good one is from that far, were there no cover."""
        if self.near <= steps <= self.far:
            return steps <= self.limit
        off = max(self.near - steps, steps - self.far)
        return 0 if steps > self.limit else max(0.3, 0.6 - off / 50)

    def past(self, cover: int) -> float:
        return 1 - self.stops[cover - 1] if cover else 1


class BySquare(dict[Square, T]):
    """Each answer is worked out when it is first looked up."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[Square], T]) -> None:
        self._work_out = work_out

    def __missing__(self, square: Square) -> T:
        answer = self[square] = self._work_out(square)
        return answer


class Prospects(NamedTuple):
    shots: BySquare[float]
    risks: BySquare[float]  # the share of that enemy's hits that would get through


@lru_cache(maxsize=2048)
def prospects(board: Board, enemy: Square, its: int, size: int, taste: Preferences) -> Prospects:
    """Each test spares a dearer one: the distance, then sight, and only then cover."""
    distance, sheltered = board.geometry.distance, shelters(board, size)

    def shot(square: Square) -> float:
        best = taste.shot_at(distance(square, enemy, size, its))
        if not (best and board.in_sight(square, enemy, size, its)):
            return 0
        line = board.line(square, enemy, size, its)
        return best * taste.past(line.cover) if line.effect else 0

    def risk(square: Square) -> float:
        if not board.in_sight(square, enemy, size, its):
            return 0
        if not sheltered[square]:
            return 1
        line = board.line(square, enemy, size, its)
        return taste.past(line.behind) if line.effect else 0

    return Prospects(BySquare(shot), BySquare(risk))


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
