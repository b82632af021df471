"""Triggers go off inside the command that sets them off, in every game."""

import pytest
from support.games import GAMES, encounter_in, in_words_of, three_in

from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.engine.commands.triggers import DEEPEST, MOST_LINES_AT_ONCE
from omnitable.files.encounters.missions import set_up

every_game = pytest.mark.parametrize("rules", GAMES)

CORRIDOR = {"map": {"grid": "############\n............\n############"}}
PLACES = {"a": {"at": "A2"}, "b": {"at": "K2"}, "c": {"at": "L2"}}
FRIEND = {"team": "squad", "life": 50}


def trigger(*lines, repeat=False, name="", **when):
    return {"name": name, "when": when, "do": list(lines), "repeat": repeat}


def corridor(rules, *triggers, start="exploring", **changes):
    return three_in(rules, start=start, triggers=list(triggers), **CORRIDOR | PLACES | changes)


def life(stage, id):
    return stage[id][stage.fight.rules.bars[-1].key]


def narrated(stage):
    log = stage.campaign.log()
    return [each.text for each in log if each.kind == "narration" and not each.undone]


def armed(stage):
    return [each.id for each in stage.view.gm.triggers if each.armed]


TRAP = trigger("gm: damage $who 6", enters="C1:D3")


@every_game
def test_a_walk_in_a_fight_stops_in_the_area_and_pays_only_for_that(rules):
    trapped = corridor(rules, trigger("gm: narrate Click.", enters="C2"), start="fighting")
    plain = corridor(rules, start="fighting").play("a: move C2")
    assert trapped.play("a: move E2").at("a") == "C2"
    assert trapped["a"] == plain["a"]
    assert (narrated(trapped), armed(trapped)) == (["Click."], [])
    assert (trapped.play("gm: undo").at("a"), armed(trapped)) == ("A2", ["trigger-1"])


@pytest.mark.parametrize("line", ["a: dash F2", "a: roll D2"])
def test_a_games_other_moves_stop_too(line):
    stage = corridor("action-points", TRAP, start="fighting").play(line)
    assert (stage.at("a"), life(stage, "a")) == ("C2", 44)


@every_game
@pytest.mark.parametrize("start", ["exploring", "fighting"])
def test_nobody_stops_on_a_friends_square(rules, start):
    mine = trigger("gm: damage $who 6", enters="B2")
    stage = corridor(rules, mine, start=start, d=FRIEND | {"at": "B2"}).play("a: move D2")
    assert (stage.at("a"), life(stage, "a"), life(stage, "d")) == ("C2", 44, 50)


def test_a_repeating_area_goes_off_for_each_entry_and_not_for_each_square_or_for_an_enemy():
    stage = corridor("legends", TRAP | {"repeat": True}).play("a: move F2", "a: move F2")
    assert (stage.at("a"), life(stage, "a")) == ("F2", 44)
    assert (stage.play("a: move A2").at("a"), life(stage, "a")) == ("D2", 38)
    stage.play("gm: move a A2", "b: move B2")
    assert (stage.at("b"), life(stage, "b")) == ("B2", 60)


def test_a_group_stops_as_its_first_member_enters():
    stage = corridor("ute", TRAP, d=FRIEND | {"at": "B2"}).play("gm: move-party H2")
    assert [(stage.at(id), life(stage, id)) for id in "ad"] == [("A2", 50), ("C2", 44)]


@every_game
def test_being_pushed_in_counts(rules):
    throw = {"effect": {"target": "enemy", "range": 5, "steps": [{"push": 2}]}}
    stage = corridor(
        rules,
        TRAP,
        start="fighting",
        powers={"heave": throw},
        a={"at": "F2"},
        b={"at": "G2", "powers": ["heave"]},
    )
    stage.play("a: end", "b: use heave a")
    assert (stage.at("a"), life(stage, "a")) == ("D2", 44)


@every_game
def test_rounds(rules):
    once = trigger("gm: narrate One.", round=1)
    each = trigger("gm: damage b 2", round=2, repeat=True)
    stage = corridor(rules, once, each, start="fighting")
    assert (narrated(stage), life(stage, "b")) == (["One."], 60)
    for _ in range(6):
        stage.play(f"{stage.view.active[0]}: end")
    assert (stage.fight.round, life(stage, "b"), narrated(stage)) == (3, 56, ["One."])
    assert life(stage.play("gm: undo"), "b") == 58


@every_game
def test_objects_and_the_fallen(rules):
    stage = corridor(
        rules,
        trigger("gm: damage $who 3", "gm: start-combat", failed="console"),
        trigger("gm: damage b 500", used="console"),
        trigger("gm: narrate $who falls.", "gm: arrive d", down="b"),
        objects={"console": {"at": "B2", "check": "{check}"}},
        b={"name": "The chief", "at": "K2"},
        d={"team": "mercs", "at": "H2", "life": 9, "arrives": "called"},
    )
    stage.play(in_words_of(rules, "a: interact console dice={fail}"))
    assert (life(stage, "a"), stage.view.phase) == (47, "fighting")
    stage.play("gm: undo", in_words_of(rules, "a: interact console dice={pass}"))
    assert (life(stage, "a"), narrated(stage), stage.at("d")) == (50, ["The chief falls."], "H2")


def test_a_wave_that_the_last_fall_calls_comes_before_anyone_has_won():
    late = {"team": "mercs", "at": "H2", "life": 9, "arrives": "called"}
    stage = corridor("supplement", trigger("gm: arrive d", down="mercs"), start="fighting", d=late)
    assert not any("Victory" in text for text in stage.play("gm: damage mercs 500").log)


