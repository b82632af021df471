"""Messages arrive in order, whatever Discord or the table does meanwhile."""

import asyncio
from itertools import pairwise
from threading import Event

import httpx2
from support.discord import ADDRESS, TOKEN, WEBHOOK, Discord, error, rate_limited

from omnitable.server.discord import relay, requests
from omnitable.table.discord import following, outbox
from omnitable.table.storage.backups import back_up
from omnitable.table.storage.data_folder import database_in, restore
from omnitable.table.storage.store import StoreError

LOCKED = error(403, 160005, "Thread is locked")


def gaps(discord):
    return [later[1] - earlier[1] for earlier, later in pairwise(discord.requests)]


def held(discord):
    """Discord answers the next request once this is set."""
    release, arrived = Event(), Event()

    async def wait():
        arrived.set()
        while not release.is_set():
            await asyncio.sleep(0.002)

    discord.next_answers.append(wait)
    return arrived, release


def test_a_spent_bucket_is_waited_for_so_no_429_is_met(table):
    discord = table.discord = Discord(limit=2, window=0.15)
    table.start().begin("posts").say(*"abcde")
    assert (table.sent(), discord.statuses) == ([*"abcde"], [200] * 5)


def test_a_429_is_waited_out_and_failures_are_tried_again_ever_more_slowly(table, discord):
    failures = [httpx2.Response(502, text="<html>"), httpx2.ConnectError("no"), error(500, 0, "")]
    discord.next_answers = [*failures, rate_limited(0.2)]
    table.start().begin("posts").say("a", "b")
    assert table.sent() == ["a", "b"]
    assert discord.statuses == [502, None, 500, 429, 200, 200]
    assert all(map(float.__ge__, gaps(discord), [0.02, 0.04, 0.08, 0.2]))


def test_a_global_429_holds_every_campaign(table, discord):
    discord.webhooks[other := WEBHOOK.replace("2", "3")] = TOKEN
    discord.next_answers = [rate_limited(0.3, everywhere=True)]
    table.start().begin("posts").say("a")
    table.until(lambda: discord.requests)
    table.begin("posts", address=ADDRESS.replace(WEBHOOK, other)).say("b")
    table.until(lambda: len(discord.messages) == 2)
    assert gaps(discord)[0] >= 0.3


def test_play_goes_on_while_discord_does_not_answer(table, discord, monkeypatch):
    arrived, release = held(discord)
    table.start().begin("posts", "rolls").say("a")
    assert arrived.wait(20)
    table.play("gm: narrate b")
    table.edit("a, edited on its way")
    assert [each["text"] for each in table.channel["first_waiting"]] == [
        "a, edited on its way",
        "b",
    ]
    release.set()
    assert table.sent() == ["a, edited on its way", "b"]

    monkeypatch.setattr(requests, "SECONDS_TO_ANSWER", 0.05)
    held(discord)
    table.say("c")
    assert table.sent()[2:] == ["c"]


def test_the_gm_can_cut_a_back_off_short_or_discard_what_waits(table, discord, monkeypatch):
    monkeypatch.setattr(relay, "FIRST_BACK_OFF", 60)
    discord.next_answers = [error(503, 0, "")]
    table.start().begin("posts").say("a")
    table.until(lambda: table.channel["failing"] == "Discord answered with status 503.")
    table.gm.post(f"{table.url}/discord/retries")
    assert (table.sent(), table.channel["failing"]) == (["a"], "")

    discord.next_answers = [error(503, 0, "")]
    table.say("b", "c")
    table.until(lambda: table.channel["failing"])
    table.gm.delete(f"{table.url}/discord/outbox")
    table.say("d")
    assert table.sent() == ["a", "d"]


def test_a_message_that_is_refused_does_not_block_the_rest(table, discord):
    bad_name = error(400, 50035, "Invalid Form Body", errors={"username": {}})
    discord.next_answers = [error(400, 200000, "Blocked by automatic moderation"), bad_name]
    table.start().begin("posts").say("a", "b", "c")
    assert table.sent() == ["**The GM (out of character)**\nb", "c"]
    assert "error 200000" in table.channel["refusal"]


