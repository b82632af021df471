"""Files with `squad` and `scenes`."""

import pytest
from support.games import GAMES
from support.job import GUARD, job_in

from omnitable.engine.errors import Unusable
from omnitable.files.encounters.missions import set_up, set_up_fight


@pytest.mark.parametrize("game", GAMES)
def test_the_squad_is_in_the_first_scene_or_the_one_named(game):
    setup = set_up(job_in(game))
    scenes = [(each.fight.id, list(each.fight.creatures)) for each in (setup, *setup.later)]
    assert scenes == [("ship", ["a", "d"]), ("lab", ["guard"]), ("vault", ["warden"])]
    assert (setup.title, setup.later[0].fight.scene.name) == ("A job", "Lab")
    vault = set_up(job_in(game), first="Vault").fight
    places = {id: str(each.at) for id, each in vault.creatures.items()}
    assert places == {"a": "A1", "d": "A2", "warden": "F2"}


def test_a_fight_is_the_first_scene_with_an_enemy_unless_one_is_named():
    clerk = {"clerk": {"name": "Clerk", "neutral": True}}
    job = job_in("ute", scenes={"ship": {"combatants": clerk}})
    assert set_up_fight(job).fight.id == "lab"
    assert set_up_fight(job, "the normandy").fight.id == "ship"


def test_a_scenes_rulings_are_laid_over_the_missions():
    job = job_in("action-points", options={"dashes": "one"})
    assert {each.fight.options.dashes for each in set_up(job).later} == {"one"}


def test_the_missions_briefing_opens_it_unless_its_first_scene_has_one():
    setup = set_up(job_in("ute", briefing="Find the vault."))
    assert [each.fight.scene.briefing for each in (setup, *setup.later)] == [
        "Find the vault.",
        "",
        "",
    ]
    own = job_in("ute", briefing="Find the vault.", scenes={"ship": {"briefing": "Aboard."}})
    assert set_up(own).fight.scene.briefing == "Aboard."


def test_an_order_may_name_a_party_that_the_first_scene_holds():
    ship = {"combatants": {"pilot": {"team": "squad", "life": 9}}}
    job = job_in(
        "legends", scenes={"ship": ship, "lab": {"order": ["guard", "pilot", "Ada Reyes"]}}
    )
    assert set_up(job).later[0].order == ("guard", "pilot", "a")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"scenes": {"lab": {"entry": ["Z9"]}}}, "scenes.lab: entry: Z9 is off the map"),
        ({"scenes": {"lab": {"strat": "exploring"}}}, 'scenes.lab: .*Did you mean "start"'),
        ({"scenes": {"lab": {"rules": "ute"}}}, "scenes.lab.rules: It belongs to the whole file"),
        ({"scenes": {"lab": {"order": ["nobody"]}}}, 'scenes.lab: order: .*"nobody"'),
        ({"scenes": {"lab": {"combatants": {"guard": {"at": None}}}}}, "lab: combatants.guard.at"),
        ({"scenes": {"bar": {"name": "A bar"}}}, 'scenes.bar: .*start = "exploring"'),
        ({"scenes": {"Lab": {}}}, "are the same name"),
        ({"scenes": {"lab": 3}}, "scenes.lab"),
        ({"scenes": []}, "^scenes"),
        ({"combatants": {"b": GUARD}}, "^combatants: It belongs to one scene"),
        ({"squad": {"a": {"team": "squad"}}}, "^squad.a.team: The squad is the party"),
        ({"squad": {"a": {"weapons": ["nothing"]}}}, "^squad.a"),
        ({"weapons": {"gun": {"damage": "lots"}}}, "^weapons.gun.damage"),
        ({"options": {"nonsense": 1}}, "^options"),
    ],
)
def test_a_fault_is_named_at_its_place(changes, message):
    with pytest.raises(Unusable, match=message):
        set_up(job_in("supplement", **changes))
