"""Bots pursue a scene's goal and oppose it, in every game."""

import pytest
from support.games import GAMES, encounter_in, in_words_of
from support.stage import Stage, merged

from omnitable.analysis.bots import suggestion
from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.engine.state.events import Attacked, ObjectDestroyed, ObjectEvent
from omnitable.files.encounters.missions import set_up

pytestmark = pytest.mark.parametrize("rules", GAMES)
either_way = pytest.mark.parametrize("mapped", [True, False], ids=["map", "description"])

HALL = "............\n" * 5
LOCKED = "....#.......\n....#.......\n....+.......\n....#.......\n....#......."
# What makes a creature better at its game's check in `cases/games/every.toml`.
GIFTED = {
    "action-points": {"perception": 18},
    "legends": {"skills": {"search": 6}},
    "ute": {"body": 4},
    "polyhedron": {"skills": {"alertness": 5}},
    "supplement": {"skills": ["decryption"]},
}
CONSOLE = {"at": "F1", "check": "{check}"}
HACK = {"objects": {"console": CONSOLE}, "goal": {"use": ["console"]}}
DOCTOR = {"name": "The doctor", "neutral": True, "at": "F5", "life": 60}


def fighter(team, at, life=200):
    return {"team": team, "at": at, "life": life, "weapons": ["gun"]}


def scene(rules, mapped=True, **changes):
    """`a` faces `b` and `c` across a hall. Nobody falls soon."""
    combatants = {
        "a": fighter("squad", "A3"),
        "b": fighter("mercs", "I2"),
        "c": fighter("mercs", "I4"),
    }
    base = encounter_in(rules, {"map": {"grid": HALL}, "combatants": combatants})
    document = merged(base, in_words_of(rules, changes))
    if rules == "legends":  # or an object across the hall is all but out of their range
        for each in document["combatants"].values():
            each["skills"] = {"ranged": 6, **each.get("skills", {})}
    return document if mapped else document | {"map": None}


def played(document, rounds=30, seed="1"):
    play = start_bot_fight(set_up(document), seed)
    for _ in play_out(play):
        if play.fight.round > rounds:
            break
    return play


def targets(play, who):
    attacks = (each for each in play.events if isinstance(each, Attacked))
    return {each.target.id for each in attacks if each.who.id == who}


def users(play):
    return {each.by.id for each in play.events if isinstance(each, ObjectEvent)}


@either_way
def test_the_best_at_its_check_goes_for_the_console_while_the_rest_fight(rules, mapped):
    squad = {"a": {"at": "E2"}, "d": fighter("squad", "A1") | GIFTED[rules]}
    play = played(scene(rules, mapped, combatants=squad, **HACK))
    assert play.fight.outcome == ("used", "squad")
    assert users(play) == {"d"}
    assert targets(play, "a")


def test_with_no_check_the_nearest_goes(rules):
    squad = {"d": fighter("squad", "D1")}
    console = {"console": {"at": "F1"}}
    assert users(played(scene(rules, combatants=squad, **HACK | {"objects": console}))) == {"d"}


def test_a_bot_at_the_table_uses_the_console_and_wins(rules):
    stage = Stage(scene(rules, objects={"console": {"at": "C1"}}, goal=HACK["goal"]))
    for _ in range(2):
        stage.play(str(suggestion(stage.fight, stage.fight.creatures["a"])))
    assert stage.fight.outcome == ("used", "squad")


@pytest.mark.parametrize("fog", [False, True])
def test_the_party_unlocks_the_door_to_the_console(rules, fog):
    objects = {"console": CONSOLE | {"at": "L5"}, "vault": {"door": "E3", "check": "{check}"}}
    room = {"map": {"grid": LOCKED}, "objects": objects, "fog": fog}
    squad = {"a": GIFTED[rules], "b": {"life": 5}, "c": {"arrives": 25}}
    play = start_bot_fight(set_up(scene(rules, combatants=squad, **HACK | room)), "1")
    list(play_out(play))
    assert play.fight.objects["vault"].used
    assert play.fight.outcome == ("used", "squad")


