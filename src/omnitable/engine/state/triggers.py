"""What a scene holds ready: triggers, which play the GM's lines, and handouts to show."""

from typing import Literal, NamedTuple

from omnitable.grid import Square

MOST_TRIGGERS = 100
MOST_LINES = 20  # of one trigger
MOST_HANDOUTS = 50  # of one file
WHO = "$who"  # in a line, whoever set the trigger off

When = Literal["round", "enters", "used", "failed", "destroyed", "down", "won"]


class Trigger(NamedTuple):
    id: str
    name: str  # may be empty
    when: When
    lines: tuple[str, ...]
    about: str = ""  # the id of an object, a creature or a team, or an area as in "C1–C3 or E5"
    round: int = 0
    squares: frozenset[Square] = frozenset()  # of its area; with no map there are none
    repeat: bool = False
    armed: bool = True

    @property
    def title(self) -> str:
        return self.name or self.id.replace("-", " ").capitalize()

    @property
    def needs_someone(self) -> bool:
        return any(WHO in line for line in self.lines)


class SceneHandout(NamedTuple):
    id: str
    name: str
    text: str = ""
    picture: str = ""  # its id
