import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from support.furnished import Furnished, bearer, png
from support.saves import every_row, played, started, table_in, vitals

from omnitable.table.archives import archive_reader
from omnitable.table.characters.store import CharacterStore
from omnitable.table.storage.documents import Documents

PAGES = ("", "/log", "/seats", "/chat", "/notes", "/handouts", "/calls", "/party")


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """A stopped table, its furnished campaign, that campaign's file, and all that it showed."""
    with table_in(folder := tmp_path_factory.mktemp("home")) as gm:
        ours = Furnished(gm)
        started(gm, "a: end")  # which stays behind
        return folder, ours, gm.get(f"{ours.url}/archive").content, shown(gm, ours)


@pytest.fixture
def away(tmp_path):
    with table_in(tmp_path / "away") as gm:
        yield gm


def shown(gm, ours):
    pictures = [ours.picture, gm.get(f"{ours.url}/handouts").json()["handouts"][0]["picture"]]
    paths = [
        *(ours.url + page for page in PAGES),
        *(f"/api/pictures/{id}?size=large" for id in pictures),
        f"/api/characters/{ours.character}",
        f"/api/packs/{ours.pack}/file",
    ]
    return {path: gm.get(path).raise_for_status().content for path in paths}


def members(archive):
    with ZipFile(BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def zipped(files):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return file.getvalue()


def test_a_campaign_arrives_exactly_as_it_left(exported, away):
    _, ours, archive, before = exported
    assert ours.id in away.post("/api/archives", content=archive).text
    assert shown(away, ours) == before
    assert [each["id"] for each in away.get("/api/campaigns").json()] == [ours.id]
    again, first = members(away.get(f"{ours.url}/archive").content), members(archive)
    assert again == first


def test_objects_and_notes_travel_with_it(away, tmp_path):
    crate = {"health": 4, "note": "Under a tarp.", "loot": {"credits": 5}}
    scene = {
        "rules": "ute",
        "start": "exploring",
        "note": "Go slowly.",
        "objects": {"crate": crate},
    }
    with table_in(tmp_path / "home") as gm:
        url = f"/api/campaigns/{gm.post('/api/campaigns', json=scene).json()['id']}"
        played(gm, url, "gm: damage crate 1")
        away.post("/api/archives", content=gm.get(f"{url}/archive").content)
    view = away.get(url).json()
    crate = view["objects"]["crate"]
    assert (crate["health"]["now"], crate["loot"]) == (3, ["5 credits"])
    assert (crate["note"], view["gm"]["notes"]["scene"]) == ("Under a tarp.", "Go slowly.")


def test_its_history_can_still_be_undone(exported, away):
    _, ours, archive, _ = exported
    away.post("/api/archives", content=archive)
    played(away, ours.url, "gm: undo", "gm: undo", "gm: undo")
    assert away.get(ours.url).json()["combatants"]["guard"]["values"]["hp"] == 30


def test_it_holds_no_key_and_its_seats_get_new_ones(exported, away):
    folder, ours, archive, _ = exported
    everything = b"".join(members(archive).values()).decode("latin-1")
    assert ours.player["key"] not in everything
    assert (folder / "gm-key").read_text() not in everything
    away.post("/api/archives", content=archive)
    assert away.get(ours.url, headers=bearer(ours.player["key"])).status_code == 401
    key = away.get(f"{ours.url}/seats/{ours.player['id']}/link").json()["key"]
    assert away.get(f"/api/characters/{ours.character}", headers=bearer(key)).status_code == 200


def test_one_that_is_here_already_comes_in_as_a_copy_that_stands_alone(exported, away):
    _, ours, archive, before = exported
    away.post("/api/archives", content=archive)
    copy = away.post("/api/archives", content=archive).json()
    assert copy["name"] == "Zoë (copy)"
    url = f"/api/campaigns/{copy['id']}"
    played(away, url, "gm: set guard hp 2")
    [character] = away.get(f"{url}/seats").json()["seats"][0]["characters"]
    away.post(f"/api/characters/{character}/edits", json={"key": "name", "value": "Twin"})
    assert (
        away.put(f"{url}/characters/{character}").json()["combatants"][ours.hero]["name"] == "Twin"
    )
    after = shown(away, ours)
    assert after == before
    assert len(away.get("/api/packs").json()) == 1


def test_the_command_line_exports_and_imports_the_same(exported, omnitable, tmp_path, monkeypatch):
    folder, ours, archive, before = exported
    monkeypatch.chdir(tmp_path)
    assert "Say which campaign" in omnitable("export", "--data", folder).err
    assert omnitable("export", " ZOË ", "--data", folder).status == 0
    [file] = tmp_path.glob("*.omnitable")
    assert members(file.read_bytes()) == members(archive)
    assert "is there already" in omnitable("export", ours.id, "--data", folder).err
    assert omnitable("import", file, "--data", "away").status == 0
    with table_in(tmp_path / "away") as gm:
        assert shown(gm, ours) == before


def changed(name, change):
    def spoil(archive):
        files = members(archive)
        found = next(each for each in files if each.startswith(name))
        return zipped(files | {found: change(files[found])})

    return spoil


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda archive: b"", "not a campaign"),
        (lambda archive: archive[:-100], "cut short"),
        (lambda archive: zipped({"holiday.jpg": ""}), "not a campaign"),
        (changed("omnitable.json", lambda _: json.dumps({"format": 3})), "newer Omnitable"),
        (changed("steps", lambda rows: rows.partition(b"\n")[2]), "a step is missing"),
        (changed("parts", lambda rows: rows[:-9]), "damaged"),
        (changed("parts", lambda rows: rows.replace(b"hand-cannon", b"x")), "its digest"),
        (changed("shelves", lambda rows: rows.replace(b'"packs"', b'"keys"')), "not its own"),
        (changed("shelves", lambda rows: rows.replace(b"watcher", b"wotcher")), "damaged"),
        (changed("shelves", lambda rows: rows.replace(b"title", b"tiddle")), "damaged"),
        (changed("shelves", lambda rows: rows.replace(b"secret", b"secrete")), "damaged"),
        (changed("pictures/", lambda picture: picture + b"?"), "damaged"),
        (changed("entries", lambda _: b"[" * (archive_reader.LONGEST_ROW + 1)), "4,000,000 bytes"),
    ],
)
def test_a_bad_file_is_refused_whole(exported, away, tmp_path, spoil, message):
    before = every_row(tmp_path / "away/campaigns.sqlite")
    answer = away.post("/api/archives", content=spoil(exported[2]))
    assert answer.status_code == 422
    assert message in answer.json()["reason"]
    assert every_row(tmp_path / "away/campaigns.sqlite") == before


