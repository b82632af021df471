from pathlib import Path

import pytest
from support.firefight import FIREFIGHT
from support.sockets import next_on

from omnitable.files.packs.catalogue import models_of
from omnitable.files.packs.homebrew import read_pack
from omnitable.rulesets import GAMES, ruleset
from omnitable.table.prep.homebrew import Homebrew
from omnitable.table.prep.pack_editor import summaries
from omnitable.table.storage.documents import Documents
from omnitable.table.storage.store import Store

TERMINUS = (Path(__file__).parents[2] / "files/packs/format-1.toml").read_text("utf-8")
FOIL = 'rules = "supplement"\nname = "F"\n[armors.foil]\nthreshold = 2'
BRUTE = {"name": "Big Brute", "vitals": 77, "weapons": ["M-8 Avenger"]}


def new_pack(gm, rules="action-points"):
    return f"/api/packs/{gm.post('/api/packs', json={'rules': rules, 'name': 'Mine'}).json()['id']}"


def imported(gm, text=TERMINUS):
    view = gm.post("/api/pack-files", json={"name": "t.toml", "text": text}).json()
    return f"/api/packs/{view['id']}"


def entries(view, kind):
    return next(shelf["entries"] for shelf in view["shelves"] if shelf["kind"] == kind)


def articles(gm, rules):
    shelves = gm.get(f"/api/compendium/{rules}").json()["shelves"]
    return {each["link"]: each for shelf in shelves for each in shelf["articles"]}


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_starts_as_an_entry_that_works_and_reaches_the_compendium(gm, game):
    pack, cards = new_pack(gm, game), {}
    for kind in models_of(ruleset(game)):
        draft = {"table": gm.get(f"{pack}/forms/{kind}").json()["blank"] | {"name": "Our Own"}}
        trial = gm.post(f"{pack}/previews/{kind}", json=draft).json()
        assert (trial["problem"], trial["remarks"]) == ("", [])
        gm.post(f"{pack}/entries/{kind}", json=draft)
        cards[f"{kind}/our-own"] = trial["article"]
        assert (trial["article"]["origin"], trial["article"]["pack"]) == ("homebrew", "Mine")
    assert {link: each for link, each in articles(gm, game).items() if each["pack"]} == cards


@pytest.mark.parametrize("game", GAMES)
def test_a_new_entry_starts_with_nothing_that_belongs_to_a_bundled_one(gm, game):
    pack = new_pack(gm, game)
    blanks = {k: gm.get(f"{pack}/forms/{k}").json()["blank"] for k in models_of(ruleset(game))}
    borrowed = {"name", "about", "origin", "ranks", "evolutions"}
    assert [(kind, key) for kind in blanks for key in blanks[kind] if key in borrowed] == []


def test_a_preview_says_what_is_wrong_or_replaced_and_saves_nothing(gm):
    pack = new_pack(gm)

    def trial(**table):
        return gm.post(f"{pack}/previews/enemies", json={"table": table}).json()

    assert trial(name="A", ap="many")["problem"] == 'ap: "many" is not a whole number.'
    assert trial(vitals=1)["problem"] == "name: Give it a name."
    assert trial(name="eclipse trooper")["remarks"] == [
        "It replaces the bundled Eclipse Trooper.",
        "It has no vitals yet.",
    ]
    assert gm.get(pack).json()["holds"] == ""


def test_a_renamed_entry_keeps_its_id_and_a_new_one_cannot_take_it(gm):
    route = f"{new_pack(gm)}/entries/enemies"
    gm.post(route, json={"table": BRUTE})
    view = gm.post(route, json={"id": "big-brute", "table": BRUTE | {"name": "Ogre"}}).json()
    [entry] = entries(view, "enemies")
    assert (entry["id"], entry["name"]) == ("big-brute", "Ogre")
    assert entry["text"] == "Vitals 77 · M-8 Avenger"
    assert gm.post(route, json={"table": BRUTE}).status_code == 422


def test_a_fight_keeps_its_homebrew_when_the_pack_changes_or_goes(gm):
    pack = new_pack(gm)
    gm.post(f"{pack}/entries/enemies", json={"table": BRUTE})
    sides = {team: {"template": "big-brute", "team": team} for team in "ab"}
    encounter = {"rules": "action-points", "order": ["a", "b"], "combatants": sides}
    url = f"/api/campaigns/{gm.post('/api/campaigns', json=encounter).json()['id']}"
    before = gm.get(url).json()
    assert before["combatants"]["a"]["origin"] == "homebrew"

    gm.post(f"{pack}/entries/enemies", json={"id": "big-brute", "table": BRUTE | {"vitals": 1}})
    gm.patch(pack, json={"deleted": True})
    gm.app.state.host._open.clear()  # as after a restart
    assert gm.get(url).json()["combatants"] == before["combatants"]
    added = gm.post(f"{url}/commands", json={"text": "gm: add big-brute"}).json()
    assert [each["values"]["vitals"] for each in added["combatants"].values()] == [77, 77, 77]
    assert 'no template "big-brute"' in gm.post("/api/campaigns", json=encounter).json()["reason"]
    assert gm.post("/api/campaigns", json=FIREFIGHT).status_code == 200


