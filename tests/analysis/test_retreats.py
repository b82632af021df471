"""The simulator plays breaking points, runs for an evac zone, and a trigger's surprise."""

import pytest
from support.games import GAMES, encounter_in, in_words_of
from support.stage import Stage, merged

from omnitable.analysis.simulator.fights import start_bot_fight
from omnitable.analysis.simulator.scenarios import pack, unpack
from omnitable.analysis.simulator.workers import Workers
from omnitable.analysis.studies.openings import opened
from omnitable.analysis.studies.study import Study
from omnitable.analysis.studies.variations import varied
from omnitable.files.encounters.drafts import as_document, as_draft
from omnitable.files.encounters.missions import set_up
from omnitable.table.scenes.simulating import as_a_fight

pytestmark = pytest.mark.parametrize("game", GAMES)

ARMED = {"weapons": ["gun"]}
HERO = ARMED | {"team": "squad", "at": "A2", "life": 900}
CHIEF, GUARD = (ARMED | {"team": "mercs", "at": at} for at in ("C2", "F3"))


def yard(game, chief=1, guard=900, **changes):
    combatants = {"a": HERO, "b": CHIEF | {"life": chief}, "c": GUARD | {"life": guard}}
    document = encounter_in(game, {"map": {"grid": "..........\n" * 4}, "combatants": combatants})
    return merged(document, in_words_of(game, changes) | {"order": None})


def reports(document, vary=None):
    study = Study(set_up(document), 2, seed=5, vary=vary)
    list(study.run(Workers()))
    return study.reports


@pytest.mark.parametrize(("then", "how"), [("flee", "fled"), ("surrender", "surrendered")])
def test_the_guard_breaks_when_the_chief_falls(game, then, how):
    walled_off = {"grid": "....#.....\n" * 4}  # so that the chief is the only target
    morale = {"mercs": {"leader": "b", "then": then}}
    (report,) = reports(yard(game, map=walled_off, morale=morale))
    assert [(each.how, each.won, each.fights) for each in report.endings] == [(how, True, 2)]
    assert [getattr(each, how) for each in report.creatures] == [0, 0, 1]


def test_a_sweep_varies_a_breaking_point_and_a_copy_has_its_models(game):
    setup = set_up(yard(game, combatants={"c": {"morale": {"health": 20, "then": "surrender"}}}))

    def points(key, value):
        return [each[:4] for each in varied(setup, key, value).fight.breaking_points]

    assert points("c.morale", "0") == []
    assert points("c.morale", "75") == [("c", False, 75, "surrender")]
    assert points("mercs.morale", "50")[1:] == [("mercs", True, 50, "flee")]
    assert [each[2] for each in points("c.count", "2")] == [20, 20]


def test_the_editor_keeps_breaking_points(game):
    own = {"c": {"morale": {"health": 20}}}
    document = yard(game, combatants=own, morale={"Mercs": {"down": 50, "leader": "B"}})
    assert set_up(as_document(as_draft(document))).fight.breaking_points == (
        ("c", False, 20, "flee", ""),
        ("mercs", True, 50, "flee", "b"),
    )


def test_an_outmatched_party_runs_for_the_evac_zone(game):
    (report,) = reports(yard(game, chief=900, goal={"evac": ["J1:J2"]}))
    assert [(each.how, each.fights) for each in report.endings] == [("evac", 2)]


def test_a_party_that_is_about_to_win_stays_to_fight(game):
    (report,) = reports(yard(game, guard=1, goal={"evac": ["J1:J2"]}))
    assert [(each.how, each.fights) for each in report.endings] == [("standing", 2)]


def test_a_trigger_takes_the_party_by_surprise(game):
    ambush = {"when": {"enters": "B1"}, "do": ["gm: start-combat surprised=squad"]}
    setup = unpack(pack(opened(set_up(yard(game, start="exploring", triggers=[ambush])))))
    for seed in "abcdef":
        fight = start_bot_fight(setup, seed).fight
        waits = fight.creatures["a"] not in fight.rules.active(fight)
        assert waits or "surprised" in fight.creatures["a"].effects


def test_a_fight_is_played_on_from_a_flight_under_way(game):
    stage = Stage(yard(game, chief=900)).play("gm: rout mercs", "gm: get-away b")
    study = Study(as_a_fight(stage.campaign.state, stage.fight.id), 2, seed=5)
    list(study.run(Workers()))
    assert [each.fled for each in study.reports[0].creatures] == [0, 1, 1]
