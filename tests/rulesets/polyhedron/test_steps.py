"""Using a power, and each kind of step, worked by hand."""

import pytest
from support.depot import NEXT_ROUND, armed, depot, gifted, yard

from omnitable.engine.errors import Unusable
from omnitable.rulesets.polyhedron import catalogue
from omnitable.table.views.previews import preview


def test_a_power_is_spent_and_recharges_on_4_or_more():
    stage = gifted("slam").play("a: use slam b dice=2", "a: end dice=3", *NEXT_ROUND[1:])
    stage.refuses("a: use slam b", "spent").play("a: end dice=4", *NEXT_ROUND[1:], "a: use slam b")


def test_one_power_is_rolled_for_and_the_player_may_pick_it():
    def both_spent():
        stage = depot(a={"powers": ["barrier", "slam"], "ranks": {"slam": 2}})
        return stage.play("a: use barrier", "a: use slam b dice=2")

    for line, charges in (("a: end dice=6", [0, 1]), ("a: end recharge=barrier dice=6", [1, 0])):
        values = both_spent().play(line)["a"]
        assert [values["barrier.charge"], values["slam.charge"]] == charges
    assert both_spent().offer("a", "End turn").blanks[0].template == "recharge={}"
    gifted("slam").refuses("a: end recharge=slam", "not spent")


@pytest.mark.parametrize(
    ("power", "defence"), [("slam", "kc"), ("sabotage", "lc"), ("carnage", "ac")]
)
def test_an_attack_meets_its_own_defence(power, defence):
    assert gifted(power, b={defence: 15}).play(f"a: use {power} b dice=10")["b"]["hp"] == 40
    others = {each: 30 for each in ("ac", "kc", "lc") if each != defence}
    assert gifted(power, b=others).play(f"a: use {power} b dice=6")["b"]["hp"] < 40


def test_biotics_and_the_better_tech_skill_make_the_attack():
    def bonus(power, skills):
        return (
            preview(gifted(power, a={"skills": skills}).fight, f"a: use {power} b").working[0].total
        )

    assert bonus("slam", {"biotics": 7, "electronics": 9}) == 7
    assert bonus("sabotage", {"biotics": 9, "electronics": 1, "decryption": 3}) == 3


def test_cover_does_nothing_for_kc():
    assert gifted("slam").play("a: use slam b cover=3 dice=6,1")["b"]["hp"] == 37


def test_an_attack_adds_its_ability_meets_shields_and_can_be_critical():
    assert gifted("slam", b={"shields": 3}).play("a: use slam b dice=20,5,4")["b"]["hp"] == 32


def test_a_power_needs_range_a_line_and_the_right_kind_of_target():
    gifted("slam").refuses("a: use slam b range=13", "past a range of 12").refuses(
        "a: use slam", "needs a target"
    )
    gifted("slam", map=yard(D4="#", D5="#", D6="#")).refuses("a: use slam b", "total cover")
    gifted("ai-hacking").refuses("a: use ai-hacking b", "synthetic")
    gifted("dominate", b={"synthetic": True}).refuses("a: use dominate b", "organic")
    gifted("barrier", map=yard()).refuses("a: use barrier b", "takes no target")


def test_a_burst_of_a_power_spares_allies():
    stage = gifted("cryo-blast", map=yard(), c={"at": "G5"}, d={"at": "G6"})
    stage.play("a: use cryo-blast F5 dice=6,6,3")
    assert [stage[id]["hp"] for id in "bcd"] == [35, 40, 35]


def test_a_burst_around_the_user():
    steps = [
        {"attack": "kc", "dice": "1d10", "hit": [{"push": 1}]},
        {"you": [{"status": "unshielded", "rounds": 1}]},
    ]
    own = {"nova": {"source": "biotic", "effect": {"target": "self", "burst": 1, "steps": steps}}}
    stage = gifted("nova", powers=own, map=yard(), b={"at": "C5"})
    stage.play("a: use nova dice=6,10")
    assert (stage["b"]["hp"], stage.at("b"), stage.statuses("a")) == (28, "D5", {"unshielded"})
    assert gifted("nova", powers=own).play("a: use nova b dice=6,10")["b"]["hp"] == 28


def test_a_shot_adds_dice_changes_the_type_and_can_jam():
    stage = gifted("cryo-shot", b={"shields": 4}).play("a: use cryo-shot b dice=6,5,3")
    assert (stage["b"]["hp"], stage.statuses("b")) == (30, {"slowed"})
    assert "jammed" in gifted("cryo-shot").play("a: use cryo-shot b dice=1").statuses("a")
    armed("omni-blade", a={"powers": ["cryo-shot"]}).refuses("a: use cryo-shot b", "firearm")


