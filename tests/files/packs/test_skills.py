"""A homebrew skill is rolled in each game's own way."""

from random import Random

import pytest
from support.games import encounter_in, in_words_of
from support.stage import Stage

from omnitable.analysis.simulator.scenarios import pack, unpack
from omnitable.engine.content.active_packs import using_packs
from omnitable.engine.errors import Unusable
from omnitable.files.encounters.missions import set_up
from omnitable.files.packs.homebrew import lay_over, read_pack
from omnitable.files.sheets.editor import creator_of
from omnitable.rulesets import ruleset

# Its ability; a sheet that has that at +2 (or 2D+2); what trains it; and what training adds.
GAMES = {
    "action-points": ("intelligence", {"intelligence": 14}, {"skills": {"xeno": 3}}, 3),
    "ute": ("will", {"will": 2}, {"skills": {"xeno": 3}}, 3),
    "legends": ("knowledge", {"knowledge": "2D+2"}, {"skills": {"xeno": 3}}, 3),
    "supplement": ("int", {"scores": {"int": 14}}, {"skills": ["xeno"]}, 2),
    "polyhedron": ("int", {"scores": {"int": 14}}, {"skills": {"xeno": 5}}, 3),
}
pytestmark = pytest.mark.parametrize("game", GAMES)


def skills(game, **changes):
    return {"xeno": {"name": "Alien Life", "ability": GAMES[game][0], **changes}}


def encounter(game, **more):
    _, able, trained, _ = GAMES[game]
    combatants = {
        "a": {"team": "squad", "life": 60, **able, **trained},
        "b": {"team": "mercs", "life": 60, **able},
    }
    return encounter_in(game, {"combatants": combatants, "skills": skills(game)} | more) | {
        "order": []
    }


def active_catalogue(game):
    own = read_pack({"rules": game, "name": "Ours", "skills": skills(game)})
    catalogue = lay_over(ruleset(game), [own]).catalogue
    return using_packs(lambda game: catalogue)


def test_it_adds_its_ability_and_any_training(game):
    stage, dice = Stage(encounter(game)), "3,4" if game == "legends" else "7"
    for who, total in (("b", 9), ("a", 9 + GAMES[game][3])):
        stage.play(f'gm: check {who} "Alien Life" dice={dice}')
        text = stage.view.log[-1].text
        assert "Alien Life" in text and f" {total}" in text, text


def test_it_is_offered_as_a_called_check(game):
    offers = Stage(encounter(game)).view.gm.offers
    assert "Alien Life" in next(e for e in offers if e.label == "Call a check").model_dump_json()


def test_a_saved_fight_keeps_its_own_copy(game):
    loaded = unpack(pack(set_up(encounter(game)))).fight
    assert loaded.scene.skills["xeno"].ability == GAMES[game][0]
    assert loaded.creatures["a"].sheet == set_up(encounter(game)).fight.creatures["a"].sheet


def test_a_misspelling_fails_the_load_with_a_hint(game):
    ability = GAMES[game][0]
    with pytest.raises(Unusable, match=f'skills.xeno.ability.*"{ability}"'):
        set_up(encounter(game, skills=skills(game, ability=f"{ability}t")))
    with pytest.raises(Unusable, match=r'combatants.a.skills: "xeno" is not a skill.*"xenos"'):
        set_up(encounter(game, skills={"xenos": {"ability": ability}}))
    with pytest.raises(Unusable, match="has a check of this name"):
        set_up(encounter(game, skills=skills(game) | {ability: {"ability": ability}}))


def test_a_character_is_trained_in_it_and_its_sheet_rolls_it(game):
    def roll(choices):
        figures = (each for part in creator.review(choices).sections for each in part.figures)
        return next(each for each in figures if each.key.endswith("xeno")).throws[0].notation

    with active_catalogue(game):
        creator = creator_of(ruleset(game))
        if game == "polyhedron":
            choices = {"species": "human", "class": "soldier"}
            choices = creator.edit(choices, "skills", "xeno", Random(1)).choices
            picks = next(f for f in creator.fields(choices, "skills") if f.key == "skills").picks
            assert [each.label for each in picks if each.chosen] == ["Alien Life"]
            untrained = roll(choices | {"skills": []})
            assert int(roll(choices)[4:] or 0) == int(untrained[4:] or 0) + 2
            return
        key, value = ("skills", "xeno") if game == "supplement" else ("skills.xeno", "3")
        choices = creator.edit(
            in_words_of(game, {"life": 9, **GAMES[game][1]}), key, value, Random(1)
        ).choices
        assert roll(choices).endswith(f"+{2 + GAMES[game][3]}")
