"""The game of docs/adding-a-game.md, installed with pip from a folder outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs/adding-a-game.md"
COMMAND = "from omnitable.cli import main; main()"
# With a second thread alive, workers start afresh and must find the game for themselves.
THREADED = f"import threading as t; t.Thread(target=t.Event().wait, daemon=True).start(); {COMMAND}"
TABLE = """
import json, sys
from fastapi.testclient import TestClient
from omnitable.server.app import create_app
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store

with TestClient(create_app(Host(Store(), "key")), headers={"Authorization": "Bearer key"}) as gm:
    print(json.dumps([gm.get(f"/api/{route}").raise_for_status().json() for route in sys.argv[1:]]))
"""
DECLARATIONS = """
from omnitable.plugin import conformance_checks

for check in conformance_checks("duel"):
    check.run()
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duel")
    text = PAGE.read_text("utf-8")
    blocks = re.findall(r"^```(?:python|toml)\n# (\S+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    [listing] = re.findall(r"^```text\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert sorted(name for name, _ in blocks) == sorted(listing.split())
    for name, source in blocks:
        assert not re.search(r"from omnitable\.(?!plugin )", source)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, "utf-8")
    return folder


@pytest.fixture(scope="module")
def site(project, tmp_path_factory):
    target = tmp_path_factory.mktemp("site")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", target, project]
    subprocess.run(install, check=True)
    return target


@pytest.fixture
def copy(site, tmp_path):
    return shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("__pycache__"))


def python(site, *arguments, stdin="", status=0):
    paths = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    run = subprocess.run(
        [sys.executable, *arguments],
        input=stdin,
        env=os.environ | {"PYTHONPATH": paths, "PYTHONUTF8": "1"},
        cwd=site.parent,
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == status, run.stdout + run.stderr
    return run.stderr if status else run.stdout


def omnitable(site, *arguments, stdin="", command=COMMAND):
    return json.loads(python(site, "-c", command, *arguments, "--json", stdin=stdin))


def changed(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def test_its_power_status_and_own_kind_of_step_play(site):
    lines = [
        "a: use flash b dice=10",  # b fails: dazzled, and 10 − 2 hit points
        "a: end",
        "b: attack a dice=14",  # 14 − 4 misses
        "b: end dice=10",
        "a: attack b dice=11,3",
    ]
    played = omnitable(site, "play", "duel/demo", stdin="\n".join(lines))
    a, b = played["combatants"]["a"], played["combatants"]["b"]
    assert (a["values"]["hp"], b["values"]["hp"], b["statuses"]) == (10, 5, ["dazzled"])


@pytest.mark.parametrize(("faces", "left"), [("10", 10), ("11,2,3", 5)])
def test_its_own_kind_of_step_may_hold_steps(site, faces, left):
    played = omnitable(site, "play", "duel/demo", stdin=f"a: use long-shot b dice={faces}")
    assert played["combatants"]["b"]["values"]["hp"] == left


def test_it_has_objects_with_no_code_of_its_own(copy):
    [demo] = copy.glob("duel/**/demo.toml")
    objects = '\n[objects.tank]\nat = "B3"\nhealth = 3\n[objects.lever]\nat = "A1"\n'
    demo.write_text(demo.read_text("utf-8") + objects, "utf-8")
    lines = "a: interact lever\na: attack tank dice=11,3"
    played = omnitable(copy, "play", "duel/demo", stdin=lines)
    assert [each["state"] for each in played["objects"].values()] == ["destroyed", "used"]
    assert played["log"][-1]["text"] == "Tank is destroyed."


def test_it_has_reinforcements_and_goals_with_no_code_of_its_own(copy):
    [demo] = copy.glob("duel/**/demo.toml")
    boss = 'team = "bandits"\nat = "B3"\nhp = 4\narrives = 2\n[goal]\ndefeat = ["boss"]\n'
    demo.write_text(f"{demo.read_text('utf-8')}\n[combatants.boss]\n{boss}", "utf-8")
    played = omnitable(copy, "play", "duel/demo", stdin="a: end\nb: end\ngm: damage boss 9")
    assert (played["round"], played["winner"]) == (2, "squad")


def test_its_bots_pursue_a_goal_with_no_code_of_its_own(copy):
    [demo] = copy.glob("duel/**/demo.toml")
    goal = '\n[objects.lever]\nat = "A1"\n[goal]\nuse = ["lever"]\n'
    demo.write_text(demo.read_text("utf-8") + goal, "utf-8")
    report = omnitable(copy, "simulate", "duel/demo", "--fights", "3", "--workers", "1")
    assert [(each["how"], each["fights"]) for each in report["endings"]] == [("used", 3)]


def test_it_has_triggers_with_no_code_of_its_own(copy):
    [demo] = copy.glob("duel/**/demo.toml")
    bell = '[[triggers]]\nwhen = { round = 2 }\ndo = ["gm: damage b 99"]\n'
    demo.write_text(f"{demo.read_text('utf-8')}\n{bell}", "utf-8")
    played = omnitable(copy, "play", "duel/demo", stdin="a: end\nb: end")
    assert (played["round"], played["winner"]) == (2, "squad")


def test_a_status_may_take_its_own_kind_of_step(copy):
    withering = "[statuses.withering]\neach_turn = [{ sap = 3 }]\n[statuses.dead]"
    changed(copy / "duel/statuses.toml", "[statuses.dead]", withering)
    played = omnitable(copy, "play", "duel/demo", stdin="gm: status b withering\na: end")
    assert played["combatants"]["b"]["values"]["hp"] == 7


def test_it_has_bystanders_surprise_and_surrender(site):
    lines = ["gm: end-combat", "gm: bystander Clerk", "gm: start-combat surprised=bandits"]
    lines += ["gm: engage clerk", "a: end", "clerk: surrender", "gm: surrender bandits"]
    played = omnitable(site, "play", "duel/demo", stdin="\n".join(lines))
    assert (played["round"], played["winner"]) == (2, "squad")
    assert played["combatants"]["clerk"]["statuses"] == ["surrendered"]


def test_the_odds_are_those_of_a_d20(site):
    odds = omnitable(site, "odds", "--encounter", "duel/demo", "a: attack b")
    assert odds["targets"]["b"]["hit"] == "1/2"


def test_the_simulators_workers_find_it(site):
    arguments = "simulate", "duel/demo", "--fights", "40", "--workers", "2"
    report = omnitable(site, *arguments, command=THREADED)
    assert (report["fights"], report["draws"]) == (40, 0)


def test_it_passes_the_conformance_suite_in_its_own_tests(site, project, tmp_path):
    tests = shutil.copy(project / "test_duel.py", tmp_path)
    # 2 checks of its declarations, an evening, and 7 of play in each of 4 encounters.
    assert "31 passed" in python(site, "-m", "pytest", "-q", "-p", "no:cacheprovider", tests)


def test_the_table_offers_it(site):
    routes = "games", "compendium/duel", "missing-games", "pack-schemas/duel"
    games, compendium, missing, _ = json.loads(python(site, "-c", TABLE, *routes))
    assert [each["name"] for each in games[-1]["encounters"]] == ["High noon"]
    assert "lose 2 maximum hit points" in json.dumps(compendium)
    assert missing == []


@pytest.mark.parametrize(
    ("file", "old", "new", "why"),
    [
        ("verbs.py", "D20, NEEDS, ACTION =", "import gone\nD20, NEEDS, ACTION =", "named 'gone'"),
        ("content/all.toml", "sap = 2", "zap = 2", "powers.flash"),
        ("statuses.toml", '"nerve"', '"verve"', "statuses.toml: statuses.dazzled"),
    ],
)
def test_a_broken_one_is_named_and_the_table_goes_on(copy, file, old, new, why):
    changed(copy / "duel" / file, old, new)
    games, _, [missing] = json.loads(
        python(copy, "-c", TABLE, "games", "characters", "missing-games")
    )
    assert len(games) == 5
    assert missing["text"].startswith('The plug-in game "duel" (package duel) cannot be loaded.')
    assert why in missing["text"]
    assert why in python(copy, "-c", COMMAND, "play", "duel/demo", status=2)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (
            "if not (me",
            'if "porne" in me.effects or not (me',
            r'verbs.py:\d+: "porne" is not among',
        ),
        (
            "    harm = None",
            "    harm, me.values[gun.id] = None, 1",
            '"pistol" is not among its bars',
        ),
    ],
)
def test_an_undeclared_key_fails_the_suite(copy, old, new, problem):
    changed(copy / "duel/verbs.py", old, new)
    assert re.search(f"AssertionError: .*{problem}", python(copy, "-c", DECLARATIONS, status=1))


def test_a_game_may_name_its_verbs_and_statuses_as_it_likes(copy):
    rules = copy / "duel/__init__.py"
    changed(
        rules,
        "\n\nclass Duel",
        '\nfrom dataclasses import replace\nend = replace(end, name="done")\n\nclass Duel',
    )
    changed(rules, 'end="end", attack="attack"', 'end="done", attack="attack"')
    for _ in range(3):
        changed(rules, '"dead"', '"slain"')
    changed(copy / "duel/statuses.toml", "statuses.dead", "statuses.slain")
    python(copy, "-c", DECLARATIONS)
    assert omnitable(copy, "simulate", "duel/demo", "--fights", "5", "--workers", "1")["draws"] == 0


def test_a_bundled_game_looks_for_no_plug_in_and_nothing_needs_pytest(site):
    script = """
import sys
import omnitable.conformance, omnitable.plugin
from omnitable import api, rulesets

api.Fight("ute/demo", 1).state()
print(rulesets.plug_ins.cache_info().misses, "pytest" in sys.modules)
"""
    assert python(site, "-c", script).split() == ["0", "False"]
