from support.firefight import corridor, firefight

B_FIRST = ["b", "a", "c"]


def test_a_hustle_goes_round_cover_and_a_dash_does_not():
    stage = firefight(map=corridor(".2.........."))
    stage.refuses("a: dash C2", "blocked at B2").play("a: move C2")
    assert stage["a"]["ap"] == 14


def test_a_diagonal_is_one_metre():
    assert firefight().play("a: move B1")["a"]["ap"] == 17


def test_difficult_ground_costs_double():
    assert firefight(map=corridor(".~..........")).play("a: dash C2")["a"]["ap"] == 14


def test_a_dash_gives_two_dodge():
    stage = firefight(order=B_FIRST).play("b: dash I2", "b: end", "a: attack b dice=10,4,4")
    assert stage["b"]["vitals"] == 56  # 12 against 12 grazes


def test_a_table_may_allow_only_one_dash():
    firefight(options={"dashes": "one"}).play("a: dash B2").refuses("a: dash C2", "one dash")


def test_prone_gives_three_dodge_which_adds_to_cover():
    stage = firefight(order=B_FIRST, map=corridor("......1....."))
    stage.play("b: prone", "b: end", "a: attack b dice=15,4,4")
    assert stage["b"]["vitals"] == 56  # 17 against 10 + 3 + 4


def test_a_roll_that_ends_prone_gives_only_the_larger_bonus():
    stage = firefight(order=B_FIRST).play("b: roll K2 prone", "b: end", "a: attack b dice=12,4,4")
    assert (stage["b"]["vitals"], stage.at("b")) == (56, "K2")
    defence = stage.campaign.log()[-1].working[1]
    assert [(term.source, term.counted) for term in defence.terms[1:]] == [
        ("Rolling", True),
        ("Prone", False),
    ]


def test_a_roll_is_up_to_three_metres_and_may_be_none():
    stage = firefight().refuses("a: roll E2", "3 m at most").play("a: roll")
    assert (stage["a"]["ap"], stage.at("a"), stage.statuses("a")) == (13, "A2", {"rolling"})


def test_only_the_prone_crawl_and_only_the_standing_dash_or_roll():
    stage = firefight().refuses("a: crawl B2", "must be prone").play("a: prone")
    stage.refuses("a: dash B2", "cannot dash").refuses("a: roll B2", "cannot roll")


def test_enemies_bar_the_way_and_friends_do_not():
    narrow = corridor(sides="############")
    firefight(map=narrow, b={"at": "B2"}, c={"at": "L2"}).refuses("a: move C2", "no way through")
    stage = firefight(map=narrow, c={"at": "B2", "team": "squad"})
    assert stage.refuses("a: move B2", "taken by C").play("a: move C2").at("a") == "C2"


def test_a_door_stops_shots_until_it_is_opened():
    stage = firefight(map=corridor(".+..........", ".#.........."))
    stage.refuses("a: attack b", "cannot see").play("a: door B2", "a: attack b dice=9,1,1")
    assert (stage["a"]["ap"], stage["b"]["vitals"]) == (14, 58)


def test_a_large_creature_does_not_fit_a_narrow_gap():
    stage = firefight(map=corridor(sides="...#........"), a={"size": 2, "at": "A1"})
    stage.refuses("a: move E1", "no way through")


def test_with_no_map_a_move_is_a_distance():
    stage = firefight(map=None).refuses("a: move B2", "say how far").play("a: move 2", "a: dash 3")
    assert stage["a"]["ap"] == 8


def test_the_lifted_cannot_drop_prone():
    firefight().play("gm: status a lifted").refuses("a: prone", "is lifted")
