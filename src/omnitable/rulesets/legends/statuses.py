"""What can be true of a combatant."""

from importlib.resources import files

from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.mechanics.effects import status
from omnitable.rulesets.legends.vocabulary import VOCABULARY


class Status(status.Status):
    vocabulary = VOCABULARY


STATUSES = status.read_statuses(Status, files(__package__) / "statuses.toml")

# Marks that rules leave for themselves.
ACTED = "acted"  # it has taken an action this turn
AIM_AT_OBJECT = "aim-at-object"
CAPPED = "capped"  # it has been gravely wounded in this fight
LINED_UP_NOW = "lined-up-now"  # the turn in which a shot was lined up is not over
SPRUNG = "sprung"  # it has had a turn since its enemies were surprised
UNTREATED = "untreated"  # its grave wounds have had no Medicine since that fight
WOUND = "wound"  # amount: the wound level that the log last told of


def has_any(fight: AnyFight, who: AnyCreature) -> bool:
    """Whether it has a status, and not just marks. It saves gathering what is seldom there."""
    return not fight.scene.statuses.keys().isdisjoint(who.effects)
