"""A weapon changes hands with its mods. The caller then puts the purse right."""

from collections import Counter
from collections.abc import Sequence

from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.loading import book
from omnitable.rulesets.polyhedron.characters import gear
from omnitable.rulesets.polyhedron.characters.build import Build


def mods_by_copy(build: Build, weapon: str) -> dict[str, list[str]]:
    held = gear.copies(build.choices.weapons)
    return {id: build.choices.mods.get(id, []) for id in held if held[id] == weapon}


def with_weapon(build: Build, weapon: str, mods: Sequence[str]) -> Build:
    weapons, mods = [*build.choices.weapons, weapon], _known(mods)
    *_, id = gear.copies(weapons)
    return build.changed({"weapons": weapons, f"mods.{id}": mods} | _traded(build, mods, -1))


def without_weapon(build: Build, weapon: str, mods: Sequence[str]) -> tuple[Build, int]:
    """Also gives what it is due: for mods that it has fitted since, less whatever it has sold."""
    copies, mods = mods_by_copy(build, weapon), _known(mods)
    traded = _traded(build, mods, 1)
    if not copies:
        return build.changed(traded), -catalogue.weapons()[weapon].price - _price(mods)
    # The last copy is the one that goes, so the others' mods move up.
    *staying, last = copies
    going = next((id for id in reversed(copies) if set(copies[id]) == set(mods)), last)
    others = (fitted for id, fitted in copies.items() if id != going)
    moved = {f"mods.{id}": fitted for id, fitted in zip(staying, others, strict=True)}
    due = _price(set(copies[going])) - _price(mods)
    return build.changed(gear.sale(build, weapon) | moved | traded), due


def _known(mods: Sequence[str]) -> list[str]:
    return [id for id in mods if id in book().weapon_mods]


def _price(mods: Sequence[str] | set[str]) -> int:
    return sum(book().weapon_mods[id].price for id in mods)


def _traded(build: Build, mods: Sequence[str], sign: int) -> dict[str, object]:
    counts = Counter(build.choices.mods_traded)
    counts.update(dict.fromkeys(mods, sign))
    return {"mods_traded": {id: count for id, count in counts.items() if count}}
