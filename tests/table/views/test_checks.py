"""Rolling a check from a creature's sheet."""

import pytest
from support.games import GAMES, three_in

from omnitable.rulesets import ruleset
from omnitable.table.seats import Seat
from omnitable.table.views.checks import checks_of


@pytest.mark.parametrize("game", GAMES)
def test_every_ability_and_skill_rolls_and_homebrew_too(game):
    abilities = ruleset(game).abilities
    stage = three_in(game, skills={"cooking": {"ability": next(iter(abilities))}})
    checks = checks_of(stage.play("gm: end-combat").fight, "a", None)
    assert [each.kind for each in checks].count("ability") == len(abilities)
    assert "a: check cooking" in [each.line for each in checks]
    for each in checks:
        entry = stage.play(each.line).campaign.log()[-1]
        assert each.label.split()[0] in entry.text and entry.working


def test_the_bonus_is_the_one_that_is_rolled():
    stage = three_in("ute")
    assert checks_of(stage.fight, "a", None)[1].bonus == "+3"  # Mind
    assert checks_of(stage.play("gm: status a injured").fight, "a", None)[1].bonus == "+0"


def test_a_player_is_told_only_of_their_own():
    fight, seat = three_in("ute").fight, Seat("", "Ann", ("a",))
    assert [len(checks_of(fight, who, seat)) for who in ("a", "b", "nobody")] == [3, 0, 0]
