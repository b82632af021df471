"""Homebrew statuses and skills at the table: in forms, fights, sheets and exports."""

import tomllib

import pytest

ACID = """
rules = "action-points"
name = "Acid"
statuses.rot = { name = "Acid Rot", each_turn = [{ status = "fumes" }] }
statuses.fumes = { forbids = "attack" }
statuses.unused = { forbids = "move" }
skills.xeno = { name = "Alien Life", ability = "intelligence" }
powers.spit.effect = { range = 8, steps = [{ status = "rot" }] }
"""
DUEL = {
    "rules": "action-points",
    "name": "Duel",
    "combatants": {
        "a": {"team": "squad", "vitals": 9, "powers": ["spit"], "skills": {"xeno": 2}},
        "b": {"team": "them", "vitals": 9},
    },
}


def imported(gm, text=ACID):
    view = gm.post("/api/pack-files", json={"name": "a.toml", "text": text}).json()
    return f"/api/packs/{view['id']}"


@pytest.fixture
def pack(gm):
    return imported(gm)


def test_the_form_lists_the_packs_statuses_first_and_none_that_follow_from_health(gm, pack):
    tables = gm.get(f"{pack}/forms/powers").json()["json_schema"]["$defs"]
    status = tables["Afflict"]["properties"]["status"]
    assert (status["enum"][0], status["labels"]["rot"]) == ("rot", "Acid Rot")
    assert "prone" in status["enum"] and "dead" not in status["enum"]


def test_the_form_refuses_an_idle_key_that_a_stored_pack_only_remarks_on(gm):
    pack = imported(gm, f'{ACID}powers.gust = {{ kind = "self", shields = 5, push = 3 }}')
    shelf = next(each for each in gm.get(pack).json()["shelves"] if each["kind"] == "powers")
    gust = shelf["entries"][-1]
    assert gust["problem"] == "" and gust["remarks"][0].startswith("push: This key does nothing")
    trial = gm.post(f"{pack}/previews/powers", json={"id": "gust", "table": gust["table"]}).json()
    assert trial["problem"] == gust["remarks"][0]
    assert trial["effect"] == {"target": "self", "steps": [{"heal": "5", "bar": "shields"}]}

    own = DUEL | {"powers": {"puff": gust["table"]}}
    url = f"/api/library/{gm.post('/api/library', json=own).json()['id']}"
    review = gm.get(url).json()["review"]
    assert review["problems"] == [] and review["remarks"][0].startswith("powers.puff.push:")


def test_an_exported_encounter_carries_what_it_uses(gm, pack):
    url = f"/api/library/{gm.post('/api/library', json=DUEL).json()['id']}"
    assert "Acid Rot" in [each["label"] for each in gm.get(f"{url}/palette").json()["statuses"]]
    exported = tomllib.loads(gm.get(f"{url}/file").json()["text"])
    assert (set(exported["statuses"]), set(exported["skills"])) == ({"rot", "fumes"}, {"xeno"})
    gm.patch(pack, json={"deleted": True})
    assert gm.post("/api/campaigns", json=exported).status_code == 200


def test_a_character_prints_and_exports_the_statuses_that_it_gives(gm, pack):
    new = gm.post("/api/characters", json={"rules": "action-points"}).json()
    url = f"/api/characters/{new['id']}"
    gm.post(f"{url}/edits", json={"key": "powers", "value": "spit"})
    texts = {f["label"]: f["text"] for s in gm.get(url).json()["sections"] for f in s["figures"]}
    assert texts["Fumes"] == "It cannot attack." and "Acid Rot" in texts and "Unused" not in texts
    exported = tomllib.loads(gm.get(f"{url}/file").json()["text"])
    assert set(exported["homebrew"]["statuses"]) == {"rot", "fumes"}


def test_deleting_a_status_says_what_uses_it(gm, pack):
    own = {"powers": {"fog": {"effect": {"steps": [{"status": "unused"}]}}}}
    gm.post("/api/library", json=DUEL | own)
    reason = gm.delete(f"{pack}/entries/statuses/fumes").json()["reason"]
    assert "the status Acid Rot, the power Spit and the encounter Duel" in reason
    assert "the encounter Duel" in gm.delete(f"{pack}/entries/statuses/unused").json()["reason"]


def test_a_fight_takes_up_new_ones_and_keeps_them_when_the_pack_goes(gm, url):
    pack = imported(gm)
    assert "Acid Rot" in [each["label"] for each in gm.get(url).json()["gm"]["statuses"]]
    called = gm.post(f"{url}/calls", json={"who": ["a"], "terms": "xeno dc=10"})
    assert "Alien Life check" in called.text
    call = called.json()["calls"][0]["id"]
    assert gm.post(f"{url}/calls/{call}/rolls", json={"who": "a"}).status_code == 200
    gm.patch(pack, json={"deleted": True})
    gm.app.state.host._open.clear()  # as after a restart
    for line in ("gm: check a xeno", "gm: status b rot"):
        view = gm.post(f"{url}/commands", json={"text": line}).json()
    assert view["combatants"]["b"]["statuses"] == ["rot"]


def test_a_campaigns_archive_carries_them(gm, pack):
    url = f"/api/campaigns/{gm.post('/api/campaigns', json=DUEL).json()['id']}"
    gm.post(f"{url}/commands", json={"text": "gm: status b rot"})
    archive = gm.get(f"{url}/archive").content
    gm.patch(pack, json={"deleted": True})
    copy = gm.post("/api/archives", content=archive, headers={"Content-Type": "application/zip"})
    view = gm.get(f"/api/campaigns/{copy.json()['id']}").json()
    assert view["combatants"]["b"]["badges"][0]["label"] == "Acid Rot"


def test_a_spreadsheet_can_name_them(gm):
    pack = imported(
        gm, 'rules = "supplement"\nname = "A"\nstatuses.rot = {}\nskills.xeno.ability = "int"'
    )
    file = {
        "name": "e.csv",
        "text": "Name;HP;Condition Immunities;Skills\nImp;9;Rot, bored;Xeno +4",
    }
    gm.post(f"{pack}/rows/enemies", json=file, params={"save": True})
    [imp] = gm.get(pack).json()["shelves"][0]["entries"]
    assert ([each.lower() for each in imp["table"]["immune"]], imp["table"]["skills"]) == (
        ["rot"],
        ["xeno"],
    )


@pytest.mark.parametrize("game", ["action-points", "legends", "supplement", "ute"])
def test_each_bundled_short_form_turns_into_steps_that_can_be_saved(gm, game):
    pack = imported(gm, f'rules = "{game}"\nname = "Ours"')
    bench = gm.get(f"{pack}/forms/powers").json()
    schema = bench["json_schema"]
    name = schema["properties"]["powers"]["additionalProperties"]["$ref"].rpartition("/")[2]
    short, problems = schema["$defs"][name]["short_form"], {}

    def tried(table):
        return gm.post(f"{pack}/previews/powers", json={"table": table | {"name": "Ours"}}).json()

    tables = {each["id"]: each["table"] for each in bench["sources"]["powers"]}
    for id, table in (tables | {"blank": bench["blank"]}).items():
        effect = tried(table)["effect"]
        if effect["steps"]:
            common = {key: value for key, value in table.items() if key not in short}
            problems[id] = tried(common | {"effect": effect})["problem"]
    assert len(problems) > 5
    assert {name: text for name, text in problems.items() if text} == {}
