"""A mission's file: it holds all that it needs, and reaches nothing at the table that opens it."""

import json
import tomllib
from base64 import b64encode
from io import BytesIO
from random import Random

import pytest
from PIL import Image
from support.furnished import png
from support.library import COLD_STORAGE, OpenMission, another_table
from support.saves import played, started

from omnitable.files.encounters import sharing
from omnitable.files.encounters.finding import open_encounter
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.pictures import pictures_in

PACK = """
name = "Mine"
rules = "polyhedron"
weapons.hand-cannon = { group = "pistols", damage = "2d8", range = [10, 30] }
squad.vega = { hp = 77 }
"""
ROUTES = ["/api/library/files", "/api/encounter-files"]


def upload(gm, picture):
    return gm.post("/api/pictures", content=picture).json()["id"]


def as_file(document):
    return {"name": "m.json", "text": json.dumps(document)}


def with_backdrops(*backdrops):
    scenes = {f"s{n}": {"start": "exploring", "backdrop": each} for n, each in enumerate(backdrops)}
    return {"rules": "polyhedron", "scenes": scenes}


def pictures_kept(gm):
    return gm.app.state.host.store.read("SELECT count(*) FROM pictures")[0][0]


@pytest.mark.parametrize("format", ["toml", "json"])
def test_its_pictures_travel_once_each_and_it_may_be_larger_than_other_files(gm, tmp_path, format):
    noise = Image.frombytes("RGB", (800, 700), Random(1).randbytes(800 * 700 * 3))
    noise.save(large := BytesIO(), "WEBP", lossless=True, method=0)
    plan, view = upload(gm, large.getvalue()), upload(gm, png("red"))
    editor = OpenMission(gm)
    editor.scene("dock")["map"]["picture"] = {"id": plan, "width": 4, "height": 2}
    editor.scene("lab")["backdrop"] = editor.draft["handouts"][0]["picture"] = view
    editor.save()
    file = editor.get("file", format=format)
    assert len(file["text"]) > 2_000_000
    assert file["text"].count("UklGR") == 2  # which is how a WebP begins, in base64

    other = another_table(gm)
    there = other.get(f"/api/library/{other.post(ROUTES[0], json=file).json()['id']}/encounter")
    assert there.json() == editor.get("encounter")
    assert len(pictures_in(there.json())) == 3
    assert other.get(f"/api/pictures/{plan}?size=large").content == large.getvalue()
    assert other.get(f"/api/pictures/{view}").status_code == 200
    (path := tmp_path / file["name"]).write_text(file["text"], encoding="utf-8")
    assert open_encounter(str(path)).title == "Cold Storage"


def test_homebrew_travels_even_if_only_a_trigger_or_the_squad_names_it(gm):
    gm.post("/api/pack-files", json={"name": "mine.toml", "text": PACK}).raise_for_status()
    gift = {"when": {"round": 1}, "do": ["gm: give stash weapon=hand-cannon"]}
    scenes = {"lab": {"combatants": {"a": {"team": "mercs", "hp": 5}}, "triggers": [gift]}}
    editor = OpenMission(
        gm, COLD_STORAGE | {"squad": {"vega": {"template": "vega"}}, "scenes": scenes}
    )
    other = another_table(gm)
    mission = other.post(ROUTES[1], json=editor.get("file")).raise_for_status().json()
    assert (list(mission["weapons"]), list(mission["squad"])) == (["hand-cannon"], ["vega"])
    assert set_up(mission).fight.creatures["vega"].values["hp"] == 77


def test_the_groups_own_party_takes_the_squads_place(gm):
    file, other = OpenMission(gm).get("file"), another_table(gm)
    hero = other.post("/api/characters", json={"rules": "polyhedron", "random_level": 1}).json()
    url = started(other, encounter={"rules": "polyhedron", "name": "Ours"}, party=[hero["id"]])
    other.post(f"{url}/scenes", json=other.post(ROUTES[1], json=file).json()).raise_for_status()
    played(other, url, "gm: go dock", "gm: trigger lift fire")
    view = other.get(url).json()
    assert view["scene"] == "lab"
    assert len(view["combatants"]) == 2
    assert not view["combatants"].keys() & {"vega", "tali"}
    assert other.get(f"{url}/handouts").json()["handouts"][0]["text"] == "Day 3: {cold}."


