"""The number that an attack must beat."""

from bisect import bisect_left

from omnitable.engine.state.aside import is_object
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.engine.state.statuses import bonuses, forbidding
from omnitable.grid import Line
from omnitable.rulesets.legends.combat.cover import cover_modifier
from omnitable.rulesets.legends.combat.hands import in_hand
from omnitable.rulesets.legends.combat.health import wound_penalty
from omnitable.rulesets.legends.combat.surprise import caught_unawares
from omnitable.rulesets.legends.sheets import Creature, Fight
from omnitable.rulesets.legends.skills import SKILLS
from omnitable.rulesets.legends.statuses import has_any
from omnitable.rulesets.legends.weapons import POINT_BLANK, RANGE_BANDS, Weapon

DEFENSES = {"dodge": "Ranged Defense", "melee": "Melee Defense", "brawling": "Brawling Defense"}

_BANDS = (
    Modifier("Point blank: Very Easy", 5),
    Modifier("Short range: Easy", 10),
    Modifier("Medium range: Moderate", 15),
    Modifier("Long range: Difficult", 20),
    Modifier("Beyond 100 m: Heroic", 30),
)
_FIFTHS = (
    Modifier("First fifth of its range: Very Easy", 5),
    Modifier("Second fifth of its range: Easy", 10),
    Modifier("Third fifth of its range: Moderate", 15),
    Modifier("Fourth fifth of its range: Difficult", 20),
    Modifier("Last fifth of its range: Heroic", 30),
)


def object_difficulty(metres: int, weapon: Weapon | None = None) -> Modifier:
    if weapon and weapon.kind == "sniper-rifle":
        fifth = -(-5 * metres // weapon.reach)
        return _FIFTHS[min(max(fifth, 1), 5) - 1]
    return _BANDS[bisect_left(RANGE_BANDS, metres)]


def defense_terms(creature: Creature, id: str, skilled: bool = True) -> list[Modifier]:
    skill = SKILLS[id]
    code, points = creature.sheet.figures(skill)
    attribute = Modifier(SKILLS[skill.attribute].name, code.points)
    return [attribute, *points] if skilled else [attribute]


def defense(
    fight: Fight,
    me: Creature,
    target: Creature,
    line: Line,
    weapon: Weapon | None = None,
    *more: Modifier,
    acted: bool | None = None,
) -> Sum:
    options, added = fight.options, [*cover_modifier(line.cover), *more]
    if target.aside and is_object(target):
        return add_up("Difficulty", [object_difficulty(line.distance, weapon), *added])
    if afflicted := has_any(fight, target):
        added += bonuses(fight, target, "defence")
    surprise = options.surprise if caught_unawares(me, target, acted) else "defense"
    if surprise == "object":
        return add_up("Surprised", [object_difficulty(line.distance, weapon), *added])
    if line.distance <= POINT_BLANK or (weapon and not weapon.is_gun):
        skill = "melee" if in_hand(target).kind == "melee" else "brawling"
    else:
        skill = "dodge"
    pinned = afflicted and skill == "dodge" and forbidding(fight, target, "dodge")
    helpless = surprise == "no-skill" or pinned
    terms = defense_terms(target, skill, skilled=not helpless)
    if options.wounded_defense == "lowered":
        terms += wound_penalty(target)
    return add_up(DEFENSES[skill], terms + added)
