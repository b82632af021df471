"""Where a creature can walk, at what cost, and by which way."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from types import MappingProxyType

from msgspec import Struct

from omnitable.grid.geometry.base import Direction, Geometry
from omnitable.grid.layouts import Step
from omnitable.grid.squares import MapError, Square
from omnitable.grid.tiles import NO_ENTRY, Rows, Tile

_SOLID, _DIFFICULT = 1, 2
_FLAGS = bytes(
    _SOLID * (chr(code) in NO_ENTRY) | _DIFFICULT * (chr(code) == Tile.DIFFICULT)
    for code in range(256)
)
_COSTS = bytes(0 if flags & _SOLID else 2 if flags & _DIFFICULT else 1 for flags in range(256))

# How long steps look, for choosing among paths that cost the same.
_STRAIGHT_LENGTH, _DIAGONAL_LENGTH = 5, 7

# The offsets of straight steps, and of diagonal ones, each with its two straight parts.
_Ways = tuple[tuple[int, ...], tuple[tuple[int, int, int], ...]]


class _Squares(dict[int, Square]):
    """The square at each spot, made once."""

    def __init__(self, geometry: Geometry, stride: int, margin: int) -> None:
        self._geometry, self._stride, self._margin = geometry, stride, margin

    def __missing__(self, spot: int) -> Square:
        down, across = divmod(spot, self._stride)
        square = self[spot] = self._geometry.step(Square(0, 0), (across - self._margin, down - 1))
        return square


class Floor:
    """A map as a creature of one size finds it.

    Each place that its first square could be in is a *spot*: an index into `costs`, which holds the
    cost of stepping there, or 0 if it does not fit. Spots are laid out along the geometry's axes,
    in a border of wall, so a spot's neighbours are always the same few offsets away. Beside a
    barrier, `hemmed` has the ones that are left.
    """

    def __init__(
        self, geometry: Geometry, rows: Rows, size: int, barred: Iterable[Step] | None = None
    ) -> None:
        self.geometry, self.size = geometry, size
        self.width, self.height = width, height = len(rows[0]), len(rows)
        corners = [geometry.on_axes(Square(x, y)) for x in (0, width - 1) for y in (0, height - 1)]
        across, down = zip(*corners, strict=True)
        margin = 1 - min(across)
        self.stride: int = margin + max(across) + 2
        stride = self.stride
        self.squares = _Squares(geometry, stride, margin)
        self._columns = [self._offset(geometry.on_axes(Square(x, 0))) for x in range(width)]
        self._rows = [
            self._offset(geometry.on_axes(Square(0, y))) + stride + margin for y in range(height)
        ]
        self.costs = self._costs(rows, (max(down) + 3) * stride)
        self.straights = tuple(map(self._offset, geometry.sides))
        diagonals = sorted(set(geometry.directions) - set(geometry.sides), key=self._offset)
        self.diagonals = tuple((dx + dy * stride, dx, dy * stride) for dx, dy in diagonals)
        self.usual: _Ways = self.straights, self.diagonals
        self.hemmed: dict[int, _Ways] = {}
        if barred and any(self.costs):
            self._hem_in(barred)

    def _offset(self, way: Direction) -> int:
        return way[0] + way[1] * self.stride

    def _costs(self, rows: Rows, spots: int) -> bytes:
        if self.size > max(self.width, self.height):
            return bytes(spots)
        signs = bytearray(Tile.WALL.encode() * spots)
        # Every other square of a row is the same number of spots on, whatever the geometry.
        gap = self._offset(self.geometry.on_axes(Square(2, 0)))
        for first, row in zip(self._rows, rows, strict=True):
            for x, column in enumerate(self._columns[:2]):
                start, some = first + column, row[x::2].encode()
                signs[start : start + gap * len(some) : gap] = some
        # As one long number, the whole map takes on the flags of a neighbour with a single shift.
        own, flags = int.from_bytes(signs.translate(_FLAGS), "little"), 0
        for offset in map(self._offset, self.geometry.body(self.size)):
            flags |= own >> 8 * offset if offset >= 0 else own << -8 * offset
        return (flags & (1 << 8 * spots) - 1).to_bytes(spots, "little").translate(_COSTS)

    def _hem_in(self, steps: Iterable[Step]) -> None:
        """Take away the steps that cross a barrier, and the spots that one runs through."""
        costs, on_axes = bytearray(self.costs), self.geometry.on_axes
        body = set(map(self._offset, self.geometry.body(self.size)))
        barred: dict[int, set[int]] = {}
        for here, there in steps:
            if first := self.spot(here):
                offset = self._offset(on_axes(there)) - self._offset(on_axes(here))
                for part in body:
                    if 0 <= (spot := first - part) < len(costs):
                        barred.setdefault(spot, set()).add(offset)
                        if part + offset in body:
                            costs[spot] = 0
        for spot, offsets in barred.items():
            straights = tuple(each for each in self.straights if each not in offsets)
            diagonals = tuple(each for each in self.diagonals if each[0] not in offsets)
            self.hemmed[spot] = straights, diagonals
            if not (straights or diagonals):
                costs[spot] = 0
        self.costs = bytes(costs)

    def spot(self, square: Square) -> int:
        """The spot for a square. Everything off the map is the same corner of the border."""
        x, y = square
        on_map = 0 <= x < self.width and 0 <= y < self.height
        return self._columns[x] + self._rows[y] if on_map else 0

    def square(self, spot: int) -> Square:
        return self.squares[spot]

    def overlapping(self, squares: frozenset[Square]) -> set[int]:
        """The spots where the creature would stand on any of these squares."""
        if self.size == 1:
            return set(map(self.spot, squares))
        return {self.spot(at) for each in squares for at in self.geometry.covering(each, self.size)}

    def touched(self, start: int, path: Iterable[Square]) -> tuple[Square, ...]:
        """All that the creature stands on along a path, and the corners that it cuts."""
        spots = []
        for here, there in pairwise([start, *map(self.spot, path)]):
            spots.append(there)
            for offset, dx, dy in self.diagonals:
                if here + offset == there:
                    spots += here + dx, here + dy
        squares, footprint = map(self.squares.__getitem__, spots), self.geometry.footprint
        if self.size == 1:
            return tuple(squares)
        return tuple({each for at in squares for each in footprint(at, self.size)})

    def can_step(self, a: Square, b: Square) -> bool:
        costs, here, there = self.costs, self.spot(a), self.spot(b)
        if not (here and costs[there]):
            return False
        straights, diagonals = self.hemmed.get(here, self.usual)
        return there - here in straights or any(
            here + offset == there and (costs[here + dx] or costs[here + dy])
            for offset, dx, dy in diagonals
        )


class _Search:
    """The cheapest cost of each spot, found outward from a start, one point of cost at a time."""

    def __init__(self, floor: Floor, start: int, taken: set[int]) -> None:
        self.floor = floor
        self.start = start
        self.taken = taken
        self.cost = {start: 0}

    def spread(self) -> Iterator[int]:
        """Search on. Each number yielded is a cost up to which every spot has been found."""
        cost, straights, diagonals = self.cost, self.floor.straights, self.floor.diagonals
        hemmed, usual = self.floor.hemmed, self.floor.usual
        free = bytearray(self.floor.costs)
        for spot in self.taken:
            free[spot] = 0
        unseen = free.copy()
        unseen[self.start] = 0
        spent = 0
        ring: list[int] = [self.start]
        later: list[int] = []
        while ring or later:
            yield spent
            # A step's cost depends only on where it ends, so the first way found is the cheapest.
            rings: tuple[list[int], ...] = ([], later, [])
            for spot in ring:
                if hemmed:
                    straights, diagonals = hemmed.get(spot, usual)
                for offset in straights:
                    if step := unseen[to := spot + offset]:
                        unseen[to] = 0
                        cost[to] = spent + step
                        rings[step].append(to)
                for offset, dx, dy in diagonals:
                    if (step := unseen[to := spot + offset]) and (
                        free[spot + dx] or free[spot + dy]
                    ):
                        unseen[to] = 0
                        cost[to] = spent + step
                        rings[step].append(to)
            _, ring, later = rings
            spent += 1

    def _steps_into(self, spot: int) -> Iterator[tuple[int, int]]:
        """The spots just before this one on its cheapest paths, and how long each step looks."""
        cost, costs, taken = self.cost, self.floor.costs, self.taken
        before = cost[spot] - costs[spot]
        straights, diagonals = self.floor.hemmed.get(spot, self.floor.usual)
        for offset in straights:
            if cost.get(spot + offset) == before:
                yield spot + offset, _STRAIGHT_LENGTH
        for offset, dx, dy in diagonals:
            if cost.get(spot + offset) == before and (
                (costs[spot + dx] and spot + dx not in taken)
                or (costs[spot + dy] and spot + dy not in taken)
            ):
                yield spot + offset, _DIAGONAL_LENGTH

    def path(self, goal: int) -> tuple[Square, ...]:
        """Of the cheapest paths, the shortest by a ruler, then the nearest to the direct line."""
        stride = self.floor.stride
        (start_y, start_x), (goal_y, goal_x) = divmod(self.start, stride), divmod(goal, stride)
        run, rise = goal_x - start_x, goal_y - start_y
        # Working back from the goal: each spot's length to go, its straying, and its next spot.
        best = {goal: (0, 0, goal)}
        waiting = {self.cost[goal]: [goal]}
        for spent in range(self.cost[goal], 0, -1):
            for spot in waiting.pop(spent, ()):
                y, x = divmod(spot, stride)
                length, stray, _ = best[spot]
                stray += abs((x - start_x) * rise - (y - start_y) * run)
                for before, step in self._steps_into(spot):
                    way = (length + step, stray, spot)
                    if before not in best:
                        best[before] = way
                        waiting.setdefault(self.cost[before], []).append(before)
                    elif way < best[before]:
                        best[before] = way
        path, spot = [], self.start
        while spot != goal:
            spot = best[spot][2]
            path.append(self.floor.square(spot))
        return tuple(path)


class Way(Struct, frozen=True):
    path: tuple[Square, ...]  # without the start
    cost: int
    touched: tuple[Square, ...]  # it is still the best way, whatever stands on any other square


class Reach:
    """Everywhere that a creature can walk to from one square. Made by `Board.reach`."""

    def __init__(
        self, floor: Floor, start: Square, blocked: frozenset[Square], limit: int | None
    ) -> None:
        self._ways: dict[Square, Way] = {}
        self._search = search = _Search(floor, floor.spot(start), floor.overlapping(blocked))
        for spent in search.spread():
            if limit is not None and spent >= limit:
                # The last ring may have stepped into difficult terrain that it cannot pay for.
                search.cost = {spot: cost for spot, cost in search.cost.items() if cost <= spent}
                break

    @cached_property
    def cost(self) -> Mapping[Square, int]:
        """The cheapest cost of each square within the limit, with the start at 0."""
        cost = self._search.cost
        squares = map(self._search.floor.squares.__getitem__, cost)
        return MappingProxyType(dict(zip(squares, cost.values(), strict=True)))

    def path(self, to: Square) -> tuple[Square, ...]:
        """The squares after the start on the straightest of the cheapest paths."""
        if not (way := self.way(to)):
            start = self._search.floor.square(self._search.start)
            raise MapError(f"{to} is out of reach from {start}.")
        return way.path

    def way(self, to: Square) -> Way | None:
        if to not in self._ways:
            search, floor = self._search, self._search.floor
            if (goal := floor.spot(to)) not in search.cost:
                return None
            path = search.path(goal)
            self._ways[to] = Way(path, search.cost[goal], floor.touched(search.start, path))
        return self._ways[to]


def route(
    floor: Floor, start: Square, to: Square, blocked: frozenset[Square]
) -> tuple[Square, ...] | None:
    """The path that a `Reach` would give, searching no further than it has to."""
    if start == to:
        return ()
    origin, goal, taken = floor.spot(start), floor.spot(to), floor.overlapping(blocked)
    if not floor.costs[goal] or goal in taken:
        return None
    search, back = _Search(floor, origin, taken), _Search(floor, goal, taken)
    backwards, direct = back.spread(), floor.geometry.distance(start, to)
    for spent in search.spread():
        if goal in search.cost:
            return search.path(goal)
        # A goal that is shut in shows it far sooner from the inside than by searching the map.
        if (
            spent > direct
            and origin not in back.cost
            and next(backwards, None) is None
            and back.cost.keys().isdisjoint(search.cost.keys())
        ):
            break
    return None


class ReachCache:
    """Recent searches, bounded by the squares that they hold: one can cover a whole map."""

    def __init__(self, squares: int) -> None:
        self._limit = squares
        self._held = 0
        self._found: dict[tuple[Floor, Square, frozenset[Square], int | None], Reach] = {}

    def reach(
        self, floor: Floor, start: Square, blocked: frozenset[Square], limit: int | None
    ) -> Reach:
        key = (floor, start, blocked, limit)
        if (reach := self._found.get(key)) is None:
            reach = Reach(floor, start, blocked, limit)
            # A search also keeps its floor alive, where a square takes a two-hundredth as much.
            weight = len(reach._search.cost) + len(blocked) + len(floor.costs) // 200 + 5
            if self._held + weight > self._limit:
                self._found.clear()
                self._held = 0
            self._found[key] = reach
            self._held += weight
        return reach
