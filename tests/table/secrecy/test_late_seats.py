"""Nothing that a seat is sent for the first time tells what is secret at that moment."""

from random import Random

import pytest
from support import fifth
from support.firefight import corridor, firefight
from support.range import on_range

from omnitable.files.encounters.finding import open_encounter
from omnitable.rulesets import GAMES
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Seat
from omnitable.table.storage.store import Store, StoreError
from omnitable.table.views.campaign import campaign_view

EARLY, LATE = Seat("", "Early", (), "early"), Seat("", "Late", (), "late")


def log(campaign, seat=LATE):
    return campaign_view(campaign, seat).log


def texts(stage, seat=LATE):
    return [entry.text for entry in log(stage.campaign, seat)]


def reopened(store, campaign):
    return Campaign(store, store.record(campaign.record.id), Random(1))


@pytest.mark.parametrize("game", GAMES)
def test_the_opening_names_nobody_who_has_been_hidden_since_and_no_enemys_roll(game):
    demo = open_encounter(f"{game}/demo")._replace(order=())
    campaign = Campaign.start(Store(), demo, Random(1))
    fight = campaign.fight
    foes = [each for each in fight.creatures.values() if each.team != fight.scene.party]
    before = log(campaign, EARLY)
    for line in (
        f"gm: set {foes[-1].id} name Shade",
        "gm: numbers none",
        f"gm: hide {foes[-1].id}",
    ):
        campaign.play(line)
    late = log(campaign)
    sent = " ".join(entry.model_dump_json() for entry in late)
    assert foes[-1].name not in sent and "Shade" not in sent and f'"{foes[-1].id}"' not in sent
    rolls = [step.label.partition(":")[0] for entry in late for step in entry.working]
    ours = [each.name for each in fight.team(fight.scene.party)]
    assert sorted(rolls) == (["Coin (1 is heads)"] if game == "ute" else sorted(ours))
    assert [entry.number for entry in late] == list(range(1, len(late) + 1))
    assert log(campaign, EARLY)[: len(before)] == before


def test_a_seat_that_was_away_is_told_what_it_missed_as_things_now_stand():
    stage = firefight(order=["b", "a", "c"])
    read = len(texts(stage, EARLY))
    stage.play("b: move G2", "b: attack a dice=19,5", "b: end", "a: attack b dice=19,1,1")
    stage.play("gm: hide b")
    assert texts(stage, EARLY)[read:] == ["Someone unseen hits A for 5.", "A’s turn."]


def test_what_a_seat_was_sent_stays_through_a_reveal_an_undo_and_a_restart():
    store = Store()
    stage = firefight(store=store).play("gm: damage b 1")
    early = texts(stage, EARLY)
    late = texts(stage.play("gm: hide b", "gm: numbers none", "gm: damage c 2", "gm: undo"))
    assert "B takes 1 damage from the GM." in set(early) - set(late)
    stage.campaign = reopened(store, stage.campaign)
    stage.play("gm: reveal b", "gm: numbers all")
    assert texts(stage, EARLY)[: len(early)] == early
    assert texts(stage) == [*late, "B comes into view.", "Enemy numbers: shown."]
    assert log(reopened(store, stage.campaign)) == log(stage.campaign)


def test_with_nothing_secret_a_late_seat_reads_what_an_early_one_did():
    stage = firefight()
    for line in ("a: attack b dice=19,3,4", "a: prone", "gm: undo", "gm: remove c", "roll d6"):
        early = log(stage.play(line).campaign, EARLY)
    assert log(stage.campaign) == early
    assert [entry.text for entry in early if entry.undone] == ["A drops prone."]


@pytest.mark.parametrize(
    "lines",
    [
        ["gm: hide c", "gm: remove c"],
        ["gm: hide c", "gm: reveal c", "gm: undo"],
        ["gm: hide c", "gm: end-combat", "next"],
    ],
)
def test_one_whom_the_party_never_met_stays_unnamed(lines):
    stage = firefight(c={"name": "Shade"}, order=[])
    for line in lines:
        if line == "next":
            stage.campaign.next_fight(open_encounter("action-points/demo"))
        else:
            stage.play(line)
    assert "Shade" not in str(log(stage.campaign))
    assert any("B" in text and "order" in text for text in texts(stage))


