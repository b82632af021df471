"""What steps and homebrew statuses do with the rules that only this game has."""

from fractions import Fraction

import pytest
from rulesets.ute.skirmish import NEXT_ROUND, SQUAD_ENDS, middle_row, skirmish

from omnitable.analysis.odds.commands import command_odds
from omnitable.rulesets.ute import RULES


def with_trick(*steps, a=(), statuses=(), changes=(), **effect):
    """A has Mind 4, so the trick attacks at +4 and is saved against on 14."""
    powers = {"trick": {"effect": {"range": 6, "steps": list(steps), **effect}}}
    a = {"powers": ["trick", "overload"], **dict(a)}
    return skirmish(powers=powers, a=a, statuses=dict(statuses), **dict(changes))


@pytest.mark.parametrize(
    ("cost", "left"), [({}, (0, 1)), ({"cost": "action"}, (0, 1)), ({"cost": "bonus"}, (1, 0))]
)
def test_a_talent_of_steps_is_tech_and_takes_its_action_and_a_use(cost, left):
    stage = with_trick({"damage": 3}, changes={"b": {"shields": 10}}, **cost).play("a: use trick b")
    assert (stage["a"]["main"], stage["a"]["bonus"]) == left
    assert (stage["a"]["trick.uses"], stage["b"]["shields"]) == (3, 4)


def test_piercing_passes_shields_but_not_armour():
    changes = {"b": {"shields": 9, "armour": 2}}
    stage = with_trick({"damage": 5, "piercing": True}, changes=changes).play("a: use trick b")
    assert [stage["b"][bar] for bar in ("shields", "armour", "health")] == [9, 0, 17]


def test_gaining_gives_back_a_use_and_heat():
    stage = with_trick({"gain": "recharge"}, {"gain": "ammunition"}, target="ally")
    stage.play("gm: set a overload.uses 1", "gm: set a rifle.heat 0", "a: use trick")
    assert [stage["a"][key] for key in ("overload.uses", "trick.uses", "rifle.heat")] == [2, 3, 1]


def test_a_shot_takes_heat():
    stage = with_trick({"shoot": "firearm", "extra": 2}).play("a: use trick b dice=11,3")
    assert (stage["b"]["health"], stage["a"]["rifle.heat"]) == (15, 1)
    stage.play(*NEXT_ROUND, "gm: set a rifle.heat 0").refuses("a: use trick b", "Vent it")


def test_a_barrier_above_ones_own_goes_with_the_fight():
    stage = with_trick({"barrier": 8}, target="ally", a={"barrier": 3}).play("a: use trick")
    assert stage["a"]["barrier"] == 8
    assert stage.play("gm: end-combat", "gm: rest short")["a"]["barrier"] == 3


def test_healing_does_not_get_the_fallen_up():
    stage = with_trick({"heal": 5}, target="ally").play("gm: damage c 10", "a: use trick c")
    assert (stage["c"]["health"], "unconscious" in stage.statuses("c")) == (0, True)


def test_a_collision_can_be_written_as_a_step():
    stage = with_trick({"push": 3, "collision": 4}, changes={"map": middle_row("......#")})
    assert (stage.play("a: use trick b").at("b"), stage["b"]["health"]) == ("F2", 16)


def test_a_reaction_can_be_written_as_steps():
    effect = {"cost": "reaction", "target": "self", "steps": [{"barrier": 4}]}
    powers = {"ward": {"trigger": "attacked", "effect": effect}}
    stage = skirmish(powers=powers, b={"mind": 1, "powers": ["ward"]})
    assert stage.play("a: attack b dice=11,5", "b: react ward")["b"]["health"] == 19


@pytest.mark.parametrize(("forbids", "asked"), [("reaction", False), ("move", True)])
def test_a_status_can_forbid_reactions(forbids, asked):
    stage = skirmish(statuses={"odd": {"forbids": [forbids]}}, a={"powers": ["frag-grenade"]})
    stage.play("gm: status b odd").campaign.play("a: use frag-grenade E2")
    assert (stage.view.question is not None) == asked


def test_a_status_acts_once_in_a_turn_that_an_ambush_puts_off():
    stage = skirmish(statuses={"odd": {"each_turn": [{"damage": 3}]}}, a={"statuses": ["odd"]})
    assert stage.play("gm: ambush raiders", "b: end")["a"]["health"] == 7
    assert stage.play(*NEXT_ROUND)["a"]["health"] == 4


def test_the_fallen_keep_a_status_and_save_against_it_as_their_teams_turn_ends():
    stage = skirmish(statuses={"odd": {"ends": "will"}}).play("gm: status c odd", "gm: damage c 10")
    assert "odd" in stage.statuses("c")
    assert "odd" not in stage.play("a: end dice=10").statuses("c")


def test_a_rest_ends_a_status_that_lingers():
    stage = skirmish(statuses={"odd": {"lingers": True}}).play("gm: status a odd", "gm: end-combat")
    assert stage.play("gm: rest short").statuses("a") == set()


def test_a_summoned_creature_holds_its_fire_for_a_truce():
    step = {"summon": "Drone", "hp": 5, "reach": 8, "rounds": 5, "do": [{"damage": 2}]}
    stage = with_trick(step, target="space").play("a: use trick B2", "a: truce", *SQUAD_ENDS)
    assert stage["b"]["health"] == 20


@pytest.mark.parametrize(
    ("keys", "idle"),
    [
        ({"damage": 3, "radius": 2, "turns": 2, "collision": 1}, ["radius", "turns", "collision"]),
        ({"action": "passive", "resist": "tech", "damage": 3, "heat": 1}, ["damage", "heat"]),
        ({"damage": 3, "type": "tech"}, []),
        ({"action": "bonus", "effect": {"steps": [{"damage": 1}]}}, ["action"]),
    ],
)
def test_a_key_that_would_do_nothing_is_named(keys, idle):
    assert RULES.power_model.model_validate({"id": "x", "name": "X", **keys}).idle_keys() == idle


def test_the_odds_of_a_talent_are_exact():
    odds = command_odds(with_trick({"save": "body", "dice": "1d2"}).fight, ["a: use trick b"])
    fails = Fraction(13, 20)
    assert odds.samples is None
    assert odds.targets["b"].damage == {0: 1 - fails, 1: fails / 2, 2: fails / 2}
