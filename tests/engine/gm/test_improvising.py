"""Damage with dice, blasts, labels, paint, stand-ins and weapons, in every game."""

import pytest
from support.firefight import NEXT_ROUND, firefight
from support.games import GAMES, in_words_of, three_in

from omnitable.analysis.bots import suggestion
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.grid import Square
from omnitable.table.seats import Seat
from omnitable.table.views.campaign import campaign_view
from omnitable.table.views.previews import preview

PLAYER = Seat("", "Player", ("a",))
OPEN = "............\n............\n............"
DRAWN = {"grid": OPEN, "walls": [[3, 0, 3, 3]]}  # between columns C and D

each_game = pytest.mark.parametrize("game", GAMES)


def mapped(game="action-points", **changes):
    places = {"a": {"at": "A2"}, "b": {"at": "F2"}, "c": {"at": "H2"}}
    return three_in(game, **{"map": {"grid": OPEN}} | places | changes)


def lives(stage):
    return [stage[id][GAMES[stage.fight.rules.id]["words"]["life"]] for id in "abc"]


def seen(stage):
    return campaign_view(stage.campaign, PLAYER)


def told(stage):
    return [entry.text for entry in seen(stage).log]


def badges(view, id):
    return [each.label for each in view.combatants[id].badges]


def row(stage, number):
    return stage.fight.board.rows[number - 1]


@each_game
def test_dice_are_rolled_once_for_several_creatures_or_a_team(game):
    stage = three_in(game).play("gm: damage c, b,b 2d6 + 1 dice=3,4")
    assert lives(stage) == [50, 52, 52]
    (roll,) = [each for each in stage.campaign.log() if "The GM rolls" in each.text]
    assert roll.text == "The GM rolls 2d6+1 damage for B and C: 8."
    assert [die.face for die in roll.working[0].dice] == [3, 4]
    assert lives(stage.play("gm: heal Mercs,a 1d6 dice=5")) == [55, 57, 57]
    assert lives(stage.play("gm: undo", "gm: undo")) == [50, 60, 60]


def test_a_plain_number_is_read_as_it_always_was():
    stage = three_in("action-points", b={"name": "Vakarian, Garrus"}, c={"name": "Merc 2"})
    stage.play("gm: damage vakarian, garrus 5", "gm: damage merc 2 +3", "gm: damage who=a n=1")
    assert lives(stage) == [49, 55, 57]
    assert not any("The GM rolls" in each for each in stage.log)
    stage.refuses("gm: damage b -3", "below 0").refuses("gm: damage b,x 3", '"x"')
    stage.refuses("gm: damage b lots", "lots").refuses("gm: damage b 1d6 dice=1,2", "")


def test_dice_below_nothing_neither_heal_nor_hurt():
    stage = three_in("action-points").play("gm: damage a 1d4-3 dice=1", "gm: heal a 1d4-3 dice=1")
    assert lives(stage)[0] == 50


def test_a_label_on_the_dice_gives_the_damage_its_type():
    stage = three_in("supplement", b={"resist": ["fire"]}).play("gm: damage b,c 1d8[fire] dice=8")
    assert lives(stage) == [50, 56, 52]
    stage.refuses("gm: damage b 1d6[fire]+1d6[cold]", "one type")


def test_healing_a_team_passes_over_its_dead():
    stage = three_in("action-points").play("gm: damage c 10", "gm: status b dead")
    assert lives(stage.play("gm: heal mercs 4"))[2] == 54
    assert stage.refuses("gm: heal b 4", "past healing").statuses("b") == {"dead"}


@each_game
@pytest.mark.parametrize("on_a_map", [True, False])
def test_a_save_halves_a_blast_and_stops_its_status(game, on_a_map):
    soaked = {"statuses": {"soaked": {"modify": [{"what": "check", "by": -1}]}}}
    stage, where = (mapped(game, **soaked), "G2") if on_a_map else (three_in(game, **soaked), "c,b")
    line = f"gm: blast {where} 1d10 status=soaked " + "save={save} dice=9,{pass},{fail}"
    assert lives(stage.play(in_words_of(game, line))) == [50, 56, 51]
    assert "B saves, which halves 9 to 4." in stage.log
    assert ["soaked" in stage.statuses(id) for id in "abc"] == [False, False, True]
    assert lives(stage.play("gm: undo")) == [50, 60, 60]


