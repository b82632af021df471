"""What this game adds to the conditions."""

from importlib.resources import files

from omnitable.mechanics.effects.status import read_statuses
from omnitable.mechanics.fifth.conditions import CONDITIONS, Condition

STATUSES = CONDITIONS | read_statuses(Condition, files(__package__) / "statuses.toml")
