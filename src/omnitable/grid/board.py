"""The map, and every question that can be asked of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from omnitable.grid import charts, lines, paths, surroundings
from omnitable.grid.barriers import NO_BARRIERS, Barriers
from omnitable.grid.blocking import Blockers, MapBlockers
from omnitable.grid.by_square import BySquare
from omnitable.grid.doorways import SWUNG, Doorways
from omnitable.grid.drawing import check_rows, read_rows
from omnitable.grid.geometry import GEOMETRIES, Geometry, Shape
from omnitable.grid.lines import Body, Line
from omnitable.grid.paths import Floor, Reach, ReachCache, Way
from omnitable.grid.squares import MapError, Square, within
from omnitable.grid.tiles import STOPS_EFFECT, STOPS_SIGHT, Rows, Tile
from omnitable.grid.tracing import Ground
from omnitable.grid.vision import Scenery

_TILES = {tile.value: tile for tile in Tile}
_SEEN_THROUGH = {ord(tile): Tile.FLOOR for tile in Tile if tile not in STOPS_SIGHT}

T = TypeVar("T")
_Question = Callable[[Ground, Blockers | None, Body, Body], T]


class Backdrop(NamedTuple):
    """Which picture lies under a map, and where, in squares. No rule looks at it."""

    id: str
    left: float
    top: float
    width: float
    height: float


MapLook = Literal["ship", "station", "colony", "cave"]
"""How its squares are drawn. No rule looks at it."""

_Parts = tuple[Rows, Barriers, Backdrop | None, Shape, MapLook | None]


@dataclass(frozen=True, eq=False, init=False, slots=True, weakref_slot=True)
class Board:
    """A map that never changes. A creature on it is its first square and its size.

    >>> board = Board.parse('''
    ...     ...2.
    ...     .#...
    ... ''')
    >>> line = board.line(Square.parse("A1"), Square.parse("E1"))
    >>> line.distance, line.sight, line.cover
    (4, True, 2)
    >>> [str(step) for step in board.route(Square.parse("A1"), Square.parse("E1"))]
    ['B1', 'C1', 'D2', 'E1']
    """

    rows: Rows
    barriers: Barriers
    picture: Backdrop | None
    shape: Shape
    look: MapLook | None
    geometry: Geometry
    width: int
    height: int

    def __new__(
        cls,
        rows: Rows,
        barriers: Barriers = NO_BARRIERS,
        picture: Backdrop | None = None,
        shape: Shape = "square",
        look: MapLook | None = None,
    ) -> "Board":
        """The same map gives the same object, so caches can hash and compare it by identity."""
        parts = rows, barriers, picture, shape, look
        if (board := _in_use.get(parts)) is None:
            check_rows(rows)
            board = object.__new__(cls)
            values = (*parts, GEOMETRIES[shape], len(rows[0]), len(rows))
            for name, value in zip(cls.__annotations__, values, strict=True):
                object.__setattr__(board, name, value)
            board = _in_use.setdefault(parts, board)  # another thread may have come first
        return board

    @staticmethod
    def parse(text: str, shape: Shape = "square") -> "Board":
        """Read a map drawn with the signs of `Tile`, one row to a line."""
        return Board(read_rows(text), shape=shape)

    def __reduce__(self) -> tuple[type["Board"], _Parts]:
        return Board, (self.rows, self.barriers, self.picture, self.shape, self.look)

    @property
    def partitions(self) -> MapBlockers | None:
        """Its barriers, filed. They are not kept on it, as a history holds thousands of boards."""
        return _partitions(self) if any(self.barriers) else None

    def __contains__(self, square: Square) -> bool:
        x, y = square
        return 0 <= x < self.width and 0 <= y < self.height

    def __getitem__(self, square: Square) -> Tile:
        self._require(square)
        return _TILES[self.rows[square.y][square.x]]

    def _require(self, at: Square, size: int = 1) -> None:
        on_map = 0 <= at.x < self.width and 0 <= at.y < self.height
        if not on_map or (size > 1 and not _holds(self, at, size)):
            what = at if size == 1 else f"A creature of size {size} at {at}"
            last = Square(self.width - 1, self.height - 1)
            raise MapError(f"{what} is off the map, which runs from A1 to {last}.")

    def changed(self, tiles: Mapping[Square, Tile]) -> "Board":
        """This map with some squares replaced: a door opened, smoke spread, cover destroyed."""
        rows = list(self.rows)
        for square, tile in tiles.items():
            self._require(square)
            x, y = square
            rows[y] = rows[y][:x] + tile + rows[y][x + 1 :]
        return self.redrawn(tuple(rows))

    def redrawn(self, rows: Rows | None = None, barriers: Barriers | None = None) -> "Board":
        rows, barriers = rows or self.rows, barriers or self.barriers
        return Board(rows, barriers, self.picture, self.shape, self.look)

    def drawn_as(self, look: MapLook) -> "Board":
        return Board(self.rows, self.barriers, self.picture, self.shape, look)

    def without_picture(self, rows: Rows, barriers: Barriers = NO_BARRIERS) -> "Board":
        """Other squares and barriers, of the same shape and look."""
        return Board(rows, barriers, None, self.shape, self.look)

    @property
    def doors(self) -> Mapping[Square, bool]:
        """Each square that is a door or names one among the barriers, and whether it is open."""
        return _doorways(self).open

    def same_door(self, door: Square) -> frozenset[Square]:
        """That square, and the others of `doors` that name the same one among the barriers."""
        return _doorways(self).naming(door)

    def swung(self, door: Square) -> "Board":
        """This map with one of its `doors` opened, or shut."""
        if tile := SWUNG.get(self[door]):
            return self.changed({door: tile})
        return self.redrawn(barriers=self.barriers.swung([_doorways(self).named_by(door)]))

    def opened(self) -> "Board":
        """This map with every door open."""
        rows = tuple(row.replace(Tile.DOOR, Tile.OPEN_DOOR) for row in self.rows)
        return self.redrawn(rows, self.barriers.swung(self.barriers.doors))

    def doors_in_reach(self, at: Square, size: int = 1) -> tuple[Square, ...]:
        """Those of its `doors` that a creature can lay a hand on."""
        return _doors_in_reach(self, at, size)

    def behind_doors(self, at: Square, size: int = 1) -> Mapping[Square, Square]:
        """Each neighbouring square that a shut door keeps a creature from, and that door."""
        return _behind_doors(self, at, size)

    def parted(self, a: Square, b: Square) -> bool:
        """Whether a barrier stands between two neighbouring squares."""
        return bool(self.partitions and self.partitions.bar((a, b)))

    def by_a_barrier(self, at: Square, size: int = 1, windows: bool = False) -> bool:
        """Whether a creature stands against a wall or a shut door among the barriers."""
        if not (partitions := self.partitions):
            return False
        own, neighbours = self.geometry.footprint(at, size), self.geometry.neighbours
        return any(partitions.bar((each, to), windows) for each in own for to in neighbours(each))

    def around(self, at: Square, size: int = 1, radius: int = 1) -> list[Square]:
        """The squares within `radius` steps of a creature, not its own, nearest first."""
        return surroundings.around(self.geometry, self.width, self.height, at, size, radius)

    def exposed(self, at: Square, size: int, radius: int) -> list[Square]:
        """Those `around` a creature, but for open ground that barriers keep every shot from."""
        near = self.around(at, size, radius)
        if not (self.partitions and self.fits(at, size)):
            return near
        return list(filter(_open_to_shots(self, at, size).__contains__, near))

    def fits(self, at: Square, size: int = 1) -> bool:
        """Whether all of a creature's squares are on the map and can be walked on."""
        floor = _floor(self, size)
        return floor.costs[floor.spot(at)] > 0

    def can_step(self, a: Square, b: Square, size: int = 1) -> bool:
        """Whether one step leads from `a` to `b`. It may cut one corner, but not two at once."""
        return _floor(self, size).can_step(a, b)

    def step_cost(self, to: Square, size: int = 1) -> int:
        """1, or 2 if any of the creature's squares there is difficult."""
        own = self.geometry.footprint(to, size)
        return 2 if any(self[square] is Tile.DIFFICULT for square in own) else 1

    def reach(
        self,
        start: Square,
        size: int = 1,
        blocked: frozenset[Square] = frozenset(),
        limit: int | None = None,
    ) -> Reach:
        """Everywhere that a creature can walk to for `limit` or less.

        `blocked` squares are like walls: it can neither enter one nor squeeze between two.
        """
        self._require(start)
        if limit is not None and blocked:
            # Without those too far away to matter, the same search comes up far more often.
            blocked = within(blocked, start, limit + size)
        return _reaches.reach(_floor(self, size), start, blocked, limit)

    def way(
        self, start: Square, to: Square, size: int, blocked: frozenset[Square], limit: int
    ) -> Way | None:
        """The path that `reach` gives, and its cost, or None if that is past the limit."""
        # Those in the way seldom are, and a search without them has usually been made before.
        way = self.reach(start, size, limit=limit).way(to)
        if way is None or blocked.isdisjoint(way.touched):
            return way
        return self.reach(start, size, blocked, limit).way(to)

    def route(
        self, start: Square, to: Square, size: int = 1, blocked: frozenset[Square] = frozenset()
    ) -> tuple[Square, ...] | None:
        """The squares after `start` on the path that `reach` gives, or None if there is no way."""
        self._require(start)
        return _route(self, start, to, size, blocked)

    def line(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> Line:
        """Range, sight, effect and cover for a shooter at `a` and a target at `b`."""
        return _lines_to(self, b, a_size, b_size)[a]

    def cover_at(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> Square | None:
        """What gives the `cover` of a line. None where neither sight nor any shot gets through."""
        line = self.line(a, b, a_size, b_size)
        if not (line.cover and (line.sight or line.pierce)):
            return None
        return self._asking(lines.cover_at, b, a_size, b_size)(a)

    def in_sight(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> bool:
        """The `sight` of a line, without the far greater work of finding its cover."""
        if b < a:
            return _sight_of(self, a, b_size, a_size)[b]
        return _sight_of(self, b, a_size, b_size)[a]

    def _asking(
        self, question: _Question[T], b: Square, a_size: int, b_size: int
    ) -> Callable[[Square], T]:
        """That question about the line to `b`, from any square."""
        self._require(b, b_size)
        ground, target, screened = _ground(self), Body(b, b_size), any(self.barriers)

        def ask(a: Square) -> T:
            self._require(a, a_size)
            screens = _partitions(self).between(a, b, a_size, b_size) if screened else None
            return question(ground, screens, Body(a, a_size), target)

        return ask

    def visible_from(self, at: Square, size: int = 1) -> int:
        """The squares `in_sight` of a creature, and any wall, door or smoke that borders them.

        The answer is a mask, with bit `y * width + x` for each square.

        >>> board = Board.parse("..#..")
        >>> [str(square) for square in board.squares_in(board.visible_from(Square(0, 0)))]
        ['A1', 'B1', 'C1']
        """
        self._require(at, size)
        return _visible(self, at, size)

    def squares_in(self, mask: int) -> list[Square]:
        bits = enumerate(f"{mask:b}"[::-1])
        return [Square(n % self.width, n // self.width) for n, bit in bits if bit == "1"]

    def charted(self, chart: "Board | None", mask: int) -> "Board":
        """A chart of this map, with these squares and the barriers beside them brought up to date.

        >>> Board.parse("..#..").charted(None, 0b00111).rows
        ('..#??',)
        """
        return _charted(self, chart, mask)

    def explored_part(self, chart: "Board") -> "Board":
        """A chart of this map, with no picture, and no line past the ground that is explored."""
        if not (partitions := self.partitions):
            return self.without_picture(chart.rows)
        barriers = charts.explored_part(chart.barriers, partitions.layout, chart.rows)
        return self.without_picture(chart.rows, barriers)

    def ray(
        self, a: Square, toward: Square, a_size: int = 1, pierces: int = 0
    ) -> tuple[Square, ...]:
        """The squares crossed by the line from `a` through `toward`, on to the edge of the map.

        Solid squares do not end it: where it passes exactly between two, it crosses the slighter.
        A barrier does, once it has gone through as many as it `pierces`.
        """
        self._require(a, a_size)
        squares, partitions = lines.ray(_ground(self), Body(a, a_size), toward), self.partitions
        if not partitions:
            return tuple(squares)
        centre = self.geometry.centre

        def reaches(square: Square) -> bool:
            screens = partitions.between(a, square, a_size)
            met = screens.effect.met(centre(a, a_size), centre(square)) if screens else ()
            return len(met) <= pierces

        return tuple(takewhile(reaches, squares))

    def burst(self, centre: Square, radius: int, size: int = 1) -> tuple[Square, ...]:
        """The squares within `radius` steps and line of effect, nearest first, without walls.

        Round a large creature, it spreads from each of its squares in turn.
        """
        self._require(centre, size)
        if size == 1:
            return _burst(self, centre, radius)
        bursts = (_burst(self, each, radius) for each in self.geometry.footprint(centre, size))
        return tuple(dict.fromkeys(square for each in bursts for square in each))


# All boards share these caches, so memory stays flat however many an undo history holds, and a
# door that is opened and shut again finds its old answers.
_reaches = ReachCache(squares=200_000)
_in_use: WeakValueDictionary[_Parts, Board] = WeakValueDictionary()


@lru_cache(maxsize=4096)
def _holds(board: Board, at: Square, size: int) -> bool:
    return all(each in board for each in board.geometry.footprint(at, size))


@lru_cache(maxsize=64)
def _ground(board: Board) -> Ground:
    return Ground(board.geometry, board.rows)


@lru_cache(maxsize=32)
def _partitions(board: Board) -> MapBlockers:
    return MapBlockers(board.geometry, board.barriers)


@lru_cache(maxsize=64)
def _floor(board: Board, size: int) -> Floor:
    barred = board.partitions.barred() if board.partitions else None
    return Floor(board.geometry, board.rows, size, barred)


@lru_cache(maxsize=64)
def _doorways(board: Board) -> Doorways:
    return Doorways(board.rows, board.partitions)


@lru_cache(maxsize=4096)
def _doors_in_reach(board: Board, at: Square, size: int) -> tuple[Square, ...]:
    if not board.doors:
        return ()
    found = [each for each in board.around(at, size) if board[each] in SWUNG]
    if board.partitions:
        found = [each for each in found if board.line(at, each, size).effect]
        found += _doorways(board).at_hand(
            board.geometry.footprint(at, size), board.around(at, size, radius=2)
        )
    return tuple(found)


@lru_cache(maxsize=4096)
def _behind_doors(board: Board, at: Square, size: int) -> dict[Square, Square]:
    own = board.geometry.footprint(at, size)
    return {
        square: door
        for door in board.doors_in_reach(at, size)
        for square in _doorways(board).behind(door, own, board.around(at, size))
    }


@lru_cache(maxsize=16)
def _scenery(board: Board, shots: bool) -> Scenery:
    return Scenery(board.geometry, board.rows, board.partitions, shots)


@lru_cache(maxsize=1024)
def _visible(board: Board, at: Square, size: int) -> int:
    own = board.geometry.footprint(at, size)
    near = [each for each in board.around(at, size) if board.in_sight(at, each, size)]
    found = _scenery(board, shots=False).visible(own)
    return found | sum(1 << y * board.width + x for x, y in (*own, *near))


@lru_cache(maxsize=32)
def _open_to_shots(board: Board, at: Square, size: int) -> frozenset[Square]:
    return frozenset(
        board.squares_in(_scenery(board, shots=True).exposed(board.geometry.footprint(at, size)))
    )


@lru_cache(maxsize=64)
def _charted(board: Board, chart: Board | None, mask: int) -> Board:
    known = chart or Board((Tile.UNSEEN * board.width,) * board.height)
    rows = charts.rows_after(known.rows, board.rows, mask)
    if not (partitions := board.partitions):
        return board.without_picture(rows)
    return board.without_picture(
        rows, charts.barriers_after(known.barriers, partitions, rows, mask)
    )


@lru_cache(maxsize=1024)
def _route(
    board: Board, start: Square, to: Square, size: int, blocked: frozenset[Square]
) -> tuple[Square, ...] | None:
    return paths.route(_floor(board, size), start, to, blocked)


@lru_cache(maxsize=4096)
def _burst(board: Board, centre: Square, radius: int) -> tuple[Square, ...]:
    screens = every.around(centre, radius) if (every := board.partitions) else None
    squares = (centre, *board.around(centre, radius=radius))
    if not screens and not any(board.rows[y][x] in STOPS_EFFECT for x, y in squares):
        return squares
    return tuple(
        square
        for square in squares
        if board[square] is not Tile.WALL
        and lines.has_effect(_ground(board), screens, Body(centre), Body(square))
    )


# A table for each target takes a tenth of the memory that an entry for each pair would.
@lru_cache(maxsize=1024)
def _sight_of(board: Board, b: Square, a_size: int, b_size: int) -> BySquare[bool]:
    if (bare := _bare(board)) is not board:
        return _sight_of(bare, b, a_size, b_size)
    return BySquare(board._asking(lines.has_sight, b, a_size, b_size))


@lru_cache(maxsize=64)
def _bare(board: Board) -> Board:
    """With only what stops sight, so that shooting cover away forgets no answer about that."""
    return board.redrawn(tuple(row.translate(_SEEN_THROUGH) for row in board.rows))


@lru_cache(maxsize=1024)
def _lines_to(board: Board, b: Square, a_size: int, b_size: int) -> BySquare[Line]:
    return BySquare(board._asking(lines.line, b, a_size, b_size))
