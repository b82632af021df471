import json

import pytest
import tomli_w
from support.characters import ILARA, VEGA


def written(path, document):
    path.parent.mkdir(exist_ok=True)
    path.write_text(tomli_w.dumps(document), "utf-8")
    return path


def encounter(character, **keys):
    return {
        "rules": "action-points",
        "combatants": {"vega": {"team": "squad", "character": character, **keys}},
    }


def test_a_sheet_is_printed_with_its_attack_bonuses(omnitable, tmp_path):
    run = omnitable("character", "show", written(tmp_path / "v.toml", VEGA | {"notes": "[b]Eggs"}))
    assert run.status == 0
    for words in ("James Vega", "Vitals 80", "M-8 Avenger +2 (house)", "[b]Eggs"):
        assert words in run.out


def test_a_name_cannot_drive_the_terminal(omnitable, tmp_path):
    file = written(tmp_path / "v.toml", VEGA | {"name": "\x1b[2JVega", "notes": "\x1b[2J"})
    assert "\x1b" not in omnitable("character", "show", file).out


def test_an_illegal_character_is_status_1_and_still_prints_its_json(omnitable, tmp_path):
    file = written(tmp_path / "i.toml", ILARA | {"powers": {"overload": 1}})
    run = omnitable("character", "show", file, "--json")
    assert run.status == 1
    assert "Overload" in json.loads(run.out)["problems"][0]
    assert "Overload" in run.err


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"rules": ""}, "rules: This key is needed"),
        ({"rules": "polyhedorn"}, 'Did you mean "polyhedron"?'),
        ({"fitnes": 3}, 'Did you mean "fitness"?'),
        ({"fitness": "high"}, 'v.toml: fitness: "high" is not a whole number.'),
        ({"weapons": ["m-8-avengr"]}, 'v.toml: weapons: There is no weapon "m-8-avengr"'),
        ({"notes": 3}, 'notes: "3" is not text.'),
        ({"character": "other.toml"}, '"character" is not a key here'),
    ],
)
def test_a_file_that_cannot_be_used_is_status_2(omnitable, tmp_path, change, named):
    run = omnitable("character", "show", written(tmp_path / "v.toml", VEGA | change), "--json")
    assert (run.status, run.out) == (2, "")
    assert named in run.err


@pytest.mark.parametrize("inline", [True, False])
def test_a_combatant_is_its_character_with_the_encounters_keys_on_top(omnitable, tmp_path, inline):
    written(tmp_path / "party" / "vega.toml", VEGA)
    character = {k: v for k, v in VEGA.items() if k != "rules"} if inline else "party/vega.toml"
    file = written(tmp_path / "bay.toml", encounter(character, Vitals="55/80"))
    vega = json.loads(omnitable("play", file, "--json").out)["combatants"]["vega"]
    assert vega["name"] == "James Vega"
    assert [vega["values"][key] for key in ("vitals", "shields")] == [55, 20]


def test_a_missing_file_or_another_games_character_is_named(omnitable, tmp_path):
    run = omnitable("play", written(tmp_path / "bay.toml", encounter("gone.toml")))
    assert run.status == 2
    assert "combatants.vega.character" in run.err and "gone.toml" in run.err
    run = omnitable("play", written(tmp_path / "bay.toml", encounter(ILARA)))
    assert run.status == 2
    assert "a character for Polyhedron" in run.err


def test_nothing_sent_to_the_server_makes_it_read_a_file(gm, tmp_path):
    document = encounter(str(written(tmp_path / "vega.toml", VEGA)))
    file = {"name": "bay.json", "text": json.dumps(document)}
    for answer in (
        gm.post("/api/campaigns", json=document),
        gm.post("/api/encounter-files", json=file),
    ):
        assert answer.status_code == 422
        assert "only the command line opens" in answer.json()["reason"]
