"""When a perk may not be used, what it costs, and that it has a button."""

import pytest
from support.range import NEXT_ROUND, lane, on_range

from omnitable.engine.errors import Unusable
from omnitable.rulesets.polyhedron.book.loading import book

ADEPT = {"class": "adept", "powers": {"throw": 1}}


def armed(group, weapon, *exploits):
    return {"level": 3, "weapon_groups": [group], "weapons": [weapon], "exploits": list(exploits)}


def test_an_illegal_character_cannot_play():
    with pytest.raises(Unusable, match=r"Large .* only for a krogan"):
        on_range({"exploits": ["large"]})


@pytest.mark.parametrize(("ruling", "most"), [("as-written", 14 + 4 * 3), ("hit-dice", 14 + 4 * 6)])
def test_the_ruling_on_hit_points(ruling, most):
    stage = on_range({"level": 5}, options={"hit_points": ruling})
    assert stage["a"]["hp"] == stage.fight.creatures["a"].maxima["hp"] == most
    assert on_range({"level": 5}, a={"hp": 9}, options={"hit_points": ruling})["a"]["hp"] == 9


@pytest.mark.parametrize(
    ("ruling", "second", "hp"), [("every-attack", ",2", 48), ("once-a-turn", "", 50)]
)
def test_the_ruling_on_sneak_attack(ruling, second, hp):
    sneak = {"class": "infiltrator", "level": 2, "weapons": ["m-97-viper"]}
    stage = on_range(sneak, options={"sneak_attack": ruling})
    stage.play(
        "a: attack b advantage dice=9,9,1,2", f"a: attack b bonus advantage dice=9,9,1{second}"
    )
    assert stage["b"]["hp"] == hp


def test_sneak_attack_needs_net_advantage_and_is_doubled_by_a_critical_hit():
    sneak = {"class": "infiltrator", "level": 2}
    assert on_range(sneak).play("a: attack b advantage disadvantage dice=9,5")["b"]["hp"] == 52
    assert on_range(sneak).play("a: attack b advantage dice=20,2,1,1,4,4")["b"]["hp"] == 47


def test_counter_biotics_loses_a_tied_contest_and_spends_the_power_either_way():
    stage = on_range(ADEPT).play("a: end", "b: use throw a dice=19,4,20", "a: react dice=7,10")
    assert (stage["a"]["hp"], stage["a"]["throw.charge"], stage["a"]["reaction"]) == (10, 0, 0)
    stage = on_range(ADEPT).play("a: end", "b: use throw a dice=19,4", "a: react dice=8,10")
    assert (stage["a"]["hp"], stage["b"]["throw.charge"]) == (14, 0)


def test_counter_biotics_needs_a_charged_power_and_a_biotic_one_to_counter():
    stage = on_range(ADEPT).play("a: use throw b dice=2", "a: end dice=1")
    stage.campaign.play("b: use warp a")
    assert not stage.campaign.pause
    stage = on_range(ADEPT).play("a: end")
    stage.campaign.play("b: use pull a")
    assert not stage.campaign.pause


def test_return_fire_ignores_an_attack_on_the_soldier_and_its_mark_ends_as_its_turn_starts():
    stage = on_range({"class": "soldier", "level": 2}).play("a: attack b dice=9,1", "a: end")
    stage.campaign.play("b: attack a dice=2")
    assert not stage.campaign.pause and "marked" in stage.statuses("b")
    assert "marked" not in stage.play("b: end", "c: end", "d: end").statuses("b")


def test_threatening_reaches_5_spaces_once_a_turn_until_the_end_of_the_next():
    stage = on_range({"class": "vanguard"}, **lane("", b="F1", d="G1")).play("a: use threatening")
    stage.refuses("a: use threatening", "used up for this turn").play(NEXT_ROUND)
    assert (stage.statuses("b"), stage.statuses("d")) == ({"marked"}, set())
    assert not stage.play("a: end").statuses("b")


def test_firearm_expert_gives_up_the_extra_attacks():
    soldier = {"class": "soldier", "level": 14, "powers": {"concussive-shot": 1}}
    stage = on_range(soldier).play("a: attack b dice=2", "a: use concussive-shot b dice=2")
    stage.refuses("a: attack b", "no attack left")
    stage = on_range(soldier).play("a: attack b dice=2", "a: attack b dice=2")
    stage.refuses("a: use concussive-shot b", "no action left")


