from support.firefight import firefight


def watched(**changes):
    return firefight(**changes).play("a: ready", "a: end")


def by_hand():
    stage = firefight()
    stage.campaign.amend(by_hand=True)
    return stage


def test_nothing_else_is_played_while_a_question_is_open():
    stage = watched()
    stage.campaign.play("b: prone")
    stage.refuses("b: end", "waiting").refuses("c: pass", "waiting").refuses("a: dice 3", "waiting")
    stage.refuses("a: react nobody", "not a reaction").refuses("a: react dice=21", "cannot show")
    assert stage.view.offers == {}


def test_pass_all_lets_the_whole_action_through():
    stage = watched()
    stage.campaign.play("b: move L2")
    stage.campaign.play("a: pass all")
    assert (stage.view.question, stage.at("b")) == (None, "L2")


def test_leftover_faces_refuse_the_line_and_not_the_answer():
    watched().refuses("b: attack a dice=2,3", "Left over: 3")


def test_undo_takes_back_a_command_with_its_reactions():
    stage = watched().play("b: move J2", "a: react dice=15,4,4", "gm: undo")
    assert (stage.at("b"), stage["b"]["vitals"], stage.statuses("a")) == ("H2", 60, {"readied"})


def test_undo_cancels_a_waiting_command():
    stage = watched()
    stage.campaign.play("b: move J2")
    stage.campaign.play("gm: undo")
    assert (stage.view.question, stage.view.active, stage["b"]["ap"]) == (None, ["b"], 20)


def test_the_table_asks_for_each_roll_by_hand():
    stage = by_hand()
    stage.campaign.play("a: attack b")
    assert (stage.view.question.count, stage.view.question.sides) == (1, 20)
    assert stage.view.question.text.count("1d20") == 1
    stage.campaign.play("a: dice 9")
    assert (stage.view.question.count, stage.view.question.sides) == (2, 6)
    stage.refuses("a: dice 3", "2 faces").refuses("a: dice 3,7", "cannot show 7")
    assert stage.play("a: dice 3 4")["b"]["vitals"] == 53


def test_only_the_missing_dice_are_asked_for():
    stage = by_hand()
    stage.campaign.play("a: attack b dice=9,3")
    assert stage.play("a: dice 4")["b"]["vitals"] == 53


def test_what_the_table_has_rolled_stays_rolled_when_a_command_resumes():
    stage = by_hand()
    for line in ("a: attack b shots=6", "a: dice 15", "a: pass"):
        stage.campaign.play(line)
    first_shot = stage.log[-1]
    stage.campaign.play("a: pass all")
    assert first_shot.startswith("A hits B")
    assert stage.log[-6] == first_shot
