"""Which of its weapons a creature holds."""

from collections.abc import Callable
from typing import TypeVar

from omnitable.engine.content.models import Weapon
from omnitable.engine.state.fight import AnyCreature

W = TypeVar("W", bound=Weapon)


def held_or(bare_hands: Callable[[AnyCreature], W]) -> Callable[[AnyCreature], W]:
    """A game's `in_hand`, given what one who holds nothing strikes with."""

    def in_hand(me: AnyCreature) -> W:
        weapon: W
        for weapon in me.sheet.weapons:
            if weapon.id == me.holding:
                return weapon
        return bare_hands(me)

    return in_hand
