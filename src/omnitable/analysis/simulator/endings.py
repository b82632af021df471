"""How simulated fights were won and lost, in words."""

from omnitable.engine.state.fight import How

_WON: dict[How, str] = {
    "standing": "No enemy was left standing",
    "fled": "The last of the enemy fled",
    "surrendered": "The enemy surrendered",
    "evac": "The party reached the evac zone",
    "held": "The party held out",
    "used": "The party used the goal’s objects",
    "defeated": "The party defeated the goal’s targets",
}
_LOST: dict[How, str] = {
    "standing": "None of the party was left standing",
    "fled": "The last of the party fled",
    "surrendered": "The party surrendered",
    "unprotected": "The party lost what it had to protect",
}


def in_words(how: How, won: bool) -> str:
    """Any other way is `gm: victory`, which only a trigger can say here."""
    return (_WON if won else _LOST).get(how, "A trigger declared the winner")