def test_a_piercing_shot_ignores_shields():
    assert (
        gifted("warp-shot", b={"shields": 4}).play("a: use warp-shot b dice=6,5,3")["b"]["hp"] == 30
    )


@pytest.mark.parametrize(("face", "status"), [(11, "in-stasis"), (12, "slowed")])
def test_a_save_is_against_8_and_proficiency_and_the_ability(face, status):
    assert gifted("stasis", 3).play(f"a: use stasis b dice={face}").statuses("b") == {status}


def test_stasis_stops_its_victim_and_all_harm_until_the_end_of_your_next_turn():
    stage = gifted("stasis").play("a: use stasis b dice=1", "gm: damage b 9", "a: end")
    stage.refuses("b: attack a", "in stasis").play(*NEXT_ROUND[1:])
    assert (stage["b"]["hp"], stage.statuses("b")) == (40, {"in-stasis"})
    assert stage.play("a: end").statuses("b") == set()


def test_healing_wakes_the_dying_and_a_barrier_is_temporary_hit_points():
    stage = gifted("biotic-protector", c={"death_saves": True}).play("gm: damage c 40")
    stage.play("a: use biotic-protector c dice=3")
    assert (stage["c"]["hp"], stage["c"]["temp_hp"]) == (4, 2)
    assert "unconscious" not in stage.statuses("c")


def test_a_drain_gives_back_half_of_the_damage():
    stage = gifted("energy-drain", b={"shields": 2}).play("a: use energy-drain b dice=6,5")
    assert (stage["b"]["hp"], stage["a"]["temp_hp"]) == (33, 3)
    assert (stage.statuses("a"), stage.statuses("b")) == ({"fortified"}, {"unshielded"})
    assert gifted("energy-drain").play("a: use energy-drain b dice=6,5").statuses("a") == set()


def test_overload_has_other_dice_for_a_synthetic():
    assert (
        gifted("overload", b={"synthetic": True}).play("a: use overload b dice=6,4,4")["b"]["hp"]
        == 30
    )


def test_a_cleanse_takes_statuses_away():
    stage = gifted("resurgence").play("gm: status a burning", "gm: status a prone")
    assert stage.play("a: use resurgence").statuses("a") == {"prone"}


def test_a_push_stops_at_a_wall_and_a_pull_clears_low_cover():
    assert gifted("throw", map=yard()).play("a: use throw b dice=6").at("b") == "H5"
    assert gifted("throw", map=yard(H5="#")).play("a: use throw b dice=6").at("b") == "G5"
    assert gifted("pull", 3, map=yard(E5="2")).play("a: use pull b dice=6").at("b") == "C5"


def test_a_leap_lands_next_to_the_target_and_provokes_nothing():
    stage = gifted("charge", map=yard(E5="2"), d={"at": "A5"}).play("a: use charge b dice=6,1")
    assert (stage.at("a"), stage["b"]["hp"], stage.campaign.pause) == ("E4", 37, None)
    gifted("charge").play("gm: status a restrained").refuses("a: use charge b", "cannot move")


def test_a_gain_recharges_another_power():
    stage = depot(a={"powers": ["slam", "barrier"], "ranks": {"barrier": "swift-barrier"}})
    values = stage.play("a: use slam b dice=2", "a: use barrier")["a"]
    assert (values["slam.charge"], values["barrier.charge"]) == (1, 0)


def test_a_pylon_heals_unjams_and_reloads_those_near_it():
    stage = gifted("supply-pylon", map=yard(), a={"hp": "9/40", "weapons": ["arc-projector"]})
    stage.play("gm: set a arc-projector.ammo 0", "gm: status a jammed", "gm: damage c 5")
    stage.play("a: use supply-pylon C5", "a: end")
    assert (stage["a"]["hp"], stage["a"]["arc-projector.ammo"], stage["c"]["hp"]) == (10, 1, 35)
    assert "jammed" not in stage.statuses("a")


def test_a_spread_reaches_others_even_from_the_slain():
    stage = gifted("warp", "unstable-warp", map=yard(), b={"hp": 1}, c={"at": "G5"}, d={"at": "H5"})
    stage.play("a: use warp b dice=6,1,1,3,4")
    assert [stage[id]["hp"] for id in "bcd"] == [0, 40, 33]
    assert (
        gifted("warp", "unstable-warp").play("a: use warp b also=d dice=6,1,1,3,4")["d"]["hp"] == 33
    )


def test_warp_sets_off_a_lifted_target_which_has_no_cover():
    stage = gifted("warp").play("gm: status b lifted", "a: use warp b dice=1,6,1,5")
    assert stage["b"]["hp"] == 32
    assert depot().play("gm: status b lifted", "a: attack b cover=3 dice=1,6,1")["b"]["hp"] == 37


