"""What the manual shows must work."""

import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest

from omnitable import api, rulesets
from omnitable.engine.state.statuses import DEEDS
from omnitable.files.encounters import finding
from omnitable.files.encounters.missions import set_up
from omnitable.files.packs.catalogue import Pack, catalogue_of, extended
from omnitable.mechanics.effects.kinds import shared_kinds
from omnitable.mechanics.effects.vocabulary import SELECTORS

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def test_the_example_encounter_loads():
    fight = set_up(tomllib.loads(blocks("files.md", "toml")[0])).fight
    assert fight.creatures["vega"].values["vitals"] == 55


def test_the_example_character_joins_an_encounter_with_its_wounds(tmp_path, omnitable):
    character, combatant = blocks("characters.md", "toml")
    (tmp_path / "party").mkdir()
    (tmp_path / "party/vega.toml").write_text(character, "utf-8")
    (tmp_path / "ours.toml").write_text(f'rules = "action-points"\n{combatant}', "utf-8")
    played = json.loads(omnitable("play", tmp_path / "ours.toml", "--json").out)
    assert played["combatants"]["vega"]["values"]["vitals"] == 55


def test_the_example_polyhedron_character_is_legal(tmp_path, omnitable):
    [character] = blocks("games/polyhedron-characters.md", "toml")
    (tmp_path / "ilara.toml").write_text(character, "utf-8")
    shown = json.loads(omnitable("character", "show", tmp_path / "ilara.toml", "--json").out)
    assert shown["problems"] == []


def test_the_example_power_replaces_ours():
    [power] = blocks("games/polyhedron.md", "toml")
    rules = rulesets.ruleset("polyhedron")
    theirs = extended(rules, catalogue_of(rules), Pack(**tomllib.loads(power)))
    assert list(theirs.powers["slam"].evolutions) == ["crippling-slam"]


def test_the_example_map_has_a_door_in_its_wall(tmp_path, omnitable):
    [plan] = blocks("maps.md", "toml")
    vega = '[combatants.vega]\ntemplate = "okoro"\nteam = "squad"\nat = "D2"'
    (tmp_path / "ours.toml").write_text(f'rules = "action-points"\n{plan}{vega}', "utf-8")
    shut, opened = (
        omnitable("play", tmp_path / "ours.toml", stdin=f"{first}vega: move E2").status
        for first in ("", "gm: door E2\n")
    )
    assert (shut, opened) == (1, 0)


@pytest.mark.parametrize("game", ["legends", "ute"])
def test_a_games_example_turn_can_be_played(game, tmp_path, omnitable):
    _, *lines = blocks(f"games/{game}.md", "text")[0].splitlines()
    demo = finding.bundled_encounter(game, "demo")
    if (first := lines[0].partition(":")[0]) != "gm":
        demo = demo | {"order": list(dict.fromkeys([first, *demo["combatants"]]))}
    (tmp_path / "demo.json").write_text(json.dumps(demo), "utf-8")
    run = omnitable("play", tmp_path / "demo.json", "--seed", 1, "--json", stdin="\n".join(lines))
    assert (run.status, json.loads(run.out)["refused"]) == (0, [])


ANALYSES = [
    line
    for page in ("../README.md", "odds-and-simulator.md")
    for block in blocks(page, "sh")
    for line in block.splitlines()
    if re.match("omnitable (odds|simulate)", line) and "--scheduler" not in line
]


@pytest.mark.parametrize("line", ANALYSES)
def test_the_example_commands_run(line, tmp_path, monkeypatch, omnitable):
    monkeypatch.chdir(tmp_path)
    Path("ours.toml").write_text(blocks("files.md", "toml")[0], "utf-8")
    _, *arguments = shlex.split(line.partition(" > ")[0])
    briefly = ["--fights", 1, "--workers", 1] if "simulate" in arguments else []
    run = omnitable(*arguments, *briefly)
    assert run.status == 0, run.err


def test_the_python_example_prints_what_it_says(capsys):
    [example] = blocks("http.md", "python")
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print.*  # (.*)", example)


def test_python_simulates_as_the_command_line_does(omnitable):
    run = omnitable("simulate", "ute/demo", "--fights", 3, "--seed", 7, "--workers", 1, "--json")
    assert api.simulate("ute/demo", 3, seed=7) == json.loads(run.out)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("game", rulesets.GAMES)
def test_the_table_of_each_games_words_is_the_vocabularys(game):
    text = (ROOT / "docs/effects.md").read_text("utf-8")
    [row] = re.findall(rf"^\| \[[\w ]+\]\(games/{game}\.md.*", text, re.MULTILINE)
    costs, kinds, selectors, deeds = (
        set(re.findall("`(.+?)`", cell)) for cell in row.split("|")[3:7]
    )
    words = rulesets.ruleset(game).power_model.vocabulary
    assert costs == set(words.costs)
    assert kinds == words.kinds.keys() - {"attack", "shoot", *shared_kinds()}
    assert selectors == words.selectors.keys() - SELECTORS.keys()
    assert deeds == words.deeds.keys() - DEEDS.keys()


def test_the_paths_that_the_architecture_names_exist():
    text = (ROOT / "docs/architecture.md").read_text("utf-8")
    named = set(re.findall(r"`([a-z_/-]+(?:/|\.py|\.toml))`", text))
    within = (path for top in ("src", "tests", "web/src") for path in (ROOT / top).rglob("*"))
    paths = [f"{path.as_posix()}/" for path in (*ROOT.glob("*"), *within)]
    missing = [name for name in named if not any(f"/{name.rstrip('/')}/" in p for p in paths)]
    assert named and missing == []
