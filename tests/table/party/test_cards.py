"""What the compendium says of a rule is all of it, and no more than happens."""

import pytest
from support.builder import figure, ilara

from omnitable.files.packs.catalogue import catalogue_of
from omnitable.rulesets import ruleset
from omnitable.table.views.compendium import compendium


def entry(link, game="polyhedron"):
    shelves = compendium(ruleset(game)).shelves
    return next(each for shelf in shelves for each in shelf.articles if each.link == link)


def words(link):
    return f"{entry(link).about} {entry(link).rules}"


@pytest.mark.parametrize("game", ["polyhedron", "supplement", "action-points"])
def test_each_property_of_a_weapon_is_explained_beside_it_and_on_a_shelf(game):
    weapons = [each for each in catalogue_of(ruleset(game)).weapons.values() if each.properties]
    assert weapons
    for weapon in weapons:
        (section,) = entry(f"weapons/{weapon.id}", game).sections
        explained = {each.key: each.text for each in section.figures}
        for id in weapon.properties:
            assert explained[f"keywords.{id}"] == entry(f"keywords/{id}", game).about != ""


def test_encounter_is_explained_on_the_sheet_and_in_the_compendium():
    assert "recharges on 4 or more" in figure(ilara(), "keywords.encounter").text
    assert "recharges on 4 or more" in entry("keywords/encounter").about


@pytest.mark.parametrize(
    ("link", "limit"),
    [
        ("species/volus", "would have failed. Once per long rest."),
        ("species/drell", "recharge roll. Once per long rest."),
        ("exploits/factoid", "Once per session."),
        ("exploits/sending", "Uses per short rest: your Charisma modifier, and at least 1."),
        ("classes/vanguard", "Once per turn."),
    ],
)
def test_a_perk_is_shown_with_its_limit(link, limit):
    assert limit in words(link)


@pytest.mark.parametrize("status", ["encumbered", "weakened"])
def test_a_status_with_house_numbers_is_marked_house(status):
    assert entry(f"statuses/{status}").origin == "house"


@pytest.mark.parametrize(
    ("link", "limit"),
    [
        ("statuses/exposed", "damaging attack roll"),
        ("statuses/cloaked", "can still be seen on the map and targeted"),
        ("powers/blade-armor", "melee hit does not drop the bearer"),
        ("exploits/distant-biotics", "such as a blast, is no larger"),
        ("exploits/area-blast-expert", "everyone but you"),
    ],
)
def test_a_card_says_where_its_rule_stops(link, limit):
    assert limit in words(link)


def test_distant_biotics_promises_no_range_to_a_blast():
    choices = ilara(exploits=["distant-biotics"], powers={"shockwave": 1, "warp": 1})
    assert "+5 range" in figure(choices, "power.warp").text
    assert "+5 range" not in figure(choices, "power.shockwave").text
