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


@pytest.mark.parametrize("in_the_party", [False, True])
def test_the_gms_override_is_not_a_players_to_set_clear_or_undo(gm, in_the_party):
    own = Own(gm, "polyhedron")
    if in_the_party:
        own.bring()

    def hp(client):
        sections = client.get(own.page).json()["sections"]
        return next(f for each in sections for f in each["figures"] if f["key"] == "hp")

    assert own.edit("overrides.hp", "200").status_code == 403
    assert (hp(own.player)["override"], hp(gm)["override"]) == (None, "overrides.hp")
    gm.post(f"{own.page}/edits", json={"key": "overrides.hp", "value": "3"})
    assert own.edit("overrides.hp", "").status_code == 403
    assert own.player.post(f"{own.page}/undo").status_code == 409
    assert (hp(own.player)["value"], hp(own.player)["overridden"]) == ("3", True)


@pytest.mark.parametrize("rules", GAMES)
def test_a_player_edits_only_the_fields_that_they_are_shown(gm, rules):
    own = Own(gm, rules)
    own.bring()
    for key in ("overrides.hp", "options.hit_points", "earnings", "credits.0", "Level", "origin"):
        assert own.edit(key, "5").status_code == 403
    document = {"name": "mine.toml", "text": f'rules = "{rules}"'}
    assert own.player.post("/api/character-files", json=document).status_code == 403


def test_deleting_a_character_does_not_make_its_open_page_fetch_it_again(gm):
    own = Own(gm, "polyhedron")
    seen = gm.get(f"{own.page}/version").json()
    assert gm.patch(own.page, json={"deleted": True}).json()["deleted"]
    assert gm.get(f"{own.page}/version").json() == seen


@pytest.mark.parametrize("rules", GAMES)
def test_two_peoples_notes_and_belongings_are_both_kept(gm, rules):
    own = Own(gm, rules)
    own.bring()
    own.edit("notes", "Born on Omega.")
    seen = own.player.get(f"{own.page}/version").json()

    def write(client, key, base, value):
        body = {"key": key, "base": base, "value": value}
        return client.post(f"{own.page}/edits", json=body).json()

    write(gm, "notes", "Born on Omega.", "Born on Omega. Wanted by C-Sec.")
    assert own.player.get(f"{own.page}/version").json() != seen
    notes = write(own.player, "notes", "Born on Omega.", "Born poor on Omega.")["notes"]
    assert notes == "Born poor on Omega. Wanted by C-Sec."
    gm.post(f"{own.url}/loot", json={"who": ["nyx"], "belongings": ["A key"]})
    sections = write(own.player, "belongings", "", "A hat")["sections"]
    [owned] = [f for each in sections for f in each["figures"] if f["key"] == "belongings"]
    assert owned["text"] == "A key, A hat"


def test_an_edit_or_an_undo_that_is_sent_again_is_made_once(gm):
    own = Own(gm, "polyhedron")
    own.edit("credits", "5000")
    before = own.player.get(own.page).json()["revision"]
    for _ in range(2):
        buy = {"id": "1", "key": "buy", "value": "grenade"}
        assert own.player.post(f"{own.page}/edits", json=buy).json()["revision"] == before + 1
    for _ in range(2):
        assert own.player.post(f"{own.page}/undo?request=2").json()["revision"] == before
