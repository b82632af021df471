"""The conditions. What each one does to rolls and to movement is data, so a game can add more."""

from collections.abc import Mapping
from importlib.resources import files

from omnitable.engine.statuses import Status
from omnitable.mechanics.effects.status import read_statuses

ADVANTAGE, DISADVANTAGE = 1, -1
EVERY = "*"
DEADLY_EXHAUSTION = 6


class Condition(Status):
    attacks: int = 0  # ADVANTAGE or DISADVANTAGE, on its own attack rolls
    attacked: int = 0  # on attack rolls against it
    checks: int = 0
    saves: Mapping[str, int] = {}  # by the save's name, or EVERY
    fails: tuple[str, ...] = ()  # saves that fail without a roll
    once: bool = False  # the first of its own rolls that it changes uses it up
    incapacitates: bool = False
    roots: bool = False  # its speed is 0
    helpless: bool = False  # a hit from next to it is critical
    unseen: bool = False
    until_it_attacks: bool = False

    @property
    def resistible(self) -> bool:
        """Whether it makes sense to be immune to it."""
        return self.harmful and self.by_gm and self.id not in ("dying", "dead")


CONDITIONS = read_statuses(Condition, files(__package__) / "conditions.toml")
