"""The cells of a map and their names. A cell is called a square, whatever its shape."""

import re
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


def within(squares: frozenset[Square], at: Square, far: int) -> frozenset[Square]:
    """Those that are fewer than `far` columns and rows from it."""
    x, y = at
    return frozenset([s for s in squares if -far < s[0] - x < far > s[1] - y > -far])
