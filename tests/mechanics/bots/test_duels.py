import pytest
from msgspec.structs import replace

from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.files.encounters.finding import bundled_encounters
from omnitable.files.encounters.missions import set_up
from omnitable.mechanics.bots import duels
from omnitable.rulesets import ruleset

GAMES = ["action-points", "legends", "ute", "polyhedron", "supplement"]


def figures(answer):
    """A power's answer also holds its use, between stand-ins that are new each time."""
    if use := getattr(answer, "use", None):
        return replace(answer, use=getattr(use, "trial", None))
    return answer


class Doubted(dict):
    """It never recalls, so each duel is staged afresh and each answer is worked out again."""

    hits = 0

    def get(self, key):
        return None

    def __setitem__(self, key, value):
        if isinstance(value, duels.Duel):
            value.answers = self.setdefault(key, Doubted())
        elif key in self:
            assert figures(self[key][0]) == figures(value[0])
            Doubted.hits += 1
        else:
            super().__setitem__(key, value)


def played(setup, seed):
    return [str(each) for each in play_out(start_bot_fight(setup, seed))]


@pytest.mark.parametrize("game", GAMES)
def test_every_answer_that_is_recalled_is_what_would_be_worked_out(game, monkeypatch):
    monkeypatch.setattr(duels, "_duels", Doubted())
    monkeypatch.setattr(Doubted, "hits", 0)
    for encounter in bundled_encounters(ruleset(game)).values():
        for setup in (set_up(encounter), set_up(encounter | {"map": None})):
            for seed in ("doubted", "twice"):
                played(setup, seed)
    assert Doubted.hits > 50


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_is_the_same_however_little_is_kept(game, monkeypatch):
    setup = set_up(bundled_encounters(ruleset(game))["demo"])
    played(setup, "earlier")
    usual = played(setup, "kept")
    monkeypatch.setattr(duels, "_duels", {})
    monkeypatch.setattr(duels, "MOST_KEPT", 3)
    assert played(setup, "kept") == usual
    assert 0 < len(duels._duels) <= 3
