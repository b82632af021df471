"""Making a character a pick at a time."""

from copy import deepcopy
from itertools import product
from random import Random

import pytest
from support.builder import BUILDER, ILARA, figure, ilara, texts

from omnitable.engine.errors import Refused
from omnitable.rulesets.polyhedron.book.loading import book


class Loaded(Random):
    """Each d% shows the next of these faces."""

    def __init__(self, faces):
        super().__init__()
        self.faces = iter(faces)

    def random(self):
        return (next(self.faces) - 0.5) / 100


def edit(choices, *edits, rng=None):
    for each in edits:
        choices = BUILDER.edit(choices, *each.split("=", 1), rng or Random(1)).choices
    return choices


def field(choices, step, key):
    return next(each for each in BUILDER.fields(choices, step) if each.key == key)


def closed(choices, step, key, value):
    return next(each.closed for each in field(choices, step, key).picks if each.value == value)


def credits(choices):
    return BUILDER.review(choices).report["credits"]


def test_a_forbidden_pick_stays_in_view_with_its_reason_and_is_refused():
    assert closed(ILARA, "exploits", "exploits", "dead-eye") == "needs Dex 15; you have 14"
    assert closed(ILARA, "skills", "skills", "xenology") == "you have it from Savant"
    assert closed(ILARA, "powers", "powers.warp", "2") == "rank II needs level 2; you are level 1"
    with pytest.raises(Refused, match="Dead Eye: needs Dex 15; you have 14"):
        edit(ILARA, "exploits=dead-eye")


def test_a_change_of_class_keeps_what_is_still_legal_and_lists_the_rest():
    before = ilara(powers={"warp": 1, "lift": 1}, exploits=["tower-of-will"])
    after = BUILDER.edit(before, "class", "sentinel", Random(1))
    assert after.choices["skills"] == ["insight", "persuasion"]
    assert (after.choices["powers"], after.choices["exploits"]) == ({"warp": 1}, ["tower-of-will"])
    assert [each.split(" (")[0] for each in after.dropped] == ["Alertness", "Lift I"]


def test_one_loss_leads_to_the_next():
    before = ilara(boosts=["dex"], exploits=["dead-eye"], species_power="throw")
    after = BUILDER.edit(before, "species", "krogan", Random(1))
    assert not {"boosts", "exploits", "species_power"} & set(after.choices)
    assert "Dead Eye (Exploits): needs Dex 15; you have 14." in after.dropped


def test_an_edit_leaves_alone_the_faults_that_a_file_came_with():
    after = BUILDER.edit(ilara(exploits=["large"]), "name", "Ysara", Random(1))
    assert (after.choices["exploits"], after.dropped) == (["large"], [])


def test_point_buy_keeps_to_a_budget_that_can_be_changed():
    with pytest.raises(Refused, match="needs 1 point; you have 0"):
        edit(ILARA, "scores.str=9")
    assert edit(ILARA, "budget=29", "scores.str=10")["scores"]["str"] == 10
    lowered = BUILDER.edit(ILARA, "budget", "25", Random(1))
    assert (lowered.choices["scores"]["cha"], len(lowered.dropped)) == (14, 1)


def test_rolled_scores_are_the_best_three_of_four_and_can_be_swapped_or_typed():
    rolled = edit(ILARA, "method=rolled", "roll=scores")
    totals = sorted(sum(each) - min(each) for each in rolled["rolls"])
    assert sorted(rolled["scores"].values()) == totals and rolled["scores"]["cha"] == totals[-1]
    swapped = edit(rolled, f"scores.str={totals[-1]}")["scores"]
    assert sorted(swapped.values()) == totals and swapped["str"] == totals[-1]
    assert edit(rolled, "type-scores=yes", "scores.str=18")["scores"]["str"] == 18


def test_a_talent_that_is_held_and_a_second_100_are_rolled_again():
    drell = ilara(species="drell", boosts=[])
    talents = edit(drell, "roll=talent", rng=Loaded([65, 100, 100, 4, 8, 39]))["talents"]
    assert talents == ["roll-twice-and-take-both", "juggling", "chess"]


def test_levelling_up_asks_only_for_what_is_new_and_can_be_taken_back():
    third = BUILDER.finish(ilara(level=3), Random(2))
    fourth = edit(third, "level=4")
    keys = [each.key for each in BUILDER.fields(fourth, "level")]
    assert [key for key in keys if not key.startswith("powers.")] == [
        *("level", "levelling", "increases.0.0", "increases.0.1", "points")
    ]
    assert {each.step for each in BUILDER.review(fourth).todo} == {"abilities", "powers"}
    assert edit(BUILDER.finish(fourth, Random(3)), "level=3") == third


