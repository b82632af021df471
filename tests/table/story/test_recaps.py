"""The GM's recap of an evening."""

from datetime import UTC, datetime, timedelta

import pytest
from support.job import Job

from omnitable.rulesets import GAMES
from omnitable.table.story import recaps
from omnitable.table.story.recaps import Recaps
from omnitable.table.story.stream import Story

WON = "- Victory for Squad: no other side is standing."


def recap(job, **choice):
    return Recaps(job.store, job.campaign).of(**choice)


def lines(job, **choice):
    return [each for each in recap(job, **choice).text.splitlines()[1:] if each]


def killing(who, job):

    return f"gm: status {who} {job.fight.rules.roles.dead}"


def break_for(job, hours):
    job.campaign.amend(last_told=(datetime.now(UTC) - timedelta(hours=hours)).isoformat())


@pytest.mark.parametrize("game", GAMES)
def test_it_tells_of_scenes_fights_the_fallen_and_loot(game):
    job = Job(game).play("gm: go vault")
    job.play(killing("d", job), "gm: damage warden 500", "gm: end-combat", "gm: give a credits=40")
    assert lines(job.play("gm: go lab", "gm: start-combat")) == [
        "**The Normandy**",
        "**Vault**",
        WON,
        "- Fell: Warden.",
        "- Of the party, died: D.",
        "- Ada Reyes gets 40 credits.",
        "**Lab**",
        "- A fight broke out.",
    ]


def test_what_was_undone_is_left_out_until_it_is_redone():
    job = Job("action-points").play("gm: go lab", "gm: give a credits=9", "gm: undo", "gm: undo")
    assert lines(job) == ["**The Normandy**"]
    assert lines(job.play("gm: redo")) == ["**The Normandy**", "**Lab**"]


def test_a_victory_that_did_not_hold_is_not_told_and_two_fights_both_are():
    job = Job("supplement").play("gm: go vault", "gm: surrender warden", "gm: engage warden")
    assert lines(job)[2:] == ["- A fight broke out."]
    job.play("gm: end-combat", "gm: start-combat", "gm: damage warden 500", "gm: end-combat")
    assert lines(job)[2:4] == ["- A fight broke out.", WON]


@pytest.mark.parametrize("game", GAMES)
def test_two_campaigns_that_differ_only_in_secrets_have_the_same_recap(game):
    spy = {"team": "mercs", "at": "F3", "life": 5, "hidden": True}
    plain, secret = Job(game), Job(game, scenes={"vault": {"combatants": {"spy": spy}}})
    secret.play("gm: cut lab", "gm: damage guard 500", "gm: give guard credits=7", "gm: cut ship")
    for job in (plain, secret):
        job.play("gm: go vault", "gm: damage warden 500")
    assert lines(plain) == lines(secret)
    secret.play("gm: give spy credits=7", "gm: damage spy 500")
    for job in (plain, secret):
        job.play("gm: end-combat", "gm: give d credits=1")
    assert lines(plain) == lines(secret)
    assert lines(plain)[2:4] == [WON, "- Fell: Warden."]


def test_what_only_part_of_the_party_saw_is_left_out_unless_the_gm_asks():
    job = Job("ute").play("gm: go lab who=d", "gm: give d credits=5", "gm: cut ship")
    assert (lines(job), recap(job).was_split) == (["**The Normandy**"], True)
    assert lines(job, split=True) == ["**The Normandy**", "**Lab**", "- D gets 5 credits."]


def test_a_gap_of_four_hours_starts_an_evening_in_the_scene_where_the_last_one_ended():
    job = Job("legends").play("gm: go lab")
    break_for(job, hours=3.9)
    job.play("gm: give a credits=2")
    break_for(job, hours=4)
    job.play("gm: give d credits=3")
    assert lines(job.restart()) == ["**Lab**", "- D gets 3 credits."]
    first = ["**The Normandy**", "**Lab**", "- Ada Reyes gets 2 credits."]
    assert lines(job, last=1) == first
    assert lines(job, first=1, last=2) == [*first, "- D gets 3 credits."]


def test_it_goes_on_from_the_last_that_was_shared():
    job = Job("legends")
    Recaps(job.store, job.campaign).note_shared(recap(job).through)
    for line in ("gm: go lab", "gm: give a credits=2"):
        break_for(job, hours=24)
        job.play(line)
    assert (recap(job).first, recap(job).last) == (2, 3)


def test_too_long_a_record_loses_its_beginning_and_says_so(monkeypatch):
    job = Job("legends").play("gm: go lab", "gm: give a credits=2")
    monkeypatch.setattr(recaps, "MOST_ENTRIES", 1)
    assert (lines(job), recap(job).cut) == (["**Lab**", "- Ada Reyes gets 2 credits."], True)


def test_it_is_shared_once_as_the_narrator_and_names_in_it_stay_text(begin):
    night = begin("polyhedron")
    night.gm.play("gm: end-combat")
    night.gm.post("/loot", who=[night.a], belongings=["*[[2d6]]*"])
    night.gm.post("/levels", who=[night.a])
    made, name = night.gm.get("/recap"), night.creature(night.a)["name"]
    assert rf"- {name} gets \*\[\[2d6\]\]\*." in made["text"]
    assert f"- {name} reaches level " in made["text"]
    for _ in range(2):
        night.gm.post("/recap", id="once", text=made["text"], through=made["through"])
    told = Story(night.store, night.client.app.state.host.campaign(night.url[-12:]), None).after()
    posts = [(each.what.voice, each.what.aside, each.what.text) for each in told if not each.facts]
    assert posts == [("narrator", None, made["text"])]
    assert "1 to 1" in night.gm.refused("/recap?first=2", method="GET")
