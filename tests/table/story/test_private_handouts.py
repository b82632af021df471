"""A handout for chosen players. The twins of `secrecy/` hold that the others learn nothing."""

import pytest
from support.handouts import new_handout


def add_handout(night, title, colour="red"):
    headers = {"Authorization": f"Bearer {night.gm.key}"}
    return new_handout(night.client, night.url, title, colour, headers)


def held(caller):
    return [(each["title"], each["showing"]) for each in caller.get("/handouts")["handouts"]]


def test_it_goes_to_those_chosen_and_can_be_shared_with_more(night):
    television, (letter, picture) = night.seat("TV", watcher=True), add_handout(night, "Letter")
    everyone = night.sam, night.kim, television

    def readers():
        """Those who have its title, who must be just those who can fetch its picture."""
        for each in everyone:
            headers = {"Authorization": f"Bearer {each.key}"}
            assert night.client.get(picture, headers=headers).is_success == bool(held(each))
        return [each for each in everyone if held(each)]

    night.gm.ask("PATCH", letter, to=[night.sam.seat])
    assert readers() == []
    night.gm.ask("PATCH", letter, showing="held-up")
    night.restart()
    assert readers() == [night.sam]
    night.gm.ask("PATCH", letter, to=[night.kim.seat, night.sam.seat])
    assert readers() == [night.sam, night.kim]
    assert night.kim.get("/handouts")["handouts"][0]["to"] == [night.kim.seat]
    night.gm.ask("PATCH", letter, to=[])
    assert readers() == []
    night.gm.ask("PATCH", letter, to=None)
    assert readers() == list(everyone)


def test_each_screen_holds_up_the_latest_that_is_for_it(night):
    (letter, _), (plan, _) = add_handout(night, "Letter"), add_handout(night, "Plan", "blue")
    night.gm.ask("PATCH", plan, showing="held-up")
    night.gm.ask("PATCH", letter, to=[night.sam.seat], showing="held-up")
    assert held(night.sam) == [("Letter", "held-up"), ("Plan", "given")]
    assert held(night.kim) == [("Plan", "held-up")]
    night.gm.ask("PATCH", plan, showing="given")
    night.gm.ask("PATCH", plan, showing="held-up")
    assert held(night.gm) == held(night.sam) == [("Letter", "given"), ("Plan", "held-up")]


@pytest.mark.parametrize("whom", ["a stranger", "the television"])
def test_only_a_player_can_be_chosen(night, whom):
    letter, _ = add_handout(night, "Letter")
    seat = night.seat("TV", watcher=True).seat if whom == "the television" else "0" * 12
    assert "only to the seats" in night.gm.refused(letter, 409, "PATCH", to=[seat], showing="given")
    assert held(night.gm) == [("Letter", "hidden")]


def test_it_stays_private_once_its_only_reader_has_left_or_it_is_brought_back(night):
    letter, _ = add_handout(night, "Letter")
    night.gm.ask("PATCH", letter, to=[night.sam.seat], showing="given")
    night.gm.ask("DELETE", f"/seats/{night.sam.seat}")
    night.gm.ask("DELETE", letter)
    night.gm.ask("PATCH", letter, deleted=False)
    assert held(night.kim) == held(night.seat("Sam")) == []
    night.gm.ask("PATCH", letter, to=[night.sam.seat, night.kim.seat])
    assert night.gm.get("/handouts")["handouts"][0]["to"] == [night.kim.seat]
