"""A sheet, its print and the compendium follow the options that the fight does."""

import json
import tomllib

import pytest
from support.characters import ILARA, VEGA, Held

from omnitable.engine.content.options import rulings
from omnitable.engine.errors import Unusable
from omnitable.files.encounters.draft_review import review
from omnitable.files.encounters.drafts import Draft, Piece
from omnitable.files.encounters.missions import set_up
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.files.sheets.editor import creator_of
from omnitable.rulesets import GAMES, ruleset

# An adept with Con 13: 13 at level 1, then 2 a level as written, or 4 + 1 by Hit Dice.
ADEPT, AS_WRITTEN, BY_HIT_DICE = ILARA | {"level": 4}, "19", "28"
HIT_DICE = {"hit_points": "hit-dice"}
# Strength 14 makes a step of 4 kg by its modifier, and of 28 kg by its score.
PORTER = {"rules": "supplement", "hp": 9, "scores": {"str": 14}, "carried_kg": 10}


def campaign(gm, rules, options, *held):
    sheet = {"template": next(iter(catalogue_of(ruleset(rules)).enemies))}
    combatants = {"a": sheet | {"team": "squad"}, "b": sheet | {"team": "mercs"}}
    body = {"rules": rules, "options": options, "combatants": combatants}
    url = "/api/campaigns/" + gm.post("/api/campaigns", json=body).json()["id"]
    for each in held:
        assert gm.put(f"{url}/characters/{each.id}").status_code == 200
    return url


def entry(gm, rules, link, **query):
    shelves = gm.get(f"/api/compendium/{rules}", params=query).json()["shelves"]
    return next(each for shelf in shelves for each in shelf["articles"] if each["link"] == link)


def test_a_sheet_follows_its_campaign_and_keeps_its_own_choices(gm):
    ilara = Held(gm, ADEPT)
    assert ilara.figure("Hit points")["value"] == AS_WRITTEN
    url = campaign(gm, "polyhedron", HIT_DICE, ilara)
    assert ilara.figure("Hit points")["value"] == BY_HIT_DICE
    assert ilara.figure("Hit points gained at each level")["text"].startswith("The Hit Die’s")
    assert "rulings" not in [each["id"] for each in ilara.view()["steps"]]
    up = ilara.pick("level", "5")
    assert "Hit points 28 → 33" in up["changes"]
    assert tomllib.loads(ilara.export()["text"])["options"] == HIT_DICE
    gm.post(f"{url}/commands", json={"text": "gm: option hit_points as-written"})
    assert ilara.figure("Hit points")["value"] == AS_WRITTEN


def test_a_supplement_sheet_follows_the_encumbrance_step(gm):
    porter = Held(gm, PORTER)
    assert porter.figure("Encumbrance")["value"] == "2"
    campaign(gm, "supplement", {"encumbrance_step": "score"}, porter)
    assert porter.figure("Encumbrance")["value"] == "0"
    assert porter.figure("Next encumbrance step")["value"] == "over 28 kg"


def test_a_heavy_weapon_follows_the_option_on_perception(gm):
    launcher = ILARA | {"weapons": ["m-100-grenade-launcher"]}
    usual, other = (
        Held(gm, launcher),
        Held(gm, launcher | {"options": {"heavy_weapons": "perception"}}),
    )
    assert usual.figure("M-100 Grenade Launcher")["value"].endswith("2d10")
    card = other.figure("M-100 Grenade Launcher")
    assert card["value"].endswith("2d10+2") and "2d10 + Per" in card["text"]


@pytest.mark.parametrize("game", GAMES)
def test_every_option_can_be_set_on_a_character_and_is_printed(gm, game):
    held = Held(gm, {"rules": game, **creator_of(ruleset(game)).blank()})
    for key, label, _, choices in rulings(ruleset(game).options_model()):
        word = list(choices)[-1]
        assert not held.pick("rulings", word)["closed"]
        assert held.edit(f"options.{key}", word).status_code == 200
        held.edit("name", f"After {key}")
        again = Held(gm, json.loads(held.export("json")["text"]))
        assert again.figure(label)["text"] == f"{choices[word]}."


