"""Posts and the log as one story: its pages, its search, its export, and what is unread."""

from functools import partial

import pytest
from support.firefight import FIREFIGHT
from support.sockets import next_on

from omnitable.table.story.reading import pages, search

SQUAD = FIREFIGHT | {
    "combatants": FIREFIGHT["combatants"] | {"d": {"team": "squad", "at": "A1", "vitals": 9}},
    "order": ["a", "b", "c", "d"],
}
WOUND = "C takes 1 damage from the GM."


@pytest.fixture
def night(begin):
    return begin("action-points", SQUAD)


def say(caller, *texts, **more):
    for text in texts:
        caller.post("/chat", text=text, **more)


def words(items):
    return [(each["post"] or each["entry"])["text"] for each in items]


def place(item):
    return "{}.{}".format(*item["place"])


def read(caller, query=""):
    return caller.get(f"/story/items?{query}")["items"]


def found(caller, query):
    return [each["excerpt"] for each in caller.get(f"/story/search?text={query}")["found"]]


def an_exchange(night):
    say(night.sam, "Go left")
    night.gm.play("gm: damage c 1", "gm: narrate The lights fail.")
    say(night.kim, "No, right", "/roll 1d6 dice=4")


def test_posts_and_entries_are_in_the_order_in_which_they_happened(any_night):
    night = any_night
    say(night.sam, "One")
    night.gm.play("gm: narrate Two")
    say(night.kim, "Three", "Four")
    night.gm.play("gm: narrate Five", "gm: undo")
    night.restart()
    for caller in (night.gm, night.sam):
        talk = read(caller, "show=talk")
        assert words(talk) == ["One", "Two", "Three", "Four", "Five"]
        assert [each["entry"]["undone"] for each in talk if each["entry"]] == [False, True]


def test_the_filters(night):
    opening = len(read(night.sam))
    an_exchange(night)
    assert words(read(night.sam, "show=talk")) == ["Go left", "The lights fail.", "No, right"]
    wound, roll = read(night.sam, "show=rolls")[opening:]
    assert (wound["entry"]["text"], roll["post"]["roll"]["text"]) == (WOUND, "Kim rolls 1d6: 4.")


@pytest.mark.parametrize("show", ["all", "talk", "rolls"])
def test_pages_join_up_in_both_directions(night, monkeypatch, show):
    for _ in range(3):
        an_exchange(night)
        say(night.gm, "A secret", to="gm")
    whole = read(night.sam, f"show={show}")
    monkeypatch.setattr(pages, "PAGE", 2)
    page = night.sam.get(f"/story/items?show={show}")
    back = page["items"]
    while page["earlier"]:
        page = night.sam.get(f"/story/items?show={show}&before={place(back[0])}")
        back = page["items"] + back
    onwards = page["items"]
    while page["later"]:
        page = night.sam.get(f"/story/items?show={show}&after={place(onwards[-1])}")
        onwards = onwards + page["items"]
    assert len(whole) > 6
    assert back == onwards == whole


def test_a_result_opens_with_what_is_around_it(night, monkeypatch):
    say(night.sam, *(f"Line {n}" for n in range(12)), "The *Prothean* beacon", "A", "B", "C")
    monkeypatch.setattr(pages, "PAGE", 12)
    [result] = night.kim.get("/story/search?text=BEACON proth")["found"]
    assert (result["by"], result["excerpt"]) == ("Sam", "The Prothean beacon")
    page = night.kim.get(f"/story/items?around={place(result)}")
    assert words(page["items"])[-3:] == ["Line 11", "The *Prothean* beacon", "A"]
    assert (page["earlier"], page["later"]) == (True, True)


def test_a_search_goes_back_through_everything_once(night, monkeypatch):
    for name, most in (("_ENTRIES_AT_A_TIME", 2), ("_POSTS_AT_A_TIME", 2), ("MOST_FOUND", 7)):
        monkeypatch.setattr(search, name, most)
    for n in range(0, 12, 4):
        night.gm.play(f"gm: narrate Zoë {n}")
        say(night.sam, f"zoe {n + 1}", "Other words", f"ZOE {n + 2}", f"Zoe’s {n + 3}")
    first = night.kim.get("/story/search?text=zoé")
    rest = night.kim.get(f"/story/search?text=zoé&before={place(first['found'][-1])}")
    numbers = [int(each["excerpt"].split()[1]) for each in first["found"] + rest["found"]]
    assert numbers == [11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]
    assert (first["earlier"], rest["earlier"]) == (True, False)
    assert (
        found(night.kim, "zoe&show=rolls") == found(night.kim, "") == found(night.kim, "%25") == []
    )


def test_secrets_change_nothing_that_a_player_is_sent(begin):
    def all_that_sam_reads(secretive):
        night = begin("action-points", SQUAD)
        night.gm.play("gm: hide b")
        for text in ("One dragon", "Two dragons"):
            if secretive:
                night.gm.play("gm: damage b 1", "gm: label b dragon")
                say(night.kim, "I am the dragon", to="gm")
                say(night.gm, "The dragon waits", to="gm")
            say(night.gm, text)
            night.gm.play("gm: damage c 1")
        assert len(found(night.gm, "dragon")) == (8 if secretive else 2)
        routes = ["", *(f"/search?text={each}" for each in ("dragon", "damage", "waits"))]
        places = [f"{entry}.{post}" for entry in (0, 4, 99) for post in (0, 1, 2, 3, 99)]
        routes += [f"/items?{way}={at}" for way in ("before", "after", "around") for at in places]
        answers = [night.sam.get(f"/story{route}") for route in routes]
        answers += [night.sam.ask("PUT", "/story/read", entry=n, post=n) for n in (1, 99)]
        return without_times(answers)

    assert all_that_sam_reads(secretive=True) == all_that_sam_reads(secretive=False)


