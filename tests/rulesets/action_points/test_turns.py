from support.firefight import NEXT_ROUND, firefight


def test_initiative_adds_the_dexterity_modifier():
    stage = firefight().play("a: end", "b: end", "c: end dice=9,10,12")
    assert stage.fight.order == ("c", "a", "b")
    assert [turn.initiative for turn in stage.view.turns] == [12, 11, 10]


def test_the_tied_roll_off_until_it_is_settled():
    stage = firefight().play("a: end", "b: end", "c: end dice=8,10,1, 3,5, 3,6")
    assert stage.fight.order == ("b", "a", "c")


def test_tied_allies_may_agree_who_goes_first():
    stage = firefight(b={"shields": "0/20", "shield_rate": 5})
    stage.play("a: end", "b: end", "c: end dice=1,10,10,9,2", "b: defer c")
    assert (stage.fight.order, stage.view.active) == (("c", "b", "a"), ["c"])
    stage.play("c: end")
    assert stage.view.active == ["b"]
    assert (stage["b"]["ap"], stage["b"]["shields"]) == (20, 10)  # one recharge in each round


def test_nobody_defers_after_acting_or_to_an_enemy():
    stage = firefight().play("a: end", "b: end", "c: end dice=8,10,10,1,9,5")
    stage.refuses("b: defer a", "not an ally")
    stage.play("b: prone").refuses("b: defer c", "already begun")


def test_leftover_ap_are_not_kept():
    assert firefight().play("a: prone", *NEXT_ROUND)["a"]["ap"] == 20


def test_the_dead_roll_no_initiative_and_the_dying_still_bleed():
    stage = firefight(b={"vitals": "-1/60"}, d={"team": "mercs", "at": "L1", "vitals": 10})
    stage.play("gm: damage c 90", "a: end dice=4", "d: end dice=1,20,10,5")
    assert stage.fight.order == ("b", "d", "a")
    assert (stage["b"]["vitals"], stage.view.active) == (-10, ["d"])


def test_a_bonus_ends_at_the_owners_next_turn_however_soon_that_is():
    stage = firefight().play("a: end", "b: end", "c: dash J3", "c: end dice=1,2,20")
    assert "dashing" not in stage.statuses("c")
    assert "Dashing ends for C." in stage.log


def test_deferring_does_not_take_an_ally_past_the_enemy_who_beat_it():
    stage = firefight().play("a: end", "b: end", "c: end dice=8,10,10, 5,9,1")
    assert stage.fight.order == ("b", "a", "c")
    stage.refuses("b: defer c", "next in the order")


def test_one_who_wakes_as_its_turn_starts_is_told_that_it_is_its_turn():
    stage = firefight(b={"vitals": "-2/60"}).play("gm: status b stable", "a: end dice=10")
    assert (stage.log[-2:], stage["b"]["ap"]) == (["B comes round.", "B’s turn."], 20)
