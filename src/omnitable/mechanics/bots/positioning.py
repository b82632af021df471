"""Where a bot would rather stand. It knows only the map and its team's sightings."""

from functools import lru_cache
from typing import NamedTuple

from omnitable.engine.map.space import barred, in_the_way, squares_of, steps_between
from omnitable.engine.state.aside import is_object
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Board, Square
from omnitable.grid.squares import within
from omnitable.mechanics.bots.prospects import (
    HIDDEN,
    Mark,
    cover_from,
    shelters,
    shot_from,
    shots_at_best,
)
from omnitable.mechanics.bots.prospects import Preferences as Preferences
from omnitable.mechanics.bots.routes import FAR as FAR
from omnitable.mechanics.bots.routes import Squares, Ways, ways_of

ENOUGH = 0.75  # of a shot, for one who is no more than half exposed
PATIENCE = 8  # rounds after which a bot no longer cares for its own cover
ROUNDS_TO_A_SEARCH = 4
SHUFFLE = 4  # squares, past which one who has a fair shot does not look for a better

_CAUTION = (0.8, 0.8, 0.8, 0.8, 0.4, 0.4, 0.4, 0.4, 0)  # the share that is left in each round
_NO_SHOT = -FAR
_CONTENT = 0.3  # from a square that is worth less, it closes in even if no other is better
_EXPOSED = 0.6  # the share of its enemies who will at least see one who shoots from the open
_NOBODY: Squares = frozenset()


class _Position(NamedTuple):
    """All that a bot weighs in choosing a square, but for who is in its way."""

    board: Board
    start: Square
    size: int
    marks: tuple[Mark, ...]
    preferences: Preferences
    caution: float


def looks_about(fight: AnyFight, restless_rounds: int) -> bool:
    """After those rounds, one who has something to attack weighs a move only in every other."""
    return fight.round <= restless_rounds or fight.round % 2 == 1


def better_square(
    fight: AnyFight, me: AnyCreature, reach: int, preferences: Preferences
) -> Square | None:
    """Where to go within `reach`: to cover with a shot, round a flank, or toward the fight."""
    board, start = fight.board, me.at
    if board is None or start is None or reach < 1:
        return None
    caution = preferences.caution * _CAUTION[min(fight.round, PATIENCE)]
    position = _Position(
        board,
        start,
        me.sheet.size,
        _marks(fight, me, start, preferences.enemies),
        preferences,
        caution,
    )
    here = _worth_of_staying(position)
    if here >= ENOUGH - caution / 2 or here >= 1 - preferences.step:
        return None  # nowhere could be much better
    gain, size, stride = preferences.worth_moving, position.size, reach
    if here > _CONTENT:
        reach = min(reach, SHUFFLE)
    elif preferences.step:
        gain /= 2  # it will move anyway, and closing in would spend the points for its shot

    # The same choices recur, and far more often if others count only when they are in the way.
    closed = taken = _NOBODY
    while True:
        best = _with_a_shot(position, here + gain, reach, closed, taken)
        if not best and here <= _CONTENT:
            ways, goals = ways_of(fight, me.team), _heading(fight, me)
            best = _nearer(ways, start, size, goals, reach, closed, taken)
        if taken or not best:
            return best
        closed = barred(fight, me)
        if board.way(start, best, size, closed, stride) and not in_the_way(fight, me, best):
            return best
        closed, taken = within(closed, start, reach + size), frozenset(_taken(fight, me))


def safer_square(
    fight: AnyFight, me: AnyCreature, reach: int, preferences: Preferences
) -> Square | None:
    """Where to duck back to once it has fired, if that halves the fire that can reach it."""
    board, start = fight.board, me.at
    if not (board and start and reach and preferences.caution):
        return None
    marks, closed = _marks(fight, me, start, preferences.enemies), barred(fight, me)
    closed = within(closed, start, reach + me.sheet.size)
    for square in _safer(board, start, me.sheet.size, marks, preferences.stops, reach, closed):
        if not in_the_way(fight, me, square):
            return square
    return None


