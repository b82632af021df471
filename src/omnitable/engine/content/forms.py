"""How a game describes the making of a character, so that any screen can draw it.

A character is a document of choices. A screen draws fields, and sends back a key and a value.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from omnitable.engine.content.models import Origin
from omnitable.engine.text.log_entries import Shown, Term

if TYPE_CHECKING:
    from omnitable.engine.state.fight import AnyCreature

Choices = dict[str, Any]  # a character file's tables


class Pick(Shown):
    """One option of a field."""

    value: str
    label: str
    text: str = ""
    note: str = ""  # a price, a cost in points
    group: str = ""
    origin: Origin | None = None
    chosen: bool = False
    closed: str | None = None  # "needs Dex 15; you have 14"
    changes: list[str] = []  # "AC 13 → 15"; the table works these out, by trying the pick


class Field(Shown):
    """`one` sets its value, `many` turns the sent value on or off, and `actions` are buttons."""

    key: str
    kind: Literal["text", "prose", "number", "flag", "one", "many", "actions"]
    label: str
    help: str = ""
    status: str = ""  # "2 of 3 chosen", "4 points left"
    value: str = ""
    usual: str = ""  # what the rules make of a number that is left empty
    least: int | None = None
    most: int | None = None
    picks: list[Pick] = []
    plain: bool = False  # what its picks would change goes without saying
    row: str = ""  # neighbours with the same one stand on one line


class Remark(Shown):
    step: str  # where it can be dealt with
    text: str
    field: str = ""  # the key of the one field that it is about, if there is one


class Throw(Shown):
    """A way to roll a figure: "1d20+5", or with a talent "1d20+5 adv"."""

    label: str
    notation: str


class Figure(Shown):
    """A number, an item or a feature on the sheet. It opens to its sources."""

    key: str
    label: str
    value: str = ""
    text: str = ""
    sources: list[Term] = []
    throws: list[Throw] = []
    origin: Origin | None = None
    link: str | None = None  # its compendium entry, as "weapons/m-8-avenger"
    override: str | None = None  # the field key by which the GM can set it; "" clears that
    overridden: bool = False


class Section(Shown):
    title: str
    look: Literal["tiles", "rows", "cards"]
    figures: list[Figure]


class Review(NamedTuple):
    """Everything that follows from a character's choices."""

    tagline: str  # "Level 4 asari adept"
    sections: list[Section]
    todo: list[Remark]
    problems: list[Remark]  # choices that the rules forbid
    warnings: list[Remark]
    report: Mapping[str, Any]  # the game's own part of `character show --json`


class Edited(NamedTuple):
    choices: Choices
    dropped: list[str]  # later choices that are no longer legal, each with its reason


class Creator(ABC):
    """A game's way to make characters. No method changes the choices that it is given.

    Choices that cannot be read are `Unusable`, and an edit that the rules forbid is `Refused`.
    The table itself keeps `rules`, `portrait` and `notes`, and passes none of them on.
    """

    steps: Mapping[str, str]  # id → label, in the suggested order
    can_finish = False
    earned: tuple[str, ...] = ("level", "credits")  # the choices that hold what the GM gives
    gm_only: tuple[str, ...] = ()  # those that are never a player's, in the party or out of it

    @abstractmethod
    def blank(self) -> Choices: ...

    @abstractmethod
    def fields(self, choices: Choices, step: str) -> list[Field]: ...

    @abstractmethod
    def edit(self, choices: Choices, key: str, value: str, rng: Random) -> Edited: ...

    @abstractmethod
    def review(self, choices: Choices) -> Review: ...

    @abstractmethod
    def combatant(self, choices: Choices, changes: Mapping[str, Any]) -> dict[str, Any]:
        """The keys of its fighting sheet, with an encounter's own keys laid over them."""

    def finish(self, choices: Choices, rng: Random) -> Choices:
        """Make sensible, legal choices for whatever is left."""
        return choices

    def credits(self, choices: Choices) -> int | None:
        """What is in its purse, in a game that keeps one. An edit of `credits` sets it."""
        return None

    def given(self, choices: Choices, weapon: str) -> Choices:
        """With one more of the catalogue's weapons, for which it pays nothing."""
        return choices | {"weapons": [*choices.get("weapons", ()), weapon]}

    def taken(self, choices: Choices, weapon: str) -> Choices:
        """With one fewer of a weapon that it carries, for which it is paid nothing."""
        weapons = list(choices["weapons"])
        weapons.remove(weapon)
        return choices | {"weapons": weapons}

    def taken_back(self, choices: Choices, weapon: str) -> Choices:
        """As if a weapon had never been `given`, whatever has become of it since."""
        return self.taken(choices, weapon) if weapon in choices.get("weapons", ()) else choices

    def mods_on_each(self, choices: Choices, weapon: str) -> list[tuple[str, ...]]:
        """For each copy of a weapon that it carries, the `mod_ids` of that copy."""
        return [() for each in choices.get("weapons", ()) if each == weapon]

    def received(self, choices: Choices, weapon: str, mods: tuple[str, ...]) -> Choices:
        """As `given`, with these mods fitted."""
        return self.given(choices, weapon)

    def handed_over(self, choices: Choices, weapon: str, mods: tuple[str, ...]) -> Choices:
        """Without the copy that has these mods. What it has since sold of them, it pays for."""
        return self.taken_back(choices, weapon)

    def discard_used_up(self, creature: "AnyCreature") -> None:
        """Take off its fighting sheet the weapons that it has used up for good."""
        return
