import pytest
from rulesets.ute.skirmish import NEXT_ROUND, RAIDERS_FIRST, SQUAD_ENDS, middle_row, skirmish


def knowing(*talents, a=(), **changes):
    """A has Body 1, Mind 4 and Will 2, so saves against its talents need 11, 14 and 12."""
    return skirmish(a={"powers": list(talents), **dict(a)}, **changes)


def test_uses_are_the_attribute_then_one_emergency_which_follows_its_roll():
    stage = knowing("overload", a={"mind": 1}).play("a: use overload b dice=2", *NEXT_ROUND)
    assert (stage["a"]["overload.uses"], stage.statuses("a")) == (0, set())
    assert stage.offer("a", "Overload").cost == "Main, emergency: Braindead"
    stage.play("a: use overload b dice=10,1,1", *NEXT_ROUND)
    assert (stage["b"]["health"], stage.statuses("a")) == (17, {"braindead"})
    stage.refuses("a: use overload b", "not even in an emergency")
    assert stage["a"]["rifle.heat"] == 2


@pytest.mark.parametrize(
    ("line", "status"),
    [("adrenaline-rush", "exhausted"), ("overload b", "braindead"), ("pull b", "despair")],
)
def test_each_school_has_its_strain(line, status):
    stage = knowing(line.split()[0], a={"body": 0, "mind": -1, "will": 0}).play(f"a: use {line}")
    assert status in stage.statuses("a")


def test_a_second_emergency_of_one_school_knocks_its_user_out():
    stage = knowing("overload", "cryo-blast", a={"mind": 0})
    stage.play("a: use overload b dice=2", *NEXT_ROUND, "a: use cryo-blast b dice=11,12,3")
    assert (stage["b"]["health"], stage.statuses("a")) == (17, {"braindead", "unconscious"})


@pytest.mark.parametrize(("option", "left"), [("each", 4), ("shared", 3)])
def test_a_table_can_share_uses_within_a_school(option, left):
    stage = knowing("overload", "cryo-blast", "pull", options={"talent_uses": option})
    values = stage.play("a: use overload b")["a"]
    assert (values["overload.uses"], values["cryo-blast.uses"], values["pull.uses"]) == (3, left, 2)


@pytest.mark.parametrize("talent", ["cryo-blast", "pull", "throw"])
def test_these_reach_four_metres(talent):
    knowing(talent, b={"at": "F2"}).refuses(f"a: use {talent} b", "range of 4 m")


def test_cryo_blast():
    stage = knowing("cryo-blast", b={"shields": 20}).play("a: use cryo-blast b dice=7,3")
    assert (stage["b"]["shields"], stage["a"]["main"]) == (20 - 2 * (3 + 4), 0)


def test_pull_is_saved_against_on_ten_plus_will():
    assert knowing("pull", b={"body": 2}).play("a: use pull b dice=10").statuses("b") == set()


def test_pull_lifts_to_the_end_of_the_users_next_turn():
    stage = knowing("pull").play("a: use pull b dice=11", *NEXT_ROUND, "c: end")
    assert stage.statuses("b") == {"lifted"}
    assert (stage.play("a: end").statuses("b"), stage["b"]["movement"]) == (set(), 6)


def test_a_duration_runs_out_though_its_user_has_fallen():
    stage = knowing("pull").play("a: use pull b dice=1", "gm: damage a 10", "c: end", "b: end")
    assert stage.statuses("b") == {"lifted"}
    assert stage.play("c: end").statuses("b") == set()


@pytest.mark.parametrize(("face", "square"), [(9, "F2"), (8, "E2")])
def test_throw_pushes_a_metre_on_a_hit(face, square):
    stage = knowing("throw").play(f"a: use throw b dice={face}")
    assert (stage.at("b"), stage["b"]["health"]) == (square, 20)


def test_throw_into_a_wall_deals_combat_damage():
    stage = knowing("throw", b={"armour": 10}, map=middle_row(".....#"))
    assert (stage.play("a: use throw b dice=9,3").at("b"), stage["b"]["armour"]) == ("E2", 4)


def test_throw_into_someone_hurts_both():
    stage = knowing("throw", c={"at": "F2"}).play("a: use throw b dice=9,3")
    assert (stage["b"]["health"], stage["c"]["health"]) == (17, 7)


def test_adrenaline_rush_is_a_bonus_action_for_the_next_attack():
    stage = knowing("adrenaline-rush").play("a: use adrenaline-rush", "a: attack b dice=2,11,4")
    assert (stage["b"]["health"], stage["a"]["bonus"], stage.statuses("a")) == (16, 0, set())