def test_a_trigger_answers_a_hit_so_many_times():
    stage = gifted("biotic-orbs", b={"attacks": 4}).play("a: use biotic-orbs", "a: end")
    stage.play("b: attack a dice=2", *["b: attack a dice=8,1,5"] * 2, "b: attack a dice=8,1")
    assert stage["b"]["hp"] == 30


def test_blade_armor_answers_only_melee():
    stage = gifted("blade-armor", b={"attacks": 2}).play("a: use blade-armor", "a: end")
    stage.play("b: attack a dice=8,1", "b: attack a weapon=unarmed-strike dice=8,6")
    assert stage["b"]["hp"] == 34


def test_tech_armor_bursts_once_when_its_wearer_is_bloodied():
    stage = gifted("tech-armor", map=yard(), b={"at": "C5"}).play("a: use tech-armor")
    stage.play("gm: damage a 20", "gm: damage a 2 dice=6")
    assert (stage["a"]["hp"], stage["b"]["hp"], stage.at("b")) == (20, 34, "D5")


def test_dark_channel_leaps_from_the_fallen():
    stage = gifted("dark-channel", map=yard(), b={"hp": 4}, d={"at": "K5"})
    assert stage.play("a: use dark-channel b dice=6", "a: end").statuses("d") == {"decaying"}


def test_a_zone_acts_at_once_and_on_whoever_starts_a_turn_in_it():
    stage = gifted("singularity", map=yard(), c={"at": "G5"}).play("a: use singularity G6 dice=1,3")
    assert (stage["b"]["hp"], stage.statuses("b"), stage["c"]["hp"]) == (37, {"lifted"}, 40)
    assert [(each.label, len(each.squares)) for each in stage.view.map.zones] == [
        ("Singularity", 9)
    ]
    stage.play("gm: move d H7", "a: end dice=1,20", "b: end", "c: end dice=1,4")
    assert (stage["b"]["hp"], stage["d"]["hp"]) == (37, 36)
    assert stage.play("d: end", "a: end").view.map.zones == []


def test_a_zone_may_follow_its_user():
    stage = gifted("annihilation-field", map=yard()).play("a: use annihilation-field", "a: move E5")
    assert stage.play("a: end dice=1,4")["b"]["hp"] == 36


def test_with_no_map_a_zone_holds_those_who_were_named():
    stage = gifted("annihilation-field").play(
        "a: use annihilation-field b dice=1", "a: end dice=1,4"
    )
    stage.play(*NEXT_ROUND[1:])
    assert [stage[id]["hp"] for id in "bd"] == [35, 40]


def test_a_drone_closes_in_and_attacks_as_its_owners_turn_ends():
    stage = gifted("combat-drone", 2, map=yard()).play(
        "a: use combat-drone A5", "a: end dice=1,6,4"
    )
    assert (stage.at("combat-drone"), stage["b"]["hp"], stage.fight.turn) == ("D5", 34, "b")


def test_a_drone_goes_in_time_or_with_its_owner_and_wins_no_fight():
    def with_drone():
        return gifted("defense-drone", map=yard()).play("a: use defense-drone A5")

    assert "defense-drone" in with_drone().play(*NEXT_ROUND * 2).fight.creatures
    assert "defense-drone" not in with_drone().play(*NEXT_ROUND * 3).fight.creatures
    stage = with_drone().play("gm: damage c 40", "gm: damage a 40")
    assert (stage.view.over, list(stage.fight.creatures)) == (True, list("abcd"))


def test_a_second_drone_replaces_the_first_and_needs_room():
    stage = gifted("sentry-turret", map=yard(C5="2")).refuses("a: use sentry-turret C5", "no room")
    stage.play("a: use sentry-turret A5", "a: end dice=6,2", *NEXT_ROUND[1:])
    assert list(stage.play("a: use sentry-turret A6").fight.creatures) == [*"abcd", "sentry-turret"]
    assert stage.at("sentry-turret") == "A6"


def test_an_explosive_drone_takes_its_neighbours_with_it():
    stage = gifted("combat-drone", "explosive-drone", map=yard()).play("a: use combat-drone E5")
    assert stage.play("gm: damage combat-drone 16 dice=1,2,3")["b"]["hp"] == 34


def test_the_dominated_attack_their_nearest_ally_and_lose_their_turn():
    stage = gifted("ai-hacking", b={"synthetic": True}).play("a: use ai-hacking b dice=6")
    stage.play("a: end dice=1,8,7").refuses("b: attack a", "no action").refuses(
        "b: move 1", "is committed"
    )
    assert stage["d"]["hp"] == 33
    assert stage.play("b: end dice=12").statuses("b") == {"committed"}


def test_a_dominated_brawler_walks_to_its_ally():
    stage = depot(map=yard(), b={"weapons": []}, d={"at": "K5"}).play("gm: status b dominated")
    assert (stage.play("a: end dice=8").at("b")[0], stage["d"]["hp"]) == ("J", 39)


