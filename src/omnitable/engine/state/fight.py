"""The state of one scene, fought over or explored. A copy shares all that a rule never changes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from omnitable.engine.content.models import Options, Pool, Sheet, Weapon
from omnitable.engine.state.morale import Points
from omnitable.engine.state.notes import NO_NOTES, GmNotes
from omnitable.engine.state.objects import SceneObject
from omnitable.engine.state.triggers import SceneHandout, Trigger
from omnitable.engine.text.names import as_id, as_title, as_typed
from omnitable.engine.text.printable import printable
from omnitable.grid import SQUARES, Board, Geometry, Square

if TYPE_CHECKING:
    from omnitable.engine.ruleset import Ruleset
    from omnitable.engine.skills import Skill
    from omnitable.engine.state.statuses import Status

S = TypeVar("S", bound=Sheet)
Opt = TypeVar("Opt", bound=Options)
Edge = Literal["start", "end"]

MOST_CREATURES = 200


class Until(Struct, frozen=True, array_like=True):
    """An edge of a creature's turn, `turns` of its turns from now. 0 is the turn under way."""

    who: str
    edge: Edge
    turns: int = 1


class Ending(Struct, frozen=True, array_like=True):
    """The save that ends a status, rolled as each of its bearer's turns ends."""

    save: str
    difficulty: int
    delayed: bool = False  # the next one is skipped
    status: str = ""  # if it is kept as a mark, as on a weapon, and not under its own id


class Lasting(Struct, frozen=True, array_like=True):
    """A step that waits: a zone, a trigger or a summoned creature's orders."""

    owner: str
    means: str  # the id of the owner's power or weapon
    place: int  # among all of its steps
    times: int = 0  # that a trigger can still go off; 0 is without limit
    centre: Square | None = None  # of a zone
    members: tuple[str, ...] = ()  # of a zone with no map


class Effect(Struct, frozen=True, array_like=True):
    """A status, or a private mark that a rule leaves. With no `until` it lasts until cleared."""

    until: Until | None = None
    amount: int = 0
    about: str = ""  # whom or what it concerns: the target of an aim, the source of a fear
    by: str = ""  # the id of whoever is credited with the damage that it does
    ending: Ending | None = None
    lasting: Lasting | None = None
    label: str = ""  # the GM's own words for it, if no rule is behind it
    weapons: tuple[str, ...] = ()  # the ids of those that it concerns
    at: Square | None = None  # where it happened
    round: int = 0  # in which it happened


class Cloud(NamedTuple):
    """Smoke that will clear."""

    squares: tuple[Square, ...]
    last_round: int


class Sighting(Struct, frozen=True, array_like=True):
    """Where a team sees an enemy, or last saw it."""

    at: Square
    now: bool


class Stated(NamedTuple):
    """With no map: how far a target was last said to be from someone, and its cover from there."""

    who: str
    target: str
    range: int | None
    cover: int | None


class Goal(Struct, frozen=True):
    """How the party can win without being the last side standing, and how else it can lose."""

    evac: frozenset[Square] = frozenset()
    rounds: int | None = None
    text: str = ""  # what the players are told
    use: tuple[str, ...] = ()  # it wins once all of these objects are used,
    defeat: tuple[str, ...] = ()  # or all of these are down, destroyed or have surrendered,
    protect: tuple[str, ...] = ()  # and loses as soon as one of these is down or destroyed

    @property
    def has_objectives(self) -> bool:
        return bool(self.use or self.defeat or self.protect)


Way = Literal["use", "defeat", "protect"]
How = Literal[
    "standing",
    "fled",
    "surrendered",
    "evac",
    "held",
    "used",
    "defeated",
    "unprotected",
    "declared",  # by `gm: victory`
    "truce",
    "called",  # off, with no winner
]


class Outcome(NamedTuple):
    how: How
    winner: str | None


Why = Literal["neutral", "surrendered", "fled", "left-out", "object"]


class Aside(NamedTuple):
    """Why a creature takes no part in the fight."""

    why: Why
    team: str = ""  # for which a neutral fights once it is engaged
    in_this_fight: bool = False  # it surrendered or fled in the latest fight, and not before
    at: Square | None = None  # where it left the map


Numbers = Literal["all", "bars", "none"]


