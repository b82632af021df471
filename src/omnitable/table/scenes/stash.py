"""Credits and things: what the party's stash holds, and what changes hands."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import to_builtins

from omnitable.engine.combat.arrivals import unused
from omnitable.engine.content.models import LARGEST, Weapon
from omnitable.engine.errors import Refused
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import Effect
from omnitable.engine.text.names import listed
from omnitable.files.snapshots import load_effect
from omnitable.table.characters.loot import require_supplies

STASH = "The stash"
MOST_IN_STASH = 200  # of weapons, and again of belongings


class LooseWeapon(NamedTuple):
    """A weapon apart from any sheet."""

    weapon: Weapon  # as its last owner had it, with its mods
    plain: Weapon  # as a catalogue would list it
    values: Mapping[str, int] = {}  # such as "ammo"; with none, it is as new
    marks: Mapping[str, Effect] = {}  # such as "jammed"


class Wanted(NamedTuple):
    """Some of what one has. Weapons are named by their keys in its `Goods`."""

    credits: int = 0
    supplies: Mapping[str, int] = {}
    weapons: tuple[str, ...] = ()
    belongings: tuple[str, ...] = ()


class Goods(NamedTuple):
    """Never changed in place, so copies of a campaign's state share it."""

    credits: int = 0
    supplies: Mapping[str, int] = {}
    weapons: Mapping[str, LooseWeapon] = {}
    belongings: tuple[str, ...] = ()

    def plus(self, more: "Goods") -> "Goods":
        weapons = dict(self.weapons)
        for each in more.weapons.values():
            weapons[unused(each.weapon.id, weapons)] = each
        supplies = Counter(self.supplies) + Counter(more.supplies)
        belongings = (*self.belongings, *more.belongings)
        return Goods(self.credits + more.credits, dict(supplies), weapons, belongings)

    def minus(self, part: "Goods") -> "Goods":
        weapons = {key: each for key, each in self.weapons.items() if key not in part.weapons}
        supplies = Counter(self.supplies) - Counter(part.supplies)
        belongings = list(self.belongings)
        for thing in part.belongings:
            belongings.remove(thing)
        return Goods(self.credits - part.credits, dict(supplies), weapons, tuple(belongings))

    def part(self, wanted: Wanted, rules: AnyRuleset, owner: str) -> "Goods":
        """All that is wanted, or a refusal."""
        require_supplies(rules, wanted.supplies)
        counts = [("credits", self.credits, wanted.credits)]
        counts += [
            (rules.stock[key], self.supplies.get(key, 0), n) for key, n in wanted.supplies.items()
        ]
        for noun, has, n in counts:
            if n > has:
                raise Refused(f"{owner} has {f'only {has:,}' if has else 'no'} {noun} now.")
        if set(wanted.weapons) - self.weapons.keys():
            raise Refused(f"{owner} no longer has that weapon.")
        if missing := Counter(wanted.belongings) - Counter(self.belongings):
            raise Refused(f'{owner} no longer has "{min(missing)}".')
        weapons = {key: self.weapons[key] for key in wanted.weapons}
        return Goods(wanted.credits, dict(+Counter(wanted.supplies)), weapons, wanted.belongings)

    def in_words(self, rules: AnyRuleset) -> list[str]:
        return [
            *[f"{self.credits:,} credit{'s' * (self.credits != 1)}"] * bool(self.credits),
            *(f"{rules.stock[key]} × {n:,}" for key, n in self.supplies.items()),
            *(each.weapon.name for each in self.weapons.values()),
            *self.belongings,
        ]


NOTHING = Goods()


def require_capacity(goods: Goods, owner: str, most_weapons: int, most_belongings: int) -> None:
    limits = (
        (goods.credits, LARGEST, "credits"),
        (max(goods.supplies.values(), default=0), LARGEST, "of a supply"),
        (len(goods.weapons), most_weapons, "weapons"),
        (len(goods.belongings), most_belongings, "belongings"),
    )
    if over := [f"{most:,} {noun}" for has, most, noun in limits if has > most]:
        raise Refused(f"{owner} can hold {listed(over)} at most.")


def require_stash_capacity(stash: Goods) -> None:
    require_capacity(stash, STASH, MOST_IN_STASH, MOST_IN_STASH)


def dump_goods(goods: Goods) -> dict[str, Any]:
    weapons = {
        key: [
            weapon.model_dump(mode="json"),
            plain.model_dump(mode="json"),
            values,
            to_builtins(marks),
        ]
        for key, (weapon, plain, values, marks) in goods.weapons.items()
    }
    return goods._asdict() | {"weapons": weapons}


def load_goods(rules: AnyRuleset, data: dict[str, Any]) -> Goods:
    read = rules.weapon_model.model_validate
    weapons = {
        key: LooseWeapon(
            read(weapon), read(plain), values, {name: load_effect(e) for name, e in marks.items()}
        )
        for key, (weapon, plain, values, marks) in data["weapons"].items()
    }
    return Goods(data["credits"], data["supplies"], weapons, tuple(data["belongings"]))
