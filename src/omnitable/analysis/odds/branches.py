"""A driver that tries every way the dice can fall, each with its exact weight.

A step is run again and again. Each run follows one path through the choices that its rolls open,
and runs that leave the fight in the same state are merged before the next step.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import lcm, prod
from typing import Any, NamedTuple, TypeVar, cast

from omnitable.analysis.odds.state_numbering import Moment, Moments
from omnitable.dice import Dice, DiceError, Die, Faces, Roll
from omnitable.dice.odds import TooMuchWork, by_natural, distribution
from omnitable.engine.play import ONE_OFF, Play, Reaction, one_off
from omnitable.engine.state.events import Attacked, Event, Note
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Modifier, Sum, add_up

MOST_THROWS = 5000  # to list, for a rule that looks at single dice

Step = Callable[[], object]
T = TypeVar("T")


class Fork(NamedTuple):
    """Outcomes, each with its weight out of `whole`."""

    options: Sequence[tuple[Any, int]]
    whole: int


@dataclass(slots=True)
class _Turning:
    fork: Fork
    taken: int = 0


class Watching(Play[Any, Any]):
    """Nobody reacts. All that is kept of the log is who was attacked, and who was hit."""

    def __init__(self, fight: AnyFight) -> None:
        super().__init__(fight)
        self.moments = Moments(fight)

    def react(self, who: AnyCreature, trigger: Note, reactions: Sequence[Reaction]) -> bool:
        return False

    def emit(self, event: Event) -> None:
        if isinstance(event, Attacked):
            self.moments.attacked.add(event.target.id)
            if event.tone != "miss":
                self.moments.hit |= {event.target.id}


class EveryWay(Watching):
    def __init__(self, fight: AnyFight, budget: int) -> None:
        super().__init__(fight)
        self._runs_left = budget
        self._path: list[_Turning] = []
        self._depth = 0

    def outcomes(self, steps: Iterable[Step]) -> dict[Moment, Fraction]:
        """Where these steps can lead from the fight as it is now."""
        reached = {self.moments.now(): Fraction(1)}
        known: dict[tuple[Step, Moment], dict[Moment, Fraction]] = {}
        for step in steps:
            for moment in reached:
                if (step, moment) not in known:
                    known[step, moment] = self._explore(step, moment)
            reached = _merged([(chance, known[step, moment]) for moment, chance in reached.items()])
        return reached

    def each(self, steps: Sequence[Step]) -> None:
        self.moments.restore(self.choose(lambda: as_fork(self.outcomes(steps))))

    def roll(self, who: AnyCreature, purpose: str, dice: Dice) -> Roll:
        return cast("Roll", _UnseenRoll(self, dice, self.choose(lambda: _totals(dice))))

    def check(
        self,
        who: AnyCreature,
        purpose: str,
        dice: Dice,
        modifiers: Sequence[Modifier],
        band: Callable[[Sum], Hashable] | None = None,
    ) -> Sum:
        if band is None:
            return super().check(who, purpose, dice, modifiers)
        flat = add_up(purpose, [*modifiers, *one_off(who)])
        who.effects.pop(ONE_OFF, None)
        result: Sum = self.choose(lambda: _banded(flat, dice, band))
        return result

    def together(self, rolls: Callable[[], T], band: Callable[[T], Hashable]) -> T:
        first: dict[Hashable, T] = {}

        def run() -> Hashable:
            result = rolls()
            first.setdefault(name := band(result), result)
            return name

        def fork() -> Fork:
            options, whole = as_fork(self._chances(run))
            return Fork([(first[name], weight) for name, weight in options], whole)

        chosen: T = self.choose(fork)
        return chosen

    def choose(self, fork: Callable[[], Fork]) -> Any:
        """The option that this run takes. A fork is worked out when it is first reached."""
        if self._depth == len(self._path):
            self._path.append(_Turning(fork()))
        turning = self._path[self._depth]
        self._depth += 1
        return turning.fork.options[turning.taken][0]

    def _explore(self, step: Step, start: Moment) -> dict[Moment, Fraction]:
        def run() -> Moment:
            self.moments.restore(start)
            step()
            return self.moments.now()

        return self._chances(run)

    def _chances(self, run: Callable[[], T]) -> dict[T, Fraction]:
        """Run it once along each path through its forks."""
        outer, path = (self._path, self._depth), list[_Turning]()
        weights: dict[tuple[T, int], int] = defaultdict(int)
        while True:
            self._path, self._depth = path, 0
            result = run()
            weight = whole = ways = 1
            for turning in path:
                options, out_of = turning.fork
                weight *= options[turning.taken][1]
                whole *= out_of
                ways *= len(options)
            weights[result, whole] += weight
            self._runs_left -= 1
            if self._runs_left < ways // 20:
                raise TooMuchWork
            while path and path[-1].taken == len(path[-1].fork.options) - 1:
                path.pop()
            if not path:
                break
            path[-1].taken += 1
        self._path, self._depth = outer
        chances: dict[T, Fraction] = {}
        for (result, whole), weight in weights.items():
            share = Fraction(weight, whole)
            chances[result] = chances[result] + share if result in chances else share
        return chances


class _UnseenRoll:
    """A `Roll` of which only the total is settled. The rest is branched on if a rule looks."""

    def __init__(self, play: EveryWay, dice: Dice, total: int) -> None:
        self.dice, self.total = dice, total
        self._play = play
        self._natural: int | None = None
        self._faces: Sequence[Die] | None = None

    @property
    def natural(self) -> int:
        if self._natural is None:
            self._natural = self._play.choose(lambda: _naturals(self.dice, self.total))
        return self._natural

    @property
    def faces(self) -> Sequence[Die]:
        if self._faces is None:
            key = self.total, self.natural
            self._faces = self._play.choose(lambda: _throws(self.dice)[key])
        return self._faces


class _BandRoll(Roll):
    @property
    def faces(self) -> Sequence[Die]:
        raise TooMuchWork  # it stands for many rolls, so it has no faces to show


@lru_cache(maxsize=256)
def _totals(dice: Dice) -> Fork:
    weights, whole = distribution(dice)
    return Fork(list(weights.items()), whole)


def _naturals(dice: Dice, total: int) -> Fork:
    parts = by_natural(dice).items()
    options = [(natural, part.weights[total]) for natural, part in parts if total in part.weights]
    return Fork(options, sum(weight for _, weight in options))


@lru_cache(maxsize=32)
def _throws(dice: Dice) -> dict[tuple[int, int], Fork]:
    """Every throw, by its total and its natural roll."""
    sides = [pool.sides for pool in dice.tree.pools() for _ in range(pool.thrown)]
    if prod(sides) > MOST_THROWS:
        raise TooMuchWork
    found = defaultdict(list)
    for faces in product(*(range(1, each + 1) for each in sides)):
        try:
            roll = dice.roll(Faces(faces).take)
        except DiceError:  # it re-rolls or explodes, so it wants more faces
            raise TooMuchWork from None
        found[roll.total, roll.natural].append((roll.faces, 1))
    return {key: Fork(throws, len(throws)) for key, throws in found.items()}


@lru_cache(maxsize=256)
def _rolls(dice: Dice) -> Fork:
    parts = by_natural(dice)
    rolls = [
        (_BandRoll(dice, total, natural, (), ()), weight)
        for natural, part in parts.items()
        for total, weight in part.weights.items()
    ]
    return Fork(rolls, next(iter(parts.values())).whole)


def _banded(flat: Sum, dice: Dice, band: Callable[[Sum], Hashable]) -> Fork:
    rolls, whole = _rolls(dice)
    first: dict[Hashable, Sum] = {}
    weights: dict[Hashable, int] = defaultdict(int)
    for roll, weight in rolls:
        result = Sum(flat.label, flat.total + roll.total, flat.terms, roll)
        first.setdefault(name := band(result), result)
        weights[name] += weight
    return Fork([(first[name], weight) for name, weight in weights.items()], whole)


def as_fork(chances: dict[T, Fraction]) -> Fork:
    whole = lcm(*(chance.denominator for chance in chances.values()))
    weights = [chance.numerator * (whole // chance.denominator) for chance in chances.values()]
    return Fork(list(zip(chances, weights, strict=True)), whole)


def _merged(ways: list[tuple[Fraction, dict[Moment, Fraction]]]) -> dict[Moment, Fraction]:
    """Whole numbers over one denominator add up many times faster than fractions."""
    before = lcm(*(chance.denominator for chance, _ in ways))
    after = lcm(*{each.denominator for _, onward in ways for each in onward.values()})
    weights: dict[Moment, int] = defaultdict(int)
    for chance, onward in ways:
        weight = chance.numerator * (before // chance.denominator)
        for moment, each in onward.items():
            weights[moment] += weight * each.numerator * (after // each.denominator)
    return {moment: Fraction(weight, before * after) for moment, weight in weights.items()}
