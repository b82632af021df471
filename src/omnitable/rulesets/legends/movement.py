"""Moving, taking cover, getting up, and doors."""

from typing import Literal

from omnitable.engine.errors import Refused
from omnitable.engine.events import Moved
from omnitable.engine.space import Destination, walk
from omnitable.engine.verbs import FREE, Cost, Doing, Plan, verb
from omnitable.grid import Square
from omnitable.mechanics.doors import swinging
from omnitable.rulesets.legends.actions import ACTION
from omnitable.rulesets.legends.cover import get_behind, leave_cover
from omnitable.rulesets.legends.sheets import Creature, Fight

MOVE = 10  # metres a round
FREE_MOVE = 5  # house: going further is an action

Share = Literal["quarter", "half", "three-quarters", "full"]


def free_metres(me: Creature) -> int:
    return max(0, me.values["movement"] - (MOVE - FREE_MOVE))


def _cost(me: Creature, metres: int) -> Cost:
    """The action is paid once, by the move that passes the free metres."""
    left = me.values["movement"]
    if metres > left:
        raise Refused(f"That is {metres} m, and {me.name} has {left} m left this round.")
    return ACTION if left - metres < MOVE - FREE_MOVE <= left else FREE


def _require_ground(me: Creature) -> None:
    if "lifted" in me.effects:
        raise Refused(f"{me.name} is lifted, and cannot move.")


def _require_footing(me: Creature) -> None:
    _require_ground(me)
    if "prone" in me.effects:
        raise Refused(f"{me.name} has to get up first, which is an action.")


@verb
def move(fight: Fight, me: Creature, square: Destination) -> Doing:
    """Move up to 5 m a round for free, or up to 10 m as an action."""
    _require_footing(me)
    route = walk(fight, me, square, me.values["movement"])
    play = yield Plan(_cost(me, route.length), path=route.path)
    me.values["movement"] -= route.length
    leave_cover(me)
    play.emit(Moved(me, "moves", [me.at, *route.path] if me.at else [], route.length))
    me.at = route.path[-1] if route.path else None


@verb
def take_cover(fight: Fight, me: Creature, share: Share = "half") -> Doing:
    """With no map, move 5 m into cover. It counts against every attack that states no other."""
    if fight.board:
        raise Refused("On a map, move next to the cover.")
    _require_footing(me)
    play = yield Plan(_cost(me, FREE_MOVE))
    me.values["movement"] -= FREE_MOVE
    get_behind(me, f"{share}-cover")
    play.note("{who} gets behind {share} cover.", "move", who=me, share=share)


@verb
def stand(fight: Fight, me: Creature) -> Doing:
    """Get up."""
    _require_ground(me)
    if "prone" not in me.effects:
        raise Refused(f"{me.name} has not fallen.")
    play = yield Plan(ACTION)
    del me.effects["prone"]
    play.note("{who} gets up.", who=me)


@verb
def door(fight: Fight, me: Creature, square: Square) -> Doing:
    """Open or shut a door next to you."""
    return swinging(fight, me, square, ACTION)
