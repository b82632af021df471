"""The weapon in hand, and its heat."""

from omnitable.engine.errors import Refused
from omnitable.mechanics.hands import held_or
from omnitable.rulesets.ute.sheets import Creature
from omnitable.rulesets.ute.weapons import UNARMED, Weapon

in_hand = held_or(lambda me: UNARMED)


def too_hot(me: Creature, weapon: Weapon, needed: int) -> str | None:
    if weapon.heat and me.values[weapon.heat_left] < needed:
        return f"{weapon.name} is too hot to fire. Vent it with a main action."
    return None


def require_heat(me: Creature, weapon: Weapon) -> None:
    if reason := too_hot(me, weapon, 1):
        raise Refused(reason)


def cool_weapons(me: Creature) -> None:
    for weapon in me.sheet.weapons:
        if weapon.heat:
            me.fill(weapon.heat_left, weapon.heat)
