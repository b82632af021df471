"""Screens that show another scene than the table's: a split party's, and the GM's."""

import pytest
from support.firefight import FIREFIGHT, corridor
from support.furnished import png
from support.saves import played, started
from support.seats import seat
from support.sockets import next_on

ELSEWHERE = "The table is elsewhere, and only those who are there can act."
VEGA = FIREFIGHT["combatants"]["a"] | {"name": "Vega"}
SHIP = {
    "rules": "action-points",
    "name": "Ship",
    "start": "exploring",
    "map": corridor(),
    "weapons": FIREFIGHT["weapons"],
    "combatants": {"vega": VEGA, "liara": VEGA | {"name": "Liara", "at": "A1"}},
}
GUARD = {"name": "Guard", "team": "mercs", "at": "H2", "vitals": 60}
LAB = SHIP | {"name": "Lab", "combatants": {"vega": VEGA, "guard": GUARD}}


@pytest.fixture
def url(gm):
    url = started(gm, encounter=SHIP)
    gm.post(f"{url}/scenes", json=LAB)
    return url


def log(reader, url):
    return [each["text"] for each in reader.get(url).json()["log"]]


def in_the_lab(gm, url, text):
    return gm.post(f"{url}/commands?scene=lab", json={"text": text})


def test_each_group_reads_its_own_scene_and_who_has_left_or_come_back(gm, url):
    sam, kim = seat(gm, url, "Sam", "vega"), seat(gm, url, "Kim", "liara")
    television = seat(gm, url, "Television", watcher=True)
    played(gm, url, "gm: go lab who=liara", "gm: hide guard", "gm: cut ship", "gm: go ship")
    turned, back = "The table turns to Ship.", "Liara enters Ship."
    assert log(sam, url) == ["Ship begins.", "Liara leaves.", turned, back]
    assert log(kim, url) == ["Ship begins.", "Liara enters Lab.", back]
    assert log(television, url) == ["Ship begins.", "Liara enters Lab.", turned, back]
    assert "Lab" not in sam.get(f"{url}/log").text


def test_an_imported_campaign_remembers_who_was_where(gm, url):
    played(gm, url, "gm: go lab who=liara", "gm: go ship")
    copy = gm.post("/api/archives", content=gm.get(f"{url}/archive").content).json()["id"]
    url = f"/api/campaigns/{copy}"
    told = ["Ship begins.", "Liara leaves.", "Liara enters Ship."]
    assert log(seat(gm, url, "Sam", "vega"), url) == told


def test_a_seat_away_from_the_table_keeps_its_scene_and_the_chat_and_cannot_act(gm, url):
    sam = seat(gm, url, "Sam", "vega")
    played(gm, url, "gm: go lab who=liara")
    view = sam.get(url).json()
    assert (view["scene"], view["elsewhere"], view["offers"]) == ("ship", True, {})
    assert list(view["combatants"]) == ["vega"]
    assert sam.send("vega: move B2").json()["reason"] == ELSEWHERE
    assert sam.post(f"{url}/previews", json={"text": "vega: move B2"}).json()["reason"] == ELSEWHERE
    gm.post(f"{url}/chat", json={"text": "/w Vega The lights flicker."})
    assert sam.get(f"{url}/chat").json()["messages"][0]["text"] == "The lights flicker."


def test_a_seat_gets_its_own_scenes_picture_and_pings_alone(gm, url):
    picture = gm.post("/api/pictures", content=png("navy")).json()
    gm.post(f"{url}/scenes", json=LAB | {"name": "Vault", "map": corridor() | {"picture": picture}})
    sam, kim = seat(gm, url, "Sam", "vega"), seat(gm, url, "Kim", "liara")
    played(gm, url, "gm: go vault who=liara")
    answers = [each.get(f"/api/pictures/{picture['id']}").status_code for each in (sam, kim)]
    assert answers == [404, 200]
    with sam.connected() as socket:
        next_on(socket)
        kim.post(f"{url}/pings", json={"square": "B1"})
        gm.post(f"{url}/pings?scene=ship", json={"square": "C3"})
        assert next_on(socket, "ping")["square"] == "C3"


def test_an_undone_scene_is_not_told_of_when_another_has_taken_its_id(gm):
    url = started(gm, encounter=SHIP)
    gm.post(f"{url}/scenes", json=LAB | {"name": "Lab!"})
    played(gm, url, "gm: go lab", "gm: undo", "gm: undo")
    assert gm.post(f"{url}/scenes", json=LAB).json()["id"] == "lab"
    played(gm, url, "gm: go lab")
    assert log(seat(gm, url, "Sam", "vega"), url) == ["Ship begins.", "The party enters Lab."]


def test_a_journey_that_is_redone_is_told_to_a_seat_that_looked_while_it_was_undone(gm, url):
    sam = seat(gm, url, "Sam", "vega")
    played(gm, url, "gm: go lab", "gm: undo")
    assert log(sam, url) == ["Ship begins."]
    played(gm, url, "gm: redo")
    assert log(sam, url) == ["Ship begins.", "The party enters Lab."]