def test_an_enemy_made_during_a_fight_can_join_it(gm, url):
    gm.post(f"{new_pack(gm)}/entries/enemies", json={"table": BRUTE})
    view = gm.post(f"{url}/commands", json={"text": "gm: add big-brute"}).json()
    assert view["combatants"]["big-brute"]["values"]["vitals"] == 77
    assert view["gm"]["templates"][-1]["origin"] == "homebrew"


def test_an_open_screen_is_sent_a_status_that_is_made_during_its_fight(gm, url):
    with gm.websocket_connect(f"{url}/live") as socket:
        socket.send_text("gm-key")
        before = next_on(socket)
        gm.post(f"{new_pack(gm)}/entries/statuses", json={"table": {"name": "Soaked"}})
        assert "soaked" in [each["id"] for each in gm.get(url).json()["gm"]["statuses"]]
        after = next_on(socket)
    assert after["version"] > before["version"]
    assert after["gm"]["statuses"][-1]["id"] == "soaked"


@pytest.mark.parametrize(
    ("game", "key", "value", "kept"),
    [
        ("polyhedron", "species", "yahg", "1 species"),
        ("polyhedron", "theme", "salvager", "1 power and 1 theme"),
        ("supplement", "armor", "foil", "1 armor"),
    ],
)
def test_a_character_is_built_with_homebrew_and_outlives_its_pack(gm, game, key, value, kept):
    pack = imported(gm, TERMINUS if game == "polyhedron" else FOIL)
    url = f"/api/characters/{gm.post('/api/characters', json={'rules': game}).json()['id']}"
    assert gm.post(f"{url}/edits", json={"key": key, "value": value}).status_code == 200
    sheet = gm.get(url).json()["sections"]
    gm.patch(pack, json={"enabled": False})
    assert gm.get(url).json()["sections"] == sheet
    spared = gm.get("/api/packs").json()[0]
    assert (spared["name"], spared["holds"]) == ("Kept for characters", kept)
    gm.patch(pack, json={"enabled": True})
    assert len(gm.get("/api/packs").json()) == 1


@pytest.mark.parametrize(
    ("game", "key", "value"), [("polyhedron", "species", "yahg"), ("supplement", "armor", "foil")]
)
def test_a_character_is_not_turned_to_a_version_whose_homebrew_is_gone(gm, game, key, value):
    pack = imported(gm, TERMINUS if game == "polyhedron" else FOIL)
    url = f"/api/characters/{gm.post('/api/characters', json={'rules': game}).json()['id']}"
    gm.post(f"{url}/edits", json={"key": key, "value": value})
    gm.post(f"{url}/undo")
    gm.patch(pack, json={"enabled": False})
    refusal = gm.post(f"{url}/redo")
    assert refusal.status_code == 409
    assert value in refusal.json()["reason"]
    assert gm.get(url).json()["revision"] == 1
    gm.patch(pack, json={"enabled": True})
    assert gm.post(f"{url}/redo").json()["revision"] == 2


def test_a_pack_is_exported_and_imported_beside_its_original(gm):
    first = imported(gm)
    second = imported(gm, gm.get(f"{first}/file").text)
    assert articles(gm, "polyhedron")["weapons/m-8-avenger"]["pack"] == "Terminus 2"
    assert entries(gm.get(first).json(), "armors")[0]["replaced_by"] == "Terminus 2"
    for pack in (first, second):
        gm.patch(pack, json={"enabled": False})
    assert articles(gm, "polyhedron")["weapons/m-8-avenger"]["origin"] == "book"


def test_only_the_good_rows_of_a_spreadsheet_are_saved_and_only_when_asked(gm):
    pack, text = new_pack(gm), "Name;Vitals;Weapons\nGood;30;M-8 Avenger\nBad;30;Spoon"
    route, file = f"{pack}/rows/enemies", {"name": "e.csv", "text": text}
    good, bad = gm.post(route, json=file).json()["rows"]
    assert ([each["text"] for each in good["values"]], bad["number"]) == (["30", "M-8 Avenger"], 3)
    assert '"Spoon"' in bad["problem"] and gm.get(pack).json()["holds"] == ""
    gm.post(route, json=file, params={"save": True})
    assert [each["id"] for each in entries(gm.get(pack).json(), "enemies")] == ["good"]


def test_a_damaged_pack_is_named_and_the_others_load():
    store = Store()
    Documents(store, "packs").put("torn", {"enabled": True})
    Homebrew(store).add(read_pack({"rules": "ute", "name": "Fine", "enemies": {"imp": {}}}))
    homebrew = Homebrew(store)
    assert "imp" in homebrew.catalogue("ute").enemies
    assert [each.problems for each in summaries(homebrew)] == [[], ["Its save is damaged."]]
