"""The search for the number of a creature that gives the party a wanted chance.

It takes ever longer steps until two numbers lie either side of that chance, and then halves the
gap. Luck is likely to put a number on the wrong side only if it is itself near enough to be the
answer, and the answer is the nearest of all that were tried.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from omnitable.analysis.simulator.intervals import Interval


class Tried(NamedTuple):
    chance: float
    interval: Interval


def next_number(tried: Mapping[int, Tried], wanted: float, first: int, most: int) -> int | None:
    """The next to try of 0 to `most`, or none if the search is over."""
    if not tried:
        return min(first, most)
    for fewer, more in pairwise(sorted(tried)):
        if (tried[fewer].chance >= wanted) != (tried[more].chance >= wanted):
            return (fewer + more) // 2 if more - fewer > 1 else None
    lowest, highest = min(tried), max(tried)
    helps = tried[highest].interval[0] > tried[lowest].interval[1]
    hurts = tried[highest].interval[1] < tried[lowest].interval[0]
    step = highest - lowest + 1
    onward, back = min(highest + step, most), max(lowest - step, 0)
    # More is taken to be harder, until the fights show that it is not.
    if (tried[lowest].chance >= wanted) == helps:
        onward, back = back, onward
    if onward not in tried:
        return onward
    return None if helps or hurts or back in tried else back
