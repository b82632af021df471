"""Notes and handouts."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from omnitable.table.text_merging import merged


def write(caller, text, base="", note="plan", **more):
    return caller.ask("PUT", f"/notes/{note}", base=base, text=text, **more)


def notes(caller):
    return [each["text"] for each in caller.get("/notes")["notes"]]


@pytest.mark.parametrize(
    ("base", "first", "second", "both"),
    [
        ("Plan", "Plan\nGo left", "Plan\nBring gel", "Plan\nGo left\nBring gel"),
        ("a b c", "a c", "a b c d", "a c d"),
        ("Meet at noon", "Meet at dawn", "Meet at dusk", "Meet at dawn dusk"),
        ("Meet at noon", "Meet at dawn", "Meet at dawn", "Meet at dawn"),
        ("Fix teh door", "Fix the door now", "Fix the door", "Fix the door now"),
        ("Saren is here", "", "Saren is not here", "not"),
    ],
)
def test_two_edits_become_one(base, first, second, both):
    assert merged(base, first, second) == both


def test_edits_at_both_ends_of_a_long_note_merge():
    base = "\n".join(f"word{n} is here" for n in range(900))
    first, second = f"Top\n{base}\nEnd", base.replace("word700 ", "changed ")
    assert merged(base, first, second) == f"Top\n{second}\nEnd"


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.data())
def test_no_word_that_either_wrote_or_both_kept_is_lost(data):
    base = [f"old{n}" for n in range(data.draw(st.integers(0, 8)))]

    def edited(mark):
        words = [word for word in base if data.draw(st.booleans())]
        for n in range(data.draw(st.integers(0, 3))):
            words.insert(data.draw(st.integers(0, len(words))), f"{mark}{n}")
        return words

    first, second = edited("sam"), edited("kim")
    words = merged(" ".join(base), " ".join(first), " ".join(second)).split()
    assert set(words) >= ({*first, *second} - {*base}) | ({*first} & {*second})


def test_two_people_in_one_note_lose_nothing(night):
    write(night.gm, "Clues")
    write(night.sam, "Clues\nA red door", "Clues", id="1")
    write(night.kim, "Clues\nA blue key", "Clues", id="1")
    night.restart()
    write(night.sam, "Clues\nA red door", "Clues", id="1")
    assert notes(night.sam) == ["Clues\nA red door\nA blue key"]


def test_a_note_deleted_under_a_writer_comes_back_whole(night):
    write(night.sam, "Clues")
    write(night.kim, "", "Clues")
    assert notes(night.sam) == []
    write(night.sam, "Clues\nA red door", "Clues")
    assert notes(night.kim) == ["Clues\nA red door"]


def test_the_gms_own_note_is_kept_from_players_until_it_is_shared(night):
    write(night.gm, "The twist", secret=True)
    assert notes(night.sam) == []
    night.sam.refused("/notes/plan", 403, "PUT", text="Mine")
    night.seat("TV", watcher=True).refused("/notes/other", 403, "PUT", text="Mine")
    write(night.gm, "The twist", "The twist", secret=False)
    assert notes(night.sam) == ["The twist"]


def test_the_limits_of_notes(night):
    write(night.sam, "a" * 15_000)
    assert "20,000" in night.kim.refused("/notes/plan", 409, "PUT", text="b" * 15_000)
    night.kim.refused("/notes/other", 422, "PUT", text="b" * 20_001)
    for number in range(99):
        write(night.gm, "x", note=number)
    assert "100 notes" in night.kim.refused("/notes/other", 409, "PUT", text="x")
    assert notes(night.kim)[0] == "a" * 15_000


def add_handout(night, title):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(file, "PNG")
    headers = {"Authorization": f"Bearer {night.gm.key}"}
    picture = night.client.post("/api/pictures", content=file.getvalue(), headers=headers).json()
    handouts = night.gm.post("/handouts", title=title, picture=picture["id"], id=title)["handouts"]
    return f"/handouts/{handouts[-1]['id']}"


def handouts(caller):
    return [(each["title"], each["showing"]) for each in caller.get("/handouts")["handouts"]]


def test_a_handout_is_hidden_until_given_and_one_is_held_up_at_a_time(night):
    letter, plan = add_handout(night, "Letter"), add_handout(night, "Plan")
    assert add_handout(night, "Plan") == plan
    assert handouts(night.sam) == []
    night.gm.ask("PATCH", letter, showing="held-up")
    assert handouts(night.sam) == [("Letter", "held-up")]
    night.gm.ask("PATCH", plan, showing="held-up", title="The base")
    night.restart()
    assert handouts(night.sam) == [("Letter", "given"), ("The base", "held-up")]
    night.gm.ask("DELETE", letter)
    night.gm.refused(letter, 404, "PATCH", showing="given")
    night.sam.refused(plan, 403, "PATCH", showing="hidden")
    assert "Upload it" in night.gm.refused("/handouts", 404, picture="0" * 64)


def test_a_deleted_handout_comes_back_as_it_was(night):
    letter, plan = add_handout(night, "Letter"), add_handout(night, "Plan")
    night.gm.ask("PATCH", letter, showing="held-up")
    before = night.gm.get("/handouts")
    night.gm.ask("DELETE", letter)
    assert (handouts(night.sam), handouts(night.gm)) == ([], [("Plan", "hidden")])
    night.gm.ask("PATCH", letter, deleted=False)
    assert night.gm.get("/handouts") == before
    night.gm.ask("DELETE", letter)
    night.gm.ask("DELETE", plan)
    assert "Only the last" in night.gm.refused(letter, 404, "PATCH", deleted=False)