def test_adrenaline_rush_ends_with_the_turn():
    stage = knowing("adrenaline-rush").play("a: use adrenaline-rush", "a: end")
    assert stage.statuses("a") == set()


def test_incinerate_burns_for_two_turns():
    stage = knowing("incinerate").play("a: use incinerate b dice=7,1")
    stage.play(*["a: end", "c: end dice=2", "b: end"] * 2, *NEXT_ROUND)
    assert (stage["b"]["health"], stage.statuses("b")) == (20 - 5 - 2 - 2, set())


def test_warp():
    assert knowing("warp", b={"barrier": 12}).play("a: use warp b dice=9,3")["b"]["barrier"] == 2


@pytest.mark.parametrize(
    ("talent", "save", "needed", "statuses"),
    [
        ("damping", "mind", 14, {"dampened"}),
        ("neural-shock", "will", 14, {"braindead"}),
        ("snare-net", "body", 14, {"immobilised"}),
        ("flashbang", "mind", 14, {"blinded"}),
        ("stasis", "will", 12, {"incapacitated"}),
        ("dread-wail", "will", 12, {"panic", "despair"}),
    ],
)
def test_a_failed_save_brings_a_status(talent, save, needed, statuses):
    for face, expected in ((needed - 1, set()), (needed - 2, statuses)):
        stage = knowing(talent, b={"at": "D2", save: 1}).play(f"a: use {talent} b dice={face}")
        assert stage.statuses("b") == expected


def test_shield_boost_reaches_an_ally():
    stage = knowing("shield-boost", c={"shields": "0/9"}).play("a: use shield-boost c dice=2")
    assert (stage["c"]["shields"], stage["a"]["bonus"]) == (6, 0)


def test_tech_armour_is_always_on():
    stage = knowing("tech-armour").refuses("a: use tech-armour", "passive")
    assert stage.play("gm: damage a 5 type=tech")["a"]["health"] == 7


def test_concussive_shot_uses_heat_and_knocks_prone_until_it_stands():
    stage = knowing("concussive-shot").play("a: use concussive-shot b dice=10,2")
    stage.play(*NEXT_ROUND, *NEXT_ROUND)
    assert (stage["a"]["rifle.heat"], stage["b"]["health"]) == (1, 17)
    assert stage.statuses("b") == {"prone"}
    stage.play("gm: set a rifle.heat 0").refuses("a: use concussive-shot b", "Vent it")


@pytest.mark.parametrize(
    ("talent", "health", "statuses"),
    [("vanguard-charge", 15, set()), ("havoc-strike", 16, {"prone"})],
)
def test_a_charge_ends_beside_its_target(talent, health, statuses):
    stage = knowing(talent).play(f"a: use {talent} b dice=10,3")
    assert (stage.at("a"), stage["b"]["health"], stage.statuses("b")) == ("D2", health, statuses)


@pytest.mark.parametrize("talent", ["vanguard-charge", "havoc-strike"])
@pytest.mark.parametrize("status", ["Prone", "Immobilised", "Lifted"])
def test_a_charge_needs_movement(talent, status):
    knowing(talent).play(f"gm: status a {status}").refuses(f"a: use {talent} b", status)


def test_a_grenade_asks_each_enemy_in_its_blast_for_a_reaction():
    stage = knowing("frag-grenade", c={"at": "D1", "team": "raiders"})
    stage.play("a: use frag-grenade E1 dice=3", "c: pass", "b: react dive dice=11")
    assert (stage["c"]["health"], stage["b"]["health"]) == (6, 20)
    assert (stage["c"]["reaction"], stage["b"]["reaction"]) == (1, 0)


def test_nobody_reacts_to_their_own_sides_grenade():
    stage = knowing("frag-grenade")
    stage.campaign.play("a: use frag-grenade B1 dice=1,3")
    assert (stage.campaign.pause, stage["a"]["health"], stage["c"]["health"]) == (None, 8, 6)


def guarded(**b):
    talent = {"will": 2, "barrier": "0/9", "powers": ["reflex-barrier"]}
    return skirmish(b=talent | b)


def test_reflex_barrier_comes_before_the_attack_lands():
    stage = guarded().play("a: attack b dice=11,5", "b: react reflex-barrier dice=2")
    assert (stage["b"]["barrier"], stage["b"]["health"]) == (0, 19)
    assert stage["b"]["reflex-barrier.uses"] == 1


