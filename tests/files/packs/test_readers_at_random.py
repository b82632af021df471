"""Whatever a file holds, the answer is entries that work or a message, and never a traceback."""

import copy
import os
import tomllib
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omnitable.engine.commands.command import carry_out
from omnitable.engine.commands.random_play import random_command
from omnitable.engine.content.active_packs import using_packs
from omnitable.engine.errors import Unusable
from omnitable.engine.play import SeededPlay
from omnitable.files.encounters.beginning import begin
from omnitable.files.encounters.missions import set_up
from omnitable.files.packs.catalogue import (
    KINDS,
    SHEETS,
    Entry,
    bundled_entries,
    items_of,
    models_of,
)
from omnitable.files.packs.homebrew import lay_over, read_pack
from omnitable.files.spreadsheets.keys import IMPORTED
from omnitable.files.spreadsheets.reading import read_spreadsheet
from omnitable.files.spreadsheets.template import template
from omnitable.rulesets import GAMES, ruleset
from omnitable.table.prep.homebrew import Homebrew
from omnitable.table.prep.pack_editor import PackEditor
from omnitable.table.storage.store import Store
from omnitable.table.views.compendium import article

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=40)
CHANGED_ENTRIES = int(os.environ.get("OMNITABLE_CHANGED_ENTRIES", "25"))  # in each game
ODD = (0, 1, -1, 99, 1000, 10**6, 0.5, True, "", "x", "0", "-5", "1d1", "0D", "$x", [], {}, [[]])

words = st.sampled_from(["name", "template", "character", "weapons", "hp", "husk", "damage", "é"])
values = st.recursive(
    st.none() | st.floats() | st.dates() | st.text(max_size=5) | words | st.sampled_from(ODD),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=8,
)
sections = st.dictionaries(
    st.sampled_from([*KINDS, "Weapons", "armors", "species", "lists", "about"]),
    st.dictionaries(words | st.text(max_size=3), values, max_size=3) | values,
    max_size=3,
)


@seeded
@given(st.sampled_from(GAMES), sections)
def test_any_tables_are_read_and_can_be_exported_without_loss(game, sections):
    try:
        pack = read_pack({"rules": game, "name": "P", **sections})
    except Unusable:
        return
    result = lay_over(pack.rules, [pack])
    assert len(result.entries) + sum(bool(f.entry) for f in result.faults) == len(pack.entries)
    assert read_pack(tomllib.loads(pack.as_toml())).as_document() == pack.as_document()


@seeded
@given(st.sampled_from(GAMES), st.sampled_from(IMPORTED), st.data())
def test_each_row_of_a_spoilt_spreadsheet_is_imported_or_has_a_problem(game, kind, data):
    text = template(ruleset(game), kind)
    scraps = st.sampled_from([*',;"\n\r\t\0/', "1,5", "1.000", "1e999", "٣", "9" * 30, "x"])
    for _ in range(data.draw(st.integers(1, 4))):
        at = len(text) - data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(scraps) + text[at + data.draw(st.integers(0, 3)) :]
    homebrew = Homebrew(Store())
    id = homebrew.add(read_pack({"rules": game, "name": "P"})).id
    with suppress(Unusable):
        read = read_spreadsheet(ruleset(game), kind, text.encode())
        rows = PackEditor(homebrew, id).import_rows(kind, read, save=True).rows
        assert len(homebrew.lay_over(ruleset(game)).entries) == sum(not row.problem for row in rows)


def changed(table, keys, rng):
    """With one value, at any depth, made odd or taken out."""
    table = part = copy.deepcopy(table)
    key = rng.choice([*table, *table, *keys])
    while isinstance(inner := part[key] if key in _places(part) else None, dict | list) and inner:
        if rng.random() < 0.25:
            break
        part, key = inner, rng.choice(_places(inner))
    if key in _places(part) and rng.random() < 0.2:
        del part[key]
    else:
        part[key] = copy.deepcopy(rng.choice(ODD))
    return table


def _places(part):
    return list(part) if isinstance(part, dict) else range(len(part))


def bearer(rules, entry, rng):
    """A combatant who has the entry."""
    if entry.kind in SHEETS:
        return {"template": entry.id}
    if entry.kind == "skills":
        return {"skills": [entry.id] if rules.id == "supplement" else {entry.id: 2}}
    if entry.kind in KINDS:
        return {entry.kind: [entry.id], rules.bars[-1].key: 30}
    if not rules.creator:
        return {"armor": entry.id, "hp": 30}
    choice = {
        **{"species": {"species": entry.id}, "classes": {"class": entry.id}},
        **{"themes": {"theme": entry.id}, "armors": {"armor": entry.id}},
        **{"exploits": {"exploits": [entry.id]}, "armor-mods": {"mods": {"armor": [entry.id]}}},
        "weapon-mods": {"weapons": ["m-3-predator"], "mods": {"m-3-predator": [entry.id]}},
    }.get(entry.kind, {})
    creator = rules.creator
    choices = creator.finish(creator.blank() | {"level": rng.randint(1, 20)} | choice, rng) | choice
    for step in creator.steps:
        creator.fields(choices, step)
    creator.review(choices)
    return {"character": choices}


def samples(rules, kind):
    if kind == "skills":  # no pack that is bundled has one
        abilities = models_of(rules)[kind].abilities
        return [Entry(kind, "xenobiology", {"ability": each}) for each in abilities]
    return [each for each in bundled_entries(rules) if each.kind == kind]


def try_a_changed_entry(rules, rng):
    """Whether it was accepted. If so, it has shown its card and fought."""
    kind = rng.choice(list(models_of(rules)))
    entry = rng.choice(samples(rules, kind))
    table = changed(entry.table, models_of(rules)[kind].model_fields, rng)
    print(kind, entry.id, table)  # pytest shows it if the test fails
    result = lay_over(rules, [read_pack({"rules": rules.id, "name": "P", kind: {entry.id: table}})])
    if not result.entries:
        assert result.faults[0].text.startswith(entry.place)
        return False
    with using_packs(lambda game: result.catalogue):
        article(rules, kind, items_of(rules, result.catalogue, kind)[entry.id])
        ours = bearer(rules, entry, rng)
        sides = {team: ours | {"team": team, "at": at} for team, at in (("a", "A1"), ("b", "C1"))}
        try:
            setup = set_up({"rules": rules.id, "map": {"grid": "....\n...."}, "combatants": sides})
        except Unusable:  # such as a sum that is past a sheet's limits
            return False
    fight, _ = begin(setup, rng)
    for _ in range(12):
        if fight.outcome or not rules.active(fight):
            break
        carry_out(SeededPlay(fight, rng), random_command(fight, rng))
    return True


@pytest.mark.parametrize("game", GAMES)
def test_an_entry_with_an_odd_value_is_left_out_or_else_plays(game):
    accepted = [try_a_changed_entry(ruleset(game), Random(n)) for n in range(CHANGED_ENTRIES)]
    assert True in accepted and False in accepted
