"""Powers that are worth using only at the right moment, and a bot that waits for it."""

import pytest
from support.stage import Stage

from omnitable.analysis.bots import suggestion

FLOOR = ["." * 12] * 5
BARRICADE = [".....3......"] * 5
FLANKED = {"friend": "A1", "other": "A5"}


def idea(game, user, power, enemy, squares, grid=FLOOR, friends=(), first=(), **changes):
    """What the user, at C3 and with only that power, would do."""
    squad = {"template": user, "team": "squad"}
    combatants = {"a": squad | {"at": "C3", "powers": [power]}}
    combatants |= {id: squad | {"at": at} for id, at in dict(friends).items()}
    for at in squares:
        combatants[at.lower()] = {"template": enemy, "team": "mercs", "at": at, **changes}
    order = ["squad", "mercs"] if game == "ute" else list(combatants)
    encounter = {"rules": game, "order": order, "map": {"grid": "\n".join(grid)}}
    stage = Stage(encounter | {"combatants": combatants}).play(*first)
    return str(suggestion(stage.fight, stage.fight.creatures["a"]))


def test_lift_is_for_an_unshielded_enemy_in_cover():
    def against(grid, shields):
        fight = ("action-points", "ilara", "lift", "eclipse-trooper", ["G3"], grid, FLANKED)
        return idea(*fight, first=["a: prone", "a: stand"], shields=shields, statuses=["peeking"])

    assert "lift" in against(BARRICADE, 0)
    assert "lift" not in against(BARRICADE, 20)
    assert "lift" not in against(FLOOR, 0)


@pytest.mark.parametrize(("squares", "used"), [(["G1", "G2", "G5"], True), (["G2", "G3"], False)])
def test_smoke_must_leave_someone_to_shoot_at(squares, used):
    fight = ("action-points", "tavrus", "smoke-grenade", "eclipse-trooper", squares, BARRICADE)
    assert ("smoke" in idea(*fight, first=["a: prone", "a: stand"])) == used


def test_pull_is_for_when_friends_can_fire():
    fight = ("ute", "thessaly", "pull", "raider-gunner", ["F3"], FLOOR)
    assert "pull" in idea(*fight, FLANKED | {"third": "A3"}, health=60, armour=0)
    assert "pull" not in idea(*fight, health=60, armour=0)


def test_throw_is_for_a_collision():
    fight, hot = ("ute", "thessaly", "throw", "raider-gunner"), ["gm: set a m-4-shuriken.heat 0"]
    assert "throw f3" in idea(*fight, ["F3", "G3"], first=hot)
    assert "throw" not in idea(*fight, ["F3"], first=hot)


def test_a_flashbang_is_kept_for_a_crowd():
    fight = ("supplement", "reyes", "flashbang", "blue-suns-trooper")
    assert "flashbang" in idea(*fight, ["H2", "H3", "I3"])
    assert "flashbang" not in idea(*fight, ["H3"])


def test_one_who_has_nova_stays_in_a_crowd():
    fight = ("polyhedron", "blue-suns-trooper", "nova", "husk")
    assert "nova" in idea(*fight, ["D2", "D3", "D4"])
    assert "nova" not in idea(*fight, ["H2", "H3", "H4"])


def test_stasis_does_not_shelter_the_only_enemy():
    fight = ("polyhedron", "eclipse-engineer", "stasis", "blue-suns-trooper")
    assert "stasis" in idea(*fight, ["H2", "H4"])
    assert "stasis" not in idea(*fight, ["H2"])
