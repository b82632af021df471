"""A study varies what was asked, and its report says what happened."""

import csv
import json
from collections import Counter

import pytest
import tomli_w
from support.firefight import FIREFIGHT, firefight
from support.stage import merged

from omnitable.analysis.simulator.tally import Tally
from omnitable.analysis.simulator.workers import Workers
from omnitable.analysis.studies.study import Study
from omnitable.analysis.studies.variations import variables, varied
from omnitable.engine.errors import Refused
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.setup import Setup
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.rulesets import GAMES, ruleset

DUEL = merged(FIREFIGHT, {"order": None, "combatants": {"c": None}})
WALLED = merged(DUEL, {"map": {"grid": "....#.......\n" * 3}})


def studied(document, fights=2, **question):
    study = Study(set_up(document), fights, seed=5, **question)
    list(study.run(Workers()))
    return study


def with_a_boss(game, **edits):
    """As the editor leaves it: the first that was placed has the template's id."""
    catalogue = catalogue_of(ruleset(game))
    template, bar = next(iter(catalogue.enemies)), ruleset(game).bars[-1].key
    plain = {"template": template, "team": "foes"}
    combatants = {
        "hero": {"template": next(iter(catalogue.squad)), "team": "squad"},
        template: plain | {bar: 777} | edits,
        "left": plain,
        "right": plain | {"name": "Lookout"},
    }
    return set_up({"rules": game, "combatants": combatants}), template, bar


def foes(setup, bar):
    return [each.maxima[bar] for each in setup.fight.team("foes")]


@pytest.mark.parametrize("game", GAMES)
def test_an_edited_creature_is_neither_copied_nor_overwritten(game):
    setup, template, bar = with_a_boss(game, name="The Boss")
    usual = foes(setup, bar)[1]
    for count in (0, 1, 4):
        more = varied(setup, f"{template}.count", str(count))
        assert foes(more, bar) == [777, *[usual] * count]
    assert foes(varied(setup, "foes.count", "5"), bar) == [777, *[usual] * 4]
    assert foes(varied(setup, "foes.count", "1"), bar) == [777]
    assert foes(varied(setup, f"{template}.{bar}", "9"), bar) == [777, 9, 9]
    assert foes(varied(setup, f"the-boss.{bar}", "9"), bar) == [9, usual, usual]


@pytest.mark.parametrize("edits", [{}, {"name": "The Boss"}])
def test_and_is_offered_as_an_entry_of_its_own(edits):
    setup, template, bar = with_a_boss("action-points", **edits)
    boss, plain = (each for each in variables(setup.fight) if each.kind == "count")
    assert plain.key == f"{template}.count"
    assert boss.label == "Number of The Boss" if edits else boss.label.endswith("(edited)")
    assert Counter(foes(varied(setup, boss.key, "2"), bar))[777] == 2


def test_so_is_one_that_the_gm_has_changed_in_the_fight_but_not_one_that_is_hurt():
    varren = {"template": "varren", "team": "mercs", "vitals": None, "weapons": None}
    stage = firefight(b=varren, c=varren | {"medigel": None}).play("gm: set b vitals 1")
    assert set(varied(Setup(stage.fight, (), []), "varren.count", "0").fight.creatures) == {"a"}
    stage.play("gm: set b vitals 777")
    left = varied(Setup(stage.fight, (), []), "varren.count", "0")
    assert set(left.fight.creatures) == {"a", "b"}


def in_a_closet(grid):
    weakling = {"template": "husk", "team": "husks"}
    return {
        "rules": "action-points",
        "map": {"grid": grid},
        "weapons": FIREFIGHT["weapons"],
        "enemies": {"husk": {"vitals": 1}},
        "combatants": {
            "a": FIREFIGHT["combatants"]["a"] | {"at": "D1", "vitals": 5000, "ap": 60},
            "husk": weakling | {"at": "A1"},
            "husk-2": weakling | {"at": "B1"},
        },
    }


