"""The ways of naming a key that the conformance suite can read in a game's source."""

import importlib
import sys

import pytest

from omnitable.conformance.literals import literal_keys

SOURCE = """
KEY, KEYS = "porne", ("porne",)

def has(who, name):
    return name in who.effects

def rule(fight, me, gun):
    {}
"""


@pytest.fixture
def keys_in(tmp_path, monkeypatch):
    def read(statement):
        (tmp_path / "staged_game.py").write_text(SOURCE.format(statement), "utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        importlib.import_module("staged_game")
        return {(each.table, each.key) for each in literal_keys("staged_game")}

    yield read
    del sys.modules["staged_game"]


@pytest.mark.parametrize(
    ("statement", "table"),
    [
        ('"porne" in me.effects', "effects"),
        ("KEY not in me.effects", "effects"),
        ('me.effects.pop("porne", None)', "effects"),
        ("me.effects.keys().isdisjoint(KEYS)", "effects"),
        ("any(each in me.effects for each in KEYS)", "effects"),
        ('held = me.effects; del held["porne"]', "effects"),
        ('has(me, "porne")', "effects"),
        ('me.values |= {"porne": 0}', "values"),
        ('me.maxima["porne"] += 1', "values"),
        ('me.fill("porne", 3)', "values"),
        ('fight.scene.statuses["porne"]', "statuses"),
    ],
)
def test_a_key_is_found(keys_in, statement, table):
    assert keys_in(statement) == {(table, "porne")}


def test_a_formatted_key_is_a_pattern(keys_in):
    assert keys_in('me.values[f"{gun.id}.amo"]') == {("values", "*.amo")}
