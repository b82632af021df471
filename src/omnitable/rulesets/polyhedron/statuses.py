"""What can be true of a combatant: fifth edition's conditions, and those in `statuses.toml`."""

import re
from importlib.resources import files

from omnitable.engine.state import statuses
from omnitable.mechanics.effects.status import read_statuses
from omnitable.mechanics.fifth.conditions import CONDITIONS, Condition
from omnitable.rulesets.polyhedron.vocabulary import VOCABULARY


class Status(Condition):
    vocabulary = VOCABULARY


STATUSES = read_statuses(Status, CONDITIONS, files(__package__) / "statuses.toml")


def in_words(status: statuses.Status, amount: int) -> str:
    """
    >>> in_words(STATUSES["hastened"], 2)
    'hastened: +2 to its speed'
    """
    if not (amount and status.amount and status.help):
        return status.name.lower()
    effect = re.sub(r"\bN\b", str(amount), status.help.rstrip("."))
    return f"{status.name.lower()}: {effect[0].lower()}{effect[1:]}"
