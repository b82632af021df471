"""When a run that was given no number of fights has played enough.

It looks at its results only after fixed numbers of fights, and the 5% chance of error is shared
among those looks (Bonferroni). So the intervals of all the looks hold together 95 times in 100,
and with them that of whichever look it stops at.
"""

from itertools import product

from omnitable.analysis.simulator.intervals import Interval, clopper_pearson
from omnitable.analysis.simulator.verdicts import is_drawn, verdict

LOOKS = {50: 0.005, 100: 0.01, 200: 0.015, 400: 0.02}  # fights, and their share of the error
MOST_FIGHTS = max(LOOKS)
LEEWAY = 0.02  # how far an interval may reach into the next verdict


def interval(wins: int, fights: int) -> Interval:
    """Between looks, it has the confidence of the next."""
    return clopper_pearson(wins, fights, LOOKS[min(look for look in LOOKS if look >= fights)])


def is_settled(wins: int, draws: int, fights: int) -> bool:
    """Whether the verdict is the same for all likely chances of a win and of a draw."""
    verdicts = {
        "Drawn" if is_drawn(win, draw, 1) else verdict(win)
        for win, draw in product(_likely(wins, fights), _likely(draws, fights))
    }
    return len(verdicts) == 1


def is_clear_of(wanted: float, wins: int, fights: int) -> bool:
    """Whether it is known on which side of `wanted` the chance lies."""
    low, high = interval(wins, fights)
    return not low <= wanted <= high


def _likely(times: int, fights: int) -> Interval:
    (low, high), share = interval(times, fights), times / fights
    return min(low + LEEWAY, share), max(high - LEEWAY, share)
