"""A combatant's numbers as they stand: defences, shields, speed and bonuses."""

from omnitable.engine.content.display import Value
from omnitable.engine.skills import Skill
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.state.statuses import forbidding, total
from omnitable.mechanics.fifth.health import most_hp
from omnitable.mechanics.fifth.rolls import Kind
from omnitable.rulesets.polyhedron.book.loading import book
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Sheet
from omnitable.rulesets.polyhedron.vocabulary import SAVES
from omnitable.rulesets.polyhedron.weapons import ABILITIES, ability

DEFENCES = {"AC": "dex", "KC": "str", "LC": "int"}
ENCUMBRANCE = 2  # spaces


def base_defence(sheet: Sheet, name: str) -> int:
    stated: int | None = getattr(sheet, name.lower())
    return 10 + ability(sheet.abilities, DEFENCES[name]).amount if stated is None else stated


def bloodied(who: Creature) -> bool:
    return who.values["hp"] <= most_hp(who) // 2


def touch(who: Creature) -> int:
    return 2 if "reaching" in who.effects else 1


def shields(fight: Fight, who: Creature, against_reaction: bool = False) -> int:
    if forbidding(fight, who, "shields"):
        return 0
    worn = who.sheet.shields
    if worn and against_reaction:  # the sheet's figure already has what always applies
        held = who.sheet.held
        worn += held.when("reaction").total("shields") - held.total("shields")
    if worn and bloodied(who):
        halved = who.sheet.perks and who.sheet.held.exempt("half-shields-bloodied")
        worn = max(1, worn // 2) if halved else 0
    return worn + total(fight, who, "shields")


def encumbered(who: Creature) -> bool:
    """A grenade that has been thrown weighs nothing."""
    sheet = who.sheet
    if sheet.load <= sheet.capacity:
        return False
    thrown = (
        w for w in sheet.weapons if "consumable" in w.properties and not who.values[w.ammo_left]
    )
    return sheet.load - sum(each.load for each in thrown) > sheet.capacity


def speed(who: Creature) -> int:
    return who.sheet.speed - ENCUMBRANCE * encumbered(who)


def bonus(who: Creature, kind: Kind, name: str, homebrew: Skill | None = None) -> list[Modifier]:
    """Saves take no ability and no proficiency."""
    sheet = who.sheet
    if kind == "save":
        if name not in SAVES:
            return []
        return [Modifier(f"{SAVES[name]} save", getattr(sheet.saves, name))]
    if name in ABILITIES:
        return [ability(sheet.abilities, name)]
    for id, whole in sheet.skills.items():
        if id == name:
            return [Modifier(homebrew.name if homebrew else name.capitalize(), whole)]
    return [ability(sheet.abilities, (homebrew or book().skills[name]).ability)]


def shown(who: Creature) -> list[Value]:
    """The sheet's own numbers, which the GM can set. Statuses show what changes them."""
    sheet = who.sheet
    numbers = [(name, base_defence(sheet, name), name.lower()) for name in DEFENCES]
    numbers += [("Shields", sheet.shields, "shields"), ("Speed", sheet.speed, "speed")]
    numbers += [(id.capitalize(), score, f"scores.{id}") for id, score in sheet.abilities.items()]
    numbers += [(f"{SAVES[id]} save", n, f"saves.{id}") for id, n in sheet.saves]
    numbers.append(("Proficiency", sheet.proficiency, "proficiency"))
    return [Value(label=label, value=str(number), key=key) for label, number, key in numbers]
