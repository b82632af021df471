"""The simulator plays any scene, with its triggers, and says how its fights ended."""

import json

import pytest
from support.games import GAMES, encounter_in, in_words_of
from support.stage import Stage, merged

from omnitable.analysis.simulator.scenarios import pack
from omnitable.analysis.simulator.workers import Workers, local_workers
from omnitable.analysis.studies.study import Study
from omnitable.api import simulate
from omnitable.engine.errors import Refused
from omnitable.files.encounters.missions import set_up
from omnitable.server.routes.replays import replay
from omnitable.table.prep.difficulties import fingerprint
from omnitable.table.scenes.simulating import as_a_fight

every_game = pytest.mark.parametrize("game", GAMES)

HERO = {"life": 900, "weapons": ["gun"]}
GUARD = {"team": "mercs", "at": "E2", "life": 1, "weapons": ["gun"]}
ROOM = {"start": "exploring", "map": {"grid": "......\n" * 3}}
ALARM = {"name": "Alarm", "when": {"enters": "F3"}}


def room(game="polyhedron", **changes):
    """A hero who cannot lose, and one guard."""
    combatants = {"a": HERO | {"team": "squad", "at": "A2"}, "b": GUARD}
    document = encounter_in(game, ROOM | {"combatants": combatants})
    return merged(document, in_words_of(game, changes) | {"order": None})


def mission(game="polyhedron"):
    lines = ["gm: give stash credits=50", "gm: show memo", "gm: go dock", "gm: narrate Boom."]
    lab = ROOM | {
        "entry": ["A1"],
        "combatants": {"b": GUARD},
        "triggers": [{"name": "Welcome", "when": {"round": 1}, "do": lines}],
    }
    scenes = {"dock": ROOM | {"entry": ["C3"]}, "lab": lab}
    handouts = {"memo": {"title": "Memo", "text": "Run."}}
    return encounter_in(game, {"squad": {"a": HERO}, "scenes": scenes, "handouts": handouts})


def report(setup, crew=None, fights=4):
    study = Study(setup, fights, seed=5)
    list(study.run(crew or Workers()))
    return study.reports[0]


def endings(found):
    return [(each.how, each.won, each.fights) for each in found.endings]


@every_game
@pytest.mark.parametrize(
    ("guard", "lines"),
    [
        ({"neutral": True}, ["gm: engage b", "gm: start-combat"]),
        ({"neutral": True, "team": None}, ["gm: engage b team=mercs"]),
        ({"neutral": True}, None),
        ({"arrives": "called"}, ["gm: arrive b"]),
        ({"arrives": "called"}, None),
        ({"hidden": True}, ["gm: reveal b"]),
    ],
    ids=["parley", "bystander", "neutral", "wave", "called", "hidden"],
)
def test_an_enemy_who_is_held_back_is_fought(game, guard, lines):
    triggers = [ALARM | {"do": lines}] if lines else []
    found = report(set_up(room(game, combatants={"b": guard}, triggers=triggers)), fights=2)
    assert endings(found) == [("standing", True, 2)]
    assert {each.id: (each.team, each.down) for each in found.creatures}["b"] == ("mercs", 1)


@pytest.mark.parametrize(
    ("lines", "down"), [(["gm: engage c", "gm: start-combat"], 1), (["gm: engage c"], 0)]
)
def test_beside_enemies_a_neutral_fights_only_if_its_trigger_is_how_the_fight_starts(lines, down):
    boss = {"c": GUARD | {"at": "F1", "neutral": True}}
    found = report(set_up(room(combatants=boss, triggers=[ALARM | {"do": lines}])))
    assert {each.id: each.down for each in found.creatures}["c"] == down


def test_a_scene_of_bystanders_has_no_fight():
    with pytest.raises(Refused, match="has no enemy"):
        report(set_up(room(combatants={"b": {"neutral": True, "team": None}})))


def test_a_hidden_object_that_the_goal_needs_is_found():
    hunt = {"objects": {"key": {"at": "A1", "hidden": True}}, "goal": {"use": ["key"]}}
    assert endings(report(set_up(room(**hunt)))) == [("used", True, 4)]


def test_a_door_that_nothing_unlocks_is_named_as_the_cause_of_the_draws():
    locked = [{"when": {"round": 1}, "do": ["gm: lock C2"]}]
    found = report(set_up(room(map={"grid": "..#...\n..+...\n..#..."}, triggers=locked)), fights=1)
    assert found.why_drawn == "a door that the party could not unlock kept the sides apart"


@pytest.mark.parametrize(
    ("line", "how", "won", "words"),
    [
        ("gm: damage doctor 99", "unprotected", False, "The party lost what it had to protect"),
        ("gm: damage a 9999", "standing", False, "None of the party was left standing"),
        ("gm: surrender b", "surrendered", True, "The enemy surrendered"),
        ("gm: victory mercs", "declared", False, "A trigger declared the winner"),
    ],
)
def test_a_report_says_how_the_fights_ended_and_which_triggers_went_off(line, how, won, words):
    triggers = [{"when": {"round": 1}, "do": [line]}, ALARM | {"do": ["gm: narrate Beep."]}]
    doctor = {"doctor": {"neutral": True, "at": "A1"}}
    found = report(set_up(room(combatants=doctor, goal={"protect": ["doctor"]}, triggers=triggers)))
    assert (endings(found), found.endings[0].words) == ([(how, won, 4)], words)
    assert [(each.name, each.chance) for each in found.triggers] == [("Trigger 1", 1), ("Alarm", 0)]


