import csv
import json
import os
import signal
from contextlib import closing

import pytest
from support.firefight import FIREFIGHT, firefight
from support.stage import merged

from omnitable.analysis.simulator.batches import play_batch
from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.analysis.simulator.scenarios import pack
from omnitable.analysis.simulator.workers import Workers, cluster_workers, local_workers
from omnitable.analysis.studies.study import Study
from omnitable.analysis.studies.variations import variables, varied
from omnitable.engine.errors import Refused
from omnitable.files.encounters.finding import open_encounter
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.setup import Setup
from omnitable.rulesets import GAMES
from omnitable.server.routes.replays import replay

DUEL = merged(FIREFIGHT, {"order": None, "combatants": {"c": None, "a": {"vitals": 30}}})


def studied(document=DUEL, fights=30, crew=None, **question):
    study = Study(set_up(document), fights, seed=5, **question)
    list(study.run(crew or Workers()))
    return study


def test_a_seed_gives_the_same_result_on_any_number_of_workers():
    with local_workers(2) as crew:
        assert studied(crew=crew).reports == studied().reports


def test_a_hidden_enemy_can_be_found_and_beaten():
    weakling = {"hidden": True, "vitals": 1, "weapons": []}
    (report,) = studied(merged(DUEL, {"combatants": {"a": {"vitals": 500}, "b": weakling}})).reports
    assert (report.chance, report.draws) == (1, 0)


def test_a_cluster_gives_the_same_result_although_a_worker_is_killed():
    from distributed import LocalCluster

    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, dashboard_address=None, silence_logs=60
    )
    with cluster, cluster_workers(cluster.scheduler_address) as crew:
        study = Study(set_up(DUEL), 80, seed=5)
        with closing(study.run(crew)) as progress:
            next(progress)
            os.kill(cluster.workers[0].pid, getattr(signal, "SIGKILL", signal.SIGTERM))
            assert study.played < 80
            list(progress)
    assert study.reports == studied(fights=80).reports


def test_a_mirror_match_comes_out_even():
    twin = DUEL["combatants"]["a"] | {"team": "mercs", "at": "L2"}
    (report,) = studied(merged(DUEL, {"combatants": {"b": twin}}), fights=300).reports
    assert report.draws == 0
    assert 0.4 < report.chance < 0.6


@pytest.mark.parametrize("shape", ["hex", "hex-columns"])
def test_a_mirror_match_on_hexagons_comes_out_even(shape):
    """Turned half way round, the map is the same, and each stands where the other did."""
    grid = [
        "......#.....",
        "..2.........",
        "....1..#....",
        "....#..1....",
        ".........2..",
        ".....#......",
    ]
    one = DUEL["combatants"]["a"]
    twins = {"a": one | {"at": "A2"}, "b": one | {"team": "mercs", "at": "L5"}}
    match = merged(DUEL, {"map": {"grid": grid, "shape": shape}, "combatants": twins})
    (report,) = studied(match, fights=300).reports
    assert report.draws == 0
    assert 0.4 < report.chance < 0.6


def test_a_report_counts_what_happened():
    certain = {
        "weapons": {"rifle": {"damage": 100, "precision": 50, "critical": 2}},
        "order": ["a"],
    }
    (report,) = studied(merged(DUEL, certain), fights=5).reports
    assert (report.wins, report.mean_rounds, report.attack_rolls) == (
        {"squad": 5, "mercs": 0},
        1,
        5,
    )
    assert [(each.down, each.dead) for each in report.creatures] == [(0, 0), (1, 1)]
    assert report.creatures[0].dealt == report.creatures[1].taken >= 100


def test_a_fight_that_cannot_end_is_a_draw():
    (report,) = studied(merged(DUEL, {"map": {"grid": "....#.......\n" * 3}}), fights=2).reports
    assert (report.draws, report.chance) == (2, 0)


def test_a_fight_under_way_goes_on_from_where_it_stands():
    stage = firefight().play("gm: remove c", "gm: set a vitals 1", "gm: set b vitals 900", "a: end")
    tally = play_batch(pack(Setup(stage.fight, (), [])), 1, range(5))
    assert tally.report(stage.fight).wins["mercs"] == 5


def test_the_worst_fight_replays_as_a_loss():
    study = studied()
    (report,) = study.reports
    assert 0 < report.chance < 1
    frames = replay(study.scenario(""), study.seed, report.worst)
    assert (set(frames[0].combatants), frames[1].map) == ({"a", "b"}, None)
    assert frames[-1].log[-1].text.startswith("Victory for Mercs")


