"""What every fifth-edition sheet has. A game adds its own abilities and defences."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, TypeVar

from pydantic import Field, PlainValidator

from omnitable.engine.content import models
from omnitable.engine.content.models import EMPTY, AsText, Count, Id, OneOrMore, Points, Pool
from omnitable.engine.text.names import as_id, hint

_SQUARES = {"tiny": 1, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}
SIZES = tuple(_SQUARES)


class Size(int):
    """A size category. As a number it is the squares along one side, which is all a map needs.

    >>> small = Size.parse("Small")
    >>> str(small), small + 0, small.rank < Size.parse(1).rank
    ('small', 1, True)
    """

    word: str
    rank: int

    def __new__(cls, word: str) -> Size:
        size = super().__new__(cls, _SQUARES[word])
        size.word, size.rank = word, SIZES.index(word)
        return size

    @classmethod
    def parse(cls, value: object) -> Size:
        by_squares = {str(squares): word for word, squares in _SQUARES.items()}
        word = by_squares.get(str(value), as_id(str(value)))
        if word not in _SQUARES:
            raise ValueError(f'"{value}" is not a size.{hint(word, SIZES)}')
        return cls(word)

    def __str__(self) -> str:
        return self.word

    def __reduce__(self) -> tuple[type[Size], tuple[str]]:
        return Size, (self.word,)


Score = Annotated[int, Field(ge=0, le=100)]
Words = Annotated[tuple[Id, ...], OneOrMore]


def modifier_of(score: int) -> int:
    """
    >>> [modifier_of(score) for score in (7, 10, 15)]
    [-2, 0, 2]
    """
    return (score - 10) // 2


class Sheet(models.Sheet):
    size: Annotated[Size, PlainValidator(Size.parse), AsText] = Field(
        Size("medium"), json_schema_extra={"words": list(SIZES)}
    )
    hp: Points = Field(EMPTY, title="Hit points")
    proficiency: Annotated[int, Field(ge=0, le=100)] = Field(2, title="Proficiency bonus")
    speed: Count = 0  # in the game's own unit
    attacks: Annotated[int, Field(ge=1, le=20)] = Field(
        1, description="How many it makes in one Attack action."
    )
    hit_dice: Points = Field(Pool(1, 1), description="How many it has to spend on short rests.")
    hit_die: Annotated[int, Field(ge=2, le=100)] = Field(8, description="Its sides: 8 is a d8.")
    death_saves: bool = Field(True, description="Without them, it dies at 0 hit points.")
    resist: Words = Field((), title="Resistances", description="Types of damage that it halves.")
    vulnerable: Words = Field(
        (), title="Vulnerabilities", description="Types of damage that it doubles."
    )
    immune: Words = Field(
        (), title="Immunities", description="To types of damage, or to conditions."
    )

    @cached_property
    def ranges(self) -> Sequence[int]:
        """In squares and in order, each distance past which one of its attacks changes."""
        return [1]


S = TypeVar("S", bound=Sheet)
