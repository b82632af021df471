"""What a game supplies for steps to run: costs, lines of fire, saves, damage and healing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from omnitable.dice import Dice
from omnitable.engine.combat.arrivals import dismiss
from omnitable.engine.commands.targets import require_other
from omnitable.engine.commands.verbs import Cost
from omnitable.engine.content.models import Item
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import Described, force_apart
from omnitable.engine.map.space import USUAL_RANGE, Route, line_between, pushed, require_within
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Moved, Note
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect
from omnitable.engine.state.modifiers import Modifier, Part, Sum, add_up
from omnitable.engine.state.statuses import Status, forbidding
from omnitable.grid import Line, Square
from omnitable.mechanics.bots.basics import focus
from omnitable.mechanics.effects.status import worth_of_status
from omnitable.mechanics.effects.step import Step, Subjects, run
from omnitable.mechanics.effects.use import Use

if TYPE_CHECKING:
    from omnitable.mechanics.effects.kinds import Summon

P = TypeVar("P", bound=Item)
U = TypeVar("U", bound=Use)

_WAKING = 15.0  # what a bot gives for a fallen friend


class PowerRules(ABC, Generic[P, U]):
    """A ruleset holds one as its `powers`. `P` is its model of a power, and `U` its `Use`."""

    def use_of(self, fight: AnyFight, me: AnyCreature, means: Item) -> Any:
        return Use(self, fight, me, means, me)

    # Paying

    @abstractmethod
    def cost(self, fight: AnyFight, me: AnyCreature, power: P) -> Cost: ...

    def why_not(self, fight: AnyFight, me: AnyCreature, power: P) -> str | None:
        """Why it cannot be used on anyone: it is spent, say, or cooling down."""
        return None

    def spend(self, play: AnyPlay, use: U) -> None:
        """Take its use or its charge, or start its cooldown. The turn has paid its `cost`."""
        if use.user.values.get(use.means.uses_left):
            use.user.values[use.means.uses_left] -= 1

    def perform(self, play: AnyPlay, use: U, subjects: Subjects) -> None:
        """It has been paid for and announced."""
        run(play, use, use.means.steps, subjects)

    # Aiming

    def range_of(self, me: AnyCreature, power: Any) -> int:
        return int(power.form.range)

    def line_to(
        self,
        fight: AnyFight,
        me: AnyCreature,
        target: AnyCreature,
        stated: Described,
        longest: int,
        melee: bool = False,
    ) -> Line:
        """The line to a creature that can be aimed at. With no map, it is in range unless said."""
        require_other(fight, me, target)
        line = line_between(fight, me, target, stated, 1 if melee else min(USUAL_RANGE, longest))
        self.require_clear(fight, me, target, line, longest)
        return line

    def line_to_ally(self, use: U, ally: AnyCreature, longest: int, melee: bool) -> Line | None:
        return self.line_to(use.fight, use.user, ally, use.stated, longest, melee)

    def line_to_area(
        self, fight: AnyFight, me: AnyCreature, aim: AnyCreature, stated: Described, longest: int
    ) -> Line:
        """With no map, to the creature at its centre."""
        return self.line_to(fight, me, aim, stated, longest)

    def require_clear(
        self, fight: AnyFight, me: AnyCreature, aim: AnyCreature | Square, line: Line, longest: int
    ) -> None:
        """Refuse a line, to a creature or a square, that is too long or is blocked."""
        require_within(fight, me, getattr(aim, "name", aim), line, longest)

    def spared(self, fight: AnyFight, target: AnyCreature, line: Line) -> bool:
        """Whether an area passes over one who stands in it."""
        return False

    def is_so(self, fight: AnyFight, who: AnyCreature, word: str) -> bool:
        """`word` is one of the vocabulary's states, or a status."""
        *outer, health = (bar.key for bar in fight.rules.bars)
        if word == "shielded":
            return any(who.values[key] > 0 for key in outer)
        if word == "bloodied":
            return who.values[health] <= who.maxima[health] // 2
        return word in who.effects

    # Rolls

    def ability(self, use: U) -> Sequence[Modifier]:
        """For a step that adds the ability behind its power."""
        return ()

    def roll(self, play: AnyPlay, use: U, label: str, dice: Dice, harmful: bool) -> Sum:
        """Damage or healing that follows no attack roll."""
        return add_up(label, (), play.roll(use.user, f"{use.means.name}: {label.lower()}", dice))

    @abstractmethod
    def difficulty(self, use: U, save: str) -> Sum: ...

    @contextmanager
    def saving(
        self, play: AnyPlay, use: U, subjects: Subjects, save: str, difficulty: Sum
    ) -> Iterator[dict[AnyCreature, bool]]:
        """Whether each has passed. What the saves provoke comes after the block."""
        yield {each: play.fight.rules.roll_save(play, each, save, difficulty) for each in subjects}

    def damage_avoided(self, play: AnyPlay, who: AnyCreature) -> None:
        """It has passed a save against damage."""

    # Results

    @abstractmethod
    def damage(
        self, play: AnyPlay, use: U, who: AnyCreature, parts: Sequence[Part], pierces: bool
    ) -> int:
        """One hit, through the game's defences. It gives the points that the bars lost."""

    def usual_type(self, use: U) -> str:
        """Of damage whose step names none."""
        return next(iter(use.fight.rules.damage_types), "")

    @abstractmethod
    def heal(self, play: AnyPlay, use: U, who: AnyCreature, amount: Sum, bar: str) -> None: ...

    def barrier_bar(self, fight: AnyFight) -> str:
        return "barrier"

    def raise_barrier(self, play: AnyPlay, use: U, who: AnyCreature, amount: Sum) -> None:
        """Barriers do not add up, so the larger is kept."""
        bar = self.barrier_bar(play.fight)
        who.values[bar] = max(who.values[bar], amount.total)
        who.maxima[bar] = max(who.maxima[bar], amount.total)
        facts = {"who": who, "n": who.values[bar], "cause": use.means}
        facts["vaguely"] = "{who} has a barrier from {cause}."
        play.emit(Note("{who} has a barrier of {n} from {cause}.", facts, "heal", [amount]))

    def afflict(
        self, play: AnyPlay, use: U, who: AnyCreature, status: Status, effect: Effect
    ) -> None:
        """Give a status, and say so. A game decides what a second dose does."""
        fresh = status.id not in who.effects
        if play.fight.rules.inflict(play, who, status, effect) and fresh:
            play.note("{who} is {state}.", "status", who=who, state=status.name.lower())

    def relieve(self, play: AnyPlay, who: AnyCreature, status: Status) -> None:
        if status.id in who.effects:
            play.fight.rules.clear(play, who, status)
            play.note("{status} ends for {who}.", "status", status=status, who=who)

    def recharge(self, play: AnyPlay, use: U, who: AnyCreature, powers: int) -> None:
        """Make ready that many of its spent powers, other than the one in use."""
        others = (each for each in who.sheet.powers if each.id != use.means.id)
        now, most = who.values.get, who.maxima.get
        spent = [each for each in others if now(each.uses_left, 0) < most(each.uses_left, 0)]
        for power in spent[:powers]:
            who.values[power.uses_left] += 1
            play.note("{who} regains a use of {power}.", who=who, power=power)

    def reload(self, play: AnyPlay, who: AnyCreature, shots: int) -> None:
        """Give that many shots back to its guns."""

    # Movement

    def push(self, play: AnyPlay, source: AnyCreature, who: AnyCreature, squares: int) -> int:
        """Straight away from the source. It gives how far, which with no map is all the way."""
        if play.fight.board is None:
            play.emit(Moved(who, "is thrown", [], squares))
            force_apart(play.fight, source, who, squares)
            play.fight.rules.displaced(play, who, squares)
            return squares
        path = pushed(play.fight, source, who, squares)
        self.slide(play, who, "is thrown", path)
        return len(path)

    def slide(self, play: AnyPlay, who: AnyCreature, gait: str, path: Sequence[Square]) -> None:
        """Along a path that is known to be clear. It provokes nothing."""
        if path and who.at:
            play.emit(Moved(who, gait, [who.at, *path]))
            who.at = path[-1]
            play.fight.rules.displaced(play, who, len(path))

    def can_move(self, fight: AnyFight, who: AnyCreature) -> bool:
        return not forbidding(fight, who, "move")

    # Summoned creatures

    def summoned_figures(self, step: Summon) -> dict[str, Any]:
        """The keys of its sheet, besides its name, its icon and what it does."""
        raise Refused("Nothing can be summoned in this game.")

    def speed(self, fight: AnyFight, who: AnyCreature, usual: int) -> int:
        """In squares, for one that moves by itself."""
        return usual if self.can_move(fight, who) else 0

    def travel(self, play: AnyPlay, who: AnyCreature, route: Route) -> None:
        self.slide(play, who, "moves", route.path)

    def can_act(self, fight: AnyFight, who: AnyCreature) -> bool:
        return fight.rules.conscious(who) and not forbidding(fight, who, "attack")

    def dismiss(self, play: AnyPlay, who: AnyCreature) -> None:
        dismiss(play, who)

    # A bot's guesses, in points of damage

    def focus(self, fight: AnyFight, use: U, target: AnyCreature, worth: float) -> float:
        """What a use that was valued on a stand-in is worth on one who may be near its end."""
        return focus(fight, target, worth)

    def depends_on_others(self, step: Step) -> bool:
        """Whether its worth turns on the map or on a third creature, which stand-ins would miss."""
        return False

    @abstractmethod
    def chance_to_save(self, use: U, who: AnyCreature, save: str, difficulty: int) -> float: ...

    def worth_of_damage(self, use: U, who: AnyCreature, amount: float, type: str) -> float:
        """To the user."""
        return -use.side(who) * focus(use.fight, who, amount)

    def worth_of_healing(self, use: U, who: AnyCreature, amount: float, bar: str) -> float:
        """To the one who is healed."""
        wakes = bar == use.fight.rules.bars[-1].key and not use.fight.rules.conscious(who)
        return min(who.maxima[bar] - who.values[bar], amount) + _WAKING * wakes

    def worth_of_status(
        self, use: U, who: AnyCreature, status: Status, amount: int, rounds: int | None
    ) -> float:
        """To the one who has it."""
        return worth_of_status(status, amount, rounds)


def end_cooldowns(play: AnyPlay, use: Use, who: AnyCreature, powers: int) -> None:
    """A `recharge` for a game whose powers each name a mark, `cooling`, that lasts meanwhile."""
    others = (each for each in who.sheet.powers if each.id != use.means.id)
    for power in [each for each in others if each.cooling in who.effects][:powers]:
        del who.effects[power.cooling]
        play.note("{who}’s {power} is ready again.", who=who, power=power)


AnyPowerRules = PowerRules[Any, Any]

# A check of its type, or even a call of our own, would cost more than most rules.
powers_of: Callable[[AnyFight], AnyPowerRules] = attrgetter("rules.powers")
