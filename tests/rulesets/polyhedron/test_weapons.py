"""The weapon table, the properties, and the four special weapons."""

import pytest
from support.depot import NEXT_ROUND, armed, depot, yard

from omnitable.engine.errors import Unusable
from omnitable.rulesets.polyhedron import catalogue
from omnitable.table.views.previews import preview

# Typed from the book's table, apart from the data: damage, range, properties, load and cost.
TABLE = """
m-8-avenger 1d10 20/50 Great,Q 1.5 450
m-76-revenant 1d8 10/30 Great,RF 1.5 600
m-96-mattock 2d6 20/40 Great 2.5 800
grenade 3d6 5/10+burst1 Thrown,Co,S 0.5 175
flashbang-grenade - 5/10+burst2 Thrown,Co,S 0.5 225
incendiary-grenade 2d10 5/10+burst1 Thrown,Co,F,S 0.5 300
arc-projector 2d6 10/30+burst1 Great,A2,E 2.5 1800
m-100-grenade-launcher 2d10 15/40+burst1 Great,A4 2 1500
m-451-firestorm 3d6 blast5 Great,A3,F 2.5 1600
m-622-avalanche 2d8 10/30+burst1 Great,A4,C 2.5 1800
ml-77-missile-launcher 2d12 40/100+burst1 Great,A3 2.5 2000
improvised-weapon 1d4 4/8 Finesse,Thrown 0.5 0
omni-blade 1d12 - Finesse 0 350
polymer-blade 1d8 - Finesse 0 125
unarmed-strike 1 - Finesse 0 0
m-3-predator 1d8 10/35 Q 0 250
m-5-phalanx 1d4 10/35 RF,Q 0.5 400
m-6-carnifex 1d12 10/25 Great 1 600
m-23-katana 1d12 7/30 Great 1.5 400
m-27-scimitar 1d10 7/20 Great,RF 1 600
m-300-claymore 2d8 5/20 Great 2.5 800
m-92-mantis 1d12 30/90 - 1 500
m-92-widow 2d8 30/90 - 2 800
m-97-viper 1d10 20/80 RF 1 600
m-4-shuriken 2d4 15/40 Q 0.5 375
m-9-tempest 1d6 10/30 RF,Q 0.5 500
m-12-locust 3d4 20/40 - 1 800
"""
LETTERS = {"quick": "Q", "rapid-fire": "RF", "consumable": "Co", "scatter": "S"}


def as_printed(weapon):
    reach = ["/".join(map(str, weapon.range))] if weapon.range else []
    reach += [f"{area}{n}" for area in ("burst", "blast") if (n := getattr(weapon, area))]
    signs = {LETTERS.get(each, each.capitalize()) for each in weapon.properties}
    signs |= {f"A{weapon.ammo}"} if weapon.ammo else set()
    signs |= {weapon.type[0].upper()} - {"P"}
    numbers = f"{weapon.load:g}", str(weapon.price)
    return str(weapon.damage or "-"), "+".join(reach) or "-", signs or {"-"}, *numbers


def test_the_weapons_are_those_of_the_book():
    rows = map(str.split, TABLE.strip().splitlines())
    book = {id: (dice, far, set(signs.split(",")), *rest) for id, dice, far, signs, *rest in rows}
    assert {id: as_printed(each) for id, each in catalogue.weapons().items()} == book
    assert {each.origin for each in catalogue.weapons().values()} == {"book"}


@pytest.mark.parametrize("name", ["M23-Katana", "M4-Shuriken", "M27-Scimitar", "M-98 Widow"])
def test_a_weapon_is_known_by_its_other_names(name):
    assert armed(name).play("a: attack b dice=2")["b"]["hp"] == 40


STRONG = {"scores": {"str": 18, "dex": 10, "per": 8}}


@pytest.mark.parametrize(
    ("weapon", "face", "hp"),
    [
        ("m-8-avenger", 4, 36),  # Great: Strength to hit, and still Perception for damage
        ("m-3-predator", 7, 40),
        ("m-3-predator", 8, 36),
        ("polymer-blade", 4, 31),  # Finesse: the better ability, for both rolls
    ],
)
def test_which_abilities_a_weapon_adds(weapon, face, hp):
    dice = f"{face},5" if hp < 40 else face
    assert armed(weapon, a=STRONG).play(f"a: attack b dice={dice}")["b"]["hp"] == hp


def test_finesse_takes_dexterity_if_that_is_better():
    stage = armed("omni-blade", a={"scores": {"str": 8, "dex": 18}})
    assert stage.play("a: attack b dice=4,5")["b"]["hp"] == 31


def test_without_training_there_is_no_proficiency():
    assert depot(a={"trained": ["melee"]}).play("a: attack b dice=7")["b"]["hp"] == 40
    thrower = armed("grenade", a={"trained": ["thrown"]})
    assert thrower.play("a: attack b dice=6,6,1,1,1")["b"]["hp"] == 37


def test_damage_is_never_below_zero():
    assert depot(a={"scores": {"per": 4}}).play("a: attack b dice=10,1")["b"]["hp"] == 40


