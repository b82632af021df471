"""What can be done with no fight on, and how time passes then, in every game."""

from string import ascii_uppercase

import pytest
from support.games import GAMES, encounter_in, in_words_of
from support.stage import Stage, merged

HALL = {
    "start": "exploring",
    "entry": ["A1", "A2"],
    "map": {"grid": ("." * 24 + "\n") * 3},
    "combatants": {"b": {"team": "mercs", "at": "X3", "life": 60, "weapons": ["gun"]}},
}
JOB = {
    "squad": {
        "a": {"life": "50/60", "weapons": ["gun", "spare"], "powers": ["trick"]},
        "d": {"life": 60, "weapons": ["gun"]},
    },
    "scenes": {"hall": HALL, "lab": HALL},
    "statuses": {
        "keen": {"harmful": False},
        "sore": {"harmful": True},
        "aflame": {"each_turn": [{"damage": 2, "piercing": True}]},
    },
}
BUFF = {"status": "keen", "rounds": 2}
DRONE = {"summon": "Drone", "hp": 5, "rounds": 2, "reach": 30, "do": [{"damage": 3}]}
SHIELDS = {"action-points": "shields", "legends": "barrier"}
FIFTH = ["polyhedron", "supplement"]
DYING = [each for each in GAMES if each != "legends"]  # where nobody is


class Job(Stage):
    """`a` has the power `trick`, made of these steps."""

    def __init__(self, game, *steps, changes=None, **effect):
        self.game = game
        trick = {"effect": {"target": "self", "steps": list(steps or [BUFF]), **effect}}
        own = GAMES[game]["with"]
        mine = {"squad": {"a": own.get("combatants", {}).get("a", {})}}
        if game in FIFTH:
            mine["squad"]["d"] = {"death_saves": True}
        carried = {"powers": {"trick": trick}, "weapons": {"spare": own["weapons"]["gun"]}}
        super().__init__(encounter_in(game, merged(merged(JOB | carried, mine), changes or {})))

    def play(self, *lines):
        return super().play(*in_words_of(self.game, list(lines)))

    def life(self, id):
        return self[id][self.fight.rules.bars[-1].key]

    def open_verbs(self, id):
        return {each.head.split()[1] for each in self.view.offers[id] if not each.closed}

    def fight_on_to(self, round):
        while self.fight.round < round:
            self.play(f"{self.view.active[0]}: end")
        return self

    def fell(self, id):
        return self.play(f"gm: set {id} {{life}} 0")


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def test_anyone_rolls_a_check_gets_up_and_changes_weapon(game):
    job = Job(game).play("gm: status a prone")
    swap = "equip" if game == "ute" else "swap"
    assert {"check", "stand", swap, "use"} <= job.open_verbs("a")
    job.play("a: stand", f"a: {swap} spare", "b: check {check} dice={pass}")
    assert ("prone" in job.statuses("a"), job.fight.creatures["a"].holding) == (False, "spare")
    job.play("gm: status a prone", "a: stand").refuses("a: attack b", "No fight is on")


@pytest.mark.parametrize(
    ("step", "effect"),
    [
        ({"heal": 4}, {"target": "ally", "range": 30}),
        ({"status": "sore"}, {}),  # a drawback of its own
        ({"when": "hit", "rounds": 2, "do": [{"damage": 3}]}, {}),
        (DRONE, {}),
    ],
)
def test_a_power_that_hurts_nobody_needs_no_fight(game, step, effect):
    job = Job(game, step, **effect).play("a: use trick")
    assert job.life("b") == 60
    assert job.log[1].startswith("A uses Trick")


@pytest.mark.parametrize(
    ("step", "effect"),
    [
        ({"damage": 4}, {"target": "ally", "range": 30}),
        ({"status": "sore"}, {"target": "area", "burst": 1, "range": 30}),
        ({"you": [{"around": 3, "do": [{"push": 1}]}]}, {}),
        ({"zone": 2, "rounds": 2, "do": [{"damage": 1}]}, {}),
        ({"cleanse": "keen"}, {"target": "enemy", "range": 30}),
    ],
)
def test_a_hostile_power_waits_for_a_fight(game, step, effect):
    job = Job(game, step, **effect).refuses("a: use trick b", "until the GM starts a fight")
    assert "use" not in {each.head.split()[1] for each in job.view.offers["a"]}


def test_a_buff_holds_into_a_fight_that_starts_soon(game):
    job = Job(game).play("a: use trick", "a: check {check}")
    assert [each.ends for each in job.view.combatants["a"].badges] == ["for 2 more rounds"]
    assert "keen" in job.play("gm: start-combat").fight_on_to(2).statuses("a")
    assert "keen" not in job.fight_on_to(3).statuses("a")


