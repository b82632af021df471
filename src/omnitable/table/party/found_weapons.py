"""A character's choices only name its weapons, so one that no catalogue lists is given a pack."""

from omnitable.engine.combat.arrivals import unused
from omnitable.engine.content.models import Item, Weapon
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyFight
from omnitable.files.packs.catalogue import Entry, catalogue_of
from omnitable.files.packs.homebrew import HomebrewPack
from omnitable.table.party.carrying import same_weapon
from omnitable.table.prep.homebrew import homebrew_of
from omnitable.table.scenes.stash import LooseWeapon
from omnitable.table.storage.store import Store

_FOUND = " (found)"
_ABOUT = "A weapon that a character picked up in play."


def catalogued(store: Store, fight: AnyFight, loose: LooseWeapon) -> LooseWeapon:
    """Under the id and name of an entry that has just its figures."""
    entry = _entry_like(fight, loose.plain) or _added(store, fight, loose.plain)
    weapon = loose.weapon.model_copy(update={key: getattr(entry, key) for key in Item.model_fields})
    return loose._replace(weapon=weapon, plain=entry)


def _entry_like(fight: AnyFight, weapon: Weapon) -> Weapon | None:
    names = (weapon.name, _found_name(weapon))
    namesakes = (each for each in catalogue_of(fight.rules).weapons.values() if each.name in names)
    return next((each for each in namesakes if same_weapon(each, weapon)), None)


def _added(store: Store, fight: AnyFight, weapon: Weapon) -> Weapon:
    """It replaces nothing, so a namesake of another weapon is marked as found."""
    rules, homebrew = fight.rules, homebrew_of(store)
    catalogue = catalogue_of(rules)
    known = catalogue.weapons
    id = unused(f"{weapon.id[:70]}-found", known, "") if weapon.id in known else weapon.id
    taken = any(each.name == weapon.name for each in known.values())
    name = _found_name(weapon) if taken else weapon.name
    statuses = (set(weapon.statuses_named()) - catalogue.statuses.keys()) & {*fight.scene.statuses}
    entries = [
        *(Entry("statuses", each, _table(fight.scene.statuses[each])) for each in sorted(statuses)),
        Entry("weapons", id, _table(weapon) | {"name": name}),
    ]
    store.if_rolled_back(homebrew.reload)
    homebrew.add(HomebrewPack(rules, f"Found: {weapon.name[:70]}", _ABOUT, tuple(entries)))
    if entry := catalogue_of(rules).weapons.get(id):
        return entry
    raise Refused(f"{weapon.name} needs homebrew that this table lacks. It can go in the stash.")


def _found_name(weapon: Weapon) -> str:
    return weapon.name[: 80 - len(_FOUND)] + _FOUND


def _table(item: Item) -> dict[str, object]:
    left_out = {"id", "origin", "pack", "aliases"}
    return item.model_dump(mode="json", exclude=left_out, exclude_defaults=True, exclude_none=True)
