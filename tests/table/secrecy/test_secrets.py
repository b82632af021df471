"""Ambushers, the fog of war and enemies' numbers, each in a small staged fight."""

from random import Random

import pytest
from rulesets.ute.skirmish import skirmish
from support.firefight import corridor, firefight

from omnitable.engine.commands.random_play import random_command
from omnitable.engine.errors import Refused
from omnitable.files.encounters.finding import open_encounter
from omnitable.rulesets import GAMES
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Seat
from omnitable.table.storage.store import Store
from omnitable.table.views.campaign import campaign_view
from omnitable.table.views.completions import completions
from omnitable.table.views.previews import preview

PLAYER = Seat("", "Player", ("a",))
WATCHER = Seat("", "Television", (), watcher=True)
# `a` is at A2, left of the door at C2. `b` and `c` are beyond it, at H2 and I3.
TWO_ROOMS = corridor("..+.........", "..#.........")


def lurker(at="L1", **more):
    return {"lurker": {"team": "mercs", "at": at, "vitals": 9, "hidden": True, **more}}


def seen(stage):
    return campaign_view(stage.campaign, PLAYER)


def told(stage):
    return [entry.text for entry in seen(stage).log]


def foggy(**changes):
    return firefight(**{"map": TWO_ROOMS, "fog": True} | changes)


def test_the_turn_passes_over_an_ambusher_until_the_gm_lets_it_prowl():
    stage = firefight(combatants=lurker()).play("a: end", "b: end", "c: end dice=20,10,5,1")
    assert (stage.view.round, stage.view.active) == (2, ["a"])
    stage.refuses("lurker: prone", "gm: spring lurker")
    stage.play("gm: prowl on", "a: end", "b: end", "c: end", "lurker: prone")
    assert (stage.view.active, seen(stage).active) == (["lurker"], [])
    assert "lurker" not in seen(stage).model_dump_json().lower()


def test_a_hidden_creature_that_the_order_names_takes_its_turns():
    stage = firefight(combatants=lurker(), order=["a", "lurker", "b", "c"]).play("a: end")
    assert stage.view.active == ["lurker"]


def test_a_sprung_ambusher_acts_at_once_and_the_interrupted_turn_goes_on():
    stage = firefight(combatants=lurker()).play("a: prone", "gm: spring lurker")
    assert told(stage)[-2:] == ["Lurker springs an ambush!", "Lurker’s turn."]
    stage.play("lurker: end")
    assert (seen(stage).active, stage["a"]["ap"]) == (["a"], 18)


@pytest.mark.parametrize(("to", "stops_at", "ap"), [("E2", "C2", 14), ("D2", "C2", 14)])
def test_walking_into_a_hidden_creature_finds_it_and_costs_only_the_way_there(to, stops_at, ap):
    stage = firefight(combatants=lurker("D2"), map=corridor(sides="#######....."))
    assert preview(stage.fight, f"a: move {to}", PLAYER).path[-1] == to
    stage.campaign.play(f"a: move {to}", seat=PLAYER)
    assert (stage.at("a"), stage["a"]["ap"]) == (stops_at, ap)
    assert told(stage)[-1] == "A finds Lurker in the way."
    assert "lurker" in seen(stage).combatants


def test_one_who_is_hidden_in_the_next_square_or_a_doorway_is_found_for_nothing():
    stage = firefight(combatants=lurker("B2")).play("a: move B2")
    assert (stage.at("a"), stage["a"]["ap"], "lurker" in seen(stage).combatants) == ("A2", 20, True)
    stage = firefight(combatants=lurker("B2"), map=corridor("./.........."))
    stage.campaign.play("a: door B2", seat=PLAYER)
    assert (told(stage)[-1], stage["a"]["ap"]) == ("A finds Lurker in the way.", 20)


def test_a_shot_from_hiding_is_felt_but_not_traced():
    stage = firefight(combatants=lurker(weapons=["pistol"]), order=["lurker", "a"])
    entry = seen(stage.play("lurker: attack a dice=19,5")).log[-1]
    assert (entry.text, entry.who, entry.cost) == ("Someone unseen hits A for 5.", None, "")
    assert [step.label for step in entry.working] == ["Defence", "Bars"]


