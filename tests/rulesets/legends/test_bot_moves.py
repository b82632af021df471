"""Called shots and Quick Draw: the bot uses each only where it pays."""

import asyncio
from random import Random

import pytest
from rulesets.legends.scene import on_map, scene
from support.bot_turns import up_to_its_shot

from omnitable.analysis.bots import BotPlay, early_suggestion
from omnitable.analysis.simulator.fights import play_out
from omnitable.server.live.autopilot import play_bots

SURE = {"skills": {"ranged": 31}}  # 3D+31 beats 12 + 12 with four actions declared


def shot(stage):
    return up_to_its_shot(stage.play("gm: remove c"))


@pytest.mark.parametrize("staged", [scene, on_map])
def test_one_who_cannot_miss_shoots_at_the_head(staged):
    # A second Wild Die adds 0.7 to 4D+1, and +12 costs nothing.
    assert shot(staged(a=SURE))[-1] == "attack b weapon=gun head=yes"


@pytest.mark.parametrize("ranged", [4, 22])
def test_one_who_could_miss_calls_no_shot(ranged):
    # With four actions, 3D+22 always hits, and hits the head on 12 or more: less than half.
    assert shot(scene(a={"skills": {"ranged": ranged}}))[-1] == "attack b weapon=gun"


def test_it_shoots_the_gun_from_one_whom_it_cannot_hurt():
    assert shot(scene(a=SURE, b={"armor": 30}))[-2:] == ["aim b", "attack b weapon=gun arm=yes"]


@pytest.mark.parametrize(
    ("b", "part"),
    [({}, " arm=yes"), ({"weapons": []}, " leg=yes"), ({"hp": 16}, "")],
    ids=["a gunner", "a brawler", "one whom an aimed hit drops"],
)
def test_a_sniper_who_aims_anyway_cripples_whoever_would_survive(b, part):
    stage = scene(a=SURE | {"weapons": ["sniper"]}, b=b)
    assert shot(stage)[-2:] == ["aim b", f"attack b weapon=sniper{part}"]


def standoff(staged=scene, ranged=10, **b):
    """B goes first, and would hit A for about 15."""
    b = {"hp": 5, "skills": {"dodge": 5, "ranged": 8}, **b}
    return staged(order=["b", "a", "c"], a={"skills": {"ranged": ranged}}, b=b)


def early(stage):
    return str(early_suggestion(stage.fight, lambda each: each.id == "a"))


@pytest.mark.parametrize("staged", [scene, on_map])
def test_it_draws_first_on_one_whom_a_hit_would_drop(staged):
    assert early(standoff(staged)).startswith("a: quick-draw gun bonus=1")


@pytest.mark.parametrize("b", [{"hp": 40}, {"hidden": True}, {"statuses": ["overheated"]}])
def test_it_does_not_hurry_for_the_sturdy_the_unseen_or_the_harmless(b):
    assert early(standoff(**b)) == "None"


def test_it_buys_what_the_scores_and_a_tie_need():
    stage = standoff(ranged=25).play("gm: set b initiative 12", "gm: set a initiative 11")
    assert "bonus=2" in early(stage)  # B has the better Dodge, and wins a tie
    assert early(stage.play("gm: set a initiative 6")) == "None"


def test_the_simulator_makes_a_quick_draw_in_the_first_round():
    commands = play_out(BotPlay(standoff().fight.copy(), Random(1)))
    first, second = next(commands), next(commands)
    assert (first.me.id, first.verb.name) == ("a", "quick-draw")
    assert str(second) == "a: attack b weapon=gun"


@pytest.mark.parametrize(("bots", "draws"), [(["a"], True), (["c"], False)])
def test_at_the_table_only_a_creature_that_the_bot_plays_draws(bots, draws):
    stage = standoff()
    stage.campaign.amend(bots=bots, bot_pace=0)
    asyncio.run(play_bots(stage.campaign, lambda: True, lambda: None))
    assert any("A makes a Quick Draw" in each for each in stage.log) is draws
