"""What the channel is told, and what it is not."""

import pytest
from support.discord import error
from support.firefight import FIREFIGHT
from support.games import GAMES, encounter_in
from support.stage import merged

from omnitable.table.discord.following import Follower

SAM, KIM, GM = "1" * 18, "2" * 18, "3" * 18
LOCKED = error(403, 160005, "Thread is locked")


def calls(table):
    table.sent()
    return [(each["content"], each["notified"]) for each in table.discord.messages]


def test_each_voice_has_its_name_and_dice_are_in_small_print(table, discord):
    sam = table.start().begin("posts", address=None).seat("Omnitable", "a")
    table.say("Before it was switched on.")
    table.connect()
    table.say("I _fire_ [[1d20+2 dice=9]].", "/me ducks.", by=sam, speaker="a")
    table.say("Back soon.", by=sam)
    table.say("Halt!", speaker="b")
    table.say("It rains.", voice="narrator")
    table.play("gm: narrate It *pours*.")
    table.sent()
    assert [(each["author"], each["content"]) for each in discord.messages] == [
        (
            "A (Omnitable)",
            "I *fire* 🎲11.\n-# 🎲 A rolls 1d20+2: 11.\n-# Rolled by hand: 1d20+2 (9) = 11",
        ),
        ("A (Omnitable)", "*A ducks.*"),
        ("Omnitable (out of character)", "Back soon."),
        ("B (GM)", "Halt!"),
        ("Narrator", "It rains."),
        ("Narrator", r"It \*pours\*."),
    ]


def test_only_what_is_chosen_goes_and_only_from_then_on(table):
    table.start().begin("rolls").say("Unsent.", "Unsent, but for [[1d4 dice=3]].")
    table.choose(posts=True, rolls=False)
    table.edit("Still unsent, but for [[1d4 dice=3]].")
    table.play("roll 1d6")
    table.say("/roll 1d8", "Sent.")
    roll, post = table.sent()
    assert (roll.startswith("-# 🎲 The GM rolls 1d4: 3."), post) == (True, "Sent.")


def test_a_backlog_keeps_each_command_apart_whatever_its_number(table, monkeypatch):
    table.start().begin("rolls")
    with monkeypatch.context() as behind:
        behind.setattr(Follower, "catch_up", lambda self: None)
        for _ in range(6):  # the steps' numbers overtake those of the entries
            table.play("gm: damage b 1", "roll 1d6")
            table.gm.patch(table.url, json={"name": "Renamed"})
    table.choose(posts=True)
    assert len(table.sent()) == 12


def test_nobody_is_mentioned_by_a_post_an_edit_or_a_name(table, discord):
    name = f"<@{KIM}> @everyone Discord"
    encounter = merged(FIREFIGHT, {"combatants": {"b": {"name": name}}})
    table.start().begin("posts", "rolls", "turns", encounter=encounter)
    player = table.seat(name, "b", user=SAM)
    table.say(name, by=player, speaker="b")
    table.say("a")
    table.sent()
    table.edit(name)
    table.play("a: end")
    assert [notified for _, notified in calls(table)] == [[], [], [], [SAM]]
    assert set(discord.statuses) == {200}
    assert not any(f"<@{KIM}>" in each or "@everyone" in each for each in discord.contents)
    assert all(b'"allowed_mentions"' in request.content for request, _, _ in discord.requests)


def test_an_edit_changes_the_messages_of_its_post(table, discord):
    table.start().begin("posts").say(f"{'a' * 1500}\n\n{'b' * 1500}")
    assert table.sent() == ["a" * 1500, "b" * 1500]
    table.edit("Short.")
    assert table.sent() == ["Short."]
    table.edit(f"{'c' * 1500}\n\n{'d' * 1500}")
    assert table.sent() == ["c" * 1500, "d" * 1500]
    discord.messages.clear()  # by a moderator
    table.edit(f"{'e' * 1500}\n\n{'f' * 1500}")
    assert (table.sent(), table.channel["halted"]) == ([], "")


