import pytest
from support.firefight import NEXT_ROUND, corridor, firefight

PIERCING = {"rifle": {"properties": ["piercing"]}}
TWO_GUNS = {"weapons": ["pistol", "rifle"]}


def test_a_table_may_roll_once_for_a_volley():
    stage = firefight(options={"volley": "per-volley"}).play("a: attack b shots=2 dice=9,1,2,3,4")
    assert stage["b"]["vitals"] == 50


def test_shots_left_when_the_target_drops_are_spent():
    stage = firefight(b={"vitals": "5/60"}).play("a: attack b shots=3 dice=15,4,4")
    assert (stage["b"]["vitals"], stage["a"]["rifle.ammo"], stage["a"]["ap"]) == (-3, 3, 11)


def test_a_volley_needs_its_rounds_and_a_reload_needs_a_clip():
    stage = firefight(a={"clips": 0}, weapons={"rifle": {"magazine": 2}})
    stage.refuses("a: attack b shots=3", "only 2 shots").refuses("a: reload", "no thermal clip")


def test_precision_adds_to_accuracy():
    stage = firefight(weapons={"rifle": {"precision": 2}}).play("a: attack b dice=7,1,1")
    assert stage["b"]["vitals"] == 58


def test_naming_another_weapon_pays_for_the_swap():
    stage = firefight(a={"weapons": ["rifle", "pistol"]}).play("a: attack b weapon=pistol dice=2")
    assert (stage["a"]["ap"], stage.play("a: swap rifle")["a"]["ap"]) == (15, 12)


@pytest.mark.parametrize(("sign", "defence"), [("1", 14), ("2", 18), ("3", 22)])
def test_the_three_covers(sign, defence):
    stage = firefight(map=corridor(f"......{sign}....."), a={"perception": 20})
    assert stage.play(f"a: attack b dice={defence - 5},4,4")["b"]["vitals"] == 56


def test_a_natural_20_must_still_hit_and_a_natural_1_may():
    stage = firefight(map=corridor("......3....."))
    assert stage.play("a: attack b dice=20,4,4")["b"]["vitals"] == 56  # a tie is only a graze
    assert firefight(a={"perception": 30}).play("a: attack b dice=1,4,4")["b"]["vitals"] == 52


def test_a_peek_lasts_until_a_duck_or_a_move():
    stage = firefight(map=corridor(".2..........")).play("a: peek", *NEXT_ROUND)
    assert stage.statuses("a") == {"peeking"}
    stage.play("a: duck").refuses("a: attack b", "must peek")
    assert stage.play("a: peek", "a: move A1").statuses("a") == set()


def test_there_is_no_peeking_or_blind_fire_in_the_open():
    firefight().refuses("a: peek", "not against any cover").refuses("a: blind L2", "in cover")


def test_smoke_stops_sight_but_not_blind_fire():
    stage = firefight(map=corridor(".2..s.......", "....s......."))
    stage.play("a: peek").refuses("a: attack b", "cannot see").refuses("a: aim b", "cannot see")
    assert stage.play("a: blind H2 dice=14,4,4")["b"]["vitals"] == 52


def test_piercing_passes_glass():
    stage = firefight(map=corridor("....g.......", "....g......."), weapons=PIERCING)
    assert stage.play("a: attack b dice=9,4,4")["b"]["vitals"] == 52


@pytest.mark.parametrize(
    ("row", "weapons", "reaches"),
    [
        (".2..#.......", {}, False),
        (".2..#.......", PIERCING, True),
        (".2.##.......", PIERCING, False),
    ],
)
def test_piercing_passes_one_wall_square_when_fired_blind(row, weapons, reaches):
    stage = firefight(map=corridor(row), weapons=weapons).play("a: blind L2")
    assert any(entry.kind == "attack" for entry in stage.campaign.log()) == reaches
    assert stage["a"]["rifle.ammo"] == 5


@pytest.mark.parametrize(
    ("row", "face"), [(".2..#.......", 13), (".2....+.....", 13), (".2..#.1.....", 17)]
)
def test_what_a_shot_pierces_is_no_cover_but_what_lies_beyond_is(row, face):
    sides = "".join("#" if sign in "#+" else "." for sign in row)
    stage = firefight(map=corridor(row, sides), weapons={"rifle": {"properties": ["piercing"]}})
    assert stage.play(f"a: blind L2 dice={face},4,4")["b"]["vitals"] == 56  # at −3, a graze


