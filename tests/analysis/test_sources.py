"""All damage is credited to whoever caused it."""

from random import Random

import pytest
from rulesets.legends.scene import scene
from rulesets.ute.skirmish import skirmish
from support.firefight import firefight
from support.range import on_range

from omnitable.analysis.simulator.fights import start_bot_fight
from omnitable.analysis.simulator.tally import Tally
from omnitable.engine.commands.command import carry_out, understand
from omnitable.engine.commands.lines import parse_line
from omnitable.engine.play import SeededPlay
from omnitable.engine.state.events import Damaged
from omnitable.files.encounters.finding import bundled_encounters, open_encounter
from omnitable.rulesets import GAMES, ruleset

BUNDLED = [f"{id}/{name}" for id in GAMES for name in bundled_encounters(ruleset(id))]


@pytest.mark.parametrize("name", BUNDLED)
def test_what_is_dealt_adds_up_to_what_is_taken(name):
    setup, tally, points = open_encounter(name), Tally(), 0
    for number in range(6):
        play = start_bot_fight(setup, str(number))
        tally.play(play, number)
        hurts = (each for each in play.events if type(each).__name__ in ("Attacked", "Damaged"))
        points += sum(each.harm.points for each in hurts if each.harm)
    fates = tally.report(setup.fight).creatures
    assert points > 0
    assert sum(each.dealt for each in fates) == pytest.approx(points / 6)
    assert sum(each.taken for each in fates) == pytest.approx(points / 6)


def blamed(stage, cause):
    """Who is credited with that damage, as everyone ends their turn for a round."""
    fight = stage.fight.copy()
    play = SeededPlay(fight, Random(1))
    for _ in range(len(fight.creatures)):
        line = parse_line(f"{fight.rules.active(fight)[0].id}: end")
        carry_out(play, understand(fight, line))
    return {each.by for each in play.events if isinstance(each, Damaged) and each.cause == cause}


def test_bleeding_goes_to_whoever_dropped_it():
    stage = firefight(b={"vitals": "1/200"}).play("a: attack b dice=15,3,3")
    assert blamed(stage, "bleeding") == {"a"}


def test_and_to_whoever_cut_it():
    stage = scene(weapons={"gun": {"inflicts": "bleeding"}})
    assert blamed(stage.play("a: attack b dice=5,5,5,2,2,2,2"), "bleeding") == {"a"}


def test_fire_goes_to_whoever_lit_it():
    fire = {"warp": {"effect": {"steps": [{"status": "burning", "amount": 3}]}}}
    stage = on_range(powers=fire).play("a: end", "b: use warp c")
    assert blamed(stage, "burning") == {"b"}


def test_the_gms_fire_is_nobodys():
    assert blamed(skirmish().play("gm: status b burning"), "burning") == {""}
