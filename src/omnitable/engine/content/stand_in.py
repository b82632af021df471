"""An enemy that the GM makes up on the spot, from a name and a few numbers."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Numbers(NamedTuple):
    health: int
    damage: str
    attack: int
    defence: int = 0
    melee: bool = False


class StandIn(NamedTuple):
    """How a game makes one. Health goes in its last bar, and damage on its one weapon."""

    usual: Numbers
    # The other keys of its sheet, and those of its weapon.
    keys: Callable[[Numbers], tuple[dict[str, Any], dict[str, Any]]]
    attack: str = "Attack bonus"  # what the game calls these two
    defence: str | None = None  # none if it gives a creature no such number
