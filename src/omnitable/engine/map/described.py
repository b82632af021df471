"""What a command states in place of the map, in a fight that has none."""

from typing import NamedTuple


class Described(NamedTuple):
    """`range=N` and `cover=LEVEL`: what a command may state when there is no map."""

    range: int | None = None
    cover: int | None = None


UNSTATED = Described()
