import pickle
import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omnitable.dice import DiceError, DieCode, parse, parse_faces, random_draw


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        (" 2 D 6\u00a0–\t1\n", "2d6-1"),
        ("d%", "1d100"),
        ("--+-d6 - -2", "-1d6+2"),
        ("2 × -d4", "-2*1d4"),
        ("4d6 k 3", "4d6kh3"),
        ("4d6dl", "4d6kh3"),
        ("4d6dh1", "4d6kl3"),
        ("2d6kh2", "2d6"),
        ("4d6kh3!r1", "4d6ro1!kh3"),
        ("2d6r<2", "2d6ro1"),
        ("2d6ro<=2", "2d6ro<3"),
        ("4 d + 1", "4D+1"),
        ("4Ddis", "4D dis"),
        ("d20dis", "1d20 dis"),
        ("d20+1 Advantage [Stealth]", "1d20+1[Stealth] adv"),
        ("d20 disadvantage", "1d20 dis"),
        ("d6 [ Fire  – dis ] [é] * 2", "1d6*2[Fire – dis é]"),
        ("007", "7"),
    ],
)
def test_canonical_notation(text, canonical):
    assert str(parse(text)) == canonical


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2d6+d8*2", ""),
        ("4d6k3", "4d6, keeping the highest 3"),
        ("2d6r<2", "2d6, re-rolling 1s once"),
        ("2d6r<3", "2d6, re-rolling faces below 3 once"),
        ("4D+1", "4d6, with a Wild Die that explodes on 6"),
        (
            "d4!+d20 dis",
            "1d4, each 4 adding another roll to its die; 1d20, rolled twice, keeping the lower",
        ),
    ],
)
def test_the_reading_in_words(text, words):
    assert parse(text).in_words() == words


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "nothing to roll"),
        ("d1!", "character 3: a d1 always explodes"),
        ("99999999d6", "too many dice"),
        ("600d6+401d4", "too many dice"),
        ("501d6 adv", "too many dice"),
        ("d0", "at least one side"),
        ("d9999999", "too many sides"),
        ("9" * 5000, "too large a number"),
        ("999999999*999999999", "could come to too much"),
        ("1+" * 10_000 + "1", "too long"),
        ("(" * 101 + "1" + ")" * 101, "character 101: brackets may be nested only 100 deep"),
        ("2d6+", "at the end: expected a number or dice"),
        ("1+(2d6", "character 3: this bracket is never closed"),
        ("2d6)", "no bracket is open"),
        ("2d6 3", "character 5: '3' does not belong here; is a + or a * missing"),
        ("2d6 d8", "is a + or a * missing"),
        ("4d6 d1", "To drop dice"),
        ("1d8/1d10", "divide by a whole number"),
        ("1.5", "whole numbers"),
        ("2d6x2", "write * to multiply"),
        ("2d6 fire", "square brackets"),
        ("2d6 damage", "square brackets"),
        ("2d6[fire", "label is never closed"),
        ("2d6[\x1b]", "cannot be shown"),
        ("d20+1 adv + 3", "at the very end"),
        ("d20 adv dis", "goes once"),
        ("15 adv", "needs dice"),
        ("15 dis", "needs dice"),
        ("D+1", "needs its sides"),
        ("4D!", "dice with sides"),
        ("2Dw3", "how many of the 2 dice"),
        ("2d6kh3", "cannot keep 3 of 2"),
        ("2d6dl2", "leaves no dice"),
        ("4d6kh3kl1", "only one way"),
        ("d6ro", "which face"),
        ("d6ro7", "1 to 6"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(DiceError, match=re.escape(message)):
        parse(text)


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("1+" * 9_000 + "1", 9_001),
        ("-" * 9_001 + "1", -1),
        ("1*" * 9_000 + "2", 2),
        ("+".join(["d1"] * 1_000), 1_000),
        ("1+1*(" * 100 + "d1" + ")[deep]" * 100 + " adv", 101),
    ],
    ids=["sum", "signs", "product", "dice", "brackets"],
)
def test_long_rolls_within_the_limits_work(text, total):
    dice = pickle.loads(pickle.dumps(parse(text)))
    assert dice.plus(1).roll(random_draw(Random(0))).total == total + 1


seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

PIECES = [*"0126d%Dkhlro<=!w+-−*()[] ", "20", "d6", "4d6", "adv", "dis", "[a]"]
PIECES += [*"/>xe", "rr", "mi", "ma", "ceil("]
pools = st.one_of(
    st.builds(
        "{}d{}{}{}{}".format,
        st.integers(3, 6),
        st.sampled_from([4, 6, 20, "%"]),
        st.sampled_from(["", "ro1", "r<3", "rr1", "rr1rr4", "ro2ro3"]),
        st.sampled_from(["", "!", "mi2", "mi2ma3"]),
        st.sampled_from(["", "kh", "kl2", "dh", "dl2"]),
    ),
    st.sampled_from(["1D", "4D", "5Dw2", "d8"]),
)
twice = st.sampled_from(["", " adv", " dis"])
sums = st.recursive(
    pools | st.integers(0, 20).map(str),
    lambda part: (
        st.builds("{}{}{}".format, part, st.sampled_from(["+", " - ", "*", "*-"]), part)
        | st.builds("({}){}".format, part, st.sampled_from(["", "[cold]", "/2"]))
    ),
    max_leaves=5,
)
rolls = st.builds("{}+{}{}".format, sums, pools, twice)


@settings(seeded, max_examples=1000)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_is_read_or_refused(text):
    for reader in (parse_faces, DieCode.parse):
        with suppress(DiceError):
            reader(text)
    try:
        dice = parse(text)
    except DiceError as error:
        assert str(error).isprintable()
    else:
        assert parse(str(dice)).tree == dice.tree


@seeded
@given(rolls)
def test_notation_parses_back_to_the_same_tree(text):
    dice = parse(text)
    for each in (dice, dice.doubled(), dice.plus(-3)):
        assert parse(str(each)).tree == each.tree


@seeded
@given(pools, twice, st.integers())
def test_the_kept_faces_add_up_to_the_total(pool, twice, seed):
    roll = parse(pool + twice).roll(random_draw(Random(seed)))
    assert sum(die.face for die in roll.faces if die.kept) == roll.total


@seeded
@given(st.integers(1, 9), st.integers(1, 20), st.integers(-9, 9), st.integers())
def test_plain_dice_roll_as_they_do_the_long_way(count, sides, flat, seed):
    quick, long = (
        parse(form.format(count, sides, flat)).roll(random_draw(Random(seed)))
        for form in ("{}d{}+{}", "({}d{})+{}")
    )
    assert (quick.total, quick.natural, quick.faces) == (long.total, long.natural, long.faces)
