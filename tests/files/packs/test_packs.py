import json
import re
import tomllib
from pathlib import Path

import jsonschema_rs
import pytest

from omnitable.engine.content.active_packs import using_packs
from omnitable.engine.errors import Unusable
from omnitable.files.encounters.missions import set_up
from omnitable.files.packs.catalogue import bundled_catalogue, bundled_entries, items_of
from omnitable.files.packs.embedding import self_contained
from omnitable.files.packs.homebrew import lay_over, read_pack
from omnitable.files.schemas.pack import pack_schema
from omnitable.rulesets import GAMES, ruleset

TERMINUS = Path(__file__).with_name("format-1.toml")
PISTOL = {"kind": "pistol", "damage": "1d4"}
DUEL = """
rules = "polyhedron"
order = ["boss", "yahg"]
[combatants.boss]
template = "Scrap Boss"
team = "them"
[combatants.yahg]
team = "squad"
character = { species = "yahg", class = "soldier", theme = "salvager", armor = "hull-plate" }
"""


def terminus():
    return read_pack(tomllib.loads(TERMINUS.read_text("utf-8")))


def blended(game, *contents):
    packs = [read_pack({"rules": game, "name": f"P{n}", **each}) for n, each in enumerate(contents)]
    return lay_over(ruleset(game), packs)


def test_a_pack_of_format_1_loads_and_is_written_back_the_same():
    pack = terminus()
    result = lay_over(pack.rules, [pack])
    assert result.faults == pack.problems == ()
    boss = result.catalogue.enemies["scrap-boss"]
    assert (boss.name, boss.hp.most, boss.ac) == ("Scrap Boss", 40, 13)
    assert (boss.origin, boss.pack, str(boss.weapons[0].damage)) == ("homebrew", "Terminus", "2d6")
    assert tomllib.loads(pack.as_toml()) == tomllib.loads(TERMINUS.read_text("utf-8"))


def test_a_form_prints_initials_in_capitals_and_keeps_like_figures_together():
    kind = pack_schema(ruleset("legends"))["$defs"]["Weapon"]["properties"]["kind"]
    assert kind["labels"] == {"smg": "SMG"}
    sheet = pack_schema(ruleset("polyhedron"))["$defs"]["Sheet"]["properties"]
    assert not any(sheet[defence].get("seldom") for defence in ("ac", "kc", "lc"))


@pytest.mark.parametrize("game", GAMES)
def test_the_bundled_content_is_a_pack_that_meets_the_schema(game):
    rules, document = ruleset(game), {"rules": game, "name": "All of it"}
    for entry in bundled_entries(rules):
        document.setdefault(entry.kind, {})[entry.key] = entry.table
    schema = jsonschema_rs.validator_for(pack_schema(rules))
    schema.validate(document)
    assert not schema.is_valid(document | {"enemies": {"typo": {"wepons": []}}})
    result = lay_over(rules, [read_pack(document)])
    assert result.faults == ()
    for kind in {entry.kind for entry in bundled_entries(rules)}:
        items = items_of(rules, result.catalogue, kind)
        assert items.keys() == items_of(rules, bundled_catalogue(rules), kind).keys()
        assert {item.origin for item in items.values()} == {"homebrew"}


def test_a_replacement_reaches_the_bundled_sheets_that_hold_it():
    catalogue = blended("ute", {"weapons": {"M-4 Shuriken": PISTOL}}).catalogue
    assert str(catalogue.enemies["raider-scout"].weapons[0].damage) == "1d4"
    assert bundled_catalogue(ruleset("ute")).weapons["m-4-shuriken"].kind == "smg"
    suit = {"armors": {"combat-hardsuit": {"threshold": 11}}}
    assert blended("supplement", suit).catalogue.squad["reyes"].damage_threshold == 11
    suit = {"armors": {"composite-armor": {"group": "heavy", "ac": 25}}}
    assert blended("polyhedron", suit).catalogue.squad["dana"].ac == 25


def test_a_later_pack_wins_unless_its_entry_is_broken():
    first, later = ({"weapons": {"zap": PISTOL | {"damage": dice}}} for dice in ("1d4", "1d6"))
    assert blended("ute", first, later).catalogue.weapons["zap"].pack == "P1"
    assert blended("ute", first, {"weapons": {"zap": {}}}).catalogue.weapons["zap"].pack == "P0"


def test_an_empty_name_gives_way_to_the_id():
    nameless = {"weapons": {"zap": PISTOL | {"name": " "}}, "enemies": {"imp": {"name": ""}}}
    catalogue = blended("ute", nameless).catalogue
    assert (catalogue.weapons["zap"].name, catalogue.enemies["imp"].name) == ("Zap", "Imp")


def test_a_sheet_can_be_based_on_the_one_that_it_replaces():
    tougher = {"enemies": {"raider-scout": {"template": "raider-scout", "health": 30}}}
    scout = blended("ute", tougher).catalogue.enemies["raider-scout"]
    assert (scout.health.most, scout.shields.most) == (30, 10)


