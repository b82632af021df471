"""What can be done, its preview, and what a player is asked."""

from typing import Literal

from omnitable.engine.commands.offers import Group
from omnitable.engine.content.models import Origin
from omnitable.engine.roles import Called
from omnitable.engine.text.log_entries import Choice, Shown, Step


class Blank(Shown):
    """Something to fill in before an offer is sent.

    `template` is its part of the line, with `{}` for the value. A flag's template is a bare word,
    sent when the flag is on. An empty value sends nothing, and text is sent in double quotes.
    """

    kind: Literal["number", "flag", "choice", "text"]
    label: str
    template: str
    default: str = ""
    least: int | None = None
    most: int | None = None
    choices: list[Choice] = []
    # Set if the fight, and not the screen, remembers it: what an empty value stands for, by target.
    remembered: dict[str, str] | None = None


class OfferView(Shown):
    """A thing to do. Its line is `head`, the target if it takes one, then each blank."""

    head: str
    label: str
    cost: str
    help: str
    group: Group
    icon: str
    origin: Origin | None
    closed: str | None
    takes: Literal["nothing", "creature", "square"]
    targets: list[str]  # the creatures or squares that are legal with each blank at its default
    anywhere: bool = False  # any square may be tried, so `targets` lists none
    barred: dict[str, str]  # why each other creature is not
    blanks: list[Blank]
    calls_for: Called | None = None  # the roll that the GM can put to the players with it

    def __eq__(self, other: object) -> bool:
        """The barred are listed nearest first, so their order counts too."""
        in_order = isinstance(other, OfferView) and list(self.barred) == list(other.barred)
        return in_order and super().__eq__(other)


class LineOfFire(Shown):
    start: str
    end: str
    cover_at: str | None
    cover: str | None  # its name in this game


class Preview(Shown):
    """What a line would cost and meet, or why it would be refused. Nothing is rolled."""

    reason: str | None = None
    cost: str = ""
    path: list[str] = []
    area: list[str] = []
    caught: list[str] = []  # the creatures that one of the GM's lines would affect
    line: LineOfFire | None = None
    working: list[Step] = []


class AskedReaction(Shown):
    """A kind of reaction that a question offers, for which a standing answer can be left."""

    kind: str
    name: str
    drastic: bool
    first: Choice  # the answer that "always" gives


class QuestionView(Shown):
    """A command is waiting, on a reaction or on dice rolled by hand.

    Each answer's value is a whole line. Dice are answered with `WHO: dice F,F,…`.
    """

    who: str
    text: str
    answers: list[Choice]
    count: int = 0  # how many dice are wanted, or 0 for a reaction
    sides: int = 0
    reactions: list[AskedReaction] = []


class Refusal(Shown):
    line: int
    reason: str


class Completion(Shown):
    line: str  # the whole line once it is accepted
    word: str
    help: str
