"""What can be true of a combatant."""

from importlib.resources import files

from omnitable.engine.statuses import Status
from omnitable.mechanics.effects.status import read_statuses

STATUSES = read_statuses(Status, files(__package__) / "statuses.toml")

# Marks that rules leave for themselves.
ACTED = "acted"  # it has taken an action this turn
AIM_AT_OBJECT = "aim-at-object"
CAPPED = "capped"  # it has been gravely wounded in this fight
SPRUNG = "sprung"  # it has had a turn since its enemies were surprised
UNTREATED = "untreated"  # its grave wounds have had no Medicine since that fight
WOUND = "wound"  # amount: the wound level that the log last told of
