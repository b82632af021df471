"""The bot mends its armour only where that pays."""

import pytest
from rulesets.ute.skirmish import skirmish

from omnitable.analysis.bots import suggestion


@pytest.mark.parametrize(
    ("bars", "mends"),
    [
        ({"armour": "1/5"}, True),
        ({"armour": "4/5"}, False),  # 2d2 would be mostly wasted
        ({"armour": "1/5", "shields": 5}, False),
    ],
)
def test_it_spends_omnigel_on_armour_that_is_exposed_and_worn(bars, mends):
    stage = skirmish(a={"level": 2, "omnigel": 1, **bars}).play("a: attack b dice=2")
    idea = suggestion(stage.fight, stage.fight.creatures["a"])
    assert (idea.verb.name == "repair") is mends