def test_the_players_hear_of_victory_although_an_ambusher_is_left():
    stage = firefight(combatants=lurker()).play("gm: remove b", "gm: remove c")
    assert (stage.view.over, seen(stage).over) == (False, True)
    assert told(stage)[-1] == "Victory for Squad: no other side is standing."
    assert told(stage.play("gm: reveal lurker"))[-1] == "The fight is on again."


def test_under_the_fog_a_cleared_room_is_no_victory_until_the_gm_ends_the_fight():
    stage = foggy().play("gm: door C2", "gm: remove b", "gm: remove c")
    assert (stage.view.over, seen(stage).over) == (True, False)
    assert not any("Victory" in text for text in told(stage))
    assert seen(stage.play("gm: end-combat")).fight.party_won


def test_a_broken_truce_is_over_for_the_players_too():
    stage = skirmish().play("a: truce", "a: end", "c: end", "b: truce")
    assert seen(stage).fight.outcome == "The fight ends in a truce."
    assert not seen(stage.play("b: attack a dice=1")).over


def test_the_players_log_has_no_gaps():
    stage = firefight(combatants=lurker()).play("gm: damage lurker 1", "a: prone")
    assert [entry.number for entry in seen(stage).log] == [1, 2, 3, 4]


def test_a_hidden_namesake_is_not_counted_in_the_names_of_the_rest():
    stage = firefight(b={"name": "Husk", "hidden": True}, c={"name": "Husk"})
    assert [each.name for each in stage.view.combatants.values()] == ["A", "Husk 2", "Husk"]


def test_a_player_cannot_list_templates_or_an_enemys_arms():
    campaign = firefight().campaign
    for typed in ("gm: add ", "b: attack a weapon="):
        assert completions(campaign, typed)
        assert completions(campaign, typed, PLAYER) == []


def test_fog_shows_the_room_and_its_walls_and_nobody_beyond():
    view = seen(foggy())
    assert view.map.rows == ["..#?????????", "..+?????????", "..#?????????"]
    assert view.map.fog == ["...?????????"] * 3
    assert (list(view.combatants), view.order, view.over) == (["a"], ["a"], False)


def test_a_television_is_sent_what_the_squad_sees():
    stage = foggy(combatants=lurker("B1")).play("gm: door C2")
    assert campaign_view(stage.campaign, WATCHER) == seen(stage).model_copy(update={"offers": {}})


def test_explored_ground_is_remembered_saved_and_undone():
    store = Store()
    stage = foggy(store=store).play("gm: door C2")
    assert "b" in seen(stage).combatants
    view = seen(stage.play("gm: door C2"))
    assert (view.map.rows[1], view.map.fog[1]) == ("..+.........", "...---------")
    assert "b" not in view.combatants
    reopened = Campaign(store, store.record(view.id), Random(1))
    assert campaign_view(reopened, PLAYER) == view
    assert seen(stage.play("gm: fog reset")).map.fog[1] == "...?????????"
    assert seen(stage.play("gm: undo")).map == view.map
    assert seen(stage.play("gm: undo", "gm: undo")).map.fog[1] == "...?????????"


def test_what_a_known_enemy_does_out_of_sight_is_not_sent():
    rooms = corridor("..+.../.....", "..#...#.....")
    idle, busy = (foggy(map=rooms).play("gm: door C2", "gm: door C2", "a: end") for _ in "12")
    busy.play("b: move H1", "b: prone", "gm: door G2", "gm: damage c 500")
    views = [seen(each.play("b: end")).model_dump(include={"map", "log"}) for each in (idle, busy)]
    assert views[1]["map"] == views[0]["map"]
    assert views[1]["map"]["rows"][1] == "..+.../....."
    assert views[1]["log"][: len(views[0]["log"])] == views[0]["log"]
    assert "B " not in " ".join(entry["text"] for entry in views[1]["log"])


