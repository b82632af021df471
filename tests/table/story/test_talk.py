"""Chat, dice rolled aside, pings and the ruler."""

import pytest
from support.sockets import next_on


def heard(caller):
    return [(each["by"], each["text"]) for each in caller.get("/chat")["messages"]]


def test_a_retried_message_is_posted_once_even_after_a_restart(night):
    night.sam.post("/chat", id="1", text="Go left")
    night.restart()
    night.sam.post("/chat", id="1", text="Go left")
    night.kim.post("/chat", id="1", text="No, right")
    assert heard(night.gm) == [("Sam", "Go left"), ("Kim", "No, right")]


def test_an_aside_is_between_the_gm_and_one_seat(night):
    television = night.seat("TV", watcher=True)
    night.sam.post("/chat", text="I pocket it", to="gm")
    night.gm.post("/chat", text="Nobody sees", to=night.sam.seat)
    night.gm.post("/chat", text="It is a fake", to="gm")
    night.gm.post("/chat", text="Moving on")
    aloud = [("The GM", "Moving on")]
    assert heard(night.kim) == heard(television) == aloud
    assert heard(night.sam) == [("Sam", "I pocket it"), ("The GM", "Nobody sees"), *aloud]
    assert len(heard(night.gm)) == 4
    assert night.kim.get("/chat/transcript") == "The GM: Moving on\n"
    night.sam.refused("/chat", 403, text="Psst", to=night.kim.seat)
    night.gm.refused("/chat", 404, text="Psst", to="nobody")
    television.refused("/chat", 403, text="Hello")


def test_a_gm_only_roll_sends_a_phone_nothing(night):
    with night.client.websocket_connect(f"{night.url}/live") as socket:
        socket.send_text(night.sam.key)
        night.gm.post("/chat", text="/roll 2d6+1 dice=3,4 # the guard", to="gm")
        night.gm.post("/chat", text="Carry on")
        while not (messages := next_on(socket, "chat")["messages"]):
            pass
    assert [each["text"] for each in messages] == ["Carry on"]
    secret = night.gm.get("/chat")["messages"][0]
    assert (secret["text"], secret["roll"]["text"]) == ("the guard", "The GM rolls 2d6+1: 8.")


def test_asides_do_not_crowd_out_what_a_player_reads(night):
    night.kim.post("/chat", text="First")
    for number in range(101):
        night.gm.post("/chat", text=str(number), to="gm")
    assert heard(night.kim) == [("Kim", "First")]
    assert [text for _, text in heard(night.gm)] == [str(n) for n in range(1, 101)]


@pytest.mark.parametrize(
    ("text", "status", "reason"),
    [
        (" \n", 409, "nothing to send"),
        ("/roll", 409, "Say what to roll"),
        ("/r 2000d6", 409, "1,000"),
        pytest.param("x" * 10_001, 422, "10,000", id="too long"),
    ],
)
def test_a_message_that_cannot_be_sent_says_why(night, text, status, reason):
    assert reason in night.sam.refused("/chat", status, text=text)
    assert heard(night.gm) == []


def test_what_people_type_stays_text(night):
    night.sam.post("/chat", text="<b>hi</b>\n# [x](y) \x1b[2J\u202e@all")
    night.gm.post("/loot", who=[night.a], belongings=["*gold*\x1b\x07"])
    assert night.gm.get("/chat/transcript") == "Sam: <b>hi</b>\n  | # [x](y) [2J@all\n"
    markdown = night.gm.get("/chat/transcript?format=markdown")
    assert markdown == "- Sam:\n  > \\<b>hi\\</b>  \n  > \\# \\[x\\](y) \\[2J\\@all  \n"
    assert night.gm.get("/log?format=markdown").endswith("Okoro gets \\*gold\\*. (GM)\n")


def test_a_ping_reaches_the_other_screens(night):
    with night.client.websocket_connect(f"{night.url}/live") as socket:
        socket.send_text(night.kim.key)
        next_on(socket)
        night.sam.post("/pings", square="e3", start="A1")
        assert next_on(socket, "ping") == {
            "by": "Sam",
            "square": "E3",
            "start": "A1",
            "length": "4 m",
        }
    assert "off the map" in night.sam.refused("/pings", square="ZZ999")
    night.seat("TV", watcher=True).refused("/pings", 403, square="A1")


def test_the_ruler_counts_steps_in_the_games_unit(any_night):
    length = {"polyhedron": "4 spaces", "supplement": "20 ft"}.get(any_night.game, "4 m")
    assert any_night.sam.get("/measure?start=A1&end=E3") == {"length": length}


@pytest.mark.parametrize("command", ["/gmroll", "/GR", "/w gm /r", "/blindroll", "/selfroll"])
def test_the_gm_rolls_unseen_as_at_other_tables(night, command):
    night.gm.post("/chat", text=f"{command} 1d20 dice=7")
    assert heard(night.sam) == []
    assert night.gm.get("/chat")["messages"][0]["roll"]["text"] == "The GM rolls 1d20: 7."


def test_a_player_reads_their_roll_to_the_gm_unless_it_is_blind(night):
    night.sam.post("/chat", text="/gmroll 1d20 dice=7")
    night.sam.post("/chat", text="/blindroll 1d20")

    def rolls(caller):
        return [bool(each["roll"]) for each in caller.get("/chat")["messages"]]

    assert (rolls(night.sam), rolls(night.kim)) == ([True, False], [])
    assert rolls(night.gm) == [True, False, True]


@pytest.mark.parametrize("name", ["sam", "SAM:", "okoro", '"Sam"', "[Sam]", "{printed}"])
def test_a_whisper_names_a_player_or_their_character(night, name):
    name = name.format(printed=night.creature("okoro")["name"])
    night.gm.post("/chat", text=f"/w {name} ... it is a trap", to=night.kim.seat)
    assert (heard(night.sam), heard(night.kim)) == ([("The GM", "... it is a trap")], [])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("/gmrol 1d20", 'Did you mean "/gmroll"?'),
        ("/xyzzy", "not a chat command"),
        ("/w nobody Hello", 'Nobody called "nobody"'),
        ("/w sam", "nothing to send"),
        ("/w", "Say to whom"),
        ("/w sam /pr 1d20", "readers twice"),
        ("/w lee Hello", "more than one"),
    ],
)
def test_a_slash_command_that_is_not_understood_is_never_posted(night, text, reason):
    night.seat("Lee Park"), night.seat("Lee Chan")
    assert reason in night.gm.refused("/chat", text=text)
    assert heard(night.gm) == []


def test_a_player_whispers_emotes_and_starts_with_a_slash(night):
    for text in ("/w gm Psst", "/me waves", "//shrug"):
        night.sam.post("/chat", text=text)
    assert "only to the GM" in night.sam.refused("/chat", text="/w kim Psst")
    assert heard(night.kim) == [("Sam", "waves"), ("Sam", "/shrug")]
    assert heard(night.gm)[0] == ("Sam", "Psst")
