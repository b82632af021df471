"""Moving, taking cover, getting up, and doors."""

from typing import Literal

from msgspec import Struct

from omnitable.engine.commands.doors import swinging
from omnitable.engine.commands.verbs import FREE, Cost, Doing, Plan, move_verb, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import forget_cover
from omnitable.engine.map.space import Destination, steps_to, walk
from omnitable.engine.state.events import Moved
from omnitable.engine.state.statuses import total
from omnitable.grid import Square
from omnitable.rulesets.legends.combat.actions import ACTION
from omnitable.rulesets.legends.combat.cover import get_behind, leave_cover
from omnitable.rulesets.legends.sheets import Creature, Fight

MOVE = 10  # metres a round
INTO_COVER = 5  # metres, with no map

Share = Literal["quarter", "half", "three-quarters", "full"]


class Stride(Struct, frozen=True):
    """In metres. House: half of a move is free, and going further is an action."""

    whole: int
    gone: int

    @property
    def left(self) -> int:
        return max(0, self.whole - self.gone)

    @property
    def free(self) -> int:
        return max(0, self.whole // 2 - self.gone)

    @property
    def paid(self) -> bool:
        return self.gone > self.whole // 2


def stride(fight: Fight, me: Creature) -> Stride:
    return Stride(max(0, MOVE + total(fight, me, "speed")), MOVE - me.values["movement"])


def _cost(me: Creature, now: Stride, metres: int) -> Cost:
    """The action is paid once, by the move that passes the free metres."""
    if metres > now.left:
        raise Refused(f"That is {metres} m, and {me.name} has {now.left} m left this round.")
    return FREE if now.paid or metres <= now.free else ACTION


@move_verb
def move(fight: Fight, me: Creature, square: Destination) -> Doing:
    """Move up to 5 m a round for free, or up to 10 m as an action."""
    now = stride(fight, me)
    near = isinstance(square, Square) and steps_to(fight, me, square) <= now.free
    route = walk(fight, me, square, now.free if near else now.left)
    play = yield Plan(_cost(me, now, route.length), path=route.path)
    me.values["movement"] -= route.length
    leave_cover(me)
    play.emit(Moved(me, "moves", [me.at, *route.path] if me.at else [], route.length))
    me.at = route.path[-1] if route.path else None


@special_verb(deeds=["move", "cover"])
def take_cover(fight: Fight, me: Creature, share: Share = "half") -> Doing:
    """With no map, move 5 m into cover. It counts against every attack that states no other."""
    if fight.board:
        raise Refused("On a map, move next to the cover.")
    play = yield Plan(_cost(me, stride(fight, me), INTO_COVER))
    me.values["movement"] -= INTO_COVER
    get_behind(me, f"{share}-cover")
    forget_cover(fight, me)
    play.note("{who} gets behind {share} cover.", "move", who=me, share=share)


@special_verb(exploring=True, deeds=["stand"])
def stand(fight: Fight, me: Creature) -> Doing:
    """Get up."""
    if "prone" not in me.effects:
        raise Refused(f"{me.name} has not fallen.")
    play = yield Plan(ACTION)
    del me.effects["prone"]
    play.note("{who} gets up.", who=me)


@verb
def door(fight: Fight, me: Creature, square: Square) -> Doing:
    """Open or shut a door next to you."""
    return swinging(fight, me, square, ACTION)