def test_a_wall_shields_from_a_blast_and_the_preview_says_whom_it_catches():
    stage = mapped().play("gm: paint G1:G3 wall")
    assert preview(stage.fight, "gm: blast E2 7 radius=4").caught == ["a", "b"]
    assert lives(stage.play("gm: blast E2 7 radius=4")) == [43, 53, 60]
    assert lives(stage.play("gm: blast c 2 radius=0", "gm: blast L1 1d6 dice=3")) == [43, 53, 58]


def test_a_blast_that_makes_no_sense_is_refused():
    stage = mapped().refuses("gm: blast Z9 3", "off the map").refuses("gm: blast b,c 3", "one sq")
    stage.refuses("gm: blast G2 3 save=dexterity", "together")
    stage.refuses("gm: blast G2 3 save=luck difficulty=5", 'no save "luck"')
    stage.refuses("gm: blast G2 3 radius=-1", "radius").refuses("gm: blast G2 3 rounds=1", "status")
    three_in("action-points").refuses("gm: blast G2 3", "name whom")


def test_a_blast_hurts_the_hidden_in_silence():
    stage = mapped(c={"at": "H2", "hidden": True}).play("gm: blast G2 1d6 dice=4")
    assert lives(stage) == [50, 56, 56]
    assert told(stage)[-3:-1] == ["A blast goes off at G2.", "The GM rolls 1d6 damage for B: 4."]
    stage.play("gm: blast I2 1d6 dice=5")
    assert told(stage)[-1] == "A blast goes off at I2."


def test_what_an_enemy_regains_is_kept_back_with_its_numbers():
    stage = mapped().play("gm: damage b 20", "gm: numbers none", "gm: heal b 2d6 dice=5,6")
    roll = seen(stage).log[-2]
    assert (roll.text, roll.working) == ("The GM rolls healing for B.", [])


@each_game
def test_a_label_is_a_badge_until_it_is_cleared(game):
    stage = three_in(game).play("gm: label mercs Soaked in <b>{fuel}</b>", "gm: label b dead")
    assert badges(stage.view, "b") == ["Soaked in <b>{fuel}</b>", "dead"]
    assert stage.statuses("b") == set()
    stage.play("gm: numbers none", "gm: clear b Dead", "gm: end-combat")
    assert badges(seen(stage), "b") == ["Soaked in <b>{fuel}</b>"]
    id = stage.view.combatants["b"].badges[0].id
    assert badges(stage.play(f'gm: clear b "{id}"').view, "b") == []
    assert badges(stage.play("gm: undo").view, "b") == ["Soaked in <b>{fuel}</b>"]


def test_a_label_lasts_its_rounds_and_is_given_once():
    stage = firefight().play(
        "gm: label c dazzled", "gm: label c Dazzled rounds=1", "gm: label a 🔥"
    )
    assert (badges(stage.view, "c"), badges(stage.view, "a")) == (["Dazzled"], ["🔥"])
    assert badges(stage.play(*NEXT_ROUND).view, "c") == []
    assert "“Dazzled” ends for C." in stage.log
    stage.refuses("gm: label a " + "x" * 41, "40").refuses("gm: clear a pron", '"prone"')


def test_the_badge_of_a_one_off_modifier_can_be_cleared():
    assert badges(firefight().play("gm: modifier a 2", "gm: clear a one-off").view, "a") == []


def test_paint_takes_a_block_by_any_two_corners_and_walls_nobody_in():
    stage = mapped().play("gm: paint d1:B2 cover-2", "gm: paint E2:G2 smoke", "gm: paint L2 door")
    assert row(stage, 2) == ".222sss....+"
    stage.refuses("gm: paint F1:F3 wall", "B is at F2").refuses("gm: paint A1:Z1 wall", "off the")
    stage.refuses("gm: paint A1 lava", "Choose from").refuses("gm: paint A1 wall rounds=1", "smoke")
    assert row(stage.play("gm: undo", "gm: undo", "gm: undo"), 2) == "............"
    three_in("ute").refuses("gm: paint A1 wall", "no map")


def test_what_is_painted_over_smoke_stays_when_the_smoke_clears():
    stage = mapped().play("gm: paint B1:E1 smoke rounds=1", "gm: paint C1 wall")
    stage.play("gm: paint D1 smoke")
    assert row(stage, 1) == ".s#ss......."
    while stage.fight.round < 3:
        stage.play(f"{stage.view.active[0]}: end")
    assert row(stage, 1) == "..#s........"


def test_cover_that_is_painted_away_shelters_nobody():
    stage = mapped("ute").play("gm: paint B2 cover-2", "gm: status a in-cover", "gm: paint K1 wall")
    assert stage.statuses("a") == {"in-cover"}
    assert stage.play("gm: paint B2 floor").statuses("a") == set()


