"""The order of turns, and changing it so that nobody gains or loses one."""

from collections.abc import Sequence

from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyFight


def still_to_act(fight: AnyFight) -> tuple[str, ...]:
    """Those in the order whose turns will follow the one under way, in this round."""
    order = fight.order
    if fight.acted is not None:
        return tuple(id for id in order if id != fight.turn and id not in fight.acted)
    return order[order.index(fight.turn) + 1 :] if fight.turn else order


def rest_of_round(fight: AnyFight) -> tuple[str, ...]:
    """Whoever is acting, then those who are still to act."""
    return (fight.turn, *still_to_act(fight)) if fight.turn else still_to_act(fight)


def coming_turns(fight: AnyFight) -> tuple[str, ...]:
    """The whole order, by whose turn starts soonest."""
    return tuple(dict.fromkeys((*still_to_act(fight), *fight.order)))


def count_turn(fight: AnyFight) -> None:
    """The turn under way is over."""
    if fight.acted is not None and fight.turn:
        fight.acted += (fight.turn,)


def change_order(fight: AnyFight, order: Sequence[str]) -> None:
    """Whoever is acting goes on. Those who have yet to act follow, in their new order."""
    if tuple(order) != fight.order:
        to_come = rest_of_round(fight)
        fight.acted = tuple(id for id in fight.order if id not in to_come)
        fight.order = tuple(order)


def require_order(fight: AnyFight) -> None:
    if fight.exploring:
        raise Refused("No fight is on, so there is no order of turns.")
