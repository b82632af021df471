"""What every bundled game must keep to, by the suite that a plug-in runs too."""

import pytest

from omnitable.plugin import conformance_checks
from omnitable.rulesets import GAMES


@pytest.mark.parametrize("check", [c for game in GAMES for c in conformance_checks(game)], ids=str)
def test_conformance(check):
    check.run()
