"""What the GM has written down about a scene. No player is ever sent any of it."""

from collections.abc import Mapping
from typing import NamedTuple

from omnitable.grid import Square

MOST_PINS = 100
LONGEST_PIN = 1000


class Pin(NamedTuple):
    at: Square
    text: str


class GmNotes(NamedTuple):
    scene: str = ""
    creatures: Mapping[str, str] = {}  # by id
    pins: tuple[Pin, ...] = ()


NO_NOTES = GmNotes()
