"""A trigger that waits for a team to win, in every game."""

import pytest
from support.games import GAMES
from support.job import Job

from omnitable.engine.errors import Unusable

pytestmark = pytest.mark.parametrize("game", GAMES)


def in_the_lab(game, *triggers):
    return Job(game, scenes={"lab": {"triggers": list(triggers)}}).play("gm: go lab")


def ending(team, *lines):
    return {"when": {"won": team}, "do": list(lines)}


def test_only_the_winners_ending_is_told_and_undo_takes_it_back(game):
    job = in_the_lab(game, ending("squad", "gm: narrate Won."), ending("mercs", "gm: narrate No."))
    job.play("gm: start-combat", "gm: damage guard 500")
    assert (job.log.count("Won."), job.log.count("No.")) == (1, 0)
    job.play("gm: undo", "gm: victory mercs")
    assert [each.armed for each in job.fight.triggers.values()] == [True, False]


def test_one_victory_sets_a_repeating_trigger_off_once(game):
    job = in_the_lab(game, ending("squad", "gm: narrate Won.") | {"repeat": True})
    job.play("gm: start-combat", "gm: surrender mercs", "gm: end-combat", "a: move C1")
    assert job.log.count("Won.") == 1


def test_nobody_sets_off_a_victory(game):
    with pytest.raises(Unusable, match=r"there is no \$who"):
        in_the_lab(game, ending("squad", "gm: heal $who 1"))


def test_a_trigger_disarms_one_that_is_spent_without_a_complaint(game):
    first = {"name": "First", "when": {"round": 1}, "do": ["gm: narrate Go."]}
    job = in_the_lab(game, first, ending("squad", "gm: trigger first disarm", "gm: narrate Won."))
    job.play("gm: start-combat", "gm: victory squad")
    assert "Won." in job.log
    assert not any("skipped" in each for each in job.log)
    job.refuses("gm: trigger first disarm", "disarmed already")