def test_undo_strikes_out_what_has_gone_and_withdraws_what_waits(table, discord):
    table.start().begin("posts").play("gm: narrate One.")
    table.sent()
    table.play("gm: undo")
    assert table.sent() == ["~~One.~~"]
    table.play("gm: redo")
    assert table.sent() == ["One."]
    discord.next_answers = [LOCKED]
    table.play("gm: narrate A slip.")
    table.until(lambda: table.channel["halted"])
    table.play("gm: undo", "gm: narrate Two.")
    table.gm.post(f"{table.url}/discord/retries")
    assert table.sent() == ["One.", "Two."]


def test_each_turn_is_announced_once_and_one_that_has_passed_notifies_nobody(table, discord):
    table.start().begin("turns", address=None).seat("Sam", "a", user=SAM)
    table.gm.put(f"{table.url}/discord/users/gm", json={"user": GM})
    table.connect()
    table.play("a: move B2", "a: end", "b: end")
    assert calls(table) == [(f"<@{GM}>, it is **B**’s turn.", [GM])]
    discord.next_answers = [LOCKED]
    table.play("c: end dice=20,10,1")
    table.until(lambda: table.channel["halted"])
    table.seat("Kim", "b")
    table.play("a: end")
    table.gm.post(f"{table.url}/discord/retries")
    assert calls(table)[1:] == [
        (f"<@{SAM}>, it is **A**’s turn.", []),
        ("Kim, it is **B**’s turn.", []),
    ]


def test_a_reaction_calls_its_player_and_then_the_one_who_was_kept_waiting(table):
    fighter = {"life": 60, "weapons": ["blade"]}
    duel = {
        "map": {"grid": "....."},
        "weapons": {"blade": {"damage": "1d6", "type": "slashing"}},
        "combatants": {
            "a": {"team": "squad", "at": "A1", **fighter},
            "b": {"team": "mercs", "at": "B1", **fighter},
        },
    }
    encounter = encounter_in("supplement", duel) | {"order": ["b", "a"]}
    table.start().begin("turns", encounter=encounter, address=None).seat("Sam", "a", user=SAM)
    table.seat("Kim", "b", user=KIM)
    table.connect()
    table.play("b: move E1")
    assert calls(table) == [(f"<@{SAM}>, the table is waiting for **A** to answer.", [SAM])]
    table.play("a: pass")
    assert calls(table)[1:] == [(f"<@{KIM}>, it is **B**’s turn.", [KIM])]


@pytest.mark.parametrize("rules", GAMES)
def test_the_channel_cannot_tell_whether_there_is_a_secret(table, discord, rules):
    def evening(secret):
        discord.messages.clear()
        fighter = {"life": 60, "weapons": ["gun"]}
        combatants = {"a": {"team": "squad", **fighter}, "b": {"team": "mercs", **fighter}}
        combatants |= {"c": {"team": "mercs", "hidden": True, **fighter}} if secret else {}
        encounter = encounter_in(rules, {"combatants": combatants})
        if not secret:
            encounter["order"] = [each for each in encounter["order"] if each != "c"]
        table.begin("posts", "rolls", "turns", encounter=encounter, address=None)
        sam = table.seat("Sam", "a", user=SAM)
        table.gm.put(f"{table.url}/discord/users/gm", json={"user": GM})
        table.connect()
        table.say("Quiet here.", by=sam)
        if secret:
            table.say("/w gm I steal it.", "/gmroll 1d20", "/blindroll 1d20", by=sam)
            table.say("/w Sam You hear a click.")
            table.edit("You hear two clicks.")
            table.play("gm: damage c 5", "gm: undo")
        lines = [f"{who}: end" for who in combatants]
        if rules == "action-points":  # which rolls initiative for each round
            lines[-1] += " dice=20,10,1" if secret else " dice=20,10"
        for line in lines:
            table.play(line)
            table.sent()
        return calls(table)

    table.start()
    with_secrets = evening(secret=True)
    assert with_secrets == evening(secret=False)
    assert [GM] in (notified for _, notified in with_secrets)


def test_a_link_with_brackets_in_its_words_stays_as_typed(table):
    table.start().begin("posts").say("[a](https://example.com)", "[a [b]](https://example.com)")
    assert table.sent() == ["a (<https://example.com>)", r"\[a \[b\]\](<https://example.com>)"]
