import pytest
from rulesets.ute.skirmish import skirmish
from support.stage import Stage

from omnitable.engine.errors import Unusable
from omnitable.files.encounters.finding import bundled_encounter
from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.files.sheets.sections import sheet_sections
from omnitable.rulesets.ute import RULES

CATALOGUE = bundled_catalogue(RULES)


def test_there_is_enough_to_play_with():
    assert len(CATALOGUE.weapons) >= 12
    assert len(CATALOGUE.powers) >= 8
    assert len(CATALOGUE.enemies) >= 10
    assert len(CATALOGUE.squad) == 4


def test_only_the_games_own_talents_claim_the_book():
    everything = {**CATALOGUE.weapons, **CATALOGUE.powers, **CATALOGUE.templates}
    assert {id for id, each in everything.items() if each.origin == "book"} == {
        *("overload", "cryo-blast", "pull", "throw"),
        *("adrenaline-rush", "combat-drone", "sentry-turret"),
    }


def test_a_talent_describes_itself_from_its_numbers():
    assert CATALOGUE.powers["pull"].rules_text() == (
        "Biotic main action, on one enemy within 4 m. "
        "Body save or lifted until your next turn ends. The save is against 10 + Will. "
        "Uses between rests: your Will, and one more that inflicts Despair."
    )


def test_a_talent_that_injures_promises_no_end_to_it():
    maim = RULES.power_model(id="maim", name="Maim", save="body", inflicts=("injured",))
    assert "Body save or injured. " in maim.rules_text()


def test_a_sheet_shows_its_working_and_its_rolls():
    sections = sheet_sections(RULES, CATALOGUE.squad["senna"], RULES.options_model())
    figures = {each.key: each for section in sections for each in section.figures}
    assert [each.amount for each in figures["health"].sources] == ["+5", "+10"]
    assert [each.notation for each in figures["powers.overload"].throws] == ["1d20+4", "2d4+4"]
    assert [each.notation for each in figures["weapons.m-3-predator"].throws] == ["1d20+3", "1d6+1"]


def test_the_squads_offers_stay_compact():
    offers = Stage(bundled_encounter("ute", "demo"), order=["squad"]).view.offers
    assert max(map(len, offers.values())) <= 20


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"b": {"immune": ["blindd"]}}, 'Did you mean "blinded"'),
        ({"b": {"resist": ["fire"]}}, "fire"),
        ({"powers": {"zap": {"school": "tech", "action": "reaction"}}}, "needs a trigger"),
        ({"powers": {"zap": {"school": "tech", "attack": True, "save": "body"}}}, "not both"),
        ({"options": {"defences": "armour"}}, "armour"),
    ],
)
def test_a_faulty_entry_is_named(changes, named):
    with pytest.raises(Unusable, match=named):
        skirmish(**changes)
