"""The user has +3 in every ability, so it is +5 to hit and its DC is 13."""

import pytest
from support.fifth import ENCOUNTER, NEXT_ROUND, fight, on_map

from omnitable.files.encounters.missions import set_up
from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.rulesets import ruleset
from omnitable.table.characters.next_fight import with_party

SCORES = dict.fromkeys(("dex", "con", "int", "wis"), 16)
WORN = {"hp": "10/30", "shields": "0/20", "barrier": "0/20"}

# The command, then the values and statuses that it leaves. b saves with +2, +1 or +0.
USES = {
    "throw": ("b dice=10,3,4", "b", {"hp": 33}, {"prone"}),
    "warp": ("b dice=9,1,2,3,4", "b", {"hp": 30}, set()),
    "reave": ("b dice=13,1,2,3,5", "b", {"hp": 35}, set()),
    "singularity": ("b dice=10,1,2,3", "b", {"hp": 34}, {"restrained"}),
    "stasis": ("b dice=12", "b", {"hp": 40}, {"paralyzed"}),
    "overload": ("b dice=12,1,2,3,5", "b", {"hp": 29}, set()),
    "incinerate": ("b dice=20,1,2,3,4,5,6", "b", {"hp": 19}, set()),
    "cryo-blast": ("b dice=11,1,2,3", "b", {"hp": 34}, {"restrained"}),
    "flashbang": ("b dice=12", "b", {"hp": 40}, {"blinded"}),
    "frag-grenade": ("b cover=half dice=10,1,2,3,4", "b", {"hp": 35}, set()),
    "barrier": ("dice=3,4", "a", {"barrier": 10, "action": 1}, set()),
    "shield-boost": ("a dice=3,4", "a", {"shields": 10, "bonus": 0}, set()),
    "medi-gel": ("dice=3,4", "a", {"hp": 22, "medi-gel.uses": 1}, set()),
    "fortification": ("dice=3,4", "a", {"temp_hp": 10}, set()),
}


def user(*powers):
    return {"scores": SCORES, "powers": list(powers), **WORN}


@pytest.mark.parametrize("id", bundled_catalogue(ruleset("supplement")).powers)
def test_each_power(id):
    words, who, values, statuses = USES[id]
    stage = fight(a=user(id)).play(f"a: use {id} {words}")
    assert {key: stage[who][key] for key in values} == values
    assert stage.statuses(who) == statuses


def test_a_save_stops_a_power_that_does_no_half_damage():
    stage = on_map("A1", "C1", a=user("throw")).play("a: use throw b dice=11")
    assert (stage["b"]["hp"], stage.at("b")) == (40, "C1")
    assert stage.play(*NEXT_ROUND, "a: use throw b dice=10,1,1").at("b") == "F1"


def test_everyone_in_a_radius_saves_and_damage_is_rolled_once():
    stage = on_map("A1", "F1", "G2", a=user("cryo-blast")).play(
        "a: use cryo-blast F2 dice=12,12,1,2,4"
    )
    assert [stage[id]["hp"] for id in "bc"] == [37, 33]
    assert stage.play("a: end", "b: end").statuses("c") == {"restrained"}
    assert stage.play("c: end").statuses("c") == set()


def test_medi_gel_needs_touch_in_a_fight_and_not_after():
    stage = on_map("A1", "P1", "D1", a=user("medi-gel"), c={"team": "squad", "hp": "0/40"})
    stage.refuses("a: use medi-gel c", "past a reach").play("gm: end-combat")
    assert stage.play("a: use medi-gel c dice=1,1")["c"]["hp"] == 7


def spent():
    sheet = user("stasis", "flashbang") | {"weapons": ["m-23-katana", "m-3-predator"]}
    stage = fight(a=sheet).play("a: use stasis b dice=19", *NEXT_ROUND)
    stage.refuses("a: use stasis b", "until a short rest").play("a: use flashbang b dice=19")
    stage.play(*NEXT_ROUND, "a: attack b dice=1", "a: reload weapon=m-3-predator bonus")
    return stage.play("gm: end-combat")


KEYS = (
    "hp",
    "shields",
    "m-23-katana.ammo",
    "clips",
    "stasis.uses",
    "flashbang.uses",
    "inspiration",
)


def test_wounds_and_spent_supplies_go_into_the_next_fight():
    following = with_party(set_up(ENCOUNTER), spent().fight).fight
    assert [following.creatures["a"].values[key] for key in KEYS] == [10, 0, 4, 2, 0, 0, 1]


@pytest.mark.parametrize(
    ("rest", "values"), [("short", [10, 20, 5, 2, 1, 0, 1]), ("long", [30, 20, 5, 3, 1, 1, 1])]
)
def test_what_each_rest_gives_back(rest, values):
    stage = spent().play(f"gm: rest {rest}")
    assert [stage["a"][key] for key in KEYS] == values
