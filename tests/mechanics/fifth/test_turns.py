import pytest
from support.fifth import NEXT_ROUND, asked, fight, on_map, shown

from omnitable.engine.state.fight import Effect


def test_initiative_is_a_dexterity_check_rolled_once():
    stage = fight(order=None, a={"scores": {"dex": 100}}, c={"scores": {"dex": 60}})
    assert stage.fight.order == ("a", "c", "b")
    scores = [stage[id]["initiative"] for id in "acb"]
    assert 46 <= scores[0] <= 65
    stage.play("a: end", "c: end", "b: end")
    assert (stage.fight.round, [stage[id]["initiative"] for id in "acb"]) == (2, scores)


def test_a_newcomer_rolls_for_its_place_and_the_turn_stays_put():
    stage = fight(order=None, a={"scores": {"dex": 100}}, c={"scores": {"dex": 60}})
    stage.play("gm: set b initiative 5", "gm: add husk dice=10")
    assert (stage.fight.order, stage.fight.turn) == (("a", "c", "husk", "b"), "a")


def test_the_surprised_do_nothing_until_their_first_turn_is_over():
    stage = on_map("A1", "B1").play("gm: surprise mercs")
    stage.campaign.play("a: move A3")
    assert not asked(stage)
    stage.play("a: end").refuses("b: attack a", "surprised").refuses("b: move B2", "surprised")
    assert "surprised" not in stage.play("b: end").statuses("b")
    stage.play("c: end").refuses("gm: surprise squad", "first turn")


def test_movement_is_split_freely_and_a_dash_doubles_it():
    stage = on_map("A1", "P1").play("a: move E1")
    assert shown(stage, "a")["movement"] == 10
    stage.refuses("a: move H1", "takes 15 ft, and A has 10 left").play("a: dash", "a: move M1")
    assert shown(stage, "a")["movement"] == 0


def test_difficult_ground_crawling_and_friends_each_cost_extra():
    def left(grid, *lines, **changes):
        return shown(on_map("A1", "H1", "B1", grid, **changes).play(*lines), "a")["movement"]

    friend = {"c": {"team": "squad"}}
    assert left("........", "a: move C1", **friend) == 15
    assert left(".~......", "a: move C1", **friend) == 15  # not difficult twice over
    assert left("........\n........", "a: move C1", **friend) == 20  # round the friend
    assert left("........\n~.......", "a: move A2") == 20
    assert left("........\n~.......", "a: prone", "a: move A2") == 15


def test_an_enemy_blocks_unless_it_is_two_sizes_different():
    on_map("A1", "B1", "F1", "......").refuses("a: move C1", "no way through")
    assert on_map("A1", "B1", "F1", "......", b={"size": "tiny"}).play("a: move C1").at("a") == "C1"


def test_standing_costs_half_of_speed():
    stage = fight(a={"speed": 25}).play("a: prone", "a: stand")
    assert shown(stage, "a")["movement"] == 13
    stage.play("a: prone", "gm: status a grappled").refuses("a: stand", "is grappled")


def test_leaving_reach_provokes_one_attack_a_round():
    stage = on_map("A1", "B1").play("a: move B2")
    assert stage["b"]["reaction"] == 1
    stage.play("a: move B4", "b: react dice=11")
    assert (stage["a"]["hp"], stage.at("a"), stage["b"]["reaction"]) == (27, "B4", 0)
    stage.play("a: move B2").campaign.play("a: move B3")
    assert not asked(stage)
    assert stage.play("a: end")["b"]["reaction"] == 1


def test_one_who_is_dropped_by_an_opportunity_attack_stops_there():
    stage = on_map("A1", "B1", a={"hp": "3/30"}).play("a: move A5", "b: react dice=11")
    assert (stage.at("a"), "dying" in stage.statuses("a")) == ("A2", True)


