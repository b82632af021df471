"""Who can be a target, and the usual candidates of an offer."""

from collections.abc import Callable
from typing import Any

from omnitable.engine.commands.offers import Ask, Targets
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import (
    doors_in_reach,
    filled,
    has_room,
    in_straight_lines,
    reachable,
    squares_of,
    standing_on,
    steps_between,
)
from omnitable.engine.state.aside import has_fled, is_object, people
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature
from omnitable.grid import Square


def require_other(fight: AnyFight, me: AnyCreature, target: AnyCreature) -> None:
    if target is me:
        raise Refused(f"{me.name} needs a target other than itself.")
    if fight.rules.roles.dead in target.effects:
        raise Refused(f"{target.name} is dead.")


def creatures(
    fight: AnyFight,
    me: AnyCreature | None,
    wanted: Callable[[AnyCreature], object],
    if_none: str,
    name: str = "target",
) -> Targets:
    """Those that pass a test: fighters first, then the others, then the fallen, nearest first."""

    def rank(each: AnyCreature) -> tuple[bool, bool, int]:
        return (
            not fight.rules.conscious(each),
            bool(each.aside),
            steps_between(fight, me, each) if me else 0,
        )

    def find() -> list[AnyCreature]:
        everyone = fight.creatures if me else people(fight)  # the GM calls on no object to roll
        return sorted((c for c in everyone.values() if wanted(c) and not has_fled(c)), key=rank)

    return Targets(name, "creature", find, if_none)


def enemies(fight: AnyFight, me: AnyCreature) -> Targets:
    def is_enemy(each: AnyCreature) -> bool:
        return each.team != me.team and fight.rules.takes_room(each)

    return creatures(fight, me, is_enemy, no_enemy(fight))


def no_enemy(fight: AnyFight, state: str = "left") -> str:
    """Under the fog, there may be more in the next room."""
    return f"No enemy is {'in sight' if fight.secrecy.fog else state}."


def named(targets: Targets) -> dict[str, str]:
    """The creatures among them, as the choices of an ask."""
    found = targets.find()
    return {each.id: each.name for each in found if isinstance(each, Creature) and not each.hidden}


def doors(fight: AnyFight, me: AnyCreature) -> Targets:
    return Targets("square", "square", lambda: doors_in_reach(fight, me), "No door is in reach.")


def has_doors(fight: AnyFight) -> bool:
    return bool(fight.board and fight.board.doors)


def destinations(
    fight: AnyFight, me: AnyCreature, limit: int, straight: bool = False, exact: bool = False
) -> dict[str, Any]:
    """The part of a movement offer that fills in `square`: a square on a map, else a distance.

    `exact` says that the length of the walk is all that decides whether a free square is legal.
    """
    if fight.board is None:
        return {"asks": [Ask("square", "Distance", default=1, least=1, most=max(limit, 1))]}
    find = in_straight_lines if straight else reachable
    nowhere = f"{me.name} has nowhere to go."

    def free() -> list[Square]:
        near = find(fight, me, limit)
        if me.sheet.size > 1:
            return [square for square in near if has_room(fight, me, square)]
        there = (each for each in standing_on(fight, near) if not is_object(each))
        taken = filled(fight).union(*(squares_of(fight, each) for each in there))
        return [square for square in near if square not in taken]

    alike = free if exact else None
    return {"targets": Targets("square", "square", lambda: find(fight, me, limit), nowhere, alike)}
