"""A trigger's lines are checked as its file loads, and it is read back as a sentence."""

import pytest
from support.job import job_in

from omnitable.engine.errors import Unusable
from omnitable.engine.gm.trigger_words import read_back
from omnitable.files.encounters.missions import set_up

LAB = {
    "objects": {
        "console": {"name": "Reactor console", "at": "C1", "check": "{check}"},
        "tank": {"name": "Fuel tank", "at": "C3", "health": 5},
    },
    "combatants": {"backup": {"team": "drones", "at": "F1", "life": 5, "arrives": "called"}},
}


def lab_with(*lines, when=None, game="action-points", **keys):
    trigger = {"name": "Alarm", "when": when or {"enters": "D1:D3"}, "do": list(lines), **keys}
    handouts = {"memo": {"title": "A memo", "text": "Run."}}
    mission = job_in(game, scenes={"lab": LAB | {"triggers": [trigger]}}, handouts=handouts)
    return set_up(mission).later[0].fight


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("gm: damage zed 6", 'no creature "zed"'),
        ("gm: damage guard lots", "lots"),
        ("gm: explode", "not a command for the GM"),
        ("gm: reset safe", 'no object "safe"'),
        ("gm: show letter", 'no handout "letter"'),
        ("gm: go moon", 'no scene "moon"'),
        ("gm: go vault who=zed", '"zed"'),
        ("gm: blast Z9 5", "off the map"),
        ("gm: paint A1:A9 wall", "off the map"),
        ("gm: undo", "cannot undo"),
        ("guard: end", "the GM’s commands"),
        ("roll 2d6", "the GM’s commands"),
        ("gm: give $who", "Say what to give"),
        ("gm: give stash credits=-5", "only gives"),
        ("gm: trigger siren fire", 'no trigger "siren"'),
        ("gm: arrive guard", "here already"),
    ],
)
def test_a_line_that_could_never_work(line, fault):
    with pytest.raises(Unusable, match=r"scenes\.lab: triggers: trigger-1 \(Alarm\)") as error:
        lab_with(line)
    assert fault in str(error.value)


@pytest.mark.parametrize(
    ("when", "fault"),
    [
        ({"round": 2}, r"no \$who"),
        ({"round": 2, "down": "guard"}, "Give one of"),
        ({"enters": "A1:Z9"}, "off the map"),
        ({"used": "safe"}, 'no object "safe"'),
        ({"failed": "tank"}, "no check"),
        ({"destroyed": "console"}, "no health"),
        ({"down": "zed"}, 'no creature "zed"'),
    ],
)
def test_an_occasion_that_could_never_come(when, fault):
    with pytest.raises(Unusable, match=fault):
        lab_with("gm: damage $who 1", when=when)


def test_it_has_twenty_lines_at_most():
    with pytest.raises(Unusable, match="20"):
        lab_with(*["gm: fog on"] * 21)


def test_it_may_name_those_who_come_later():
    lines = (
        "gm: damage backup,a 1",
        "gm: surrender drones",
        "gm: heal clerk 1",
        "gm: bystander Clerk",
    )
    fight = lab_with(*lines, when={"down": "Ada Reyes"})
    assert (fight.triggers["alarm"].about, [*fight.creatures]) == ("a", ["guard", "tank"])


@pytest.mark.parametrize(
    ("when", "lines", "sentence"),
    [
        (
            {"enters": "C1:C3, e2"},
            ["gm: damage $who 1d6", "gm: start-combat"],
            "When someone enters C1–C3 or E2, deal 1d6 damage to them, then start a fight.",
        ),
        (
            {"destroyed": "tank"},
            ["gm: blast C3 8 radius=2"],
            "When Fuel tank is destroyed, set off a blast of 8 at C3 (radius 2).",
        ),
        (
            {"used": "console"},
            ["gm: give stash credits=500 thing=Keycard", "gm: show memo", "gm: go vault"],
            "When Reactor console is used, give 500 credits and Keycard to the stash, "
            "show “A memo”, then send the party to Vault.",
        ),
        (
            {"round": 3},
            ["gm: narrate Hush.", "gm: fog on", "gm: narrate Boots."],
            "When round 3 starts, narrate “Hush”, play “gm: fog on”, then narrate “Boots.”",
        ),
        (
            {"down": "squad"},
            ["gm: arrive backup"],
            "When one of the party goes down, bring in Backup.",
        ),
    ],
)
def test_it_is_read_back(when, lines, sentence):
    fight = lab_with(*lines, when=when)
    assert read_back(fight, fight.triggers["alarm"]) == sentence
