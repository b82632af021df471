"""Where a game plugs into the base: what it must say, and the moments at which it may step in."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from omnitable.engine.commands.verbs import Cost, Doing
from omnitable.engine.content.models import Weapon
from omnitable.engine.map.described import Described
from omnitable.engine.map.space import Route
from omnitable.engine.play import Play, Reaction
from omnitable.engine.state.events import Harm
from omnitable.engine.state.fight import AnyFight, Creature, Fight, Opt
from omnitable.engine.state.modifiers import Modifier, Sum, add_up
from omnitable.grid import Line
from omnitable.mechanics.bots.duels import Heeded
from omnitable.mechanics.effects.ruleset import WithEffects
from omnitable.mechanics.fifth.rolls import D20, Attack, Damage, Hit, Kind, Save, Soaked
from omnitable.mechanics.fifth.sheets import S
from omnitable.mechanics.initiative import OneAtATime


class Hooks(WithEffects[S, Opt], OneAtATime[S, Opt]):
    """Hooks that are given a `fight` change nothing in it, since previews call them too."""

    # Words and units

    abilities: Mapping[str, str]  # id → name; the base asks for "con"
    skills: Mapping[str, str]  # id → ability; it asks for athletics, acrobatics, stealth, medicine
    old_skills: Mapping[str, str] = {}  # other names that are accepted for some of them
    saves: Mapping[str, str]  # id → name
    perception = "perception"  # the skill that opposes Stealth
    initiative = "dex"  # the skill or ability that is rolled for it
    unit, per_square = "feet", 5  # of speed, movement and falls
    usual_damage = ""  # the type of the GM's damage, if none is named
    fall_damage = "bludgeoning"
    unarmed: Weapon
    heeded = Heeded()  # by its bots

    def measure(self, amount: int) -> str:
        """A distance in the game's own unit."""
        return f"{amount} ft"

    # Numbers

    @abstractmethod
    def bonus(
        self, fight: Fight[S, Opt], who: Creature[S], kind: Kind, name: str
    ) -> list[Modifier]:
        """A new list of what is added to a check (a skill or an ability) or a save (or "death")."""

    @abstractmethod
    def ability_modifier(self, who: Creature[S], ability: str) -> Modifier: ...

    @abstractmethod
    def defence(self, fight: Fight[S, Opt], who: Creature[S], name: str) -> list[Modifier]:
        """A new list of the terms of "AC", or of another defence, without cover."""

    def speed(self, fight: Fight[S, Opt], who: Creature[S]) -> int:
        """Before conditions stop or halve it."""
        return who.sheet.speed

    def route_cost(self, fight: Fight[S, Opt], who: Creature[S], route: Route) -> int:
        """In squares, before crawling and dragging."""
        return route.length

    def gives_way(self, who: Creature[S], squares: int) -> int:
        """How far a push of that many squares moves it."""
        return squares

    def wholly_covered(self, target: Creature[S], line: Line) -> bool:
        """Whether cover that would leave another exposed is total for it."""
        return False

    # The turn

    def quick_actions(self, fight: Fight[S, Opt], who: Creature[S]) -> Collection[str]:
        """The actions, such as "hide", for which it spends its bonus action if it has one."""
        return ()

    def pays_for(self, unit: str) -> Sequence[str]:
        """The parts of the turn that can pay such a cost, cheapest first."""
        return ("free", "action") if unit == "free" else (unit,)

    def after_move(self, play: Play[S, Opt], who: Creature[S], squares: int, forced: bool) -> None:
        pass

    def rest(self, play: Play[S, Opt], who: Creature[S], long: bool) -> None:
        """Give back the game's own supplies. Hit points and Hit Dice are seen to."""

    # Attacks

    @abstractmethod
    def attack_with(
        self,
        fight: Fight[S, Opt],
        me: Creature[S],
        target: Creature[S],
        weapon: Any,
        cost: Cost,
        stated: Described,
    ) -> Doing:
        """One plain weapon attack, as a verb would make it. Every reaction attack comes here."""

    @abstractmethod
    def reach(self, who: Creature[S], weapon: Any) -> int:
        """In squares, or 0 for a weapon that is not for melee."""

    @abstractmethod
    def at_hand(self, fight: Fight[S, Opt], who: Creature[S]) -> Sequence[Weapon]:
        """What it can attack with as a reaction, the likeliest first."""

    @abstractmethod
    def require_readiable(self, fight: Fight[S, Opt], who: Creature[S], weapon: Any) -> None:
        """Refuse a weapon that could not be fired once this turn is over."""

    def other_answers(
        self, who: Creature[S], target: Creature[S], weapon: Any
    ) -> Iterable[Reaction]:
        """Ways to make a reaction's attack other than the plain one. They are checked later."""
        return ()

    def adjust_roll(self, fight: Fight[S, Opt], roll: D20) -> None:
        """Add modifiers or advantage to any attack roll, check or save."""

    def adjust_attack(self, fight: Fight[S, Opt], attack: Attack) -> None:
        """Change whatever depends on the target: the roll, the defence, the damage."""

    def before_attack(self, play: Play[S, Opt], attacks: Sequence[Attack]) -> None:
        """Every advantage is known, and nothing is rolled yet."""

    def roll_damage(self, play: Play[S, Opt], attack: Attack, damage: Damage) -> Sum:
        """The dice are already doubled for a critical hit."""
        roll = play.roll(attack.who, damage.label, damage.dice)
        return add_up(damage.label, damage.modifiers, roll)

    def after_attack(self, play: Play[S, Opt], attacks: Sequence[Attack]) -> None:
        """Hit or miss, all damage has been dealt."""

    def answer_attack(
        self, play: Play[S, Opt], who: Creature[S], targets: Sequence[Creature[S]]
    ) -> None:
        """Offer reactions to any attack: a grapple too, or a blast that has caught nobody."""

    # Saves and damage

    def judge_save(self, play: Play[S, Opt], save: Save) -> None:
        """`passed` is set, and may be changed before anyone is told."""

    def after_save(self, play: Play[S, Opt], save: Save) -> None:
        """Whatever it was made against has been resolved."""

    def damage_avoided(self, play: Play[S, Opt], who: Creature[S]) -> None:
        """It has passed a check or a save against damage. One that the GM calls may be such."""

    @abstractmethod
    def soak(self, fight: Fight[S, Opt], target: Creature[S], hit: Hit) -> Soaked:
        """The game's damage order, up to temporary hit points. It may lower its own bars."""

    def after_damage(self, play: Play[S, Opt], target: Creature[S], hit: Hit, harm: Harm) -> None:
        """The bars are down, but one at 0 hit points has not yet fallen, and can still react."""

    def soften_fall(self, play: Play[S, Opt], who: Creature[S], squares: int) -> int:
        """How much of a fall counts."""
        return squares

    def epitaph(self, who: Creature[S]) -> str:
        return "{who} dies."


# A check of its type, or even a call of our own, would cost more than most rules.
rules_of: Callable[[AnyFight], Hooks[Any, Any]] = attrgetter("rules")