class Secrecy(NamedTuple):
    """What the GM keeps from the players, besides hidden creatures."""

    fog: bool = False
    numbers: Numbers = "all"  # how much of an enemy's they see
    prowling: bool = False  # enemies whom the party has not met take their turns
    for_this_fight: bool = False  # a surprise has set them prowling, and not the GM


class Known(NamedTuple):
    """What the party remembers."""

    chart: Board | None = None  # under fog, the map as it last saw each square
    met: tuple[str, ...] = ()  # the enemies whom it has seen, and who have not hidden since
    at_large: tuple[str, ...] = ()  # those of them who were standing when it last did
    fought: bool = False  # whether it has seen one, since the latest fight began
    outcome: Outcome | None = None  # as far as it can tell
    never_met: tuple[str, ...] = ()  # those who were still secret when they left the fight
    entered: bool = True  # false for a scene that the GM has only prepared
    objects: tuple[SceneObject, ...] = ()  # under fog, as it last saw each
    locks: frozenset[Square] = frozenset()  # the doors that it has found to be locked
    out: tuple[str, ...] = ()  # the creatures of the goal that it last saw down or defeated


OPEN, NOTHING_KNOWN = Secrecy(), Known()


@dataclass(slots=True, eq=False)
class Creature(Generic[S]):
    id: str
    name: str
    team: str
    sheet: S
    at: Square | None = None
    hidden: bool = False
    holding: str | None = None  # the id of the weapon in hand
    values: dict[str, int] = field(default_factory=dict)  # bars, supplies and counters
    maxima: dict[str, int] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    aside: Aside | None = None
    portrait: str = ""  # the id of a picture

    @property
    def labels(self) -> dict[str, Effect]:
        return {name: each for name, each in self.effects.items() if each.label}

    def fill(self, key: str, pool: Pool | int) -> None:
        """Give it a value that has a maximum."""
        self.values[key], self.maxima[key] = (pool, pool) if isinstance(pool, int) else pool

    def copy(self) -> Creature[S]:
        return Creature(
            self.id,
            self.name,
            self.team,
            self.sheet,
            self.at,
            self.hidden,
            self.holding,
            self.values.copy(),
            self.maxima.copy(),
            self.effects.copy(),
            self.aside,
            self.portrait,
        )


class Latecomer(NamedTuple):
    """One who has yet to arrive, and whom no rule can reach until then."""

    creature: Creature[Any]  # it is never changed, since what arrives is a copy
    round: int = 0  # as which it comes; with 0 it waits to be called
    statuses: tuple[str, ...] = ()  # that it comes with


@dataclass(frozen=True, slots=True)
class Scene(Generic[S]):
    """What the encounter fixed before the first roll."""

    name: str
    briefing: str
    party: str  # the players' team
    goal: Goal
    templates: Mapping[str, S]  # whom the GM can add
    statuses: Mapping[str, Status]  # the game's own, and any homebrew
    skills: Mapping[str, Skill] = field(default_factory=dict)  # homebrew alone
    entry: tuple[Square, ...] = ()  # where the party comes in
    squad: tuple[str, ...] = ()  # a mission's ready-made party, which a group's own replaces
    alias: str = ""  # the id that players are given, if its own spells a name that they never saw
    backdrop: str = ""  # the id of a picture, which is shown where there is no map
    sound: str = ""  # the id of one that loops while it is shown
    sound_name: str = ""  # for the GM alone
    opens_fighting: bool = True  # or else it is explored until the GM starts a fight
    order: tuple[str, ...] = ()  # of its first fight, until that has begun
    options: Mapping[str, Any] = field(default_factory=dict)  # the rulings that its file states
    weapons: Mapping[str, Weapon] = field(default_factory=dict)  # those that its file defines
    # Every roll asks about statuses, so they are filed by selector, and by what they forbid.
    changing: dict[str, dict[str, Status]] = field(init=False, compare=False, repr=False)
    forbidding: dict[str, dict[str, Status]] = field(init=False, compare=False, repr=False)
    ticking: dict[str, Status] = field(init=False, compare=False, repr=False)  # as a turn starts

    def __post_init__(self) -> None:
        ticking = {id: each for id, each in self.statuses.items() if each.ticks}
        object.__setattr__(self, "ticking", ticking)
        for index, keys in (("changing", "changes"), ("forbidding", "forbids")):
            filed: dict[str, dict[str, Status]] = {}
            for id, status in self.statuses.items():
                for key in getattr(status, keys):
                    filed.setdefault(key, {})[id] = status
            object.__setattr__(self, index, filed)

    def also_knowing(self, statuses: Mapping[str, Status], skills: Mapping[str, Skill]) -> Scene[S]:
        """With those of them that it lacks."""
        if statuses.keys() <= self.statuses.keys() and skills.keys() <= self.skills.keys():
            return self
        return replace(
            self,
            statuses={**self.statuses, **statuses, **self.statuses},
            skills={**self.skills, **skills, **self.skills},
        )


