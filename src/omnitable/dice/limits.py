"""How much a roll may ask for, and the error for one that cannot be made."""

MAX_DICE = 1_000
MAX_BRACKETS = 100
MAX_REROLLS = 20  # separate runs of faces, on one pool
MAX_LENGTH = 20_000
MAX_SIDES = 1_000_000
MAX_NUMBER = 1_000_000_000
MAX_TOTAL = 10**15  # a browser counts exactly only as far as 2**53


class DiceError(ValueError):
    """Notation that cannot be read or rolled, or faces that do not fit the dice."""


def quoted(text: str) -> str:
    """Someone's text, made short and printable enough for a message."""
    return repr(text if len(text) <= 40 else text[:39] + "…")
