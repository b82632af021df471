"""`gm: go`, `cut`, `bench` and `bring` in the command box."""

import pytest
from support.job import Job

from omnitable.table.seats import Claim, Seat
from omnitable.table.views.completions import completions
from omnitable.table.views.scene_lines import scene_preview


@pytest.fixture(scope="module")
def job():
    return Job("ute", squad={"e": {"life": 9}}).play("gm: bench e", "gm: go lab who=d")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("gm: be", ["bench"]),
        ("gm: go ", ["ship", "lab", "vault"]),
        ("gm: go V", ["vault"]),
        ("gm: cut ", ["ship", "vault"]),
        ("gm: go vault ", ["who="]),
        ("gm: go vault who=", ["who=a", "who=d"]),
        ("gm: go vault who=d,", ["who=d,a"]),
        ("gm: bench ", ["a", "d"]),
        ("gm: bring ", ["e", "a"]),
    ],
)
def test_the_gm_is_offered_scenes_and_members(job, typed, words):
    assert [each.word for each in completions(job.campaign, typed)] == words


@pytest.mark.parametrize("typed", ["gm: ", "gm: go ", "d: go ", "d: cut ", "gm: bring "])
def test_a_player_is_offered_none(job, typed):
    seat = Seat("", "Sam", ("d",), "seat", claims=(Claim.on(job.fight.creatures["d"], job.fight),))
    assert completions(job.campaign, typed, seat) == []


def test_a_preview_says_whether_it_can_be_done_and_does_nothing(job):
    assert scene_preview(job.campaign, "gm: go vault").reason is None
    assert "already on the table" in scene_preview(job.campaign, "gm: cut lab").reason
    assert scene_preview(job.campaign, "gm: damage d 1") is None
    assert job.places == [("a", "ship"), ("d", "lab")]
