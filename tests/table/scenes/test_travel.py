"""`gm: go`, `cut`, `bench` and `bring`, in every game."""

import pytest
from support.games import GAMES
from support.job import GUARD, Job

from omnitable.rulesets import ruleset


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def enemy_first(game, id):
    return ["mercs", "squad"] if ruleset(game).team_turns else [id, "d", "a"]


def party_first(game, id):
    return ["squad", "mercs"] if ruleset(game).team_turns else ["a", "d", id]


def test_the_party_enters_in_its_order_with_its_wounds(game):
    job = Job(game).play("gm: damage d 7", "gm: go lab")
    assert (job.view.scene, job.view.phase) == ("lab", "exploring")
    assert [(job.at(id), job.life(id)) for id in "ad"] == [("B1", 50), ("B3", 53)]
    assert list(job.fight.creatures) == ["a", "d", "guard"]
    assert job.play("gm: go The Normandy").fight.creatures["a"].at is None


def test_a_taken_entry_is_passed_over_and_the_rest_stand_near(game):
    job = Job(game, scenes={"lab": {"combatants": {"guard": {"at": "B1"}}}}).play("gm: go lab")
    assert job.at("a") == "B3"
    assert job.at("d") in {"A1", "C1", "A2", "B2", "C2"}


def test_a_scene_is_found_as_it_was_left_even_after_a_restart(game):
    job = Job(game).play("gm: go lab", "gm: damage guard 9", "gm: paint D1 wall", "gm: go ship")
    job.restart().play("gm: go lab")
    assert (job.life("guard"), job.view.map.rows[0]) == (51, "...#..")


def test_a_split_party_is_cut_between_and_comes_together_in_its_order(game):
    job = Job(game).play("gm: go lab who=d")
    assert job.places == [("a", "ship"), ("d", "lab")]
    job.refuses("a: move C1", 'no creature "a"').restart().play("gm: cut ship")
    assert list(job.fight.creatures) == ["a"]
    job.play("gm: go lab")
    assert (list(job.fight.creatures), job.at("d"), job.at("a")) == (
        ["a", "d", "guard"],
        "B1",
        "B3",
    )


@pytest.mark.parametrize("who", ["a,d", "d, a", '"Ada Reyes, D"', "a,a,d"])
def test_those_who_go_are_named_as_people_type(who):
    assert Job("ute").play(f"gm: go lab who={who}").places == [("a", "lab"), ("d", "lab")]


def test_a_scene_that_opens_fighting_does_so_once(game):
    order = enemy_first(game, "warden")
    job = Job(game, scenes={"vault": {"order": order}}).play("gm: cut vault")
    assert job.view.phase == "exploring"
    job.play("gm: go vault")
    assert (job.view.phase, job.view.round, job.view.order) == ("fighting", 1, order)
    job.refuses("gm: go ship", "during a fight").play(
        "gm: end-combat", "gm: go ship", "gm: go vault"
    )
    assert (job.view.phase, job.view.round, job.view.winner) == ("exploring", 0, None)


def test_an_order_settles_only_the_first_fight(game):
    order = enemy_first(game, "guard")
    job = Job(game, scenes={"lab": {"order": order}}).play(
        "gm: go lab", "gm: go ship", "gm: go lab"
    )
    assert job.restart().play("gm: start-combat").view.order == order
    job.play("gm: end-combat")
    orders = {tuple(job.play("gm: start-combat", "gm: end-combat").fight.order) for _ in range(6)}
    assert orders != {tuple(order)}


def test_the_rest_join_a_fight_that_is_under_way(game):
    job = Job(game, scenes={"vault": {"order": enemy_first(game, "warden")}})
    job.play("gm: go vault who=d", "gm: cut ship", "gm: go vault who=a")
    assert (job.view.phase, job.view.round, job.view.active) == ("fighting", 1, ["warden"])
    assert "a" in [id for turn in job.view.turns for id in turn.members]


@pytest.mark.parametrize("line", ["gm: bench a", "gm: bring a"])
def test_a_fight_goes_on_when_its_actor_is_taken_from_it_off_the_table(game, line):
    job = Job(
        game, squad={"e": {"life": 60}}, scenes={"vault": {"order": party_first(game, "warden")}}
    )
    job.play("gm: go vault who=a,d", "gm: cut ship", line, "gm: cut vault")
    assert job.view.active == ["d"]
    job.play("d: end")


def test_a_fight_is_lost_when_its_last_member_is_taken_from_it_off_the_table(game):
    job = Job(game).play("gm: go vault who=a", "gm: cut ship", "gm: bring a", "gm: cut vault")
    assert job.view.winner == "mercs"


def test_the_benched_stay_behind_and_come_back_as_they_were(game):
    job = Job(game).play("gm: status a prone" if game != "ute" else "gm: label a Cold")
    before = job["a"].copy(), job.fight.creatures["a"].effects.copy()
    job.play("gm: bench Ada Reyes", "gm: go lab").restart()
    assert job.places == [("d", "lab")]
    job.play("gm: bring Ada Reyes C3")
    assert (job["a"], job.fight.creatures["a"].effects, job.at("a")) == (*before, "C3")
    assert job.places == [("a", "lab"), ("d", "lab")]


