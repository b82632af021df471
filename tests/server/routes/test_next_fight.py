"""`POST …/fights` in a campaign with no scene, and in one whose party is not all on the table."""

import pytest
from support.saves import played, started

SQUAD = {id: {"team": "squad", "hp": 10} for id in ("vega", "kai")}


def encounter(name, **more):
    combatants = SQUAD | {"guard": {"team": "mercs", "hp": 10}}
    return {"rules": "polyhedron", "name": name, "combatants": combatants} | more


@pytest.fixture
def url(gm):
    url = started(gm, "gm: damage vega 3", encounter=encounter("Yard", start="exploring"))
    ship = {"rules": "polyhedron", "name": "Ship", "start": "exploring"}
    gm.post(f"{url}/scenes", json=ship).raise_for_status()
    return url


def go_on(gm, url):
    view = gm.post(f"{url}/fights", json=encounter("Vault")).raise_for_status().json()
    assert (view["scene"], view["phase"], view["round"]) == ("vault", "fighting", 1)
    return {id: each["values"]["hp"] for id, each in view["combatants"].items()}


def people(gm, url):
    scenes = gm.get(f"{url}/scenes").json()["scenes"]
    return {each["id"]: [one["value"] for one in each["party"]] for each in scenes}


def test_an_empty_campaign_fields_the_encounters_own_squad(gm):
    url = started(gm, encounter={"rules": "polyhedron", "name": "Tuesdays"})
    assert go_on(gm, url) == {"vega": 10, "kai": 10, "guard": 10}
    assert people(gm, url) == {"vault": ["vega", "kai"]}
    played(gm, url, "gm: undo")
    assert gm.get(url).json()["scene"] is None


def test_the_party_goes_though_the_table_shows_a_scene_without_it(gm, url):
    played(gm, url, "gm: cut ship")
    assert go_on(gm, url) == {"vega": 7, "kai": 10, "guard": 10}
    assert people(gm, url) == {"yard": [], "ship": [], "vault": ["vega", "kai"]}


def test_a_party_cannot_be_taken_out_of_a_fight_that_is_off_the_table(gm, url):
    played(gm, url, "gm: start-combat", "gm: cut ship")
    assert gm.post(f"{url}/fights", json=encounter("Vault")).status_code == 409
    assert gm.get(url).json()["scene"] == "ship"


def test_of_a_split_party_the_group_on_the_table_goes(gm, url):
    played(gm, url, "gm: go ship who=vega")
    assert go_on(gm, url) == {"vega": 7, "guard": 10}
    assert people(gm, url) == {"yard": ["kai"], "ship": [], "vault": ["vega"]}