@pytest.mark.parametrize(
    "sweep", ["b.vitals=5,500", "b.count=0,4", "a.weapon=m-96-mattock,pistol", "rifle.damage=50,1"]
)
def test_a_sweep_moves_the_chance(sweep):
    easy, hard = studied(fights=10, vary=sweep).reports
    assert easy.chance > hard.chance


def test_the_values_of_a_sweep_share_their_dice():
    """One value is written in two ways, so nothing but luck could tell them apart."""
    one, other = studied(fights=20, vary="b.vitals=60,060").reports
    assert 0 < one.chance < 1
    assert one.model_copy(update={"label": "060"}) == other


def test_a_run_with_no_number_stops_at_the_same_fight_on_any_workers():
    lopsided = merged(DUEL, {"combatants": {"a": {"vitals": 500}}})
    alone = studied(lopsided, fights=None)
    with local_workers(2) as crew:
        assert studied(lopsided, None, crew._replace(batch=7)).reports == alone.reports
    # 50 wins of 50 leave 89% likely. 100 of 100 leave 0.005 ** (1 / 100), which is nearly easy.
    assert (alone.played, alone.planned) == (100, 100)
    assert alone.reports[0].interval == pytest.approx((0.9484, 1), abs=1e-4)
    assert alone.why_stopped == "More would hardly change the verdict."


def test_a_number_that_is_asked_for_is_played_in_full():
    study = studied(merged(DUEL, {"combatants": {"b": {"vitals": 1, "weapons": []}}}), fights=120)
    assert (study.played, study.why_stopped) == (120, None)


@pytest.mark.parametrize("question", [{}, {"vary": "b.vitals=5,50"}, {"tune": "b"}])
def test_playing_on_gives_what_one_longer_run_would(question):
    short = studied(fights=4, **question)
    before, longer = short.reports, short.continued(9)
    list(longer.run(Workers()))
    assert longer.reports == studied(fights=9, **question).reports
    assert short.reports == before
    with pytest.raises(Refused, match="More than 3 fights"):
        short.continued(3)


def test_tuning_finds_a_number_of_allies():
    strong = {"combatants": {"b": {"vitals": 150}, "a": {"at": "A2"}}}
    study = studied(merged(DUEL, strong), fights=6, tune="a", wanted=0.9)
    chances = {int(each.label): each.chance for each in study.reports}
    assert any(chances[n] >= 0.9 > chances.get(n - 1, 1) for n in chances)


def test_tuning_stops_once_it_passes_the_wanted_chance():
    study = studied(fights=10, tune="b", wanted=0.9)
    assert ([each.label for each in study.reports], study.tuned.label) == (["0", "1"], "0")


@pytest.mark.parametrize("game", GAMES)
def test_any_enemy_can_be_tuned_away_on_its_own_turn(game):
    play = start_bot_fight(open_encounter(f"{game}/demo"), "")
    fight, commands = play.fight, play_out(play)
    while (me := fight.rules.active(fight)[0]).team == fight.scene.party:
        next(commands)
    without = varied(Setup(fight, (), []), f"{me.sheet.id}.count", "0").fight
    assert me.id not in without.creatures
    assert without.outcome or without.rules.active(without)


def test_an_unknown_variable_is_named():
    with pytest.raises(Refused, match='no "zed"'):
        studied(vary="zed.vitals=1")


@pytest.mark.parametrize("game", GAMES)
def test_every_listed_variable_can_be_varied(game):
    setup = open_encounter(f"{game}/demo")
    listed = list(variables(setup.fight))
    assert {each.kind for each in listed} == {"count", "value", "weapon", "option"}
    for each in listed:
        ends = (each.choices[0], each.choices[-1])
        assert len({pack(varied(setup, each.key, choice.value)) for choice in ends}) == 2, each.key


def test_a_name_stays_text_in_a_spreadsheet():
    study = studied(merged(DUEL, {"combatants": {"a": {"name": "=1+1"}}}), fights=2)
    assert next(csv.DictReader(study.as_csv().splitlines()))["creature"] == "'=1+1"


def test_the_command_prints_the_fixed_fields(omnitable):
    run = omnitable("simulate", "action-points/demo", "--fights", 2, "--workers", 1, "--json")
    report = json.loads(run.out)
    assert report["fights"] == sum(report["wins"].values()) + report["draws"] == 2
    assert report["attack_rolls"] > report["mean_rounds"] >= 1