@pytest.mark.parametrize("line", ["gm: wait rounds=2", "gm: wait 1", "gm: go lab", "gm: rest"])
def test_timed_effects_end_as_time_passes(game, line):
    job = Job(game, BUFF, DRONE).play("a: use trick", "gm: label d Tipsy rounds=2")
    job.play("gm: label d Wanted", "gm: wait rounds=1")
    assert "keen" in job.statuses("a") and "drone" in job.fight.creatures
    job.play(line + " asleep=1" * (game == "legends" and line == "gm: rest"))
    assert "keen" not in job.statuses("a") and "drone" not in job.fight.creatures
    assert [each.label for each in job.fight.creatures["d"].labels.values()] == ["Wanted"]
    assert job.life("b") == 60


def test_a_drone_that_was_summoned_before_the_fight_joins_in(game):
    job = Job(game, DRONE).play("a: use trick", "gm: start-combat").fight_on_to(2)
    assert job.life("b") == 57
    assert "drone" not in job.fight_on_to(4).fight.creatures


def test_only_waiting_makes_a_status_act(game):
    job = Job(game).play("gm: status d aflame rounds=3", "a: check {check}")
    assert job.life("d") == 60
    assert job.play("gm: wait 5").life("d") == 60 - 3 * 2
    assert job.play("gm: status d aflame rounds=3", "gm: go lab").life("d") == 54


def test_a_wait_stops_when_one_of_the_party_falls(game):
    job = Job(game).play("gm: set d {life} 6", "gm: status d aflame", "gm: wait 60")
    assert job.log[-1].lower() == "the wait stops after 3 rounds, with d down."
    assert "dead" not in job.statuses("d")


def test_a_save_ends_a_status_as_the_gm_waits(game):
    ends = in_words_of(game, "{save}").split()[0]
    job = Job(game, changes={"statuses": {"sore": {"ends": ends}}}).play("gm: status d sore")
    assert "sore" in job.play("gm: wait rounds=1 dice={fail}").statuses("d")
    assert "sore" not in job.play("gm: wait rounds=1 dice={pass}").statuses("d")
    assert "sore" not in job.play("gm: status d sore", "gm: go lab").statuses("d")


def test_smoke_is_counted_from_when_it_was_raised(game):
    job = Job(game, {"smoke": 1, "rounds": 2})
    job.play("gm: start-combat").fight_on_to(4).play("gm: end-combat", "a: use trick")
    assert job.play("gm: wait rounds=1", "gm: start-combat").fight.clouds
    assert not job.fight_on_to(2).fight.clouds
    assert not job.play("gm: end-combat", "a: use trick", "gm: wait rounds=2").fight.clouds


def test_smoke_clears_as_a_fight_ends_and_once_the_party_has_left(game):
    job = Job(game, {"smoke": 1, "rounds": 9})
    clear = job.fight.board.rows
    assert job.play("a: use trick").fight.board.rows != clear
    assert job.play("gm: go lab", "gm: go hall").fight.board.rows == clear
    job = Job(game, {"smoke": 1, "rounds": 9}).play("a: use trick", "gm: start-combat")
    assert job.play("gm: end-combat").fight.board.rows == clear


@pytest.mark.parametrize("game", SHIELDS)
def test_shields_come_back_between_fights_and_a_trap_still_counts(game):
    bar = SHIELDS[game]
    worn = {bar: 10} | ({"shield_rate": 2, "shield_delay": 1} if game == "action-points" else {})
    job = Job(game, changes={"squad": {"d": worn}})
    job.play("gm: start-combat", "gm: damage d 8", "gm: end-combat")
    assert job["d"][bar] == 2
    assert job.play("gm: start-combat")["d"][bar] == 10
    assert job.play("gm: damage d 8", "gm: end-combat", "a: move B1")["d"][bar] == 10
    assert job.play("gm: damage d 7", "gm: start-combat")["d"][bar] == 3
    assert job.play("gm: end-combat", "gm: damage d 7", "gm: go lab")["d"][bar] == 10
    assert job.play("gm: damage d 7", "gm: wait 1")["d"][bar] == 10


@pytest.mark.parametrize("game", SHIELDS)
def test_a_cool_down_needs_time_to_pass(game):
    job = Job(game, changes={"powers": {"trick": {"cooldown": 2}}}).play("a: use trick")
    job.play("gm: wait rounds=1").refuses("a: use trick", "Trick is")
    job.play("gm: wait rounds=1", "a: use trick")


