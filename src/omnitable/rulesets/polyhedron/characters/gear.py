"""What a character carries: weapons with their mods, their load, and what is left in the purse."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from omnitable.engine.combat.arrivals import unused
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.engine.text.names import listed
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.entries import Armor, Kit, Voucher
from omnitable.rulesets.polyhedron.book.loading import book
from omnitable.rulesets.polyhedron.characters.build import Build
from omnitable.rulesets.polyhedron.characters.choices import ARMOR
from omnitable.rulesets.polyhedron.mods import fitted
from omnitable.rulesets.polyhedron.weapons import Weapon, ability


def copies(ids: Sequence[str]) -> dict[str, str]:
    """An id of its own for each copy of a weapon.

    >>> copies(["grenade", "grenade"])
    {'grenade': 'grenade', 'grenade-2': 'grenade'}
    """
    found: dict[str, str] = {}
    for id in ids:
        found[unused(id, found)] = id
    return found


def equipment_kind(weapon: Weapon) -> str:
    """As Mod Expert and Powerful Mods sort it."""
    return "firearms" if weapon.is_firearm else "melee-weapons"


def carried(build: Build) -> Iterator[Weapon]:
    """Each weapon as this character has it: with its mods, its ranges and its load."""
    mods = book().weapon_mods
    for id, kind in copies(build.choices.weapons).items():
        weapon = catalogue.weapons()[kind]
        more = build.for_equipment("mod-strength", equipment_kind(weapon))
        ids = dict.fromkeys(build.choices.mods.get(id, ()))
        own = [mods[mod].plain().strengthened(more) for mod in ids if mod in mods]
        name = weapon.name + id.removeprefix(kind).replace("-", " ")
        yield fitted(weapon.model_copy(update={"id": id, "name": name}), own, build.held)


class Load(NamedTuple):
    items: dict[str, float]
    capacity: Sum

    @property
    def carried(self) -> float:
        return sum(self.items.values())

    @property
    def encumbered(self) -> bool:
        return self.carried > self.capacity.total


def load(build: Build, weapons: Sequence[Weapon]) -> Load:
    items = {build.armor.name: build.held.adjusted("armor-load", build.armor.load)}
    items |= {weapon.name: weapon.load for weapon in weapons}
    strength = ability(build.scores, "str")
    terms = [Modifier("Base", 1), replace(strength, amount=max(-1, strength.amount))]
    return Load(items, build.total("capacity", "Capacity", terms + build.held.terms("capacity")))


def purse(
    build: Build,
    weapons: Sequence[str] | None = None,
    armor: Armor | None = None,
    mods: dict[str, list[str]] | None = None,
) -> Sum:
    """The credits left, with any of the gear swapped for other. Gear sells for what it cost."""
    choices = build.choices
    weapons = choices.weapons if weapons is None else weapons
    mods = choices.mods if mods is None else mods
    prices, bought = _mod_prices(mods), _bought_mods(build, mods)
    had = [*weapons, *still_sold(build, weapons)]
    terms = [
        *(_kit_worth(build.class_.kit, had, bought) if build.class_ else ()),
        Modifier("Earned or spent in play", choices.earnings),
        Modifier("Weapons", -sum(catalogue.weapons()[id].price for id in weapons)),
        Modifier("Armor", -(armor or build.armor).price),
        Modifier("Mods", -sum(prices)),
    ]
    return add_up("Credits", [term for term in terms if term.amount])


def still_sold(build: Build, weapons: Sequence[str]) -> list[str]:
    """Selling one of the kit's either-or weapons and buying the other is a swap, and no sale."""
    owned = set(build.choices.weapons)
    slots = build.class_.kit.weapons if build.class_ else ()
    refilled = [each for each in slots if owned.isdisjoint(each) and set(each) & set(weapons)]
    return [id for id in build.choices.sold_from_kit if not any(id in each for each in refilled)]


def _mod_prices(mods: dict[str, list[str]]) -> list[int]:
    return [
        known[id].price
        for holder, ids in mods.items()
        for known in [book().armor_mods if holder == ARMOR else book().weapon_mods]
        for id in ids
        if id in known
    ]


def _bought_mods(build: Build, mods: dict[str, list[str]]) -> list[int]:
    """The prices of those that it got from the shop, wherever they are now."""
    prices, known = Counter(_mod_prices(mods)), book().weapon_mods
    for id, more in build.choices.mods_traded.items():
        prices[known[id].price if id in known else 0] += more
    return list(prices.elements())


def _kit_worth(kit: Kit, weapons: Sequence[str], mod_prices: Sequence[int]) -> Iterator[Modifier]:
    yield Modifier("Starting credits", kit.credits)
    worth = book().armors[kit.armor].price
    for either in kit.weapons:
        prices = {id: catalogue.weapons()[id].price for id in either}
        worth += max((prices[id] for id in either if id in weapons), default=min(prices.values()))
    yield Modifier("The kit’s weapons and armor", worth)
    for _, price in _redeemed(kit, mod_prices):
        yield Modifier("The kit’s free mod", price)


def _redeemed(kit: Kit, mod_prices: Sequence[int]) -> Iterator[tuple[Voucher, int]]:
    """Each voucher, with the price of the mod that it pays for, or 0."""
    unpaid = sorted(mod_prices, reverse=True)
    for voucher in kit.vouchers:
        if price := next((each for each in unpaid if each <= voucher.worth), 0):
            unpaid.remove(price)
        yield voucher, price


def unspent_vouchers(build: Build) -> list[Voucher]:
    """Not those that are too small to buy any mod."""
    if not build.class_:
        return []
    least = min(each.price for each in (*book().weapon_mods.values(), *book().armor_mods.values()))
    redeemed = _redeemed(build.class_.kit, _bought_mods(build, build.choices.mods))
    return [voucher for voucher, price in redeemed if not price and voucher.worth >= least]


def vouchers_in_words(vouchers: Sequence[Voucher]) -> str:
    return f"Your kit pays for {listed(map(str, vouchers))}, which you have yet to choose."


def sale(build: Build, id: str) -> dict[str, object]:
    """The last copy goes for its price, and its mods with it."""
    held = copies(build.choices.weapons)
    last = next(copy for copy in reversed(held) if held[copy] == id)
    rest = [kind for copy, kind in held.items() if copy != last]
    changes: dict[str, object] = {"weapons": rest, f"mods.{last}": None}
    if purse(build, rest).total - purse(build).total < catalogue.weapons()[id].price:
        changes["sold_from_kit"] = [*build.choices.sold_from_kit, id]
    return changes


def too_dear(build: Build, after: Sum) -> str | None:
    now = purse(build).total
    if after.total >= min(0, now):
        return None
    return f"costs {now - after.total:,} cr; you have {now:,}"


def kit_choices(build: Build) -> dict[str, object]:
    """Of each either-or, the weapon that is carried already, or else one it is trained with."""
    assert build.class_
    kit, owned = build.class_.kit, build.choices.weapons
    missing = [
        max(either, key=lambda id: catalogue.weapons()[id].group in build.trained)
        for either in kit.weapons
        if not set(either) & set(owned)
    ]
    return {"weapons": [*owned, *missing], "armor": build.choices.armor or kit.armor}
