"""Sight, effect and cover between two creatures."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from omnitable.grid.blocking import Blocker, Blockers
from omnitable.grid.squares import Square, distance, footprint
from omnitable.grid.tiles import COVER, OBSTACLES, STOPS_EFFECT, STOPS_SIGHT, WALLS, Rows, Tile
from omnitable.grid.tracing import (
    SCALE,
    Crossing,
    Point,
    centre,
    corners,
    is_clear,
    obstacles,
    sides,
    trace,
)

Squares = Sequence[Square]
Rays = Iterator[tuple[Point, Point]]

_BEST_COVER = max(COVER.values())
_SHELTER = COVER | dict.fromkeys(WALLS, _BEST_COVER)


class Line(NamedTuple):
    """What lies between a shooter and a target. The first four fields are the same both ways."""

    distance: int
    sight: bool
    """Not stopped by walls, closed doors or smoke. Smoke hides nothing from a neighbour."""
    effect: bool
    """Not stopped by walls, closed doors or glass."""
    pierce: bool
    """Effect, for a shot that can pass one wall square, one door or one unbroken run of glass."""
    cover: int
    """The target's cover, 0 to 3, from a cover square next to it or a wall that hides part."""
    behind: int
    """The cover, 0 to 3, that the shooter is tucked behind. A wall or closed door is 3."""

    def with_cover(self, cover: int) -> "Line":
        if cover == self.cover:
            return self
        return _line(self.distance, self.sight, self.effect, self.pierce, cover, self.behind)


class Body(NamedTuple):
    """The space that a creature fills."""

    at: Square
    size: int = 1

    def steps_to(self, square: Square) -> int:
        return distance(self.at, square, self.size)


_line = lru_cache(maxsize=4096)(Line)  # a few hundred serve for every pair of squares


def line(rows: Rows, screens: Blockers | None, shooter: Body, target: Body) -> Line:
    steps = distance(shooter.at, target.at, shooter.size, target.size)
    nearby = _signs_between(rows, shooter, target)
    if steps == 0 or not (screens or nearby):
        return _line(steps, True, True, True, 0, 0)

    in_the_open = not screens and nearby.isdisjoint(STOPS_EFFECT)
    effect = in_the_open or has_effect(rows, screens, shooter, target)
    pierce = effect or any(
        _pierces(rows, screens, *ray)
        for ray in _rays(screens, footprint(*shooter), footprint(*target))
    )
    if screens or Tile.SMOKE in nearby or Tile.GLASS in nearby:
        sight = has_sight(rows, screens, shooter, target)
    else:
        sight = effect
    if not (sight or pierce):
        return _line(steps, False, False, False, _BEST_COVER, 0)

    cover = behind = 0
    if crossed := _crossed(rows, shooter, target):
        behind, _ = _shelter(rows, crossed, shooter, _SHELTER)
        cover, _ = _shelter(rows, crossed[::-1], target, COVER)
    if screens and _tucked_behind(screens.sight, shooter, target):
        behind = _BEST_COVER
    if cover < _BEST_COVER and (screens or not nearby.isdisjoint(WALLS)):
        cover = max(cover, _wall_cover(rows, screens, shooter, target, cover))
    return _line(steps, sight, effect, pierce, cover, behind)


def cover_at(rows: Rows, screens: Blockers | None, shooter: Body, target: Body) -> Square | None:
    """The cover square that shelters the target, or else the nearest wall that hides part of it."""
    level, square = _shelter(rows, _crossed(rows, shooter, target)[::-1], target, COVER)
    if _wall_cover(rows, screens, shooter, target, level) <= level:
        return square
    screen, target_corners, vantages = _views(screens, shooter, target)
    views = [
        [met for corner in target_corners if (met := _first_met(rows, screen, corner, vantage))]
        for vantage in vantages
    ]
    fewest, (x, y) = min(map(len, views)), centre(*target)

    def remoteness(wall: Square) -> tuple[int, Square]:
        wall_x, wall_y = centre(wall)
        return (wall_x - x) ** 2 + (wall_y - y) ** 2, wall

    best = (hidden for hidden in views if len(hidden) == fewest)
    return min((wall for hidden in best for met in hidden for wall in met), key=remoteness)


def has_effect(rows: Rows, screens: Blockers | None, a: Body, b: Body) -> bool:
    rays = _rays(screens, footprint(*a), footprint(*b))
    return _any_clear(rows, screens and screens.effect, rays, STOPS_EFFECT)


def has_sight(rows: Rows, screens: Blockers | None, a: Body, b: Body) -> bool:
    heres, theres = footprint(*a), footprint(*b)
    screen = screens and screens.sight
    if (steps := distance(a.at, b.at, a.size, b.size)) <= 1:
        return steps == 0 or _any_clear(rows, screen, _rays(screens, heres, theres), WALLS)
    rays = _rays(screens, _out_of_smoke(rows, heres), _out_of_smoke(rows, theres))
    return _any_clear(rows, screen, rays, STOPS_SIGHT)


def ray(rows: Rows, shooter: Body, toward: Square) -> Iterator[Square]:
    """The squares crossed by the line from a shooter through `toward`, to the edge of the map."""
    width, height = len(rows[0]), len(rows)
    (x, y), (aim_x, aim_y) = centre(*shooter), centre(toward)
    far = 2 * max(width, height)  # The two centres are at least half a square apart.
    for crossing in trace((x, y), (x + far * (aim_x - x), y + far * (aim_y - y))):
        pair = sides(crossing)
        if not all(0 <= side.x < width and 0 <= side.y < height for side in pair):
            return
        if pair[0] == pair[1]:
            if shooter.steps_to(pair[0]):
                yield pair[0]
        elif all(rows[side.y][side.x] in OBSTACLES for side in pair):
            yield _slighter(rows, crossing)


