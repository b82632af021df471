"""Giving creatures portraits, what undo does to them, who may fetch them, and how they travel."""

import json
from base64 import b64encode
from io import BytesIO

import pytest
from fastapi.testclient import TestClient
from PIL import Image
from support.furnished import png
from support.saves import played, started
from support.seats import seat

from omnitable.server.app import create_app
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store

COLOURS = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255)}
HUSK = {"team": "reapers", "template": "husk"}
YARD = {
    "rules": "polyhedron",
    "name": "Yard",
    "start": "exploring",
    "combatants": {
        "vega": {"team": "squad", "hp": 10},
        "kai": {"team": "squad", "hp": 10},
        "h1": HUSK,
        "h2": HUSK,
        "chief": HUSK | {"name": "Chief", "hidden": True},
        "late": HUSK | {"arrives": "called"},
    },
}
SHIP = {"rules": "polyhedron", "name": "Ship", "start": "exploring"}


@pytest.fixture
def url(gm):
    return started(gm, encounter=YARD)


@pytest.fixture
def sam(gm, url):
    return seat(gm, url, "Sam", "vega")


@pytest.fixture
def other_gm():
    app = create_app(Host(Store(), "key"))
    with TestClient(app, headers={"Authorization": "Bearer key"}) as client:
        yield client


def address(colour):
    return colour and f"data:image/png;base64,{b64encode(png(colour)).decode()}"


def give(client, url, who, colour, status=204, **more):
    answer = client.post(f"{url}/portraits", json={"who": who, "picture": address(colour), **more})
    assert answer.status_code == status, answer.text
    return answer


def colour_of(client, picture):
    answer = client.get(f"/api/pictures/{picture}")
    assert answer.status_code == 200
    pixel = Image.open(BytesIO(answer.content)).convert("RGB").getpixel((1, 1))
    return next(name for name, rgb in COLOURS.items() if pixel == pytest.approx(rgb, abs=20))


def portraits(client, url):
    """The colour of each that this key sees and can fetch."""
    seen = client.get(url).json()["combatants"]
    return {id: colour_of(client, c["portrait"]) for id, c in seen.items() if c["portrait"]}


def test_the_gm_gives_one_to_a_whole_kind_in_one_step(gm, url, sam):
    give(gm, url, "h1", "red", whole_kind=True)
    give(gm, url, "h1", "red", whole_kind=True)  # which changes nothing, and so is no step
    assert gm.get(url).json()["gm"]["alike"] == {"h1": 3, "h2": 3}
    assert portraits(sam, url) == {"h1": "red", "h2": "red"}
    played(gm, url, "gm: undo")
    assert portraits(sam, url) == {}
    played(gm, url, "gm: redo", "gm: arrive late", "gm: add husk team=reapers")
    assert portraits(gm, url) == dict.fromkeys(["h1", "h2", "late", "husk"], "red")
    give(gm, url, "h2", "")
    assert list(portraits(sam, url)) == ["h1", "late", "husk"]


def test_undo_passes_over_a_players_own_choice(gm, url, sam):
    give(gm, url, "vega", "red")
    played(gm, url, "gm: damage vega 3")
    give(sam, url, "vega", "blue")
    played(gm, url, "gm: undo")
    assert gm.get(url).json()["combatants"]["vega"]["values"]["hp"] == 10
    give(sam, url, "vega", "lime")
    played(gm, url, "gm: redo", "gm: undo", "gm: undo")
    assert portraits(gm, url) == {"vega": "lime"}
    give(gm, url, "vega", "")  # the GM can still take it away
    assert portraits(sam, url) == {}


def test_a_player_sets_only_their_own_and_learns_nothing_by_trying(url, sam):
    refusals = {give(sam, url, who, "red", 403).text for who in ("kai", "h1", "chief", "nobody")}
    assert len(refusals) == 1
    give(sam, url, "vega", "red", 403, whole_kind=True)
    answer = sam.post(f"{url}/portraits", json={"who": "vega", "picture": "data:,AAAA"})
    assert answer.is_client_error
    assert "portrait" in answer.json()["reason"]
    assert portraits(sam, url) == {}