def test_a_deleted_webhook_is_not_used_again_and_the_next_gets_what_waited(table, discord):
    table.start().begin("posts").say("a")
    table.sent()
    discord.webhooks = {(other := WEBHOOK.replace("2", "3")): TOKEN}
    table.say("b")
    table.until(lambda: table.channel["gone"])
    assert "deleted in Discord" in table.channel["halted"]
    table.say("c")
    assert table.gm.post(f"{table.url}/discord/tests").status_code == 409
    assert (discord.statuses, table.channel["waiting"]) == ([200, 404], 2)
    table.connect(ADDRESS.replace(WEBHOOK, other))
    assert (table.sent(), table.channel["halted"]) == (["a", "b", "c"], "")


def test_a_restart_loses_nothing_and_keeps_to_a_rate_limit(table, discord, tmp_path, monkeypatch):
    discord.next_answers = [None, rate_limited(1)]
    table.start(tmp_path).begin("posts").say("a", "b")
    table.until(lambda: len(discord.requests) == 2)
    with monkeypatch.context() as crash:  # between a command and its queueing
        crash.setattr(following.Follower, "catch_up", lambda self: None)
        table.play("gm: narrate c")
        table.stop()
    table.start(tmp_path)
    table.until(lambda: len(discord.messages) == 3)  # with no request to the table
    assert (table.sent(), gaps(discord)[1] >= 1) == (["a", "b", "c"], True)


def test_a_full_disk_does_not_make_it_send_a_message_twice(table, discord, monkeypatch):
    done, failures = outbox.Outbox.done, [StoreError(), StoreError()]

    def failing(*arguments):
        if failures:
            raise failures.pop()
        done(*arguments)

    monkeypatch.setattr(outbox.Outbox, "done", failing)
    table.start().begin("posts").say("a", "b")
    assert (table.sent(), failures) == (["a", "b"], [])


def test_the_outbox_is_bounded_and_the_story_keeps_the_rest(table, discord, monkeypatch):
    monkeypatch.setattr(following, "MOST_WAITING", 3)
    monkeypatch.setattr(outbox, "LATEST_KEPT", 2)
    discord.next_answers = [LOCKED]
    table.start().begin("posts").say(*"abcdef")
    table.play("roll 1d6")
    table.choose(rolls=True)  # after that roll, which the outbox has not reached
    table.until(lambda: table.channel["halted"] == "The thread is locked.")
    assert table.channel["waiting"] == 3
    table.gm.post(f"{table.url}/discord/retries")
    assert table.sent() == [*"abcdef"]
    assert table.host.store.read("SELECT text FROM discord_messages") == [("e",), ("f",)]


def test_a_deleted_campaign_sends_nothing_until_it_is_back(table, discord):
    arrived, release = held(discord)
    table.start().begin("posts").say("a", "b")
    assert arrived.wait(20)
    table.gm.delete(deleted := table.url)
    release.set()
    table.begin("posts").say("elsewhere")
    assert table.sent() == ["a", "elsewhere"]
    table.gm.patch(deleted, json={"deleted": False})
    table.until(lambda: discord.contents == ["a", "elsewhere", "b"])


def test_a_restored_backup_replays_nothing_and_waits_for_the_gm(table, discord, tmp_path):
    arrived, release = held(discord)
    table.start(tmp_path).begin("posts").say("a", "b")
    assert arrived.wait(20)
    backup = back_up(database_in(tmp_path), "by-hand")
    release.set()
    table.sent()
    table.stop()
    restore(tmp_path, backup)
    table.start(tmp_path).say("c")
    assert "restored from a backup" in table.channel["halted"]
    assert discord.contents == ["a", "b"]
    table.gm.post(f"{table.url}/discord/retries")
    assert table.sent() == ["a", "b", "c"]
