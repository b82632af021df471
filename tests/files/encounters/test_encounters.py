import pytest
from support.firefight import FIREFIGHT, firefight
from support.stage import merged

from omnitable.engine.errors import Unusable
from omnitable.engine.text.names import as_title
from omnitable.files.encounters.finding import bundled_encounter, open_encounter
from omnitable.files.encounters.missions import set_up
from omnitable.files.snapshots import Snapshots
from omnitable.rulesets import GAMES

CLEAN = '''rules = "action-points"
[map]
grid = """
...
.2.
"""
[combatants.zoe]
name = "Zoë"
team = "squad"
at = "C1"
vitals = "55/80"
perception = 14
weapons = ["m-8-avenger"]
'''


def summary(path):
    fight = open_encounter(str(path)).fight
    zoe = fight.creatures["zoe"]
    return fight.board.rows, zoe.name, zoe.team, str(zoe.at), zoe.values["vitals"], zoe.holding


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n.", "\n    ."),
        CLEAN.replace("55/80", " 55 / 80 ").replace("14", '"14"'),
        CLEAN.replace("m-8-avenger", "M-8 Avenger").replace("action-points", "Action Points"),
        CLEAN.replace("team", "Team").replace("squad", "Squad ").replace("C1", "c1"),
        CLEAN.replace("combatants.zoe", "Combatants.Zoe").replace("vitals", "VITALS"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text, tmp_path):
    path = tmp_path / "fight.toml"
    path.write_bytes(text.encode())
    assert summary(path) == (("...", ".2."), "Zoë", "squad", "C1", 55, "m-8-avenger")


def as_printed(value, key=""):
    """Keys in capitals, ids as their printed names, numbers in quotes, and stray spaces."""
    if key in ("name", "briefing", "about", "grid"):
        return value
    if isinstance(value, dict):
        spell = str if key == "combatants" else str.upper
        return {spell(name): as_printed(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [as_printed(each) for each in value]
    return f" {as_title(value)} " if isinstance(value, str) else str(value)


@pytest.mark.parametrize("game", GAMES)
def test_every_games_demo_reads_the_same_as_people_would_type_it(game):
    demo = bundled_encounter(game, "demo")
    clean, typed = (set_up(each).fight for each in (demo, as_printed(demo)))
    assert Snapshots(typed.rules, None).dump(typed) == Snapshots(clean.rules, None).dump(clean)


def test_lists_blocks_and_points_as_people_type_them():
    map = {"grid": ["." * 12] * 3, "walls": [[[1, 0], ["1.5", 2]]]}
    typed = {"order": "C, a", "goal": {"evac": "a1 - B1, L3"}, "map": map}
    fight, order, *_ = set_up(FIREFIGHT | typed)
    assert order == ("c", "a")
    assert sorted(fight.scene.goal.evac) == [(0, 0), (1, 0), (11, 2)]
    assert fight.board.barriers.walls == ((100, 0, 150, 200),)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.toml", CLEAN.encode("cp1252"), "Line 8 is not UTF-8"),
        ("a.toml", b"rules = \n", "line 1"),
        ("a.json", b'{"rules": 1, "rules": 2}', "given twice"),
        ("a.json", b"[]", "one table"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.toml", b"#" * 2_000_001, "2,000,000 bytes"),
    ],
    ids=range(6),
)
def test_an_unreadable_file_is_named_with_the_cause(name, data, message, tmp_path):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(Unusable, match=f"{name}.*{message}"):
        open_encounter(str(tmp_path / name))


def b(**keys):
    return {"combatants": {"b": keys}}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rules": "action-pints"}, 'rules: .* Did you mean "action-points"'),
        ({"ordre": []}, '"ordre" is not a key here. Did you mean "order"'),
        ({"order": ["a", "x"]}, 'order: There is no combatant "x"'),
        ({"options": {"dashes": "two"}}, "options.dashes: .* Choose from any or one"),
        ({"map": {"grid": "." * 501}}, "map.grid: .*500"),
        ({"goal": {"evac": "A1:Z9"}}, "goal.evac: Z9 is off the map"),
        ({"weapons": {"rifle": {"damage": "2x6"}}}, "weapons.rifle.damage: "),
        ({"weapons": {"rifle": {"magazine": None}}}, "weapons.rifle: A gun needs magazine"),
        (b(teem="x"), 'combatants.b: "teem" .* Did you mean "team"'),
        (b(team=None), "combatants.b.team: This key is needed"),
        (b(at="M2"), "combatants.b.at: M2 is off the map"),
        (b(at="A2"), "combatants.b.at: A2 is taken by A"),
        (b(at=None), "combatants.b.at: .* needs a square"),
        (b(vitals="80/55"), "combatants.b.vitals: .* above its own maximum"),
        (b(weapons=["pistl"]), 'combatants.b.weapons: .* Did you mean "pistol"'),
        (b(template="varen"), 'combatants.b: .* Did you mean "varren"'),
        ({"combatants": {f"x{n}": {} for n in range(198)}}, "from 1 to 200 creatures"),
        ({"combatants": {"GM": {}}}, "combatants.GM: .* another name"),
    ],
)
def test_a_bad_encounter_names_the_place_the_cause_and_the_likely_meaning(changes, message):
    with pytest.raises(Unusable, match=message):
        set_up(merged(FIREFIGHT, changes))


def test_a_template_is_overridden_key_by_key_and_namesakes_are_numbered():
    stage = firefight(
        b={"template": "varren", "weapons": None}, c={"template": "Varren", "vitals": None}
    )
    assert [stage.view.combatants[id].name for id in "bc"] == ["Varren 1", "Varren 2"]
    assert (stage["b"]["vitals"], stage["c"]["vitals"]) == (60, 28)
    assert (stage.fight.creatures["b"].holding, stage.fight.creatures["c"].holding) == (
        "claws",
        "pistol",
    )


def test_two_of_one_gun_have_their_own_magazines():
    stage = firefight(a={"weapons": ["pistol", "pistol"]}).play("a: attack b", "a: dual b ap=2")
    assert (stage["a"]["pistol.ammo"], stage["a"]["pistol-2.ammo"]) == (6, 7)
