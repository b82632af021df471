"""Goals that name objects and creatures, and the GM's word on who has won."""

import pytest
from support.games import GAMES, three_in

from omnitable.engine.errors import Unusable

every_game = pytest.mark.parametrize("game", GAMES)
CONSOLES = {"left": {"name": "Left console", "action": "Hack"}, "right": {"health": 5}}
DOCTOR = {"name": "The doctor", "neutral": True}
LATE = {"team": "mercs", "life": 60, "arrives": 3}


def checklist(stage):
    return [(each.text, each.progress) for each in stage.view.fight.objectives]


@every_game
def test_every_object_must_be_used_and_a_wave_does_not_hold_that_up(game):
    stage = three_in(game, start="exploring", objects=CONSOLES, d=LATE, goal={"use": "left,right"})
    stage.play("a: interact left", "gm: start-combat")
    assert checklist(stage) == [("Hack Left console", "met"), ("Use Right", "open")]
    assert not stage.view.over
    assert stage.play("a: interact right").fight.outcome == ("used", "squad")
    assert stage.fight.known.outcome == ("used", "squad")
    assert not stage.play("gm: undo").view.over


def test_with_its_object_wrecked_the_party_must_win_by_arms():
    stage = three_in("ute", objects=CONSOLES, goal={"use": ["right"]}).play("gm: damage right 9")
    assert (checklist(stage), stage.view.over) == ([("Use Right", "failed")], False)
    assert stage.play("gm: damage mercs 900").fight.outcome == ("standing", "squad")


@every_game
def test_those_to_defeat_may_fall_surrender_or_be_destroyed(game):
    goal = {"defeat": ["b", "d", "right"]}
    stage = three_in(game, objects=CONSOLES, d=LATE, goal=goal)
    assert not stage.play("gm: damage b 900", "gm: damage right 90").view.over
    stage.play("gm: arrive d", "gm: surrender d")
    assert stage.fight.outcome == stage.fight.known.outcome == ("defeated", "squad")
    assert stage.play("gm: engage d").view.winner == "squad"


@every_game
def test_the_enemy_wins_as_soon_as_one_to_protect_is_down(game):
    stage = three_in(game, d=DOCTOR, goal={"protect": ["The doctor"]}).play("gm: damage d 2")
    assert (checklist(stage), stage.view.over) == ([("Protect the doctor", "open")], False)
    stage.play("gm: damage d 900")
    assert stage.fight.outcome == stage.fight.known.outcome == ("unprotected", "mercs")
    assert stage.play("gm: damage mercs 900").view.fight.party_won is False


def test_a_loss_outweighs_a_win_in_the_same_moment():
    stage = three_in("ute", d=DOCTOR, goal={"protect": ["d"], "defeat": ["b"]})
    assert stage.play("gm: damage b,c,d 900").fight.outcome == ("unprotected", "mercs")


def test_one_who_is_taken_out_of_the_scene_no_longer_counts():
    stage = three_in("ute", d=DOCTOR, goal={"protect": ["d"], "defeat": ["b"]})
    assert not stage.play("gm: remove d", "gm: remove b").view.over
    assert checklist(stage) == []


@every_game
def test_a_goal_met_while_exploring_is_won_and_a_later_fight_is_fought_out(game):
    stage = three_in(game, start="exploring", objects=CONSOLES, goal={"use": ["left"]})
    view = stage.play("a: interact left").view
    assert (view.phase, view.winner) == ("exploring", "squad")
    told = [each.text for each in stage.campaign.log(secrets=False)]
    assert told[-1] == "Victory for Squad: they have done what they came to do."
    stage.play("gm: start-combat", "a: end")
    assert (stage.fight.outcome, stage.fight.known.outcome) == (None, None)
    assert checklist(stage) == [("Hack Left console", "met")]


def test_one_to_protect_still_matters_in_a_second_fight():
    goal = {"use": ["left"], "protect": ["d"]}
    stage = three_in("ute", objects=CONSOLES, d=DOCTOR, goal=goal).play("a: interact left")
    stage.play("gm: end-combat", "gm: start-combat", "gm: damage d 900")
    assert stage.view.winner == "mercs"


def test_the_checklist_sets_each_way_of_winning_apart():
    goal = {"text": "Go!", "use": "left,right", "defeat": "b", "protect": "d", "rounds": 3}
    stage = three_in("ute", objects=CONSOLES, d=DOCTOR, goal=goal).play(
        "a: end", "b: end", "c: end"
    )
    assert stage.view.fight.goal == "Go!"
    assert ["or " * each.instead + each.text for each in stage.view.fight.objectives] == [
        "Protect the doctor",
        "Hack Left console",
        "Use Right",
        "or Defeat B",
        "or Hold out (1 of 3 rounds)",
    ]


@every_game
def test_the_gm_has_the_last_word(game):
    stage = three_in(game).play("gm: damage mercs 900", "gm: victory mercs", "a: end")
    assert stage.fight.outcome == stage.fight.known.outcome == ("declared", "mercs")
    stage.refuses("gm: victory mercs", "already").refuses("gm: victory geth", "no team")
    stage.play("gm: end-combat", "gm: victory squad")
    assert stage.campaign.log(secrets=False)[-1].text == "Victory for Squad, on the GM’s word."


@pytest.mark.parametrize(
    ("goal", "problem"),
    [
        ({"use": ["lift"]}, 'goal.use: There is no object "lift". Did you mean'),
        ({"use": ["b"]}, 'goal.use: There is no object "b"'),
        ({"defeat": ["zed"]}, 'goal.defeat: There is no combatant or object "zed"'),
        ({"protect": ["left"]}, 'goal.protect: "left" has no health'),
        ({"protect": ["b"], "defeat": ["b"]}, "also to be defeated"),
    ],
)
def test_a_goal_that_cannot_work_fails_the_load(goal, problem):
    with pytest.raises(Unusable, match=problem):
        three_in("ute", objects=CONSOLES, goal=goal)
