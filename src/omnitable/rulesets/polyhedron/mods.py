"""Mods on weapons: which fit, and what becomes of them when the weapons change."""

from collections.abc import Sequence

from omnitable.rulesets.polyhedron.book.elements import Perk
from omnitable.rulesets.polyhedron.book.loading import book
from omnitable.rulesets.polyhedron.perks.held import Held
from omnitable.rulesets.polyhedron.weapons import Weapon


def fits(mod: str, weapon: Weapon) -> bool:
    known = book().weapon_mods.get(mod)
    if "consumable" in weapon.properties:
        return False
    return weapon.is_firearm or not (known and known.firearms_only)


def fitted(weapon: Weapon, mods: Sequence[Perk], held: Held) -> Weapon:
    """With those mods, and with the range and load that they and its owner's perks give it."""
    weapon = weapon.model_copy(update={"mods": tuple(mods)})
    held = held.wielding(weapon)
    further = held.total("range")
    reach = weapon.range and (weapon.range[0] + further, weapon.range[1] + further)
    lighter = held.adjusted("weapon-load", weapon.load)
    return weapon.model_copy(update={"range": reach, "load": lighter})


def rearmed(old: Sequence[Weapon], new: Sequence[Weapon], held: Held) -> list[Weapon]:
    """A weapon that stays keeps its mods. Those of one that goes move to a new one, if they fit."""
    modded = {each.id: each for each in old if each.mods}
    had, staying = {each.id for each in old}, {each.id for each in new}
    spare = [each.mods for id, each in modded.items() if id not in staying]
    weapons = []
    for weapon in new:
        if weapon.mods:
            weapons.append(weapon)
            continue
        mods = modded[weapon.id].mods if weapon.id in modded else ()
        for loose in () if weapon.id in had else spare:
            if mods := tuple(each for each in loose if fits(each.id, weapon)):
                spare.remove(loose)
                break
        weapons.append(fitted(weapon, mods, held))
    return weapons
