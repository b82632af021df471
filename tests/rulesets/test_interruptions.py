"""In every game: what a reaction, a fall or an ambush does to something that is under way."""

import pytest
from rulesets.legends.scene import against, scene
from rulesets.ute.skirmish import skirmish
from support.fifth import asked, fight
from support.firefight import firefight
from support.range import on_range

STUNS = {"status": "stunned", "rounds": 1}
READY = ("b: ready", "b: end")


def thrower(*steps, effect=(), **changes):
    """Polyhedron's `a` has a Throw of these steps, and `b` goes first."""
    powers = {"throw": {"effect": {"steps": list(steps), **dict(effect)}}}
    adept = {"class": "adept", "powers": {"throw": 1}}
    return on_range(adept, powers, order=["b", "a", "c", "d"], **changes)


def answering(**talent):
    """In UTE, `b` answers an attack with this talent, which needs no roll."""
    jolt = {"school": "biotic", "action": "reaction", "trigger": "attacked", "range": 9} | talent
    return {"powers": {"jolt": jolt}, "b": {"will": 2, "powers": ["jolt"]}}


# Reactions


def test_a_hit_stuns_before_a_readied_attack_can_answer_it_in_polyhedron():
    stage = thrower({"attack": "kc", "hit": [STUNS]}).play(*READY)
    stage.campaign.play("a: use throw b dice=19")
    assert (asked(stage), "stunned" in stage.statuses("b")) == (None, True)


def test_a_hit_stuns_before_a_readied_attack_can_answer_it_in_the_supplement():
    zap = {"range": 60, "damage": "1d4", "inflicts": "stunned"}
    stage = fight(order=["b", "a", "c"], powers={"zap": zap}, a={"powers": ["zap"]}).play(*READY)
    stage.campaign.play("a: use zap b dice=19,1")
    assert (asked(stage), "stunned" in stage.statuses("b")) == (None, True)


@pytest.mark.parametrize(
    "deed",
    [
        {"attack": "kc", "dice": "1d6"},
        {"shoot": "firearm"},
        {"leap": True},
        {"summon": "Drone", "hp": 5, "rounds": 2, "do": [{"damage": "1d4"}]},
    ],
)
def test_one_who_is_killed_in_the_middle_of_a_power_does_no_more_of_it(deed):
    stage = thrower({"attack": "kc"}, deed).play(*READY, "gm: set a hp.max 1")
    stage.play("a: use throw b dice=2", "b: react dice=19,8")
    assert stage.log[-2:] == ["A dies.", "C’s turn."]


def test_an_attacker_who_is_thrown_out_of_range_does_not_fire():
    stage = skirmish(**answering(push=3), a={"at": "D2"}, c={"at": "A1", "weapons": ["shotgun"]})
    stage.play("a: equip shotgun", "a: end", "c: end", "b: end", "a: attack b", "b: react")
    assert (stage.at("a"), stage["a"]["shotgun.heat"]) == ("A2", 2)
    assert stage.log[-1] == "A’s attack comes to nothing."


@pytest.mark.parametrize(
    ("status", "talent"), [("dampened", "overload"), ("immobilised", "vanguard-charge")]
)
def test_a_reaction_can_take_away_what_a_talent_needs(status, talent):
    stage = skirmish(**answering(inflicts=status), a={"powers": [talent]})
    stage.play(f"a: use {talent} b", "b: react")
    assert (stage.at("a"), stage.log[-1]) == ("A2", "A’s attack comes to nothing.")


def test_a_charge_starts_from_where_a_reaction_has_left_it():
    rush = {"school": "biotic", "range": 9, "charge": True, "attack": True}
    changes = answering(push=1)
    changes["powers"]["rush"] = rush
    stage = skirmish(**changes, a={"at": "B2", "powers": ["rush"]}).play(
        "a: use rush b", "b: react"
    )
    assert any(line.startswith("A charges 3 m") for line in stage.log)  # from A2 to beside E2


@pytest.mark.parametrize("attack", ["attack c weapon=unarmed", "use overload c"])
def test_nobody_strikes_one_whom_readied_fire_has_just_killed(attack):
    stage = firefight(b={"powers": ["overload"]}, c={"team": "geth", "vitals": "1/2"})
    stage.play("a: ready", "a: end", f"b: {attack}", "a: react c dice=15,4,4")
    assert stage.log[-2:] == ["C dies.", "B’s attack comes to nothing."]


# Attacks with no roll


@pytest.mark.parametrize("step", [{"damage": "1"}, {"save": "biotic", "fail": [{"push": 1}]}])
def test_a_power_with_no_attack_roll_gives_its_user_away_and_is_answered(step):
    stage = thrower(step).play(*READY, "gm: status a cloaked")
    stage.campaign.play("a: use throw d")
    assert (asked(stage), "cloaked" in stage.statuses("a")) == ("b", False)


def test_so_does_a_burst_that_catches_nobody():
    stage = thrower({"attack": "kc"}, effect={"burst": 1}).play(*READY, "gm: status a cloaked")
    stage.campaign.play("a: use throw c")
    assert (asked(stage), "cloaked" in stage.statuses("a")) == ("b", False)