@pytest.mark.parametrize(
    "first", ["a: disengage", "gm: status a invisible", "gm: status b stunned"]
)
def test_what_prevents_an_opportunity_attack(first):
    stage = on_map("A1", "B1").play(first)
    stage.campaign.play("a: move A5")
    assert not asked(stage)


def test_with_no_map_an_opportunity_attack_is_declared():
    stage = fight().refuses("b: opportunity-attack a", "not moving")
    assert stage.play("a: move 3", "b: opportunity-attack a dice=11")["a"]["hp"] == 27
    stage.play("a: disengage").refuses("c: opportunity-attack a", "disengaged")


def test_a_dodge_lasts_until_the_next_turn_and_needs_speed():
    stage = fight().play("a: dodge", "gm: save a dex dc=18 dice=2,15")
    assert stage.log[-1].endswith("succeeds.")
    stage.play("a: end", "b: attack a dice=20,2", "gm: status a grappled", "b: end")
    assert stage.play("c: attack a dice=13,1,1")["a"]["hp"] == 28
    assert "dodging" not in stage.play("c: end").statuses("a")


def test_help_gives_an_ally_advantage_once():
    stage = fight(c={"attacks": 2}).play("a: end", "b: help a", "b: end")
    assert stage.play("c: attack a dice=2,13,1,1", "c: attack a dice=2")["a"]["hp"] == 28
    stage = fight().play(
        "a: end", "b: help c", "c: check stealth dice=2,13", "c: check stealth dice=2"
    )
    assert stage.log[-2:] == ["C rolls 13 for Stealth.", "C rolls 2 for Stealth."]
    on_map("A1", "C1").refuses("a: help b", "out of A’s reach")


def test_hiding_needs_cover_and_beats_the_keenest_passive_perception():
    on_map("A1", "E1", "F1", "......").refuses("a: hide", "plain view of B")
    keen = {"c": {"scores": {"wis": 14}, "skills": ["perception"]}}  # passive 14
    grid = ".2....\n......\n......"
    assert "hiding" not in on_map("A1", "E1", "F1", grid, **keen).play("a: hide dice=10").statuses(
        "a"
    )
    stage = on_map("A1", "E1", "F1", grid, **keen).play("a: hide dice=11")
    assert "hiding" in stage.statuses("a")
    assert "hiding" not in stage.play("a: move A3").statuses("a")


def test_an_attack_or_a_search_ends_hiding():
    stage = fight().play("a: hide dice=11", *NEXT_ROUND, "a: attack b dice=2,2")
    assert "hiding" not in stage.statuses("a")
    stage = fight().play("a: hide dice=11", "a: end", "b: search dice=14", "b: end")
    assert "hiding" in stage.statuses("a")
    assert "hiding" not in stage.play("c: search dice=15").statuses("a")


def test_a_readied_attack_is_offered_as_an_enemy_comes_into_view():
    grid = "......\n####.#\n......"
    stage = on_map("A1", "A3", "B3", grid, b={"speed": 40}).play("a: ready", "a: end")
    stage.play("b: move F1", "a: react dice=19,3,4")
    assert (stage["b"]["hp"], stage["a"]["reaction"]) == (30, 0)
    assert "readied" not in stage.statuses("a")


def test_a_readied_attack_can_be_made_at_any_time_until_the_next_turn():
    stage = fight().refuses("a: fire b", "no attack readied").play("a: ready", "a: end")
    assert stage.play("a: fire b dice=9,3,4")["b"]["hp"] == 30
    fight().play("a: ready", *NEXT_ROUND).refuses("a: fire b", "no attack readied")


def test_a_grapple_is_a_contest_and_a_tie_fails():
    assert "grappled" not in fight().play("a: grapple b dice=10,10").statuses("b")
    stage = fight().play("a: grapple b dice=11,10", "a: end").refuses("b: move 1", "is grappled")
    assert "grappled" not in stage.play("b: escape dice=11,10").statuses("b")
    fight(b={"size": "huge"}).refuses("a: grapple b", "one size larger")


