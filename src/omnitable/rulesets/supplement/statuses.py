"""What can be true of a combatant: fifth edition's conditions, and those in `statuses.toml`."""

from importlib.resources import files

from omnitable.mechanics.effects.status import read_statuses
from omnitable.mechanics.fifth.conditions import CONDITIONS, Condition
from omnitable.rulesets.supplement.vocabulary import VOCABULARY


class Status(Condition):
    vocabulary = VOCABULARY


STATUSES = read_statuses(Status, CONDITIONS, files(__package__) / "statuses.toml")
