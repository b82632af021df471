"""Players are sent nothing of a late arrival, or of the unseen parts of a goal."""

import pytest
from support.games import GAMES, encounter_in
from support.stage import merged
from support.twins import Table, own_dice

every_game = pytest.mark.parametrize("game", GAMES)
MERC = {"team": "mercs", "name": "Merc", "life": 60, "weapons": ["gun"]}
# The party sees the west room alone, until it opens the door.
LAB = {
    "fog": True,
    "map": {"grid": "....#....\n....+....\n....#...."},
    "combatants": {
        "a": {"team": "squad", "at": "A2", "life": 60, "weapons": ["gun"]},
        "b": MERC | {"at": "D1"},
        "c": MERC | {"at": "D3"},
    },
    "objects": {"console": {"at": "A1"}},
}


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    return own_dice(monkeypatch)


def twins(game, one, other):
    return [Table(encounter_in(game, merged(LAB, each))) for each in (one, other)]


def play_alike(tables, *lines):
    for line in lines:
        assert [each.play(line) for each in tables] == [None, None], line
        assert tables[0].view() == tables[1].view(), line
        assert tables[0].pushed() == tables[1].pushed(), line
    assert tables[0].newcomers_view("late") == tables[1].newcomers_view("late")
    return tables[0].view()


def checklist(view):
    return [(each["text"], each["progress"]) for each in view["fight"]["objectives"]]


@every_game
def test_the_players_win_as_ever_until_the_wave_starts_the_fight_again(game):
    late = {"combatants": {"merc": MERC | {"at": "C1", "arrives": 3}}, "fog": False}
    tables = twins(game, {"fog": False}, late)
    assert tables[0].answers("a: attack merc") == tables[1].answers("a: attack merc")
    view = play_alike(tables, "gm: stand-in Merc B3", "gm: damage mercs 900", "a: end")
    assert (view["winner"], view["combatants"]["merc"]["name"]) == ("squad", "Merc 3")
    tables[1].play("a: end")
    view = tables[1].view()
    assert (view["over"], view["combatants"]["merc-2"]["name"]) == (False, "Merc 4")
    assert "The fight is on again." in [each["text"] for each in view["log"]]


@every_game
def test_a_wave_that_comes_in_the_dark_is_not_told_of(game):
    late = {"combatants": {"d": MERC | {"at": "H1", "arrives": 2, "team": "geth"}}}
    play_alike(twins(game, {}, late), "a: end", "b: end", "c: end")


@every_game
def test_the_checklist_neither_names_nor_counts_what_is_unseen(game):
    one = {"objects": {"core": {"at": "I1"}}, "goal": {"use": ["console", "core"]}}
    other = {
        "objects": {"fuse": {"at": "H3"}, "valve": {"at": "B3", "hidden": True}},
        "combatants": {"boss": MERC | {"at": "G1", "name": "Boss", "arrives": "called"}},
        "goal": {"use": ["fuse", "console", "valve"], "defeat": ["boss"]},
    }
    view = play_alike(twins(game, one, other), "a: interact console", "gm: end-combat")
    assert (checklist(view), view["winner"]) == ([("Use Console", "met")], None)


@pytest.mark.parametrize("start", ["fighting", "exploring"])
@every_game
def test_a_loss_in_the_dark_is_told_once_the_party_finds_it(game, start):
    doctor = {"name": "Doctor", "neutral": True, "at": "G2"}
    scene = {"start": start, "combatants": {"doctor": doctor}, "goal": {"protect": ["doctor"]}}
    tables = twins(game, scene, scene)
    tables[1].play("gm: damage doctor 900")
    assert tables[1].campaign.fight.outcome == ("unprotected", "mercs")
    assert checklist(play_alike(tables, "gm: move a D2")) == []
    tables[1].play("gm: door E2")
    view = tables[1].view()
    assert (checklist(view), view["winner"]) == ([("Protect Doctor", "failed")], "mercs")
    assert "the party has lost what it had to protect" in view["log"][-1]["text"]


def test_what_befalls_one_who_is_out_of_sight_again_is_not_on_the_checklist():
    scene = {"combatants": {"d": MERC | {"name": "Boss", "at": "G2"}}, "goal": {"defeat": ["d"]}}
    tables = twins("polyhedron", scene, scene)
    play_alike(tables, "gm: door E2", "gm: door E2")
    tables[1].play("gm: surrender d")
    view = play_alike(tables, "gm: move a B2")
    assert (checklist(view), view["over"]) == ([("Defeat Boss", "open")], False)
    tables[1].play("gm: victory squad")
    assert tables[1].view()["fight"]["outcome"] == "Victory for Squad, on the GM’s word."


@every_game
def test_a_breaking_point_shows_only_once_it_is_reached(game):
    morale = {"morale": {"mercs": {"leader": "c"}}, "combatants": {"b": {"morale": {"health": 10}}}}
    tables = twins(game, {}, morale)
    tables[1].play("gm: morale c health=5 then=surrender")
    assert tables[0].answers("b: get-away") == tables[1].answers("b: get-away")
    play_alike(tables, "gm: damage b 1", "a: end")
    for table, lines in zip(tables, (["gm: rout b"], []), strict=True):
        for line in ["gm: damage c 900", *lines]:
            table.play(line)
    told = [[each["text"] for each in table.view()["log"]] for table in tables]
    assert told[0] == told[1]
    assert "Merc 1 breaks and runs." in told[1]


@every_game
def test_one_who_breaks_in_the_dark_is_not_told_of(game):
    lurker = MERC | {"at": "H1", "team": "geth"}
    timid = {"combatants": {"d": lurker}, "morale": {"geth": {"leader": "c"}}}
    tables = twins(game, {"combatants": {"d": lurker}}, timid)
    play_alike(tables, "gm: damage c 900", "a: end", "b: end")
    assert tables[1].campaign.fight.creatures["d"].aside.why == "fled"
