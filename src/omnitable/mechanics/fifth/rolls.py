"""Rolls as they are being put together. The base starts each one, and the game adds to it."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal

from msgspec import Struct

from omnitable import dice
from omnitable.dice import Dice
from omnitable.engine.commands.verbs import Cost, Plan
from omnitable.engine.content.models import Item
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Change, Harm
from omnitable.engine.state.fight import AnyCreature
from omnitable.engine.state.modifiers import Modifier, Part, Reason, Sum, add_up
from omnitable.engine.state.statuses import ADVANTAGE, DISADVANTAGE
from omnitable.engine.text.log_entries import Tone
from omnitable.grid import Line

Kind = Literal["attack", "check", "save"]
Band = Callable[[Sum], Hashable]
Edges = tuple[bool, bool]  # advantage and disadvantage, by the GM's ruling
EVEN: Edges = (False, False)

_DICE = (dice.parse("1d20"), dice.parse("1d20 adv"), dice.parse("1d20 dis"))  # by edge


class D20(Struct):
    """An attack roll, a check or a save. Advantage and disadvantage are lists of their sources."""

    who: AnyCreature
    kind: Kind
    name: str  # the id of the skill, ability or save; for an attack, of the weapon or power
    label: str
    modifiers: list[Modifier]
    advantage: list[str] = []
    disadvantage: list[str] = []
    uses_up: list[tuple[AnyCreature, str]] = []  # effects, by holder

    @property
    def edge(self) -> int:
        """1 with advantage, -1 with disadvantage, and 0 with neither or any of both."""
        return bool(self.advantage) - bool(self.disadvantage)

    @property
    def dice(self) -> Dice:
        return _DICE[self.edge]

    def lean(self, edge: int, source: str) -> None:
        if edge:
            (self.advantage if edge > 0 else self.disadvantage).append(source)

    def forecast(self) -> Sum:
        return self._explained(add_up(self.label, self.modifiers))

    def roll(self, play: AnyPlay, band: Band | None = None) -> Sum:
        result = play.check(self.who, self.label, self.dice, self.modifiers, band)
        for holder, effect in self.uses_up:
            holder.effects.pop(effect, None)
        return self._explained(result)

    def _explained(self, result: Sum) -> Sum:
        if not (self.advantage or self.disadvantage):
            return result
        counted = self.edge != 0
        reasons = [Reason(source, "advantage", counted) for source in self.advantage]
        reasons += [Reason(source, "disadvantage", counted) for source in self.disadvantage]
        return Sum(result.label, result.total, [*result.terms, *reasons], result.roll)


def by_ruling(roll: D20, advantage: bool, disadvantage: bool) -> D20:
    """Advantage or disadvantage for a reason that the rules cannot see."""
    if advantage:
        roll.lean(ADVANTAGE, "Circumstances")
    if disadvantage:
        roll.lean(DISADVANTAGE, "Circumstances")
    return roll


def natural(result: Sum) -> int:
    """The face of the die that was kept, or 0 if nothing was rolled."""
    return result.roll.natural if result.roll else 0


class Damage(Struct):
    """Dice of one type, not yet rolled."""

    dice: Dice
    type: str
    modifiers: list[Modifier] = []
    label: str = "Damage"


class Attack(Struct, eq=False):
    """One attack on one creature. The last three fields are filled in as it is resolved."""

    who: AnyCreature
    roll: D20
    target: AnyCreature
    means: Item  # the weapon or power
    line: Line
    melee: bool
    against: str  # "AC"
    defence: list[Modifier]
    damage: list[Damage]  # the weapon's own dice first
    tags: set[str]  # the game's own marks: "reaction", "headshot"
    half_on_miss: bool = False  # though not on a natural 1
    always_critical: bool = False  # if it hits
    result: Sum | None = None
    tone: Tone = "miss"
    harm: Harm | None = None

    @property
    def hit(self) -> bool:
        return self.tone != "miss"

    @property
    def natural(self) -> int:
        return natural(self.result) if self.result else 0

    def to_beat(self) -> Sum:
        return add_up(self.against, self.defence)

    def forecast(self) -> list[Sum]:
        return [self.roll.forecast(), self.to_beat()]

    def plan(self, cost: Cost) -> Plan:
        return Plan(cost, self.target, self.line, forecast=self.forecast)


class Hit(Struct, frozen=True):
    """Damage that arrives at once, from an attack or from anything else."""

    parts: Sequence[Part]
    source: AnyCreature | None = None
    attack: Attack | None = None
    tags: frozenset[str] = frozenset()  # the game's own marks: "ongoing"

    @property
    def critical(self) -> bool:
        return self.attack is not None and self.attack.tone == "critical"


class Soaked(Struct, frozen=True):
    """What is left of a hit for hit points, how that was found, and any other bars it lowered."""

    through: int
    working: Sequence[Sum]
    changes: Sequence[Change] = ()


class Save(Struct):
    roll: D20
    dc: Sum
    source: AnyCreature | None
    result: Sum
    passed: bool

    @property
    def who(self) -> AnyCreature:
        return self.roll.who
