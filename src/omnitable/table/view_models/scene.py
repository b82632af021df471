"""The map, the order of turns and how the fight stands."""

from typing import Literal

from omnitable.engine.combat.objectives import Progress
from omnitable.engine.content.display import Zone
from omnitable.engine.text.log_entries import Shown
from omnitable.files.maps.map_table import Plan
from omnitable.grid import MapLook, Shape


class StatedView(Shown):
    """With no map: how far a target was last said to be from someone, and its cover from there."""

    who: str
    target: str
    range: int | None  # in squares, as `range=` takes it
    distance: str | None  # the same in the game's own unit
    cover: str | None


class TeamView(Shown):
    id: str
    name: str
    party: bool
    neutral: bool = False  # it is no side, and holds the bystanders


class TurnView(Shown):
    """A place in the order: one creature, or a whole team."""

    id: str  # as `gm: order` takes it
    label: str
    members: list[str]
    initiative: int | None
    current: bool
    done: bool  # it has had its turn in this round


class PicturePart(Shown):
    """Some explored ground of a map's picture. Its place is in squares."""

    column: int  # among the parts, as its route takes them
    row: int
    left: float
    top: float
    width: float
    height: float
    version: str  # changes when it should be fetched again


class MapView(Shown):
    width: int
    height: int
    shape: Shape
    look: MapLook | None
    rows: list[str]  # one sign a square, as in an encounter file; "/" is an open door
    legend: dict[str, str]  # each sign's name in this game
    evac: list[str]
    zones: list[Zone] = []
    plan: Plan
    door_squares: list[str]  # what `door SQUARE` takes
    locked: list[str] = []  # those of them that this key knows to be locked
    # Under fog, a sign for each square: "." in the party's sight, "-" explored, "?" unexplored.
    fog: list[str] | None = None
    picture_parts: list[PicturePart] = []  # what a seat has under fog, in place of the plan's


class ObjectiveView(Shown):
    """One line of the goal's checklist."""

    way: Literal["protect", "use", "defeat", "evac", "hold"]
    text: str
    progress: Progress
    instead: bool = False  # it begins another way to win than the line before
    unseen: bool = False  # for the GM: the players' list does not have it yet


class FightView(Shown):
    name: str
    briefing: str
    backdrop: str | None  # the id of a picture
    sound: str | None = None  # the id of one to loop
    goal: str
    task: str = ""  # the goal in the GM's own words, which holds while exploring too
    objectives: list[ObjectiveView] = []
    outcome: str | None  # set once `over` is true
    party_won: bool | None
    ended: bool  # the GM has ended it, so the party may rest and go on
