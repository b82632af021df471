"""The odds of one or more commands, from playing them by the table's own rules."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import sqrt
from random import Random
from typing import NamedTuple

from omnitable.analysis import view_models
from omnitable.analysis.odds.branches import EveryWay, Fork, Step, Watching, as_fork
from omnitable.analysis.odds.state_numbering import Moment
from omnitable.dice import Dice, Roll, random_draw
from omnitable.dice.odds import TooMuchWork, distribution
from omnitable.engine.commands.command import Command, understand
from omnitable.engine.commands.lines import Line, parse_line
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature, AnyFight

MOST_LINES = 12


class Effort(NamedTuple):
    runs: int  # of a rule, before the exact count is given up
    samples: int


AT_THE_TABLE = Effort(runs=40_000, samples=1500)
AT_LEISURE = Effort(runs=400_000, samples=10_000)


class Target(NamedTuple):
    name: str
    hit: Fraction | None
    down: Fraction
    damage: dict[int, Fraction]  # points lost from all bars


class Odds(NamedTuple):
    targets: dict[str, Target]
    tail: Fraction  # cut off from exploding dice
    samples: int | None  # none if it is exact

    @property
    def margin(self) -> float:
        return margin(self.samples) if self.samples else 0


def margin(samples: int) -> float:
    """The most that a sampled chance is out by, 95 times in 100."""
    return 1.96 * sqrt(0.25 / samples)


def dice_odds(dice: Dice) -> tuple[dict[int, Fraction], int | None]:
    """The chance of each total, and the number of samples if it is too much work to count."""
    try:
        return distribution(dice).chances, None
    except TooMuchWork:
        samples = min(100_000, 4_000_000 // sum(pool.thrown for pool in dice.tree.pools()))
        draw = random_draw(Random(0))
        totals = Counter(dice.roll(draw).total for _ in range(samples))
        return {total: Fraction(totals[total], samples) for total in sorted(totals)}, samples


def command_odds(fight: AnyFight, lines: Sequence[str], effort: Effort = AT_LEISURE) -> Odds:
    """Nobody reacts. A later line is left out wherever the dice have made it impossible."""
    if not 1 <= len(lines) <= MOST_LINES:
        raise Refused(f"Odds are for 1 to {MOST_LINES} lines.")
    commands = [_command(fight, line) for line in lines]
    aimed_at = commands[0].plan(fight).target
    play: Watching
    try:
        play = every_way = EveryWay(fight.copy(), effort.runs)
        attempts = _Attempts(play, commands)
        chances, samples = every_way.outcomes(attempts.steps), None
    except TooMuchWork:
        play = _Sampling(fight.copy())
        attempts = _Attempts(play, commands)
        chances, samples = _sample(play, attempts.steps, effort.samples), effort.samples
    attempts.require_each_was_played()
    weights, whole = as_fork(chances)
    states = [(play.moments.states[moment], weight) for moment, weight in weights]
    aimed = play.moments.attacked | ({aimed_at.id} if aimed_at else set())
    touched = {id for state, _ in states for id in state.changed}
    touched |= {id for state, _ in states for id in fight.creatures.keys() - state.present}
    fates = {
        id: _fate(fight, each, id in play.moments.attacked, Fork(states, whole))
        for id, each in fight.creatures.items()
        if id in aimed or id in touched
    }
    shown = {id: fate for id, fate in fates.items() if id in aimed or set(fate.damage) != {0}}
    return Odds(shown, 1 - Fraction(sum(weight for _, weight in weights), whole), samples)


def odds_view(odds: Odds) -> view_models.OddsView:
    targets = [
        view_models.TargetOdds(
            id=id,
            name=target.name,
            hit=None if target.hit is None else float(target.hit),
            down=float(target.down),
            mean=float(sum(points * chance for points, chance in target.damage.items())),
            damage=[view_models.Share(value=n, chance=float(p)) for n, p in target.damage.items()],
        )
        for id, target in odds.targets.items()
    ]
    return view_models.OddsView(exact=odds.samples is None, margin=odds.margin, targets=targets)


def _command(fight: AnyFight, text: str) -> Command:
    line = parse_line(text)
    if not isinstance(line, Line) or line.faces:
        raise Refused('Odds are for a command with its dice unrolled, such as "a: attack b".')
    return understand(fight, line)


class _Attempts:
    def __init__(self, play: Watching, commands: list[Command]) -> None:
        self._play, self._commands = play, commands
        self._refusals: dict[int, Refused | None] = {}

    @property
    def steps(self) -> list[Step]:
        """Not kept, since that would make a cycle and leave every moment to the collector."""
        return [partial(self._attempt, *pair) for pair in enumerate(self._commands)]

    def _attempt(self, number: int, command: Command) -> None:
        fight = self._play.fight
        try:
            command = command.within(fight)
            declared = command.declare(fight)
        except KeyError:
            self._refusals.setdefault(number, Refused("Someone it names has left the fight."))
        except Refused as refusal:
            self._refusals.setdefault(number, refusal)
        else:
            self._refusals[number] = None
            command.follow_through(self._play, *declared)

    def require_each_was_played(self) -> None:
        for refusal in filter(None, self._refusals.values()):
            raise refusal


class _Sampling(Watching):
    def __init__(self, fight: AnyFight) -> None:
        super().__init__(fight)
        self._draw = random_draw(Random(0))

    def roll(self, who: AnyCreature, purpose: str, dice: Dice) -> Roll:
        return dice.roll(self._draw)


def _sample(play: Watching, steps: Sequence[Step], samples: int) -> dict[Moment, Fraction]:
    start, reached = play.moments.now(), Counter[Moment]()
    for _ in range(samples):
        play.moments.restore(start)
        play.each(steps)
        reached[play.moments.now()] += 1
    return {moment: Fraction(times, samples) for moment, times in reached.items()}


def _fate(fight: AnyFight, before: AnyCreature, attacked: bool, states: Fork) -> Target:
    rules, id, hit, down = fight.rules, before.id, 0, 0
    damage: dict[int, int] = defaultdict(int)
    for state, weight in states.options:
        after = state.changed.get(id, before) if id in state.present else None
        left = after.values if after else dict.fromkeys(before.values, 0)
        damage[sum(max(0, before.values[bar.key] - left[bar.key]) for bar in rules.bars)] += weight
        if id in state.hit:
            hit += weight
        if rules.conscious(before) and not (after and rules.conscious(after)):
            down += weight
    share = partial(Fraction, denominator=states.whole)
    spread = {points: share(damage[points]) for points in sorted(damage)}
    return Target(before.name, share(hit) if attacked else None, share(down), spread)
