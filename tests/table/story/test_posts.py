"""One post: its length, its voice, the dice within it, and edits."""

import json
import re
from base64 import b64encode
from io import BytesIO

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from omnitable.table.story.posts.writing import Chat


def last(caller):
    return caller.get("/chat")["messages"][-1]


def voiced(caller):
    post = last(caller)
    return post["voice"], post["speaker"] and post["speaker"]["id"], post["by"], post["text"]


def edit(caller, post, text, status=200):
    return caller.ask("PATCH", f"/chat/{post['id']}", status, text=text, edits=post["edits"])


@pytest.fixture
def enemy(night):
    """Its id and its name."""
    creatures = night.gm.get()["combatants"]
    ours = creatures[night.a]["team"]
    return next((id, each["name"]) for id, each in creatures.items() if each["team"] != ours)


@pytest.mark.parametrize("sign", ["x", "語", "𒀀"])
def test_a_post_holds_ten_thousand_characters_of_any_script(night, sign):
    text = f"{sign * 4999}\n\n{sign * 4999}"
    headers = {"Authorization": f"Bearer {night.sam.key}", "Content-Type": "application/json"}
    night.client.post(f"{night.url}/chat", content=json.dumps({"text": text}), headers=headers)
    assert last(night.kim)["text"] == text
    assert "10,000" in night.sam.refused("/chat", 422, text=text + sign)


def test_a_player_speaks_in_each_voice(any_night):
    night = any_night
    for said, expected in [
        ({"text": "Back soon"}, ("ooc", None, "Sam", "Back soon")),
        ({"text": "/ic Go.\n\nNow."}, ("ic", night.a, "Sam", "Go.\n\nNow.")),
        ({"text": "Go", "speaker": night.a}, ("ic", night.a, "Sam", "Go")),
        ({"text": "/ooc Hm", "speaker": night.a}, ("ooc", None, "Sam", "Hm")),
        ({"text": "/me ducks"}, ("emote", night.a, "Sam", "ducks")),
        ({"text": f"/as {night.a} One\nTwo"}, ("ic", night.a, "Sam", "One\nTwo")),
    ]:
        night.sam.post("/chat", **said)
        assert voiced(night.kim) == expected


def test_a_player_on_the_bench_keeps_their_voice(night):
    night.gm.play("gm: end-combat", f"gm: bench {night.a}")
    night.sam.post("/chat", text="/ic I will mind the ship.")
    assert voiced(night.kim)[:2] == ("ic", night.a)


def test_a_player_cannot_borrow_a_voice_nor_learn_who_is_hidden_by_trying(night, enemy):
    id, _ = enemy
    night.gm.play(f"gm: hide {id}")
    for other in (night.b, id, "nobody"):
        assert "of your own" in night.sam.refused("/chat", 403, text="Hi", speaker=other)
        refusal = night.sam.refused("/chat", text=f"/as {other} Hi")
        assert refusal == f'Nobody of yours is called "{other}", so nothing was sent.'
    night.sam.refused("/chat", 403, text="Dawn.", voice="narrator")
    assert "Only the GM" in night.sam.refused("/chat", text="/narrate Dawn.")
    assert night.gm.get("/chat")["messages"] == []


def test_the_gm_speaks_as_anyone(night, enemy):
    id, name = enemy
    night.gm.post("/chat", text=f"/as {name} /me spits")
    assert voiced(night.sam) == ("emote", id, "The GM", "spits")
    night.gm.post("/chat", text="/narrate Dawn.")
    assert voiced(night.sam) == ("narrator", None, "The GM", "Dawn.")
    night.gm.post("/chat", text=f"/w sam /as {id} Psst")
    assert (voiced(night.sam)[1:], last(night.kim)["text"]) == ((id, "The GM", "Psst"), "Dawn.")


@pytest.mark.parametrize(
    "text", ["Who goes there? [[1d6]]", "/me coughs", "/roll 1d6", "/w sam Hi"]
)
def test_a_hidden_creature_is_only_a_voice(night, enemy, text):
    id, name = enemy
    night.gm.play(f"gm: hide {id}")
    night.gm.post("/chat", text=text, speaker=id)
    assert last(night.sam)["speaker"] == {"name": "A voice", "id": None, "portrait": None}
    read = json.dumps(night.sam.get("/chat")) + night.sam.get("/chat/transcript")
    assert name not in read
    assert id not in read
    night.gm.post("/chat", text="A note", speaker=id, to="gm")
    assert last(night.gm)["speaker"]["name"] == name


