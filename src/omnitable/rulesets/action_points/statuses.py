"""What can be true of a combatant."""

from importlib.resources import files

from omnitable.mechanics.effects import status
from omnitable.rulesets.action_points.vocabulary import VOCABULARY


class Status(status.Status):
    vocabulary = VOCABULARY


STATUSES = status.read_statuses(Status, files(__package__) / "statuses.toml")
AIMS = ("aiming", "aiming-high")

# Marks that rules leave for themselves.
ACTED = "acted"
HOLDING_STILL = "holding-still"  # it has fired its readied shots
RECENTLY_HIT = "recently-hit"  # its amount counts the turns that have started since
