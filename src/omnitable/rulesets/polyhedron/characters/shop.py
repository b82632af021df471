"""Armor and mods, as questions. A file may hold gear that its credits would not buy."""

from collections.abc import Iterator

from omnitable.engine.state.modifiers import Sum
from omnitable.engine.text.names import as_title, counted
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.book.entries import Mod
from omnitable.rulesets.polyhedron.book.loading import NO_ARMOR, book
from omnitable.rulesets.polyhedron.characters import gear
from omnitable.rulesets.polyhedron.characters.build import Build
from omnitable.rulesets.polyhedron.characters.choices import ARMOR, entries
from omnitable.rulesets.polyhedron.characters.question import Question
from omnitable.rulesets.polyhedron.mods import fits
from omnitable.rulesets.polyhedron.weapons import Weapon

MOD_EXPERT = "mod-expert"


def price(credits: int) -> str:
    return f"{credits:,} cr"


def price_with_kit(cost: int, usual: int) -> str:
    """What it would really cost, which differs where it is one of the kit's choices."""
    if cost == usual:
        return price(cost)
    if cost > usual:
        return f"{price(cost)} as your kit’s choice"
    return f"{price(cost)} with your kit" if cost else "free with your kit"


def questions(build: Build) -> Iterator[Question]:
    armors = book().armors
    yield Question(
        "armor",
        "equipment",
        "Armor",
        entries("armor"),
        build.answered("armor"),
        single=True,
        pointless=lambda id: gear.too_dear(
            build, gear.purse(build, armor=armors.get(id, NO_ARMOR))
        ),
        note=lambda id: _armor_note(build, id),
    )
    weapons = {
        id: catalogue.weapons()[kind] for id, kind in gear.copies(build.choices.weapons).items()
    }
    kinds = {id: gear.equipment_kind(weapon) for id, weapon in weapons.items()}
    kinds |= {ARMOR: ARMOR} if build.armor_tags else {}
    slots = _slots(build, kinds)
    for id in dict.fromkeys([ARMOR, *weapons, *build.choices.mods]):
        weapon = weapons.get(id)
        if weapon and "consumable" in weapon.properties and id not in build.choices.mods:
            continue
        name = (
            weapon.name + id.removeprefix(weapon.id).replace("-", " ") if weapon else as_title(id)
        )
        yield _mods(build, id, name, slots.get(id, 0), weapon)


def _armor_note(build: Build, id: str) -> str:
    armor = book().armors.get(id, NO_ARMOR)
    untrained = build.class_ and armor.group not in build.class_.armor
    return price(armor.price) + (" · untrained" if untrained else "")


def _slots(build: Build, kinds: dict[str, str]) -> dict[str, int]:
    """How many mods each item holds. A Mod Expert whose kind is not yet named covers any one."""
    extra = {kind: build.for_equipment("mod-slots", kind) for kind in kinds.values()}
    named = build.choices.exploit_choices.get(MOD_EXPERT, ())
    spare = build.choices.exploits.count(MOD_EXPERT) - len(named)
    for id, kind in kinds.items():
        if spare > 0 and not extra[kind] and len(build.choices.mods.get(id, ())) > 1:
            extra[kind], spare = 1, spare - 1
    return {id: 1 + extra[kind] for id, kind in kinds.items()}


def _mods(build: Build, holder: str, name: str, slots: int, weapon: Weapon | None) -> Question:
    options: dict[str, Mod] = book().armor_mods if holder == ARMOR else book().weapon_mods
    fitted = build.choices.mods.get(holder, [])
    if weapon:  # the book forbids no mod, so one that a file has fitted stays
        options = {id: mod for id, mod in options.items() if id in fitted or fits(id, weapon)}

    def purse_with(ids: list[str]) -> Sum:
        return gear.purse(build, mods=build.choices.mods | {holder: ids})

    def too_dear(id: str) -> str | None:
        return gear.too_dear(build, purse_with([id] if slots == 1 else [*fitted, id]))

    def note(id: str) -> str:
        others = [each for each in fitted if each != id and slots > 1]
        cost = purse_with(others).total - purse_with([*others, id]).total
        return price_with_kit(cost, options[id].price)

    absent = "you wear no armor" if holder == ARMOR else "you do not carry it"
    return Question(
        f"mods.{holder}",
        "equipment",
        f"{name} mods",
        options,
        fitted,
        slots,
        optional=True,
        repeats=options,  # a second of a kind adds nothing, but breaks no rule
        outside=f"is not {'an armor' if holder == ARMOR else 'a weapon'} mod",
        too_many=f"it holds {counted(slots, 'mod')}" if slots else absent,
        pointless=too_dear,
        note=note,
    )
