from random import Random

import pytest
from support.characters import VEGA

from omnitable.engine.errors import Refused
from omnitable.files.packs.catalogue import build_sheet, bundled_catalogue
from omnitable.files.sheets.editor import creator_of
from omnitable.rulesets import GAMES, ruleset

WITHOUT_CREATION = [game for game in GAMES if ruleset(game).creator is None]


class Editing:
    def __init__(self, game, choices=None):
        self.creator = creator_of(ruleset(game))
        self.choices = choices or self.creator.blank()

    def edit(self, key, value):
        self.choices = self.creator.edit(self.choices, key, value, Random(0)).choices

    def fields(self):
        steps = self.creator.steps
        return {f.key: f for step in steps for f in self.creator.fields(self.choices, step)}

    def figures(self):
        sections = self.creator.review(self.choices).sections
        return {figure.label: figure for section in sections for figure in section.figures}


@pytest.fixture
def vega():
    return Editing("action-points", {key: value for key, value in VEGA.items() if key != "rules"})


@pytest.mark.parametrize("game", WITHOUT_CREATION)
def test_a_copy_of_any_ready_made_sheet_fights_as_the_original_does(game):
    rules, editing = ruleset(game), Editing(game)
    catalogue = bundled_catalogue(rules)
    for id, template in catalogue.templates.items():
        editing.edit("template", id)
        copy = build_sheet(rules, catalogue, id, {"character": editing.choices}, id)
        apart = {"origin", "automation"}
        assert copy.model_dump(exclude=apart) == template.model_dump(exclude=apart)


@pytest.mark.parametrize("game", WITHOUT_CREATION)
def test_every_field_takes_back_the_value_that_it_shows(game):
    editing = Editing(game)
    before = editing.figures()
    typed = [each for each in editing.fields().values() if each.kind in ("text", "number", "flag")]
    assert len(typed) > 5
    for field in typed:
        editing.edit(field.key, field.value)
    assert editing.figures() == before


def test_a_template_keeps_a_name_of_the_players_own(vega):
    vega.edit("template", "tavrus")
    assert (vega.choices["name"], vega.choices["perception"]) == ("James Vega", 18)
    assert "fitness" in vega.choices and "template" not in vega.choices


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("fitness", "lots", "not a whole number"),
        ("critical", "21", "must be 20 or less"),
        ("weapons", "spoon", 'no weapon "spoon"'),
        ("fitness.more", "1", "has no"),
        ("origin", "book", "has no"),
        ("template", "nobody", "no ready-made sheet"),
    ],
)
def test_a_bad_edit_is_refused_with_its_reason(vega, key, value, reason):
    with pytest.raises(Refused, match=reason):
        vega.edit(key, value)


def test_weapons_are_taken_up_put_down_and_held(vega):
    vega.edit("weapons", "m-3-predator")
    vega.edit("weapons", "omni-blade")
    vega.edit("in-hand", "m-3-predator")
    assert vega.choices["weapons"] == ["m-3-predator", "m-8-avenger"]


def test_two_of_one_gun_outlive_an_edit():
    editing = Editing("action-points", {"vitals": 9, "weapons": ["m-3-predator"] * 2})
    editing.edit("fitness", "12")
    assert editing.choices["weapons"] == ["m-3-predator", "m-3-predator"]
    assert editing.figures()["M-3 Predator 2"].link == "weapons/m-3-predator"


def test_a_weapon_rolls_what_the_fight_would(vega):
    figures = vega.figures()
    assert [each.notation for each in figures["M-8 Avenger"].throws] == ["1d20+2", "2d6+2"]
    assert [each.notation for each in figures["Omni-blade"].throws] == ["1d20+0", "12+16"]


def test_an_empty_number_is_derived_again():
    editing = Editing("ute", {"body": 2, "health": 40})
    editing.edit("health", "")
    editing.edit("body", "3")
    assert (editing.fields()["health"].usual, editing.figures()["Health"].value) == ("20", "20")


def test_a_list_of_words_is_picked_from():
    editing = Editing("ute", {"body": 1})
    assert "tech" in [pick.value for pick in editing.fields()["resist"].picks]
    editing.edit("resist", "tech")
    assert editing.choices["resist"] == ["tech"]
    editing.edit("resist", "tech")
    assert editing.choices["resist"] == []


def test_a_nested_table_keeps_its_other_keys():
    editing = Editing("legends", {"hp": 30, "skills": {"dodge": 2}})
    editing.edit("skills.ranged", "4")
    assert editing.choices["skills"] == {"dodge": 2, "ranged": 4}
    assert editing.fields()["skills.ranged"].value == "4"


def test_an_inventory_is_edited_in_rows_beside_its_encumbrance():
    editing = Editing("supplement", {"hp": 9, "scores": {"str": 14}})
    for name, kg, count in (("Anvil", "30", "1"), ("Rope", "2.5", "2")):
        row = f"gear.{len(editing.choices.get('gear', ()))}"
        editing.edit("gear", "add")
        for key, value in (("name", name), ("kg", kg), ("count", count)):
            editing.edit(f"{row}.{key}", value)
    editing.edit("gear.0", "remove")
    shown = {field.label: field.status for field in editing.fields().values()}
    # A step is 4 kg at Strength 14, and 5 kg is over one of them.
    assert (shown["Encumbrance"], shown["Next encumbrance step"]) == ("1", "over 8 kg")
    assert editing.figures()["Rope"].text == "Each, in kg: 2.5 · Count: 2"
    with pytest.raises(Refused, match="no longer there"):
        editing.edit("gear.1.kg", "3")
