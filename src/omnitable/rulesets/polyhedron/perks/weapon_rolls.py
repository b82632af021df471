"""A weapon's rolls in the hands of one who has perks."""

import re
from functools import lru_cache
from typing import NamedTuple

from omnitable import dice
from omnitable.dice import Dice
from omnitable.engine.state.modifiers import Sum, add_up
from omnitable.rulesets.polyhedron.book.words import Selector
from omnitable.rulesets.polyhedron.options import Options
from omnitable.rulesets.polyhedron.perks.held import Held
from omnitable.rulesets.polyhedron.weapons import Weapon, attack_terms, damage_terms


class Rolls(NamedTuple):
    """A weapon's basic attack."""

    attack: Sum
    dice: Dice | None
    damage: Sum

    @property
    def damage_roll(self) -> str:
        return str(self.dice.plus(self.damage.total)) if self.dice else ""


def basic_rolls(held: Held, weapon: Weapon, trained: bool, options: Options) -> Rolls:
    """As a sheet prints them, with no target and no status."""
    held = held.wielding(weapon).when("weapon")
    attack = attack_terms(weapon, held.scores, held.proficiency * trained) + held.terms("attack")
    with_perception = options.heavy_weapons == "perception"
    damage = damage_terms(weapon, held.scores, with_perception) + held.terms("damage")
    own = weapon.damage and weapon_dice(held, weapon.damage)
    return Rolls(add_up("To hit", attack), own, add_up("Damage", damage))


def weapon_dice(held: Held, usual: Dice) -> Dice:
    """The weapon's own dice, unless a perk gives it others."""
    for _, change in held.dice("damage"):
        if change.change == "replace" and change.dice:
            return change.dice
    return usual


def rerolling_ones(held: Held, usual: Dice, on: Selector = "damage") -> Dice:
    """The same dice, with each 1 rolled again if a perk says so."""
    for _, change in held.dice(on):
        if change.change == "reroll-ones":
            return with_rerolls(usual)
    return usual


@lru_cache(maxsize=256)
def with_rerolls(usual: Dice) -> Dice:
    """
    >>> with_rerolls(dice.parse("2d4+1"))
    Dice('2d4ro1+1')
    """
    return dice.parse(re.sub(r"(\dd\d+)(?![\d!a-z])", r"\1ro1", usual.notation))
