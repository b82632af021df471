"""A whole screen, and the campaigns and games of the first page."""

from typing import Literal

from omnitable.engine.text.log_entries import Entry, Shown
from omnitable.table.view_models.actions import OfferView, QuestionView, Refusal
from omnitable.table.view_models.creatures import Card, CreatureView, ObjectView
from omnitable.table.view_models.gm import GmView
from omnitable.table.view_models.scene import FightView, MapView, StatedView, TeamView, TurnView

AwaitedFor = Literal["turn", "reaction", "dice", "check"]


class Awaited(Shown):
    """Someone whom the table is waiting for, and for which creature."""

    seat: str | None  # none for the GM
    player: str
    who: str
    name: str
    why: AwaitedFor
    since: str | None  # in ISO 8601; a seat is not told


class CampaignView(Shown):
    id: str
    name: str
    rules: str
    game: str
    version: int  # grows whenever what this key sees has changed
    by_hand: bool
    sound_paused: bool = False  # by the GM, for every screen
    scene: str | None  # the id of the one that this key sees; none before the campaign has one
    elsewhere: bool  # the table is on another scene than this one
    phase: Literal["exploring", "fighting"]
    held: bool = False  # the GM keeps the players from moving
    winner: str | None  # a team
    fight: FightView
    round: int
    over: bool
    active: list[str]
    order: list[str]
    turns: list[TurnView]
    teams: list[TeamView]
    combatants: dict[str, CreatureView]
    objects: dict[str, ObjectView] = {}
    map: MapView | None  # none when the fight is played by description
    stated: list[StatedView] = []
    offers: dict[str, list[OfferView]]  # also for a creature that may act out of turn
    # Those whose `offers` hold only a walk, if that, until the GM's screen asks for them.
    offers_left_out: list[str] = []
    question: QuestionView | None
    waiting_for: str | None  # the member of the party who has been asked, whoever plays them
    log: list[Entry]  # the latest entries, oldest first
    refused: list[Refusal] = []
    gm: GmView | None


class CampaignSummary(Shown):
    id: str
    name: str
    rules: str
    game: str
    fight: str  # the name of the scene on the table, if there is one
    round: int
    over: bool
    exploring: bool
    party: list[str]
    played: str  # when, in ISO 8601
    awaited: list[Awaited] = []
    deleted: bool


class MissionCard(Card):
    scenes: list[str]  # their names


class GameView(Shown):
    id: str
    name: str
    about: str
    encounters: list[Card]  # each id is as the command line takes it: "ute/demo"
    missions: list[MissionCard]
