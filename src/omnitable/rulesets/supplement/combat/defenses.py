"""The damage order: shield, barrier and armor points, then resistances, then the threshold."""

from omnitable.engine.content.display import Bar
from omnitable.engine.state.events import Change, shift
from omnitable.engine.state.modifiers import Modifier, Part, Reason, Sum, Times, multiply
from omnitable.mechanics.fifth.health import resisted
from omnitable.mechanics.fifth.rolls import Hit, Soaked
from omnitable.rulesets.supplement.sheets import Creature, Fight

POOLS = (
    Bar("shields", "Shield points", "shield"),
    Bar("barrier", "Barrier points", "barrier"),
    Bar("armor_points", "Armor points", "armour"),
)
WEAKNESSES = {
    "shields": ("acid", "lightning", "slashing"),
    "barrier": ("cold", "radiant", "bludgeoning"),
    "armor_points": ("fire", "radiant", "piercing"),
}
BYPASSING = ("necrotic", "poison", "psychic")
_HARMLESS_TO_OBJECTS = ("poison", "psychic")


def soak(fight: Fight, target: Creature, hit: Hit) -> Soaked:
    working: list[Sum] = []
    changes: list[Change] = []
    through, pierces = 0, "piercing" in (hit.attack.tags if hit.attack else hit.tags)
    for part in hit.parts:
        working.append(part.amount)
        left = _past_the_pools(fight, target, part, changes, pierces)
        if left.total:
            left = resisted(target, left, part.type)
        if target.sheet.object and part.type in _HARMLESS_TO_OBJECTS:
            left = multiply(left, [Times("An object", 0)])
        if left.terms:
            working.append(left)
        through += left.total

    threshold = target.sheet.damage_threshold
    if 0 < through < threshold:
        name = f"Damage threshold {threshold}"
        if hit.critical:
            working.append(Sum("Threshold", through, [Reason(name, "ignored by a critical hit")]))
        else:
            working.append(Sum("Below the threshold", 0, [Modifier(name, -through)]))
            through = 0
    return Soaked(through, working, changes)


def _past_the_pools(
    fight: Fight, target: Creature, part: Part, changes: list[Change], pierces: bool
) -> Sum:
    left, type = part.amount.total, part.type
    terms: list[Modifier | Times | Reason] = []
    doubled = False
    for key, label, *_ in POOLS:
        have = target.values[key]
        if not (have and left):
            continue
        if pierces or type in BYPASSING:
            terms.append(Reason(label, "pierced" if pierces else f"ignored by {type}"))
            continue
        weak = type in WEAKNESSES[key] and not doubled
        if weak and fight.options.overflow == "doubled":
            terms.append(Times(f"{label} are vulnerable to {type}", 2))
            left, weak, doubled = 2 * left, False, True
        lost = min(have, 2 * left if weak else left)
        spent = (lost + 1) // 2 if weak else lost
        changes.append(shift(target, key, have - lost))
        terms.append(Modifier(f"{label}, which lose double" if weak else label, -spent))
        left -= spent
    return Sum("Gets through", left, terms)
