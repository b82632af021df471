"""The benchmark of house weapons and powers must be able to fail."""

from random import Random

from benchmarks.bouts import plain, settings
from benchmarks.peers import Trials, edge, verdict
from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.rulesets import ruleset


def luck(mean):
    return lambda seed: Random(seed).gauss(mean, 1)


def test_a_gain_must_be_more_than_luck_and_more_than_slight():
    assert edge({"here": luck(0), "there": luck(2)}, 0.5, 64)[::2] == ("there", True)
    assert not edge({"here": luck(0)}, 0.01, 64).shown
    assert not edge({"here": lambda seed: 0.1}, 0.5, 64).shown


def test_a_power_with_its_damage_taken_away_is_of_no_use():
    catalogue = bundled_catalogue(ruleset("ute"))
    hands, overload = plain(catalogue.squad["senna"]), catalogue.powers["overload"]
    places = [each for each in settings("ute") if each.name == "shields"]
    without, dud = Trials(places, hands), overload.model_copy(update={"damage": None})
    assert edge(Trials(places, hands, overload).over(without), 0.3, 16).shown
    assert edge(Trials(places, hands, dud).over(without), 0.3, 16) is None


def test_a_weapon_that_is_behind_somewhere_is_not_best():
    usual, better, mixed = [[10, 11]] * 2, [[20, 21]] * 2, [[40, 41], [9, 10]]
    assert [verdict(better, [usual]), verdict(usual, [better]), verdict(mixed, [usual])] == [
        "is BEST everywhere",
        "is WORST everywhere",
        "",
    ]
