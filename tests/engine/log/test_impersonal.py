"""The players are not told that the GM did what a trigger does."""

import pytest
from support.games import GAMES, three_in

ROOM = {"map": {"grid": "......\n" * 3}, "a": {"at": "A2"}, "b": {"at": "E2"}, "c": {"at": "F2"}}
LINES = [
    *("gm: damage a,b 1d4", "gm: heal a,b 1d4", "gm: label a Marked", "gm: clear a Marked"),
    *("gm: status a prone", "gm: clear a prone", "gm: set b {life} 40", "gm: adjust a {life} -1"),
    *("gm: move a B1", "gm: paint C3 wall", "gm: arm b gun", "gm: hold on", "gm: hold off"),
    *("gm: start-combat", "gm: end-combat"),
]


@pytest.mark.parametrize("rules", GAMES)
def test_no_line_names_the_gm(rules):
    trigger = {"when": {"enters": "B2"}, "do": LINES}
    stage = three_in(rules, start="exploring", triggers=[trigger], **ROOM)
    stage.play("gm: numbers bars", "a: move B2")
    assert not [each for each in stage.log if "skipped" in each]
    told = [each.text for each in stage.campaign.log(secrets=False)]
    told = told[next(n for n, each in enumerate(told) if "to B2" in each) :]
    assert {"A gains Prone.", "A loses “Marked”.", "A fight starts.", "The fight ends."} < {*told}
    assert not [each for each in told if "GM" in each or "from ." in each]
    assert "The GM gives B Prone." in stage.play("gm: status b prone").log