@pytest.mark.parametrize(
    ("key", "triggers"),
    [
        ({"door": "E3"}, []),
        ({"door": "E3", "at": "A1"}, []),
        ({"door": "E3", "check": "never", "health": 3}, []),
        ({"at": "A1"}, [{"when": {"used": "key"}, "do": ["gm: unlock E3"]}]),
    ],
    ids=["lock", "console", "shot off", "trigger"],
)
def test_enemies_behind_a_locked_door_are_reached(rules, key, triggers):
    if "check" in key:
        key = key | {"check": in_words_of(rules, "{check}").rstrip("0123456789") + "99"}
    locking = [{"when": {"round": 1}, "do": ["gm: lock E3"]}] * bool(triggers)
    room = {"map": {"grid": LOCKED}, "objects": {"key": key}, "triggers": locking + triggers}
    weak = {"b": {"life": 3}, "c": {"life": 3}}
    assert played(scene(rules, combatants=weak, **room)).fight.outcome == ("standing", "squad")


def test_a_lock_is_left_alone_when_there_is_a_way_round(rules):
    grid = LOCKED[:-12] + "............"
    room = {"map": {"grid": grid}, "objects": {"key": {"door": "E3"}}}
    play = played(scene(rules, combatants={"b": {"life": 3}, "c": {"life": 3}}, **room))
    assert play.fight.outcome == ("standing", "squad")
    assert not users(play)


@either_way
def test_the_party_goes_for_the_one_to_defeat_and_not_the_easier_kill(rules, mapped):
    mercs = {"b": {"life": 8}, "c": {"life": 40}}
    play = played(scene(rules, mapped, combatants=mercs, goal={"defeat": ["c"]}), rounds=2)
    assert targets(play, "a") == {"c"}
    assert "b" in targets(played(scene(rules, mapped, combatants=mercs), rounds=2), "a")


@either_way
def test_the_party_shoots_an_object_that_it_has_to_destroy(rules, mapped):
    pylon = {"objects": {"pylon": {"at": "F1", "health": 4}}, "goal": {"defeat": ["pylon"]}}
    play = played(scene(rules, mapped, **pylon))
    assert (play.fight.outcome, targets(play, "a")) == (("defeated", "squad"), {"pylon"})


@either_way
def test_one_enemy_goes_for_the_doctor_and_the_party_goes_for_that_one(rules, mapped):
    people = {"doctor": DOCTOR, "b": {"at": "H5"}, "c": {"at": "K1", "life": 30}}
    play = played(scene(rules, mapped, combatants=people, goal={"protect": ["doctor"]}), rounds=1)
    assert [targets(play, id) for id in "ab"] == [{"b"}, {"doctor"}]
    assert "doctor" not in targets(play, "c")


@either_way
def test_nobody_aims_at_a_neutral_whom_the_goal_does_not_protect(rules, mapped):
    crate = {"crate": {"at": "F3", "health": 2}}
    play = played(scene(rules, mapped, combatants={"doctor": DOCTOR}, objects=crate), rounds=3)
    assert [targets(play, id) - {"b", "c"} for id in "abc"] == [set(), {"a"}, {"a"}]


@either_way
def test_the_party_spares_an_enemy_whom_it_must_take_alive(rules, mapped):
    weak = {"b": {"life": 8}}
    play = played(scene(rules, mapped, combatants=weak, goal={"protect": ["b"]}), rounds=2)
    assert targets(play, "a") == {"c"}


def test_one_of_the_party_who_is_protected_keeps_out_of_sight(rules):
    grid = "............\n.#..........\n.#..........\n.#..........\n............"
    people = {"a": {"at": "B1"}, "d": fighter("squad", "F5")}
    document = scene(rules, map={"grid": grid}, combatants=people, goal={"protect": ["a"]})
    stage = Stage(document)
    stage.play(str(suggestion(stage.fight, stage.fight.creatures["a"])))
    assert stage.at("a") in ("A2", "A3")


def test_a_guard_stays_by_the_console_while_the_other_searches(rules):
    grid = ".#" + "." * 22 + "\n" + ("##" + "." * 22 + "\n") * 4
    people = {"a": {"at": "A1"}, "b": {"at": "T2"}, "c": {"at": "R4"}}
    console = {"objects": {"console": {"at": "X1"}}, "map": {"grid": grid}}
    fight = played(scene(rules, combatants=people, **HACK | console), rounds=3).fight
    assert fight.creatures["b"].at.x >= 21
    assert fight.creatures["c"].at.x <= 13


