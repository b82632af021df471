"""Squares, their names, and the geometry that needs no map."""

import re
from functools import lru_cache
from typing import NamedTuple

_NAME = re.compile(r"([A-Za-z]{1,4}) *([0-9]{1,6})")
_BACKWARDS = re.compile(r"([0-9]{1,6}) *([A-Za-z]{1,4})")


class MapError(ValueError):
    """A map, or a place on one, that makes no sense."""


class Square(NamedTuple):
    """A place on the map, counted from 0 at the top left and named as in a spreadsheet.

    >>> Square.parse("b12")
    Square(x=1, y=11)
    >>> str(Square(26, 0))
    'AA1'
    """

    x: int
    y: int

    @classmethod
    def parse(cls, name: str) -> "Square":
        name = name.strip()
        if not (match := _NAME.fullmatch(name)):
            hint = "Give a column letter and then a row number, such as B12."
            if backwards := _BACKWARDS.fullmatch(name):
                hint = f"The column comes first: did you mean {backwards[2].upper()}{backwards[1]}?"
            raise MapError(f"{name[:20]!r} is not a square. {hint}")
        letters, row = match[1].upper(), int(match[2])
        if row == 0:
            raise MapError(f"{name!r} is not a square. Rows start at 1: did you mean {letters}1?")
        column = 0
        for letter in letters:
            column = column * 26 + ord(letter) - ord("A") + 1
        return cls(column - 1, row - 1)

    def __str__(self) -> str:
        if self.x < 0 or self.y < 0:  # Above or left of every map, where squares have no names.
            return f"({self.x}, {self.y})"
        letters, column = "", self.x + 1
        while column:
            column, letter = divmod(column - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.y + 1}"


@lru_cache(maxsize=4096)
def footprint(at: Square, size: int = 1) -> tuple[Square, ...]:
    """The size x size squares that a creature fills, `at` being the top left one.

    >>> [str(square) for square in footprint(Square.parse("B2"), 2)]
    ['B2', 'C2', 'B3', 'C3']
    """
    return tuple(Square(at.x + dx, at.y + dy) for dy in range(size) for dx in range(size))


def distance(a: Square, b: Square, a_size: int = 1, b_size: int = 1) -> int:
    """Steps between the nearest squares of two creatures. A diagonal is one step.

    >>> distance(Square.parse("A1"), Square.parse("E3"), a_size=2)
    3
    """
    dx, dy = b.x - a.x, b.y - a.y
    if a_size == b_size == 1:  # nearly always, and in the hottest loops
        dx, dy = dx if dx > 0 else -dx, dy if dy > 0 else -dy
        return dx if dx > dy else dy
    return max(0, dx - a_size + 1, dy - a_size + 1, 1 - dx - b_size, 1 - dy - b_size)


def straight(a: Square, b: Square) -> tuple[Square, ...] | None:
    """The squares after `a` up to `b`, or None if they share no row, column or diagonal."""
    dx, dy = b.x - a.x, b.y - a.y
    if dx and dy and abs(dx) != abs(dy):
        return None
    steps = range(1, distance(a, b) + 1)
    return tuple(Square(a.x + step * _sign(dx), a.y + step * _sign(dy)) for step in steps)


def away(
    source: Square, target: Square, source_size: int = 1, target_size: int = 1
) -> tuple[int, int]:
    """The nearest of the eight directions from one centre to another; (0, 0) if they coincide.

    >>> away(Square.parse("A1"), Square.parse("D2"))
    (1, 0)
    """
    dx = 2 * (target.x - source.x) + target_size - source_size
    dy = 2 * (target.y - source.y) + target_size - source_size
    # A direction is within 22.5 degrees of an axis when minor / major < sqrt(2) - 1.
    spread = (abs(dx) + abs(dy)) ** 2
    return (0 if spread < 2 * dy * dy else _sign(dx), 0 if spread < 2 * dx * dx else _sign(dy))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
