"""What can be true of a character: the book's thirteen statuses, then what its actions leave."""

from functools import lru_cache
from importlib.resources import files

from omnitable.engine.state import statuses
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect, Until
from omnitable.mechanics.effects import status
from omnitable.mechanics.effects.kinds.summons import SUMMONED
from omnitable.rulesets.ute.vocabulary import VOCABULARY


class Status(status.Status):
    vocabulary = VOCABULARY


STATUSES = status.read_statuses(Status, files(__package__) / "statuses.toml")
THIRTEEN = tuple(STATUSES)[:13]

# The status that wears out each attribute.
STRAINS = {"body": "exhausted", "mind": "braindead", "will": "despair"}

# Marks that rules leave for themselves.
ACTED = "acted"
DONE = "done"  # it has ended its part of the team's turn
DOWNED = "downed"  # it is unconscious for want of health
OWN_BARRIER = "own-barrier"  # its amount is the maximum that a talent has raised
WALKED = "walked"  # its amount is the movement spent this turn


@lru_cache(maxsize=1024)
def for_a_round(id: str) -> Effect:
    """Until that creature's next turn starts."""
    return Effect(Until(id, "start"))


def is_device(creature: AnyCreature) -> bool:
    return "deployed" in creature.effects or SUMMONED in creature.effects


def has_status(fight: AnyFight, creature: AnyCreature) -> bool:
    """Most have only marks, and this is far quicker than asking what each status does."""
    return not fight.scene.statuses.keys().isdisjoint(creature.effects)


def worded(status: statuses.Status) -> str:
    """To follow "is"."""
    return f"in {status.name}" if status.id in ("despair", "panic") else status.name
