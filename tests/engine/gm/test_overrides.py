from support.firefight import NEXT_ROUND, corridor, firefight


def test_an_override_is_logged_as_one():
    stage = firefight().play("a: attack b dice=2", "gm: damage b 5")
    assert [entry.override for entry in stage.campaign.log()[-2:]] == [False, True]


def test_healing_stops_at_the_maximum_and_wakes():
    stage = firefight(b={"vitals": "-5/60"}).play("gm: heal b 500")
    assert (stage["b"]["vitals"], stage.statuses("b")) == (60, {"prone"})


def test_any_value_can_be_set():
    stage = firefight().play("gm: set a ap 3", "gm: set a perception 20", "gm: set b vitals.max 30")
    stage.play('gm: set b name "Jona Sederis"', "a: attack jona sederis dice=6,1,1")
    assert (stage["a"]["ap"], stage["b"]["vitals"]) == (0, 28)
    stage.refuses("gm: set a vitlas 3", 'Did you mean "vitals"?')
    stage.refuses("gm: set a perception high", "not a whole number")


def test_a_status_lasts_until_cleared_or_for_its_rounds():
    stage = firefight().play("gm: status b prone", "gm: status c prone rounds=1", *NEXT_ROUND)
    assert (stage.statuses("b"), stage.statuses("c")) == ({"prone"}, set())
    assert stage.play("gm: clear b prone").statuses("b") == set()


def test_a_one_off_modifier_is_used_once_and_shown():
    stage = firefight().play("gm: modifier a +5 high ground", "a: attack b shots=2 dice=4,1,1,4")
    assert stage["b"]["vitals"] == 58
    assert stage.campaign.log()[-2].working[0].terms[-1].source == "high ground"


def test_any_token_moves_for_free_to_any_free_square():
    stage = firefight(map=corridor("....#.......")).play("gm: move a L1")
    assert (stage.at("a"), stage["a"]["ap"]) == ("L1", 20)
    stage.refuses("gm: move a H2", "taken").refuses("gm: move a E2", "no room")
    stage.refuses("gm: move a Z9", "off the map")


def test_adding_or_removing_another_leaves_the_turn_alone():
    stage = firefight().play(
        "a: end", "b: prone", "gm: add varren", "gm: add varren", "gm: remove a"
    )
    assert (stage.view.active, stage["b"]["ap"]) == (["b"], 18)
    assert stage.fight.order == ("b", "c", "varren", "varren-2")
    assert stage.view.combatants["varren-2"].name == "Varren 2"


def test_removing_the_active_creature_passes_the_turn_once():
    assert firefight().play("gm: remove a").view.active == ["b"]


def test_an_empty_fight_refuses_plainly():
    stage = firefight().play("gm: remove a", "gm: remove b", "gm: remove c")
    assert stage.refuses("a: end", "no creature").view.active == []


def test_a_ruling_can_be_changed_in_play():
    stage = firefight().play("gm: option dashes one", "a: dash B2")
    stage.refuses("a: dash C2", "one dash").refuses(
        "gm: option dashes two", "not one of the choices"
    )
