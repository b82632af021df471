"""A key that does nothing is refused by `content check`, and only warned of in play."""

import tomllib
from random import Random

import pytest

from omnitable import api
from omnitable.files.encounters.missions import set_up
from omnitable.files.packs.catalogue import Entry, bundled_entries
from omnitable.files.packs.idle_keys import idle_keys_in
from omnitable.rulesets import GAMES, ruleset
from omnitable.table.play.campaign import Campaign
from omnitable.table.storage.store import Store

GUST = '[powers.gust]\nkind = "self"\nshields = 5\npush = 3\n'
FIGHTERS = """
[combatants]
a = { team = "squad", vitals = 9, powers = ["gust"] }
b = { team = "them", vitals = 9 }
"""


@pytest.mark.parametrize("game", GAMES)
def test_no_bundled_entry_has_one(game):
    rules = ruleset(game)
    assert [each.text for each in idle_keys_in(rules, bundled_entries(rules))] == []


@pytest.mark.parametrize(
    ("game", "kind", "table", "key"),
    [
        (
            "supplement",
            "weapons",
            {"damage": 4, "heat": 3, "properties": "reload", "shots": 6},
            "shots",
        ),
        ("ute", "statuses", {"difficulty": 15}, "difficulty"),
        (
            "legends",
            "statuses",
            {"amount": 2, "each_turn": [{"damage": "amount", "ability": True}]},
            "each_turn.0.ability",
        ),
        (
            "polyhedron",
            "weapons",
            {"group": "melee", "hit": [{"status": "prone", "until": "its-turn-ends"}]},
            "hit.0.until",
        ),
    ],
)
def test_weapons_and_statuses_have_them_too(game, kind, table, key):
    [found] = idle_keys_in(ruleset(game), [Entry(kind, "ours", table)])
    assert found.text.startswith(f"{kind}.ours.{key}: ")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("step", "keys"),
    [
        ({"status": "prone", "until": "its-turn-ends"}, ["until"]),
        ({"status": "prone", "until": "its-turn-ends", "rounds": 0}, []),
        ({"you": [{"heal": 1}, {"status": "prone", "until": "its-turn-ends"}]}, ["you.1.until"]),
        ({"attack": True, "piercing": True, "hit": [{"push": 1}]}, ["piercing"]),
        ({"attack": True, "piercing": True, "dice": "1d6"}, []),
        ({"damage": "amount", "ability": True}, ["ability", "damage"]),
        ({"barrier": 3, "ability": True}, []),
        ({"when": "drops", "rounds": 2, "times": 3, "do": [{"heal": 1}]}, ["times"]),
    ],
)
def test_the_steps_of_a_power_have_them(game, step, keys):
    power = {"id": "x", "name": "X", "effect": {"steps": [step]}}
    found = ruleset(game).power_model.model_validate(power).idle_keys()
    assert list(found) == [f"effect.steps.0.{key}" for key in keys]


def test_a_key_that_counts_at_one_rank_is_not_idle():
    step = {"status": "prone", "until": "its-turn-ends", "rounds": "$long"}
    table = {"effect": {"steps": [step]}, "ranks": {"long": [[], [], 2]}}
    assert idle_keys_in(ruleset("polyhedron"), [Entry("powers", "ours", table)]) == []


def test_the_check_refuses_a_pack_that_still_plays(omnitable, tmp_path):
    pack, fight = tmp_path / "pack.toml", tmp_path / "fight.toml"
    knife = '[weapons.knife]\nkind = "melee"\ndamage = 3\nmagazine = 4'
    pack.write_text(f'rules = "action-points"\nname = "Ours"\n{GUST}{knife}', "utf-8")
    fight.write_text(f'rules = "action-points"\n{FIGHTERS}', "utf-8")
    checked = omnitable("content", "check", pack)
    assert checked.status == 2
    assert "powers.gust.push" in checked.err and "weapons.knife.magazine" in checked.err
    played = omnitable("play", fight, "--pack", pack, "--json")
    assert played.status == 0
    assert f"Warning: {pack}: powers.gust.push: This key does nothing" in played.err


def test_an_encounter_with_one_plays_with_a_warning(omnitable, tmp_path):
    fight = tmp_path / "fight.toml"
    fight.write_text(f'rules = "action-points"\n{GUST}{FIGHTERS}', "utf-8")
    played = omnitable("play", fight, "--json")
    assert (played.status, played.err.count("powers.gust.push")) == (0, 1)


def test_a_program_is_warned_through_logging(caplog):
    api.Fight(tomllib.loads(f'rules = "action-points"\n{GUST}{FIGHTERS}'))
    [warning] = caplog.messages
    assert "powers.gust.push" in warning


def test_at_the_table_the_gm_alone_is_warned():
    setup = set_up(tomllib.loads(f'rules = "action-points"\n{GUST}{FIGHTERS}'))
    campaign = Campaign.start(Store(), setup, Random(0))
    gms, players = (" ".join(e.text for e in campaign.log(secrets)) for secrets in (True, False))
    assert "powers.gust.push" in gms
    assert "gust" not in players


def test_a_character_with_one_is_shown_with_a_warning(omnitable, tmp_path):
    hero = tmp_path / "hero.toml"
    glow = "[homebrew.statuses.glow]\ndifficulty = 15"
    hero.write_text(f'rules = "polyhedron"\nname = "Ash"\n{glow}', "utf-8")
    shown = omnitable("character", "show", hero)
    assert shown.status == 0
    assert f"Warning: {hero}: homebrew.statuses.glow.difficulty: " in shown.err
