import pytest

from omnitable.analysis.simulator.changes import Changes
from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.files.encounters.finding import bundled_encounters
from omnitable.files.encounters.missions import set_up
from omnitable.rulesets import GAMES, ruleset


def played(setup, seed):
    play = start_bot_fight(setup, seed)
    return [(str(each), play.fight.sightings, play.fight.outcome) for each in play_out(play)]


@pytest.mark.parametrize("game", GAMES)
def test_sight_and_the_outcome_are_as_if_worked_out_after_every_command(game, monkeypatch):
    setups = [set_up(each) for each in bundled_encounters(ruleset(game)).values()]
    fights = [(setup, seed) for setup in setups for seed in "abc"]
    sparing, follow = [played(*each) for each in fights], Changes.follow

    def everything_matters(changes, events):
        follow(changes, events)
        changes.matter = True

    monkeypatch.setattr(Changes, "follow", everything_matters)
    assert [played(*each) for each in fights] == sparing
