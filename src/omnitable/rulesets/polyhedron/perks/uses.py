"""Counting the uses of a perk that has a limit."""

from collections.abc import Iterator

from omnitable.engine.content.display import Gauge
from omnitable.engine.errors import Refused
from omnitable.rulesets.polyhedron.book.elements import Perk
from omnitable.rulesets.polyhedron.perks.turn import for_this_turn
from omnitable.rulesets.polyhedron.sheets import Creature, Fight


def _key(perk: Perk) -> str:
    return f"{perk.id}.uses"


def refill(me: Creature, long: bool = True) -> None:
    """The table does not know when a session ends, so a long rest stands in for that."""
    for perk in me.sheet.perks:
        if perk.uses and perk.uses.per != "turn" and (long or perk.uses.per == "short-rest"):
            me.fill(_key(perk), me.sheet.held.most_uses(perk))


def has_one(me: Creature, perk: Perk) -> bool:
    return _key(perk) not in me.effects and me.values.get(_key(perk), 1) > 0


def require_one(me: Creature, perk: Perk) -> None:
    if perk.uses and not has_one(me, perk):
        raise Refused(f"{perk.name} is used up for this {perk.uses.per.replace('-', ' ')}.")


def spend(fight: Fight, me: Creature, perk: Perk) -> None:
    if _key(perk) in me.values:
        me.values[_key(perk)] -= 1
    elif perk.uses:
        for_this_turn(fight, me, _key(perk))


def gauges(me: Creature) -> Iterator[Gauge]:
    for perk in me.sheet.perks:
        if (key := _key(perk)) in me.values:
            yield Gauge(label=perk.name, now=me.values[key], most=me.maxima[key], key=key)