def test_a_door_that_was_shut_out_of_sight_stops_the_walker():
    stage = foggy(map=corridor("..s./.......", "#######....."), a={"at": "D2"})
    stage.play("gm: move a A2", "gm: door E2")
    assert seen(stage).map.rows[1][4] == "/"
    stage.campaign.play("a: move F2", seat=PLAYER)
    assert (stage.at("a"), told(stage)[-1]) == ("D2", "A finds the way shut.")


def test_a_move_out_of_sight_does_not_say_where_to():
    stage = foggy(map=corridor("../.........", "..#s........"), b={"at": "D2"})
    stage.play("a: end", "b: move D1")
    assert (told(stage)[-1], seen(stage).log[-1].path) == ("B goes out of sight.", [])
    entry = seen(stage.play("b: move D2")).log[-1]
    assert (entry.text, entry.path, entry.cost) == ("B comes into sight at D2.", ["D2"], "")


def test_unexplored_wall_and_floor_are_refused_alike():
    reasons = []
    for middle in ("..+.........", "..+#........"):
        with pytest.raises(Refused) as refusal:
            foggy(map=corridor(middle, "..#.........")).campaign.play("a: move D2", seat=PLAYER)
        reasons.append(str(refusal.value))
    assert reasons[0] == reasons[1]


def test_the_fog_and_the_numbers_stay_for_the_next_fight():
    stage = foggy().play("gm: numbers none", "gm: end-combat")
    stage.campaign.next_fight(open_encounter("action-points/demo"))
    assert (stage.view.gm.secrets.fog, stage.view.gm.secrets.numbers.value) == (True, "none")


def test_bars_are_sent_in_tenths_and_a_shot_without_the_enemys_side_of_it():
    stage = firefight().play("gm: numbers bars", "a: attack b dice=19,3,4")
    [bar], entry = seen(stage).combatants["b"].bars, seen(stage).log[-1]
    assert (bar.now, bar.most, bar.exact) == (9, 10, False)  # 53 of 60
    assert entry.text == "A hits B with Rifle for 7."
    assert [step.label for step in entry.working] == ["Accuracy", "Damage"]
    assert [step.label for step in preview(stage.fight, "a: attack b", PLAYER).working] == [
        "Accuracy"
    ]
    assert seen(stage).combatants["a"].values["vitals"] == 80


@pytest.mark.parametrize("game", GAMES)
def test_enemies_that_differ_only_in_secret_numbers_look_the_same(game):
    views = []
    for extra in (0, 7):
        campaign = Campaign.start(Store(), open_encounter(f"{game}/demo"), Random(1))
        fight = campaign.fight
        seat = Seat("", "Sam", tuple(each.id for each in fight.team(fight.scene.party)))
        campaign.play("gm: numbers none")
        for id, foe in fight.creatures.items():
            for key in (bar.key for bar in fight.rules.bars if foe.maxima[bar.key]):
                if id not in seat.combatants:
                    campaign.play(f"gm: set {id} {key} {foe.maxima[key] + extra}")
        views.append(campaign_view(campaign, seat).model_dump(exclude={"id"}))
    assert views[0] == views[1]


@pytest.mark.parametrize("game", GAMES)
def test_no_working_of_an_enemys_reaches_the_log_in_random_play(game):
    rng = Random(1)
    campaign = Campaign.start(Store(), open_encounter(f"{game}/demo"), rng)
    campaign.play("gm: numbers none")
    start = len(campaign.log(secrets=False))
    for _ in range(150):
        question = campaign.pause and campaign.pause.question
        campaign.play(
            question.answers[0].value if question else str(random_command(campaign.fight, rng))
        )
    fight = campaign.fight
    foes = {id for id, each in fight.creatures.items() if each.team != fight.scene.party}
    log = campaign.log(secrets=False)[start:]
    assert {entry.who in foes for entry in log if entry.kind == "attack"} == {True, False}
    for entry in log:
        if entry.kind in ("attack", "check") and foes & {entry.who, entry.target}:
            assert " against " not in entry.text
        assert not (entry.who in foes and any(step.dice for step in entry.working))
        assert not (entry.target in foes and any(step.label == "Bars" for step in entry.working))
