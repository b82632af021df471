from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.firefight import firefight

from omnitable.engine.errors import Refused


@pytest.mark.parametrize(
    "line",
    [
        "A: ATTACK B SHOTS=1 DICE=9,3,4",
        "  a :attack   b dice = 9, 3, 4  # a comment",
        'James Vega: attack "Eclipse Merc" weapon=Rifle dice=9,3,4',
        "james vega: attack eclipse merc dice=9,3,4",
    ],
)
def test_a_line_may_be_typed_loosely(line):
    stage = firefight(a={"name": "James Vega"}, b={"name": "Eclipse Merc"})
    assert stage.play(line)["b"]["vitals"] == 53


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("attack b", "WHO: COMMAND"),
        ("a: atack b", 'Did you mean "attack"?'),
        ("a: attack", "needs TARGET"),
        ("a: attack b shot=2", 'Did you mean "shots"?'),
        ("a: attack b shots=two", "not a whole number"),
        ("a: attack b shots=0", "from 1 to"),
        ("a: attack b shots=1 shots=2", "twice"),
        ("a: attack b weapon=rifel", 'Did you mean "rifle"?'),
        ("a: move 2B", "did you mean B2?"),
        ("a: attack b dice=21", "A d20 cannot show 21"),
        ("a: react", "not waiting"),
        ("a: " + "x" * 3000, "2,000 characters"),
    ],
)
def test_a_bad_line_is_told_why(line, reason):
    firefight().refuses(line, reason)


WORDS = 'attack move use roll end set add status undo dual blind a b H2 Z99 -1 0 7 dice= = , " # ap'


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.sampled_from(["a:", "gm:", ""]),
    st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=5),
)
def test_any_line_is_played_or_refused(who, words):
    stage = firefight()
    with suppress(Refused):
        stage.campaign.play(" ".join([who, *words]))
    assert stage.view.round >= 1
