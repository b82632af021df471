"""What can be true of a character: the book's thirteen statuses, then what its actions leave."""

from importlib.resources import files

from omnitable.engine.statuses import Status
from omnitable.mechanics.effects.status import read_statuses

STATUSES = read_statuses(Status, files(__package__) / "statuses.toml")
THIRTEEN = tuple(STATUSES)[:13]

# The status that wears out each attribute.
STRAINS = {"body": "exhausted", "mind": "braindead", "will": "despair"}

# Marks that rules leave for themselves.
ACTED = "acted"
DONE = "done"  # it has ended its part of the team's turn
DOWNED = "downed"  # it is unconscious for want of health
WALKED = "walked"  # its amount is the movement spent this turn
