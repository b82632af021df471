"""The words in which a game describes its sheets and budget, for any screen to draw."""

from typing import Literal, NamedTuple

from omnitable.engine.text.log_entries import Element, Shown

Look = Literal["shield", "barrier", "armour", "health"]

ELEMENTS: dict[str, Element] = {"biotic": "biotic", "tech": "tech", "fire": "fire"}


class Bar(NamedTuple):
    key: str
    label: str
    look: Look
    below_zero: bool = False


class Gauge(Shown):
    """Something to spend: a part of the turn's budget, ammunition, or a supply."""

    label: str
    now: int
    most: int | None = None
    note: str = ""  # "−3 to every roll"
    key: str | None = None  # with one, `gm: set WHO KEY N` changes it


class Value(Shown):
    """A figure on the sheet. With a `key`, `gm: set WHO KEY N` changes it."""

    label: str
    value: str
    key: str | None = None


class Zone(Shown):
    """A lasting area on the map."""

    label: str
    icon: str
    team: str  # whose it is
    squares: list[str]
