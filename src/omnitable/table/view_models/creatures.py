"""A creature and an object, with their bars, statuses and cards."""

from omnitable.engine.content.display import Gauge, Look, Value
from omnitable.engine.content.models import Origin
from omnitable.engine.state.fight import Why
from omnitable.engine.state.objects import ObjectState
from omnitable.engine.text.log_entries import Shown


class BarView(Shown):
    key: str
    label: str
    now: int  # below 0 in a game that counts that far
    most: int
    look: Look
    exact: bool = True  # or else it is in tenths, and its figures are not to be shown


class StatusView(Shown):
    id: str
    label: str
    help: str
    icon: str
    harmful: bool
    ends: str | None = None  # "until the start of Vega's next turn"


class Card(Shown):
    """A weapon, power, enemy or encounter."""

    id: str
    name: str
    origin: Origin
    text: str
    in_hand: bool = False
    gauge: Gauge | None = None


class CreatureView(Shown):
    name: str
    team: str
    at: str | None  # its top left square
    size: int
    icon: str
    portrait: str | None = None  # the id of a picture
    about: str
    origin: Origin | None
    hidden: bool
    down: bool
    aside: Why | None = None  # why it takes no part in the fight
    statuses: list[str]
    values: dict[str, int]
    bars: list[BarView]  # outermost first; only those that it has
    badges: list[StatusView]
    budget: list[Gauge]
    supplies: list[Gauge]
    weapons: list[Card]
    powers: list[Card]
    sheet: list[Value]


class ObjectView(Shown):
    """A console, a crate, a lock or a thing that blows up. `WHO: interact ID` uses it."""

    name: str
    state: ObjectState
    at: str | None  # its own square or its door's; none with no map
    icon: str
    action: str  # the word on its button, if it has one
    skill: str  # what it has its user roll, if anything
    health: BarView | None  # none if it cannot be hurt, or is out of sight
    door: str | None = None  # that it locks; players are told only of a door's own lock
    # The rest is the GM's alone.
    hidden: bool = False
    check: str = ""
    loot: list[str] = []
    note: str = ""