def test_anyone_can_punch_or_improvise():
    assert depot().play("a: attack b weapon=unarmed dice=6")["b"]["hp"] == 37
    assert depot(a={"unarmed": "1d6", "weapons": []}).play("a: attack b dice=6,4")["b"]["hp"] == 34
    stage = depot().refuses("a: attack b weapon=improvised-weapon range=9", "past a range of 8")
    assert stage.play("a: attack b weapon=improvised-weapon range=5 dice=6,20,3")["b"]["hp"] == 35


def test_ranges_are_inclusive():
    assert depot().play("a: attack b range=10 dice=6,1")["b"]["hp"] == 37
    assert depot().play("a: attack b range=35 dice=6,5")["b"]["hp"] == 40
    depot().refuses("a: attack b range=36", "past a range of 35 spaces")


def test_a_blade_needs_reach():
    armed("omni-blade", map=yard()).refuses("a: attack b", "past a reach of 1 space")


def test_a_second_gun_is_drawn_once_a_turn():
    stage = armed("m-3-predator", "m-8-avenger", a={"attacks": 3})
    stage.play("a: attack b weapon=m-8-avenger dice=2", "a: attack b dice=6,10")
    assert stage["b"]["hp"] == 28
    stage.refuses("a: attack b weapon=m-3-predator", "no free action left to draw")


def test_a_jam_stops_that_gun_alone():
    stage = armed("m-96-mattock", "m-3-predator", a={"attacks": 2}).play("a: attack b dice=1")
    assert "jammed" in stage.statuses("a")
    stage.refuses("a: attack b", "jammed").play("a: attack b weapon=m-3-predator dice=6,1")
    stage.play(*NEXT_ROUND, "a: unjam")
    assert (stage["a"]["action"], stage.statuses("a")) == (0, set())


def test_only_a_kept_1_jams_and_only_a_firearm():
    assert not depot().play("a: attack b advantage dice=1,2").statuses("a")
    assert "jammed" in depot().play("a: attack b disadvantage dice=1,20").statuses("a")
    assert not armed("omni-blade").play("a: attack b dice=1").statuses("a")


def test_a_quick_gun_takes_the_action_once_the_bonus_action_is_gone():
    stage = armed("m-9-tempest").play("a: attack b dice=1", "a: unjam")
    stage.refuses("a: attack b bonus", "no bonus action")
    stage = depot(a={"powers": ["barrier"]}).play("gm: status a jammed", "a: use barrier")
    assert stage.play("a: unjam")["a"]["action"] == 0


def test_the_gm_can_clear_a_jam():
    depot().play("a: attack b dice=1", "gm: clear a jammed", *NEXT_ROUND, "a: attack b")
    depot().refuses("a: unjam", "no jammed gun")


def test_rapid_fire_is_with_the_same_gun_in_the_same_turn():
    stage = armed("m-3-predator", "m-5-phalanx").play("a: attack b dice=2")
    stage.refuses("a: attack b bonus", "no Rapid Fire")
    stage.refuses("a: attack b bonus weapon=m-5-phalanx", "must follow an Attack action")
    stage = armed("m-5-phalanx").play("a: attack b dice=2", *NEXT_ROUND)
    stage.refuses("a: attack b bonus", "must follow")


def test_a_heavy_weapon_runs_dry_and_reloads_a_shot_at_a_time():
    stage = armed("arc-projector", a={"attacks": 3}).play(*["a: attack b dice=2"] * 2)
    stage.refuses("a: attack b", "empty").play(*NEXT_ROUND, "a: reload")
    assert (stage["a"]["arc-projector.ammo"], stage["a"]["action"]) == (1, 0)
    depot().refuses("a: reload", "needs no reloading")


def test_a_heavy_weapon_can_jam():
    assert "jammed" in armed("m-451-firestorm").play("a: attack b dice=1").statuses("a")


@pytest.mark.parametrize(("ruling", "hp"), [("dice-only", 33), ("perception", 31)])
def test_heavy_weapons_add_perception_only_by_option(ruling, hp):
    stage = armed("ml-77-missile-launcher", options={"heavy_weapons": ruling})
    assert stage.play("a: attack b dice=6,3,4")["b"]["hp"] == hp


def test_a_burst_rolls_to_hit_each_and_for_damage_once():
    stage = armed("m-100-grenade-launcher", map=yard(), c={"at": "G6"}, d={"at": "H7"})
    assert len(preview(stage.fight, "a: attack G6").area) == 9
    stage.play("a: attack G6 dice=6,5,20,3,4,1,1")
    assert [stage[id]["hp"] for id in "bcd"] == [33, 40, 31]


def test_with_no_map_the_others_in_a_burst_are_named():
    stage = armed("m-100-grenade-launcher").play("a: attack b also=d dice=6,6,3,4")
    assert [stage[id]["hp"] for id in "bcd"] == [33, 40, 33]
    depot().refuses("a: attack b also=d", "only one target")


