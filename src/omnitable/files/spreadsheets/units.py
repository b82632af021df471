"""The units that a heading or a cell may name, and how a game's own are reached from them."""

from math import floor
from typing import NamedTuple

from omnitable.engine.errors import Unusable
from omnitable.engine.text.names import listed


class Unit(NamedTuple):
    name: str
    measures: str
    size: float | None = 1  # in metres or kilograms; none for a square, which each game sizes


_SPELLINGS = {
    Unit("ft", "length", 0.3048): "ft feet foot ' ’ \u2032",
    Unit("yd", "length", 0.9144): "yd yds yard yards",
    Unit("m", "length"): "m metre metres meter meters",
    Unit("km", "length", 1000): "km",
    Unit("squares", "length", None): "sq sqs square squares",
    Unit("spaces", "length", None): "space spaces",
    Unit("kg", "weight"): "kg kgs kilo kilos kilogram kilograms",
    Unit("g", "weight", 0.001): "g gram grams",
    Unit("lb", "weight", 0.45359237): "lb lbs pound pounds",
    Unit("oz", "weight", 0.45359237 / 16): "oz ounce ounces",
    Unit("credits", "money"): "cr c credit credits creds",
}
_UNITS = {word: unit for unit, words in _SPELLINGS.items() for word in words.split()}
# What is counted, and needs no converting.
COUNTED = frozenset(
    ("hp", "ap", "point", "points", "pts", "shot", "shots", "round", "rounds", "turn", "turns")
)


def unit_called(word: str) -> Unit | None:
    return _UNITS.get(word.lower().strip(" .-"))


def unit_name(word: str) -> str:
    """Its short name, or the word itself if it is not known."""
    return unit.name if (unit := unit_called(word)) else word


def units_like(unit: Unit) -> list[str]:
    return [each.name for each in _SPELLINGS if each.measures == unit.measures]


def converted(amount: float, given: str, own: Unit, square: float) -> float:
    """`square` is its side in metres. A distance goes to the nearest one.

    >>> converted(9, "m", _UNITS["ft"], 1.524), converted(10, "lb", _UNITS["kg"], 1.524)
    (30, 4.54)
    """
    unit = unit_called(given) if given else own
    if unit is None or unit.measures != own.measures:
        known = listed(units_like(own), "or")
        raise Unusable(f'"{given[:40]}" is not a known unit of {own.measures}. Use {known}.')
    if own.measures != "length":
        return amount if unit == own else round(amount * (unit.size or 1) / (own.size or 1), 2)
    if unit == own and amount == int(amount):
        return amount
    squares = floor(round(amount * (unit.size or square) / square, 6) + 0.5)
    return round(max(squares, int(amount > 0)) * square / (own.size or square))
