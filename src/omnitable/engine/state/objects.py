"""The objects in a scene: consoles, crates, locked doors and things that blow up.

One with health also has a **body** among the creatures, under the same id, so that each game's own
attacks, areas and odds reach it. `combat/objects.py` keeps the two in step.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from omnitable.engine.content.models import Weapon
from omnitable.engine.text.names import as_id
from omnitable.grid import Square

MOST_OBJECTS = 100
USE = "Use"
LONGEST_ACTION = 30

Icon = Literal["console", "crate", "lock", "tank", "mine", "switch", "machine"]
ObjectState = Literal["unused", "used", "destroyed"]


class Contents(NamedTuple):
    """What the party's stash gains when an object is used."""

    credits: int = 0
    supplies: Mapping[str, int] = {}
    weapons: tuple[Weapon, ...] = ()
    belongings: tuple[str, ...] = ()


class SceneObject(NamedTuple):
    id: str
    name: str
    at: Square | None = None  # the square that it fills
    door: Square | None = None  # that it keeps locked
    action: str = USE  # the word on its button; none if it is only there to be attacked
    icon: str = "console"
    check: str = ""  # as `gm: check WHO` takes it
    skill: str = ""  # the part of the check that says what is rolled, and not how hard it is
    health: int | None = None  # when it is whole
    note: str = ""
    loot: Contents | None = None
    hidden: bool = False
    used: bool = False
    destroyed: bool = False

    @property
    def state(self) -> ObjectState:
        return "destroyed" if self.destroyed else "used" if self.used else "unused"

    @property
    def square(self) -> Square | None:
        """Where it is drawn. With no map it has none."""
        return self.at or self.door

    @property
    def fills(self) -> Square | None:
        """A hidden one is in nobody's way, since a walk round it would give it away."""
        return None if self.hidden or self.destroyed else self.at

    @property
    def has_body(self) -> bool:
        """A door's own lock is no longer there to be shot once it has been undone."""
        spent = self.used and self.door and not self.at
        return bool(self.health and not (self.destroyed or spent))

    def without_secrets(self) -> "SceneObject":
        """As the party sees it. Which door a console works is for them to find out."""
        door = None if self.at else self.door
        return self._replace(door=door, check=self.skill, note="", loot=None)


_CALLED: dict[Icon, tuple[str, ...]] = {
    "console": ("console", "terminal", "computer", "panel", "datapad", "controls"),
    "crate": ("crate", "locker", "chest", "safe", "cache", "box", "case", "container", "cabinet"),
    "tank": ("tank", "barrel", "canister", "drum"),
    "mine": ("mine", "bomb", "charge", "trap"),
    "switch": ("switch", "lever", "button", "valve", "alarm"),
    "machine": ("generator", "reactor", "pylon", "relay", "jammer", "core", "beacon"),
    "lock": ("door", "lock", "hatch", "gate", "airlock"),
}


def usual_action(thing: SceneObject) -> str:
    """None for one that can be attacked, and that would do nothing if it were used.

    >>> tank = SceneObject("a", "Tank", health=5)
    >>> usual_action(tank), usual_action(tank._replace(check="tech dc=10"))
    ('', 'Use')
    """
    return "" if thing.health and not (thing.check or thing.loot or thing.door) else USE


def usual_icon(thing: SceneObject) -> Icon:
    """By its name, where the last word counts most. Never by its loot, which is a secret.

    >>> usual_icon(SceneObject("a", "Reactor console")), usual_icon(SceneObject("b", "Fuel tank"))
    ('console', 'tank')
    """
    if thing.door and not thing.at:
        return "lock"
    for word in reversed(as_id(thing.name).split("-")):
        for icon, nouns in _CALLED.items():
            if word in nouns or word.removesuffix("s") in nouns:
                return icon
    return "machine" if thing.health else "console"