def test_an_enemy_or_a_fight_that_was_taken_back_is_not_told_of():
    stage = firefight().play("gm: add varren L1", "gm: undo", "gm: end-combat")
    stage.campaign.next_fight(open_encounter("action-points/demo"))
    assert texts(stage.play("gm: undo"))[3:] == ["The GM ends the fight."]


def test_ground_that_the_fog_has_since_covered_is_not_told_of():
    stage = firefight(map=corridor("..+.../.....", "..#...#....."), a={"at": "E2"})
    stage.play("gm: door G2", "gm: move a A2", "gm: fog on")
    assert texts(stage)[3:] == ["A is moved by the GM.", "The fog of war comes down."]
    assert not any(entry.path for entry in log(stage.campaign))


def test_a_number_to_beat_is_not_told_once_its_owner_is_secret():
    stage = fifth.fight().play("a: grapple b dice=10,5", "gm: hide b")
    assert texts(stage)[-1] == "A rolls 12 for Athletics and succeeds."


def test_the_dice_of_one_who_is_hidden_are_not_told():
    stage = on_range(b={"hidden": True}, order=["b", "a", "c", "d"]).play("b: use warp a dice=1,2")
    entry = log(stage.campaign)[-1]
    assert (entry.text, [step.label for step in entry.working]) == (
        "A takes 3 damage from Warp.",
        ["Bars"],
    )


def test_secret_numbers_are_left_out_of_a_sentence_and_words_with_digits_are_not():
    stage = firefight(order=["b", "a", "c"], weapons={"pistol": {"name": "M-3"}})
    stage.play("b: ready shots=2", "gm: set b vitals 55", "gm: modifier b 2", "gm: numbers none")
    assert texts(stage)[3:-1] == [
        "B readies some shots with M-3.",
        "The GM changes B’s vitals.",
        "B’s next roll is modified.",
    ]


def test_an_entry_further_back_is_judged_when_the_seat_scrolls_to_it():
    stage = firefight().play("gm: damage b 1", "gm: damage c 1", *["roll d6"] * 200)
    campaign = stage.campaign
    first = log(campaign)[0].number
    stage.play("gm: hide b")
    earlier = campaign.log_for(LATE).between(1, first - 1)
    assert [entry.text for _, entry in earlier[3:]] == ["C takes 1 damage from the GM."]
    stage.play("gm: reveal b", "gm: hide c")
    assert campaign.log_for(LATE).between(1, first - 1) == earlier


def test_a_seat_can_read_while_nothing_can_be_saved(monkeypatch):
    def fail(*_):
        raise StoreError("The disk is full.")

    stage = firefight().play("a: prone")
    monkeypatch.setattr("omnitable.table.storage.documents.Documents.put", fail)
    assert texts(stage)[-1] == "A drops prone."


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("step", ["an enemy", "a fight"])
def test_a_seat_that_first_reads_between_an_undo_and_its_redo_misses_nothing(step, restart):
    store = Store()
    stage = firefight(store=store)
    log(stage.campaign, EARLY)
    if step == "an enemy":
        stage.play("gm: add varren L1")
    else:
        stage.play("gm: end-combat").campaign.next_fight(open_encounter("action-points/demo"))
    log(stage.campaign, EARLY)
    stage.play("gm: undo")
    assert len(texts(stage)) < len(texts(stage, EARLY))
    if restart:
        stage.campaign = reopened(store, stage.campaign)
    stage.play("gm: redo")
    assert log(stage.campaign) == log(stage.campaign, EARLY)
    assert log(reopened(store, stage.campaign)) == log(stage.campaign)


@pytest.mark.parametrize("then", [["a: prone"], ["gm: redo", "gm: hide varren"]])
def test_but_it_is_not_told_what_stays_undone_or_is_secret_by_then(then):
    stage = firefight().play("gm: add varren L1", "gm: undo")
    log(stage.campaign)
    assert "Varren" not in str(log(stage.play(*then).campaign))