def test_a_hidden_creatures_portrait_is_as_if_there_were_none(gm, url, sam):
    before = sam.get(url).text
    give(gm, url, "chief", "red")
    assert sam.get(url).text == before
    id = gm.get(url).json()["combatants"]["chief"]["portrait"]
    secret, missing = (sam.get(f"/api/pictures/{each}") for each in (id, "0" * 64))
    assert (secret.status_code, secret.text) == (404, missing.text)
    played(gm, url, "gm: set chief name Husk", "gm: remove h1", "gm: remove h2")
    played(gm, url, "gm: add husk team=reapers")
    assert portraits(sam, url) == {}
    played(gm, url, "gm: reveal chief")
    assert portraits(sam, url) == {"chief": "red"}


def test_it_goes_with_a_member_to_the_bench_another_scene_and_another_table(gm, url, sam, other_gm):
    give(sam, url, "vega", "blue")
    give(gm, url, "kai", "lime")
    give(gm, url, "h1", "red")
    gm.post(f"{url}/scenes", json=SHIP)
    played(gm, url, "gm: bench kai", "gm: go ship")
    assert portraits(sam, url) == {"vega": "blue"}
    [kai] = [each for each in sam.get(f"{url}/party").json()["members"] if each["id"] == "kai"]
    assert colour_of(sam, kai["creature"]["portrait"]) == "lime"

    other_gm.post("/api/archives", content=gm.get(f"{url}/archive").content)
    assert portraits(other_gm, url) == {"vega": "blue"}
    played(other_gm, url, "gm: undo", "gm: undo")
    assert portraits(other_gm, url) == {"vega": "blue", "kai": "lime", "h1": "red"}


def test_a_characters_creature_has_its_portrait_from_either_page(gm, url, sam):
    new = {"rules": "polyhedron", "random_level": 1}
    id = gm.post("/api/characters", json=new).json()["id"]
    *_, who = gm.put(f"{url}/characters/{id}").json()["combatants"]
    assert portraits(sam, url) == {}
    gm.post(f"/api/characters/{id}/edits", json={"key": "portrait", "value": address("red")})
    assert portraits(sam, url) == {who: "red"}
    give(gm, url, who, "blue")
    assert portraits(sam, url) == {who: "blue"}
    gm.post(f"/api/characters/{id}/undo")
    assert portraits(sam, url) == {who: "red"}


def test_a_ready_made_member_keeps_it_on_becoming_a_character(gm):
    encounter = gm.get("/api/encounters/polyhedron/demo").json() | {"start": "exploring"}
    url = started(gm, encounter=encounter)
    who = gm.get(f"{url}/party").json()["members"][0]["id"]
    give(seat(gm, url, "Sam", who), url, who, "blue")
    played(gm, url, f"gm: give {who} credits=50")
    [character] = gm.get("/api/characters").json()["characters"]
    assert character["portrait"]
    assert portraits(gm, url) == {who: "blue"}


@pytest.mark.parametrize("as_a_mission", [False, True])
def test_a_file_holds_each_once_and_brings_it_to_another_table(gm, other_gm, as_a_mission):
    red, blue = (
        {"portrait": {"id": colour * 64, "data": b64encode(png(name)).decode()}}
        for colour, name in (("a", "red"), ("b", "blue"))
    )
    foes, vega = {"h1": HUSK | red, "h2": HUSK | red}, {"hp": 10} | blue
    document = YARD | {"combatants": {"vega": vega | {"team": "squad"}} | foes}
    if as_a_mission:
        scenes = {"yard": {"start": "exploring", "combatants": foes}}
        document = {"rules": "polyhedron", "squad": {"vega": vega}, "scenes": scenes}
    file = {"name": "yard.json", "text": json.dumps(document)}
    id = gm.post("/api/library/files", json=file).json()["id"]
    file = gm.get(f"/api/library/{id}/file").json()
    assert file["text"].count("data = ") == 2

    id = other_gm.post("/api/library/files", json=file).json()["id"]
    url = started(other_gm, encounter=other_gm.get(f"/api/library/{id}/encounter").json())
    assert portraits(other_gm, url) == {"vega": "blue", "h1": "red", "h2": "red"}
