"""Objects and locked doors, in every game."""

from fractions import Fraction
from random import Random

import pytest
from support.games import GAMES, in_words_of, three_in

from omnitable.analysis.bots import BotPlay
from omnitable.analysis.odds.commands import AT_THE_TABLE, command_odds
from omnitable.analysis.simulator.tally import Tally
from omnitable.engine.errors import Unusable
from omnitable.engine.state.events import ObjectDestroyed, ObjectEvent, ObjectFailed, ObjectUsed
from omnitable.mechanics.bots.positioning import door_ahead
from omnitable.table.play.driver import run_unattended
from omnitable.table.scripts import report
from omnitable.table.views.campaign import campaign_view
from omnitable.table.views.previews import preview

pytestmark = pytest.mark.parametrize("rules", GAMES)

HALL = {"map": {"grid": "...#....\n...+....\n...#...."}}
PLACES = {"a": {"at": "A2"}, "b": {"at": "G2"}, "c": {"at": "H2"}}
DRAWN = {"grid": "........\n" * 3, "walls": [[4, 0, 4, 1], [4, 2, 4, 3]], "doors": [[4, 1, 4, 2]]}
CONSOLE = {"at": "B1", "action": "Hack", "check": "{check}"}
TANK = {"name": "Fuel tank", "at": "C1", "health": 8}


def hall(rules, start="exploring", **changes):
    return three_in(rules, start=start, **HALL | PLACES | changes)


def says(rules, text):
    return in_words_of(rules, text)


def states(stage):
    return {id: each["state"] for id, each in report(stage.campaign)["objects"].items()}


def happenings(stage, line):
    events = run_unattended(stage.fight, line, Random(1)).events
    found = (each for each in events if isinstance(each, ObjectEvent))
    return [(type(each), each.object, each.by and each.by.id) for each in found]


def test_a_check_can_be_failed_and_tried_again_and_a_used_object_refuses(rules):
    stage = hall(rules, objects={"console": CONSOLE})
    fails, passes = (says(rules, f"a: interact console dice={{{w}}}") for w in ("fail", "pass"))
    assert happenings(stage, fails) == [(ObjectFailed, "console", "a")]
    assert states(stage.play(fails)) == {"console": "unused"}
    assert happenings(stage, passes) == [(ObjectUsed, "console", "a")]
    assert states(stage.play(passes)) == {"console": "used"}
    stage.refuses(passes, "already been used")
    assert states(stage.play("gm: undo")) == {"console": "unused"}


def test_one_that_is_only_there_to_be_shot_has_no_button(rules):
    tank = {"health": 8}
    objects = dict.fromkeys(("bare", "wired", "wanted"), tank) | {
        "named": tank | {"action": "Use"},
        "full": tank | {"loot": {"credits": 5}},
    }
    stage = three_in(
        rules,
        start="exploring",
        map=None,
        objects=objects,
        goal={"use": ["wanted"]},
        triggers=[{"when": {"used": "wired"}, "do": ["gm: narrate Hiss"]}],
    )
    stage.play("gm: object Drum health=3").play("gm: object Lever")
    heads = {each.head for each in campaign_view(stage.campaign).offers["a"]}
    usable = {id for id in stage.fight.objects if f"a: interact {id}" in heads}
    assert usable == {"wired", "wanted", "named", "full", "lever"}
    stage.refuses("a: interact bare", "but attack it")


def test_its_check_is_rolled_by_hand_where_the_table_does_so(rules):
    stage = hall(rules, objects={"console": CONSOLE})
    stage.campaign.amend(by_hand=True)
    stage.campaign.play("a: interact console")
    assert stage.view.question.who == "a"
    assert states(stage.play(says(rules, "a: dice {pass}"))) == {"console": "used"}


def test_it_is_used_from_beside_it_and_can_be_walked_up_to(rules):
    stage = hall(rules, objects={"crate": {"at": "C3"}, "far": {"at": "E1"}})
    stage.refuses("a: interact crate", "out of").refuses("a: approach far", "no way through")
    assert stage.play("a: approach crate").at("a") in ("B2", "B3")
    assert stage.offer("a", "Use: Crate").head == "a: interact crate"
    assert states(stage.play("a: interact crate"))["crate"] == "used"