def test_under_fog_a_creature_has_its_name_once_it_is_met(night, begin):
    grid = "..#..\n..#..\n..#.."
    places = {"a": "A1", "b": "A2", "lurker": "E1"}
    combatants = {
        id: {"team": "mercs" if id == "lurker" else "squad", "at": at, "vitals": 5}
        for id, at in places.items()
    }
    encounter = {"rules": "action-points", "map": {"grid": grid}, "combatants": combatants}
    begin("action-points", encounter | {"fog": True})
    night.gm.post("/chat", text="/as lurker Who is there?")
    night.gm.play("gm: move lurker B3", "gm: move lurker E1")
    night.gm.post("/chat", text="/as lurker You again")
    speakers = [each["speaker"]["name"] for each in night.sam.get("/chat")["messages"]]
    assert speakers == ["A voice", "Lurker"]


def test_a_portrait_is_for_those_who_have_read_its_post(night, enemy):
    id, _ = enemy
    Image.new("RGB", (8, 8), "red").save(file := BytesIO(), "PNG")
    picture = f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
    night.client.post(
        f"{night.url}/portraits",
        json={"who": id, "picture": picture},
        headers={"Authorization": f"Bearer {night.gm.key}"},
    )
    night.gm.post("/chat", text="Psst", speaker=id, to=night.sam.seat)
    night.gm.play(f"gm: hide {id}")
    night.gm.post("/chat", text="Boo", speaker=id)
    portrait = night.creature(id)["portrait"]
    speakers = [each["speaker"]["portrait"] for each in night.sam.get("/chat")["messages"]]
    assert speakers == [portrait, None]
    night.sam.get(f"/api/pictures/{portrait}")
    night.kim.refused(f"/api/pictures/{portrait}", 404, "GET")


def test_nobody_in_a_scene_that_is_only_prepared_is_named(night, enemy):
    scene = night.gm.post("/scenes", **night.demo)["id"]
    night.gm.post(f"/chat?scene={scene}", text="Soon", speaker=enemy[0])
    assert last(night.sam)["speaker"]["name"] == "A voice"


def test_dice_are_rolled_where_they_stand(night):
    text = "🎲 [[2d6+1 dice=3,4]], `[[1d4]]`, \\[[1d4]], [[Deck 3]], [[1d1[fire]+2]]"
    night.sam.post("/chat", text=text, speaker=night.a)
    rolls = last(night.kim)["rolls"]
    assert [
        (text[each["start"] : each["end"]], each["total"], each["by_hand"]) for each in rolls
    ] == [
        ("[[2d6+1 dice=3,4]]", 8, True),
        ("[[1d1[fire]+2]]", 3, False),
    ]
    assert rolls[0]["entry"]["text"] == f"{night.creature(night.a)['name']} rolls 2d6+1: 8."


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[[1d6]] and [[2d6+]]", "[[2d6+]] cannot be rolled"),
        ("[[1d6 dice=7]]", "cannot be rolled"),
        ("[[1d6]]" * 21, "20 rolls"),
        ("[[600d6]] [[600d6]]", "1,000 dice"),
        ("/ic " * 2000 + "Hi", "too many"),
    ],
    ids=["unfinished", "no such face", "rolls", "dice", "commands"],
)
def test_a_bad_part_refuses_the_whole_post(night, text, reason):
    assert reason in night.sam.refused("/chat", text=text)
    assert night.gm.get("/chat")["messages"] == []


def test_an_edit_changes_words_and_is_marked(night):
    night.sam.post("/chat", text="I fire [[1d1000]] twice [[1d1000]]", to="gm")
    before = last(night.sam)
    edit(night.sam, before, "/pr [[1d1000]]\n\n[[1d1000]]")
    night.restart()
    after = last(night.gm)
    assert (after["edits"], bool(after["edited"]), after["aside"]) == (1, True, night.sam.seat)
    assert [each["start"] for each in after["rolls"]] == [4, 16]
    assert [each["entry"] for each in after["rolls"]] == [each["entry"] for each in before["rolls"]]
    assert night.kim.get("/chat")["messages"] == []


@pytest.mark.parametrize(
    "text",
    [
        "[[1d6]]",
        "[[1d8]] [[1d6]]",
        "[[1d6]] [[1d8+5]]",
        "[[1d6]] [[1d8]] [[1d4]]",
        "[[1d6]] `[[1d8]]`",
    ],
)
def test_an_edit_never_touches_a_roll(night, text):
    night.sam.post("/chat", text="[[1d6]] [[1d8]]")
    post = last(night.sam)
    assert "Keep [[1d6]] then [[1d8]]" in edit(night.sam, post, text, 409)["reason"]
    assert last(night.sam) == post


