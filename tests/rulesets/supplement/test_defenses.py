from random import Random

import pytest
from support.fifth import asked, fight

from omnitable.analysis.bots import BotPlay
from omnitable.engine.state.events import Note
from omnitable.engine.state.modifiers import Part, Sum
from omnitable.mechanics.fifth.reactions import offer_attack
from omnitable.mechanics.fifth.rolls import Hit
from omnitable.rulesets.supplement.combat.criticals import COUNTERATTACK
from omnitable.rulesets.supplement.combat.defenses import soak

POOLS = ("shields", "barrier", "armor_points")


@pytest.mark.parametrize(
    ("type", "left"),
    [
        ("acid", (4, 7, 7)),
        ("lightning", (4, 7, 7)),
        ("slashing", (4, 7, 7)),
        ("cold", (7, 4, 7)),
        ("bludgeoning", (7, 4, 7)),
        ("radiant", (7, 4, 4)),
        ("fire", (7, 7, 4)),
        ("piercing", (7, 7, 4)),
        ("force", (7, 7, 7)),
        ("thunder", (7, 7, 7)),
        ("necrotic", (10, 10, 10)),
        ("poison", (10, 10, 10)),
        ("psychic", (10, 10, 10)),
    ],
)
def test_each_pool_against_each_type(type, left):
    stage = fight(a={"shields": 10}, b={"barrier": 10}, c={"armor_points": 10})
    stage.play(*(f"gm: damage {id} 3 type={type}" for id in "abc"))
    assert tuple(stage[id][pool] for id, pool in zip("abc", POOLS, strict=True)) == left


@pytest.mark.parametrize(("option", "hp"), [("plain", 33), ("doubled", 25)])
def test_what_breaks_through_a_vulnerable_pool(option, hp):
    stage = fight(b={"shields": 5}, options={"overflow": option})
    assert stage.play("gm: damage b 10 type=acid")["b"]["hp"] == hp


def test_damage_that_stays_doubled_is_not_doubled_again():
    stage = fight(b={"barrier": 4, "armor_points": 6}, options={"overflow": "doubled"})
    assert stage.play("gm: damage b 10 type=radiant")["b"]["hp"] == 30


def test_resistance_and_threshold_meet_only_what_gets_through():
    sheet = {"shields": 4, "resist": ["force"], "threshold": 5}
    assert fight(b=sheet).play("gm: damage b 13 type=force")["b"]["hp"] == 40
    stage = fight(b=sheet).play("gm: temp-hp b 2", "gm: damage b 14 type=force")
    assert [stage["b"][key] for key in ("shields", "temp_hp", "hp")] == [0, 0, 37]


def test_poison_passes_the_pools_and_still_meets_the_threshold():
    stage = fight(b={"shields": 9, "threshold": 5}).play("gm: damage b 4 type=poison")
    assert (stage["b"]["shields"], stage["b"]["hp"]) == (9, 40)


def test_mixed_types_go_in_order_and_meet_the_threshold_together():
    state = fight(b={"shields": 4, "threshold": 6}).fight
    parts = [Part(Sum("", 4), "acid"), Part(Sum("", 4), "fire")]
    assert soak(state, state.creatures["b"].copy(), Hit(parts)).through == 6
    assert soak(state, state.creatures["b"].copy(), Hit(parts[::-1])).through == 0


def test_a_critical_hit_does_not_pass_defense_points():
    stage = fight(b={"shields": 5, "threshold": 9}).play("a: attack b dice=20,1,1,1,1")
    assert (stage["b"]["shields"], stage["b"]["hp"]) == (0, 38)


def test_a_20_saves_and_a_1_fails_whatever_the_dc():
    stage = fight().play("gm: save a wis dc=30 dice=20", "gm: save a dex dc=2 dice=1")
    assert [text.split()[-1] for text in stage.log[-3:]] == ["succeeds.", "fails.", "inspiration."]


def test_checks_have_no_criticals():
    stage = fight().play("a: check wis dc=21 dice=20", "a: check dex dc=4 dice=1")
    assert [text.split()[-1] for text in stage.log[-2:]] == ["fails.", "succeeds."]
    assert stage["a"]["inspiration"] == 0


@pytest.mark.parametrize(("option", "held"), [("one", 1), ("any", 2)])
def test_how_much_inspiration_can_be_held(option, held):
    stage = fight(a={"attacks": 2}, options={"inspiration": option})
    assert stage.play("a: attack b dice=1", "a: attack b dice=1")["a"]["inspiration"] == held


def test_inspiration_buys_advantage_on_one_roll():
    stage = fight(a={"attacks": 2}).refuses("a: attack b inspiration", "no inspiration")
    stage.play("a: attack b dice=1", "a: attack b inspiration dice=2,9,3,4")
    assert (stage["b"]["hp"], stage["a"]["inspiration"]) == (30, 0)
    stage.play("a: end", "gm: inspire a", "a: inspiration", "gm: save a wis dice=2,10")
    assert stage.log[-1].endswith("succeeds.")
    assert stage.play("gm: save a wis dice=2").log[-1].endswith("fails.")


def test_a_1_on_a_death_save_fails_twice_and_inspires():
    stage = fight().play("gm: damage b 40", "a: end dice=1")
    assert (stage["b"]["death_failures"], stage["b"]["inspiration"]) == (2, 1)


def test_the_counterattack_comes_after_half_damage_and_takes_the_reaction():
    stage = fight(a={"powers": ["overload"]})
    stage.play("a: use overload b dice=20,2,2,2,3", "b: react dice=12,3,4")
    assert stage.log[-3:] == [
        "B takes 4 damage from Overload.",
        "B reacts: counterattack.",
        "B hits A with Gun for 8 (15 against 15).",
    ]
    stage.campaign.play("gm: save b dex source=a dice=20")
    assert not asked(stage)


@pytest.mark.parametrize(("source", "strikes"), [("a", True), ("c", False)])
def test_a_bot_strikes_back_only_at_an_enemy(source, strikes):
    stage = fight()
    play = BotPlay(stage.fight.copy(), Random(1))
    b, other = play.fight.creatures["b"], play.fight.creatures[source]
    assert offer_attack(play, b, other, COUNTERATTACK, Note("", {})) is strikes


def test_an_object_gains_no_inspiration():
    stage = fight(c={"object": True}).play("gm: save c con dice=1")
    assert stage.refuses("gm: inspire c", "an object")["c"]["inspiration"] == 0


def test_an_object_that_the_gm_brings_to_life_takes_its_turn():
    stage = fight(c={"object": True}).play("gm: set c object false", "a: end", "b: end")
    assert stage.play("c: dodge").statuses("c") == {"dodging"}


def test_one_who_is_dropped_by_the_effect_does_not_strike_back():
    stage = fight(a={"powers": ["overload"]}, b={"hp": "2/40"})
    stage.campaign.play("a: use overload b dice=20,2,2,2,3")
    assert not asked(stage)


def test_an_object_takes_no_turn_and_no_poison_and_keeps_no_side_in_the_fight():
    stage = fight(b={"object": True, "ac": 5}).play("gm: damage b 9 type=poison", "a: end")
    assert (stage.fight.turn, stage["b"]["hp"]) == ("c", 40)
    assert stage.play("gm: damage c 40").fight.outcome.winner == "squad"
    assert stage.play("gm: damage b 40").log[-1] == "B is destroyed."
