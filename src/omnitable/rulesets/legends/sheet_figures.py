"""The numbers on a sheet, and where each comes from."""

from collections.abc import Iterator

from omnitable.engine.content.active_packs import active_skills
from omnitable.engine.content.display import Value
from omnitable.engine.content.forms import Figure, Throw
from omnitable.engine.log.facts import step
from omnitable.engine.state.modifiers import add_up
from omnitable.engine.text.names import as_title
from omnitable.rulesets.legends.combat.defense import DEFENSES, defense_terms
from omnitable.rulesets.legends.combat.rolls import SkillRoll, skill_roll, weapon_roll
from omnitable.rulesets.legends.combat.strikes import weapon_damage
from omnitable.rulesets.legends.sheets import Creature
from omnitable.rulesets.legends.skills import ATTRIBUTES, SKILLS, Skill, Skills, with_homebrew
from omnitable.rulesets.legends.weapons import kind_name


def figures(creature: Creature) -> Iterator[Value]:
    sheet = creature.sheet
    for skill, label in DEFENSES.items():
        yield Value(label=label, value=str(add_up(label, defense_terms(creature, skill)).total))
    yield Value(label="Armor", value=str(sheet.armor), key="armor")
    yield Value(label="DR", value=str(sheet.dr), key="dr")
    for name in ATTRIBUTES:
        yield Value(label=SKILLS[name].name, value=str(getattr(sheet, name)), key=name)
    for key, points in sheet.skills:
        if points:
            id = key.replace("_", "-")
            label = SKILLS[id].name if id in SKILLS else f"Ranged: {kind_name(id)}"
            label = label if key in Skills.model_fields else as_title(id)
            yield Value(label=label, value=str(points), key=f"skills.{key}")


def workings(creature: Creature) -> Iterator[Figure]:
    for id, label in DEFENSES.items():
        sources = step(add_up(label, defense_terms(creature, id))).terms
        yield Figure(key=label, label=label, sources=sources)
    for skill in with_homebrew(active_skills("legends")).values():
        if skill.key is None or skill.points(creature.sheet.skills):
            yield _skill(creature, skill)
    if creature.sheet.synthetic:
        yield Figure(key="synthetic", label="Synthetic", value="Yes")
    if creature.sheet.initiative_edge:
        yield Figure(key="initiative_edge", label="Initiative edge", text="Wins the last tie.")
    for weapon in creature.sheet.weapons:
        to_hit = weapon_roll(creature, weapon)
        throws = [_throw("To hit", to_hit)]
        for aimed in (True, False)[: 1 + bool(weapon.unaimed_damage)]:
            label = "Damage" if aimed else "Unaimed damage"
            throws.append(_throw(label, SkillRoll(label, *weapon_damage(creature, weapon, aimed))))
        sources = step(to_hit.forecast()).terms
        yield Figure(key=f"weapons.{weapon.id}", label=weapon.name, sources=sources, throws=throws)


def _skill(creature: Creature, skill: Skill) -> Figure:
    roll = skill_roll(creature, skill, action=False)
    key = f"skills.{skill.key}" if skill.key else skill.id
    return Figure(key=key, label=skill.name, throws=[_throw(skill.name, roll)])


def _throw(label: str, roll: SkillRoll) -> Throw:
    return Throw(label=label, notation=str(roll.code.pool().plus(roll.forecast().total)))
