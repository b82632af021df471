"""Creatures on the map, or with no map: who stands where, routes, lines of fire, doors, smoke."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described, recalled
from omnitable.engine.map.described import USUAL_RANGE as USUAL_RANGE
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import is_object, on_no_side
from omnitable.engine.state.fight import AnyCreature, AnyFight, Cloud, Creature, Fight, Opt, S
from omnitable.engine.state.objects import SceneObject
from omnitable.grid import Board, Line, Square, Tile

Destination = Square | int  # a square on a map, or a distance by description


class Route(Struct, frozen=True):
    path: tuple[Square, ...]  # without the start; empty by description
    length: int  # difficult ground counts twice


def on_map(fight: AnyFight, square: Square | None = None) -> Board:
    board = fight.board
    if board is None:
        raise Refused("This fight has no map, so it has no squares.")
    if square and square not in board:
        corner = Square(board.width - 1, board.height - 1)
        raise Refused(f"{square} is off the map, which ends at {corner}.")
    return board


def squares_of(
    fight: AnyFight, creature: AnyCreature, at: Square | None = None
) -> tuple[Square, ...]:
    """Those that it fills where it stands, or would fill somewhere else."""
    if (at := at or creature.at) is None:
        return ()
    return (at,) if (size := creature.sheet.size) == 1 else fight.geometry.footprint(at, size)


def steps_between(fight: AnyFight, a: AnyCreature, b: AnyCreature) -> int:
    """0 by description, where anyone may be in reach."""
    if (board := fight.board) and a.at and b.at:
        return board.geometry.distance(a.at, b.at, a.sheet.size, b.sheet.size)
    return 0


def steps_to(fight: AnyFight, me: AnyCreature, square: Square) -> int:
    return fight.geometry.distance(me.at, square, me.sheet.size) if me.at else 0


def standing_on(fight: Fight[S, Opt], squares: Iterable[Square]) -> list[Creature[S]]:
    """Who takes up any of these squares, in the order of the encounter."""
    wanted = frozenset(squares)
    return [
        each
        for each in fight.creatures.values()
        if each.at in wanted
        or (each.sheet.size > 1 and not wanted.isdisjoint(squares_of(fight, each)))
        if fight.rules.takes_room(each)
    ]


def neighbours(fight: Fight[S, Opt], me: AnyCreature) -> list[Creature[S]]:
    board = fight.board
    return standing_on(fight, ring(board, me.at, me.sheet.size)) if board and me.at else []


@lru_cache(maxsize=4096)
def ring(board: Board, at: Square, size: int) -> frozenset[Square]:
    return frozenset(board.around(at, size))


def in_the_way(fight: Fight[S, Opt], me: AnyCreature, at: Square) -> Creature[S] | None:
    for each in standing_on(fight, squares_of(fight, me, at)):
        if each is not me and not (each.aside and is_object(each)):
            return each
    return None


def filled(fight: AnyFight) -> frozenset[Square]:
    """The squares that objects keep everyone off."""
    return frozenset([at for each in fight.objects.values() if (at := each.fills)])


def object_in_the_way(fight: AnyFight, me: AnyCreature, at: Square) -> SceneObject | None:
    for each in fight.objects.values():
        if each.fills in squares_of(fight, me, at):
            return each
    return None


def within_reach(fight: AnyFight, thing: SceneObject, at: Square, size: int = 1) -> bool:
    """Whether one who stands there can lay a hand on it."""
    board, square = on_map(fight), thing.square
    assert square
    if not thing.at and square in board.doors:
        return not board.same_door(square).isdisjoint(board.doors_in_reach(at, size))
    return board.geometry.distance(at, square, size) <= 1 and board.line(at, square, size).effect


def has_room(fight: AnyFight, me: AnyCreature, at: Square) -> bool:
    if fight.objects and object_in_the_way(fight, me, at):
        return False
    return on_map(fight).fits(at, me.sheet.size) and not in_the_way(fight, me, at)


def require_room(fight: AnyFight, me: AnyCreature, at: Square) -> None:
    if not on_map(fight, at).fits(at, me.sheet.size):
        raise Refused(f"There is no room for {me.name} to stand at {at}.")
    if other := in_the_way(fight, me, at):
        raise Refused(f"{at} is taken{'' if other.hidden else f' by {other.name}'}.")
    if fight.objects and (thing := object_in_the_way(fight, me, at)):
        raise Refused(f"{at} is taken by {thing.name}.")


def room_near(fight: AnyFight, me: AnyCreature, near: Square) -> Square:
    """The free square that is the shortest walk from `near`."""
    board = on_map(fight)
    for limit in (4, None):
        cost = board.reach(near, limit=limit).cost
        for square in sorted(cost, key=cost.__getitem__):
            if has_room(fight, me, square):
                return square
    raise Refused(f"There is no room for {me.name} near {near}.")


def reachable(fight: AnyFight, me: AnyCreature, limit: int) -> list[Square]:
    """Where a walk of up to `limit` could lead, nearest first."""
    assert me.at
    board = fight.rules.ground(on_map(fight), me)
    cost = board.reach(me.at, me.sheet.size, barred(fight, me), max(limit, 1)).cost
    return sorted(cost, key=cost.__getitem__)[1:]  # the first is where it stands


def in_straight_lines(fight: AnyFight, me: AnyCreature, limit: int) -> list[Square]:
    assert me.at
    board = on_map(fight)
    longest = min(max(limit, 1), max(board.width, board.height))
    return [*_straight_from(board, me.at, me.sheet.size, longest)]


@lru_cache(maxsize=1024)
def _straight_from(board: Board, at: Square, size: int, longest: int) -> list[Square]:
    """Nearest first, and as far as the map allows."""
    step, found = board.geometry.step, list[Square]()
    ends = dict.fromkeys(board.geometry.directions, at)
    for _ in range(longest):
        onward = ((way, here, step(here, way)) for way, here in ends.items())
        ends = {way: to for way, here, to in onward if board.can_step(here, to, size)}
        found += ends.values()
    return found


def walk(fight: AnyFight, me: AnyCreature, to: Destination, limit: int) -> Route:
    """The shortest way round walls and enemies. `limit` only speeds the search."""
    if isinstance(to, int):
        return _by_description(fight, to)
    board, start = _setting_out(fight, me, to)
    size, closed = me.sheet.size, barred(fight, me)
    if way := board.way(start, to, size, closed, max(limit, 1)):
        return Route(way.path, way.cost)
    path = board.route(start, to, size, closed)
    if path is None:
        raise Refused(f"{me.name} has no way through to {to}.")
    return Route(path, sum(board.step_cost(square, size) for square in path))


def run_straight(fight: AnyFight, me: AnyCreature, to: Destination) -> Route:
    if isinstance(to, int):
        return _by_description(fight, to)
    board, start = _setting_out(fight, me, to)
    size, closed = me.sheet.size, barred(fight, me)
    if (path := board.geometry.straight(start, to)) is None:
        raise Refused(f"{to} is not in a straight line from {start}.")
    steps, length = _unhindered(board, start, path, size)
    for place, there in enumerate(path):
        if place >= steps or not closed.isdisjoint(squares_of(fight, me, there)):
            raise Refused(f"The way to {to} is blocked at {there}.")
    return Route(path, length)


@lru_cache(maxsize=4096)
def _unhindered(
    board: Board, start: Square, path: tuple[Square, ...], size: int
) -> tuple[int, int]:
    """How many of these steps the map allows, and what those cost."""
    steps = length = 0
    for here, there in zip((start, *path), path, strict=False):
        if not board.can_step(here, there, size):
            break
        steps, length = steps + 1, length + board.step_cost(there, size)
    return steps, length


def pushed(fight: AnyFight, source: AnyCreature, target: AnyCreature, steps: int) -> list[Square]:
    """The squares through which a push directly away takes a target, short of any obstacle."""
    if not (fight.board and source.at and target.at) or is_object(target):
        return []
    geometry = fight.board.geometry
    way = geometry.away(source.at, target.at, source.sheet.size, target.sheet.size)
    path = [target.at]
    for _ in range(steps):
        here = path[-1]
        there = geometry.step(here, way)
        if not (
            has_room(fight, target, there) and fight.board.can_step(here, there, target.sheet.size)
        ):
            break
        path.append(there)
    return path[1:]


def line_between(
    fight: AnyFight,
    me: AnyCreature,
    target: AnyCreature,
    stated: Described = UNSTATED,
    usual: int = USUAL_RANGE,
) -> Line:
    """Range, sight and cover: from the map, or as stated now or last. Melee gives `usual=1`."""
    if fight.board and me.at and target.at:
        if stated is not UNSTATED and stated != UNSTATED:
            raise Refused("On a map, range and cover come from where creatures stand.")
        return fight.board.line(me.at, target.at, me.sheet.size, target.sheet.size)
    if stated.range is not None and stated.range < 0:
        raise Refused("A range cannot be below 0.")
    if fight.stated:
        stated = recalled(fight, me, target, stated)
    return Line(
        distance=usual if stated.range is None else stated.range,
        sight=True,
        effect=True,
        pierce=True,
        cover=stated.cover or 0,
        behind=0,
    )


def require_within(
    fight: AnyFight, me: AnyCreature, what: object, line: Line, longest: int, melee: bool = False
) -> None:
    if line.distance > longest:
        away, most = fight.rules.length(line.distance), fight.rules.length(longest)
        raise Refused(f"{what} is {away} away, past a {'reach' if melee else 'range'} of {most}.")
    if not line.effect:
        raise Refused(f"{what} has total cover from {me.name}.")


def require_reach(
    fight: AnyFight,
    me: AnyCreature,
    target: AnyCreature,
    stated: Described = UNSTATED,
    squares: int = 1,
) -> Line:
    line = line_between(fight, me, target, stated, usual=1)
    if target is not me and (line.distance > squares or not line.effect):
        raise Refused(f"{target.name} is out of {me.name}’s reach.")
    return line


def beside(fight: AnyFight, me: AnyCreature, tiles: Sequence[Tile]) -> list[Square]:
    """The neighbouring squares of those kinds."""
    board = fight.board
    if not (board and me.at):
        return []
    return [square for square in board.around(me.at, me.sheet.size) if board[square] in tiles]


def swung(fight: AnyFight, door: Square) -> Board:
    """The map once a door has been opened, or shut."""
    board = on_map(fight, door)
    if door not in board.doors:
        raise Refused(f"There is no door at {door}.")
    after = board.swung(door)
    for each in filter(fight.rules.takes_room, fight.creatures.values()):
        size = each.sheet.size
        shut_in = each.at and board.fits(each.at, size) and not after.fits(each.at, size)
        if shut_in and not is_object(each):
            raise Refused(f"Someone is in the doorway at {door}.")
    return after


def doors_in_reach(fight: AnyFight, me: AnyCreature) -> list[Square]:
    return list(fight.board.doors_in_reach(me.at, me.sheet.size)) if fight.board and me.at else []


def raise_smoke(fight: AnyFight, squares: Iterable[Square], rounds: int) -> None:
    board = on_map(fight)
    drifting = {square for cloud in fight.clouds for square in cloud.squares}
    filled = tuple(each for each in squares if board[each] is Tile.FLOOR or each in drifting)
    fight.board = board.changed(dict.fromkeys(filled, Tile.SMOKE))
    fight.clouds += (Cloud(filled, fight.round + rounds),)


def thin_smoke(play: AnyPlay, rounds: int) -> None:
    """That many rounds go by, with no fight on to count them."""
    fight = play.fight
    left = ((cloud, cloud.last_round - rounds) for cloud in fight.clouds)
    fight.clouds = tuple(
        cloud._replace(last_round=last if last > fight.round else -1) for cloud, last in left
    )
    clear_smoke(play)


def clear_smoke(play: AnyPlay) -> None:
    fight = play.fight
    if (
        fight.clouds
        and fight.board
        and any(cloud.last_round < fight.round for cloud in fight.clouds)
    ):
        before = {square for cloud in fight.clouds for square in cloud.squares}
        fight.clouds = tuple(cloud for cloud in fight.clouds if cloud.last_round >= fight.round)
        cleared = before.difference(*(cloud.squares for cloud in fight.clouds))
        fight.board = fight.board.changed(dict.fromkeys(cleared, Tile.FLOOR))
        play.note("The smoke clears.", for_gm=fight.secrecy.fog)


def barred(fight: AnyFight, me: AnyCreature) -> frozenset[Square]:
    """The squares of the enemies and the objects that it must go round."""
    blocks, team = fight.rules.blocks, me.team
    if me.aside and on_no_side(me):
        return filled(fight)
    closed = [*filled(fight)] if fight.objects else []
    for each in fight.creatures.values():
        if each.team != team and blocks(each, me) and not (each.aside and on_no_side(each)):
            closed += squares_of(fight, each)
    return frozenset(closed)


def _setting_out(fight: AnyFight, me: AnyCreature, to: Square) -> tuple[Board, Square]:
    if fight.board is None:
        raise Refused("With no map, say how far in place of a square, such as 3.")
    assert me.at
    if to == me.at:
        raise Refused(f"{me.name} is already at {to}.")
    require_room(fight, me, to)
    return fight.rules.ground(fight.board, me), me.at


def _by_description(fight: AnyFight, length: int) -> Route:
    if fight.board:
        raise Refused("On a map, name the square to go to, such as C4.")
    if length < 1:
        raise Refused("A move covers a distance of 1 or more.")
    return Route((), length)