@pytest.mark.parametrize("character", [ILARA, VEGA])
def test_an_unknown_option_is_named(gm, character):
    file = {"name": "a.json", "text": json.dumps(character | {"options": {"hit_pionts": "x"}})}
    answer = gm.post("/api/character-files", json=file)
    assert answer.status_code >= 400 and "hit_pionts" in answer.text


def test_the_compendium_follows_a_campaign_or_a_character(gm):
    ilara = Held(gm, ADEPT)
    options = HIT_DICE | {"heavy_weapons": "perception"}
    id = campaign(gm, "polyhedron", options, ilara).rpartition("/")[2]
    assert "and 1 + Con for each" in entry(gm, "polyhedron", "classes/adept")["rules"]
    for query in ({"campaign": id}, {"character": ilara.id}):
        assert "and 4 + Con for each" in entry(gm, "polyhedron", "classes/adept", **query)["rules"]
    launcher = entry(gm, "polyhedron", "weapons/m-100-grenade-launcher", campaign=id)
    assert "2d10 + Per" in launcher["rules"]
    member, sheet = next(iter(catalogue_of(ruleset("polyhedron")).squad.items()))
    bars = entry(gm, "polyhedron", f"squad/{member}", campaign=id)["sections"][0]["figures"]
    assert int(bars[0]["value"]) == sheet.hp_by_hit_dice.most > sheet.hp.most
    assert gm.get("/api/compendium/ute", params={"campaign": id}).status_code == 200


def fight(options, **keys):
    combatants = {"a": {"team": "squad", **keys}, "b": {"team": "mercs", "hp": 5}}
    return {"rules": "polyhedron", "options": options, "combatants": combatants}


def hit_points(omnitable, tmp_path, encounter):
    (tmp_path / "a.json").write_text(json.dumps(encounter))
    run = omnitable("play", str(tmp_path / "a.json"), "--json", stdin="")
    return json.loads(run.out)["combatants"]["a"]["values"]["hp"]


@pytest.mark.parametrize("hp", [5, 19, 25, 28])
def test_under_hit_dice_a_bare_hp_is_the_hit_points_now(omnitable, tmp_path, hp):
    assert hit_points(omnitable, tmp_path, fight(HIT_DICE, character=ADEPT, hp=hp)) == hp


def test_an_encounters_options_win_over_a_characters():
    with pytest.raises(Unusable, match="above its own maximum"):
        set_up(fight({}, character=ADEPT | {"options": HIT_DICE}, hp=25))


def test_hit_points_written_over_a_ready_made_character_hold_under_hit_dice(omnitable, tmp_path):
    member = next(iter(catalogue_of(ruleset("polyhedron")).squad))
    assert hit_points(omnitable, tmp_path, fight(HIT_DICE, template=member, hp=77)) == 77


def test_an_open_page_learns_that_the_campaigns_options_have_changed(gm):
    ilara = Held(gm, ADEPT)
    url = campaign(gm, "polyhedron", {}, ilara)
    assert ilara.view()["campaign_options"] == {}
    gm.post(f"{url}/commands", json={"text": "gm: option hit_points hit-dice"})
    assert gm.get(f"{ilara.url}/version").json()["campaign_options"] == HIT_DICE


def test_the_encounter_editor_shows_hit_points_under_the_encounters_options():
    piece = Piece(id="a", team="squad", sheet={"character": ADEPT, "hp": 25})
    draft = Draft(
        rules="polyhedron", teams=["squad"], party="squad", options=HIT_DICE, pieces=[piece]
    )
    assert review(draft).pieces["a"].summary.startswith(f"Hit points {BY_HIT_DICE}")
