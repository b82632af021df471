"""How each entry looks as it lands, and that it shows players no more than it says."""

import pytest
from support.firefight import corridor, firefight
from support.stage import Stage

from omnitable.engine.log.impacts import element_of
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.rulesets import GAMES, ruleset

FLARE = {
    "school": "biotic",
    "ap": 1,
    "effect": {"target": "area", "range": 20, "burst": 1, "steps": [{"damage": "3"}]},
}
AROUND_H2 = {"G1", "H1", "I1", "G2", "H2", "I2", "G3", "H3", "I3"}


def impacts(stage, secrets=True):
    entries = stage.campaign.log(secrets)
    return [each.impact for each in entries if each.impact and not each.undone]


def marks(stage, secrets=True):
    return [(each.element, each.breaks, each.on) for each in impacts(stage, secrets)]


@pytest.mark.parametrize(
    ("game", "id", "element"),
    [
        *((game, "throw", "biotic") for game in GAMES),
        *((game, "overload", "tech") for game in GAMES),
        *((game, "incinerate", "fire") for game in GAMES if game != "legends"),
        ("polyhedron", "disruptor-shot", "tech"),
        ("polyhedron", "concussive-shot", None),
        ("supplement", "frag-grenade", None),
    ],
)
def test_a_power_looks_like_its_school_unless_it_burns(game, id, element):
    rules = ruleset(game)
    assert element_of(rules, catalogue_of(rules).powers[id].element_words()) == element


@pytest.mark.parametrize("game", GAMES)
def test_a_power_lands_on_its_target_in_every_game(game):
    catalogue = catalogue_of(ruleset(game))
    user = next(
        id for id, each in catalogue.squad.items() if "throw" in [p.id for p in each.powers]
    )
    foe = {"team": "foes", "template": next(iter(catalogue.enemies))}
    combatants = {"a": {"team": "squad", "template": user}, "b": foe}
    order = ["squad", "foes"] if ruleset(game).team_turns else ["a", "b"]
    stage = Stage({"rules": game, "order": order, "combatants": combatants})
    stage.play("gm: modifier a 50", "a: use throw b")
    assert {(element, on) for element, _, on in marks(stage, secrets=False)} == {("biotic", "b")}


def test_a_shot_has_no_element_and_only_the_one_that_empties_a_shield_breaks_it():
    stage = firefight(b={"shields": 5, "vitals": 500})
    stage.play("gm: damage b 4")
    assert marks(stage) == []
    stage.play("a: attack b dice=15,6,6", "gm: damage b 4")
    assert marks(stage, secrets=False) == [(None, "shield", "b")]


def test_a_miss_does_not_land():
    assert marks(firefight(a={"powers": ["overload"]}).play("a: use overload b dice=1")) == []


def test_burning_looks_like_fire():
    assert marks(firefight().play("gm: status b burning", "a: end")) == [("fire", None, "b")]


def test_the_gms_blast_says_all_that_it_shows():
    stage = firefight().play("gm: blast H2 4 type=fire")
    blast, *hurt = [each for each in stage.campaign.log(secrets=False) if each.impact]
    assert (set(blast.impact.area), blast.working[0].total) == (AROUND_H2, 1)
    assert [each.impact.on for each in hurt] == ["b", "c"]
    assert hurt[0].text == "B takes 4 fire damage from the GM."


@pytest.mark.parametrize(
    ("game", "weapon"),
    [("polyhedron", "Incendiary Grenade"), ("supplement", "M-100 Grenade Launcher")],
)
def test_a_burning_weapon_lands_on_its_area(game, weapon):
    a = {"team": "squad", "at": "A2", "hp": 9, "weapons": [weapon]}
    combatants = {"a": a, "b": {"team": "foes", "at": "L2", "hp": 9}}
    stage = Stage({"rules": game, "order": ["a", "b"], "map": corridor(), "combatants": combatants})
    [landing] = impacts(stage.play("gm: modifier a 50", "a: attack E2"), secrets=False)
    assert landing.element == "fire"
    assert {"D2", "E1", "E2", "F2"} <= set(landing.area)


def test_an_unseen_attackers_power_has_no_look():
    stage = firefight(a={"powers": ["overload"]}, party="mercs")
    stage.play("gm: prowl on", "gm: hide a", "a: use overload b dice=19")
    assert (marks(stage), marks(stage, secrets=False)) == ([("tech", None, "b")], [])


def test_secret_numbers_keep_a_broken_shield_and_an_enemys_reach_secret():
    stage = firefight(a={"powers": ["flare"], "shields": 1}, powers={"flare": FLARE}, party="mercs")
    stage.play("gm: numbers none", "gm: damage a 1", "a: use flare H2")
    assert marks(stage)[0] == (None, "shield", "a")
    assert set(impacts(stage)[1].area) == AROUND_H2
    assert impacts(stage, secrets=False)[0].area == ["H2"]


def test_an_area_does_not_show_what_lies_in_the_fog():
    def told(behind_the_wall):
        rows = corridor(sides=f"......#{behind_the_wall}#...")
        people = {"a": {"powers": ["flare"]}, "c": {"at": "L2"}}
        stage = firefight(**people, powers={"flare": FLARE}, map=rows, fog=True)
        stage.play("a: use flare H2")
        return set(impacts(stage)[0].area), set(impacts(stage, secrets=False)[0].area)

    (open_floor, told_of_it), (walled, told_of_that) = told("."), told("#")
    assert "H1" in open_floor - walled
    assert told_of_it == told_of_that >= {"G2", "H2", "I2"}
