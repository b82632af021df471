"""`gm: set` and `gm: adjust`, and the names of teams."""

import pytest
from support.games import GAMES, encounter_in, three_in

from omnitable.files.encounters.drafts import as_document, as_draft


@pytest.fixture(params=GAMES)
def rules(request):
    return request.param


@pytest.fixture
def life(rules):
    return GAMES[rules]["words"]["life"]


def test_adjust_adds_and_stops_at_a_bars_maximum(rules, life):
    stage = three_in(rules)
    assert stage.play(f"gm: adjust a {life} +5")["a"][life] == 55
    assert stage.play(f"gm: adjust a {life} -15")["a"][life] == 40
    assert stage.play(f"gm: adjust a {life} 99")["a"][life] == 60
    assert any(text.endswith("by +20, to 60.") for text in stage.log)
    assert stage.play(f"gm: adjust a {life}.max 5").fight.creatures["a"].maxima[life] == 65


def test_a_bar_adjusted_to_nothing_downs_its_owner(rules, life):
    assert three_in(rules).play(f"gm: adjust b {life} -70").view.combatants["b"].down


def test_a_sign_does_not_set_a_bar_or_its_maximum(rules, life):
    stage = three_in(rules).refuses(f"gm: set a {life} +5", f"gm: adjust a {life} 5")
    stage.refuses(f"gm: set a {life}.max +5", "gm: adjust")
    stage.refuses(f"gm: set a {life}.max -5", f"gm: adjust a {life}.max -5")


def test_a_supply_stops_at_nothing():
    stage = three_in("action-points", a={"clips": 2}).refuses("gm: set a clips +1", "gm: adjust")
    assert stage.play("gm: adjust a clips 3")["a"]["clips"] == 5
    assert stage.play("gm: adjust a clips -9")["a"]["clips"] == 0


def test_temporary_points_add_up():
    stage = three_in("supplement").play("gm: adjust a temp_hp 5", "gm: adjust a temp_hp 5")
    assert stage["a"]["temp_hp"] == 10
    assert stage.log[-1] == "The GM adjusts A’s Temporary HP by +5, to 10."


def test_a_score_is_adjusted_and_a_bonus_may_be_set_with_its_sign():
    stage = three_in("supplement", a={"scores": {"dex": 12}}).play("gm: adjust a scores.dex 2")
    assert stage.fight.creatures["a"].sheet.scores.dex == 14
    stage.refuses("gm: adjust a name 1", "not a plain number").refuses("gm: adjust a x 1", "has no")
    stage = three_in("action-points").play("gm: set a initiative_bonus +2")
    assert stage.fight.creatures["a"].sheet.initiative_bonus == 2


def test_every_gauge_that_names_a_key_can_be_set(rules):
    stage = three_in(rules)

    def gauges():
        me = stage.view.combatants["a"]
        carried = [card.gauge for card in (*me.weapons, *me.powers) if card.gauge]
        return {each.key: each.now for each in (*me.budget, *me.supplies, *carried) if each.key}

    assert gauges()
    for key in gauges():
        assert stage.play(f"gm: set a {key} 2") and gauges()[key] == 2


def test_ap_ammunition_and_supplies_name_their_keys():
    me = three_in("action-points").view.combatants["a"]
    gauges = (*me.budget, *me.supplies, me.weapons[0].gauge)
    assert [each.key for each in gauges] == ["ap", "clips", "medigel", "gun.ammo"]


def test_teams_read_as_they_were_typed(rules):
    stage = three_in(rules, order=None, a={"team": "C-Sec"}, b={"team": "blue-suns"})
    stage.play("gm: set c team CAT6", "gm: set b team cat6", "gm: undo")
    assert [team.name for team in stage.view.teams] == ["C-Sec", "Blue Suns", "CAT6"]
    stage.play("gm: remove b", "gm: remove c")
    assert stage.view.fight.outcome == "Victory for C-Sec: no other side is standing."


def test_the_editor_keeps_a_teams_spelling():
    combatants = {"a": {"team": "C-Sec"}, "b": {"team": "CAT6"}, "c": {"team": "cat6"}}
    document = encounter_in("ute", {"combatants": combatants}) | {"order": ["cat6", "c-sec"]}
    draft = as_draft(as_document(as_draft(document)))
    assert (draft.teams, draft.party) == (["C-Sec", "CAT6"], "C-Sec")
    assert draft.order == ["CAT6", "C-Sec"]