def test_it_cannot_be_reached_through_a_drawn_wall(rules):
    stage = hall(rules, map=DRAWN, a={"at": "D1"}, objects={"crate": {"at": "E1"}})
    stage.refuses("a: interact crate", "out of")


def test_in_a_fight_it_costs_what_a_door_does_and_waits_for_the_turn(rules):
    def budget_after(line):
        stage = hall(rules, "fighting", a={"at": "C2"}, objects={"crate": {"at": "C1"}})
        stage.refuses("b: interact crate", "turn")
        before = dict(stage["a"])
        assert stage.play(line)["a"] != before
        return stage["a"]

    assert budget_after("a: interact crate") == budget_after("a: door D2")


@pytest.mark.parametrize("start", ["exploring", "fighting"])
@pytest.mark.parametrize("health", [{}, {"health": 5}])
def test_it_fills_its_square_until_it_is_gone(rules, start, health):
    corridor = {"grid": "........"}
    places = {"a": {"at": "A1"}, "b": {"at": "G1"}, "c": {"at": "H1"}}
    stage = hall(rules, start, map=corridor, **places, objects={"crate": {"at": "B1", **health}})
    stage.refuses("a: move B1", "taken by Crate").refuses("a: move C1", "no way through")
    stage.refuses("gm: move b B1", "taken by Crate").refuses("gm: paint B1 wall", "Crate is at")
    stage.play("gm: damage crate 5" if health else "gm: remove crate", "a: move B1")
    assert stage.at("a") == "B1"


def test_a_hidden_object_is_in_nobody_s_way(rules):
    mine = {"at": "B2", "health": 1, "hidden": True}
    stage = hall(rules, objects={"mine": mine}).play("a: move B2")
    assert (stage.at("a"), stage.view.objects["mine"].hidden) == ("B2", True)


def test_it_is_shot_to_pieces_and_is_no_combatant(rules):
    stage = hall(rules, "fighting", objects={"tank": TANK})
    shot = says(rules, "a: attack tank dice={shot}")
    assert "tank" in next(each for each in stage.view.offers["a"] if each.group == "attack").targets
    assert preview(stage.fight, "a: attack tank").line.end == "C1"
    assert stage.play(shot).view.objects["tank"].health.now == 3
    assert (list(stage.view.combatants), len(stage.view.teams)) == (["a", "b", "c"], 2)
    stage.play("gm: undo", "gm: damage tank 3")
    assert happenings(stage, shot) == [(ObjectDestroyed, "tank", "a")]
    assert states(stage.play(shot)) == {"tank": "destroyed"}
    told = [text for text in stage.log if text.startswith("Fuel tank")]
    assert (told[-1], stage.view.over) == ("Fuel tank is destroyed.", False)
    assert all("from the GM" in text for text in told[:-1])
    stage.refuses("a: interact tank", "destroyed")


def test_the_odds_know_how_easy_it_is_to_hit(rules):
    stage = hall(rules, "fighting", a={"at": "B2"}, objects={"tank": TANK | {"health": 1}})
    stage.play("gm: move b C3")
    tank, merc = (
        command_odds(stage.fight, [f"a: attack {id}"], AT_THE_TABLE).targets[id]
        for id in ("tank", "b")
    )
    assert tank.hit > merc.hit
    assert tank.down > Fraction(1, 2)


def test_a_blast_gives_it_no_save_and_no_status(rules):
    stage = hall(rules, objects={"tank": TANK, "console": CONSOLE})
    status = stage.view.gm.statuses[0].id
    stage.play(says(rules, f"gm: blast C1 6 save={{save}} status={status}"))
    assert (stage.view.objects["tank"].health.now, stage.fight.creatures["tank"].effects) == (2, {})
    assert not any("rolls" in text for text in stage.log)
    assert happenings(stage, "gm: blast C1 6") == [(ObjectDestroyed, "tank", None)]


