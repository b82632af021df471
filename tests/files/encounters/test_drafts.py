"""A scene's objects, triggers and goal, on their way through the editor."""

import pytest

from omnitable.files.encounters.draft_review import review
from omnitable.files.encounters.drafts import as_document, as_draft
from omnitable.files.encounters.line_menus import MENUS, DraftLine, read_line, spelt
from omnitable.rulesets import GAMES, ruleset

LAB = {
    "name": "Lab",
    "rules": "supplement",
    "party": "squad",
    "note": "The doctor lies.",
    "map": {"grid": "...#....\n...+....\n...#...."},
    "goal": {"text": "Stop it.", "use": ["vault"], "defeat": ["chief"], "protect": ["reyes"]},
    "handouts": {"memo": {"title": "Memo", "text": "Burn this."}},
    "combatants": {
        "reyes": {"team": "squad", "at": "A2", "template": "reyes"},
        "chief": {"team": "mercs", "at": "H1", "note": "Wants out.", "template": "husk"},
        "backup": {"team": "mercs", "at": "H1", "arrives": 3, "template": "husk"},
        "guard": {"team": "mercs", "at": "H3", "arrives": "called", "template": "varren"},
    },
    "objects": {
        "vault": {"name": "Big door", "door": "D2", "action": "Hack", "check": "decryption dc=15"},
        "tank": {
            "name": "Tank",
            "at": "G2",
            "icon": "tank",
            "health": 10,
            "note": "Leaks.",
            "loot": {"credits": 5, "belongings": ["Key"], "supplies": {"clips": 2}},
            "hidden": True,
        },
    },
    "triggers": [
        {
            "name": "Trap",
            "when": {"enters": ["E1:E3"]},
            "do": ["gm: damage $who 1d6 type=fire", 'gm: narrate "A = B, in bay #3."'],
            "repeat": True,
        },
        {"name": "Boom", "when": {"destroyed": "tank"}, "do": ["gm: blast G2 8", "gm: fog off"]},
        {"name": "Late", "when": {"round": 2}, "do": ["gm: arrive guard", "gm: show memo"]},
    ],
    "pins": [{"at": "C3", "text": "A loose panel."}],
}


def with_triggers(*triggers):
    return as_draft(LAB | {"triggers": list(triggers)})


def test_every_key_of_a_scene_comes_back_as_it_went_in():
    draft = as_draft(LAB)
    assert as_document(draft) == LAB
    assert review(draft).problems == []
    assert list(draft.rest) == ["handouts"]


def test_printed_names_become_ids_and_every_trigger_keeps_its_id():
    unnamed = {"when": {"used": "Big Door"}, "do": 'gm: Unlock "Big door"'}
    twin = {"name": "Trap", "when": {"round": 1}, "do": "gm: trigger trigger-1 disarm"}
    first, *others = with_triggers(unnamed, twin, twin).triggers
    assert (first.about, first.lines[0].values) == ("vault", {"door": "vault"})
    assert [each.name for each in (first, *others)] == ["Trigger 1", "Trap", "Trap 2"]


@pytest.mark.parametrize(
    "text",
    [
        "gm: damage chief 1d6 dice=3",
        "gm: damage chief 4  # only a scratch",
        "gm: damage Blue Suns 4",
        "gm: blast G2 8 status=prone",
        "gm: add husk C3",
        "nonsense",
    ],
)
def test_a_line_that_no_menu_can_hold_whole_stays_as_it_was_typed(text):
    assert read_line(text) == DraftLine(text=text)


@pytest.mark.parametrize("words", ['She says "no". # or yes', "a=b\nc", "$who\\", "Go,"])
def test_words_stay_words(words):
    for verb, values in ("narrate", {"words": words}), ("give", {"who": "stash", "thing": words}):
        line = DraftLine(verb=verb, values=values)
        assert read_line(spelt(line)) == line


@pytest.mark.parametrize("game", GAMES)
def test_each_menu_has_the_blanks_of_its_command(game):
    verbs = {each.name: each.parameters.values() for each in ruleset(game).gm_verbs}
    for menu in (each for each in MENUS.values() if each.verb != "go"):
        required = [each for each in verbs[menu.verb] if each.required]
        assert len([each for each in menu.blanks if not each.keyed]) == len(required), menu.verb
        assert {e.key for e in menu.blanks if e.keyed} <= {e.word for e in verbs[menu.verb]}


def test_each_trigger_is_read_back_and_has_its_own_problem():
    draft = with_triggers(
        {"name": "Ghost", "when": {"round": 2}, "do": ["gm: damage zed 6"]},
        {"name": "Fine", "when": {"enters": "C1:C3"}, "do": ["gm: damage $who 6"]},
        {"name": "Nowhere", "when": {"enters": []}, "do": []},
        {"name": "Blank", "when": {"used": "tank"}, "do": ['gm: reveal ""']},
        {"name": "Sure", "when": {"failed": "tank"}, "do": ["gm: trigger nowhere arm"]},
    )
    found = review(draft)
    looks = found.parts.triggers
    assert looks["fine"].sentence == "When someone enters C1–C3, deal 6 damage to them."
    assert looks["ghost"].problem.startswith('Deal damage: There is no creature "zed"')
    assert [each.problem for each in looks.values()][1:] == [
        None,
        "Draw its area on the map.",
        "Reveal something: Fill in “What”.",
        "Tank has no check, so nobody can fail at it.",
    ]
    assert len(found.problems) == 4
    assert as_draft(as_document(draft)) == draft  # it can be exported unfinished


def test_each_object_has_its_own_problem():
    draft = as_draft(LAB)
    draft.objects[0].door, draft.objects[1].at = "C2", "D1"
    problems = review(draft).parts.objects
    assert "no door" in problems["vault"]
    assert problems["tank"] == "There is no room for Tank at D1."


def test_namesakes_can_be_told_apart_though_they_come_late_or_the_scene_is_unfinished():
    def husks(draft):
        return [review(draft).pieces[id].name for id in ("chief", "backup")]

    assert husks(as_draft(LAB)) == ["Husk", "Husk 2"]
    assert husks(with_triggers({"when": {"round": 2}})) == ["Husk 1", "Husk 2"]


def test_a_step_that_needs_the_map_is_pointed_out_once_that_is_switched_off():
    found = review(as_draft(LAB).model_copy(update={"by_description": True}))
    assert found.problems == []
    assert found.remarks == ["“Boom” names a square. With no map, that step of it is skipped."]
