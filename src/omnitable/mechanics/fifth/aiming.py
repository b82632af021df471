"""Putting an attack together: its target, cover and edge. Nothing here changes the fight."""

from collections.abc import Iterable

from msgspec.structs import replace

from omnitable.engine.commands.targets import require_other
from omnitable.engine.content.models import Item, Weapon
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import Described
from omnitable.engine.map.space import (
    USUAL_RANGE,
    line_between,
    neighbours,
    require_within,
    steps_between,
)
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.state.statuses import ADVANTAGE, DISADVANTAGE, bonuses, edges, is_changed
from omnitable.grid import Line
from omnitable.mechanics.fifth.checks import d20
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.rolls import D20, Attack, Damage
from omnitable.mechanics.fifth.senses import applies, conditions_of, incapacitated, sees, unseen

COVERS = ("Half cover", "Half cover", "Three-quarters cover")
_COVER_BONUS = (2, 2, 5)
_CROWDED = "An enemy is adjacent"


def cover_bonus(level: int) -> list[Modifier]:
    """To a defence, and to a Dexterity save."""
    return [Modifier(COVERS[level - 1], _COVER_BONUS[level - 1])] if level else []


def require_target(fight: AnyFight, me: AnyCreature, target: AnyCreature) -> None:
    require_other(fight, me, target)
    if (charm := me.effects.get("charmed")) and charm.about == target.id:
        raise Refused(f"{me.name} is charmed by {target.name}, and cannot attack it.")


def line_to(
    fight: AnyFight,
    me: AnyCreature,
    target: AnyCreature,
    stated: Described,
    longest: int,
    melee: bool = False,
) -> Line:
    """The line to a target that can be attacked, seen or not. `longest` is in squares."""
    require_target(fight, me, target)
    line = line_between(fight, me, target, stated, 1 if melee else min(USUAL_RANGE, longest))
    if rules_of(fight).wholly_covered(target, line):
        line = replace(line, effect=False)
    require_within(fight, me, target.name, line, longest, melee)
    return line


def attack_roll(
    fight: AnyFight,
    me: AnyCreature,
    means: Item,
    modifiers: list[Modifier],
    line: Line,
    short: int | None,
) -> D20:
    """What does not depend on the target. `short` is the normal range, or none in melee."""
    roll = d20(fight, me, "attack", means.id, "Attack", modifiers)
    if short is not None:
        if line.distance > short:
            roll.lean(DISADVANTAGE, "Long range")
        if _crowded(fight, me, line):
            roll.lean(DISADVANTAGE, _CROWDED)
    return roll


def aim(
    fight: AnyFight,
    roll: D20,
    target: AnyCreature,
    means: Item,
    line: Line,
    damage: list[Damage],
    *,
    melee: bool = False,
    against: str = "AC",
    tags: Iterable[str] = (),
    shared: bool = False,
) -> Attack:
    """Point a roll at a target. One that is `shared` was aimed at a point: see `aim_at_point`."""
    rules = rules_of(fight)
    defence = rules.defence(fight, target, against) + cover_bonus(line.cover)
    if is_changed(fight, target, "defence"):
        defence += bonuses(fight, target, "defence", [against.lower()])
    if is_changed(fight, roll.who, "damage") or is_changed(fight, target, "damage-taken"):
        sort = ["weapon" if isinstance(means, Weapon) else "power", *["melee"] * melee]
        more = bonuses(fight, roll.who, "damage", sort) + bonuses(fight, target, "damage-taken")
        if damage and more:
            damage = [replace(damage[0], modifiers=damage[0].modifiers + more), *damage[1:]]
    attack = Attack(roll.who, roll, target, means, line, melee, against, defence, damage, set(tags))
    if not shared:
        _weigh_target(fight, attack)
    rules.adjust_attack(fight, attack)
    return attack


def aim_at_point(fight: AnyFight, roll: D20, line: Line) -> None:
    """A roll that several targets share takes no advantage from the state of any."""
    if unseen(fight, roll.who):
        roll.lean(ADVANTAGE, "Unseen attacker")
    if not line.sight or "blinded" in roll.who.effects:
        roll.lean(DISADVANTAGE, "Unseen target")


def _crowded(fight: AnyFight, me: AnyCreature, line: Line) -> bool:
    if fight.board is None:
        return line.distance <= 1 and not unseen(fight, me)
    for enemy in neighbours(fight, me):
        if enemy.team == me.team or enemy.hidden or enemy.aside or incapacitated(fight, enemy):
            continue
        if sees(fight, enemy, me, line_between(fight, enemy, me)):
            return True
    return False


def _weigh_target(fight: AnyFight, attack: Attack) -> None:
    roll, me, target, line = attack.roll, attack.who, attack.target, attack.line
    noticed = sees(fight, target, me, line)
    if not noticed:
        roll.lean(ADVANTAGE, "Unseen attacker")
    if fight.board is None and _CROWDED in roll.disadvantage:
        # With no map, the target is the only one that is known to be adjacent.
        threatens = noticed and target.team != me.team and not incapacitated(fight, target)
        if target.aside or not threatens:
            roll.disadvantage.remove(_CROWDED)
    if not sees(fight, me, target, line):
        roll.lean(DISADVANTAGE, "Unseen target")
    if not (me.effects or target.effects):
        return
    if is_changed(fight, target, "attacked"):
        tags = ["close" if _close(fight, attack) else "far", *["noticed"] * noticed]
        for edge in edges(fight, target, "attacked", tags):
            if edge.status.id != "dodging" or applies(fight, target, edge.status):
                roll.lean(edge.lean, f"Target is {edge.status.name.lower()}")
    for held in conditions_of(fight, target):
        attack.always_critical |= held.helpless and _close(fight, attack)
    for holder, name in ((me, "helped"), (target, "distracted")):
        helper = name in holder.effects and fight.creatures.get(holder.effects[name].about)
        if not helper or helper is me or helper.team != me.team:
            continue
        if name == "distracted" or steps_between(fight, helper, target) <= 1:
            roll.lean(ADVANTAGE, "Help")
            roll.uses_up.append((holder, name))


def _close(fight: AnyFight, attack: Attack) -> bool:
    """The line of a burst ends at its centre, which is not where the target is."""
    me = attack.who
    return (steps_between(fight, me, attack.target) if me.at else attack.line.distance) <= 1
