"""Every game comes with enough for an evening."""

import pytest

from omnitable.engine.content.options import rulings
from omnitable.engine.text.names import as_id
from omnitable.files.encounters.finding import bundled_encounters
from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.rulesets import GAMES, ruleset

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_the_catalogue_is_large_enough(game):
    catalogue = bundled_catalogue(ruleset(game))
    assert len(catalogue.weapons) >= 12
    assert len(catalogue.powers) >= 8
    assert len(catalogue.enemies) >= 10
    assert len(catalogue.squad) >= 4


def test_there_is_a_demo_and_another_encounter(game):
    first, *others = bundled_encounters(ruleset(game))
    assert first == "demo"
    assert others


def test_an_id_is_the_printed_name(game):
    catalogue = bundled_catalogue(ruleset(game))
    items = [*catalogue.weapons.values(), *catalogue.powers.values(), *catalogue.enemies.values()]
    assert [item.id for item in items] == [as_id(item.name) for item in items]


def test_every_option_has_plain_labels(game):
    for ruling in rulings(ruleset(game).options_model()):
        assert " " in ruling.label
        assert ruling.value in ruling.choices
