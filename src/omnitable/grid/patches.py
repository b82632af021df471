"""The ground between two creatures as bits, which tests a whole ray with one `&`.

The rays that join two creatures are the same wherever the grid repeats, so they are traced once
for every map. Barriers move a creature's corners, so among those each ray is traced afresh.
"""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from omnitable.grid.geometry.base import Geometry, Point
from omnitable.grid.squares import Square
from omnitable.grid.tracing import Ground

_LARGEST = 1600  # squares in a patch


class Body(NamedTuple):
    """The space that a creature fills."""

    at: Square
    size: int = 1


@dataclass(slots=True)
class Ray:
    through: int  # one obstacle on any of these squares stops it,
    between: tuple[int, ...]  # and so does one on both squares of any of these pairs

    def is_clear(self, obstacles: int) -> bool:
        if obstacles & self.through:
            return False
        return not (self.between and any(obstacles & pair == pair for pair in self.between))


class Rays:
    """All that join a shooter and a target, in a patch of this width that starts at A1."""

    def __init__(self, geometry: Geometry, width: int, shooter: Body, target: Body) -> None:
        self._geometry, self._width, self._shooter, self._target = geometry, width, shooter, target
        self.steps = geometry.distance(shooter.at, target.at, shooter.size, target.size)
        self.direct = self._ray(geometry.centre(*shooter), geometry.centre(*target))
        self._joining: dict[tuple[Square, Square], list[Ray]] = {}

    def any_clear(self, obstacles: int, smoke: int = 0) -> bool:
        """Whether a ray gets through, from and to a square that is not in `smoke`."""
        for ends, here, there, straight in self._pairs:
            if ends & smoke:
                continue
            if straight.is_clear(obstacles):
                return True
            for ray in self._joining.get((here, there)) or self._to_corners(here, there):
                if not obstacles & ray.through and ray.is_clear(obstacles):
                    return True
        return False

    def wall_cover(self, walls: int, enough: int) -> int:
        """By the corners hidden from the best vantage. Any that leaves `enough` or less will do."""
        cover, views = self._geometry.cover, self._views
        least = cover[-1]
        for vantage, rays in views.items():
            if not rays:
                rays += (self._ray(vantage, each) for each in self._geometry.corners(*self._target))
            hidden = 0
            for ray in rays:
                hidden += not ray.is_clear(walls)
            least = min(least, cover[hidden])
            if least <= enough:
                break
        return least

    @cached_property
    def shelters(self) -> int:
        """The squares along the direct ray that are next to either creature."""
        geometry, bodies = self._geometry, (self._shooter, self._target)
        own = (square for body in bodies for square in geometry.footprint(*body))
        near = {each for square in own for each in geometry.neighbours(square)}
        inside = (each for each in near if 0 <= each.x < self._width and each.y >= 0)
        along = self.direct.through
        for pair in self.direct.between:
            along |= pair
        return along & sum(self._bit(each) for each in inside)

    @cached_property
    def _pairs(self) -> list[tuple[int, Square, Square, Ray]]:
        """A large creature acts from any of its squares."""
        footprint, centre = self._geometry.footprint, self._geometry.centre
        return [
            (
                self._bit(here) | self._bit(there),
                here,
                there,
                self._ray(centre(here), centre(there)),
            )
            for here, there in product(footprint(*self._shooter), footprint(*self._target))
        ]

    @cached_property
    def _views(self) -> dict[Point, list[Ray]]:
        """From each vantage to the target's corners, traced when they are first wanted."""
        geometry = self._geometry
        own = geometry.footprint(*self._shooter)
        return {at: [] for each in own for at in (geometry.centre(each), *geometry.corners(each))}

    def _to_corners(self, here: Square, there: Square) -> list[Ray]:
        centre, corners = self._geometry.centre, self._geometry.corners
        rays = [self._ray(centre(here), each) for each in corners(there)]
        rays += [self._ray(each, centre(there)) for each in corners(here)]
        self._joining[here, there] = rays
        return rays

    def _bit(self, square: Square) -> int:
        return 1 << square.y * self._width + square.x

    def _ray(self, start: Point, end: Point) -> Ray:
        return _ray(self._geometry, self._width, *sorted((start, end)))


class Patch(NamedTuple):
    """A rectangle that holds two creatures, which no ray between them leaves."""

    signs: bytes  # last first, so that the first square is the lowest bit
    rays: Rays

    def of(self, signs: str) -> int:
        """The squares that have one of these."""
        return int(self.signs.translate(_as_bits(signs)), 2)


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
    signs = "".join([row[left:right] for row in ground.rows[top:bottom]])
    rays = _rays(geometry, right - left, x - left, y - top, size, to_x - left, to_y - top, its)
    return Patch(signs.encode()[::-1], rays)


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
