"""A character sheet's rolls, with where each number comes from."""

from collections.abc import Iterator
from typing import get_args

from omnitable.engine.content.active_packs import active_skills
from omnitable.engine.content.forms import Figure, Throw
from omnitable.engine.log.facts import signed
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.text.log_entries import Term
from omnitable.mechanics.effects.kinds import Attack
from omnitable.mechanics.sheet_figures import d20_figure
from omnitable.rulesets.action_points.sheets import Sheet
from omnitable.rulesets.action_points.weapons import Ability


def workings(sheet: Sheet) -> Iterator[Figure]:
    for ability in get_args(Ability):
        modifier = sheet.modifier(ability)
        check = d20_figure(ability, "Check", [modifier])
        check.sources = [
            Term(source="Score", amount=str(getattr(sheet, ability))),
            Term(source="Modifier: half of what is over 10", amount=signed(modifier.amount)),
        ]
        yield check
    yield d20_figure("medical", "First aid", [Modifier("Medical", sheet.medical)])
    for id, skill in active_skills("action-points").items():
        yield d20_figure(f"skills.{id}", skill.name, sheet.skilled(skill))
    yield d20_figure("initiative", "Initiative", sheet.initiative())
    turn = [Term(source="On the sheet", amount=str(sheet.ap))]
    yield Figure(key="ap", label="AP a turn", value=str(sheet.ap), sources=turn)
    headshot = "20" if sheet.critical == 20 else f"{sheet.critical}–20"
    natural = [Term(source="The natural roll, unless the weapon’s is lower", amount=headshot)]
    yield Figure(key="critical", label="Headshot on", value=headshot, sources=natural)
    for power in sheet.powers:
        if power.form.has(Attack):
            yield d20_figure(f"powers.{power.id}", "Accuracy", [sheet.modifier(power.ability)])
    for weapon in sheet.weapons:
        attack = d20_figure(f"weapons.{weapon.id}", "Accuracy", sheet.accuracy(weapon))
        damage = str(weapon.damage) if weapon.is_gun else f"{weapon.damage}+{sheet.fitness}"
        attack.throws.append(Throw(label="Damage", notation=damage))
        yield attack