def without_times(data):
    if isinstance(data, dict):
        return {key: without_times(each) for key, each in data.items() if key not in ("id", "at")}
    return [*map(without_times, data)] if isinstance(data, list) else data


def test_a_latecomer_finds_an_entry_only_by_the_words_that_they_are_sent(night):
    night.gm.play("a: end", "b: attack a dice=20,1", "gm: hide b")
    assert found(night.gm, "hits pistol")
    assert found(night.sam, "hits pistol") == []
    [excerpt] = found(night.sam, "unseen hits")
    assert excerpt in night.sam.said()


def test_the_export_holds_what_that_key_may_read(night):
    an_exchange(night)
    night.gm.play("gm: hide b", "gm: damage b 2", "gm: damage c 3", "gm: undo")
    say(night.sam, "I pocket it", to="gm")
    say(night.gm, "Nobody sees", to=night.sam.seat)
    kims = night.kim.get("/story")
    lines = [line for line in kims.splitlines() if not line.startswith(" ")]
    start = lines.index("Sam: Go left")
    assert lines[start + 1].startswith(WOUND)
    assert lines[start + 2].startswith("The lights fail.")
    assert lines[start + 3 : start + 5] == ["Kim: No, right", "Kim rolls 1d6: 4."]
    assert not any(each in kims for each in ("pocket", "Nobody", "takes 2", "takes 3"))
    whole = night.gm.get("/story?format=markdown")
    assert "- B takes 2 damage" in whole
    assert "- Sam (whispered to the GM): I pocket it\n" in whole
    assert whole.endswith("- The GM (whispered to Sam): Nobody sees\n")


def unread(caller, **read):
    return caller.ask("PUT", "/story/read", **{"entry": 0} | read)


def test_the_place_to_which_a_seat_has_read_is_kept_and_never_goes_back(night):
    opening = unread(night.sam)["read"][0]
    an_exchange(night)
    night.restart()
    # Sam's own post is the first, and is not news to him.
    assert unread(night.sam) == {"read": [opening, 0], "posts": 2, "first_post": [opening + 2, 2]}
    unread(night.sam, entry=opening + 2, post=2)
    assert unread(night.sam, entry=1, post=1)["read"] == [opening + 2, 2]
    assert unread(night.sam, entry=999, post=999)["posts"] == 0
    say(night.gm, "Later")
    assert unread(night.sam)["posts"] == 1
    assert unread(night.kim)["posts"] == 2


def test_the_gm_neither_moves_nor_sees_a_seats_mark_through_its_eyes(night):
    say(night.gm, "Hello")
    eyes = {"Omnitable-Eyes": f"{night.url.rpartition('/')[2]}.{night.sam.seat}"}
    headers = eyes | {"Authorization": "Bearer gm-key"}
    borrowed = partial(night.client.put, f"{night.url}/story/read", headers=headers)
    before = borrowed(json={}).json()
    borrowed(json={"entry": 99, "post": 99})
    assert unread(night.sam)["posts"] == 1
    unread(night.sam, post=1)
    assert borrowed(json={}).json() == before


def test_a_screen_is_sent_only_the_posts_that_are_new_or_edited(night):
    say(night.kim, *(f"Old {n}" for n in range(22)))
    with night.client.websocket_connect(f"{night.url}/live?without=chat") as socket:
        socket.send_text(night.sam.key)
        opening = next_on(socket, "posts")
        assert (len(opening["items"]), opening["complete"]) == (20, False)
        next_on(socket, "unread")
        unread(night.kim, post=22)
        say(night.kim, "Psst", to="gm")
        say(night.kim, "New")
        while (message := socket.receive_json())["topic"] != "posts":
            assert message["topic"] not in ("chat", "unread")
        assert (words(message["data"]["items"]), message["data"]["complete"]) == (["New"], True)
        oldest = night.kim.get("/chat")["messages"][0]
        night.kim.ask("PATCH", f"/chat/{oldest['id']}", text="Mended", edits=0)
        [edited] = next_on(socket, "posts")["items"]
    assert (edited["post"]["text"], edited["place"][1]) == ("Mended", 1)


def test_an_exported_campaign_keeps_its_story_and_what_was_read(night):
    an_exchange(night)
    unread(night.gm, post=2)
    headers = {"Authorization": "Bearer gm-key"}
    archive = night.client.get(f"{night.url}/archive", headers=headers).content
    before = read(night.gm), unread(night.gm), found(night.gm, "lights")
    copy = night.client.post("/api/archives", content=archive, headers=headers).json()["id"]
    night.url = f"/api/campaigns/{copy}"
    after = read(night.gm), unread(night.gm), found(night.gm, "lights")
    assert after == before


@pytest.mark.parametrize("query", ["items?before=x", "items?after=-1", "search?text=" + "a" * 201])
def test_a_bad_query_is_refused(night, query):
    assert night.sam.refused(f"/story/{query}", 422, "GET")