@every_game
def test_its_dice_are_asked_for_and_never_taken_from_the_command(rules):
    stage = corridor(rules, trigger("gm: damage $who 1d6", enters="C2"))
    stage.refuses("a: move E2 dice=4", "")
    stage.campaign.amend(by_hand=True)
    stage.refuses("a: move E2 dice=4", "").campaign.play("a: move E2")
    stage.refuses("a: dice 7", "")
    assert (life(stage.play("a: dice 4"), "a"), stage.at("a")) == (46, "C2")
    assert (life(stage.play("gm: undo"), "a"), stage.at("a")) == (50, "A2")


def test_a_reaction_on_the_way_pauses_before_the_trap():
    stage = corridor("supplement", TRAP, start="fighting", a={"at": "G2"}, b={"at": "H2"})
    stage.campaign.play("a: move B2")
    assert (stage.view.question.who, armed(stage)) == ("b", ["trigger-1"])
    assert (stage.play("b: pass").at("a"), life(stage, "a")) == ("D2", 44)


def test_a_refused_line_is_skipped_and_only_the_gm_is_told():
    stage = corridor("ute", trigger("gm: end-combat", "gm: damage a 1 ", enters="B2"))
    assert life(stage.play("a: move B2"), "a") == 49
    assert "A trigger’s line is skipped: “gm: end-combat”. No fight is on" in " ".join(stage.log)
    told = stage.campaign.log(secrets=False)
    assert told[-1].text == "A takes 1 damage."
    assert [(each.kind, each.override) for each in told[-2:]] == [
        ("move", False),
        ("damage", False),
    ]


def test_triggers_that_set_each_other_off_stop():
    again = trigger("gm: damage a 1", "gm: trigger echo fire", name="Echo", round=9)
    stage = corridor("legends", again).play("gm: trigger echo fire")
    assert life(stage, "a") == 50 - DEEPEST
    assert f"set each other off {DEEPEST} deep" in stage.log[-1]
    wide = [trigger(*["gm: narrate Boom."] * 20, enters="B2")] * 11
    stage = corridor("legends", *wide).play("a: move B2")
    assert (len(narrated(stage)), armed(stage)) == (MOST_LINES_AT_ONCE, ["trigger-11"])


def test_by_hand():
    stage = corridor("polyhedron", TRAP | {"name": "Pit"}).play("gm: trigger pit disarm")
    stage.refuses("gm: trigger pit disarm", "already").refuses("gm: trigger pit fire", "Name who")
    assert stage.play("a: move E2").at("a") == "E2"
    assert life(stage.play("gm: trigger pit arm", "gm: trigger Pit fire b"), "b") == 54
    assert armed(stage) == []


def test_by_description_an_area_does_not_apply():
    stage = three_in("legends", triggers=[trigger("gm: blast Z9 5", enters="Z9")])
    assert armed(stage.play("a: move 3")) == ["trigger-1"]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ('It reads "x = {y}", in bay #3. dice=4', 'It reads "x = {y}", in bay #3. dice=4'),
        ('"One # two\\nthree"  # aside', "One # two\nthree"),
        ('"Run," she says. "Now."', '"Run," she says. "Now."'),
    ],
)
def test_narration_stays_as_it_was_typed(typed, told):
    escaped = typed.replace("{y}", "{{y}}")  # from `in_words_of`
    stage = corridor("ute", trigger(f"gm: narrate {escaped}", enters="B2"))
    assert narrated(stage.play(f"gm: narrate {typed}", "a: move B2")) == [told, told]


def simulated(rules, *triggers):
    sides = {
        "a": {"team": "squad", "life": 50, "weapons": ["gun"]},
        "b": {"team": "mercs", "life": 900, "weapons": ["gun"]},
        "c": {"team": "mercs", "life": 900},
    }
    document = encounter_in(rules, {"combatants": sides, "triggers": list(triggers)})
    play = start_bot_fight(set_up(document), "seed")
    list(play_out(play))
    return play.fight


@every_game
def test_the_simulator_plays_them(rules):
    first = trigger("gm: give a credits=5", "gm: surrender c", round=1)
    fight = simulated(rules, first, trigger("gm: damage b 5000", round=2))
    assert (fight.outcome.winner, fight.round) == ("squad", 2)
    assert fight.creatures["a"].sheet.credits == 0


def test_a_simulation_ends_with_its_fight():
    restart = trigger("gm: end-combat", "gm: start-combat", round=2, repeat=True)
    assert simulated("legends", restart).outcome.how == "called"


def test_a_bot_walks_into_a_trap_and_stops():
    sides = {
        "a": {"team": "squad", "at": "A2", "life": 50},
        "b": {"team": "mercs", "at": "K2", "life": 50},
        "c": {"team": "mercs", "at": "L2", "life": 50},
    }
    document = encounter_in("supplement", {"combatants": sides, "triggers": [TRAP], **CORRIDOR})
    play = start_bot_fight(set_up(document), "seed")
    next(each for each in play_out(play) if each.verb.name == "move")
    me = play.fight.creatures["a"]
    assert (str(me.at), me.values["hp"]) == ("C2", 44)


@every_game
def test_a_trigger_of_the_round_after_the_last_takes_no_victory_away(rules):
    late = trigger("gm: damage a 500", round=2)
    stage = corridor(rules, late, start="fighting", goal={"rounds": 1})
    stage.play("a: end", "b: end", "c: end")
    assert life(stage, "a") <= 0
    assert stage.fight.outcome == stage.fight.known.outcome == ("held", "squad")


def test_narration_has_the_name_that_an_earlier_line_gave():
    renaming = trigger("gm: set $who name Zed", "gm: narrate $who wakes.", enters="B2")
    assert narrated(corridor("ute", renaming).play("a: move B2")) == ["Zed wakes."]
