"""What can be true of a combatant, besides fifth edition's conditions."""

from importlib.resources import files

from omnitable.engine.state import AnyCreature
from omnitable.mechanics.effects.status import read_statuses
from omnitable.mechanics.fifth.conditions import CONDITIONS, Condition

STATUSES = CONDITIONS | read_statuses(Condition, files(__package__) / "statuses.toml")
ONGOING = {"burning": "fire", "decaying": "physical", "bleeding": "physical"}


def has_amount(id: str) -> bool:
    return bool(STATUSES[id].amount)


def in_words(id: str, amount: int) -> str:
    """
    >>> in_words("sundered", 2)
    'sundered: it has −2 AC'
    """
    status = STATUSES[id]
    if not (amount and has_amount(id)):
        return status.name.lower()
    effect = status.help[1:].rstrip(".").replace("N", str(amount))
    return f"{status.name.lower()}: {status.help[0].lower()}{effect}"


def amount_of(who: AnyCreature, status: str) -> int:
    effect = who.effects.get(status)
    return effect.amount if effect else 0
