"""What people type at other tables. Totals and chances are worked by hand."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from omnitable.dice import DiceError, Faces, parse, parse_typed
from omnitable.dice.odds import by_natural, distribution


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("3d6/2", [1, 2, 4], 3),
        ("10 - 3d6 ÷ 2", [1, 2, 4], 7),
        ("(1d4-4)/2", [1], -2),
        ("3d6/2*3", [1, 2, 4], 9),
        ("3d6*3//2", [1, 2, 4], 10),
        ("floor(3d6/2)+1", [1, 2, 4], 4),
        ("ceil((2d6+1)/2)", [2, 4], 4),
        ("2d6 x 10", [2, 4], 60),
        ("1d20dis+5", [4, 12], 9),
        ("1d20 adv + 1d4", [4, 12, 3], 15),
        ("1d4adv+1d20", [1, 3, 10], 13),
        ("1d20+1d4adv", [4, 12, 3], 15),
        ("1d20adv-1d20dis", [4, 12, 9, 2], 10),
        ("1d20 disadv", [4, 12], 4),
        ("4d6d", [1, 4, 5, 6], 15),
        ("4d6d2", [1, 4, 5, 6], 11),
        ("4d6ph1", [1, 4, 5, 6], 10),
        ("4d6r1d1", [1, 4, 5, 6, 2], 15),
        ("2d6min3", [1, 5], 8),
        ("2d6ma4", [1, 5], 5),
        ("3d6mi2max5", [1, 3, 6], 10),
        ("2d6ro1mi3", [1, 5, 2], 8),
        ("2d6rr<3", [1, 2, 2, 5, 6], 11),
        ("2d6rr1rr6", [1, 6, 6, 3, 2], 5),
        ("1d6ro>4", [5, 6], 6),
        ("1d6r=1", [1, 1], 1),
        ("1d6!!", [6, 6, 1], 13),
        ("1d6e6", [6, 2], 8),
        ("1d6x+1", [6, 2], 9),
    ],
)
def test_a_roll_comes_to_what_it_does_elsewhere(text, faces, total):
    for dice in (parse(text), parse(str(parse(text))), parse(text).plus(1).plus(-1)):
        given = Faces(faces)
        assert (dice.roll(given.take).total, given.left) == (total, ())


def test_adv_stays_with_its_dice_when_they_come_to_stand_last():
    dice = parse("1d20+1d4adv+1").plus(-1)
    assert dice.roll(Faces([10, 1, 3]).take).total == 13


@pytest.mark.parametrize(
    ("text", "notation", "note"),
    [
        ("/roll 1d20+5", "1d20+5", ""),
        ("!r d20 Reflex save", "1d20", "Reflex save"),
        ("/r [[2d6]] fire damage", "2d6", "fire damage"),
        ("1d20 karma", "1d20", "karma"),
        ("1d20 Dodge", "1d20", "Dodge"),
        ("1d20 disarm the trap", "1d20", "disarm the trap"),
        ("1d20 adventure", "1d20", "adventure"),
        ("1d20 Medicine", "1d20", "Medicine"),
        ("1d20 xenology", "1d20", "xenology"),
        ("1d20+2 damage", "1d20+2", "damage"),
        ("1d20+2 disguise", "1d20+2", "disguise"),
        ("4D willpower", "4D", "willpower"),
        ("1d20+5 (Stealth) vs DC 15", "1d20+5", "(Stealth) vs DC 15"),
        ("1d20 to hit trooper-1", "1d20", "to hit trooper-1"),
        ("1d20 Überreden", "1d20", "Überreden"),
        ("1d20+5 adv Perception", "1d20+5 adv", "Perception"),
        ("1d20+5 Perception dis", "1d20+5 dis", "Perception"),
        ("1d20+5 with advantage", "1d20+5 adv", ""),
        ("1d20#no adv, +2 later", "1d20", "no adv, +2 later"),
        ("1d6[#1] # first", "1d6[#1]", "first"),
    ],
)
def test_a_command_before_the_dice_and_a_note_after_them(text, notation, note):
    dice, found = parse_typed(text)
    assert (str(dice), found) == (notation, note)


@pytest.mark.parametrize(
    "text",
    [
        *("4d6kj3", "4d6 kj3", "4d6 hk3", "4d6 drop lowest", "2d6 reroll 1s", "2d6 exploding"),
        *("1d20 avd", "1d20 advantge", "1d20+5 Perception (no advantage)", "1d20advv"),
        *("1d20 Perception +5", "1d20 plus 5", "1d20 5", "1d20 d4", "1d20 + STR", "1d20+5x"),
        *("2d6 fire + 1d4 cold", "2d6 and 1d4", "2d6 x2", "2d6+1 kh1", "1d2O", "1d20 str-1"),
        *("5d10>7", "4dF", "1d6!>4", "1d20 \uff15", "/w 1d20", "1d20 a\x1b[2J"),
    ],
)
def test_a_mistyped_roll_is_not_taken_for_a_note(text):
    with pytest.raises(DiceError):
        parse_typed(text)


def test_a_secret_roll_is_not_made_where_all_can_see():
    assert parse_typed("/gmroll 1d20", alone=True) == (parse("1d20"), "")
    with pytest.raises(DiceError, match="Everyone would see"):
        parse_typed("/gmroll 1d20")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1d6/0", "divided by 0"),
        ("1d6rr<7", "never end"),
        ("1d6rr1ro2", "only one way"),
        ("1d6mi7", "from 1 to 6"),
        ("1d6mi4ma3", "from 4 to 6"),
        ("1d6mi2!", "cannot have a least"),
        ("floor(1d6/2+1d6/2)", "one division"),
    ],
)
def test_what_cannot_be_rolled_says_why(text, message):
    with pytest.raises(DiceError, match=re.escape(message)):
        parse(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4d6d1", "4d6, keeping the highest 3"),
        ("2d6mi2", "2d6, each die counting as at least 2"),
        ("1d6rr1rr>4", "1d6, re-rolling 1s and faces above 4 until none is left"),
        ("2d8ro1ro2/2", "2d8, re-rolling faces below 3 once; each division rounding down"),
    ],
)
def test_the_reading_is_said(text, words):
    assert parse(text).in_words() == words


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("1d6/2", {0: 1, 1: 2, 2: 2, 3: 1}),
        ("1d4rr1", {2: 1, 3: 1, 4: 1}),
        ("1d4ro1ro2", {1: 1, 2: 1, 3: 3, 4: 3}),
        ("1d6mi3ma5", {3: 3, 4: 1, 5: 2}),
        ("1d3adv+1", {2: 1, 3: 3, 4: 5}),
    ],
)
def test_the_exact_odds(text, weights):
    whole = sum(weights.values())
    assert distribution(parse(text)).chances == {n: Fraction(w, whole) for n, w in weights.items()}


@pytest.mark.parametrize("text", ["5-3d4/2", "(2d4-5)/2*3", "2d4mi2kh1", "1d4dis+2d4ma3"])
def test_the_odds_agree_with_every_throw(text):
    dice = parse(text)
    count = sum(pool.thrown for pool in dice.tree.pools())
    rolls = [dice.roll(Faces(faces).take) for faces in product(range(1, 5), repeat=count)]
    seen = Counter((roll.natural, roll.total) for roll in rolls)
    assert {
        (natural, total): chance
        for natural, part in by_natural(dice).items()
        for total, chance in part.chances.items()
    } == {key: Fraction(n, len(rolls)) for key, n in seen.items()}


def test_the_terminal_says_the_note_and_the_reading(omnitable):
    rolled = omnitable("roll", "/r 3d6/2 Falling", "--dice", "1,2,4").out
    assert rolled.startswith("3d6/2 (each division rounding down) for Falling: 3")
    assert omnitable("odds", "/r 1d4rr1 luck").out.startswith(
        "1d4rr1 (1d4, re-rolling 1s until none is left): mean 3.00"
    )


def test_a_line_at_the_table_may_be_a_chat_command(omnitable):
    run = omnitable("play", "ute/demo", "--seed", "1", stdin="/r 1d20+5 Perception dice=10")
    assert "rolls 1d20+5 for Perception: 15." in run.out
