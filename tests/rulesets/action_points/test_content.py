from collections import Counter

from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.rulesets import ruleset
from omnitable.rulesets.action_points.powers.cards import Power

CATALOGUE = bundled_catalogue(ruleset("action-points"))


def test_there_are_two_weapons_of_each_of_the_six_types_and_melee():
    kinds = Counter(weapon.kind for weapon in CATALOGUE.weapons.values())
    assert len(kinds) == 7
    assert min(kinds.values()) >= 2


def test_the_powers_that_the_book_names_are_there():
    assert {"barrier", "overload", "reave", "cryo-ammo", "concussive-shot"} <= set(CATALOGUE.powers)


def test_a_cards_text_comes_from_its_numbers():
    assert CATALOGUE.weapons["m-6-carnifex"].rules_text() == (
        "Heavy pistol: 3d8 damage for 5 AP a shot. 6 shots, 3 AP to reload. "
        "×0.5 on shields, ×0.5 on barrier, ×1.5 on armour. Precision +1."
    )


def test_a_summons_card_gives_its_armour_and_its_fitness():
    drone = {"summon": "Drone", "hp": 10, "ac": 14, "rounds": 2, "do": [{"damage": "1d6"}]}
    power = Power(id="p", name="P", ap=5, effect={"target": "space", "steps": [drone]})
    assert "A drone (10 armour, Fitness 14)" in power.rules_text()