def test_there_is_one_reaction_until_the_teams_next_turn():
    stage = guarded().play("a: attack b dice=2", "b: react")
    stage.campaign.play("c: attack b dice=2")
    assert stage.view.question is None
    assert stage.play(*SQUAD_ENDS)["b"]["reaction"] == 1


@pytest.mark.parametrize("status", ["panic", "incapacitated", "dampened", "unconscious"])
def test_these_leave_no_reaction(status):
    stage = guarded(statuses=[status])
    stage.campaign.play("a: attack b")
    assert stage.view.question is None


def test_a_reaction_answers_only_an_enemy_and_cannot_be_used_at_will():
    stage = knowing("reflex-barrier", a={"barrier": "0/9"})
    stage.refuses("a: use reflex-barrier", "is a reaction").campaign.play("c: attack a")
    assert stage.view.question is None


def test_snap_shot_answers_a_move_that_ends_in_range():
    stage = knowing("snap-shot", order=RAIDERS_FIRST)
    stage.campaign.play("b: move E1")
    assert stage.view.question is None
    stage.play("b: move D2", "a: react snap-shot dice=10,3")
    assert (stage["b"]["health"], stage["a"]["rifle.heat"]) == (16, 1)


def test_a_counter_that_fells_the_attacker_stops_the_attack():
    riposte = {"school": "combat", "action": "reaction", "trigger": "attacked", "range": 9}
    stage = skirmish(powers={"riposte": riposte | {"damage": 10}}, b={"powers": ["riposte"]})
    stage.play("a: attack b dice=19,8", "b: react")
    assert (stage["a"]["health"], stage["b"]["health"]) == (0, 20)


def with_drone(**changes):
    return knowing("combat-drone", **changes).play("a: use combat-drone B2")


def test_a_drone_has_twice_mind_in_shields_and_no_turn():
    stage = with_drone()
    assert (stage["a-drone"]["shields"], stage.view.active) == (8, ["a", "c"])
    assert stage.play(*SQUAD_ENDS).view.active == ["b"]


def test_a_bonus_action_moves_the_drone_two_metres_and_attacks():
    stage = with_drone(b={"shields": 10}).play("a: drone b dice=10,3")
    assert (stage.at("a-drone"), stage["b"]["shields"], stage["a"]["bonus"]) == ("D2", 4, 0)


def test_a_drone_goes_no_further():
    stage = with_drone(b={"at": "F2"}).refuses("a: drone b", "in 2 m")
    assert stage.refuses("a: drone E2", "moves 2 m").play("a: drone D3").at("a-drone") == "D3"


def test_a_drone_is_destroyed_with_its_shields():
    stage = with_drone().play(*SQUAD_ENDS, "b: attack a-drone dice=11,8", "b: end")
    stage.refuses("a: drone b", "no drone")


def test_a_drone_keeps_no_team_in_the_fight_and_goes_when_it_ends():
    stage = with_drone().play("gm: damage a 10", "gm: damage c 10")
    assert stage.view.over
    assert list(stage.play("gm: end-combat").fight.creatures) == ["a", "c", "b"]


def test_a_second_drone_replaces_the_first():
    stage = with_drone().play(*NEXT_ROUND, "a: use combat-drone A3")
    assert (list(stage.fight.creatures), stage.at("a-drone")) == (["a", "c", "b", "a-drone"], "A3")


def test_a_turret_shoots_the_nearest_enemy_as_its_owners_turn_ends():
    near = {"team": "raiders", "at": "C3", "armour": 10}
    stage = knowing("sentry-turret", b={"at": "D2"}, d=near).play("a: use sentry-turret B2")
    stage.play("c: end", "a: end dice=10,3")
    assert (stage["a-turret"]["armour"], stage["d"]["armour"], stage["b"]["health"]) == (5, 4, 20)


def test_a_turret_reaches_two_metres():
    knowing("sentry-turret").play("a: use sentry-turret").refuses("a: end dice=10,3", "Left over")


def test_a_blast_needs_somewhere_to_land_and_takes_its_range_from_the_map():
    stage = knowing("frag-grenade", map=middle_row("..#"))
    stage.refuses("a: use frag-grenade C2", "C2 is inside a wall")
    knowing("frag-grenade", map=middle_row("..+")).refuses("a: use frag-grenade C2", "Nothing can")
    stage.refuses("a: use frag-grenade B1 range=1", "On a map")
