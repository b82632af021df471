"""The simulator waits for reinforcements, counts them, and can vary them."""

import pytest
from support.games import GAMES, encounter_in

from omnitable.analysis.simulator.scenarios import pack
from omnitable.analysis.simulator.workers import Workers
from omnitable.analysis.studies.study import Study
from omnitable.analysis.studies.variations import variables, varied
from omnitable.files.encounters.missions import set_up
from omnitable.server.routes.replays import replay

GUARD = {"team": "mercs", "name": "Guard", "life": 1, "weapons": ["gun"]}


def raid(game, round=4, on_a_map=True):
    """A hero who cannot lose, two guards, and one of another team who comes late."""
    combatants = {
        "a": {"team": "squad", "at": "A1", "life": 900, "weapons": ["gun"]},
        "b": GUARD | {"at": "D1"},
        "c": GUARD | {"at": "D2", "arrives": 2},
        "d": GUARD | {"at": "D2", "team": "geth", "arrives": round, "hidden": True},
    }
    map = {"map": {"grid": ".....\n.....\n....."}} if on_a_map else {}
    return set_up(encounter_in(game, {"combatants": combatants, **map}))


def report(setup, fights=4):
    study = Study(setup, fights, seed=5)
    list(study.run(Workers()))
    return study.reports[0]


@pytest.mark.parametrize("on_a_map", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_every_wave_is_fought_and_the_damage_adds_up(game, on_a_map):
    found = report(raid(game, on_a_map=on_a_map))
    assert found.wins == {"squad": 4, "mercs": 0, "geth": 0}
    assert min(each.value for each in found.rounds) >= 4
    assert {each.id: each.down for each in found.creatures} == {"a": 0, "b": 1, "c": 1, "d": 1}
    dealt = sum(each.dealt for each in found.creatures)
    assert dealt == pytest.approx(sum(each.taken for each in found.creatures))


def test_a_wave_after_the_usual_limit_of_rounds_is_no_draw():
    assert report(raid("ute", round=40), fights=1).chance == 1


def test_a_replay_shows_one_from_the_round_in_which_it_comes():
    frames = replay(pack(raid("polyhedron")), 5, 0)
    assert next(each.round for each in frames if "d" in each.combatants) == 4


def test_a_sweep_reaches_those_who_are_late():
    setup = raid("polyhedron")

    def late(key, value):
        return [(each.creature, each.round) for each in varied(setup, key, value).fight.late]

    assert "d.count" in [each.key for each in variables(setup.fight)]
    assert [round for _, round in late("geth.count", "3")] == [2, 4, 4, 4]
    assert [who.id for who, _ in late("mercs.count", "1")] == ["d"]
    assert [who.values["hp"] for who, _ in late("mercs.hp", "7")] == [7, 1]
    assert {str(who.sheet.weapons[0].damage) for who, _ in late("gun.damage", "3d4")} == {"3d4"}
    assert [each.creature.values["hp"] for each in setup.fight.late] == [1, 1]
