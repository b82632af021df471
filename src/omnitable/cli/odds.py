"""`omnitable odds`."""

import json
from collections.abc import Mapping
from fractions import Fraction
from random import Random

from omnitable import dice
from omnitable.analysis.odds.commands import Odds, command_odds, dice_odds, margin
from omnitable.cli.output import complain
from omnitable.cli.packs import fight_at
from omnitable.engine.errors import Refused
from omnitable.engine.text.printable import printable
from omnitable.files.encounters.beginning import begin

MOST_ROWS = 40
WIDEST_BAR = 40
NEGLIGIBLE = Fraction(1, 20_000)


def print_dice_odds(notation: str, as_json: bool) -> None:
    roll, _ = dice.parse_typed(notation, alone=True)
    chances, samples = dice_odds(roll)
    tail = 1 - sum(chances.values(), Fraction())
    if as_json:
        print(
            json.dumps({"outcomes": _fractions(chances), "tail": str(tail), **_sureness(samples)})
        )
        return
    print(f"{roll.with_reading()}: mean {_mean(chances):.2f}")
    print(histogram(chances), _footnote(tail, samples), sep="\n")


def print_command_odds(encounter: str, scene: str | None, lines: list[str], as_json: bool) -> int:
    """The exit status. With no order in the file, the first speaker goes first."""
    setup = fight_at(encounter, scene)
    speaker = setup.fight.creatures.get(lines[0].partition(":")[0].strip().lower())
    if speaker and not setup.order:
        setup = setup._replace(
            order=(speaker.team if setup.fight.rules.team_turns else speaker.id,)
        )
    try:
        odds = command_odds(begin(setup, Random(0))[0], lines)
    except Refused as refusal:
        if as_json:
            print(json.dumps({"refused": [{"line": 1, "reason": str(refusal)}]}))
        complain(str(refusal))
        return 1
    print(json.dumps(_report(odds)) if as_json else printable(_in_words(odds)))
    return 0


def histogram(chances: Mapping[int, Fraction]) -> str:
    """
    >>> print(histogram({1: Fraction(3, 4), 2: Fraction(1, 4)}))
    Total   Chance  At least
        1   75.00%   100.00%  ████████████████████████████████████████
        2   25.00%    25.00%  █████████████
    """
    shown = [total for total, chance in chances.items() if chance >= NEGLIGIBLE] or list(chances)
    low, high = min(shown), max(shown)
    step = 1 if len(shown) <= MOST_ROWS else (high - low) // MOST_ROWS + 1
    rows: dict[int, float] = {}
    for total, chance in sorted(chances.items()):
        start = low + (total - low) // step * step
        rows[start] = rows.get(start, 0) + float(chance)
    labels = {
        start: f"{start}" if step == 1 else f"{start} to {start + step - 1}" for start in rows
    }
    width, tallest, left = max(5, *map(len, labels.values())), max(rows.values()), 1.0
    lines = [f"{'Total':>{width}}   Chance  At least"]
    for start, share in rows.items():
        if low <= start <= high:
            bar = "█" * round(WIDEST_BAR * share / tallest)
            lines.append(f"{labels[start]:>{width}}  {share:7.2%}  {left:8.2%}  {bar}".rstrip())
        left -= share
    return "\n".join(lines)


def _report(odds: Odds) -> dict[str, object]:
    targets = {
        id: {
            "hit": None if each.hit is None else str(each.hit),
            "down": str(each.down),
            "damage": _fractions(each.damage),
        }
        for id, each in odds.targets.items()
    }
    return {"targets": targets, "tail": str(odds.tail), **_sureness(odds.samples)}


def _in_words(odds: Odds) -> str:
    parts = []
    for target in odds.targets.values():
        hit = "" if target.hit is None else f"{float(target.hit):.1%} to hit, "
        parts.append(
            f"{target.name}: {hit}{_mean(target.damage):.1f} damage expected, "
            f"{float(target.down):.1%} to drop.\n{histogram(target.damage)}"
        )
    return "\n".join([*(parts or ["Nobody is harmed."]), _footnote(odds.tail, odds.samples)])


def _fractions(chances: Mapping[int, Fraction]) -> dict[int, str]:
    return {total: str(chance) for total, chance in chances.items()}


def _mean(chances: Mapping[int, Fraction]) -> float:
    return sum(total * float(chance) for total, chance in chances.items())


def _sureness(samples: int | None) -> dict[str, object]:
    return (
        {"exact": False, "samples": samples, "margin": margin(samples)}
        if samples
        else {"exact": True}
    )


def _footnote(tail: Fraction, samples: int | None) -> str:
    if samples:
        return f"Too many outcomes to count. Sampled {samples:,} times: ±{margin(samples):.1%}."
    return f"Exact, but for exploding dice cut off at {float(tail):.0e}." if tail else "Exact."