def test_the_gm_works_in_a_scene_without_turning_the_table(gm, url):
    with gm.websocket_connect(f"{url}/live?scene=lab") as socket:
        socket.send_text("gm-key")
        assert next_on(socket)["scene"] == "lab"
        in_the_lab(gm, url, "gm: move guard C3")
        view = next_on(socket)
    assert (view["elsewhere"], view["combatants"]["guard"]["at"]) == (True, "C3")
    assert not {"Start a fight", "Call a check"} & {each["label"] for each in view["gm"]["offers"]}
    assert gm.get(url).json()["scene"] == "ship"
    completed = gm.get(f"{url}/completions", params={"scene": "lab", "text": "gm: hide g"})
    assert [each["word"] for each in completed.json()] == ["guard"]
    previewed = gm.post(f"{url}/previews?scene=lab", json={"text": "gm: hide guard"})
    assert previewed.json()["reason"] is None
    played(gm, url, "gm: go lab")
    assert gm.get(url).json()["combatants"]["guard"]["at"] == "C3"
    assert gm.get(url, params={"scene": "nowhere"}).status_code == 404


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("guard: move C3", ELSEWHERE),
        ("gm: start-combat", "A fight starts on the table."),
        ("gm: numbers none", "That holds in every scene."),
        ("gm: bring vega", "They join the scene on the table."),
    ],
)
def test_what_belongs_on_the_table_is_refused_off_it(gm, url, line, reason):
    assert in_the_lab(gm, url, line).json()["reason"].startswith(reason)


def test_undo_says_what_it_takes_back_and_off_the_table_spares_the_players(gm, url):
    in_the_lab(gm, url, "gm: hide guard")
    assert gm.get(url).json()["gm"]["undoes"] == f"“{log(gm, url)[-1]}” (Lab)"
    played(gm, url, "vega: move B2")
    assert not gm.get(f"{url}?scene=lab").json()["gm"]["can_undo"]
    assert "in another scene" in in_the_lab(gm, url, "gm: undo").json()["reason"]
    played(gm, url, "gm: undo")
    assert not in_the_lab(gm, url, "gm: undo").json()["combatants"]["guard"]["hidden"]


def test_a_question_on_the_table_stays_open_while_the_gm_works_elsewhere(gm):
    url = started(gm)
    gm.post(f"{url}/scenes", json=LAB)
    gm.patch(url, json={"by_hand": True})
    played(gm, url, "a: attack b")
    question = gm.get(url).json()["question"]
    for line in ("gm: damage guard 1d4", "gm: undo", "gm: damage guard 7"):
        assert in_the_lab(gm, url, line).json()["question"] is None
        assert gm.get(url).json()["question"] == question
    while question := gm.get(url).json()["question"]:
        played(gm, url, f"{question['who']}: pass all")
    assert any(each["kind"] == "attack" for each in gm.get(url).json()["log"])
    assert gm.get(f"{url}?scene=lab").json()["combatants"]["guard"]["values"]["vitals"] == 53


def test_a_question_on_the_table_holds_up_nobody_in_another_scene(gm, url):
    sam, kim = seat(gm, url, "Sam", "vega"), seat(gm, url, "Kim", "liara")
    gm.post(f"{url}/stash", json={"credits": 10})
    played(gm, url, "gm: go lab who=liara")
    gm.patch(url, json={"by_hand": True})
    played(gm, url, "gm: damage guard 1d4")
    question = gm.get(url).json()["question"]
    assert question
    taken = sam.post(f"{url}/transfers", json={"taker": "vega", "things": {"credits": 4}}).json()
    assert (taken["stash"]["credits"], taken["elsewhere"]) == (6, ["Liara"])
    assert [each["id"] for each in taken["members"]] == ["vega"]
    assert gm.post(f"{url}/scenes", json=LAB | {"name": "Vault"}).json() == {"id": "vault"}
    refusal = kim.post(f"{url}/transfers", json={"taker": "liara", "things": {"credits": 4}})
    assert refusal.json()["reason"] == "The table is waiting for an answer. Try again in a moment."
    assert gm.get(url).json()["question"] == question
    played(gm, url, f"{question['who']}: pass")
    assert kim.get(f"{url}/party").json()["stash"]["credits"] == 6


def test_the_party_has_not_explored_what_its_stand_ins_saw_while_the_gm_prepared(gm, url):
    walled = {"grid": "..#.........\n" * 3}
    gm.post(f"{url}/scenes", json=LAB | {"name": "Vault", "map": walled, "fog": True})
    for text in ("gm: move vega G2", "gm: move vega A2"):
        assert gm.post(f"{url}/commands?scene=vault", json={"text": text}).status_code == 200
    played(gm, url, "gm: go vault")
    assert seat(gm, url, "Sam", "vega").get(url).json()["map"]["fog"] == ["...?????????"] * 3
