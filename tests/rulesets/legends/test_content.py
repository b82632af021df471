from random import Random

import pytest
from rulesets.legends.scene import NEXT_ROUND, scene, walled

from omnitable.analysis.bots import suggestion
from omnitable.engine.errors import Unusable
from omnitable.files.encounters.finding import open_encounter
from omnitable.files.packs.catalogue import bundled_catalogue
from omnitable.rulesets.legends import RULES
from omnitable.table.play.campaign import Campaign
from omnitable.table.storage.store import Store
from omnitable.table.views.campaign import campaign_view


def idea(stage, who="a"):
    return str(suggestion(stage.fight, stage.fight.creatures[who]))


def test_there_is_enough_of_everything_and_little_of_it_claims_to_be_the_books():
    weapons, powers, enemies, squad = (
        getattr(bundled_catalogue(RULES), kind)
        for kind in ("weapons", "powers", "enemies", "squad")
    )
    assert (len(weapons) >= 12, len(powers) >= 8, len(enemies) >= 10, len(squad)) == (1, 1, 1, 4)
    everything = [*weapons.values(), *powers.values(), *enemies.values(), *squad.values()]
    book = {each.id for each in everything if each.origin == "book"}
    assert book == {"lancer", "barrier", "adrenaline-burst", "assassination"}
    assert str(weapons["lancer"].damage) == "4D+1"


def test_the_squad_takes_its_wounds_into_the_second_fight_and_strikes_first():
    campaign = Campaign.start(Store(), open_encounter("legends/demo"), Random(1))
    for line in ("gm: damage reyes 24", "gm: end-combat", "gm: rest awake=4"):
        campaign.play(line)
    campaign.next_fight(open_encounter("legends/canyon-ambush"))
    reyes = campaign.fight.creatures["reyes"].values
    assert (reyes["hp"], reyes["barrier"]) == (32 - (24 - 10 - 3 - 1) + 4, 10)
    assert set(campaign.fight.order[:4]) == {"reyes", "castis", "siara", "jorun"}


@pytest.mark.parametrize("name", ["demo", "canyon-ambush"])
def test_nobody_is_offered_more_than_fits_on_a_screen(name):
    campaign = Campaign.start(Store(), open_encounter(f"legends/{name}"), Random(1))
    for _ in campaign.fight.creatures:
        assert len(campaign_view(campaign).offers[campaign.fight.turn]) <= 21
        campaign.play(f"{campaign.fight.turn}: end")


@pytest.mark.parametrize(
    ("changes", "names"),
    [
        ({"a": {"dexterity": "3d6"}}, "not a die code"),
        ({"a": {"dexterity": "500D"}}, "100 dice"),
        ({"a": {"skills": {"rangd": 2}}}, '"ranged"'),
        ({"weapons": {"knife": {"damage": "STR*2"}}}, "weapons.knife.damage"),
        ({"powers": {"hex": {"school": "tech", "kind": "self", "skill": "luck"}}}, "not a skill"),
    ],
)
def test_bad_content_is_named(changes, names):
    with pytest.raises(Unusable, match=names):
        scene(**changes)


def test_the_sheet_shows_defense_values_and_rolls():
    stage = scene(b={"weapons": ["sniper"]})
    shown = {each.label: each.value for each in stage.view.combatants["b"].sheet}
    assert [shown[f"{kind} Defense"] for kind in ("Ranged", "Melee", "Brawling")] == [
        "12",
        "15",
        "9",
    ]
    workings = {
        each.key: each for each in RULES.workings(stage.fight.creatures["b"], stage.fight.options)
    }
    assert [each.notation for each in workings["skills.dodge"].throws] == ["2D+6"]
    assert [each.notation for each in workings["weapons.sniper"].throws] == ["2D+1", "5D", "3D"]


def test_a_bot_declares_more_against_an_easy_target():
    assert idea(scene(b={"dexterity": "0D", "skills": {"dodge": 0}})).startswith("a: declare")
    hard = {"skills": {"dodge": 11}}
    assert idea(scene(b=hard, c=hard)).startswith("a: attack")


def test_a_bot_aims_a_sniper_rifle_reloads_and_swaps():
    marksman = {"weapons": ["sniper"], "skills": {"ranged": 6}}
    armored = {"armor": 8}
    assert "aim" in idea(scene(a=marksman, b=armored, c=armored).play("a: declare 2"))
    assert "swap spare" in idea(
        scene().play("a: attack b dice=1,2,2,1", *NEXT_ROUND, "a: declare 2")
    )
    stage = scene(a={"weapons": ["gun"]}).play("a: attack b dice=1,2,2,4", *NEXT_ROUND)
    assert idea(stage.play(idea(stage))) == "a: reload"


def test_a_bot_revives_a_friend_and_breaks_through_full_cover():
    stage = scene(c={"team": "squad", "hp": "0/40"}, b={"statuses": ["full-cover"]})
    assert "heal c" in idea(stage.play("a: declare 2"))
    assert idea(stage.play("gm: remove c")) == "a: attack-object b"
    assert idea(walled("g").play("a: move B2")).startswith("a: attack-object E")
