"""Dice that are ready to roll, and the result of rolling them."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from threading import Lock
from weakref import WeakValueDictionary

from msgspec import Struct

from omnitable.dice.draw import Draw, Faces, random_draw
from omnitable.dice.limits import MAX_DICE, MAX_LENGTH, MAX_NUMBER, MAX_TOTAL, DiceError, quoted
from omnitable.dice.notation import read
from omnitable.dice.throw import Die, Throw, too_few
from omnitable.dice.tree import Pool, Sum, Term

_WILD_CODE = re.compile(r"(?P<dice>\d+D)w(?P<wild>\d+)(?P<pips>(?:[+-]\d+)*)")


@lru_cache(maxsize=1024)
def parse(text: str) -> Dice:
    """Read dice notation, or raise DiceError.

    >>> parse("D20 + −1 Dis")
    Dice('1d20-1 dis')
    """
    return within_limits(read(text), text)


def within_limits(tree: Sum, text: str) -> Dice:
    notation = _notation(tree)
    if len(notation) > MAX_LENGTH:
        raise DiceError(f"That roll is too long: the limit is {MAX_LENGTH:,} characters in full.")
    if (count := sum(pool.thrown for pool in tree.pools())) > MAX_DICE:
        raise DiceError(
            f"{quoted(text)} rolls too many dice: {count:,}; the limit is {MAX_DICE:,}."
        )
    if tree.total(lambda pool: pool.count * pool.sides, signed=False) > MAX_TOTAL:
        raise DiceError(f"{quoted(text)} could come to too much; the limit is {MAX_TOTAL:,}.")
    with _one_at_a_time:
        return _in_use.setdefault(notation, Dice(notation, tree, _as_simple(tree)))


@dataclass(frozen=True, slots=True, repr=False, eq=False, weakref_slot=True)
class Dice:
    """A roll waiting to be made, as `parse` gives it. One notation is always one object."""

    notation: str
    tree: Sum
    _simple: tuple[Pool, int, bool] | None

    def roll(self, draw: Draw) -> Roll:
        if self._simple:  # nearly every roll of a simulated fight
            pool, flat, is_plain = self._simple
            faces = None
            if is_plain:
                faces = draw(pool.count, pool.sides)
                if len(faces) != pool.count:
                    raise too_few(faces, pool.count, pool.sides)
                if not (pool.wild and pool.sides in faces[: pool.wild]):
                    return Roll(self, sum(faces, flat), faces[0], faces, ())
            only = Throw(pool, draw, faces)
            return Roll(self, only.total + flat, only.natural, (), (only,))

        throws: list[Throw] = []

        def throw(pool: Pool) -> int:
            throws.append(Throw(pool, draw))
            return throws[-1].total

        total = self.tree.total(throw)
        natural = next((each.natural for each in throws if each.natural), 0)
        return Roll(self, total, natural, (), throws)

    def in_words(self) -> str:
        """The reading taken of any notation that tools disagree on; empty if there is none.

        >>> parse("4d6k3 + 2").in_words()
        '4d6, keeping the highest 3'
        """
        readings = [pool.in_words() for pool in self.tree.pools() if not pool.plain]
        return "; ".join(readings + ["each division rounding down"] * self.tree.divides)

    def with_reading(self) -> str:
        """
        >>> parse("3d6/2").with_reading()
        '3d6/2 (each division rounding down)'
        """
        reading = self.in_words()
        return f"{self} ({reading})" if reading else self.notation

    def doubled(self) -> Dice:
        """Twice as many dice, of which twice as many are kept. No more of them are Wild Dice.

        >>> parse("d10 + 2").doubled()
        Dice('2d10+2')
        """
        return _doubled(self)

    def plus(self, n: int) -> Dice:
        """The same dice with `n` more on the total.

        >>> parse("2d6+1").plus(-3)
        Dice('2d6-2')
        """
        return _plus(self, n) if n else self

    @property
    def printed(self) -> str:
        """For a reader, who knows die codes and not the way to type a number of Wild Dice.

        >>> parse("4Dw2+1").printed, parse("4D+1").printed
        ('4D+1 with 2 Wild Dice', '4D+1')
        """
        if not (code := _WILD_CODE.fullmatch(self.notation)):
            return self.notation
        return f"{code['dice']}{code['pips']} with {code['wild']} Wild Dice"

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"Dice({self.notation!r})"

    def __reduce__(self) -> tuple[Callable[[str], Dice], tuple[str]]:
        return parse, (self.notation,)


# Bots look dice up in caches all the time, which is quickest by identity.
_in_use: WeakValueDictionary[str, Dice] = WeakValueDictionary()
_one_at_a_time = Lock()


class Roll(Struct, eq=False):
    dice: Dice
    total: int
    natural: int  # the first kept die, after any re-roll and before any explosion; 0 with no dice
    _plain_faces: Sequence[int]
    _throws: Sequence[Throw]

    @property
    def faces(self) -> Sequence[Die]:
        """Every die, in the order drawn."""
        if self._plain_faces and (simple := self.dice._simple):
            pool, faces = simple[0], enumerate(self._plain_faces)
            return [Die(pool.sides, face, wild=place < pool.wild) for place, face in faces]
        return [die for throw in self._throws for die in throw.dice()]


def roll_by_hand(dice: Dice, typed: Sequence[int], rng: Random) -> Roll:
    """Use the typed faces, roll any that are missing, and refuse any that are left over."""
    faces, at_random = Faces(typed), random_draw(rng)

    def draw(count: int, sides: int) -> list[int]:
        taken = faces.take(count, sides)
        return [*taken, *at_random(count - len(taken), sides)]

    roll = dice.roll(draw)
    faces.finish()
    return roll


def _as_simple(tree: Sum) -> tuple[Pool, int, bool] | None:
    """For a roll that only adds a number to one pool: those, and whether it is plain.

    Wild Dice count as plain here, since they are until one explodes.
    """
    match [term for term in tree.terms if term.number is None]:
        case [Term(1, (Pool() as pool,))] if pool.count:
            return pool, sum(term.number or 0 for term in tree.terms), replace(pool, wild=0).plain
    return None


def _notation(tree: Sum) -> str:
    twice = [pool for pool in tree.pools() if pool.twice]
    if len(twice) != 1:
        return str(tree)
    if twice[0] is tree.lead():
        return f"{tree.with_pools(lambda pool: replace(pool, twice=None))} {twice[0].twice}"
    # At the very end, the word would be read as the whole roll's.
    return re.sub(r"((?:adv|dis)(?:\[[^][]*\])?)$", r"\1+0", str(tree))


@lru_cache(maxsize=1024)
def _doubled(dice: Dice) -> Dice:
    def double(pool: Pool) -> Pool:
        return replace(pool, count=pool.count * 2, keep=pool.keep and pool.keep * 2)

    # Parsing the changed tree's notation holds it to every limit.
    return parse(_notation(dice.tree.with_pools(double)))


@lru_cache(maxsize=4096)
def _plus(dice: Dice, n: int) -> Dice:
    terms = list(dice.tree.terms)
    last = terms[-1]
    if last.number is not None and not last.label and abs(last.number + n) <= MAX_NUMBER:
        n += last.number
        terms.pop()
    if n or not terms:
        terms.append(Term(-1 if n < 0 else 1, (abs(n),)))
    return parse(_notation(Sum(tuple(terms))))
