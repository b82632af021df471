"""The log as people read it: one sentence an entry, which opens to its working."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

Kind = Literal[
    "fight",
    "round",
    "turn",
    "move",
    "attack",
    "check",
    "damage",
    "heal",
    "status",
    "note",
    "roll",
    "narration",
    "trigger",
    "answer",  # a standing one, which only the GM and the creature's own player are told of
]
Tone = Literal["plain", "miss", "graze", "hit", "critical"]
Element = Literal["biotic", "tech", "fire"]
Shell = Literal["shield", "barrier"]


class Shown(BaseModel):
    """Data on its way to a screen. Every field is always sent, defaults too."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    def __eq__(self, other: object) -> bool:
        """Several times as quick as pydantic's own, and each command has thousands compared."""
        return type(other) is type(self) and other.__dict__ == self.__dict__


class Choice(Shown):
    value: str
    label: str


def as_choices(labels: Mapping[Any, str]) -> list[Choice]:
    return [Choice(value=value, label=label) for value, label in labels.items()]


class Face(Shown):
    """One die as it fell."""

    sides: int
    face: int
    kept: bool = True
    wild: bool = False
    extra: bool = False  # came from a re-roll or an explosion


class Term(Shown):
    """One line of a sum, such as "Perception" and "+2", or "Shields" and "10 → 0"."""

    source: str
    amount: str
    counted: bool = True  # false for a bonus that lost to one it does not stack with


class Step(Shown):
    """One part of the working: a roll, a defence, or damage bar by bar."""

    label: str
    notation: str = ""
    dice: list[Face] = []
    terms: list[Term] = []
    total: int | None = None


class Impact(Shown):
    """What a screen draws as an entry arrives."""

    element: Element | None = None
    breaks: Shell | None = None  # the look of a bar that it has emptied
    on: str | None = None  # the id of a creature or an object
    area: list[str] = []


class Entry(Shown):
    text: str
    kind: Kind = "note"
    tone: Tone = "plain"
    who: str | None = None
    target: str | None = None
    cost: str = ""  # of the command, on its first entry
    path: list[str] = []  # the squares of a move, its start first
    impact: Impact | None = None
    working: list[Step] = []
    override: bool = False  # the GM's word, not the rules'
    undone: bool = False
    number: int = 0  # its place in the campaign's log
    scene: str | None = None  # for the GM alone, the id of the one in which it happened
