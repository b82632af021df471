"""What a screen is sent. The client draws these and knows no rule."""

from typing import Literal

from omnitable.engine.combat.objectives import Progress
from omnitable.engine.commands.offers import Group
from omnitable.engine.content.display import Gauge, Look, Value, Zone
from omnitable.engine.content.models import Origin
from omnitable.engine.roles import Called
from omnitable.engine.state.fight import Why
from omnitable.engine.state.morale import Then
from omnitable.engine.state.objects import ObjectState
from omnitable.engine.text.log_entries import Choice, Entry, Shown, Step
from omnitable.files.maps.map_table import Plan
from omnitable.grid import MapLook, Shape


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


class PinView(Shown):
    at: str
    text: str


class GmNotesView(Shown):
    """What the GM has written down about the scene."""

    scene: str
    creatures: dict[str, str]
    pins: list[PinView]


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


AwaitedFor = Literal["turn", "reaction", "dice", "check"]


class Awaited(Shown):
    """Someone whom the table is waiting for, and for which creature."""

    seat: str | None  # none for the GM
    player: str
    who: str
    name: str
    why: AwaitedFor
    since: str | None  # in ISO 8601; a seat is not told


class OptionView(Shown):
    """A ruling that the table can change, with `gm: option KEY VALUE`."""

    key: str
    label: str
    value: str
    choices: list[Choice]


class ObjectiveView(Shown):
    """One line of the goal's checklist."""

    way: Literal["protect", "use", "defeat", "evac", "hold"]
    text: str
    progress: Progress
    instead: bool = False  # it begins another way to win than the line before
    unseen: bool = False  # for the GM: the players' list does not have it yet


class LatecomerView(Shown):
    id: str  # for `gm: arrive`
    name: str
    icon: str
    size: int
    at: str | None
    note: str


class WaveView(Shown):
    """Those of one team who arrive together."""

    round: int | None  # none if they wait to be called
    team: str
    members: list[LatecomerView]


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


class TriggerView(Shown):
    id: str
    name: str
    sentence: str  # "When someone enters C1–C3, deal 6 damage to them."
    lines: list[str]
    area: list[str]  # its squares
    armed: bool
    needs_someone: bool  # to fire it by hand, since its lines say `$who`


class SecretsView(Shown):
    """What is kept from the players. `gm: fog`, `gm: numbers` and `gm: prowl` change it."""

    fog: bool
    numbers: OptionView
    prowling: bool
    unseen: list[str]  # the creatures that are hidden, or out of the party's sight
    waiting: list[str]  # those of them whom the turn passes over


class ImprovisingView(Shown):
    """What the GM's lines can name in this game."""

    saves: list[Choice]  # for `gm: blast`
    paints: list[Choice]
    covers: list[Choice]  # for `gm: cover`
    bars: list[Choice]  # all of them, since a creature can be given one that it lacks
    weapons: list[Choice]  # for `gm: arm`
    stand_in: list[Blank]  # the numbers of `gm: stand-in`; none if the game has no stand-ins


class Opponent(Shown):
    """One whom a fight would be against, if it started now."""

    id: str
    where: str  # "12 m, out of sight"
    remote: bool  # far off or unseen, so that the GM may want to leave it out


class BreakingPointView(Shown):
    who: str  # the id of a creature or a team
    of_team: bool
    name: str
    words: str
    percent: int | None
    leader: str | None
    then: Then


class GmView(Shown):
    """What the GM's tools need."""

    offers: list[OfferView]  # ending the fight, resting, and the game's own GM commands
    statuses: list[StatusView]
    damage_types: list[str]
    templates: list[Card]  # what `gm: add` can bring in
    options: list[OptionView]
    triggers: list[TriggerView]
    handouts: list[Choice]  # what `gm: show` can name
    secrets: SecretsView
    notes: GmNotesView
    improvising: ImprovisingView
    alike: dict[str, int]  # by creature: how many of its kind the scene has, if several
    opponents: list[Opponent]  # while no fight is on
    waves: list[WaveView]
    breaking_points: list[BreakingPointView]
    fleeing: list[str]
    teams: list[TeamView]  # with those that have yet to arrive
    seems_won: bool  # the players see a victory, and the fight is not over
    bots: list[str]  # the creatures that the bot plays
    bots_paused: bool
    bot_pace: float  # seconds between its commands
    can_undo: bool
    can_redo: bool
    watched: bool  # some players' screens show this scene
    undoes: str  # what an undo would take back, in the log's words
    redoes: str


class Refusal(Shown):
    line: int
    reason: str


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


class Completion(Shown):
    line: str  # the whole line once it is accepted
    word: str
    help: str
