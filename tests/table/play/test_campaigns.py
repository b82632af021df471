import sqlite3
from random import Random

import pytest
from support.firefight import FIREFIGHT, firefight
from support.stage import merged

from omnitable.engine.errors import Refused, Unusable
from omnitable.files.encounters.finding import open_encounter
from omnitable.files.encounters.missions import set_up
from omnitable.table.play.campaign import Campaign
from omnitable.table.storage.database import newest_format
from omnitable.table.storage.store import Store, StoreError
from omnitable.table.views import transcript


def test_an_entry_is_a_sentence_that_opens_to_its_working():
    stage = firefight(weapons={"rifle": {"versus": {"shields": 2}}}, b={"shields": 10})
    entry = stage.play("a: aim b", "a: attack b dice=6,3,4").campaign.log()[-1]
    assert entry.text == "A hits B with Rifle for 14 (11 against 10)."
    assert entry.cost == "3 AP"
    assert [transcript.in_a_line(step) for step in entry.working] == [
        "Accuracy: 1d20 (6), Perception +2, Aiming +3 = 11",
        "Defence: Base +10 = 10",
        "Damage: 2d6 (3, 4), Against shields ×2 = 14",
        "Bars: Shields 10 → 0, Vitals 60 → 56",
    ]


def test_a_free_roll_goes_into_the_log():
    assert firefight().play("roll 2d6+1 dice=3,4").log[-1] == "The GM rolls 2d6+1: 8."


def test_a_name_stays_text_in_markdown():
    stage = firefight(a={"name": "*A* [x](y)\n# <b>"}).play("a: prone")
    assert r"- \*A\* \[x\](y) \# \<b\> drops prone." in transcript.as_markdown(stage.campaign.log())


def test_undo_is_recorded_and_a_new_command_ends_redo():
    stage = firefight().refuses("gm: undo", "nothing to undo").play("a: prone", "gm: undo")
    assert [(entry.text, entry.undone) for entry in stage.campaign.log()[-2:]] == [
        ("A drops prone.", True),
        ("The GM undoes “A drops prone.”", False),
    ]
    lines = transcript.as_text(stage.campaign.log()).splitlines()
    assert [line for line in lines if "prone" in line] == ["The GM undoes “A drops prone.” (GM)"]
    stage.play("a: move B2").refuses("gm: redo", "nothing to redo")


def test_an_undo_is_told_in_words_and_not_as_a_line():
    stage = firefight().play("a: end", "gm: undo", "gm: redo")
    assert stage.log[-2:] == [
        f"The GM {does} the end of A’s turn." for does in ("undoes", "redoes")
    ]
    stage.play("gm: end-combat", "gm: undo")
    assert stage.log[-1] == "The GM undoes “The GM ends the fight.”"


def test_a_refused_line_does_not_change_the_dice_to_come():
    plain = firefight().play("a: attack b shots=6")
    detour = firefight().refuses("a: attack b dice=21", "21").play("a: attack b shots=6")
    assert detour.log == plain.log


def test_a_repeated_id_is_applied_once():
    stage = firefight()
    for _ in range(2):
        stage.campaign.play("gm: damage b 5", request="one")
    assert stage["b"]["vitals"] == 55


def test_an_open_reaction_is_there_after_reopening(tmp_path):
    path = str(tmp_path / "saves")
    stage = firefight(store=Store(path)).play("a: ready", "a: end")
    for line in ("b: move K2", "a: pass"):
        stage.campaign.play(line)
    store = Store(path)
    stage.campaign = Campaign(store, store.records()[0], Random())
    assert stage.view.question.text == "B steps to I2. Does A react?"
    assert stage.play("a: react dice=15,4,4")["b"]["vitals"] == 52


def test_a_command_that_cannot_be_saved_has_not_happened():
    store = Store()
    stage = firefight(store=store)
    store._db.execute("PRAGMA query_only = ON")
    with pytest.raises(StoreError):
        stage.campaign.play("a: prone")
    assert stage["a"]["ap"] == 20


def test_a_newer_save_is_left_alone(tmp_path):
    path = tmp_path / "saves"
    sqlite3.connect(path).executescript(f"PRAGMA user_version = {newest_format() + 1}")
    before = path.read_bytes()
    with pytest.raises(Unusable, match="newer"):
        Store(str(path))
    assert path.read_bytes() == before


def test_the_party_keeps_its_wounds_supplies_and_rulings():
    stage = firefight(options={"dashes": "one"}).play(
        "a: attack b", "gm: damage a 30", "a: move B2"
    )
    with pytest.raises(Refused, match="End this fight"):
        stage.campaign.next_fight(set_up(FIREFIGHT))
    stage.play("gm: end-combat").campaign.next_fight(set_up(merged(FIREFIGHT, {"name": "Again"})))
    assert (stage["a"]["vitals"], stage["a"]["rifle.ammo"], stage["b"]["vitals"]) == (50, 5, 60)
    assert (stage.at("a"), stage.fight.round, stage.fight.options.dashes) == ("A2", 1, "one")
    assert stage.play("gm: undo").view.fight.ended


def test_the_survivors_replace_a_ready_made_squad_and_the_dead_stay_behind():
    stage = firefight(c={"team": "squad"}).play("gm: damage c 90", "gm: end-combat")
    stage.campaign.next_fight(open_encounter("action-points/demo"))
    assert [each.id for each in stage.fight.team("squad")] == ["a"]
    assert "C stays behind (dead)." in stage.log
    assert stage.at("a") == "E6"
