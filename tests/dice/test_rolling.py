"""Rolls with scripted faces. Every expected value is worked by hand."""

import pickle
from collections import Counter
from random import Random

import pytest

from omnitable.dice import DiceError, Die, DieCode, Faces, parse, parse_faces, random_draw


def roll(text, *faces):
    given = Faces(faces)
    result = parse(text).roll(given.take)
    given.finish()
    return result


def draws(dice, *faces):
    """The (count, sides) of each call to draw."""
    given, calls = Faces(faces), []

    def draw(count, sides):
        calls.append((count, sides))
        return given.take(count, sides)

    dice.roll(draw)
    given.finish()
    return calls


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6 + d8 + 5", "3,4,8", 20),
        ("1D4 − 1", "3", 2),
        ("d20 + -1", "10", 9),
        ("4d6kh3", "1,4,5,6", 15),
        ("4d6dl1", "1,4,5,6", 15),
        ("1d20+3 dis", "17,4", 7),
        ("d%", "100", 100),
        ("2d6!", "6,2,3", 11),
        ("2d4ro1", "1,3,1", 4),
        ("4D+1", "6,3,4,2,6,2", 24),
        ("3D6", "6,1,2", 9),
        ("(1d8+4)*2", "3", 14),
        ("15", "", 15),
        ("0d6+2", "", 2),
        ("2+3*d4", "4", 14),
        ("10-(d4-d6)*-2", "1,3", 6),
        ("-d6+1", "4", -3),
        ("4d6kl", "3,2,5,6", 2),
        ("4d6dh", "3,2,5,6", 10),
        ("2d6r<3", "2,3,1", 4),
        ("2d6r<=3", "2,3,1,1", 2),
        ("2d6!kl1", "6,6,1,6,2", 7),
        ("d6ro1!", "1,6,1", 7),
        ("d4+d20+d20 adv", "1,5,18,2", 21),
        ("2d6 adv", "6,1,4,4", 8),
        ("2d6 dis", "6,1,4,4", 7),
        ("4D", "1,6,6,6", 19),
        ("4Dw2", "6,6,6,1,6,2,3", 30),
        ("2D dis", "6,1,2,6,1", 8),
        ("2d6[fire] + 3[Str - 1]", "2,2", 7),
    ],
)
def test_total(text, faces, total):
    assert roll(text, *parse_faces(faces)).total == total


@pytest.mark.parametrize(
    ("text", "faces", "natural"),
    [
        ("d20+5", [17], 17),
        ("d20 adv", [4, 20], 20),
        ("d20 dis", [20, 4], 4),
        ("d20ro1", [1, 15], 15),
        ("d10!", [10, 3], 10),
        ("3D+1", [6, 2, 3, 1], 6),
        ("0d4+d8", [7], 7),
        ("15", [], 0),
    ],
)
def test_natural(text, faces, natural):
    assert roll(text, *faces).natural == natural


def test_faces_say_what_became_of_each_die():
    assert roll("2d6+1", 3, 4).faces == [Die(6, 3), Die(6, 4)]
    assert roll("d20 adv", 9, 9).faces == [Die(20, 9), Die(20, 9, kept=False)]
    assert roll("2d4ro1", 1, 3, 2).faces == [
        Die(4, 1, kept=False),
        Die(4, 3),
        Die(4, 2, extra=True),
    ]
    assert roll("2D", 5, 6).faces == [Die(6, 5, wild=True), Die(6, 6)]
    assert roll("2D", 6, 6, 2).faces == [
        Die(6, 6, wild=True),
        Die(6, 6),
        Die(6, 2, wild=True, extra=True),
    ]


def test_a_term_draws_its_dice_at_once_then_rerolls_then_explosions():
    assert draws(parse("3d6ro1!+d8"), 1, 1, 6, 2, 6, 6, 3, 4, 8) == [
        (3, 6),
        (2, 6),
        (2, 6),
        (1, 6),
        (1, 8),
    ]
    assert draws(parse("d20 adv"), 1, 2) == [(2, 20)]
    assert draws(parse("15+0d6")) == []
    assert draws(DieCode(4, 0).pool(wild=2), 6, 6, 6, 6, 1, 6, 2) == [(4, 6), (2, 6), (1, 6)]