@either_way
def test_the_enemies_shoot_whoever_is_at_the_console(rules, mapped):
    hard = in_words_of(rules, "{check}").rstrip("0123456789") + "20"
    squad = {"a": {"life": 20, "at": "G5"}, "d": fighter("squad", "G1") | GIFTED[rules]}
    objects = {"console": CONSOLE | {"check": hard}, "second": {"at": "A1", "hidden": True}}
    goal = {"use": ["console", "second"]}
    play = played(scene(rules, mapped, combatants=squad, objects=objects, goal=goal), rounds=1)
    assert targets(play, "b") | targets(play, "c") == {"d"}


def tank_by(at, blast):
    trigger = {"when": {"destroyed": "tank"}, "do": [f"gm: blast {blast} 12"]}
    return {"objects": {"tank": {"at": at, "health": 2}}, "triggers": [trigger]}


def shooters(play):
    return {each.by.id for each in play.events if isinstance(each, ObjectDestroyed)}


@either_way
def test_either_side_shoots_a_tank_by_its_enemies(rules, mapped):
    theirs = played(scene(rules, mapped, **tank_by("H3", "H3 radius=4" if mapped else "b,c")), 4)
    assert shooters(theirs) == {"a"}
    ours = played(scene(rules, mapped, **tank_by("B2", "B2 radius=2" if mapped else "a")), 1)
    assert "tank" in targets(ours, "b")


@either_way
def test_nobody_shoots_a_tank_by_a_friend_or_a_bystander(rules, mapped):
    for people, caught in (({}, "a,b"), ({"doctor": DOCTOR | {"at": "H2"}}, "doctor,b")):
        blast = f"H3 radius={2 if people else 9}" if mapped else caught
        play = played(scene(rules, mapped, combatants=people, **tank_by("H3", blast)), rounds=1)
        assert "tank" not in targets(play, "a")


def test_a_trap_that_nobody_has_seen_changes_no_choice(rules):
    mine = {"at": "C2", "hidden": True, "health": 1}
    triggers = [
        {"when": {"enters": "C1:C5"}, "do": ["gm: damage $who 50"]},
        {"when": {"destroyed": "mine"}, "do": ["gm: blast I3 50"]},
    ]
    trapped = set_up(scene(rules, **merged(HACK, {"objects": {"mine": mine}}), triggers=triggers))
    play = start_bot_fight(set_up(scene(rules, **HACK)), "1")
    fight, compared = play.fight, 0
    for _ in range(12):
        twin = fight.copy()
        twin.triggers = trapped.fight.triggers
        twin.objects = {**fight.objects, "mine": trapped.fight.objects["mine"]}
        twin.creatures["mine"] = trapped.fight.creatures["mine"].copy()
        me = fight.rules.active(fight)[0].id
        choices = [str(suggestion(each, each.creatures[me])) for each in (fight, twin)]
        assert choices[0] == choices[1]
        compared += 1
        if not next(play_out(play), None) or fight.outcome:
            break
    assert compared > 1


def test_under_fog_a_console_that_it_has_not_seen_changes_no_choice(rules):
    grid = "...#........\n" * 4 + "............"
    people = {"a": {"at": "A1"}, "b": {"at": "L1"}, "c": {"at": "L2"}}
    choices = set()
    for at in ("E1", "J1"):
        room = {"map": {"grid": grid}, "fog": True, "objects": {"console": {"at": at}}}
        stage = Stage(scene(rules, combatants=people, **HACK | room))
        choices.add(str(suggestion(stage.fight, stage.fight.creatures["a"])))
    assert len(choices) == 1


@either_way
def test_the_fight_goes_on_until_a_wave_has_come_and_gone(rules, mapped):
    people = {"b": {"life": 1}, "c": {"life": 1}, "d": fighter("mercs", "L1", 1) | {"arrives": 9}}
    fight = played(scene(rules, mapped, combatants=people)).fight
    assert fight.outcome == ("standing", "squad")
    assert fight.round >= 9
    assert not fight.rules.conscious(fight.creatures["d"])
