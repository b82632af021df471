from collections import Counter, defaultdict
from fractions import Fraction
from random import Random
from typing import Any

import pytest
from rulesets.legends.scene import scene
from support.firefight import firefight
from support.range import on_range

from omnitable import dice
from omnitable.analysis.bots import BotPlay
from omnitable.analysis.odds.commands import Effort, command_odds, dice_odds
from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.dice.odds import by_natural, distribution
from omnitable.engine.commands.command import understand
from omnitable.engine.commands.lines import parse_line
from omnitable.engine.errors import Refused
from omnitable.engine.state.events import Attacked
from omnitable.files.encounters.finding import open_encounter
from omnitable.mechanics.bots.basics import points_left
from omnitable.rulesets import GAMES


class NeedsADie(Exception):
    pass


def every_throw(run, most_faces=99):
    """The naive way: try each face of each die that `run(draw)` asks for."""
    chances, waiting = defaultdict(Fraction), [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        left = list(faces)

        def draw(count, sides, left=left):
            if len(left) < count:
                raise NeedsADie(sides)
            return [left.pop(0) for _ in range(count)]

        try:
            result = run(draw)
        except NeedsADie as need:
            (sides,) = need.args
            if len(faces) < most_faces:
                waiting += [((*faces, n), chance / sides) for n in range(1, sides + 1)]
        else:
            chances[result] += chance
    return dict(chances)


class Scripted(BotPlay):
    def __init__(self, fight, draw):
        super().__init__(fight, Random(0))
        self._draw = draw

    def react(self, *offer: Any):
        return False


def loss(fight, lines, target, draw):
    copy = fight.copy()
    for line in lines:
        understand(copy, parse_line(line)).perform(Scripted(copy, draw))
    before, after = fight.creatures[target].values, copy.creatures[target].values
    return sum(max(0, before[bar.key] - after[bar.key]) for bar in fight.rules.bars)


@pytest.mark.parametrize(
    "text", ["3d4-2", "4d4kl2", "2d6ro1*(d4-2)", "2d4+1 adv", "d8 dis", "3d4dl1", "d4-d4", "7"]
)
def test_dice_odds_match_trying_every_face(text):
    roll = dice.parse(text)
    assert distribution(roll).chances == every_throw(lambda draw: roll.roll(draw).total)


@pytest.mark.parametrize("text", ["2D+1", "2Dw2", "2d4!kh1", "d4ro1!"])
def test_exploding_dice_are_exact_but_for_a_tiny_tail(text):
    roll = dice.parse(text)
    naive = every_throw(lambda draw: roll.roll(draw).total, most_faces=8)
    exact = distribution(roll)
    assert all(exact.chances.get(total) == naive.get(total) for total in range(12))
    assert 0 < exact.tail < Fraction(1, 10**6)


@pytest.mark.parametrize("text", ["2d4+1", "d6+d4 adv", "2d6kl1", "2d4ro1"])
def test_naturals_go_with_their_totals(text):
    roll = dice.parse(text)
    joint = {
        (n, total): p for n, part in by_natural(roll).items() for total, p in part.chances.items()
    }
    assert joint == every_throw(lambda draw: ((r := roll.roll(draw)).natural, r.total))


def test_too_many_dice_are_sampled():
    chances, samples = dice_odds(dice.parse("d1000000"))
    assert (samples, sum(chances.values())) == (100_000, 1)


@pytest.mark.parametrize(
    "lines",
    [["a: attack b shots=2"], ["a: aim b head", "a: attack b"], ["a: dual b ap=3"]],
    ids=str,
)
def test_command_odds_match_trying_every_face(lines):
    guns = {"rifle": {"damage": "1d3", "versus": {"shields": 2}}, "pistol": {"damage": "1d2+1"}}
    fight = firefight(
        weapons=guns, a={"weapons": ["rifle", "pistol"]}, b={"shields": 3, "vitals": "2/60"}
    ).fight
    odds = command_odds(fight, lines)
    assert odds.samples is None
    assert odds.targets["b"].damage == every_throw(lambda draw: loss(fight, lines, "b", draw))


def test_a_weapons_die_and_a_sneak_attacks_are_counted_by_their_sum():
    fight = on_range({"class": "infiltrator", "level": 2}).fight
    damage = command_odds(fight, ["a: attack b advantage"]).targets["b"].damage
    # +5 against 14, for 1d8 + 1d4 + 3, with twice the dice on a 20.
    hit, critical = Fraction(297, 400) / 32, Fraction(39, 400) / 32**2
    assert [damage[n] for n in (5, 7, 27)] == [hit, 3 * hit + critical, critical]


def test_overkill_is_counted_as_one_outcome_and_no_less_exactly():
    defences = {"hp": 3, "barrier": 1, "armor": 2, "dr": 1}
    stage = scene(a={"skills": {"ranged": 20}}, b=defences, weapons={"gun": {"damage": "1D"}})
    damage = command_odds(stage.fight, ["a: attack b"]).targets["b"].damage
    # It misses only on a Wild Die of 1 and then 6. Of 1D damage, 1 to 4 just break the barrier.
    hit = Fraction(35, 36)
    expected = {0: 1 - hit, 1: hit * 4 / 6, 2: hit / 6, 4: hit / 6}
    assert damage == pytest.approx(expected, abs=1e-6)


def test_the_chance_to_hit_counts_a_graze_and_any_shot():
    odds = command_odds(firefight().fight, ["a: attack b shots=2"])
    assert odds.targets["b"].hit == 1 - Fraction(7, 20) ** 2


def test_six_shots_are_exact():
    odds = command_odds(firefight(b={"vitals": 500}).fight, ["a: attack b shots=6"])
    mean = sum(points * chance for points, chance in odds.targets["b"].damage.items())
    assert mean == 6 * (Fraction(11 * 7 + 21, 20) + Fraction(13, 4) / 20)  # hits, headshot, graze


def test_past_the_budget_it_samples_and_says_so():
    odds = command_odds(firefight().fight, ["a: attack b shots=3"], Effort(runs=50, samples=400))
    assert (odds.samples, odds.margin) == (400, pytest.approx(0.049))
    assert odds.targets["b"].hit == pytest.approx(1 - 0.35**3, abs=odds.margin)


def test_a_line_that_can_never_be_played_is_refused():
    with pytest.raises(Refused, match="costs 4 AP"):
        command_odds(firefight().fight, ["a: attack b shots=6", "a: aim b"])


def first_attack(game):
    """The demo, played by bots up to the first attack on one target."""
    play = start_bot_fight(open_encounter(f"{game}/demo"), "odds")
    before, read = play.fight.copy(), 0
    for command in play_out(play):
        attacks = [each for each in play.events[read:] if isinstance(each, Attacked)]
        plain = command.verb.name == "attack" and not command.within(before).plan(before).area
        if plain and attacks and attacks[0].who is command.me:
            return before, str(command), attacks[0].target.id
        before, read = play.fight.copy(), len(play.events)
    raise AssertionError("nobody attacked")


@pytest.mark.parametrize("game", GAMES)
def test_exact_odds_agree_with_many_played_rolls(game):
    fight, line, target = first_attack(game)
    odds, draw, plays = command_odds(fight, [line]), dice.random_draw(Random(1)), 2000
    played = Counter(loss(fight, [line], target, draw) for _ in range(plays))
    assert odds.samples is None
    assert 0 <= odds.tail <= Fraction(1, 10**6)
    damage = odds.targets[target].damage
    for points in range(points_left(fight, fight.creatures[target]) + 1):
        exact = sum(chance for lost, chance in damage.items() if lost <= points)
        seen = sum(times for lost, times in played.items() if lost <= points) / plays
        assert seen == pytest.approx(exact, abs=0.04)
