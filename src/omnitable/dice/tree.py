"""The parsed form of a roll: a sum of products of numbers, pools of dice and bracketed sums.

`str()` of a node is its canonical notation.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

Twice = Literal["adv", "dis"]


@dataclass(frozen=True, slots=True)
class Pool:
    """Like dice, thrown together: re-rolled, held to a least and a most face, exploded, then kept.

    A die and its explosions count as one die when some are kept.
    """

    count: int
    sides: int
    reroll: tuple[range, ...] = ()  # faces that are rolled again, in rising runs
    until_gone: bool = False  # or else only once
    least: int | None = None  # a lower face counts as this
    most: int | None = None
    explodes: bool = False
    wild: int = 0  # so many of the first dice are Wild Dice, which explode
    keep: int | None = None  # None keeps all
    keep_lowest: bool = False
    twice: Twice | None = None  # the whole pool is thrown twice, and one throw stands

    @property
    def thrown(self) -> int:
        """How many dice leave the hand."""
        return self.count * 2 if self.twice else self.count

    @property
    def plain(self) -> bool:
        return self == Pool(self.count, self.sides)

    def rerolls(self, face: int) -> bool:
        return any(face in run for run in self.reroll)

    def counted(self, face: int) -> int:
        """What a face counts as."""
        return min(max(face, self.least or 1), self.most or self.sides)

    def __str__(self) -> str:
        text = f"{self.count}d{self.sides}"
        if self.wild:
            text = f"{self.count}D" if self.wild == 1 else f"{self.count}Dw{self.wild}"
        for sign, face in self._rerolled():
            text += f"{'rr' if self.until_gone else 'ro'}{sign}{face}"
        if self.least:
            text += f"mi{self.least}"
        if self.most:
            text += f"ma{self.most}"
        if self.explodes:
            text += "!"
        if self.keep is not None:
            text += f"{'kl' if self.keep_lowest else 'kh'}{self.keep}"
        return text + (self.twice or "")

    def _rerolled(self) -> Iterator[tuple[str, int]]:
        for run in self.reroll:
            if len(run) > 1 and run.start == 1:
                yield "<", run.stop
            elif len(run) > 1 and run[-1] == self.sides:
                yield ">", run.start - 1
            else:
                yield from (("", face) for face in run)

    def in_words(self) -> str:
        words = [f"{self.count}d{self.sides}"]
        if self.wild == 1:
            words.append("with a Wild Die that explodes on 6")
        elif self.wild:
            words.append(f"with {self.wild} Wild Dice that explode on 6")
        if self.reroll:
            forms = {"": "{}s", "<": "faces below {}", ">": "faces above {}"}
            faces = " and ".join(forms[sign].format(face) for sign, face in self._rerolled())
            words.append(
                f"re-rolling {faces} {'until none is left' if self.until_gone else 'once'}"
            )
        if self.least:
            words.append(f"each die counting as at least {self.least}")
        if self.most:
            words.append(f"each die counting as at most {self.most}")
        if self.explodes:
            words.append(f"each {self.sides} adding another roll to its die")
        if self.keep is not None:
            end = "lowest" if self.keep_lowest else "highest"
            words.append(f"keeping the {end}" + (f" {self.keep}" if self.keep > 1 else ""))
        if self.twice:
            words.append(
                f"rolled twice, keeping the {'higher' if self.twice == 'adv' else 'lower'}"
            )
        return ", ".join(words)


@dataclass(frozen=True, slots=True)
class Divisor:
    """Divides the product so far, rounding down."""

    by: int


@dataclass(frozen=True, slots=True)
class Term:
    """Factors multiplied together, then added to a sum (sign 1) or taken from it (sign -1)."""

    sign: int
    factors: tuple[Factor, ...]
    label: str = ""

    @property
    def number(self) -> int | None:
        """Its signed value, if it is only a number."""
        first = self.factors[0]
        return self.sign * first if len(self.factors) == 1 and isinstance(first, int) else None


@dataclass(frozen=True, slots=True)
class Sum:
    terms: tuple[Term, ...]

    def __str__(self) -> str:
        text = ""
        for term in self.terms:
            product = "".join(map(_written, term.factors)).removeprefix("*")
            text += ("-" if term.sign < 0 else "+") + product
            if term.label:
                text += f"[{term.label}]"
        return text.removeprefix("+")

    def pools(self) -> Iterator[Pool]:
        """Every pool, in the order they are rolled."""
        for term in self.terms:
            for factor in term.factors:
                if isinstance(factor, Pool):
                    yield factor
                elif isinstance(factor, Sum):
                    yield from factor.pools()

    @property
    def divides(self) -> bool:
        return any(
            isinstance(factor, Divisor) or (isinstance(factor, Sum) and factor.divides)
            for term in self.terms
            for factor in term.factors
        )

    def lead(self) -> Pool | None:
        """The pool that an `adv` or `dis` at the end of the roll is for: the d20, or the first."""
        pools = [pool for pool in self.pools() if pool.count]
        return next((pool for pool in pools if pool.sides == 20), pools[0] if pools else None)

    def with_pools(self, change: Callable[[Pool], Pool]) -> Sum:
        """The same sum with each pool changed, in the order they are rolled."""
        terms = []
        for term in self.terms:
            factors: list[Factor] = []
            for factor in term.factors:
                if isinstance(factor, Pool):
                    factor = change(factor)
                elif isinstance(factor, Sum):
                    factor = factor.with_pools(change)
                factors.append(factor)
            terms.append(replace(term, factors=tuple(factors)))
        return Sum(tuple(terms))

    def total(self, value_of: Callable[[Pool], int], *, signed: bool = True) -> int:
        """Do the arithmetic. Unsigned, every term adds, which bounds the size of the result."""
        total = 0
        for term in self.terms:
            product = 1
            for factor in term.factors:
                if isinstance(factor, int):
                    product *= factor
                elif isinstance(factor, Pool):
                    product *= value_of(factor)
                elif isinstance(factor, Divisor):
                    product //= factor.by if signed else 1
                else:
                    product *= factor.total(value_of, signed=signed)
            total += product * term.sign if signed else product
        return total


Factor = int | Pool | Sum | Divisor


def _written(factor: Factor) -> str:
    if isinstance(factor, Divisor):
        return f"/{factor.by}"
    return f"*({factor})" if isinstance(factor, Sum) else f"*{factor}"