def test_a_broken_entry_takes_with_it_only_those_that_name_it():
    result = blended(
        "polyhedron",
        {
            "powers": {"dud": {"source": "tech"}},
            "themes": {"duffer": {"proficiency": "medicine", "power": "dud"}},
            "enemies": {"a": {"powers": ["dud"]}, "b": {"hp": 3}, "loop": {"template": "loop"}},
        },
    )
    places = [fault.entry.place for fault in result.faults]
    assert places == ["powers.dud", "themes.duffer", "enemies.a", "enemies.loop"]
    assert 'There is no power "dud"' in result.faults[1].text
    assert {"b", "husk"} <= result.catalogue.enemies.keys()


def test_what_is_not_understood_is_named_and_kept():
    pack = read_pack({"Rules": "UTE", "NAME": " Mine ", "wepons": {"a": {}}, "Enemies": {"b": 3}})
    assert pack.name == "Mine"
    assert pack.problems == (
        'wepons: This is not a key here. Did you mean "weapons"?',
        "enemies.b: Give it a table of its own, under [enemies.my-own].",
    )
    assert pack.as_document()["wepons"] == {"a": {}}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "of format 2. Upgrade"),
        ({"rules": "chess"}, 'no game "chess"'),
        ({"enemies": {f"e{n}": {} for n in range(2001)}}, "2,000 entries at most"),
    ],
)
def test_a_pack_is_refused_whole_only_for_its_header_or_its_size(change, message):
    with pytest.raises(Unusable, match=message):
        read_pack({"rules": "ute", "name": "Mine"} | change)


def test_an_encounter_takes_along_what_it_uses_and_no_more():
    pack, duel = terminus(), tomllib.loads(DUEL)
    result = lay_over(pack.rules, [pack, read_pack(pack.as_document() | {"enemies": {"idle": {}}})])
    with using_packs(lambda game: result.catalogue):
        at_home = set_up(duel).fight
    with pytest.raises(Unusable, match='no template "Scrap Boss"'):
        set_up(duel)
    alone = self_contained(duel, pack.rules, result)
    assert alone["enemies"].keys() == {"scrapper", "scrap-boss"}
    for id, creature in set_up(alone).fight.creatures.items():
        assert creature.sheet == at_home.creatures[id].sheet
    assert at_home.creatures["yahg"].sheet.ac == 19


def test_check_names_every_problem(omnitable, tmp_path):
    assert omnitable("content", "check", TERMINUS) == (
        0,
        f"{TERMINUS}: Terminus, for Polyhedron: 8 entries can be used, 0 problems.\n",
        "",
    )
    bad = tmp_path / "bad.toml"
    bad.write_text('rules = "ute"\nname = "B"\n[enemies.a]\nhelth = 1\n[enemies.b]\nspeed = "x"')
    run = omnitable("content", "check", bad, tmp_path / "gone.toml", "--json")
    assert run.status == 2
    first, second = json.loads(run.out)
    assert first["problems"] == [
        f'{bad}: enemies.a: "helth" is not a key here. Did you mean "health"?',
        f'{bad}: enemies.b.speed: "x" is not a whole number.',
    ]
    assert "gone.toml: No such file" in second["problems"][0]


def test_the_command_line_plays_with_packs_and_past_a_missing_one(omnitable, tmp_path):
    (duel := tmp_path / "duel.toml").write_text(DUEL)
    packs = ("--pack", tmp_path / "gone.toml", "--pack", TERMINUS, "--json")
    played = omnitable("play", duel, *packs, stdin="gm: add scrapper")
    assert played.status == 0 and re.match("Left out: .*gone.toml", played.err)
    hit_points = [each["values"]["hp"] for each in json.loads(played.out)["combatants"].values()]
    assert (hit_points[0], hit_points[-1]) == (40, 21)
    # +2 against AC 19 needs a 17.
    odds = omnitable("odds", "--encounter", duel, "boss: attack yahg range=2", *packs)
    assert json.loads(odds.out)["targets"]["yahg"]["hit"] == "1/5"
    simulated = omnitable("simulate", duel, "--fights", 4, "--workers", 2, *packs)
    assert json.loads(simulated.out)["fights"] == 4
    listed = json.loads(omnitable("content", "list", "species", "--rules=polyhedron", *packs).out)
    assert listed[-1] == {"id": "yahg", "name": "Yahg", "origin": "homebrew", "automation": "full"}
    assert omnitable("play", duel).status == 2


def test_the_example_in_the_manual_checks_and_meets_the_schema(omnitable, tmp_path):
    page = (Path(__file__).parents[3] / "docs/homebrew.md").read_text("utf-8")
    (example := tmp_path / "omega.toml").write_text(re.findall(r"(?s)```toml\n(.*?)```", page)[0])
    assert omnitable("content", "check", example).status == 0
    schema = json.loads(omnitable("content", "schema", "--rules", "action-points").out)
    jsonschema_rs.validate(schema, tomllib.loads(example.read_text()))
