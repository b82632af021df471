import pytest
from support.fifth import fight, shown

from omnitable.engine.errors import Unusable
from omnitable.files.sheets.editor import creator_of
from omnitable.rulesets import ruleset
from omnitable.rulesets.supplement.armor import armors


@pytest.mark.parametrize(
    ("strength", "kg", "option", "penalty"),
    [
        (14, 0, "modifier", 0),
        (14, 4, "modifier", 0),
        (14, 4.01, "modifier", 1),
        (14, 12, "modifier", 2),
        (10, 2, "modifier", 0),
        (3, 4.5, "modifier", 2),
        (12, 20, "modifier", 9),
        (12, 24, "score", 0),
        (12, 49, "score", 2),
    ],
)
def test_a_point_for_each_step_exceeded(strength, kg, option, penalty):
    sheet = {"scores": {"str": strength}, "carried_kg": kg}
    stage = fight(a=sheet, options={"encumbrance_step": option})
    assert shown(stage, "a")["encumbrance"] == penalty


def test_left_out_the_load_is_weapons_armor_and_gear():
    # 1.7 + 2 + 3 x 0.1 is exactly one step, which floating point must not tip over.
    sheet = {"armor": "combat-hardsuit", "gear": [{"name": "Ration", "kg": 0.1, "count": 3}]}
    assert shown(fight(gun={"kg": 1.7}, a=sheet), "a")["encumbrance"] == 1
    assert shown(fight(gun={"kg": 1.8}, a=sheet), "a")["encumbrance"] == 2
    assert shown(fight(gun={"kg": 99}, a={"carried_kg": 0}), "a")["encumbrance"] == 0


@pytest.mark.parametrize(
    ("penalty", "ac", "speed", "save", "expert", "plain"),
    [
        (0, 15, 30, 15, 17, 10),
        (1, 14, 30, 14, 15, 10),
        (2, 13, 30, 13, 13, 10),
        (5, 10, 15, 10, 10, 7),
    ],
)
def test_it_eats_proficiency_and_then_everything(penalty, ac, speed, save, expert, plain):
    stage = fight(a={"armor_penalty": penalty, "saves": ["dex"], "expertise": ["stealth"]})
    stage.play("gm: save a dex dice=10", "a: check stealth dice=10", "a: check int dice=10")
    assert [entry.working[0].total for entry in stage.campaign.log()[-3:]] == [save, expert, plain]
    assert (shown(stage, "a")["ac"], shown(stage, "a")["speed"]) == (ac, speed)


def test_it_lowers_save_dcs_and_death_saves():
    stage = fight(a={"armor_penalty": 3, "powers": ["overload"]}).play(
        "a: use overload b dice=7,1,1,1,1"
    )
    assert "against 7 and succeeds" in stage.log[-2]
    assert stage.play("gm: damage a 30", "gm: save a death dice=10")["a"]["death_failures"] == 1


def test_the_restraint_lasts_only_as_long_as_the_load():
    stage = fight(a={"carried_kg": 33}).play("gm: clear a restrained")
    assert "restrained" in stage.statuses("a")
    assert "restrained" not in stage.play("gm: set a carried_kg 32").statuses("a")
    assert shown(stage, "a")["speed"] == 5
    stage.play("gm: set a carried_kg 33", "gm: option encumbrance_step score")
    assert (shown(stage, "a")["encumbrance"], "restrained" in stage.statuses("a")) == (1, False)


def test_dropping_the_load_lifts_no_other_restraint_and_a_turret_is_not_restrained():
    stage = fight(a={"carried_kg": 33}).play("gm: status a restrained", "gm: set a carried_kg 0")
    assert "restrained" in stage.statuses("a")
    assert fight(a={"speed": 0}).statuses("a") == set()
    assert fight(a={"speed": 0, "carried_kg": 33}).statuses("a") == {"encumbered"}


def test_the_load_still_restrains_when_a_timed_restraint_ends():
    stage = fight(b={"carried_kg": 33}).play("gm: status b restrained rounds=1", "a: end", "b: end")
    assert "restrained" in stage.statuses("b")


def test_armor_trades_ac_for_a_threshold():
    stage = fight(b={"armor": "assault-plate"}).play("a: attack b dice=7,2,3")
    assert (shown(stage, "b")["ac"], stage["b"]["hp"]) == (12, 40)
    assert "for no damage: damage threshold 9" in stage.log[-1]
    assert stage.play("gm: damage b 9")["b"]["hp"] == 31


def test_arcana_and_religion_become_decryption_and_electronics():
    stage = fight(a={"skills": ["Arcana", "religion"], "scores": {"int": 12}})
    stage.play("a: check decryption dice=10", "gm: check a religion dc=14 dice=10")
    assert stage.log[-2:] == [
        "A rolls 13 for Decryption.",
        "A rolls 13 for Electronics against 14 and fails.",
    ]


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ({"size": "meduim"}, 'Did you mean "medium"'),
        ({"skills": ["hacking"]}, "is not a skill"),
        ({"armor": "tinfoil"}, "is not an armor"),
        ({"immune": ["taxes"]}, "is not a damage type or a condition"),
    ],
)
def test_a_word_that_means_nothing_is_an_error(sheet, words):
    with pytest.raises(Unusable, match=words):
        fight(a=sheet)


def test_the_editor_shows_the_load_and_the_next_step():
    editor = creator_of(ruleset("supplement"))
    choices = {"scores": {"str": 14}, "hp": 9, "weapons": ["m-8-avenger"]}
    for key, value in (("gear", "add"), ("gear.0.kg", "1.5"), ("gear.0.count", "2")):
        choices = editor.edit(choices, key, value, None).choices
    figures = {f.label: f for section in editor.review(choices).sections for f in section.figures}
    assert [figures[label].value for label in ("Carried, in kg", "Encumbrance")] == ["5", "1"]
    next_step = figures["Next encumbrance step"]
    assert (next_step.value, next_step.sources[-1].amount) == ("over 8 kg", "3 kg")
    assert [each.notation for each in figures["M-8 Avenger"].throws] == ["1d20+1", "2d6"]


def test_a_saved_sheet_keeps_its_armors_numbers_when_the_list_changes(monkeypatch):
    sheet = fight(b={"armor": "Assault Plate"}).fight.creatures["b"].sheet
    saved = sheet.model_dump(mode="json")
    monkeypatch.delitem(armors(), "assault-plate")
    armor = type(sheet).model_validate(saved).armor
    assert (armor.name, armor.threshold, armor.penalty, armor.kg) == ("Assault Plate", 9, 2, 3)


def test_armor_can_be_written_out_or_changed_by_the_gm():
    stage = fight(b={"armor": {"name": "Scrap", "threshold": 4, "penalty": 1}})
    assert (stage.play("gm: damage b 3")["b"]["hp"], shown(stage, "b")["encumbrance"]) == (40, 1)
    assert stage.play("gm: set b armor none", "gm: damage b 3")["b"]["hp"] == 37


def test_the_editor_picks_armor_by_name():
    editor = creator_of(ruleset("supplement"))
    choices = editor.edit(editor.blank(), "armor", "siege-frame", None).choices
    (field,) = (each for each in editor.fields(choices, "traits") if each.key == "armor")
    assert choices["armor"] == "siege-frame"
    assert [pick.value for pick in field.picks if pick.chosen] == ["siege-frame"]
