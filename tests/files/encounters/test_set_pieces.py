"""Each of the editor's ready-made pieces, played in each game."""

import pytest
from support.games import GAMES, encounter_in

from omnitable.api import Fight
from omnitable.engine.content.hazards import Hazards
from omnitable.engine.errors import Refused
from omnitable.files.encounters.draft_review import review
from omnitable.files.encounters.drafts import as_document, as_draft
from omnitable.rulesets import ruleset
from omnitable.table.prep.editor_choices import palette

pytestmark = pytest.mark.parametrize("game", GAMES)

YARD = "......\n......\n......\n......\n......"
DOORWAY = "...###\n#+####\n......\n......\n......"


def drafted(game, id, grid=YARD, at="B3"):
    """`a` of the squad stands by the piece, which is at B2. `b` is an enemy, far from both."""
    fighter = {"life": 60, "weapons": ["gun"]}
    combatants = {
        "a": {"team": "squad", "at": at, **fighter},
        "b": {"team": "enemies", "at": "F5", **fighter},
    }
    document = encounter_in(game, {"start": "exploring", "combatants": combatants})
    document["combatants"].pop("c", None)
    draft = as_draft(document | {"order": []} | ({"map": {"grid": grid}} if grid else {}))
    piece = next(each for each in palette(draft, []).set_pieces if each.id == id)
    parts = piece.on_map if grid else piece.described
    draft.objects, draft.triggers = parts.objects, parts.triggers
    draft.pieces += parts.pieces
    assert review(draft).problems == []
    return draft


class Played(Fight):
    def __init__(self, game, *arguments, **keys):
        super().__init__(as_document(drafted(game, *arguments, **keys)), seed=1)
        self.words = GAMES[game]["words"]

    def attempt(self, thing, how):
        self.play(*["gm: modifier a 5"] * (how == "pass"))  # it has no skills
        self.play(f"a: interact {thing} dice={self.words[how]}")

    def wounds(self, who):
        return 60 - self.state()["combatants"][who]["values"][self.words["life"]]


def test_a_locked_door_holds_until_its_check_is_passed(game):
    fight = Played(game, "locked-door", DOORWAY)
    fight.attempt("locked-door", "fail")
    with pytest.raises(Refused, match="locked"):
        fight.play("a: door B2")
    fight.attempt("locked-door", "pass")
    fight.play("a: door B2", "a: move B1")
    assert fight.state()["combatants"]["a"]["at"] == "B1"


def test_a_mine_goes_off_once(game):
    fight = Played(game, "mine", DOORWAY.replace("+", "."))
    fight.play("a: move B1")
    assert fight.state()["combatants"]["a"]["at"] == "B2"
    assert (hurt := fight.wounds("a")) > 0
    fight.play("a: move B3", "a: move B1")
    assert (fight.wounds("a"), fight.wounds("b"), fight.state()["objects"]) == (hurt, 0, {})


def test_a_mine_that_is_found_can_be_disarmed(game):
    fight = Played(game, "mine")
    fight.play("gm: reveal mine")
    fight.attempt("mine", "pass")
    fight.play("a: move B2")
    assert fight.wounds("a") == 0


@pytest.mark.parametrize("drained", [False, True])
def test_a_fuel_tank_explodes_unless_it_is_drained(game, drained):
    fight = Played(game, "fuel-tank")
    fight.play(*["a: interact fuel-tank"] * drained, "gm: damage fuel-tank 8")
    assert fight.state()["objects"]["fuel-tank"]["state"] == "destroyed"
    assert (fight.wounds("a") > 0, fight.wounds("b")) == (not drained, 0)


def test_an_alarm_brings_a_guard_and_starts_the_fight(game):
    fight = Played(game, "alarm", at="B5")
    assert "guard" not in fight.state()["combatants"]
    fight.play("a: move B1")
    state = fight.state()
    assert (state["combatants"]["a"]["at"], state["combatants"]["guard"]["at"]) == ("B3", "E2")
    assert state["round"] == 1


def test_a_second_wave_comes_in_round_three(game):
    fight, present = Played(game, "second-wave", at="A5"), {}
    fight.play("gm: start-combat")
    while (state := fight.state())["round"] < 3:
        present[state["round"]] = len(state["combatants"])
        fight.play(f"{state['active'][0]}: end")
    assert (present, len(state["combatants"])) == ({1: 2, 2: 2}, 4)


def test_they_work_by_description(game):
    mine, tank, alarm = (Played(game, id, None) for id in ("mine", "fuel-tank", "alarm"))
    mine.attempt("mine", "fail")
    tank.play("gm: damage fuel-tank 8")
    alarm.attempt("alarm-panel", "fail")
    assert mine.wounds("a") > 0
    assert tank.wounds("b") > 0
    assert "guard" in alarm.state()["combatants"]


def test_a_game_that_states_no_numbers_still_has_them_all(game, monkeypatch):
    monkeypatch.setattr(type(ruleset(game)), "hazards", Hazards())
    assert drafted(game, "locked-door", DOORWAY).objects[0].check
    for id in "object", "console", "crate", "mine", "fuel-tank", "alarm", "second-wave":
        drafted(game, id, at="A5")
