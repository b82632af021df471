"""One change to a character costs no more than it has to, and says what it costs."""

from random import Random

import pytest
from support.builder import BUILDER, RULES, figure, ilara, texts

from omnitable.engine.errors import Refused
from omnitable.files.encounters.drafts import Piece
from omnitable.files.encounters.sheet_overrides import SheetOverrides
from omnitable.files.packs.catalogue import build_sheet, catalogue_of

SOLDIER = {"level": 1, "species": "turian", "class": "soldier"}
KITTED = SOLDIER | {
    "weapons": ["m-8-avenger", "m-3-predator", "grenade"],
    "armor": "composite-armor",
}


def edit(choices, key, value):
    return BUILDER.edit(choices, key, str(value), Random(0))


def picks(choices, step, key):
    (field,) = (each for each in BUILDER.fields(choices, step) if each.key == key)
    return {each.value: each for each in field.picks}


def test_a_new_class_takes_the_illegal_skills_and_leaves_the_legal():
    skills = ["endurance", "medicine", "initiative", "intimidation", "persuasion"]
    soldier = SOLDIER | {"theme": "survivor", "skills": skills}
    adept, dropped = edit(soldier, "class", "adept")
    assert adept["skills"] == ["intimidation", "persuasion"]
    assert sum("is not on your class’s list" in each for each in dropped) == 3


def test_a_new_class_says_what_it_does_to_credits():
    # An adept's 1,125, Predator and Utilityware come to 1,500, and this gear costs 1,475.
    assert edit(KITTED, "class", "adept").dropped[-1].startswith("Credits 900 → 25: ")
    assert edit({"level": 1}, "class", "adept").dropped == []


def test_a_level_less_keeps_the_ranks_that_the_points_still_buy():
    choices = edit(SOLDIER, "powers.fitness", 1).choices
    for level in (2, 3, 4, 5):
        choices = edit(choices, "level", level).choices
    # All 10 points: 1 + 6 + 3. Level 4 has 8.
    for power, rank in (("cryo-shot", 3), ("concussive-shot", 2)):
        choices = edit(choices, f"powers.{power}", rank).choices
    lower, dropped = edit(choices, "level", 4)
    assert lower["powers"] == {"fitness": 1, "cryo-shot": 3, "concussive-shot": 1}
    assert len(dropped) == 1 and dropped[0].startswith("Concussive Shot II")
    assert edit(lower, "level", 5).choices["powers"] == lower["powers"]


def test_a_level_less_gives_up_the_ranks_that_came_with_it():
    choices = SOLDIER | {"level": 2, "powers": {"fitness": 1, "cryo-shot": 2}}
    choices = edit(edit(choices, "level", 3).choices, "powers.fitness", 2).choices
    assert edit(choices, "level", 2).choices["powers"] == {"fitness": 1, "cryo-shot": 2}


def test_a_rank_above_the_level_goes_before_any_is_trimmed_for_its_points():
    choices = SOLDIER | {"level": 4, "powers": {"fitness": 3, "adrenaline-rush": 1}}
    assert edit(choices, "level", 2).choices["powers"] == {"fitness": 2, "adrenaline-rush": 1}


def test_an_exploit_that_needs_a_level_waits_for_one_gained_at_that_level():
    novice = ilara(
        exploits=["diverse-theme-novice"], exploit_choices={"diverse-theme-novice": ["experiment"]}
    )
    with pytest.raises(Refused, match="the next comes at level 7"):
        edit(novice | {"level": 6}, "exploits", "diverse-theme-journeyman")
    taken = edit(novice | {"level": 10}, "exploits", "diverse-theme-journeyman").choices
    with pytest.raises(Refused, match="the next comes at level 11"):
        edit(taken, "exploits", "diverse-theme-expert")
    expert = edit(taken | {"level": 11}, "exploits", "diverse-theme-expert").choices
    assert BUILDER.review(expert).problems == []
    assert edit(expert, "level", 10).choices["exploits"] == taken["exploits"]


def test_a_sale_pays_what_it_says_and_makes_no_credits_from_nothing():
    assert picks(KITTED, "equipment", "sell")["m-8-avenger"].note == "450 cr"
    sold = edit(KITTED, "sell", "m-8-avenger").choices
    assert BUILDER.credits(sold) == 900 + 450
    assert BUILDER.credits(edit(sold, "buy", "m-8-avenger").choices) == 900
    assert BUILDER.credits(edit(sold, "kit", "take").choices) == 900


def test_each_price_in_the_shop_is_what_the_purse_loses_or_gains():
    choices = SOLDIER | {"weapons": ["m-3-predator"], "mods": {"m-3-predator": ["piercing-ammo"]}}
    choices |= {"earnings": 9000}
    for key, sign in (("buy", -1), ("sell", 1)):
        for id, pick in picks(choices, "equipment", key).items():
            change = BUILDER.credits(edit(choices, key, id).choices) - BUILDER.credits(choices)
            assert pick.note.startswith(f"{sign * change:,} cr"), id


def test_the_kits_free_mod_is_pointed_out_until_it_is_taken():
    armor = picks(KITTED, "equipment", "mods.armor")
    assert (armor["reinforcements"].note, armor["dampener"].note) == (
        "free with your kit",
        "2,000 cr",
    )
    assert "one mod of up to 1,500 cr" in figure(KITTED, "free-mod").text
    assert "free-mod" in [each.key for each in BUILDER.fields(KITTED, "equipment")]
    taken = edit(KITTED, "mods.armor", "reinforcements").choices
    assert "free-mod" not in [each.key for each in BUILDER.fields(taken, "equipment")]


def test_a_blade_is_offered_no_gun_mod_and_keeps_one_that_it_has():
    blade = SOLDIER | {"weapons": ["omni-blade"]}
    offered = picks(blade, "equipment", "mods.omni-blade")
    assert set(offered) == {"combat-power-module", "ultralight-materials"}
    old = blade | {"mods": {"omni-blade": ["extended-barrel"]}}
    assert texts(BUILDER.review(old).problems) == []


def armed_in_the_editor(table, *toggles):
    catalogue = catalogue_of(RULES)
    tailor = SheetOverrides(
        RULES, catalogue, Piece(id="a", team="squad", sheet=table), RULES.options_model()
    )
    for id in toggles:
        tailor.edit("weapons", id)
    sheet = build_sheet(RULES, catalogue, "a", tailor.form("weapons").sheet, "")
    return {each.id: ([mod.id for mod in each.mods], each.range) for each in sheet.weapons}


def test_the_editor_keeps_mods_where_they_fit():
    table = {"character": ilara(mods={"m-3-predator": ["precision-scope"]})}
    scope = ["precision-scope"]
    assert armed_in_the_editor(table, "m-8-avenger") == {
        "m-3-predator": (scope, (13, 38)),
        "m-8-avenger": ([], (20, 50)),
    }
    assert armed_in_the_editor(table, "m-3-predator", "omni-blade", "m-8-avenger") == {
        "omni-blade": ([], None),
        "m-8-avenger": (scope, (23, 53)),
    }


def test_the_editor_keeps_the_mods_of_a_ready_made_character():
    squad = catalogue_of(RULES).squad.items()
    id, gun = next((id, gun) for id, each in squad for gun in each.weapons if gun.mods)
    mods = [each.id for each in gun.mods]
    assert armed_in_the_editor({"template": id}, "polymer-blade")[gun.id] == (mods, gun.range)