@pytest.mark.parametrize("between", "+#")
def test_newcomers_stand_further_off_but_not_where_nobody_can_go(between):
    setup = set_up(in_a_closet(f"..{between}...#."))
    placed = varied(setup, "husk.count", "4").fight.team("husks")
    assert {str(each.at) for each in placed} == {"A1", "B1", "E1", "F1"}
    with pytest.raises(Refused, match="no room for another Husk"):
        Study(setup, 1, 1, vary="husk.count=6")


def test_tuning_that_fills_the_map_reports_what_it_tried(omnitable, tmp_path):
    (file := tmp_path / "closet.toml").write_text(tomli_w.dumps(in_a_closet("....")))
    asked = ("simulate", file, "--tune", "husk", "--fights", 1, "--workers", 1)
    found = json.loads(omnitable(*asked, "--json").out)
    assert [each["label"] for each in found["reports"]] == ["0", "2", "3"]
    assert found["tuned"] == "3"
    assert found["note"] == (
        "Tried 0 to 3, and the party still wins 100%. The map has no room for another Husk."
    )
    assert "Tried 0 to 3" in omnitable(*asked).out


def test_a_sweep_names_the_values_that_did_not_fit():
    study = studied(in_a_closet("...."), fights=1, vary="husk.count=3..5")
    assert [each.label for each in study.reports] == ["3"]
    assert study.note.startswith("Not tried: 4, 5. ")


ENDLESS = merged(DUEL, {"combatants": {"a": {"vitals": 90_000}, "b": {"vitals": 90_000}}})


@pytest.mark.parametrize(
    ("document", "why"),
    [
        (WALLED, "the sides had no way to reach each other"),
        (ENDLESS, "neither side could finish the other in time"),
    ],
)
def test_a_drawn_fight_is_called_drawn_with_its_cause(document, why):
    (report,) = studied(document, fights=1).reports
    assert (report.verdict, report.mean_rounds) == (f"Drawn: nobody won, because {why}.", 30)


def test_holding_out_for_three_rounds_takes_three():
    (report,) = studied(WALLED | {"goal": {"rounds": 3}}).reports
    assert (report.chance, report.mean_rounds, report.why_drawn) == (1, 3, None)


@pytest.mark.parametrize(
    ("won", "drawn", "lost", "word"),
    [
        (58, 0, 2, "Easy"),  # 96.7% is shown as 97%
        (193, 0, 7, "Easy"),
        (192, 0, 8, "Comfortable"),
        (169, 0, 31, "Comfortable"),
        (19, 0, 181, "Overwhelming"),
        (95, 5, 0, "Comfortable"),
        (60, 40, 0, "Drawn"),
        (40, 20, 40, "Deadly"),
        (0, 50, 50, "Drawn"),
    ],
)
def test_the_verdict_is_the_manuals(won, drawn, lost, word):
    endings = +Counter({("squad", 1): won, (None, 1): drawn, ("mercs", 1): lost})
    draws, worst = +Counter({"of rain": drawn}), (False, 0, 1, 0)
    tally = Tally(endings, dict.fromkeys(endings, 0), draws=draws, worst=worst)
    assert tally.report(set_up(DUEL).fight).verdict.startswith(f"{word}: ")


def test_damage_that_nobody_caused_has_a_row_and_the_seed_is_the_last_column(omnitable, tmp_path):
    document = merged(WALLED, {"combatants": {"b": {"statuses": ["burning"]}}})
    (file := tmp_path / "fire.toml").write_text(tomli_w.dumps(document))
    asked = ("simulate", file, "--fights", 2, "--workers", 1, "--seed", 41)
    *_, burnt, nobody = rows = list(csv.DictReader(omnitable(*asked, "--csv").out.splitlines()))
    assert nobody["creature"] == "No creature"
    assert float(nobody["damage_dealt"]) == float(burnt["damage_taken"]) > 0
    assert {list(row.items())[-1] for row in rows} == {("seed", "41")}
    assert "No creature" in omnitable(*asked).out
