"""Sight, effect and cover between two creatures."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from omnitable.grid.barriers import UNIT
from omnitable.grid.blocking import Blocker, Blockers
from omnitable.grid.geometry.base import Crossing, Point
from omnitable.grid.patches import Body as Body
from omnitable.grid.patches import Patch, patch_between
from omnitable.grid.squares import Square
from omnitable.grid.tiles import COVER, OBSTACLES, SHELTER, STOPS_EFFECT, STOPS_SIGHT, WALLS, Tile
from omnitable.grid.tracing import Ground, sides

Squares = Sequence[Square]
Rays = Iterator[tuple[Point, Point]]

_BEST_COVER = max(COVER.values())
_SMOKE, _GLASS = ord(Tile.SMOKE), ord(Tile.GLASS)


class Line(Struct, frozen=True):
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
        return replace(self, cover=cover)


_line = lru_cache(maxsize=4096)(Line)  # a few hundred serve for every pair of squares


def line(ground: Ground, screens: Blockers | None, shooter: Body, target: Body) -> Line:
    if not screens and (patch := patch_between(ground, shooter, target)):
        return _line_over(patch, ground, shooter, target)
    return traced_line(ground, screens, shooter, target)


def _line_over(patch: Patch, ground: Ground, shooter: Body, target: Body) -> Line:
    """The same answer as `traced_line`, several times sooner."""
    rays = patch.rays
    if not rays.steps:
        return _line(0, True, True, True, 0, 0)
    solid, has_glass = patch.of(STOPS_EFFECT), _GLASS in patch.signs
    sight = effect = pierce = not solid or rays.any_clear(solid)
    if has_glass or _SMOKE in patch.signs:
        sight = _seen(patch)
    if not effect:
        pierce = rays.fewest_met(solid) <= 1
        pierce = pierce or (has_glass and _is_pierced(ground, None, shooter, target))
    if not (sight or pierce):
        return _line(rays.steps, False, False, False, _BEST_COVER, 0)

    if rays.direct.between and rays.direct.squeezes(patch.of(OBSTACLES)):
        cover, behind = _sheltered(ground, shooter, target)
    else:
        cover, behind = patch.best(rays.by_target, COVER), patch.best(rays.by_shooter, SHELTER)
    if cover < _BEST_COVER and (walls := patch.of(WALLS) if has_glass else solid):
        cover = max(cover, rays.wall_cover(walls, cover))
    return _line(rays.steps, sight, effect, pierce, cover, behind)


def _seen(patch: Patch) -> bool:
    rays = patch.rays
    if rays.steps <= 1:
        return not rays.steps or rays.any_clear(patch.of(WALLS))
    solid = patch.of(STOPS_SIGHT)
    return not solid or rays.any_clear(solid, _SMOKE in patch.signs and patch.of(Tile.SMOKE))


def traced_line(ground: Ground, screens: Blockers | None, shooter: Body, target: Body) -> Line:
    steps = ground.geometry.distance(shooter.at, target.at, shooter.size, target.size)
    nearby = _signs_between(ground, shooter, target)
    if steps == 0 or not (screens or nearby):
        return _line(steps, True, True, True, 0, 0)

    in_the_open = not screens and nearby.isdisjoint(STOPS_EFFECT)
    effect = in_the_open or has_effect(ground, screens, shooter, target)
    pierce = effect or _is_pierced(ground, screens, shooter, target)
    if screens or Tile.SMOKE in nearby or Tile.GLASS in nearby:
        sight = _traced_sight(ground, screens, shooter, target)
    else:
        sight = effect
    if not (sight or pierce):
        return _line(steps, False, False, False, _BEST_COVER, 0)

    cover, behind = _sheltered(ground, shooter, target)
    if screens and _tucked_behind(ground, screens.sight, shooter, target):
        behind = _BEST_COVER
    if cover < _BEST_COVER and (screens or not nearby.isdisjoint(WALLS)):
        cover = max(cover, _wall_cover(ground, screens, shooter, target, cover))
    return _line(steps, sight, effect, pierce, cover, behind)


def cover_at(
    ground: Ground, screens: Blockers | None, shooter: Body, target: Body
) -> Square | None:
    """The cover square that shelters the target, or else the nearest wall that hides part of it."""
    level, square = _shelter(ground, _crossed(ground, shooter, target)[::-1], target, COVER)
    if _wall_cover(ground, screens, shooter, target, level) <= level:
        return square
    screen, target_corners, vantages = _views(ground, screens, shooter, target)
    views = [
        [met for corner in target_corners if (met := _first_met(ground, screen, corner, vantage))]
        for vantage in vantages
    ]
    fewest = min(map(len, views))

    def remoteness(wall: Square) -> tuple[int, Square]:
        return ground.geometry.apart(wall, target.at, 1, target.size), wall

    best = (hidden for hidden in views if len(hidden) == fewest)
    return min((wall for hidden in best for met in hidden for wall in met), key=remoteness)


def has_effect(ground: Ground, screens: Blockers | None, a: Body, b: Body) -> bool:
    rays = _rays(ground, screens, ground.geometry.footprint(*a), ground.geometry.footprint(*b))
    return _any_clear(ground, screens and screens.effect, rays, STOPS_EFFECT)


def has_sight(ground: Ground, screens: Blockers | None, a: Body, b: Body) -> bool:
    if not screens and (patch := patch_between(ground, a, b)):
        return _seen(patch)
    return _traced_sight(ground, screens, a, b)


def _traced_sight(ground: Ground, screens: Blockers | None, a: Body, b: Body) -> bool:
    heres, theres = ground.geometry.footprint(*a), ground.geometry.footprint(*b)
    screen = screens and screens.sight
    if (steps := ground.geometry.distance(a.at, b.at, a.size, b.size)) <= 1:
        return steps == 0 or _any_clear(
            ground, screen, _rays(ground, screens, heres, theres), WALLS
        )
    rays = _rays(ground, screens, _out_of_smoke(ground, heres), _out_of_smoke(ground, theres))
    return _any_clear(ground, screen, rays, STOPS_SIGHT)


def ray(ground: Ground, shooter: Body, toward: Square) -> Iterator[Square]:
    """The squares crossed by the line from a shooter through `toward`, to the edge of the map."""
    geometry, own = ground.geometry, set(ground.geometry.footprint(*shooter))
    (x, y), (aim_x, aim_y) = geometry.centre(*shooter), geometry.centre(toward)
    far = 2 * max(ground.width, ground.height)  # The two centres are half a square apart or more.
    for crossing in geometry.trace((x, y), (x + far * (aim_x - x), y + far * (aim_y - y))):
        pair = sides(crossing)
        if off := max(geometry.distance(side, ground.nearest(*side)) for side in pair):
            if off > geometry.overhang:
                return
            continue  # it may come back from a ragged edge
        if pair[0] == pair[1]:
            if pair[0] not in own:
                yield pair[0]
        elif all(ground.rows[side.y][side.x] in OBSTACLES for side in pair):
            yield _slighter(ground, crossing)


def _sheltered(ground: Ground, shooter: Body, target: Body) -> tuple[int, int]:
    """The cover that squares next to them give the target, and the shooter."""
    crossed = _crossed(ground, shooter, target)
    cover, _ = _shelter(ground, crossed[::-1], target, COVER)
    return cover, _shelter(ground, crossed, shooter, SHELTER)[0]


def _crossed(ground: Ground, shooter: Body, target: Body) -> list[Crossing]:
    centre = ground.geometry.centre
    return [met for _, met in ground.obstacles(centre(*shooter), centre(*target), OBSTACLES)]


def _signs_between(ground: Ground, a: Body, b: Body) -> set[str]:
    """The signs in a rectangle that holds both, which no ray between them leaves."""
    left, right = min(a.at.x, b.at.x), max(a.at.x + a.size, b.at.x + b.size)
    top, bottom = min(a.at.y, b.at.y), max(a.at.y + a.size, b.at.y + b.size)
    if more := ground.geometry.overhang:
        more *= max(a.size, b.size)
        left, top, right, bottom = max(0, left - more), max(0, top - 1), right + 1, bottom + 1
    signs = "".join([row[left:right] for row in ground.rows[top:bottom]])
    return {sign for sign in OBSTACLES + STOPS_SIGHT if sign in signs}


def _rays(ground: Ground, screens: Blockers | None, heres: Squares, theres: Squares) -> Rays:
    """Every ray that can join two creatures: a large one acts from any of its squares."""
    centre, corners_of = ground.geometry.centre, (screens or ground.geometry).corners
    for here, there in product(heres, theres):
        start, end = centre(here), centre(there)
        yield start, end
        for corner in corners_of(there):
            yield start, corner
        for corner in corners_of(here):
            yield corner, end


def _any_clear(ground: Ground, screen: Blocker | None, rays: Rays, signs: str) -> bool:
    for start, end in rays:
        if not (screen and screen.stops(start, end)) and ground.is_clear(start, end, signs):
            return True
    return False


def _out_of_smoke(ground: Ground, squares: Squares) -> Squares:
    return [square for square in squares if ground.rows[square.y][square.x] != Tile.SMOKE]


def _is_pierced(ground: Ground, screens: Blockers | None, a: Body, b: Body) -> bool:
    rays = _rays(ground, screens, ground.geometry.footprint(*a), ground.geometry.footprint(*b))
    return any(_pierces(ground, screens, *ray) for ray in rays)


def _pierces(ground: Ground, screens: Blockers | None, start: Point, end: Point) -> bool:
    """Whether a ray meets one obstacle at most."""
    met = len(screens.effect.met(start, end)) if screens else 0
    glass_goes_on_at = None
    for along, (x, y, other_x, other_y) in ground.obstacles(start, end, STOPS_EFFECT):
        # A slanting shot crosses several squares of the same window.
        glass = Tile.GLASS in (ground.rows[y][x], ground.rows[other_y][other_x])
        if met and not (glass and along == glass_goes_on_at):
            return False
        met = 1
        glass_goes_on_at = along + 1 if glass else None
    return met <= 1


def _slighter(ground: Ground, crossing: Crossing) -> Square:
    """Of the obstacles on the two sides of a line, the one that hinders it less."""
    if crossing[:2] == crossing[2:]:
        return Square(*crossing[:2])
    return min(
        sorted(sides(crossing)), key=lambda side: OBSTACLES.index(ground.rows[side.y][side.x])
    )


def _shelter(
    ground: Ground, crossed: list[Crossing], body: Body, levels: dict[str, int]
) -> tuple[int, Square | None]:
    """The best of the crossed obstacles that are next to a creature, and where it is."""
    best, best_at = 0, None
    (x, y), far = body.at, body.size + 2
    for crossing in crossed:
        if not (-far < crossing[0] - x < far > crossing[1] - y > -far):
            continue  # neither side of it can be next to the creature
        slighter = _slighter(ground, crossing)
        level = levels.get(ground.rows[slighter.y][slighter.x], 0)
        for side in (slighter, *sides(crossing)):
            better = level > best and ground.rows[side.y][side.x] in levels
            if better and ground.geometry.distance(body.at, side, body.size) == 1:
                best, best_at = level, side
    return best, best_at


def _tucked_behind(ground: Ground, screen: Blocker, shooter: Body, target: Body) -> bool:
    """Whether the line between their centres meets a barrier within a square of the shooter."""
    geometry = ground.geometry
    (x, y), near = geometry.centre(*shooter), (shooter.size + 2) * UNIT // 2
    met = screen.met((x, y), geometry.centre(*target))
    return any(geometry.length(at_x - x, at_y - y) < near for at_x, at_y in met[:1])


def _wall_cover(
    ground: Ground, screens: Blockers | None, shooter: Body, target: Body, enough: int
) -> int:
    """By the corners hidden from the best vantage. Any that leaves `enough` or less will do."""
    screen, target_corners, vantages = _views(ground, screens, shooter, target)
    least, cover, is_clear = _BEST_COVER, ground.geometry.cover, ground.is_clear
    for vantage in vantages:
        if least <= enough:
            break
        hidden = 0
        for corner in target_corners:
            if (screen and screen.stops(corner, vantage)) or not is_clear(corner, vantage, WALLS):
                hidden += 1
                if cover[hidden] == least:
                    break  # no better than one that is known
        least = cover[hidden]
    return least


def _views(
    ground: Ground, screens: Blockers | None, shooter: Body, target: Body
) -> tuple[Blocker | None, Sequence[Point], list[Point]]:
    """The barriers to sight, the target's corners, and the points that the shooter looks from."""
    geometry = ground.geometry
    corners_of, own = (screens or geometry).corners, geometry.footprint(*shooter)
    vantages = [at for square in own for at in (geometry.centre(square), *corners_of(square))]
    return screens and screens.sight, corners_of(*target), vantages


def _first_met(ground: Ground, screen: Blocker | None, start: Point, end: Point) -> Squares:
    """The squares of the first wall square on a ray, and of the first barrier."""
    found = [side for _, met in ground.obstacles(start, end, WALLS)[:1] for side in sides(met)]
    for point in screen.met(start, end)[:1] if screen else ():
        found.append(ground.nearest(*ground.geometry.square_at(*point)))
    return found
