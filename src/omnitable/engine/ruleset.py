"""What a game must tell the engine. Nothing outside `rulesets/` knows more of it than this."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

from omnitable.engine.content.display import ELEMENTS, Gauge
from omnitable.engine.content.hazards import Hazards
from omnitable.engine.state.aside import taking_part
from omnitable.engine.state.fight import Creature, Effect, Fight, Opt, S
from omnitable.engine.state.order import change_order
from omnitable.engine.state.statuses import Status

if TYPE_CHECKING:
    from omnitable.engine.commands.command import Command
    from omnitable.engine.commands.offers import Offer
    from omnitable.engine.commands.verbs import Cost, Plan, Verb
    from omnitable.engine.content.display import Bar, Value, Zone
    from omnitable.engine.content.forms import Creator, Figure
    from omnitable.engine.content.models import Item, Listing, Power, Weapon
    from omnitable.engine.content.stand_in import StandIn
    from omnitable.engine.play import Play, Reaction, ReactionKind
    from omnitable.engine.roles import Roles
    from omnitable.engine.state.modifiers import Sum
    from omnitable.engine.text.log_entries import Element
    from omnitable.grid import Board

PACES = "paces"  # a mark: the squares walked toward the next round of its timed effects


class Ruleset(ABC, Generic[S, Opt]):
    id: str
    name: str
    about: str

    sheet_model: type[S]
    weapon_model: type[Weapon]
    power_model: type[Power]
    status_model: type[Status] = Status
    options_model: type[Opt]

    verbs: Sequence[Verb]
    gm_verbs: Sequence[Verb]  # `gm.overrides.VERBS`, and the game's own
    bars: Sequence[Bar]  # outermost first
    statuses: Mapping[str, Status]
    roles: Roles  # those of its verbs and statuses that the table relies on
    # Each class adds its own to its bases'. A `*` stands for any text, as in "*.ammo".
    marks: Sequence[str] = (PACES,)  # the keys of `effects` that are not statuses
    counters: Sequence[str] = ()  # those of `values` and `maxima` that are not bars or supplies
    each_turn: Sequence[str] = ()  # statuses that its own code acts on as a turn starts
    covers: Sequence[str]  # the names of cover 1, 2, 3 and any more
    damage_types: Sequence[str] = ()
    # How a power, a weapon or a status looks as it lands, by its school, damage type or icon.
    elements: Mapping[str, Element] = ELEMENTS
    abilities: Mapping[str, str] = {}  # id → name; a homebrew skill is rolled with one of them
    skills: Mapping[str, str] = {}  # id → ability, for the game's own
    saves: Mapping[str, str] = {}  # id → name
    stock: Mapping[str, str] = {}  # supplies that can be found and handed over: value → name
    creator: Creator | None = None  # with none, a character is its sheet, edited key by key
    stand_in: StandIn | None = None  # how `gm: stand-in` makes an enemy
    object_cost: Cost | None = None  # of `interact` in a fight; with none it is free
    object_keys: Mapping[str, Any] = {}  # what an object's sheet has besides its health
    hazards = Hazards()  # the numbers of the editor's ready-made locks, mines and fuel tanks
    pace = 6  # the squares that are walked in a round, with no fight on
    team_turns = False  # whether `order` lists teams

    # Turns

    @abstractmethod
    def outfit(self, creature: Creature[S]) -> None:
        """Give a new creature its values, from its sheet."""

    @abstractmethod
    def start(self, play: Play[S, Opt], order: Sequence[str]) -> None:
        """Begin round 1, in the order given or, if that is empty, a rolled one."""

    def start_by_surprise(
        self, play: Play[S, Opt], order: Sequence[str], caught: Sequence[Creature[S]]
    ) -> None:
        """As `start`, with one side caught unawares. With no rule for that, they go last."""
        fighters = sorted(taking_part(play.fight), key=caught.__contains__)
        places = {each.team if self.team_turns else each.id: each in caught for each in fighters}
        self.start(play, sorted(dict.fromkeys([*order, *places]), key=places.__getitem__))

    @abstractmethod
    def active(self, fight: Fight[S, Opt]) -> Sequence[Creature[S]]: ...

    def is_active(self, fight: Fight[S, Opt], creature: Creature[S]) -> bool:
        return creature in self.active(fight)

    @abstractmethod
    def move_on(self, play: Play[S, Opt]) -> None:
        """After each command: pass the turn on if nobody is left to use it."""

    @abstractmethod
    def join(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        """Find a place in the order for one who has been added, or has changed team."""

    def join_last(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        """One who stood aside is engaged, and fights last in this round."""
        self.join(play, creature)

    @abstractmethod
    def leave(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        """Mend the order, now that this creature has gone or has surrendered."""

    def cut_in(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        """Give an ambusher the turn now, in a game whose order allows it."""
        return

    def set_order(self, fight: Fight[S, Opt], order: Sequence[str]) -> None:
        """The GM has put the whole order another way."""
        change_order(fight, order)

    def follow_initiative(self, fight: Fight[S, Opt], creature: Creature[S]) -> None:
        """The GM has changed its `initiative`, in a game that keeps one."""
        return

    @abstractmethod
    def end_combat(self, play: Play[S, Opt]) -> None: ...

    # With no fight on

    def recover(self, creature: Creature[S]) -> None:
        """Give it what comes back by itself, soon after a fight and on the way to another scene."""
        return

    def receive_weapon(self, creature: Creature[S], weapon: Weapon) -> None:
        """It has been handed one, which came with the marks that are kept under its id."""
        return

    def goes_on(self, creature: Creature[S]) -> bool:
        """Whether one of the party comes along, when it goes straight into a new encounter."""
        return self.takes_turns(creature)

    def idle_turn(self, play: Play[S, Opt], me: Creature[S]) -> None:
        """A round of the GM's `wait`: all that befalls it in a turn in which it does nothing."""
        return

    def time_passes(self, play: Play[S, Opt], rounds: int) -> None:
        """The GM's `wait` is over. This is for whatever the game counts in minutes."""
        return

    def minutes_to_live(self, creature: Creature[S]) -> int | None:
        """For one who is dying, in a game where that is certain."""
        return None

    def clear_away(self, play: Play[S, Opt]) -> None:
        """After each command, in place of `move_on`: remove those whose time is up."""
        return

    def before_fight(self, play: Play[S, Opt]) -> None:
        """A fight is about to start, perhaps after exploring, or where another was fought."""
        return

    # Commands

    @abstractmethod
    def offers(self, fight: Fight[S, Opt], me: Creature[S]) -> Iterable[Offer]:
        """What an active creature can do, closed offers too."""

    def offers_off_turn(self, fight: Fight[S, Opt], me: Creature[S]) -> Iterable[Offer]:
        """What any other conscious creature can do, in the fight or after it."""
        return ()

    def offers_while_down(self, fight: Fight[S, Opt], me: Creature[S]) -> Iterable[Offer]:
        """What a player can still choose for one who is unconscious."""
        return ()

    def gm_offers(self, fight: Fight[S, Opt]) -> Iterable[Offer]:
        """Those whose verb has the role `check` or `save` can be put to the players to roll."""
        return ()

    @abstractmethod
    def afford(self, fight: Fight[S, Opt], me: Creature[S], verb: Verb, plan: Plan) -> None:
        """Refuse a plan that the creature cannot pay for."""

    @abstractmethod
    def pay(self, play: Play[S, Opt], me: Creature[S], verb: Verb, plan: Plan) -> bool:
        """Spend the cost and let others react. False if they have cut the command short."""

    def weapons(self, creature: Creature[S]) -> Sequence[Weapon]:
        """What `weapon=` may name."""
        return creature.sheet.weapons

    def reaction_kinds(self, creature: Creature[S]) -> Iterable[ReactionKind]:
        """Those that it could be asked about. Any other is listed once it has been asked."""
        return ()

    # Bots

    def ideas(self, fight: Fight[S, Opt], me: Creature[S]) -> Iterable[Command]:
        """What a bot would do now, best first. The first that the rules accept is played."""
        return ()

    def early_ideas(self, fight: Fight[S, Opt]) -> Iterable[Command]:
        """What anyone's bot would declare out of turn, as a round opens."""
        return ()

    def moves(self, fight: Fight[S, Opt], me: Creature[S]) -> Iterable[Offer]:
        """The offers by which a bot gets somewhere. Any that is no use for that can be left out."""
        return [each for each in self.offers(fight, me) if each.group == "move"]

    def choose_reaction(
        self, fight: Fight[S, Opt], me: Creature[S], reactions: Sequence[Reaction]
    ) -> Reaction | None:
        return reactions[0]

    # Creatures

    @abstractmethod
    def conscious(self, creature: Creature[S]) -> bool: ...

    def stands(self, creature: Creature[S]) -> bool:
        """Whether it keeps its team in the fight."""
        return self.conscious(creature)

    def takes_turns(self, creature: Creature[S]) -> bool:
        """Whether its turn still comes round, if only to bleed, unless it stands aside."""
        return self.roles.dead not in creature.effects

    def has_turns(self, creature: Creature[S]) -> bool:
        """It takes turns, and is not neutral, surrendered or left out."""
        return not creature.aside and self.takes_turns(creature)

    def takes_room(self, creature: Creature[S]) -> bool:
        """Whether it is still there to be attacked, and to keep others off its square."""
        return self.roles.dead not in creature.effects

    def owner(self, creature: Creature[S]) -> str:
        """The id of whoever is credited with what it does: its own, unless it is a drone."""
        return creature.id

    def ground(self, board: Board, mover: Creature[S]) -> Board:
        """The map as this creature walks it, if some terrain does not hinder it."""
        return board

    def has_speed(self, fight: Fight[S, Opt], creature: Creature[S]) -> bool:
        """False for one that could not move at all, such as a turret, even with no fight on."""
        return True

    def displaced(self, play: Play[S, Opt], creature: Creature[S], squares: int) -> None:
        """It has explored, or been moved by the GM, that far. End what depended on its square."""
        return

    def blocks(self, creature: Creature[S], mover: Creature[S]) -> bool:
        """Whether the mover must go round this enemy."""
        return self.conscious(creature)

    @abstractmethod
    def damage(
        self, play: Play[S, Opt], target: Creature[S], amount: int, type: str | None
    ) -> None:
        """The GM's damage, through the game's defences."""

    @abstractmethod
    def heal(self, play: Play[S, Opt], target: Creature[S], amount: int) -> None: ...

    @abstractmethod
    def settle(self, play: Play[S, Opt], creature: Creature[S]) -> None:
        """Bring its statuses into line with its bars."""

    def roll_save(self, play: Play[S, Opt], who: Creature[S], name: str, difficulty: Sum) -> bool:
        """One of its `saves`. True if it passes."""
        raise NotImplementedError

    def inflict(
        self, play: Play[S, Opt], target: Creature[S], status: Status, effect: Effect
    ) -> bool:
        """Give a status, with whatever comes with it. False if it does not take hold."""
        target.effects[status.id] = effect
        return True

    def expire(self, play: Play[S, Opt], holder: Creature[S], name: str, effect: Effect) -> None:
        """An effect's time is up, and it is gone. Put back whatever came with it."""
        return

    def clear(self, play: Play[S, Opt], target: Creature[S], status: Status) -> None:
        target.effects.pop(status.id, None)

    # Describing

    def values_of(self, fight: Fight[S, Opt], creature: Creature[S]) -> dict[str, int]:
        """Its values, with any that the game works out afresh."""
        return creature.values

    def statuses_of(self, fight: Fight[S, Opt], creature: Creature[S]) -> list[str]:
        return [name for name in creature.effects if name in fight.scene.statuses]

    @abstractmethod
    def budget(self, fight: Fight[S, Opt], creature: Creature[S]) -> list[Gauge]:
        """What is left to spend this turn."""

    def supplies(self, fight: Fight[S, Opt], creature: Creature[S]) -> list[Gauge]:
        return [
            Gauge(label=name, now=creature.values[key], key=key) for key, name in self.stock.items()
        ]

    @abstractmethod
    def gauge(self, fight: Fight[S, Opt], creature: Creature[S], item: Item) -> Gauge | None:
        """A weapon's ammunition or heat, or a power's uses."""

    @abstractmethod
    def figures(self, creature: Creature[S]) -> list[Value]: ...

    def follow_options(self, creature: Creature[S], options: Opt) -> None:
        """For a sheet drawn outside a fight: what `settle` would make of the table's options."""
        return

    def workings(self, creature: Creature[S], options: Opt) -> Iterable[Figure]:
        """Sources and rolls for a character sheet, in a game with no `creator`.

        A key that is a figure's key or label, a bar's key or `weapons.ID` explains that one.
        Any other is a figure of its own.
        """
        return ()

    def zones(self, fight: Fight[S, Opt]) -> Iterable[Zone]:
        """The lasting areas to draw on the map."""
        return ()

    def reference(self) -> Mapping[str, Sequence[Item]]:
        """What the game lists besides weapons, powers and enemies, by kind: "species"."""
        return {}

    def listings(self) -> Mapping[str, Listing]:
        """Those of its lists to which a pack may add."""
        return {}

    def vouch(self, item: Item) -> None:
        """An entry of those lists is `Unusable` if it names something that does not exist."""
        return

    def price(self, cost: Cost) -> str:
        return f"{cost.amount} {cost.unit}" if cost.amount else "Free"

    def length(self, squares: int) -> str:
        return f"{squares} m"

    @cached_property
    def bar_keys(self) -> tuple[str, ...]:
        return tuple(bar.key for bar in self.bars)

    def bar(self, key: str) -> Bar:
        return next(bar for bar in self.bars if bar.key == key)


AnyRuleset = Ruleset[Any, Any]