@pytest.mark.parametrize("text", ["2d6", "2d6kh1", "d6!"])
def test_too_few_faces_is_an_error_not_a_low_total(text):
    with pytest.raises(DiceError, match="needs"):
        roll(text, 6)


@pytest.mark.parametrize(
    ("text", "doubled"),
    [
        ("d10", "2d10"),
        ("2d6+3-d4", "4d6+3-2d4"),
        ("(d8[fire]+4)*2", "(2d8[fire]+4)*2"),
        ("4d6dl1", "8d6kh6"),
        ("d6 adv", "2d6 adv"),
        ("3D+1", "6D+1"),
        ("5", "5"),
    ],
)
def test_doubled(text, doubled):
    assert str(parse(text).doubled()) == doubled


@pytest.mark.parametrize(
    ("text", "n", "result"),
    [
        ("d6", 2, "1d6+2"),
        ("d6+2", -2, "1d6"),
        ("2", -2, "0"),
        ("d6*2", 1, "1d6*2+1"),
        ("d6+2[Str]", 1, "1d6+2[Str]+1"),
        ("d20 adv", -1, "1d20-1 adv"),
    ],
)
def test_plus(text, n, result):
    assert str(parse(text).plus(n)) == result


def test_changed_dice_are_held_to_the_limits():
    with pytest.raises(DiceError, match="too many dice"):
        parse("501d6").doubled()


def test_dice_are_values():
    dice = parse("4d6dl1")
    assert {dice, parse("4D6 KH 3"), pickle.loads(pickle.dumps(dice))} == {dice}
    assert dice != parse("4d6")
    with pytest.raises(AttributeError):
        dice.notation = "1"


@pytest.mark.parametrize(
    ("text", "code", "points"),
    [("4D+1", "4D+1", 13), (" 3 d ", "3D", 9), ("4d − 2", "4D-2", 10), ("0D+2", "0D+2", 2)],
)
def test_die_code(text, code, points):
    read = DieCode.parse(text)
    assert (str(read), read.points, read.pool()) == (code, points, parse(text))


@pytest.mark.parametrize("text", ["4d6", "4", "-4D", "4D+1D", "4D+1+1", "4Dw2", "4D adv", "4D*2"])
def test_other_notation_is_not_a_die_code(text):
    with pytest.raises(DiceError, match="not a die code"):
        DieCode.parse(text)


def test_wild_dice_are_some_of_the_pool():
    assert DieCode(3, 1).pool(wild=0) == parse("3d6+1")
    assert DieCode(2, 0).pool(wild=5) == parse("2Dw2")


def test_hand_rolled_faces_run_out():
    faces = Faces([3, 4, 8])
    assert [faces.take(2, 6), faces.take(2, 8), faces.take(1, 6)] == [[3, 4], [8], []]


@pytest.mark.parametrize("face", [0, 7, -1])
def test_an_impossible_face_is_named_and_nothing_is_taken(face):
    faces = Faces([3, face])
    with pytest.raises(DiceError, match=rf"d6 cannot show {face} \(face 2"):
        faces.take(2, 6)
    assert faces.left == (3, face)


def test_faces_left_over_are_named():
    with pytest.raises(DiceError, match="Left over: 4, 5"):
        roll("d6", 3, 4, 5)


@pytest.mark.parametrize("text", ["3,4,8", " 3, 4 ,8 ", "3 4 8", "3,4,8,"])
def test_faces_as_typed(text):
    assert parse_faces(text) == (3, 4, 8)


@pytest.mark.parametrize("text", ["3,x", "3,4.5", "3,,4", "3,-1", "3,²", "3," + "9" * 50])
def test_a_face_that_is_no_whole_number_is_placed(text):
    with pytest.raises(DiceError, match="Face 2"):
        parse_faces(text)


@pytest.mark.parametrize("count", [1, 3])
def test_random_faces_are_even_and_follow_the_seed(count):
    def sample():
        draw = random_draw(Random(1))
        return [face for _ in range(6000 // count) for face in draw(count, 6)]

    tally = Counter(sample())
    assert sorted(tally) == [1, 2, 3, 4, 5, 6]
    assert all(880 < n < 1120 for n in tally.values())  # four standard deviations of 29
    assert sample() == sample()
