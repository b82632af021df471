"""What rules report. An event holds results; `narration` makes the sentence if anyone reads it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from omnitable.engine.content.models import Item
from omnitable.engine.state.fight import AnyCreature
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.state.objects import Contents
from omnitable.engine.state.triggers import SceneHandout
from omnitable.engine.text.log_entries import Kind, Tone
from omnitable.grid import Square

if TYPE_CHECKING:
    from omnitable.engine.commands.lines import Line

LEAPS = "leaps"  # the gait of one who touches only the ends of a path


class Change(Struct, frozen=True):
    bar: str
    before: int
    after: int


class Harm(Struct, frozen=True):
    """How damage or healing was worked out, and what it did to each bar."""

    working: Sequence[Sum]
    changes: Sequence[Change]

    @property
    def points(self) -> int:
        points = 0
        for each in self.changes:
            points += abs(each.before - each.after)
        return points


def shift(creature: AnyCreature, bar: str, to: int) -> Change:
    """Set a bar, and keep what it was for the log."""
    change = Change(bar, creature.values[bar], to)
    creature.values[bar] = to
    return change


class Landing(Struct, frozen=True):
    """What a note announces is about to land, and where, so that a screen can draw it."""

    means: Item | str  # a power, a weapon or a damage type
    on: AnyCreature | None = None
    area: Sequence[Square] = ()
    centre: Square | None = None  # of a burst
    radius: int = 0


class Note(Struct):
    """Anything without an event of its own. Like a logging call, it is formatted only when read.

    In `template`, a creature or an item stands for its name, and `{shots:shot}` for "3 shots".
    Players read it only if they see whom it names, and never if it has the fact `for_gm`.
    Where an enemy's numbers are secret they read "some shots", or the template in the fact
    `vaguely`. A note with any other number, and no `vaguely`, is then the GM's alone.
    The fact `milestone` marks it for the recap.
    """

    template: str
    facts: Mapping[str, object]
    kind: Kind = "note"
    working: Sequence[Sum] = ()
    rollers: Sequence[AnyCreature] = ()  # whose each step is, if the working is a group's
    landing: Landing | None = None


class ObjectEvent(Note, kw_only=True):
    """Something has happened to an object. It is told like any note, and triggers wait for it."""

    object: str  # its id
    by: AnyCreature | None  # none if the GM or a lasting effect did it


class ObjectUsed(ObjectEvent):
    pass


class ObjectFailed(ObjectEvent):
    pass


class ObjectDestroyed(ObjectEvent):
    pass


class TriggerFired(Note):
    """What follows it in a command is the trigger's doing, and not that of whoever set it off."""


class Request(Note):
    """Asks for something that a rule cannot do itself. It is never logged."""

    template: str = ""
    facts: Mapping[str, object] = {}


class TriggerCalled(Request, kw_only=True):
    trigger: str
    by: AnyCreature | None


class Giving(Request, kw_only=True):
    takers: tuple[str, ...]  # with none, it is for the stash
    loot: Contents


class Dealing(Request, kw_only=True):
    """The next damage that is reported for this creature is the GM's, and is of this type."""

    target: AnyCreature
    type: str


class Showing(Request, kw_only=True):
    handout: SceneHandout


class SceneLine(Request, kw_only=True):
    """A trigger's line that leads to another scene, or out of this one."""

    line: "Line"
    text: str


class Figure(str):
    """A fact of a note that is not an `int`, and is still one of a creature's numbers: "2d6"."""


class Moved(Struct):
    """The path grows as the creature walks, so it is right wherever a reaction stops it."""

    who: AnyCreature
    gait: str  # "dashes"
    path: list[Square]  # its start first; empty with no map
    length: int = 0  # with no map


class Attacked(Struct):
    """One attack roll."""

    who: AnyCreature
    target: AnyCreature
    means: str  # the weapon's or the power's name
    attack: Sum
    defence: Sum
    tone: Tone
    harm: Harm | None = None
    remark: str = ""  # the game's word for what was special: "headshot"


class Checked(Struct):
    """A roll that is not an attack: a skill, a save, a contest."""

    who: AnyCreature
    result: Sum
    against: Sum | None = None
    passed: bool | None = None
    opponent: AnyCreature | None = None  # whose number `against` is
    secret: bool = False  # the players are not told what it was against


class Damaged(Struct):
    """Damage with no attack roll of its own. `by` is for tallies, and is never put into words."""

    target: AnyCreature
    cause: str  # "bleeding"
    harm: Harm
    by: str = ""  # the id of whoever is credited; empty if only `cause` is to blame, as in a fall


class Healed(Struct):
    target: AnyCreature
    cause: str  # "Medi-Gel"
    harm: Harm


Event = Note | Moved | Attacked | Checked | Damaged | Healed
