"""The verbs and statuses that the engine and the table rely on, under a game's own names."""

from dataclasses import dataclass
from typing import Literal

Called = Literal["check", "save"]  # the rolls that the GM can put to the players


@dataclass(frozen=True, slots=True)
class Roles:
    """A game leaves out those that it does not have."""

    end: str  # the verb that ends a turn. It needs no arguments, and the fallen may say it
    dead: str  # the status of one who takes no more turns and no room
    attack: str = ""  # the verb whose first roll is always its user's own
    check: str = ""  # the GM's verb that has a creature roll a check
    save: str = ""  # the same for a save
    end_for_team: str = ""  # the GM's verb that ends a whole team's turn
    dying: str = ""  # the status of one whom the next fight would leave to die
    prone: str = ""  # the status of one who gets up to walk, with no fight on
    fled: str = ""  # the status of one who has run away. Its amount is the fights since
    summoned: str = ""  # the effect whose `about` is the id of its bearer's summoner

    def called(self, verb: str) -> Called | None:
        """Which roll one of the GM's verbs calls for."""
        return "check" if verb == self.check else "save" if verb == self.save else None
