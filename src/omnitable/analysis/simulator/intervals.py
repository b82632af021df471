"""Confidence intervals for the chance of a win."""

from math import comb, sqrt

Interval = tuple[float, float]


def wilson(wins: int, fights: int) -> Interval:
    """The 95% score interval, which stays honest near 0 and 1.

    >>> [round(end, 3) for end in wilson(50, 100)]
    [0.404, 0.596]
    """
    z2, share = 1.96**2, wins / fights
    middle = share + z2 / (2 * fights)
    spread = sqrt(z2 * (share * (1 - share) + z2 / (4 * fights)) / fights)
    low, high = ((middle + sign * spread) / (1 + z2 / fights) for sign in (-1, 1))
    return max(0, low), min(1, high)


def clopper_pearson(wins: int, fights: int, error: float) -> Interval:
    """The exact interval, which misses with a chance of `error` at most. For up to 1,000 fights.

    >>> [round(end, 3) for end in clopper_pearson(5, 10, 0.05)]
    [0.187, 0.813]
    """
    return _lowest(wins, fights, error / 2), 1 - _lowest(fights - wins, fights, error / 2)


def _lowest(wins: int, fights: int, tail: float) -> float:
    """The chance at which this many wins, or more, come up in just `tail` of all runs."""
    low, high = 0.0, wins / fights
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if _at_least(wins, fights, middle) < tail else (low, middle)
    return low


def _at_least(wins: int, fights: int, chance: float) -> float:
    total = term = comb(fights, wins) * chance**wins * (1 - chance) ** (fights - wins)
    for more in range(wins, fights):
        term *= (fights - more) / (more + 1) * chance / (1 - chance)
        total += term
    return total
