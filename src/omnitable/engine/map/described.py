"""With no map: the distance and cover that people state, which the fight then remembers.

A distance is the same both ways. Cover is the target's, against one attacker.
"""

from bisect import bisect_left
from typing import NamedTuple

from omnitable.engine.state.fight import AnyCreature, AnyFight, Stated

USUAL_RANGE = 5  # of a shot, until another is stated


class Described(NamedTuple):
    """`range=N` and `cover=LEVEL`: what a command may state when there is no map."""

    range: int | None = None
    cover: int | None = None


UNSTATED = Described()


def recalled(
    fight: AnyFight, me: AnyCreature, target: AnyCreature, stated: Described = UNSTATED
) -> Described:
    """What is stated now, and for the rest what was last stated."""
    rows = fight.stated[_place(fight, me, target)]
    if not rows:
        return stated
    return Described(
        rows[0].range if stated.range is None else stated.range,
        rows[0].cover if stated.cover is None else stated.cover,
    )


def set_distance(fight: AnyFight, a: AnyCreature, b: AnyCreature, squares: int | None) -> None:
    """None forgets it."""
    _put(fight, a, b, recalled(fight, a, b)._replace(range=squares))
    _put(fight, b, a, recalled(fight, b, a)._replace(range=squares))


def set_cover(
    fight: AnyFight, attacker: AnyCreature, target: AnyCreature, level: int | None
) -> None:
    """None forgets it."""
    _put(fight, attacker, target, recalled(fight, attacker, target)._replace(cover=level))


def change_distance(fight: AnyFight, a: AnyCreature, b: AnyCreature, by: int) -> int:
    """Gives the new one. Nobody passes through another, and whoever arrives is past its cover."""
    before = recalled(fight, a, b).range
    before = USUAL_RANGE if before is None else before
    after = max(before + by, min(before, 1))
    set_distance(fight, a, b, after)
    if after <= 1 and by < 0:
        set_cover(fight, a, b, None)
    return after


def force_apart(fight: AnyFight, source: AnyCreature, target: AnyCreature, by: int) -> None:
    """For a push, or below 0 a pull. It starts no count that nobody has asked for."""
    if recalled(fight, source, target).range is not None:
        change_distance(fight, source, target, by)
    forget_cover(fight, target)


def close_with(fight: AnyFight, me: AnyCreature, target: AnyCreature, reach: int = 1) -> None:
    """For a charge or a leap, which ends within that reach."""
    if (squares := recalled(fight, me, target).range or 0) > reach:
        change_distance(fight, me, target, reach - squares)
    forget_cover(fight, me)


def forget_cover(fight: AnyFight, who: AnyCreature) -> None:
    """It has moved or taken other cover, so what was said of its cover no longer holds."""
    if fight.stated:
        rows = (
            each._replace(cover=None) if each.target == who.id else each for each in fight.stated
        )
        fight.stated = tuple(each for each in rows if (each.range, each.cover) != UNSTATED)


def forget_creature(fight: AnyFight, who: AnyCreature) -> None:
    fight.stated = tuple(each for each in fight.stated if who.id not in (each.who, each.target))


def _put(fight: AnyFight, me: AnyCreature, target: AnyCreature, facts: Described) -> None:
    if me.id != target.id:
        rows = list(fight.stated)
        rows[_place(fight, me, target)] = [Stated(me.id, target.id, *facts)] * (facts != UNSTATED)
        fight.stated = tuple(rows)


def _place(fight: AnyFight, me: AnyCreature, target: AnyCreature) -> slice:
    """The pair's row or, if it has none, where that would go. The rows are kept in order."""
    rows, pair = fight.stated, (me.id, target.id)
    start = bisect_left(rows, pair)
    return slice(start, start + (start < len(rows) and rows[start][:2] == pair))