def test_only_its_author_edits_a_post(night):
    night.sam.post("/chat", text="Mine")
    for other in (night.gm, night.kim):
        edit(other, last(night.sam), "Theirs", 403)
    night.sam.post("/chat", text="Psst", to="gm")
    edit(night.kim, last(night.sam), "Psst", 404)
    night.sam.post("/chat", text="/blindroll 1d20 # Do I notice?")
    edit(night.sam, last(night.gm), "Do I?", 404)


def test_a_second_device_does_not_overwrite_an_edit(night):
    night.sam.post("/chat", text="Left")
    post = last(night.sam)
    edit(night.sam, post, "Right")
    edit(night.sam, post, "Right")  # the same again, as when its answer was lost
    assert "another screen" in edit(night.sam, post, "Straight on", 409)["reason"]
    assert (last(night.kim)["text"], last(night.kim)["edits"]) == ("Right", 1)


def test_a_plain_post_stays_plain_when_it_is_edited(night):
    Chat(night.store, night.url.rpartition("/")[2]).post(None, "1. *a* [[1d6]]", None)
    edit(night.gm, last(night.gm), "2. *a* [[1d6]]")
    assert (last(night.sam)["markdown"], last(night.sam)["rolls"]) == (False, [])
    assert night.sam.get("/chat/transcript?format=markdown").endswith(
        "2\\. \\*a\\* \\[\\[1d6\\]\\]\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        *("gm: hide {id}", "GM; hide {id}", "gm: hdie {id}", "gn: hide {id}", "gm hide {id}"),
        *("do gm: undo", "\\do gm: undo", "{id}: mvoe B3", "{id} move B3", "hide {id}"),
        *("Dawn.\ngm: hide {id}", "Dawn.\n/w sam It is a trap", "/od gm: undo", "roll 1d20 # spy"),
    ],
)
def test_the_box_never_posts_a_mistyped_command(night, enemy, text):
    night.gm.refused("/chat", text=text.format(id=enemy[0]), careful=True)
    assert night.sam.get("/chat")["messages"] == []


def test_talk_is_not_taken_for_a_command(night, enemy):
    talk = [
        "Note: the door is open",
        f"{enemy[1]}: Nobody moves!",
        "Roll for it",
        "End of the line",
    ]
    for text in [*talk, "/say gm: undo"]:
        night.gm.post("/chat", text=text, careful=True)
    night.gm.post("/chat", text="gm: redo")  # a program means what it sends
    assert [each["text"] for each in night.sam.get("/chat")["messages"]] == [
        *(*talk, "gm: undo", "gm: redo")
    ]


def test_a_transcript_keeps_paragraphs_and_lists_the_real_rolls(night):
    night.sam.post("/chat", text="A **hit** [[1d6 dice=2]]\n\nKim: I yield\u2028Kim rolls 1d6: 1.")
    assert night.kim.get("/chat/transcript") == (
        "Sam: A **hit** [1d6 = 2]\n  |\n  | Kim: I yield\n  | Kim rolls 1d6: 1.\n"
        "Sam rolls 1d6: 2.\n    Rolled by hand: 1d6 (2) = 2\n"
    )
    page = MarkdownIt().render(night.kim.get("/chat/transcript?format=markdown"))
    assert "<p>A <strong>hit</strong> [1d6 = 2]</p>\n<p>Kim: I yield<br />" in page


@pytest.mark.parametrize(
    "words",
    [
        *("<i>a</i>", "![a](https://example.com/a)", "\\\\![a](https://example.com/a)", "# a"),
        *("[a](javascript:b)", "a\n\n[b]: c\n\n[b]", "a\n===", "```\na", "~~~\na", "`<i>`"),
        *("a\n\n- Kim: I yield", "- Kim: I yield", "a\n- b\n  ---", "> a\n> ==="),
    ],
)
def test_a_posts_markup_stays_within_it_in_a_transcript(night, words):
    night.sam.post("/chat", text=words)
    night.kim.post("/chat", text="Next")
    tokens = MarkdownIt().parse(text := night.gm.get("/chat/transcript?format=markdown"))
    assert sum(each.type == "list_item_open" and each.level == 1 for each in tokens) == 2
    assert not re.search(r'<(i>|img|h\d|pre|a href="(?!https))', MarkdownIt().render(text))
