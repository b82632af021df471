import pytest
from support.firefight import FIREFIGHT

from omnitable.engine.content.options import rulings
from omnitable.files.packs.catalogue import build_sheet, bundled_catalogue
from omnitable.files.packs.rulings import bundled_rulings
from omnitable.files.sheets.sections import sheet_sections
from omnitable.rulesets import GAMES, ruleset


def articles(gm, game, **request):
    shelves = gm.get(f"/api/compendium/{game}", **request).json()["shelves"]
    return {article["link"]: article for shelf in shelves for article in shelf["articles"]}


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_says_something_and_every_link_leads_to_one(gm, game):
    found = articles(gm, game)
    kinds = {link.partition("/")[0] for link in found}
    assert kinds >= {"weapons", "powers", "enemies", "statuses", "rulings"}
    assert kinds >= set(ruleset(game).reference())
    assert [k for k, a in found.items() if not (a["about"] or a["rules"] or a["sections"])] == []

    new = {"rules": game, "random_level": 20 if ruleset(game).creator else None}
    character = gm.get(f"/api/characters/{gm.post('/api/characters', json=new).json()['id']}")
    sections = [s for each in (character.json(), *found.values()) for s in each["sections"]]
    links = {figure["link"] for section in sections for figure in section["figures"]} - {None}
    assert links
    assert links <= set(found)


@pytest.mark.parametrize("game", GAMES)
def test_each_option_has_one_ruling(game):
    rules = ruleset(game)
    spoken_of = [key for each in bundled_rulings(rules) for key in each.options]
    assert sorted(spoken_of) == sorted(each.key for each in rulings(rules.options_model()))


def test_entries_have_their_numbers_origin_and_group(gm):
    found = articles(gm, "action-points")
    assert found["weapons/m-4-shuriken"]["group"] == "SMG"
    assert [found[f"statuses/{id}"]["origin"] for id in ("prone", "chilled")] == ["book", "house"]
    assert "• As many as AP allow (the default)" in found["rulings/dashing"]["rules"]
    bars = found["squad/ilara"]["sections"][0]["figures"]
    assert {each["label"]: each["value"] for each in bars} == {"Barrier": "30", "Vitals": "75"}


def test_a_player_reads_all_but_the_enemies(gm):
    url = f"/api/campaigns/{gm.post('/api/campaigns', json=FIREFIGHT).json()['id']}"
    key = gm.post(f"{url}/seats", json={"name": "Sam"}).json()["key"]
    seen = articles(gm, "action-points", headers={"Authorization": f"Bearer {key}"})
    assert {link.partition("/")[0] for link in articles(gm, "action-points").keys() - seen} == {
        "enemies"
    }


def test_an_enemy_that_carries_nothing_still_shows_its_attack():
    rules, table = ruleset("polyhedron"), {"hp": 7, "scores": {"str": 12}, "unarmed": "1d6"}
    sheet = build_sheet(rules, bundled_catalogue(rules), "beast", table, "")
    (claws,) = next(
        s.figures
        for s in sheet_sections(rules, sheet, rules.options_model())
        if s.title == "Weapons"
    )
    assert claws.value == "+3 to hit, 1d6+1"  # proficiency is 2