def busy():
    return room(
        fog=True,
        combatants={"a": {"life": 14}, "b": {"life": 9}, "c": GUARD | {"arrives": 2}},
        objects={
            "key": {"at": "F1", "check": "alertness dc=19"},
            "tank": {"at": "E3", "health": 2},
        },
        goal={"use": ["key"], "text": "Shut it down."},
        triggers=[
            {"when": {"destroyed": "tank"}, "do": ["gm: blast E3 1d6"]},
            {"when": {"failed": "key"}, "do": ["gm: add grunt F3"]},
        ],
        enemies={"grunt": {"life": 3, "weapons": ["gun"]}},
    )


def test_a_seed_gives_the_same_result_on_any_number_of_workers():
    alone = report(set_up(busy()), fights=12)
    with local_workers(2) as crew:
        assert report(set_up(busy()), crew, fights=12) == alone
    assert len(alone.endings) > 1


def test_a_replay_shows_objects_as_they_change_and_logs_no_request():
    lever = room(objects={"key": {"at": "A1"}}, goal={"use": ["key"]})
    frames = replay(pack(set_up(lever)), 5, 0)
    assert [each.objects["key"].state for each in frames if each.objects] == ["unused", "used"]
    frames = replay(pack(set_up(mission(), first="lab")), 5, 0)
    log = [entry.text for frame in frames for entry in frame.log]
    assert "Boom." in log
    assert all(log)


@pytest.mark.parametrize(
    ("change", "matters"),
    [
        ({"objects": {"key": {"check": "alertness dc=5"}}}, True),
        ({"objects": {"tank": {"health": 3}}}, True),
        ({"combatants": {"c": {"arrives": 3}}}, True),
        ({"goal": {"protect": ["a"]}}, True),
        ({"triggers": [busy()["triggers"][1]]}, True),
        ({"enemies": {"grunt": {"hp": 30}}}, True),
        ({"enemies": {"unused": {"hp": 30}}}, False),
        ({"goal": {"text": "Stop it."}, "note": "Ham it up."}, False),
        ({"objects": {"key": {"note": "Sticky.", "loot": {"credits": 5}}}}, False),
    ],
)
def test_the_fingerprint_follows_what_is_played(change, matters):
    before, after = (fingerprint(set_up(each)) for each in (busy(), merged(busy(), change)))
    assert (before != after) == matters


@every_game
def test_a_prepared_scene_is_played_with_the_party_as_it_is_and_nothing_reaches_the_campaign(game):
    stage = Stage(mission(game)).play("gm: damage a 7")
    campaign = stage.campaign

    def everything():
        state = campaign.state
        lab = pack(as_a_fight(state, "lab"))
        return campaign.record, campaign.snapshot, stage.log, state.stash, state.fight.id, lab

    before, setup = everything(), as_a_fight(campaign.state, "lab")
    hero = setup.fight.creatures["a"]
    assert (str(hero.at), hero.values[GAMES[game]["words"]["life"]]) == ("A1", 893)
    found = report(setup)
    assert (endings(found), found.triggers[0].chance) == ([("standing", True, 4)], 1)
    assert everything() == before
    assert stage.at("a") == "C3"
    assert campaign.state.scene("lab").triggers["welcome"].armed


def test_a_scene_is_played_from_where_everyone_stands_and_again_after_its_fight():
    stage = Stage(room()).play("a: move D1")
    setup = as_a_fight(stage.campaign.state, stage.fight.id)
    assert (str(setup.fight.creatures["a"].at), report(setup).chance) == ("D1", 1)
    stage.play("gm: start-combat", "gm: surrender b", "gm: end-combat")
    with pytest.raises(Refused, match="has no enemy"):
        report(as_a_fight(stage.campaign.state, stage.fight.id))
    stage.play("gm: engage b")
    found = report(as_a_fight(stage.campaign.state, stage.fight.id))
    assert endings(found) == [("standing", True, 4)]


def test_the_next_scene_can_be_tried_in_the_middle_of_a_fight():
    document = mission()
    document["scenes"]["dock"]["combatants"] = document["scenes"]["lab"]["combatants"]
    stage = Stage(document).play("gm: start-combat")
    assert report(as_a_fight(stage.campaign.state, "lab")).chance == 1
    assert not stage.fight.exploring


def test_the_terminal_and_python_name_a_scene_and_say_how_it_ends(omnitable, tmp_path):
    (path := tmp_path / "raid.json").write_text(json.dumps(mission()), "utf-8")
    _, out, _ = omnitable(
        "simulate", str(path), "--scene", "lab", "--fights", "2", "--workers", "1"
    )
    assert "Won 100%  No enemy was left standing." in out
    assert "Triggers that go off: Welcome 100%." in out
    assert simulate(mission(), 2, scene="lab")["endings"] == [
        {"how": "standing", "won": True, "words": "No enemy was left standing", "fights": 2}
    ]
