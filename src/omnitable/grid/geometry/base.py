"""What a shape of cell must say about itself, and all that follows from that."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from omnitable.grid.barriers import UNIT, Segment
from omnitable.grid.squares import Square
from omnitable.grid.tiles import Rows

Shape = Literal["square", "hex", "hex-columns"]

Direction = tuple[int, int]
"""A move along a geometry's two axes. The same one leads the same way from every square."""

Point = tuple[int, int]
"""In about hundredths of a square, chosen so that every centre and corner is a whole number.

Nothing is rounded, so every answer is the same when the map is turned or mirrored.
"""

Crossing = tuple[int, int, int, int]
"""The x and y of the square on each side of a line.

Where the line goes through a square's inside, that square is on both sides. Where it goes exactly
through a corner or along an edge, they are the two squares that it passes between. So one test
serves for both: a line is stopped where there is an obstacle on each side.
"""

Stroke = tuple[float, float, float, float]

# A ray may graze a solid square, so its outline is drawn this much inside it. That is far too
# little to change any other answer, and far too much for rounding to matter.
SHRUNK = 1e-5


class Period(NamedTuple):
    """After how many squares, and how many points, the pattern of the grid repeats."""

    columns: int
    rows: int
    width: int
    height: int


class Geometry(ABC):
    """A grid with no edge and nothing on it. A creature is its first square and its size."""

    shape: Shape
    compass: Mapping[str, Direction]  # clockwise from the top
    directions: tuple[Direction, ...]  # to each neighbour
    sides: tuple[Direction, ...]  # to each that shares an edge, in reading order
    cover: tuple[int, ...]  # for each number of a target's corners that walls hide
    period: Period
    mirrors = False  # whether any block of squares is the same upside down, and back to front
    overhang: int  # how many squares a square's outline may reach past its own row or column

    def __init__(self) -> None:
        self.footprint = lru_cache(maxsize=4096)(self._footprint)
        self.straight = lru_cache(maxsize=4096)(self._straight)
        self.centre = lru_cache(maxsize=4096)(self._centre)
        self.corners = lru_cache(maxsize=4096)(self._corners)

    # Squares and steps

    @abstractmethod
    def on_axes(self, square: Square) -> Direction:
        """The way to it from A1."""

    @abstractmethod
    def step(self, square: Square, way: Direction, times: int = 1) -> Square: ...

    @abstractmethod
    def body(self, size: int) -> tuple[Direction, ...]:
        """The way from a creature's first square to each that it fills."""

    @abstractmethod
    def distance(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> int:
        """Steps between the nearest squares of two creatures."""

    @abstractmethod
    def away(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> Direction:
        """The nearest of the directions from one centre to another; (0, 0) if they coincide."""

    @abstractmethod
    def direct(self, a: Square, b: Square) -> list[Square]:
        """The fewest steps after `a` up to `b`, as near to a straight line as they can be."""

    @abstractmethod
    def blast(self, at: Square, size: int, toward: Square, length: int) -> list[Square]:
        """The area that spreads `length` squares from a creature, on the side that it aims at."""

    def _footprint(self, at: Square, size: int = 1) -> tuple[Square, ...]:
        """The squares that a creature fills."""
        return tuple(self.step(at, way) for way in self.body(size))

    def covering(self, square: Square, size: int) -> list[Square]:
        """Each place where a creature would fill that square."""
        return [self.step(square, way, -1) for way in self.body(size)]

    def repeat_of(self, square: Square) -> Square:
        """The first square whose neighbours lie as many columns and rows from it as this one's."""
        return Square(square[0] % self.period.columns, square[1] % self.period.rows)

    def neighbours(self, square: Square) -> list[Square]:
        return [self.step(square, way) for way in self.directions]

    def _straight(self, a: Square, b: Square) -> tuple[Square, ...] | None:
        """The squares after `a` up to `b`, or None if no one direction leads there."""
        way, steps = self.away(a, b), self.distance(a, b)
        if self.step(a, way, steps) != b:
            return None
        return tuple(self.step(a, way, n) for n in range(1, steps + 1))

    def apart(self, a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> int:
        """A number that grows with the distance between two centres, as a ruler has it."""
        (x, y), (to_x, to_y) = self.centre(a, a_size), self.centre(b, b_size)
        return self.dot((to_x - x, to_y - y), (to_x - x, to_y - y))

    # Points and lines

    @abstractmethod
    def _centre(self, at: Square, size: int = 1) -> Point: ...

    @abstractmethod
    def _corners(self, at: Square, size: int = 1) -> tuple[Point, ...]:
        """A creature's corners, set in a little so that a wall beside it does not touch them."""

    @abstractmethod
    def dot(self, a: Point, b: Point) -> int:
        """The dot product, in some unit that is the same in every direction."""

    @abstractmethod
    def length(self, across: float, down: float) -> float:
        """Of a short line, counted as steps are."""

    @abstractmethod
    def square_at(self, x: float, y: float) -> Square:
        """The square that a point is in, or one of those that it is between."""

    @abstractmethod
    def squares_at(self, x: float, y: float) -> list[Square]:
        """The square that a point is in, or all of those that it is between."""

    @abstractmethod
    def trace(self, start: Point, end: Point) -> Iterator[Crossing]:
        """Everything that a line crosses, in order, from the square it starts in to its last."""

    @abstractmethod
    def touched(self, segment: Segment) -> Iterable[tuple[int, int]]:
        """Every square that a segment runs through or along."""

    @abstractmethod
    def cuts(self, segment: Segment) -> set[float]:
        """The shares of its length at which a segment crosses an edge, and some in between."""

    @abstractmethod
    def bordered(self, rows: Rows) -> Rows:
        """With a sign for each square off the map that a ray can cross, at -1 and past the end."""

    @abstractmethod
    def solids(self, rows: Rows, signs: str) -> Iterator[Stroke]:
        """Lines that stop just the rays that the squares with these signs do."""

    # The drawing, in which neighbouring centres are one square apart, as walls and pictures have it

    stretch: tuple[float, float] = (1, 1)  # points for each hundredth of a square, across and down

    def as_points(self, drawn: Segment) -> Segment:
        (x1, y1, x2, y2), (across, down) = drawn, self.stretch
        return round(x1 * across), round(y1 * down), round(x2 * across), round(y2 * down)

    def as_drawn(self, segment: Segment) -> Segment:
        (x1, y1, x2, y2), (across, down) = segment, self.stretch
        return round(x1 / across), round(y1 / down), round(x2 / across), round(y2 / down)

    def under(self, x: float, y: float) -> Square:
        """The square under a place on the drawing."""
        return self.square_at(x * UNIT * self.stretch[0], y * UNIT * self.stretch[1])

    def middle(self, at: Square, size: int = 1) -> tuple[float, float]:
        """Where a creature's centre is on the drawing."""
        return self._on_drawing(self.centre(at, size))

    def outline(self, square: Square) -> list[tuple[float, float]]:
        """Where a square's true corners are on the drawing, in order round it."""
        x, y = self.centre(square)
        return [self._on_drawing((x + across, y + down)) for across, down in self._outline]

    _outline: tuple[Point, ...]  # from the centre

    def _on_drawing(self, point: Point) -> tuple[float, float]:
        return point[0] / UNIT / self.stretch[0], point[1] / UNIT / self.stretch[1]
