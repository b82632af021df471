"""Paper cannot be clicked, so a sheet has to show all that its game's fight uses."""

from random import Random

import pytest
from pydantic import ValidationError
from support.builder import BUILDER, RULES

from omnitable.engine.content.models import Item, Pool
from omnitable.files.model_keys import keys_of
from omnitable.files.packs.catalogue import build_sheet, catalogue_of
from omnitable.files.sheets.editor import creator_of
from omnitable.files.sheets.sections import sheet_sections
from omnitable.rulesets import GAMES, ruleset

NOT_RULES = {*Item.model_fields, "icon", "aliases", "weapons", "powers"}
NOT_RULES |= {"hp_by_hit_dice", "rank"}  # for another ruling, and for another rank


def printed(rules, sheet):
    """What the printout draws: no sources, and throws only beside a bare score."""
    return [
        (each.label, each.value, each.text, each.value.isdecimal() and each.throws)
        for section in sheet_sections(rules, sheet, rules.options_model())
        for each in section.figures
    ]


def others(key, now):
    """Values that the key could hold instead."""
    if key.shape == "flag":
        return [not now]
    if key.shape in ("whole", "fraction"):
        number = now.most if isinstance(now, Pool) else now or 0
        return [number + 2, number - 2, number + 30]
    if key.shape == "word":
        return [word for word in key.words if word != str(getattr(now, "id", now))]
    if key.shape == "words":
        return [[*(now or ()), word] for word in key.words or ("fire", "m-8-avenger")]
    if key.shape == "tally":
        return [{**now, word: 9} for word in key.words]
    return {"text": ["7d6", "7D"], "pair": [(7, 70)]}.get(key.shape, [])


def variants(model, place=""):
    """Each key's name, and the model with only that key changed."""
    stated = {name: value for name, value in model if name in model.model_fields_set}
    for key in keys_of(type(model)):
        if key.name in NOT_RULES:
            continue
        now = getattr(model, key.name)
        changes = [(key.name, value) for value in others(key, now)]
        if key.shape == "table" and now:
            changes = list(variants(now, f"{key.name}."))
        for name, value in changes:
            try:
                yield place + name, model.model_validate(stated | {key.name: value})
            except ValidationError:
                continue


def unprinted(rules, sheets, changed):
    """The keys that change the print of none of those sheets."""
    tried, shown = set(), set()
    for sheet in sheets:
        before = printed(rules, sheet)
        for name, other in changed(sheet):
            tried.add(name)
            if name not in shown and printed(rules, other) != before:
                shown.add(name)
    assert tried
    return tried - shown


@pytest.mark.parametrize("game", GAMES)
def test_every_key_of_a_sheet_reaches_the_print(game):
    rules = ruleset(game)
    assert unprinted(rules, catalogue_of(rules).squad.values(), variants) == set()


@pytest.mark.parametrize("kind", ["weapons", "powers"])
@pytest.mark.parametrize("game", GAMES)
def test_every_key_of_a_weapon_or_a_power_reaches_the_print(game, kind):
    rules = ruleset(game)
    catalogue = catalogue_of(rules)
    bearer = next(iter(catalogue.squad.values()))

    def carrying(item):
        return bearer.model_copy(update={kind: (item,)})

    def changed(sheet):
        return ((name, carrying(item)) for name, item in variants(getattr(sheet, kind)[0]))

    sheets = map(carrying, list(getattr(catalogue, kind).values())[:12])
    assert unprinted(rules, sheets, changed) == set()


def card(game, choices, key):
    sections = creator_of(ruleset(game)).review(choices).sections
    return next(each for section in sections for each in section.figures if each.key == key)


def test_an_action_points_sheet_gives_a_powers_cost_and_its_critical_range():
    choices = {"vitals": 50, "critical": 18, "perception": 14, "powers": ["barrier"]}
    assert "Biotic, 8 AP," in card("action-points", choices, "powers.barrier").text
    assert card("action-points", choices, "critical").value == "18–20"


def test_a_supplement_sheet_names_its_armor():
    choices = {"hp": 9, "armor": {"name": "Colossus X", "threshold": 4}}
    assert card("supplement", choices, "armor").label == "Armor: Colossus X"


def test_a_built_character_prints_all_that_it_takes_into_a_fight():
    for seed in range(6):
        choices = BUILDER.finish({"level": 3 * seed + 1}, Random(seed))
        sheet = build_sheet(RULES, catalogue_of(RULES), "a", {"character": choices}, "")
        figures = [each for part in BUILDER.review(choices).sections for each in part.figures]
        paper = " ".join(f"{each.label} {each.value} {each.text}" for each in figures)
        items = [*sheet.weapons, *sheet.powers, *sheet.perks]
        items += [mod for weapon in sheet.weapons for mod in weapon.mods]
        items += [word for item in items for word in item.glossary()]
        assert [each.name for each in items if each.name not in paper] == []
        values = {each.key: each.value for each in figures}
        numbers = {"hp": sheet.hp.most, "ac": sheet.ac, "kc": sheet.kc, "lc": sheet.lc}
        numbers |= {"shields": sheet.shields, **sheet.skills}
        numbers |= {f"{source}-save": bonus for source, bonus in sheet.saves}
        assert {key: int(values[key].replace("−", "-")) for key in numbers} == numbers
