"""A homebrew status goes wherever a power that gives it goes."""

import json
import tomllib

import pytest
from support.games import GAMES, encounter_in
from support.stage import Stage
from test_docs import blocks

from omnitable.engine.errors import Unusable
from omnitable.files.encounters.missions import set_up
from omnitable.rulesets import ruleset

ROT = {"each_turn": [{"damage": "1d4"}]}
SPIT = {"effect": {"range": 8, "steps": [{"status": "rot"}]}}


def duel(game, a=(), b=(), **more):
    combatants = {
        "a": {"team": "squad", "life": 60, "powers": ["spit"], **dict(a)},
        "b": {"team": "mercs", "life": 20, **dict(b)},
        "c": {"team": "mercs", "life": 20, **dict(b)},
    }
    content = {"statuses": {"rot": ROT}, "powers": {"spit": SPIT}}
    return encounter_in(game, {"combatants": combatants, **content} | more)


@pytest.fixture(params=[each for each in GAMES if hasattr(ruleset(each), "powers")])
def game(request):
    return request.param


def test_the_manuals_examples_load(game):
    *everywhere, skill = map(tomllib.loads, blocks("effects.md", "toml"))
    for content in [*everywhere, *[skill] * ("int" in ruleset(game).abilities)]:
        a = {"team": "squad", "life": 9, "powers": list(content.get("powers", ()))}
        setup = set_up(
            encounter_in(
                game,
                {"combatants": {"a": a, **dict.fromkeys("bc", a | {"team": "mercs"})}} | content,
            )
        )
        assert setup.warnings == ()
        assert content.get("statuses", {}).keys() <= setup.fight.scene.statuses.keys()


def test_the_odds_are_exact(game, omnitable, tmp_path):
    more = {}
    if ruleset(game).team_turns:  # odds do not follow the turn on to another team
        steps = [{"status": "rot"}, {"only": "rot", "do": ROT["each_turn"]}]
        more = {"powers": {"spit": {"effect": {"range": 8, "steps": steps}}}}
    (file := tmp_path / "duel.json").write_text(json.dumps(duel(game, **more)), "utf-8")
    run = omnitable("odds", "--encounter", file, "a: use spit b", "a: end", "--json")
    assert json.loads(run.out)["targets"]["b"]["damage"] == dict.fromkeys("1234", "1/4")


def test_the_simulators_workers_are_sent_it(omnitable, tmp_path):
    """Neither can harm the other in any other way."""
    weak = {"fitness": 0, "ap": 6}
    (file := tmp_path / "duel.json").write_text(
        json.dumps(duel("action-points", weak, weak | {"life": 4})), "utf-8"
    )
    run = omnitable("simulate", file, "--fights", 4, "--workers", 2, "--seed", 1, "--json")
    assert json.loads(run.out)["wins"]["squad"] == 4, run.out


def test_a_sheet_can_be_immune_to_it(game):
    if "immune" not in ruleset(game).sheet_model.model_fields:
        with pytest.raises(Unusable, match="not a key here"):
            set_up(duel(game, b={"immune": ["rot"]}))
        return
    assert Stage(duel(game)).play("a: use spit b").statuses("b") == {"rot"}
    assert Stage(duel(game, b={"immune": ["rot"]})).play("a: use spit b").statuses("b") == set()


def test_a_character_brings_its_own_into_the_fight():
    own = {"statuses": {"rot": ROT}, "powers": {"spit": SPIT}}
    combatants = {
        "a": {"team": "squad", "character": {"vitals": 9, "powers": ["spit"], "homebrew": own}},
        "b": {"team": "mercs", "vitals": 9},
    }
    stage = Stage({"rules": "action-points", "order": ["a", "b"], "combatants": combatants})
    assert stage.play("a: use spit b").statuses("b") == {"rot"}


def test_a_power_says_why_its_status_cannot_be_used(omnitable, tmp_path):
    broken = {"statuses": {"rot": {"forbids": ["mvoe"]}}, "powers": {"spit": SPIT}}
    (file := tmp_path / "pack.json").write_text(
        json.dumps({"rules": "action-points", "name": "Ours", **broken}), "utf-8"
    )
    assert 'powers.spit: "Rot" cannot be used until' in omnitable("content", "check", file).err
    listed = omnitable("content", "list", "statuses", "--rules", "action-points", "--json")
    assert "prone" in [each["id"] for each in json.loads(listed.out)]