def test_a_cloak_gives_advantage_and_damage_for_one_attack():
    stage = gifted("tactical-cloak", 2, a={"attacks": 2}).play("a: use tactical-cloak")
    assert stage.play("a: attack b dice=1,6,1", "a: attack b dice=6,1")["b"]["hp"] == 31


@pytest.mark.parametrize(
    ("status", "line", "hp"),
    [
        ("a empowered", "attack b dice=6,1", 32),
        ("a enraged", "attack b dice=6,1", 37),
        ("a enraged", "attack b weapon=unarmed-strike dice=6", 32),
        ("a amplified", "use slam b dice=6,1", 32),
        ("a focused", "attack b dice=2,6,1", 37),
        ("b exposed", "use slam b dice=6,1", 32),
        ("b sundered", "attack b dice=2,1", 37),
        ("b guarded", "attack b dice=10", 40),
        ("b warded", "use slam b dice=10", 40),
        ("b fortified", "attack b dice=6,8", 35),
        ("b hardened", "attack b dice=6,7", 36),
    ],
)
def test_what_a_status_of_5_does_to_an_attack(status, line, hp):
    assert gifted("slam").play(f"gm: status {status}", f"a: {line}")["b"]["hp"] == hp


def test_statuses_that_change_a_turn():
    def turn_of_b(status):
        stage = depot(b={"hp": "9/40"}).play(f"gm: status b {status}", "a: end")
        values = stage.view.combatants["b"].values
        return [values[key] for key in ("movement", "bonus", "reaction", "hp")]

    assert turn_of_b("slowed") == [3, 1, 1, 9]
    assert turn_of_b("hastened") == [11, 1, 1, 9]
    assert turn_of_b("dazed") == [6, 0, 0, 9]
    assert turn_of_b("regenerating") == [6, 1, 1, 14]


def test_a_weaker_or_shorter_status_does_not_replace_another():
    stage = gifted("flare").play("gm: status a weakened", "a: use flare b", *NEXT_ROUND, "a: end")
    assert "weakened" in stage.statuses("a")
    stage = gifted("incinerate").play("gm: status b burning", "a: use incinerate b dice=6,1")
    assert stage.play("a: end")["b"]["hp"] == 32


ZAP = {
    "source": "tech",
    "keywords": [],
    "effect": {"range": 3, "steps": [{"damage": "$dice"}]},
    "ranks": {"dice": ["1", "2", "3"]},
}


def test_an_encounter_can_replace_a_power():
    stage = gifted("warp", 3, powers={"warp": ZAP}).play("a: use warp b", *NEXT_ROUND)
    assert stage.play("a: use warp b")["b"]["hp"] == 34


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"ranks": {"dise": ["1", "2", "3"]}}, r'"\$dice" has no value'),
        ({"ranks": {"dice": ["1", "2", "x"]}}, "Zap III"),
        ({"effect": {"steps": [{"hurt": "$dice"}]}}, "A step is a table with one of these keys"),
        ({"effect": {"steps": [{"damage": "$dice"}, {"status": "burnt"}]}}, '"burning"'),
        (
            {"effect": {"steps": [{"damage": "$dice"}, {"status": "dazed", "amount": 2}]}},
            "no amount",
        ),
    ],
)
def test_a_power_that_cannot_work_is_named(changes, words):
    with pytest.raises(Unusable, match=f"powers.zap.*{words}"):
        depot(powers={"zap": ZAP | changes})


def test_a_rank_that_a_power_lacks_is_named():
    with pytest.raises(Unusable, match=r'Warp has no rank "4".*heavy-warp'):
        gifted("warp", 4)


def test_a_card_is_written_from_the_numbers_of_its_rank():
    card = gifted("throw", "heavy-throw").view.combatants["a"].powers[0]
    assert card.origin == "house"
    assert "3d8" in card.text and "pushed 6 spaces" in card.text and "1d6" not in card.text
    assert len(catalogue.powers()["warp"].rules_text().splitlines()) == 7


def test_throws_evolutions_are_marked_as_inferred():
    marked = [id for id, power in catalogue.powers().items() if "inferred" in power.rules_text()]
    assert marked == ["throw"]


def test_a_replaced_power_reaches_a_ready_made_character():
    kit = dict.fromkeys(["scores", "weapons", "hp", "ac", "kc", "lc"]) | {"template": "ilara"}
    assert depot(powers={"warp": ZAP}, a=kit).play("a: use warp b")["b"]["hp"] == 38
    adept = {"level": 1, "species": "asari", "class": "adept", "powers": {"warp": 1}}
    made = kit | {"template": None, "character": adept}
    assert depot(powers={"warp": ZAP}, a=made).play("a: use warp b")["b"]["hp"] == 39