def test_only_packs_that_are_in_use_go_along(away):
    url = started(away)
    for name, rules in {"On": "action-points", "Off": "action-points", "Other": "ute"}.items():
        id = away.post("/api/packs", json={"rules": rules, "name": name}).json()["id"]
        away.patch(f"/api/packs/{id}", json={"enabled": name != "Off"})
    Documents(away.app.state.host.store, "packs").put("pack-damaged", {})
    rows = members(away.get(f"{url}/archive").content)["shelves.jsonl"].splitlines()
    packs = [row["document"] for row in map(json.loads, rows) if row["kind"] == "packs"]
    assert [json.loads(each)["pack"]["name"] for each in packs] == ["On"]


def test_no_name_in_a_file_becomes_a_path(exported, away, tmp_path):
    names = [str(tmp_path / "planted"), f"pictures/../../../../../../..{tmp_path}/planted"]
    archive = zipped(members(exported[2]) | dict.fromkeys(names, "?"))
    assert away.post("/api/archives", content=archive).status_code == 200
    assert not (tmp_path / "planted").exists()


def test_a_command_that_waits_for_dice_goes_on_after_the_move(away, tmp_path):
    with table_in(tmp_path / "home") as gm:
        gm.patch(url := started(gm), json={"by_hand": True})
        played(gm, url, "a: attack b", "a: dice 9")
        away.post("/api/archives", content=gm.get(f"{url}/archive").content)
    played(away, url, "a: dice 3,4")
    assert vitals(away, url) == 53


def test_a_copy_has_every_scene_the_bench_and_the_stash(away, tmp_path):
    def held(gm, url):
        party, scenes = (gm.get(url + page).json() for page in ("/party", "/scenes"))
        people = [(each["id"], len(each["party"])) for each in scenes["scenes"]]
        return party["stash"], [each["id"] for each in party["members"]], people

    with table_in(tmp_path / "home") as gm:
        ours = Furnished(gm)
        backdrop = gm.post("/api/pictures", content=png("green")).json()["id"]
        for deck in range(12):
            scene = {"rules": "polyhedron", "name": f"Deck {deck}", "start": "exploring"}
            scene |= {"backdrop": {"id": backdrop}}
            gm.post(f"{ours.url}/scenes", json=scene).raise_for_status()
        things = {"credits": 70, "weapons": ["hand-cannon"], "belongings": ["Keycard"]}
        gm.post(f"{ours.url}/stash", json=things).raise_for_status()
        played(gm, ours.url, "gm: end-combat", f"gm: set {ours.hero} hp 2", "gm: go deck-3")
        played(gm, ours.url, f"gm: bench {ours.hero}", "gm: cut deck-7")
        archive, before = gm.get(f"{ours.url}/archive").content, held(gm, ours.url)
    for _ in range(2):  # the second gives its character, and all that names it, new ids
        url = f"/api/campaigns/{away.post('/api/archives', content=archive).json()['id']}"
    assert held(away, url) == before
    assert (before[0]["credits"], before[1], len(before[2])) == (70, [ours.hero], 13)
    assert away.get(f"/api/pictures/{backdrop}").status_code == 200

    played(away, url, "gm: cut zoe", f"gm: bring {ours.hero}")
    now = away.get(url).json()["combatants"]
    assert (now[ours.hero]["values"]["hp"], now["guard"]["values"]["hp"]) == (2, 21)
    [character] = away.get(f"{url}/seats").json()["seats"][0]["characters"]
    assert character != ours.character
    assert CharacterStore(away.app.state.host.store).has_played(character, url.rpartition("/")[2])
