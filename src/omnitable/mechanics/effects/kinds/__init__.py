"""The kinds of step."""

from omnitable.mechanics.effects.kinds.health import Barrier, Damage, Harmful, Heal
from omnitable.mechanics.effects.kinds.lasting import Trigger, Zone
from omnitable.mechanics.effects.kinds.movement import Leap, Pull, Push, Smoke
from omnitable.mechanics.effects.kinds.rolls import Attack, Estimate, Save, Shoot
from omnitable.mechanics.effects.kinds.statuses import Afflict, Cleanse, Gain
from omnitable.mechanics.effects.kinds.subjects import Around, Each, Only, Side, User
from omnitable.mechanics.effects.kinds.summons import Summon
from omnitable.mechanics.effects.step import Step


def shared_kinds() -> dict[str, type[Step]]:
    """For a game's vocabulary, to which it then adds its own `Attack` and `Shoot`."""
    kinds: list[type[Step]] = [Save, Damage, Heal, Barrier, Afflict, Cleanse, Push, Pull, Leap]
    kinds += [Gain, Around, User, Only, Each, Trigger, Zone, Smoke, Summon]
    return {kind.key: kind for kind in kinds}


__all__ = [
    "Afflict",
    "Around",
    "Attack",
    "Barrier",
    "Cleanse",
    "Damage",
    "Each",
    "Estimate",
    "Gain",
    "Harmful",
    "Heal",
    "Leap",
    "Only",
    "Pull",
    "Push",
    "Save",
    "Shoot",
    "Side",
    "Smoke",
    "Summon",
    "Trigger",
    "User",
    "Zone",
    "shared_kinds",
]
