"""A label on damage dice that names one of the game's types is that type."""

from rulesets.ute.skirmish import skirmish
from support.fifth import fight
from support.range import on_range

MIXED = {"damage": "1d6[piercing]+1d6[Fire]"}


def lost(stage, line, bar="hp"):
    before = stage["b"][bar]
    return before - stage.play(line)["b"][bar]


def test_each_part_meets_its_own_immunity_and_the_ability_goes_with_the_first():
    assert lost(fight(MIXED, b={"immune": ["fire"]}), "a: attack b dice=15,2,5") == 2 + 3
    assert lost(fight(MIXED, b={"immune": ["piercing"]}), "a: attack b dice=15,2,5") == 5


def test_a_critical_hit_doubles_each_part():
    assert lost(fight(MIXED, b={"immune": ["fire"]}), "a: attack b dice=20,1,2,5,5") == 1 + 2 + 3


def test_a_bare_number_goes_with_its_dice_and_other_labels_change_nothing():
    immune = {"immune": ["fire"]}
    assert lost(fight({"damage": "1d6[fire]+2"}, b=immune), "a: attack b dice=15,4") == 0
    assert lost(fight({"damage": "1d6[lucky]"}, b=immune), "a: attack b dice=15,4") == 4 + 3


def test_in_a_polyhedron_power_the_fire_passes_shields():
    steps = {"warp": {"effect": {"steps": [{"damage": "1d6+1d6[fire]"}]}}}
    stage = on_range(powers=steps, d={"shields": 5}).play("a: end", "b: use warp d dice=2,3")
    assert stage["d"]["hp"] == 60 - 3


def test_in_ute():
    stage = skirmish(weapons={"rifle": {"damage": "1d6[tech]"}}, b={"weak": ["tech"]})
    assert lost(stage, "a: attack b dice=15,3", "health") == 2 * 3
