"""Only Discord's addresses are used, and they are kept secret. Nothing gets past the stand-in."""

import io
import logging
from zipfile import ZipFile

import httpx2
from support.discord import ADDRESS, TOKEN, WEBHOOK

PATH = f"/api/webhooks/{WEBHOOK}/{TOKEN}"


def test_any_other_address_is_refused_and_not_repeated(table, discord):
    table.start().begin("posts", address=None)
    for address in [
        "",
        f"http://discord.com{PATH}",
        f"https://example.invalid{PATH}",
        f"https://discord.com.example.invalid{PATH}",
        f"https://notdiscord.com{PATH}",
        f"https://discord.com@example.invalid{PATH}",
        f"https://example.invalid\\@discord.com{PATH}",
        f"https://example.invalid#https://discord.com{PATH}",
        f"https://discord.com:8443{PATH}",
        f"https://[discord.com{PATH}",
        f"https://discord.com{PATH}/../../../users",
        f"https://discord.com{PATH}%2Fslack",
        f"https://discord.com/api/webhooks/{WEBHOOK}",
        f"{ADDRESS}?thread_id=1/2",
        ADDRESS * 9,
    ]:
        answer = table.gm.put(f"{table.url}/discord/webhook", json={"address": address})
        assert (answer.status_code, TOKEN[:6] in answer.text) == (422, False), address
    assert table.gm.post(f"{table.url}/discord/tests").status_code == 409
    assert (table.channel, discord.requests) == (None, [])


def test_the_address_is_rebuilt_from_its_id_token_and_thread(table, discord):
    thread = "199737254929760256"
    pasted = f" https://PTB.discordapp.com/api/v9{PATH[4:]}/?wait=false&thread_id={thread}#x\n"
    table.start().begin("posts", address=pasted).say("a")
    table.sent()
    table.edit("b")
    assert table.sent() == ["b"]
    rebuilt = f"https://discord.com/api/v10{PATH[4:]}"
    assert [str(request.url) for request, _, _ in discord.requests] == [
        f"{rebuilt}?thread_id={thread}&wait=true",
        f"{rebuilt}/messages/{discord.messages[0]['id']}?thread_id={thread}",
    ]


def test_a_redirect_is_not_followed(table, discord):
    discord.next_answers = [httpx2.Response(307, headers={"Location": "https://example.invalid/"})]
    table.start().begin("posts").say("a")
    assert table.sent() == ["a"]
    assert [request.url.host for request, _, _ in discord.requests] == ["discord.com"] * 2


def test_it_is_in_no_log_view_or_export_and_a_copy_has_no_webhook(table, discord, caplog):
    caplog.set_level(logging.DEBUG)
    refusal = httpx2.Response(400, json={"code": 50035, "message": ADDRESS})
    discord.next_answers = [httpx2.ConnectError(ADDRESS), RuntimeError(ADDRESS), refusal]
    gm, url = table.start().begin("posts", "turns").gm, table.url
    sam, kim = table.seat("Sam", "a", user="1" * 18), table.seat("Kim", user="2" * 18)
    table.say("a", "b")
    assert table.sent()[-1] == "b"
    assert sam.get(f"{url}/discord").json() == {
        "mentions": True,
        "users": {sam.place.rpartition("/")[2]: "1" * 18},
        "channel": None,
    }
    assert (
        sam.put(kim.place.replace("seats", "discord/users"), json={"user": ""}).status_code == 403
    )

    archive = gm.get(f"{url}/archive").content
    with ZipFile(io.BytesIO(archive)) as zipped:
        exported = "".join(zipped.read(name).decode() for name in zipped.namelist())
    assert '"b' in exported
    assert TOKEN not in caplog.text + exported + gm.get(f"{url}/discord").text
    assert "1" * 18 not in exported

    table.url = f"/api/campaigns/{gm.post('/api/archives', content=archive).json()['id']}"
    assert table.url != url
    assert table.channel is None
