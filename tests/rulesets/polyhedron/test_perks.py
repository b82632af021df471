"""Each perk that says it is automated must be seen to change a fight. See perk_trials.toml."""

import re
import tomllib
from pathlib import Path
from random import Random

import pytest
from support.range import lane, on_range
from support.stage import merged

from omnitable.engine.errors import Unusable
from omnitable.rulesets.polyhedron import RULES
from omnitable.rulesets.polyhedron.book.loading import book
from omnitable.table.scripts import play_script

TRIALS = tomllib.loads(Path(__file__).with_name("perk_trials.toml").read_text("utf-8"))["trial"]
# These give talents, whose worth in a fight is for the GM to say.
TALENTS = {
    "empathy": ({"species": "asari", "species_talent": "patience"}, ["patience"]),
    "spiritual": ({"species": "drell"}, ["religion"]),
    "resourceful": ({"species": "quarian", "species_talent": "Repair"}, ["diy-repairs"]),
    "analytics": ({"species": "salarian", "species_talent": "research"}, ["research"]),
    "multi-talented": (
        {"exploits": ["multi-talented"], "talents": ["chess", "opera", "poker"]},
        ["chess", "opera", "poker"],
    ),
}


class Highest(Random):
    def random(self):
        return 0.9999


def seen(stage, look):
    rolls = [each for each in stage.campaign.log() if each.kind in ("attack", "check")]
    if look == "legal":
        return True
    if look == "last roll":
        return rolls[-1].working[0].total
    if look == "last hit":
        return [each for each in rolls if each.kind == "attack"][-1].tone != "miss"
    if look == "first use":
        return next((m[1] for each in stage.log if (m := re.search(r"uses (.+?) on", each))), "")
    if " is " in look:
        who, status = look.split(" is ")
        return status in stage.statuses(who)
    if look.endswith(" at"):
        return stage.at(look[0])
    who, key = look.split(".", 1)
    return RULES.values_of(stage.fight, stage.fight.creatures[who])[key]


def outcome(trial, character):
    changes = merged(lane(**trial["lane"]) if "lane" in trial else {}, trial.get("stage", {}))
    try:
        stage = on_range(character, **changes)
    except Unusable:
        if trial["look"] != "legal":
            raise
        return False, []
    refused = play_script(stage.campaign, trial["script"], keep_going=True)
    return seen(stage, trial["look"]), refused


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial["perk"])
def test_a_perk_changes_the_fight(trial, monkeypatch):
    monkeypatch.setattr("support.stage.Random", Highest)
    both = trial.get("both", {})
    given = trial.get("given", {"exploits": [*both.get("exploits", []), trial["perk"]]})
    with_it, refused = outcome(trial, merged(both, given))
    assert len(refused) == trial.get("refused", 0), refused
    assert [with_it, outcome(trial, both)[0]] == trial["is"]
    assert trial["is"][0] != trial["is"][1]


@pytest.mark.parametrize("perk", TALENTS)
def test_a_perk_gives_its_talents(perk):
    choices, talents = TALENTS[perk]
    review = RULES.creator.review(choices)
    keys = [figure.key for section in review.sections for figure in section.figures]
    assert [key[7:] for key in keys if key.startswith("talent.")] == talents
    assert not review.problems


def test_the_last_diverse_theme_gives_an_evolution():
    exploits = [f"diverse-theme-{each}" for each in ("novice", "journeyman", "expert", "master")]
    choices = {"level": 15, "exploit_choices": {exploits[0]: "savant"}}
    flare = on_range(choices | {"exploits": exploits[:3]}).fight.creatures["a"].sheet.powers[0]
    id, evolution = next(iter(flare.evolutions.items()))
    choices["powers"] = {"flare": id}
    stage = on_range(choices | {"exploits": exploits}).play("a: use flare b")
    assert seen(stage, "first use") == evolution.name
    with pytest.raises(Unusable, match="gives rank III"):
        on_range(choices | {"exploits": exploits[:3]})


def test_every_promise_has_its_trial():
    tried = {trial["perk"] for trial in TRIALS} | {*TALENTS, "diverse-theme-master"}
    assert {perk.id for perk in book().perks() if perk.automation == "full"} == tried


def test_only_three_exploits_are_left_to_the_story():
    manual = [id for id, each in book().exploits.items() if each.automation != "full"]
    assert manual == ["amphibious", "factoid", "sending"]