def test_benching_whoever_acts_passes_the_turn_once(game):
    job = Job(game, scenes={"vault": {"order": party_first(game, "warden")}})
    job.play("gm: go vault", "gm: bench a")
    assert (job.view.round, job.view.active) == (1, ["d"])
    assert "d" in job.play("gm: bring a").view.active


def test_what_was_timed_by_a_fight_does_not_outlast_it_on_the_bench(game):
    job = Job(game).play("gm: go vault", "gm: label a Dazzled rounds=1", "gm: bench a")
    job.play("gm: end-combat", "gm: go ship", "gm: bring a")
    assert not job.fight.creatures["a"].labels


def test_the_dead_stay_where_they_fell(game):
    job = Job(game).play("gm: go lab", "gm: status d dead", "gm: go ship")
    assert job.places == [("a", "ship")]
    assert "dead" in job.play("gm: cut lab").statuses("d")


def test_a_member_whose_id_is_taken_there_is_numbered(game):
    job = Job(game, scenes={"lab": {"combatants": {"d": GUARD | {"at": "F1"}}}})
    job.play("gm: damage d 7", "gm: go lab")
    assert (job.fight.creatures["d"].team, job.life("d"), job.life("d-2")) == ("mercs", 60, 53)


def test_a_numbered_member_never_takes_the_id_of_one_who_is_elsewhere():
    job = Job(
        "ute",
        squad={"d-2": {"life": 9}, "d-3": {"life": 8}},
        scenes={"lab": {"combatants": {"d": GUARD | {"at": "F1"}}}},
    )
    job.play("gm: bench d-3", "gm: go lab who=d")
    assert sorted(job.places) == [("a", "ship"), ("d-2", "ship"), ("d-4", "lab")]


def test_a_scenes_own_squad_holds_places_and_its_allies_stay(game):
    own = {
        "a": {"team": "squad", "at": "C2", "life": 5},
        "guide": {"team": "squad", "at": "D2", "life": 5},
    }
    job = Job(game, scenes={"lab": {"entry": None, "combatants": own}}).play("gm: cut lab")
    assert job.places == [("a", "ship"), ("d", "ship")]
    job.play("gm: go lab")
    assert (job.at("a"), job.life("a"), job.at("guide")) == ("C2", 50, "D2")


def test_each_line_is_undone_and_redone_whole(game):
    job = Job(game)

    def seen():
        view = job.view.model_dump(include={"scene", "phase", "combatants", "order", "map"})
        return view, job.places, list(job.campaign.state.bench)

    for line in ("go lab who=d", "cut ship", "bench a", "go vault", "bring a"):
        before = seen()
        after = job.play(f"gm: {line}") and seen()
        assert job.play("gm: undo") and seen() == before != after
        assert job.restart().play("gm: redo") and seen() == after


@pytest.mark.parametrize(
    ("before", "line", "because"),
    [
        ([], "go lba", 'Did you mean "lab"?'),
        ([], "go", "go needs SCENE"),
        ([], "go ship", "already in The Normandy"),
        ([], "go lab who=guard", 'no "guard" in the party'),
        ([], "go lab who=,", "Name who goes"),
        ([], "go lab dice=3", "no dice"),
        ([], "cut ship", "already on the table"),
        ([], "bring a", "already here"),
        (["bench a"], "bench a", "already sitting out"),
        (["bench a"], "go lab who=a", "sitting out"),
        (["bench a"], "bring a B2", "no map"),
        (["bench a", "go lab"], "bring a F2", "F2 is taken"),
        (["bench a", "cut lab"], "bring a", "has not entered"),
        (["go lab who=a", "cut ship"], "go lab who=a", "gm: cut lab"),
        (["go vault who=a", "cut ship"], "go lab", "during a fight"),
    ],
)
def test_a_line_that_cannot_be_done_says_why(before, line, because):
    Job("action-points").play(*(f"gm: {each}" for each in before)).refuses(f"gm: {line}", because)


def test_a_numbered_member_keeps_its_place_in_the_order():
    job = Job("ute", scenes={"lab": {"combatants": {"a": GUARD | {"at": "F3"}}}})
    job.play("gm: go lab", "gm: go ship")
    assert job.places == [("a-2", "ship"), ("d", "ship")]


def test_a_member_who_surrendered_fights_again_in_the_next_scene(game):
    job = Job(game).play("gm: go lab", "gm: start-combat", "gm: surrender squad", "gm: end-combat")
    job.play("gm: go vault")
    assert (job.view.over, job.view.combatants["a"].aside) == (False, None)


def test_nobody_wins_a_scene_that_opens_fighting_before_the_party_is_in_it(game):
    job = Job(game).play("gm: bench a", "gm: bench d", "gm: go vault").restart()
    assert not job.play("gm: damage warden 1").view.over
    assert job.play("gm: bring a", "gm: bench a").view.winner == "mercs"
