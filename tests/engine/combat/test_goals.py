from support.firefight import NEXT_ROUND, firefight


def test_the_last_side_standing_wins_and_play_may_go_on():
    stage = firefight().play("gm: damage b 60", "gm: damage c 60", "a: move B2")
    assert (stage.view.over, stage.view.fight.party_won) == (True, True)
    assert not stage.play("gm: heal b 5").view.over


def test_everyone_standing_must_reach_the_evac_zone():
    stage = firefight(goal={"evac": "C1:C3"}, c={"team": "squad"}).play("a: move C2")
    assert not stage.view.over
    assert "evac zone" in stage.play("gm: damage c 60").view.fight.outcome


def test_holding_out_lasts_whole_rounds():
    stage = firefight(goal={"rounds": 2}).play(*NEXT_ROUND, *NEXT_ROUND[:2])
    assert not stage.view.over
    assert stage.play("c: end").view.fight.party_won


def test_the_gm_can_end_it_with_no_winner():
    stage = firefight().play("gm: end-combat").refuses("a: attack b", "No fight is on")
    assert (stage.view.over, stage.view.fight.party_won, stage.view.active) == (True, None, [])
