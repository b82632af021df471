"""Totals that explain themselves: every number keeps its source."""

from collections.abc import Sequence
from math import floor, prod
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from omnitable.dice import Roll


class Modifier(Struct, frozen=True):
    """Of the modifiers that share a `stack`, only the largest counts."""

    source: str
    amount: int
    stack: str | None = None
    counted: bool = True


class Times(Struct, frozen=True):
    source: str
    factor: float


HALF = Times("Half", 0.5)


class Reason(Struct, frozen=True):
    """A term that is not a number: "Prone" gives "disadvantage"."""

    source: str
    gives: str
    counted: bool = True


class Sum(Struct, frozen=True):
    """One step of the working."""

    label: str
    total: int
    terms: Sequence[Modifier | Times | Reason] = ()
    roll: Roll | None = None


class Part(Struct, frozen=True):
    """Damage of one type, rolled."""

    amount: Sum
    type: str


def add_up(label: str, modifiers: Sequence[Modifier], roll: Roll | None = None) -> Sum:
    """Add modifiers to a roll. Those that lose to a larger one stay listed.

    >>> dodge = add_up("Dodge", [Modifier("Prone", 3, "dodge"), Modifier("Roll", 4, "dodge")])
    >>> dodge.total, [term.counted for term in dodge.terms]
    (4, [False, True])
    """
    total = roll.total if roll else 0
    terms = []
    for modifier in modifiers:
        if modifier.stack and modifier is not _largest(modifiers, modifier.stack):
            terms.append(replace(modifier, counted=False))
        else:
            total += modifier.amount
            terms.append(modifier)
    return Sum(label, total, terms, roll)


def _largest(modifiers: Sequence[Modifier], stack: str) -> Modifier:
    return max([each for each in modifiers if each.stack == stack], key=attrgetter("amount"))


def net(modifiers: Sequence[Modifier]) -> int:
    """What they come to, for those who need no working.

    >>> net([Modifier("Base", 10), Modifier("Prone", 3, "dodge"), Modifier("Roll", 4, "dodge")])
    14
    """
    total = 0
    for modifier in modifiers:
        if modifier.stack:
            return add_up("", modifiers).total
        total += modifier.amount
    return total


def multiply(base: Sum, factors: Sequence[Times]) -> Sum:
    """Apply every factor, then round down once, to no less than 0.

    >>> multiply(Sum("Damage", 7), [Times("Graze", 0.5), Times("Against shields", 1.5)]).total
    5
    """
    total: float = base.total
    terms = list(base.terms)
    for times in factors:
        if times.factor != 1:
            total *= times.factor
            terms.append(times)
    whole = floor(total + 1e-7) if total > 0 else 0  # 100 x 0.29 comes out a hair under 29
    return Sum(base.label, whole, terms, base.roll)


def scaled(parts: Sequence[Part], factors: Sequence[Times]) -> list[Part]:
    """Multiply a hit as a whole, so that it is rounded down only once.

    >>> [part.amount.total for part in scaled([Part(Sum("", 3), "fire")] * 2, [HALF])]
    [1, 2]
    """
    factor, so_far, given, result = prod(each.factor for each in factors), 0, 0, []
    for part in parts:
        amount = part.amount
        so_far += max(0, amount.total)
        share = floor(so_far * factor) - given
        given += share
        result.append(
            Part(replace(amount, total=share, terms=[*amount.terms, *factors]), part.type)
        )
    return result
