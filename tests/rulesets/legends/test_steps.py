"""Talents written as steps, and homebrew statuses, where this game has rules of its own."""

import pytest
from rulesets.legends.scene import HIT, NEXT_ROUND, against, forecast, on_map, scene

from omnitable.engine.errors import Unusable
from omnitable.rulesets.legends.powers.cards import Power
from omnitable.table.views.previews import preview


def trick(*steps, effect=None, keys=None, a=None, stage=scene, **changes):
    power = {"effect": {"range": 20, "steps": list(steps), **(effect or {})}, **(keys or {})}
    return stage(powers={"trick": power}, a={"powers": ["trick"], **(a or {})}, **changes)


def under(status):
    return scene(statuses={"odd": status}).play("gm: status a odd")


def test_a_talent_of_steps_takes_an_action_and_meets_barrier_armor_and_dr():
    stage = trick({"damage": "2d6"}, b={"barrier": 3, "armor": 2, "dr": 1})
    stage.play("a: use trick b dice=6,4").refuses("a: attack b", "every action")
    assert (stage["b"]["barrier"], stage["b"]["hp"]) == (0, 36)


def test_piercing_damage_goes_straight_to_hit_points():
    stage = trick({"damage": 5, "piercing": True}, b={"barrier": 3, "armor": 2, "dr": 1})
    stage.play("a: use trick b")
    assert (stage["b"]["barrier"], stage["b"]["hp"]) == (3, 35)


@pytest.mark.parametrize(("dice", "faces", "left"), [("2D", "6,2,3", 29), ("2d6", "6,2", 32)])
def test_an_attack_has_a_wild_die_only_in_a_die_code(dice, faces, left):
    stage = trick({"attack": True, "dice": dice}, keys={"school": "combat"})
    assert stage.play(f"a: use trick b dice={HIT},{faces}")["b"]["hp"] == left


def test_plain_dice_are_added_to_a_shot():
    stage = trick({"shoot": "firearm", "extra": "1d10"})
    assert stage.play(f"a: use trick b dice={HIT},2,2,2,2,10")["b"]["hp"] == 40 - 9 - 10


@pytest.mark.parametrize(("faces", "left"), [("2,3", 40), ("2,2", 37)])
def test_a_save_must_reach_the_users_rating(faces, left):
    """3D+2 is 11, and B's Dodge is 2D+1 and 5."""
    stage = trick({"save": "dodge", "fail": [{"damage": 3}]}, a={"technical": "3D+2"})
    assert stage.play(f"a: use trick b dice={faces}")["b"]["hp"] == left


def test_an_attack_on_a_burst_passes_over_the_fully_covered():
    stage = trick({"attack": True, "dice": 4}, effect={"burst": 1}, b={"statuses": ["full-cover"]})
    stage.play("a: use trick b also=c", "gm: undo", "gm: modifier a 20")
    stage.play("a: use trick b also=c dice=2,2")
    assert (stage["b"]["hp"], stage["c"]["hp"]) == (40, 36)


def test_a_blast_shows_its_roll_with_nobody_there():
    assert forecast(on_map(a={"powers": ["grenade"]}), "a: use grenade E2") == (0, 10)


def test_a_blast_must_have_a_burst():
    with pytest.raises(Unusable, match="needs a burst"):
        trick({"spot": True, "dice": "2D"})


def test_only_synthetics_are_synthetic():
    step = {"only": "synthetic", "do": [{"damage": 3}]}
    stage = trick(step, effect={"burst": 1}, c={"synthetic": True}).play("a: use trick b also=c")
    assert (stage["b"]["hp"], stage["c"]["hp"]) == (40, 37)


@pytest.mark.parametrize("step", [{"gain": "ammunition"}, {"cleanse": "heat-sink-full"}])
def test_a_step_changes_a_full_heat_sink(step):
    stage = trick(step, effect={"target": "ally"}).play("gm: status a heat-sink-full")
    assert stage.play("a: use trick").statuses("a") == set()


def test_a_barrier_from_a_step_ends_with_the_fight():
    stage = trick({"barrier": 8}, effect={"target": "ally"}, a={"barrier": 2}).play("a: use trick")
    assert stage["a"]["barrier"] == 10
    assert stage.play("gm: end-combat").fight.creatures["a"].maxima["barrier"] == 2


def test_a_summoned_creature_has_the_defense_that_it_is_given():
    step = {"summon": "Drone", "hp": 5, "ac": 14, "rounds": 3, "do": [{"damage": 1}]}
    stage = trick(step, effect={"target": "space"}).play("a: use trick", "a: end")
    assert against(stage, "b: attack drone") == against(stage, "b: attack drone range=1") == 14


def test_a_status_that_forbids_reactions_stops_a_quick_draw():
    under({"forbids": ["reaction"]}).refuses("a: quick-draw", "cannot react")


@pytest.mark.parametrize(("by", "free", "whole"), [(4, 7, 14), (-4, 3, 6)])
def test_speed_changes_a_move_and_its_free_half(by, free, whole):
    stage = under({"modify": [{"what": "speed", "by": by}]}).play(f"a: move {free}")
    assert stage["a"]["actions"] == 1
    stage.refuses(f"a: move {whole - free + 1}", "left").play(f"a: move {whole - free}")
    assert stage["a"]["actions"] == 0


def test_a_status_changes_armor():
    stage = under({"modify": [{"what": "armor", "by": 4}]}).play("gm: damage a 6")
    assert stage["a"]["hp"] == 26


def test_a_homebrew_status_outlasts_a_fall():
    stage = under({"about": "It looks odd."}).play("gm: damage a 28", "gm: heal a 28")
    assert stage.statuses("a") == {"odd"}


def test_a_biotic_barrier_hinders_only_the_checks_that_are_actions():
    stage = scene(a={"powers": ["barrier"]}).play("a: use barrier dice=4,3", *NEXT_ROUND)
    lines = ("a: check search", "a: check search free")
    assert [preview(stage.fight, line).working[0].total for line in lines] == [-3, 0]


@pytest.mark.parametrize(
    ("keys", "idle"),
    [
        ({"kind": "self", "damage": "2D", "raises_barrier": True}, ["damage"]),
        ({"kind": "target", "damage": "2D", "radius": 2, "rounds": 2}, ["radius", "rounds"]),
        ({"kind": "passive", "initiative": 3, "cooldown": 4}, ["cooldown"]),
        ({"effect": {"steps": [{"damage": 1}]}, "push": 2, "skill": "dodge"}, ["push", "skill"]),
    ],
)
def test_keys_that_would_do_nothing_are_named(keys, idle):
    assert Power.model_validate({"id": "x", "name": "X", **keys}).idle_keys() == idle
