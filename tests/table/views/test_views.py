from random import Random

import pytest
from support.firefight import corridor, firefight

from omnitable.engine.commands.command import carry_out
from omnitable.engine.commands.random_play import random_command
from omnitable.engine.play import SeededPlay
from omnitable.files.encounters.beginning import begin
from omnitable.files.encounters.finding import open_encounter
from omnitable.table.views.completions import completions
from omnitable.table.views.offers import offer_view
from omnitable.table.views.previews import preview


def test_an_offer_lists_legal_targets_and_says_why_the_rest_are_not():
    stage = firefight(map={"grid": "............\n............\n.......#.#.."}, c={"at": "K3"})
    stage.play("gm: move c I3", "gm: move a A3")
    fire = stage.offer("a", "Fire Rifle")
    assert (fire.head, fire.targets, fire.barred) == ("a: attack", ["b"], {"c": "A cannot see C."})


def test_a_closed_offer_stays_and_says_why():
    stage = firefight().play("a: prone")
    assert (
        stage.offer("a", "Hustle").closed == "A cannot hustle while prone. Crawl, or stand (4 AP)."
    )
    assert stage.offer("a", "Reload").closed == "Rifle is full."


def test_only_squares_that_can_be_paid_for_light_up():
    stage = firefight().play("gm: set a ap 5")
    assert set(stage.offer("a", "Hustle").targets) == {"A1", "B1", "B2", "B3", "A3"}


def test_with_no_map_an_attack_asks_for_range_and_cover():
    blanks = firefight(map=None).offer("a", "Fire Rifle").blanks
    assert [blank.template for blank in blanks[-2:]] == ["range={}", "cover={}"]


def test_a_preview_shows_the_path_or_the_cover_and_changes_nothing():
    stage = firefight(map=corridor("......2....."))
    walk, shot = preview(stage.fight, "a: move C2"), preview(stage.fight, "a: attack b shots=2")
    assert (walk.cost, walk.path) == ("6 AP", ["A2", "B2", "C2"])
    assert (shot.cost, shot.line.cover, shot.line.cover_at) == ("6 AP", "Moderate cover", "G2")
    assert [step.total for step in shot.working] == [2, 18]
    assert stage["a"]["ap"] == 20


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("g", ["gm: "]),
        ("a: at", ["a: attack "]),
        ("a:at", ["a: attack "]),
        ("a: attack ", ["a: attack a ", "a: attack b ", "a: attack c "]),
        ("a: attack b sh", ["a: attack b shots="]),
        ("a: attack b weapon=r", ["a: attack b weapon=rifle "]),
        ("gm: status b pr", ["gm: status b prone "]),
        ("nobody: ", []),
    ],
)
def test_completion(typed, lines):
    assert [each.line for each in completions(firefight().campaign, typed)] == lines


@pytest.mark.parametrize("game", ["legends", "ute"])
def test_the_short_cut_lights_the_squares_that_trying_each_would(game):
    rng = Random(1)
    fight, _ = begin(open_encounter(f"{game}/demo"), rng)
    for _ in range(40):
        for me in fight.rules.active(fight)[:2]:
            for offer in fight.rules.offers(fight, me):
                if offer.targets and offer.targets.alike:
                    legal = [str(each) for each, reason in offer.trials(fight, me) if not reason]
                    assert offer_view(fight, me, offer).targets == legal
        carry_out(SeededPlay(fight, rng), random_command(fight, rng))