def door_ahead(fight: AnyFight, me: AnyCreature) -> Square | None:
    """A closed door next to it that lies on its way."""
    board, at, size = fight.board, me.at, me.sheet.size
    if not (board and at and (shut := board.behind_doors(at, size))):
        return None
    ways = ways_of(fight, me.team)
    here, *there = _steps(ways, _heading(fight, me), 1, [at, *shut])
    ahead = (door for door, steps in zip(shut.values(), there, strict=True) if steps < here)
    return next((door for door in ahead if door not in ways.locks), None)


def toward(fight: AnyFight, me: AnyCreature, friend: AnyCreature, reach: int) -> Square | None:
    """The nearest free square next to a friend, if it is within `reach`."""
    board = fight.board
    if not (board and me.at and friend.at and 1 <= reach >= steps_between(fight, me, friend) - 1):
        return None
    costs = board.reach(me.at, me.sheet.size, barred(fight, me), reach).cost
    taken = _taken(fight, me) | {me.at}
    near = [each for each in board.around(friend.at, friend.sheet.size) if each not in taken]
    return min((each for each in near if each in costs), key=costs.__getitem__, default=None)


@lru_cache(maxsize=4096)
def _worth_of_staying(position: _Position) -> float:
    board, start, size, marks, taste, caution = position
    shot, risk, exposures = 0.0, 0.0, _exposures(taste.stops)
    for each in marks:
        if (level := cover_from(board, each, size)[start]) != HIDDEN:
            risk += exposures[level]
            if shot < 1 and (better := shot_from(board, start, size, each, taste)) > shot:
                shot = better
    return shot - caution * risk / len(marks) if shot else _NO_SHOT


@lru_cache(maxsize=8192)
def _with_a_shot(
    position: _Position, to_beat: float, reach: int, closed: Squares, taken: Squares
) -> Square | None:
    """The square with a shot that is worth most, if that beats `to_beat`.

    No shot is better than `hope`, which lets the bots' hottest loop give up on most squares early.
    """
    board, start, size, marks, taste, caution = position
    distance, nearest = board.geometry.distance, min(taste.near, taste.limit)
    gaps = [distance(start, at, size, its) - reach for at, its in marks]
    if not (marks and (hope := taste.shot_at(max(min(gaps), nearest)))):
        return None
    aims = [(each, shots_at_best(board, each, size, taste)) for each in marks]
    covers = [cover_from(board, each, size) for each in marks] if caution else []
    fears = [caution * each / len(marks) for each in _exposures(taste.stops)]
    best, sheltered, step, in_the_open = None, shelters(board, size), taste.step, caution * _EXPOSED
    last = reach
    for square, cost in board.reach(start, size, closed, reach).cost.items():
        left, against = 1 - step * cost, cost / 200
        room = (hope * left if left > 0 else 0) - to_beat
        if against >= room or cost > last:
            break  # the rest are further still
        if against + in_the_open >= room and not sheltered[square]:
            continue
        for cover in covers:
            against += fears[cover[square]]
            if against >= room:
                break
        else:
            for enemy, shots in aims:
                if (shot := shots[square]) and shot * left - against > to_beat:
                    shot = shot_from(board, square, size, enemy, taste)
                    if shot and shot * left - against > to_beat and square not in taken:
                        last = last if best else cost + taste.further
                        best, to_beat = square, shot * left - against
    return best


@lru_cache(maxsize=4096)
def _safer(
    board: Board,
    start: Square,
    size: int,
    marks: tuple[Mark, ...],
    stops: tuple[float, ...],
    reach: int,
    closed: Squares,
) -> list[Square]:
    """The safest first, and of those the nearest."""
    covers, exposures = [cover_from(board, each, size) for each in marks], _exposures(stops)
    risks = {}
    for square, cost in board.reach(start, size, closed, reach).cost.items():
        risk = cost / 50
        for cover in covers:
            risk += exposures[cover[square]]
        risks[square] = risk
    half = risks[start] / 2
    return sorted([each for each, risk in risks.items() if risk < half], key=risks.__getitem__)