def test_an_encounter_power_is_rolled_for_as_the_gm_waits():
    job = Job("polyhedron")
    job.play("a: use trick", "gm: wait rounds=1 dice=3").refuses("a: use trick", "spent")
    job.play("gm: wait rounds=1 dice=4", "a: use trick")


@pytest.mark.parametrize("game", DYING)
def test_the_dying_are_carried_along_and_get_no_worse(game):
    job = Job(game).fell("d")
    before = dict(job["d"])
    job.play("a: check {check}", "gm: go lab")
    assert "dying" in job.statuses("d") and job["d"] == before
    assert job.log[-1].lower() == "d is carried along, and is still dying."
    minutes = next(each for each in job.view.gm.offers if each.label == "Let time pass").blanks[0]
    assert minutes.label.lower() in ("minutes (d might die)", "minutes (d dies in 10)")


def test_the_dying_bleed_a_d20_a_round_in_action_points():
    assert Job("action-points").fell("d").play("gm: wait rounds=2 dice=4,7").life("d") == -11


@pytest.mark.parametrize("game", FIFTH)
def test_the_dying_roll_a_death_save_a_round(game):
    job = Job(game).fell("d")
    assert "stable" in job.play("gm: wait 1 dice=12,3,15,10").statuses("d")


def test_rounds_add_up_to_the_ten_minutes_of_ute():
    job = Job("ute").fell("d").play("gm: wait 9", "gm: wait rounds=9")
    assert "dying" in job.statuses("d")
    assert "dead" in job.play("gm: wait rounds=1").statuses("d")


def test_those_who_fled_are_back_for_the_next_fight():
    job = Job("ute").play("gm: start-combat", "gm: flee squad", "gm: end-combat")
    job.play("gm: start-combat")
    assert (job.at("a"), job.statuses("a"), job.view.over) == ("A1", set(), False)


def test_a_deployed_drone_stays_behind():
    job = Job("ute", changes={"squad": {"a": {"powers": ["combat-drone"]}}})
    assert len(job.play("a: use combat-drone").fight.creatures) == 4
    assert set(job.play("gm: go lab").fight.creatures) == {"a", "d", "b"}


def test_a_rest_reaches_only_those_in_the_scene(game):
    rest = {"action-points": "gm: rest", "legends": "gm: rest asleep=8"}.get(game, "gm: rest long")
    job = Job(game).play("gm: set d {life} 50", "gm: go lab who=d", rest)
    assert (job.life("d"), job.play("gm: cut hall").life("a")) == (60, 50)


@pytest.mark.parametrize("game", FIFTH)
def test_the_stunned_cannot_act_with_no_fight_on(game):
    Job(game).play("gm: status a stunned").refuses("a: use trick", "is stunned")


def test_waiting_is_for_when_no_fight_is_on(game):
    job = Job(game).refuses("gm: wait 0", "1 minute or more").refuses("gm: wait 1 rounds=1", "both")
    job.play("gm: wait 1000000", "gm: start-combat").refuses("gm: wait", "ends the fight")


def test_a_walk_runs_down_the_walkers_own_effects(game):
    pace = 10 if game in ("action-points", "legends") else 6
    job = Job(game, BUFF, DRONE).play("a: use trick", "gm: status d aflame rounds=1")
    job.play("a: move C1", f"a: move {ascii_uppercase[2 * pace - 1]}1")
    assert "keen" in job.statuses("a") and "drone" in job.fight.creatures
    job.play(f"a: move {ascii_uppercase[2 * pace]}1")
    assert "keen" not in job.statuses("a") and "drone" not in job.fight.creatures
    assert "aflame" in job.statuses("d")
    assert ("aflame" in job.play("d: move M2").statuses("d"), job.life("d")) == (False, 60)


def test_an_earlier_flight_does_not_settle_the_next_fight():
    other = {"team": "mercs", "at": "X1", "life": 5, "neutral": True}
    job = Job("ute", changes={"scenes": {"hall": {"combatants": {"c": other}}}})
    job.play("gm: start-combat", "gm: damage b 1", "gm: flee mercs", "gm: end-combat")
    job.play("gm: engage c", "gm: start-combat", "gm: damage c 5")
    assert job.fight.outcome == ("standing", "squad")


def test_one_who_sat_out_the_end_of_a_fight_starts_the_next_afresh():
    job = Job("ute", changes={"scenes": {"hall": {"order": ["squad", "mercs"]}}})
    job.play("gm: start-combat", "a: sprint", "a: end", "gm: bench a", "gm: end-combat")
    job.play("gm: bring a", "gm: start-combat surprised=mercs")
    assert job.view.active == ["d", "a"]
