"""A player builds and keeps a character with their seat's key."""

import pytest
from support.seats import seat

from omnitable.rulesets import GAMES


def campaign(gm, rules):
    demo = gm.get(f"/api/encounters/{rules}/demo?map=false").json()
    return f"/api/campaigns/{gm.post('/api/campaigns', json=demo).json()['id']}"


class Own:
    """A finished character of a new seat's."""

    def __init__(self, gm, rules):
        self.url = campaign(gm, rules)
        self.player = seat(gm, self.url, "Sam")
        self.id = self.player.post("/api/characters", json={"rules": rules}).json()["id"]
        self.page = f"/api/characters/{self.id}"
        self.edit("name", "Nyx")
        self.player.post(f"{self.page}/finish")

    def edit(self, key, value):
        return self.player.post(f"{self.page}/edits", json={"key": key, "value": value})

    def bring(self):
        return self.player.put(f"{self.url}/characters/{self.id}")


@pytest.mark.parametrize("rules", GAMES)
def test_a_player_brings_in_their_character_and_commands_it(gm, rules):
    own = Own(gm, rules)
    assert own.bring().json()["combatants"]["nyx"]["name"] == "Nyx"
    assert own.player.get(f"{own.url}/seats").json()["seats"][0]["combatants"] == ["nyx"]
    assert [each["standing"] for each in own.player.get("/api/memberships").json()] == ["current"]


def test_nobody_else_can_read_or_change_it(gm):
    own = Own(gm, "ute")
    kim = seat(gm, own.url, "Kim")
    assert kim.get("/api/characters").json()["characters"] == []
    assert kim.get("/api/memberships").json() == []
    answers = [
        kim.get(own.page),
        kim.get(f"{own.page}/file"),
        kim.post(f"{own.page}/undo"),
        kim.post(f"{own.page}/edits", json={"key": "name", "value": "Mine"}),
        kim.put(f"{own.url}/characters/{own.id}"),
    ]
    assert {each.status_code for each in answers} == {403}
    assert gm.get(own.page).json()["name"] == "Nyx"


def test_a_character_goes_with_its_creature_to_another_seat(gm):
    own = Own(gm, "ute")
    own.bring()
    kim = seat(gm, own.url, "Kim")
    gm.patch(kim.place, json={"combatants": ["nyx"]})
    assert (own.player.get(own.page).status_code, kim.get(own.page).status_code) == (403, 200)


def test_a_new_sheet_waits_for_the_end_of_the_fight(gm):
    own = Own(gm, "ute")
    own.bring()
    own.edit("name", "Nyx Vale")
    assert "until the fight ends" in own.bring().json()["reason"]
    gm.post(f"{own.url}/commands", json={"text": "gm: end-combat"})
    assert own.bring().json()["combatants"]["nyx"]["name"] == "Nyx Vale"


def test_a_second_character_is_the_gms_to_bring_in(gm):
    own = Own(gm, "ute")
    own.bring()
    spare = own.player.post("/api/characters", json={"rules": "ute"}).json()["id"]
    assert own.player.put(f"{own.url}/characters/{spare}").status_code == 409
    assert gm.put(f"{own.url}/characters/{spare}").status_code == 200


def test_a_newcomer_starts_at_the_level_of_the_party(gm):
    own = Own(gm, "polyhedron")
    # The demo's ready-made squad is of level 3.
    assert gm.get(own.page).json()["level"]["value"] == "3"


def test_in_the_party_levels_and_credits_are_the_gms(gm):
    own = Own(gm, "polyhedron")
    assert own.edit("credits", "5000").status_code == 200
    own.bring()
    given = ("level", "levelling", "credits", "budget")
    assert {own.edit(key, "9").status_code for key in given} == {403}
    gm.post(f"{own.page}/edits", json={"key": "level", "value": "4"})
    assert own.player.post(f"{own.page}/undo").status_code == 409
    assert own.player.post(f"{own.page}/finish").json()["todo"] == []
    assert gm.get(own.page).json()["level"]["value"] == "4"


@pytest.mark.parametrize("rules", GAMES)
def test_a_players_undo_stops_at_what_the_gm_gave_or_took(gm, rules):
    own = Own(gm, rules)
    own.bring()
    gm.post(f"{own.page}/edits", json={"key": "credits", "value": "7000"})
    assert "the GM’s to give" in own.player.post(f"{own.page}/undo").json()["reason"]

    gm.post(f"{own.url}/loot", json={"who": ["nyx"], "belongings": ["A cursed relic"]})
    own.edit("name", "Nyx Vale")
    assert own.player.post(f"{own.page}/undo").json()["name"] == "Nyx"
    assert own.player.post(f"{own.page}/undo").status_code == 409
    assert "A cursed relic" in gm.get(f"{own.page}/file").json()["text"]


@pytest.mark.parametrize("rules", GAMES)
def test_only_the_gm_brings_back_the_dead(gm, rules):
    own = Own(gm, rules)
    own.bring()
    for line in ("gm: status nyx dead", "gm: end-combat"):
        assert gm.post(f"{own.url}/commands", json={"text": line}).status_code == 200
    demo = gm.get(f"/api/encounters/{rules}/demo?map=false").json()
    assert "nyx" not in gm.post(f"{own.url}/fights", json=demo).json()["combatants"]
    assert own.bring().json()["reason"].startswith("Nyx has left the party.")
    assert "nyx" in gm.put(f"{own.url}/characters/{own.id}").json()["combatants"]


def test_a_character_comes_again_if_its_coming_was_undone_but_not_once_removed(gm):
    own = Own(gm, "ute")
    own.bring()
    for line, status in (("gm: undo", 200), ("gm: remove nyx", 409)):
        gm.post(f"{own.url}/commands", json={"text": line})
        assert own.bring().status_code == status


def test_an_enemys_sheet_is_no_place_for_a_player_to_start(gm):
    own = Own(gm, "ute")

    def starts(client):
        fields = client.get(f"{own.page}?step=start").json()["fields"]
        return {pick["value"] for f in fields if f["key"] == "template" for pick in f["picks"]}

    enemies = {each["id"] for each in gm.get(own.url).json()["gm"]["templates"]} - starts(
        own.player
    )
    assert starts(own.player)
    assert enemies & starts(gm)
    assert {own.edit("template", id).status_code for id in enemies} == {409}


def test_a_player_builds_only_for_their_own_game(gm):
    own = Own(gm, "ute")
    assert own.player.post("/api/characters", json={"rules": "legends"}).status_code == 403