def test_it_neither_gives_away_a_characters_id_nor_takes_one_over(gm):
    id = gm.post("/api/characters", json={"rules": "polyhedron", "random_level": 1}).json()["id"]
    editor = OpenMission(gm)
    sheet = editor.get("palette")["recruits"][0]["sheet"]
    assert sheet["id"] == id
    editor.draft["squad"][1]["sheet"] = sheet
    editor.save()
    text = editor.get("file")["text"]
    assert id not in text
    assert tomllib.loads(text)["squad"]["tali"]["character"]

    for route in ROUTES:
        claiming = COLD_STORAGE | {
            "squad": COLD_STORAGE["squad"] | {"x": {"ID": id.upper(), "hp": 1}}
        }
        answer = gm.post(route, json=as_file(claiming)).raise_for_status()
        if route == ROUTES[0]:
            answer = gm.get(f"/api/library/{answer.json()['id']}")
        assert id not in answer.text.lower()
        for section in ("squad", "enemies"):
            refused = gm.post(route, json=as_file(COLD_STORAGE | {section: {id: {"hp": 1}}}))
            assert "That is a roster’s id" in refused.json()["reason"]


@pytest.mark.parametrize("route", ROUTES)
def test_it_cannot_name_a_picture_of_this_table_or_learn_that_there_is_one(gm, route):
    secret = upload(gm, png("red"))
    answers = [
        gm.post(route, json=as_file(with_backdrops({"id": id}))) for id in (secret, "0" * 64)
    ]
    assert answers[0].json() == answers[1].json()
    assert (
        "scenes.s0.backdrop: A mission’s file must hold its pictures" in answers[0].json()["reason"]
    )

    posing = with_backdrops({"id": secret, "data": b64encode(png("blue")).decode()})
    assert secret not in gm.post(route, json=as_file(posing)).raise_for_status().text


def test_it_names_no_file(gm, tmp_path):
    (path := tmp_path / "hero.toml").write_text('rules = "polyhedron"\nname = "Secret"')
    for scene in (
        {"map": {"file": str(path)}},
        {"combatants": {"a": {"team": "a", "character": str(path)}}},
    ):
        refused = gm.post(ROUTES[1], json=as_file({"rules": "polyhedron", "scenes": {"a": scene}}))
        assert "command line" in refused.json()["reason"]


@pytest.mark.parametrize("route", ROUTES)
def test_one_past_a_limit_is_refused_and_leaves_nothing(gm, route, monkeypatch):
    monkeypatch.setattr(sharing, "MOST_PIXELS", 95)
    red, blue = (
        {"id": f"{n}" * 64, "data": b64encode(png(c)).decode()}
        for n, c in enumerate(("red", "blue"))
    )
    handouts = {f"h{n}": {"picture": f"{n:064}"} for n in range(101)}
    for document, why in (
        (with_backdrops(*[red] * 51), "scenes: "),
        (COLD_STORAGE | {"handouts": handouts}, "100 pictures at most"),
        (with_backdrops(red, blue), "95 pixels in all"),
        (with_backdrops(red | {"data": "AAAA"}), "scenes.s0.backdrop.data: "),
        (with_backdrops(red) | {"mpa": 1}, '"mpa" is not a key'),
        (with_backdrops(red) | {"briefing": "A" * 2_000_000}, "2,000,000 bytes at most"),
        (with_backdrops(red | {"data": "A" * 20_000_000}), "or 20,000,000"),
    ):
        assert why in gm.post(route, json=as_file(document)).json()["reason"]
    assert (gm.get("/api/library").json(), pictures_kept(gm)) == ([], 0)
