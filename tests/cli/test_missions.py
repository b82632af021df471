"""A mission on the command line, at the prompt, and from Python."""

import json

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from support.job import Job, job_in
from support.uvtt import two_rooms

from omnitable import api
from omnitable.cli.prompt import play_at_prompt


@pytest.fixture
def written(tmp_path):
    def write(game="action-points", **changes):
        path = tmp_path / "job.json"
        path.write_text(json.dumps(job_in(game, **changes)))
        return path

    return write


def test_a_scene_that_is_explored_is_drawn_with_no_round(omnitable, written):
    out = omnitable("play", written(), stdin="gm: go lab").out
    assert out.endswith("Exploring Lab.\n")
    assert "Round" not in out
    assert "▶" not in out


def test_the_prompt_lists_scenes_and_knows_the_gms_lines(capsys):
    job = Job("action-points", scenes={"lab": {"briefing": "It smells of ozone."}})
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("help bring\rbench d\rgo lab\rscenes\rquit\r")
        play_at_prompt(job.campaign)
    lines = [" ".join(each.split()) for each in capsys.readouterr().out.splitlines()]
    assert any(each.startswith("gm: bring WHO [SQUARE]") for each in lines)
    assert "It smells of ozone." in lines
    listed = ["ship The Normandy", "▶ lab Lab a", "vault Vault not entered", "Sitting out: d."]
    assert lines[-4:] == listed


def test_the_terminal_shows_what_was_stated(omnitable, written):
    path = written(scenes={"vault": {"map": None, "order": ["a"]}})
    run = omnitable("play", path, stdin="gm: go vault\ngm: distance a warden 9")
    assert "from a: 9 m" in run.out


@pytest.mark.parametrize(("more", "enemy"), [([], "Guard"), (["--scene", "vault"], "Warden")])
def test_the_simulator_takes_a_scene(omnitable, written, more, enemy):
    run = omnitable("simulate", written(), "--fights", 1, "--workers", 1, "--json", *more)
    assert [each["name"] for each in json.loads(run.out)["creatures"]] == ["Ada Reyes", "D", enemy]


def test_the_odds_take_a_scene(omnitable, written):
    assert "Guard" in omnitable("odds", "--encounter", written(), "a: attack guard").out
    run = omnitable("odds", "--encounter", written(), "--scene", "vault", "a: attack warden")
    assert "Warden" in run.out


@pytest.mark.parametrize(
    ("changes", "scene", "message"),
    [
        ({}, "ship", "job.json: The Normandy has no enemy, so there is no fight to simulate."),
        ({}, "valt", 'job.json: There is no scene "valt". Did you mean "vault"?'),
        ({"squad": None}, "lab", "Lab has nobody of the party in it"),
    ],
)
def test_a_scene_with_no_fight_in_it_is_refused(omnitable, written, changes, scene, message):
    run = omnitable("simulate", written(**changes), "--scene", scene)
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_files_that_scenes_name_are_read_in(omnitable, written, tmp_path):
    (tmp_path / "rooms.dd2vtt").write_bytes(two_rooms())
    (tmp_path / "chief.toml").write_text('rules = "ute"\nname = "The chief"\nhealth = 33')
    chief = {"chief": {"character": "chief.toml", "team": "mercs", "at": "H4"}}
    lab = {"map": {"grid": None, "file": "rooms.dd2vtt"}, "combatants": chief}
    fight = api.Fight(written("ute", scenes={"lab": lab}))
    fight.play("gm: go lab")
    found = fight.state()["combatants"]["chief"]
    assert (found["name"], found["at"], found["values"]["health"]) == ("The chief", "H4", 33)
    (tmp_path / "chief.toml").unlink()
    run = omnitable("play", tmp_path / "job.json")
    assert run.status == 2
    assert "job.json: scenes.lab: combatants.chief.character" in run.err


def test_content_check_reads_a_mission_with_the_packs_beside_it(omnitable, written, tmp_path):
    pack = tmp_path / "pack.toml"
    pack.write_text(
        'rules = "ute"\nname = "P"\nweapons.zap = { kind = "pistol", damage = "1d4", range = 9 }'
    )
    path = written("ute", scenes={"vault": {"combatants": {"warden": {"weapons": ["zap"]}}}})
    alone, together = omnitable("content", "check", path), omnitable("content", "check", path, pack)
    assert alone.status == 2
    assert "scenes.vault: combatants.warden" in alone.err
    assert together.status == 0
    assert "A job, for UTE: 3 scenes can be used, 0 problems." in together.out


def test_python_simulates_a_scene():
    report = api.simulate(job_in("ute"), fights=1, scene="vault")
    assert report["creatures"][-1]["name"] == "Warden"
    with pytest.raises(api.Unusable, match="no enemy"):
        api.simulate(job_in("ute"), scene="ship")


def test_a_plain_encounter_with_no_enemy_is_won_every_time():
    alone = {"rules": "supplement", "combatants": {"a": {"team": "squad", "hp": 9}}}
    assert api.simulate(alone, fights=3)["wins"] == {"squad": 3}
