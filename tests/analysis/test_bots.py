import pytest
from support.firefight import corridor, firefight

from omnitable.analysis.bots import suggestion
from omnitable.analysis.simulator.fights import play_out, start_bot_fight
from omnitable.engine.commands.command import update_sight_and_outcome
from omnitable.engine.map.sight import sees
from omnitable.files.encounters.finding import bundled_encounters
from omnitable.files.encounters.missions import set_up
from omnitable.rulesets import GAMES, ruleset

WALLED = {"grid": "....#.......\n....#.......\n............"}


def idea(stage, who="a"):
    return str(suggestion(stage.fight, stage.fight.creatures[who]))


def encounters():
    for game in GAMES:
        for name, document in bundled_encounters(ruleset(game)).items():
            yield pytest.param(document, id=f"{game}/{name}")
            yield pytest.param(document | {"map": None}, id=f"{game}/{name} by description")


@pytest.mark.parametrize("encounter", list(encounters()))
def test_bots_finish_a_fight_with_commands_that_were_on_offer(encounter):
    play = start_bot_fight(set_up(encounter), "bots")
    fight = play.fight

    def on_offer():
        return {
            offer.verb.name for offer in fight.rules.offers(fight, fight.rules.active(fight)[0])
        }

    offered = on_offer()
    for command in play_out(play):
        assert command.verb.name in offered
        # The simulator takes stock only when it must, and the table after every command.
        stock = fight.board, fight.sightings, fight.outcome
        update_sight_and_outcome(play)
        assert stock == (fight.board, fight.sightings, fight.outcome)
        offered = set() if fight.outcome else on_offer()
    assert fight.outcome


def test_a_team_shares_its_sight_and_remembers_where_it_lost_it():
    stage = firefight(map=WALLED, a={"at": "A1"}, b={"at": "F3"}, c={"at": "F1"})
    assert [sees(stage.fight, "squad", stage.fight.creatures[id]) for id in "bc"] == [True, False]
    assert sees(stage.fight, "mercs", stage.fight.creatures["a"])
    stage.play("gm: move b C2", "gm: move a G2", "gm: move a L1")
    assert sees(stage.fight, "squad", stage.fight.creatures["c"])
    last = stage.fight.sightings["squad"]["b"]
    assert (str(last.at), last.now) == ("C2", False)


def test_what_a_bot_cannot_see_does_not_change_its_mind():
    sealed = {"grid": "........#...\n........#...\n........#..."}
    stages = [firefight(map=sealed, b={"at": at}, c={"at": "L2"}) for at in ("J1", "K3")]
    assert idea(stages[0]) == idea(stages[1])
    assert "attack c" not in idea(firefight(b={"vitals": 500}, c={"vitals": 1, "hidden": True}))


def test_a_bot_takes_cover_and_peeks():
    stage = firefight(map={"grid": "............\n..2.........\n............"}, c={"at": "I2"})
    assert idea(stage) == "a: dash B2"
    assert idea(stage.play("a: dash B2")) == "a: peek"


def test_a_bot_goes_round_cover_that_it_cannot_shoot_through():
    stage = firefight(map=corridor("......3....."), a={"at": "E2"}).play("gm: remove c")
    stage.play(idea(stage))
    assert stage.fight.board.line(*(stage.fight.creatures[id].at for id in "ab")).cover == 0


def test_a_bot_finishes_the_weak_and_matches_damage_to_the_bar():
    assert idea(firefight(c={"vitals": "4/60"})).split()[2] == "c"
    rapid = {"rifle": {"versus": "rapid-fire"}}
    assert idea(firefight(weapons=rapid, b={"armour": 9}, c={"shields": 9})).split()[2] == "c"


def test_a_bot_reloads_and_revives_a_friend():
    assert idea(firefight().play("gm: set a rifle.ammo 0")) == "a: reload"
    assert idea(firefight(order=["c"], b={"vitals": "-5/60"}), "c") == "c: medigel b"


def test_a_bot_throws_a_grenade_only_where_it_does_more_good_than_harm():
    thrower = {"powers": ["frag-grenade"]}
    assert "frag-grenade" in idea(firefight(a=thrower))
    assert "frag-grenade" not in idea(firefight(a=thrower, c={"team": "squad"}))


def test_a_volley_is_no_longer_than_would_finish_the_target_if_every_shot_hit():
    assert "shots" not in idea(firefight(c={"vitals": "4/60"}))
    assert "shots=" in idea(firefight().play("a: aim b"))


def test_a_bot_gives_up_its_plan_when_someone_falls():
    demo = set_up(bundled_encounters(ruleset("legends"))["demo"])
    play = start_bot_fight(demo, "plans")
    down, planned = set(), 0
    for command in play_out(play):
        if command.verb.name == "attack":
            assert command.arguments["target"] not in down
            planned += command.leads_on
        down = {c for c in play.fight.creatures.values() if not play.fight.rules.conscious(c)}
    assert planned