def test_the_second_guns_target_can_be_chosen_from_the_offer():
    second = firefight(a={"weapons": ["pistol", "rifle"]}).offer("a", "Two guns").blanks[1]
    assert (second.template, [each.value for each in second.choices]) == (
        "second={}",
        ["", "b", "c"],
    )


def test_blind_fire_keeps_penalties_and_hits_whoever_is_first():
    friend = {"team": "squad", "at": "E2"}
    stage = firefight(map=corridor(".2.........."), a={"perception": 8}, c=friend)
    stage.play("a: blind L2 one-handed dice=17,4,4")  # 17 − 1 − 3 − 3 grazes
    assert (stage["c"]["vitals"], stage["b"]["vitals"]) == (56, 60)


def test_aim_holds_through_attacks_on_its_target_and_no_others():
    stage = firefight().play("a: aim b", "a: attack b dice=6,1,1", "a: attack b dice=6,1,1")
    stage.play("a: attack c dice=6", "a: attack b dice=6")
    assert (stage["b"]["vitals"], stage["c"]["vitals"]) == (56, 60)


def test_the_two_aims_do_not_add_and_end_with_the_next_turn():
    stage = firefight().play("a: aim b", "a: aim b head")
    assert stage.statuses("a") == {"aiming-high"}
    assert stage.play(*NEXT_ROUND).statuses("a") == set()


def test_the_books_threshold_of_18_widens_to_17():
    stage = firefight(weapons={"rifle": {"critical": 18}})
    stage.play("a: attack b shots=2 dice=18,1,1,17,1,1", "a: aim b head")
    stage.play("a: attack b shots=2 dice=17,1,1,16,1,1")
    assert stage["b"]["vitals"] == 60 - 6 - 2 - 6 - 2


def test_a_headshot_multiplies_modifiers_too():
    stage = firefight(weapons={"rifle": {"damage": "2d6+3"}}).play("a: attack b dice=20,1,1")
    assert stage["b"]["vitals"] == 45


def test_one_hand_is_minus_three_with_no_aim():
    stage = firefight().play("a: aim b", "a: attack b one-handed dice=11,4,4")
    assert stage["b"]["vitals"] == 56
    stage.play("gm: status a hand-occupied", "a: attack b dice=11,4,4")
    assert stage.refuses("a: aim b", "one hand")["b"]["vitals"] == 52


def test_the_books_four_ap_fire_two_shots_and_one():
    stage = firefight(a=TWO_GUNS).play("a: dual b ap=4 dice=2,2,2")
    assert (stage["a"]["ap"], stage["a"]["pistol.ammo"], stage["a"]["rifle.ammo"]) == (16, 6, 5)
    stage.refuses("a: aim b", "one hand")


def test_two_guns_may_have_two_targets_and_stop_at_an_empty_magazine():
    stage = firefight(a=TWO_GUNS).play("gm: set a pistol.ammo 1")
    stage.play("a: dual b ap=4 second=c dice=15,8,15,1,1")
    assert (stage["b"]["vitals"], stage["c"]["vitals"]) == (52, 58)


def test_with_no_map_cover_is_stated():
    stage = firefight(map=None).play("a: attack b cover=moderate dice=16,4,4")
    assert stage["b"]["vitals"] == 56
    firefight().refuses("a: attack b cover=2", "On a map")


def test_two_guns_pay_for_putting_a_third_weapon_away():
    stage = firefight(a={"weapons": ["pistol", "rifle", "blade"]}).play("a: swap blade")
    assert stage.play("a: dual b ap=3 dice=1,1")["a"]["ap"] == 20 - 3 - (3 + 3)


def test_a_gun_drawn_after_two_were_fired_is_held_in_both_hands():
    def fired(line):
        return firefight(a=TWO_GUNS).play("a: dual b ap=3 dice=1,1", line)["b"]["vitals"]

    assert fired("a: attack b weapon=rifle dice=9,4,4") == 52  # 9 + 2 beats 10
    assert fired("a: attack b dice=9") == 60  # 9 + 2 - 3 does not


@pytest.mark.parametrize("line", ["a: attack b", "a: aim b", "a: use overload b"])
def test_a_neighbour_in_smoke_cannot_be_seen(line):
    stage = firefight(map=corridor(".s.........."), a={"powers": ["overload"]}, b={"at": "B2"})
    stage.refuses(line, "cannot see B")


def test_cryo_ammo_chills_on_blind_fire():
    stage = firefight(map=corridor(".2.........."), a={"powers": ["cryo-ammo"]})
    assert "chilled" in stage.play("a: blind H2 dice=18,1,1").statuses("b")
