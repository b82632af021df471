"""What the GM alone is sent."""

from omnitable.engine.state.morale import Then
from omnitable.engine.text.log_entries import Choice, Shown
from omnitable.table.view_models.actions import Blank, OfferView
from omnitable.table.view_models.creatures import Card, StatusView
from omnitable.table.view_models.scene import TeamView


class PinView(Shown):
    at: str
    text: str


class GmNotesView(Shown):
    """What the GM has written down about the scene."""

    scene: str
    creatures: dict[str, str]
    pins: list[PinView]


class OptionView(Shown):
    """A ruling that the table can change, with `gm: option KEY VALUE`."""

    key: str
    label: str
    value: str
    choices: list[Choice]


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
