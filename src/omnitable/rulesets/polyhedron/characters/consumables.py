"""A character's grenades are bought one by one, and one that is thrown leaves its sheet."""

import re
from collections import Counter

from omnitable.rulesets.polyhedron.sheets import Creature
from omnitable.rulesets.polyhedron.weapons import Weapon


def discard_used_up(me: Creature) -> None:
    """Of several alike the last goes, so that the rest are numbered as on a fresh sheet."""
    consumables = [each for each in me.sheet.weapons if "consumable" in each.properties]
    spent = Counter(_kind(me, each) for each in consumables if not me.values[each.ammo_left])
    if not spent:
        return
    gone = []
    for weapon in reversed(consumables):
        kind = _kind(me, weapon)
        if spent[kind]:
            spent[kind] -= 1
            gone.append(weapon)
            del me.values[weapon.ammo_left], me.maxima[weapon.ammo_left]
        elif not me.values[weapon.ammo_left]:
            me.fill(weapon.ammo_left, weapon.shots)
    kept = tuple(each for each in me.sheet.weapons if each not in gone)
    load = me.sheet.load - sum(each.load for each in gone)
    me.sheet = me.sheet.model_copy(update={"weapons": kept, "load": load})
    if any(each.id == me.holding for each in gone):
        me.holding = kept[0].id if kept else None


def _kind(me: Creature, weapon: Weapon) -> str:
    first = re.sub(r"-\d+$", "", weapon.id)
    return first if any(each.id == first for each in me.sheet.weapons) else weapon.id
