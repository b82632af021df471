"""Putting an attack together, for a weapon or for a power. Nothing here changes the fight."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from omnitable.dice import Dice
from omnitable.engine.content.models import Item
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import line_between
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.state.statuses import forbidding
from omnitable.grid import Line
from omnitable.mechanics.fifth.aiming import aim, attack_roll, line_to
from omnitable.mechanics.fifth.rolls import D20, Attack, Damage
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.combat.figures import touch
from omnitable.rulesets.polyhedron.sheets import Creature, Fight
from omnitable.rulesets.polyhedron.weapons import (
    Weapon,
    attack_terms,
    damage_terms,
    save_dc,
)

MARKED = Modifier("Marked", -2)


def aimed(
    fight: Fight,
    me: Creature,
    target: Creature,
    weapon: Weapon,
    stated: Described = UNSTATED,
    tags: Iterable[str] = (),
) -> Attack:
    """One weapon attack on one creature, or a refusal."""
    arms.require_working(me, weapon)
    if weapon.is_area:
        raise Refused(f"{weapon.name} strikes an area, and cannot be used for that.")
    melee = weapon.group == "melee"
    if melee and weapon.range:
        melee = line_between(fight, me, target, stated, usual=1).distance <= touch(me)
    longest = weapon.range[1] if weapon.range and not melee else touch(me)
    line = line_to(fight, me, target, stated, longest, melee)
    return weapon_attack(fight, me, weapon, target, line, [target], tags, melee)


def weapon_attack(
    fight: Fight,
    me: Creature,
    weapon: Weapon,
    target: Creature,
    line: Line,
    everyone: Sequence[Creature],
    tags: Iterable[str] = (),
    melee: bool = False,
) -> Attack:
    """The attack on one of `everyone` whom it catches."""
    roll = weapon_roll(fight, me, weapon, line, melee)
    damage = []
    if dice := dice_against(target, weapon.damage, weapon.synthetic):
        with_perception = fight.options.heavy_weapons == "perception"
        modifiers = damage_terms(weapon, me.sheet.abilities, with_perception)
        damage.append(Damage(dice, weapon.type, modifiers))
    return pointed(fight, roll, target, weapon, line, damage, everyone, melee, "AC", tags)


def weapon_roll(fight: Fight, me: Creature, weapon: Weapon, line: Line, melee: bool = False) -> D20:
    sheet = me.sheet
    modifiers = attack_terms(weapon, sheet.abilities, sheet.proficiency * sheet.knows(weapon))
    short = weapon.range[0] if weapon.range and not melee else None
    return attack_roll(fight, me, weapon, modifiers, line, short)


def weapon_dc(me: Creature, weapon: Weapon) -> int:
    return save_dc(weapon, me.sheet.abilities, me.sheet.proficiency)


def dice_against(target: Creature, usual: Dice | None, synthetic: Dice | None) -> Dice | None:
    return synthetic if synthetic and target.sheet.synthetic else usual


def ignores_mark(me: Creature, everyone: Sequence[Creature]) -> bool:
    mark = me.effects.get("marked")
    return mark is not None and all(each.id != mark.about for each in everyone)


def pointed(
    fight: Fight,
    roll: D20,
    target: Creature,
    means: Item,
    line: Line,
    damage: list[Damage],
    everyone: Sequence[Creature],
    melee: bool,
    against: str,
    tags: Iterable[str],
) -> Attack:
    """What statuses do to any attack. Cover adds only to AC."""
    me = roll.who
    if line.cover and (against != "AC" or forbidding(fight, target, "cover")):
        line = replace(line, cover=0)
    if "marked" in me.effects and ignores_mark(me, everyone):
        roll.modifiers.append(MARKED)
    return aim(fight, roll, target, means, line, damage, melee=melee, against=against, tags=tags)
