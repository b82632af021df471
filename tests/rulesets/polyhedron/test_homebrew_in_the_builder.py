"""The builder must not count on what only the book's own entries are sure to have."""

from random import Random

import pytest

from omnitable.engine.content.active_packs import using_packs
from omnitable.files.packs.homebrew import lay_over, read_pack
from omnitable.rulesets import ruleset

RULES = ruleset("polyhedron")
ZAP = {"source": "tech", "effect": {"steps": [{"push": 1}]}}  # with no evolutions


def blended(**content):
    return lay_over(RULES, [read_pack({"rules": RULES.id, "name": "P", **content})])


def monk(**changes):
    kit = {"weapons": [], "armor": "utilityware", "vouchers": [], "credits": 0}
    return RULES.listings()["classes"].tables["adept"] | {"kit": kit, "powers": ["zap"]} | changes


@pytest.mark.parametrize("priorities", [[], ["con", "con"]])
def test_a_bare_class_and_a_power_that_never_evolves_make_a_whole_character(priorities):
    homebrew = blended(
        powers={"zap": ZAP, "zip": ZAP},
        classes={"monk": monk(priorities=priorities)},
        themes={"hermit": {"proficiency": "medicine", "power": "zip"}},
    )
    with using_packs(lambda game: homebrew.catalogue):
        creator = RULES.creator
        start = creator.blank() | {"level": 20, "class": "monk", "theme": "hermit"}
        choices = creator.finish(start, Random(0))
        review = creator.review(choices)
        fields = [field for step in creator.steps for field in creator.fields(choices, step)]
        assert creator.combatant(choices, {})["ranks"].items() >= {"zap": 3, "zip": 3}.items()
    assert ([each.step for each in review.todo], review.problems) == (
        ["equipment"],
        [],
    )  # no weapon
    tagged = {pick.value for field in fields for pick in field.picks if pick.origin == "homebrew"}
    assert {"monk", "hermit"} <= tagged


def test_a_talent_cannot_leave_a_gap_in_the_table():
    id, table = next(iter(RULES.listings()["talents"].tables.items()))
    [fault] = blended(talents={id: table | {"roll": 50}}).faults
    assert f"keep its roll of {table['roll']}" in fault.text
