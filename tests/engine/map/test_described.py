"""With no map, a fight remembers the distance and cover that were last stated, in every game."""

from random import Random

import pytest
from support.games import GAMES, three_in
from support.stage import Stage

from omnitable.analysis.bots import BotPlay
from omnitable.analysis.odds.commands import command_odds
from omnitable.analysis.simulator.fights import play_out
from omnitable.engine.map.described import recalled
from omnitable.files.encounters.finding import bundled_encounters
from omnitable.rulesets import ruleset
from omnitable.table.seats import Claim, Seat
from omnitable.table.views.campaign import campaign_view
from omnitable.table.views.previews import preview

BLADES = {
    "action-points": {"kind": "melee", "damage": 15},
    "legends": {"kind": "melee", "damage": "2D"},
    "polyhedron": {"group": "melee", "damage": "1d6"},
    "supplement": {"type": "slashing", "damage": "1d6"},
    "ute": {"kind": "melee", "damage": "1d6"},
}


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def between(stage, who, target):
    creatures = stage.fight.creatures
    return tuple(recalled(stage.fight, creatures[who], creatures[target]))


def with_a_blade(game):
    return three_in(game, weapons={"blade": BLADES[game]}, a={"weapons": ["blade"]})


def gun_offer(stage):
    return next(each for each in stage.view.offers["a"] if each.head.startswith("a: attack"))


def test_distance_is_the_same_both_ways_and_cover_is_the_targets(game):
    stage = three_in(game).play("a: attack b range=6 cover=1")
    assert between(stage, "a", "b") == (6, 1)
    assert between(stage, "b", "a") == (6, None)
    assert between(stage, "a", "c") == (None, None)


def test_what_is_remembered_counts_as_if_it_were_stated(game):
    fresh, told = three_in(game), three_in(game).play("gm: distance a b 6", "gm: cover b 2")
    stated = "a: attack b range=6 cover=2"
    assert preview(told.fight, "a: attack b") == preview(fresh.fight, stated)
    odds = command_odds(told.fight, ["a: attack b"])
    assert odds == command_odds(fresh.fight, [stated])
    assert odds != command_odds(fresh.fight, ["a: attack b"])


def test_one_of_the_two_can_be_restated(game):
    stage = three_in(game).play("gm: distance a b 6", "gm: cover b 1", "a: attack b cover=none")
    assert between(stage, "a", "b") == (6, 0)


def test_previews_odds_and_refusals_remember_nothing(game):
    stage = three_in(game)
    assert preview(stage.fight, "a: attack b range=6").reason is None
    command_odds(stage.fight, ["a: attack b range=6"])
    stage.refuses("a: attack b range=-1 cover=1", "below 0")
    assert stage.fight.stated == ()


def test_undo_and_redo(game):
    stage = three_in(game).play("a: attack b range=6", "gm: undo")
    assert stage.fight.stated == ()
    assert between(stage.play("gm: redo"), "b", "a") == (6, None)


@pytest.mark.parametrize(
    ("line", "to_b", "to_c"),
    [
        ("move 2", 10, 6),
        ("move 2 toward=b", 8, 8),
        ("move 2 towards B", 8, 8),
        ("move 2 away from mercs", 12, 10),
        ("move 2 toward=b away=c", 8, 10),
        ("move 2 sideways", 10, 8),
    ],
)
def test_moving_changes_the_distance(game, line, to_b, to_c):
    stage = three_in(game).play("gm: distance a b 10", "gm: distance a c 8", f"a: {line}")
    assert [between(stage, id, "a")[0] for id in "bc"] == [to_b, to_c]


def test_the_log_says_the_new_distance():
    stage = three_in("supplement").play("gm: distance a b 10", "a: move 3")
    assert stage.log[-1] == "A is 35 ft from B."


def test_a_plain_move_starts_no_count_and_a_directed_one_counts_from_five(game):
    stage = three_in(game).play("a: move 1")
    assert stage.fight.stated == ()
    assert between(stage.play("a: move 2 away=b"), "a", "b") == (7, None)


def test_a_move_stops_beside_its_target_and_past_its_cover(game):
    stage = three_in(game).play("gm: distance a b 3", "gm: cover b 1", "a: move 1")
    assert between(stage, "a", "b") == (2, 1)
    assert between(stage.play("a: move 3"), "a", "b") == (1, None)


def test_a_move_leaves_its_own_cover(game):
    stage = three_in(game).play("gm: cover a 1", "a: move 1")
    assert between(stage, "b", "a") == (None, None)


@pytest.mark.parametrize(("game", "line"), [("ute", "take-cover"), ("legends", "take-cover half")])
def test_taking_cover_overrules_what_was_said(game, line):
    stage = three_in(game).play("gm: cover a none", f"a: {line}")
    assert between(stage, "b", "a") == (None, None)


def test_a_blow_from_afar_says_how_to_close_in(game):
    stage = with_a_blade(game).play("gm: distance a b 10")
    stage.refuses("a: attack b", "(move N toward=b), or state another distance (range=N).")
    stage.play("gm: distance a b 3", "a: move 2", "a: attack b")


def test_another_fault_gets_no_such_advice(game):
    stage = three_in(game).play("gm: distance a b 10", "gm: status b dead")
    assert "toward" not in preview(stage.fight, "a: attack b").reason