def test_full_assault_needs_a_dash_and_stops_at_its_number():
    stage = on_range({"class": "vanguard", "level": 14}).refuses(
        "a: attack b bonus", "follow a Dash"
    )
    stage.play("a: dash", "a: attack b bonus dice=2", "a: use full-assault-2 b dice=2")
    stage.refuses("a: attack b bonus", "has used Full Assault 2")


def test_charger_needs_an_adjacent_target():
    vanguard = {"class": "vanguard", "level": 6, "powers": {"charge": 1}}
    stage = on_range(vanguard, **lane("", b="H1", d="L1")).play("a: use charge b")
    stage.refuses("a: use charger-1 d", "adjacent").refuses("a: attack d", "no action left")


def test_follow_ups_need_short_range_and_share_one_bonus_action():
    smg = armed("submachine-guns", "m-9-tempest", "burst-fire-expert")
    on_range(smg).refuses("a: use burst-fire-expert b", "must follow an attack")
    stage = on_range(smg).play("a: attack b range=11 dice=2,2")
    stage.refuses("a: use burst-fire-expert b", "only at short range")
    stage = (
        on_range(smg)
        .play("a: attack b dice=2")
        .refuses("a: use burst-fire-expert d", "same target")
    )
    stage.play("a: attack b bonus dice=2").refuses("a: use burst-fire-expert b", "no bonus action")


def test_a_jam_stops_a_burst():
    stage = on_range(armed("submachine-guns", "m-4-shuriken", "burst-fire-expert"))
    stage.play("a: attack b dice=2", "a: use burst-fire-expert b dice=1,19,4")
    assert (stage["b"]["hp"], stage.statuses("a")) == (60, {"jammed"})


def test_quick_targeting_keeps_within_5_of_the_first_target():
    rifle = armed("assault-rifles", "m-8-avenger", "quick-targeting")
    stage = on_range(rifle, **lane("", b="D1", d="J2")).play("a: attack b dice=2")
    stage.refuses("a: use quick-targeting d", "over 5 spaces").refuses(
        "a: use quick-targeting b", "other"
    )


def test_dead_eye_needs_a_seen_target_at_short_range():
    stage = on_range({"exploits": ["dead-eye"]}).refuses(
        "a: use dead-eye b range=11", "short range"
    )
    stage.play("gm: status b invisible").refuses("a: use dead-eye b", "cannot see")


def test_a_headshot_cancels_advantage_and_is_not_to_be_had_at_disadvantage():
    stage = on_range(armed("sniper-rifles", "m-92-mantis", "headshot-expert"))
    stage.refuses("a: use headshot-expert b disadvantage", "at disadvantage already")
    assert stage.play("a: use headshot-expert b advantage dice=9,1,1")["b"]["hp"] == 55


def test_steady_shot_is_taken_only_when_it_is_better():
    mattock = armed("assault-rifles", "m-96-mattock", "steady-shot")
    assert on_range(mattock).play("a: attack b dice=9,1,6")["b"]["hp"] == 50


def test_dual_wielding_needs_two_pistols():
    stage = on_range({"exploits": ["dual-wielding"]}).play("a: attack b dice=2")
    stage.refuses("a: attack b bonus", "needs a second pistol")


def test_biotic_kick_can_be_set_to_knock_prone():
    stage = on_range({"theme": "experiment", "exploits": ["biotic-kick"]})
    stage.play("a: use biotic-kick", "a: attack b weapon=unarmed-strike dice=9,12")
    assert stage.statuses("b") == {"prone"}


def test_a_salarian_who_moves_before_or_after_dodges_with_the_action():
    stage = on_range({"species": "salarian"}).play("a: dodge", "a: attack b dice=2")
    stage.refuses("a: move 1", "has used Elusive")
    stage = on_range({"species": "salarian"}).play("a: dodge", "a: move 1")
    assert (stage["a"]["action"], stage["a"]["bonus"]) == (0, 1)
    assert on_range({"species": "salarian"}).play("a: move 1", "a: dodge")["a"]["action"] == 0


