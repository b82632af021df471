"""What each game's reactions are called beforehand, and what "always" then does."""

import pytest
from rulesets.ute.skirmish import skirmish
from support.fifth import asked, on_map

from omnitable.engine.play import Reaction
from omnitable.table.play.standing_answers import Standing, StandingAnswers
from omnitable.table.storage.store import Store
from omnitable.table.views.standing_answers import standing_views

JOLT = {"school": "biotic", "action": "reaction", "trigger": "attacked", "range": 9, "push": 1}


def leave(stage, store, who, **standing):
    answers = StandingAnswers(store, stage.campaign)
    answers.set(stage.fight.creatures[who], stage.fight, Standing(**standing))


def listed(stage, store, who):
    views = standing_views(StandingAnswers(store, stage.campaign), stage.fight, None)
    return {row.name: row.answer for each in views if each.who == who for row in each.reactions}


def jolting(store):
    return skirmish(store=store, powers={"jolt": JOLT}, b={"will": 2, "powers": ["jolt"]})


def test_always_makes_an_opportunity_attack_and_leaves_the_other_kinds_to_be_asked():
    stage = on_map("B2", "C2", store=(store := Store()))
    leave(stage, store, "b", reactions={"opportunity-attack": "always"})
    stage.campaign.play("a: move A2")
    assert (asked(stage), stage["b"]["reaction"]) == (None, 0)
    assert listed(stage, store, "b") == {
        "Opportunity attack": "always",
        "Readied attack": "ask",
        "Counterattack": "ask",
        "Counterattack on a friend": "ask",
    }


@pytest.mark.parametrize(("uses", "pushed"), [(1, True), (0, False)])
def test_always_in_general_does_not_make_an_emergency_use(uses, pushed):
    stage = jolting(store := Store()).play("gm: move a B2")
    stage.play(f"gm: set b {stage.fight.creatures['b'].sheet.powers[0].uses_left} {uses}")
    leave(stage, store, "b", other="always")
    stage.campaign.play("a: attack b")
    assert (asked(stage), stage.at("a")) == (None, "A2" if pushed else "B2")
    assert listed(stage, store, "b") == {
        "Dive clear": "always",
        "Jolt": "always",
        "Jolt (emergency)": "never",
    }


def test_a_game_that_names_no_kinds_lists_each_reaction_once_it_has_been_asked(monkeypatch):
    stage = jolting(store := Store())
    monkeypatch.setattr(type(stage.fight.rules), "reaction_kinds", lambda self, creature: ())
    monkeypatch.setattr(
        "omnitable.rulesets.ute.combat.reactions.Reaction", lambda *given: Reaction(*given[:3])
    )
    assert listed(stage, store, "b") == {}
    stage.play("a: attack b")
    assert listed(stage, store, "b") == {"Jolt": "ask"}
