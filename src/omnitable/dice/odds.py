"""How likely each total is, exactly. `icepool` does the counting."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import prod
from operator import add, floordiv, mul, sub
from typing import Any, NamedTuple

import icepool

from omnitable.dice.expression import Dice
from omnitable.dice.tree import Divisor, Pool, Sum

# For one roll. A command makes a few dozen at most, so its tail stays under one in a million.
LARGEST_TAIL = Fraction(1, 10**8)
WORK_BUDGET = 6_000_000  # pairs of outcomes to combine: a second or two

_Die = Any  # icepool.Die, which is generic in ways that do not help here


class TooMuchWork(Exception):
    """The exact answer would take too long."""


class Distribution(NamedTuple):
    """Each weight is out of `whole`. What is missing is the tail, where dice explode too often."""

    weights: Mapping[int, int]
    whole: int

    @property
    def chances(self) -> dict[int, Fraction]:
        return {total: Fraction(weight, self.whole) for total, weight in self.weights.items()}

    @property
    def tail(self) -> Fraction:
        return 1 - Fraction(sum(self.weights.values()), self.whole)


@lru_cache(maxsize=512)
def distribution(dice: Dice) -> Distribution:
    """
    >>> from omnitable.dice import parse
    >>> distribution(parse("2d6")).chances[7]
    Fraction(1, 6)
    """
    counter = _Counter(dice)
    return counter.scaled(counter.sum(dice.tree))


@lru_cache(maxsize=512)
def by_natural(dice: Dice) -> dict[int, Distribution]:
    """The totals that go with each natural roll. The weights are out of the same whole."""
    first = next(dice.tree.pools(), None)
    if first is None or not first.count:
        return {0: distribution(dice)}
    counter = _Counter(dice)
    parts = {
        natural: counter.sum(dice.tree, (first, die))
        for natural, die in counter.split(first).items()
    }
    conditional = sum(die.denominator() for die in parts.values())
    return {natural: counter.scaled(die, conditional) for natural, die in parts.items()}


class _Counter:
    """Counts the rolls in which no die explodes past a depth, and knows what share those are."""

    def __init__(self, dice: Dice) -> None:
        self._work = 0
        exploding = [(pool, _exploding(pool)) for pool in dice.tree.pools()]
        self._tail_of_a_die = LARGEST_TAIL / (2 * sum(count for _, count in exploding) or 1)
        self._share = prod(
            (1 - self._faces(pool, True)[1]) ** count for pool, count in exploding if count
        )

    def scaled(self, die: _Die, out_of: int | None = None) -> Distribution:
        share = Fraction(self._share)
        weights = {total: n * share.numerator for total, n in die.items() if n}
        return Distribution(weights, (out_of or die.denominator()) * share.denominator)

    def sum(self, tree: Sum, known: tuple[Pool, _Die] | None = None) -> _Die:
        total = icepool.Die([0])
        for term in tree.terms:
            product = icepool.Die([1])
            for factor in term.factors:
                if isinstance(factor, Divisor):
                    product = self._combine(product, icepool.Die([factor.by]), floordiv)
                    continue
                if isinstance(factor, Pool):
                    value = known[1] if known and factor is known[0] else self._pool(factor)
                elif isinstance(factor, Sum):
                    value = self.sum(factor, known)
                else:
                    value = icepool.Die([factor])
                product = self._combine(product, value, mul)
            total = self._combine(total, product, add if term.sign > 0 else sub)
        return total

    def split(self, pool: Pool) -> dict[int, _Die]:
        """A pool's totals, by the face that its first kept die shows."""
        if pool.keep is None and not pool.twice:
            first, *others = self._dice(pool)
            rest = self._added(others)
        elif 1 in (pool.count, pool.keep) and pool.keep != 0:
            first, rest = self._pool(pool), icepool.Die([0])
        else:
            raise TooMuchWork
        faces: dict[int, dict[int, int]] = {}
        for value, weight in first.items():
            faces.setdefault(min(value, pool.sides), {})[value] = weight
        return {face: self._combine(icepool.Die(each), rest, add) for face, each in faces.items()}

    def _pool(self, pool: Pool) -> _Die:
        dice = self._dice(pool)
        if pool.keep is None or pool.keep >= pool.count:
            total = self._added(dice)
        else:
            self._spend(len(dice[0]) ** 2 * pool.count * pool.keep**2 * 5)
            hand = icepool.Pool(dice)
            total = (hand.lowest if pool.keep_lowest else hand.highest)(pool.keep).sum()
        if pool.twice:
            self._spend(len(total) * 20)
            total = (icepool.highest if pool.twice == "adv" else icepool.lowest)(total, total)
        return total

    def _dice(self, pool: Pool) -> list[_Die]:
        wild = pool.count if pool.explodes else min(pool.wild, pool.count)
        counts = ((True, wild), (False, pool.count - wild))
        return [die for boom, n in counts if n for die in [self._faces(pool, boom)[0]] * n]

    def _faces(self, pool: Pool, explodes: bool) -> tuple[_Die, Fraction]:
        """One die, and the chance that it explodes further than is counted."""
        sides = pool.sides
        self._spend(sides * 10)
        die = icepool.d(sides)
        if pool.reroll:
            faces = {face for run in pool.reroll for face in run}
            die = die.reroll(faces, depth="inf" if pool.until_gone else 1)
        if pool.least or pool.most:
            die = die.clip(pool.least, pool.most)
        if not explodes:
            return die, Fraction(0)
        chances = {face: die.probability(face) for face in range(1, sides)}
        beyond, base = die.probability(sides), sides
        while beyond > self._tail_of_a_die:
            beyond /= sides
            chances |= dict.fromkeys(range(base + 1, base + sides), beyond)
            base += sides
        whole = die.denominator() * sides ** (base // sides - 1)
        return icepool.Die({face: int(p * whole) for face, p in chances.items() if p}), beyond

    def _added(self, dice: list[_Die]) -> _Die:
        self._spend(sum(len(die) for die in dice) ** 2 // 2, trial=True)
        total = icepool.Die([0])
        for die in dice:
            total = self._combine(total, die, add)
        return total

    def _combine(self, a: _Die, b: _Die, operation: Any) -> _Die:
        self._spend(len(a) * len(b))
        return operation(a, b)

    def _spend(self, work: int, trial: bool = False) -> None:
        if self._work + work > WORK_BUDGET:
            raise TooMuchWork
        self._work += 0 if trial else work


def _exploding(pool: Pool) -> int:
    return pool.thrown if pool.explodes else min(pool.wild, pool.count) * (2 if pool.twice else 1)


@lru_cache(maxsize=4096)
def mean(dice: Dice) -> float:
    """
    >>> from omnitable.dice import parse
    >>> mean(parse("2d6+1"))
    8.0
    """
    try:
        weights, whole = distribution(dice)
    except TooMuchWork:
        return dice.tree.total(lambda pool: (pool.keep or pool.count) * (pool.sides + 1) // 2)
    return sum(total * weight for total, weight in weights.items()) / whole


@lru_cache(maxsize=16_384)
def chance_of(dice: Dice, at_least: int) -> float:
    """
    >>> from omnitable.dice import parse
    >>> chance_of(parse("d20"), 16)
    0.25
    """
    try:
        weights, whole = distribution(dice)
    except TooMuchWork:
        return float(mean(dice) >= at_least)
    return sum(weight for total, weight in weights.items() if total >= at_least) / whole
