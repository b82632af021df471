"""The squares round a creature, whatever is on them."""

from collections.abc import Iterable
from functools import lru_cache

from omnitable.grid.geometry import Geometry
from omnitable.grid.squares import Square

_WIDEST_KEPT = 40


def around(
    geometry: Geometry, width: int, height: int, at: Square, size: int, radius: int
) -> list[Square]:
    """Those within `radius` steps on a map of that size, not its own, nearest first."""
    x, y = at
    if radius <= min(_WIDEST_KEPT, width, height):
        offsets = _offsets(geometry, geometry.repeat_of(at), size, radius)
        near = [(x + dx, y + dy) for dx, dy in offsets]
        return [Square(x, y) for x, y in near if 0 <= x < width and 0 <= y < height]
    far = radius + size
    xs, ys = (
        range(max(0, n - far), min(side, n + far + 1)) for n, side in ((x, width), (y, height))
    )
    return _nearest_first(geometry, at, size, radius, (Square(x, y) for y in ys for x in xs))


@lru_cache(maxsize=256)
def _offsets(geometry: Geometry, at: Square, size: int, radius: int) -> list[tuple[int, int]]:
    """How far across and down each square `around` a creature is, in the same order."""
    span = range(-radius - size, radius + size + 1)
    block = (Square(at.x + dx, at.y + dy) for dy in span for dx in span)
    return [(x - at.x, y - at.y) for x, y in _nearest_first(geometry, at, size, radius, block)]


def _nearest_first(
    geometry: Geometry, at: Square, size: int, radius: int, squares: Iterable[Square]
) -> list[Square]:
    steps = {each: geometry.distance(at, each, size) for each in squares}
    near = (each for each, count in steps.items() if 0 < count <= radius)
    return sorted(near, key=lambda each: (steps[each], geometry.apart(at, each, size)))
