"""Stabilizing: which weapons must be set up, at what cost, and how moving undoes it."""

from omnitable.engine.commands.verbs import Cost
from omnitable.engine.state.fight import Effect
from omnitable.mechanics.fifth.budget import ACTION, ATTACK
from omnitable.mechanics.fifth.sheets import SIZES
from omnitable.rulesets.supplement.sheets import Creature, Play
from omnitable.rulesets.supplement.weapons import Weapon

MEDIUM = SIZES.index("medium")
_STRAYED = "strayed"  # its amount is the squares moved in its round


def stabilizing(me: Creature, weapon: Weapon) -> bool:
    return "stabilizing" in weapon.properties or _dwarfed(me, weapon)


def is_set_up(me: Creature, weapon: Weapon) -> bool:
    effect = me.effects.get("set-up")
    return effect is not None and weapon.id in effect.weapons


def needs_setting_up(me: Creature, weapon: Weapon) -> bool:
    return stabilizing(me, weapon) and not is_set_up(me, weapon)


def set_up_cost(me: Creature, weapon: Weapon) -> Cost:
    """A whole action means that it takes two of them."""
    return ACTION if _dwarfed(me, weapon) and "stabilizing" in weapon.properties else ATTACK


def note_movement(play: Play, me: Creature, squares: int) -> None:
    if not (squares and any(stabilizing(me, each) for each in me.sheet.weapons)):
        return
    round, before = play.fight.round, me.effects.get(_STRAYED)
    total = squares + (before.amount if before and before.round == round else 0)
    me.effects[_STRAYED] = Effect(amount=total, round=round)
    for name in ("set-up", "setting-up") if total > 1 else ():
        if me.effects.pop(name, None):
            play.note("{who}’s weapon is no longer set up.", "status", who=me)


def _dwarfed(me: Creature, weapon: Weapon) -> bool:
    return "very-heavy" in weapon.properties and me.sheet.size.rank < MEDIUM