def test_a_power_gives_it_no_save_status_or_push(rules):
    save = says(rules, "{save}").split()[0]
    steps = [{"save": save, "dice": "1d4", "fail": [{"push": 1}, {"status": "glowing"}]}]
    content = {
        "statuses": {"glowing": {"name": "Glowing"}},
        "powers": {"zap": {"effect": {"target": "enemy", "range": 9, "steps": steps}}},
    }
    a, tank = {"at": "A2", "powers": ["zap"]}, TANK | {"at": "B2"}
    stage = hall(rules, "fighting", a=a, objects={"tank": tank}, **content)
    head = next(each.head for each in stage.view.offers["a"] if "zap" in each.head)
    before = len(stage.log)
    stage.play(f"{head} tank dice=3")
    assert (stage.view.objects["tank"].health.now, stage.at("tank")) == (5, "B2")
    assert not any(word in text for text in stage.log[before:] for word in ("lowing", "push"))


def test_it_takes_no_part_in_what_creatures_do(rules):
    stage = hall(rules, objects={"tank": TANK}).play("gm: damage tank 3")
    for line in ("gm: engage tank", "gm: label tank Wet", says(rules, "gm: check tank {check}")):
        stage.refuses(line, "is an object")
    stage.refuses("tank: move C2", "is an object").refuses(
        "gm: set tank team squad", "is an object"
    )
    stage.play("gm: start-combat", "gm: damage mercs 500")
    assert stage.view.winner == "squad"
    assert stage.play("gm: end-combat", "gm: wait 10").view.objects["tank"].health.now == 5


def test_the_simulator_lists_no_object(rules):
    stage = three_in(rules, objects={"tank": {"health": 8}})
    tally = Tally()
    tally.play(BotPlay(stage.fight.copy(), Random(1)), 0)
    assert [each.id for each in tally.report(stage.fight).creatures] == ["a", "b", "c"]


def test_by_description_anyone_can_use_it_or_shoot_it(rules):
    objects = {"tank": TANK, "vault": {"door": "D2", "check": "{check}"}}
    stage = three_in(rules, objects=objects).play(says(rules, "a: attack tank range=2 dice={shot}"))
    stage.play("gm: blast tank,b 3", "gm: end-combat", says(rules, "a: interact vault dice={pass}"))
    assert states(stage) == {"tank": "destroyed", "vault": "used"}


def test_loot_goes_to_the_stash_once(rules):
    supplies = dict.fromkeys(hall(rules).fight.rules.stock, 2)
    loot = {"credits": 500, "weapons": ["gun"], "belongings": ["A key"], "supplies": supplies}
    stage = hall(rules, objects={"crate": {"at": "B2", "loot": loot}}).play("a: interact crate")
    stash = stage.campaign.state.stash
    assert (stash.credits, stash.supplies, stash.belongings) == (500, supplies, ("A key",))
    assert list(stash.weapons) == ["gun"]
    assert stage.log[-1].startswith("The party’s stash gains 500 credits")
    assert stage.play("gm: undo").campaign.state.stash.credits == 0


def test_a_door_with_two_consoles_needs_both(rules):
    objects = {"left": {"at": "B1", "door": "D2"}, "right": {"at": "B3", "door": "D2"}}
    stage = hall(rules, a={"at": "C2"}, objects=objects).play("a: interact left")
    stage.refuses("a: door D2", "is locked").play("a: interact right")
    assert (stage.view.map.locked, stage.view.map.rows[1]) == ([], "...+....")
    assert stage.play("a: door D2").view.map.rows[1] == ".../...."


@pytest.mark.parametrize(("at", "named"), [("D2", "D2"), ("D2", "E2"), ("E2", "D2")])
def test_a_drawn_door_is_locked_from_both_sides(rules, at, named):
    stage = hall(rules, map=DRAWN, a={"at": at}, objects={"vault": {"door": named}})
    stage.refuses("a: door D2", "is locked").refuses("a: door E2", "is locked")
    assert stage.play("a: interact vault", "a: door E2").view.map.plan.open_doors


@pytest.mark.parametrize("ground", [HALL["map"], DRAWN])
def test_a_lock_with_health_can_be_shot_off(rules, ground):
    objects = {"vault": {"door": "D2", "health": 5}}
    stage = hall(rules, "fighting", map=ground, fog=True, objects=objects)
    stage.play(says(rules, "a: attack vault dice={shot}"))
    assert (states(stage), stage.view.map.locked) == ({"vault": "destroyed"}, [])