def test_helping_a_friend_does_neither():
    stage = thrower({"barrier": "2"}, effect={"target": "ally"})
    stage.play(*READY, "gm: status a cloaked").campaign.play("a: use throw c")
    assert (asked(stage), "cloaked" in stage.statuses("a")) == (None, True)


def test_a_supplement_power_that_forces_a_save_sets_off_a_readied_attack():
    zap = {"range": 60, "save": "con", "inflicts": "prone"}
    stage = fight(order=["b", "a", "c"], powers={"zap": zap}, a={"powers": ["zap"]}).play(*READY)
    stage.campaign.play("a: use zap c dice=15")
    assert asked(stage) == "b"


def test_a_ute_talent_that_needs_no_roll_is_still_an_attack():
    changes = answering(target="self", grants="dodging")
    changes["powers"]["spike"] = {"school": "tech", "range": 9, "damage": "1d4"}
    stage = skirmish(**changes, a={"powers": ["spike"]})
    stage.campaign.play("a: use spike b")
    assert asked(stage) == "b"


# Movement that is spent without leaving anyone's reach


def test_standing_up_invites_no_opportunity_attack():
    stage = fight().play("a: prone", "a: stand").refuses("b: opportunity-attack a", "not moving")
    assert not [each for each in stage.view.offers.get("b", ()) if "Opportunity" in each.label]
    stage.play("a: move 1", "b: opportunity-attack a")


def test_nor_does_a_dominated_turn():
    stage = on_range().play("gm: status b dominated", "a: end dice=2")
    stage.refuses("a: opportunity-attack b", "not moving").refuses("b: move 1", "is committed")


# Falling


def test_a_legends_talent_cools_down_no_sooner_for_a_fall():
    stage = scene(a={"powers": ["throw"]}).play("a: use throw b", "gm: damage a 99")
    stage.play("gm: heal a 28", "b: end", "c: end").refuses("a: use throw b", "cooling down")


def test_a_fall_gives_back_no_emergency_use_in_ute():
    stage = skirmish(a={"mind": 0}).play("a: use overload b dice=2", "gm: damage a 99")
    stage.play("gm: heal a 10", "a: end", "c: end", "b: end")
    stage.refuses("a: use overload b", "not even in an emergency")


def test_a_fall_neither_recharges_a_power_nor_clears_a_jam():
    stage = thrower({"damage": "1"}).play("b: end", "a: use throw b", "gm: status a jammed")
    stage.play("gm: status a dying", "gm: heal a 14")
    assert (stage["a"]["throw.charge"], "jammed" in stage.statuses("a")) == (0, True)


def test_a_fall_does_not_cool_a_locked_gun():
    stage = fight({"heat": 3}).play("gm: set a gun.heat 3", "gm: status a dying", "gm: heal a 9")
    assert (stage["a"]["gun.heat"], "overheated" in stage.statuses("a")) == (2, True)  # one turn


# Surprise


@pytest.mark.parametrize("deed", ["a: attack b dice=2", "a: move 1"])
def test_one_who_has_begun_its_first_turn_is_not_surprised(deed):
    stage = fight(c={"team": "squad"}).play(deed, "gm: spring b", "gm: surprise squad")
    assert (stage.statuses("a"), stage.statuses("c")) == (set(), {"surprised"})


def test_one_whose_turn_an_ambush_puts_off_before_it_begins_is():
    assert fight().play("gm: spring b", "gm: surprise squad").statuses("a") == {"surprised"}


def test_shoot_first_has_no_edge_on_one_who_acted_before_the_ambush():
    stage = on_range({"exploits": ["shoot-first"]}, order=["b", "a", "c", "d"])
    stage.play("b: attack c dice=2", "gm: spring a", "a: attack b dice=15,4")
    assert stage["b"]["hp"] == 60 - (4 + 3)


def test_an_ambusher_whose_turn_was_passed_over_keeps_its_first_action_in_legends():
    stage = scene(order=None, a={"statuses": ["surprised"]}, c={"hidden": True})
    stage.play("b: end", "gm: spring c")
    assert (stage.fight.turn, against(stage, "c: attack a")) == ("c", 10)  # an object at 5 m


# Drawing on the way


@pytest.mark.parametrize(
    ("stage", "gun"),
    [
        (lambda: fight(a={"weapons": ["gun", "m-8-avenger"]}), "m-8-avenger"),
        (lambda: on_range({"weapons": ["m-3-predator", "m-8-avenger"]}), "m-8-avenger"),
    ],
)
def test_a_gun_drawn_as_it_is_fired_is_as_good_as_one_swapped_to(stage, gun):
    drawn = stage().play(f"a: attack b weapon={gun} dice=15")
    swapped = stage().play(f"a: swap {gun}", "a: attack b dice=15")
    assert drawn.campaign.log()[-1].working == swapped.campaign.log()[-1].working
    assert drawn["a"] == swapped["a"]
