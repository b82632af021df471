import pytest
from support.characters import ILARA, VEGA, Held

from omnitable.rulesets import GAMES


class Playing:
    def __init__(self, gm, game="action-points", options=(), **query):
        self.gm = gm
        self.demo = gm.get(f"/api/encounters/{game}/demo").json() | {"options": dict(options)}
        answer = gm.post("/api/campaigns", json=self.demo, params=query)
        assert answer.status_code == 200, answer.text
        self.id = answer.json()["id"]
        self.url = f"/api/campaigns/{self.id}"

    def say(self, *lines):
        for text in lines:
            answer = self.gm.post(f"{self.url}/commands", json={"text": text})
            assert answer.status_code == 200, answer.text

    def bring(self, id):
        return self.gm.put(f"{self.url}/characters/{id}")

    def party(self):
        view = self.gm.get(self.url).json()
        team = next(each["id"] for each in view["teams"] if each["party"])
        return {id: each for id, each in view["combatants"].items() if each["team"] == team}

    def standings(self):
        found = self.gm.get("/api/memberships", params={"campaign": self.id}).json()
        return [each["standing"] for each in found]


def test_characters_replace_the_squad_or_only_as_many_of_it(gm):
    vega = Held(gm)
    alone = Playing(gm, party=[vega.id]).party()
    assert {id: each["at"] for id, each in alone.items()} == {"james-vega": "E6"}
    filled = Playing(gm, party=[vega.id], fill=True).party()
    assert list(filled) == ["james-vega", "tavrus", "ilara", "nael"]


def test_namesakes_and_a_crowd_each_get_an_id_and_a_square(gm):
    party = Playing(gm, party=[Held(gm).id for _ in range(6)]).party()
    assert len({each["at"] for each in party.values()}) == 6
    assert party["james-vega-2"]["name"] == "James Vega 2"


@pytest.mark.parametrize("name", ["GM", "???", "Squad"])
def test_an_awkward_name_still_gets_an_id_that_can_be_typed(gm, name):
    playing = Playing(gm, party=[Held(gm, VEGA | {"name": name}).id])
    (id,) = playing.party()
    playing.say(f"gm: damage {id} 1")


@pytest.mark.parametrize("game", GAMES)
def test_a_new_character_joins_a_running_fight_once_and_that_can_be_undone(gm, game):
    new = {"rules": game, "random_level": 3 if game == "polyhedron" else None}
    character, playing = gm.post("/api/characters", json=new).json(), Playing(gm, game)
    before, active = playing.party(), gm.get(playing.url).json()["active"]
    assert playing.standings() == ["absent"]
    for _ in range(2):
        view = playing.bring(character["id"]).json()
    assert (len(playing.party()), playing.standings()) == (len(before) + 1, ["current"])
    assert set(active) <= set(view["active"])
    playing.say("gm: undo")
    assert playing.party() == before


def test_another_games_character_is_refused(gm):
    answer = Playing(gm).bring(Held(gm, ILARA).id)
    assert (answer.status_code, "for Polyhedron" in answer.json()["reason"]) == (409, True)


def test_a_campaign_keeps_its_copy_whatever_becomes_of_the_character(gm):
    vega = Held(gm)
    playing = Playing(gm, party=[vega.id])
    vega.edit("vitals", 5)
    gm.patch(vega.url, json={"deleted": True})
    playing.say("gm: damage james-vega 30", "gm: end-combat")
    gm.post(f"{playing.url}/fights", json=playing.demo)
    assert {id: each["values"]["vitals"] for id, each in playing.party().items()} == {
        "james-vega": 70
    }


def test_a_new_sheet_keeps_wounds_and_spent_supplies(gm):
    vega = Held(gm)
    playing = Playing(gm, party=[vega.id])
    playing.say("gm: damage james-vega 50", "gm: set james-vega clips 1", "gm: end-combat")
    for key, value in (("vitals", 90), ("weapons", "m-8-avenger"), ("weapons", "m-3-predator")):
        vega.edit(key, value)
    assert playing.standings() == ["changed"]
    playing.bring(vega.id)
    values = playing.party()["james-vega"]["values"]
    assert [values[key] for key in ("shields", "vitals", "clips")] == [0, 60, 1]
    assert (values["m-3-predator.ammo"], "m-8-avenger.ammo" in values) == (12, False)
    assert playing.standings() == ["current"]


@pytest.mark.parametrize(("damage", "most", "left"), [(105, 200, -5), (90, 20, 1)])
def test_a_new_sheet_neither_revives_nor_fells(gm, damage, most, left):
    vega = Held(gm)
    playing = Playing(gm, party=[vega.id], fill=True)
    playing.say("gm: end-combat", f"gm: damage james-vega {damage}")
    vega.edit("vitals", most)
    playing.bring(vega.id)
    assert playing.party()["james-vega"]["values"]["vitals"] == left


# Three levels at Constitution +1 give 1 + 1 each or, by a d6's average, 4 + 1.
@pytest.mark.parametrize(("ruling", "gained"), [("as-written", 6), ("hit-dice", 15)])
def test_levels_gained_between_fights_add_their_hit_points_to_the_wounded(gm, ruling, gained):
    ilara = Held(gm, ILARA | {"name": "Liara", "level": 2})
    playing = Playing(gm, "polyhedron", {"hit_points": ruling}, party=[ilara.id])
    playing.say("gm: set liara hp 8", "gm: end-combat")
    ilara.edit("level", 5)
    playing.bring(ilara.id)
    assert playing.party()["liara"]["values"]["hp"] == 8 + gained
