"""When a bot spends Omni-Gel: once hits are reaching its armour, and none of the gel is wasted."""

from omnitable.rulesets.ute.sheets import Creature


def needs_repair(me: Creature) -> bool:
    """A dose mends up to 2 for each level."""
    values = me.values
    exposed = not (values["shields"] or values["barrier"])
    return exposed and me.maxima["armour"] - values["armour"] >= 2 * me.sheet.level