def test_a_blast_is_a_block_that_touches_the_shooter():
    stage = armed("m-451-firestorm", map=yard(), b={"shields": 5}, d={"at": "H5"})
    assert set(preview(stage.fight, "a: attack b").area) == {
        f"{column}{row}" for column in "CDEFG" for row in range(3, 8)
    }
    stage.play("a: attack b dice=6,1,2,3")
    assert [stage[id]["hp"] for id in "bd"] == [34, 40]


def test_a_grenade_is_used_up_and_leaves_the_gun_in_hand():
    stage = armed("m-3-predator", "grenade", "grenade", a={"attacks": 4})
    stage.play(*["a: attack b weapon=grenade dice=6,6,1,1,1"] * 2)
    stage.refuses("a: attack b weapon=grenade", "no Grenade left")
    assert stage.play("a: attack b dice=6,8")["b"]["hp"] == 24


@pytest.mark.parametrize(
    ("face", "caught"), [(1, "F3"), (2, "H3"), (3, "H5"), (5, "F7"), (7, "D5"), (8, "D3")]
)
def test_a_missed_throw_scatters_clockwise_from_north(face, caught):
    stage = armed("grenade", map=yard(), d={"at": caught})
    assert stage.play(f"a: attack F5 dice=5,{face},2,6,1,1,1")["d"]["hp"] == 37


@pytest.mark.parametrize(
    ("shape", "face", "caught"),
    [("hex", 1, "G3"), ("hex", 2, "H5"), ("hex", 4, "E7"), ("hex-columns", 1, "F3")],
)
def test_on_hexagons_it_scatters_by_a_d6(shape, face, caught):
    stage = armed("grenade", map=yard() | {"shape": shape}, d={"at": caught})
    stage.refuses("a: attack F5 dice=5,7,2,6,1,1,1", "7")
    assert stage.play(f"a: attack F5 dice=5,{face},2,6,1,1,1")["d"]["hp"] == 37


def test_the_gm_sets_the_dc_of_a_throw_and_a_wall_bounces_it_back():
    stage = armed("grenade", map=yard(G5="#"), d={"at": "E4"})
    assert stage.play("a: attack F5 dc=15 dice=10,3,2,6,1,1,1")["d"]["hp"] == 37


def test_the_arc_projector_doubles_its_dice_on_synthetics_and_drops_shields():
    stage = armed("arc-projector", b={"shields": 3}, d={"synthetic": True})
    stage.play("a: attack b also=d dice=6,6,1,2,3,3,3,3,11,12")
    assert (stage["b"]["hp"], stage["d"]["hp"], stage.statuses("d")) == (37, 28, set())
    assert stage.play("gm: damage b 4")["b"]["hp"] == 33
    assert stage.play("a: end", "b: end dice=12", "gm: damage b 4")["b"]["hp"] == 32


def test_a_flashbang_calls_for_two_saves_and_does_no_damage():
    stage = armed("flashbang-grenade", map=yard(), d={"at": "H7"})
    stage.play("a: attack b dice=6,11,12,12,11")
    assert (stage.statuses("b"), stage.statuses("d")) == ({"blinded"}, {"deafened"})
    assert stage["b"]["hp"] == 40
    assert stage.play("a: end", "b: end dice=11").statuses("b") == {"blinded"}
    assert stage.play("c: end", "d: end dice=12").statuses("d") == set()


def test_an_incendiary_grenade_burns_for_5_until_a_save():
    stage = armed("incendiary-grenade", b={"shields": 3}).play("a: attack b dice=6,6,1,2,11")
    assert stage["b"]["hp"] == 37
    assert stage.play("a: end")["b"]["hp"] == 32
    assert stage.play("b: end dice=12", "c: end", "d: end", "a: end")["b"]["hp"] == 32


def test_the_avalanche_makes_weapons_deal_double_after_shields():
    stage = armed("m-622-avalanche", "m-3-predator", a={"attacks": 2}, b={"shields": 1})
    assert stage.play("a: attack b dice=6,1,2,11")["b"]["hp"] == 37
    assert stage.play("a: attack b weapon=m-3-predator dice=6,3")["b"]["hp"] == 29
    assert stage.play("gm: damage b 3")["b"]["hp"] == 27


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({"range": [5, 10]}, 'needs "damage"'),
        ({"damage": "1d6"}, "short, long"),
        ({"damage": "1d6", "range": [9, 3]}, "short range comes first"),
        ({"damage": "1d6", "range": [3, 9], "properties": ["quik"]}, 'Did you mean "quick"'),
    ],
)
def test_a_homebrew_weapon_that_cannot_work_is_named(table, words):
    with pytest.raises(Unusable, match=f"weapons.zip.*{words}"):
        depot(weapons={"zip": table})


def test_a_replaced_weapon_reaches_the_bundled_enemies():
    pistol = {"m-3-predator": {"damage": "7", "range": [5, 5]}}
    stage = depot(weapons=pistol, b={"template": "loki-mech", "weapons": None})
    assert stage.play("a: end", "b: attack a dice=19")["a"]["hp"] == 33
