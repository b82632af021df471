"""No number, success or refusal that players read comes from a creature unknown to them."""

import pytest
from support import fifth
from support.range import lane, on_range
from support.stage import Stage

from omnitable.files.encounters.finding import bundled_encounters
from omnitable.files.encounters.missions import set_up
from omnitable.rulesets import GAMES, ruleset
from omnitable.table.seats import Seat
from omnitable.table.views.campaign import campaign_view

PLAYER = Seat("", "Player", ("a",))
SHUT_ROOMS = "..#..\n..+..\n..#.."


def told(stage):
    return campaign_view(stage.campaign, PLAYER).log


def hiding(**changes):
    return fifth.on_map("A2", "E1", "E3", grid=SHUT_ROOMS, **changes)


@pytest.mark.parametrize(
    "secrets",
    [
        {"fog": True, "b": {"scores": {"wis": 16}}},
        {"b": {"hidden": True}, "c": {"hidden": True}},
    ],
)
def test_with_no_enemy_known_hiding_is_rolled_against_nobody(secrets):
    stage = hiding(**secrets).play("a: hide dice=2")
    check, status = told(stage)[-2:]
    assert (check.text, status.text) == ("A rolls 5 for Stealth.", "A is hiding.")
    assert [step.label for step in check.working] == ["Stealth"]


def test_a_guard_who_has_been_met_listens_although_it_is_out_of_sight():
    stage = hiding(fog=True, b={"scores": {"wis": 16}})
    stage.play("gm: move b B1", "gm: move b E1", "a: hide dice=2")
    assert told(stage)[-1].text == "A rolls 5 for Stealth against 13 and fails."


@pytest.mark.parametrize("game", GAMES)
def test_under_the_fog_no_offer_says_that_no_enemy_is_left(game):
    demo = bundled_encounters(ruleset(game))["demo"]
    fight = set_up(demo).fight
    me = fight.team(fight.scene.party)[0]
    foe = next(c for c in fight.creatures.values() if c.team != me.team and c.sheet.size == 1)
    combatants = {
        id: demo["combatants"][id] | {"at": at} for id, at in ((me.id, "A2"), (foe.id, "E2"))
    }
    order = [me.team, foe.team] if fight.rules.team_turns else [me.id, foe.id]
    encounter = {"rules": game, "map": {"grid": SHUT_ROOMS}, "fog": True, "order": order}
    content = {key: demo[key] for key in ("weapons", "powers", "enemies") if key in demo}
    stage = Stage(encounter | content | {"combatants": combatants})
    offers = campaign_view(stage.campaign, Seat("", "Sam", (me.id,))).offers[me.id]
    assert {each.closed for each in offers if "No enemy" in (each.closed or "")} == {
        "No enemy is in sight."
    }


def charging(**changes):
    vanguard = {"team": "squad", "hp": 20, "powers": ["charge"], "character": None}
    places = lane("..1..", a="A1", b="E1")
    return on_range(**places | {"a": places["a"] | vanguard} | changes)


@pytest.mark.parametrize("secrets", [{}, {"fog": True}, {"d": {"at": "T9", "hidden": True}}])
def test_a_charge_goes_over_cover_as_it_does_without_secrets(secrets):
    stage = charging(**secrets)
    stage.campaign.play("a: use charge b", seat=PLAYER)
    assert stage.at("a") == "D1"


def test_a_charge_clears_one_who_is_hidden_on_the_way_and_finds_one_where_it_would_land():
    assert charging(d={"at": "B1", "hidden": True}).play("a: use charge b").at("a") == "D1"
    stage = charging(d={"at": "D1", "hidden": True}).play("a: use charge b")
    assert (stage.at("a"), told(stage)[-1].text) == ("A1", "A finds D in the way.")