@lru_cache(maxsize=64)
def _exposures(stops: tuple[float, ...]) -> tuple[float, ...]:
    """The share of an enemy's hits that gets through each level of cover."""
    return 1, *(1 - each for each in stops), 0


@lru_cache(maxsize=4096)
def _nearer(
    ways: Ways,
    start: Square,
    size: int,
    goals: Squares,
    reach: int,
    closed: Squares,
    taken: Squares,
) -> Square | None:
    costs = ways.board.reach(start, size, closed, reach).cost
    free = [square for square in costs if square not in taken or square == start]
    steps = _steps(ways, goals, size, free)
    least = min(steps)
    nearest = [square for square, left in zip(free, steps, strict=True) if left == least]
    # Ties go to the row nearest its own, which favours neither side of a mirrored or turned map.
    best = min(nearest, key=lambda each: (costs[each], abs(each.y - start.y), each.y, each))
    return best if best != start else None


def _marks(fight: AnyFight, me: AnyCreature, start: Square, most: int) -> tuple[Mark, ...]:
    """The nearest few enemies."""
    distance, creatures = fight.geometry.distance, fight.creatures
    ranked: list[tuple[int, int, Mark]] = []
    for id, sighting in fight.sightings.get(me.team, {}).items():
        mark = sighting.at, creatures[id].sheet.size if sighting.now else 1
        ranked.append((distance(start, sighting.at), len(ranked), mark))
    ranked.sort()
    return tuple([mark for _, _, mark in ranked[:most]])


def _taken(fight: AnyFight, me: AnyCreature) -> set[Square]:
    """Where it cannot stop, since part of it would be on someone."""
    takes_room, size = fight.rules.takes_room, me.sheet.size
    others = [each for each in fight.creatures.values() if each is not me and takes_room(each)]
    taken = {square for each in others if not is_object(each) for square in squares_of(fight, each)}
    if size == 1:
        return taken
    return {at for square in taken for at in fight.geometry.covering(square, size)}


def _heading(fight: AnyFight, me: AnyCreature) -> frozenset[Square]:
    """The enemy; or with none known, the evac zone or the next part of the map to search."""
    assert fight.board
    assert me.at
    if known := fight.sightings.get(me.team):
        return frozenset([sighting.at for sighting in known.values()])
    if fight.scene.goal.evac:
        return fight.scene.goal.evac  # the party's way out, and so where its enemies look for it
    places = _search_places(fight.board, Ways(fight.board).region(me.at))
    return places[(fight.round - 1) // ROUNDS_TO_A_SEARCH % len(places)]


@lru_cache(maxsize=32)
def _search_places(board: Board, region: Squares) -> list[Squares]:
    """The middle of the map, then its edges and corners. Every team tries them in this order."""
    floor = [each for each in region if board.fits(each)]
    centre, dot, places = board.geometry.centre, board.geometry.dot, []
    (left, top), (right, bottom) = map(
        centre, (Square(0, 0), Square(board.width - 1, board.height - 1))
    )
    for across, down in ((1, 1), (1, 0), (0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0)):
        x, y = (2 - across) * left + across * right, (2 - down) * top + down * bottom
        offsets = ((2 * at_x - x, 2 * at_y - y) for at_x, at_y in map(centre, floor))
        gaps = {each: dot(offset, offset) for each, offset in zip(floor, offsets, strict=True)}
        least = min(gaps.values(), default=0)
        places.append(_together(board, sorted(each for each in floor if gaps[each] == least)))
    return places


def _together(board: Board, squares: list[Square]) -> Squares:
    """Those by the first. Teams that each made for their own side of a wall would never meet."""
    return frozenset(each for each in squares if board.in_sight(squares[0], each))


def _steps(ways: Ways, goals: Squares, size: int, squares: list[Square]) -> list[int]:
    """Where locks or objects leave no way to the goals, it goes as far as it can."""
    steps = ways.steps(goals, size, squares)
    if (ways.locks or ways.objects) and min(steps) == FAR:
        return Ways(ways.board).steps(goals, size, squares)
    return steps