def _crossed(rows: Rows, shooter: Body, target: Body) -> list[Crossing]:
    return [met for _, met in obstacles(rows, centre(*shooter), centre(*target), OBSTACLES)]


def _signs_between(rows: Rows, a: Body, b: Body) -> set[str]:
    """The signs in the smallest rectangle that holds both, which no ray between them leaves."""
    left, right = min(a.at.x, b.at.x), max(a.at.x + a.size, b.at.x + b.size)
    top, bottom = min(a.at.y, b.at.y), max(a.at.y + a.size, b.at.y + b.size)
    signs = "".join([row[left:right] for row in rows[top:bottom]])
    return {sign for sign in OBSTACLES + STOPS_SIGHT if sign in signs}


def _rays(screens: Blockers | None, heres: Squares, theres: Squares) -> Rays:
    """Every ray that can join two creatures: a large one acts from any of its squares."""
    corners_of = screens.corners if screens else corners
    for here, there in product(heres, theres):
        start, end = centre(here), centre(there)
        yield start, end
        for corner in corners_of(there):
            yield start, corner
        for corner in corners_of(here):
            yield corner, end


def _any_clear(rows: Rows, screen: Blocker | None, rays: Rays, signs: str) -> bool:
    for start, end in rays:
        if not (screen and screen.stops(start, end)) and is_clear(rows, start, end, signs):
            return True
    return False


def _out_of_smoke(rows: Rows, squares: Squares) -> Squares:
    return [square for square in squares if rows[square.y][square.x] != Tile.SMOKE]


def _pierces(rows: Rows, screens: Blockers | None, start: Point, end: Point) -> bool:
    """Whether a ray meets one obstacle at most."""
    met = len(screens.effect.met(start, end)) if screens else 0
    glass_goes_on_at = None
    for along, (x, y, other_x, other_y) in obstacles(rows, start, end, STOPS_EFFECT):
        # A slanting shot crosses several squares of the same window.
        glass = Tile.GLASS in (rows[y][x], rows[other_y][other_x])
        if met and not (glass and along == glass_goes_on_at):
            return False
        met = 1
        glass_goes_on_at = along + 1 if glass else None
    return met <= 1


def _slighter(rows: Rows, crossing: Crossing) -> Square:
    """Of the obstacles on the two sides of a line, the one that hinders it less."""
    if crossing[:2] == crossing[2:]:
        return Square(*crossing[:2])
    return min(sorted(sides(crossing)), key=lambda side: OBSTACLES.index(rows[side.y][side.x]))


def _shelter(
    rows: Rows, crossed: list[Crossing], body: Body, levels: dict[str, int]
) -> tuple[int, Square | None]:
    """The best of the crossed obstacles that are next to a creature, and where it is."""
    best, best_at = 0, None
    (x, y), size = body
    for crossing in crossed:
        if not (-3 < crossing[0] - x < size + 2 and -3 < crossing[1] - y < size + 2):
            continue  # neither side of it can be next to the creature
        slighter = _slighter(rows, crossing)
        level = levels.get(rows[slighter.y][slighter.x], 0)
        for side in (slighter, *sides(crossing)):
            if level > best and body.steps_to(side) == 1 and rows[side.y][side.x] in levels:
                best, best_at = level, side
    return best, best_at


def _tucked_behind(screen: Blocker, shooter: Body, target: Body) -> bool:
    """Whether the line between their centres meets a barrier within a square of the shooter."""
    (x, y), near = centre(*shooter), (shooter.size + 2) * SCALE // 2
    met = screen.met((x, y), centre(*target))
    return any(abs(at_x - x) < near > abs(at_y - y) for at_x, at_y in met[:1])


def _wall_cover(
    rows: Rows, screens: Blockers | None, shooter: Body, target: Body, enough: int
) -> int:
    """Corners hidden from the best vantage. Any that hides `enough` or fewer will do."""
    screen, target_corners, vantages = _views(screens, shooter, target)
    fewest = _BEST_COVER
    for vantage in vantages:
        if fewest <= enough:
            break
        hidden = 0
        for corner in target_corners:
            if (screen and screen.stops(corner, vantage)) or not is_clear(
                rows, corner, vantage, WALLS
            ):
                hidden += 1
                if hidden == fewest:
                    break  # no better than one that is known
        fewest = hidden
    return fewest


def _views(
    screens: Blockers | None, shooter: Body, target: Body
) -> tuple[Blocker | None, Sequence[Point], list[Point]]:
    """The barriers to sight, the target's corners, and the points that the shooter looks from."""
    corners_of, screen = (screens.corners, screens.sight) if screens else (corners, None)
    vantages = [
        at for square in footprint(*shooter) for at in (centre(square), *corners_of(square))
    ]
    return screen, corners_of(*target), vantages


def _first_met(rows: Rows, screen: Blocker | None, start: Point, end: Point) -> Squares:
    """The squares of the first wall square on a ray, and of the first barrier."""
    found = [side for _, met in obstacles(rows, start, end, WALLS)[:1] for side in sides(met)]
    if screen:
        found += [Square(x // SCALE, y // SCALE) for x, y in screen.met(start, end)[:1]]
    return found