def test_the_gm_s_lock_is_found_by_trying_it(rules):
    stage = hall(rules, a={"at": "C2"}).play("a: door D2", "gm: lock D2", "a: door D2")
    assert (stage.log[-1], stage.view.map.rows[1]) == (
        "A tries the door at D2. It is locked.",
        "...+....",
    )
    stage.refuses("a: door D2", "is locked").refuses("gm: lock D2", "locked already")
    stage.refuses("gm: lock C1", "no door").play("gm: unlock D2", "a: door D2")
    assert stage.view.map.rows[1] == ".../...."


def test_a_bot_tries_a_locked_door_only_until_it_knows(rules):
    stage = hall(rules, "fighting", a={"at": "C2"}, goal={"evac": "H1"})
    assert str(door_ahead(stage.fight, stage.fight.creatures["a"])) == "D2"
    stage.play("gm: lock D2")
    assert str(door_ahead(stage.fight, stage.fight.creatures["a"])) == "D2"
    stage.play("a: door D2")
    assert door_ahead(stage.fight, stage.fight.creatures["a"]) is None


def test_the_gm_adds_moves_resets_and_removes_one(rules):
    stage = hall(rules).play('gm: object "Fuel tank" C1 health=4', "gm: object Vault D2")
    tank = stage.view.objects["fuel-tank"]
    assert (tank.icon, stage.view.map.locked) == ("tank", ["D2"])
    stage.refuses("gm: object Crate C1", "taken").refuses("gm: object Crate", "needs a square")
    stage.play("gm: move fuel-tank C3", "gm: blast C3 4 radius=0", "gm: move a C3")
    stage.refuses("gm: reset fuel-tank", "taken by A").play("gm: move a C2", "gm: reset fuel-tank")
    stage.play("a: interact vault", "a: door D2", "gm: reset vault").refuses("a: door D2", "locked")
    assert states(stage) == {"fuel-tank": "unused", "vault": "unused"}
    stage.play("gm: remove fuel-tank", "gm: remove vault", "a: door D2")
    assert (states(stage), list(stage.fight.creatures)) == ({}, ["a", "b", "c"])


def test_the_gm_reads_notes_and_changes_pins(rules):
    pins = [{"at": "C3", "text": "A draught."}]
    stage = hall(rules, note="Go slowly.", pins=pins, b={"at": "G2", "note": "Wants out."})
    stage.play("gm: pin A1 A loose tile", "gm: unpin C3").refuses("gm: unpin C3", "no pin")
    assert stage.view.gm.notes.model_dump() == {
        "scene": "Go slowly.",
        "creatures": {"b": "Wants out."},
        "pins": [{"at": "A1", "text": "A loose tile"}],
    }


@pytest.mark.parametrize(
    ("keys", "because"),
    [
        ({"at": "B1", "check": "juggling dc=3"}, "objects.thing.check"),
        ({"at": "B1", "check": "{check} dice=3"}, "objects.thing.check"),
        ({"at": "Z9"}, "objects.thing.at: Z9 is off the map"),
        ({"at": "D1"}, "objects.thing: There is no room"),
        ({"at": "A2"}, "objects.thing: A2 is taken by A"),
        ({"door": "C2"}, "objects.thing: There is no door at C2"),
        ({}, "objects.thing: On a map"),
        ({"at": "B1", "loot": {"weapons": ["spoon"]}}, "objects.thing.loot"),
        ({"at": "B1", "loot": {"supplies": {"tea": 1}}}, "objects.thing.loot"),
    ],
)
def test_a_bad_object_fails_the_load_by_name(rules, keys, because):
    with pytest.raises(Unusable, match=because):
        hall(rules, objects={"thing": keys})


def test_a_check_needs_a_difficulty(rules):
    skill = says(rules, "{check}").split()[0]
    with pytest.raises(Unusable, match="no difficulty"):
        hall(rules, objects={"thing": {"at": "B1", "check": skill}})
