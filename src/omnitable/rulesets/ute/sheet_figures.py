"""The numbers on a character sheet, and where each comes from."""

from collections.abc import Iterator
from typing import get_args

from omnitable.engine.content.active_packs import active_skills
from omnitable.engine.content.display import Value
from omnitable.engine.content.forms import Figure, Throw
from omnitable.engine.log.facts import step
from omnitable.engine.state.modifiers import Sum, add_up
from omnitable.engine.text.names import listed
from omnitable.mechanics.effects.kinds import Attack, Damage, Save
from omnitable.mechanics.sheet_figures import d20_figure, plain_values
from omnitable.rulesets.ute.combat.rolls import (
    attack_modifiers,
    attribute_bonus,
    save_difficulty,
    skill_bonus,
)
from omnitable.rulesets.ute.powers.cards import Talent
from omnitable.rulesets.ute.sheets import Creature, Sheet
from omnitable.rulesets.ute.vocabulary import Attribute

_FIGURES = ("body", "mind", "will", "level", "speed", "training", "target_number")
_TRAITS = {"resist": "Resistance", "weak": "Weakness", "immune": "Immunity"}


def figures(sheet: Sheet) -> list[Value]:
    found = plain_values(sheet, _FIGURES)
    for key, label in _TRAITS.items():
        if words := getattr(sheet, key):
            found.append(Value(label=label, value=listed(word.title() for word in words)))
    return found + [Value(label="Flies", value="Yes")] * sheet.flies


def workings(me: Creature) -> Iterator[Figure]:
    sheet = me.sheet
    for attribute in get_args(Attribute):
        yield d20_figure(attribute, "Check or save", attribute_bonus(me, attribute))
    for id, skill in active_skills("ute").items():
        figure = d20_figure(f"skills.{id}", "Check", skill_bonus(me, skill))
        yield figure.model_copy(update={"label": skill.name})
    if sheet.health is None:
        health = step(sheet.natural_health)
        yield Figure(key="health", label="Health", value=str(health.total), sources=health.terms)
    for weapon in sheet.weapons:
        attack = d20_figure(f"weapons.{weapon.id}", "Attack", attack_modifiers(me, None))
        attack.throws.append(Throw(label="Damage", notation=str(weapon.damage)))
        yield attack
    for talent in sheet.powers:
        if roll := talent.form.first(Attack) or talent.form.first(Save):
            yield _talent(me, talent, roll)


def _talent(me: Creature, talent: Talent, roll: Attack | Save) -> Figure:
    key, attribute = f"powers.{talent.id}", talent.attribute
    if isinstance(roll, Attack):
        figure = d20_figure(key, "Attack", attack_modifiers(me, attribute))
    else:
        difficulty = step(
            save_difficulty(me, attribute) if roll.difficulty is None else Sum("", roll.difficulty)
        )
        figure = Figure(
            key=key, label="", value=f"Save {difficulty.total}", sources=difficulty.terms
        )
    figure.label = talent.name
    dice, adds = roll.dice, isinstance(roll, Attack)
    if not dice and (harm := talent.form.first(Damage)) and not isinstance(harm.damage, str):
        dice, adds = harm.damage, harm.ability
    if dice:
        bonus = add_up("Damage", attribute_bonus(me, attribute)).total * adds
        figure.throws.append(Throw(label="Damage", notation=str(dice.plus(bonus))))
    return figure