def test_with_no_memory_of_a_level_going_down_lowers_ranks():
    after = BUILDER.edit(ilara(level=4, powers={"warp": "heavy-warp"}), "level", "2", Random(1))
    assert after.choices["powers"] == {"warp": 2}
    assert after.dropped == ["Heavy Warp (Warp): rank IV needs level 4; you are level 2."]


def test_the_kit_leaves_its_printed_credits_whichever_weapons_are_taken():
    soldier = edit({"class": "soldier"}, "kit=take")
    assert soldier["weapons"] == ["m-8-avenger", "m-3-predator", "grenade"]
    other = edit(
        soldier, "sell=m-3-predator", "buy=m-4-shuriken", "sell=m-8-avenger", "buy=m-23-katana"
    )
    assert credits(soldier) == credits(other) == 900


def test_buying_selling_and_the_free_mod():
    assert credits(edit(ILARA, "buy=m-6-carnifex")) == 1125 - 600
    assert credits(edit(ILARA, "mods.m-3-predator=precision-scope")) == 1125
    assert closed(ILARA, "equipment", "mods.armor", "dampener") == "costs 2,000 cr; you have 1,125"
    rich = edit(ILARA, "credits=3000", "mods.m-3-predator=extended-barrel")
    assert credits(rich) == 1500
    sold = edit(rich, "sell=m-3-predator")
    assert (credits(sold), "mods" in sold) == (3250, False)
    with pytest.raises(Refused, match="costs 1,800 cr; you have 1,125"):
        edit(ILARA, "buy=arc-projector")


def test_an_exploit_that_repeats_is_taken_again_for_another_kind():
    choices = edit(ilara(level=3, theme="shield-expert"), "exploits=mod-expert", "again=mod-expert")
    assert field(choices, "exploits", "exploit_choices.mod-expert").status == "0 of 2 chosen"
    with pytest.raises(Refused, match="you have all 2"):
        edit(choices, "again=mod-expert")


def test_an_override_is_set_and_cleared():
    key = figure(ILARA, "ac").override
    assert figure(edit(ILARA, f"{key}=17"), "ac").value == "17"
    assert edit(ILARA, f"{key}=17", f"{key}=") == ILARA


@pytest.mark.parametrize(
    "bad",
    ["level=0", "level=x", "scores.luck=9", "class=bard", "colour=red", "buy=sword", "roll=d4"],
)
def test_a_bad_edit_is_refused(bad):
    with pytest.raises(Refused):
        edit(ILARA, bad)


def test_finishing_keeps_every_choice_that_was_made():
    before = deepcopy(ILARA)
    finished = BUILDER.finish(ILARA, Random(1))
    assert before == ILARA
    assert {key: finished[key] for key in ILARA} == ILARA


@pytest.mark.parametrize(("species", "class_"), list(product(book().species, book().classes)))
def test_every_species_and_class_can_be_finished_at_every_level(species, class_):
    rng = Random(f"{species} {class_}")
    start = BUILDER.blank() | {"species": species, "class": class_}
    choices, afresh = start, rng.randint(2, 20)
    for level in range(1, 21):
        choices = BUILDER.finish((start if level == afresh else choices) | {"level": level}, rng)
        review = BUILDER.review(choices)
        assert texts(review.problems + review.todo) == []
        assert review.report["credits"] >= 0


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_picked_the_character_stays_legal_and_can_be_finished(seed):
    rng, choices = Random(seed), BUILDER.blank() | {"level": 1 + 6 * seed}
    for _ in range(120):
        asked = rng.choice(BUILDER.fields(choices, rng.choice(list(BUILDER.steps))))
        if not asked.picks:
            continue
        pick = rng.choice(asked.picks)
        if pick.closed and asked.key != "kit":
            with pytest.raises(Refused):
                BUILDER.edit(choices, asked.key, pick.value, rng)
        elif not pick.closed:
            choices = BUILDER.edit(choices, asked.key, pick.value, rng).choices
            assert not BUILDER.review(choices).problems
    review = BUILDER.review(BUILDER.finish(choices, rng))
    assert texts(review.problems + review.todo) == []
    keys = [each.key for section in review.sections for each in section.figures]
    assert len(set(keys)) == len(keys)


def test_a_change_to_point_buy_brings_rolled_scores_within_it_and_says_so():
    rolled = ilara(method="rolled", scores={"cha": 18})
    after = BUILDER.edit(rolled, "method", "point-buy", Random(1))
    assert after.choices["scores"] == ILARA["scores"]
    assert after.dropped == ["Charisma 18: point buy gives 8 to 15, before species."]
