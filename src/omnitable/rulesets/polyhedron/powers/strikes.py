"""The attacks that a power's steps make. Nothing here changes the fight."""

from collections.abc import Sequence

from omnitable.engine.errors import Refused
from omnitable.engine.space import line_between
from omnitable.grid import Line
from omnitable.mechanics.fifth.aiming import attack_roll
from omnitable.mechanics.fifth.rolls import Attack, Damage, by_ruling
from omnitable.rulesets.polyhedron import arms
from omnitable.rulesets.polyhedron.aiming import aimed, dice_against, pointed
from omnitable.rulesets.polyhedron.figures import terms
from omnitable.rulesets.polyhedron.perks.arms import rerolling_ones
from omnitable.rulesets.polyhedron.powers import steps
from omnitable.rulesets.polyhedron.powers.model import Power
from omnitable.rulesets.polyhedron.powers.uses import Use
from omnitable.rulesets.polyhedron.sheets import Creature, Fight


def own_attacks(
    fight: Fight, use: Use, step: steps.Attack, targets: Sequence[Creature]
) -> list[Attack]:
    """Only an attack that is aimed from afar is spoilt by an enemy close by."""
    me, made = use.origin, []
    from_afar = isinstance(use.means, Power) and use.means.form.is_ranged and me is use.user
    for target in targets:
        line = _line(fight, use, target, step.melee)
        short = line.distance if from_afar and not step.melee else None
        roll = attack_roll(fight, me, use.means, use.attack_terms(), line, short)
        damage = []
        if dice := dice_against(target, step.dice, step.synthetic):
            if me is not use.user:  # a drone has no perks, and its owner's count for its damage
                dice = rerolling_ones(use.held, dice)
            damage.append(Damage(dice, step.type, [use.modifier, *terms(me, "amplified")]))
        by_ruling(roll, *use.edges)
        against, tags = step.attack.upper(), tags_of(use, step)
        made.append(
            pointed(
                fight, roll, target, use.means, line, damage, targets, step.melee, against, tags
            )
        )
    return made


def shot(fight: Fight, use: Use, step: steps.Shoot, target: Creature) -> Attack:
    """An attack with the weapon in hand, whose damage the power adds to and may change in type."""
    me, weapon = use.origin, arms.in_hand(use.origin)
    if step.shoot == "firearm" and not weapon.is_firearm:
        raise Refused(f"{use.means.name} needs a firearm in hand.")
    if arms.stowed(me, weapon):
        raise Refused(f"{me.name} has dropped {weapon.name}. Pick it up first.")
    if weapon.range and (further := use.held.total("power-range")):
        weapon = weapon.model_copy(update={"range": tuple(n + further for n in weapon.range)})
    attack = aimed(fight, me, target, weapon, use.stated, tags_of(use, step))
    by_ruling(attack.roll, *use.edges)
    if step.extra:
        extra = Damage(step.extra, weapon.type, terms(me, "amplified"), use.means.name)
        attack.damage.insert(1, extra)
    for damage in attack.damage if step.type != "physical" else ():
        damage.type = step.type
    return attack


def tags_of(use: Use, step: steps.Harmful) -> frozenset[str]:
    return use.tags | {"piercing"} if step.piercing else use.tags


def _line(fight: Fight, use: Use, target: Creature, melee: bool) -> Line:
    if not melee and target.id in use.lines:
        return use.lines[target.id]
    return line_between(fight, use.origin, target, usual=1 if melee else 5)