def test_a_grappler_drags_at_half_speed_and_lets_go_when_stunned():
    stage = on_map("B1", "A1").play("a: grapple b dice=11,10", "a: move E1")
    assert (stage.at("b"), shown(stage, "a")["movement"]) == ("D1", 0)
    assert "grappled" not in stage.play("gm: status a stunned").statuses("b")


def test_a_shove_pushes_or_floors_and_breaks_a_grapple():
    stage = on_map("A1", "B1", a={"attacks": 2})
    stage.play("a: grapple b dice=11,10", "a: shove b dice=11,10")
    assert (stage.at("b"), stage.statuses("b")) == ("C1", set())
    assert fight().play("a: shove b prone dice=11,10").statuses("b") == {"prone"}
    assert fight(b={"statuses": ["stunned"]}).play("a: grapple b").statuses("b") >= {"grappled"}


def test_a_door_takes_the_free_action():
    stage = on_map("A1", "C1", "D1", ".+..").play("a: door B1")
    assert (stage.fight.board.rows, stage["a"]["free"]) == (("./..",), 0)


def test_fear_and_charm_know_their_source():
    stage = on_map("C1", "H1")
    stage.fight.creatures["a"].effects |= {
        "frightened": Effect(about="b"),
        "charmed": Effect(about="c"),
    }
    stage.refuses("a: move D1", "closer to B").refuses("a: attack c", "charmed by C")
    assert stage.play("a: move B1").at("a") == "B1"


def test_a_summoned_creature_takes_no_turn_and_wins_nothing():
    step = {"summon": "Drone", "hp": 5, "rounds": 5, "do": [{"damage": 1}]}
    powers = {"call": {"effect": {"target": "space", "steps": [step]}}}
    stage = on_map("A1", "H1", powers=powers, a={"powers": ["call"]}).play("a: use call B1")
    assert (stage.at("drone"), stage.fight.order) == ("B1", ("a", "b", "c"))
    assert stage.play("gm: status a dead").fight.outcome.winner == "mercs"
    assert "drone" not in stage.play("gm: end-combat").fight.creatures


@pytest.mark.parametrize("condition", ["stunned", "restrained"])
def test_a_dodge_that_is_lost_does_not_come_back(condition):
    stage = fight().play("a: dodge", "a: end", f"gm: status a {condition}")
    stage.play(f"gm: clear a {condition}", "b: attack a dice=12,1,1")
    assert stage["a"]["hp"] == 30 - 3


def test_a_grapple_ends_a_dodge():
    stage = fight().play("a: dodge", "a: end", "b: grapple a dice=20,1", "b: release")
    assert stage.statuses("a") == set()


def test_with_no_map_an_opportunity_attack_still_needs_sight():
    stage = fight().play("gm: status a invisible", "a: move 2")
    stage.refuses("b: opportunity-attack a", "cannot see")


def test_advantage_that_waits_for_one_roll_does_not_sharpen_passive_perception():
    stage = fight().play("gm: status b inspired", "a: hide dice=7")
    assert "hiding" in stage.statuses("a")


def test_the_paralyzed_cannot_drop_prone_though_the_grappled_can():
    fight().play("gm: status a paralyzed").refuses("a: prone", "cannot drop prone")
    assert "prone" in fight().play("gm: status a grappled", "a: prone").statuses("a")


@pytest.mark.parametrize("line", ["b: grapple a dice=1,20", "b: shove a dice=1,20"])
def test_a_grapple_or_a_shove_ends_hiding_and_sets_off_a_readied_attack(line):
    stage = fight().play("a: ready", "a: end", "gm: status b hiding")
    stage.campaign.play(line)
    assert asked(stage) == "a" and "hiding" not in stage.play("a: pass").statuses("b")


def test_a_blast_that_catches_nobody_sets_off_a_readied_attack():
    stage = on_map("A1", "E1", gun={"explosive": 5}).play("a: ready", "a: end")
    stage.campaign.play("b: attack K4")
    assert asked(stage) == "a"
