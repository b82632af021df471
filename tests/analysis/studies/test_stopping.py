from collections import Counter
from functools import cache
from math import comb

import pytest

from omnitable.analysis.studies import stopping

interval, is_settled = cache(stopping.interval), cache(stopping.is_settled)


def endings(chance, stops):
    """The exact chance of each (wins, fights) at which a run of coin flips stops."""
    going, played = {0: 1.0}, 0
    for look in stopping.LOOKS:
        flips, reached = look - played, Counter()
        heads = [comb(flips, n) * chance**n * (1 - chance) ** (flips - n) for n in range(flips + 1)]
        likely = [(n, share) for n, share in enumerate(heads) if share > 1e-9]
        for wins, so_far in going.items():
            for more, share in likely:
                reached[wins + more] += so_far * share
        going, played = {}, look
        for wins, share in reached.items():
            if look == stopping.MOST_FIGHTS or stops(wins, look):
                yield wins, look, share
            else:
                going[wins] = share


@pytest.mark.parametrize(
    "stops",
    [
        lambda wins, fights: is_settled(wins, 0, fights),
        lambda wins, fights: not interval(wins, fights)[0] <= 0.75 <= interval(wins, fights)[1],
    ],
    ids=["a verdict", "tuning"],
)
def test_the_interval_where_it_stops_holds_the_true_chance_95_times_in_100(stops):
    for chance in (0.001, *(n / 50 for n in range(1, 50)), 0.35, 0.65, 0.75, 0.85, 0.97, 0.999):
        held = sum(
            share
            for wins, fights, share in endings(chance, stops)
            if interval(wins, fights)[0] <= chance <= interval(wins, fights)[1]
        )
        assert held >= 0.95, chance


@pytest.mark.parametrize(
    ("wins", "draws", "fights", "settled"),
    [
        (0, 0, 50, True),  # 11% at most
        (0, 50, 50, True),
        (25, 0, 50, False),  # 30% to 70%
        (100, 0, 200, True),  # 41% to 59%
        (96, 0, 100, False),  # 88% to 99%, so it may well be easy
        (130, 0, 200, False),  # on the line between deadly and hard
        (100, 50, 200, False),  # as many draws as defeats
        (260, 0, 400, False),
    ],
)
def test_a_verdict_is_settled_away_from_the_lines(wins, draws, fights, settled):
    assert is_settled(wins, draws, fights) == settled
