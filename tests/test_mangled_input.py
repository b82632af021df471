"""Good files and lines, mangled by seeded chance, are used or refused. Nothing else is raised."""

import json
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st
from support.characters import ILARA, VEGA
from support.examples import examples

from omnitable.engine.commands.random_play import random_command
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.gm.overrides import gm_offers
from omnitable.files.documents import decode, parse_document
from omnitable.files.encounters.finding import bundled_encounter
from omnitable.files.encounters.missions import set_up
from omnitable.files.packs.catalogue import bundled_tables
from omnitable.files.packs.homebrew import lay_over, read_pack
from omnitable.rulesets import GAMES, ruleset
from omnitable.table.party.character_views import character_view
from omnitable.table.party.roster import Roster
from omnitable.table.play.campaign import Campaign
from omnitable.table.scripts import play_script
from omnitable.table.storage.store import Store
from omnitable.table.views.campaign import campaign_view

ODD_WORDS = ["", " ", "0", "-1", "1.5", "1,5", "1/0", "5/", "9" * 30, "²", "٣", "d", "d1!", "A0"]
ODD = st.sampled_from(
    [*ODD_WORDS, "ZZZ9", None, True, 0, -1, 0.5, 10**6, 10**18, [], {}, [[]], [{}], [""], {"": 1}]
) | st.text(max_size=5)


def places(tree):
    """Every table or list, with each of its keys."""
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from places(tree[key])


def mangled(data, document):
    """As the server would read it, after one value is lost, moved or replaced."""
    document, rng = deepcopy(document), Random(data.draw(st.integers()))
    (holder, key), (other, other_key) = rng.choices(list(places(document)), k=2)
    if (roll := rng.random()) < 0.15:
        del holder[key]
    else:
        holder[key] = deepcopy(other[other_key]) if roll < 0.35 else data.draw(ODD)
    return json.dumps(document)


def start(document):
    return Campaign.start(Store(), set_up(document), Random(0))


@given(st.sampled_from(["a.toml", "a.json"]), st.integers(0, 150), st.binary(max_size=4))
@examples(300)
def test_any_bytes_are_read_or_refused(name, at, noise):
    good = (tomli_w.dumps if name == "a.toml" else json.dumps)(VEGA).encode()
    try:
        document = parse_document(name, decode(good[:at] + noise + good[at + 1 :]))
    except Unusable as error:
        assert name in str(error) or "UTF-8" in str(error)
    else:
        assert isinstance(document, dict)


@pytest.mark.parametrize("game", GAMES)
@given(st.data())
@examples(30)
def test_a_mangled_encounter_starts_or_is_refused(game, data):
    text = mangled(data, bundled_encounter(game, "demo"))
    with suppress(Unusable):
        assert campaign_view(start(parse_document("a.json", text))).round == 1


@pytest.mark.parametrize("character", [VEGA, ILARA], ids=lambda each: each["rules"])
@given(st.data())
@examples(60)
def test_a_mangled_character_is_shown_or_refused(character, data):
    try:
        saved = Roster(Store(), Random(0)).import_file("a.json", mangled(data, character))
    except Unusable as error:
        assert str(error).startswith("a.json: ")
    else:
        assert character_view(saved).model_dump_json()


@pytest.mark.parametrize("game", GAMES)
@given(st.data())
@examples(30)
def test_a_mangled_entry_of_a_pack_is_used_or_named(game, data):
    rules = ruleset(game)
    tables = bundled_tables(rules)
    kind, key = data.draw(st.sampled_from([(kind, key) for kind in tables for key in tables[kind]]))
    entry = json.loads(mangled(data, tables[kind][key]))
    blended = lay_over(rules, [read_pack({"rules": game, "name": "Ours", kind: {key: entry}})])
    assert blended.entries or blended.faults


@pytest.mark.parametrize("game", GAMES)
@given(st.data())
@examples(8)
def test_a_mangled_line_is_played_or_refused(game, data):
    campaign, rng = start(bundled_encounter(game, "demo")), Random(data.draw(st.integers()))
    for _ in range(10):
        fight = campaign.fight
        if fight.outcome or fight.exploring:
            break
        names = list(fight.creatures)
        override = f"gm: {rng.choice([*gm_offers(fight)]).verb.name} {rng.choice(names)} 1"
        words = rng.choice([str(random_command(fight, rng)), override]).split()
        at = rng.randint(2, len(words))
        key = rng.choice(["", "", "dice=", "range=", "type=", "rounds=", "weapon=", "dc="])
        words[at : at + rng.randint(0, 1)] = [key + rng.choice([*ODD_WORDS, *names])]
        before = campaign.record
        if play_script(campaign, " ".join(words)):
            assert campaign.record == before
        with suppress(Refused):
            play_script(campaign, str(random_command(campaign.fight, rng)))
    assert campaign_view(campaign).model_dump_json()