def test_a_turian_pays_for_difficult_terrain_on_leaving_it():
    stage = on_range({"species": "turian"}, **lane(".~")).play("a: move B1")
    assert (stage["a"]["moved"], stage.play("a: move C1")["a"]["moved"]) == (1, 3)
    far = on_range({"species": "turian"}, **lane(".......~", "########"))
    assert "H1" in far.offer("a", "Move").targets


@pytest.mark.parametrize(
    ("cure", "cured"),
    [
        ("a: treat skill=endurance dice=11", True),
        ("a: treat skill=endurance dice=10", False),
        ("a: treat dice=8", True),
        ("gm: heal a 1", True),
    ],
)
def test_the_cures_for_weakened_immunity(cure, cured):
    stage = on_range({"species": "quarian"}).play("gm: damage a 7")
    assert stage.offer("a", "Treat weakness").targets == ["a"]
    assert ("weakened" not in stage.play(cure).statuses("a")) is cured


def test_a_volus_is_stunned_to_the_end_of_its_next_turn_each_time_it_is_bloodied():
    stage = on_range({"species": "volus"}).play("gm: damage a 7", NEXT_ROUND)
    assert "stunned" in stage.statuses("a")
    assert "stunned" not in stage.play("a: end", "gm: damage a 1").statuses("a")
    assert "stunned" in stage.play("gm: heal a 9", "gm: damage a 7").statuses("a")


def test_luck_is_used_once_and_comes_back_with_a_long_rest():
    stage = on_range({"species": "volus"}).play("gm: save a tech dice=2", "a: react")
    stage.campaign.play("gm: save a tech dice=2")
    assert not stage.campaign.pause
    assert stage.play("gm: end-combat", "gm: rest short")["a"]["lucky.uses"] == 0
    assert stage.play("gm: rest long")["a"]["lucky.uses"] == 1


def test_luck_meets_the_death_save_that_would_kill():
    stage = on_range({"species": "volus"}).play("gm: damage a 14", "gm: save a death dice=1")
    assert stage["a"]["lucky.uses"] == 1
    stage.play("gm: save a death dice=2")
    assert (stage["a"]["lucky.uses"], stage["a"]["death_successes"]) == (0, 1)


def test_a_story_ability_counts_its_uses_in_and_out_of_a_fight():
    stage = on_range({"species": "asari", "exploits": ["sending"]})
    stage.play("a: use sending", "a: end", "a: use sending", "gm: end-combat", "a: use sending")
    assert "used up for this short rest" in stage.offer("a", "Sending").closed
    assert stage.play("gm: rest short")["a"]["sending.uses"] == 3


def test_untrained_armor_gives_disadvantage():
    assert on_range({"armor": "tactical-armor"}).play("a: attack b dice=19,2")["b"]["hp"] == 60


def test_every_perk_with_something_to_do_has_a_button_or_a_cheaper_one():
    perks = {perk.id: perk for perk in book().perks() if perk.action}
    stage = on_range(a={"perks": list(perks.values())}).play("gm: surprise squad")
    offers = {each.label: each.cost for each in stage.view.offers["a"]}
    cheaper = {
        "Dodge": "elusive",
        "Hide": "stealthy",
        "Disengage": "cowardly",
        "Recover": "regeneration",
    }
    assert {offers[label] for label in cheaper} == {"Bonus action"}
    buttons = {label.split(":")[0] for label in offers}
    unseen = {id for id, perk in perks.items() if perk.name not in buttons}
    assert unseen == {*cheaper.values(), "firearm-expert", "charger-2"}  # these two cheapen powers


def test_a_quarian_who_is_dropped_at_one_blow_comes_round_weakened():
    stage = on_range({"species": "quarian"}).play("gm: damage a 14", "gm: heal a 1")
    assert "weakened" in stage.statuses("a")


def test_hand_to_hand_adds_nothing_to_what_is_thrown():
    stage = on_range({"exploits": ["hand-to-hand-combat"]})
    assert stage.play("a: attack b weapon=improvised-weapon range=3 dice=9,2")["b"]["hp"] == 55
