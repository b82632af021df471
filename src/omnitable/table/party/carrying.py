"""What a creature carries that can change hands, and what it is like with more or less of it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TypeVar

from msgspec.structs import replace

from omnitable.engine.combat.arrivals import unused
from omnitable.engine.combat.changing_sheets import refitted
from omnitable.engine.content.models import Item, Sheet, Weapon
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.table.scenes.stash import NOTHING, Goods, LooseWeapon

T = TypeVar("T")


def carried(rules: AnyRuleset, creature: AnyCreature) -> Goods:
    """Without its claws, or a grenade that it has thrown. Weapons are under their ids."""
    if rules.creator:
        rules.creator.discard_used_up(creature := creature.copy())
    sheet, known = creature.sheet, catalogue_of(rules).weapons
    weapons = {each.id: _loose(creature, each, known) for each in sheet.weapons}
    return Goods(
        sheet.credits,
        {key: n for key in rules.stock if (n := creature.values.get(key, 0)) > 0},
        {id: each for id, each in weapons.items() if not _built_in(each.weapon, known)},
        sheet.belongings,
    )


def with_goods(sheet: Sheet, lost: Goods, gained: Goods) -> Sheet:
    """Only what it states is kept, so what it derives is derived afresh."""
    weapons = {each.id: each for each in sheet.weapons if each.id not in lost.weapons}
    for weapon in (each.weapon for each in gained.weapons.values()):
        id = unused(weapon.id, weapons)
        name = weapon.name + id.removeprefix(weapon.id).replace("-", " ")
        weapons[id] = weapon.model_copy(update={"id": id, "name": name[:80]})
    own = Goods(sheet.credits, belongings=sheet.belongings).minus(lost).plus(gained)
    stated = {key: value for key, value in sheet if key in sheet.model_fields_set}
    changed = {"weapons": [*weapons.values()], "credits": own.credits, "belongings": own.belongings}
    return type(sheet).model_validate(stated | changed)


def reequipped(
    fight: AnyFight, old: AnyCreature, sheet: Sheet, lost: Goods = NOTHING, gained: Goods = NOTHING
) -> AnyCreature:
    """Each weapon keeps its ammunition and marks, though copies of a kind may be renumbered."""
    known, new = catalogue_of(fight.rules).weapons, refitted(fight, old, sheet)
    kept = [each for each in old.sheet.weapons if each.id not in lost.weapons]
    waiting = defaultdict(list)
    for id, each in (
        *((each.id, _loose(old, each, known)) for each in kept),
        *(("", each) for each in gained.weapons.values()),
    ):
        waiting[each.weapon.id, each.weapon.mod_ids].append((id, each))
    prefixes = tuple(f"{each.id}." for each in old.sheet.weapons)
    new.effects = {
        key: effect
        for key, effect in new.effects.items()
        if not key.startswith(prefixes) and lost.weapons.keys().isdisjoint(effect.weapons)
    }
    received: list[Weapon] = []
    for weapon in sheet.weapons:
        if alike := waiting[_unnumbered(sheet, weapon, known).id, weapon.mod_ids]:
            was, loose = alike.pop(0)
            own = _under(weapon.id, loose.values)
            new.values |= {key: n for key, n in own.items() if key in new.values}
            new.effects |= _under(weapon.id, loose.marks if was else _timed_by(new, loose.marks))
            received += [weapon] * (not was)
            new.holding = weapon.id if was == old.holding else new.holding
    for weapon in received:
        fight.rules.receive_weapon(new, weapon)
    for key in fight.rules.stock:
        change = gained.supplies.get(key, 0) - lost.supplies.get(key, 0)
        new.values[key] = old.values.get(key, 0) + change
    return new


def same_weapon(one: Weapon, other: Weapon) -> bool:
    words = {*Item.model_fields, "aliases"}
    return one.model_dump(exclude=words) == other.model_dump(exclude=words)


def _loose(owner: AnyCreature, weapon: Weapon, known: Mapping[str, Weapon]) -> LooseWeapon:
    plain = own = _unnumbered(owner.sheet, weapon, known)
    if (entry := known.get(own.id)) and entry != own and entry.name == own.name:
        # Its mods and its owner's perks may be all that sets it apart from the catalogue's.
        [fitted] = owner.sheet.rearmed([entry.model_copy(update={"id": weapon.id})])
        plain = entry if same_weapon(fitted, own) else own
    return LooseWeapon(
        own, plain, _about(weapon.id, owner.values), _about(weapon.id, owner.effects)
    )


def _timed_by(owner: AnyCreature, marks: Mapping[str, Effect]) -> dict[str, Effect]:
    """What was counted in its last owner's turns is counted in this one's."""
    return {
        name: replace(each, until=each.until and replace(each.until, who=owner.id))
        for name, each in marks.items()
    }


def _unnumbered(sheet: Sheet, weapon: Weapon, known: Mapping[str, Weapon]) -> Weapon:
    """A second copy has a number after its id and its name."""
    numbered = weapon.id not in known and re.fullmatch(r"(.+)-(\d+)", weapon.id)
    if not (numbered and numbered[1] in (*known, *_ids(sheet.weapons))):
        return weapon
    name = weapon.name.removesuffix(f" {numbered[2]}")
    return weapon.model_copy(update={"id": numbered[1], "name": name})


def _built_in(weapon: Weapon, known: Mapping[str, Weapon]) -> bool:
    """A sheet that was saved before its weapons could say so follows the catalogue."""
    return weapon.built_in or known.get(weapon.id, weapon).built_in


def _ids(weapons: Iterable[Weapon]) -> list[str]:
    return [each.id for each in weapons]


def _about(weapon: str, keyed: Mapping[str, T]) -> dict[str, T]:
    """
    >>> _about("rifle", {"rifle.ammo": 3, "rifle-2.ammo": 8, "hp": 5})
    {'ammo': 3}
    """
    prefix = f"{weapon}."
    return {key.removeprefix(prefix): each for key, each in keyed.items() if key.startswith(prefix)}


def _under(weapon: str, own: Mapping[str, T]) -> dict[str, T]:
    return {f"{weapon}.{key}": each for key, each in own.items()}