@dataclass(slots=True, eq=False)
class Fight(Generic[S, Opt]):
    rules: Ruleset[S, Opt]
    scene: Scene[S]
    options: Opt
    board: Board | None  # none when it is played by description
    creatures: dict[str, Creature[S]]
    order: tuple[str, ...] = ()  # of creatures or of teams, as the game has it
    turn: str | None = None  # the member of `order` whose turn it is
    round: int = 0
    clouds: tuple[Cloud, ...] = ()
    outcome: Outcome | None = None
    exploring: bool = False  # no fight is on, so there are no turns
    held: bool = False  # the GM keeps the players from moving while they explore
    values: dict[str, int] = field(default_factory=dict)  # the game's own counters
    # By team, then by enemy. Replaced whole and never changed in place, so copies share it.
    sightings: Mapping[str, dict[str, Sighting]] = field(default_factory=dict)
    layout_seen: object = None  # where everyone stood when the sightings were taken
    secrecy: Secrecy = OPEN
    known: Known = NOTHING_KNOWN
    # Who has had a turn, in a round whose order the GM has changed. Otherwise the order tells.
    acted: tuple[str, ...] | None = None
    team_names: Mapping[str, str] = field(default_factory=dict)  # those that an id cannot spell
    id: str = ""  # of the scene, among those of its campaign
    stated: tuple[Stated, ...] = ()
    triggers: Mapping[str, Trigger] = field(default_factory=dict)  # replaced whole
    handouts: Mapping[str, SceneHandout] = field(default_factory=dict)
    objects: Mapping[str, SceneObject] = field(default_factory=dict)  # replaced whole
    locks: frozenset[Square] = frozenset()  # every square that names a locked door
    notes: GmNotes = NO_NOTES
    late: tuple[Latecomer, ...] = ()
    settled: tuple[Way, ...] = ()  # the goal's ways that came about earlier, and decide no more
    unopposed: bool = False  # the fight began with one side, which cannot win until it has a foe
    recovering: bool = False  # a fight has ended, and no time has passed since
    breaking_points: Points = ()
    # Those who are running or have got away, with the round in which each broke. Replaced whole.
    fleeing: Mapping[str, int] = field(default_factory=dict)

    @property
    def geometry(self) -> Geometry:
        return self.board.geometry if self.board else SQUARES

    def team(self, team: str) -> list[Creature[S]]:
        return [creature for creature in self.creatures.values() if creature.team == team]

    def team_name(self, team: str) -> str:
        return self.team_names.get(team) or as_title(team)

    def name_team(self, typed: str) -> None:
        """Keep the spelling of a team that has no members yet, such as C-Sec."""
        team, name = as_id(typed), printable(as_typed(typed))
        if typed != team and name != self.team_name(team) and not self.team(team):
            self.team_names = {**self.team_names, team: name}

    def copy(self) -> Fight[S, Opt]:
        return Fight(
            self.rules,
            self.scene,
            self.options,
            self.board,
            {id: creature.copy() for id, creature in self.creatures.items()},
            self.order,
            self.turn,
            self.round,
            self.clouds,
            self.outcome,
            self.exploring,
            self.held,
            self.values.copy(),
            self.sightings,
            self.layout_seen,
            self.secrecy,
            self.known,
            self.acted,
            self.team_names,
            self.id,
            stated=self.stated,
            triggers=self.triggers,
            handouts=self.handouts,
            objects=self.objects,
            locks=self.locks,
            notes=self.notes,
            late=self.late,
            settled=self.settled,
            unopposed=self.unopposed,
            recovering=self.recovering,
            breaking_points=self.breaking_points,
            fleeing=self.fleeing,
        )


AnyCreature = Creature[Any]
AnyFight = Fight[Any, Any]
