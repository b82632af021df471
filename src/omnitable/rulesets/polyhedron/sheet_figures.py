"""A stat block's attack bonuses and save DCs, for its entry in the compendium."""

from collections.abc import Iterator

from omnitable.engine.content.forms import Figure, Throw
from omnitable.engine.log.facts import signed, step
from omnitable.engine.state.modifiers import add_up
from omnitable.engine.text.names import as_title, listed
from omnitable.mechanics.effects import kinds
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.perks.held import power_tags
from omnitable.rulesets.polyhedron.perks.weapon_rolls import basic_rolls
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.powers.uses import modifier_of, power_attack, power_dc
from omnitable.rulesets.polyhedron.sheets import Creature, Options
from omnitable.rulesets.polyhedron.weapons import Weapon


def workings(me: Creature, options: Options) -> Iterator[Figure]:
    for weapon in me.sheet.weapons or [arms.in_hand(me)]:
        if weapon.damage:
            yield _weapon(me, weapon, options)
    yield from (power_numbers(me, power) for power in me.sheet.powers)
    yield from _other_keys(me)


def _other_keys(me: Creature) -> Iterator[Figure]:
    sheet = me.sheet
    for id, bonus in sheet.skills.items():
        check = Throw(label="Check", notation=f"1d20{bonus:+}")
        yield Figure(key=f"skills.{id}", label=as_title(id), value=signed(bonus), throws=[check])
    trained = None if sheet.trained is None else listed(map(as_title, sheet.trained)) or "None"
    facts = {
        "Level": sheet.death_saves and sheet.level,
        "Attacks": sheet.attacks > 1 and sheet.attacks,
        "Load": (sheet.load or sheet.capacity) and f"{sheet.load:g} of {sheet.capacity:g}",
        "Unarmed damage": sheet.unarmed,
        "Synthetic": sheet.synthetic and "Yes",
        "Weapon training": trained,
        "Resists": listed(sheet.resist),
        "Vulnerable to": listed(sheet.vulnerable),
        "Immune to": listed(sheet.immune),
    }
    yield from (Figure(key=name, label=name, value=str(n)) for name, n in facts.items() if n)


def power_numbers(me: Creature, power: Power) -> Figure:
    held, modifier, tree = (
        me.sheet.held.when(*power_tags(power)),
        modifier_of(me, power),
        power.form.every_step,
    )
    figure, numbers = Figure(key=f"powers.{power.id}", label=power.name), []
    if power.form.has(kinds.Attack):
        skills = {str(id): bonus for id, bonus in me.sheet.skills.items()}
        terms = power_attack(power.source, skills, modifier, me.sheet.proficiency)
        attack = add_up("Attack", [*terms, *held.terms("attack")])
        numbers.append(f"{signed(attack.total)} to hit")
        figure.sources = step(attack).terms
        figure.throws = [Throw(label="Attack", notation=f"1d20{attack.total:+}")]
    saves = [each.save for each in tree if isinstance(each, kinds.Save)]
    saves += [each.ends for each in tree if isinstance(each, kinds.Afflict) and each.ends]
    dcs = (power_dc(held, modifier, save, arms.in_hand(me)).total for save in saves)
    numbers += dict.fromkeys(f"DC {dc}" for dc in dcs)
    figure.value = ", ".join(numbers)
    return figure


def _weapon(me: Creature, weapon: Weapon, options: Options) -> Figure:
    rolls = basic_rolls(me.sheet.held, weapon, me.sheet.knows(weapon), options)
    value = f"{signed(rolls.attack.total)} to hit, {rolls.damage_roll}"
    key = f"weapons.{weapon.id}"
    return Figure(key=key, label=weapon.name, value=value, sources=step(rolls.attack).terms)
