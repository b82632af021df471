"""The ground between two creatures as bits, which tests a whole ray with one `&`.

The rays that join two creatures are the same wherever the grid repeats, so they are traced once
for every map. Barriers move a creature's corners, so among those each ray is traced afresh.
"""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from omnitable.grid.geometry.base import Geometry, Point
from omnitable.grid.squares import Square
from omnitable.grid.tracing import Ground

_LARGEST = 1600  # squares in a patch


class Body(NamedTuple):
    """The space that a creature fills."""

    at: Square
    size: int = 1


class Ray(Struct):
    through: int  # one obstacle on any of these squares stops it,
    between: tuple[int, ...]  # and so does one on both squares of any of these pairs

    def is_clear(self, obstacles: int) -> bool:
        return not (obstacles & self.through or (self.between and self.squeezes(obstacles)))

    def squeezes(self, obstacles: int) -> int:
        return sum([obstacles & pair == pair for pair in self.between]) if self.between else 0

    def met(self, obstacles: int) -> int:
        return (obstacles & self.through).bit_count() + self.squeezes(obstacles)


class Rays:
    """All that join a shooter and a target, in a patch of this width that starts at A1.

    Each is traced when it is first wanted, since the first that is tried often settles a question.
    """

    def __init__(self, geometry: Geometry, width: int, shooter: Body, target: Body) -> None:
        self._geometry, self._width, self._shooter, self._target = geometry, width, shooter, target
        self.steps = geometry.distance(shooter.at, target.at, shooter.size, target.size)
        self.direct = self._ray(geometry.centre(*shooter), geometry.centre(*target))
        self._views: dict[Point, list[Ray]] = {}

    def any_clear(self, obstacles: int, smoke: int = 0) -> bool:
        """Whether a ray gets through, from and to a square that is not in `smoke`."""
        for ends, ray in self._centres:
            if not ends & smoke and ray.is_clear(obstacles):
                return True
        for ends, ray in self._corners:
            if not (obstacles & ray.through or ends & smoke) and ray.is_clear(obstacles):
                return True
        return False

    def fewest_met(self, obstacles: int) -> int:
        return min([ray.met(obstacles) for _, ray in (*self._centres, *self._corners)])

    def wall_cover(self, walls: int, enough: int) -> int:
        """By the corners hidden from the best vantage. Any that leaves `enough` or less will do."""
        cover = self._geometry.cover
        least = cover[-1]
        for vantage in self._vantages:
            hidden = 0
            for ray in self._views.get(vantage) or self._view_from(vantage):
                hidden += not ray.is_clear(walls)
            least = min(least, cover[hidden])
            if least <= enough:
                break
        return least

    @cached_property
    def by_shooter(self) -> list[int]:
        return self._beside(self._shooter)

    @cached_property
    def by_target(self) -> list[int]:
        return self._beside(self._target)

    def _beside(self, body: Body) -> list[int]:
        """The places of the squares next to it that the direct ray goes through."""
        geometry, width = self._geometry, self._width
        ring = {each for own in geometry.footprint(*body) for each in geometry.neighbours(own)}
        places = (y * width + x for x, y in ring - {*geometry.footprint(*body)} if 0 <= x < width)
        return [place for place in places if place >= 0 and self.direct.through >> place & 1]

    @cached_property
    def _centres(self) -> list[tuple[int, Ray]]:
        """Each with the two squares that it joins."""
        centre = self._geometry.centre
        return [(ends, self._ray(centre(a), centre(b))) for ends, a, b in self._pairs()]

    @cached_property
    def _corners(self) -> list[tuple[int, Ray]]:
        centre, corners = self._geometry.centre, self._geometry.corners
        return [
            (ends, self._ray(centre(start), corner))
            for ends, a, b in self._pairs()
            for start, end in ((a, b), (b, a))
            for corner in corners(end)
        ]

    def _pairs(self) -> Iterator[tuple[int, Square, Square]]:
        """A large creature acts from any of its squares."""
        footprint, width = self._geometry.footprint, self._width
        for a, b in product(footprint(*self._shooter), footprint(*self._target)):
            yield 1 << a.y * width + a.x | 1 << b.y * width + b.x, a, b

    @cached_property
    def _vantages(self) -> list[Point]:
        geometry = self._geometry
        own = geometry.footprint(*self._shooter)
        return [at for each in own for at in (geometry.centre(each), *geometry.corners(each))]

    def _view_from(self, vantage: Point) -> list[Ray]:
        corners = self._geometry.corners(*self._target)
        rays = self._views[vantage] = [self._ray(vantage, each) for each in corners]
        return rays

    def _ray(self, start: Point, end: Point) -> Ray:
        return _ray(self._geometry, self._width, min(start, end), max(start, end))


class Patch(Struct):
    """A rectangle that holds two creatures, which no ray between them leaves."""

    signs: bytes  # last first, so that the first square is the lowest bit
    rays: Rays

    def of(self, signs: str) -> int:
        """The squares that have one of these."""
        return int(self.signs.translate(_as_bits(signs)), 2)

    def best(self, places: list[int], levels: dict[str, int]) -> int:
        best = 0
        for place in places:
            best = max(best, levels.get(chr(self.signs[~place]), 0))
        return best


def patch_between(ground: Ground, shooter: Body, target: Body) -> Patch | None:
    """None if it would be too large to keep, or would reach off the map."""
    geometry, ((x, y), size), ((to_x, to_y), its) = ground.geometry, shooter, target
    left, right = x if x < to_x else to_x, max(x + size, to_x + its)
    top, bottom = y if y < to_y else to_y, max(y + size, to_y + its)
    if more := geometry.overhang * max(size, its):
        left, top, right, bottom = left - more, top - more, right + more, bottom + more
        left, top = left - left % geometry.period.columns, top - top % geometry.period.rows
        if min(left, top, ground.width - right, ground.height - bottom) < 0:
            return None
    if (right - left) * (bottom - top) > _LARGEST:
        return None
    rows, width = [row[left:right] for row in ground.rows[top:bottom]], right - left
    x, y, to_x, to_y = x - left, y - top, to_x - left, to_y - top
    # With the shooter always at the top left, a quarter as many rays serve.
    across, down = geometry.mirrors and x > to_x, geometry.mirrors and y > to_y
    if across:
        x, to_x = width - x - size, width - to_x - its
    if down:
        y, to_y = len(rows) - y - size, len(rows) - to_y - its
    signs = "".join(rows if across == down else rows[::-1]).encode()
    return Patch(
        signs if across else signs[::-1], _rays(geometry, width, x, y, size, to_x, to_y, its)
    )


@lru_cache(maxsize=4096)
def _rays(
    geometry: Geometry, width: int, x: int, y: int, size: int, to_x: int, to_y: int, its: int
) -> Rays:
    return Rays(geometry, width, Body(Square(x, y), size), Body(Square(to_x, to_y), its))


@lru_cache(maxsize=32_768)
def _ray(geometry: Geometry, width: int, start: Point, end: Point) -> Ray:
    """The squares that its ends are in do not stop it."""
    ends, through, between = (geometry.square_at(*start), geometry.square_at(*end)), 0, []
    for x, y, other_x, other_y in geometry.trace(start, end):
        if (x, y) in ends:
            continue
        if x == other_x and y == other_y:
            through |= 1 << y * width + x
        else:
            between.append(1 << y * width + x | 1 << other_y * width + other_x)
    return Ray(through, tuple(between))


@cache
def _as_bits(signs: str) -> bytes:
    return bytes(b"01"[chr(code) in signs] for code in range(256))
