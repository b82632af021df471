from random import Random

import pytest

from omnitable.analysis.simulator.intervals import wilson
from omnitable.analysis.studies.tuning import Tried, next_number


def search(chance_of, first, rng=None):
    tried = {}
    while (number := next_number(tried, 0.75, first, 12)) is not None:
        assert number in range(13) and number not in tried
        chance = chance_of(number)
        wins = sum(rng.random() < chance for _ in range(200)) if rng else round(200 * chance)
        tried[number] = Tried(wins / 200, wilson(wins, 200))
    return tried


def nearest(tried):
    return min(tried, key=lambda number: abs(tried[number].chance - 0.75))


def curve(answer, slope):
    """Its odds are 3 to 1 at the answer, and change by `slope` times with each one more."""
    return lambda number: 1 - 1 / (1 + 3 * slope ** (number - answer))


@pytest.mark.parametrize("slope", [0.05, 0.4, 2.5, 20])
def test_it_finds_the_number_whichever_way_more_works(slope):
    for answer in range(13):
        for first in (0, 3, 12, 30):
            assert nearest(search(curve(answer, slope), first)) == answer


def test_it_tries_few_numbers():
    assert list(search(curve(3.5, 0.4), first=3)) == [3, 4]
    assert list(search(curve(10.5, 0.4), first=3)) == [3, 4, 6, 10, 12, 11]


def test_luck_leaves_it_near_the_answer():
    rng = Random(1)
    assert {nearest(search(curve(7, 0.6), 2, rng)) for _ in range(100)} <= {6, 7, 8}


@pytest.mark.parametrize("chance", [0, 1])
def test_a_number_that_changes_nothing_is_tried_at_both_ends(chance):
    assert {0, 12} <= set(search(lambda number: chance, first=3))