def test_drawn_walls_stay_unless_they_are_breached():
    stage = mapped(map=DRAWN).play("gm: paint C2:D2 floor").refuses("a: attack b", "")
    stage.refuses("gm: paint D2 floor breach", "both its sides")
    stage.play("gm: paint C2:D2 floor breach", "a: attack b dice=15,5")
    assert stage.fight.board.parted(Square(2, 0), Square(3, 0))
    assert lives(stage)[1] == 55


def test_the_partys_chart_shows_paint_only_once_it_is_seen():
    stage = mapped(fog=True).play("gm: paint C1:C3 wall")
    before = seen(stage)
    assert seen(stage.play("gm: paint K1 cover-1")) == before
    assert seen(stage.play("gm: paint C1:C3 floor")).map.rows[0] == "..........1."


@pytest.mark.parametrize("fog", [False, True])
def test_a_map_takes_another_look_on_every_screen_and_nothing_else_changes(fog):
    stage = mapped(fog=fog, map=DRAWN)
    before = seen(stage).map
    assert seen(stage.play("gm: look cave")).map == before.model_copy(update={"look": "cave"})
    assert seen(stage.play("gm: paint A1 smoke")).map.look == "cave"
    assert seen(stage.play("gm: undo", "gm: undo")).map.look is None
    stage.refuses("gm: look jungle", "cave")
    three_in("ute").refuses("gm: look cave", "no map")


def test_a_breach_that_the_chart_would_give_away_is_refused():
    stage = mapped(fog=True, map={"grid": OPEN, "walls": [[9, 0, 9, 3]]})
    stage.play("gm: paint C1:C3 wall").refuses("gm: paint I2:J2 floor breach", "give the gap")
    stage.play("gm: paint C1:C3 floor", "gm: paint I2:J2 floor breach")
    assert seen(stage).map.rows[1] == "............"


@each_game
@pytest.mark.parametrize("melee", ["", "melee"])
@pytest.mark.parametrize("on_a_map", [True, False])
def test_the_bot_attacks_with_a_stand_in(game, melee, on_a_map):
    stage = mapped(game) if on_a_map else three_in(game)
    stage.play(f'gm: stand-in "Angry Krogan" {"C2" * on_a_map} health=33 attack=4 {melee}')
    krogan = stage.view.combatants["angry-krogan"]
    assert (krogan.name, krogan.team, krogan.bars[-1].most) == ("Angry Krogan", "mercs", 33)
    for _ in range(20):
        if "angry-krogan" in stage.view.active:
            me = stage.fight.creatures["angry-krogan"]
            line = str(suggestion(stage.fight, me))
            if len(stage.view.active) > 1 and line.endswith(": end"):
                stage.play(*(f"{id}: end" for id in stage.view.active))
            else:
                stage.play(line)
        else:
            stage.play(f"{stage.view.active[0]}: end")
    assert any(
        each.kind == "attack" and each.who == "angry-krogan" for each in stage.campaign.log()
    )


@pytest.mark.parametrize("game", ["ute", "polyhedron", "supplement"])
def test_a_stand_in_fights_by_its_numbers(game):
    stage = three_in(game).play("gm: stand-in thug damage=1d4+1 attack=5 defence=17")
    stage.play("a: attack thug dice=2")
    assert "against 17" in stage.log[-1]
    while "thug" not in stage.view.active:
        stage.play(f"{stage.view.active[0]}: end")
    stage.play("thug: attack a dice=10,3")
    assert "for 4 (15 against" in stage.log[-1]


def test_a_stand_in_with_bad_numbers_is_refused():
    stage = three_in("action-points").refuses("gm: stand-in thug damage=lots", "damage")
    stage.refuses("gm: stand-in thug health=0", "1 health").refuses('gm: stand-in "?"', "name")


@each_game
def test_a_weapon_and_a_maximum_change_in_play(game):
    stage, life = three_in(game), GAMES[game]["words"]["life"]
    for id in catalogue_of(stage.fight.rules).weapons:
        stage.play(f"gm: arm a {id}")
        assert [(each.id, each.in_hand) for each in stage.view.combatants["a"].weapons] == [
            (id, True)
        ]
    dice = "2D+2" if game == "legends" else "1d6+2"
    stage.play(f"gm: arm a gun keep damage={dice}", f"gm: set a {life}.max 80", "gm: heal a 25")
    assert len(stage.view.combatants["a"].weapons) == 2
    assert lives(stage.play(in_words_of(game, "a: attack b dice={shot}")))[:2] == [75, 53]
