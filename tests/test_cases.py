"""The worked cases in `cases/`, each run through the command line.

A file holds a base `[encounter]` or `[character]`, and its `[[case]]` entries. A case changes the
base with `with`, then gives a `script` and the lines of it that are `refused`, or else `args`.
Under `expect`, a combatant's id leads to its values, its square, and the statuses that it `has`
and `lacks`. A file that says `every_game = true` runs each case in all five, as
`cases/games/every.toml` words it.
"""

import json
import tomllib
from pathlib import Path

import pytest
from support.games import GAMES, encounter_in, in_words_of
from support.stage import merged


def all_cases():
    for file in sorted(Path(__file__).parent.glob("cases/*.toml")):
        suite = tomllib.loads(file.read_text("utf-8"))
        for case in suite["case"]:
            if "character" in suite:
                case = {"args": ["character", "show", "{file}"], **case}
            base = suite.get("encounter") or suite.get("character", {})
            if not suite.get("every_game"):
                yield pytest.param(base, case, id=f"{file.stem}: {case['name']}")
                continue
            for rules in GAMES:
                id = f"{file.stem}, {rules}: {case['name']}"
                yield pytest.param(encounter_in(rules, base), in_words_of(rules, case), id=id)


@pytest.mark.parametrize(("base", "case"), list(all_cases()))
def test_case(base, case, omnitable, tmp_path):
    file, refused = tmp_path / "case.json", case.get("refused", [])
    file.write_text(json.dumps(merged(base, case.get("with", {}))))
    arguments = case.get("args", ["play", "{file}", "--seed", "1", "--keep-going"])
    arguments = [each.replace("{file}", str(file)) for each in arguments]
    run = omnitable(*arguments, "--json", stdin=case.get("script", ""))

    assert run.status == case.get("status", 1 if refused else 0), run.err
    if run.status == 2:
        assert case.get("names", "").lower() in run.err.lower()
        return
    result = json.loads(run.out)
    assert [each["line"] for each in result.get("refused", [])] == refused, run.err
    for key, expected in case.get("expect", {}).items():
        if key in result.get("combatants", {}):
            check_combatant(result["combatants"][key], **expected)
        else:
            assert part_of(result[key], expected) == expected


def part_of(actual, expected):
    if not isinstance(expected, dict):
        return actual
    return {key: part_of(actual.get(key), value) for key, value in expected.items()}


def check_combatant(combatant, has=(), lacks=(), **expected):
    actual = combatant["values"] | {"at": combatant["at"]}
    assert {key: actual.get(key) for key in expected} == expected
    assert set(combatant["statuses"]) & {*has, *lacks} == set(has)