@pytest.mark.parametrize(
    ("line", "because"),
    [
        ("a: move 2 toward=a", "itself"),
        ("a: move 2 toward=b away=mercs", "two ways"),
        ("a: move 2 toward=nobody", "no creature"),
        ("gm: distance a a 3", "two different"),
        ("gm: distance a b -1", "below 0"),
    ],
)
def test_nonsense_is_refused(line, because):
    three_in("action-points").refuses(line, because)


@pytest.mark.parametrize("line", ["a: move B1 toward=b", "gm: distance a b 3", "gm: cover b 1"])
def test_a_map_has_the_last_word(line):
    places = {id: {"at": at} for id, at in zip("abc", ("A1", "D1", "E1"), strict=True)}
    three_in("ute", map={"grid": "....."}, **places).refuses(line, "On a map")


@pytest.mark.parametrize(
    ("step", "after"), [({"push": 2}, 6), ({"pull": 2}, 2), ({"leap": True}, 1)]
)
def test_powers_move_creatures_too(game, step, after):
    powers = {"trick": {"effect": {"range": 8, "steps": [step]}}}
    stage = three_in(game, powers=powers, a={"powers": ["trick"]})
    assert between(stage.play("a: use trick b range=4"), "b", "a") == (after, None)


def test_a_reaction_uses_it_and_can_restate_it():
    stage = three_in("action-points").play("gm: cover b 2", "a: ready", "a: end")
    stage.campaign.play("b: attack a")
    assert "Fire at B in the open" in [each.label for each in stage.view.question.answers]
    stage.play("a: react b range=9 cover=1")
    assert between(stage, "a", "b") == (9, 1)


@pytest.mark.parametrize("game", ["polyhedron", "supplement"])
def test_one_who_moves_away_can_still_be_struck_as_it_leaves(game):
    stage = three_in(game).play("gm: distance a b 1", "a: move 4 away=b", "b: opportunity-attack a")
    assert between(stage, "a", "b") == (5, None)


def test_it_is_forgotten_with_a_creature_or_with_the_fight(game):
    stage = three_in(game).play("gm: distance squad mercs 9", "gm: remove c")
    assert [row[:3] for row in stage.fight.stated] == [("a", "b", 9), ("b", "a", 9)]
    assert stage.play("gm: distance a b").fight.stated == ()
    assert stage.play("gm: distance a b 4", "gm: end-combat").fight.stated == ()


def test_an_offer_shows_it_and_stays_open_to_be_restated(game):
    stage = with_a_blade(game).play("gm: distance a mercs 10", "gm: cover b none")
    offer = gun_offer(stage)
    assert (offer.closed, offer.targets) == (None, [])
    blanks = {each.template: (each.default, each.remembered) for each in offer.blanks}
    assert blanks["range={}"] == ("", {"b": "10", "c": "10"})
    assert blanks["cover={}"] == ("", {"b": "No cover"})


def test_players_learn_nothing_of_the_hidden(game):
    def seen(*secrets):
        stage = three_in(game, c={"hidden": True})
        stage.play(
            *secrets, "gm: distance a mercs 9", *secrets, "a: move 2", "a: move 1 away=mercs"
        )
        claims = (Claim.on(stage.fight.creatures["a"], stage.fight),)
        view = campaign_view(stage.campaign, Seat("", "Sam", ("a",), "seat", claims=claims))
        return view.model_dump(exclude={"id", "log"}), [each.text for each in view.log]

    view, log = seen("gm: distance a c 2", "gm: cover c 1", "gm: cover a 1 against=c")
    assert (view, log) == seen()
    assert [(each["target"], each["range"]) for each in view["stated"]] == [("b", 8), ("a", 8)]


def test_bots_with_blades_close_in(game):
    blades = {id: {"weapons": ["blade"], "life": 3} for id in "abc"}
    stage = three_in(game, weapons={"blade": BLADES[game]}, **blades)
    fight = stage.play("gm: distance squad mercs 25").fight.copy()
    lines = [str(each) for each in play_out(BotPlay(fight, Random(1)))]
    assert fight.outcome
    assert any("toward=" in each for each in lines)


def test_bots_finish_the_demo_from_afar_and_behind_the_best_cover(game):
    rules = ruleset(game)
    stage = Stage(bundled_encounters(rules)["demo"], map=None)
    everyone = ",".join(stage.fight.creatures)
    stage.play(
        f"gm: distance {everyone} {everyone} 40", f"gm: cover {everyone} {len(rules.covers)}"
    )
    fight = stage.fight.copy()
    list(play_out(BotPlay(fight, Random(1))))
    assert fight.outcome


@pytest.mark.parametrize(
    ("rules", "label"),
    [
        *((each, "Shove") for each in ("ute", "polyhedron", "supplement")),
        *((each, "Medi-Gel") for each in ("action-points", "legends")),
    ],
)
def test_what_needs_reach_can_restate_a_distance_once_one_is_remembered(rules, label):
    def remembered():
        blanks = stage.offer("a", label).blanks
        return [each.remembered for each in blanks if each.template == "range={}"]

    stage = three_in(rules)
    assert remembered() == []
    stage.play("gm: distance a mercs 10")
    assert remembered() == [{"b": "10", "c": "10"}]
    assert label != "Shove" or stage.offer("a", label).closed is None
